/* view.h: what the parts of Hole's view share.
 *   view.c     answering events            steering.c  keys, sticks and pointers
 *   looks.c    the model for each solid    scenery.c   the town, in three dimensions
 *   signs.c    labels over the town        panels.c    level, clock, standings and banners
 *   pages.c    the marquee and rules       showcase.c  models on a plain ground, and the end card's picture
 *   posters.c  the cards of modes          outcome.c   how it ended, in words
 *   parts.c    what panels are made of     spacing.c   keeping labels apart */
#pragma once

#include "games/hole/rules/rules.h"
#include "games/hole/view/bricks/memory.h"
#include "games/hole/view/market/memory.h"
#include "games/hole/view/survival/memory.h"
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
static const float SHADOW_LENGTH = 0.7f;    /* of a thing's height over the ground */
static const float PILL_GAP = 5;            /* in the screen's units */
static const Color ALARM = 0xff8a80ffu;     /* of a pill whose time is running out */

/* How a solid is drawn. */
typedef struct {
    const Model *model;
    float reach; /* all of the model is this near the solid's centre, in their own units */
} Look;

/* How a mode's camera differs from the town's. All zeros is no different. */
typedef struct {
    Vec3 shift;     /* of the point that it looks at, in sights */
    float widening; /* the share by which it sees further */
    float lowering; /* degrees off CAMERA_PITCH */
} Framing;

/* Times are seconds on the view's own clock. */
typedef struct {
    int ticks;
    Look looks[MOST_SOLIDS]; /* by Solid.index */
    int followed;            /* the seat that the camera follows: the first, unless that is out */
    Vec3 focus, last_focus;  /* where the camera looks, and did a tick ago */
    float size, last_size;   /* the hole's, as far as the camera has followed it */
    float ring;              /* as shown */
    Camera camera;           /* as last drawn, in `frame` */
    Rect frame;

    unsigned held, tapped; /* a bit for each button; `tapped` keeps a press until a tick has seen it */
    bool is_pulling;
    Pointer pointer;
    Point pressed_at; /* where the pointer came down, and at which of `ticks` */
    int pressed_tick;

    /* Each swallowed thing makes a pop, and adds to a number under the hole. */
    int pops_owed, pops_in_a_row;
    int pop_wait;          /* ticks until the next may sound; it goes on below 0, to time the silence */
    int64_t gained, tally; /* experience that is still to pop, and that has in this row */

    float grew_at, opened_at, bumped_at, ate_at, ended_at;
    int eaten_seat;      /* the rival that it swallowed last */
    Vec3 guide;          /* the way that arrows point from the hole; there are none if it has no length */
    bool shows_way_out;  /* and so the guide points outward */
    bool hurries;        /* the tune does, whatever the clock says */
    Particles particles; /* measured from the hole */
    Label news;          /* for a screen reader */

    BricksView bricks;
    MarketView market;
    SurvivalView survival;
} HoleView;

/* What sets one mode's view apart. view.c does the rest: the camera, steering, pops and levels. */
typedef struct {
    const char *tune;
    const char *closing_sound; /* if it is no defeat to end without a win */
    bool traces_rim;           /* where the hole is often under something */
    bool grows_quietly;        /* a new level is heard, but nothing is drawn over the play for it */
    bool waits_for_a_move;     /* a tap does not start the clock, since there is a card to read */
    /* These two may be NULL. `react` comes after view.c has answered the events that all modes have. */
    void (*start)(HoleView *view, const Scene *scene);
    void (*react)(HoleView *view, const Scene *scene, const Events *events);

    /* A frame, from the back. The first aims the camera, and draws the diorama. */
    void (*draw_world)(HoleView *view, const Scene *scene, Rect screen);
    void (*draw_panels)(const HoleView *view, const Scene *scene);

    void (*draw_rules)(Ui *ui, Rect *page, int mode);
    void (*draw_poster)(DrawList *list); /* see posters.c */
    void (*draw_ending)(void *view, const Scene *scene, Rect rect);
    void (*tell_outcome)(const HoleGame *game, const Setup *setup, Language language, Outcome *outcome);
    Label (*tell_standing)(Standing standing, Language language);
    Label (*tell_task)(const HoleGame *game, Language language); /* for the pause card; it may be NULL */
} ModeView;

/* modes.c */
const ModeView *hole_mode_view(int mode);
extern const ModeView BRICKS_VIEW, MARKET_VIEW, SURVIVAL_VIEW;

extern const View HOLE_VIEW;
extern const Color SEAT_COLORS[BATTLE_SEATS];

static inline float hole_now(const HoleView *view, const Scene *scene)
{
    return ((float)view->ticks + scene->blend) / TICKS_PER_SECOND;
}

/* What is just off the screen is drawn if its shadow may be on it. */
static inline bool may_be_seen(const Camera *camera, Vec3 centre, float reach)
{
    return camera_sees(camera, centre, reach + SHADOW_LENGTH * max_float(0, centre.y));
}

/* view.c */
/* A golden ring round the hole and, unless the player wants no motion, stars and confetti. */
void hole_celebrate(HoleView *view, const Scene *scene, int confetti_count);

/* steering.c */
void hole_press(void *view, const Scene *scene, int button, bool down);
void hole_point(void *view, const Scene *scene, Pointer pointer);
void hole_steer(HoleView *view, const Scene *scene);
void hole_let_go(HoleView *view, const Scene *scene);

/* looks.c */
void hole_find_looks(Look looks[MOST_SOLIDS], const Solids *solids);
/* The one of the same name. If there is none, that is a mistake in the assets, and stops the program. */
const Model *hole_model_for(const Solids *solids, const Solid *solid);
/* Any `paint` will do: it counts round the model's colours. */
Prop hole_prop(const Model *model, int paint, Vec3 origin, float scale, Quat rotation);

/* scenery.c */
void hole_draw_town(HoleView *view, const Scene *scene, Rect screen);
/* Its three steps. */
void hole_aim_camera(HoleView *view, const Scene *scene, Rect screen, Framing framing);
Diorama hole_diorama(const HoleView *view, const Scene *scene); /* with the camera, the wall and the holes */
void hole_add_zones(const HoleView *view, const Scene *scene, Diorama *diorama); /* of the town */
void hole_draw_things(const HoleView *view, const Scene *scene);
/* A thin line round the player's hole, over all that hides it. */
void hole_trace_rim(const HoleView *view, const Scene *scene);
/* A frame shows a moment just before the latest tick, so things are drawn back along their way. */
float hole_seconds_behind(const Scene *scene);
/* Where a hole is in this frame, between ticks. */
Vec3 hole_shown_place(const Scene *scene, const Hole *hole);

/* spacing.c. Signs stay inside `area`, and clear of all that is in the list from `first_item` on. */
typedef struct {
    const DrawList *list;
    size_t first_item;
    Rect area;
} SignSpace;

/* From the nearest edge of the area. It is negative if the sign pokes out. */
float sign_margin(const SignSpace *space, Rect rect);
bool sign_fits(const SignSpace *space, Rect rect);
/* Brings it into the area, and then up or down as little as will do. False if there is no room so near. */
bool find_room_for_sign(const SignSpace *space, Rect *rect, float most_up, float most_down);

/* signs.c */
/* Confetti and the fingertip, which go behind the panels. */
void hole_draw_sparks(const HoleView *view, const Scene *scene);
/* They come after the panels, which begin at this item of the draw list, and keep clear of them. */
void hole_draw_signs(const HoleView *view, const Scene *scene, size_t first_panel_item);
void hole_draw_padlock(DrawList *list, Point centre, float size);

/* parts.c: what each mode's panels are made of. */
typedef struct {
    const char *title;
    Label line;      /* smaller, under it */
    float age, life; /* seconds */
} Banner;

/* Where the row of pills goes. If the cabinet offers no bar, it is cut off `area`. */
Rect hole_cut_bar(const Scene *scene, Rect *area);
/* A rounded box with a small caption over a large value. */
void hole_draw_pill(Ui *ui, const char *id, Rect rect, Color color, const char *caption, const char *value);
void hole_draw_clock(const HoleGame *game, Ui *ui, Rect rect);
void hole_draw_level(const HoleView *view, const Scene *scene, Rect rect);
/* A round-ended row that begins with a dot of the seat's colour. Returns the room for its words. */
Rect hole_draw_seat_row(DrawList *list, Rect row, int seat, Color paper, Color ink);
/* What panels of this size in its top corners leave of `area`: between them, or if that is narrow, below. */
Rect hole_clear_of_corners(Rect area, float width, float height);
/* High in `area`, clear of the hole. It fades in as it pops to its full size, and fades out. */
void hole_draw_banner(Ui *ui, Rect area, const Banner *banner);
/* The card that tells the controls. It is drawn only until the first move. */
void hole_draw_invitation(const Scene *scene, Rect area, const char *words);

/* panels.c */
void hole_draw_panels(const HoleView *view, const Scene *scene);

/* pages.c */
void hole_draw_marquee(Ui *ui, Rect rect);
void hole_draw_town_rules(Ui *ui, Rect *page, int mode);
/* Cuts a row off the page for one rule's words, and returns the room for its picture. */
Rect hole_cut_rule(Ui *ui, Rect *page, const char *words);
/* From further off through a longer lens, everything is seen from nearly the same side. */
void hole_step_back(Camera *camera, float times);
/* A heading, and the model of each solid with its name. */
void hole_draw_gallery(Ui *ui, Rect *page, const Solids *solids);

/* showcase.c */
Diorama hole_plain_diorama(Rect rect, Vec3 focus, float sight);
/* `size` is from corner to corner. */
void hole_show_model(DrawList *list, const Model *model, int paint, Vec3 foot, float size, Quat rotation);
void hole_draw_frame(DrawList *list, Rect rect);
void hole_draw_ending(void *view, const Scene *scene, Rect rect);

/* posters.c */
/* A poster is drawn about the origin. What matters lies in a square of POSTER_SIZE, which every card shows
 * whole; the rest of POSTER_WIDEST is there for cards that are wider. */
static const float POSTER_SIZE = 100;
static const Rect POSTER_WIDEST = {-260, -130, 520, 260};
void hole_draw_mode_picture(Ui *ui, Rect rect, int mode);
void hole_draw_classic_poster(DrawList *list);
void hole_draw_zen_poster(DrawList *list);
void hole_draw_battle_poster(DrawList *list);
/* A figure. The angle is in radians. A tint of 0 suits a figure that takes none. */
void poster_place(DrawList *list, const char *figure, Point at, float scale, float angle, Color tint);
/* A sky that glows toward the horizon, over ground that darkens toward the viewer. */
void poster_land(DrawList *list, float horizon, Color sky, Color glow, Color ground);

/* Houses, towers and trees in turn, standing on the horizon. */
void poster_street(DrawList *list, float horizon, float scale);

/* outcome.c */
void hole_tell_outcome(const void *state, const Setup *setup, Language language, Outcome *outcome);
Label hole_tell_standing(int mode, Standing standing, Language language);
void hole_tell_journey(const HoleGame *game, const Setup *setup, Language language, Outcome *outcome);
void hole_tell_battle(const HoleGame *game, const Setup *setup, Language language, Outcome *outcome);
Label hole_tell_level(Standing standing, Language language);
/* Gives each seat its place and result and, outside a room, its colour and a bot's name. */
void hole_list_seats(const HoleGame *game, const Setup *setup, Language language, Result for_first_place,
                     Outcome *outcome);
Label hole_tell_gulp(const Scene *scene, int rival);
Label hole_bot_name(int seat, Language language);
Label hole_seat_name(const Scene *scene, int seat);
/* The first seat shares the first place of a battle, which the rules count as a win. */
bool hole_is_a_draw(const HoleGame *game);
/* Puts the seats in order, the leader first. Equals go by experience, and then by seat. */
void hole_sort_seats(const HoleGame *game, int seats[BATTLE_SEATS]);
