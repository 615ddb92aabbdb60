/* The hero's shape and pose. */
#include "games/dash/rules/rules.h"

int hero_height(const Hero *hero)
{
    bool is_low = hero->pose == POSE_CROUCHING || hero->pose == POSE_CHARGING || hero->pose == POSE_ROLLING
                  || hero->pose == POSE_SWIMMING;
    return is_low ? ROLLING_HEIGHT : STANDING_HEIGHT;
}

/* Wider than the body and the hit box narrower, so that a close call goes the player's way. */
Box hero_reach(const Hero *hero)
{
    return (Box){.left = hero->x - HALF_WIDTH - 2 * PIXEL,
                 .top = hero->y - hero_height(hero),
                 .right = hero->x + HALF_WIDTH + 2 * PIXEL,
                 .bottom = hero->y};
}

Box hero_hit_box(const Hero *hero)
{
    return (Box){.left = hero->x - HALF_WIDTH + PIXEL,
                 .top = hero->y - hero_height(hero) + 4 * PIXEL,
                 .right = hero->x + HALF_WIDTH - PIXEL,
                 .bottom = hero->y - 2 * PIXEL};
}

bool hero_can_stand(const Dash *dash)
{
    return dash_body_fits(dash, dash->race.hero.x, dash->race.hero.y, STANDING_HEIGHT);
}

int hero_downhill(const Hero *hero, int strength)
{
    if (!hero->floor.run || is_stairs(hero->floor.kind))
        return 0;
    return -strength / hero->floor.run;
}

void hero_set_pose(Hero *hero, HeroPose pose)
{
    if (hero->pose == (int)pose)
        return;
    hero->pose = (int)pose;
    hero->pose_ticks = 0;
}

void hero_throw(Hero *hero, int vx, int vy)
{
    hero->vx = vx;
    hero->vy = vy;
    hero->floor = NO_FLOOR;
    hero->fallen = 0;
    hero->grace_ticks = 0;
    hero->is_jumping = false;
    /* A pose that needs something to hold on to gives way to one of the same height. */
    if (hero->pose == POSE_CROUCHING || hero->pose == POSE_CHARGING)
        hero_set_pose(hero, POSE_ROLLING);
    else if (hero->pose == POSE_CLIMBING || hero->pose == POSE_SLIDING)
        hero_set_pose(hero, POSE_UPRIGHT);
}

void hero_enter_door(Hero *hero, Spot door, Events *events)
{
    hero_throw(hero, 0, 0);
    hero->x = door.x / TILE * TILE + TILE / 2;
    hero->y = (door.y / TILE + 1) * TILE;
    hero_set_pose(hero, POSE_IN_DOOR);
    announce(events, DASH_OPENED_DOOR, hero->x, hero->y);
}
