/* progress.h: what a world map is told of the player's progress. */
#pragma once

#include "cabinet/screen.h"
#include "games/world.h"
#include "runs/playback.h"

/* Fills in the stops, which arrive zeroed. Returns the level that the first mode would go on from. */
int look_up_journey(Cabinet *cabinet, const Game *game, Journey *journey);

/* Records under earlier rules may be from before prizes were kept, so each is played once to find its own.
 * Start as {0}. */
typedef struct {
    int mark;   /* of the set of records that is being played */
    int opened; /* how many of them */
    Playback playback;
    Run run;
} Rereading;

/* Once a tick. It does a slice of that, unless a setting says that these very records have been played. */
void reread_old_records(Cabinet *cabinet, const Game *game, Rereading *rereading);
void rereading_free(Rereading *rereading);
