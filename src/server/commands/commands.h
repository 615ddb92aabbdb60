/* commands.h: the server's commands. Each returns an exit status, and has reported whatever went wrong. */
#pragma once

#include "front/native/arguments.h"

/* serve.c */
int serve_command(const Arguments *arguments);
/* What --db names. Without that, it is a file among the player's data. */
void find_database(const Arguments *arguments, Buffer *address);

/* upkeep.c. These work while a server runs. */
int remove_score_command(const Arguments *arguments);
int remove_player_command(const Arguments *arguments);
int new_host_key_command(const Arguments *arguments);
