/* Every foe is a table of states, which foes.c runs. A foe starts in the first state of its table.
 * A snapshot stores a state as its place in the table, so a new state goes at the end. */
#include "games/dash/rules/tuning.h"

#include "base/memory.h"

/* clang-format off */

/* It charges. Stomp it, or roll into it. */
enum { BEETLE_PATROL, BEETLE_NOTICE, BEETLE_CHARGE, BEETLE_REST, BEETLE_DESTROYED };
static const FoeState BEETLE_STATES[] = {
    [BEETLE_PATROL]    = {.name = PATROL, .motion = WALK, .speed = 100, .on_seeing_hero = BEETLE_NOTICE,
                          .beaten_by = BY_ANY},
    [BEETLE_NOTICE]    = {.name = NOTICE, .motion = STAY, .ticks = 36, .then = BEETLE_CHARGE,
                          .beaten_by = BY_ANY},
    [BEETLE_CHARGE]    = {.name = CHASE, .motion = CHARGE, .speed = 360, .ticks = 70, .then = BEETLE_REST,
                          .beaten_by = BY_ANY},
    [BEETLE_REST]      = {.name = WAIT, .motion = STAY, .ticks = 50, .then = BEETLE_PATROL,
                          .beaten_by = BY_ANY},
    [BEETLE_DESTROYED] = {.name = DESTROYED, .motion = STAY, .is_harmless = true},
};

/* It cannot be landed on. Roll. */
enum { HEDGEHOG_PATROL, HEDGEHOG_NOTICE, HEDGEHOG_GUARD, HEDGEHOG_DESTROYED };
static const FoeState HEDGEHOG_STATES[] = {
    [HEDGEHOG_PATROL]    = {.name = PATROL, .motion = WALK, .speed = 80, .on_seeing_hero = HEDGEHOG_NOTICE,
                            .beaten_by = BY_ROLL | BY_MISSILE, .is_spiky = true},
    [HEDGEHOG_NOTICE]    = {.name = NOTICE, .motion = STAY, .ticks = 24, .then = HEDGEHOG_GUARD,
                            .beaten_by = BY_ROLL | BY_MISSILE, .is_spiky = true},
    [HEDGEHOG_GUARD]     = {.name = GUARD, .motion = STAY, .ticks = 80, .then = HEDGEHOG_PATROL,
                            .beaten_by = BY_ROLL | BY_MISSILE, .is_spiky = true},
    [HEDGEHOG_DESTROYED] = {.name = DESTROYED, .motion = STAY, .is_harmless = true},
};

/* It dives at where the hero was. Step aside, and stomp it while it is low. */
enum { BAT_HANG, BAT_NOTICE, BAT_DIVE, BAT_RETURN, BAT_DESTROYED };
static const FoeState BAT_STATES[] = {
    [BAT_HANG]      = {.name = WAIT, .motion = STAY, .on_seeing_hero = BAT_NOTICE, .beaten_by = BY_ANY},
    [BAT_NOTICE]    = {.name = NOTICE, .motion = STAY, .ticks = 40, .then = BAT_DIVE, .beaten_by = BY_ANY},
    [BAT_DIVE]      = {.name = DIVE, .motion = SWOOP, .speed = 520, .ticks = 50, .then = BAT_RETURN,
                       .beaten_by = BY_ANY},
    [BAT_RETURN]    = {.name = RETURN, .motion = FLY_HOME, .speed = 220, .ticks = 130, .then = BAT_HANG,
                       .beaten_by = BY_ANY},
    [BAT_DESTROYED] = {.name = DESTROYED, .motion = STAY, .is_harmless = true},
};

/* A roll bounces off its shell. A stomp turns it over, and then anything will do. */
enum { CRAB_PATROL, CRAB_NOTICE, CRAB_CHARGE, CRAB_OVERTURNED, CRAB_DESTROYED };
static const FoeState CRAB_STATES[] = {
    [CRAB_PATROL]     = {.name = PATROL, .motion = WALK, .speed = 120, .on_seeing_hero = CRAB_NOTICE,
                         .beaten_by = BY_STOMP | BY_MISSILE},
    [CRAB_NOTICE]     = {.name = NOTICE, .motion = STAY, .ticks = 30, .then = CRAB_CHARGE,
                         .beaten_by = BY_STOMP | BY_MISSILE},
    [CRAB_CHARGE]     = {.name = CHASE, .motion = CHARGE, .speed = 220, .ticks = 90, .then = CRAB_PATROL,
                         .beaten_by = BY_STOMP | BY_MISSILE},
    [CRAB_OVERTURNED] = {.name = STUNNED, .motion = STAY, .ticks = 200, .then = CRAB_PATROL,
                         .beaten_by = BY_ANY, .is_harmless = true},
    [CRAB_DESTROYED]  = {.name = DESTROYED, .motion = STAY, .is_harmless = true},
};

/* Jump its shot, and land on it. */
enum { CANNON_WAIT, CANNON_AIM, CANNON_FIRE, CANNON_DESTROYED };
static const FoeState CANNON_STATES[] = {
    [CANNON_WAIT]      = {.name = WAIT, .motion = STAY, .on_seeing_hero = CANNON_AIM,
                          .beaten_by = BY_STOMP | BY_MISSILE},
    [CANNON_AIM]       = {.name = AIM, .motion = STAY, .ticks = 50, .then = CANNON_FIRE,
                          .beaten_by = BY_STOMP | BY_MISSILE},
    [CANNON_FIRE]      = {.name = FIRE, .motion = STAY, .fires = SHOT_BALL, .ticks = 90, .then = CANNON_WAIT,
                          .beaten_by = BY_STOMP | BY_MISSILE},
    [CANNON_DESTROYED] = {.name = DESTROYED, .motion = STAY, .is_harmless = true},
};

/* Only its own missile beats it. It mends itself, since a wall may still need breaking. */
enum { LAUNCHER_WAIT, LAUNCHER_AIM, LAUNCHER_FIRE, LAUNCHER_DESTROYED };
static const FoeState LAUNCHER_STATES[] = {
    [LAUNCHER_WAIT]      = {.name = WAIT, .motion = STAY, .on_seeing_hero = LAUNCHER_AIM,
                            .beaten_by = BY_MISSILE},
    [LAUNCHER_AIM]       = {.name = AIM, .motion = STAY, .ticks = 60, .then = LAUNCHER_FIRE,
                            .beaten_by = BY_MISSILE},
    [LAUNCHER_FIRE]      = {.name = FIRE, .motion = STAY, .fires = SHOT_MISSILE, .ticks = 210,
                            .then = LAUNCHER_WAIT, .beaten_by = BY_MISSILE},
    [LAUNCHER_DESTROYED] = {.name = DESTROYED, .motion = STAY, .ticks = 300, .then = LAUNCHER_WAIT,
                            .is_harmless = true},
};

/* All points until it has landed. Let it jump, and take it while it is dizzy. */
enum { URCHIN_WAIT, URCHIN_AIM, URCHIN_LEAP, URCHIN_DIZZY, URCHIN_DESTROYED };
static const FoeState URCHIN_STATES[] = {
    [URCHIN_WAIT]      = {.name = WAIT, .motion = FALL, .on_seeing_hero = URCHIN_AIM, .is_spiky = true},
    [URCHIN_AIM]       = {.name = AIM, .motion = STAY, .ticks = 40, .then = URCHIN_LEAP, .is_spiky = true},
    [URCHIN_LEAP]      = {.name = LEAP, .motion = JUMP, .speed = 300, .then = URCHIN_DIZZY, .is_spiky = true},
    [URCHIN_DIZZY]     = {.name = STUNNED, .motion = STAY, .ticks = 100, .then = URCHIN_WAIT,
                          .beaten_by = BY_ANY, .is_harmless = true},
    [URCHIN_DESTROYED] = {.name = DESTROYED, .motion = STAY, .is_harmless = true},
};

/* It follows overhead. Get above it. */
enum { CLOUD_WAIT, CLOUD_FOLLOW, CLOUD_AIM, CLOUD_FIRE, CLOUD_DESTROYED };
static const FoeState CLOUD_STATES[] = {
    [CLOUD_WAIT]      = {.name = WAIT, .motion = FLY_HOME, .speed = 120, .on_seeing_hero = CLOUD_FOLLOW,
                         .beaten_by = BY_ANY},
    [CLOUD_FOLLOW]    = {.name = CHASE, .motion = HOVER, .speed = 240, .ticks = 70, .then = CLOUD_AIM,
                         .beaten_by = BY_ANY},
    [CLOUD_AIM]       = {.name = AIM, .motion = STAY, .ticks = 40, .then = CLOUD_FIRE, .beaten_by = BY_ANY},
    [CLOUD_FIRE]      = {.name = FIRE, .motion = STAY, .fires = SHOT_DROP, .ticks = 70, .then = CLOUD_WAIT,
                         .beaten_by = BY_ANY},
    [CLOUD_DESTROYED] = {.name = DESTROYED, .motion = STAY, .is_harmless = true},
};

/* ---- The bosses. Each has three patterns, numbered in the names of its states. It reels from a blow, and
 * then takes up the pattern that suits its health. ---- */

/* Jump its charge, and stomp it when it has run into the wall. */
enum {
    KING_WAIT, KING_REELING, KING_DESTROYED,
    KING_1_NOTICE, KING_1_CHARGE, KING_1_REBOUND, KING_1_DIZZY,
    KING_2_AIM, KING_2_LEAP, KING_2_NOTICE, KING_2_CHARGE, KING_2_REBOUND, KING_2_DIZZY,
    KING_3_AIM, KING_3_LEAP, KING_3_QUAKE, KING_3_NOTICE, KING_3_CHARGE, KING_3_REBOUND, KING_3_DIZZY,
};
static const FoeState BEETLE_KING_STATES[] = {
    [KING_WAIT]      = {.name = WAIT, .motion = FALL, .on_seeing_hero = KING_1_NOTICE, .is_spiky = true},
    [KING_REELING]   = {.name = REELING, .motion = FALL, .ticks = 70, .is_harmless = true},
    [KING_DESTROYED] = {.name = DESTROYED, .motion = FALL, .is_harmless = true},

    /* A plain charge. */
    [KING_1_NOTICE]  = {.name = NOTICE, .motion = STAY, .ticks = 60, .then = KING_1_CHARGE, .is_spiky = true},
    [KING_1_CHARGE]  = {.name = CHASE, .motion = CHARGE, .speed = 620, .then = KING_1_REBOUND,
                        .is_spiky = true},
    [KING_1_REBOUND] = {.name = STUNNED, .motion = BACK_AWAY, .speed = 600, .ticks = 26, .then = KING_1_DIZZY,
                        .is_harmless = true},
    [KING_1_DIZZY]   = {.name = STUNNED, .motion = STAY, .ticks = 130, .then = KING_1_NOTICE,
                        .beaten_by = BY_STOMP, .is_harmless = true},

    /* A leap first. */
    [KING_2_AIM]     = {.name = AIM, .motion = STAY, .ticks = 44, .then = KING_2_LEAP, .is_spiky = true},
    [KING_2_LEAP]    = {.name = LEAP, .motion = JUMP, .speed = 480, .then = KING_2_NOTICE, .is_spiky = true},
    [KING_2_NOTICE]  = {.name = NOTICE, .motion = STAY, .ticks = 50, .then = KING_2_CHARGE, .is_spiky = true},
    [KING_2_CHARGE]  = {.name = CHASE, .motion = CHARGE, .speed = 760, .then = KING_2_REBOUND,
                        .is_spiky = true},
    [KING_2_REBOUND] = {.name = STUNNED, .motion = BACK_AWAY, .speed = 600, .ticks = 26, .then = KING_2_DIZZY,
                        .is_harmless = true},
    [KING_2_DIZZY]   = {.name = STUNNED, .motion = STAY, .ticks = 110, .then = KING_2_AIM,
                        .beaten_by = BY_STOMP, .is_harmless = true},

    /* The landing shakes the ground. */
    [KING_3_AIM]     = {.name = AIM, .motion = STAY, .ticks = 40, .then = KING_3_LEAP, .is_spiky = true},
    [KING_3_LEAP]    = {.name = LEAP, .motion = JUMP, .speed = 560, .then = KING_3_QUAKE, .is_spiky = true},
    [KING_3_QUAKE]   = {.name = FIRE, .motion = STAY, .fires = SHOT_WAVE, .ticks = 50, .then = KING_3_NOTICE,
                        .is_spiky = true},
    [KING_3_NOTICE]  = {.name = NOTICE, .motion = STAY, .ticks = 44, .then = KING_3_CHARGE, .is_spiky = true},
    [KING_3_CHARGE]  = {.name = CHASE, .motion = CHARGE, .speed = 900, .then = KING_3_REBOUND,
                        .is_spiky = true},
    [KING_3_REBOUND] = {.name = STUNNED, .motion = BACK_AWAY, .speed = 600, .ticks = 26, .then = KING_3_DIZZY,
                        .is_harmless = true},
    [KING_3_DIZZY]   = {.name = STUNNED, .motion = STAY, .ticks = 95, .then = KING_3_AIM,
                        .beaten_by = BY_STOMP, .is_harmless = true},
};

/* Her crown is all points. Dodge her fall, and roll into her. */
enum {
    QUEEN_WAIT, QUEEN_REELING, QUEEN_DESTROYED,
    QUEEN_1_FOLLOW, QUEEN_1_NOTICE, QUEEN_1_DROP, QUEEN_1_DIZZY, QUEEN_1_RETURN,
    QUEEN_2_AIM, QUEEN_2_RAIN, QUEEN_2_FOLLOW, QUEEN_2_NOTICE, QUEEN_2_DROP, QUEEN_2_DIZZY, QUEEN_2_RETURN,
    QUEEN_3_AIM, QUEEN_3_RAIN, QUEEN_3_FOLLOW, QUEEN_3_NOTICE, QUEEN_3_DROP, QUEEN_3_DIZZY, QUEEN_3_RETURN,
};
static const FoeState BAT_QUEEN_STATES[] = {
    [QUEEN_WAIT]      = {.name = WAIT, .motion = STAY, .on_seeing_hero = QUEEN_1_FOLLOW, .is_spiky = true},
    [QUEEN_REELING]   = {.name = REELING, .motion = FLY_HOME, .speed = 420, .ticks = 80, .is_harmless = true},
    [QUEEN_DESTROYED] = {.name = DESTROYED, .motion = FALL, .is_harmless = true},

    /* She drops on the hero. */
    [QUEEN_1_FOLLOW]  = {.name = CHASE, .motion = HOVER, .speed = 420, .ticks = 110, .then = QUEEN_1_NOTICE,
                         .is_spiky = true},
    [QUEEN_1_NOTICE]  = {.name = NOTICE, .motion = STAY, .ticks = 44, .then = QUEEN_1_DROP, .is_spiky = true},
    [QUEEN_1_DROP]    = {.name = DIVE, .motion = FALL, .then = QUEEN_1_DIZZY, .is_spiky = true},
    [QUEEN_1_DIZZY]   = {.name = STUNNED, .motion = STAY, .ticks = 170, .then = QUEEN_1_RETURN,
                         .beaten_by = BY_ROLL, .is_harmless = true, .is_spiky = true},
    [QUEEN_1_RETURN]  = {.name = RETURN, .motion = FLY_HOME, .speed = 480, .ticks = 60,
                         .then = QUEEN_1_FOLLOW, .is_harmless = true},

    /* Crystals first. */
    [QUEEN_2_AIM]     = {.name = AIM, .motion = STAY, .ticks = 44, .then = QUEEN_2_RAIN, .is_spiky = true},
    [QUEEN_2_RAIN]    = {.name = FIRE, .motion = STAY, .fires = SHOT_RAIN, .ticks = 70,
                         .then = QUEEN_2_FOLLOW, .is_spiky = true},
    [QUEEN_2_FOLLOW]  = {.name = CHASE, .motion = HOVER, .speed = 540, .ticks = 80, .then = QUEEN_2_NOTICE,
                         .is_spiky = true},
    [QUEEN_2_NOTICE]  = {.name = NOTICE, .motion = STAY, .ticks = 38, .then = QUEEN_2_DROP, .is_spiky = true},
    [QUEEN_2_DROP]    = {.name = DIVE, .motion = FALL, .then = QUEEN_2_DIZZY, .is_spiky = true},
    [QUEEN_2_DIZZY]   = {.name = STUNNED, .motion = STAY, .ticks = 150, .then = QUEEN_2_RETURN,
                         .beaten_by = BY_ROLL, .is_harmless = true, .is_spiky = true},
    [QUEEN_2_RETURN]  = {.name = RETURN, .motion = FLY_HOME, .speed = 480, .ticks = 60, .then = QUEEN_2_AIM,
                         .is_harmless = true},

    /* And the landing sends out waves. */
    [QUEEN_3_AIM]     = {.name = AIM, .motion = STAY, .ticks = 40, .then = QUEEN_3_RAIN, .is_spiky = true},
    [QUEEN_3_RAIN]    = {.name = FIRE, .motion = HOVER, .speed = 300, .fires = SHOT_RAIN, .ticks = 60,
                         .then = QUEEN_3_FOLLOW, .is_spiky = true},
    [QUEEN_3_FOLLOW]  = {.name = CHASE, .motion = HOVER, .speed = 640, .fires = SHOT_RAIN, .ticks = 60,
                         .then = QUEEN_3_NOTICE, .is_spiky = true},
    [QUEEN_3_NOTICE]  = {.name = NOTICE, .motion = STAY, .ticks = 36, .then = QUEEN_3_DROP, .is_spiky = true},
    [QUEEN_3_DROP]    = {.name = DIVE, .motion = FALL, .then = QUEEN_3_DIZZY, .is_spiky = true},
    [QUEEN_3_DIZZY]   = {.name = STUNNED, .motion = STAY, .fires = SHOT_WAVE, .ticks = 160,
                         .then = QUEEN_3_RETURN, .beaten_by = BY_ROLL, .is_harmless = true, .is_spiky = true},
    [QUEEN_3_RETURN]  = {.name = RETURN, .motion = FLY_HOME, .speed = 480, .ticks = 60, .then = QUEEN_3_AIM,
                         .is_harmless = true},
};

/* Nothing dents it but its own missiles. Put it between one and yourself. */
enum {
    GENERAL_WAIT, GENERAL_REELING, GENERAL_DESTROYED,
    GENERAL_1_AIM, GENERAL_1_MISSILE,
    GENERAL_2_AIM, GENERAL_2_BALL, GENERAL_2_AIM_AGAIN, GENERAL_2_MISSILE,
    GENERAL_3_NOTICE, GENERAL_3_LEAP, GENERAL_3_QUAKE, GENERAL_3_AIM, GENERAL_3_MISSILE,
};
static const FoeState TIN_GENERAL_STATES[] = {
    [GENERAL_WAIT]        = {.name = WAIT, .motion = FALL, .on_seeing_hero = GENERAL_1_AIM},
    [GENERAL_REELING]     = {.name = REELING, .motion = FALL, .ticks = 80, .is_harmless = true},
    [GENERAL_DESTROYED]   = {.name = DESTROYED, .motion = FALL, .is_harmless = true},

    /* It stands and fires. */
    [GENERAL_1_AIM]       = {.name = AIM, .motion = STAY, .ticks = 60, .then = GENERAL_1_MISSILE,
                             .beaten_by = BY_MISSILE},
    [GENERAL_1_MISSILE]   = {.name = FIRE, .motion = STAY, .fires = SHOT_MISSILE, .ticks = 250,
                             .then = GENERAL_1_AIM, .beaten_by = BY_MISSILE},

    /* Cannon balls, and it walks. */
    [GENERAL_2_AIM]       = {.name = AIM, .motion = STAY, .ticks = 44, .then = GENERAL_2_BALL,
                             .beaten_by = BY_MISSILE},
    [GENERAL_2_BALL]      = {.name = FIRE, .motion = STAY, .fires = SHOT_BALL, .ticks = 60,
                             .then = GENERAL_2_AIM_AGAIN, .beaten_by = BY_MISSILE},
    [GENERAL_2_AIM_AGAIN] = {.name = AIM, .motion = STAY, .ticks = 50, .then = GENERAL_2_MISSILE,
                             .beaten_by = BY_MISSILE},
    [GENERAL_2_MISSILE]   = {.name = PATROL, .motion = WALK, .speed = 130, .fires = SHOT_MISSILE,
                             .ticks = 250, .then = GENERAL_2_AIM, .beaten_by = BY_MISSILE},

    /* It jumps about. */
    [GENERAL_3_NOTICE]    = {.name = NOTICE, .motion = STAY, .ticks = 44, .then = GENERAL_3_LEAP,
                             .beaten_by = BY_MISSILE},
    [GENERAL_3_LEAP]      = {.name = LEAP, .motion = JUMP, .speed = 420, .then = GENERAL_3_QUAKE,
                             .beaten_by = BY_MISSILE},
    [GENERAL_3_QUAKE]     = {.name = FIRE, .motion = STAY, .fires = SHOT_WAVE, .ticks = 60,
                             .then = GENERAL_3_AIM, .beaten_by = BY_MISSILE},
    [GENERAL_3_AIM]       = {.name = AIM, .motion = STAY, .ticks = 44, .then = GENERAL_3_MISSILE,
                             .beaten_by = BY_MISSILE},
    [GENERAL_3_MISSILE]   = {.name = PATROL, .motion = WALK, .speed = 220, .fires = SHOT_MISSILE,
                             .ticks = 240, .then = GENERAL_3_NOTICE, .beaten_by = BY_MISSILE},
};

/* He never comes down. Climb the blinking blocks, and stomp him while he is out of breath. */
enum {
    STORM_WAIT, STORM_REELING, STORM_DESTROYED,
    STORM_1_FOLLOW, STORM_1_AIM, STORM_1_BOLT, STORM_1_RETURN, STORM_1_REST,
    STORM_2_AIM, STORM_2_HAIL, STORM_2_AIM_AGAIN, STORM_2_RAIN, STORM_2_REST,
    STORM_3_AIM, STORM_3_HAIL, STORM_3_NOTICE, STORM_3_DIVE, STORM_3_RAIN, STORM_3_REST,
};
static const FoeState STORM_KING_STATES[] = {
    [STORM_WAIT]        = {.name = WAIT, .motion = STAY, .on_seeing_hero = STORM_1_FOLLOW, .is_spiky = true},
    [STORM_REELING]     = {.name = REELING, .motion = FLY_HOME, .speed = 380, .ticks = 80,
                           .is_harmless = true},
    [STORM_DESTROYED]   = {.name = DESTROYED, .motion = FALL, .is_harmless = true},

    /* One bolt. */
    [STORM_1_FOLLOW]    = {.name = CHASE, .motion = HOVER, .speed = 360, .ticks = 100, .then = STORM_1_AIM,
                           .is_spiky = true},
    [STORM_1_AIM]       = {.name = AIM, .motion = STAY, .ticks = 44, .then = STORM_1_BOLT, .is_spiky = true},
    [STORM_1_BOLT]      = {.name = FIRE, .motion = STAY, .fires = SHOT_DROP, .ticks = 50,
                           .then = STORM_1_RETURN, .is_spiky = true},
    [STORM_1_RETURN]    = {.name = RETURN, .motion = FLY_HOME, .speed = 700, .ticks = 70,
                           .then = STORM_1_REST, .is_spiky = true},
    [STORM_1_REST]      = {.name = STUNNED, .motion = STAY, .ticks = 260, .then = STORM_1_FOLLOW,
                           .beaten_by = BY_STOMP, .is_harmless = true},

    /* A fan of hail, then a downpour. */
    [STORM_2_AIM]       = {.name = AIM, .motion = STAY, .ticks = 50, .then = STORM_2_HAIL, .is_spiky = true},
    [STORM_2_HAIL]      = {.name = FIRE, .motion = HOVER, .speed = 200, .fires = SHOT_FAN, .ticks = 80,
                           .then = STORM_2_AIM_AGAIN, .is_spiky = true},
    [STORM_2_AIM_AGAIN] = {.name = AIM, .motion = STAY, .ticks = 44, .then = STORM_2_RAIN, .is_spiky = true},
    [STORM_2_RAIN]      = {.name = FIRE, .motion = FLY_HOME, .speed = 500, .fires = SHOT_RAIN, .ticks = 70,
                           .then = STORM_2_REST, .is_spiky = true},
    [STORM_2_REST]      = {.name = STUNNED, .motion = STAY, .ticks = 230, .then = STORM_2_AIM,
                           .beaten_by = BY_STOMP, .is_harmless = true},

    /* All that, and a dive. */
    [STORM_3_AIM]       = {.name = AIM, .motion = STAY, .ticks = 44, .then = STORM_3_HAIL, .is_spiky = true},
    [STORM_3_HAIL]      = {.name = FIRE, .motion = HOVER, .speed = 300, .fires = SHOT_FAN, .ticks = 70,
                           .then = STORM_3_NOTICE, .is_spiky = true},
    [STORM_3_NOTICE]    = {.name = NOTICE, .motion = STAY, .ticks = 44, .then = STORM_3_DIVE,
                           .is_spiky = true},
    [STORM_3_DIVE]      = {.name = DIVE, .motion = SWOOP, .speed = 760, .ticks = 50, .then = STORM_3_RAIN,
                           .is_spiky = true},
    [STORM_3_RAIN]      = {.name = RETURN, .motion = FLY_HOME, .speed = 700, .fires = SHOT_RAIN, .ticks = 90,
                           .then = STORM_3_REST, .is_spiky = true},
    [STORM_3_REST]      = {.name = STUNNED, .motion = STAY, .ticks = 210, .then = STORM_3_AIM,
                           .beaten_by = BY_STOMP, .is_harmless = true},
};
/* clang-format on */

static const FoePlan BEETLE_PLAN = {
    .states = BEETLE_STATES,
    .state_count = COUNT_OF(BEETLE_STATES),
    .half_width = 7,
    .height = 11,
    .sight = 6,
    .sight_down = 2,
    .when_hit = BEETLE_DESTROYED,
    .when_destroyed = BEETLE_DESTROYED,
};

static const FoePlan HEDGEHOG_PLAN = {
    .states = HEDGEHOG_STATES,
    .state_count = COUNT_OF(HEDGEHOG_STATES),
    .half_width = 7,
    .height = 11,
    .sight = 4,
    .sight_down = 2,
    .when_hit = HEDGEHOG_DESTROYED,
    .when_destroyed = HEDGEHOG_DESTROYED,
};

static const FoePlan BAT_PLAN = {
    .states = BAT_STATES,
    .state_count = COUNT_OF(BAT_STATES),
    .half_width = 6,
    .height = 11,
    .sight = 7,
    .sight_down = 9,
    .when_hit = BAT_DESTROYED,
    .when_destroyed = BAT_DESTROYED,
};

static const FoePlan CRAB_PLAN = {
    .states = CRAB_STATES,
    .state_count = COUNT_OF(CRAB_STATES),
    .half_width = 8,
    .height = 11,
    .sight = 5,
    .sight_down = 2,
    .when_hit = CRAB_OVERTURNED,
    .when_destroyed = CRAB_DESTROYED,
};

static const FoePlan CANNON_PLAN = {
    .states = CANNON_STATES,
    .state_count = COUNT_OF(CANNON_STATES),
    .half_width = 7,
    .height = 13,
    .sight = 11,
    .sight_down = 2,
    .when_hit = CANNON_DESTROYED,
    .when_destroyed = CANNON_DESTROYED,
};

static const FoePlan LAUNCHER_PLAN = {
    .states = LAUNCHER_STATES,
    .state_count = COUNT_OF(LAUNCHER_STATES),
    .half_width = 7,
    .height = 18,
    .sight = 14,
    .sight_down = 9,
    .when_hit = LAUNCHER_DESTROYED,
    .when_destroyed = LAUNCHER_DESTROYED,
};

static const FoePlan URCHIN_PLAN = {
    .states = URCHIN_STATES,
    .state_count = COUNT_OF(URCHIN_STATES),
    .half_width = 6,
    .height = 12,
    .sight = 6,
    .sight_down = 2,
    .when_hit = URCHIN_DESTROYED,
    .when_destroyed = URCHIN_DESTROYED,
};

static const FoePlan CLOUD_PLAN = {
    .states = CLOUD_STATES,
    .state_count = COUNT_OF(CLOUD_STATES),
    .half_width = 9,
    .height = 11,
    .sight = 8,
    .sight_down = 9,
    .when_hit = CLOUD_DESTROYED,
    .when_destroyed = CLOUD_DESTROYED,
};

static const FoePlan BEETLE_KING_PLAN = {
    .states = BEETLE_KING_STATES,
    .state_count = COUNT_OF(BEETLE_KING_STATES),
    .half_width = 17,
    .height = 27,
    .sight = 13,
    .sight_down = 9,
    .when_hit = KING_REELING,
    .when_destroyed = KING_DESTROYED,
    .patterns = {KING_1_NOTICE, KING_2_AIM, KING_3_AIM},
};

static const FoePlan BAT_QUEEN_PLAN = {
    .states = BAT_QUEEN_STATES,
    .state_count = COUNT_OF(BAT_QUEEN_STATES),
    .half_width = 14,
    .height = 28,
    .sight = 12,
    .sight_down = 9,
    .when_hit = QUEEN_REELING,
    .when_destroyed = QUEEN_DESTROYED,
    .patterns = {QUEEN_1_FOLLOW, QUEEN_2_AIM, QUEEN_3_AIM},
};

static const FoePlan TIN_GENERAL_PLAN = {
    .states = TIN_GENERAL_STATES,
    .state_count = COUNT_OF(TIN_GENERAL_STATES),
    .half_width = 14,
    .height = 34,
    .sight = 13,
    .sight_down = 9,
    .when_hit = GENERAL_REELING,
    .when_destroyed = GENERAL_DESTROYED,
    .patterns = {GENERAL_1_AIM, GENERAL_2_AIM, GENERAL_3_NOTICE},
};

static const FoePlan STORM_KING_PLAN = {
    .states = STORM_KING_STATES,
    .state_count = COUNT_OF(STORM_KING_STATES),
    .half_width = 19,
    .height = 26,
    .sight = 12,
    .sight_down = 9,
    .when_hit = STORM_REELING,
    .when_destroyed = STORM_DESTROYED,
    .patterns = {STORM_1_FOLLOW, STORM_2_AIM, STORM_3_AIM},
};

const FoePlan *const FOE_PLANS_1[FOE_KINDS] = {
    [BEETLE] = &BEETLE_PLAN,
    [HEDGEHOG] = &HEDGEHOG_PLAN,
    [BAT] = &BAT_PLAN,
    [CRAB] = &CRAB_PLAN,
    [CANNON] = &CANNON_PLAN,
    [LAUNCHER] = &LAUNCHER_PLAN,
    [URCHIN] = &URCHIN_PLAN,
    [CLOUD] = &CLOUD_PLAN,
    [BEETLE_KING] = &BEETLE_KING_PLAN,
    [BAT_QUEEN] = &BAT_QUEEN_PLAN,
    [TIN_GENERAL] = &TIN_GENERAL_PLAN,
    [STORM_KING] = &STORM_KING_PLAN,
    [PUFFER] = &PUFFER_PLAN,
    [JELLYFISH] = &JELLYFISH_PLAN,
    [SWORDFISH] = &SWORDFISH_PLAN,
    [CAPTAIN_OCTOPUS] = &CAPTAIN_OCTOPUS_PLAN,
    [PENGUIN] = &PENGUIN_PLAN,
    [SNOWMAN] = &SNOWMAN_PLAN,
    [ICICLE] = &ICICLE_PLAN,
    [YETI] = &YETI_PLAN,
};
