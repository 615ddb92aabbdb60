/* figures.h: how well someone is playing. Nothing here changes what happens in a game. */
#pragma once

#include "games/blocks/rules/keys.h"
#include "games/blocks/rules/scoring.h"

/* How the piece in play has been moved. */
typedef struct {
    int presses; /* of the arrows and the turns */
    bool has_half_turn;
    bool has_crawled; /* it moved on after it had come to rest */
} Steering;

typedef struct {
    int pieces;  /* that these counts cover */
    int presses; /* of any key */
    int faults;  /* of "finesse": presses beyond the fewest that would have put each piece where it went */
    int attack;  /* rows that the clears were worth, with or without a rival to send them to */
    Steering steering;
} Tally;

/* The three rates are in hundredths. */
typedef struct {
    int pieces_per_second;
    /* If not, the rest are unknown: in classic, and after a snapshot of version 1, which has no tally. */
    bool is_whole;
    int keys_per_piece;
    int attack_per_minute;
    int faults;
} Figures;

void tally_press(Tally *tally, PlayKey key);
/* Just before it is set into the well. Returns its faults. */
int tally_piece(Tally *tally, const Well *well, Piece piece, Spin spin);
/* To bring a piece over this place, in the open. An arrow that is held to the wall is one press. */
int fewest_presses(Piece piece, bool with_half_turn);
Figures figures_of(const Tally *tally, int pieces, int ticks);
