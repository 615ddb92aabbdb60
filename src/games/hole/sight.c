/* What an outside bot sees of Hole: the town round its hole, and the panels. Lengths are told in centimetres,
 * and the ground's z is told as y, since that runs down the screen. */
#include "games/hole/moves.h"

#include "base/memory.h"
#include "games/hole/rules/survival.h"
#include "games/hole/view/view.h"

#include <stdlib.h>

/* In sights, from the hole. The camera looks down at a slant, so it sees further up the screen than down. All
 * of this is on a screen of 16:9. */
static const float SEEN_ACROSS = 1.45f, SEEN_UP = 1.5f, SEEN_DOWN = 1;

/* The part of the ground that is seen, in metres. */
typedef struct {
    float left, top, right, bottom;
} Patch;

typedef struct {
    int id;
    float distance;
} SeenThing;

static Patch patch_seen_from(const Hole *hole)
{
    float sight = hole_sight(hole);
    return (Patch){.left = hole->place.x - SEEN_ACROSS * sight,
                   .top = hole->place.z - SEEN_UP * sight,
                   .right = hole->place.x + SEEN_ACROSS * sight,
                   .bottom = hole->place.z + SEEN_DOWN * sight};
}

/* Whether any of a circle on the ground is in it. */
static bool is_in_patch(Patch patch, Vec3 centre, float radius)
{
    float x = clamp_float(centre.x, patch.left, patch.right);
    float z = clamp_float(centre.z, patch.top, patch.bottom);
    return length2(centre.x - x, centre.z - z) <= radius;
}

bool hole_sees(const Hole *hole, Vec3 centre, float radius)
{
    return is_in_patch(patch_seen_from(hole), centre, radius);
}

void put_centimetres(JsonWriter *json, const char *name, float metres)
{
    json_put_number(json, name, lroundf(100 * metres));
}

/* ---- Things ---- */

static int nearest_first(const void *first, const void *second)
{
    const SeenThing *a = first, *b = second;
    if (a->distance != b->distance)
        return a->distance < b->distance ? -1 : 1;
    return a->id - b->id;
}

/* Returns how many there are. */
static int find_seen_things(const HoleGame *game, const Hole *hole, SeenThing *seen)
{
    Patch patch = patch_seen_from(hole);
    float speck = LEAST_SEEN * hole_sight(hole);
    int count = 0;
    for (int id = 0; id < game->town.count; id++) {
        const Kind *kind = game->town.things[id].kind;
        const BodyState *body = physics_body(game->town.world, id);
        Vec3 place = body->motion.position;
        bool is_a_speck = kind->girth < speck && kind->size.y / 2 < speck;
        if (body->status != BODY_SWALLOWED && !is_a_speck && is_in_patch(patch, place, kind->girth))
            seen[count++] =
                (SeenThing){.id = id, .distance = length2(place.x - hole->place.x, place.z - hole->place.z)};
    }
    qsort(seen, (size_t)count, sizeof *seen, nearest_first);
    return count;
}

static const char *status_of(const HoleGame *game, int id)
{
    const BodyState *body = physics_body(game->town.world, id);
    if (body->status == BODY_SINKING || body->motion.position.y <= 0)
        return "falling";
    if (game->town.things[id].zone > game->open_zone)
        return "locked";
    return "free";
}

static void tell_thing(const HoleGame *game, int id, JsonWriter *json)
{
    const Kind *kind = game->town.things[id].kind;
    Vec3 place = physics_body(game->town.world, id)->motion.position;
    json_open_object(json, NULL);
    json_put_text(json, "kind",
                  text_format("%.*s", (int)kind->solid->name.size, kind->solid->name.data).text);
    put_centimetres(json, "x", place.x);
    put_centimetres(json, "y", place.z);
    put_centimetres(json, "z", place.y);
    put_centimetres(json, "radius", kind->girth);
    put_centimetres(json, "height", kind->size.y);
    json_put_text(json, "status", status_of(game, id));
    json_close_object(json);
}

void hole_tell_things(const HoleGame *game, const Hole *hole, int most, JsonWriter *json)
{
    SeenThing *seen = allocate((size_t)game->town.count, sizeof *seen);
    int count = min_int(most, find_seen_things(game, hole, seen));
    json_open_array(json, "things");
    for (int i = 0; i < count; i++)
        tell_thing(game, seen[i].id, json);
    json_close_array(json);
    free(seen);
}

/* ---- Holes ---- */

static void put_look_of(const Hole *hole, JsonWriter *json)
{
    put_centimetres(json, "x", hole->place.x);
    put_centimetres(json, "y", hole->place.z);
    put_centimetres(json, "vx", hole->velocity.x);
    put_centimetres(json, "vy", hole->velocity.z);
    put_centimetres(json, "radius", hole_radius(hole));
    json_put_truth(json, "safe", hole->shield_ticks > 0);
}

static void tell_own_hole(const HoleGame *game, const Hole *hole, JsonWriter *json)
{
    json_open_object(json, "hole");
    put_look_of(hole, json);
    json_put_number(json, "level", hole->level);
    json_put_number(json, "ring", (int)(100 * hole_ring(game, hole)));
    json_put_number(json, "experience", hole->experience / EXPERIENCE_PARTS);
    json_put_number(json, "swallowed", hole->swallowed);
    json_close_object(json);
}

static const char *sign_over(const HoleGame *game, const Hole *rival, const Hole *own)
{
    if (hole_can_swallow(game, rival, own))
        return "run";
    if (hole_can_swallow(game, own, rival))
        return "yum";
    return NULL;
}

static void tell_rivals(const HoleGame *game, int own_seat, JsonWriter *json)
{
    const Hole *own = &game->holes[own_seat];
    Patch patch = patch_seen_from(own);
    json_open_array(json, "rivals");
    for (int seat = 0; seat < game->seats; seat++) {
        const Hole *rival = &game->holes[seat];
        bool is_on_map = game->mode == HOLE_SURVIVAL;
        bool is_seen = is_on_map || is_in_patch(patch, rival->place, hole_radius(rival));
        if (seat == own_seat || rival->away_ticks > 0 || !is_seen)
            continue;
        json_open_object(json, NULL);
        json_put_number(json, "seat", seat);
        put_look_of(rival, json);
        json_put_text_or_null(json, "sign", sign_over(game, rival, own));
        json_close_object(json);
    }
    json_close_array(json);
}

/* ---- Panels ---- */

static void tell_standings(const HoleGame *game, int own_seat, JsonWriter *json)
{
    int seats[BATTLE_SEATS];
    hole_sort_seats(game, seats);
    json_open_array(json, "standings");
    for (int i = 0; i < game->seats; i++) {
        if (i >= LEADERS_SHOWN && seats[i] != own_seat)
            continue;
        json_open_object(json, NULL);
        json_put_number(json, "seat", seats[i]);
        json_put_number(json, "rank", hole_rank(game, seats[i]));
        json_put_number(json, "experience", game->holes[seats[i]].experience / EXPERIENCE_PARTS);
        json_close_object(json);
    }
    json_close_array(json);
}

static void tell_zone(const HoleGame *game, JsonWriter *json)
{
    const Zone *zone = hole_zone(game, game->open_zone);
    json_open_object(json, "zone");
    json_put_text(json, "name", zone->name[ENGLISH]);
    put_centimetres(json, "inner", zone->inner);
    put_centimetres(json, "outer", zone->outer);
    json_put_number_or_null(json, "goal_level", first_level_of_zone(game->open_zone + 1),
                            hole_has_gates(game));
    json_close_object(json);
}

static void tell_circle(const char *name, Circle circle, JsonWriter *json)
{
    json_open_object(json, name);
    put_centimetres(json, "x", circle.centre.x);
    put_centimetres(json, "y", circle.centre.z);
    put_centimetres(json, "radius", circle.radius);
    json_close_object(json);
}

/* Only the next circle is told, as on the ground. */
static void tell_arena(const HoleGame *game, const Hole *hole, JsonWriter *json)
{
    ArenaPhase phase = survival_phase(game);
    json_open_object(json, "arena");
    tell_circle("safe", phase.safe, json);
    tell_circle("next", phase.next, json);
    json_put_number(json, "stage", phase.stage + 1);
    json_put_truth(json, "closing", phase.is_closing);
    json_put_number(json, "ticks_left", phase.ticks_left);
    json_put_truth(json, "truce", is_truce(phase));
    json_put_truth(json, "showdown", is_showdown(phase));
    json_put_number(json, "outside_ticks_left", OUTSIDE_TICKS - hole->fate.ticks_outside);
    json_put_number(json, "holes_left", survival_holes_left(game));
    json_close_object(json);
}

static void tell_view(const Hole *hole, JsonWriter *json)
{
    Patch patch = patch_seen_from(hole);
    json_open_object(json, "view");
    put_centimetres(json, "left", patch.left);
    put_centimetres(json, "top", patch.top);
    put_centimetres(json, "right", patch.right);
    put_centimetres(json, "bottom", patch.bottom);
    json_close_object(json);
}

void hole_tell_state(const void *state, int seat, JsonWriter *json)
{
    const HoleGame *game = state;
    const Hole *hole = &game->holes[seat];
    json_put_number_or_null(json, "ticks_left", game->clock, game->mode != HOLE_ZEN);
    tell_own_hole(game, hole, json);
    if (game->town.plan)
        tell_zone(game, json);
    tell_view(hole, json);
    if (game->mode == HOLE_SURVIVAL)
        tell_arena(game, hole, json);
    else
        tell_standings(game, seat, json);
    tell_rivals(game, seat, json);
    if (game->mode == HOLE_BRICKS)
        hole_tell_city(game, json);
    else if (game->mode == HOLE_MARKET)
        hole_tell_market(game, json);
    else
        hole_tell_things(game, hole, game->town.count, json);
}
