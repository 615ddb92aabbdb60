/* Zoo's state as bytes, and as JSON. */
#include "games/zoo/rules/rules.h"

#include "base/numbers.h"
#include "games/zoo/rules/quest.h"

enum { SNAPSHOT_VERSION = 1, HIGHEST_LIFT = 64 * CELL_HEIGHT, MOST_TICKS = 20000000 };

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

static void archive_board(Zoo *zoo, Archive *archive)
{
    int phase = (int)zoo->phase;
    archive_int(archive, &(int){SNAPSHOT_VERSION}, 1, SNAPSHOT_VERSION);
    for (int cell = 0; cell < GRID_CELLS; cell++)
        archive_tile(&zoo->tiles[cell], archive);
    archive_bits(archive, &zoo->rng.state);
    archive_int(archive, &phase, PHASE_WAITING, PHASE_WON);
    archive_int(archive, &zoo->phase_ticks, 0, MOST_TICKS / 2);
    archive_int(archive, &zoo->level, 1, zoo->mode == ZOO_QUEST ? TASKS : LAST_LEVEL);
    for (int face = 0; face < FACES; face++)
        archive_int(archive, &zoo->quotas[face], 0, TOKOTON_QUOTA);
    archive_int(archive, &zoo->bar, 0, zoo_full_bar(zoo->level));
    archive_int(archive, &zoo->chain, 0, MOST_TICKS);
    archive_int64(archive, &zoo->score, 0, LARGEST_EXACT_INTEGER);
    archive_int(archive, &zoo->binoculars, 0, MOST_BINOCULARS);
    archive_int(archive, &zoo->looking_ticks, 0, BINOCULARS_TICKS);
    zoo->phase = (Phase)phase;
    if (zoo->mode != ZOO_NORMAL && zoo->mode != ZOO_TOKOTON) /* those make no use of it */
        archive_int(archive, &zoo->clock, 0,
                    zoo->mode == ZOO_QUEST    ? TASK_TICKS
                    : zoo->mode == ZOO_VERSUS ? MOST_TICKS
                                              : TIME_ATTACK_TICKS);
    if (zoo->mode != ZOO_QUEST)
        return;
    archive_int(archive, &zoo->goal, 0, zoo_task(zoo)->goal);
    archive_bool(archive, &zoo->has_failed);
    for (int task = 0; task < TASKS; task++)
        archive_int(archive, &zoo->stars[task], 0, MOST_STARS);
    if (archive->version >= 2)
        archive_bool(archive, &zoo->follows_sparkle);
}

void zoo_archive(void *state, Archive *archive)
{
    Zoo *boards = state;
    for (int seat = 0; seat < zoo_board_count(boards); seat++)
        archive_board(&boards[seat], archive);
}

void zoo_report(const void *state, Buffer *json)
{
    const Zoo *zoo = state;
    buffer_printf(json, ",\"binoculars\":%d", zoo->binoculars);
    for (int task = 0; task < TASKS && zoo->mode == ZOO_QUEST; task++)
        buffer_printf(json, "%s%d%s", task ? "," : ",\"stars\":[", zoo->stars[task],
                      task == TASKS - 1 ? "]" : "");
}

void zoo_inspect(const void *state, Buffer *json)
{
    const Zoo *zoo = state;
    buffer_printf(json, ",\"bar\":%d,\"board\":[", zoo->bar);
    for (int row = 0; row < GRID_SIDE; row++) {
        buffer_printf(json, "%s\"", row ? "," : "");
        for (int column = 0; column < GRID_SIDE; column++) {
            Tile tile = zoo->tiles[cell_at(row, column)];
            buffer_printf(json, "%c", tile.motion == MOTION_RESTING ? TILE_LETTERS[tile.kind] : '.');
        }
        buffer_printf(json, "\"");
    }
    Grid grid = zoo_resting_grid(zoo);
    Swap swaps[MOST_SWAPS];
    buffer_printf(json, "],\"swaps\":[");
    for (int i = 0, count = find_legal_swaps(&grid, swaps); i < count; i++)
        buffer_printf(json, "%s[%d,%d]", i ? "," : "", swaps[i].first, swaps[i].second);
    buffer_printf(json, "]");
}
