/* tips.h: a bubble in which a thing on screen explains itself. The fight and the camp both use it.
 *
 * Whatever draws a thing offers a tip for it, afresh in each picture:
 *
 *     tips_offer(tips, ui, rect, (Tip){.title = ..., .words = ..., .figure = "sword"});
 *
 * The bubble opens when a mouse rests on the thing or a finger taps it. A button has to be held, and is then
 * not pressed. One key steps through all the tips, in the order of their offers. */
#pragma once

#include "media/canvas.h"

enum { NO_TIP = -1, MOST_TIPS = 48 };

typedef struct {
    Label title; /* "Strike (7 mana)" */
    Label words; /* whole sentences, with the numbers as they stand */
    const char *figure;
    Color color;     /* the figure's tint */
    bool needs_hold; /* a tap or a resting mouse is busy with it, as with a tile */
} Tip;

typedef struct {
    Tip tip;
    Rect rect;
} TipOffer;

/* Times are Ui.seconds. `shown` and `hovered` are places in `offers`, or NO_TIP. */
typedef struct {
    TipOffer offers[MOST_TIPS];
    int count;
    int shown;
    float shown_at;

    Point at; /* where the pointer came down, or where the mouse is */
    float since;
    int hovered;
    bool is_down;      /* and it has not moved since */
    bool is_on_button; /* the press is the Ui's, so tips_point never hears of it */
    bool was_held;     /* the last press opened a bubble by lasting, and so must do nothing else */
} Tips;

/* `index` is a place in `offers`. */
void tips_open(Tips *tips, const Ui *ui, int index);
void tips_close(Tips *tips);

/* ---- Drawing, in this order ---- */

void tips_begin(Tips *tips);
void tips_offer(Tips *tips, const Ui *ui, Rect rect, Tip tip);
/* Finds out whether the pointer has stayed long enough. */
void tips_end(Tips *tips, Ui *ui);
/* The bubble, if one is open. It keeps inside `area`. */
void tips_draw(const Tips *tips, Ui *ui, Rect area);

/* ---- Input ---- */

void tips_point(Tips *tips, const Ui *ui, Pointer pointer);
/* Opens the next. The first is that of the button that has the keys, if it has one. After the last, none. */
void tips_step(Tips *tips, const Ui *ui);

/* ---- Questions ---- */

/* NULL if no bubble is open. */
const TipOffer *tips_shown(const Tips *tips);
/* "Strike (7 mana): Hits for 12." */
Label tip_sentence(const Tip *tip);
