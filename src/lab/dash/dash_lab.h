/* dash_lab.h: the workbench's tools for Dash's stages. */
#pragma once

#include "games/dash/solver/route.h"
#include "lab/lab.h"

#define STAGE_FLAGS (FLAG_BIT(FLAG_LEVEL) | FLAG_BIT(FLAG_MAP) | FLAG_BIT(FLAG_RULES))
#define PICTURE_FLAGS                                                                                        \
    (STAGE_FLAGS | FLAG_BIT(FLAG_OUT) | FLAG_BIT(FLAG_ROUTE) | FLAG_BIT(FLAG_REPLAY) | FLAG_BIT(FLAG_COLUMNS))

/* stage.c. Starts a time attack on the stage that --level or --map names. Returns an exit status. */
int open_stage(const Arguments *arguments, Run *run);

/* solve.c */
int solve_command(const Arguments *arguments);

/* ../picture.c, which is part of oraksil-shot */
int picture_command(const Arguments *arguments);
