/* commands.h: those of oraksil's commands that have a file to themselves. */
#pragma once

#include "front/native/arguments.h"

int donghyun_command(const Arguments *arguments);
int scores_command(const Arguments *arguments);
int play_plain(const Arguments *arguments, Launch launch);
int complete_command_line(char **words, int count, const Command *commands);
void write_help(Language language, Buffer *text);
