/* view.h: what the parts of Dash's view share.
 *   view.c      the camera, and answering events     controls.c  keys, and the buttons on a touch screen
 *   terrain.c   the backdrop and the tiles           actors.c    the hero, foes and shots
 *   pages.c     the figures on top, cards and rules  medals.c    what time attack awards
 *   outcome.c   how it ended                         posters.c   the pictures on the cards of modes, and on
 * the end card */
#pragma once

#include "games/dash/rules/rules.h"
#include "games/view.h"
#include "media/particles.h"

enum { BUTTON_JUMP = BUTTON_OWN, BUTTON_RESTART };
enum { MOST_THUMBS = 4, CELL = TILE / PIXEL, MEDALS = 3 };

/* Lengths are the stage's pixels, and times are seconds on the view's own clock, which counts ticks. */
typedef struct {
    int ticks;
    int buttons_down; /* HOLD_ keys */
    struct {
        bool is_down;
        int finger, keys;
    } thumbs[MOST_THUMBS];
    Rect pad, jump; /* on the screen; they have no width without touch */

    Point camera, last_camera; /* the middle of the picture, now and a tick ago */
    Point span;                /* how much of the stage the picture shows */
    float lead, ground_y;
    Race last, now; /* things are drawn between the two */
    float stride;   /* how far the legs have gone round */
    float landed_at, sprang_at, shaken_at, appeared_at, began_at, ended_at;
    Point spring;
    Particles particles;
    Label news;
} DashView;

typedef struct {
    const char *backdrop, *decoration, *tune;
    Color sky, horizon, earth, turf;
    Phrase name;
} ZoneLook;

extern const View DASH_VIEW;
extern const ZoneLook ZONE_LOOKS[ZONES];
extern const Phrase STAGE_NAMES[STAGE_COUNT], MEDAL_NAMES[MEDALS];
extern const Color MEDAL_COLORS[MEDALS];

static inline Point in_pixels(int x, int y)
{
    return (Point){(float)x / PIXEL, (float)y / PIXEL};
}

float dash_now(const DashView *view, const Scene *scene);
/* For what only decorates: it stands still with reduced motion. */
float dash_flutter(const DashView *view, const Scene *scene);

void dash_press(void *view, const Scene *scene, int button, bool down);
void dash_point(void *view, const Scene *scene, Pointer pointer);
void dash_send_keys(const DashView *view, const Scene *scene);
void dash_let_go(DashView *view, const Scene *scene);
/* Sets the touch buttons out, and returns what is left for the stage. */
Rect dash_place_controls(DashView *view, const Scene *scene, Rect screen);
void dash_draw_controls(const DashView *view, const Scene *scene, Rect screen, Rect window);

/* `seen` is the part of the stage that is in the picture. */
void dash_draw_backdrop(const DashView *view, const Scene *scene, Rect seen);
void dash_draw_terrain(const DashView *view, const Scene *scene, Rect seen);
void dash_draw_actors(const DashView *view, const Scene *scene, Rect seen);
void dash_draw_workings(const Scene *scene, Rect seen);

void dash_draw_figures(const DashView *view, const Scene *scene, Rect window);
void dash_draw_marquee(Ui *ui, Rect rect);
void dash_draw_ending(void *view, const Scene *scene, Rect rect);
void dash_draw_mode_picture(Ui *ui, Rect rect, int mode);
void dash_draw_rules(Ui *ui, Rect *page, int mode);

bool dash_gives_medals(const Dash *dash);
int dash_medal_ticks(int stage, int medal);
/* The best that can still be had; or MEDALS, as it always is where none are given. */
int dash_medal_in_reach(const Dash *dash);

struct Outcome; /* games/outcome.h */
void dash_tell_outcome(const void *state, const Setup *setup, Language language, struct Outcome *outcome);
Label dash_tell_standing(int mode, Standing standing, Language language);
