/* Dash's scenery and touch buttons, as they are drawn. */
#include "unit.h"

#include "base/memory.h"
#include "games/dash/dash.h"
#include "games/dash/view/scenery.h"
#include "runs/run.h"

static Run run;
static Ui ui;
static DashView view;

static Scene start(int stage)
{
    Setup setup = usual_setup(&DASH, DASH_TIME_ATTACK, 1);
    setup.level = stage;
    run_start(&run, &DASH, setup);
    view = (DashView){0};
    dash_find_caves(&((Dash *)run.state)->course, &view.caves);
    ui.calm = false;
    ui.is_sent_over_network = false;
    return (Scene){.state = run.state, .setup = &run.setup, .ui = &ui};
}

static void draw_scenery(const Scene *scene, Rect seen)
{
    draw_begin(&ui.draw, seen.width, seen.height);
    dash_draw_backdrop(&view, scene, seen);
    Scenery scenery = dash_scenery(&view, scene, seen);
    dash_draw_land(&scenery);
}

static uint64_t picture_hash(const Scene *scene, Rect seen)
{
    draw_scenery(scene, seen);
    uint64_t hash = 0;
    for (size_t i = 0; i < ui.draw.count; i++) {
        const DrawItem *item = &ui.draw.items[i];
        hash = 31 * hash + hash_bytes((Span){(const char *)&item->rect, sizeof item->rect});
        hash = 31 * hash + hash_bytes((Span){(const char *)&item->paint, sizeof item->paint});
    }
    return hash;
}

static Rect picture_at(Spot spot)
{
    return rect_around(in_pixels(spot.x, spot.y), 412, 232);
}

/* A missing list of figures would stop the program, and a player may put any tiles in any zone. */
static void test_every_zone_can_furnish_water_ice_and_caverns(void **unused)
{
    static const int stages[] = {15, 17};
    for (int i = 0; i < COUNT_OF(stages); i++) {
        Scene scene = start(stages[i]);
        Course *course = &((Dash *)run.state)->course;
        Rect all = {0, 0, (float)(course->columns * TILE_PIXELS), (float)(course->rows * TILE_PIXELS)};
        for (Zone zone = 0; zone < ZONES; zone++) {
            course->zone = zone;
            draw_scenery(&scene, all);
            assert_true(ui.draw.count > 100);
        }
    }
}

/* In the picture, a dot is air that is indoors and a space is air that is not. */
static void assert_caves(const char *picture)
{
    static Course course;
    course = (Course){.boss = NO_BOSS};
    for (Span rest = span_of(picture); rest.size; course.rows++) {
        Span line = span_cut(&rest, '\n');
        course.columns = (int)line.size;
        for (int column = 0; column < course.columns; column++) {
            char letter = line.data[column];
            course.tiles[course.rows][column] =
                (CourseTile){.kind = letter == '#' ? ROCK : AIR, .water = letter == '~' ? WATER : 0};
        }
    }
    dash_find_caves(&course, &view.caves);
    for (int row = 0; row < course.rows; row++)
        for (int column = 0; column < course.columns; column++)
            assert_int_equal(tile_set_has(&view.caves, column, row),
                             picture[row * (course.columns + 1) + column] == '.');
}

static void test_a_cave_is_indoors_up_to_its_mouth_but_not_under_an_island(void **unused)
{
    assert_caves("                                   \n"
                 "  ########   ######################\n"
                 "  ########   ######################\n"
                 "     ##       .........###......###\n"
                 "              ..................###\n"
                 "              ..................###\n"
                 "              ..................###\n"
                 "              ..................###\n"
                 "###################################\n"
                 "###################################\n");
}

static void test_a_tunnel_and_an_air_pocket_are_indoors(void **unused)
{
    assert_caves("  #######    ########\n"
                 "  #######    ########\n"
                 "   .....     ##....##\n"
                 "##########~~~##....##\n"
                 "##########~~~~~~~~~##\n"
                 "#####################\n");
}

static void test_no_stripe_of_wall_hangs_from_a_stalactite_and_no_sky_shows_in_a_shaft(void **unused)
{
    start(13);
    for (int column = 466; column < 504; column++)
        for (int row = 0; row < MOST_MAP_ROWS; row++)
            assert_false(tile_set_has(&view.caves, column, row));
    start(18);
    for (int row = 25; row < 58; row++)
        assert_true(tile_set_has(&view.caves, 294, row));
}

static void test_a_stage_ends_in_a_cliff_wherever_the_rules_have_a_wall(void **unused)
{
    start(1);
    const Course *course = &((Dash *)run.state)->course;
    for (int row = 0; row < course->rows; row++)
        assert_true(dash_is_ground(course, -1, row) && dash_is_ground(course, course->columns, row));
}

static void test_scenery_moves_unless_motion_is_reduced(void **unused)
{
    for (int stage = 1; stage <= STAGE_COUNT; stage += 3) {
        Scene scene = start(stage);
        Rect seen = picture_at(((Dash *)run.state)->course.flags[0]);
        uint64_t at_first = picture_hash(&scene, seen);
        view.ticks = 100;
        assert_int_not_equal(picture_hash(&scene, seen), at_first);
        ui.calm = true;
        assert_int_equal(picture_hash(&scene, seen), at_first);
    }
}

static void test_an_edit_leaves_the_rest_of_the_stage_as_it_was(void **unused)
{
    Scene scene = start(1);
    Course *course = &((Dash *)run.state)->course;
    Rect seen = picture_at(middle_of_tile(60, course->rows - 8));
    uint64_t before = picture_hash(&scene, seen);
    for (int row = 0; row < course->rows; row++)
        course->tiles[row][30].kind = ROCK;
    assert_int_equal(picture_hash(&scene, seen), before);
    for (int row = 0; row < course->rows; row++)
        course->tiles[row][60].kind = ROCK;
    assert_int_not_equal(picture_hash(&scene, seen), before);
}

static void test_the_foreground_covers_nothing_but_rock(void **unused)
{
    int shapes = 0;
    for (int stage = 1; stage <= STAGE_COUNT; stage++) {
        Scene scene = start(stage);
        const Course *course = &((Dash *)run.state)->course;
        for (int i = 0; i < seed_count(40); i++) {
            Rect seen = picture_at((Spot){(int)(scatter(i) * (float)(course->columns * TILE)),
                                          (int)(scatter(-i) * (float)((course->rows - 7) * TILE))});
            draw_begin(&ui.draw, seen.width, seen.height);
            Scenery scenery = dash_scenery(&view, &scene, seen);
            dash_draw_foreground(&scenery);
            for (size_t item = 0; item < ui.draw.count; item++, shapes++) {
                Rect rect = ui.draw.items[item].rect;
                int column = (int)floorf(rect_centre(rect).x / TILE_PIXELS);
                assert_int_equal(dash_tile_shown(course, column, (int)floorf(rect.y / TILE_PIXELS))->kind,
                                 ROCK);
            }
        }
    }
    assert_true(shapes > 100);
}

static void test_the_thin_page_gets_far_fewer_shapes(void **unused)
{
    Scene scene = start(1);
    Rect seen = picture_at(((Dash *)run.state)->course.flags[1]);
    draw_scenery(&scene, seen);
    size_t usual = ui.draw.count;
    ui.is_sent_over_network = true;
    draw_scenery(&scene, seen);
    assert_true(ui.draw.count < usual / 2);
}

static void test_a_swimmer_has_eight_equal_ways_under_the_thumb(void **unused)
{
    static const int ways[] = {HOLD_RIGHT, HOLD_RIGHT | HOLD_DOWN, HOLD_DOWN, HOLD_DOWN | HOLD_LEFT,
                               HOLD_LEFT,  HOLD_LEFT | HOLD_UP,    HOLD_UP,   HOLD_UP | HOLD_RIGHT};
    Actions actions = {0};
    Scene scene = start(1);
    scene.actions = &actions;
    scene.area = (Rect){0, 0, 667, 375};
    ui.device = DEVICE_TOUCH;
    view.now.hero.pose = POSE_SWIMMING;
    assert_true(dash_place_touch_buttons(&view, &scene, scene.area).width == scene.area.width);
    for (int way = 0; way < COUNT_OF(ways); way++) {
        for (int degrees = 45 * way - 21; degrees <= 45 * way + 21; degrees += 21) {
            Point at = rect_centre(view.pad);
            at.x += 55 * cosf((float)degrees * PI / 180);
            at.y += 55 * sinf((float)degrees * PI / 180);
            dash_point(&view, &scene, (Pointer){.at = at, .phase = POINTER_DOWN, .finger = 1});
            assert_int_equal(dash_buttons_held(&view), ways[way]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_zone_can_furnish_water_ice_and_caverns),
        cmocka_unit_test(test_a_cave_is_indoors_up_to_its_mouth_but_not_under_an_island),
        cmocka_unit_test(test_a_tunnel_and_an_air_pocket_are_indoors),
        cmocka_unit_test(test_no_stripe_of_wall_hangs_from_a_stalactite_and_no_sky_shows_in_a_shaft),
        cmocka_unit_test(test_a_stage_ends_in_a_cliff_wherever_the_rules_have_a_wall),
        cmocka_unit_test(test_scenery_moves_unless_motion_is_reduced),
        cmocka_unit_test(test_an_edit_leaves_the_rest_of_the_stage_as_it_was),
        cmocka_unit_test(test_the_foreground_covers_nothing_but_rock),
        cmocka_unit_test(test_the_thin_page_gets_far_fewer_shapes),
        cmocka_unit_test(test_a_swimmer_has_eight_equal_ways_under_the_thumb),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    run_free(&run);
    ui_free(&ui);
    return failures;
}
