/* What the hero touches, being hurt, and one stage after another. */
#include "games/dash/rules/rules.h"

#include "base/numbers.h"

#include <string.h>

enum {
    BONE_POINTS = 10,
    SECRET_POINTS = 2000,
    CLEAR_POINTS = 1000,
    PAR_SECONDS = 180, /* each second under this is worth SECOND_POINTS */
    SECOND_POINTS = 20,
    KNOCK_SPEED = 360,
    KNOCK_LIFT = 900,
    BOSS_DYING_TICKS = 90,
};

static void enter_phase(Race *race, RacePhase phase)
{
    race->phase = (int)phase;
    race->phase_ticks = 0;
}

/* Foes come back, so the points for them are lost. A boss starts again, and its arena gets its bones back. */
static void put_hero_at_flag(Dash *dash, Events *events)
{
    Race *race = &dash->race;
    Spot flag = dash->course.flags[race->flag];
    race->hero = (Hero){flag.x, flag.y, .facing = 1, .floor = {AIR}};
    race->hero.floor = dash_floor_under(dash, flag.x, flag.y, 0, true);
    memset(race->shots, 0, sizeof race->shots);
    memset(race->crumbles, 0, sizeof race->crumbles);
    if (dash->course.boss >= 0)
        memset(race->gone, 0, sizeof race->gone);
    race->points = race->bones = 0;
    dash_place_foes(dash);
    report(events, DASH_APPEARED, flag.x, flag.y);
}

void dash_begin_stage(Dash *dash, int stage)
{
    if (stage) {
        dash->stage = stage;
        course_read(dash_stage_text(stage), &dash->course, &(Problem){0});
    }
    dash->race = (Race){.keys = dash->race.keys};
    put_hero_at_flag(dash, &(Events){0});
}

static void start(void *state, const Setup *setup)
{
    Dash *dash = state;
    dash->mode = (DashMode)setup->mode;
    dash->stage = setup->level;
    dash->is_custom = setup->map.size && course_read(setup->map, &dash->course, &(Problem){0});
    dash_begin_stage(dash, dash->is_custom ? 0 : setup->level);
}

static void go_down(Race *race, Events *events)
{
    race->mishaps = min_int(race->mishaps + 1, LONGEST_CLOCK);
    enter_phase(race, RACE_DOWN);
    report(events, DASH_WENT_DOWN, race->hero.x, race->hero.y);
}

void dash_hurt(Dash *dash, int from_x, Events *events)
{
    Race *race = &dash->race;
    Hero *hero = &race->hero;
    if (hero->blink || hero->star || hero->pose == POSE_IN_DOOR || race->phase != RACE_RUNNING)
        return;
    if (!race->bones) {
        go_down(race, events);
        return;
    }
    race->mishaps = min_int(race->mishaps + 1, LONGEST_CLOCK);
    dash_scatter_bones(race);
    hero_throw(hero, (hero->x == from_x ? -hero->facing : sign_of(hero->x - from_x)) * KNOCK_SPEED,
               -KNOCK_LIFT);
    if (dash_body_fits(dash, hero->x, hero->y, STANDING_HEIGHT))
        hero_set_pose(hero, POSE_HURT);
    hero->blink = BLINK_TICKS;
    report(events, DASH_HURT, hero->x, hero->y);
}

static void clear(Race *race, Events *events)
{
    race->points += CLEAR_POINTS + SECOND_POINTS * max_int(0, PAR_SECONDS - race->clock / TICKS_PER_SECOND);
    enter_phase(race, RACE_CLEARED);
    report(events, DASH_CLEARED, race->hero.x, race->hero.y);
}

Box dash_spikes_box(int column, int row)
{
    return (Box){column * TILE + 2 * PIXEL, (row + 1) * TILE - 7 * PIXEL, (column + 1) * TILE - 2 * PIXEL,
                 (row + 1) * TILE};
}

static void take(Race *race, CourseTile tile, Spot middle, Events *events)
{
    if (dash_is_gone(race, tile))
        return;
    race->gone[tile.item / 64] |= (uint64_t)1 << tile.item % 64;
    race->bones = min_int(MOST_ITEMS, race->bones + (tile.kind == BONE));
    race->has_secret |= tile.kind == GOLDEN_BONE;
    race->hero.star = tile.kind == STAR ? STAR_TICKS : race->hero.star;
    report(events,
           tile.kind == BONE   ? DASH_TOOK_BONE
           : tile.kind == STAR ? DASH_TOOK_STAR
                               : DASH_TOOK_SECRET,
           middle.x, middle.y);
}

static void touch(Dash *dash, int column, int row, Events *events)
{
    Race *race = &dash->race;
    Hero *hero = &race->hero;
    CourseTile tile = course_tile(&dash->course, column, row);
    Spot middle = {column * TILE + TILE / 2, row * TILE + TILE / 2};
    int gate =
        tile.kind == AIR ? course_tile(&dash->course, column, row + 1).kind : tile.kind; /* two tiles tall */
    if (tile.kind == BONE || tile.kind == GOLDEN_BONE || tile.kind == STAR) {
        take(race, tile, middle, events);
    } else if (tile.kind == SPIKES && boxes_touch(hero_hit_box(hero), dash_spikes_box(column, row))) {
        dash_hurt(dash, hero->x, events);
    } else if (tile.kind == SPRING && hero->vy >= 0 && hero->y > middle.y && hero->y <= middle.y + TILE / 2) {
        hero_throw(hero, hero->vx, -SPRING_SPEED);
        report(events, DASH_SPRANG, middle.x, middle.y);
    } else if (is_teleporter(gate)) { /* it keeps the hero's speed */
        Spot exit = dash->course.links[link_of(gate)][1];
        report(events, DASH_WARPED, middle.x, middle.y);
        hero_throw(hero, hero->vx, hero->vy);
        hero->x = exit.x;
        hero->y = exit.y;
        report(events, DASH_WARPED, exit.x, exit.y - TILE / 2);
    }
}

/* Flags and the goal count from well above, so that they cannot be jumped by mistake. */
static void pass_posts(Dash *dash, Events *events)
{
    enum { POST_REACH = 5 };
    Race *race = &dash->race;
    for (int below = 0; below <= POST_REACH && race->phase == RACE_RUNNING; below++) {
        CourseTile tile = course_tile_at(&dash->course, race->hero.x, race->hero.y - 1 + below * TILE);
        if (tile.kind == GOAL)
            clear(race, events);
        if (tile.kind == FLAG && tile.item != race->flag) {
            race->flag = tile.item;
            report(events, DASH_PASSED_FLAG, dash->course.flags[tile.item].x,
                   dash->course.flags[tile.item].y - 2 * TILE);
        }
        if (tile.kind == ROCK)
            break;
    }
}

static void run_hero(Dash *dash, int pressed, Events *events)
{
    Race *race = &dash->race;
    Hero *hero = &race->hero;
    hero->blink = max_int(0, hero->blink - 1);
    hero->star = max_int(0, hero->star - 1);
    dash_move_hero(dash, pressed, events);
    dash_age_crumbles(race);
    Box reach = hero_reach(hero);
    for (int row = max_int(0, reach.top) / TILE; row <= (reach.bottom - 1) / TILE; row++)
        for (int column = max_int(0, reach.left) / TILE; column <= (reach.right - 1) / TILE; column++)
            touch(dash, column, row, events);
    pass_posts(dash, events);
    if (hero->y >= dash->course.rows * TILE && hero->floor.kind == AIR) {
        hero->y = dash->course.rows * TILE;
        go_down(race, events);
    }
}

void dash_run(Dash *dash, int pressed, Events *events)
{
    Race *race = &dash->race;
    int boss = dash->course.boss, was_at_y = race->hero.y;
    race->clock = min_int(race->clock + 1, LONGEST_CLOCK);
    race->phase_ticks = min_int(race->phase_ticks + 1, LONGEST_CLOCK);
    if (race->phase == RACE_DOWN && race->phase_ticks >= DOWN_TICKS) {
        put_hero_at_flag(dash, events);
        enter_phase(race, RACE_RUNNING);
    } else if (race->phase == RACE_RUNNING) {
        run_hero(dash, pressed, events);
    }
    dash_move_foes(dash, was_at_y, events);
    dash_move_shots(dash, events);
    if (boss < 0 || race->foes[boss].health)
        return;
    race->hero.blink = 2; /* the fight is won: nothing that is still in the air can hurt */
    if (race->phase == RACE_RUNNING && race->foes[boss].age >= BOSS_DYING_TICKS)
        clear(race, events);
}

static int points_of(const Race *race)
{
    return race->points + BONE_POINTS * race->bones + SECRET_POINTS * race->has_secret;
}

static void go_on(Dash *dash, Events *events)
{
    if (dash->mode == DASH_TIME_ATTACK || dash->is_custom || dash->stage == STAGE_COUNT) {
        dash->has_won = true;
    } else if (++dash->race.phase_ticks >= CLEARED_TICKS) {
        dash->earlier_points = min_int(HIGHEST_POINTS, dash->earlier_points + points_of(&dash->race));
        dash->earlier_ticks = min_int(LONGEST_CLOCK, dash->earlier_ticks + dash->race.clock);
        dash_begin_stage(dash, dash->stage + 1);
        report(events, DASH_APPEARED, dash->race.hero.x, dash->race.hero.y);
    }
}

/* The clock starts with the first key. A press that is over within the tick still counts. */
static void tick(void *state, const Actions *actions, Events *events)
{
    Dash *dash = state;
    Race *race = &dash->race;
    int pressed = 0;
    for (const Action *action = actions->list; action < actions->list + actions->count; action++) {
        if (action->kind != DASH_HOLD || action->a < 0 || action->a > HOLD_ALL)
            continue;
        pressed |= action->a & ~race->keys;
        race->keys = action->a;
    }
    int held = race->keys;
    race->keys |= pressed;
    if (race->phase == RACE_WAITING && race->keys)
        enter_phase(race, RACE_RUNNING);
    if (race->phase == RACE_RUNNING || race->phase == RACE_DOWN)
        dash_run(dash, pressed, events);
    if (race->phase == RACE_CLEARED)
        go_on(dash, events);
    race->keys = held;
}

static Standing standing(const void *state)
{
    const Dash *dash = state;
    return (Standing){dash->has_won,
                      dash->has_won,
                      dash->race.phase == RACE_WAITING,
                      dash->earlier_points + points_of(&dash->race),
                      dash->stage,
                      dash->earlier_ticks + dash->race.clock};
}

const Rules DASH_RULES = {
    1, sizeof(Dash), start, tick, dash_archive, standing, dash_report, dash_inspect, .ignores_seed = true};
