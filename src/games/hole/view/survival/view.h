/* view.h: what the parts of survival's view share.
 *   view.c    sounds, the camera and the ground    panels.c  pills, the map, who went out, and banners
 *   words.c   the same in words, and the ending    pages.c   the rules and the poster */
#pragma once

#include "games/hole/rules/survival.h"
#include "games/hole/view/view.h"

/* Rounded up, as a countdown shows it. */
static inline int whole_seconds(int ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* panels.c */
void survival_draw_panels(const HoleView *view, const Scene *scene);

/* words.c */
/* What is announced as a wait or a closing begins. A player who is out is given no advice. */
Banner survival_announcement(const Scene *scene, ArenaPhase phase);
/* "Bot 2 swallowed Bot 5", with each name cut to `name_width` letters' heights. */
Label survival_tell_knockout(const Scene *scene, int seat, float name_width);
/* The first seat's place, and what put it out. */
Label survival_tell_place(const Scene *scene);
Label survival_tell_cause(const Scene *scene);
Label survival_tell_standing(Standing standing, Language language);
void survival_tell_outcome(const HoleGame *game, const Setup *setup, Language language, Outcome *outcome);

/* pages.c */
void survival_draw_rules(Ui *ui, Rect *page, int mode);
void survival_draw_poster(DrawList *list);
