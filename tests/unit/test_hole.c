#include "unit.h"

#include "base/exact.h"
#include "games/hole/rules/rules.h"
#include "media/diorama.h"
#include "physics/world.h"
#include "runs/run.h"

static Run run;
static Vec3 first_places[MOST_THINGS];

static Vec3 place_of(const HoleGame *game, int id)
{
    return physics_body(game->town.world, id)->motion.position;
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
        const Zone *zone = zone_at(thing->zone);
        const Kind *kind = thing->kind;

        Vec3 size = scale3(sub3(kind->model->high, kind->model->low), kind->scale);
        is_placed[kind->model->index] = true;
        Mat3 turn = mat3_of(physics_body(game->town.world, id)->motion.rotation);
        for (int i = 0; i < kind->shape->corner_count; i++) {
            Vec3 corner = add3(first_places[id], mat3_apply(&turn, kind->shape->corners[i]));
            float out = length2(corner.x, corner.z);
            assert_string_equal(
                out < zone->outer && (out > zone->inner || thing->zone == 0) ? "" : kind->model->id, "");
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
        assert_string_equal(is_placed[i] ? "" : model_at(i)->id, "");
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
                            < tolerance * (only_touched ? 1 : kind->reach);
        assert_string_equal(stays ? "" : kind->model->id, "");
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
    float reach = game->town.things[id].kind->reach;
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
    while (strcmp(game->town.things[id].kind->model->id, "watermelon") != 0)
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
    assert_float_equal(length3(game->holes[0].place) + hole_radius(game->holes), zone_at(0)->outer, 0.001f);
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
    assert_true(!rival->away_ticks && length3(rival->place) > 15 && !hole_can_swallow(own, rival));
    steer(0, 0, SHIELD_TICKS);
    assert_true(hole_can_swallow(own, rival));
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_exact_maths_agrees_with_the_library),
        cmocka_unit_test(test_the_town_has_its_things_and_every_model),
        cmocka_unit_test(test_a_zones_levels_cost_three_tenths_of_it_and_each_more_than_the_last),
        cmocka_unit_test(test_every_stack_stands_when_awake_under_the_most_gravity_of_its_zone),
        cmocka_unit_test(test_over_a_whole_run_nothing_falls_undisturbed_floats_or_passes_the_wall),
        cmocka_unit_test(test_a_piece_that_rolled_far_away_still_falls_when_the_hole_gets_there),
        cmocka_unit_test(test_the_clock_waits_for_the_first_steer_and_zen_has_none),
        cmocka_unit_test(test_no_steer_is_faster_than_top_speed_and_the_wall_stops_it),
        cmocka_unit_test(test_only_a_clearly_bigger_hole_swallows_another_and_that_comes_back),
        cmocka_unit_test(test_a_pointer_is_over_the_ground_that_is_drawn_there),
        cmocka_unit_test(test_quality_steps_down_only_on_a_slow_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
