/* Counting presses, and judging finesse. */
#include "games/blocks/rules/figures.h"

#include "base/numbers.h"

/* The fewest presses for each state of a piece, by its leftmost column. test_blocks_presses.c finds the same
 * numbers by trying every way. */
typedef uint8_t Chart[PIECE_STATES][WELL_WIDTH];

static const Chart I_CHART = {
    {1, 2, 1, 0, 1, 2, 1},
    {2, 2, 2, 2, 1, 1, 2, 2, 2, 2},
    {1, 2, 1, 0, 1, 2, 1},
    {2, 2, 2, 2, 1, 1, 2, 2, 2, 2},
};
static const Chart O_CHART = {
    {1, 2, 2, 1, 0, 1, 2, 2, 1},
    {1, 2, 2, 1, 0, 1, 2, 2, 1},
    {1, 2, 2, 1, 0, 1, 2, 2, 1},
    {1, 2, 2, 1, 0, 1, 2, 2, 1},
};
static const Chart S_Z_CHART = {
    {1, 2, 1, 0, 1, 2, 2, 1},
    {2, 2, 2, 1, 1, 2, 3, 2, 2},
    {1, 2, 1, 0, 1, 2, 2, 1},
    {2, 2, 2, 1, 1, 2, 3, 2, 2},
};
static const Chart J_L_T_CHART = {
    {1, 2, 1, 0, 1, 2, 2, 1},
    {2, 2, 3, 2, 1, 2, 3, 3, 2},
    {3, 4, 3, 2, 3, 4, 4, 3},
    {2, 3, 2, 1, 2, 3, 3, 2, 2},
};
static const Chart *const CHARTS[SHAPES] = {
    [SHAPE_I] = &I_CHART,     [SHAPE_O] = &O_CHART,     [SHAPE_S] = &S_Z_CHART,   [SHAPE_Z] = &S_Z_CHART,
    [SHAPE_J] = &J_L_T_CHART, [SHAPE_L] = &J_L_T_CHART, [SHAPE_T] = &J_L_T_CHART,
};

enum { OPEN_HEIGHT = 17 }; /* rows: a higher stack can be in the way of a piece that has just appeared */

int fewest_presses(Piece piece, bool with_half_turn)
{
    int column = WELL_WIDTH;
    for (int i = 0; i < CELLS_PER_PIECE; i++)
        column = min_int(column, piece_cell(piece, i).x);
    const Chart *chart = CHARTS[piece.shape];
    int presses = (*chart)[piece.state][column];
    if (with_half_turn && piece.state == HALF_TURN)
        return min_int(presses, (*chart)[0][column] + 1);
    return presses;
}

void tally_press(Tally *tally, PlayKey key)
{
    tally->presses++;
    if (key != PLAY_SOFT && key != PLAY_HARD && key != PLAY_HOLD)
        tally->steering.presses++;
    if (key == PLAY_HALF_TURN)
        tally->steering.has_half_turn = true;
}

static bool is_under_cover(const Well *well, Piece piece)
{
    for (int i = 0; i < CELLS_PER_PIECE; i++) {
        Spot cell = piece_cell(piece, i);
        for (int y = cell.y + 1; y < OPEN_HEIGHT; y++)
            if (well_is_filled(well, cell.x, y))
                return true;
    }
    return false;
}

/* The charts are for a piece that is moved in the open and then dropped. Any other is not judged. */
int tally_piece(Tally *tally, const Well *well, Piece piece, Spin spin)
{
    tally->pieces++;
    Steering steering = tally->steering;
    int faults = steering.presses - fewest_presses(piece, steering.has_half_turn);
    if (faults <= 0 || spin != NO_SPIN || steering.has_crawled)
        return 0;
    if (well_height(well) > OPEN_HEIGHT || is_under_cover(well, piece))
        return 0;
    tally->faults += faults;
    return faults;
}

/* Rounded to the nearest. */
static int hundredths(int64_t amount, int per)
{
    if (per == 0)
        return 0;
    int64_t rate = (100 * amount + per / 2) / per;
    return rate < INT32_MAX ? (int)rate : INT32_MAX;
}

Figures figures_of(const Tally *tally, int pieces, int ticks)
{
    return (Figures){
        .pieces_per_second = hundredths((int64_t)pieces * TICKS_PER_SECOND, ticks),
        .is_whole = tally->pieces == pieces,
        .keys_per_piece = hundredths(tally->presses, pieces),
        .attack_per_minute = hundredths((int64_t)tally->attack * 60 * TICKS_PER_SECOND, ticks),
        .faults = tally->faults,
    };
}
