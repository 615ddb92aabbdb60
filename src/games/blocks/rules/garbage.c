/* Rows that rise from the bottom: those that a rival sends, and dig's. */
#include "games/blocks/rules/modern.h"

#include "base/numbers.h"

enum { GAP_MOVES_IN_TEN = 3 }; /* of a rival's rows: the rest have their gap where the last one did */

static void raise_row(Side *side, int gap)
{
    bool had_room = well_add_garbage(&side->well, gap);
    if (!had_room)
        side->ending = TOPPED_OUT;
}

/* Returns how many rose. */
static int raise_sent_rows(Side *side)
{
    int rows = min_int(side->garbage, MOST_GARBAGE_AT_ONCE);
    if (rows == 0)
        return 0;
    int gap = rng_below(&side->garbage_rng, WELL_WIDTH);
    for (int row = 0; row < rows; row++) {
        if (row > 0) {
            int roll = rng_below(&side->garbage_rng, 10);
            if (roll < GAP_MOVES_IN_TEN)
                gap = rng_below(&side->garbage_rng, WELL_WIDTH);
        }
        raise_row(side, gap);
    }
    side->garbage -= rows;
    return rows;
}

/* No gap lies under the last one, so each row has to be dug out by itself. */
int side_refill_dig(Side *side)
{
    Dig *dig = &side->dig;
    int rows = min_int(DIG_ROWS - dig->cleared, DIG_ROWS_AT_ONCE) - dig->in_field;
    for (int row = 0; row < rows; row++) {
        int step = 1 + rng_below(&side->garbage_rng, WELL_WIDTH - 1);
        dig->gap = (dig->gap + step) % WELL_WIDTH;
        raise_row(side, dig->gap);
        dig->in_field++;
    }
    return rows;
}

void side_take_garbage(Side *side, Events *events)
{
    int rows = side->terms.digs ? side_refill_dig(side) : raise_sent_rows(side);
    if (rows > 0)
        side_tell(side, events, BLOCKS_ROSE, rows);
}

void side_count_dug_rows(Side *side, uint64_t removed)
{
    uint64_t garbage_rows = (UINT64_C(1) << side->dig.in_field) - 1;
    int rows = count_bits(removed & garbage_rows);
    side->dig.in_field -= rows;
    side->dig.cleared += rows;
}
