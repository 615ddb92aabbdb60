/* Saving Hole's bricks in the middle of a collapse larger than play brings about, and loading it again. */
#include "unit.h"

#include "base/memory.h"
#include "games/hole/rules/bricks/bricks.h"
#include "runs/import.h"
#include "runs/memory_store.h"
#include "runs/saves.h"

enum { MANY_AWAKE = 3000, LARGE_BUILDING = 1000, TICKS_ON = 12 };

static Run run, other;
static Replay replay;
static Buffer at_start, in_collapse, later;
static int collapse_tick;

static void play(Run *played, int ticks)
{
    for (int i = 0; i < ticks; i++)
        run_tick(played, &(Actions){0});
}

static bool is_at(const Run *played, const Buffer *snapshot)
{
    return run_hash(played) == hash_bytes(buffer_span(snapshot));
}

/* The hole is made as large as it gets, and put under one large building after another. */
static int bring_down_the_landmarks(void **unused)
{
    const Game *hole = game_named("hole");
    run_start(&run, hole, usual_setup(hole, HOLE_BRICKS, 1));
    run_start(&other, hole, run.setup);
    replay_begin(&replay, &run, false);
    replay_record_tick(&replay, &run, &(Actions){.list = {{.kind = HOLE_STEER}}, .count = 1});
    run_snapshot(&run, &at_start);
    HoleGame *game = run.state;
    const City *city = &game->bricks->city;
    for (int i = 0; i < city->building_count && physics_awake_count(game->town.world) < MANY_AWAKE; i++) {
        if (city->buildings[i].piece_count < LARGE_BUILDING)
            continue;
        game->holes[0] = new_hole(city->buildings[i].foot, BRICKS_LAST_LEVEL);
        for (int tick = 0; tick < TICKS_ON; tick++)
            replay_record_tick(&replay, &run, &(Actions){0});
    }
    assert_in_range(physics_awake_count(game->town.world), MANY_AWAKE, game->town.count);
    collapse_tick = run.tick;
    run_snapshot(&run, &in_collapse);
    play(&run, TICKS_ON);
    run_snapshot(&run, &later);
    return 0;
}

static void test_a_played_city_is_put_back_to_any_moment_and_goes_on_alike(void **unused)
{
    const void *state = run.state;
    const World *world = ((const HoleGame *)state)->town.world;
    assert_true(run_reload(&run, buffer_span(&at_start), 1));
    assert_true(is_at(&run, &at_start));

    assert_true(run_restore(&other, buffer_span(&at_start), 1));
    Actions steer = {.list = {{.kind = HOLE_STEER, .b = -FULL_STEER}}, .count = 1};
    HoleGame *games[] = {run.state, other.state};
    for (int i = 0; i < COUNT_OF(games); i++) /* among bodies that were moved, and have been put back */
        games[i]->holes[0].place = games[i]->bricks->city.buildings[0].foot;
    for (int i = 0; i < TICKS_ON; i++) {
        run_tick(&run, &steer);
        run_tick(&other, &steer);
    }
    assert_true(physics_awake_count(world) > 0);
    assert_true(run_hash(&run) == run_hash(&other));

    assert_true(run_reload(&run, buffer_span(&in_collapse), collapse_tick));
    play(&run, TICKS_ON);
    assert_true(is_at(&run, &later));
    assert_true(run.state == state && games[0]->town.world == world);
}

static void test_its_save_fits_many_times_over_travels_in_a_backup_and_goes_on_alike(void **unused)
{
    MemoryStore here = memory_store(), there = memory_store();
    Bookmark bookmark = {0};
    Buffer backup = {0};
    Replay loaded = {0};
    Import import = {0};
    Problem problem;
    assert_true(run_reload(&run, buffer_span(&in_collapse), collapse_tick));
    assert_true(save_game(&here.store, &bookmark, (Occasion){0}, &replay, &run, false));
    assert_true(backup_export(&here.store, &backup, &problem));
    assert_true(backup.size < SAVE_FORMAT.size_limit / 8);
    assert_true(import_plan(&import, &there.store, buffer_span(&backup), &problem));
    assert_true(import_carry_out(&import, &there.store, &problem));
    assert_true(load_game(&there.store, bookmark.file_name, &(Save){0}, &loaded, &other));
    play(&other, TICKS_ON);
    assert_true(is_at(&other, &later));
    memory_store_free(&here);
    memory_store_free(&there);
    import_free(&import);
    buffer_free(&backup);
    replay_free(&loaded);
}

/* Whatever loads must be safe to play on; the sanitizers are the judge of that. */
static void test_a_scrambled_collapse_is_refused_or_harmless(void **unused)
{
    Rng rng = rng_start(1, 0);
    Buffer scrambled = {0};
    int refused = 0, tries = seed_count(8);
    for (int i = 0; i < tries; i++) {
        buffer_set(&scrambled, buffer_span(&in_collapse));
        for (int changes = 1 << i % 8; changes > 0; changes--) {
            int place = rng_below(&rng, (int)scrambled.size);
            scrambled.data[place] = (char)rng_below(&rng, i % 2 ? 256 : 16);
        }
        if (run_reload(&other, buffer_span(&scrambled), collapse_tick))
            play(&other, 2);
        else
            refused++;
    }
    assert_in_range(refused, 1, tries - 1);
    buffer_free(&scrambled);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_played_city_is_put_back_to_any_moment_and_goes_on_alike),
        cmocka_unit_test(test_its_save_fits_many_times_over_travels_in_a_backup_and_goes_on_alike),
        cmocka_unit_test(test_a_scrambled_collapse_is_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, bring_down_the_landmarks, NULL);
}
