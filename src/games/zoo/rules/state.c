/* Questions about a board, for the rules, the view and the bot alike. Nothing here changes it. */
#include "games/zoo/rules/rules.h"

#include "base/numbers.h"

enum {
    SMALLEST_QUOTA = 3, /* of each face; between these two, the quota is the level's own number */
    LARGEST_QUOTA = 12,
    LONGEST_BAR_TENTHS = 320,     /* of a second: a full bar lasts 32 s on level 1, */
    BAR_TENTHS_PER_LEVEL = 11,    /* 1.1 s less on each level after it, */
    SHORTEST_BAR_TENTHS = 120,    /* and never under 12 s */
    SPARKLE_FACE_HUNDREDTHS = 13, /* of a second: a quick eye can just pick its face */
};

int zoo_board_count(const Zoo *boards)
{
    return boards->mode == ZOO_VERSUS ? VERSUS_BOARDS : 1;
}

int zoo_quota(int level)
{
    return clamp_int(level, SMALLEST_QUOTA, LARGEST_QUOTA);
}

int zoo_full_bar(int level)
{
    int tenths = max_int(LONGEST_BAR_TENTHS - BAR_TENTHS_PER_LEVEL * (level - 1), SHORTEST_BAR_TENTHS);
    int ticks = tenths * TICKS_PER_SECOND / 10;
    return ticks * BAR_DRAIN;
}

/* Zen goes past the last level, but pays no more for it: a late catch should not dwarf an hour's play. */
int zoo_paid_level(const Zoo *zoo)
{
    return min_int(zoo->level, LAST_LEVEL);
}

bool zoo_is_over(const Zoo *zoo)
{
    return zoo->phase == PHASE_LOST || zoo->phase == PHASE_WON;
}

/* Zen asks for no quick eye: its sparkle waits for the player, as all else there does. */
int zoo_sparkle_face(const Zoo *zoo)
{
    if (zoo->mode == ZOO_ZEN)
        return zoo->swaps % FACES;
    int hundredths = zoo->phase_ticks * 100 / TICKS_PER_SECOND;
    int faces_shown = hundredths / SPARKLE_FACE_HUNDREDTHS;
    return faces_shown % FACES;
}

/* One that is still popping counts, so that there are never two on the screen. */
int zoo_find_sparkle(const Zoo *zoo)
{
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (zoo->tiles[cell].kind == TILE_SPARKLE && zoo->tiles[cell].motion != MOTION_GONE)
            return cell;
    return NO_CELL;
}

/* Versus has no quotas, and would otherwise be done from its first tick. */
bool zoo_level_is_done(const Zoo *zoo)
{
    if (zoo->has_failed)
        return true;
    if (zoo->mode == ZOO_VERSUS || zoo->goal > 0)
        return false;
    for (int face = 0; face < FACES; face++)
        if (zoo->quotas[face] > 0)
            return false;
    return true;
}

bool zoo_board_rests(const Zoo *zoo)
{
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (zoo->tiles[cell].motion != MOTION_RESTING)
            return false;
    return true;
}

/* In lines and in swaps. */
static bool takes_part(Tile tile)
{
    return tile.motion == MOTION_RESTING && tile.kind != TILE_SPARKLE;
}

/* What the match-three library should see in a tile's place. */
static uint8_t grid_kind_of(Tile tile)
{
    if (!takes_part(tile))
        return KIND_BLANK;
    if (tile.kind == TILE_WILD)
        return KIND_WILD;
    return (uint8_t)tile.kind;
}

Grid zoo_resting_grid(const Zoo *zoo)
{
    Grid grid = {.side = GRID_SIDE};
    for (int cell = 0; cell < GRID_CELLS; cell++)
        grid.kinds[cell] = grid_kind_of(zoo->tiles[cell]);
    return grid;
}

/* Once the quotas are met the clock has stopped, so swapping on would be points for nothing. */
bool zoo_takes_moves(const Zoo *zoo)
{
    return zoo->phase == PHASE_PLAYING && !zoo_level_is_done(zoo);
}

bool zoo_can_swap(const Zoo *zoo, int a, int b)
{
    if (!zoo_takes_moves(zoo) || !are_neighbours(GRID_SIDE, a, b))
        return false;
    return takes_part(zoo->tiles[a]) && takes_part(zoo->tiles[b]);
}

/* In zen they are free. */
bool zoo_can_look(const Zoo *zoo)
{
    bool has_binoculars = zoo->mode == ZOO_ZEN || zoo->binoculars > 0;
    return zoo_takes_moves(zoo) && has_binoculars && zoo->looking_ticks == 0;
}
