/* What must hold for every game in the catalog, ours or yours. With a game's id it tests that one alone. */
#include "house_games.h"
#include "unit.h"

#include "base/assets.h"
#include "base/memory.h"
#include "cabinet/parts/viewer.h"
#include "games/catalog.h"
#include "runs/playback.h"

#include <stdio.h>

extern const Game STARTER;

static const Game *game;
static Run run, other;
static Playback playback;
static Replay replay;
static Buffer file;
static Problem problem;

static void record(int mode, int seed, PlayerKind player, int ticks)
{
    run_start(&run, game, usual_setup(game, mode, seed));
    replay_begin(&replay, &run, true);
    Seats seats = seats_for(&run, game->players[player]);
    while (run.tick < ticks && !run_standing(&run).over) {
        Actions actions = {0};
        seats_play(&seats, &run, &actions);
        replay_record_tick(&replay, &run, &actions);
    }
    replay_conclude(&replay, &run);
}

/* Whoever meets one of these may be new to C, so it says where to look. */
static void expect(bool holds, const char *advice)
{
    if (holds)
        return;
    print_error("%s, mode %s, tick %d: %s\n", game->id, game->modes[run.setup.mode].id, other.tick, advice);
    assert_true(holds);
}

static void check_the_recording(void)
{
    replay_encode(&replay, &file);
    playback_free(&playback);
    expect(replay_decode(buffer_span(&file), &playback.replay, &problem), problem.text[ENGLISH]);
    expect(playback_verify(&playback, &other, &problem),
           "the same inputs gave another game. Do the rules use rand(), the clock, or a static variable?");

    for (playback_rewind(&playback, &other); !playback_is_over(&playback, &other);) {
        playback_step(&playback, &other);
        if (game->rules->is_costly && other.tick % 37)
            continue;
        run_snapshot(&other, &file);
        expect(run_restore(&other, buffer_span(&file), other.tick),
               "a save did not load. Has a field left the range that `archive` gives it?");
    }
    expect(playback_check(&playback, &other, &problem),
           "saving and loading changed the game. Is a field of the state missing from `archive`?");
}

static void test_saving_and_loading_at_any_tick_changes_nothing(void **unused)
{
    for (int mode = 0; mode < game->mode_count; mode++) {
        int ticks = mode == 0 ? 5000 : 1500;
        record(mode, 3, PLAYER_BOT, ticks);
        check_the_recording();
        record(mode, 3, PLAYER_RANDOM, ticks);
        check_the_recording();
    }
}

/* Whatever loads must be safe to play on; the sanitizers are the judge of that. */
static void test_a_scrambled_snapshot_is_refused_or_harmless(void **unused)
{
    Rng rng = rng_start(1, 0);
    int refused = 0, tries = seed_count(game->rules->is_costly ? 40 : 1500);
    record(0, 2, PLAYER_RANDOM, 900);
    run_start(&other, run.game, run.setup);
    for (int i = 0; i < tries; i++) {
        run_snapshot(&run, &file);
        expect(file.size > 0, "`archive` saves nothing");
        int place = rng_below(&rng, (int)file.size);
        file.data[place] = (char)rng_below(&rng, i % 2 ? 256 : 16);
        if (!run_restore(&other, buffer_span(&file), run.tick))
            refused++;
        Seats seats = seats_for(&other, game->players[PLAYER_RANDOM]);
        for (int tick = 0; tick < 30; tick++) {
            Actions actions = {0};
            seats_play(&seats, &other, &actions);
            run_tick(&other, &actions);
        }
    }
    /* Some load, or the loop above has shown nothing; and ours check their ranges, so some do not. */
    assert_in_range(refused, is_house_game(game) ? 1 : 0, tries - 1);
}

static void test_its_view_draws_at_any_size_and_leaves_the_state_alone(void **unused)
{
    static const Rect screens[] = {{0, 0, 360, 640}, {0, 0, 1136, 640}};
    static const Legend no_legend;
    static Ui ui;
    Viewer viewer = {0};
    for (int i = 0; i < game->mode_count * COUNT_OF(screens); i++) {
        Rect screen = screens[i % COUNT_OF(screens)], prompt;
        ui.language = i % COUNT_OF(screens) == 0 ? KOREAN : ENGLISH;
        record(i / COUNT_OF(screens), 1, PLAYER_BOT, 200);
        run_snapshot(&run, &file);
        run_start(&viewer.run, game, run.setup);
        assert_true(run_restore(&viewer.run, buffer_span(&file), run.tick));
        viewer.area = screen;
        viewer_show(&viewer, &ui, SHOW_PLAYING);
        Scene scene = viewer_scene(&viewer, &ui);
        scene.legend = &no_legend;
        scene.prompt = &prompt;
        ui_begin(&ui, screen.width, screen.height);
        game->view->draw(viewer.view, &scene, screen);
        expect(ui.draw.count > 0, "`draw` drew nothing");
        expect(run_hash(&viewer.run) == run_hash(&run), "`draw` changed the state, which only `tick` may do");
    }
    viewer_free(&viewer);
}

static int test_one_game(const Game *which)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_saving_and_loading_at_any_tick_changes_nothing),
        cmocka_unit_test(test_a_scrambled_snapshot_is_refused_or_harmless),
        cmocka_unit_test(test_its_view_draws_at_any_size_and_leaves_the_state_alone),
    };
    game = which;
    print_message("%s\n", game->id);
    return cmocka_run_group_tests_name(game->id, tests, NULL, NULL);
}

int main(int argc, char **argv)
{
    int failures = 0;
    font_install_assets(FONT_ASSETS);
    catalog_add(&STARTER, &problem);
    for (int i = 0; left_out_at(i); i++) {
        fprintf(stderr, "%s\n", left_out_at(i)->problem.text[ENGLISH]);
        failures++;
    }
    if (argc > 1 && !game_named(argv[1])) {
        fprintf(stderr, "no game in src/games/catalog.c has the id '%s'\n", argv[1]);
        return 1;
    }
    for (int i = 0; i < game_count(); i++)
        if (argc == 1 || game_at(i) == game_named(argv[1]))
            failures += test_one_game(game_at(i));
    return failures > 0;
}
