/* The cabinet with catalogs of many sizes, and with games that have only the core. */
#include "driving.h"

#include "core_game.h"

#include "base/numbers.h"
#include "base/utf8.h"

enum { LARGEST_CATALOG = 20 };

static const int CATALOG_SIZES[] = {1, 7, 10, LARGEST_CATALOG};
static const Point SCREEN_SIZES[] = {{360, 560}, {390, 844}, {667, 375}, {1280, 720}};

/* A catalog can only grow. So the linker sends the cabinet's question here, and a test can hide the rest. */
static int games_shown = LARGEST_CATALOG;
int __real_game_count(void); /* NOLINT: the linker's name */
int __wrap_game_count(void); /* NOLINT */
int __wrap_game_count(void)  /* NOLINT */
{
    return min_int(games_shown, __real_game_count());
}

static int previews_started;

static void count_start(void *state, const Setup *setup)
{
    previews_started++;
}

/* The last of them is core only. The others have a key of their own, and so a tab among the keys. */
static void fill_catalog(void)
{
    static const Control control = {.id = "tapper.tap", .name = {"누르기", "Tap"}, .keys = {"KeyT"}};
    static Rules rules;
    static View view;
    while (game_count() < LARGEST_CATALOG) {
        Game *game = new_core_game(game_count());
        if (game_count() < LARGEST_CATALOG - 1) {
            rules = *game->rules;
            rules.start = count_start;
            view = *game->view;
            view.controls = &control;
            view.control_count = 1;
            game->rules = &rules;
            game->view = &view;
        }
        assert_true(catalog_add(game, &(Problem){0}));
    }
}

static void open_arcade(int games, Point size)
{
    games_shown = games;
    start_on_the_menu(NULL);
    cabinet_resize(cabinet, size.x, size.y, (Insets){0});
}

/* With the keys on it, the whole of it is on screen, is large enough, and is what a finger there presses. */
static void assert_can_be_reached(const char *id)
{
    cabinet_focus(cabinet, id);
    label_of(id);
    const Widget *widget = ui_find(&cabinet->ui, id);
    Rect shown = rect_overlap(rect_overlap(widget->rect, widget->clip), cabinet->safe);
    assert_true(shown.width * cabinet->scale > TOUCH_SIZE - 0.5f);
    assert_true(shown.height * cabinet->scale > TOUCH_SIZE - 0.5f);
    Point middle = rect_centre(shown);
    touch(POINTER_DOWN, middle);
    assert_string_equal(cabinet->ui.held, id);
    touch(POINTER_CANCEL, middle);
}

static void assert_menu_and_tabs_can_be_reached(void)
{
    assert_true(ui_arrows_go_by_place(&cabinet->ui));
    for (int i = 0; i < game_count(); i++) {
        assert_can_be_reached(text_format("play-%s", game_at(i)->id).text);
        assert_can_be_reached(text_format("modes-%s", game_at(i)->id).text);
    }
    press("records");
    assert_true(ui_arrows_go_by_place(&cabinet->ui));
    for (int i = 0; i < game_count(); i++)
        assert_can_be_reached(text_format("game-%s", game_at(i)->id).text);
    press("back");
    press("settings");
    press("keys");
    assert_true(ui_arrows_go_by_place(&cabinet->ui));
    for (int i = 0; i < game_count(); i++)
        if (game_at(i)->view->control_count)
            assert_can_be_reached(text_format("game-%s", game_at(i)->id).text);
}

static void test_every_game_can_be_reached_on_every_screen(void **unused)
{
    for (int games = 0; games < COUNT_OF(CATALOG_SIZES); games++) {
        for (int size = 0; size < COUNT_OF(SCREEN_SIZES); size++) {
            open_arcade(CATALOG_SIZES[games], SCREEN_SIZES[size]);
            assert_int_equal(game_count(), CATALOG_SIZES[games]);
            assert_menu_and_tabs_can_be_reached();
        }
    }
}

/* In English, where each character is a cell. */
static bool terminal_shows(const char *text)
{
    static Canvas canvas;
    cabinet_draw_cells(cabinet, &canvas);
    Buffer cells = {0};
    for (int row = 0; row < CANVAS_ROWS; row++)
        for (int column = 0; column < CANVAS_COLUMNS; column++)
            if (canvas.cells[row][column].character)
                utf8_add(&cells, canvas.cells[row][column].character);
    bool is_there = strstr(buffer_text(&cells), text) != NULL;
    buffer_free(&cells);
    return is_there;
}

static void test_a_terminal_lists_every_game_and_follows_the_keys_down(void **unused)
{
    for (int games = 0; games < COUNT_OF(CATALOG_SIZES); games++) {
        open_arcade(CATALOG_SIZES[games], (Point){420, 900});
        cabinet->host.is_terminal = true;
        refresh(cabinet);
        assert_int_equal(terminal_shows("[ Quit ]"), game_count() < LARGEST_CATALOG);
        for (int i = 0; i < game_count(); i++) {
            assert_true(terminal_shows(text_format("> %s <", game_at(i)->name[ENGLISH]).text));
            tap("ArrowDown");
        }
        assert_true(terminal_shows("> Records <"));
        press("records");
        for (int i = 0; i < game_count(); i++) {
            cabinet_focus(cabinet, text_format("game-%s", game_at(i)->id).text);
            assert_true(terminal_shows(text_format("%s <", game_at(i)->name[ENGLISH]).text));
        }
        press("back");
        cabinet_focus(cabinet, "exit");
        assert_true(terminal_shows("> Quit <"));
    }
}

static void test_a_preview_costs_nothing_until_it_is_in_view(void **unused)
{
    previews_started = 0;
    open_arcade(LARGEST_CATALOG, (Point){360, 560});
    wait(5);
    assert_int_equal(previews_started, 0);
    cabinet_focus(cabinet, "play-tapper-15");
    wait(2);
    assert_in_range(previews_started, 1, 6);

    /* Where many are in view, the first frame starts only the first few. */
    previews_started = 0;
    open_arcade(LARGEST_CATALOG, (Point){1280, 720});
    cabinet_frame(cabinet, 5.0 / TICKS_PER_SECOND);
    assert_int_equal(previews_started, 0);
    wait(5);
    assert_true(previews_started > 0);
}

static void test_a_game_of_the_core_alone_works_on_every_screen(void **unused)
{
    open_arcade(LARGEST_CATALOG, (Point){360, 560});
    const Game *game = game_at(LARGEST_CATALOG - 1);
    press(text_format("modes-%s", game->id).text);
    press("rules");
    assert_mentions(label_of("title"), game->name[ENGLISH]);
    press("back");
    press("mode-normal");
    tap("Enter");
    wait(1);
    press("pause");
    press("quit");
    assert_string_equal(label_of("continue-0"), "Continue: Normal, 1 points");
    press("continue-0");
    press("resume");
    wait_seconds(4);
    wait_for_end_card();
    assert_string_equal(label_of("score"), "1");
    press("quit");
    press("records");
    press("watch-0");
    assert_ptr_equal(watched_run(cabinet)->game, game);
}

/* It comes last, since a game that is left out stays so. */
static void test_the_menu_tells_of_a_game_that_was_left_out(void **unused)
{
    open_arcade(LARGEST_CATALOG, (Point){360, 560});
    assert_false(shows("notice"));
    Game *game = new_core_game(LARGEST_CATALOG + 1);
    game->view = NULL;
    assert_false(catalog_add(game, &(Problem){0}));
    switch_on(NULL);
    assert_mentions(label_of("notice"), game->id);
    assert_mentions(label_of("notice"), "Game.view");
}

int main(void)
{
    install_fonts();
    fill_catalog();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_game_can_be_reached_on_every_screen),
        cmocka_unit_test(test_a_terminal_lists_every_game_and_follows_the_keys_down),
        cmocka_unit_test(test_a_preview_costs_nothing_until_it_is_in_view),
        cmocka_unit_test(test_a_game_of_the_core_alone_works_on_every_screen),
        cmocka_unit_test(test_the_menu_tells_of_a_game_that_was_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
