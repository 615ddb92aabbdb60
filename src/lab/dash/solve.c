/* oraksil-lab solve dash: finds inputs that clear a stage unhurt, by a beam search through the shipped rules.
 *
 * Each round, every kept race is played on with each handful of buttons. Those nearest the goal are kept, but
 * only a few for each tile, and a tile counts as farther each time it is used again: so a dead end is given
 * up in time. */
#include "lab/dash/dash_lab.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/dash/rules/rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BEAM_WIDTH = 420, /* races kept from one round to the next */
    STEP_TICKS = 5,   /* that a round plays */
    MOST_ROUNDS = 2400,
    KEPT_PER_TILE = 10,
    TALLY_SLOTS = 1 << 14,
};

/* A race's cost says how far it is from the end: the lower, the better. A unit is about a pixel. */
enum {
    TILE_COST = 16,
    CLIMB_COST = 28,      /* for a tile upward */
    WALL_COST = 160,      /* for one that must be broken */
    BLOW_COST = 4000,     /* for each that a boss can still take */
    BELOW_BOSS_COST = 3,  /* a tile below a boss is as bad as this many beside it */
    USES_PER_COST = 3,    /* a tile costs one more for each so many times that it has been used */
    LOOK_AHEAD_TICKS = 6, /* speed counts as the distance that it would cover in these */
    FAR = 1 << 20,
};

/* Speeds that differ by less than these count as alike. */
enum { ALIKE_VX = 250, ALIKE_VY = 500 };

static const int MOVES[] = {
    HOLD_RIGHT,
    HOLD_RIGHT | HOLD_JUMP,
    HOLD_LEFT,
    HOLD_LEFT | HOLD_JUMP,
    HOLD_UP,
    HOLD_DOWN,
    HOLD_DOWN | HOLD_JUMP,
    HOLD_JUMP,
    0,
};
enum { MOST_BRANCHES = BEAM_WIDTH * COUNT_OF(MOVES) };

/* A kept race, played on by one step. */
typedef struct {
    int parent; /* among those kept in the round before */
    int buttons;
    int cost;
    const Race *race;
} Branch;

/* What is known of each tile, on the way to one thing: the goal, or the golden bone. */
typedef struct {
    int distances[MOST_MAP_ROWS][MOST_MAP_COLUMNS];
    int uses[MOST_MAP_ROWS][MOST_MAP_COLUMNS];
} Destination;

/* A slot of a hash table that counts races of one kind. */
typedef struct {
    uint64_t hash;
    int count; /* 0 if the slot is free */
} Tally;

typedef struct {
    Dash *dash; /* each race is copied into this to be played */
    Events events;
    RouteKind kind;
    Destination goal, secret;

    Race kept[BEAM_WIDTH];
    int kept_count;
    Race tried[MOST_BRANCHES];
    Branch branches[MOST_BRANCHES];
    int branch_count;
    Tally tallies[TALLY_SLOTS];
    Branch history[MOST_ROUNDS][BEAM_WIDTH]; /* how each kept race came about */

    int least_cost; /* these say how far it got, if it fails */
    Hero nearest;
} Search;

/* ---- How far each tile is from a destination ---- */

static int distance_at(const Course *course, const Destination *destination, int column, int row)
{
    if (column < 0 || column >= course->columns || row < 0 || row >= course->rows)
        return FAR;
    return destination->distances[row][column];
}

static int distance_at_link(const Course *course, const Destination *destination, int link, int end)
{
    Spot spot = course->links[link][end];
    return distance_at(course, destination, spot.x / TILE, spot.y / TILE - 1);
}

/* From one tile through a neighbour or a link, ignoring gravity but for a price on going up. */
static int distance_through(const Course *course, const Destination *destination, int column, int row)
{
    int kind = course_tile(course, column, row).kind;
    int least = FAR;
    least = min_int(least, distance_at(course, destination, column - 1, row) + TILE_COST);
    least = min_int(least, distance_at(course, destination, column + 1, row) + TILE_COST);
    least = min_int(least, distance_at(course, destination, column, row - 1) + CLIMB_COST);
    if (course_tile(course, column, row + 1).kind != LEDGE) /* nothing drops through a ledge */
        least = min_int(least, distance_at(course, destination, column, row + 1) + TILE_COST);
    if (is_door(kind))
        least = min_int(least, distance_at_link(course, destination, link_of(kind), LINK_ENTRY) + TILE_COST);
    if (is_door(kind) || is_teleporter(kind))
        least = min_int(least, distance_at_link(course, destination, link_of(kind), LINK_EXIT) + TILE_COST);
    return is_breakable(kind) ? least + WALL_COST : least;
}

/* One sweep of the map, from the right, where the goal usually is. False if nothing got nearer. */
static bool shorten_distances(const Course *course, Destination *destination)
{
    bool has_changed = false;
    for (int column = course->columns - 1; column >= 0; column--) {
        for (int row = course->rows - 1; row >= 0; row--) {
            int kind = course_tile(course, column, row).kind;
            if (kind == ROCK || is_belt(kind))
                continue;
            int distance = distance_through(course, destination, column, row);
            if (distance < destination->distances[row][column]) {
                destination->distances[row][column] = distance;
                has_changed = true;
            }
        }
    }
    return has_changed;
}

static void measure_distances(const Course *course, Destination *destination, TileKind sought)
{
    for (int row = 0; row < MOST_MAP_ROWS; row++)
        for (int column = 0; column < MOST_MAP_COLUMNS; column++)
            destination->distances[row][column] = course->tiles[row][column].kind == sought ? 0 : FAR;
    while (shorten_distances(course, destination))
        continue;
}

/* ---- How good a race is ---- */

static bool lacks_secret(const Search *search, const Race *race)
{
    return search->kind == ROUTE_SECRET && !race->has_secret;
}

static Destination *destination_of(Search *search, const Race *race)
{
    return lacks_secret(search, race) ? &search->secret : &search->goal;
}

static int column_of(const Hero *hero)
{
    return hero->x / TILE;
}

static int row_of(const Hero *hero)
{
    return (hero->y - TILE / 2) / TILE;
}

/* Blows count most. Between them, it pays to be near the boss and not below it. */
static int cost_against_boss(const Hero *hero, const Foe *boss)
{
    int beside = abs(boss->x - hero->x);
    int below = max_int(0, hero->y - boss->y);
    return boss->health * BLOW_COST + (beside + BELOW_BOSS_COST * below) / TILE;
}

static int cost_of(Search *search, const Race *race)
{
    const Course *course = &search->dash->course;
    const Hero *hero = &race->hero;
    if (course_has_boss(course))
        return cost_against_boss(hero, &race->foes[course->boss]);

    const Destination *destination = destination_of(search, race);
    int column = column_of(hero);
    int row = row_of(hero);
    int next_column = min_int(column + 1, MOST_MAP_COLUMNS - 1);
    int distance = destination->distances[row][column];
    int onward = destination->distances[row][next_column] < distance ? 1 : -1;
    /* Within a tile, whoever is farther on or faster is ahead. */
    int lead = onward * (hero->x % TILE - TILE / 2 + LOOK_AHEAD_TICKS * hero->vx) / PIXEL;
    int cost = distance + destination->uses[row][column] / USES_PER_COST - lead;
    return lacks_secret(search, race) ? cost + FAR : cost;
}

/* Equals stay in the order in which they were tried, so every qsort finds the same route. */
static int by_cost(const void *first, const void *second)
{
    const Branch *a = first;
    const Branch *b = second;
    if (a->cost != b->cost)
        return a->cost - b->cost;
    return (int)(a->race - b->race);
}

/* ---- Keeping races that differ ---- */

typedef struct {
    int column, row;
    int items_gone; /* but for the bones in hand: a broken wall makes it another place */
} Whereabouts;

/* Two races with the same traits would go on in much the same way, so one of them is enough. */
typedef struct {
    Whereabouts place;
    int vx, vy, pose, charge, jump_button, door_ticks, first_shot_x;
} Traits;

static Traits traits_of(const Race *race)
{
    const Hero *hero = &race->hero;
    int items_gone = -race->bones;
    for (int i = 0; i < COUNT_OF(race->gone); i++)
        items_gone += __builtin_popcountll(race->gone[i]); /* counts the bits that are set */
    Traits traits = {.place = {.column = hero->x / TILE, .row = hero->y / TILE, .items_gone = items_gone},
                     .vx = hero->vx / ALIKE_VX,
                     .vy = hero->vy / ALIKE_VY,
                     .pose = hero->pose,
                     .jump_button = race->buttons & HOLD_JUMP,
                     .first_shot_x = race->shots[0].x / TILE / 2};
    if (hero->pose == POSE_CHARGING)
        traits.charge = hero->charge;
    if (hero->pose == POSE_IN_DOOR)
        traits.door_ticks = hero->pose_ticks;
    return traits;
}

/* Counts one more of a kind, and returns how many of it this round has had. */
static int count_alike(Search *search, const void *kind, size_t size)
{
    uint64_t hash = hash_bytes((Span){kind, size});
    size_t slot = (hash >> 16) % TALLY_SLOTS;
    while (search->tallies[slot].count && search->tallies[slot].hash != hash)
        slot = (slot + 1) % TALLY_SLOTS;
    search->tallies[slot].hash = hash;
    search->tallies[slot].count++;
    return search->tallies[slot].count;
}

/* False if enough like it have been kept already. */
static bool claim_place(Search *search, const Race *race)
{
    Traits traits = traits_of(race);
    if (count_alike(search, &traits, sizeof traits) > 1)
        return false;
    /* These look slow and pay later, so a crowded tile does not push them out. */
    if (traits.pose == POSE_CROUCHING || traits.pose == POSE_CHARGING || traits.pose == POSE_IN_DOOR)
        return true;
    return count_alike(search, &traits.place, sizeof traits.place) <= KEPT_PER_TILE;
}

static void keep_the_best(Search *search, int round)
{
    qsort(search->branches, (size_t)search->branch_count, sizeof(Branch), by_cost);
    memset(search->tallies, 0, sizeof search->tallies);
    search->kept_count = 0;
    for (int i = 0; i < search->branch_count && search->kept_count < BEAM_WIDTH; i++) {
        const Race *race = search->branches[i].race;
        if (!claim_place(search, race))
            continue;
        int column = column_of(&race->hero);
        int row = row_of(&race->hero);
        destination_of(search, race)->uses[row][column]++;
        search->history[round][search->kept_count] = search->branches[i];
        search->kept[search->kept_count++] = *race;
    }
}

/* ---- The search ---- */

/* Returns the ticks that were played: fewer than a step if the stage was cleared. */
static int play_step(Search *search, Branch branch)
{
    Race *race = &search->dash->race;
    *race = search->kept[branch.parent];
    int ticks = 0;
    while (ticks < STEP_TICKS && race->phase != RACE_CLEARED) {
        int pressed = branch.buttons & ~race->buttons;
        race->buttons = branch.buttons;
        search->events.count = 0;
        dash_tick_race(search->dash, pressed, &search->events);
        ticks++;
    }
    return ticks;
}

/* The history is read from the end back to the start. Rounds with the same buttons become one step. */
static void print_route(const Search *search, int last_round, Branch last, int last_ticks)
{
    RouteStep steps[MOST_ROUNDS] = {{.ticks = last_ticks, .buttons = last.buttons}};
    int count = 1;
    Branch branch = last;
    for (int round = last_round - 1; round >= 0; round--) {
        branch = search->history[round][branch.parent];
        if (branch.buttons == steps[count - 1].buttons)
            steps[count - 1].ticks += STEP_TICKS;
        else
            steps[count++] = (RouteStep){.ticks = STEP_TICKS, .buttons = branch.buttons};
    }
    Buffer route = {0};
    for (int i = count - 1; i >= 0; i--)
        route_add_step(&route, steps[i]);
    printf("%d %s%s\n", search->dash->stage, ROUTE_WORDS[search->kind], buffer_text(&route));
    buffer_free(&route);
}

static void add_branch(Search *search, Branch branch, const Race *race)
{
    search->tried[search->branch_count] = *race;
    branch.race = &search->tried[search->branch_count];
    branch.cost = cost_of(search, race);
    search->branches[search->branch_count++] = branch;
    if (branch.cost < search->least_cost) {
        search->least_cost = branch.cost;
        search->nearest = race->hero;
    }
}

/* Plays each kept race on with each move. If one clears the stage, it prints the route and returns true. */
static bool play_round(Search *search, int round)
{
    const Race *race = &search->dash->race;
    search->branch_count = 0;
    for (int parent = 0; parent < search->kept_count; parent++) {
        for (int move = 0; move < COUNT_OF(MOVES); move++) {
            Branch branch = {.parent = parent, .buttons = MOVES[move]};
            int ticks = play_step(search, branch);
            if (race->phase == RACE_CLEARED && !lacks_secret(search, race)) {
                print_route(search, round, branch, ticks);
                return true;
            }
            bool has_started = round > 0 || branch.buttons; /* a real race waits for the first button */
            if (has_started && !race->mishaps && race->phase == RACE_RUNNING)
                add_branch(search, branch, race);
        }
    }
    return false;
}

static bool find_route(Search *search, Problem *problem)
{
    Dash *dash = search->dash;
    measure_distances(&dash->course, &search->goal, GOAL);
    measure_distances(&dash->course, &search->secret, GOLDEN_BONE);
    search->nearest = dash->race.hero;
    search->least_cost = INT32_MAX;
    dash->race.phase = RACE_RUNNING;
    search->kept[0] = dash->race;
    search->kept_count = 1;
    for (int round = 0; round < MOST_ROUNDS && search->kept_count > 0; round++) {
        if (play_round(search, round))
            return true;
        keep_the_best(search, round);
    }
    return fail(problem, "길을 찾지 못했습니다. 지도의 %d행 %d열까지 갔습니다",
                "no route was found; it got as far as row %d, column %d of the map", search->nearest.y / TILE,
                search->nearest.x / TILE + 1);
}

/* A stage with no golden bone needs no route to one. */
static bool solve(const Launch *launch, RouteKind kind, Problem *problem)
{
    Run run = {0};
    run_start(&run, launch->game, launch->setup);
    Search *search = allocate(1, sizeof *search); /* some 30 MB: too much for the stack */
    search->dash = run.state;
    search->kind = kind;
    bool is_solved = true;
    if (kind == ROUTE_QUICK || course_has(&search->dash->course, GOLDEN_BONE))
        is_solved = find_route(search, problem);
    free(search);
    run_free(&run);
    return is_solved;
}

int solve_command(const Arguments *arguments)
{
    Launch launch;
    Buffer map = {0};
    Problem problem;
    int status = read_game_request(arguments, arguments->words[1], &launch, &map);
    if (status == EXIT_OK && launch.game->rules != &DASH_RULES) {
        fail(&problem, "solve는 dash와 duel에만 쓸 수 있습니다", "solve is for dash and duel only");
        status = report_misuse(arguments, &problem);
    }
    for (RouteKind kind = 0; kind < ROUTE_KINDS && status == EXIT_OK; kind++)
        if (!solve(&launch, kind, &problem))
            status = report_failure(arguments, &problem);
    buffer_free(&map);
    return status;
}
