/* An errand's card in the cabinet: what takes it down, and how it can be read again. */
#include "driving.h"

static const Point GROUND = {180, 150};

static void open_errand(int errand)
{
    start_on_the_menu(NULL);
    open_address(
        (LaunchWords){"hole", .mode = "market", .level = text_format("%d", errand).text, .seed = "1"});
    cabinet_resize(cabinet, 360, 640, (Insets){0});
    wait(30);
    assert_true(standing().waiting);
}

static bool says(const char *text)
{
    for (int i = 0; i < cabinet->ui.widget_count; i++)
        if (strcmp(ui_label(&cabinet->ui, &cabinet->ui.widgets[i]), text) == 0)
            return true;
    return false;
}

static void test_taps_and_enter_leave_the_card_up(void **unused)
{
    open_errand(2);
    for (int i = 0; i < 2; i++) {
        touch(POINTER_DOWN, GROUND);
        wait(6);
        touch(POINTER_MOVE, (Point){GROUND.x + 3, GROUND.y});
        wait(6);
        touch(POINTER_UP, GROUND);
        tap("Enter");
        wait(6);
    }
    assert_true(standing().waiting && says("2. The jar terrace"));
}

static void test_a_drag_a_held_press_or_a_direction_starts_the_clock(void **unused)
{
    open_errand(2);
    touch(POINTER_DOWN, GROUND);
    touch(POINTER_MOVE, (Point){GROUND.x + 30, GROUND.y});
    wait(2);
    assert_false(standing().waiting);

    open_errand(2);
    touch(POINTER_DOWN, GROUND);
    wait(25);
    assert_false(standing().waiting);

    open_errand(2);
    tap("KeyA");
    wait(2);
    assert_false(standing().waiting || says("2. The jar terrace"));
}

static Label words_in_file(int errand, Language language)
{
    Span text = asset_named(ASSETS, "hole/market.errands"), line = {0};
    while (errand > 0 && take_asset_line(&text, &line))
        if (word_is(take_word(&line), SAY(language, "ko", "en")))
            errand--;
    return text_format("%.*s", (int)line.size, line.data);
}

static void assert_pause_card_tells(int errand, Language language, float width, float height)
{
    cabinet->host.language = language;
    cabinet->host.language_is_fixed = true;
    cabinet_resize(cabinet, width, height, (Insets){0});
    wait(1);
    assert_true(shows("resume") && says(words_in_file(errand, language).text));
    const DrawList *list = &cabinet->ui.draw;
    for (size_t i = 0; i < list->count; i++)
        assert_false(list->items[i].kind == DRAW_TEXT && list->items[i].text.overflows);
}

static void test_the_pause_card_tells_the_errand_on_a_small_phone_either_way_up(void **unused)
{
    for (int errand = 1; errand <= 12; errand++) {
        open_errand(errand);
        tap("ArrowUp");
        wait(1);
        tap("Escape");
        wait_seconds(1);
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            assert_pause_card_tells(errand, language, 360, 560);
            assert_pause_card_tells(errand, language, 640, 360);
        }
    }
}

static int finish(void **unused)
{
    switch_off();
    memory_store_free(&memory);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_taps_and_enter_leave_the_card_up),
        cmocka_unit_test(test_a_drag_a_held_press_or_a_direction_starts_the_clock),
        cmocka_unit_test(test_the_pause_card_tells_the_errand_on_a_small_phone_either_way_up),
    };
    install_fonts();
    return cmocka_run_group_tests(tests, NULL, finish);
}
