/* Duel's fight screen, through the real cabinet: explanations, gains, relics, and practice's steps. */
#include "duel_driving.h"

/* ---- Explanations ---- */

static void test_a_held_tile_explains_itself_and_is_not_swapped(void **unused)
{
    begin_untaught("versus", DEVICE_TOUCH);
    set_usual_board();
    hold_at(cell_point(cell_at(0, 2)));
    assert_string_equal(label_of("tip"), "Attack tile: Each hits for 4; for them, 4.");
    assert_int_equal(view()->picked, NO_CELL);

    tap_at(cell_point(cell_at(0, 2))); /* a second tap on its neighbour would swap them */
    assert_false(shows("tip"));
    hold_at(cell_point(cell_at(1, 2)));
    assert_string_equal(label_of("tip"), "Coin tile: Each gives 1 mana, for skills.");
    assert_int_equal(duel()->turns, 0);
}

static void test_a_drag_that_starts_slowly_or_rests_on_its_aim_still_swaps(void **unused)
{
    begin_untaught("versus", DEVICE_TOUCH);
    set_usual_board();
    touch(POINTER_DOWN, cell_point(cell_at(1, 2)));
    wait(HOLD_TICKS);
    touch(POINTER_MOVE, cell_point(cell_at(0, 2)));
    wait(HOLD_TICKS);
    assert_false(shows("tip"));
    touch(POINTER_UP, cell_point(cell_at(0, 2)));
    wait(1);
    assert_int_equal(duel()->turns, 1);
}

static void test_a_tile_tells_of_its_poison_its_lock_and_the_fury(void **unused)
{
    begin_untaught("versus", DEVICE_TOUCH);
    set_usual_board();
    duel()->turns = 40;
    duel()->board.poisoned[0] = only_cell(cell_at(0, 5));
    duel()->board.locked[0] = DUEL_LEFT_COLUMN << 5;
    duel()->board.lock_turns[0] = 2;
    hold_at(cell_point(cell_at(0, 5)));
    assert_string_equal(label_of("tip"),
                        "Attack tile: Each hits for 5; for them, 5. Poisoned: matching it costs "
                        "you 5. Locked: you cannot move it (turns left: 2).");
}

static void test_a_held_skill_explains_itself_and_is_not_cast(void **unused)
{
    begin_untaught("versus", DEVICE_TOUCH);
    hold_at(centre_of("skill-0-0"));
    assert_mentions(label_of("tip"), "Strike (7 mana): Hits for 12");
    assert_mentions(label_of("tip"), "Needs 7 more mana.");

    duel()->fighters[0].mana = 7;
    wait(1);
    hold_at(centre_of("skill-0-0"));
    assert_mentions(label_of("tip"), "Ready");
    assert_int_equal(duel()->fighters[0].mana, 7);
    tap_at(centre_of("skill-0-0"));
    assert_int_equal(duel()->phase, DUEL_CASTING);
}

static void test_on_a_phone_a_tap_explains_the_rivals_skill_and_shows_its_tiles(void **unused)
{
    begin_untaught("campaign", DEVICE_TOUCH);
    set_usual_board();
    tap_at(centre_of("about-skill-1-0"));
    assert_string_equal(label_of("tip"),
                        "Blob's Devour (6 mana): Eats every heart on the board, to heal. Tiles now: 4. "
                        "Needs 6 more mana.");
    assert_int_equal(view()->hovered_skill, SKILL_DEVOUR);
    tap_at(centre_of("about-skill-1-0"));
    assert_false(shows("tip"));
}

static void test_a_mouse_only_has_to_point(void **unused)
{
    begin_untaught("versus", DEVICE_MOUSE);
    set_usual_board();
    hover_at(centre_of("about-gauge-1-3"));
    assert_mentions(label_of("tip"), "Mana 3 / 15");
    hover_at(cell_point(cell_at(5, 0)));
    assert_false(shows("tip")); /* a bubble would hide the board from someone who is thinking */
    Scene scene = viewer_scene(&cabinet->play->viewer, &cabinet->ui);
    assert_string_equal(duel_footnote(view(), &scene).text, "Heart tile: Each heals 2.");
}

static void test_one_key_reaches_every_explanation_and_each_fits(void **unused)
{
    /* A tile, two portraits, three skills, seven gauges, a trait, the relics of both, the upgrades, and Show
     * me. */
    enum { THINGS = 1 + 2 + 3 + 7 + 1 + MOST_RELICS + 1 + UPGRADES + 1 };
    for (int i = 0; i < COUNT_OF(SIZES) * LANGUAGE_COUNT; i++) {
        begin_on("campaign", SIZES[i / LANGUAGE_COUNT], DEVICE_KEYBOARD);
        speak((Language)(i % LANGUAGE_COUNT));
        load_with_everything();
        Buffer told = {0};
        for (int thing = 0; thing < THINGS; thing++) {
            tap("KeyI");
            const char *tip = label_of("tip");
            assert_null(strstr(buffer_text(&told), tip));
            assert_int_equal(tip[strlen(tip) - 1], '.'); /* so it was not cut short */
            buffer_printf(&told, "%s\n", tip);
            assert_all_text_fits();
        }
        tap("KeyI");
        assert_false(shows("tip"));
        buffer_free(&told);
    }
}

static void test_a_pad_and_a_terminal_have_the_same_explanations(void **unused)
{
    begin_untaught("campaign", DEVICE_PAD);
    load_with_everything();
    set_usual_board();
    press_pad(PAD_UP);
    assert_mentions(label_of("news"), "Attack tile, row 3, column 3. Each hits for");
    assert_mentions(terminal(), "Attack tile: Each hits for");
    press_pad(PAD_L);
    assert_mentions(label_of("tip"), "Attack tile: Each hits for");
    press_pad(PAD_LEFT);
    assert_false(shows("tip"));

    click_on("Devour");
    assert_mentions(terminal(), "Eats every heart on the board, to heal.");
    click_on("Magic Glove x3");
    assert_mentions(terminal(), "3 left.");
    assert_mentions(label_of("about-upgrade-0-3"), "Bought 2 of 5. Each fight starts with 6 more mana.");
}

static void test_a_held_tool_gives_its_price_and_is_not_used(void **unused)
{
    begin_untaught("versus", DEVICE_TOUCH);
    hold_at(centre_of("show-me"));
    assert_mentions(label_of("tip"), "It costs nothing.");
    assert_false(view()->teaching.is_on);

    open_address((LaunchWords){.game = "duel", .mode = "puzzles", .level = "4"});
    wait(HOLD_TICKS);
    assert_mentions(terminal(), "Hint -10");
    assert_mentions(terminal(), "Undo -2");
    hold_at(centre_of("puzzle-hint"));
    assert_mentions(label_of("tip"), "Costs 10 points");
    assert_int_equal(duel()->puzzle.hints, 0);
    hold_at(centre_of("puzzle-skip"));
    assert_false(view()->puzzle.doubts_skip);
    tap_at(centre_of("puzzle-hint"));
    assert_int_equal(duel()->puzzle.hints, 1);
}

static bool draws(const char *words)
{
    const DrawList *list = cabinet_frame(cabinet, 0);
    for (size_t i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind == DRAW_TEXT && item->text.to - item->text.from == strlen(words)
            && strncmp(buffer_text(&list->texts) + item->text.from, words, strlen(words)) == 0)
            return true;
    }
    return false;
}

static void test_a_puzzle_names_the_buttons_of_the_pad_in_hand(void **unused)
{
    begin("puzzles", DEVICE_PAD);
    const Legend *legend = &cabinet->play->legend;
    assert_mentions(label_of("coach"), text_format("%s picks it up", legend->pad[BUTTON_CONFIRM]).text);
    for (PuzzleTool tool = 0; tool < PUZZLE_TOOLS; tool++)
        assert_true(draws(legend->pad[PUZZLE_TOOL_LOOKS[tool].pad_button]));
    assert_false(draws("H"));
}

static void test_a_pause_puts_an_explanation_away(void **unused)
{
    begin_untaught("versus", DEVICE_KEYBOARD);
    tap("KeyI");
    assert_true(shows("tip"));
    tap("Escape");
    tap("Escape");
    wait(2);
    assert_null(tips_shown(&view()->tips));
}

/* ---- Skills and gains ---- */

static void test_a_skill_that_is_refused_says_why_and_costs_nothing(void **unused)
{
    begin("campaign", DEVICE_KEYBOARD);
    tap("Digit1");
    assert_mentions(label_of("tip"), "Needs 7 more mana.");

    duel()->fighters[0].mana = 7;
    tap("Digit2");
    wait(1);
    assert_mentions(label_of("tip"), "Health is already full.");
    assert_mentions(label_of("skill-0-1"), "Already full");
    tap_at(centre_of("skill-0-1"));
    duel()->fighters[0].skills[1] = SKILL_PILFER;
    tap("Digit2");
    wait(1);
    assert_mentions(label_of("tip"), "It would do nothing now.");
    assert_int_equal(duel()->fighters[0].mana, 7);
}

static void test_a_heal_reports_what_it_really_gives(void **unused)
{
    begin_untaught("campaign", DEVICE_TOUCH);
    Fighter *hero = &duel()->fighters[0];
    hero->health = hero->most_health - 10;
    hero->mana = 7;
    set_usual_board();
    tap_at(centre_of("skill-0-1"));
    assert_string_equal(label_of("news"), "Mend: health +10");
    pass_until(DUEL_CHOOSING);
    assert_int_equal(view()->gains[0][TILE_HEART].amount, 10);

    hero->health = hero->most_health - 3;
    touch(POINTER_DOWN, cell_point(cell_at(4, 2)));
    touch(POINTER_MOVE, cell_point(cell_at(5, 2)));
    wait(1);
    assert_mentions(label_of("news"), "heart 3 (full)");
    touch(POINTER_UP, cell_point(cell_at(5, 2)));
    pass_until(DUEL_REMOVED);
    assert_int_equal(view()->gains[0][TILE_HEART].amount, 3);
}

static void test_a_rivals_skill_speaks_of_the_reader_as_you(void **unused)
{
    begin_untaught("campaign", DEVICE_TOUCH);
    assert_mentions(duel_skill_words(duel(), 1, SKILL_POISON, ENGLISH).text, "you match");
    for (Skill skill = 0; skill < SKILLS; skill++) {
        assert_null(strstr(duel_skill_words(duel(), 1, skill, ENGLISH).text, "foe"));
        assert_null(strstr(duel_skill_words(duel(), 1, skill, KOREAN).text, "상대"));
    }
}

static void test_an_aimed_swap_shows_its_line(void **unused)
{
    begin_untaught("versus", DEVICE_TOUCH);
    set_usual_board();
    assert_null(strstr(terminal(), "($$) + ($$) H ($$)"));
    touch(POINTER_DOWN, cell_point(cell_at(1, 2)));
    touch(POINTER_MOVE, cell_point(cell_at(0, 2)));
    wait(1);
    assert_mentions(terminal(), "($$) + ($$) H ($$)");
}

/* ---- The news ---- */

static void test_a_match_count_says_whose_it_is(void **unused)
{
    begin_untaught("campaign", DEVICE_TOUCH);
    set_usual_board();
    swap_by_touch((Swap){cell_at(1, 2), cell_at(0, 2)});
    pass_until(DUEL_MARKED);
    assert_string_equal(label_of("news"), "Your match count: 3");
    for (int i = 0; i < 3000 && (duel()->mover == 0 || duel()->phase != DUEL_MARKED); i++)
        PLAY_SCREEN.tick(cabinet);
    wait(1);
    assert_mentions(label_of("news"), "Blob's match count: ");
    speak(KOREAN);
    Scene scene = viewer_scene(&cabinet->play->viewer, &cabinet->ui);
    assert_mentions(duel_outlook(view(), &scene).text, "말랑이가 맞춘 수: ");
}

static void test_a_relic_is_named_before_the_swap_and_is_seen_and_heard_as_it_acts(void **unused)
{
    begin_untaught("campaign", DEVICE_TOUCH);
    duel()->board.relics[0] |= only_relic(RELIC_SLING);
    set_usual_board();
    touch(POINTER_DOWN, cell_point(cell_at(1, 2)));
    touch(POINTER_MOVE, cell_point(cell_at(0, 2)));
    wait(1);
    Label preview =
        text_format("attack %d, coin 3 (Sling)", SLING_TILES * duel_power(duel(), 0, TILE_ATTACK));
    assert_mentions(label_of("news"), preview.text);
    cabinet_speaker(cabinet)->cue_count = 0;
    touch(POINTER_UP, cell_point(cell_at(0, 2)));
    pass_until(DUEL_MARKED);
    assert_string_equal(label_of("news"), "Your match count: 3. Sling!");
    assert_true(has_played("duel-relic"));
    assert_mentions(terminal(), "Sling: A match of coins also hits");
}

/* ---- Practice ---- */

static void test_refill_waits_for_a_press_and_a_failed_swap_shows_no_count(void **unused)
{
    begin_untaught("practice", DEVICE_KEYBOARD);
    set_usual_board();
    swap_by_touch((Swap){cell_at(1, 2), cell_at(0, 2)});
    for (int i = 0; i < 100 && duel_awaits_step(duel()); i++) {
        tap("KeyX");
        wait(1);
    }
    pass(600);
    assert_mentions(terminal(), "> Refill");
    assert_mentions(terminal(), "Match count: ");
    tap("KeyX");
    assert_mentions(terminal(), "> Swap");
    assert_int_equal(view()->picked, NO_CELL);

    set_usual_board();
    swap_by_touch((Swap){cell_at(2, 0), cell_at(2, 1)});
    assert_mentions(terminal(), "No match");
    pass_until(DUEL_CHOOSING);
    assert_null(strstr(terminal(), "Match count"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_held_tile_explains_itself_and_is_not_swapped),
        cmocka_unit_test(test_a_drag_that_starts_slowly_or_rests_on_its_aim_still_swaps),
        cmocka_unit_test(test_a_tile_tells_of_its_poison_its_lock_and_the_fury),
        cmocka_unit_test(test_a_held_skill_explains_itself_and_is_not_cast),
        cmocka_unit_test(test_on_a_phone_a_tap_explains_the_rivals_skill_and_shows_its_tiles),
        cmocka_unit_test(test_a_mouse_only_has_to_point),
        cmocka_unit_test(test_one_key_reaches_every_explanation_and_each_fits),
        cmocka_unit_test(test_a_pad_and_a_terminal_have_the_same_explanations),
        cmocka_unit_test(test_a_held_tool_gives_its_price_and_is_not_used),
        cmocka_unit_test(test_a_puzzle_names_the_buttons_of_the_pad_in_hand),
        cmocka_unit_test(test_a_pause_puts_an_explanation_away),
        cmocka_unit_test(test_a_skill_that_is_refused_says_why_and_costs_nothing),
        cmocka_unit_test(test_a_heal_reports_what_it_really_gives),
        cmocka_unit_test(test_a_rivals_skill_speaks_of_the_reader_as_you),
        cmocka_unit_test(test_an_aimed_swap_shows_its_line),
        cmocka_unit_test(test_a_match_count_says_whose_it_is),
        cmocka_unit_test(test_a_relic_is_named_before_the_swap_and_is_seen_and_heard_as_it_acts),
        cmocka_unit_test(test_refill_waits_for_a_press_and_a_failed_swap_shows_no_count),
    };
    install_fonts();
    memory = memory_store();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    switch_off();
    memory_store_free(&memory);
    return failures;
}
