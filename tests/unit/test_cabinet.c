/* The cabinet, driven as a front end drives it. */
#include "driving.h"

#include "base/utf8.h"

static int start_afresh(void **unused)
{
    start_on_the_menu(NULL);
    switch_on("zoo");
    tap("KeyZ"); /* skips the lesson, which would hold the clock */
    return 0;
}

static void test_the_game_runs_at_one_speed_on_any_display(void **unused)
{
    static const int rates[] = {30, 60, 120, 144};
    tap("Enter");
    for (int i = 0; i < COUNT_OF(rates); i++) {
        int before = ticks_played();
        for (int frame = 0; frame < 3 * rates[i]; frame++)
            cabinet_frame(cabinet, 1.0 / rates[i]);
        assert_int_equal(ticks_played() - before, 180);
    }
    int before = ticks_played();
    cabinet_frame(cabinet, 10);
    assert_in_range(ticks_played() - before, 1, 5);
}

static void test_a_pause_rests_and_comes_back_with_a_countdown(void **unused)
{
    tap("Enter");
    wait(10);
    cabinet_key(cabinet, KEY_LEFT, true, false);
    cabinet_lose_focus(cabinet);
    wait(60);
    assert_true(cabinet_is_idle(cabinet));
    tap("KeyP");
    wait(90);
    assert_int_equal(ticks_played(), 10);
    wait(5);
    assert_int_equal(ticks_played(), 15);
}

static void test_quitting_keeps_the_game_for_continue(void **unused)
{
    press("start");
    uint64_t hash = run_hash(&cabinet->play->viewer.run);
    press("pause");
    press("quit");
    switch_on(NULL);
    assert_ptr_equal(top_screen(cabinet), &MENU_SCREEN);
    press("play-zoo");
    assert_int_equal(cabinet->play->phase, PLAY_PAUSED);
    assert_int_equal(run_hash(&cabinet->play->viewer.run), hash);
}

static bool disk_is_full(Store *store, const char *key, Span bytes, Problem *problem)
{
    return fail(problem, "가득", "the disk is full");
}

static void test_a_failed_save_is_shown_and_spares_the_last_good_one(void **unused)
{
    press("start");
    wait(100);
    memory.store.write = disk_is_full;
    wait(130);
    assert_string_equal(ui_label(&cabinet->ui, ui_find(&cabinet->ui, "notice")),
                        "Could not save: the disk is full");
    switch_on(NULL);
    assert_int_equal(ticks_played(), 120);
}

static void test_a_key_can_be_rebound_and_stays_so(void **unused)
{
    press("pause");
    press("settings");
    press("keys");
    cabinet_focus(cabinet, "key-zoo.binoculars-0");
    tap("Enter");
    tap("KeyM");
    assert_mentions(label_of("news"), "M will then be 'Mute' only outside Zoo.");
    wait(40);
    press("yes");
    assert_string_equal(cabinet->ui.focused, "key-zoo.binoculars-0");
    switch_on("zoo");
    tap("Enter");
    wait(1);
    tap("KeyS");
    wait(1);
    assert_int_equal(cabinet->play->replay.input_count, 1);
    tap("KeyM");
    wait(1);
    assert_int_equal(cabinet->play->replay.input_count, 2);
    assert_true(cabinet->ui.speaker.effects_volume > 0);
}

static void test_the_tune_hurries_when_time_is_short(void **unused)
{
    press("start");
    assert_string_equal(cabinet->ui.speaker.tune, "zoo-tune");
    assert_true(cabinet->ui.speaker.tempo == 1);
    wait(25 * 60);
    assert_true(cabinet->ui.speaker.tempo > 1.2f);
    tap("KeyM");
    assert_true(cabinet->ui.speaker.music_volume == 0);
}

static void test_every_text_has_its_letters_in_both_languages(void **unused)
{
    for (int i = 0; i < LANGUAGE_COUNT * game_count(); i++) {
        const Game *game = game_at(i / LANGUAGE_COUNT);
        close_all_screens(cabinet);
        choose_setting(cabinet, LANGUAGE_SETTING, i % LANGUAGE_COUNT);
        open_screen_on(cabinet, &GAME_SCREEN, (Subject){.game = game});
        refresh(cabinet);
        for (int mode = 0; mode < game->mode_count; mode++) {
            open_screen_on(cabinet, &RULES_SCREEN, (Subject){.game = game, .mode = mode});
            refresh(cabinet);
        }
    }
    assert_int_equal(font_misses(), 0);
}

/* That of "Quit" or "Save and quit". */
static int row_with_quit(void)
{
    static Canvas canvas;
    cabinet_draw_cells(cabinet, &canvas);
    for (int row = 0; row < CANVAS_ROWS; row++)
        for (int column = 0; column + 1 < CANVAS_COLUMNS; column++)
            if (canvas.cells[row][column].character == 'u' && canvas.cells[row][column + 1].character == 'i')
                return row;
    return -1;
}

/* Else a click that was aimed at a card's first frame would miss. */
static void test_a_card_in_a_terminal_stands_still_from_its_first_frame(void **unused)
{
    cabinet->host.is_terminal = true;
    cabinet_resize(cabinet, 420, 900, (Insets){0});
    press("start");
    for (int card = 0; card < 2; card++) {
        tap("Escape"); /* which pauses, and then goes on to the end */
        while (card && cabinet->play->phase != PLAY_ENDED)
            wait(1);
        while (row_with_quit() < 0)
            wait(1);
        for (int first = row_with_quit(), frame = 0; frame < 40; frame++) {
            wait(1);
            assert_int_equal(row_with_quit(), first);
        }
    }
}

static void test_random_input_on_every_screen_does_no_harm(void **unused)
{
    static const char *const keys[] = {"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "KeyX",
                                       "KeyZ",    "Escape",    "KeyS",      "KeyE",       "Tab"};
    Rng rng = rng_start(1, 0);
    Replay replay = {0};
    Buffer file = {0};
    for (int i = 0; i < seed_count(20000); i++) {
        int roll = rng_below(&rng, 1000), way = rng_below(&rng, 4);
        Point at = {rng_between(&rng, -20, cabinet->screen.width),
                    rng_between(&rng, -20, cabinet->screen.height)};
        if (roll < 300) {
            tap(keys[rng_below(&rng, COUNT_OF(keys))]);
        } else if (roll < 400) {
            cabinet_pad(cabinet, (PadButton)rng_below(&rng, PAD_BUTTON_COUNT), way < 2);
        } else if (roll < 800) {
            cabinet_pointer(cabinet, DEVICE_TOUCH,
                            (Pointer){.phase = (PointerPhase)way, .finger = roll % 2, .at = at}, 1 + roll % 3,
                            false);
        } else if (roll < 860 && cabinet->ui.widget_count) {
            Label id = text_format("%s", cabinet->ui.widgets[rng_below(&rng, cabinet->ui.widget_count)].id);
            cabinet_activate(cabinet, id.text, 0.5f);
        } else if (roll < 863) {
            cabinet_resize(cabinet, rng_between(&rng, 50, 1500), rng_between(&rng, 50, 900), (Insets){0});
        } else if (roll < 866) {
            cabinet_receive_file(cabinet, "any", way ? buffer_span(&file) : span_of("뿡뿡"));
        } else if (roll < 868) {
            switch_on(NULL);
        } else {
            wait(roll % 20);
        }
        if (cabinet->play->replay.game && roll % 50 == 0) {
            replay_encode(&cabinet->play->replay, &file);
            assert_true(replay_decode(buffer_span(&file), &replay, &(Problem){0}));
        }
    }
    assert_false(memory.store.troubled);
    replay_free(&replay);
    buffer_free(&file);
}

static void test_any_editing_can_be_undone_and_redone(void **unused)
{
    static const char *const pieces[] = {"뿡", "a", " ", "\n", "도오옹\r\n", "😀", "\xff"};
    Rng rng = rng_start(2, 0);
    for (int round = 0; round < seed_count(40); round++) {
        TextEdit edit = {.limit = 120};
        Buffer before = {0};
        for (int i = 0; i < 200; i++) {
            int roll = rng_below(&rng, 10);
            Move move = (Move)rng_below(&rng, MOVE_END + 1);
            Span piece = span_of(pieces[rng_below(&rng, COUNT_OF(pieces))]);
            if (roll < 5)
                edit_insert(&edit, piece);
            else if (roll < 8)
                edit_move(&edit, move, roll == 7);
            else if (roll == 8)
                edit_erase(&edit, move);
            else if (i % 4 == 0)
                edit_replace_all(&edit, span_of(i % 8 ? "뿡뿌" : "뿌뿡뿡"));
            assert_int_equal(utf8_valid_size(buffer_span(&edit.text)), edit.text.size);
            assert_true(edit.text.size <= 120);
        }
        buffer_set(&before, buffer_span(&edit.text));
        while (edit.done)
            edit_undo(&edit);
        assert_string_equal(buffer_text(&edit.text), "");
        while (edit.done < edit.change_count)
            edit_redo(&edit);
        assert_string_equal(buffer_text(&edit.text), buffer_text(&before));
        edit_free(&edit);
        buffer_free(&before);
    }
}

static const Link GOLDEN_LINK = {.server = "http://127.0.0.1:8080/"};

static void test_each_first_release_save_resumes_and_its_account_opens(void **unused)
{
    drop_golden("saves-1.backup");
    for (int i = 0; i < 6; i++) {
        open_address(
            (LaunchWords){game_at(i)->id, .seed = "7", .rules = "1"}); /* a seed alone means the newest */
        assert_int_equal(cabinet->play->phase, PLAY_PAUSED);
        assert_true(run_hash(&cabinet->play->viewer.run) == cabinet->play->replay.hash);
        int before = ticks_played();
        press("resume");
        wait(200);
        assert_true(before > 150 && ticks_played() > before);
    }
    cabinet_set_link(cabinet, GOLDEN_LINK);
    assert_string_equal(buffer_text(&cabinet->online->account.name), "미나");
    assert_int_equal(cabinet->online->account.token.size, 64);
}

static void test_a_token_that_would_break_a_header_is_set_aside(void **unused)
{
    Buffer contents = {0};
    Archive archive = archive_saving(&contents);
    Label key =
        text_format("online-%016llx.dat", (unsigned long long)hash_bytes(span_of(GOLDEN_LINK.server)));
    Span parts[] = {span_of("name"), span_of("beef\r\nHost: other"), span_of("")};
    for (int i = 0; i < COUNT_OF(parts); i++)
        archive_span(&archive, &parts[i]);
    store_save(&memory.store, key.text, &ACCOUNT_FORMAT, buffer_span(&contents));
    cabinet_set_link(cabinet, GOLDEN_LINK);
    assert_int_equal(cabinet->online->account.token.size, 0);
    assert_false(memory.store.read(&memory.store, key.text, &contents));
    buffer_free(&contents);
}

int main(void)
{
    install_fonts();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(test_the_game_runs_at_one_speed_on_any_display, start_afresh),
        cmocka_unit_test_setup(test_a_pause_rests_and_comes_back_with_a_countdown, start_afresh),
        cmocka_unit_test_setup(test_quitting_keeps_the_game_for_continue, start_afresh),
        cmocka_unit_test_setup(test_a_failed_save_is_shown_and_spares_the_last_good_one, start_afresh),
        cmocka_unit_test_setup(test_a_key_can_be_rebound_and_stays_so, start_afresh),
        cmocka_unit_test_setup(test_the_tune_hurries_when_time_is_short, start_afresh),
        cmocka_unit_test_setup(test_every_text_has_its_letters_in_both_languages, start_afresh),
        cmocka_unit_test_setup(test_a_card_in_a_terminal_stands_still_from_its_first_frame, start_afresh),
        cmocka_unit_test_setup(test_random_input_on_every_screen_does_no_harm, start_afresh),
        cmocka_unit_test_setup(test_any_editing_can_be_undone_and_redone, start_afresh),
        cmocka_unit_test_setup(test_each_first_release_save_resumes_and_its_account_opens, start_afresh),
        cmocka_unit_test_setup(test_a_token_that_would_break_a_header_is_set_aside, start_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
