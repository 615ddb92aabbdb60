/* Zoo's state as bytes, and as JSON. The order of the bytes is fixed: saves hold them, and replays their
 * hash. */
#include "games/zoo/rules/rules.h"

#include "base/numbers.h"
#include "games/zoo/rules/quest.h"

enum {
    BOARD_MARK = 1, /* every board's bytes begin with it, whatever the rules version */
    HIGHEST_LIFT = 64 * CELL_HEIGHT,
    MOST_TICKS = 20000000,     /* more than any run lasts */
    MOST_COUNTED = 1000000000, /* more tiles or swaps than any run has, with room in an int for a run more */
};

/* An enum goes through an int, since compilers may give it another size. */
static void archive_tile(Tile *tile, Archive *archive)
{
    int motion = (int)tile->motion;
    archive_int(archive, &tile->kind, 0, TILE_SPARKLE);
    archive_int(archive, &motion, MOTION_GONE, MOTION_FALLING);
    archive_int(archive, &tile->ticks_left, 0, POP_TICKS);
    archive_int(archive, &tile->partner, 0, GRID_CELLS - 1);
    archive_int(archive, &tile->lift, 0, HIGHEST_LIFT);
    tile->motion = (Motion)motion;
}

static void archive_quest(Zoo *zoo, Archive *archive)
{
    archive_int(archive, &zoo->clock, 0, TASK_TICKS);
    archive_int(archive, &zoo->goal, 0, zoo_task(zoo)->goal);
    archive_bool(archive, &zoo->has_failed);
    for (int task = 0; task < TASKS; task++)
        archive_int(archive, &zoo->stars[task], 0, MOST_STARS);
    if (archive->version >= 2)
        archive_bool(archive, &zoo->follows_sparkle);
}

static void archive_zen(Zoo *zoo, Archive *archive)
{
    archive_int(archive, &zoo->swaps, 0, MOST_COUNTED);
    archive_int(archive, &zoo->caught, 0, MOST_COUNTED);
    archive_int(archive, &zoo->longest_chain, 0, MOST_TICKS);
}

static int last_level_of(ZooMode mode)
{
    if (mode == ZOO_QUEST)
        return TASKS;
    if (mode == ZOO_ZEN)
        return LAST_ZEN_LEVEL;
    return LAST_LEVEL;
}

static void archive_board(Zoo *zoo, Archive *archive)
{
    int mark = BOARD_MARK;
    int phase = (int)zoo->phase;
    archive_int(archive, &mark, BOARD_MARK, BOARD_MARK);
    for (int cell = 0; cell < GRID_CELLS; cell++)
        archive_tile(&zoo->tiles[cell], archive);
    archive_bits(archive, &zoo->rng.state);
    archive_int(archive, &phase, PHASE_WAITING, PHASE_WON);
    archive_int(archive, &zoo->phase_ticks, 0, MOST_TICKS / 2);
    archive_int(archive, &zoo->level, 1, last_level_of(zoo->mode));
    for (int face = 0; face < FACES; face++)
        archive_int(archive, &zoo->quotas[face], 0, TOKOTON_QUOTA);
    archive_int(archive, &zoo->bar, 0, zoo_full_bar(zoo->level));
    archive_int(archive, &zoo->chain, 0, MOST_TICKS);
    archive_int64(archive, &zoo->score, 0, LARGEST_EXACT_INTEGER);
    archive_int(archive, &zoo->binoculars, 0, MOST_BINOCULARS);
    archive_int(archive, &zoo->looking_ticks, 0, BINOCULARS_TICKS);
    zoo->phase = (Phase)phase;

    switch (zoo->mode) {
    case ZOO_NORMAL:
    case ZOO_TOKOTON: break; /* they make no use of the clock */
    case ZOO_TIME_ATTACK: archive_int(archive, &zoo->clock, 0, TIME_ATTACK_TICKS); break;
    case ZOO_VERSUS: archive_int(archive, &zoo->clock, 0, MOST_TICKS); break;
    case ZOO_QUEST: archive_quest(zoo, archive); break;
    case ZOO_ZEN: archive_zen(zoo, archive); break;
    }
}

void zoo_archive(void *state, Archive *archive)
{
    Zoo *boards = state;
    for (int seat = 0; seat < zoo_board_count(boards); seat++)
        archive_board(&boards[seat], archive);
}

/* What goes before an item of a JSON list. */
static const char *comma_before(int index)
{
    return index > 0 ? "," : "";
}

void zoo_report(const void *state, Buffer *json)
{
    const Zoo *zoo = state;
    buffer_printf(json, ",\"binoculars\":%d", zoo->binoculars);
    if (zoo->mode == ZOO_ZEN)
        buffer_printf(json, ",\"caught\":%d,\"longest_chain\":%d", zoo->caught, zoo->longest_chain);
    if (zoo->mode != ZOO_QUEST)
        return;
    buffer_printf(json, ",\"stars\":[");
    for (int task = 0; task < TASKS; task++)
        buffer_printf(json, "%s%d", comma_before(task), zoo->stars[task]);
    buffer_printf(json, "]");
}

/* A string for each row, with a dot for whatever is not resting. */
static void add_rows(const Zoo *zoo, Buffer *json)
{
    buffer_printf(json, ",\"board\":[");
    for (int row = 0; row < GRID_SIDE; row++) {
        char letters[GRID_SIDE + 1] = "........";
        for (int column = 0; column < GRID_SIDE; column++) {
            Tile tile = zoo->tiles[cell_at(row, column)];
            if (tile.motion == MOTION_RESTING)
                letters[column] = TILE_LETTERS[tile.kind];
        }
        buffer_printf(json, "%s\"%s\"", comma_before(row), letters);
    }
    buffer_printf(json, "]");
}

static void add_legal_swaps(const Zoo *zoo, Buffer *json)
{
    Grid grid = zoo_resting_grid(zoo);
    Swap swaps[MOST_SWAPS];
    int count = find_legal_swaps(&grid, swaps);
    buffer_printf(json, ",\"swaps\":[");
    for (int i = 0; i < count; i++)
        buffer_printf(json, "%s[%d,%d]", comma_before(i), swaps[i].first, swaps[i].second);
    buffer_printf(json, "]");
}

void zoo_inspect(const void *state, Buffer *json)
{
    const Zoo *zoo = state;
    buffer_printf(json, ",\"bar\":%d", zoo->bar);
    add_rows(zoo, json);
    add_legal_swaps(zoo, json);
}
