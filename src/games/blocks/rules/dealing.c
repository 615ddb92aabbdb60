/* Which pieces come: a position's own, and then shuffled bags. */
#include "games/blocks/rules/modern.h"

#include <string.h>

/* One of each shape, in a shuffled order (the "inside-out" Fisher-Yates shuffle). */
static void add_bag(Side *side)
{
    int *bag = &side->queue[side->queued];
    for (int shape = 0; shape < SHAPES; shape++) {
        int place = rng_below(&side->deal_rng, shape + 1);
        bag[shape] = bag[place];
        bag[place] = shape;
    }
    side->queued += SHAPES;
}

static bool script_has_more(const Side *side)
{
    return side->script.dealt < side->script.count;
}

void side_fill_queue(Side *side)
{
    while (side->queued < PREVIEWS && script_has_more(side))
        side->queue[side->queued++] = side->script.shapes[side->script.dealt++];
    if (side->queued < PREVIEWS)
        add_bag(side);
}

int side_take_next_shape(Side *side)
{
    int shape = side->queue[0];
    side->queued--;
    memmove(&side->queue[0], &side->queue[1], (size_t)side->queued * sizeof side->queue[0]);
    side_fill_queue(side);
    return shape;
}

void side_take_position(Side *side, const Position *position)
{
    side->well = position->well;
    side->held = position->held;
    side->script.count = position->piece_count;
    for (int i = 0; i < position->piece_count; i++)
        side->script.shapes[i] = (uint8_t)position->pieces[i];
    side->queued = 0;
    side_fill_queue(side);
}

static void list_shape(Position *position, int shape)
{
    if (position->piece_count < MOST_POSITION_PIECES)
        position->pieces[position->piece_count++] = shape;
}

/* The pieces end where a bag does, so that the fresh bags which follow them are in step. */
void side_position(const Side *side, Position *position)
{
    *position = (Position){.well = side->well, .held = side->held};
    if (side_has_piece(side) || side->ending == BLOCKED_OUT)
        list_shape(position, side->piece.shape);
    for (int i = 0; i < side->queued; i++)
        list_shape(position, side->queue[i]);
    for (int i = side->script.dealt; i < side->script.count; i++)
        list_shape(position, side->script.shapes[i]);

    Side future = *side;
    while (position->piece_count + SHAPES <= MOST_POSITION_PIECES) {
        future.queued = 0;
        add_bag(&future);
        for (int i = 0; i < SHAPES; i++)
            list_shape(position, future.queue[i]);
    }
}
