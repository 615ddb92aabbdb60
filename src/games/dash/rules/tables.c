/* Every foe is a table of states, and starts in the first. A row is:
 *     name, ticks, motion, speed, what beats it, the next row, the row on seeing the hero, what it fires */
#include "games/dash/rules/rules.h"

#include "base/memory.h"

/* It charges. Stomp it, or roll into it. */
static const FoeState BEETLE_STATES[] = {
    {PATROL, 0, WALK, 100, BY_ANY, 0, 1}, {NOTICE, 36, STAY, 0, BY_ANY, 2},
    {CHASE, 70, CHARGE, 360, BY_ANY, 3},  {WAIT, 50, STAY, 0, BY_ANY, 0},
    {DESTROYED, 0, STAY, 0, HARMLESS, 4},
};

/* It cannot be landed on. Roll. */
static const FoeState HEDGEHOG_STATES[] = {
    {PATROL, 0, WALK, 80, BY_ROLL | BY_MISSILE | SPIKY, 0, 1},
    {NOTICE, 24, STAY, 0, BY_ROLL | BY_MISSILE | SPIKY, 2},
    {GUARD, 80, STAY, 0, BY_ROLL | BY_MISSILE | SPIKY, 0},
    {DESTROYED, 0, STAY, 0, HARMLESS, 3},
};

/* It dives at where the hero was. Step aside, and stomp it while it is low. */
static const FoeState BAT_STATES[] = {
    {WAIT, 0, STAY, 0, BY_ANY, 0, 1},     {NOTICE, 40, STAY, 0, BY_ANY, 2},
    {DIVE, 50, SWOOP, 520, BY_ANY, 3},    {RETURN, 130, FLY_HOME, 220, BY_ANY, 0},
    {DESTROYED, 0, STAY, 0, HARMLESS, 4},
};

/* A roll bounces off its shell. A stomp turns it over, and then anything will do. */
static const FoeState CRAB_STATES[] = {
    {PATROL, 0, WALK, 120, BY_STOMP | BY_MISSILE, 0, 1},
    {NOTICE, 30, STAY, 0, BY_STOMP | BY_MISSILE, 2},
    {CHASE, 90, CHARGE, 220, BY_STOMP | BY_MISSILE, 0},
    {STUNNED, 200, STAY, 0, BY_ANY | HARMLESS, 0},
    {DESTROYED, 0, STAY, 0, HARMLESS, 4},
};

/* Jump its shot, and land on it. */
static const FoeState CANNON_STATES[] = {
    {WAIT, 0, STAY, 0, BY_STOMP | BY_MISSILE, 0, 1},
    {AIM, 50, STAY, 0, BY_STOMP | BY_MISSILE, 2},
    {FIRE, 90, STAY, 0, BY_STOMP | BY_MISSILE, 0, 0, SHOT_BALL},
    {DESTROYED, 0, STAY, 0, HARMLESS, 3},
};

/* Only its own missile beats it. It mends itself, since a wall may still need breaking. */
static const FoeState LAUNCHER_STATES[] = {
    {WAIT, 0, STAY, 0, BY_MISSILE, 0, 1},
    {AIM, 60, STAY, 0, BY_MISSILE, 2},
    {FIRE, 210, STAY, 0, BY_MISSILE, 0, 0, SHOT_MISSILE},
    {DESTROYED, 300, STAY, 0, HARMLESS, 0},
};

/* All points until it has landed. Let it jump, and take it while it is dizzy. */
static const FoeState URCHIN_STATES[] = {
    {WAIT, 0, FALL, 0, SPIKY, 0, 1},      {AIM, 40, STAY, 0, SPIKY, 2},
    {LEAP, 0, JUMP, 300, SPIKY, 3},       {STUNNED, 100, STAY, 0, BY_ANY | HARMLESS, 0},
    {DESTROYED, 0, STAY, 0, HARMLESS, 4},
};

/* It follows overhead. Get above it. */
static const FoeState CLOUD_STATES[] = {
    {WAIT, 0, FLY_HOME, 120, BY_ANY, 0, 1}, {CHASE, 70, HOVER, 240, BY_ANY, 2},
    {AIM, 40, STAY, 0, BY_ANY, 3},          {FIRE, 70, STAY, 0, BY_ANY, 0, 0, SHOT_DROP},
    {DESTROYED, 0, STAY, 0, HARMLESS, 4},
};

/* Jump its charge, and stomp it when it has run into the wall. */
static const FoeState BEETLE_KING_STATES[] = {
    /* 0 */ {WAIT, 0, FALL, 0, SPIKY, 0, 3},
    {REELING, 70, FALL, 0, HARMLESS, 3},
    {DESTROYED, 0, FALL, 0, HARMLESS, 2},
    /* 3: a plain charge */ {NOTICE, 60, STAY, 0, SPIKY, 4},
    {CHASE, 0, CHARGE, 620, SPIKY, 5},
    {STUNNED, 26, BACK_AWAY, 600, HARMLESS, 6},
    {STUNNED, 130, STAY, 0, BY_STOMP | HARMLESS, 3},
    /* 7: a leap first */ {AIM, 44, STAY, 0, SPIKY, 8},
    {LEAP, 0, JUMP, 480, SPIKY, 9},
    {NOTICE, 50, STAY, 0, SPIKY, 10},
    {CHASE, 0, CHARGE, 760, SPIKY, 11},
    {STUNNED, 26, BACK_AWAY, 600, HARMLESS, 12},
    {STUNNED, 110, STAY, 0, BY_STOMP | HARMLESS, 7},
    /* 13: the landing shakes the ground */ {AIM, 40, STAY, 0, SPIKY, 14},
    {LEAP, 0, JUMP, 560, SPIKY, 15},
    {FIRE, 50, STAY, 0, SPIKY, 16, 0, SHOT_WAVE},
    {NOTICE, 44, STAY, 0, SPIKY, 17},
    {CHASE, 0, CHARGE, 900, SPIKY, 18},
    {STUNNED, 26, BACK_AWAY, 600, HARMLESS, 19},
    {STUNNED, 95, STAY, 0, BY_STOMP | HARMLESS, 13},
};

/* Her crown is all points. Dodge her fall, and roll into her. */
static const FoeState BAT_QUEEN_STATES[] = {
    /* 0 */ {WAIT, 0, STAY, 0, SPIKY, 0, 3},
    {REELING, 80, FLY_HOME, 420, HARMLESS, 3},
    {DESTROYED, 0, FALL, 0, HARMLESS, 2},
    /* 3: she drops on the hero */ {CHASE, 110, HOVER, 420, SPIKY, 4},
    {NOTICE, 44, STAY, 0, SPIKY, 5},
    {DIVE, 0, FALL, 0, SPIKY, 6},
    {STUNNED, 170, STAY, 0, BY_ROLL | HARMLESS | SPIKY, 7},
    {RETURN, 60, FLY_HOME, 480, HARMLESS, 3},
    /* 8: crystals first */ {AIM, 44, STAY, 0, SPIKY, 9},
    {FIRE, 70, STAY, 0, SPIKY, 10, 0, SHOT_RAIN},
    {CHASE, 80, HOVER, 540, SPIKY, 11},
    {NOTICE, 38, STAY, 0, SPIKY, 12},
    {DIVE, 0, FALL, 0, SPIKY, 13},
    {STUNNED, 150, STAY, 0, BY_ROLL | HARMLESS | SPIKY, 14},
    {RETURN, 60, FLY_HOME, 480, HARMLESS, 8},
    /* 15: and the landing sends out waves */ {AIM, 40, STAY, 0, SPIKY, 16},
    {FIRE, 60, HOVER, 300, SPIKY, 17, 0, SHOT_RAIN},
    {CHASE, 60, HOVER, 640, SPIKY, 18, 0, SHOT_RAIN},
    {NOTICE, 36, STAY, 0, SPIKY, 19},
    {DIVE, 0, FALL, 0, SPIKY, 20},
    {STUNNED, 160, STAY, 0, BY_ROLL | HARMLESS | SPIKY, 21, 0, SHOT_WAVE},
    {RETURN, 60, FLY_HOME, 480, HARMLESS, 15},
};

/* Nothing dents it but its own missiles. Put it between one and yourself. */
static const FoeState TIN_GENERAL_STATES[] = {
    /* 0 */ {WAIT, 0, FALL, 0, 0, 0, 3},
    {REELING, 80, FALL, 0, HARMLESS, 3},
    {DESTROYED, 0, FALL, 0, HARMLESS, 2},
    /* 3: it stands and fires */ {AIM, 60, STAY, 0, BY_MISSILE, 4},
    {FIRE, 250, STAY, 0, BY_MISSILE, 3, 0, SHOT_MISSILE},
    /* 5: cannon balls, and it walks */ {AIM, 44, STAY, 0, BY_MISSILE, 6},
    {FIRE, 60, STAY, 0, BY_MISSILE, 7, 0, SHOT_BALL},
    {AIM, 50, STAY, 0, BY_MISSILE, 8},
    {PATROL, 250, WALK, 130, BY_MISSILE, 5, 0, SHOT_MISSILE},
    /* 9: it jumps about */ {NOTICE, 44, STAY, 0, BY_MISSILE, 10},
    {LEAP, 0, JUMP, 420, BY_MISSILE, 11},
    {FIRE, 60, STAY, 0, BY_MISSILE, 12, 0, SHOT_WAVE},
    {AIM, 44, STAY, 0, BY_MISSILE, 13},
    {PATROL, 240, WALK, 220, BY_MISSILE, 9, 0, SHOT_MISSILE},
};

/* He never comes down. Climb the blinking blocks, and stomp him while he is out of breath. */
static const FoeState STORM_KING_STATES[] = {
    /* 0 */ {WAIT, 0, STAY, 0, SPIKY, 0, 3},
    {REELING, 80, FLY_HOME, 380, HARMLESS, 3},
    {DESTROYED, 0, FALL, 0, HARMLESS, 2},
    /* 3: one bolt */ {CHASE, 100, HOVER, 360, SPIKY, 4},
    {AIM, 44, STAY, 0, SPIKY, 5},
    {FIRE, 50, STAY, 0, SPIKY, 6, 0, SHOT_DROP},
    {RETURN, 70, FLY_HOME, 700, SPIKY, 7},
    {STUNNED, 260, STAY, 0, BY_STOMP | HARMLESS, 3},
    /* 8: a fan of hail, then a downpour */ {AIM, 50, STAY, 0, SPIKY, 9},
    {FIRE, 80, HOVER, 200, SPIKY, 10, 0, SHOT_FAN},
    {AIM, 44, STAY, 0, SPIKY, 11},
    {FIRE, 70, FLY_HOME, 500, SPIKY, 12, 0, SHOT_RAIN},
    {STUNNED, 230, STAY, 0, BY_STOMP | HARMLESS, 8},
    /* 13: all that, and a dive */ {AIM, 44, STAY, 0, SPIKY, 14},
    {FIRE, 70, HOVER, 300, SPIKY, 15, 0, SHOT_FAN},
    {NOTICE, 44, STAY, 0, SPIKY, 16},
    {DIVE, 50, SWOOP, 760, SPIKY, 17},
    {RETURN, 90, FLY_HOME, 700, SPIKY, 18, 0, SHOT_RAIN},
    {STUNNED, 210, STAY, 0, BY_STOMP | HARMLESS, 13},
};

#define STATES(table) table, COUNT_OF(table)

const FoePlan FOE_PLANS[FOE_KINDS] = {
    [BEETLE] = {STATES(BEETLE_STATES), 7, 11, 6, 4},
    [HEDGEHOG] = {STATES(HEDGEHOG_STATES), 7, 11, 4, 3},
    [BAT] = {STATES(BAT_STATES), 6, 11, 7, 4},
    [CRAB] = {STATES(CRAB_STATES), 8, 11, 5, 3},
    [CANNON] = {STATES(CANNON_STATES), 7, 13, 11, 3},
    [LAUNCHER] = {STATES(LAUNCHER_STATES), 7, 18, 14, 3},
    [URCHIN] = {STATES(URCHIN_STATES), 6, 12, 6, 4},
    [CLOUD] = {STATES(CLOUD_STATES), 9, 11, 8, 4},
    [FIRST_BOSS + ZONE_MEADOW] = {STATES(BEETLE_KING_STATES), 17, 27, 13, 1, {3, 7, 13}},
    [FIRST_BOSS + ZONE_CAVE] = {STATES(BAT_QUEEN_STATES), 14, 28, 12, 1, {3, 8, 15}},
    [FIRST_BOSS + ZONE_FACTORY] = {STATES(TIN_GENERAL_STATES), 14, 34, 13, 1, {3, 5, 9}},
    [FIRST_BOSS + ZONE_SKY] = {STATES(STORM_KING_STATES), 19, 26, 12, 1, {3, 8, 13}},
};
