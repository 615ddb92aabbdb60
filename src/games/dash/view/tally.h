/* tally.h: the card on which a stage is counted up, once it is cleared. */
#pragma once

#include "games/dash/view/view.h"

/* The stage's points, by what they were for. */
typedef enum {
    TALLY_CLEAR,
    TALLY_TIME,
    TALLY_BONES,
    TALLY_FOES,
    TALLY_SECRET,
    TALLY_TOTAL,
    TALLY_ROWS
} TallyRow;

typedef struct {
    int points[TALLY_ROWS];
    int foes;
} Tally;

const char *dash_tally_name(const Dash *dash, TallyRow row, Language language);
Tally dash_tally(const Dash *dash);
/* After each tick of a stage that is cleared: its sounds, and its words for a screen reader. */
void dash_tend_tally(DashView *view, const Scene *scene);
void dash_draw_tally(const DashView *view, const Scene *scene, Rect window);
