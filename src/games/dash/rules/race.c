/* A race is one go at one stage: how it begins, what the hero touches on the way, and how it ends. */
#include "games/dash/rules/race.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum {
    FLAG_HEIGHT = 2 * TILE,    /* where its confetti comes from */
    SPIKES_HEIGHT = 7 * PIXEL, /* spikes are smaller than their tile */
    SPIKES_MARGIN = 2 * PIXEL,
};

/* ---- Beginning ---- */

/* Foes come back, so the points for them are lost. A boss starts again, and its arena gets its bones back. */
static void put_hero_at_flag(Dash *dash)
{
    Race *race = &dash->race;
    Spot flag = dash->course.flags[race->flag];
    Floor floor = dash_floor_under(dash, flag.x, flag.y, 0, TAKE_STAIRS);
    race->hero = (Hero){.x = flag.x, .y = flag.y, .facing = 1, .floor = floor};
    memset(race->shots, 0, sizeof race->shots);
    memset(race->crumbles, 0, sizeof race->crumbles);
    if (course_has_boss(&dash->course))
        memset(race->gone, 0, sizeof race->gone);
    race->points = 0;
    race->bones = 0;
    dash_place_foes(dash);
}

void dash_begin_race(Dash *dash)
{
    dash->race = (Race){.buttons = dash->race.buttons}; /* the player's fingers stay where they are */
    put_hero_at_flag(dash);
}

void dash_begin_stage(Dash *dash, int stage)
{
    Problem unused; /* the built-in stages have no mistakes: a test plays each one through */
    dash->stage = stage;
    course_read(dash_stage_text(stage, dash->rules_version), &dash->course, &unused);
    dash_begin_race(dash);
}

/* ---- Touching things ---- */

Box dash_spikes_box(int column, int row)
{
    int bottom = (row + 1) * TILE;
    return (Box){.left = column * TILE + SPIKES_MARGIN,
                 .top = bottom - SPIKES_HEIGHT,
                 .right = (column + 1) * TILE - SPIKES_MARGIN,
                 .bottom = bottom};
}

static void take(Dash *dash, CourseTile tile, Spot middle, Events *events)
{
    Race *race = &dash->race;
    if (dash_is_gone(race, tile))
        return;
    dash_remove_item(race, tile);
    if (tile.kind == BONE) {
        race->bones = min_int(MOST_ITEMS, race->bones + 1);
        announce(events, DASH_TOOK_BONE, middle.x, middle.y);
    } else if (tile.kind == STAR) {
        race->hero.star_ticks = dash->tuning->hurt.star_ticks;
        announce(events, DASH_TOOK_STAR, middle.x, middle.y);
    } else {
        race->has_secret = true;
        announce(events, DASH_TOOK_SECRET, middle.x, middle.y);
    }
}

/* It takes feet in the lower half of its tile, that are not on their way up. */
static void touch_spring(Dash *dash, Spot middle, Events *events)
{
    Hero *hero = &dash->race.hero;
    if (hero->vy < 0 || hero->y <= middle.y || hero->y > middle.y + TILE / 2)
        return;
    hero_throw(hero, hero->vx, -dash->tuning->tiles.spring_speed);
    announce(events, DASH_SPRANG, middle.x, middle.y);
}

/* It keeps the hero's speed. */
static void teleport(Dash *dash, int link, Spot from, Events *events)
{
    Hero *hero = &dash->race.hero;
    Spot to = dash->course.links[link][LINK_EXIT];
    announce(events, DASH_WARPED, from.x, from.y);
    hero_throw(hero, hero->vx, hero->vy);
    hero->x = to.x;
    hero->y = to.y;
    announce(events, DASH_WARPED, to.x, to.y - TILE / 2);
}

static void touch_tile(Dash *dash, int column, int row, Events *events)
{
    const Hero *hero = &dash->race.hero;
    CourseTile tile = course_tile(&dash->course, column, row);
    Spot middle = middle_of_tile(column, row);
    int gate = tile.kind;
    if (tile.kind == AIR) /* a teleporter is two tiles tall */
        gate = course_tile(&dash->course, column, row + 1).kind;

    if (tile.kind == BONE || tile.kind == GOLDEN_BONE || tile.kind == STAR)
        take(dash, tile, middle, events);
    else if (tile.kind == SPIKES && boxes_touch(hero_hit_box(hero), dash_spikes_box(column, row)))
        dash_hurt(dash, hero->x, events);
    else if (tile.kind == SPRING)
        touch_spring(dash, middle, events);
    else if (is_teleporter(gate))
        teleport(dash, link_of(gate), middle, events);
}

static void touch_tiles_in_reach(Dash *dash, Events *events)
{
    Box reach = hero_reach(&dash->race.hero);
    for (int row = max_int(0, reach.top) / TILE; row <= (reach.bottom - 1) / TILE; row++)
        for (int column = max_int(0, reach.left) / TILE; column <= (reach.right - 1) / TILE; column++)
            touch_tile(dash, column, row, events);
}

/* ---- Flags, and the end ---- */

static void clear_stage(Dash *dash, Events *events)
{
    Race *race = &dash->race;
    const PointTuning *points = &dash->tuning->points;
    int seconds_under_par = max_int(0, points->par_seconds - race->clock / TICKS_PER_SECOND);
    race->points += points->clear + points->second_under_par * seconds_under_par;
    race_enter_phase(race, RACE_CLEARED);
    announce(events, DASH_CLEARED, race->hero.x, race->hero.y);
}

static int distance_to_flag(const Dash *dash, int flag)
{
    Spot spot = dash->course.flags[flag];
    return abs(spot.x - dash->race.hero.x) + abs(spot.y - dash->race.hero.y);
}

/* From high above it must be nearer than the flag in hand, or a climb would keep falling back to the flag at
 * its foot. */
static bool flag_counts(const Dash *dash, int flag, int tiles_below)
{
    if (flag == dash->race.flag)
        return false;
    return tiles_below <= POST_REACH
           || distance_to_flag(dash, flag) < distance_to_flag(dash, dash->race.flag);
}

/* How many tiles down from the hero's feet a post may be. Most columns have no flag, and need no long look.
 */
static int reach_for_posts(const Dash *dash)
{
    const Course *course = &dash->course;
    for (int i = 1; i < course->flag_count && dash_flags_count_from_any_height(dash); i++)
        if (course->flags[i].x / TILE == dash->race.hero.x / TILE)
            return MOST_MAP_ROWS;
    return POST_REACH;
}

/* It looks down from the hero's feet for a flag or the goal, as far as the first rock. */
static void pass_posts(Dash *dash, Events *events)
{
    Race *race = &dash->race;
    int reach = reach_for_posts(dash);
    for (int below = 0; below <= reach && race->phase == RACE_RUNNING; below++) {
        CourseTile tile = course_tile_at(&dash->course, race->hero.x, race->hero.y - 1 + below * TILE);
        if (hides_posts(tile))
            return;
        if (tile.kind == GOAL && below <= POST_REACH)
            clear_stage(dash, events);
        if (tile.kind == FLAG && flag_counts(dash, tile.item, below)) {
            Spot flag = dash->course.flags[tile.item];
            race->flag = tile.item;
            announce(events, DASH_PASSED_FLAG, flag.x, flag.y - FLAG_HEIGHT);
        }
    }
}

static void see_if_boss_is_beaten(Dash *dash, Events *events)
{
    Race *race = &dash->race;
    const Foe *boss = &race->foes[dash->course.boss];
    if (boss->health > 0)
        return;
    race->hero.safe_ticks = SAFE_FOR_A_TICK; /* so nothing that is still in the air can hurt */
    if (race->phase == RACE_RUNNING && boss->age >= dash->tuning->foes.boss_dying_ticks)
        clear_stage(dash, events);
}

/* ---- A tick ---- */

static void run_hero(Dash *dash, int pressed, Events *events)
{
    Hero *hero = &dash->race.hero;
    hero->safe_ticks = max_int(0, hero->safe_ticks - 1);
    hero->star_ticks = max_int(0, hero->star_ticks - 1);
    dash_move_hero(dash, pressed, events);
    dash_age_crumbles(dash);
    touch_tiles_in_reach(dash, events);
    pass_posts(dash, events);
    int bottom = dash->course.rows * TILE;
    if (hero->y >= bottom && !hero_is_grounded(hero)) {
        hero->y = bottom;
        dash_go_down(&dash->race, events);
    }
}

void dash_tick_race(Dash *dash, int pressed, Events *events)
{
    Race *race = &dash->race;
    int hero_was_at_y = race->hero.y;
    race->clock = min_int(race->clock + 1, LONGEST_CLOCK);
    race->phase_ticks = min_int(race->phase_ticks + 1, LONGEST_CLOCK);
    if (race->phase == RACE_DOWN && race->phase_ticks >= dash->tuning->hurt.down_ticks) {
        put_hero_at_flag(dash);
        announce(events, DASH_APPEARED, race->hero.x, race->hero.y);
        race_enter_phase(race, RACE_RUNNING);
    } else if (race->phase == RACE_RUNNING) {
        run_hero(dash, pressed, events);
    }
    dash_move_foes(dash, hero_was_at_y, events);
    dash_move_shots(dash, events);
    if (course_has_boss(&dash->course))
        see_if_boss_is_beaten(dash, events);
}
