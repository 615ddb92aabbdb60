/* Duel's puzzles: the forty boards, the rules of a game of one, and playing them through the real cabinet. */
#define Grid ButtonGrid /* the cabinet and match3 each have a Grid, and only a test meets both */
#include "driving.h"
#undef Grid

#include "games/duel/rules/puzzle_play.h"
#include "games/duel/view/view.h"

enum { TEACHING_PUZZLES = 5, ORDER_PUZZLE = 4, T_PUZZLE = 5 };

/* Rows and columns from 1, as the hints count them. */
static Swap swap_of(int row, int column, int to_row, int to_column)
{
    return (Swap){cell_at(row - 1, column - 1), cell_at(to_row - 1, to_column - 1)};
}

/* ---- The boards ---- */

static void test_every_puzzle_is_proved_and_harder_than_the_last(void **unused)
{
    double last_chance = 1;
    int last_swaps = 0;
    for (int number = 1; number <= PUZZLES; number++) {
        Puzzle puzzle = puzzle_numbered(number);
        PuzzleProof proof = puzzle_prove(&puzzle);
        assert_int_equal(proof.fewest_swaps, puzzle.swaps);
        DuelBoard cleared = puzzle_after(puzzle.board, &proof.first, proof.first.count);
        assert_true(puzzle_tiles(&cleared) == 0);
        if (number < ORDER_PUZZLE) /* these have no wrong move */
            assert_true(proof.chance == 1);
        else
            assert_true(proof.chance < last_chance);
        if (number >= TEACHING_PUZZLES)
            assert_true(puzzle.swaps >= last_swaps);
        last_chance = proof.chance;
        last_swaps = puzzle.swaps;
    }
    assert_true(last_chance < 1.0 / 40000);
}

static void test_no_puzzle_starts_with_a_match_or_a_floating_tile(void **unused)
{
    for (int number = 1; number <= PUZZLES; number++) {
        DuelBoard board = puzzle_numbered(number).board;
        Cells tiles = puzzle_tiles(&board);
        assert_true((tiles & ~DUEL_CELLS) == 0);
        assert_true(lined_up_cells(&board.grid) == 0);
        board_fall(&board);
        assert_true(puzzle_tiles(&board) == tiles);
        for (Language language = KOREAN; language <= ENGLISH; language++)
            assert_true(span_starts_with(span_of(PUZZLE_NAMES[number - 1][language]),
                                         text_format("%d. ", number).text));
    }
}

/* A replay holds only swaps. To change a board, raise the mode's rules version and keep the old file. */
static void test_the_boards_are_those_that_replays_were_made_on(void **unused)
{
    Buffer all = {0};
    for (int number = 1; number <= PUZZLES; number++) {
        Puzzle puzzle = puzzle_numbered(number);
        buffer_printf(&all, "%c", puzzle.swaps);
        buffer_add(&all, (Span){(const char *)puzzle.board.grid.kinds, GRID_CELLS});
    }
    assert_true(hash_bytes(buffer_span(&all)) == UINT64_C(0x5f12d5417ac2bf79));
    buffer_free(&all);
}

/* No short cuts, and none of the solver's code: every pair of neighbours is tried. */
/* NOLINTNEXTLINE(misc-no-recursion): each call has one swap fewer */
static int count_solutions_plainly(DuelBoard board, int swaps)
{
    if (!puzzle_tiles(&board))
        return 1;
    int count = 0;
    for (int cell = 0; cell < GRID_CELLS && swaps > 0; cell++) {
        const int neighbours[] = {cell + 1, cell + GRID_SIDE};
        for (int i = 0; i < COUNT_OF(neighbours); i++) {
            DuelBoard after = board;
            if (board_may_try(&board, 0, cell, neighbours[i])
                && board_predict(&after, 0, (Swap){cell, neighbours[i]}).first_match)
                count += count_solutions_plainly(after, swaps - 1);
        }
    }
    return count;
}

static void test_the_solver_misses_nothing_that_a_plain_search_finds(void **unused)
{
    int last = getenv("ORAKSIL_FULL") ? PUZZLES : 15;
    for (int number = 1; number <= last; number++) {
        Puzzle puzzle = puzzle_numbered(number);
        assert_int_equal(puzzle_prove(&puzzle).solutions,
                         count_solutions_plainly(puzzle.board, puzzle.swaps));
    }
}

/* ---- The rules ---- */

static Run run, other;

static Duel *start_puzzle(int number)
{
    Setup setup = usual_setup(game_named("duel"), DUEL_PUZZLES, 1);
    setup.level = number;
    run_start(&run, game_named("duel"), setup);
    return run.state;
}

/* And waits until the board is still. */
static void act(Action action)
{
    const Duel *duel = run.state;
    run_tick(&run, &(Actions){.list = {action}, .count = 1});
    while (duel->phase != DUEL_CHOOSING && !run_standing(&run).over)
        run_tick(&run, &(Actions){0});
}

static void make(Swap swap)
{
    act((Action){.kind = DUEL_SWAP, .a = swap.first, .b = swap.second});
}

static void let_it_play(PlayerKind kind, int ticks)
{
    Seats seats = seats_for(&run, run.game->players[kind]);
    while (ticks-- > 0 && !run_standing(&run).over) {
        Actions actions = {0};
        seats_play(&seats, &run, &actions);
        run_tick(&run, &actions);
    }
}

static bool is_as_given(const Duel *duel)
{
    return memcmp(&duel->board.grid, &duel->puzzle.given.board.grid, sizeof(Grid)) == 0;
}

static void test_the_bot_solves_all_forty_cleanly(void **unused)
{
    for (int number = 1; number <= PUZZLES; number++) {
        const Duel *duel = start_puzzle(number);
        let_it_play(PLAYER_BOT, 90 * TICKS_PER_SECOND);
        assert_true(run_standing(&run).won);
        assert_int_equal(run_standing(&run).score, PERFECT_SCORE);
        assert_int_equal(puzzle_swaps_left(duel), 0);
    }
}

static void test_players_that_cannot_solve_it_skip_it(void **unused)
{
    for (PlayerKind kind = PLAYER_RANDOM; kind <= PLAYER_IDLE; kind++) {
        start_puzzle(PUZZLES);
        let_it_play(kind, 70 * TICKS_PER_SECOND);
        assert_true(run_standing(&run).over);
        assert_false(run_standing(&run).won);
        assert_int_equal(run_standing(&run).score, 0);
    }
}

static void test_a_swap_that_matches_nothing_or_makes_no_sense_costs_nothing(void **unused)
{
    const Duel *duel = start_puzzle(1); /* h h s h s s */
    make(swap_of(6, 2, 6, 3));
    make(swap_of(6, 3, 5, 3)); /* into a gap */
    make(swap_of(6, 3, 6, 5));
    make((Swap){-1, 0});
    make((Swap){INT32_MAX, INT32_MIN});
    act((Action){.seat = 1, .kind = PUZZLE_SKIP});
    act((Action){.kind = PUZZLE_UNDO});
    act((Action){.kind = DUEL_CAST});
    assert_true(is_as_given(duel));
    make(swap_of(6, 3, 6, 4));
    assert_int_equal(run_standing(&run).score, PERFECT_SCORE);
}

static void test_a_dead_end_ends_nothing_and_the_bot_finds_its_way_back(void **unused)
{
    const Duel *duel = start_puzzle(ORDER_PUZZLE);
    make(swap_of(6, 2, 6, 3)); /* the middle column goes, and parts the other two */
    assert_int_equal(puzzle_dead_end(duel), DEAD_END_NO_MATCH);
    assert_false(run_standing(&run).over);

    duel = start_puzzle(T_PUZZLE);
    make(swap_of(4, 2, 4, 3)); /* four of the five hearts */
    assert_int_equal(puzzle_dead_end(duel), DEAD_END_STRANDED);
    assert_int_equal(puzzle_stranded_kind(&duel->board), TILE_HEART);
    let_it_play(PLAYER_BOT, 30 * TICKS_PER_SECOND);
    assert_int_equal(run_standing(&run).score, PERFECT_SCORE - POINTS_PER_UNDO);
}

/* Random swaps, to a board that still has a match when they are spent. */
static void test_no_swap_is_made_once_they_are_spent(void **unused)
{
    Rng rng = rng_start(1, 0);
    Swap swaps[MOST_SWAPS];
    const Duel *duel = NULL;
    for (int attempt = 0; attempt < 20; attempt++) {
        duel = start_puzzle(9);
        while (puzzle_swaps_left(duel) > 0 && has_legal_swap(&duel->board.grid))
            make(swaps[rng_below(&rng, find_legal_swaps(&duel->board.grid, swaps))]);
        if (has_legal_swap(&duel->board.grid))
            break;
    }
    Cells tiles = puzzle_tiles(&duel->board);
    assert_true(find_legal_swaps(&duel->board.grid, swaps) > 0);
    make(swaps[0]);
    assert_true(puzzle_tiles(&duel->board) == tiles);
    assert_int_equal(puzzle_dead_end(duel), DEAD_END_NO_SWAPS);
    assert_false(run_standing(&run).over);
}

static void test_undo_goes_back_through_every_board_to_the_start(void **unused)
{
    const Duel *duel = start_puzzle(PUZZLES);
    SwapPath path;
    Grid seen[MOST_PUZZLE_SWAPS];
    assert_true(puzzle_solve(&duel->board, puzzle_swaps_left(duel), &path));
    int made = path.count - 1;
    for (int i = 0; i < made; i++) {
        seen[i] = duel->board.grid;
        make(path.list[i]);
    }
    for (int i = made - 1; i >= 0; i--) {
        act((Action){.kind = PUZZLE_UNDO});
        assert_memory_equal(&duel->board.grid, &seen[i], sizeof(Grid));
    }
    make(path.list[0]);
    make(path.list[1]);
    act((Action){.kind = PUZZLE_RESTART});
    assert_true(is_as_given(duel));
    assert_int_equal(puzzle_worth(duel), PERFECT_SCORE - POINTS_PER_UNDO * (made + 2));
}

static void test_a_solution_is_always_worth_something(void **unused)
{
    start_puzzle(ORDER_PUZZLE);
    for (int i = 0; i < 10; i++) {
        act((Action){.kind = PUZZLE_HINT});
        make(swap_of(6, 2, 6, 3));
        act((Action){.kind = PUZZLE_UNDO});
    }
    let_it_play(PLAYER_BOT, 30 * TICKS_PER_SECOND);
    assert_int_equal(run_standing(&run).score, LOWEST_SCORE);
}

/* A save holds swaps and no tiles, so the tiles are compared as well as the hash. */
static void test_a_save_has_the_same_tiles_at_every_tick_and_a_damaged_one_is_harmless(void **unused)
{
    Rng rng = rng_start(1, 0);
    Buffer save = {0};
    int refused = 0;
    const Duel *duel = start_puzzle(28);
    run_start(&other, run.game, run.setup);
    Seats seats = seats_for(&run, run.game->players[PLAYER_RANDOM]);
    while (run.tick < seed_count(1200) && !run_standing(&run).over) {
        Actions actions = {0};
        seats_play(&seats, &run, &actions);
        run_tick(&run, &actions);
        run_snapshot(&run, &save);
        assert_true(run_restore(&other, buffer_span(&save), run.tick));
        assert_true(run_hash(&other) == run_hash(&run));
        assert_memory_equal(&((const Duel *)other.state)->board.grid, &duel->board.grid, sizeof(Grid));

        int place = rng_below(&rng, (int)save.size);
        save.data[place] = (char)rng_below(&rng, 32);
        if (!run_restore(&other, buffer_span(&save), run.tick))
            refused++;
        run_tick(&other, &(Actions){.list = {{.kind = PUZZLE_UNDO}}, .count = 1});
    }
    assert_in_range(refused, 1, run.tick - 1);
    buffer_free(&save);
}

/* ---- In the cabinet ---- */

static const Duel *duel_in_hand(void)
{
    return cabinet->play->viewer.run.state;
}

static void open_puzzle(const char *level)
{
    open_address((LaunchWords){.game = "duel", .mode = "puzzles", .level = level});
    wait(2);
}

/* With nothing drawn meanwhile, which is quicker. */
static void let_tiles_land(void)
{
    do {
        PLAY_SCREEN.tick(cabinet);
    } while (duel_in_hand()->phase != DUEL_CHOOSING && !standing().over);
    wait(1);
}

static void drag(Swap swap)
{
    Rect board = ui_find(&cabinet->ui, "board")->rect;
    touch(POINTER_DOWN, rect_centre(duel_cell_rect(board, swap.first)));
    touch(POINTER_MOVE, rect_centre(duel_cell_rect(board, swap.second)));
    touch(POINTER_UP, rect_centre(duel_cell_rect(board, swap.second)));
    let_tiles_land();
}

static void strike(const char *key)
{
    tap(key);
    let_tiles_land();
}

static bool is_open(int number)
{
    return !ui_find(&cabinet->ui, text_format("mode-puzzles-%d", number).text)->disabled;
}

static void test_the_first_shows_its_move_and_each_leads_to_the_next(void **unused)
{
    press("modes-duel");
    assert_true(is_open(1));
    assert_false(is_open(2));
    press("mode-puzzles");
    assert_mentions(label_of("coach"), "X picks it up");
    tap("KeyX");
    tap("ArrowRight");
    strike("ArrowRight");
    wait_for_end_card();
    assert_int_equal(standing().score, PERFECT_SCORE);
    assert_string_equal(cabinet->ui.focused, "next-level");

    press("next-level");
    assert_int_equal(standing().level, 2);
    assert_false(shows("coach"));
    strike("KeyN");
    assert_false(standing().over);
    assert_string_equal(label_of("puzzle-skip"), "Sure?");
    strike("KeyN");
    wait_for_end_card();
    assert_true(shows("next-level"));

    switch_on(NULL);
    press("modes-duel");
    assert_mentions(label_of("mode-puzzles-1"), "solved, ★ 100");
    assert_string_equal(label_of("mode-puzzles-2"), "2. Falling");
    assert_string_equal(label_of("mode-puzzles"), "3. Cascade");
    assert_false(is_open(4));
}

static void test_skipping_a_puzzle_from_a_link_opens_nothing(void **unused)
{
    open_puzzle("30");
    press("puzzle-skip");
    press("puzzle-skip");
    wait_for_end_card();
    assert_false(shows("next-level"));
    assert_int_equal(farthest_level(cabinet, game_named("duel"), DUEL_PUZZLES), 1);
}

static void test_a_dead_end_is_explained_and_hints_lead_out_of_it(void **unused)
{
    open_puzzle("5");
    drag(swap_of(4, 2, 4, 3));
    assert_mentions(label_of("news"), "Too few heart tiles");
    strike("KeyH");
    assert_mentions(label_of("news"), "Undo 1");
    strike("KeyH"); /* it could say no more, and so is free */
    strike("KeyZ");
    assert_mentions(label_of("news"), "match heart tiles");
    strike("KeyH");
    assert_mentions(label_of("news"), "row 3, column 3 down");
    tap("KeyX");
    tap("ArrowDown");
    strike("ArrowDown");
    assert_string_equal(label_of("tiles-left"), "Tiles left: 6");
    assert_string_equal(label_of("worth"), "Points: 78");
}

static void test_a_puzzle_that_was_left_can_still_be_undone(void **unused)
{
    open_puzzle("5");
    drag(swap_of(3, 3, 4, 3));
    press("pause");
    press("quit");
    open_puzzle("5");
    press("resume");
    assert_string_equal(label_of("swaps-left"), "Swaps left: 1");
    press("puzzle-undo");
    assert_true(is_as_given(duel_in_hand()));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_puzzle_is_proved_and_harder_than_the_last),
        cmocka_unit_test(test_no_puzzle_starts_with_a_match_or_a_floating_tile),
        cmocka_unit_test(test_the_boards_are_those_that_replays_were_made_on),
        cmocka_unit_test(test_the_solver_misses_nothing_that_a_plain_search_finds),
        cmocka_unit_test(test_the_bot_solves_all_forty_cleanly),
        cmocka_unit_test(test_players_that_cannot_solve_it_skip_it),
        cmocka_unit_test(test_a_swap_that_matches_nothing_or_makes_no_sense_costs_nothing),
        cmocka_unit_test(test_a_dead_end_ends_nothing_and_the_bot_finds_its_way_back),
        cmocka_unit_test(test_no_swap_is_made_once_they_are_spent),
        cmocka_unit_test(test_undo_goes_back_through_every_board_to_the_start),
        cmocka_unit_test(test_a_solution_is_always_worth_something),
        cmocka_unit_test(test_a_save_has_the_same_tiles_at_every_tick_and_a_damaged_one_is_harmless),
        cmocka_unit_test_setup(test_the_first_shows_its_move_and_each_leads_to_the_next, start_on_the_menu),
        cmocka_unit_test_setup(test_skipping_a_puzzle_from_a_link_opens_nothing, start_on_the_menu),
        cmocka_unit_test_setup(test_a_dead_end_is_explained_and_hints_lead_out_of_it, start_on_the_menu),
        cmocka_unit_test_setup(test_a_puzzle_that_was_left_can_still_be_undone, start_on_the_menu),
    };
    install_fonts();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    switch_off();
    return failures;
}
