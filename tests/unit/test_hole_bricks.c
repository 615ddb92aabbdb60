/* The rules and the view of Hole's brick city. test_hole_city.c has its buildings. */
#include "unit.h"

#include "cabinet/parts/viewer.h"
#include "games/hole/bot.h"
#include "games/hole/view/bricks/view.h"
#include "media/assets.h"

static Viewer viewer;
static Ui ui;
static Speaker speaker;
static Mind mind;
static Events events; /* of the last tick */

static HoleGame *begin(int seed)
{
    const Game *hole = game_named("hole");
    run_start(&viewer.run, hole, usual_setup(hole, mode_named(hole, "bricks"), seed));
    viewer.area = (Rect){0, 0, 390, 844};
    viewer_show(&viewer, &ui, SHOW_WATCHING);
    mind = mind_for_seat(&viewer.run.setup, 0);
    return viewer.run.state;
}

static void play_tick(Player *player)
{
    Actions actions = {0};
    player(&mind, viewer.run.state, &actions);
    run_tick(&viewer.run, &actions);
    events = viewer.run.events;
    Scene scene = viewer_scene(&viewer, &ui);
    speaker.cue_count = 0;
    scene.speaker = &speaker;
    viewer_react_to(&viewer, scene);
}

static bool was_sounded(const char *name)
{
    for (int i = 0; i < speaker.cue_count; i++)
        if (strcmp(speaker.cues[i].name, name) == 0)
            return true;
    return false;
}

static void test_an_idle_hole_disturbs_nothing_for_three_minutes(void **unused)
{
    const HoleGame *game = begin(1);
    const HoleView *view = viewer.view;
    while (!game->is_over) {
        play_tick(hole_idle_player);
        assert_int_equal(physics_moving(game->town.world)->count, 0);
    }
    Standing standing = run_standing(&viewer.run);
    assert_int_equal(viewer.run.tick, 3 * MINUTE);
    assert_false(standing.won);
    assert_int_equal(standing.score, 0);
    assert_true(view->bricks.puffs[0].radius == 0 && view->bricks.rumble == 0);
}

/* The score is worked out again here, from the events alone. */
static void test_the_score_is_the_pieces_and_the_buildings_times_their_chains(void **unused)
{
    const HoleGame *game = begin(1);
    const Bricks *bricks = game->bricks;
    int64_t pieces = 0, bonuses = 0;
    int chain = 0, longest_chain = 0, last_toppling = -MINUTE, topplings = 0;
    bool was_toppled[MOST_BUILDINGS] = {false};
    while (longest_chain < 2 || topplings == longest_chain) { /* until a chain has been made, and broken */
        assert_in_range(viewer.run.tick, 0, MINUTE);
        bool lets_it_lapse = topplings == chain && chain >= 2 && bricks->chain_ticks > 0;
        play_tick(lets_it_lapse ? hole_idle_player : hole_bot);
        for (int i = 0; i < events.count; i++) {
            Event event = events.list[i];
            if (event.kind == HOLE_SWALLOWED)
                pieces += game->town.things[event.a].kind->experience;
            if (event.kind != BRICKS_TOPPLED)
                continue;
            const Building *building = &bricks->city.buildings[event.a];
            int64_t worth = 0;
            for (int id = building->first_piece; id < building->first_piece + building->piece_count; id++)
                worth += game->town.things[id].kind->experience;
            if (viewer.run.tick - last_toppling > 4 * TICKS_PER_SECOND)
                chain = 0;
            chain++;
            longest_chain = max_int(longest_chain, chain);
            last_toppling = viewer.run.tick;
            topplings++;
            bonuses += worth / 2 * min_int(chain, 5);
            assert_false(was_toppled[event.a]);
            was_toppled[event.a] = true;
            assert_true(was_sounded("bricks-down") || was_sounded("hole-gate"));
        }
    }
    assert_int_equal(run_standing(&viewer.run).score, pieces / 100 + bonuses / 100);
    assert_int_equal(bricks->longest_chain, longest_chain);
    assert_int_equal(bricks_count_down(bricks), topplings);
}

static int first_landmark(const City *city)
{
    int index = 0;
    while (city->buildings[index].piece_count < LANDMARK_PIECES)
        index++;
    return index;
}

static void wake_building(World *world, const Building *building, Vec3 velocity)
{
    for (int id = building->first_piece; id < building->first_piece + building->piece_count; id++)
        physics_push(world, id, velocity, (Vec3){0});
}

static void test_a_tower_that_only_leans_is_not_down(void **unused)
{
    HoleGame *game = begin(2);
    Bricks *bricks = game->bricks;
    int index = first_landmark(&bricks->city);
    const Building *tower = &bricks->city.buildings[index];
    for (int id = tower->first_piece; id < tower->first_piece + tower->piece_count; id++) {
        Vec3 *laid_at = &bricks->demolition.pieces[id].laid_at;
        laid_at->x += 0.3f * laid_at->y; /* as if it leaned by 17 degrees */
    }
    wake_building(game->town.world, tower, (Vec3){0});
    play_tick(hole_idle_player);
    assert_int_equal(bricks->demolition.fallen_weights[index], 0);
}

static void test_a_building_is_down_once_its_top_has_fallen_whatever_is_left_at_its_foot(void **unused)
{
    HoleGame *game = begin(2);
    Bricks *bricks = game->bricks;
    int index = first_landmark(&bricks->city);
    const Building *tower = &bricks->city.buildings[index];
    int left = 0;
    for (int id = tower->first_piece; id < tower->first_piece + tower->piece_count; id++) {
        Vec3 *laid_at = &bricks->demolition.pieces[id].laid_at;
        if (laid_at->y > tower->height / 5)
            laid_at->x += tower->height;
        else
            left++;
    }
    wake_building(game->town.world, tower, (Vec3){0});
    play_tick(hole_idle_player);
    assert_true(left > tower->piece_count / 5);
    assert_true(bricks->is_down[index]);
}

static void test_a_great_collapse_slows_the_hole_and_is_felt(void **unused)
{
    HoleGame *game = begin(2);
    const HoleView *view = viewer.view;
    float free_speed = 1 - game->holes[0].drag;
    const Building *tower = &game->bricks->city.buildings[first_landmark(&game->bricks->city)];
    play_tick(hole_idle_player);
    wake_building(game->town.world, tower, (Vec3){0, -6, 0});
    bricks_feel_collapse(viewer.view, &(Scene){.state = game, .ui = &ui});
    assert_true(view->bricks.puffs[0].radius > 0);

    Scene scene = viewer_scene(&viewer, &ui);
    assert_true(length3(bricks_shake(view, &scene)) > 0);
    ui.calm = true;
    assert_true(length3(bricks_shake(view, &scene)) == 0);
    ui.calm = false;

    play_tick(hole_idle_player);
    assert_true(1 - game->holes[0].drag < free_speed / 2);
}

int main(void)
{
    font_install_assets(FONT_ASSETS);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_an_idle_hole_disturbs_nothing_for_three_minutes),
        cmocka_unit_test(test_the_score_is_the_pieces_and_the_buildings_times_their_chains),
        cmocka_unit_test(test_a_tower_that_only_leans_is_not_down),
        cmocka_unit_test(test_a_building_is_down_once_its_top_has_fallen_whatever_is_left_at_its_foot),
        cmocka_unit_test(test_a_great_collapse_slows_the_hole_and_is_felt),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    viewer_free(&viewer);
    ui_free(&ui);
    return failures;
}
