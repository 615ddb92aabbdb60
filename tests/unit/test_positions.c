/* Boards as text, playing on from a replay, and finishing a game that has no end. */
#include "driving.h"

#include "cabinet/settings/settings.h"
#include "games/blocks/blocks.h"
#include "games/blocks/rules/fumen.h"
#include "games/blocks/rules/rules.h"

/* As the tetris-fumen package writes it. */
static const char KNOWN[] = "v115@HhglIeglRpEeR4whg0AtwwAeE8JeAgWaAFLDmClcJS?AVztSAVG88A4N88A52jFDqCBAA";

static Buffer clipboard;

static void copy_text(const char *text)
{
    buffer_set(&clipboard, span_of(text));
    cabinet_report_copy(cabinet, true);
}

static void assert_row(const Well *well, int y, const char *expected)
{
    char row[WELL_WIDTH + 1] = {0};
    for (int x = 0; x < WELL_WIDTH; x++)
        row[x] = (char)(well_is_filled(well, x, y) ? (SHAPE_LETTERS "X")[well->shapes[y][x]] : '_');
    assert_string_equal(row, expected);
}

static Position position_of(const Run *run)
{
    Buffer text = {0};
    Position position;
    run->game->positions->write(run->state, &text);
    assert_true(fumen_read(buffer_span(&text), &position, &(Problem){0}));
    buffer_free(&text);
    return position;
}

static void assert_same_position(Position a, Position b)
{
    assert_memory_equal(a.well.rows, b.well.rows, sizeof a.well.rows);
    assert_int_equal(a.held, b.held);
    assert_true(a.piece_count > 0);
    assert_memory_equal(a.pieces, b.pieces, (size_t)a.piece_count * sizeof a.pieces[0]);
}

static const char *mode_played(void)
{
    return mode_in_hand(cabinet->play)->id;
}

static void paste(const char *text)
{
    edit_replace_all(&cabinet->field->edit, span_of(text));
    cabinet_submit(cabinet);
}

static void test_a_fumen_has_its_cells_in_their_places_and_colours(void **unused)
{
    Position position;
    assert_true(fumen_read(span_of(KNOWN), &position, &(Problem){0}));
    assert_row(&position.well, 2, "L_________");
    assert_row(&position.well, 1, "LOO_____SS");
    assert_row(&position.well, 0, "IJZT_XXXXX");
    assert_int_equal(position.held, SHAPE_T);
    assert_int_equal(position.piece_count, 6);
    assert_memory_equal(position.pieces, ((int[]){SHAPE_I, SHAPE_O, SHAPE_S, SHAPE_Z, SHAPE_J, SHAPE_L}),
                        6 * sizeof(int));
}

static void test_any_replay_can_be_played_on_and_is_still_there_afterwards(void **unused)
{
    static const char *const replays[] = {"blocks-1-marathon.replay", "blocks-1-versus.replay",
                                          "blocks-1-classic.replay"};
    for (int i = 0; i < COUNT_OF(replays); i++) {
        drop_golden(replays[i]);
        wait(1);
        cabinet_activate(cabinet, "seek", 0.3f);
        Position watched = position_of(watched_run(cabinet));
        int tick = watched_run(cabinet)->tick;
        press("play-on");
        press("play-on");
        assert_string_equal(mode_played(), "practice");
        assert_same_position(watched, position_of(play_run(cabinet)));
        press("pause");
        press("quit");
        assert_string_equal(top_screen(cabinet)->name, "watch");
        assert_int_equal(watched_run(cabinet)->tick, tick);
    }
}

static int pieces_watched(void)
{
    return blocks_pieces(watched_run(cabinet)->state, 0);
}

static void test_a_paused_replay_steps_a_piece_or_a_hold_at_a_time(void **unused)
{
    enum { STEPS = 8 };
    int ticks[STEPS];
    drop_golden("blocks-1-marathon.replay");
    press("toggle");
    cabinet_activate(cabinet, "seek", 0.3f);
    press("step-on");
    int first_pieces = pieces_watched();
    for (int i = 0; i < STEPS; i++) {
        int pieces = pieces_watched();
        ticks[i] = watched_run(cabinet)->tick;
        press("step-on");
        assert_in_range(pieces_watched(), pieces, pieces + 1);
    }
    assert_true(pieces_watched() >= first_pieces + 2);
    for (int i = STEPS - 1; i >= 0; i--) {
        press("step-back");
        assert_int_equal(watched_run(cabinet)->tick, ticks[i]);
    }
}

static const Side *side_played(void)
{
    return &((const Blocks *)play_run(cabinet)->state)->sides[0];
}

static void test_practice_keeps_its_gravity_at_a_restart_and_resumes_at_once(void **unused)
{
    open_address((LaunchWords){"blocks", .mode = "practice"});
    tap("KeyG");
    tap("Space");
    wait(60);
    tap("KeyR");
    if (shows("yes"))
        press("yes");
    wait(60);
    assert_true(side_played()->floats && cabinet->play->replay.input_count == 2);
    tap("Escape");
    play_resume(cabinet);
    assert_int_equal(cabinet->play->phase, PLAY_RUNNING);
}

static void test_new_handling_reaches_a_game_that_has_not_begun_and_else_asks_for_a_restart(void **unused)
{
    Label name;
    Setting das = option_setting(&BLOCKS, &BLOCKS.options[OPTION_DAS], &name);
    open_address((LaunchWords){"blocks", .mode = "sprint"});
    for (int ticks = 5; ticks <= 6; ticks++) {
        tap("Escape");
        setting_choose(&cabinet->settings, das, ticks);
        press("resume");
        assert_int_equal(side_played()->handling.das, 5);
        tap("Space");
        wait(2);
    }
    assert_mentions(label_of("notice"), "Restart to play with your new settings");
}

static void test_a_press_in_the_same_tick_as_a_pause_is_saved(void **unused)
{
    open_address((LaunchWords){"blocks", .mode = "sprint"});
    tap("Space");
    wait(2 * TICKS_PER_SECOND);
    hold("Space", true);
    hold("Escape", true);
    switch_on(NULL);
    assert_int_equal(side_played()->pieces, 1);
}

static void test_a_board_is_copied_and_another_pasted_without_losing_the_first(void **unused)
{
    open_address((LaunchWords){"blocks", .mode = "practice"});
    cabinet->host.copy = copy_text;
    let_play(PLAYER_BOT, 20);
    Position own = position_of(play_run(cabinet)), copied, known;
    press("pause");
    press("position");
    press("copy");
    assert_true(fumen_read(buffer_span(&clipboard), &copied, &(Problem){0}));
    assert_same_position(own, copied);
    buffer_free(&clipboard);

    paste("v115@Hhgl");
    assert_mentions(label_of("notice"), "cut short");
    assert_string_equal(buffer_text(&cabinet->field->edit.text), "v115@Hhgl");
    paste(KNOWN);
    assert_true(fumen_read(span_of(KNOWN), &known, &(Problem){0}));
    assert_same_position(known, position_of(play_run(cabinet)));
    assert_int_equal(cabinet->saves.count, 1);

    let_play(PLAYER_BOT, 5);
    uint64_t hash = run_hash(play_run(cabinet));
    switch_on(NULL);
    assert_true(run_hash(play_run(cabinet)) == hash);
}

static void test_a_dropped_file_goes_to_the_game_that_it_is_for(void **unused)
{
    cabinet_receive_file(cabinet, "wrong.stage", span_of("oraksil-stage 1\n"));
    wait(1);
    assert_null(strstr(label_of("notice"), "fumen"));
    cabinet_receive_file(cabinet, "board.txt", span_of(KNOWN));
    assert_string_equal(mode_played(), "practice");
}

static void test_a_ranked_game_does_not_give_its_coming_pieces_away(void **unused)
{
    switch_on("blocks");
    let_play(PLAYER_BOT, 3);
    press("pause");
    assert_false(shows("position") || shows("finish"));
}

static void test_every_endless_mode_is_finished_from_the_pause_card(void **unused)
{
    int tried = 0;
    for (int index = 0; index < game_count(); index++) {
        const Game *game = game_at(index);
        for (const Mode *mode = game->modes; mode < game->modes + game->mode_count; mode++) {
            if (!mode->is_endless)
                continue;
            open_address((LaunchWords){game->id, .mode = mode->id});
            size_t records = cabinet->records.count;
            let_play(PLAYER_BOT, 20);
            press("pause");
            press("finish");
            assert_string_equal(question(), "finish");
            press("yes");
            wait_seconds(3);
            assert_true(standing().over);
            assert_int_equal(cabinet->records.count, records + (mode->is_unranked ? 0 : 1));
            tried++;
        }
    }
    assert_true(tried >= 3);
}

int main(void)
{
    install_fonts();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_fumen_has_its_cells_in_their_places_and_colours),
        cmocka_unit_test_setup(test_any_replay_can_be_played_on_and_is_still_there_afterwards,
                               start_on_the_menu),
        cmocka_unit_test_setup(test_a_board_is_copied_and_another_pasted_without_losing_the_first,
                               start_on_the_menu),
        cmocka_unit_test_setup(test_a_paused_replay_steps_a_piece_or_a_hold_at_a_time, start_on_the_menu),
        cmocka_unit_test_setup(test_practice_keeps_its_gravity_at_a_restart_and_resumes_at_once,
                               start_on_the_menu),
        cmocka_unit_test_setup(
            test_new_handling_reaches_a_game_that_has_not_begun_and_else_asks_for_a_restart,
            start_on_the_menu),
        cmocka_unit_test_setup(test_a_press_in_the_same_tick_as_a_pause_is_saved, start_on_the_menu),
        cmocka_unit_test_setup(test_a_dropped_file_goes_to_the_game_that_it_is_for, start_on_the_menu),
        cmocka_unit_test_setup(test_a_ranked_game_does_not_give_its_coming_pieces_away, start_on_the_menu),
        cmocka_unit_test_setup(test_every_endless_mode_is_finished_from_the_pause_card, start_on_the_menu),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    switch_off();
    return failed;
}
