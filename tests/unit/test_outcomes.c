/* What each game says of its endings. endings.h plays the games there. */
#include "unit.h"

#include "endings.h"
#include "house_games.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "games/blocks/rules/rules.h"
#include "games/castle/rules/rules.h"
#include "games/hole/rules/rules.h"
#include "games/zoo/rules/rules.h"
#include "runs/run.h"

enum { LONGEST_GAME_TICKS = 20 * 60 * TICKS_PER_SECOND, LONGEST_LABEL = 14, LONGEST_VALUE = 24 };

static Run run;
static Outcome outcome;

static void tell(Language language)
{
    outcome = (Outcome){.seat_count = 1};
    run.game->tell_outcome(run.state, &run.setup, language, &outcome);
}

static void play_from(const PlayedEnding *ending, Setup setup, int ticks_before_start)
{
    run_start(&run, game_named(ending->game), setup);
    ending_prepare(ending, run.state);
    Mind mind = mind_for_seat(&run.setup, 0);
    Seats bots = seats_for(&run, NULL);
    while (!run_standing(&run).over) {
        Actions actions = {0};
        if (run.tick >= ticks_before_start)
            ending->play(&mind, run.state, &actions);
        seats_play(&bots, &run, &actions);
        run_tick(&run, &actions);
        assert_in_range(run.tick, 1, LONGEST_GAME_TICKS);
    }
    tell(ENGLISH);
}

static void play(const char *game, const char *mode, const char *name)
{
    const PlayedEnding *ending = ending_named(game, mode, name);
    play_from(ending, ending_setup(ending), 0);
}

/* Empty if there is none. */
static const char *figure(const char *label)
{
    for (int i = 0; i < outcome.figure_count; i++)
        if (strcmp(outcome.figures[i].label, label) == 0)
            return outcome.figures[i].value.text;
    return "";
}

/* With the ending's name in front, so that a failure says which it was. */
static void assert_results(const PlayedEnding *ending)
{
    static const char letters[] = {
        [RESULT_FINISH] = 'F', [RESULT_WIN] = 'W', [RESULT_LOSS] = 'L', [RESULT_DRAW] = 'D'};
    char results[MOST_SEATS + 1] = "";
    for (int seat = 0; seat < outcome.seat_count; seat++)
        results[seat] = letters[outcome.seats[seat].result];
    Label name = text_format("%s %s, %s", ending->game, ending->mode, ending->name);
    assert_string_equal(text_format("%s: %s", name.text, results).text,
                        text_format("%s: %s", name.text, ending->results).text);
    assert_int_equal(outcome.seats[0].result, ending_result(ending, 0));
}

static void assert_sound_figures(void)
{
    assert_true(outcome.reason.text[0]);
    for (int i = 0; i < outcome.figure_count; i++) {
        assert_in_range(utf8_count(span_of(outcome.figures[i].label)), 1, LONGEST_LABEL);
        assert_in_range(utf8_count(span_of(outcome.figures[i].value.text)), 1, LONGEST_VALUE);
    }
}

static void assert_sound_standings(void)
{
    static const char *const taking_sides[] = {"You",  "you",  "Left",   "Right", "Player", "내 ",
                                               "나는", "왼쪽", "오른쪽", "1P",    "2P"};
    Seats bots = seats_for(&run, NULL);
    assert_null(outcome.headline);
    assert_non_null(outcome.columns[0]);
    for (int i = 0; i < COUNT_OF(taking_sides); i++)
        assert_null(strstr(outcome.reason.text, taking_sides[i]));
    for (int seat = 0; seat < outcome.seat_count; seat++) {
        const SeatOutcome *standing = &outcome.seats[seat];
        assert_in_range(standing->place, 1, outcome.seat_count);
        assert_int_equal(standing->place == 1, standing->result != RESULT_LOSS);
        assert_int_equal(standing->name.text[0] != '\0', bots.players[seat] && !run.setup.is_online);
        for (int column = 0; column < MOST_COLUMNS; column++)
            assert_int_equal(standing->values[column].text[0] != '\0', outcome.columns[column] != NULL);
    }
}

static void assert_sound_in_both_languages(const PlayedEnding *ending)
{
    uint64_t hash = run_hash(&run);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        tell(language);
        assert_results(ending);
        assert_int_equal(outcome.seat_count, run.game->modes[run.setup.mode].seats);
        assert_sound_figures();
        if (outcome.seat_count > 1)
            assert_sound_standings();
    }
    assert_true(run_hash(&run) == hash);
}

/* A card may be drawn from a state that was loaded, so nothing in it may come from outside the snapshot. */
static void assert_same_after_loading(void)
{
    Outcome before = outcome;
    Buffer snapshot = {0};
    run_snapshot(&run, &snapshot);
    assert_true(run_restore(&run, buffer_span(&snapshot), run.tick));
    tell(ENGLISH);
    assert_string_equal(outcome.reason.text, before.reason.text);
    assert_int_equal(outcome.figure_count, before.figure_count);
    for (int i = 0; i < outcome.figure_count; i++)
        assert_string_equal(outcome.figures[i].value.text, before.figures[i].value.text);
    buffer_free(&snapshot);
}

static void test_every_ending_is_told_truly(void **unused)
{
    for (const PlayedEnding *ending = ENDINGS; ending < ENDINGS + ENDING_COUNT; ending++) {
        play_from(ending, ending_setup(ending), 0);
        assert_mentions(outcome.reason.text, ending->reason);
        assert_sound_in_both_languages(ending);
        assert_same_after_loading();
    }
}

static void test_every_mode_has_an_ending(void **unused)
{
    for (int index = 0; index < HOUSE_GAME_COUNT; index++) {
        const Game *game = house_game(index);
        for (int mode = 0; mode < game->mode_count; mode++) {
            int count = 0;
            for (int i = 0; i < ENDING_COUNT; i++)
                if (game_named(ENDINGS[i].game) == game && mode_named(game, ENDINGS[i].mode) == mode)
                    count++;
            assert_true(count > 0);
        }
    }
}

static void test_a_room_gets_the_same_results_with_no_names_or_colours(void **unused)
{
    int played = 0;
    for (const PlayedEnding *ending = ENDINGS; ending < ENDINGS + ENDING_COUNT; ending++) {
        const Game *game = game_named(ending->game);
        Setup setup = ending_setup(ending);
        if (!game->online || setup.mode != game->online->mode
            || setup.level != max_int(1, game->modes[setup.mode].shared_level))
            continue;
        setup.is_online = true;
        play_from(ending, setup, 0);
        assert_sound_in_both_languages(ending);
        for (int seat = 0; seat < outcome.seat_count; seat++)
            assert_int_equal(outcome.seats[seat].color, 0);
        played++;
    }
    assert_int_equal(played, 12);
}

static void test_each_side_has_its_own_figures(void **unused)
{
    play("zoo", "versus", "Player 2 wins");
    assert_string_equal(outcome.seats[0].values[0].text, "0");
    assert_string_equal(outcome.seats[0].values[1].text, "0%");
    assert_string_equal(outcome.seats[1].values[0].text, text_number(((const Zoo *)run.state)[1].score).text);
    assert_string_not_equal(outcome.seats[1].values[0].text, "0");

    play("blocks", "versus", "Player 1 wins");
    assert_string_equal(outcome.seats[0].values[1].text, "0.00");
    assert_string_equal(outcome.seats[1].values[1].text, "1.00");

    play("duel", "versus", "bot wins");
    assert_string_equal(outcome.seats[0].values[0].text, "0");
    assert_string_not_equal(outcome.seats[1].values[0].text, "0");
    assert_string_equal(outcome.seats[1].name.text, "Hard bot");
}

static void test_any_seat_can_win_a_battle_or_share_it(void **unused)
{
    play("hole", "battle", "all level");
    Hole *holes = ((HoleGame *)run.state)->holes;
    for (int winner = 0; winner < BATTLE_SEATS; winner++) {
        for (int seat = 0; seat < BATTLE_SEATS; seat++)
            holes[(winner + seat) % BATTLE_SEATS].experience = (int64_t)(900 - 30 * seat) * EXPERIENCE_PARTS;
        tell(ENGLISH);
        assert_mentions(outcome.reason.text, "30 experience ahead");
        for (int seat = 0; seat < BATTLE_SEATS; seat++) {
            assert_int_equal(outcome.seats[(winner + seat) % BATTLE_SEATS].place, seat + 1);
            assert_int_equal(outcome.seats[seat].result, seat == winner ? RESULT_WIN : RESULT_LOSS);
        }
    }
    holes[0].experience = holes[7].experience;
    tell(ENGLISH);
    assert_mentions(outcome.reason.text, "2 holes level");
    assert_int_equal(outcome.seats[0].result, RESULT_DRAW);
    assert_int_equal(outcome.seats[7].result, RESULT_DRAW);
    assert_int_equal(outcome.seats[1].result, RESULT_LOSS);
    assert_int_equal(outcome.seats[1].place, 3);
    assert_string_equal(outcome.seats[7].name.text, "Bot 7");

    holes[0].experience++;
    tell(ENGLISH);
    assert_mentions(outcome.reason.text, "less than 1");
    assert_int_equal(outcome.seats[0].result, RESULT_WIN);
}

static void test_a_time_is_the_games_own_clock(void **unused)
{
    const PlayedEnding *ending = ending_named("hole", "classic", "fully grown");
    play_from(ending, ending_setup(ending), 10 * TICKS_PER_SECOND);
    assert_string_equal(figure("Time"), "0:05");

    HoleGame *game = run.state; /* as if it had begun a zone earlier, and used up that gate's minute too */
    run.setup.level = 89;
    game->clock = 0;
    tell(ENGLISH);
    assert_string_equal(figure("Time"), "3:00");

    play("zoo", "time-attack", "six minutes");
    assert_true(run.tick > TIME_ATTACK_TICKS + 10 * TICKS_PER_SECOND);
    assert_string_equal(figure("Time"), "6:00");
    play("blocks", "ultra", "two minutes");
    assert_string_equal(figure("Time"), "2:00");
}

static void test_a_ranked_time_is_left_to_the_cabinet(void **unused)
{
    play("blocks", "sprint", "all rows");
    assert_string_equal(figure("Time"), "");
    play("blocks", "sprint", "topped out");
    assert_string_equal(figure("Time"), "0:00"); /* with no waits, a drop a tick is soon at the top */
    assert_string_equal(figure("Rows"), "0 / 40");
    play("zoo", "versus", "bot beaten");
    assert_string_equal(figure("Time"), "");
    play("hole", "zen", "fully grown");
    assert_string_equal(figure("Time"), "");
}

static void test_the_quest_counts_its_passes_and_stars(void **unused)
{
    play("zoo", "quest", "tasks missed");
    memcpy(((Zoo *)run.state)->stars, (int[TASKS]){3, 0, 2, 0, 1, 3}, sizeof(int[TASKS]));
    tell(ENGLISH);
    assert_string_equal(figure("Passed"), "4 / 10");
    assert_string_equal(figure("Stars"), "9 / 30");
}

static void test_castle_names_only_a_monster_that_was_seen(void **unused)
{
    play("castle", "classic", "slain");
    Castle *castle = run.state;
    castle->owned[TORCH] = 0;
    tell(ENGLISH);
    assert_mentions(outcome.reason.text, "a monster in the dark");
    castle->here = WAY_OUT;
    tell(ENGLISH);
    assert_mentions(outcome.reason.text, "very last step");
}

static void test_blocks_tells_of_rows_that_rose_over_the_top(void **unused)
{
    play("blocks", "versus", "Player 1 wins");
    ((Blocks *)run.state)->sides[1].ending = TOPPED_OUT;
    tell(ENGLISH);
    assert_mentions(outcome.reason.text, "Rising rows");
}

static void test_a_standing_is_a_few_words(void **unused)
{
    static const struct {
        const char *game, *mode;
        int level;
        const char *words;
    } cases[] = {
        {"zoo", "normal", 5, "Level 5"},
        {"zoo", "quest", 4, "Task 4 of 10"},
        {"zoo", "versus", 3, ""},
        {"hole", "zen", 37, "Level 37"},
        {"blocks", "marathon", 7, "Level 7"},
        {"blocks", "classic", 1, ""},
        {"duel", "campaign", 3, "Rival 3 of 8"},
        {"duel", "practice", 1, ""},
        {"castle", "wander", 12, "12 rooms seen"},
        {"castle", "classic", 1, "1 room seen"},
        {"dash", "story", 2, "1-2 Dandelion Cliffs"},
        {"dash", "story", 13, "5-1 Tide Pools"},
        {"dash", "story", 21, ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Game *game = game_named(cases[i].game);
        int mode = mode_named(game, cases[i].mode);
        Standing standing = {.level = cases[i].level};
        assert_string_equal(game->tell_standing(mode, standing, ENGLISH).text, cases[i].words);
        assert_int_equal(game->tell_standing(mode, standing, KOREAN).text[0] != '\0',
                         cases[i].words[0] != '\0');
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_ending_is_told_truly),
        cmocka_unit_test(test_every_mode_has_an_ending),
        cmocka_unit_test(test_a_room_gets_the_same_results_with_no_names_or_colours),
        cmocka_unit_test(test_each_side_has_its_own_figures),
        cmocka_unit_test(test_any_seat_can_win_a_battle_or_share_it),
        cmocka_unit_test(test_a_time_is_the_games_own_clock),
        cmocka_unit_test(test_a_ranked_time_is_left_to_the_cabinet),
        cmocka_unit_test(test_the_quest_counts_its_passes_and_stars),
        cmocka_unit_test(test_castle_names_only_a_monster_that_was_seen),
        cmocka_unit_test(test_blocks_tells_of_rows_that_rose_over_the_top),
        cmocka_unit_test(test_a_standing_is_a_few_words),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    run_free(&run);
    return failures;
}
