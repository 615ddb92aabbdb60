/* well.h: the field and pieces of the modern rules, and how a piece may move. Here y grows upward. */
#pragma once

#include "games/blocks/rules/classic.h"

enum {
    WELL_WIDTH = 10,
    WELL_HEIGHT = 40, /* the upper half is out of sight: room for a stack that garbage pushes up */
    SEEN_ROWS = 20,
    FULL_ROW = (1 << WELL_WIDTH) - 1,
    PIECE_STATES = 4,
};
/* In the order of SHAPE_LETTERS. */
enum { SHAPE_I, SHAPE_O, SHAPE_S, SHAPE_Z, SHAPE_J, SHAPE_L, SHAPE_T, SHAPE_GARBAGE, NO_SHAPE = -1 };
enum { CLOCKWISE = 1, ANTICLOCKWISE = -1, HALF_TURN = 2 };
/* A turn that does not fit where it is may "kick" the piece a little way. The places that it tries are
 * numbered from 1, which is no shift at all. */
enum { NO_KICK = 0, KICKS = 5 };

typedef struct {
    int shape;
    int state;   /* clockwise turns from how it appears */
    Spot corner; /* the bottom left of its box */
} Piece;

typedef struct {
    uint16_t rows[WELL_HEIGHT];              /* a bit for each locked cell; bit 0 is the left */
    uint8_t shapes[WELL_HEIGHT][WELL_WIDTH]; /* what each locked cell was part of */
} Well;

/* For a set that is kept as bits, such as a row's cells. */
static inline bool has_bit(uint64_t bits, int index)
{
    return (bits >> index & 1) != 0;
}

static inline int count_bits(uint64_t bits)
{
    return __builtin_popcountll(bits);
}

Piece piece_at_spawn(int shape);
Spot piece_cell(Piece piece, int index);
int piece_lowest_row(Piece piece);
/* Outside the field counts as filled. */
bool well_is_filled(const Well *well, int x, int y);
bool piece_fits(const Well *well, Piece piece);
/* Each changes the piece only if it then fits. */
bool piece_move(const Well *well, Piece *piece, int right, int up);
/* `way` is CLOCKWISE, ANTICLOCKWISE or HALF_TURN. Returns the kick that it took, or NO_KICK if none fits. */
int piece_turn(const Well *well, Piece *piece, int way);
/* Where a hard drop would land. */
Piece piece_dropped(const Well *well, Piece piece);

void well_lock(Well *well, Piece piece);
/* Returns a bit for each row that was removed. */
uint64_t well_clear_rows(Well *well);
/* Adds a row at the bottom, full but for the column `gap`. False if that pushed a cell out at the top. */
bool well_add_garbage(Well *well, int gap);
/* The number of rows up to its highest locked cell. */
int well_height(const Well *well);
