/* rules.h: the rules of Dash, all in whole numbers.
 *   ground.c  what is solid        hero.c    running and jumping    travel.c  moving through the stage
 *   foes.c    the state machine    tables.c  each foe's states      shots.c   whatever flies
 *   rules.c   touching things, and the stages in order */
#pragma once

#include "games/dash/rules/course.h"
#include "games/rules.h"

typedef enum { DASH_STORY, DASH_TIME_ATTACK } DashMode;

/* Speeds are subpixels a tick. */
enum {
    HALF_WIDTH = 5 * PIXEL,
    STANDING_HEIGHT = 22 * PIXEL,
    ROLLING_HEIGHT = 14 * PIXEL, /* fits a gap of one tile */
    STEP_HEIGHT =
        9 * PIXEL,   /* the legs pass through this much, which is what lets them up slopes and onto ledges */
    RUN_SPEED = 704, /* ten tiles a second */
    TOP_SPEED = 2048,
    GRAVITY = 80,
    JUMP_SPEED = 1500,   /* rises three and a half tiles */
    SPRING_SPEED = 2480, /* nine */
    LEDGE_GRACE_TICKS = 6,
    EARLY_JUMP_TICKS = 6,
    CORNER_NUDGE = TILE / 4,
    FULL_CHARGE = 4,
    BLINK_TICKS = 2 * TICKS_PER_SECOND,
    STAR_TICKS = 10 * TICKS_PER_SECOND,
    DOWN_TICKS = 45,
    CLEARED_TICKS = 180,
    CRUMBLE_TICKS = 32, /* from the first step until it falls */
    REGROW_TICKS = 210, /* and until it is back */
    BEAT_TICKS = 100,   /* each set of blinking blocks has one beat */
    BEAT_OVERLAP = 24,  /* and both are there for this long */
    LIFT_HALF_WIDTH = 3 * TILE / 2,
    STAGE_COUNT = 12,
    MOST_SHOTS = 24,
    MOST_CRUMBLES = 32,
    BOSS_HEALTH = 6,
    LONGEST_CLOCK = 1 << 24,
    HIGHEST_POINTS = 1 << 28,
};

enum { HOLD_UP = 1, HOLD_DOWN = 2, HOLD_LEFT = 4, HOLD_RIGHT = 8, HOLD_JUMP = 16, HOLD_ALL = 31 };

typedef enum {
    POSE_UPRIGHT,
    POSE_CROUCHING,
    POSE_CHARGING,
    POSE_ROLLING,
    POSE_SLIDING,
    POSE_CLIMBING,
    POSE_HURT,
    POSE_IN_DOOR,
    POSES
} HeroPose;

/* What is under the feet. */
typedef struct {
    int kind; /* a TileKind; AIR for nothing */
    int y, run;
    int index; /* of a lift, or the tile's item */
} Floor;

typedef struct {
    int x, y; /* between the feet */
    int vx, vy, facing;
    int pose, pose_ticks;
    Floor floor;
    int grace, early_jump, charge, blink, star; /* all but the charge count down */
    bool is_jumping;                            /* letting go of the button would cut it short */
} Hero;

typedef enum {
    PATROL,
    WAIT,
    NOTICE,
    CHASE,
    AIM,
    FIRE,
    GUARD,
    LEAP,
    DIVE,
    RETURN,
    STUNNED,
    REELING,
    DESTROYED,
    STATE_NAMES
} StateName;
typedef enum { STAY, WALK, CHARGE, BACK_AWAY, HOVER, SWOOP, FLY_HOME, JUMP, FALL } Motion;
typedef enum {
    NO_SHOT,
    SHOT_BALL,
    SHOT_DROP,
    SHOT_MISSILE,
    SHOT_WAVE,
    SHOT_BONE,
    SHOT_FAN,
    SHOT_RAIN
} ShotKind; /* the last two are volleys */
enum { BY_STOMP = 1, BY_ROLL = 2, BY_MISSILE = 4, BY_ANY = 7, HARMLESS = 8, SPIKY = 16 };

typedef struct {
    StateName name;
    int ticks; /* 0 for as long as it takes */
    Motion motion;
    int speed;
    int open_to; /* what beats it now; and whether it is HARMLESS to touch, or SPIKY to land on */
    int next;
    int if_seen;    /* the row for when it sees the hero; 0 if it does not look */
    ShotKind fires; /* as the state begins */
} FoeState;

typedef struct {
    const FoeState *states;
    int state_count;
    int half_width, height, sight; /* pixels, pixels and tiles */
    int when_hit;                  /* a row. A boss then goes on to a pattern that suits its health */
    int patterns[3];
} FoePlan;

typedef struct {
    int x, y, vx, vy, facing;
    int row, age, health;
} Foe;

typedef struct {
    int kind, x, y, vx, vy, age;
} Shot;

typedef enum { RACE_WAITING, RACE_RUNNING, RACE_DOWN, RACE_CLEARED } RacePhase;

/* All that changes during one stage. */
typedef struct {
    int phase, phase_ticks, clock;
    int keys;
    Hero hero;
    Foe foes[MOST_FOES];
    Shot shots[MOST_SHOTS];
    uint64_t gone[MOST_ITEMS / 64];
    struct {
        int item, ticks; /* since it was stepped on; 0 for none */
    } crumbles[MOST_CRUMBLES];
    int bones, flag, points, mishaps;
    bool has_secret;
} Race;

typedef struct {
    DashMode mode;
    bool is_custom, has_won;
    int stage; /* from 1 */
    int earlier_points, earlier_ticks;
    Race race;
    Course course;
} Dash;

enum { DASH_HOLD }; /* the one action. a: the HOLD_ keys that are down from now on */

/* a and b are where it happened. */
typedef enum {
    DASH_JUMPED,
    DASH_LANDED,
    DASH_SKIDDED,
    DASH_ROLLED,
    DASH_CHARGED,
    DASH_LAUNCHED,
    DASH_SPRANG,
    DASH_TOOK_BONE,
    DASH_TOOK_SECRET,
    DASH_TOOK_STAR,
    DASH_PASSED_FLAG,
    DASH_OPENED_DOOR,
    DASH_WARPED,
    DASH_BROKE,
    DASH_CLANGED,
    DASH_BEAT_FOE,
    DASH_FOE_WARNED,
    DASH_FOE_FIRED,
    DASH_EXPLODED,
    DASH_HURT,
    DASH_WENT_DOWN,
    DASH_APPEARED,
    DASH_CLEARED,
    DASH_EVENTS,
} DashEvent;

typedef struct {
    int left, top, right, bottom;
} Box;

static inline bool boxes_touch(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

static inline void report(Events *events, DashEvent kind, int x, int y)
{
    add_event(events, (Event){0, (int)kind, x, y});
}

extern const Rules DASH_RULES;

/* rules.c */
/* Reads one of the twelve, or with 0 keeps the course that is there, and starts a race on it. */
void dash_begin_stage(Dash *dash, int stage);
/* One tick of the race, with `pressed` the keys that have just gone down. */
void dash_run(Dash *dash, int pressed, Events *events);
void dash_hurt(Dash *dash, int from_x, Events *events);
Box dash_spikes_box(int column, int row);

/* ground.c */
bool dash_is_gone(const Race *race, CourseTile tile);
/* Ticks since a crumbling tile was stepped on, or 0. */
int dash_crumble_age(const Race *race, int item);
/* Ticks until a blinking block goes, or 0 if it is not there. */
int dash_blink_left(int kind, int clock);
Spot dash_lift_at(const Course *course, int lift, int clock);
bool dash_is_solid(const Dash *dash, int x, int y);
bool dash_body_fits(const Dash *dash, int x, int y, int height);
/* The floor that feet at x would meet between `y` and `y + reach`, or as far as STEP_HEIGHT above. */
Floor dash_floor_under(const Dash *dash, int x, int y, int reach, bool takes_stairs);
/* Breaks the wall at a point, up and down its column, if it is one of `kinds`. */
bool dash_break_wall(Dash *dash, int x, int y, const char *kinds, Events *events);
void dash_age_crumbles(Race *race);

/* hero.c and travel.c */
enum { SHORT_JUMP_SPEED = 520 };
bool hero_is_grounded(const Hero *hero);
bool hero_can_stand(const Dash *dash);
void hero_travel(Dash *dash, Events *events);
int hero_height(const Hero *hero);
/* What takes things; and, a little smaller, what can be hurt. */
Box hero_reach(const Hero *hero);
Box hero_hit_box(const Hero *hero);
void hero_set_pose(Hero *hero, HeroPose pose);
void hero_throw(Hero *hero, int vx, int vy);
void dash_move_hero(Dash *dash, int pressed, Events *events);

/* foes.c and tables.c */
extern const FoePlan FOE_PLANS[FOE_KINDS];
const FoeState *foe_state(const Dash *dash, int index);
Box foe_box(const Dash *dash, int index);
void dash_place_foes(Dash *dash);
void dash_move_foes(Dash *dash, int hero_was_at_y, Events *events);
void dash_hit_foe(Dash *dash, int index, Events *events);

/* shots.c */
Box shot_box(const Shot *shot);
void dash_fire(Dash *dash, int foe, ShotKind kind, Events *events);
void dash_scatter_bones(Race *race);
void dash_move_shots(Dash *dash, Events *events);

/* snapshot.c */
void dash_archive(void *state, Archive *archive);
void dash_report(const void *state, Buffer *json);
void dash_inspect(const void *state, Buffer *json);

/* stages.c: the built-in stages, and the routes that prove them */
Span dash_stage_text(int stage);
/* A route is steps such as 12RJ: so many ticks with those keys down. */
#define ROUTE_LETTERS "UDLRJ"
Span dash_route(int stage, bool finds_secret);
/* Returns how many ticks the step lasts. */
int dash_take_step(Span *route, int *keys);
int dash_route_ticks(int stage);

/* bot.c */
Player dash_bot, dash_random_player, dash_idle_player;
