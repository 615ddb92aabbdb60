/* Ice, which keeps the hero's speed, and trampolines, which give back the height of a fall. */
#include "games/dash/rules/ice.h"

#include "base/exact.h"
#include "base/numbers.h"

/* ---- Ice ---- */

void dash_skate(Dash *dash, int way, Events *events)
{
    Hero *hero = &dash->race.hero;
    const IceTuning *ice = &dash->tuning->ice;
    int run_speed = dash->tuning->run.speed;
    int forward = hero->vx * way; /* negative while it is still going the other way */
    if (forward < -run_speed / 2 && hero->facing != way)
        announce(events, DASH_SKIDDED, hero->x, hero->y);
    if (!way)
        hero->vx = toward(hero->vx, 0, ice->friction);
    else if (forward < 0)
        hero->vx += way * ice->skid_push;
    else if (forward < run_speed)
        hero->vx += way * ice->push;
    else if (forward < ice->speed)
        hero->vx += way * ice->skating_push;

    int pull = hero_downhill(hero, ice->slope_pull);
    bool climbs = pull * way < 0;
    hero->vx += climbs ? hero_downhill(hero, ice->climbing_pull) : pull;
}

bool dash_ramp_beats_jump(const Dash *dash)
{
    const Hero *hero = &dash->race.hero;
    return hero_is_on_ice(hero) && hero->floor.run && hero->vx / hero->floor.run > dash->tuning->jump.speed;
}

/* ---- Trampolines ---- */

/* From v * v = 2 * gravity * height. Every platform gives the same bits for a square root. */
static int speed_to_rise(int height, int gravity)
{
    return (int)sqrtf((float)(2 * gravity * height));
}

/* A fall gets no faster after four tiles, so it is the length of the fall that counts and not its speed. */
bool dash_try_bounce(Dash *dash, Events *events)
{
    Hero *hero = &dash->race.hero;
    const BounceTuning *bounce = &dash->tuning->bounce;
    if (hero->fallen < bounce->least_fall || (dash->race.buttons & HOLD_DOWN))
        return false;
    int height = hero->fallen * bounce->kept_percent / 100;
    if ((dash->race.buttons & HOLD_JUMP) || hero->early_jump_ticks)
        height = hero->fallen + bounce->jump_gain;
    height = min_int(height, bounce->most_height);
    hero_throw(hero, hero->vx, -speed_to_rise(height, dash->tuning->jump.gravity));
    hero->early_jump_ticks = 0;
    announce(events, DASH_BOUNCED, hero->x, hero->y);
    return true;
}

bool dash_hero_plunges(const Dash *dash)
{
    return dash->race.hero.fallen >= dash->tuning->bounce.plunge_fall;
}

/* Any stomp will do where there is no trampoline, so that the Yeti can be beaten in any arena. */
bool dash_stomp_is_heavy(const Dash *dash)
{
    return dash_hero_plunges(dash) || !course_has(&dash->course, BOUNCER);
}
