/* Which plays are copies, and which are only alike, as a class's plays on one seed are. */
#include "judging.h"

#include "games/blocks/rules/keys.h"

enum { CLASS_SIZE = 30, HALF_A_MINUTE = 30 * TICKS_PER_SECOND, AN_HOUR = 60 * 60 * TICKS_PER_SECOND };

#define assert_counts(replay) assert_string_equal(fate_of_new(replay).text, "verified")
#define assert_copy(replay) assert_string_equal(fate_of_new(replay).text, "copy")

static Replay same_as(const Replay *original)
{
    return delayed(original, 0, 0);
}

static void assert_disguises_fail(const Replay *original, const char *fate)
{
    Replay late = delayed(original, 0, 77);
    Replay disguises[] = {same_as(original), same_as(original), same_as(original), padded(original),
                          padded(&late),     late};
    disguises[1].by_bot = true;
    disguises[2].played_at = 1800000000;
    for (int i = 0; i < COUNT_OF(disguises); i++)
        assert_string_equal(fate_of_new(disguises[i]).text, fate);
}

static void test_a_copy_is_known_in_every_mode_however_it_is_padded_delayed_or_labelled(void **unused)
{
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        for (int mode = 0; mode < game->mode_count; mode++) {
            int ticks = HALF_A_MINUTE;
            if (game->modes[mode].ranks_only_wins)
                ticks = AN_HOUR;
            if (game->rules->is_costly)
                ticks = 5 * TICKS_PER_SECOND;
            Replay original = played_by(PLAYER_BOT, game->id, usual_setup(game, mode, 1), ticks);
            if (replay_sets_record(&original)) {
                assert_string_equal(fate_when_sent(&original).text, "verified");
                assert_disguises_fail(&original, "copy");
            }
            replay_free(&original);
        }
    }
}

static void test_a_copy_with_waits_put_into_it_is_known(void **unused)
{
    Replay original = played_by(PLAYER_BOT, "castle", setup_of("castle", "classic", 1), AN_HOUR);
    assert_counts(same_as(&original));
    Replay copy = same_as(&original);
    for (size_t at = 3; at < original.input_count; at += 5) {
        Replay slower = delayed(&copy, at, 11 * (int)at);
        replay_free(&copy);
        copy = slower;
    }
    assert_copy(copy);
    replay_free(&original);
}

static void test_the_other_rules_or_a_seed_that_is_ignored_make_no_new_play(void **unused)
{
    Replay quest = played_by(PLAYER_BOT, "zoo", setup_of("zoo", "quest", 1), HALF_A_MINUTE);
    assert_string_equal(fate_when_sent(&quest).text, "verified");
    quest.setup.rules_version = 1;
    make_true(&quest);
    assert_copy(quest);

    Replay race = played_by(PLAYER_BOT, "dash", setup_of("dash", "time-attack", 1), AN_HOUR);
    assert_string_equal(fate_when_sent(&race).text, "verified");
    race.setup.seed++;
    make_true(&race);
    assert_copy(race);
}

/* The first `count` of a play's moves, with a wait of `least` to `least + spread` ticks added before each. */
static Replay at_own_pace(const Replay *route, size_t count, int least, int spread, Rng *rng)
{
    Replay own = blank_like(route);
    int delay = 0;
    for (size_t i = 0; i < count; i++) {
        delay += least + rng_below(rng, spread);
        add_input(&own, route->inputs[i].tick + delay, route->inputs[i].action);
    }
    own.ticks = own.inputs[count - 1].tick + 2 * TICKS_PER_SECOND;
    own.played_at = 1700000000 + rng_below(rng, 60);
    make_true(&own);
    return own;
}

static void test_a_class_may_take_one_route_through_the_castle(void **unused)
{
    Replay route = played_by(PLAYER_BOT, "castle", setup_of("castle", "classic", 1), AN_HOUR);
    Rng rng = {1};
    for (int pupil = 0; pupil < seed_count(CLASS_SIZE); pupil++) {
        Replay own = at_own_pace(&route, route.input_count, 0, 20, &rng);
        assert_int_equal(own.standing.score, route.standing.score);
        assert_counts(own);
    }
    replay_free(&route);
}

static void test_a_class_may_make_the_same_three_moves(void **unused)
{
    Replay obvious = played_by(PLAYER_BOT, "zoo", setup_of("zoo", "normal", 1), HALF_A_MINUTE);
    Rng rng = {2};
    for (int pupil = 0; pupil < CLASS_SIZE; pupil++) {
        Replay own = at_own_pace(&obvious, 4, 0, 60, &rng); /* the first is Start */
        assert_true(own.standing.score > 0);
        assert_counts(own);
    }
    replay_free(&obvious);
}

static void test_a_long_game_of_zoo_is_a_copy_at_any_pace(void **unused)
{
    Replay original = played_by(PLAYER_BOT, "zoo", setup_of("zoo", "normal", 1), 2 * HALF_A_MINUTE);
    Rng rng = {3};
    Replay first = at_own_pace(&original, original.input_count, 0, 9, &rng);
    Replay second = at_own_pace(&original, original.input_count, 0, 9, &rng);
    assert_counts(first);
    assert_copy(second);
    replay_free(&original);
}

/* Everyone holds right, and jumps at about the same places. */
static void test_a_class_may_take_one_line_in_dash(void **unused)
{
    Replay line = played_by(PLAYER_BOT, "dash", setup_of("dash", "time-attack", 1), AN_HOUR);
    Rng rng = {4};
    for (int pupil = 0; pupil < CLASS_SIZE; pupil++)
        assert_counts(at_own_pace(&line, line.input_count, 0, 7, &rng));
    replay_free(&line);
}

/* A pupil who taps every `least` to `least + spread` ticks until the well is full: always the key that drops,
 * or any that does not. */
static Replay blocks_tapped(bool only_drops, int least, int spread, Rng *rng)
{
    Replay replay = {.game = game_named("blocks"), .setup = setup_of("blocks", "classic", 4417)};
    add_input(&replay, 0, (Action){.kind = BLOCKS_START});
    for (int tick = 100; tick < 4 * HALF_A_MINUTE; tick += least + rng_below(rng, spread)) {
        int key = only_drops ? PLAY_HARD : rng_below(rng, 2);
        add_input(&replay, tick, (Action){.kind = BLOCKS_PRESS, .a = key});
        add_input(&replay, tick + 1 + rng_below(rng, 3), (Action){.kind = BLOCKS_RELEASE, .a = key});
    }
    replay.ticks = 5 * HALF_A_MINUTE;
    replay.played_at = 1700000000 + rng_below(rng, 60);
    make_true(&replay);
    return replay;
}

static void test_a_class_may_all_score_nothing_or_lose_at_once(void **unused)
{
    Rng rng = {5};
    for (int pupil = 0; pupil < seed_count(CLASS_SIZE); pupil++) {
        Replay hammered = blocks_tapped(true, 8, 4, &rng);
        assert_true(hammered.standing.over && hammered.standing.score == 0);
        assert_counts(hammered);
    }
    for (int pupil = 0; pupil < seed_count(CLASS_SIZE / 2); pupil++) {
        assert_counts(blocks_tapped(false, 4, 4, &rng));    /* so busy that it holds almost any rhythm */
        assert_counts(blocks_tapped(false, 64, 200, &rng)); /* so slow that each wait would weigh much */
    }
}

static void test_two_who_do_nothing_both_count_but_the_same_file_does_not(void **unused)
{
    Replay idle = played_by(PLAYER_IDLE, "zoo", setup_of("zoo", "normal", 1), AN_HOUR);
    for (int pupil = 0; pupil < 3; pupil++) {
        idle.played_at = 1700000000 + pupil;
        assert_string_equal(fate_when_sent(&idle).text, "verified");
    }
    assert_copy(idle);
}

static void test_whoever_sent_it_first_keeps_it_even_if_judged_last(void **unused)
{
    Replay original = played_by(PLAYER_BOT, "castle", setup_of("castle", "classic", 1), AN_HOUR);
    Replay slow = delayed(&original, 5, AN_HOUR);
    int64_t first = queue_replay(new_player(), &slow);
    int64_t second = queue_replay(new_player(), &original);
    assert_int_equal(judge_one(LANE_SHORT), MOVED_ON);
    assert_int_equal(judge_one(LANE_SHORT), JUDGED);
    judge_all();
    assert_string_equal(fate_of(first).text, "verified");
    assert_string_equal(fate_of(second).text, "copy");
    assert_int_equal(number_from("SELECT MAX(replay) FROM bests"), first);
    replay_free(&slow);
    replay_free(&original);
}

static void test_what_the_host_removed_stays_removed_but_a_player_may_come_back(void **unused)
{
    for (int seed = 1; seed <= 3; seed++) {
        Replay play = played_by(PLAYER_BOT, "zoo", setup_of("zoo", "normal", seed), HALF_A_MINUTE);
        int64_t player = new_player();
        int64_t id = queue_replay(player, &play);
        judge_all();
        if (seed == 1) {
            assert_true(scores_remove(&database, id));
            assert_string_equal(fate_of(id).text, "removed");
            assert_true(scores_forget_player(&database, player)); /* leaving does not wipe the slate */
            assert_disguises_fail(&play, "removed");
        } else if (seed == 2) {
            assert_true(scores_remove_player(&database, player));
            assert_disguises_fail(&play, "removed");
        } else {
            assert_true(scores_forget_player(&database, player));
            assert_string_equal(fate_when_sent(&play).text, "verified");
        }
        replay_free(&play);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        database_test(test_a_copy_is_known_in_every_mode_however_it_is_padded_delayed_or_labelled),
        database_test(test_a_copy_with_waits_put_into_it_is_known),
        database_test(test_the_other_rules_or_a_seed_that_is_ignored_make_no_new_play),
        database_test(test_a_class_may_take_one_route_through_the_castle),
        database_test(test_a_class_may_make_the_same_three_moves),
        database_test(test_a_long_game_of_zoo_is_a_copy_at_any_pace),
        database_test(test_a_class_may_take_one_line_in_dash),
        database_test(test_a_class_may_all_score_nothing_or_lose_at_once),
        database_test(test_two_who_do_nothing_both_count_but_the_same_file_does_not),
        database_test(test_whoever_sent_it_first_keeps_it_even_if_judged_last),
        database_test(test_what_the_host_removed_stays_removed_but_a_player_may_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
