/* What a catch does: points, time, quotas, and a task's count. */
#include "games/zoo/rules/rules.h"

#include "base/numbers.h"
#include "games/zoo/rules/quest.h"

enum {
    LINE_POINTS = 30,         /* for a line of three on level 1, and as much again for each tile more */
    SPARKLE_TILE_POINTS = 20, /* for each tile that a sparkle catches, on level 1 */
    LONGEST_PAID_CHAIN = 8,   /* each link pays its number times the points, up to this */
    WILD_MULTIPLIER = 2,
};

/* Per cent of a full bar. */
enum {
    REFILL_FOR_THREE = 8,
    REFILL_FOR_FOUR = 14,
    REFILL_FOR_MORE = 22,
    REFILL_FOR_WILD = 20, /* on top of those */
    REFILL_PER_SPARKLE_TILE = 2,
};

enum { DRAIN_PERCENT = 35 /* of what a catch refills, taken from a rival */ };

/* Each level after the first adds a tenth. */
static int points_on_level(int points, int level)
{
    int tenths = 10 + (level - 1);
    return points * tenths / 10;
}

int zoo_group_points(Group group, int level, int chain)
{
    int extra_tiles = group.size - SHORTEST_LINE;
    int paid_link = min_int(chain, LONGEST_PAID_CHAIN);
    int points = points_on_level(LINE_POINTS * (1 + extra_tiles) * paid_link, level);
    if (group.has_wild)
        points *= WILD_MULTIPLIER;
    return points;
}

static int group_refill_percent(Group group)
{
    int percent = REFILL_FOR_MORE;
    if (group.size == 3)
        percent = REFILL_FOR_THREE;
    else if (group.size == 4)
        percent = REFILL_FOR_FOUR;
    if (group.has_wild)
        percent += REFILL_FOR_WILD;
    return percent;
}

void zoo_add_points(Zoo *zoo, int points, Events *events)
{
    int64_t earned_before = zoo->score / POINTS_PER_BINOCULARS;
    zoo->score += points;
    if (zoo->mode == ZOO_ZEN) /* its binoculars are not counted */
        return;
    int earned = (int)(zoo->score / POINTS_PER_BINOCULARS - earned_before);
    if (earned > 0 && zoo->binoculars < MOST_BINOCULARS)
        add_event(events, (Event){.kind = ZOO_EARNED_BINOCULARS});
    zoo->binoculars = min_int(zoo->binoculars + earned, MOST_BINOCULARS);
}

/* The bar keeps its share of a shorter whole. */
void zoo_speed_up(Zoo *zoo, Events *events)
{
    int full_before = zoo_full_bar(zoo->level);
    zoo->level++;
    int64_t full = zoo_full_bar(zoo->level); /* the product below is too large for an int */
    zoo->bar = (int)(zoo->bar * full / full_before);
    add_event(events, (Event){.kind = ZOO_SPED_UP, .a = zoo->level});
}

/* In tokoton a face's count starts again, until the last level, where it meets every quota. */
static void finish_tokoton_level(Zoo *zoo, int face, Events *events)
{
    if (zoo->level < LAST_LEVEL) {
        zoo->quotas[face] = TOKOTON_QUOTA;
        zoo_speed_up(zoo, events);
        return;
    }
    for (int other = 0; other < FACES; other++)
        zoo->quotas[other] = 0;
}

static void count_for_quota(Zoo *zoo, int face, Events *events)
{
    if (zoo->quotas[face] == 0)
        return;
    zoo->quotas[face]--;
    if (zoo->quotas[face] > 0)
        return;
    add_event(events, (Event){.kind = ZOO_QUOTA_MET, .a = face});
    if (zoo->mode == ZOO_TOKOTON)
        finish_tokoton_level(zoo, face, events);
}

/* The rival is drained by the whole refill, even if this bar had no room for it. */
static void refill_bar(Zoo *zoo, int percent)
{
    int full = zoo_full_bar(zoo->level);
    int refill = full / 100 * percent;
    zoo->bar = min_int(zoo->bar + refill, full);
    if (zoo->mode == ZOO_VERSUS)
        zoo->attack += refill * DRAIN_PERCENT / 100;
}

/* What a line and a sparkle have in common. */
static void catch_tiles(Zoo *zoo, Cells cells, int points, int refill_percent, Events *events)
{
    if (zoo->mode == ZOO_ZEN) {
        zoo->caught += count_cells(cells);
        zoo->longest_chain = max_int(zoo->longest_chain, zoo->chain);
    }
    while (cells) {
        int cell = take_cell(&cells);
        int kind = zoo->tiles[cell].kind;
        zoo->tiles[cell] = (Tile){.kind = kind, .motion = MOTION_POPPING, .ticks_left = POP_TICKS};
        if (kind < FACES) /* a wild tile or a sparkle counts toward no quota */
            count_for_quota(zoo, kind, events);
    }
    refill_bar(zoo, refill_percent);
    zoo_add_points(zoo, points, events);
}

/* All the groups of one moment are one link of the chain. */
void zoo_catch_lines(Zoo *zoo, Events *events)
{
    Grid grid = zoo_resting_grid(zoo);
    Group groups[MOST_GROUPS];
    int count = find_groups(&grid, groups);
    if (count == 0)
        return;
    zoo->chain++;
    /* Asked once, so that groups of the same moment are all judged, whichever of them ends the task. */
    bool has_task = zoo->mode == ZOO_QUEST && !zoo_level_is_done(zoo);
    for (int i = 0; i < count; i++) {
        Group group = groups[i];
        int points = zoo_group_points(group, zoo_paid_level(zoo), zoo->chain);
        add_event(events, (Event){.kind = ZOO_CAUGHT, .a = points, .b = zoo->chain, .set = group.cells});
        if (has_task) {
            Catch catch = catch_on(&grid, group.cells, zoo->chain, points);
            catch.opens_link = i == 0;
            catch.follows_sparkle = zoo->follows_sparkle;
            quest_judge(zoo, catch);
        }
        catch_tiles(zoo, group.cells, points, group_refill_percent(group), events);
    }
}

static Cells resting_cells_of(const Zoo *zoo, int face)
{
    Cells cells = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (zoo->tiles[cell].motion == MOTION_RESTING && zoo->tiles[cell].kind == face)
            cells |= only_cell(cell);
    return cells;
}

/* `cell` is where the player saw it. If it has moved since, the press is lost. */
void zoo_press_sparkle(Zoo *zoo, int cell, Events *events)
{
    if (cell == NO_CELL || cell != zoo_find_sparkle(zoo) || zoo->tiles[cell].motion != MOTION_RESTING)
        return;
    Cells caught = only_cell(cell) | resting_cells_of(zoo, zoo_sparkle_face(zoo));
    int tiles = count_cells(caught);
    int points = points_on_level(tiles * SPARKLE_TILE_POINTS, zoo_paid_level(zoo));
    add_event(events, (Event){.kind = ZOO_SPARKLED, .a = points, .b = cell, .set = caught});
    if (zoo->mode == ZOO_QUEST) {
        Grid grid = zoo_resting_grid(zoo);
        quest_judge(zoo, catch_on(&grid, caught, NO_CHAIN, points));
    }
    catch_tiles(zoo, caught, points, tiles * REFILL_PER_SPARKLE_TILE, events);
    if (quest_forgives_what_follows_a_sparkle(zoo))
        zoo->follows_sparkle = true;
}
