/* rules.h: the rules of Dash, all in whole numbers. Each file calls only those above it in this list.
 *   course.c, soaking.c     a stage, and which of its tiles are under water
 *   reader.c, builder.c     reading one from its text, by way of a sketch (sketch.h)
 *   tuning.c, foe_states.c  the numbers, for each version of the rules; sea_foes.c and snow_foes.c have more
 *   stages.c                the twenty stage files, and the stored routes through them
 *   ground.c                what is solid
 *   body.c                  the hero's shape and pose
 *   ice.c                   skating, and bouncing on trampolines
 *   travel.c                moving the hero through the stage
 *   water.c                 swimming, and breath
 *   hero.c                  running, jumping, rolling and climbing
 *   firing.c, hurt.c        starting shots, and being hit
 *   foes.c, shots.c         moving foes and whatever flies
 *   race.c                  one tick of one stage
 *   snapshot.c              the state as bytes
 *   rules.c                 the stages in order */
#pragma once

#include "base/numbers.h"
#include "games/dash/rules/tuning.h"
#include "games/rules.h"

typedef enum { DASH_STORY, DASH_TIME_ATTACK } DashMode;

/* Sizes, in subpixels. */
enum {
    HALF_WIDTH = 5 * PIXEL, /* of the hero */
    STANDING_HEIGHT = 22 * PIXEL,
    ROLLING_HEIGHT = 14 * PIXEL, /* fits a gap of one tile */
    STEP_HEIGHT = 9 * PIXEL,     /* the legs pass through this much, which lets them up slopes and ledges */
    CHEST_HEIGHT = 12 * PIXEL,   /* where missiles aim, and bones scatter from */
    LIFT_HALF_WIDTH = 3 * TILE / 2,
};

enum {
    STAGE_COUNT = 20,
    STAGE_COUNT_OF_RULES_1 = 12, /* the first four zones */
    MOST_SHOTS = 24,
    MOST_CRUMBLES = 32,
    ITEMS_PER_WORD = 64,     /* of Race.gone, which has a bit for each */
    SAFE_FOR_A_TICK = 2,     /* as Hero.safe_ticks: one is counted off before anything can hurt */
    LONGEST_CLOCK = 1 << 24, /* counts stop at these, so that no int overflows */
    HIGHEST_POINTS = 1 << 28,
};

/* A set of buttons has a bit for each. */
enum { HOLD_UP = 1, HOLD_DOWN = 2, HOLD_LEFT = 4, HOLD_RIGHT = 8, HOLD_JUMP = 16, HOLD_ALL = 31 };

typedef enum {
    POSE_UPRIGHT,
    POSE_CROUCHING,
    POSE_CHARGING, /* a spin dash */
    POSE_ROLLING,
    POSE_SLIDING,
    POSE_CLIMBING,
    POSE_HURT,
    POSE_IN_DOOR,
    POSE_SWIMMING,
    POSES
} HeroPose;

/* What is under the feet. */
typedef struct {
    int kind; /* a TileKind; AIR for nothing */
    int y;
    int run;   /* as in CourseTile: 0 where it is flat */
    int index; /* of a lift, or the tile's item */
} Floor;

#define NO_FLOOR ((Floor){.kind = AIR})

typedef struct {
    int x, y; /* between the feet */
    int vx, vy;
    int facing; /* 1 is right, and -1 left */
    int pose, pose_ticks;
    Floor floor;
    int fallen;      /* how far, since it last stood or rose */
    int charge;      /* taps of Jump, in a spin dash */
    bool is_jumping; /* letting go of the button would cut it short */
    /* These count down to 0. */
    int grace_ticks;      /* a jump can still begin */
    int early_jump_ticks; /* a press of Jump is still remembered */
    int safe_ticks;       /* after a hit, nothing hurts */
    int star_ticks;
    int stroke_ticks;      /* a swimmer's stroke beats foes, as a roll does */
    int ticks_without_air; /* under water; it counts up to BREATH_TICKS */
    bool is_leaping;       /* out of the water, and not yet down again */
} Hero;

typedef struct {
    int x, y, vx, vy, facing;
    int state;  /* among its plan's */
    int age;    /* ticks in that state */
    int health; /* blows that it can still take */
} Foe;

typedef struct {
    int kind; /* a ShotKind */
    int x, y, vx, vy;
    int age;
} Shot;

/* A crumbling tile that has been stepped on. */
typedef struct {
    int item;
    int ticks; /* since then; 0 if this place in the list is free */
} Crumble;

typedef enum { RACE_WAITING, RACE_RUNNING, RACE_DOWN, RACE_CLEARED } RacePhase;

/* All that changes during one stage. */
typedef struct {
    int phase, phase_ticks, clock;
    int buttons; /* that are held */
    Hero hero;
    Foe foes[MOST_FOES];
    Shot shots[MOST_SHOTS];
    uint64_t gone[MOST_ITEMS / ITEMS_PER_WORD]; /* the items that have been taken or broken */
    Crumble crumbles[MOST_CRUMBLES];
    int bones;
    int flag;    /* the last that was passed */
    int points;  /* for foes, and for clearing the stage */
    int mishaps; /* hits and falls */
    bool has_secret;
} Race;

typedef struct {
    /* The setup fixes these for good. */
    int rules_version; /* it chooses the tuning, the stage files and the bot's routes */
    const Tuning *tuning;
    DashMode mode;
    bool is_custom; /* the stage is a player's own */

    bool has_won;
    int stage;                         /* from 1 */
    int earlier_points, earlier_ticks; /* of the stages before this one */
    Race race;
    Course course;
} Dash;

enum { DASH_HOLD }; /* the one action. a: the HOLD_ buttons that are down from now on */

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
    DASH_SPLASHED, /* into the water, or out of it */
    DASH_STROKED,
    DASH_GASPED, /* each of the last seconds of a breath */
    DASH_BREATHED,
    DASH_BOUNCED,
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
    if (number == 0)
        return 0;
    return number > 0 ? 1 : -1;
}

/* `value`, moved toward `goal` by no more than `step`. */
static inline int toward(int value, int goal, int step)
{
    return value + clamp_int(goal - value, -step, step);
}

static inline void announce(Events *events, DashEvent kind, int x, int y)
{
    add_event(events, (Event){.kind = (int)kind, .a = x, .b = y});
}

static inline void race_enter_phase(Race *race, RacePhase phase)
{
    race->phase = (int)phase;
    race->phase_ticks = 0;
}

static inline bool hero_is_grounded(const Hero *hero)
{
    return hero->floor.kind != AIR;
}

/* A foe is known by its index, which is the same in the course and in the race. */
static inline const FoePlan *foe_plan(const Dash *dash, int index)
{
    FoeKind kind = dash->course.foes[index].kind;
    return dash->tuning->foes.plans[kind];
}

static inline const FoeState *foe_state(const Dash *dash, int index)
{
    int state = dash->race.foes[index].state;
    return &foe_plan(dash, index)->states[state];
}

static inline Box foe_box(const Dash *dash, int index)
{
    const FoePlan *plan = foe_plan(dash, index);
    const Foe *foe = &dash->race.foes[index];
    int swell = foe_state(dash, index)->swell;
    return (Box){.left = foe->x - (plan->half_width + swell) * PIXEL,
                 .top = foe->y - (plan->height + swell) * PIXEL,
                 .right = foe->x + (plan->half_width + swell) * PIXEL,
                 .bottom = foe->y + swell * PIXEL};
}

/* It can neither hurt nor be hurt, so the hero passes through it. */
static inline bool state_is_untouchable(const FoeState *state)
{
    return state->is_harmless && !state->beaten_by;
}

static inline bool state_is_warning(const FoeState *state)
{
    return state->name == NOTICE || state->name == AIM;
}

/* stages.c */
Zone dash_zone_of_stage(int stage);
/* The last of each zone has a boss. */
bool dash_stage_ends_zone(int stage);
/* The stage that ends a story under these rules. */
int dash_last_stage(int rules_version);
Span dash_stage_text(int stage, int rules_version);
/* A route is the buttons that clear a stage, as steps such as 12RJ: twelve ticks of Right and Jump. */
typedef enum { ROUTE_QUICK, ROUTE_SECRET, ROUTE_KINDS } RouteKind;
typedef struct {
    int ticks, buttons;
} RouteStep;
extern const char *const ROUTE_WORDS[ROUTE_KINDS];
/* From the text of a file of routes. Empty if there is none. */
Span route_in_file(Span text, int stage, RouteKind kind);
/* The quick one, which the bot plays and medals are measured by. */
Span dash_route(int stage, int rules_version);
/* Takes the first step off a route. */
RouteStep route_take_step(Span *route);
void route_add_step(Buffer *route, RouteStep step);
int route_ticks(Span route);

/* ground.c */
bool dash_is_gone(const Race *race, CourseTile tile);
void dash_remove_item(Race *race, CourseTile tile);
/* Ticks since a crumbling tile was stepped on, or 0. */
int dash_crumble_age(const Race *race, int item);
void dash_age_crumbles(Dash *dash);
/* Ticks until a blinking block goes, or 0 if it is not there. */
int dash_blink_left(const Dash *dash, int kind);
Spot dash_lift_at(const Dash *dash, int lift, int clock);
bool dash_is_solid(const Dash *dash, int x, int y);
bool dash_body_fits(const Dash *dash, int x, int y, int height);
typedef enum { PASS_STAIRS, TAKE_STAIRS } StairsChoice;
/* The floor that feet at x would meet between `y` and `y + reach`, or as far as STEP_HEIGHT above. */
Floor dash_floor_under(const Dash *dash, int x, int y, int reach, StairsChoice stairs);
/* If the tile at a point is a `wall`, CRACKED or IRON, it breaks, all the way up and down its column. */
void dash_break_wall(Dash *dash, int x, int y, TileKind wall, Events *events);

/* body.c */
int hero_height(const Hero *hero);
/* What takes things; and, a little smaller, what can be hurt. */
Box hero_reach(const Hero *hero);
Box hero_hit_box(const Hero *hero);
bool hero_can_stand(const Dash *dash);
/* Which way and how hard the ground pulls, for a pull of `strength` on a slope of one in one. */
int hero_downhill(const Hero *hero, int strength);
void hero_set_pose(Hero *hero, HeroPose pose);
/* Takes the hero off the ground, at this speed. */
void hero_throw(Hero *hero, int vx, int vy);
/* `door` is any point in its tile. */
void hero_enter_door(Hero *hero, Spot door, Events *events);

/* travel.c */
void hero_travel(Dash *dash, Events *events);

/* water.c */
enum { BREATH_TICKS = 15 * TICKS_PER_SECOND, GASPING_TICKS = 5 * TICKS_PER_SECOND /* the last of them */ };
/* If the hero is in water, this plays the hero's whole turn there, and returns true. */
bool dash_swim(Dash *dash, int pressed, Events *events);

/* hero.c. `pressed` is the buttons that have just gone down. */
void dash_move_hero(Dash *dash, int pressed, Events *events);

/* firing.c */
void dash_fire(Dash *dash, int index, ShotKind kind, Events *events);
void dash_scatter_bones(Dash *dash);

/* hurt.c */
void dash_hurt(Dash *dash, int from_x, Events *events);
/* The hero goes back to the last flag. */
void dash_go_down(Race *race, Events *events);

/* foes.c */
void dash_place_foes(Dash *dash);
void dash_hit_foe(Dash *dash, int index, Events *events);
void dash_move_foes(Dash *dash, int hero_was_at_y, Events *events);

/* shots.c */
Box shot_box(const Shot *shot);
void dash_move_shots(Dash *dash, Events *events);

/* race.c */
Box dash_spikes_box(int column, int row);
/* Starts a race on the course that is there. */
void dash_begin_race(Dash *dash);
/* Reads one of the twenty stages, and starts a race on it. */
void dash_begin_stage(Dash *dash, int stage);
void dash_tick_race(Dash *dash, int pressed, Events *events);

/* snapshot.c */
void dash_archive(void *state, Archive *archive);
void dash_report(const void *state, Buffer *json);
void dash_inspect(const void *state, Buffer *json);

/* rules.c */
extern const Rules DASH_RULES;

/* ../bot.c */
Player dash_bot, dash_random_player, dash_idle_player;
