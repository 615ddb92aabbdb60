/* dash_lab.h: the workbench's tools for Dash's stages. */
#pragma once

#include "games/dash/solver/solver.h"
#include "lab/lab.h"

#define STAGE_FLAGS (FLAG_BIT(FLAG_LEVEL) | FLAG_BIT(FLAG_MAP) | FLAG_BIT(FLAG_RULES))
#define PICTURE_FLAGS                                                                                        \
    (STAGE_FLAGS | FLAG_BIT(FLAG_OUT) | FLAG_BIT(FLAG_ROUTE) | FLAG_BIT(FLAG_REPLAY) | FLAG_BIT(FLAG_COLUMNS))

/* stage.c. Starts a time attack on the stage that --level or --map names. Returns an exit status. */
int open_stage(const Arguments *arguments, Run *run);

/* solve.c */
int solve_command(const Arguments *arguments);
/* Any route that clears the stage, found as soon as may be. It may take hits. If there is none,
 * `farthest` is where the search got to. */
bool find_some_route(const Dash *dash, Buffer *route, Spot *farthest, Problem *problem);

/* smoothing.c. Makes an unhurt route of fewer steps, that takes just as long. */
void smooth_route(const Dash *dash, RouteKind kind, Buffer *route);

/* audit.c */
int audit_command(const Arguments *arguments);

/* playing.c. Plays a run of Dash that has just begun, for `sim` and `shot`, for no more than `ticks`. */
void play_dash(const Arguments *arguments, PlayerKind player, int64_t ticks, Run *run, Replay *replay);

/* ../picture.c, which is part of oraksil-shot */
int picture_command(const Arguments *arguments);
