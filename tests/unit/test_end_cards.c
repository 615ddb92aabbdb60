/* What the end card says, for every way in which each mode can end. endings.h plays the games there. */
#include "driving.h"

#include "endings.h"

#include "cabinet/ending/ending.h"
#include "cabinet/records/watch.h"

#define Plan TownPlan /* the cabinet has a Plan too */
#include "games/hole/rules/survival.h"
#undef Plan

#include <stdio.h>

enum { LONGEST_GAME_TICKS = 20 * 60 * TICKS_PER_SECOND };

static const char *beat; /* the target of the challenge that the next game is played for, or NULL */

/* The cabinet seats the bots itself. */
static void play_out(const PlayedEnding *ending)
{
    Label seed = text_format("%d", ending->seed), level = text_format("%d", ending->level);
    open_address((LaunchWords){ending->game, ending->mode, seed.text, level.text, .beat = beat});
    beat = NULL;
    Play *play = cabinet->play;
    play->viewer.is_newcomer = false; /* a lesson would wait for an idle player for ever */
    ending_prepare(ending, play->viewer.run.state);
    Mind mind = mind_for_seat(&play->viewer.run.setup, 0);
    for (int tick = 0; tick < LONGEST_GAME_TICKS && play->phase == PLAY_RUNNING; tick++) {
        play->viewer.actions.count = 0;
        ending->play(&mind, play->viewer.run.state, &play->viewer.actions);
        PLAY_SCREEN.tick(cabinet);
    }
    wait_for_end_card();
}

static bool is_for_two(const PlayedEnding *ending)
{
    return ending->level == game_named(ending->game)->modes[ending_setup(ending).mode].shared_level;
}

/* So that a failure says which ending it was. */
static void assert_says(const PlayedEnding *ending, const char *said, const char *expected)
{
    Label name = text_format("%s %s, %s", ending->game, ending->mode, ending->name);
    assert_string_equal(text_format("%s: %s", name.text, said).text,
                        text_format("%s: %s", name.text, expected).text);
}

static void assert_standings_and_news(const PlayedEnding *ending)
{
    int seats = (int)strlen(ending->results);
    assert_mentions(label_of("news"), label_of("title"));
    assert_mentions(label_of("news"), label_of("reason"));
    assert_int_equal(shows("seat-0"), seats > 1);
    for (int seat = 0; seat < seats && seats > 1; seat++) {
        const char *row = label_of(text_format("seat-%d", seat).text);
        assert_int_equal(span_starts_with(span_of(row), "1. "), ending->results[seat] != 'L');
        assert_mentions(label_of("news"), row);
        if (is_for_two(ending))
            assert_mentions(row, text_format("Player %d", seat + 1).text);
        else if (seat == 0)
            assert_mentions(row, "You");
    }
}

/* The same game as each seat of a room is told it, and then a watcher. */
static void assert_told_to_each_seat(const PlayedEnding *ending)
{
    static const char *const names[MOST_SEATS] = {"A", "B", "C", "D", "E", "F", "G", "H"};
    const Run *run = &cabinet->play->viewer.run;
    const char *winner = strchr(ending->results, 'W');
    int seats = (int)strlen(ending->results);
    for (int seat = 0; seat < seats; seat++) {
        Ending told = ending_of(run, seat, names, ENGLISH);
        Label lost = seats == 2 ? text_format("You lose")
                                : text_format("Place %d of %d", told.outcome.seats[seat].place, seats);
        char result = ending->results[seat];
        assert_says(ending, told.title.text,
                    result == 'W'   ? "You win!"
                    : result == 'D' ? "A draw!"
                                    : lost.text);
        assert_says(ending, told.outcome.seats[seat].name.text, text_format("%s (you)", names[seat]).text);
    }
    assert_says(ending, ending_of(run, NO_SEAT, names, ENGLISH).title.text,
                winner ? text_format("%s wins!", names[winner - ending->results]).text : "A draw!");
}

/* The same game, had a bot played it. */
static void assert_told_of_a_bot(const PlayedEnding *ending)
{
    Replay replay = cabinet->play->replay;
    replay.by_bot = true;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        Ending told = ending_of_replay(&replay, &cabinet->play->viewer.run, language);
        Buffer words = {0};
        ending_in_words(&told, language, &words);
        assert_mentions(buffer_text(&words), SAY(language, "봇", "Played by"));
        assert_mentions(told.outcome.seats[0].name.text, SAY(language, "봇", "Bot"));
        static const char *const of_people[] = {"You", " you", "layer", "플레이어", "내가", ". 나:"};
        for (int i = 0; i < COUNT_OF(of_people); i++)
            if (strstr(buffer_text(&words), of_people[i]))
                assert_says(ending, buffer_text(&words), "nothing of a person");
        buffer_free(&words);
    }
}

static void test_the_card_of_every_ending(void **unused)
{
    for (const PlayedEnding *ending = ENDINGS; ending < ENDINGS + ENDING_COUNT; ending++) {
        start_on_the_menu(NULL);
        play_out(ending);
        assert_says(ending, label_of("title"), ending->title);
        assert_mentions(label_of("reason"), ending->reason);
        assert_true(shows("best-0") != shows("no-record"));
        assert_standings_and_news(ending);
        assert_told_of_a_bot(ending);
        if (strlen(ending->results) > 1)
            assert_told_to_each_seat(ending);
    }
}

static void test_an_unfinished_game_is_never_a_best_or_a_challenge(void **unused)
{
    play_out(ending_named("blocks", "sprint", "topped out"));
    assert_string_equal(label_of("no-record"), "No record: only a win counts here.");
    assert_false(shows("share") || shows("score"));
    play_out(ending_named("blocks", "versus", "bot wins"));
    assert_string_equal(label_of("no-record"), "No record: only a win counts here.");
    play_out(ending_named("blocks", "ultra", "two minutes"));
    assert_string_equal(label_of("no-record"), "Not a best: there were no points.");
    play_out(ending_named("castle", "classic", "gave up"));
    assert_false(shows("share") || shows("best-0"));
    press("quit");
    press("modes-blocks");
    assert_string_equal(label_of("mode-versus-1"), "Easy bot");
    assert_null(strstr(label_of("mode-sprint"), "★"));
}

static void test_the_last_of_a_field_sees_their_row_and_is_not_cheered(void **unused)
{
    open_address((LaunchWords){"hole", "survival", "3"});
    cabinet_resize(cabinet, 667, 375, (Insets){0});
    HoleGame *game = cabinet->play->viewer.run.state;
    game->holes[0].level++;
    game->holes[0].fate.ticks_outside = 2 * OUTSIDE_TICKS;
    hold("ArrowLeft", true);
    wait(10);
    hold("ArrowLeft", false);
    wait_for_end_card();
    assert_string_equal(label_of("title"), "Place 8 of 8");
    assert_true(shows("best-0"));
    assert_null(strstr(label_of("news"), "New best!"));
    assert_true(rect_bottom(ui_find(&cabinet->ui, "seat-0")->rect)
                <= rect_bottom(cabinet->ui.scroll->window));
}

static void test_a_game_for_two_says_why_it_sets_no_record(void **unused)
{
    play_out(ending_named("blocks", "versus", "Player 2 wins"));
    assert_string_equal(label_of("no-record"), "Games for two set no records.");
    assert_true(strstr(label_of("news"), "1. Player 2") < strstr(label_of("news"), "2. Player 1"));
}

static void test_the_card_gives_the_verdict_on_a_challenge(void **unused)
{
    const PlayedEnding *ending = ending_named("castle", "classic", "escaped");
    beat = "1";
    play_out(ending);
    assert_string_equal(label_of("challenge"), "Challenge won! You beat your friend's 1.");
    assert_mentions(label_of("news"), label_of("challenge"));
    Label score = text_format("%s", label_of("score"));
    press("share");
    assert_string_equal(shared_link.text,
                        text_format("game=castle&mode=classic&level=1&seed=1&beat=%s", score.text).text);
    beat = score.text;
    play_out(ending);
    assert_mentions(label_of("challenge"), "Challenge tied");
    beat = "9,000,000";
    play_out(ending);
    assert_string_equal(label_of("challenge"), "Challenge lost: your friend's 9,000,000 stands.");
    beat = "9:00.00";
    play_out(ending_named("blocks", "sprint", "topped out"));
    assert_string_equal(label_of("challenge"),
                        "Challenge lost: it takes a win to beat your friend's 9:00.00.");
}

static void test_a_replay_ends_with_the_same_card(void **unused)
{
    play_out(ending_named("blocks", "versus", "both buried"));
    Label reason = text_format("%s", label_of("reason")), row = text_format("%s", label_of("seat-1"));
    press("watch");
    wait_seconds(ticks_played() / TICKS_PER_SECOND + 3);
    assert_ptr_equal(top_screen(cabinet), &WATCH_SCREEN);
    assert_string_equal(label_of("title"), "A draw!");
    assert_string_equal(label_of("reason"), reason.text);
    assert_string_equal(label_of("seat-1"), row.text);
}

static bool terminal_shows(const char *ascii)
{
    static Canvas canvas;
    char screen[CANVAS_ROWS * CANVAS_COLUMNS + 1] = "";
    wait(1);
    cabinet_draw_cells(cabinet, &canvas);
    for (int i = 0; i < CANVAS_ROWS * CANVAS_COLUMNS; i++) {
        uint32_t character = canvas.cells[i / CANVAS_COLUMNS][i % CANVAS_COLUMNS].character;
        screen[i] = (char)(character > 0 && character < 128 ? character : '?');
    }
    return strstr(screen, ascii) != NULL;
}

/* The first seat plays at random. `rival` is NULL for the game's own. */
static void watch_versus_of_bots(const char *game_id, const char *rival)
{
    const Game *game = game_named(game_id);
    Setup setup = usual_setup(game, mode_named(game, "versus"), 1);
    int shared_level = game->modes[setup.mode].shared_level;
    if (rival)
        setup.level = shared_level;
    else if (shared_level == 1)
        setup.level = 2;
    Run run = {0};
    Replay replay = {0};
    Buffer file = {0};
    run_start(&run, game, setup);
    replay_begin(&replay, &run, true);
    if (rival) {
        replay_add_entrant(&replay, "");
        snprintf(replay.entrant_names[1], NAME_BYTES, "%s", rival); /* untidy, as a forger would have it */
        replay.entrant_count++;
    }
    Seats seats = seats_for(&run, game->players[PLAYER_RANDOM]);
    while (!run_standing(&run).over && run.tick < LONGEST_GAME_TICKS) {
        Actions actions = {0};
        seats_play(&seats, &run, &actions);
        replay_record_tick(&replay, &run, &actions);
    }
    replay_conclude(&replay, &run);
    replay_encode(&replay, &file);
    start_on_the_menu(NULL);
    cabinet->host.is_terminal = true;
    cabinet_receive_file(cabinet, "bots.replay", buffer_span(&file));
    watch_seek(cabinet, run.tick / 2);
    buffer_free(&file);
    replay_free(&replay);
    run_free(&run);
}

static void test_a_terminal_names_the_bots_in_play_and_on_the_card(void **unused)
{
    static const char *const games[] = {"zoo", "blocks", "duel"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        watch_versus_of_bots(games[i], NULL);
        assert_true(terminal_shows("A bot's replay"));
        assert_false(terminal_shows("You") || terminal_shows("Bot 2P"));
        watch_seek(cabinet, LONGEST_GAME_TICKS);
        wait_seconds(3);
        assert_true(terminal_shows("Played by a bot.") && terminal_shows("Bot 1P:"));
        assert_mentions(label_of("news"), "Played by a bot.");

        watch_versus_of_bots(games[i], "Jun\x1b[H");
        assert_true(terminal_shows("Bots: Bot 1P against Jun?[H"));
        watch_seek(cabinet, LONGEST_GAME_TICKS);
        wait_seconds(3);
        assert_true(terminal_shows("Played by bots") && terminal_shows("Jun?[H:"));
    }
}

static void test_the_golden_replay_of_an_arena_has_its_names(void **unused)
{
    drop_golden("hole-1-entrants.replay");
    const Replay *replay = &cabinet->watch->playback.replay;
    assert_string_equal(bot_name_in(replay, 0, ENGLISH).text, "민지");
    assert_string_equal(bot_name_in(replay, 1, ENGLISH).text, "Jun");
    assert_string_equal(bot_name_in(replay, 2, ENGLISH).text, "");
    assert_false(replay_may_be_ranked(replay));
}

int main(void)
{
    install_fonts();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(test_the_card_of_every_ending, start_on_the_menu),
        cmocka_unit_test_setup(test_an_unfinished_game_is_never_a_best_or_a_challenge, start_on_the_menu),
        cmocka_unit_test_setup(test_the_last_of_a_field_sees_their_row_and_is_not_cheered, start_on_the_menu),
        cmocka_unit_test_setup(test_a_game_for_two_says_why_it_sets_no_record, start_on_the_menu),
        cmocka_unit_test_setup(test_the_card_gives_the_verdict_on_a_challenge, start_on_the_menu),
        cmocka_unit_test_setup(test_a_replay_ends_with_the_same_card, start_on_the_menu),
        cmocka_unit_test(test_a_terminal_names_the_bots_in_play_and_on_the_card),
        cmocka_unit_test_setup(test_the_golden_replay_of_an_arena_has_its_names, start_on_the_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
