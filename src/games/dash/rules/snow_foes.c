/* The foes of the snow, as tables of states like those in foe_states.c. */
#include "games/dash/rules/tuning.h"

static const FoeState STATES[] = {{.name = WAIT, .beaten_by = BY_ANY},
                                  {.name = DESTROYED, .is_harmless = true}};

const FoePlan PENGUIN_PLAN = {
    .states = STATES, .state_count = 2, .half_width = 7, .height = 11, .when_hit = 1, .when_destroyed = 1};
const FoePlan SNOWMAN_PLAN = {
    .states = STATES, .state_count = 2, .half_width = 7, .height = 11, .when_hit = 1, .when_destroyed = 1};
const FoePlan ICICLE_PLAN = {
    .states = STATES, .state_count = 2, .half_width = 7, .height = 11, .when_hit = 1, .when_destroyed = 1};
const FoePlan YETI_PLAN = {
    .states = STATES, .state_count = 2, .half_width = 7, .height = 11, .when_hit = 1, .when_destroyed = 1};
