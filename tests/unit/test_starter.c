/* The starter, Snake. Its state is its own secret, so these tests read the board off its terminal picture. */
#include "driving.h"

#include "games/catalog.h"

extern const Game STARTER;

enum { COLUMNS = 16, ROWS = 14, STEP_TICKS = 9, BOARD_LEFT = 4, BOARD_TOP = 4 };
enum { HEAD = '@', BODY = '[', APPLE = '(' };

typedef struct {
    int x, y;
    int count; /* of the cells that look so */
} Sighting;

static Run run;

static Sighting find_in(const Run *shown, char look)
{
    static Canvas canvas;
    static Ui ui;
    Sighting found = {0};
    canvas_clear(&canvas);
    shown->game->view->draw_cells(NULL, &(Scene){.state = shown->state, .ui = &ui}, &canvas, false);
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++)
            if (canvas.cells[BOARD_TOP + y][BOARD_LEFT + 2 * x].character == (uint32_t)look)
                found = (Sighting){.x = x, .y = y, .count = found.count + 1};
    return found;
}

static void assert_head_at(const Run *shown, int x, int y)
{
    Sighting head = find_in(shown, HEAD);
    assert_string_equal(text_format("%d, %d", head.x, head.y).text, text_format("%d, %d", x, y).text);
}

/* The head starts at 3, 7 and faces right. */
static void begin(int seed)
{
    const Game *game = game_named("starter");
    run_start(&run, game, usual_setup(game, 0, seed));
}

/* Presses all of `keys` in one tick, and then waits for one step. */
static void step_after(const char *keys)
{
    static const char directions[] = "UDLR";
    Actions actions = {0};
    for (; *keys; keys++)
        add_action(&actions, (Action){.kind = (int)(strchr(directions, *keys) - directions)});
    for (int i = 0; i < STEP_TICKS; i++) {
        run_tick(&run, &actions);
        actions.count = 0;
    }
}

/* A round of every cell: to and fro down the board, and back up its left column. */
static void step_on_the_round(void)
{
    Sighting head = find_in(&run, HEAD);
    if (head.x == 0)
        step_after(head.y == 0 ? "R" : "U");
    else if (head.y % 2 == 0)
        step_after(head.x == COLUMNS - 1 ? "D" : "R");
    else
        step_after(head.x == 1 && head.y < ROWS - 1 ? "D" : "L");
}

/* And stops in the middle of a row, heading right, with room to turn below. */
static void grow_to(int length)
{
    begin(3);
    step_after("U");
    Sighting head;
    do {
        step_on_the_round();
        head = find_in(&run, HEAD);
    } while (run_standing(&run).level < length || head.y % 2 != 0 || head.x != 8);
    assert_int_equal(run_standing(&run).level, length);
}

static void test_it_waits_for_the_first_press(void **unused)
{
    begin(1);
    uint64_t hash = run_hash(&run);
    step_after("");
    assert_true(run_standing(&run).waiting && run_hash(&run) == hash);
    step_after("R");
    assert_false(run_standing(&run).waiting);
    assert_head_at(&run, 4, 7);
}

static void test_two_quick_turns_are_both_taken_and_a_third_is_not(void **unused)
{
    begin(1);
    step_after("ULD");
    assert_head_at(&run, 3, 6);
    step_after("");
    assert_head_at(&run, 2, 6);
    step_after("");
    assert_head_at(&run, 1, 6);
}

static void test_it_cannot_turn_back_and_a_useless_press_takes_no_place(void **unused)
{
    begin(1);
    step_after("L");
    assert_head_at(&run, 4, 7);
    step_after("RRLUUDR");
    assert_head_at(&run, 4, 6);
    step_after("");
    assert_head_at(&run, 5, 6);
    assert_false(run_standing(&run).over);
}

static void test_each_wall_ends_the_game_for_good(void **unused)
{
    static const struct {
        const char *keys;
        int safe_steps;
    } ways[] = {{.keys = "U", .safe_steps = 7},
                {.keys = "D", .safe_steps = 6},
                {.keys = "R", .safe_steps = 12},
                {.keys = "UL", .safe_steps = 4}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        begin(1);
        step_after(ways[i].keys);
        for (int steps = 1; steps <= ways[i].safe_steps; steps++) {
            assert_false(run_standing(&run).over);
            step_after("");
        }
        assert_true(run_standing(&run).over && !run_standing(&run).won);
        Sighting head = find_in(&run, HEAD);
        step_after("UR");
        assert_head_at(&run, head.x, head.y);
    }
}

static void test_the_tip_of_the_tail_moves_away_but_the_rest_is_in_the_way(void **unused)
{
    for (int length = 4; length <= 5; length++) {
        grow_to(length);
        step_after("D");
        step_after("L");
        step_after("U");
        assert_int_equal(run_standing(&run).over, length == 5);
    }
}

static void test_the_apple_is_never_on_the_snake_and_a_full_board_wins(void **unused)
{
    begin(2);
    step_after("U");
    while (!run_standing(&run).over) {
        assert_int_equal(find_in(&run, APPLE).count, 1); /* the snake is drawn over it */
        step_on_the_round();
    }
    assert_true(run_standing(&run).won);
    assert_int_equal(find_in(&run, BODY).count, COLUMNS * ROWS - 1);
    assert_int_equal(run_standing(&run).score, 10 * (COLUMNS * ROWS - 3));

    Buffer snapshot = {0};
    run_snapshot(&run, &snapshot);
    assert_true(run_restore(&run, buffer_span(&snapshot), run.tick));
    step_after("U");
    assert_true(run_standing(&run).won);
    buffer_free(&snapshot);
}

static void test_senseless_actions_are_ignored(void **unused)
{
    begin(1);
    uint64_t hash = run_hash(&run);
    Actions actions = {.list = {{.kind = -1}, {.kind = 4}, {.kind = 63}, {.kind = INT32_MIN}}, .count = 4};
    run_tick(&run, &actions);
    assert_true(run_hash(&run) == hash);
}

static void test_a_damaged_save_is_refused(void **unused)
{
    /* A small number is one byte, of twice its value. */
    static const struct {
        size_t at;
        int value;
    } damages[] = {
        {.at = 0, .value = 0},        /* the length */
        {.at = 1, .value = COLUMNS},  /* the head's x */
        {.at = 6, .value = ROWS},     /* the tail's y */
        {.at = 7, .value = 4},        /* the direction */
        {.at = 8, .value = 3},        /* the turns that wait */
        {.at = 9, .value = 4},        /* the first of them */
        {.at = 10, .value = COLUMNS}, /* the apple's x */
        {.at = 11, .value = ROWS},    /* and its y */
    };
    Buffer snapshot = {0};
    begin(1);
    run_tick(&run, &(Actions){.list = {{.kind = BUTTON_UP}}, .count = 1});
    run_snapshot(&run, &snapshot);
    for (int i = 0; i < COUNT_OF(damages); i++) {
        char sound = snapshot.data[damages[i].at];
        snapshot.data[damages[i].at] = (char)(2 * damages[i].value);
        assert_false(run_restore(&run, buffer_span(&snapshot), 1));
        snapshot.data[damages[i].at] = sound;
    }
    for (size_t size = 0; size < snapshot.size; size++)
        assert_false(run_restore(&run, (Span){snapshot.data, size}, 1));
    assert_true(run_restore(&run, buffer_span(&snapshot), 1));
    buffer_free(&snapshot);
}

static void test_keys_a_pad_and_a_swipe_all_steer_and_the_game_resumes(void **unused)
{
    switch_on("starter");
    tap("ArrowUp");
    wait(STEP_TICKS + 1);
    assert_head_at(&cabinet->play->viewer.run, 3, 6);
    cabinet_pad(cabinet, PAD_RIGHT, true);
    cabinet_pad(cabinet, PAD_RIGHT, false);
    wait(STEP_TICKS);
    assert_head_at(&cabinet->play->viewer.run, 4, 6);
    touch(POINTER_DOWN, (Point){300, 200});
    touch(POINTER_MOVE, (Point){300, 260});
    touch(POINTER_UP, (Point){300, 260});
    wait(STEP_TICKS);
    assert_head_at(&cabinet->play->viewer.run, 4, 7);

    switch_on("starter");
    assert_head_at(&cabinet->play->viewer.run, 4, 7);
    press("resume");
    wait_seconds(4);
    assert_true(standing().over);
    assert_head_at(&cabinet->play->viewer.run, 4, ROWS - 1);
    assert_int_equal(font_misses(), 0);
}

static void test_it_is_not_on_the_menu_until_it_is_added(void **unused)
{
    assert_null(game_named("starter"));
    assert_true(catalog_add(&STARTER, &(Problem){0}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_it_is_not_on_the_menu_until_it_is_added), /* first, since the rest need it */
        cmocka_unit_test(test_it_waits_for_the_first_press),
        cmocka_unit_test(test_two_quick_turns_are_both_taken_and_a_third_is_not),
        cmocka_unit_test(test_it_cannot_turn_back_and_a_useless_press_takes_no_place),
        cmocka_unit_test(test_each_wall_ends_the_game_for_good),
        cmocka_unit_test(test_the_tip_of_the_tail_moves_away_but_the_rest_is_in_the_way),
        cmocka_unit_test(test_the_apple_is_never_on_the_snake_and_a_full_board_wins),
        cmocka_unit_test(test_senseless_actions_are_ignored),
        cmocka_unit_test(test_a_damaged_save_is_refused),
        cmocka_unit_test_setup(test_keys_a_pad_and_a_swipe_all_steer_and_the_game_resumes, start_on_the_menu),
    };
    install_fonts();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
