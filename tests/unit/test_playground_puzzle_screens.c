/* The playground's puzzles as a player meets them. */
#include "driving.h"
#include "puzzle_solutions.h"

#include "cabinet/playground/state.h"

#define BONES_SHORT PROGRAM("\n뿡뿡 꽥꽥꽥꽥")    /* 18 letters, 80 steps */
#define BONES_QUICK PROGRAM("뿡뿡 꽥꽥꽥꽥 도옹") /* 20 letters, 60 steps */
#define ENDLESS PROGRAM("신중동역 도오옹")

enum { BONES = 5, PUZZLE_COUNT = 20 };

static int start_on_the_desk(void **unused)
{
    start_on_the_menu(unused);
    cabinet_resize(cabinet, 1280, 720, (Insets){0});
    open_playground(cabinet);
    wait(1);
    return 0;
}

static void choose_puzzle(int puzzle)
{
    press("puzzles");
    press(text_format("puzzle-%d", puzzle).text);
}

static void type_program(const char *source)
{
    edit_replace_all(&cabinet->playground->code.edit, span_of(source));
}

static const char *program_on_desk(void)
{
    return buffer_text(&cabinet->playground->code.edit.text);
}

static void wait_for_ruling(void)
{
    for (int frame = 0; frame < 100 && is_judging(cabinet); frame++)
        wait(1);
    assert_false(is_judging(cabinet));
}

static void submit(const char *source)
{
    type_program(source);
    press("judge");
    wait_for_ruling();
}

static bool was_heard(const char *sound)
{
    const Speaker *speaker = cabinet_speaker(cabinet);
    for (int i = 0; i < speaker->cue_count; i++)
        if (strcmp(speaker->cues[i].name, sound) == 0)
            return true;
    return false;
}

static void test_a_puzzle_is_failed_then_solved_and_leads_to_the_next(void **unused)
{
    choose_puzzle(1);
    assert_mentions(label_of("puzzle-task"), "Print 3.");
    assert_false(shows("hint-text") || shows("next-puzzle") || shows("best-length"));
    submit(PROGRAM("뿡뿡 도오옹"));
    assert_string_equal(label_of("expected"), "3");
    assert_string_equal(label_of("printed"), "2");
    assert_mentions(label_of("news"), "Not yet");
    press("puzzle-hint");
    assert_mentions(label_of("hint-text"), "도옹 is 1");
    assert_false(was_heard("fanfare"));

    submit(PROGRAM("뿡뿡 도오오옹"));
    assert_string_equal(label_of("news"), "Solved!\n18 letters, 3 steps");
    assert_true(was_heard("fanfare"));
    assert_false(cabinet_is_idle(cabinet));
    wait_seconds(3);
    assert_true(cabinet_is_idle(cabinet));
    press("next-puzzle");
    assert_mentions(label_of("puzzle-task"), "Print 100.");
    assert_false(shows("passed") || shows("hint-text"));

    press("puzzles");
    assert_string_equal(label_of("puzzles-solved"), "1 / 20 solved");
    assert_string_equal(label_of("puzzle-1"), "1. Three rabbits, solved, 18 letters ★, 3 steps ★");
    assert_string_equal(cabinet->ui.focused, "puzzle-2");
}

static void test_a_best_outlives_its_editing_and_opens_as_a_copy(void **unused)
{
    choose_puzzle(BONES);
    submit(BONES_SHORT);
    submit(BONES_QUICK);
    assert_mentions(label_of("passed"), "Your quickest yet!");
    submit(PROGRAM("뿡뿡 꽥꽥"));

    switch_on(NULL);
    cabinet_resize(cabinet, 1280, 720, (Insets){0});
    open_playground(cabinet);
    wait(1);
    assert_mentions(label_of("best-length"), "Shortest: 18 letters ★");
    assert_mentions(label_of("best-steps"), "Quickest: 60 steps ★");
    press("best-length");
    assert_string_equal(program_on_desk(), BONES_SHORT);
    choose_puzzle(BONES);
    assert_string_equal(program_on_desk(), PROGRAM("뿡뿡 꽥꽥"));
    press("best-steps");
    assert_string_equal(program_on_desk(), BONES_QUICK);
}

static void test_a_second_tab_adds_to_the_bests_of_the_first(void **unused)
{
    choose_puzzle(BONES);
    submit(BONES_QUICK);
    Cabinet *first = cabinet;
    cabinet = new_copy((LaunchWords){0});
    cabinet_resize(cabinet, 1280, 720, (Insets){0});
    open_playground(cabinet);
    wait(1);
    choose_puzzle(BONES);
    submit(PROGRAM("뿡뿡 꽥꽥꽥꽥"));
    switch_off();

    cabinet = first;
    press("best-length"); /* whose file has gone */
    assert_mentions(label_of("best-length"), "Shortest: 18 letters ★");
    submit(BONES_SHORT);
    assert_string_equal(label_of("passed"), "18 letters, 80 steps");
    assert_mentions(label_of("best-steps"), "Quickest: 60 steps ★");
}

static bool refuse_to_write(Store *store, const char *file_name, Span bytes, Problem *problem)
{
    return fail(problem, "가득 참", "full");
}

static void test_a_pass_that_cannot_be_saved_says_so(void **unused)
{
    choose_puzzle(BONES);
    Store working = memory.store;
    memory.store.write = refuse_to_write;
    submit(BONES_SHORT);
    assert_mentions(label_of("passed"), "could not be saved");
    assert_false(shows("best-length"));
    memory.store.write = working.write;
}

static void begin_judging(const char *source)
{
    type_program(source);
    wait_seconds(1);
    cabinet_activate(cabinet, "judge", 0);
    wait(1);
    assert_true(is_judging(cabinet));
    assert_string_equal(label_of("news"), "Judging…");
}

static void test_editing_or_leaving_cancels_the_judging(void **unused)
{
    choose_puzzle(BONES);
    begin_judging(BONES_SHORT);
    type_program(ENDLESS);
    wait(30);
    assert_false(is_judging(cabinet) || shows("passed") || shows("failed") || shows("best-length"));

    begin_judging(BONES_SHORT);
    press("programs");
    press("back");
    wait(30);
    assert_false(is_judging(cabinet) || shows("passed") || shows("best-length"));

    begin_judging(ENDLESS);
    wait_for_ruling();
    assert_mentions(label_of("failed"), "a loop that never ends");
    begin_judging(ENDLESS);
    press("back");
    assert_false(playground_is_open(cabinet));
}

static void tab_to(const char *id)
{
    for (int i = 0; i < 100 && strcmp(cabinet->ui.focused, id) != 0; i++)
        tap("Tab");
    assert_string_equal(cabinet->ui.focused, id);
}

static void confirm(void)
{
    tap("Enter");
    wait_seconds(1);
}

static void test_keys_alone_reach_a_puzzle_its_hint_and_the_next(void **unused)
{
    cabinet_resize(cabinet, 360, 560, (Insets){0});
    wait(1);
    tab_to("puzzles");
    confirm();
    tap("ArrowDown");
    tap("ArrowDown");
    confirm();
    assert_int_equal(cabinet->playground->puzzle, BONES);
    tab_to("puzzle-hint");
    confirm();
    Rect hint = ui_find(&cabinet->ui, "hint-text")->rect;
    assert_true(rect_bottom(hint) <= rect_bottom(cabinet->ui.scroll->window));
    type_program(BONES_SHORT);
    tab_to("judge");
    confirm();
    wait_for_ruling();
    tab_to("next-puzzle");
    confirm();
    assert_int_equal(cabinet->playground->puzzle, BONES + 1);
}

static void assert_all_fits(void)
{
    const Ui *ui = &cabinet->ui;
    for (const DrawItem *item = ui->draw.items; item < ui->draw.items + ui->draw.count; item++) {
        if (item->kind != DRAW_TEXT || item->text.is_scenery)
            continue;
        assert_false(item->text.overflows);
        assert_true(item->rect.height * cabinet->scale > SMALLEST_TEXT_SIZE - 0.05f);
    }
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->widget_count; widget++)
        if (widget->scrolls && ui_takes_input(widget))
            assert_true(widget->rect.height * cabinet->scale > TOUCH_SIZE - 0.5f);
}

static void assert_all_fits_everywhere(void)
{
    static const Point sizes[] = {{360, 560}, {667, 375}, {1280, 720}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        for (Language language = KOREAN; language < LANGUAGE_COUNT; language++) {
            cabinet->host.language = language;
            cabinet_resize(cabinet, sizes[i].x, sizes[i].y, (Insets){0});
            wait(1);
            assert_all_fits();
        }
    }
}

static void test_all_twenty_are_solved_in_turn_and_fit_every_screen(void **unused)
{
    cabinet_set_device(cabinet, DEVICE_TOUCH, true);
    press("puzzles");
    assert_all_fits_everywhere();
    press("puzzle-1");
    submit(PROGRAM("뿡뿡 도오오오오오오오옹 도오오오오오오오옹\n뿡뿡뿡 도옹"));
    assert_string_equal(label_of("printed"), "64U+0001");
    assert_all_fits_everywhere();
    for (int puzzle = 1; puzzle <= PUZZLE_COUNT; puzzle++) {
        press("puzzle-hint");
        submit(solution_to(puzzle));
        assert_all_fits_everywhere();
        if (puzzle < PUZZLE_COUNT)
            press("next-puzzle");
    }
    assert_false(shows("next-puzzle"));
    press("puzzles");
    assert_string_equal(label_of("puzzles-solved"), "You have solved all 20!");
    assert_all_fits_everywhere();
}

static void test_a_copy_of_a_best_is_judged_and_can_set_a_new_one(void **unused)
{
    choose_puzzle(BONES);
    submit(BONES_QUICK);
    press("best-length");
    now++;
    submit(BONES_SHORT);
    assert_mentions(label_of("passed"), "Your shortest yet!");
    choose_puzzle(BONES);
    assert_string_equal(program_on_desk(), BONES_QUICK);
}

static void test_an_answer_from_a_link_has_its_puzzle_and_replaces_nothing(void **unused)
{
    choose_puzzle(BONES);
    type_program(BONES_SHORT);
    press("share");
    Label link = shared_link;

    start_on_the_desk(unused); /* a friend, with an answer of their own */
    choose_puzzle(BONES);
    submit(BONES_QUICK);
    now++;
    cabinet_open_link(cabinet, span_of(link.text));
    switch_on(NULL);
    cabinet_resize(cabinet, 1280, 720, (Insets){0});
    open_playground(cabinet);
    wait(1);
    assert_string_equal(shown_program_name(cabinet), "5. Bones (link)");
    assert_string_equal(program_on_desk(), BONES_SHORT);
    assert_mentions(label_of("puzzle-task"), "Podong found");
    press("judge");
    wait_for_ruling();
    assert_mentions(label_of("passed"), "not among your bests");
    assert_mentions(label_of("best-length"), "20 letters");

    choose_puzzle(BONES);
    assert_string_equal(program_on_desk(), BONES_QUICK);
    press("programs");
    assert_mentions(label_of("program-1"), "18 letters, from a link");
    assert_all_fits_everywhere();
}

static void test_a_failure_on_a_phone_has_the_hint_in_sight(void **unused)
{
    static const char *const failures[] = {PROGRAM("뿡뿡 꽥꽥 꽥꽥 꽥꽥"), PROGRAM("동현도옹")};
    for (int i = 0; i < COUNT_OF(failures); i++) {
        cabinet_resize(cabinet, 360, 560, (Insets){0});
        wait(1);
        choose_puzzle(BONES + i);
        submit(failures[i]);
        wait(2);
        Rect window = cabinet->ui.scroll->window;
        assert_true(rect_bottom(ui_find(&cabinet->ui, "puzzle-hint")->rect) <= rect_bottom(window));
        press("puzzle-hint");
        wait(2);
        Rect hint = ui_find(&cabinet->ui, "hint-text")->rect;
        assert_true(hint.y >= window.y && rect_bottom(hint) <= rect_bottom(window));
        assert_all_fits_everywhere();
    }
    assert_mentions(label_of("error"), "to store, start with '동현아'");
    assert_mentions(label_of("news"), "to store");
}

int main(void)
{
    install_fonts();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(test_a_puzzle_is_failed_then_solved_and_leads_to_the_next, start_on_the_desk),
        cmocka_unit_test_setup(test_a_best_outlives_its_editing_and_opens_as_a_copy, start_on_the_desk),
        cmocka_unit_test_setup(test_a_second_tab_adds_to_the_bests_of_the_first, start_on_the_desk),
        cmocka_unit_test_setup(test_a_pass_that_cannot_be_saved_says_so, start_on_the_desk),
        cmocka_unit_test_setup(test_editing_or_leaving_cancels_the_judging, start_on_the_desk),
        cmocka_unit_test_setup(test_keys_alone_reach_a_puzzle_its_hint_and_the_next, start_on_the_desk),
        cmocka_unit_test_setup(test_all_twenty_are_solved_in_turn_and_fit_every_screen, start_on_the_desk),
        cmocka_unit_test_setup(test_a_copy_of_a_best_is_judged_and_can_set_a_new_one, start_on_the_desk),
        cmocka_unit_test_setup(test_an_answer_from_a_link_has_its_puzzle_and_replaces_nothing,
                               start_on_the_desk),
        cmocka_unit_test_setup(test_a_failure_on_a_phone_has_the_hint_in_sight, start_on_the_desk),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    switch_off();
    return failed;
}
