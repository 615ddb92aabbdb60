#include "unit.h"

#include "base/exact.h"
#include "base/memory.h"
#include "games/hole/plan_cache.h"
#include "games/hole/rules/rules.h"
#include "lab/bake.h"
#include "media/diorama.h"
#include "media/text.h"
#include "physics/world.h"
#include "runs/run.h"

enum { MOST_THINGS = 6000 };

static Run run;
static Vec3 first_places[MOST_THINGS];

static Vec3 place_of(const HoleGame *game, int id)
{
    return physics_body(game->town.world, id)->motion.position;
}

static const Model *model_of(const Solid *solid)
{
    return model_named(solid->name.data, solid->name.size);
}

/* For an assertion's message. */
static Label name_of(const Solid *solid)
{
    return text_format("%.*s", (int)solid->name.size, solid->name.data);
}

static void note_places(const HoleGame *game)
{
    for (int id = 0; id < game->town.count; id++)
        first_places[id] = place_of(game, id);
}

static HoleGame *start(HoleMode mode, int level, int seed)
{
    Setup setup = usual_setup(game_named("hole"), mode, seed);
    setup.level = level;
    run_start(&run, game_named("hole"), setup);
    note_places(run.state);
    return run.state;
}

static void steer(int x, int z, int ticks)
{
    while (ticks-- > 0)
        run_tick(&run, &(Actions){{{0, HOLE_STEER, x, z}}, 1});
}

static void play_tick(Seats *seats)
{
    Actions actions = {0};
    seats_play(seats, &run, &actions);
    run_tick(&run, &actions);
}

static void test_exact_maths_agrees_with_the_library(void **unused)
{
    for (int i = -720; i <= 720; i += 7) {
        assert_float_equal(exact_sine((float)i), (float)sin(i * M_PI / 180), 1e-6f);
        assert_float_equal(exact_cube_root((float)(i * i) + 0.001f) / cbrtf((float)(i * i) + 0.001f), 1,
                           1e-6f);
    }
    assert_float_equal(radius_at_level(100), 30.137f, 0.001f);
}

static void test_the_town_has_its_things_and_every_model(void **unused)
{
    const HoleGame *game = start(HOLE_CLASSIC, 1, 1);
    bool is_placed[MOST_MODELS] = {false};
    assert_in_range(game->town.count, 3700, 3950);
    for (int id = 0; id < game->town.count; id++) {
        const Thing *thing = &game->town.things[id];
        const Zone *zone = hole_zone(game, thing->zone);
        const Kind *kind = thing->kind;
        Vec3 size = scale3(kind->solid->full_size, kind->scale);
        assert_string_equal(model_of(kind->solid) ? "" : name_of(kind->solid).text, "");
        is_placed[model_of(kind->solid)->index] = true;
        Mat3 turn = mat3_of(physics_body(game->town.world, id)->motion.rotation);
        for (int i = 0; i < kind->shape->corner_count; i++) {
            Vec3 corner = add3(first_places[id], mat3_apply(&turn, kind->shape->corners[i]));
            float out = length2(corner.x, corner.z);
            assert_string_equal(
                out < zone->outer && (out > zone->inner || thing->zone == 0) ? "" : name_of(kind->solid).text,
                "");
        }
        assert_true(kind->girth < radius_at_level((float)(thing->zone + 1) * LEVELS_PER_ZONE));
        assert_float_equal((float)kind->experience / EXPERIENCE_PARTS
                               / (10 * powf(size.x * size.y * size.z, 2.0f / 3)),
                           1, 0.02f);
        /* Its shape hugs it. */
        assert_true(length3(kind->size) <= length3(size) * 1.001f
                    && length3(kind->size) > length3(size) * 0.72f);
    }
    assert_non_null(model_at(67));
    for (int i = 0; model_at(i); i++)
        assert_string_equal(is_placed[i] == (set_of_model(model_at(i)) == SET_TOWN) ? "" : model_at(i)->id,
                            "");
}

static bool has_vertex_at(const Model *model, Vec3 point)
{
    for (size_t i = 0; i < model->vertex_count; i++) {
        Vec3 place = model->vertices[i].place;
        if (place.x == point.x && place.y == point.y && place.z == point.z)
            return true;
    }
    return false;
}

static void test_what_is_baked_is_read_back_exactly(void **unused)
{
    static Solids solids;
    Buffer text = {0};
    bake_solids(&text, SET_TOWN);
    read_solids(&solids, (Asset){"baked", buffer_span(&text)});
    int count = 0;
    for (int i = 0; model_at(i); i++) {
        const Model *model = model_at(i);
        if (set_of_model(model) != SET_TOWN)
            continue;
        const Solid *solid = &solids.list[count++];
        Vec3 size = sub3(model->high, model->low);
        assert_ptr_equal(model_of(solid), model);
        assert_memory_equal(&solid->full_size, &size, sizeof size);
        assert_int_equal(solid->paint_count, model->paint_count);
        assert_true(solid->is_ball == model->is_ball);
        for (int j = 0; j < solid->point_count; j++)
            assert_string_equal(has_vertex_at(model, solid->points[j]) ? "" : model->id, "");
    }
    assert_int_equal(count, solids.count);
    buffer_free(&text);
}

static void test_a_decimal_is_the_nearest_float_and_nothing_else_is_one(void **unused)
{
    float number;
    assert_true(parse_decimal(span_of("-12.375"), &number) && number == -12.375f);
    assert_true(parse_decimal(span_of("0.0000019073486"), &number) && number == 0x1p-19f);
    assert_true(parse_decimal(span_of("97.433014"), &number) && number == 97.433014f);
    static const char *const wrong[] = {"", "-", "1,5", "1.2.3", "1e3"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_false(parse_decimal(span_of(wrong[i]), &number));
}

static void test_each_rules_version_has_its_own_solids_and_zones(void **unused)
{
    const Asset assets[] = {
        {"hole/town.solids", span_of("solids 1\nsolid box 0 2 16 2\nhalf 0 1 1 -1 1\nhalf 16 1 1 -1 1")},
        {"hole/town.solids.v1", span_of("solids 1\nsolid box 0 2 2 2\nhalf 0 1 1 -1 1\nhalf 2 1 1 -1 1")},
        {"hole/town.zones", span_of("zone 광장 Plaza 5\nrow 200 1\nlot\nbox 100 0 0")},
        {"hole/town.zones.v2", span_of("zone 광장 Plaza 3\nrow 200 1\nlot\nbox 100 0 0")},
        {0},
    };
    static const struct {
        int version, things, points_each;
        float height;
    } towns[] = {
        {.version = 1, .things = 3, .points_each = 10, .height = 1},
        {.version = 2, .things = 3, .points_each = 40, .height = 8},
        {.version = 3, .things = 5, .points_each = 40, .height = 8},
    };
    static HoleGame game;
    for (int i = 0; i < COUNT_OF(towns); i++) {
        Plan *plan = read_plan(assets, towns[i].version);
        game = (HoleGame){0};
        hole_start(&game, &(Setup){.rules_version = towns[i].version, .level = 1}, plan);
        assert_int_equal(game.town.count, towns[i].things);
        assert_int_equal(game.town.things[0].kind->experience, towns[i].points_each * EXPERIENCE_PARTS);
        assert_float_equal(game.town.things[0].kind->size.y, towns[i].height, 0);
        hole_release(&game);
        plan_free(plan);
    }
}

static void add_kind(Buffer *bytes, const Kind *kind)
{
    const Shape *shape = kind->shape;
    const float numbers[] = {kind->scale,   kind->bottom, kind->girth, (float)kind->experience,
                             shape->volume, shape->skin};
    buffer_add(bytes, (Span){(const char *)numbers, sizeof numbers});
    buffer_add(bytes, (Span){(const char *)&kind->centre, sizeof kind->centre});
    buffer_add(bytes, (Span){(const char *)&kind->size, sizeof kind->size});
    buffer_add(bytes, (Span){(const char *)&shape->inertia, sizeof shape->inertia});
    buffer_add(bytes, (Span){(const char *)shape->corners, (size_t)shape->corner_count * sizeof(Vec3)});
    buffer_add(bytes, (Span){(const char *)shape->facets, (size_t)shape->facet_count * sizeof(Facet)});
}

/* The number is that of the kinds which the first release measured from its models. To change a solid, keep
 * the old file as town.solids.v1 and raise the rules version: a replay notices only what it moved. */
static void test_version_1_has_the_kinds_that_were_released(void **unused)
{
    const Plan *plan = hole_cached_plan(1);
    Buffer bytes = {0};
    for (int i = 0; i < plan->kind_count; i++)
        add_kind(&bytes, &plan->kinds[i]);
    assert_int_equal(hash_bytes(buffer_span(&bytes)), UINT64_C(0x64eefa6bf147d60c));
    buffer_free(&bytes);
}

static void test_games_share_a_plan_only_with_their_own_version(void **unused)
{
    const HoleGame *game = start(HOLE_CLASSIC, 1, 1);
    int version = game->rules_version;
    assert_int_equal(version, run.setup.rules_version);
    assert_ptr_not_equal(game->town.plan, hole_cached_plan(version + 1));
    assert_ptr_equal(game->town.plan, hole_cached_plan(version));
}

static void test_a_zones_levels_cost_three_tenths_of_it_and_each_more_than_the_last(void **unused)
{
    const HoleGame *game = start(HOLE_CLASSIC, 1, 2);
    const int64_t *at = game->thresholds;
    for (int zone = 0; zone < ZONES; zone++) {
        int first = max_int(1, zone * LEVELS_PER_ZONE), next = (zone + 1) * LEVELS_PER_ZONE;
        assert_float_equal((float)(at[next] - at[first]) / (float)game->town.zone_experience[zone], 0.3f,
                           0.001f);
        for (int level = first + 1; level < next; level++)
            assert_in_range(100 * (at[level + 1] - at[level]) / (at[level] - at[level - 1]), 105, 108);
    }
}

/* Wakes what sleeps in some zones, and checks that none of it then goes anywhere. */
static void assert_all_stands(HoleGame *game, int first_zone, int last_zone, bool only_touched,
                              float tolerance)
{
    static bool was_woken[MOST_THINGS];
    World *world = game->town.world;
    int first = first_zone ? game->town.zone_ends[first_zone - 1] : 0, end = game->town.zone_ends[last_zone];
    note_places(game);
    for (int id = first; id < end; id++) {
        was_woken[id] =
            physics_body(world, id)->status == BODY_ASLEEP && !(only_touched && world->bodies[id].untouched);
        if (was_woken[id])
            wake_body(world, id);
    }
    for (int step = 0; step < (only_touched ? 4 : 90); step++)
        physics_step(world);
    for (int id = first; id < end; id++) {
        const Kind *kind = game->town.things[id].kind;
        bool stays = !was_woken[id]
                     || length3(sub3(place_of(game, id), first_places[id]))
                            < tolerance * (only_touched ? 1 : kind->shape->radius);
        assert_string_equal(stays ? "" : name_of(kind->solid).text, "");
    }
}

static void test_every_stack_stands_when_awake_under_the_most_gravity_of_its_zone(void **unused)
{
    for (int zone = 0; zone < ZONES; zone++) {
        HoleGame *game = start(HOLE_CLASSIC, 1, zone);
        physics_set_gravity(game->town.world, 14 * powf(8, (float)(zone + 1) / ZONES));
        assert_all_stands(game, zone, zone, false, 0.08f);
    }
}

/* Something is the cause of every move: a hole near it, or a thing that has moved near it. */
static bool has_cause_to_move(const HoleGame *game, int id)
{
    const World *world = game->town.world;
    Vec3 place = first_places[id], hole = game->holes[0].place;
    float reach = game->town.things[id].kind->shape->radius;
    if (length2(place.x - hole.x, place.z - hole.z) < 1.3f * hole_radius(game->holes) + reach + 0.1f)
        return true;
    for (size_t i = 0; i < world->pair_count; i++)
        if (world->pairs[i].point_count && (world->pairs[i].a == id || world->pairs[i].b == id))
            return true;
    return false;
}

static void check_movers(const HoleGame *game, bool *has_woken)
{
    const BodyList *moving = physics_moving(game->town.world);
    for (size_t i = 0; i < moving->count; i++) {
        int id = moving->ids[i];
        const BodyState *body = physics_body(game->town.world, id);
        assert_true(game->town.things[id].zone <= game->open_zone);
        assert_true(has_woken[id] || has_cause_to_move(game, id));
        assert_true(body->status == BODY_SINKING
                    || length2(body->motion.position.x, body->motion.position.z) < hole_wall(game));
        has_woken[id] = true;
    }
}

static void test_over_a_whole_run_nothing_falls_undisturbed_floats_or_passes_the_wall(void **unused)
{
    static bool has_woken[MOST_THINGS];
    HoleGame *game = start(HOLE_CLASSIC, 1, 1);
    Seats seats = seats_for(&run, run.game->players[PLAYER_BOT]);
    while (!game->is_over) {
        play_tick(&seats);
        check_movers(game, has_woken);
        assert_true(length3(game->holes[0].place) + hole_radius(game->holes) < hole_wall(game) * 1.0001f);
        assert_int_equal(game->clock, (2 + game->open_zone) * MINUTE - run.tick);
    }
    assert_true(run_standing(&run).won && game->clock > 0);
    assert_float_equal(game->town.world->nature.gravity, 112, 4);
    for (int id = 0; id < game->town.count; id++)
        assert_true(has_woken[id] || length3(sub3(place_of(game, id), first_places[id])) == 0);
    assert_all_stands(game, 0, ZONES - 1, true, 0.12f); /* what hung in the air would fall 0.25 m */
}

static void test_a_piece_that_rolled_far_away_still_falls_when_the_hole_gets_there(void **unused)
{
    HoleGame *game = start(HOLE_ZEN, 5, 1);
    World *world = game->town.world;
    int id = 0;
    while (!word_is(game->town.things[id].kind->solid->name, "watermelon"))
        id++;
    steer(0, 0, 1);
    wake_body(world, id);
    world->bodies[id].state.motion.velocity =
        along3(scale3(cross3(unit3(first_places[id]), UPWARD), 14), UPWARD, 7);
    steer(0, 0, 900);
    assert_int_equal(physics_body(world, id)->status, BODY_ASLEEP);
    assert_true(length3(sub3(place_of(game, id), first_places[id])) > 5);
    for (int tick = 0; tick < 600 && physics_body(world, id)->status != BODY_SWALLOWED; tick++) {
        Vec3 way = sub3(place_of(game, id), game->holes[0].place);
        way = scale3(way, FULL_STEER / max_float(1, length2(way.x, way.z)));
        steer((int)way.x, (int)way.z, 1);
    }
    assert_int_equal(physics_body(world, id)->status, BODY_SWALLOWED);
}

static void test_the_clock_waits_for_the_first_steer_and_zen_has_none(void **unused)
{
    HoleGame *game = start(HOLE_CLASSIC, 1, 1);
    for (int tick = 0; tick < 100; tick++)
        run_tick(&run, &(Actions){0});
    assert_true(run_standing(&run).waiting && game->clock == 2 * MINUTE);
    steer(0, 0, 2 * MINUTE);
    assert_true(game->is_over && game->holes[0].level < 3 && !run_standing(&run).won);
    game = start(HOLE_ZEN, 1, 1);
    steer(0, 0, 3 * MINUTE);
    assert_false(game->is_over);
}

static void test_no_steer_is_faster_than_top_speed_and_the_wall_stops_it(void **unused)
{
    HoleGame *game = start(HOLE_ZEN, 1, 1);
    steer(100000, -100000, 20);
    assert_float_equal(length3(game->holes[0].velocity), hole_top_speed(game->holes), 0.01f);
    steer(100000, -100000, 300);
    assert_float_equal(length3(game->holes[0].place) + hole_radius(game->holes), hole_zone(game, 0)->outer,
                       0.001f);
}

static void test_only_a_clearly_bigger_hole_swallows_another_and_that_comes_back(void **unused)
{
    HoleGame *game = start(HOLE_BATTLE, 1, 1);
    Hole *own = &game->holes[0], *rival = &game->holes[1];
    own->place = rival->place = (Vec3){0};
    own->size = (float)(own->level = 14);
    steer(0, 0, 5);
    assert_int_equal(rival->away_ticks, 0);
    own->size = (float)(own->level = 15);
    steer(0, 0, 1);
    assert_true(rival->away_ticks > 0 && own->experience > 0 && hole_rank(game, 0) == 1);
    steer(0, 0, AWAY_TICKS);
    assert_true(!rival->away_ticks && length3(rival->place) > 15 && !hole_can_swallow(game, own, rival));
    steer(0, 0, SHIELD_TICKS);
    assert_true(hole_can_swallow(game, own, rival));
}

static void test_a_pointer_is_over_the_ground_that_is_drawn_there(void **unused)
{
    Rect rect = {10, 20, 360, 800};
    Camera camera = camera_over((Vec3){50, 0, -7}, 9, 52, rect);
    Vec3 ground = camera_ground_at(&camera, rect, (Point){40, 700});
    Point back = camera_project(&camera, rect, ground);
    assert_float_equal(fabsf(ground.y) + length2(back.x - 40, back.y - 700), 0, 0.01f);
    assert_true(camera_sees(&camera, ground, 0) && camera_sees(&camera, (Vec3){60, 0, -7}, 1.1f));
    assert_false(camera_sees(&camera, (Vec3){60, 0, -7}, 0.5f));
}

static int quality_at(float rate)
{
    Governor governor = {0};
    for (int frame = 0; (float)frame < 10 * rate; frame++)
        governor_note_frame(&governor, frame == 20 ? 0.25f : 1 / rate);
    return governor.quality;
}

static void test_quality_steps_down_only_on_a_slow_device(void **unused)
{
    assert_int_equal(quality_at(60), 0);
    assert_int_equal(quality_at(33), 1);
    assert_int_equal(quality_at(15), LOWEST_QUALITY);
}

/* A battle goes on at any level, and a save may put a hole there. */
static void test_the_top_level_has_a_cost_too(void **unused)
{
    const HoleGame *game = start(HOLE_BATTLE, 1, 1);
    assert_true(hole_level_cost(game, TOP_LEVEL) > 0);
    assert_int_equal(hole_level_cost(game, TOP_LEVEL), hole_level_cost(game, TOP_LEVEL - 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_exact_maths_agrees_with_the_library),
        cmocka_unit_test(test_the_town_has_its_things_and_every_model),
        cmocka_unit_test(test_what_is_baked_is_read_back_exactly),
        cmocka_unit_test(test_a_decimal_is_the_nearest_float_and_nothing_else_is_one),
        cmocka_unit_test(test_each_rules_version_has_its_own_solids_and_zones),
        cmocka_unit_test(test_version_1_has_the_kinds_that_were_released),
        cmocka_unit_test(test_games_share_a_plan_only_with_their_own_version),
        cmocka_unit_test(test_a_zones_levels_cost_three_tenths_of_it_and_each_more_than_the_last),
        cmocka_unit_test(test_every_stack_stands_when_awake_under_the_most_gravity_of_its_zone),
        cmocka_unit_test(test_over_a_whole_run_nothing_falls_undisturbed_floats_or_passes_the_wall),
        cmocka_unit_test(test_a_piece_that_rolled_far_away_still_falls_when_the_hole_gets_there),
        cmocka_unit_test(test_the_clock_waits_for_the_first_steer_and_zen_has_none),
        cmocka_unit_test(test_no_steer_is_faster_than_top_speed_and_the_wall_stops_it),
        cmocka_unit_test(test_only_a_clearly_bigger_hole_swallows_another_and_that_comes_back),
        cmocka_unit_test(test_the_top_level_has_a_cost_too),
        cmocka_unit_test(test_a_pointer_is_over_the_ground_that_is_drawn_there),
        cmocka_unit_test(test_quality_steps_down_only_on_a_slow_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
