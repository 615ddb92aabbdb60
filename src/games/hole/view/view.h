/* view.h: how Hole looks, sounds and is steered. */
#pragma once

#include "games/hole/rules/rules.h"
#include "games/outcome.h"
#include "games/view.h"
#include "media/particles.h"

enum { BUTTON_OTHER_UP = BUTTON_OWN }; /* and the three after it: WASD */

enum { POP_TICKS = 6 }; /* pops that coincide are spaced this far apart */

/* Times are seconds on the view's own clock. */
typedef struct {
    int ticks;
    Vec3 focus, last_focus; /* where the camera looks, and did a tick ago */
    float size, last_size;  /* the hole's, as far as the camera has followed it */
    float ring;             /* as shown */
    Camera camera;          /* as last drawn, in `frame` */
    Rect frame;

    unsigned held, tapped; /* a bit for each button; `tapped` keeps a press until a tick has seen it */
    bool is_pulling;
    Pointer pointer;

    int pops_owed, pop_wait, pops_in_a_row;
    int64_t gained, tally; /* experience that is still to pop, and that has in this row */
    float grew_at, opened_at, bumped_at, ended_at;
    bool shows_way_out;
    Particles particles; /* measured from the hole */
    Label news;
} HoleView;

extern const View HOLE_VIEW;
extern const Color SEAT_COLORS[BATTLE_SEATS];

static inline float hole_now(const HoleView *view, const Scene *scene)
{
    return ((float)view->ticks + scene->blend) / TICKS_PER_SECOND;
}

/* steering.c */
void hole_press(void *view, const Scene *scene, int button, bool down);
void hole_point(void *view, const Scene *scene, Pointer pointer);
void hole_steer(HoleView *view, const Scene *scene);
void hole_let_go(HoleView *view, const Scene *scene);

/* scenery.c */
void hole_draw_town(HoleView *view, const Scene *scene, Rect screen);
/* Where a hole is in this frame, between ticks. */
Vec3 hole_shown_place(const Scene *scene, const Hole *hole);
Prop hole_prop(const Model *model, int paint, Vec3 origin, float scale, Quat rotation);

/* signs.c: what is drawn over the town, at places in it. */
void hole_draw_signs(const HoleView *view, const Scene *scene);
void hole_draw_padlock(DrawList *list, Point centre, float size);
Label hole_seat_name(const HoleGame *game, int seat, Language language);

/* panels.c */
void hole_draw_panels(const HoleView *view, const Scene *scene);

/* pages.c */
void hole_draw_marquee(Ui *ui, Rect rect);
void hole_draw_rules(Ui *ui, Rect *page, int mode);

/* showcase.c: models on a plain ground. */
Diorama hole_plain_diorama(Rect rect, Vec3 focus, float sight);
/* `size` is from corner to corner. */
void hole_show_model(DrawList *list, const Model *model, int paint, Vec3 foot, float size, Quat rotation);
void hole_draw_frame(DrawList *list, Rect rect);
void hole_draw_ending(void *view, const Scene *scene, Rect rect);

/* posters.c */
void hole_draw_mode_picture(Ui *ui, Rect rect, int mode);

/* outcome.c */
void hole_tell_outcome(const void *state, const Setup *setup, Language language, Outcome *outcome);
Label hole_tell_standing(int mode, Standing standing, Language language);
/* The first seat shares the first place of a battle, which the rules count as a win. */
bool hole_is_drawn(const HoleGame *game);
