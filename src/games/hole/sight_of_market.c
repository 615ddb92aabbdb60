/* What an outside bot sees of the market: the list, the stars, and the marks over things. */
#include "games/hole/moves.h"
#include "games/hole/rules/market/market.h"

static void put_kind(JsonWriter *json, const char *name, const Solid *solid)
{
    char kind[32];
    Span word = solid->name;
    take_name(&word, kind, sizeof kind);
    json_put_text(json, name, kind);
}

static void tell_list(const HoleGame *game, JsonWriter *json)
{
    const Errand *errand = &game->market->errand;
    json_open_array(json, "wanted");
    for (int step = 0; step < errand->wanted.count; step++) {
        Headway headway = market_headway(game, step);
        json_open_object(json, NULL);
        put_kind(json, "kind", errand->wanted.list[step]);
        json_put_number(json, "done", headway.done);
        json_put_number(json, "needed", headway.needed);
        json_close_object(json);
    }
    json_close_array(json);
    json_open_array(json, "forbidden");
    for (int i = 0; i < errand->forbidden.count; i++)
        put_kind(json, NULL, errand->forbidden.list[i]);
    json_close_array(json);
}

static void tell_errand(const HoleGame *game, JsonWriter *json)
{
    static const char *const goals[] = {[GOAL_SWALLOW] = "all",
                                        [GOAL_IN_ORDER] = "in-order",
                                        [GOAL_SUM] = "sum",
                                        [GOAL_HERD] = "herd",
                                        [GOAL_EVERYTHING] = "everything"};
    const Errand *errand = &game->market->errand;
    json_open_object(json, "errand");
    json_put_number(json, "number", errand->number);
    json_put_text(json, "goal", goals[errand->goal]);
    tell_list(game, json);
    put_centimetres(json, "wall", hole_wall(game));
    json_put_number(json, "quick_ticks_left", max_int(0, errand->quick_time - market_ticks_played(game)));
    json_put_truth(json, "has_pouch", market_has_pouch(game));
    if (errand->goal == GOAL_HERD) {
        json_open_object(json, "pen");
        put_centimetres(json, "x", errand->pen.x);
        put_centimetres(json, "y", errand->pen.z);
        put_centimetres(json, "radius", errand->pen_radius);
        json_close_object(json);
    } else {
        json_put_null(json, "pen");
    }
    json_close_object(json);
}

/* A player is led by pointers to what is wanted off the screen, but has no warning of what is forbidden. */
static void tell_marks(const HoleGame *game, JsonWriter *json)
{
    static const char *const marks[] = {
        [THING_WANTED] = "wanted", [THING_FORBIDDEN] = "forbidden", [THING_POUCH] = "pouch"};
    json_open_array(json, "marks");
    for (int id = 0; id < game->town.count; id++) {
        ErrandRole role = market_role(game, id);
        const BodyState *body = physics_body(game->town.world, id);
        Vec3 place = body->motion.position;
        float girth = game->town.things[id].kind->girth;
        if (!marks[role] || body->hole >= 0
            || (role == THING_FORBIDDEN && !hole_sees(&game->holes[0], place, girth)))
            continue;
        json_open_object(json, NULL);
        json_put_text(json, "mark", marks[role]);
        put_centimetres(json, "x", place.x);
        put_centimetres(json, "y", place.z);
        put_centimetres(json, "radius", girth);
        json_put_number(json, "worth", game->market->items[id].worth);
        json_close_object(json);
    }
    json_close_array(json);
}

void hole_tell_market(const HoleGame *game, JsonWriter *json)
{
    tell_errand(game, json);
    tell_marks(game, json);
    hole_tell_things(game, &game->holes[0], game->town.count, json);
}
