#include "games/blocks/rules/well.h"

#include "base/numbers.h"

#include <string.h>

static const struct {
    int side;
    Spot spawn, cells[CELLS_PER_PIECE];
} FORMS[SHAPES] = {
    [SHAPE_I] = {4, {3, 18}, {{0, 2}, {1, 2}, {2, 2}, {3, 2}}},
    [SHAPE_O] = {2, {4, 20}, {{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
    [SHAPE_S] = {3, {3, 19}, {{0, 1}, {1, 1}, {1, 2}, {2, 2}}},
    [SHAPE_Z] = {3, {3, 19}, {{1, 1}, {2, 1}, {0, 2}, {1, 2}}},
    [SHAPE_J] = {3, {3, 19}, {{0, 1}, {1, 1}, {2, 1}, {0, 2}}},
    [SHAPE_L] = {3, {3, 19}, {{0, 1}, {1, 1}, {2, 1}, {2, 2}}},
    [SHAPE_T] = {3, {3, 19}, {{0, 1}, {1, 1}, {2, 1}, {1, 2}}},
};

/* The shifts to try for a clockwise turn out of each state. Turning back tries their opposites. */
static const Spot KICK_SHIFTS[2][4][KICKS] = {
    {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
     {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
     {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
     {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
    /* I has its own. */
    {{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
     {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
     {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
     {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
};

Piece piece_at_spawn(int shape)
{
    return (Piece){shape, 0, FORMS[shape].spawn};
}

Spot piece_cell(Piece piece, int index)
{
    Spot cell = FORMS[piece.shape].cells[index];
    for (int turn = 0; turn < piece.state; turn++)
        cell = (Spot){cell.y, FORMS[piece.shape].side - 1 - cell.x};
    return (Spot){piece.corner.x + cell.x, piece.corner.y + cell.y};
}

int piece_lowest_row(Piece piece)
{
    int lowest = WELL_HEIGHT;
    for (int i = 0; i < CELLS_PER_PIECE; i++)
        lowest = min_int(lowest, piece_cell(piece, i).y);
    return lowest;
}

bool well_is_filled(const Well *well, int x, int y)
{
    return x < 0 || x >= WELL_WIDTH || y < 0 || y >= WELL_HEIGHT || well->rows[y] >> x & 1;
}

bool piece_fits(const Well *well, Piece piece)
{
    for (int i = 0; i < CELLS_PER_PIECE; i++) {
        Spot cell = piece_cell(piece, i);
        if (well_is_filled(well, cell.x, cell.y))
            return false;
    }
    return true;
}

bool piece_move(const Well *well, Piece *piece, int right, int up)
{
    Piece moved = {piece->shape, piece->state, {piece->corner.x + right, piece->corner.y + up}};
    if (!piece_fits(well, moved))
        return false;
    *piece = moved;
    return true;
}

int piece_turn(const Well *well, Piece *piece, int way)
{
    Piece turned = {piece->shape, (piece->state + way + 4) % 4, piece->corner};
    const Spot *shifts = KICK_SHIFTS[piece->shape == SHAPE_I][way > 0 ? piece->state : turned.state];
    for (int kick = 0; kick < KICKS; kick++) {
        if (piece_move(well, &turned, way * shifts[kick].x, way * shifts[kick].y)) {
            *piece = turned;
            return kick + 1;
        }
    }
    return 0;
}

Piece piece_dropped(const Well *well, Piece piece)
{
    while (piece_move(well, &piece, 0, -1))
        continue;
    return piece;
}

void well_lock(Well *well, Piece piece)
{
    for (int i = 0; i < CELLS_PER_PIECE; i++) {
        Spot cell = piece_cell(piece, i);
        well->rows[cell.y] |= (uint16_t)(1 << cell.x);
        well->shapes[cell.y][cell.x] = (uint8_t)piece.shape;
    }
}

uint64_t well_clear_rows(Well *well)
{
    uint64_t removed = 0;
    int kept = 0;
    for (int y = 0; y < WELL_HEIGHT; y++) {
        if (well->rows[y] == FULL_ROW) {
            removed |= UINT64_C(1) << y;
            continue;
        }
        memmove(well->shapes[kept], well->shapes[y], WELL_WIDTH);
        well->rows[kept++] = well->rows[y];
    }
    while (kept < WELL_HEIGHT)
        well->rows[kept++] = 0;
    return removed;
}

bool well_add_garbage(Well *well, int hole)
{
    bool has_room = !well->rows[WELL_HEIGHT - 1];
    memmove(&well->rows[1], &well->rows[0], sizeof well->rows - sizeof well->rows[0]);
    memmove(&well->shapes[1], &well->shapes[0], sizeof well->shapes - sizeof well->shapes[0]);
    well->rows[0] = (uint16_t)(FULL_ROW & ~(1 << hole));
    memset(well->shapes[0], SHAPE_GARBAGE, WELL_WIDTH);
    return has_room;
}

int well_height(const Well *well)
{
    int height = WELL_HEIGHT;
    while (height > 0 && !well->rows[height - 1])
        height--;
    return height;
}
