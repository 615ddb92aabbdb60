/* The shapes, their turns by the Super Rotation System, and the rows of the field. */
#include "games/blocks/rules/well.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <string.h>

/* Each shape lies in a square box, and turns with it. */
static const struct {
    int box_size;
    Spot spawn;                  /* where the box's bottom left appears */
    Spot cells[CELLS_PER_PIECE]; /* from there, before any turn */
} FORMS[SHAPES] = {
    [SHAPE_I] = {.box_size = 4, .spawn = {3, 18}, .cells = {{0, 2}, {1, 2}, {2, 2}, {3, 2}}},
    [SHAPE_O] = {.box_size = 2, .spawn = {4, 20}, .cells = {{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
    [SHAPE_S] = {.box_size = 3, .spawn = {3, 19}, .cells = {{0, 1}, {1, 1}, {1, 2}, {2, 2}}},
    [SHAPE_Z] = {.box_size = 3, .spawn = {3, 19}, .cells = {{1, 1}, {2, 1}, {0, 2}, {1, 2}}},
    [SHAPE_J] = {.box_size = 3, .spawn = {3, 19}, .cells = {{0, 1}, {1, 1}, {2, 1}, {0, 2}}},
    [SHAPE_L] = {.box_size = 3, .spawn = {3, 19}, .cells = {{0, 1}, {1, 1}, {2, 1}, {2, 2}}},
    [SHAPE_T] = {.box_size = 3, .spawn = {3, 19}, .cells = {{0, 1}, {1, 1}, {2, 1}, {1, 2}}},
};

/* The shifts to try for a clockwise turn out of each state. Turning back tries their opposites. */
static const Spot USUAL_KICKS[PIECE_STATES][KICKS] = {
    {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
    {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
    {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
    {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
};
static const Spot I_KICKS[PIECE_STATES][KICKS] = {
    {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
    {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
    {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
    {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
};

/* The system has no half turn, so these are ours. After no shift comes a step toward where the piece's top
 * was pointing, which frees it from the floor or a wall; then that step with one aside; then aside alone. */
static const Spot HALF_TURN_KICKS[PIECE_STATES][6] = {
    {{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}},
    {{0, 0}, {1, 0}, {1, -1}, {1, 1}, {0, -1}, {0, 1}},
    {{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}},
    {{0, 0}, {-1, 0}, {-1, -1}, {-1, 1}, {0, -1}, {0, 1}},
};

Piece piece_at_spawn(int shape)
{
    return (Piece){.shape = shape, .corner = FORMS[shape].spawn};
}

Spot piece_cell(Piece piece, int index)
{
    Spot cell = FORMS[piece.shape].cells[index];
    for (int turn = 0; turn < piece.state; turn++) /* a quarter turn clockwise */
        cell = (Spot){cell.y, FORMS[piece.shape].box_size - 1 - cell.x};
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
    return x < 0 || x >= WELL_WIDTH || y < 0 || y >= WELL_HEIGHT || has_bit(well->rows[y], x);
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
    Spot corner = {piece->corner.x + right, piece->corner.y + up};
    Piece moved = {.shape = piece->shape, .state = piece->state, .corner = corner};
    if (!piece_fits(well, moved))
        return false;
    *piece = moved;
    return true;
}

static int turn_half(const Well *well, Piece *piece)
{
    Piece turned = *piece;
    turned.state = (piece->state + HALF_TURN) % PIECE_STATES;
    const Spot *shifts = HALF_TURN_KICKS[piece->state];
    for (int kick = 0; kick < COUNT_OF(HALF_TURN_KICKS[0]); kick++) {
        if (piece_move(well, &turned, shifts[kick].x, shifts[kick].y)) {
            *piece = turned;
            return min_int(kick + 1, KICKS - 1); /* only a quarter turn's last kick makes any T-spin full */
        }
    }
    return NO_KICK;
}

int piece_turn(const Well *well, Piece *piece, int way)
{
    if (way == HALF_TURN)
        return turn_half(well, piece);
    Piece turned = *piece;
    turned.state = (piece->state + way + PIECE_STATES) % PIECE_STATES;
    /* A turn back undoes the clockwise turn out of the state that it leads to. */
    int table_row = way == CLOCKWISE ? piece->state : turned.state;
    const Spot *shifts = piece->shape == SHAPE_I ? I_KICKS[table_row] : USUAL_KICKS[table_row];
    for (int kick = 0; kick < KICKS; kick++) {
        if (piece_move(well, &turned, way * shifts[kick].x, way * shifts[kick].y)) {
            *piece = turned;
            return kick + 1;
        }
    }
    return NO_KICK;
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

/* Going up, each row that stays is copied down onto the last that stayed. */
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

bool well_add_garbage(Well *well, int gap)
{
    bool has_room = well->rows[WELL_HEIGHT - 1] == 0;
    /* Every row but the top one moves up. */
    memmove(&well->rows[1], &well->rows[0], sizeof well->rows - sizeof well->rows[0]);
    memmove(&well->shapes[1], &well->shapes[0], sizeof well->shapes - sizeof well->shapes[0]);
    well->rows[0] = (uint16_t)(FULL_ROW & ~(1 << gap));
    memset(well->shapes[0], SHAPE_GARBAGE, WELL_WIDTH);
    return has_room;
}

int well_height(const Well *well)
{
    int height = WELL_HEIGHT;
    while (height > 0 && well->rows[height - 1] == 0)
        height--;
    return height;
}
