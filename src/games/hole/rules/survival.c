/* Holes that go out for good. Whatever happens in a tick happens to all at once, so no seat comes first. */
#include "games/hole/rules/survival.h"

#include "games/hole/rules/battle.h"
#include "games/hole/rules/growth.h"
#include "games/hole/rules/journey.h"
#include "games/hole/rules/rain.h"

static const float GRAVITY = 34; /* one for all, whatever their levels */
/* Of its first speed. So a hunter must corner its prey, or surprise it, and the smallest still has a chance.
 */
static const float SLOWER_PER_LEVEL = 0.006f;

enum { TICKS_TO_RECOVER_ONE = 3 }; /* inside the arena, of those spent outside */

/* By then the arena has gone, and so has the last hole's time outside it. */
static int longest_game_ticks(void)
{
    return arena_ticks() + OUTSIDE_TICKS;
}

int survival_ticks_played(const HoleGame *game)
{
    return longest_game_ticks() - game->clock;
}

ArenaPhase survival_phase(const HoleGame *game)
{
    return arena_phase_at(&game->arena, survival_ticks_played(game));
}

int survival_holes_left(const HoleGame *game)
{
    int count = 0;
    for (int seat = 0; seat < game->seats; seat++)
        if (!hole_is_out(&game->holes[seat]))
            count++;
    return count;
}

/* ---- Places ---- */

/* Of two that go out in the same tick, the one with more experience counts as the later. */
static bool has_outlasted(const Hole *hole, const Hole *other)
{
    if (!hole_is_out(hole) || !hole_is_out(other))
        return hole_is_out(other);
    if (hole->fate.out_at == other->fate.out_at)
        return hole->experience > other->experience;
    return hole->fate.out_at > other->fate.out_at;
}

/* All that are still in share the first place. */
static int rank(const HoleGame *game, int seat)
{
    int place = 1;
    for (int other = 0; other < game->seats; other++)
        if (has_outlasted(&game->holes[other], &game->holes[seat]))
            place++;
    return place;
}

int survival_score(const HoleGame *game, int seat)
{
    const Hole *hole = &game->holes[seat];
    int score = hole->level - SURVIVAL_FIRST_LEVEL + POINTS_PER_RIVAL * hole->fate.rivals_swallowed;
    for (int other = 0; other < game->seats; other++)
        if (has_outlasted(hole, &game->holes[other]))
            score += POINTS_PER_PLACE;
    return score;
}

static void finish_standing(const HoleGame *game, Standing *standing)
{
    standing->score = survival_score(game, 0);
    standing->won = game->is_over && rank(game, 0) == 1;
}

/* ---- A tick ---- */

static bool can_swallow(const HoleGame *game, const Hole *hunter, const Hole *prey)
{
    ArenaPhase phase = survival_phase(game);
    if (hole_is_out(hunter) || hole_is_out(prey) || is_truce(phase))
        return false;
    if (is_showdown(phase))
        return hunter->experience > prey->experience;
    return is_clearly_bigger(hunter, prey);
}

/* The largest of those that are over it and can swallow it, or NO_HOLE. */
static int find_swallower(const HoleGame *game, const Hole *prey)
{
    int found = NO_HOLE;
    for (int seat = 0; seat < game->seats; seat++) {
        const Hole *hunter = &game->holes[seat];
        if (!covers_most_of(hunter, prey) || !can_swallow(game, hunter, prey))
            continue;
        if (found == NO_HOLE || hunter->experience > game->holes[found].experience)
            found = seat;
    }
    return found;
}

static void count_time_outside(const HoleGame *game, Hole *hole)
{
    if (hole_is_outside(hole, survival_phase(game)))
        hole->fate.ticks_outside++;
    else if (hole->fate.ticks_outside > 0 && game->clock % TICKS_TO_RECOVER_ONE == 0)
        hole->fate.ticks_outside--;
}

static void put_out(HoleGame *game, int seat, int swallower, Events *events)
{
    Hole *hole = &game->holes[seat];
    hole->fate.out_at = survival_ticks_played(game);
    hole->fate.swallowed_by = swallower;
    hole->away_ticks = AWAY_TICKS;
    if (swallower == NO_HOLE)
        return;
    game->holes[swallower].fate.rivals_swallowed++;
    add_event(events, (Event){.seat = swallower, .kind = HOLE_ATE_RIVAL, .a = seat});
}

/* Each step is taken for every hole before the next, or an earlier seat would act on a later one first. */
static void put_out_the_fallen(HoleGame *game, Events *events)
{
    int swallowers[BATTLE_SEATS];
    int64_t bounties[BATTLE_SEATS] = {0};
    for (int seat = 0; seat < game->seats; seat++)
        swallowers[seat] = find_swallower(game, &game->holes[seat]);
    for (int seat = 0; seat < game->seats; seat++) {
        Hole *hole = &game->holes[seat];
        if (hole_is_out(hole))
            continue;
        count_time_outside(game, hole);
        if (swallowers[seat] != NO_HOLE)
            bounties[swallowers[seat]] += bounty_for(game, hole);
        if (swallowers[seat] != NO_HOLE || hole->fate.ticks_outside >= OUTSIDE_TICKS)
            put_out(game, seat, swallowers[seat], events);
    }
    for (int seat = 0; seat < game->seats; seat++)
        if (!hole_is_out(&game->holes[seat]))
            hole_gain(game, seat, bounties[seat], events);
}

static void before_step(HoleGame *game, Events *events)
{
    (void)events;
    float first_speed = hole_top_speed(&(Hole){.size = SURVIVAL_FIRST_LEVEL});
    for (int seat = 0; seat < game->seats; seat++) {
        Hole *hole = &game->holes[seat];
        float speed = first_speed * (1 - SLOWER_PER_LEVEL * (hole->size - SURVIVAL_FIRST_LEVEL));
        hole->drag = clamp_float(1 - speed / hole_top_speed(hole), 0, 1);
        if (hole->away_ticks > 1) /* it shuts as in a battle, but never gets to 0 and comes back */
            hole->away_ticks--;
    }
    physics_set_gravity(game->town.world, GRAVITY);
    physics_set_wall(game->town.world, hole_wall(game));
}

/* What was still on its way down a hole that is out changes nothing. */
static void after_swallowing(HoleGame *game, int seat, int thing, Events *events)
{
    if (!hole_is_out(&game->holes[seat]))
        hole_gain_thing(game, seat, thing, events);
}

static bool after_step(HoleGame *game, Events *events)
{
    game->clock--;
    let_it_rain(game);
    put_out_the_fallen(game, events);
    bool has_lost_its_player = !game->plays_on && hole_is_out(&game->holes[0]);
    return survival_holes_left(game) <= 1 || has_lost_its_player || game->clock <= 0;
}

/* ---- When only bots are left ---- */

static unsigned seats_still_in(const HoleGame *game)
{
    unsigned seats = 0;
    for (int seat = 0; seat < game->seats; seat++)
        if (!hole_is_out(&game->holes[seat]))
            seats |= 1u << seat;
    return seats;
}

void survival_call_off(const void *state, unsigned people, Actions *actions)
{
    const HoleGame *game = state;
    if (game->mode != HOLE_SURVIVAL || people == 0 || (people & seats_still_in(game)))
        return;
    for (int seat = 0; seat < game->seats; seat++)
        if (!hole_is_out(&game->holes[seat]))
            add_action(actions, (Action){.seat = seat, .kind = HOLE_CALL_OFF});
}

/* It takes them all, because a player can send any action for their own seat. */
bool survival_is_called_off(const HoleGame *game, const Actions *actions)
{
    if (game->mode != HOLE_SURVIVAL || !game->plays_on)
        return false;
    unsigned unwilling = seats_still_in(game);
    for (int i = 0; i < actions->count; i++) {
        Action action = actions->list[i];
        if (action.kind == HOLE_CALL_OFF && action.seat >= 0 && action.seat < game->seats)
            unwilling &= ~(1u << action.seat);
    }
    return unwilling == 0;
}

/* ---- Starting and saving ---- */

/* The seed deals out the places, so that no seat always has the same neighbours. */
static void place_holes(HoleGame *game, Rng *rng)
{
    const Zone *zone = hole_zone(game, zone_of_level(SURVIVAL_FIRST_LEVEL));
    for (int seat = 0; seat < game->seats; seat++) {
        Vec3 place = point_in_zone(zone, STREET, 360 * (float)seat / BATTLE_SEATS);
        int other = rng_below(rng, seat + 1);
        game->holes[seat] = game->holes[other];
        game->holes[other] = new_hole(place, SURVIVAL_FIRST_LEVEL);
    }
}

static void start(HoleGame *game, const Setup *setup, const Plan *plan)
{
    Rng rng = rng_start((uint64_t)setup->seed, STREAM_RULES);
    game->seats = BATTLE_SEATS;
    game->open_zone = BATTLE_ZONES - 1;
    game->clock = longest_game_ticks();
    game->plays_on = setup->is_online;
    build_town(&game->town, plan, &rng, BATTLE_ZONES);
    set_level_costs(game, SURVIVAL_FIRST_LEVEL);
    place_holes(game, &rng);
    game->arena = plan_arena(&rng, hole_wall(game));
}

static void archive(HoleGame *game, Archive *archive)
{
    archive_require(archive, game->clock <= longest_game_ticks() && game->open_zone == BATTLE_ZONES - 1);
    archive_require(archive, game->clock > 0 || game->is_over);
    archive_bool(archive, &game->plays_on);
    for (int seat = 0; seat < game->seats; seat++) {
        Hole *hole = &game->holes[seat];
        archive_float(archive, &hole->drag, 0, 1);
        archive_int(archive, &hole->fate.ticks_outside, 0, OUTSIDE_TICKS);
        archive_int(archive, &hole->fate.rivals_swallowed, 0, game->seats - 1);
        archive_int(archive, &hole->fate.out_at, 0, longest_game_ticks());
        archive_int(archive, &hole->fate.swallowed_by, NO_HOLE, game->seats - 1);
        archive_require(archive, hole_is_out(hole) == (hole->away_ticks > 0));
        archive_require(archive, hole_is_out(hole) || hole->fate.ticks_outside < OUTSIDE_TICKS);
    }
}

/* One that is still in has yet to get a better place than the last of those left. */
static void report(const HoleGame *game, Buffer *json)
{
    int left = survival_holes_left(game);
    buffer_printf(json, ",\"place\":%d,\"left\":%d,\"rivals_swallowed\":%d",
                  hole_is_out(&game->holes[0]) ? rank(game, 0) : left, left,
                  game->holes[0].fate.rivals_swallowed);
}

const ModeRules SURVIVAL_RULES = {
    .start = start,
    .wall = edge_of_open_zones,
    .before_step = before_step,
    .after_swallowing = after_swallowing,
    .after_step = after_step,
    .finish_standing = finish_standing,
    .archive = archive,
    .report = report,
    .add_late_things = let_it_rain,
    .can_swallow = can_swallow,
    .rank = rank,
};
