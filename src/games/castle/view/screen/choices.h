/* choices.h: a grid of buttons, each of which stands for a sentence. */
#pragma once

#include "games/castle/view/screen/screen.h"

typedef struct {
    const char *id; /* with none, its place is left empty */
    const char *label, *figure;
    Label note;
    Color color;
    Sentence sentence;
    bool is_disabled;
    bool is_final; /* it spends something, so the second half of a double tap must not press it */
} Choice;

enum { NO_CHOICE = -1 };

/* Draws the choices in rows of `columns`. Returns the index of one that was pressed, or NO_CHOICE. */
int show_choices(const Scene *scene, Rect rect, int columns, const Choice *choices, int count);

/* sights.c: the choices that the Look button opens */
void offer_sights(CastleView *view, const Scene *scene, Rect rect);
