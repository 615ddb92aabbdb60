/* tally.h: the card on which a stage is counted up, before the story goes on to the next. */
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
/* The card's heading, which is all that the end of a game gets: the end card soon comes, with the figures. */
void dash_draw_cheer(const DashView *view, const Scene *scene, Rect rect);
void dash_draw_tally(const DashView *view, const Scene *scene, Rect window);
