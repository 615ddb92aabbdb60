/* view.h: what the parts of Hole's view share.
 *   view.c     answering events            steering.c  keys, sticks and pointers
 *   looks.c    the model for each solid    scenery.c   the town, in three dimensions
 *   signs.c    labels over the town        panels.c    level, clock, standings and banners
 *   pages.c    the marquee and rules       showcase.c  models on a plain ground, and the end card's picture
 *   posters.c  the cards of modes          outcome.c   how it ended, in words */
#pragma once

#include "games/hole/rules/rules.h"
#include "games/outcome.h"
#include "games/view.h"
#include "media/particles.h"

/* In the order of BUTTON_UP and the three after it. */
enum { BUTTON_OTHER_UP = BUTTON_OWN, BUTTON_OTHER_DOWN, BUTTON_OTHER_LEFT, BUTTON_OTHER_RIGHT };

enum {
    POP_TICKS = 6,     /* pops that coincide are spaced this far apart */
    LAST_SECONDS = 10, /* the clock then ticks aloud and turns red, and the tune hurries */
    LEADERS_SHOWN = 3, /* in a battle's standings */
};
static const float CAMERA_PITCH = 52;       /* degrees: how steeply the camera looks down */
static const float LEAST_SEEN = 1.0f / 150; /* of the sight: a smaller thing is a speck, and is left out */
static const float OPENING_SECONDS = 1.6f;  /* for the wall to move out when a zone opens */

/* How a solid is drawn. */
typedef struct {
    const Model *model;
    float reach; /* all of the model is this near the solid's centre, in their own units */
} Look;

/* Times are seconds on the view's own clock. */
typedef struct {
    int ticks;
    Look looks[MOST_SOLIDS]; /* by Solid.index */
    Vec3 focus, last_focus;  /* where the camera looks, and did a tick ago */
    float size, last_size;   /* the hole's, as far as the camera has followed it */
    float ring;              /* as shown */
    Camera camera;           /* as last drawn, in `frame` */
    Rect frame;

    unsigned held, tapped; /* a bit for each button; `tapped` keeps a press until a tick has seen it */
    bool is_pulling;
    Pointer pointer;

    /* Each swallowed thing makes a pop, and adds to a number under the hole. */
    int pops_owed, pops_in_a_row;
    int pop_wait;          /* ticks until the next may sound; it goes on below 0, to time the silence */
    int64_t gained, tally; /* experience that is still to pop, and that has in this row */

    float grew_at, opened_at, bumped_at, ended_at;
    bool shows_way_out;
    Particles particles; /* measured from the hole */
    Label news;          /* for a screen reader */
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

/* looks.c */
void hole_find_looks(Look looks[MOST_SOLIDS], const Plan *plan);
/* The one of the same name. If there is none, that is a mistake in the assets, and stops the program. */
const Model *hole_model_for(const Plan *plan, const Solid *solid);
/* Any `paint` will do: it counts round the model's colours. */
Prop hole_prop(const Model *model, int paint, Vec3 origin, float scale, Quat rotation);

/* scenery.c */
void hole_draw_town(HoleView *view, const Scene *scene, Rect screen);
/* Where a hole is in this frame, between ticks. */
Vec3 hole_shown_place(const Scene *scene, const Hole *hole);

/* signs.c */
void hole_draw_signs(const HoleView *view, const Scene *scene);
void hole_draw_padlock(DrawList *list, Point centre, float size);

/* panels.c */
void hole_draw_panels(const HoleView *view, const Scene *scene);

/* pages.c */
void hole_draw_marquee(Ui *ui, Rect rect);
void hole_draw_rules(Ui *ui, Rect *page, int mode);

/* showcase.c */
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
Label hole_seat_name(const Scene *scene, int seat);
/* The first seat shares the first place of a battle, which the rules count as a win. */
bool hole_is_a_draw(const HoleGame *game);
/* Puts the seats in order, the leader first. Equals go in the order of their seats. */
void hole_sort_seats(const HoleGame *game, int seats[BATTLE_SEATS]);
