/* coach.h: showing a newcomer how to play: a hand or keys that act out a swap, and a bubble that says a line.
 * It keeps no state. A game says what to show and for how long it has been showing, and calls these after it
 * has drawn its board. All rectangles are in the screen's units, since the words must stay readable. */
#pragma once

#include "media/widgets.h"

enum { MOST_COACH_MARKS = 8 };

/* Given as the seconds that a move has been on show, it makes the still picture. */
#define COACH_STILL 0.9f

typedef struct {
    Rect from, to;                /* the tile to move, and the neighbour whose place it takes */
    Rect marks[MOST_COACH_MARKS]; /* the other tiles that it will line up with */
    int mark_count;
    const char *pick_key, *swap_key; /* see coach_key. A mouse or a finger gets the hand instead */
    const char *walk_key; /* if the keys' cursor is not on the tile yet: the one that takes it nearer, */
    Rect cursor;          /* which is shown here in place of those two */
} CoachMove;

typedef struct {
    const char *text;
    Rect about; /* it points at this, from above or below, whichever has more room */
    Rect room;  /* and keeps inside this */
    float age;  /* seconds since it came up */
    bool can_skip;
    const char *skip_key; /* for the Skip button to name. The game listens for that key itself */
} CoachBubble;

/* What to call one of a game's buttons on the keyboard or pad in hand. NULL for a mouse or a finger. */
const char *coach_key(const Ui *ui, const Legend *legend, int button);

Direction coach_direction(const CoachMove *move);
/* A rectangle round all of the move's tiles, for a bubble to point at. */
Rect coach_bounds(const CoachMove *move);
/* How far the hand has carried the tile, from 0 to 1, so that a game can slide the two tiles along with it.
 * It goes round and round, `seconds` being how long the move has been on show. With reduced motion it is 0.
 */
float coach_carry(const Ui *ui, float seconds);
/* Rings the tiles, and acts out the swap. With reduced motion it is one still picture. */
void coach_draw_move(Ui *ui, const CoachMove *move, float seconds);

/* A ring that throbs round something that a bubble speaks of. */
void coach_point_out(Ui *ui, Rect rect, float seconds);

/* How to make the move with the device in hand: "Drag it right", or "X picks it up, then →". */
Label coach_how(const Ui *ui, const CoachMove *move);
/* For someone who cannot see the hand: "Row 3, column 4: swap it to the right." Both count from 0. */
Label coach_where(Language language, int row, int column, Direction direction);

/* Draws the bubble, and notes its words for screen readers as "coach". True if Skip has been pressed. */
bool coach_say(Ui *ui, CoachBubble bubble);
