/* The foes of the sea, as tables of states like those in foe_states.c. A stroke counts as a roll. */
#include "games/dash/rules/tuning.h"

#include "base/memory.h"

/* clang-format off */

/* It blows itself up into a ball of points. Come from behind, or wait until it is out of puff. */
enum { PUFFER_PATROL, PUFFER_NOTICE, PUFFER_SWOLLEN, PUFFER_SPENT, PUFFER_DESTROYED };
static const FoeState PUFFER_STATES[] = {
    [PUFFER_PATROL]    = {.name = PATROL, .motion = SWIM, .speed = 90, .on_seeing_hero = PUFFER_NOTICE,
                          .beaten_by = BY_ANY},
    [PUFFER_NOTICE]    = {.name = NOTICE, .motion = STAY, .ticks = 26, .then = PUFFER_SWOLLEN,
                          .beaten_by = BY_ANY},
    [PUFFER_SWOLLEN]   = {.name = GUARD, .motion = STAY, .ticks = 80, .then = PUFFER_SPENT, .swell = 9,
                          .is_spiky = true},
    [PUFFER_SPENT]     = {.name = STUNNED, .motion = STAY, .ticks = 100, .then = PUFFER_PATROL,
                          .beaten_by = BY_ANY, .is_harmless = true},
    [PUFFER_DESTROYED] = {.name = DESTROYED, .motion = STAY, .is_harmless = true},
};

/* Only a star beats it. Pass under it when it has shot up, or bounce on its bell. */
enum { JELLYFISH_WAIT, JELLYFISH_AIM, JELLYFISH_RISE, JELLYFISH_SINK, JELLYFISH_DESTROYED };
static const FoeState JELLYFISH_STATES[] = {
    [JELLYFISH_WAIT]      = {.name = WAIT, .motion = STAY, .on_seeing_hero = JELLYFISH_AIM},
    [JELLYFISH_AIM]       = {.name = AIM, .motion = STAY, .ticks = 36, .then = JELLYFISH_RISE},
    [JELLYFISH_RISE]      = {.name = LEAP, .motion = SWIM_UP, .speed = 400, .ticks = 30,
                             .then = JELLYFISH_SINK},
    [JELLYFISH_SINK]      = {.name = RETURN, .motion = FLY_HOME, .speed = 100, .ticks = 130,
                             .then = JELLYFISH_WAIT},
    [JELLYFISH_DESTROYED] = {.name = DESTROYED, .motion = STAY, .is_harmless = true},
};

/* It lunges straight ahead, through any wall that can be broken. Get out of its row, and come down on it. */
enum { SWORDFISH_PATROL, SWORDFISH_AIM, SWORDFISH_LUNGE, SWORDFISH_SPENT, SWORDFISH_DESTROYED };
static const FoeState SWORDFISH_STATES[] = {
    [SWORDFISH_PATROL]    = {.name = PATROL, .motion = SWIM, .speed = 160, .on_seeing_hero = SWORDFISH_AIM,
                             .beaten_by = BY_STOMP | BY_MISSILE},
    [SWORDFISH_AIM]       = {.name = AIM, .motion = STAY, .ticks = 40, .then = SWORDFISH_LUNGE,
                             .beaten_by = BY_STOMP | BY_MISSILE},
    [SWORDFISH_LUNGE]     = {.name = CHASE, .motion = LUNGE, .speed = 1000, .ticks = 50,
                             .then = SWORDFISH_SPENT, .beaten_by = BY_STOMP | BY_MISSILE},
    [SWORDFISH_SPENT]     = {.name = STUNNED, .motion = STAY, .ticks = 90, .then = SWORDFISH_PATROL,
                             .beaten_by = BY_ANY, .is_harmless = true},
    [SWORDFISH_DESTROYED] = {.name = DESTROYED, .motion = STAY, .is_harmless = true},
};

/* He whirls his arms to hang above the water, and it makes him dizzy. His hat is all points, so leap at him
 * from below. */
enum {
    CAPTAIN_WAIT, CAPTAIN_REELING, CAPTAIN_DESTROYED,
    CAPTAIN_1_FOLLOW, CAPTAIN_1_NOTICE, CAPTAIN_1_PLUNGE, CAPTAIN_1_RETURN, CAPTAIN_1_DIZZY,
    CAPTAIN_2_AIM, CAPTAIN_2_ANCHORS, CAPTAIN_2_NOTICE, CAPTAIN_2_PLUNGE, CAPTAIN_2_AIM_AGAIN, CAPTAIN_2_INK,
    CAPTAIN_2_RETURN, CAPTAIN_2_DIZZY,
    CAPTAIN_3_NOTICE, CAPTAIN_3_PLUNGE, CAPTAIN_3_AIM, CAPTAIN_3_WHIRLPOOL, CAPTAIN_3_AIM_AGAIN,
    CAPTAIN_3_INK,
    CAPTAIN_3_RETURN, CAPTAIN_3_DIZZY,
};
static const FoeState CAPTAIN_OCTOPUS_STATES[] = {
    [CAPTAIN_WAIT]        = {.name = WAIT, .motion = STAY, .on_seeing_hero = CAPTAIN_1_FOLLOW,
                             .is_spiky = true},
    [CAPTAIN_REELING]     = {.name = REELING, .motion = FLY_HOME, .speed = 420, .ticks = 80,
                             .is_harmless = true},
    [CAPTAIN_DESTROYED]   = {.name = DESTROYED, .motion = FALL, .is_harmless = true},

    /* He plunges at the hero. */
    [CAPTAIN_1_FOLLOW]    = {.name = CHASE, .motion = HOVER, .speed = 360, .ticks = 70,
                             .then = CAPTAIN_1_NOTICE, .is_spiky = true},
    [CAPTAIN_1_NOTICE]    = {.name = NOTICE, .motion = STAY, .ticks = 50, .then = CAPTAIN_1_PLUNGE,
                             .is_spiky = true},
    [CAPTAIN_1_PLUNGE]    = {.name = DIVE, .motion = SWOOP, .speed = 700, .ticks = 60,
                             .then = CAPTAIN_1_RETURN, .is_spiky = true},
    [CAPTAIN_1_RETURN]    = {.name = RETURN, .motion = FLY_HOME, .speed = 700, .ticks = 70,
                             .then = CAPTAIN_1_DIZZY, .is_harmless = true},
    [CAPTAIN_1_DIZZY]     = {.name = STUNNED, .motion = STAY, .ticks = 260, .then = CAPTAIN_1_FOLLOW,
                             .beaten_by = BY_BUTT, .is_harmless = true},

    /* Anchors sink round the hero first, and ink follows the plunge. */
    [CAPTAIN_2_AIM]       = {.name = AIM, .motion = STAY, .ticks = 40, .then = CAPTAIN_2_ANCHORS,
                             .is_spiky = true},
    [CAPTAIN_2_ANCHORS]   = {.name = FIRE, .motion = HOVER, .speed = 300, .fires = SHOT_RAIN, .ticks = 80,
                             .then = CAPTAIN_2_NOTICE, .is_spiky = true},
    [CAPTAIN_2_NOTICE]    = {.name = NOTICE, .motion = STAY, .ticks = 44, .then = CAPTAIN_2_PLUNGE,
                             .is_spiky = true},
    [CAPTAIN_2_PLUNGE]    = {.name = DIVE, .motion = SWOOP, .speed = 780, .ticks = 54,
                             .then = CAPTAIN_2_AIM_AGAIN, .is_spiky = true},
    [CAPTAIN_2_AIM_AGAIN] = {.name = AIM, .motion = STAY, .ticks = 44, .then = CAPTAIN_2_INK,
                             .is_spiky = true},
    [CAPTAIN_2_INK]       = {.name = FIRE, .motion = STAY, .fires = SHOT_FAN, .ticks = 30,
                             .then = CAPTAIN_2_RETURN, .is_spiky = true},
    [CAPTAIN_2_RETURN]    = {.name = RETURN, .motion = FLY_HOME, .speed = 700, .ticks = 70,
                             .then = CAPTAIN_2_DIZZY, .is_harmless = true},
    [CAPTAIN_2_DIZZY]     = {.name = STUNNED, .motion = SWIM, .speed = 120, .ticks = 240,
                             .then = CAPTAIN_2_AIM, .beaten_by = BY_BUTT, .is_harmless = true},

    /* He stays down, and stirs up a whirlpool. Swimming away is just enough, and a stroke is plenty. */
    [CAPTAIN_3_NOTICE]    = {.name = NOTICE, .motion = STAY, .ticks = 44, .then = CAPTAIN_3_PLUNGE,
                             .is_spiky = true},
    [CAPTAIN_3_PLUNGE]    = {.name = DIVE, .motion = SWOOP, .speed = 840, .ticks = 50, .then = CAPTAIN_3_AIM,
                             .is_spiky = true},
    [CAPTAIN_3_AIM]       = {.name = AIM, .motion = STAY, .ticks = 44, .then = CAPTAIN_3_WHIRLPOOL,
                             .is_spiky = true},
    [CAPTAIN_3_WHIRLPOOL] = {.name = GUARD, .motion = WHIRL, .speed = 480, .fires = SHOT_RAIN, .ticks = 150,
                             .then = CAPTAIN_3_AIM_AGAIN, .is_spiky = true},
    [CAPTAIN_3_AIM_AGAIN] = {.name = AIM, .motion = STAY, .ticks = 40, .then = CAPTAIN_3_INK,
                             .is_spiky = true},
    [CAPTAIN_3_INK]       = {.name = FIRE, .motion = STAY, .fires = SHOT_FAN, .ticks = 30,
                             .then = CAPTAIN_3_RETURN, .is_spiky = true},
    [CAPTAIN_3_RETURN]    = {.name = RETURN, .motion = FLY_HOME, .speed = 700, .ticks = 70,
                             .then = CAPTAIN_3_DIZZY, .is_harmless = true},
    [CAPTAIN_3_DIZZY]     = {.name = STUNNED, .motion = SWIM, .speed = 220, .ticks = 220,
                             .then = CAPTAIN_3_NOTICE, .beaten_by = BY_BUTT, .is_harmless = true},
};
/* clang-format on */

const FoePlan PUFFER_PLAN = {
    .states = PUFFER_STATES,
    .state_count = COUNT_OF(PUFFER_STATES),
    .half_width = 7,
    .height = 12,
    .sight = 7,
    .sight_down = 3,
    .when_hit = PUFFER_DESTROYED,
    .when_destroyed = PUFFER_DESTROYED,
};

const FoePlan JELLYFISH_PLAN = {
    .states = JELLYFISH_STATES,
    .state_count = COUNT_OF(JELLYFISH_STATES),
    .half_width = 7,
    .height = 16,
    .sight = 8,
    .sight_down = 4,
    .when_hit = JELLYFISH_DESTROYED,
    .when_destroyed = JELLYFISH_DESTROYED,
};

const FoePlan SWORDFISH_PLAN = {
    .states = SWORDFISH_STATES,
    .state_count = COUNT_OF(SWORDFISH_STATES),
    .half_width = 13,
    .height = 9,
    .sight = 10,
    .sight_down = 2,
    .when_hit = SWORDFISH_DESTROYED,
    .when_destroyed = SWORDFISH_DESTROYED,
};

const FoePlan CAPTAIN_OCTOPUS_PLAN = {
    .states = CAPTAIN_OCTOPUS_STATES,
    .state_count = COUNT_OF(CAPTAIN_OCTOPUS_STATES),
    .half_width = 16,
    .height = 30,
    .sight = 13,
    .sight_down = 16,
    .when_hit = CAPTAIN_REELING,
    .when_destroyed = CAPTAIN_DESTROYED,
    .patterns = {CAPTAIN_1_FOLLOW, CAPTAIN_2_AIM, CAPTAIN_3_NOTICE},
};
