/* Moving the hero by its speed, through whatever is solid. */
#include "games/dash/rules/rules.h"

#include "base/numbers.h"

#include <stdlib.h>

enum {
    BREAKING_SPEED = 800, /* more than a run: it takes a hill or a spin dash */
    BELT_SPEED = 340,
    STRIDE = 3 * PIXEL, /* the most that is moved between two looks at the walls, so nothing can be passed
                           through */
    CLING = 5 * PIXEL,  /* feet follow the ground down this far in a stride */
};

/* Rolling goes under stairs, and so does a walk that meets them from behind. */
static Floor floor_for(const Dash *dash, int x, int reach)
{
    const Hero *hero = &dash->race.hero;
    return dash_floor_under(dash, x, hero->y, reach,
                            hero->pose != POSE_ROLLING || hero->floor.kind == STAIRS_UP
                                || hero->floor.kind == STAIRS_DOWN || !hero_is_grounded(hero));
}

static bool try_stride(Dash *dash, int dx)
{
    Hero *hero = &dash->race.hero;
    Floor floor = hero_is_grounded(hero) ? floor_for(dash, hero->x + dx, CLING) : hero->floor;
    int y = floor.kind == AIR ? hero->y : floor.y;
    if (!dash_body_fits(dash, hero->x + dx, y, hero_height(hero)))
        return false;
    if (hero_is_grounded(hero)
        && floor.kind == AIR) /* off the end of a ramp, it goes on the way the ramp pointed */
        hero->vy = hero->floor.run ? -hero->vx / hero->floor.run : 0;
    hero->x += dx;
    hero->y = y;
    hero->floor = floor;
    return true;
}

/* False if a wall stopped it. */
static bool move_across(Dash *dash, int dx, Events *events)
{
    Hero *hero = &dash->race.hero;
    if (hero->pose == POSE_ROLLING && abs(hero->vx) >= BREAKING_SPEED)
        dash_break_wall(dash, hero->x + dx + sign_of(dx) * HALF_WIDTH, hero->y - ROLLING_HEIGHT + PIXEL, "B",
                        events);
    if (try_stride(dash, dx))
        return true;
    for (dx /= 2; dx; dx /= 2)
        try_stride(dash, dx);
    return false;
}

static void move_up(Dash *dash, int dy)
{
    Hero *hero = &dash->race.hero;
    for (int i = 0; i <= 2 * CORNER_NUDGE / PIXEL; i++) {
        int nudge = (i + 1) / 2 * (i % 2 ? PIXEL : -PIXEL);
        if (nudge * hero->vx >= 0 && dash_body_fits(dash, hero->x + nudge, hero->y + dy, hero_height(hero))) {
            hero->x += nudge;
            hero->y += dy;
            return;
        }
    }
    hero->vy = 0;
}

static void move_down(Dash *dash, int dy, Events *events)
{
    Hero *hero = &dash->race.hero;
    Floor floor = floor_for(dash, hero->x, dy);
    int y = floor.kind == AIR ? hero->y + dy : floor.y;
    if (!dash_body_fits(dash, hero->x, y,
                        hero_height(hero))) { /* caught on the lip of a gap that is too low */
        for (int i = 1;
             i <= 2 * HALF_WIDTH / PIXEL
             && !try_stride(dash, (i + 1) / 2 * (i % 2 ? PIXEL : -PIXEL) * (floor.kind == AIR ? 1 : 2));)
            i++;
        return;
    }
    hero->y = y;
    if (floor.kind == AIR)
        return;
    if (hero->vy > SHORT_JUMP_SPEED)
        report(events, DASH_LANDED, hero->x, hero->y);
    hero->floor = floor;
    hero->vy = 0;
    hero->is_jumping = false;
    if (hero->pose == POSE_ROLLING && !(dash->race.keys & HOLD_DOWN) && abs(hero->vx) <= RUN_SPEED
        && hero_can_stand(dash))
        hero_set_pose(hero, POSE_UPRIGHT);
}

void hero_travel(Dash *dash, Events *events)
{
    Hero *hero = &dash->race.hero;
    int carried = hero->floor.kind == BELT_RIGHT  ? BELT_SPEED
                  : hero->floor.kind == BELT_LEFT ? -BELT_SPEED
                                                  : 0;
    if (hero->floor.kind == LIFT)
        carried = dash_lift_at(&dash->course, hero->floor.index, dash->race.clock).x
                  - dash_lift_at(&dash->course, hero->floor.index, dash->race.clock - 1).x;
    hero->vx = clamp_int(hero->vx, -TOP_SPEED, TOP_SPEED);
    int dx = hero->vx + carried, strides = 1 + max_int(abs(dx), abs(hero->vy)) / STRIDE;
    for (int i = 0; i < strides; i++) {
        bool was_grounded = hero_is_grounded(hero);
        if (!move_across(dash, dx * (i + 1) / strides - dx * i / strides, events)) {
            hero->facing = hero->pose == POSE_ROLLING && !hero_can_stand(dash) ? -sign_of(dx) : hero->facing;
            hero->floor = dx ? hero->floor : (Floor){AIR}; /* a platform has pressed it against a roof */
            hero->vx = dx = 0;
        }
        int dy = clamp_int(hero->vy * (i + 1) / strides - hero->vy * i / strides, -STRIDE, STRIDE);
        if (!was_grounded && dy < 0)
            move_up(dash, dy);
        else if (!was_grounded)
            move_down(dash, dy, events);
    }
}
