/* The page on which a stage is sent to a friend. */
#include "cabinet/stages/stages.h"

void open_stage_sharing(Cabinet *cabinet, const Game *game, Span name, Span text, const Replay *proof)
{
    (void)cabinet, (void)game, (void)name, (void)text, (void)proof;
}
