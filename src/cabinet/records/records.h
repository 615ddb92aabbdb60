/* records.h: the player's own records, and watching a replay. */
#pragma once

#include "cabinet/screen.h"
#include "runs/run.h"

/* ---- records_screen.c ---- */

extern const Screen RECORDS_SCREEN; /* its subject is a game */

struct RecordsPage *records_page_create(void);
/* With no game it opens on the one that was last played. */
void open_records(Cabinet *cabinet, const Game *game);

/* ---- watch_screen.c ---- */

extern const Screen WATCH_SCREEN;

struct Watch *watch_create(void);
bool watch_replay(Cabinet *cabinet, Span file, Problem *problem);
/* These two are for the replay that has just been opened. The name or the tag may be empty. */
void watch_set_player(Cabinet *cabinet, const char *name, const char *tag);
/* For a projector: it has no sound and no controls, never pauses, and starts again after its end. */
void watch_for_show(Cabinet *cabinet);
void watch_pause(Cabinet *cabinet);
/* Once a frame, after its ticks. */
void watch_work(Cabinet *cabinet);
const Run *watched_run(const Cabinet *cabinet);
