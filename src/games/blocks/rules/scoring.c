#include "games/blocks/rules/scoring.h"

#include "base/numbers.h"

/* By spin, and then by rows. */
static const int POINTS[3][5] = {{0, 100, 300, 500, 800}, {100, 200, 400}, {400, 800, 1200, 1600}};
static const int ATTACKS[3][5] = {{0, 0, 1, 2, 4}, {0, 0, 1}, {0, 2, 4, 6}};
static const int PERFECT_POINTS[5] = {0, 800, 1200, 1800, 2000};
static const int COMBO_ATTACKS[12] = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
enum { COMBO_POINTS = 50, PERFECT_BACK_TO_BACK_POINTS = 3200, PERFECT_ATTACK = 10 };

Spin spin_of(const Well *well, Piece piece, int kick)
{
    /* Clockwise from the top left, so a T's point is between corners `state` and `state + 1`. */
    static const Spot corners[4] = {{0, 2}, {2, 2}, {2, 0}, {0, 0}};
    if (piece.shape != SHAPE_T || !kick)
        return NO_SPIN;
    int filled = 0, in_front = 0;
    for (int i = 0; i < 4; i++) {
        Spot corner = corners[(piece.state + i) % 4];
        bool is_filled = well_is_filled(well, piece.corner.x + corner.x, piece.corner.y + corner.y);
        filled += is_filled;
        in_front += is_filled && i < 2;
    }
    if (filled < 3)
        return NO_SPIN;
    return in_front == 2 || kick == KICKS ? FULL_SPIN : MINI_SPIN;
}

bool clear_is_difficult(Clear clear)
{
    return clear.rows == 4 || (clear.rows > 0 && clear.spin != NO_SPIN);
}

int clear_points(Clear clear, int level)
{
    int points =
        POINTS[clear.spin][clear.rows] * (clear.is_back_to_back ? 3 : 2) / 2 + COMBO_POINTS * clear.combo;
    if (clear.is_perfect)
        points += clear.is_back_to_back && clear.rows == 4 ? PERFECT_BACK_TO_BACK_POINTS
                                                           : PERFECT_POINTS[clear.rows];
    return points * level;
}

int clear_attack(Clear clear)
{
    if (clear.is_perfect)
        return PERFECT_ATTACK;
    return ATTACKS[clear.spin][clear.rows] + clear.is_back_to_back + COMBO_ATTACKS[min_int(clear.combo, 11)];
}
