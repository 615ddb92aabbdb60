/* saves.h: what was left unfinished: one game of each kind, and the program in its code lab.
 * A saved game is its replay so far plus a snapshot, so that it opens without being played again. */
#pragma once

#include "cabinet/data/replay.h"
#include "cabinet/data/store.h"

extern const FileFormat SAVE_FORMAT, DRAFT_FORMAT;

/* `left_open`: the player is in this game, so the arcade should open on it if it is closed now. */
bool save_game(Store *store, Replay *replay, const Run *run, bool left_open);
bool load_game(Store *store, const Game *game, Replay *replay, Run *run, bool *left_open);
/* Removes the saved game if it is this one; another copy of the arcade may have saved its own. */
void forget_game(Store *store, const Replay *replay);

bool save_draft(Store *store, const Game *game, Span program);
bool load_draft(Store *store, const Game *game, Buffer *program);
