/* scoring.h: what a lock is worth under the modern rules. */
#pragma once

#include "games/blocks/rules/well.h"

/* A T that is turned into a tight slot makes a "T-spin". */
typedef enum { NO_SPIN, MINI_SPIN, FULL_SPIN } Spin;

/* How many rows a piece clears, as players say it. */
enum { NO_ROWS, SINGLE, DOUBLE, TRIPLE, QUAD };

/* What one lock did. */
typedef struct {
    int rows;
    Spin spin;
    int combo;            /* 0 for the first of the clears in a row */
    bool is_back_to_back; /* it is difficult, and so was the clear before it */
    bool is_perfect;      /* it emptied the field */
} Clear;

/* Before the piece is locked. `kick` is that of its last move if that was a turn, and otherwise NO_KICK. */
Spin spin_of(const Well *well, Piece piece, int kick);
/* A quad, or a T-spin that clears. */
bool clear_is_difficult(Clear clear);
int clear_points(Clear clear, int level);
/* The rows of garbage that it sends. */
int clear_attack(Clear clear);
