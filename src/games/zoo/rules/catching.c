/* What a catch does: points, time, quotas, and a task's count. */
#include "games/zoo/rules/rules.h"

#include "base/numbers.h"
#include "games/zoo/rules/quest.h"

enum {
    LONGEST_PAID_CHAIN = 8,
    DRAIN_PERCENT = 35, /* of what a catch refills, taken from a rival */
};

int zoo_group_points(Group group, int level, int chain)
{
    int points = 30 * (group.size - 2) * min_int(chain, LONGEST_PAID_CHAIN) * (9 + level) / 10;
    return group.has_wild ? 2 * points : points;
}

static int group_refill_percent(Group group)
{
    return (group.size == 3 ? 8 : group.size == 4 ? 14 : 22) + (group.has_wild ? 20 : 0);
}

void zoo_add_points(Zoo *zoo, int points, Events *events)
{
    int earned = (int)((zoo->score + points) / POINTS_PER_BINOCULARS - zoo->score / POINTS_PER_BINOCULARS);
    zoo->score += points;
    if (earned > 0 && zoo->binoculars < MOST_BINOCULARS)
        add_event(events, (Event){.kind = ZOO_EARNED_BINOCULARS});
    zoo->binoculars = min_int(zoo->binoculars + earned, MOST_BINOCULARS);
}

/* The bar keeps its share of a shorter whole. */
void zoo_speed_up(Zoo *zoo, Events *events)
{
    zoo->bar = (int)((int64_t)zoo->bar * zoo_full_bar(zoo->level + 1) / zoo_full_bar(zoo->level));
    add_event(events, (Event){.kind = ZOO_SPED_UP, .a = ++zoo->level});
}

/* In tokoton a face's count starts again, until the last level, where it meets every quota. */
static void meet_quota(Zoo *zoo, int face, Events *events)
{
    add_event(events, (Event){.kind = ZOO_QUOTA_MET, .a = face});
    if (zoo->mode != ZOO_TOKOTON)
        return;
    for (int other = 0; other < FACES && zoo->level == LAST_LEVEL; other++)
        zoo->quotas[other] = 0;
    if (zoo->level < LAST_LEVEL) {
        zoo->quotas[face] = TOKOTON_QUOTA;
        zoo_speed_up(zoo, events);
    }
}

static void count_for_task(Zoo *zoo, Cells cells, int chain, int points, bool opens_link, bool was_over)
{
    if (zoo->mode != ZOO_QUEST || was_over)
        return;
    Grid grid = zoo_resting_grid(zoo);
    Catch catch = catch_on(&grid, cells, chain, points);
    catch.opens_link = opens_link;
    catch.follows_sparkle = zoo->follows_sparkle;
    zoo->has_failed |= quest_forbids(zoo_task(zoo), catch);
    zoo->goal = max_int(0, zoo->goal - quest_progress(zoo_task(zoo), catch));
}

static void catch_tiles(Zoo *zoo, Cells cells, int points, int refill_percent, Events *events)
{
    while (cells) {
        Tile *tile = &zoo->tiles[take_cell(&cells)];
        *tile = (Tile){.kind = tile->kind, .motion = MOTION_POPPING, .ticks_left = POP_TICKS};
        if (tile->kind < FACES && zoo->quotas[tile->kind] > 0 && --zoo->quotas[tile->kind] == 0)
            meet_quota(zoo, tile->kind, events);
    }
    int full = zoo_full_bar(zoo->level);
    zoo->bar = min_int(zoo->bar + full / 100 * refill_percent, full);
    if (zoo->mode == ZOO_VERSUS)
        zoo->attack += full / 100 * refill_percent * DRAIN_PERCENT / 100;
    zoo_add_points(zoo, points, events);
}

void zoo_catch_lines(Zoo *zoo, Events *events)
{
    Grid grid = zoo_resting_grid(zoo);
    Group groups[MOST_GROUPS];
    int count = find_groups(&grid, groups);
    bool was_over = zoo_level_is_done(zoo);
    if (count > 0)
        zoo->chain++;
    for (int i = 0; i < count; i++) {
        int points = zoo_group_points(groups[i], zoo->level, zoo->chain);
        add_event(events, (Event){.kind = ZOO_CAUGHT, .a = points, .b = zoo->chain, .set = groups[i].cells});
        count_for_task(zoo, groups[i].cells, zoo->chain, points, i == 0, was_over);
        catch_tiles(zoo, groups[i].cells, points, group_refill_percent(groups[i]), events);
    }
}

void zoo_press_sparkle(Zoo *zoo, int cell, Events *events)
{
    if (cell < 0 || cell != zoo_find_sparkle(zoo) || zoo->tiles[cell].motion != MOTION_RESTING)
        return;
    Cells caught = just(cell);
    for (int other = 0; other < GRID_CELLS; other++)
        if (zoo->tiles[other].motion == MOTION_RESTING && zoo->tiles[other].kind == zoo_sparkle_face(zoo))
            caught |= just(other);
    int points = count_cells(caught) * 20 * (9 + zoo->level) / 10;
    add_event(events, (Event){.kind = ZOO_SPARKLED, .a = points, .b = cell, .set = caught});
    count_for_task(zoo, caught, 0, points, false, false);
    catch_tiles(zoo, caught, points, 2 * count_cells(caught), events);
    if (quest_forgives_what_follows_a_sparkle(zoo))
        zoo->follows_sparkle = true;
}
