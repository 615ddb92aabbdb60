/* The foes of the snow, as tables of states like those in foe_states.c. */
#include "games/dash/rules/tuning.h"

#include "base/memory.h"

enum { AT_ONCE = MOST_MAP_ROWS * TILE }; /* a speed that gets anywhere above or below in one tick */

/* clang-format off */

/* It slides to and fro on its belly, beak first, and then a roll only bounces off. Stomp it. */
enum { PENGUIN_PATROL, PENGUIN_NOTICE, PENGUIN_SLIDE, PENGUIN_REST, PENGUIN_DESTROYED };
static const FoeState PENGUIN_STATES[] = {
    [PENGUIN_PATROL]    = {.name = PATROL, .motion = WALK, .speed = 70, .on_seeing_hero = PENGUIN_NOTICE,
                           .beaten_by = BY_ANY},
    [PENGUIN_NOTICE]    = {.name = NOTICE, .motion = STAY, .ticks = 36, .then = PENGUIN_SLIDE,
                           .beaten_by = BY_ANY},
    [PENGUIN_SLIDE]     = {.name = CHASE, .motion = WALK, .speed = 560, .ticks = 110, .then = PENGUIN_REST,
                           .beaten_by = BY_STOMP | BY_MISSILE},
    [PENGUIN_REST]      = {.name = WAIT, .motion = STAY, .ticks = 70, .then = PENGUIN_PATROL,
                           .beaten_by = BY_ANY},
    [PENGUIN_DESTROYED] = {.name = DESTROYED, .motion = STAY, .is_harmless = true},
};

/* It lobs a snowball at where the hero is. Its hat is a step up; a roll knocks it down for five seconds. */
enum { SNOWMAN_WAIT, SNOWMAN_AIM, SNOWMAN_THROW, SNOWMAN_HEAP, SNOWMAN_REBUILT };
static const FoeState SNOWMAN_STATES[] = {
    [SNOWMAN_WAIT]    = {.name = WAIT, .motion = STAY, .on_seeing_hero = SNOWMAN_AIM,
                         .beaten_by = BY_ROLL | BY_MISSILE},
    [SNOWMAN_AIM]     = {.name = AIM, .motion = STAY, .ticks = 44, .then = SNOWMAN_THROW,
                         .beaten_by = BY_ROLL | BY_MISSILE},
    [SNOWMAN_THROW]   = {.name = FIRE, .motion = STAY, .fires = SHOT_LOB, .ticks = 100, .then = SNOWMAN_WAIT,
                         .beaten_by = BY_ROLL | BY_MISSILE},
    [SNOWMAN_HEAP]    = {.name = DESTROYED, .motion = STAY, .ticks = 300, .then = SNOWMAN_REBUILT,
                         .is_harmless = true},
    [SNOWMAN_REBUILT] = {.name = RETURN, .motion = STAY, .ticks = 50, .then = SNOWMAN_WAIT,
                         .is_harmless = true}, /* time to step out of it */
};

/* It trembles when the hero comes under it, falls, and grows again. Outrun it, or let it fall first. */
enum { ICICLE_HANG, ICICLE_TREMBLE, ICICLE_FALL, ICICLE_SHATTERED, ICICLE_GROW };
static const FoeState ICICLE_STATES[] = {
    [ICICLE_HANG]      = {.name = WAIT, .motion = STAY, .on_seeing_hero = ICICLE_TREMBLE,
                          .beaten_by = BY_ROLL | BY_MISSILE, .is_spiky = true},
    [ICICLE_TREMBLE]   = {.name = NOTICE, .motion = STAY, .ticks = 32, .then = ICICLE_FALL,
                          .beaten_by = BY_ROLL | BY_MISSILE, .is_spiky = true},
    [ICICLE_FALL]      = {.name = DIVE, .motion = FALL, .ticks = 60, .then = ICICLE_SHATTERED,
                          .beaten_by = BY_ROLL | BY_MISSILE, .is_spiky = true},
    [ICICLE_SHATTERED] = {.name = DESTROYED, .motion = STAY, .ticks = 20, .then = ICICLE_GROW,
                          .is_harmless = true},
    [ICICLE_GROW]      = {.name = RETURN, .motion = FLY_HOME, .speed = AT_ONCE, .ticks = 120,
                          .then = ICICLE_HANG, .is_harmless = true},
};

/* His fur is too thick for a mere jump. When he has slid into the wall, bounce high and drop on him. He
 * rebounds no farther than one bounce carries a player who is slow to steer. */
enum {
    YETI_WAIT, YETI_REELING, YETI_DESTROYED, YETI_ENTRY,
    YETI_1_AIM, YETI_1_THROW, YETI_1_NOTICE, YETI_1_SLIDE, YETI_1_REBOUND, YETI_1_DIZZY,
    YETI_2_CROUCH, YETI_2_LEAP, YETI_2_QUAKE, YETI_2_ROAR, YETI_2_ICICLES,
    YETI_2_NOTICE, YETI_2_SLIDE, YETI_2_REBOUND, YETI_2_DIZZY,
    YETI_3_AIM, YETI_3_VOLLEY, YETI_3_CROUCH, YETI_3_LEAP, YETI_3_ICICLES,
    YETI_3_NOTICE, YETI_3_RAMPAGE, YETI_3_SLIDE, YETI_3_REBOUND, YETI_3_DIZZY,
};
static const FoeState YETI_STATES[] = {
    [YETI_WAIT]      = {.name = WAIT, .motion = FALL, .on_seeing_hero = YETI_ENTRY},
    [YETI_REELING]   = {.name = REELING, .motion = FALL, .ticks = 80, .is_harmless = true},
    [YETI_DESTROYED] = {.name = DESTROYED, .motion = FALL, .is_harmless = true},
    [YETI_ENTRY]     = {.name = DIVE, .motion = FALL, .then = YETI_1_AIM}, /* he starts on his feet */

    /* A snowball, and a slide on his belly. */
    [YETI_1_AIM]     = {.name = AIM, .motion = STAY, .ticks = 50, .then = YETI_1_THROW},
    [YETI_1_THROW]   = {.name = FIRE, .motion = STAY, .fires = SHOT_LOB, .ticks = 60, .then = YETI_1_NOTICE},
    [YETI_1_NOTICE]  = {.name = NOTICE, .motion = STAY, .ticks = 56, .then = YETI_1_SLIDE},
    [YETI_1_SLIDE]   = {.name = CHASE, .motion = CHARGE, .speed = 700, .then = YETI_1_REBOUND},
    [YETI_1_REBOUND] = {.name = STUNNED, .motion = BACK_AWAY, .speed = 700, .ticks = 30, .then = YETI_1_DIZZY,
                        .is_harmless = true},
    [YETI_1_DIZZY]   = {.name = STUNNED, .motion = STAY, .ticks = 320, .then = YETI_1_AIM,
                        .beaten_by = BY_PLUNGE, .is_harmless = true},

    /* His landing rolls snow along the ice, and his roar brings down icicles. */
    [YETI_2_CROUCH]  = {.name = NOTICE, .motion = STAY, .ticks = 46, .then = YETI_2_LEAP},
    [YETI_2_LEAP]    = {.name = LEAP, .motion = JUMP, .speed = 600, .then = YETI_2_QUAKE},
    [YETI_2_QUAKE]   = {.name = FIRE, .motion = STAY, .fires = SHOT_WAVE, .ticks = 60, .then = YETI_2_ROAR},
    [YETI_2_ROAR]    = {.name = AIM, .motion = STAY, .ticks = 46, .then = YETI_2_ICICLES},
    [YETI_2_ICICLES] = {.name = FIRE, .motion = STAY, .fires = SHOT_ICICLES, .ticks = 60,
                        .then = YETI_2_NOTICE},
    [YETI_2_NOTICE]  = {.name = NOTICE, .motion = STAY, .ticks = 50, .then = YETI_2_SLIDE},
    [YETI_2_SLIDE]   = {.name = CHASE, .motion = CHARGE, .speed = 820, .then = YETI_2_REBOUND},
    [YETI_2_REBOUND] = {.name = STUNNED, .motion = BACK_AWAY, .speed = 820, .ticks = 28, .then = YETI_2_DIZZY,
                        .is_harmless = true},
    [YETI_2_DIZZY]   = {.name = STUNNED, .motion = STAY, .ticks = 300, .then = YETI_2_CROUCH,
                        .beaten_by = BY_PLUNGE, .is_harmless = true},

    /* The avalanche: he slides from wall to wall and back, so the place to be is in the air. */
    [YETI_3_AIM]     = {.name = AIM, .motion = STAY, .ticks = 46, .then = YETI_3_VOLLEY},
    [YETI_3_VOLLEY]  = {.name = FIRE, .motion = STAY, .fires = SHOT_FAN, .ticks = 60, .then = YETI_3_CROUCH},
    [YETI_3_CROUCH]  = {.name = NOTICE, .motion = STAY, .ticks = 42, .then = YETI_3_LEAP},
    [YETI_3_LEAP]    = {.name = LEAP, .motion = JUMP, .speed = 700, .then = YETI_3_ICICLES},
    [YETI_3_ICICLES] = {.name = FIRE, .motion = STAY, .fires = SHOT_ICICLES, .ticks = 60,
                        .then = YETI_3_NOTICE},
    [YETI_3_NOTICE]  = {.name = NOTICE, .motion = STAY, .ticks = 50, .then = YETI_3_RAMPAGE},
    [YETI_3_RAMPAGE] = {.name = CHASE, .motion = WALK, .speed = 940, .ticks = 200, .then = YETI_3_SLIDE},
    [YETI_3_SLIDE]   = {.name = CHASE, .motion = CHARGE, .speed = 940, .then = YETI_3_REBOUND},
    [YETI_3_REBOUND] = {.name = STUNNED, .motion = BACK_AWAY, .speed = 940, .ticks = 28, .then = YETI_3_DIZZY,
                        .is_harmless = true},
    [YETI_3_DIZZY]   = {.name = STUNNED, .motion = STAY, .ticks = 300, .then = YETI_3_AIM,
                        .beaten_by = BY_PLUNGE, .is_harmless = true},
};
/* clang-format on */

const FoePlan PENGUIN_PLAN = {
    .states = PENGUIN_STATES,
    .state_count = COUNT_OF(PENGUIN_STATES),
    .half_width = 7,
    .height = 12,
    .sight = 9,
    .sight_down = 2,
    .when_hit = PENGUIN_DESTROYED,
    .when_destroyed = PENGUIN_DESTROYED,
};

const FoePlan SNOWMAN_PLAN = {
    .states = SNOWMAN_STATES,
    .state_count = COUNT_OF(SNOWMAN_STATES),
    .half_width = 7,
    .height = 24,
    .sight = 9,
    .sight_down = 6,
    .when_hit = SNOWMAN_HEAP,
    .when_destroyed = SNOWMAN_HEAP,
};

const FoePlan ICICLE_PLAN = {
    .states = ICICLE_STATES,
    .state_count = COUNT_OF(ICICLE_STATES),
    .half_width = 4,
    .height = 16,
    .sight = 4,
    .sight_down = 9,
    .when_hit = ICICLE_SHATTERED,
    .when_destroyed = ICICLE_SHATTERED,
};

const FoePlan YETI_PLAN = {
    .states = YETI_STATES,
    .state_count = COUNT_OF(YETI_STATES),
    .half_width = 16,
    .height = 34,
    .sight = 20,
    .sight_down = 12,
    .when_hit = YETI_REELING,
    .when_destroyed = YETI_DESTROYED,
    .patterns = {YETI_1_AIM, YETI_2_CROUCH, YETI_3_AIM},
};
