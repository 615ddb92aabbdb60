/* A game of Hole as bytes, and as JSON. */
#include "games/hole/rules/rules.h"

enum { SNAPSHOT_VERSION = 1, LONGEST_CLOCK = INT32_MAX / 2 };
static const float FAR = 1000; /* metres, or metres a second: more than any hole reaches */

/* Any other town is built again in a moment. */
static bool reloads_in_place(const HoleGame *game)
{
    return game->mode == HOLE_BRICKS;
}

void hole_keep_start(HoleGame *game)
{
    if (reloads_in_place(game))
        physics_keep_start(game->town.world);
}

bool hole_prepare_to_reload(void *state)
{
    HoleGame *game = state;
    if (!reloads_in_place(game))
        return false;
    game->holes[0].level = 1; /* or no lower one would load: see archive_hole */
    return true;
}

static void archive_hole(HoleGame *game, Hole *hole, Archive *archive)
{
    /* Loading follows a start, so the level is still the first one, below which nothing has a cost. */
    int lowest_level = hole->level;
    archive_float(archive, &hole->place.x, -FAR, FAR);
    archive_float(archive, &hole->place.z, -FAR, FAR);
    archive_float(archive, &hole->velocity.x, -FAR, FAR);
    archive_float(archive, &hole->velocity.z, -FAR, FAR);
    archive_int(archive, &hole->steer_x, -FULL_STEER, FULL_STEER);
    archive_int(archive, &hole->steer_z, -FULL_STEER, FULL_STEER);
    archive_int(archive, &hole->level, lowest_level, TOP_LEVEL);
    archive_float(archive, &hole->size, 1, TOP_LEVEL);
    archive_int64(archive, &hole->experience, 0, LARGEST_EXACT_INTEGER);
    archive_int(archive, &hole->swallowed, 0, game->town.count);
    archive_int(archive, &hole->best_thing, NO_THING, game->town.count - 1);
    archive_int(archive, &hole->away_ticks, 0, AWAY_TICKS);
    archive_int(archive, &hole->shield_ticks, 0, SHIELD_TICKS);
}

void hole_archive(void *state, Archive *archive)
{
    HoleGame *game = state;
    int version = SNAPSHOT_VERSION;
    archive_int(archive, &version, 1, SNAPSHOT_VERSION);
    archive_bool(archive, &game->has_begun);
    archive_bool(archive, &game->is_over);
    archive_int(archive, &game->clock, 0, LONGEST_CLOCK);
    archive_int(archive, &game->open_zone, 0, ZONES - 1);
    if (archive_is_loading(archive) && game->rules->add_late_things)
        game->rules->add_late_things(game);
    for (int seat = 0; seat < game->seats; seat++)
        archive_hole(game, &game->holes[seat], archive);
    physics_archive(game->town.world, archive);
    if (game->rules->archive)
        game->rules->archive(game, archive);
}

/* How many different ones stand in the town. Each is drawn as a model of its own. */
static int count_solids(const Town *town)
{
    bool is_placed[MOST_SOLIDS] = {false};
    int count = 0;
    for (int id = 0; id < town->count; id++) {
        int index = town->things[id].kind->solid->index;
        if (!is_placed[index])
            count++;
        is_placed[index] = true;
    }
    return count;
}

void hole_report(const void *state, Buffer *json)
{
    const HoleGame *game = state;
    buffer_printf(json, ",\"things\":%d,\"models\":%d,\"swallowed\":%d,\"clock\":%d", game->town.count,
                  count_solids(&game->town), game->holes[0].swallowed, game->clock);
    if (game->rules->report)
        game->rules->report(game, json);
}

void hole_inspect(const void *state, Buffer *json)
{
    const HoleGame *game = state;
    Vec3 place = game->holes[0].place;
    buffer_printf(json, ",\"x_cm\":%d,\"z_cm\":%d", (int)(100 * place.x), (int)(100 * place.z));
}
