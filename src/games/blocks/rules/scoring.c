/* Spins, points and attacks. */
#include "games/blocks/rules/scoring.h"

#include "base/memory.h"
#include "base/numbers.h"

/* What is not listed is worth nothing, or cannot happen. */
static const struct {
    int points; /* at level 1 */
    int attack; /* rows sent */
} REWARDS[FULL_SPIN + 1][QUAD + 1] = {
    [NO_SPIN][SINGLE] = {.points = 100},
    [NO_SPIN][DOUBLE] = {.points = 300, .attack = 1},
    [NO_SPIN][TRIPLE] = {.points = 500, .attack = 2},
    [NO_SPIN][QUAD] = {.points = 800, .attack = 4},

    [MINI_SPIN][NO_ROWS] = {.points = 100},
    [MINI_SPIN][SINGLE] = {.points = 200},
    [MINI_SPIN][DOUBLE] = {.points = 400, .attack = 1},

    [FULL_SPIN][NO_ROWS] = {.points = 400},
    [FULL_SPIN][SINGLE] = {.points = 800, .attack = 2},
    [FULL_SPIN][DOUBLE] = {.points = 1200, .attack = 4},
    [FULL_SPIN][TRIPLE] = {.points = 1600, .attack = 6},
};

/* More, for emptying the field. */
static const int PERFECT_POINTS[QUAD + 1] = {[SINGLE] = 800, [DOUBLE] = 1200, [TRIPLE] = 1800, [QUAD] = 2000};
/* More rows sent, for a combo of 0, 1, 2 and so on. The last goes for all that are longer. */
static const int COMBO_ATTACKS[] = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};

enum {
    COMBO_POINTS = 50, /* times the combo */
    BACK_TO_BACK_PER_CENT = 150,
    BACK_TO_BACK_ATTACK = 1,
    PERFECT_BACK_TO_BACK_QUAD_POINTS = 3200, /* in place of PERFECT_POINTS */
    PERFECT_ATTACK = 10,                     /* in place of all else */
};

/* Of the four corners of a T's box, counted clockwise from the one before its point. */
static bool corner_is_filled(const Well *well, Piece piece, int index)
{
    static const Spot corners[] = {{0, 2}, {2, 2}, {2, 0}, {0, 0}}; /* as it appears, pointing up */
    Spot corner = corners[(piece.state + index) % PIECE_STATES];
    return well_is_filled(well, piece.corner.x + corner.x, piece.corner.y + corner.y);
}

Spin spin_of(const Well *well, Piece piece, int kick)
{
    if (piece.shape != SHAPE_T || kick == NO_KICK)
        return NO_SPIN;
    int filled = 0;
    for (int i = 0; i < 4; i++)
        if (corner_is_filled(well, piece, i))
            filled++;
    if (filled < 3)
        return NO_SPIN;
    bool point_is_flanked = corner_is_filled(well, piece, 0) && corner_is_filled(well, piece, 1);
    if (point_is_flanked || kick == KICKS)
        return FULL_SPIN;
    return MINI_SPIN;
}

bool clear_is_difficult(Clear clear)
{
    return clear.rows == QUAD || (clear.rows > 0 && clear.spin != NO_SPIN);
}

int clear_points(Clear clear, int level)
{
    int points = REWARDS[clear.spin][clear.rows].points;
    if (clear.is_back_to_back)
        points = points * BACK_TO_BACK_PER_CENT / 100;
    points += COMBO_POINTS * clear.combo;
    if (clear.is_perfect && clear.is_back_to_back && clear.rows == QUAD)
        points += PERFECT_BACK_TO_BACK_QUAD_POINTS;
    else if (clear.is_perfect)
        points += PERFECT_POINTS[clear.rows];
    return points * level;
}

int clear_attack(Clear clear)
{
    if (clear.is_perfect)
        return PERFECT_ATTACK;
    int combo = min_int(clear.combo, COUNT_OF(COMBO_ATTACKS) - 1);
    int attack = REWARDS[clear.spin][clear.rows].attack + COMBO_ATTACKS[combo];
    if (clear.is_back_to_back)
        attack += BACK_TO_BACK_ATTACK;
    return attack;
}
