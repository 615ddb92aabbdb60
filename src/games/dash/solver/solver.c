/* A beam search. In each round, every kept race is played on with each handful of buttons, and those nearest
 * the goal are kept. A tile counts as farther each time that it is used, so a dead end is given up in time.
 *
 * Most of a stage needs only a few races. So the beam is narrow, widens while it gets no nearer, and starts
 * again if it is stuck for good: wider, and knowing where it could not get. */
#include "games/dash/solver/solver.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/dash/solver/ranking.h"

#include <stdlib.h>
#include <string.h>

enum {
    STEP_TICKS = 5, /* that a round plays: an outside bot's move is as long */
    USUAL_WIDTH = 16,
    WIDENING_PERCENT = 150, /* from one try to the next */
    EXTRA_WIDTH = 48,       /* while it gets no nearer */
    MOST_WIDTH = 320,
    PATIENT_ROUNDS = 8,          /* with no race getting nearer, before the beam widens */
    STUCK_ROUNDS = 160,          /* and before it starts again, */
    BOSS_STUCK_ROUNDS = 500,     /* or against a boss, who must be waited for */
    USES_PER_COST = 3,           /* a tile costs one more for each so many times that it has been used */
    LEAST_IN_A_PLACE = 3,        /* races that a round may keep on one tile, */
    WIDTH_PER_MORE = 40,         /* and one more for each so much of the width */
    MOST_IN_A_PLACE_BY_BOSS = 2, /* so that they spread all over its arena */
    AFTERWARD_PER_DISTANCE = 32, /* in the share of the way, a blow at a boss is then worth eight tiles */
    TALLY_SLOTS = 1 << 13,       /* many times the races that a round keeps */
};

typedef enum { ANYWHERE, ON_GROUND, AT_LADDER_OR_DOOR, IN_WATER } Usefulness;

static const struct {
    uint8_t buttons;
    uint8_t useful; /* a Usefulness */
} MOVES[] = {
    {.buttons = HOLD_RIGHT},
    {.buttons = HOLD_RIGHT | HOLD_JUMP},
    {.buttons = HOLD_LEFT},
    {.buttons = HOLD_LEFT | HOLD_JUMP},
    {.buttons = HOLD_UP, .useful = AT_LADDER_OR_DOOR},
    {.buttons = HOLD_DOWN, .useful = ON_GROUND},
    {.buttons = HOLD_DOWN | HOLD_JUMP, .useful = ON_GROUND},
    {.buttons = HOLD_JUMP},
    {.buttons = 0},
    {.buttons = HOLD_RIGHT | HOLD_UP, .useful = IN_WATER},
    {.buttons = HOLD_RIGHT | HOLD_DOWN, .useful = IN_WATER},
    {.buttons = HOLD_LEFT | HOLD_UP, .useful = IN_WATER},
    {.buttons = HOLD_LEFT | HOLD_DOWN, .useful = IN_WATER},
    {.buttons = HOLD_RIGHT | HOLD_UP | HOLD_JUMP, .useful = IN_WATER},
    {.buttons = HOLD_RIGHT | HOLD_DOWN | HOLD_JUMP, .useful = IN_WATER},
    {.buttons = HOLD_LEFT | HOLD_UP | HOLD_JUMP, .useful = IN_WATER},
    {.buttons = HOLD_LEFT | HOLD_DOWN | HOLD_JUMP, .useful = IN_WATER},
};

/* How a race came about. It is all that is stored of most, since a Race is large and can be played again. */
typedef struct {
    uint16_t parent; /* among those kept in the round before */
    uint8_t buttons;
    bool begins_round; /* in the history: it is the first that its round kept */
} Step;

typedef struct {
    Step step;
    Rank rank;
    Destination destination;
    bool is_steady; /* it holds what its parent held: among equals, that makes the calmer route */
} Branch;

struct Solver {
    Dash dash; /* each race is copied into this to be played */
    Race start;
    Events events;
    SolverPlan plan;
    SolverState state;
    SolverReport report;
    Buffer route;
    Distances distances;
    bool knows_distances;
    int whole_distance; /* from the start */

    /* The try in hand. */
    int width;
    bool takes_hits;
    int round, last_nearer; /* the round in which a race last got nearer */
    int nearest;
    uint16_t uses[TO_AIR][MOST_TILES]; /* on the way to the goal, and to the secret */
    Step *history;                     /* what each round kept */
    size_t history_count, history_capacity;

    /* The round in hand. */
    int kept_count, played_count;
    Race races[2][MOST_WIDTH]; /* this round's and the last one's, by turns */
    Branch branches[MOST_WIDTH * COUNT_OF(MOVES)];
    int branch_count;
    uint8_t tallies[TALLY_SLOTS];
};

/* ---- Trying ---- */

static void keep(Solver *solver, Step step)
{
    solver->history =
        grow(solver->history, &solver->history_capacity, solver->history_count + 1, sizeof step);
    step.begins_round = solver->kept_count == 0;
    solver->history[solver->history_count++] = step;
    solver->kept_count++;
}

static void begin_try(Solver *solver, int width)
{
    solver->width = width;
    solver->round = 0;
    solver->last_nearer = 0;
    solver->nearest = INT32_MAX;
    solver->history_count = 0;
    solver->kept_count = 1;
    solver->played_count = 0;
    solver->branch_count = 0;
    memset(solver->uses, 0, sizeof solver->uses);
}

/* A third of the budget is left for a route with hits. */
static bool has_budget(const Solver *solver)
{
    bool saves_some = solver->plan.allows_hits && !solver->takes_hits;
    return solver->report.spent < (saves_some ? solver->plan.budget / 3 * 2 : solver->plan.budget);
}

static void try_again(Solver *solver)
{
    if (solver->route.size) { /* this was only a try for a quicker one */
        solver->state = SOLVER_FOUND;
    } else if (solver->width < MOST_WIDTH && has_budget(solver)) {
        begin_try(solver, min_int(MOST_WIDTH, solver->width * WIDENING_PERCENT / 100));
    } else if (solver->plan.allows_hits && !solver->takes_hits) {
        solver->takes_hits = true;
        begin_try(solver, USUAL_WIDTH);
    } else {
        solver->state = SOLVER_GAVE_UP;
    }
}

/* ---- Playing races on ---- */

static void play_step(Solver *solver, const Race *from, int buttons)
{
    Race *race = &solver->dash.race;
    *race = *from;
    for (int tick = 0; tick < STEP_TICKS && race->phase == RACE_RUNNING; tick++) {
        int pressed = buttons & ~race->buttons;
        race->buttons = buttons;
        solver->events.count = 0;
        dash_tick_race(&solver->dash, pressed, &solver->events);
    }
    solver->report.spent += STEP_TICKS;
}

static bool is_useful(const Course *course, const Hero *hero, Usefulness where)
{
    if (where == ANYWHERE || hero->pose == POSE_SWIMMING)
        return true;
    if (where == IN_WATER)
        return false;
    if (hero->pose == POSE_CLIMBING || (where == ON_GROUND && (hero_is_grounded(hero) || hero->vy > 0)))
        return true;
    for (int side = -2; side <= 2 && where == AT_LADDER_OR_DOOR; side++) {
        int kind = course_tile_at(course, hero->x + side * TILE, hero->y - PIXEL).kind;
        if (kind == LADDER || is_door(kind))
            return true;
    }
    return false;
}

/* Where the round that a step of the history belongs to begins. */
static size_t start_of_round(const Solver *solver, size_t index)
{
    while (!solver->history[index].begins_round)
        index--;
    return index;
}

/* The history is read from the end back to the start. Rounds with the same buttons become one step. */
static void write_route(Solver *solver, Step step)
{
    const Race *race = &solver->dash.race;
    RouteStep held = {.ticks = race->clock - solver->start.clock - solver->round * STEP_TICKS,
                      .buttons = step.buttons};
    Buffer word = {0};
    buffer_clear(&solver->route);
    size_t end = solver->history_count;
    for (int round = solver->round; round >= 0; round--) {
        if (round > 0) {
            end = start_of_round(solver, end - 1);
            step = solver->history[end + step.parent];
        }
        if (round == 0 || step.buttons != held.buttons) {
            buffer_clear(&word);
            route_add_step(&word, held);
            buffer_replace(&solver->route, 0, 0, buffer_span(&word));
            held = (RouteStep){.buttons = step.buttons};
        }
        held.ticks += STEP_TICKS;
    }
    buffer_free(&word);
    solver->report.route = span_after(buffer_span(&solver->route), 1); /* each word has a space before it */
    solver->report.ticks = race->clock - solver->start.clock;
    solver->report.is_hurt = race->mishaps > 0;
    solver->report.percent = 100;
}

/* Tries are compared by their share of the way, since each has distances of its own. */
static void note_progress(Solver *solver, Rank rank)
{
    int distance = plain_distance(rank.distance - rank.afterward) + rank.afterward / AFTERWARD_PER_DISTANCE;
    if (solver->round == 0)
        solver->whole_distance = max_int(1, distance);
    if (rank.distance >= solver->nearest)
        return;
    solver->nearest = rank.distance;
    solver->last_nearer = solver->round;
    int percent = 99 - (int)(INT64_C(99) * distance / solver->whole_distance);
    if (percent >= solver->report.percent) {
        solver->report.percent = percent;
        solver->report.farthest = (Spot){solver->dash.race.hero.x, solver->dash.race.hero.y};
    }
}

static void finish_try(Solver *solver, Step step)
{
    bool is_first = !solver->route.size;
    if (is_first || solver->dash.race.clock - solver->start.clock < solver->report.ticks)
        write_route(solver, step);
    if (is_first && solver->plan.width > solver->width)
        begin_try(solver, min_int(solver->plan.width, MOST_WIDTH));
    else
        solver->state = SOLVER_FOUND;
}

static void add_branch(Solver *solver, Branch branch)
{
    branch.rank = rank_race(&solver->dash, &solver->distances, branch.destination);
    if (!branch.rank.is_fighting) /* by a boss it may be right to wait in one place */
        branch.rank.cost += solver->uses[branch.destination][branch.rank.tile] / USES_PER_COST;
    solver->branches[solver->branch_count++] = branch;
    note_progress(solver, branch.rank);
}

/* Makes the next of the kept races again from its parent, and plays it on with each move. */
static void branch_out(Solver *solver)
{
    int index = solver->played_count++;
    Race *race = &solver->races[solver->round % 2][index];
    *race = solver->start;
    if (solver->round > 0) {
        Step step = solver->history[solver->history_count - (size_t)(solver->kept_count - index)];
        play_step(solver, &solver->races[1 - solver->round % 2][step.parent], step.buttons);
        *race = solver->dash.race;
    }
    for (int move = 0; move < COUNT_OF(MOVES); move++) {
        Step step = {.parent = (uint16_t)index, .buttons = MOVES[move].buttons};
        bool has_started = solver->round > 0 || step.buttons; /* a real race waits for the first button */
        if (!has_started || !is_useful(&solver->dash.course, &race->hero, MOVES[move].useful))
            continue;
        play_step(solver, race, step.buttons);
        const Race *played = &solver->dash.race;
        bool lacks_secret = solver->plan.kind == ROUTE_SECRET && !played->has_secret;
        if (played->mishaps && !solver->takes_hits)
            continue;
        if (played->phase == RACE_CLEARED && !lacks_secret) {
            finish_try(solver, step);
            return;
        }
        if (played->phase == RACE_RUNNING)
            add_branch(solver, (Branch){.step = step,
                                        .destination = lacks_secret ? TO_SECRET : TO_GOAL,
                                        .is_steady = step.buttons == race->buttons});
    }
}

/* ---- Keeping the best ---- */

/* No two are equal, so every qsort finds the same route. */
static int by_cost(const void *first, const void *second)
{
    const Branch *a = first;
    const Branch *b = second;
    if (a->rank.cost != b->rank.cost)
        return a->rank.cost - b->rank.cost;
    if (a->is_steady != b->is_steady)
        return a->is_steady ? -1 : 1;
    if (a->step.parent != b->step.parent)
        return a->step.parent - b->step.parent;
    return b->step.buttons - a->step.buttons;
}

/* Counts one more of a kind, unless the round has had `most`. Two kinds seldom share a slot, and if they do,
 * one race is lost among many. */
static bool claim(Solver *solver, uint32_t hash, int most)
{
    uint8_t *tally = &solver->tallies[(hash >> 16) % TALLY_SLOTS];
    if (*tally >= most)
        return false;
    *tally += 1;
    return true;
}

static void keep_the_best(Solver *solver)
{
    int width = solver->width;
    if (solver->round - solver->last_nearer > PATIENT_ROUNDS)
        width = min_int(MOST_WIDTH, width + EXTRA_WIDTH);
    qsort(solver->branches, (size_t)solver->branch_count, sizeof(Branch), by_cost);
    int most_in_a_place = LEAST_IN_A_PLACE + solver->width / WIDTH_PER_MORE;
    if (solver->branches[0].rank.is_fighting)
        most_in_a_place = MOST_IN_A_PLACE_BY_BOSS;
    memset(solver->tallies, 0, sizeof solver->tallies);
    solver->kept_count = 0;
    for (int i = 0; i < solver->branch_count && solver->kept_count < width; i++) {
        const Branch *branch = &solver->branches[i];
        if (!claim(solver, branch->rank.manner, 1))
            continue;
        if (!branch->rank.is_winding_up && !claim(solver, branch->rank.place, most_in_a_place))
            continue;
        uint16_t *uses = &solver->uses[branch->destination][branch->rank.tile];
        *uses = (uint16_t)min_int(*uses + 1, UINT16_MAX);
        keep(solver, branch->step);
    }
    solver->report.spent += solver->branch_count / 2; /* sorting takes about as long as that many ticks */
}

static void end_round(Solver *solver)
{
    keep_the_best(solver);
    solver->branch_count = 0;
    solver->played_count = 0;
    solver->round++;
    bool is_fighting = solver->branches[0].rank.is_fighting;
    bool is_stuck = solver->round - solver->last_nearer > (is_fighting ? BOSS_STUCK_ROUNDS : STUCK_ROUNDS);
    bool is_too_late = solver->route.size && solver->round * STEP_TICKS >= solver->report.ticks;
    if (is_stuck && !is_fighting) {
        Destination sought = solver->branches[0].destination;
        int nearest = solver->nearest - solver->branches[0].rank.afterward;
        if (solver->distances.digs) /* it is walled off, and no wider beam will change that */
            solver->width = MOST_WIDTH;
        distances_bar_unreached(&solver->distances, sought, solver->uses[sought], nearest);
        solver->knows_distances = false;
    }
    if (is_stuck || is_too_late || solver->kept_count == 0)
        try_again(solver);
}

/* If the start is walled off, they are worked out again through the rock, so that the search still goes as
 * far as it can. */
static void improve_distances(Solver *solver)
{
    Distances *distances = &solver->distances;
    const Hero *hero = &solver->start.hero;
    Destination sought = solver->plan.kind == ROUTE_SECRET ? TO_SECRET : TO_GOAL;
    solver->report.spent += 1 + solver->dash.course.rows / 8; /* about as long as a column takes */
    if (distances_improve(distances, &solver->dash.course))
        return;
    if (distances->digs || distance_at(distances, sought, hero->x / TILE, hero->y / TILE - 1) < NO_WAY) {
        solver->knows_distances = true;
    } else {
        distances->digs = true;
        distances->columns_swept = 0;
    }
}

/* ---- The interface ---- */

Solver *solver_start(const Dash *dash, SolverPlan plan)
{
    Solver *solver = allocate(1, sizeof *solver);
    solver->dash = *dash;
    solver->start = dash->race;
    solver->start.phase = RACE_RUNNING;
    solver->plan = plan;
    solver->report.farthest = (Spot){dash->race.hero.x, dash->race.hero.y};
    begin_try(solver, USUAL_WIDTH);
    return solver;
}

SolverState solver_work(Solver *solver, int ticks)
{
    int spent_before = solver->report.spent;
    while (solver->state == SOLVER_WORKING && solver->report.spent - spent_before < ticks) {
        if (!has_budget(solver)) {
            try_again(solver);
        } else if (!solver->knows_distances) {
            improve_distances(solver);
        } else if (solver->played_count < solver->kept_count) {
            branch_out(solver);
        } else {
            end_round(solver);
        }
    }
    return solver->state;
}

void solver_hurry(Solver *solver, int spent)
{
    solver->report.spent = max_int(solver->report.spent, spent);
}

SolverReport solver_report(const Solver *solver)
{
    return solver->report;
}

void solver_stop(Solver *solver)
{
    if (!solver)
        return;
    free(solver->history);
    buffer_free(&solver->route);
    free(solver);
}
