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
    Replay disguises[] = {same_as(original), same_as(original), same_as(original),
                          padded(original),  padded(&late),     late};
    disguises[1].by_bot = true;
    disguises[2].played_at = 1800000000;
    const char *mode = original->game->modes[original->setup.mode].id;
    for (int i = 0; i < COUNT_OF(disguises); i++) {
        Label which = text_format("%s %s, disguise %d", original->game->id, mode, i);
        assert_string_equal(text_format("%s: %s", which.text, fate_of_new(disguises[i]).text).text,
                            text_format("%s: %s", which.text, fate).text);
    }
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
            Setup setup = usual_setup(game, mode, 1);
            if (game->modes[mode].is_one_level_a_game) /* its first takes one move, which tells nothing */
                setup.level = game->modes[mode].last_level;
            Replay original = played_by(PLAYER_BOT, game->id, setup, ticks);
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
    own.ticks = route->inputs[count - 1].tick + delay + 2 * TICKS_PER_SECOND;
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

/* The bot's moves, with so long to think between them that the board has always come to rest. */
static Replay unhurried_zoo(size_t moves, Rng *rng)
{
    Replay replay = {0};
    Run run = {0};
    run_start(&run, game_named("zoo"), setup_of("zoo", "tokoton", 1));
    replay_begin(&replay, &run, false);
    Seats seats = seats_for(&run, run.game->players[PLAYER_BOT]);
    while (replay.input_count < moves && !run_standing(&run).over) {
        Actions actions = {0};
        for (int asked = 0; asked < HALF_A_MINUTE && actions.count == 0; asked++)
            seats_play(&seats, &run, &actions);
        replay_record_tick(&replay, &run, &actions);
        for (int wait = 150 + rng_below(rng, 40); wait > 0; wait--)
            replay_record_tick(&replay, &run, &(Actions){0});
    }
    run_free(&run);
    make_true(&replay);
    return replay;
}

static void test_a_long_game_of_zoo_is_a_copy_at_any_pace_but_a_short_one_is_not(void **unused)
{
    Rng rng = {3};
    assert_counts(unhurried_zoo(10, &rng));
    assert_counts(unhurried_zoo(10, &rng));
    assert_counts(unhurried_zoo(26, &rng));
    assert_copy(unhurried_zoo(26, &rng));
}

/* Its row has neither of today's marks, and the one that it has depends on its time. */
static void test_a_slower_copy_of_a_win_from_the_first_release_is_known(void **unused)
{
    Replay sprint = played_by(PLAYER_BOT, "blocks", setup_of("blocks", "sprint", 1), AN_HOUR);
    assert_string_equal(fate_when_sent(&sprint).text, "verified");
    number_from("UPDATE scores SET play = 1, steps = score, moves = NULL");
    Replay slower = delayed(&sprint, sprint.input_count - 2, 3);
    assert_true(slower.standing.won && slower.standing.clock > sprint.standing.clock);
    assert_copy(slower);
    replay_free(&sprint);
}

/* Classic counts only lines, so many games pass through the same scores. */
static void test_different_games_may_pass_through_the_same_scores(void **unused)
{
    for (int pupil = 0; pupil < CLASS_SIZE; pupil++) {
        Replay replay = {0};
        Run run = {0};
        run_start(&run, game_named("blocks"), setup_of("blocks", "classic", 4417));
        replay_begin(&replay, &run, false);
        Seats seats = seats_for(&run, run.game->players[PLAYER_BOT]);
        Rng rng = {(uint64_t)pupil};
        while (run_standing(&run).score < 2 && !run_standing(&run).over) {
            Actions actions = {0};
            if (rng_below(&rng, 2) == 0) /* each hesitates at other moments */
                seats_play(&seats, &run, &actions);
            replay_record_tick(&replay, &run, &actions);
        }
        replay_conclude(&replay, &run);
        run_free(&run);
        assert_counts(replay);
    }
    assert_true(number_from("SELECT COUNT(DISTINCT steps) FROM scores") < CLASS_SIZE / 4);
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
        database_test(test_a_long_game_of_zoo_is_a_copy_at_any_pace_but_a_short_one_is_not),
        database_test(test_a_slower_copy_of_a_win_from_the_first_release_is_known),
        database_test(test_different_games_may_pass_through_the_same_scores),
        database_test(test_a_class_may_take_one_line_in_dash),
        database_test(test_a_class_may_all_score_nothing_or_lose_at_once),
        database_test(test_two_who_do_nothing_both_count_but_the_same_file_does_not),
        database_test(test_whoever_sent_it_first_keeps_it_even_if_judged_last),
        database_test(test_what_the_host_removed_stays_removed_but_a_player_may_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
