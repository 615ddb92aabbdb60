/* Being hit: it costs the hero's bones, or with none, the way back to the last flag. */
#include "games/dash/rules/rules.h"

#include "base/numbers.h"

static void count_mishap(Race *race)
{
    race->mishaps = min_int(race->mishaps + 1, LONGEST_CLOCK);
}

void dash_go_down(Race *race, Events *events)
{
    count_mishap(race);
    race_enter_phase(race, RACE_DOWN);
    announce(events, DASH_WENT_DOWN, race->hero.x, race->hero.y);
}

void dash_hurt(Dash *dash, int from_x, Events *events)
{
    Race *race = &dash->race;
    Hero *hero = &race->hero;
    const HurtTuning *tuning = &dash->tuning->hurt;
    if (hero->safe_ticks || hero->star_ticks || hero->pose == POSE_IN_DOOR || race->phase != RACE_RUNNING)
        return;
    if (!race->bones) {
        dash_go_down(race, events);
        return;
    }
    count_mishap(race);
    dash_scatter_bones(dash);
    int away = hero->x == from_x ? -hero->facing : sign_of(hero->x - from_x);
    hero_throw(hero, away * tuning->knock_speed, -tuning->knock_lift);
    if (hero_can_stand(dash)) /* in a tunnel it stays a ball */
        hero_set_pose(hero, POSE_HURT);
    hero->safe_ticks = tuning->safe_ticks;
    announce(events, DASH_HURT, hero->x, hero->y);
}
