/* oraksil-lab solve dash: finds inputs that clear a stage unhurt, by a beam search through the shipped rules.
 *
 * Each round, every kept race is played on with each handful of keys. Those nearest the goal are kept, but
 * only a few for each tile, and a tile counts as farther each time it is used again: so a dead end is given
 * up in time. */
#include "lab/lab.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/dash/rules/rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BEAM = 420,
    STEP_TICKS = 5,
    MOST_ROUNDS = 2400,
    KEPT_PER_TILE = 10,
    FAR = 1 << 20,
    SEEN_SIZE = 1 << 14
};
enum { TILE_COST = 16, CLIMB_COST = 28, WALL_COST = 160, BLOW_WORTH = 4000 };

static const int MOVES[] = {HOLD_RIGHT,
                            HOLD_RIGHT | HOLD_JUMP,
                            HOLD_LEFT,
                            HOLD_LEFT | HOLD_JUMP,
                            HOLD_UP,
                            HOLD_DOWN,
                            HOLD_DOWN | HOLD_JUMP,
                            HOLD_JUMP,
                            0};

typedef struct {
    int parent, keys, cost;
    const Race *race;
} Branch;

typedef struct {
    Dash *dash;
    bool wants_secret;
    int distances[2][MOST_ROWS][MOST_COLUMNS]; /* to the goal, and to the secret */
    int uses[2][MOST_ROWS][MOST_COLUMNS];
    Race kept[BEAM], tried[BEAM * COUNT_OF(MOVES)];
    Branch branches[BEAM * COUNT_OF(MOVES)], history[MOST_ROUNDS][BEAM];
    uint64_t seen[SEEN_SIZE];
} Search;

/* From one tile through a neighbour or a link, ignoring gravity but for a price on going up. */
static int distance_through(const Course *course, int (*distances)[MOST_COLUMNS], int column, int row)
{
    int kind = course_tile(course, column, row).kind, link = link_of(kind), least = FAR;
    for (int way = 0; way < 4; way++) {
        int x = column + (way == 2) - (way == 3), y = row + (way == 0) - (way == 1);
        if (x >= 0 && x < course->columns && y >= 0 && y < course->rows
            && !(way == 0 && course_tile(course, x, y).kind == LEDGE))
            least = min_int(least, distances[y][x] + (way == 1 ? CLIMB_COST : TILE_COST));
    }
    for (int end = is_teleporter(kind); end < 2 && (is_door(kind) || is_teleporter(kind)); end++)
        least =
            min_int(least, distances[course->links[link][end].y / TILE - 1][course->links[link][end].x / TILE]
                               + TILE_COST);
    return least + (kind == IRON || kind == CRACKED ? WALL_COST : 0);
}

static void measure(const Course *course, int (*distances)[MOST_COLUMNS], int target)
{
    for (int i = 0; i < MOST_ROWS * MOST_COLUMNS; i++)
        distances[i / MOST_COLUMNS][i % MOST_COLUMNS] =
            course->tiles[i / MOST_COLUMNS][i % MOST_COLUMNS].kind == target ? 0 : FAR;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = course->rows * course->columns - 1; i >= 0; i--) {
            int column = i / course->rows, row = i % course->rows,
                distance = distance_through(course, distances, column, row);
            if (strchr("#[]", course_tile(course, column, row).kind) || distance >= distances[row][column])
                continue;
            distances[row][column] = distance;
            changed = true;
        }
    }
}

static int *uses_of(Search *search, const Race *race)
{
    return &search->uses[search->wants_secret && !race->has_secret][(race->hero.y - TILE / 2) / TILE]
                        [race->hero.x / TILE];
}

static int cost_of(Search *search, const Race *race)
{
    const Hero *hero = &race->hero;
    int boss = search->dash->course.boss, column = hero->x / TILE, row = (hero->y - TILE / 2) / TILE;
    bool lacks_secret = search->wants_secret && !race->has_secret;
    if (boss >= 0)
        return race->foes[boss].health * BLOW_WORTH
               + (abs(race->foes[boss].x - hero->x) + 3 * max_int(0, hero->y - race->foes[boss].y)) / TILE;
    const int *distances = search->distances[lacks_secret][row];
    int onward = distances[min_int(column + 1, MOST_COLUMNS - 1)] < distances[column] ? 1 : -1;
    return lacks_secret * FAR + distances[column] + *uses_of(search, race) / 3
           - onward * (hero->x % TILE - TILE / 2 + 6 * hero->vx) / PIXEL;
}

static int by_cost(const void *first, const void *second)
{
    const Branch *a = first, *b = second;
    return a->cost != b->cost ? a->cost - b->cost : (int)(a->race - b->race);
}

/* Counts how many of this kind have been kept in this round. */
static int count_alike(Search *search, const int *traits, size_t size)
{
    uint64_t hash = hash_bytes((Span){(const char *)traits, size}) << 8;
    size_t slot = (hash >> 24) % SEEN_SIZE;
    while (search->seen[slot] && (search->seen[slot] & ~(uint64_t)0xff) != hash)
        slot = (slot + 1) % SEEN_SIZE;
    search->seen[slot] = hash | (uint64_t)min_int(255, (int)(search->seen[slot] & 0xff) + 1);
    return (int)(search->seen[slot] & 0xff);
}

static int keep_the_best(Search *search, int round, int count)
{
    int kept = 0;
    qsort(search->branches, (size_t)count, sizeof(Branch), by_cost);
    memset(search->seen, 0, sizeof search->seen);
    for (const Branch *branch = search->branches; branch < search->branches + count && kept < BEAM;
         branch++) {
        const Race *race = branch->race;
        const Hero *hero = &race->hero;
        int broken = 0;
        for (int i = 0; i < MOST_ITEMS / 64; i++)
            broken += __builtin_popcountll(race->gone[i]);
        broken -= race->bones;
        const int traits[] = {hero->x / TILE,
                              hero->y / TILE,
                              broken,
                              hero->vx / 250,
                              hero->vy / 500,
                              hero->pose,
                              hero->charge * (hero->pose == POSE_CHARGING),
                              race->keys & HOLD_JUMP,
                              hero->pose == POSE_IN_DOOR ? hero->pose_ticks : 0,
                              race->shots[0].x / TILE / 2};
        bool is_patient = hero->pose == POSE_CROUCHING || hero->pose == POSE_CHARGING
                          || hero->pose == POSE_IN_DOOR; /* these look slow, and pay later */
        if (count_alike(search, traits, sizeof traits) > 1
            || (!is_patient && count_alike(search, traits, 3 * sizeof(int)) > KEPT_PER_TILE))
            continue;
        ++*uses_of(search, race);
        search->history[round][kept] = *branch;
        search->kept[kept++] = *race;
    }
    return kept;
}

/* Returns the ticks that were played: fewer than a step if the stage was cleared. */
static int play_step(Dash *dash, int keys)
{
    static Events events;
    int ticks = 0;
    for (; ticks < STEP_TICKS && dash->race.phase != RACE_CLEARED; ticks++) {
        int pressed = keys & ~dash->race.keys;
        dash->race.keys = keys;
        events.count = 0;
        dash_run(dash, pressed, &events);
    }
    return ticks;
}

static void print_route(const Search *search, int round, Branch last, int last_ticks)
{
    Buffer route = {0};
    for (int ticks = last_ticks; round >= 0; round--) {
        Branch before = round ? search->history[round - 1][last.parent] : (Branch){.keys = -1};
        if (before.keys != last.keys) {
            char step[24];
            int size = snprintf(step, sizeof step, " %d", ticks);
            for (int key = 0; ROUTE_LETTERS[key]; key++)
                if (last.keys >> key & 1)
                    step[size++] = ROUTE_LETTERS[key];
            buffer_replace(&route, 0, 0, (Span){step, (size_t)size});
            ticks = 0;
        }
        ticks += STEP_TICKS;
        last = before;
    }
    printf("%d %s%s\n", search->dash->stage, search->wants_secret ? "secret" : "quick", buffer_text(&route));
    buffer_free(&route);
}

static bool find_route(Search *search, Problem *problem)
{
    Dash *dash = search->dash;
    Hero nearest = dash->race.hero;
    int least = INT32_MAX;
    dash->race.phase = RACE_RUNNING;
    search->kept[0] = dash->race;
    for (int round = 0, kept = 1; round < MOST_ROUNDS && kept; round++) {
        int count = 0;
        for (int i = 0; i < kept * COUNT_OF(MOVES); i++) {
            Branch branch = {i / COUNT_OF(MOVES), MOVES[i % COUNT_OF(MOVES)], 0, &search->tried[count]};
            dash->race = search->kept[branch.parent];
            int ticks = play_step(dash, branch.keys);
            if (dash->race.phase == RACE_CLEARED && (dash->race.has_secret || !search->wants_secret)) {
                print_route(search, round, branch, ticks);
                return true;
            }
            if (dash->race.mishaps || dash->race.phase != RACE_RUNNING || (!round && !branch.keys))
                continue;
            branch.cost = cost_of(search, &dash->race);
            nearest = branch.cost < least ? dash->race.hero : nearest;
            least = min_int(least, branch.cost);
            search->tried[count] = dash->race;
            search->branches[count++] = branch;
        }
        kept = keep_the_best(search, round, count);
    }
    return fail(problem, "길을 찾지 못했습니다. 지도의 %d행 %d열까지 갔습니다",
                "no route was found; it got as far as row %d, column %d of the map", nearest.y / TILE,
                nearest.x / TILE + 1);
}

int solve_command(const Arguments *arguments)
{
    Launch launch;
    Buffer map = {0};
    Run run = {0};
    Problem problem;
    int status = read_game_request(arguments, arguments->words[1], &launch, &map);
    if (status == EXIT_OK && launch.game->rules != &DASH_RULES) {
        fail(&problem, "solve는 dash에만 쓸 수 있습니다", "solve is for dash only");
        status = report_misuse(arguments, &problem);
    }
    for (int secret = 0; secret < 2 && status == EXIT_OK; secret++) {
        Search *search = allocate(1, sizeof *search);
        run_start(&run, launch.game, launch.setup);
        search->dash = run.state;
        search->wants_secret = secret;
        measure(&search->dash->course, search->distances[0], GOAL);
        measure(&search->dash->course, search->distances[1], GOLDEN_BONE);
        if ((!secret || course_has(&search->dash->course, GOLDEN_BONE)) && !find_route(search, &problem))
            status = report_failure(arguments, &problem);
        free(search);
    }
    run_free(&run);
    buffer_free(&map);
    return status;
}
