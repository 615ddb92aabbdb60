/* bots.h: what the workbench does with outside bots, which are programs that play through two pipes
 * (docs/bots.md). Each returns an exit status, and has already reported whatever went wrong.
 *
 *     sim_with_bots.c, arena/     the commands
 *     match.c                     one game: its questions, ticks and places
 *     conversation.c, answers.c   one question and its answer
 *     saving.c                    where a replay may be written
 *     process.c, keeper.c         starting a program, and leaving nothing of it behind
 *
 * WebAssembly cannot start a program, so that build has only absent.c. */
#pragma once

#include "front/native/requests.h"
#include "lab/timing.h"

/* `simulate`, for when there is a --player-command. `usual_ticks` is lowered to what suits a bot. */
int simulate_with_bots(const Arguments *arguments, int usual_ticks, Run *run, Replay *replay, Buffer *program,
                       Timings *timings);
int arena_command(const Arguments *arguments);
