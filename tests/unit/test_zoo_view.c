/* What Zoo shows and says, in the real cabinet: its lesson, its start card, and why a task failed. */
#include "driving.h"

#define Grid TileGrid /* the cabinet has a Grid too, of buttons */

#include "games/zoo/rules/quest.h"
#include "games/zoo/view/view.h"

static Canvas canvas;

static Zoo *zoo(void)
{
    return cabinet->play->viewer.run.state;
}

static ZooView *view(void)
{
    return cabinet->play->viewer.view;
}

static void open_mode(const char *mode, const char *level, const char *seed)
{
    start_on_the_menu(NULL);
    open_address((LaunchWords){"zoo", .mode = mode, .level = level, .seed = seed});
    wait(1);
}

/* Ticks, with only the last one drawn. */
static void pass(float seconds)
{
    for (int tick = 0; tick < (int)(seconds * TICKS_PER_SECOND); tick++)
        PLAY_SCREEN.tick(cabinet);
    refresh(cabinet);
}

static void start(void)
{
    tap("Enter");
    pass(0.5f);
}

/* After a game that was soon lost, and left a record of a few points. */
static void open_as_an_old_hand(const char *mode)
{
    open_mode("normal", NULL, "7");
    tap("KeyZ");
    let_play(PLAYER_BOT, 4);
    zoo()->bar = BAR_DRAIN;
    let_play(PLAYER_IDLE, 40);
    assert_int_equal(cabinet->records.count, 1);
    open_address((LaunchWords){"zoo", .mode = mode, .seed = "7"});
    wait(1);
}

static const Widget *widget_that_says(const char *words)
{
    for (int i = 0; i < cabinet->ui.widget_count; i++)
        if (strstr(ui_label(&cabinet->ui, &cabinet->ui.widgets[i]), words))
            return &cabinet->ui.widgets[i];
    return NULL;
}

static bool picture_says(const char *words)
{
    return widget_that_says(words) != NULL;
}

/* Its row, or -1. It must be in ASCII. */
static int row_in_terminal(const char *words)
{
    cabinet->host.is_terminal = true; /* so that it has no code lab */
    refresh(cabinet);
    canvas_clear(&canvas);
    cabinet_draw_cells(cabinet, &canvas);
    for (int row = 0; row < CANVAS_ROWS; row++) {
        char line[CANVAS_COLUMNS + 1] = "";
        for (int column = 0; column < CANVAS_COLUMNS; column++) {
            uint32_t character = canvas.cells[row][column].character;
            line[column] = (char)(character > 0 && character < 128 ? character : '?');
        }
        if (strstr(line, words))
            return row;
    }
    return -1;
}

static bool terminal_says(const char *words)
{
    return row_in_terminal(words) >= 0;
}

static void click_in_terminal(const char *words)
{
    int row = row_in_terminal(words);
    assert_true(row >= 0);
    cabinet_point_at_cell(cabinet, &canvas, POINTER_DOWN, 22, row);
    cabinet_point_at_cell(cabinet, &canvas, POINTER_UP, 22, row);
    wait(40); /* longer than a double click takes */
}

static void drag(Rect from, Rect to)
{
    touch(POINTER_DOWN, rect_centre(from));
    touch(POINTER_MOVE, rect_centre(to));
    touch(POINTER_UP, rect_centre(to));
    pass(0.25f);
}

static void drag_on_board(int from, int to)
{
    Rect board = ui_find(&cabinet->ui, "board")->rect;
    drag(rect_part(board, GRID_SIDE, GRID_SIDE, from, 0), rect_part(board, GRID_SIDE, GRID_SIDE, to, 0));
}

static bool shows_practice(void)
{
    return shows("skip-lesson");
}

/* ---- The lesson ---- */

static void test_a_newcomer_tries_the_move_on_the_card_with_the_clock_stopped(void **unused)
{
    open_mode("normal", NULL, "7");
    uint64_t hash = run_hash(play_run(cabinet));
    assert_true(shows_practice());
    Rect place = view()->practice.place;
    Rect from = rect_part(place, PRACTICE_COLUMNS, PRACTICE_ROWS, PRACTICE_COLUMNS + 3, 0);
    drag(from, rect_moved(from, -from.width, 0));
    assert_false(picture_says("That's it!"));
    drag(from, rect_moved(from, 0, -from.height));
    assert_true(picture_says("That's it!"));
    assert_true(rect_bottom(widget_that_says("That's it!")->rect) <= place.y);
    pass(60);
    assert_int_equal(run_hash(play_run(cabinet)), hash);
}

static void test_the_first_move_catches_on_any_board_and_the_tips_follow(void **unused)
{
    for (int seed = 1; seed <= seed_count(6); seed++) {
        open_mode("normal", NULL, text_format("%d", seed).text);
        cabinet_resize(cabinet, 360, 560, (Insets){0});
        start();
        assert_mentions(label_of("news"), "Move row");
        drag_on_board(view()->lesson.move.from, view()->lesson.move.to);
        assert_true(zoo()->score > 0);
        assert_mentions(label_of("coach"), "this many of each face");
        assert_true(rect_bottom(ui_find(&cabinet->ui, "coach")->rect)
                    < ui_find(&cabinet->ui, "board")->rect.y);
        pass(5);
        assert_mentions(label_of("coach"), "This is your time");
        pass(5);
        assert_mentions(label_of("coach"), "binoculars");
        pass(5);
        assert_int_equal(shows("coach"), view()->lesson.has_seen_a_chain);
        pass(5);
        assert_false(shows("coach"));
        assert_true(zoo_bar_percent(zoo()) > 75);
    }
    zoo()->tiles[0].kind = TILE_SPARKLE;
    pass(0.1f);
    assert_mentions(label_of("coach"), "sparkle");
}

static void test_the_keys_that_it_names_make_the_move(void **unused)
{
    static const char *const ARROWS[] = {"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"};
    static const char *const CAPS[] = {"↑", "↓", "←", "→"};
    open_mode("normal", NULL, "7");
    start();
    ZooMove move = view()->lesson.move;
    while (view()->cursor != move.from) {
        assert_mentions(label_of("coach"), "Go to the face");
        tap(ARROWS[zoo_direction_of((ZooMove){.from = view()->cursor, .to = move.from})]);
    }
    Direction way = zoo_direction_of(move);
    assert_mentions(label_of("coach"), text_format("X picks it up, %s swaps it", CAPS[way]).text);
    assert_true(terminal_says("X picks it up"));
    tap("KeyX");
    tap(ARROWS[way]);
    pass(0.25f);
    assert_true(zoo()->score > 0);
}

static void test_it_is_skipped_by_touch_key_pad_and_a_terminals_mouse(void **unused)
{
    enum { BY_TOUCH, BY_KEY, BY_PAD, BY_TERMINAL, WAYS };
    for (int way = BY_TOUCH; way < WAYS; way++) {
        for (int is_on_card = 0; is_on_card <= 1; is_on_card++) {
            open_mode("normal", NULL, "7");
            cabinet_set_pad_make(cabinet, PAD_NINTENDO);
            if (!is_on_card)
                start();
            const char *id = is_on_card ? "skip-lesson" : "coach-skip";
            Point at = centre_of(id);
            if (way == BY_TOUCH) {
                touch(POINTER_DOWN, at);
                touch(POINTER_UP, at);
            } else if (way == BY_KEY) {
                tap("KeyZ");
            } else if (way == BY_PAD) {
                cabinet_pad(cabinet, PAD_B, true);
                cabinet_pad(cabinet, PAD_B, false);
            } else {
                click_in_terminal("[ Skip ]");
            }
            if (is_on_card) {
                assert_false(shows_practice());
                start();
            }
            pass(10);
            assert_int_equal(zoo()->phase, PHASE_PLAYING);
            assert_true(zoo()->clock >= 10 * TICKS_PER_SECOND);
            assert_false(shows("coach"));
        }
    }
}

static void test_whoever_has_played_here_is_helped_only_after_a_wait_and_only_once(void **unused)
{
    open_as_an_old_hand("normal");
    assert_false(shows_practice());
    start();
    pass(5);
    assert_false(shows("coach"));
    pass(1);
    assert_true(shows("coach-skip"));

    open_as_an_old_hand("normal");
    tap("KeyS");
    assert_true(shows_practice());
    start();
    assert_false(shows("coach"));
    pass(2.5f);
    assert_true(shows("coach-skip"));

    let_play(PLAYER_BOT, 2);
    zoo_set_out_level(zoo(), 2);
    tap("KeyS");
    assert_true(shows_practice());
    start();
    pass(20);
    assert_false(view()->lesson.is_told[TIP_FIRST_MOVE]);
}

static void test_no_move_is_shown_against_another_person(void **unused)
{
    open_mode("versus", "4", "7");
    start();
    pass(10);
    assert_false(shows("coach"));

    open_mode("versus", "1", "7");
    cabinet->play->viewer.run.setup.is_online = true;
    start();
    pass(10);
    assert_false(shows("coach"));
}

static void test_no_tick_is_played_while_the_lesson_waits_for_a_newcomer(void **unused)
{
    static const char *const MODES[] = {"normal", "tokoton", "time-attack", "quest", "versus"};
    for (int mode = 0; mode < COUNT_OF(MODES); mode++) {
        open_mode(MODES[mode], "1", "7");
        start();
        pass(1); /* a rival's first move is played out */
        int ticks = ticks_played();
        float seconds = zoo_seconds(view());
        pass(100);
        assert_int_equal(ticks_played(), ticks);
        assert_true(zoo_seconds(view()) > seconds + 99); /* which moves the hand */

        drag_on_board(view()->lesson.move.from, view()->lesson.move.to);
        pass(4);
        assert_true(zoo()->score > 0 && zoo_board_rests(zoo()));
        ticks = ticks_played();
        pass(5);
        assert_true(shows("coach"));
        assert_int_equal(ticks_played(), ticks);
        pass(20);
        assert_false(shows("coach"));
        assert_true(ticks_played() > ticks);
    }
}

static void test_binoculars_come_down_during_the_lesson(void **unused)
{
    open_mode("normal", NULL, "7");
    start();
    tap("KeyS");
    pass(60);
    assert_int_equal(zoo()->binoculars, USUAL_BINOCULARS - 1);
    assert_int_equal(zoo()->looking_ticks, 0);
    assert_true(zoo()->clock <= BINOCULARS_TICKS + 1);
}

static void test_the_clock_does_not_wait_for_whoever_has_played_here(void **unused)
{
    open_as_an_old_hand("normal");
    tap("KeyS");
    start();
    pass(10);
    assert_true(shows("coach-skip"));
    assert_true(zoo()->clock >= 10 * TICKS_PER_SECOND);
}

static void test_an_early_loss_points_to_zen_and_with_no_points_keeps_the_lesson(void **unused)
{
    for (int score = 0; score <= 1000; score += 1000) {
        open_mode("normal", NULL, "7");
        tap("KeyZ");
        start();
        zoo()->score = score;
        pass(33);
        wait_for_end_card();
        assert_int_equal(cabinet->records.count, 1);
        assert_int_equal(picture_says("Zen mode has no clock"), score == 0);
        open_address((LaunchWords){"zoo", .seed = "7"});
        wait(1);
        assert_int_equal(shows_practice(), score == 0);
    }
}

static void test_the_lesson_names_the_controls_that_will_be_used(void **unused)
{
    open_mode("normal", NULL, "7");
    cabinet_set_pad_make(cabinet, PAD_NINTENDO);
    start();
    cabinet->ui.device = DEVICE_PAD;
    wait(1);
    assert_mentions(label_of("coach"), "A picks it up, D-pad ");

    open_mode("versus", "4", "7");
    cabinet->ui.device = DEVICE_MOUSE;
    wait(1);
    assert_true(terminal_says("W A S D Move"));
    Scene whole = viewer_scene(&cabinet->play->viewer, &cabinet->ui);
    for (int seat = 0; seat < VERSUS_BOARDS; seat++) {
        Legend legend = zoo_legend_of(&whole, seat);
        Scene scene = zoo_scene_of(&whole, seat);
        scene.legend = &legend;
        CoachMove move = zoo_coach_move(&scene, zoo_practice_move(), (Rect){0, 0, BOARD_SIZE, BOARD_SIZE});
        assert_non_null(move.pick_key);
        assert_string_equal(move.pick_key, seat == 0 ? "F" : "Enter");
    }
}

/* ---- Double taps ---- */

static void tap_at(Point at)
{
    touch(POINTER_DOWN, at);
    touch(POINTER_UP, at);
}

static void double_tap(const char *id)
{
    Point at = centre_of(id);
    tap_at(at);
    wait(10);
    tap_at(at);
    wait(40);
}

static void test_a_double_tap_neither_undoes_show_me_nor_skip(void **unused)
{
    open_as_an_old_hand("normal");
    double_tap("lesson");
    assert_true(shows_practice());
    double_tap("skip-lesson");
    assert_false(shows_practice());
}

static void test_a_double_press_on_start_or_skip_picks_up_no_tile(void **unused)
{
    open_mode("normal", NULL, "7");
    Point at = centre_of("start");
    double_tap("start");
    assert_int_equal(zoo()->phase, PHASE_PLAYING);
    assert_int_equal(view()->picked, NO_CELL);
    double_tap("coach-skip");
    assert_int_equal(view()->picked, NO_CELL);
    tap_at(at);
    assert_int_not_equal(view()->picked, NO_CELL);

    open_mode("normal", NULL, "7");
    tap("Enter");
    wait(10);
    tap("Enter");
    assert_int_equal(view()->picked, NO_CELL);
    wait(10);
    tap("Enter");
    assert_int_equal(view()->picked, view()->cursor);

    open_mode("normal", NULL, "7");
    tap("KeyZ");
    int row = row_in_terminal("[ Start ]");
    for (int click = 0; click < 2; click++) {
        cabinet_point_at_cell(cabinet, &canvas, POINTER_DOWN, 22, row);
        cabinet_point_at_cell(cabinet, &canvas, POINTER_UP, 22, row);
        wait(10);
    }
    assert_int_equal(zoo()->phase, PHASE_PLAYING);
    assert_int_equal(view()->picked, NO_CELL);
}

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
        cmocka_unit_test(test_a_newcomer_tries_the_move_on_the_card_with_the_clock_stopped),
        cmocka_unit_test(test_the_first_move_catches_on_any_board_and_the_tips_follow),
        cmocka_unit_test(test_the_keys_that_it_names_make_the_move),
        cmocka_unit_test(test_it_is_skipped_by_touch_key_pad_and_a_terminals_mouse),
        cmocka_unit_test(test_whoever_has_played_here_is_helped_only_after_a_wait_and_only_once),
        cmocka_unit_test(test_no_move_is_shown_against_another_person),
        cmocka_unit_test(test_no_tick_is_played_while_the_lesson_waits_for_a_newcomer),
        cmocka_unit_test(test_binoculars_come_down_during_the_lesson),
        cmocka_unit_test(test_the_clock_does_not_wait_for_whoever_has_played_here),
        cmocka_unit_test(test_an_early_loss_points_to_zen_and_with_no_points_keeps_the_lesson),
        cmocka_unit_test(test_the_lesson_names_the_controls_that_will_be_used),
        cmocka_unit_test(test_a_double_tap_neither_undoes_show_me_nor_skip),
        cmocka_unit_test(test_a_double_press_on_start_or_skip_picks_up_no_tile),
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
