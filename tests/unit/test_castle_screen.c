/* Castle's buttons and its scrollback, in the real cabinet. */
#include "driving.h"

#include "games/castle/rules/rules.h"

static Castle *castle(void)
{
    return cabinet->play->viewer.run.state;
}

static int begin_on_a_short_phone(void **unused)
{
    start_on_the_menu(NULL);
    switch_on("castle");
    cabinet_set_device(cabinet, DEVICE_TOUCH, true);
    cabinet_resize(cabinet, 360, 560, (Insets){0});
    wait(1);
    press("start");
    castle()->owned[TORCH] = 1;
    for (int room = FIRST_ROOM; room < ROOMS; room++)
        castle()->rooms[room].monster = castle()->rooms[room].treasure = 0;
    return 0;
}

/* Without waiting, as a screen reader presses. */
static void activate(const char *id)
{
    label_of(id);
    cabinet_activate(cabinet, id, 0);
}

static void test_the_look_button_opens_a_button_for_each_thing(void **unused)
{
    press("east");
    press("look");
    assert_string_equal(label_of("thing-4"), "Mint");
    press("thing-4");
    assert_mentions(label_of("news"), "clears your head");
    press("more");
    assert_string_equal(label_of("thing-1"), "Castle");
    press("score");
    assert_mentions(label_of("news"), "Score");
    press("cancel");
    press("south");
    assert_int_equal(castle()->turns, 2);
}

static void test_the_crow_has_a_button_even_beside_a_monster(void **unused)
{
    press("hint");
    assert_mentions(label_of("news"), "The crow");
    castle()->rooms[HALLWAY].monster = ICE_DRAGON;
    press("east");
    press("hint");
    press("hint");
    assert_mentions(label_of("news"), "Run");
}

static void tap_with_a_finger(const char *id, int ticks_after)
{
    Point at = centre_of(id);
    touch(POINTER_DOWN, at);
    touch(POINTER_UP, at);
    wait(ticks_after);
}

static void test_a_double_tap_walks_one_room_and_two_taps_walk_two(void **unused)
{
    press("east");
    tap_with_a_finger("south", 9);
    tap_with_a_finger("south", 15);
    assert_int_equal(castle()->here, AUDIENCE_CHAMBER);
    tap_with_a_finger("south", 1);
    assert_int_equal(castle()->here, GREAT_HALL);
}

static Canvas canvas;

/* The row above the story, where the marks are. */
static Label marks_in_a_terminal(void)
{
    Scene scene = viewer_scene(&cabinet->play->viewer, &cabinet->ui);
    canvas_clear(&canvas);
    cabinet->play->replay.game->view->draw_cells(cabinet->play->viewer.view, &scene, &canvas, false);
    Label row = {0};
    for (int column = 0; column < 50; column++)
        row.text[column] = (char)canvas.cells[1][column].character;
    return row;
}

static void test_the_story_scrolls_back_and_an_answer_brings_it_to_its_end(void **unused)
{
    for (int i = 0; i < 3; i++)
        activate("help");
    wait(1);
    cabinet_set_typing(cabinet, false);
    float end = cabinet->ui.scroll->offset;
    assert_mentions(marks_in_a_terminal().text, "more above");
    assert_null(strstr(marks_in_a_terminal().text, "more below"));
    tap("PageUp");
    assert_true(cabinet->ui.scroll->offset < end);
    assert_mentions(marks_in_a_terminal().text, "more below");
    for (int i = 0; i < 20; i++)
        tap("PageUp");
    assert_null(strstr(marks_in_a_terminal().text, "more above"));
    assert_true(cabinet->ui.scroll->offset == 0);
    tap("PageDown");
    assert_mentions(marks_in_a_terminal().text, "more above");
    activate("hint");
    assert_null(strstr(marks_in_a_terminal().text, "more below"));
}

int main(void)
{
    install_fonts();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(test_the_look_button_opens_a_button_for_each_thing, begin_on_a_short_phone),
        cmocka_unit_test_setup(test_the_crow_has_a_button_even_beside_a_monster, begin_on_a_short_phone),
        cmocka_unit_test_setup(test_a_double_tap_walks_one_room_and_two_taps_walk_two,
                               begin_on_a_short_phone),
        cmocka_unit_test_setup(test_the_story_scrolls_back_and_an_answer_brings_it_to_its_end,
                               begin_on_a_short_phone),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    switch_off();
    memory_store_free(&memory);
    return failures;
}
