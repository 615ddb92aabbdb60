/* The market's solids and models, and its lamps. */
#include "unit.h"

#include "cabinet/parts/viewer.h"
#include "games/hole/rules/market/market.h"
#include "games/hole/view/market/world.h"

static Viewer viewer;
static Ui ui;

static HoleGame *begin(int errand)
{
    const Game *hole = game_named("hole");
    Setup setup = usual_setup(hole, mode_named(hole, "market"), 1);
    setup.level = errand;
    run_start(&viewer.run, hole, setup);
    viewer_show(&viewer, &ui, SHOW_WATCHING);
    return viewer.run.state;
}

/* On an upright phone, which sees furthest. */
static const DioramaLand *draw_land(void)
{
    const Rect screen = {0, 0, 390, 844};
    Scene scene = viewer_scene(&viewer, &ui);
    draw_begin(&ui.draw, screen.width, screen.height);
    market_draw_world(viewer.view, &scene, screen);
    return &ui.draw.dioramas[0].land;
}

/* Each starts asleep, so one that could not stand would topple as soon as the hole came near. */
static void test_every_solid_stands_when_it_is_woken(void **unused)
{
    const Solids *solids = begin(1)->town.solids;
    assert_true(solids->count >= 54);
    for (int i = 0; i < solids->count; i++) {
        const Solid *solid = &solids->list[i];
        Kind kind = make_kind(solid, 0.01f);
        World *world = physics_create((Nature){.gravity = 14, .friction = 0.45f, .density = 1000});
        physics_add(world, kind.shape, (Motion3){.position = kind.centre, .rotation = NO_TURN}, BODY_AWAKE);
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
            physics_step(world);
        float moved = length3(sub3(physics_body(world, 0)->motion.position, kind.centre));
        assert_string_equal(moved < 0.015f ? "" : hole_model_for(solids, solid)->id, "");
        physics_free(world);
        shape_free(kind.shape);
    }
}

static void test_no_errand_has_more_lamps_in_sight_than_can_be_drawn(void **unused)
{
    for (int errand = 1; errand <= ERRANDS; errand++) {
        begin(errand);
        const DioramaLand *land = draw_land();
        assert_true(land->night == 1 && land->pattern == LAND_MARKET);
        assert_in_range(land->lamp_count, 5, MOST_GROUND_LAMPS - 1);
    }
}

/* Of the lamp that is right over a place, from 0 to 255. */
static int light_over(const DioramaLand *land, Vec3 place)
{
    for (int i = 0; i < land->lamp_count; i++)
        if (length2(land->lamps[i].x - place.x, land->lamps[i].z - place.z) < 0.2f)
            return (int)(land->lamps[i].color & 0xff);
    return 0;
}

static int nearest_lantern(const HoleGame *game)
{
    int nearest = NO_THING;
    float least = INFINITY;
    for (int id = 0; id < game->town.count; id++) {
        float distance =
            length3(sub3(physics_body(game->town.world, id)->motion.position, game->holes[0].place));
        if (word_is(game->town.things[id].kind->solid->name, "lantern") && distance < least) {
            least = distance;
            nearest = id;
        }
    }
    return nearest;
}

static void test_a_swallowed_lantern_fades_as_it_falls_and_leaves_no_light(void **unused)
{
    enum { LANTERN_ERRAND = 11, LARGEST_STEP = 30 };
    HoleGame *game = begin(LANTERN_ERRAND);
    ui.calm = true; /* so that it does not flicker */
    int id = nearest_lantern(game);
    assert_int_not_equal(id, NO_THING);
    const BodyState *body = physics_body(game->town.world, id);
    int light = light_over(draw_land(), body->motion.position);
    assert_true(light > 128);

    physics_set_holes(game->town.world, &(Opening){body->motion.position.x, body->motion.position.z, 1}, 1);
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND && body->status != BODY_SWALLOWED; tick++) {
        physics_step(game->town.world);
        int light_before = light;
        light = light_over(draw_land(), body->motion.position);
        assert_in_range(light_before - light, 0, LARGEST_STEP);
    }
    assert_int_equal(body->status, BODY_SWALLOWED);
    assert_int_equal(light, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_solid_stands_when_it_is_woken),
        cmocka_unit_test(test_no_errand_has_more_lamps_in_sight_than_can_be_drawn),
        cmocka_unit_test(test_a_swallowed_lantern_fades_as_it_falls_and_leaves_no_light),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    viewer_free(&viewer);
    ui_free(&ui);
    return failures;
}
