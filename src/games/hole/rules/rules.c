#include "games/hole/rules/rules.h"

#include "base/exact.h"

enum { SNAPSHOT_VERSION = 1, BATTLE_DISCOUNT = 2 /* eight holes share the town, so levels cost half */ };

static const float ZONE_SHARE = 0.3f;           /* of the experience lying in a zone: what its levels cost */
static const float COST_GROWTH = 1.07f;         /* from level to level */
static const float FIRST_GRAVITY = 14;          /* metres a second, each second */
static const float GRAVITY_GROWTH = 1.0212266f; /* a level: eight times in 99 */
static const float BATTLE_GRAVITY = 26;
static const float FIRST_SIGHT = 5.6f;      /* metres */
static const float SIGHT_GROWTH = 1.0325f;  /* a little under the radius's, so that a hole is seen to grow */
static const float SIGHTS_A_SECOND = 1.05f; /* top speed */
static const float GRIP = 0.25f;            /* the share of a change of speed that is made in a tick */
static const float GROWTH_RATE = 0.1f;      /* likewise for size */

float hole_radius(const Hole *hole)
{
    return radius_at_level(hole->size);
}

float hole_sight(const Hole *hole)
{
    return FIRST_SIGHT * exact_power(SIGHT_GROWTH, hole->size - 1);
}

float hole_top_speed(const Hole *hole)
{
    return SIGHTS_A_SECOND * hole_sight(hole);
}

float hole_ring(const HoleGame *game, const Hole *hole)
{
    if (hole->level == TOP_LEVEL)
        return 1;
    const int64_t *from = &game->thresholds[hole->level];
    return min_float(1, (float)(hole->experience - from[0]) / (float)(from[1] - from[0]));
}

float hole_wall(const HoleGame *game)
{
    return zone_at(game->open_zone)->outer;
}

int hole_rank(const HoleGame *game, int seat)
{
    int rank = 1;
    for (int other = 0; other < game->seats; other++)
        rank += game->holes[other].experience > game->holes[seat].experience;
    return rank;
}

/* Counted from the first level, which has cost nothing. */
static void set_thresholds(HoleGame *game, int first_level)
{
    for (int level = first_level; level < TOP_LEVEL; level++) {
        int zone = zone_of_level(level), zones_first = max_int(1, zone * LEVELS_PER_ZONE);
        float steps = (float)((zone + 1) * LEVELS_PER_ZONE - zones_first);
        float share = exact_power(COST_GROWTH, (float)(level - zones_first)) * (COST_GROWTH - 1)
                      / (exact_power(COST_GROWTH, steps) - 1);
        int64_t cost = (int64_t)(ZONE_SHARE * share * (float)game->town.zone_experience[zone]);
        if (game->mode == HOLE_BATTLE) /* past the arena's last zone, levels soon get out of reach */
            cost = zone < BATTLE_ZONES ? cost / BATTLE_DISCOUNT
                                       : (game->thresholds[level] - game->thresholds[level - 1]) * 5 / 4;
        game->thresholds[level + 1] = game->thresholds[level] + cost;
    }
}

static void tell_physics(HoleGame *game)
{
    Opening openings[BATTLE_SEATS];
    for (int seat = 0; seat < game->seats; seat++) {
        const Hole *hole = &game->holes[seat];
        openings[seat] = (Opening){hole->place.x, hole->place.z, hole->away_ticks ? 0 : hole_radius(hole)};
    }
    float rising = FIRST_GRAVITY * exact_power(GRAVITY_GROWTH, game->holes[0].size - 1);
    physics_set_gravity(game->town.world, game->mode == HOLE_BATTLE ? BATTLE_GRAVITY : rising);
    physics_set_wall(game->town.world, hole_wall(game));
    physics_set_holes(game->town.world, openings, game->seats);
}

static void start(void *state, const Setup *setup)
{
    HoleGame *game = state;
    Rng rng = rng_start((uint64_t)setup->seed, STREAM_RULES);
    bool is_battle = setup->mode == HOLE_BATTLE;
    int level = is_battle ? BATTLE_FIRST_LEVEL : setup->level;
    game->mode = (HoleMode)setup->mode;
    game->seats = is_battle ? BATTLE_SEATS : 1;
    game->open_zone = is_battle ? BATTLE_ZONES - 1 : zone_of_level(level);
    game->clock = game->mode == HOLE_ZEN ? 0 : 2 * MINUTE;
    build_town(&game->town, &rng, is_battle ? BATTLE_ZONES : ZONES);
    set_thresholds(game, level);
    for (int seat = 0; seat < game->seats; seat++) {
        Vec3 place = game->open_zone ? point_in_zone(zone_at(game->open_zone), STREET, 0) : (Vec3){0};
        game->holes[seat] = (Hole){is_battle ? battle_start(seat) : place, .level = level,
                                   .size = (float)level, .best_thing = -1};
    }
}

static void act(HoleGame *game, Action action, Events *events)
{
    if (action.kind != HOLE_STEER || action.seat < 0 || action.seat >= game->seats)
        return;
    game->holes[action.seat].steer_x = clamp_int(action.a, -FULL_STEER, FULL_STEER);
    game->holes[action.seat].steer_z = clamp_int(action.b, -FULL_STEER, FULL_STEER);
    if (action.seat == 0 && !game->has_begun) {
        game->has_begun = true;
        add_event(events, (Event){.kind = HOLE_BEGAN});
    }
}

static void move_hole(HoleGame *game, int seat, Events *events)
{
    Hole *hole = &game->holes[seat];
    Vec3 steer = {(float)hole->steer_x, 0, (float)hole->steer_z};
    Vec3 wanted = scale3(steer, hole_top_speed(hole) / max_float(FULL_STEER, length3(steer)));
    Vec3 change = sub3(hole->away_ticks ? (Vec3){0} : wanted, hole->velocity);
    float growth = (float)hole->level - hole->size;
    /* Both end exactly, or a resting hole would keep what stands on its rim awake for ever. */
    hole->velocity =
        along3(hole->velocity, change, length3(change) < 0.01f * hole_top_speed(hole) ? 1 : GRIP);
    hole->size = growth < 0.01f ? (float)hole->level : hole->size + GROWTH_RATE * growth;
    hole->place = along3(hole->place, hole->velocity, PHYSICS_STEP);

    float distance = length3(hole->place), limit = hole_wall(game) - hole_radius(hole);
    if (distance <= limit)
        return;
    Vec3 outward = scale3(hole->place, 1 / distance);
    float speed = max_float(0, dot3(hole->velocity, outward));
    hole->place = scale3(outward, limit);
    hole->velocity = along3(hole->velocity, outward, -speed);
    if (speed > 0.4f * hole_top_speed(hole))
        add_event(events, (Event){seat, HOLE_HIT_WALL});
}

void hole_gain(HoleGame *game, int seat, int64_t experience, Events *events)
{
    Hole *hole = &game->holes[seat];
    hole->experience += experience;
    while (hole->level < TOP_LEVEL && hole->experience >= game->thresholds[hole->level + 1]) {
        add_event(events, (Event){seat, HOLE_GREW, ++hole->level});
        if (game->mode == HOLE_BATTLE || zone_of_level(hole->level) == game->open_zone)
            continue;
        add_event(events, (Event){seat, HOLE_OPENED, ++game->open_zone});
        game->clock += game->mode == HOLE_CLASSIC ? MINUTE : 0;
    }
}

static void collect_things(HoleGame *game, Events *events)
{
    const BodyList *swallowed = physics_swallowed(game->town.world);
    const Thing *things = game->town.things;
    for (size_t i = 0; i < swallowed->count; i++) {
        int id = swallowed->ids[i], seat = physics_body(game->town.world, id)->hole % game->seats;
        Hole *hole = &game->holes[seat];
        hole->swallowed++;
        if (hole->best_thing < 0 || things[id].kind->experience > things[hole->best_thing].kind->experience)
            hole->best_thing = id;
        add_event(events, (Event){seat, HOLE_SWALLOWED, id});
        hole_gain(game, seat, things[id].kind->experience, events);
    }
}

static bool has_won(const HoleGame *game)
{
    if (game->mode == HOLE_BATTLE)
        return game->clock == 0 && hole_rank(game, 0) == 1;
    return game->holes[0].level == TOP_LEVEL;
}

void hole_foresee(void *state, const Actions *actions, Events *events)
{
    HoleGame *game = state;
    for (int i = 0; i < actions->count && !game->is_over; i++)
        act(game, actions->list[i], events);
    for (int seat = 0; seat < game->seats && game->has_begun && !game->is_over; seat++)
        move_hole(game, seat, events);
}

static void tick(void *state, const Actions *actions, Events *events)
{
    HoleGame *game = state;
    hole_foresee(state, actions, events);
    if (!game->has_begun || game->is_over)
        return;
    if (game->mode == HOLE_BATTLE)
        battle_tick(game, events);
    tell_physics(game);
    physics_step(game->town.world);
    collect_things(game, events);
    game->clock += game->mode == HOLE_ZEN ? 1 : -1;
    game->is_over = has_won(game) || game->clock <= 0;
    if (game->is_over)
        add_event(events, (Event){.kind = HOLE_ENDED});
}

static void archive_hole(HoleGame *game, Hole *hole, Archive *archive)
{
    float *lengths[] = {&hole->place.x, &hole->place.z, &hole->velocity.x, &hole->velocity.z};
    for (int i = 0; i < 4; i++)
        archive_float(archive, lengths[i], -1000, 1000);
    archive_int(archive, &hole->steer_x, -FULL_STEER, FULL_STEER);
    archive_int(archive, &hole->steer_z, -FULL_STEER, FULL_STEER);
    /* A loaded game has just been started, so this is still its first level, below which nothing has a cost.
     */
    archive_int(archive, &hole->level, hole->level, TOP_LEVEL);
    archive_float(archive, &hole->size, 1, TOP_LEVEL);
    archive_int64(archive, &hole->experience, 0, LARGEST_EXACT_INTEGER);
    archive_int(archive, &hole->swallowed, 0, game->town.count);
    archive_int(archive, &hole->best_thing, -1, game->town.count - 1);
    archive_int(archive, &hole->away_ticks, 0, AWAY_TICKS);
    archive_int(archive, &hole->shield_ticks, 0, SHIELD_TICKS);
}

static void archive_game(void *state, Archive *archive)
{
    HoleGame *game = state;
    archive_int(archive, &(int){SNAPSHOT_VERSION}, 1, SNAPSHOT_VERSION);
    archive_bool(archive, &game->has_begun);
    archive_bool(archive, &game->is_over);
    archive_int(archive, &game->clock, 0, INT32_MAX / 2);
    archive_int(archive, &game->open_zone, 0, ZONES - 1);
    for (int seat = 0; seat < game->seats; seat++)
        archive_hole(game, &game->holes[seat], archive);
    archive_require(archive,
                    game->mode == HOLE_BATTLE || game->open_zone == zone_of_level(game->holes[0].level));
    physics_archive(game->town.world, archive);
}

static Standing standing(const void *state)
{
    const HoleGame *game = state;
    return (Standing){game->is_over,        game->is_over && has_won(game),
                      !game->has_begun,     game->holes[0].experience / EXPERIENCE_PARTS,
                      game->holes[0].level, game->clock};
}

static void report(const void *state, Buffer *json)
{
    const HoleGame *game = state;
    bool is_placed[MOST_MODELS] = {false};
    int models = 0;
    for (int id = 0; id < game->town.count; id++) {
        bool *seen = &is_placed[game->town.things[id].kind->model->index];
        models += !*seen;
        *seen = true;
    }
    buffer_printf(json, ",\"things\":%d,\"models\":%d,\"swallowed\":%d,\"clock\":%d", game->town.count,
                  models, game->holes[0].swallowed, game->clock);
}

static void inspect(const void *state, Buffer *json)
{
    const HoleGame *game = state;
    buffer_printf(json, ",\"x_cm\":%d,\"z_cm\":%d", (int)(100 * game->holes[0].place.x),
                  (int)(100 * game->holes[0].place.z));
}

static void release(void *state)
{
    physics_free(((HoleGame *)state)->town.world);
}

const Rules HOLE_RULES = {1,        sizeof(HoleGame), start,   tick,    archive_game,
                          standing, report,           inspect, release, .is_costly = true};
