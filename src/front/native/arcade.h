/* arcade.h: what the window and the terminal share, from their arguments to their exit status. */
#pragma once

#include "cabinet/cabinet.h"
#include "front/native/arguments.h"

/* A game to play, a replay to watch, or neither. */
typedef struct {
    const Game *game;
    Launch launch;
    Span program, replay;
} Request;

/* Reads the command line and the files that it names, and then calls `run`. Returns the exit status. */
int arcade_main(char **argv, int (*run)(const Arguments *arguments, const Request *request));
/* With the player's folder, a clock and a disk. It installs the fonts too. */
Host arcade_host(const Arguments *arguments);
void arcade_open(Cabinet *cabinet, const Request *request);
/* The player has chosen to leave. */
bool arcade_is_closing(void);
/* Saves, frees the cabinet, and reports whatever could not be stored. Returns the exit status. */
int arcade_close(void);
/* Seconds since some fixed moment. */
double steady_seconds(void);
/* cabinet_seconds_to_rest, as a wait for input wants it. */
int milliseconds_to_rest(const Cabinet *cabinet);
