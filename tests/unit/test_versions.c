/* Rules versions, below the cabinet: saves, records, links, assets and what a replay may hold. */
#include "unit.h"

#include "base/assets.h"
#include "base/memory.h"
#include "front/native/files.h"
#include "games/catalog.h"
#include "games/zoo/rules/quest.h"
#include "runs/import.h"
#include "runs/launch.h"
#include "runs/memory_store.h"
#include "runs/playback.h"

enum { RELEASED_RECORDS = 5, ACROSS_TASK = 6, THAT_DAY = 1798101000 };

static MemoryStore memory;
static Store *const store = &memory.store;
static Run run;
static Replay replay;
static Records records;
static Buffer file;
static Problem problem;

/* The first release made it. It has five quest records of one day, and a save of a quest in its sixth task,
 * just before a sparkle is pressed. */
static int import_the_released_quests(void **unused)
{
    Import import = {0};
    memory_store_free(&memory);
    assert_true(read_file(GOLDEN_FOLDER "/quest-1.backup", 1 << 20, &file, &problem));
    assert_true(import_plan(&import, store, buffer_span(&file), &problem));
    assert_true(import_carry_out(&import, store, &problem));
    import_free(&import);
    records_load(&records, store);
    assert_int_equal(records.count, RELEASED_RECORDS);
    return 0;
}

static bool sparkle_fails_the_task(Run *quest)
{
    const Zoo *zoo = quest->state;
    assert_int_equal(zoo->level, ACROSS_TASK);
    assert_false(zoo->has_failed);
    run_tick(quest,
             &(Actions){.list = {{.kind = ZOO_PRESS_SPARKLE, .a = zoo_find_sparkle(zoo)}}, .count = 1});
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND && !zoo->has_failed; tick++)
        run_tick(quest, &(Actions){0});
    return zoo->has_failed;
}

static void test_a_released_save_goes_on_by_the_old_rule_beside_a_new_game(void **unused)
{
    Saves saves = {0};
    Save save;
    saves_load(&saves, store);
    assert_true(load_game(store, saves.list[0].bookmark.file_name, &save, &replay, &run));
    assert_true(save_game(store, &save.bookmark, save.occasion, &replay, &run, false));
    assert_true(load_game(store, save.bookmark.file_name, &save, &replay, &run));
    assert_int_equal(run.setup.rules_version, 1);

    /* A new game on the same seed, with the same moves. */
    Playback same_moves = {.replay = replay};
    Run new_game = {0};
    same_moves.replay.setup = usual_setup(run.game, ZOO_QUEST, run.setup.seed);
    playback_rewind(&same_moves, &new_game);
    while (!playback_is_over(&same_moves, &new_game))
        playback_step(&same_moves, &new_game);

    assert_true(sparkle_fails_the_task(&run));
    assert_false(sparkle_fails_the_task(&new_game));
    run_free(&new_game);
    saves_free(&saves);
}

static void add_quest_record(int rules_version, int64_t score)
{
    Setup setup = usual_setup(game_named("zoo"), ZOO_QUEST, 1);
    setup.rules_version = rules_version;
    run_start(&run, game_named("zoo"), setup);
    replay_begin(&replay, &run, false);
    replay.standing = (Standing){.over = true, .score = score};
    replay.played_at = THAT_DAY;
    records_add(&records, store, &replay);
}

static void test_old_records_stand_apart_and_none_is_deleted(void **unused)
{
    Leaderboard newest = newest_leaderboard(game_named("zoo"), ZOO_QUEST, 1),
                old = records.list[0].leaderboard;
    int64_t old_best = record_to_beat(&records, old, PERIOD_EVER, THAT_DAY)->standing.score;
    assert_true(leaderboard_is_old(old));
    assert_null(record_to_beat(&records, newest, PERIOD_EVER, THAT_DAY));

    for (int i = 1; i <= 2 * RECORDS_KEPT; i++)
        add_quest_record(2, old_best + i);
    assert_int_equal(records.count, RELEASED_RECORDS + RECORDS_KEPT);
    assert_int_equal(record_to_beat(&records, old, PERIOD_EVER, THAT_DAY)->standing.score, old_best);

    add_quest_record(1, old_best + 1); /* as an old save does when it ends */
    assert_int_equal(records.count, RELEASED_RECORDS + RECORDS_KEPT + 1);
}

static int version_launched(LaunchWords words)
{
    Launch launch;
    words.game = "zoo";
    return launch_read(words, &launch, &problem) ? launch.setup.rules_version : 0;
}

static void test_a_challenge_is_played_by_the_rules_that_it_was_set_by(void **unused)
{
    assert_int_equal(version_launched((LaunchWords){.mode = "quest", .seed = "4"}), 2);
    assert_int_equal(version_launched((LaunchWords){.mode = "quest", .seed = "4", .beat = "900"}), 1);
    assert_int_equal(version_launched((LaunchWords){.mode = "quest", .beat = "900", .rules = "2"}), 2);
    assert_int_equal(version_launched((LaunchWords){.mode = "quest", .rules = "1"}), 1);
    assert_int_equal(version_launched((LaunchWords){.mode = "normal", .rules = "2"}), 0);
    assert_mentions(problem.text[ENGLISH], "newer rules (version 2)");
    assert_int_equal(version_launched((LaunchWords){.mode = "quest", .rules = "old"}), 0);
    assert_mentions(problem.text[ENGLISH], "from 1 to 2");

    Setup setup = usual_setup(game_named("zoo"), ZOO_QUEST, 4);
    buffer_clear(&file);
    write_challenge(game_named("zoo"), &setup, (Target){.value = 900}, &file);
    assert_string_equal(buffer_text(&file), "game=zoo&mode=quest&level=1&seed=4&rules=2&beat=900");
}

static void test_an_asset_is_found_as_each_version_knew_it(void **unused)
{
    static const Asset assets[] = {{"a.stage", {"newest", 6}},
                                   {"a.stage.v1", {"first", 5}},
                                   {"a.stage.v3", {"middle", 6}},
                                   {"b.stage", {"only", 4}},
                                   {"a.stages.v2", {"other", 5}},
                                   {"gone.stage.v2", {"gone", 4}},
                                   {0}};
    static const char *const expected[] = {NULL, "first", "middle", "middle", "newest", "newest"};
    for (int version = 1; version < COUNT_OF(expected); version++) {
        assert_string_equal(asset_for_rules(assets, "a.stage", version).data, expected[version]);
        assert_string_equal(asset_for_rules(assets, "b.stage", version).data, "only");
    }
    assert_string_equal(asset_for_rules(assets, "gone.stage", 2).data, "gone");
    assert_null(asset_for_rules(assets, "gone.stage", 3).data);
}

/* To change one of these, keep the old file as NAME.v1 and raise the rules version. No golden replay would
 * notice most such changes. */
static void test_version_1_still_has_its_stages_and_its_city(void **unused)
{
    static const struct {
        const char *name;
        uint64_t hash;
    } released[] = {
        {"dash/1-1.stage", UINT64_C(0xa964ed23ddb49514)},
        {"dash/1-2.stage", UINT64_C(0x0180b169514f7f7e)},
        {"dash/1-3.stage", UINT64_C(0xdc0b5ab2c0685a28)},
        {"dash/2-1.stage", UINT64_C(0x1557c7a8596a1b12)},
        {"dash/2-2.stage", UINT64_C(0xca6c4fc7733bd8cc)},
        {"dash/2-3.stage", UINT64_C(0x1c7a824cb73b6d2a)},
        {"dash/3-1.stage", UINT64_C(0xec3a47104d200763)},
        {"dash/3-2.stage", UINT64_C(0x344472fbb0934f5e)},
        {"dash/3-3.stage", UINT64_C(0xc6980ed7ade6588d)},
        {"dash/4-1.stage", UINT64_C(0x9d6d7f69169ec4a8)},
        {"dash/4-2.stage", UINT64_C(0x9d3a79f44bc97653)},
        {"dash/4-3.stage", UINT64_C(0xbd1443c90916f49f)},
        {"hole/city.designs", UINT64_C(0x71d965cddd5a173e)},
        {"hole/city.solids", UINT64_C(0x47b55d57b4ee7dcc)},
    };
    for (int i = 0; i < COUNT_OF(released); i++) {
        bool is_same = hash_bytes(asset_for_rules(ASSETS, released[i].name, 1)) == released[i].hash;
        assert_string_equal(is_same ? "" : released[i].name, "");
    }
}

static bool any_stage_will_do(Span text, Problem *unused)
{
    return true;
}

/* Writes the game's replay as if the game were `then`, and reads it back as it is in the catalog today. */
static bool reads_replay_written_as(const Game *then, Setup setup)
{
    run_start(&run, game_named(then->id), usual_setup(game_named(then->id), 0, 1));
    replay_begin(&replay, &run, true);
    for (int tick = 0; tick < 10; tick++)
        replay_record_tick(&replay, &run, &(Actions){.count = 1});
    replay_conclude(&replay, &run);
    replay.game = then;
    replay.setup = setup;
    replay_encode(&replay, &file);
    return replay_decode(buffer_span(&file), &replay, &problem);
}

static void test_what_a_replay_may_hold_does_not_depend_on_todays_game(void **unused)
{
    Game then = *game_named("dash");
    then.check_map = NULL;
    assert_true(reads_replay_written_as(&then, usual_setup(&then, 0, 1)));
    assert_int_equal(replay.hash, run_hash(&run));
    assert_int_equal(replay.input_count, 10);

    then = *game_named("blocks");
    then.option_count = 0;
    assert_true(reads_replay_written_as(&then, usual_setup(&then, 0, 1)));
    assert_int_equal(replay.setup.options[0], replay.game->options[0].usual);
}

static void test_what_only_a_later_game_can_play_is_refused_as_that(void **unused)
{
    Game later = *game_named("zoo");
    later.check_map = any_stage_will_do;
    Setup setup = usual_setup(&later, 0, 1);
    setup.map = span_of("a stage");
    assert_false(reads_replay_written_as(&later, setup));
    assert_mentions(problem.text[ENGLISH], "(map 7); it may need a newer one");

    setup = usual_setup(game_named("blocks"), 0, 1);
    setup.level = 999;
    assert_false(reads_replay_written_as(game_named("blocks"), setup));
    assert_mentions(problem.text[ENGLISH], "(level 999)");
    setup.level = 1;
    setup.options[0] = 999;
    assert_false(reads_replay_written_as(game_named("blocks"), setup));
    assert_mentions(problem.text[ENGLISH], " 999)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(test_a_released_save_goes_on_by_the_old_rule_beside_a_new_game,
                               import_the_released_quests),
        cmocka_unit_test_setup(test_old_records_stand_apart_and_none_is_deleted, import_the_released_quests),
        cmocka_unit_test(test_a_challenge_is_played_by_the_rules_that_it_was_set_by),
        cmocka_unit_test(test_an_asset_is_found_as_each_version_knew_it),
        cmocka_unit_test(test_version_1_still_has_its_stages_and_its_city),
        cmocka_unit_test(test_what_a_replay_may_hold_does_not_depend_on_todays_game),
        cmocka_unit_test(test_what_only_a_later_game_can_play_is_refused_as_that),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
