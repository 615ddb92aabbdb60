/* scoring.h: what a lock is worth under the modern rules. */
#pragma once

#include "games/blocks/rules/well.h"

typedef enum { NO_SPIN, MINI_SPIN, FULL_SPIN } Spin;

typedef struct {
    int rows;
    Spin spin;
    int combo; /* 0 for the first clear of a run */
    bool is_back_to_back, is_perfect;
} Clear;

/* Before the piece is locked. `kick` is that of its last move if that was a turn, and otherwise 0. */
Spin spin_of(const Well *well, Piece piece, int kick);
bool clear_is_difficult(Clear clear);
int clear_points(Clear clear, int level);
/* The rows of garbage that it sends. */
int clear_attack(Clear clear);
