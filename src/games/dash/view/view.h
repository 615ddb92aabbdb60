/* view.h: what the parts of Dash's view share. view.c puts them together.
 *   controls.c  keys and thumbs             touch.c     the buttons on a touch screen
 *   camera.c    what is in the picture      effects.c   sounds and sparks
 *   zones.c     each zone's look            terrain.c   the ground
 *   things.c    what stands on a tile       hero.c      the hero and the ghost
 *   foes.c      foes and shots              workings.c  hit boxes and states
 *   overlay.c   counters, tips and cards    pages.c     the title, and each mode's rules
 *   medals.c    what time attack awards     outcome.c   how it ended
 *   posters.c   still pictures for cards    scenery.h   the backdrop and the props */
#pragma once

#include "base/numbers.h"
#include "games/dash/rules/rules.h"
#include "games/dash/view/caves.h"
#include "games/dash/view/signposts.h"
#include "games/view.h"
#include "media/particles.h"

#include <stdlib.h>

enum { BUTTON_JUMP = BUTTON_OWN, BUTTON_RESTART };
enum { MOST_THUMBS = 4, TILE_PIXELS = TILE / PIXEL };
enum { GOLD_MEDAL, SILVER_MEDAL, BRONZE_MEDAL, MEDALS, NO_MEDAL = MEDALS };

#define GHOST_WASH 0xd8f4ffb0u

typedef struct {
    bool is_down;
    int finger;
    int buttons; /* that it holds */
} Thumb;

typedef struct {
    Point middle;
    float width; /* as a share of the usual: above 1, it has stood back */
} Framing;

typedef struct {
    Framing aim, now, last; /* `now` chases `aim`, and `last` is what it was a tick ago */
    Point size;             /* how much of the stage the picture usually shows */
    float thumb_room;       /* the share of its width, at each side, that the hero stays out of */
    float bar_room;         /* the share of its height that lies under a boss's hearts and tip */
    bool may_zoom;
    float lead;      /* how far ahead of the hero it looks */
    float ground_y;  /* the level that it follows: the ground, unless the hero has gone far from that */
    float stood_y;   /* where the hero last stood */
    float landing_y; /* where it expects the hero to come down */
    Point hero_was;  /* a tick ago */
} DashCamera;

/* Lengths are the stage's pixels, and times are seconds on the view's own clock, which counts ticks. */
typedef struct {
    int ticks;
    int buttons_down; /* HOLD_ buttons, from the keyboard or a pad */
    Thumb thumbs[MOST_THUMBS];
    Rect pad, jump; /* the touch buttons, on the screen; they have no width without touch */

    DashCamera camera;
    Race last, now; /* things are drawn between the two */
    float stride;   /* how far the legs have gone round */
    float landed_at, sprang_at, shaken_at, appeared_at, began_at, ended_at;
    float flag_at;
    Point spring; /* the one that was last sprung from */
    Signposts signs;
    TileSet caves;
    int caves_stage; /* that they were found in */
    Particles particles;
    Label news; /* for a screen reader */
} DashView;

typedef struct {
    Phrase name;
    const char *backdrop; /* the zone's word, with which the names of its scenery begin */
    const char *tune;
    Color sky, horizon, earth, turf;
    Color wall;                      /* at the back of a tunnel */
    Color mountains, hills, lowland; /* of the backdrop */
    const char *light;               /* a figure: the sun or the moon; or NULL */
    bool has_stars;
    float hilliness;   /* some hills stand this much higher than others */
    float wind;        /* it moves the clouds this far in a second */
    float air_spacing; /* between snowflakes, butterflies and the like */
    Point air_drift;   /* and how far those go in a second */
} ZoneLook;

/* The tiles that are drawn, both ends included. */
typedef struct {
    int left, right, top, bottom;
} TileRange;

static inline Point in_pixels(int x, int y)
{
    return (Point){(float)x / PIXEL, (float)y / PIXEL};
}

/* Where to draw what has moved since the last tick. What has jumped by more than a tile does not slide. */
static inline Point drawn_between(Spot last, Spot now, float share)
{
    Point from = in_pixels(last.x, last.y);
    Point to = in_pixels(now.x, now.y);
    if (abs(now.x - last.x) + abs(now.y - last.y) > TILE)
        return to;
    return (Point){mix(from.x, to.x, share), mix(from.y, to.y, share)};
}

static inline float dash_now(const DashView *view, const Scene *scene)
{
    return ((float)view->ticks + scene->blend) / TICKS_PER_SECOND;
}

/* The time for what only decorates: it stands still with reduced motion. */
static inline float dash_flutter(const DashView *view, const Scene *scene)
{
    return scene->ui->calm ? 0 : dash_now(view, scene);
}

/* view.c */
extern const View DASH_VIEW;
/* Every layer between the backdrop and the foreground, in the stage's pixels. `seen` may be of any size. */
void dash_draw_world(const DashView *view, const Scene *scene, Rect seen);

/* controls.c */
void dash_press(void *view, const Scene *scene, int button, bool down);
void dash_point(void *view, const Scene *scene, Pointer pointer);
int dash_buttons_held(const DashView *view);
void dash_send_buttons(const DashView *view, const Scene *scene);
void dash_let_go(DashView *view, const Scene *scene);

/* touch.c */
/* Sets the touch buttons out, and returns the window that is left for the stage. */
Rect dash_place_touch_buttons(DashView *view, const Scene *scene, Rect screen);
void dash_draw_touch_buttons(const DashView *view, const Scene *scene, int held, Rect screen, Rect window);

/* camera.c */
void dash_start_camera(DashCamera *camera, const Dash *dash);
void dash_follow_hero(DashCamera *camera, const Dash *dash);
void dash_cut_to_hero(DashCamera *camera, const Dash *dash);
/* Sizes the camera to the window, and returns the zoom: the window's pixels to one of the stage's. */
float dash_fit_camera(DashView *view, const Scene *scene, Rect window);
/* The part of the stage that is in the picture. The functions below call it `seen`. */
Rect dash_part_seen(const DashView *view, const Scene *scene);
/* The same for a picture of that size, if the camera never lagged. */
Rect dash_part_aimed_at(const Dash *dash, Point size);

/* effects.c */
void dash_show_events(DashView *view, const Scene *scene, const Events *events, float now);

/* zones.c */
extern const ZoneLook ZONE_LOOKS[ZONES];
extern const Phrase STAGE_NAMES[STAGE_COUNT];

/* backdrop.c */
void dash_draw_backdrop(const DashView *view, const Scene *scene, Rect seen);

/* terrain.c */
TileRange dash_tiles_in(Rect seen);
Rect dash_tile_rect(int column, int row);
/* As course_tile, but the ground goes on past the top and the bottom of the stage as it was there. */
const CourseTile *dash_tile_shown(const Course *course, int column, int row);
/* How far below its top a slope's surface is at the tile's left edge, and how far it then rises. */
float dash_slope_start(CourseTile tile);
float dash_slope_rise(CourseTile tile);
Color dash_back_wall_color(const Course *course);

/* things.c, hero.c, foes.c and workings.c */
enum { LINK_COLORS = 3 };
extern const Phrase FOE_STATE_WORDS[STATE_NAMES];
/* It shows for what it is to whoever comes close. */
bool dash_false_rock_shows(const Hero *hero, int column, int row);
/* A blinking block shrinks for this long before it goes. */
int dash_blink_warning_ticks(const Dash *dash);
/* A launcher never is: it mends itself in time. */
bool dash_is_destroyed_for_good(const FoeState *state);
void dash_draw_things(const DashView *view, const Scene *scene, Rect seen);
void dash_draw_ghost(const Scene *scene);
void dash_draw_hero(const DashView *view, const Scene *scene);
void dash_draw_foes(const DashView *view, const Scene *scene, Rect seen);
void dash_draw_shots(const DashView *view, const Scene *scene);
void dash_draw_workings(const Scene *scene, Rect seen);

/* overlay.c, pages.c and posters.c */
/* NULL if there is nothing to say: a player who has hit the boss, or is running on, needs no help. */
const char *dash_tip_for(const Dash *dash, Language language);
/* How far down the screen the counters, a boss's hearts and its tip reach. */
float dash_boss_overlay_bottom(const Scene *scene);
void dash_draw_overlay(const DashView *view, const Scene *scene, Rect window);
void dash_draw_marquee(Ui *ui, Rect rect);
void dash_draw_rules(Ui *ui, Rect *page, int mode);
void dash_draw_mode_picture(Ui *ui, Rect rect, int mode);

/* medals.c */
extern const Phrase MEDAL_NAMES[MEDALS];
extern const Color MEDAL_COLORS[MEDALS];
bool dash_gives_medals(const Dash *dash);
/* The longest that this stage may take for a medal. */
int dash_medal_ticks(const Dash *dash, int medal);
/* The best that can still be had; or NO_MEDAL, as it always is where none are given. */
int dash_medal_in_reach(const Dash *dash);

/* outcome.c */
struct Outcome; /* games/outcome.h */
void dash_tell_outcome(const void *state, const Setup *setup, Language language, struct Outcome *outcome);
Label dash_tell_standing(int mode, Standing standing, Language language);
