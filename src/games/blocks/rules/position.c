/* Any moment of a game as a position, from which play can go on in practice. */
#include "games/blocks/rules/rules.h"

#include "base/numbers.h"

/* Classic's bricks do not remember their shapes, and it counts its rows from the top. A reader may have
 * changed its size. */
static void classic_position(const Classic *classic, Position *position)
{
    *position = (Position){.held = NO_SHAPE};
    for (int y = 0; y < min_int(FIELD_HEIGHT, WELL_HEIGHT); y++) {
        for (int x = 0; x < min_int(FIELD_WIDTH, WELL_WIDTH); x++) {
            if (classic->bricks[FIELD_HEIGHT - 1 - y][x]) {
                position->well.rows[y] |= (uint16_t)(1 << x);
                position->well.shapes[y][x] = SHAPE_GARBAGE;
            }
        }
    }
    Rng future = classic->rng;
    position->pieces[position->piece_count++] = classic->piece.shape;
    while (position->piece_count < MOST_POSITION_PIECES)
        position->pieces[position->piece_count++] = rng_below(&future, SHAPES);
}

void blocks_write_position(const void *state, Buffer *text)
{
    const Blocks *game = state;
    Position position;
    if (game->mode == CLASSIC)
        classic_position(&game->classic, &position);
    else
        side_position(&game->sides[0], &position);
    fumen_write(&position, text);
}
