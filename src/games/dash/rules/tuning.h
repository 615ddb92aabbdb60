/* tuning.h: the numbers that decide how Dash feels. Each version of the rules has a Tuning, in tuning.c.
 * Speeds are subpixels a tick. A push, pull or friction is what is added to a speed, or taken off it, each
 * tick. 256 subpixels make a pixel, 16 pixels a tile and 60 ticks a second. */
#pragma once

#include "games/dash/rules/course.h"

/* ---- A foe is a table of states (foe_states.c) ---- */

/* What a state is to the eye. The view shows NOTICE and AIM as warnings. */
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

typedef enum {
    STAY,
    WALK,      /* turns round at a wall or an edge */
    CHARGE,    /* ends at one */
    BACK_AWAY, /* from the way that it faces */
    HOVER,     /* sideways, to keep over the hero */
    SWOOP,     /* straight at where the hero was; ends at anything solid */
    FLY_HOME,
    JUMP, /* toward the hero. A LEAP ends with the landing */
    FALL, /* and so does a DIVE */
    SWIM, /* to and fro near home; turns round at a wall, or where the water ends */
    SWIM_UP,
    LUNGE, /* straight ahead, through walls that can be broken; ends at any other */
    WHIRL, /* it stays, and the water flows toward it */
} Motion;

typedef enum {
    NO_SHOT,
    SHOT_BALL,
    SHOT_DROP,
    SHOT_MISSILE,
    SHOT_WAVE, /* one each way, along the ground */
    SHOT_BONE,
    SHOT_FAN,     /* a volley of three balls */
    SHOT_RAIN,    /* a volley of three drops */
    SHOT_LOB,     /* a drop that is thrown in an arc */
    SHOT_ICICLES, /* rain that spares a hero who has bounced up to where it starts */
} ShotKind;

enum { BY_STOMP = 1, BY_ROLL = 2, BY_MISSILE = 4, BY_ANY = BY_STOMP | BY_ROLL | BY_MISSILE };
enum { BY_PLUNGE = 8 }; /* only a stomp at the end of a long fall */
enum { BY_BUTT = 16 };  /* with the head, on the way up */
enum { BOSS_PATTERNS = 3, BLOWS_PER_PATTERN = 2, BOSS_HEALTH = BOSS_PATTERNS * BLOWS_PER_PATTERN };

typedef struct {
    StateName name;
    Motion motion;
    int speed;
    ShotKind fires;     /* as the state begins */
    int ticks;          /* left out, it lasts for as long as its motion does */
    int then;           /* the state that follows */
    int on_seeing_hero; /* left out, it does not look; so this cannot name a table's first state */
    int beaten_by;      /* BY_ flags */
    int swell;          /* pixels that it is larger by, on every side */
    bool is_harmless;   /* to touch from the side */
    bool is_spiky;      /* it hurts to land on */
} FoeState;

typedef struct {
    const FoeState *states;
    int state_count;
    int half_width, height;      /* pixels */
    int sight, sight_down;       /* tiles: how far it sees to either side, and below itself */
    int when_hit;                /* the state that a blow puts it in */
    int when_destroyed;          /* and a second blow while it is there, or a boss's last */
    int patterns[BOSS_PATTERNS]; /* of a boss: the first state of each */
} FoePlan;

extern const FoePlan *const FOE_PLANS_1[FOE_KINDS];
extern const FoePlan PUFFER_PLAN, JELLYFISH_PLAN, SWORDFISH_PLAN, CAPTAIN_OCTOPUS_PLAN; /* sea_foes.c */
extern const FoePlan PENGUIN_PLAN, SNOWMAN_PLAN, ICICLE_PLAN, YETI_PLAN;                /* snow_foes.c */

/* ---- The tables of numbers. tuning.c says what each one does to the game. ---- */

typedef struct {
    int speed, top_speed;
    int push, air_push, skid_push;
    int friction, air_friction, coasting;
    int slope_pull;
    int climb_speed;
} RunTuning;

typedef struct {
    int gravity, fall_speed;
    int speed, short_speed, hang_speed;
    int ledge_grace_ticks, early_ticks;
    int corner_nudge;
} JumpTuning;

typedef struct {
    int least_speed, breaking_speed;
    int friction, slope_pull;
    int full_charge, dash_speed, dash_speed_per_tap;
    int slide_speed, slide_pull;
} RollTuning;

typedef struct {
    int knock_speed, knock_lift;
    int hurt_ticks, safe_ticks, star_ticks, down_ticks;
    int most_scattered, untouchable_ticks;
} HurtTuning;

typedef struct {
    int spring_speed, belt_speed;
    int wind_speed, wind_pull;
    int lift_speed, lift_rest_ticks;
    int crumble_ticks, regrow_ticks;
    int beat_ticks, beat_overlap_ticks;
    int door_ticks;
} TileTuning;

typedef struct {
    int speed;
    int push, skating_push, skid_push;
    int friction, roll_friction;
    int slope_pull, climbing_pull;
} IceTuning;

typedef struct {
    int least_fall, kept_percent;
    int jump_gain, most_height;
    int plunge_fall;
} BounceTuning;

typedef struct {
    int speed, float_speed, current_speed, sinking_speed;
    int push, drag, gliding, grip;
    int stroke_speed, stroke_ticks, stroke_again_ticks;
} WaterTuning;

typedef struct {
    const FoePlan *const *plans; /* one for each FoeKind */
    int awake_distance, sight_up;
    int leap_speed, bounce_speed;
    int mercy, recovery_ticks;
    int boss_dying_ticks;
} FoeTuning;

typedef struct {
    int ball_speed, wave_speed, fan_speed;
    int drop_pull, rain_spacing, lob_ticks;
    int missile_speed, missile_turn, missile_straight_pixels, missile_arming_ticks, blast_reach;
    int life_ticks;
} ShotTuning;

typedef struct {
    int bone, foe, secret, clear;
    int par_seconds, second_under_par;
} PointTuning;

typedef struct {
    RunTuning run;
    JumpTuning jump;
    RollTuning roll;
    HurtTuning hurt;
    TileTuning tiles;
    IceTuning ice;
    BounceTuning bounce;
    WaterTuning water;
    FoeTuning foes;
    ShotTuning shots;
    PointTuning points;
} Tuning;

enum { DASH_NEWEST_RULES = 2 };

const Tuning *dash_tuning(int rules_version);
