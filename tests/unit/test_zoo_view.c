/* What Zoo shows and says, in the real cabinet: its start card, why a task failed, and its pictures. */
#include "zoo_driving.h"

/* ---- The start card ---- */

static void test_the_card_says_to_line_up_three_and_names_only_what_can_appear(void **unused)
{
    open_as_an_old_hand("normal");
    for (int level = 1; level <= FIRST_WILD_LEVEL; level++) {
        zoo_set_out_level(zoo(), level);
        for (Device device = 0; device < DEVICE_COUNT; device++) {
            cabinet->ui.device = device;
            wait(1);
            assert_true(picture_says("Line up three") && terminal_says("Line up three"));
            assert_int_equal(picture_says("parkle"), level == FIRST_SPARKLE_LEVEL);
            assert_int_equal(terminal_says("parkle"), level == FIRST_SPARKLE_LEVEL);
            assert_int_equal(picture_says("soldier"), level == FIRST_WILD_LEVEL);
        }
    }
}

static void test_each_of_two_players_is_told_of_keys_on_their_own_side(void **unused)
{
    open_mode("versus", "4", "7");
    assert_true(terminal_says("W A S D Move") && terminal_says("F       Pick up") && terminal_says("Enter "));
    assert_false(terminal_says("X "));
    tap("Escape");
    wait(40);
    assert_true(picture_says("W A S D: 1P") && picture_says("F: 1P") && picture_says("Enter: 2P"));
    assert_false(picture_says("X / ") || picture_says("Binoculars"));
}

/* ---- Quest ---- */

static int count_sprites(const char *name)
{
    DrawList sample = {0};
    draw_begin(&sample, 100, 100);
    draw_sprite(&sample, name, (Rect){0, 0, 10, 10}, 0, 0);
    int count = 0;
    const DrawList *list = &cabinet->ui.draw;
    for (const DrawItem *item = list->items; item < list->items + list->count; item++)
        if (item->kind == DRAW_SPRITE && item->sprite.index == sample.items[0].sprite.index)
            count++;
    draw_free(&sample);
    return count;
}

/* No line, and no puppy. Swapping the last two tiles lines up three frogs across. */
static void begin_task(int task)
{
    static const char PICTURE[] = "BCDFGBCD"
                                  "DFGBCDFG"
                                  "GBCDFGBC"
                                  "CDFGBCDF"
                                  "FGBCDFGB"
                                  "BCDFGBCD"
                                  "DFGBCDFE"
                                  "GBCDEECE";
    open_mode("quest", NULL, "7");
    tap("KeyZ");
    zoo_set_out_level(zoo(), task);
    start();
    for (int cell = 0; cell < GRID_CELLS; cell++)
        zoo()->tiles[cell].kind = (int)(strchr(TILE_LETTERS, PICTURE[cell]) - TILE_LETTERS);
}

static void assert_task_fails_because(const char *why)
{
    while (zoo()->phase == PHASE_PLAYING)
        pass(0.1f);
    assert_mentions(label_of("news"), why);
    assert_true(terminal_says("Task failed"));
    assert_true(count_sprites("rabbit-worried") > 0);
    assert_int_equal(count_sprites("rabbit-blink"), 0);
    pass(2.5f);
    assert_int_equal(zoo()->phase, PHASE_WAITING);
    assert_true(picture_says(text_format("Task %d failed: %s", zoo()->level - 1, why).text));
}

static void test_a_failed_task_says_why_and_nobody_cheers(void **unused)
{
    begin_task(3);
    drag_on_board(cell_at(7, 7), cell_at(7, 6));
    assert_task_fails_because("That was not an upright line");

    begin_task(4);
    drag_on_board(cell_at(7, 7), cell_at(7, 6));
    assert_task_fails_because("You caught frogs");

    begin_task(6);
    zoo()->tiles[cell_at(5, 6)].kind = FACE_FROG;
    zoo()->tiles[cell_at(4, 6)].kind = FACE_FROG;
    drag_on_board(cell_at(6, 7), cell_at(6, 6));
    assert_task_fails_because("That was not a line across");

    begin_task(4);
    zoo()->clock = TASK_TICKS - 1;
    assert_task_fails_because("The 75 seconds are up");

    begin_task(4); /* the frogs land after the bar has run out, and refill it */
    zoo()->bar = 2 * BAR_DRAIN;
    drag_on_board(cell_at(7, 7), cell_at(7, 6));
    assert_true(zoo()->bar > 0);
    assert_task_fails_because("The bar emptied before the clock");
}

static bool cheers_a_chain(void)
{
    for (int i = 0; i < MOST_POPUPS; i++)
        if (strstr(view()->particles.popups[i].text, "Chain"))
            return true;
    return false;
}

static void test_a_chain_is_explained_and_not_cheered_once_its_task_has_failed(void **unused)
{
    for (int fails = 0; fails <= 1; fails++) {
        begin_task(2);
        assert_true(picture_says("catch again before the board rests"));
        zoo()->chain = 1;
        if (fails)
            zoo()->bar = 2 * BAR_DRAIN;
        drag_on_board(cell_at(7, 7), cell_at(7, 6));
        assert_int_equal(zoo()->chain, 2);
        assert_int_equal(cheers_a_chain(), !fails);
    }

    open_mode("normal", NULL, "7");
    start();
    zoo()->chain = 1;
    drag_on_board(view()->lesson.move.from, view()->lesson.move.to);
    pass(17);
    assert_mentions(label_of("coach"), "A chain");
}

/* The panel has the same words, but is drawn first. */
static Rect task_on_card(void)
{
    Rect rect = {0};
    for (int i = 0; i < cabinet->ui.widget_count; i++)
        if (strcmp(ui_label(&cabinet->ui, &cabinet->ui.widgets[i]), zoo_aim(zoo(), ENGLISH).text) == 0)
            rect = cabinet->ui.widgets[i].rect;
    return rect;
}

static void test_the_card_leads_with_the_new_task_and_says_when_a_win_is_out_of_reach(void **unused)
{
    open_mode("quest", NULL, "7");
    tap("KeyZ");
    for (int failures = 1; failures <= 5; failures++) {
        start();
        zoo()->bar = BAR_DRAIN;
        pass(2.5f);
        assert_int_equal(zoo()->level, failures + 1);
        bool is_out_of_reach = TASKS - failures < TASKS_TO_WIN;
        assert_int_equal(picture_says("out of reach"), is_out_of_reach);
        assert_int_equal(terminal_says("out of reach"), is_out_of_reach);
        const Widget *last_task = widget_that_says(text_format("Task %d failed:", failures).text);
        assert_true(rect_bottom(last_task->rect) < task_on_card().y);
        assert_true(last_task->rect.height < task_on_card().height);
    }
}

static void test_a_terminal_says_which_face_is_which(void **unused)
{
    open_mode("quest", NULL, "7");
    assert_int_equal(row_in_terminal("Puppy   Rabbit  Lion    Fly"), row_in_terminal("(^^) 20 (..)") + 1);
    assert_int_equal(row_in_terminal("Frog    Knight  Squirrel"), row_in_terminal("(==)    [##]") + 1);
}

static void test_a_terminals_arrows_leave_every_face_whole(void **unused)
{
    enum { LEFT = 3, TOP = 3, TILE_COLUMNS = 5, TILE_ROWS = 2 };
    static Canvas plain;
    open_as_an_old_hand("normal");
    start();
    row_in_terminal("");
    plain = canvas;
    tap("KeyS");
    pass(0.5f);
    row_in_terminal("");
    int arrows = 0;
    for (int row = TOP; row < TOP + GRID_SIDE * TILE_ROWS; row++) {
        for (int across = 0; across < GRID_SIDE * TILE_COLUMNS; across++) {
            if (canvas.cells[row][LEFT + across].character == plain.cells[row][LEFT + across].character)
                continue;
            assert_int_equal(across % TILE_COLUMNS, TILE_COLUMNS - 1); /* the gap */
            arrows++;
        }
    }
    assert_true(arrows > 0);
}

static void test_versus_names_whoever_ran_out_of_time(void **unused)
{
    for (int loser = 0; loser < VERSUS_BOARDS; loser++) {
        open_mode("versus", "4", "7");
        start();
        zoo()[loser].bar = BAR_DRAIN;
        pass(0.1f);
        wait_for_end_card();
        assert_string_equal(label_of("reason"),
                            text_format("Player %d ran out of time first.", loser + 1).text);
    }
}

/* ---- Pictures of the board ---- */

static int count_within(const DrawList *list, DrawKind kind, Rect rect)
{
    int count = 0;
    for (const DrawItem *item = list->items; item < list->items + list->count; item++)
        if (item->kind == kind && rect_contains(rect, rect_centre(item->rect)))
            count++;
    return count;
}

static void test_a_game_that_ends_in_mid_catch_leaves_no_hole_in_its_picture(void **unused)
{
    Ui ui = {0};
    int unrested = 0;
    for (int ticks = 0; ticks < 120; ticks += 3) {
        open_mode("zen", NULL, "7");
        let_play(PLAYER_BOT, 1);
        Seats bot = seats_for(play_run(cabinet), play_game(cabinet)->players[PLAYER_BOT]);
        for (int tick = 0; tick < ticks; tick++) {
            Actions actions = {0};
            seats_play(&bot, &cabinet->play->viewer.run, &actions);
            run_tick(&cabinet->play->viewer.run, &actions);
        }
        zoo_end(zoo(), true);
        if (!zoo_board_rests(zoo()))
            unrested++;
        Rect frame = {0, 0, BOARD_SIZE + 10, BOARD_SIZE + 10};
        ui_begin(&ui, frame.width, frame.height);
        zoo_draw_ending(NULL, &(Scene){.state = zoo(), .ui = &ui}, frame);
        for (int cell = 0; cell < GRID_CELLS; cell++) {
            Rect place = rect_moved(zoo_cell_rect(cell), 5, 5);
            assert_true(count_within(&ui.draw, DRAW_SPRITE, place) + count_within(&ui.draw, DRAW_STAR, place)
                        > 0);
        }
    }
    assert_true(unrested > 0);
    ui_free(&ui);
}

static void test_binoculars_mark_every_swap_and_no_two_outlines_touch(void **unused)
{
    DrawList list = {0};
    for (int seed = 1; seed <= seed_count(30); seed++) {
        Zoo board = {.rng = rng_start((uint64_t)seed, STREAM_RULES)};
        zoo_deal(&board);
        Grid grid = zoo_resting_grid(&board);
        Swap swaps[MOST_SWAPS];
        int count = find_legal_swaps(&grid, swaps);
        draw_begin(&list, BOARD_SIZE, BOARD_SIZE);
        zoo_draw_legal_swaps(&list, &board, 1);
        for (int i = 0; i < count; i++) {
            Rect edge = rect_overlap(rect_inset(zoo_cell_rect(swaps[i].first), -12, -12),
                                     rect_inset(zoo_cell_rect(swaps[i].second), -12, -12));
            assert_true(count_within(&list, DRAW_STAR, rect_centred(edge, 24, 24)) > 0);
        }
        for (const DrawItem *item = list.items; item < list.items + list.count; item++)
            if (item->kind == DRAW_BOX && item->paint.line)
                assert_true(item->rect.width < CELL_SIZE && item->rect.height < CELL_SIZE);
    }
    draw_free(&list);
}

int main(void)
{
    install_fonts();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_card_says_to_line_up_three_and_names_only_what_can_appear),
        cmocka_unit_test(test_each_of_two_players_is_told_of_keys_on_their_own_side),
        cmocka_unit_test(test_a_failed_task_says_why_and_nobody_cheers),
        cmocka_unit_test(test_a_chain_is_explained_and_not_cheered_once_its_task_has_failed),
        cmocka_unit_test(test_the_card_leads_with_the_new_task_and_says_when_a_win_is_out_of_reach),
        cmocka_unit_test(test_a_terminal_says_which_face_is_which),
        cmocka_unit_test(test_a_terminals_arrows_leave_every_face_whole),
        cmocka_unit_test(test_versus_names_whoever_ran_out_of_time),
        cmocka_unit_test(test_a_game_that_ends_in_mid_catch_leaves_no_hole_in_its_picture),
        cmocka_unit_test(test_binoculars_mark_every_swap_and_no_two_outlines_touch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
