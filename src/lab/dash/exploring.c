/* A breadth-first search: each place in turn is left by every move, and what is new joins the queue. */
#include "lab/dash/exploring.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/dash/rules/race.h"

#include <stdlib.h>
#include <string.h>

enum {
    STEP_TICKS = 6,
    MOST_STEPS = 8, /* a move goes on until the hero is somewhere else, but for no more than these */
    THOROUGH_STEPS = 4,
    SLOTS = 2 * MOST_PLACES,
};

/* What differs by less than these counts as the same. */
enum { ALIKE_VX = 470, ALIKE_VY = 700, ALIKE_FALL = 3 * TILE, ALIKE_TICKS = 40, ALIKE_CRUMBLING_TICKS = 12 };
enum { WAITING_REACH = 4 }; /* tiles from a platform's track or a blinking block, within which time matters */

/* All of a race that changes when it has no foes. */
typedef struct {
    Hero hero;
    int clock, buttons;
    uint64_t gone[MOST_ITEMS / ITEMS_PER_WORD];
    Crumble crumbles[MOST_CRUMBLES];
} Moment;

/* Two moments with the same traits are one place. */
typedef struct {
    int column, row, vx, vy, pose, is_grounded, effort, beat;
} Traits;

typedef struct {
    Dash dash;
    Events events;
    Survey *survey;
    int least_steps;
    Moment **moments; /* of each place, until it has been left */
    size_t moment_capacity;
    int beat_ticks[MOST_MAP_ROWS][MOST_MAP_COLUMNS]; /* after which what moves nearby repeats itself, or 0 */
    struct {
        uint64_t hash;
        int place; /* 0 if the slot is free */
    } slots[SLOTS];
} Explorer;

/* ---- Preparing the stage ---- */

static void remove_foes(Course *course)
{
    bool has_missiles = false;
    for (int i = 0; i < course->foe_count; i++)
        has_missiles =
            has_missiles || course->foes[i].kind == LAUNCHER || course->foes[i].kind == TIN_GENERAL;
    for (int row = 0; row < course->rows && has_missiles; row++)
        for (int column = 0; column < course->columns; column++)
            if (course->tiles[row][column].kind == IRON)
                course->tiles[row][column].kind = AIR;
    if (course_has_boss(course)) { /* a column of goals, from its home down to the floor */
        Spot home = course->foes[course->boss].home;
        for (int y = home.y - 1; y < course->rows * TILE && !hides_posts(course_tile_at(course, home.x, y));
             y += TILE)
            course->tiles[y / TILE][home.x / TILE].kind = GOAL;
    }
    course->foe_count = 0;
    course->boss = NO_BOSS;
}

static void mark_beat(Explorer *explorer, Spot from, Spot to, int ticks)
{
    int last_row = min_int(MOST_MAP_ROWS - 1, from.y / TILE + WAITING_REACH);
    int last_column = min_int(MOST_MAP_COLUMNS - 1, to.x / TILE + WAITING_REACH);
    for (int row = max_int(0, to.y / TILE - WAITING_REACH); row <= last_row; row++)
        for (int column = max_int(0, from.x / TILE - WAITING_REACH); column <= last_column; column++)
            explorer->beat_ticks[row][column] = max_int(explorer->beat_ticks[row][column], ticks);
}

static void mark_beats(Explorer *explorer)
{
    const Course *course = &explorer->dash.course;
    const TileTuning *tiles = &explorer->dash.tuning->tiles;
    for (int i = 0; i < course->lift_count; i++) {
        Spot from = course->lifts[i].from;
        Spot to = course->lifts[i].to;
        int trip_ticks = (to.x - from.x + from.y - to.y) / tiles->lift_speed;
        mark_beat(explorer, from, to, 2 * (trip_ticks + tiles->lift_rest_ticks));
    }
    for (int row = 0; row < course->rows; row++) {
        for (int column = 0; column < course->columns; column++) {
            int kind = course->tiles[row][column].kind;
            Spot middle = middle_of_tile(column, row);
            if (kind == BLINK_FIRST || kind == BLINK_SECOND)
                mark_beat(explorer, middle, middle, 2 * tiles->beat_ticks);
        }
    }
}

/* ---- Places ---- */

static bool is_restful(const Hero *hero)
{
    return hero_is_grounded(hero) || hero->pose == POSE_SWIMMING || hero->pose == POSE_CLIMBING;
}

static uint64_t hash_of_place(const Explorer *explorer)
{
    const Race *race = &explorer->dash.race;
    const Hero *hero = &race->hero;
    Traits traits = {.column = hero->x / TILE,
                     .row = clamp_int((hero->y - 1) / TILE, 0, MOST_MAP_ROWS - 1),
                     .vx = hero->vx / ALIKE_VX,
                     .vy = hero->vy / ALIKE_VY,
                     .pose = hero->pose,
                     .is_grounded = hero_is_grounded(hero),
                     .effort = hero->fallen / ALIKE_FALL};
    if (hero->pose == POSE_CHARGING)
        traits.effort = hero->charge * hero->facing;
    else if (hero->pose == POSE_CROUCHING)
        traits.effort = hero->facing;
    else if (hero->pose == POSE_IN_DOOR)
        traits.effort = hero->pose_ticks;
    else if (hero->pose == POSE_SWIMMING) /* in water, speed is soon had and soon lost */
        traits.vx = traits.vy = 0;
    int beat_ticks = explorer->beat_ticks[traits.row][traits.column];
    if (hero->floor.kind == CRUMBLING)
        traits.beat = dash_crumble_age(race, hero->floor.index) / ALIKE_CRUMBLING_TICKS;
    else if (beat_ticks)
        traits.beat = race->clock % beat_ticks / ALIKE_TICKS;
    return hash_bytes((Span){(const char *)&traits, sizeof traits});
}

static int add_place(Explorer *explorer)
{
    Survey *survey = explorer->survey;
    const Race *race = &explorer->dash.race;
    CourseTile tile = course_tile_at(&explorer->dash.course, race->hero.x, race->hero.y - TILE / 2);
    size_t index = survey->place_count++;
    survey->places = grow(survey->places, &survey->place_capacity, index + 1, sizeof(Whereabouts));
    survey->places[index] = (Whereabouts){.spot = {race->hero.x, race->hero.y},
                                          .is_restful = is_restful(&race->hero),
                                          .is_swept = tile.kind == WIND || is_current(tile.water)};
    Moment *moment = allocate(1, sizeof *moment);
    *moment = (Moment){.hero = race->hero, .clock = race->clock, .buttons = race->buttons};
    memcpy(moment->gone, race->gone, sizeof moment->gone);
    memcpy(moment->crumbles, race->crumbles, sizeof moment->crumbles);
    explorer->moments = grow(explorer->moments, &explorer->moment_capacity, index + 1, sizeof(Moment *));
    explorer->moments[index] = moment;
    return (int)index;
}

/* The place where the hero is now. It is added if it is new. */
static int place_now(Explorer *explorer)
{
    uint64_t hash = hash_of_place(explorer);
    size_t slot = (hash >> 16) % SLOTS;
    while (explorer->slots[slot].place && explorer->slots[slot].hash != hash)
        slot = (slot + 1) % SLOTS;
    if (!explorer->slots[slot].place) {
        explorer->slots[slot].hash = hash;
        explorer->slots[slot].place = add_place(explorer);
    }
    return explorer->slots[slot].place;
}

/* ---- Moves ---- */

static void add_passage(Survey *survey, Passage passage, int to)
{
    passage.to = to;
    survey->passages =
        grow(survey->passages, &survey->passage_capacity, survey->passage_count + 1, sizeof passage);
    survey->passages[survey->passage_count++] = passage;
}

/* Jump is let go of between moves wherever holding it does nothing, so that the next can press it afresh. */
static void go_back_to(Explorer *explorer, const Moment *moment)
{
    Race *race = &explorer->dash.race;
    race->phase = RACE_RUNNING;
    race->hero = moment->hero;
    race->clock = moment->clock;
    race->buttons = is_restful(&moment->hero) ? 0 : moment->buttons;
    memcpy(race->gone, moment->gone, sizeof race->gone);
    memcpy(race->crumbles, moment->crumbles, sizeof race->crumbles);
}

/* True if the hero could have died in this tick. */
static bool play_tick(Explorer *explorer, int buttons, Passage *passage)
{
    Race *race = &explorer->dash.race;
    Hero *hero = &race->hero;
    int pressed = buttons & ~race->buttons;
    race->buttons = buttons;
    race->flag = 0;
    hero->star_ticks = SAFE_FOR_A_TICK;
    hero->ticks_without_air = 0;
    explorer->events.count = 0;
    dash_tick_race(&explorer->dash, pressed, &explorer->events);

    int kind = course_tile_at(&explorer->dash.course, hero->x, hero->y - STEP_HEIGHT).kind;
    if (race->flag)
        passage->flags |= (uint16_t)(1u << race->flag);
    if (kind == FALSE_ROCK)
        passage->crosses_false_rock = true;
    return kind == SPIKES || hero->ticks_without_air || race->phase == RACE_DOWN;
}

static void try_move(Explorer *explorer, int from, int buttons)
{
    const Race *race = &explorer->dash.race;
    go_back_to(explorer, explorer->moments[from]);
    Passage passage = {.from = from, .buttons = (uint8_t)buttons};
    int last = from;
    for (int step = 0; step < MOST_STEPS && (last == from || step < explorer->least_steps); step++) {
        bool could_die = false;
        for (int tick = 0; tick < STEP_TICKS && race->phase == RACE_RUNNING; tick++)
            could_die = play_tick(explorer, buttons, &passage) || could_die;
        if (could_die)
            add_passage(explorer->survey, passage, PLACE_DEATH);
        if (race->phase == RACE_CLEARED)
            add_passage(explorer->survey, passage, PLACE_GOAL);
        if (race->phase != RACE_RUNNING)
            return;
        int place = place_now(explorer);
        if (place != last && place != from)
            add_passage(explorer->survey, passage, place);
        last = place;
    }
}

static bool falls_to_trampoline(const Course *course, const Hero *hero)
{
    enum { TILES_IN_A_STEP = 3 };
    for (int below = 0; below <= TILES_IN_A_STEP && !is_restful(hero); below++)
        if (course_tile_at(course, hero->x, hero->y + below * TILE).kind == BOUNCER)
            return true;
    return false;
}

static void leave_place(Explorer *explorer, int place)
{
    enum { U = HOLD_UP, D = HOLD_DOWN, L = HOLD_LEFT, R = HOLD_RIGHT, J = HOLD_JUMP, END = -1 };
    static const int on_foot[] = {R, L, R | J, L | J, J, U, D, D | J, 0, END};
    static const int in_air[] = {R | J, L | J, J, R, L, END};
    static const int by_ladder[] = {R | J, L | J, J, R, L, U, END};
    static const int in_water[] = {R, L, U, D, R | J, L | J, J, D | J, R | U | J, L | U | J, END};
    const Hero *hero = &explorer->moments[place]->hero;
    const int *moves = in_air;
    if (hero->pose == POSE_SWIMMING)
        moves = in_water;
    else if (is_restful(hero))
        moves = on_foot;
    else if (course_tile_at(&explorer->dash.course, hero->x, hero->y - 1).kind == LADDER)
        moves = by_ladder;
    for (; *moves != END; moves++)
        try_move(explorer, place, *moves);
    if (falls_to_trampoline(&explorer->dash.course, hero))
        try_move(explorer, place, D); /* which is the way to stay on it */
}

bool survey_stage(const Dash *dash, Care care, Survey *survey)
{
    Explorer *explorer = allocate(1, sizeof *explorer);
    explorer->dash = *dash;
    explorer->survey = survey;
    explorer->least_steps = care == SURVEY_THOROUGH ? THOROUGH_STEPS : 1;
    remove_foes(&explorer->dash.course);
    mark_beats(explorer);
    add_place(explorer); /* PLACE_GOAL */
    add_place(explorer); /* PLACE_DEATH */
    place_now(explorer);
    for (size_t place = 0; place < survey->place_count; place++) {
        if (place >= PLACE_START && survey->place_count < MOST_PLACES)
            leave_place(explorer, (int)place);
        free(explorer->moments[place]);
    }
    free(explorer->moments);
    free(explorer);
    return survey->place_count < MOST_PLACES;
}

void survey_free(Survey *survey)
{
    free(survey->places);
    free(survey->passages);
    *survey = (Survey){0};
}
