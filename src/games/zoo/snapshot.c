/* Zoo's state as bytes, and as JSON. */
#include "games/zoo/rules.h"

#include "base/numbers.h"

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

void zoo_archive(void *state, Archive *archive)
{
    Zoo *zoo = state;
    int phase = (int)zoo->phase;
    archive_int(archive, &(int){SNAPSHOT_VERSION}, 1, SNAPSHOT_VERSION);
    for (int cell = 0; cell < GRID_CELLS; cell++)
        archive_tile(&zoo->tiles[cell], archive);
    archive_bits(archive, &zoo->rng.state);
    archive_int(archive, &phase, PHASE_WAITING, PHASE_WON);
    archive_int(archive, &zoo->phase_ticks, 0, MOST_TICKS / 2);
    archive_int(archive, &zoo->level, 1, LAST_LEVEL);
    for (int face = 0; face < FACES; face++)
        archive_int(archive, &zoo->quotas[face], 0, zoo_quota(zoo->level));
    archive_int(archive, &zoo->bar, 0, zoo_full_bar(zoo->level));
    archive_int(archive, &zoo->chain, 0, MOST_TICKS);
    archive_int64(archive, &zoo->score, 0, LARGEST_EXACT_INTEGER);
    archive_int(archive, &zoo->binoculars, 0, MOST_BINOCULARS);
    archive_int(archive, &zoo->looking_ticks, 0, BINOCULARS_TICKS);
    zoo->phase = (Phase)phase;
}

void zoo_report(const void *state, Buffer *json)
{
    const Zoo *zoo = state;
    buffer_printf(json, ",\"binoculars\":%d", zoo->binoculars);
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
