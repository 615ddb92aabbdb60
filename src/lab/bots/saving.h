/* saving.h: writing a bot's games without destroying anything. Its source is only a slip of the Tab key away
 * from --record, and a run that crashes should not cost the last good replay. */
#pragma once

#include "front/native/arguments.h"
#include "runs/replay.h"

/* True if a file with something in it is there. A device or a pipe holds nothing that could be lost. */
bool is_occupied(const char *path);
/* Refuses a path that cannot be written, or that is occupied by a file which does not start with `mark`.
 * `kind` is what such a file is called. */
bool may_replace(const char *path, const char *mark, const Phrase kind, Problem *problem);
bool may_replace_with_replay(const char *path, Problem *problem);
/* If the path is occupied it becomes one beside it: game.replay, then game.unfinished.replay. */
void find_room_for_unfinished(Buffer *path);
/* Says on standard error where an unfinished game went. */
void report_game_so_far(const Arguments *arguments, const char *path);
