/* Blocks' modes, played whole: sprint, zen, dig and practice, and positions. */
#include "unit.h"

#include "base/memory.h"
#include "games/blocks/rules/rules.h"
#include "runs/run.h"

static Run run;
static Blocks *game;
static Side *side;

static Setup setup_of(BlocksMode mode, int seed)
{
    return usual_setup(game_named("blocks"), mode, seed);
}

static void find_state(void)
{
    game = run.state;
    side = &game->sides[0];
}

static void act(BlocksAction kind)
{
    run_tick(&run, &(Actions){.list = {{.kind = kind}}, .count = 1});
}

static void wait(int ticks)
{
    while (ticks-- > 0)
        run_tick(&run, &(Actions){0});
}

static void tap(PlayKey key)
{
    run_tick(&run, &(Actions){.list = {{.kind = BLOCKS_PRESS, .a = key}, {.kind = BLOCKS_RELEASE, .a = key}},
                              .count = 2});
}

/* As far as its first piece. */
static void begin(Setup setup)
{
    run_start(&run, game_named("blocks"), setup);
    find_state();
    act(BLOCKS_START);
    wait(READY_TICKS + 1);
}

/* Until that many pieces are down, or the game is over. */
static void let_bot_place(int pieces)
{
    Seats seats = seats_for(&run, run.game->players[PLAYER_BOT]);
    while (!run_standing(&run).over && blocks_pieces(game, 0) < pieces) {
        Actions actions = {0};
        seats_play(&seats, &run, &actions);
        run_tick(&run, &actions);
    }
}

static void let_bot_finish(void)
{
    let_bot_place(INT32_MAX);
}

static bool was_told(BlocksEvent kind)
{
    for (int i = 0; i < run.events.count; i++)
        if (run.events.list[i].kind == (int)kind)
            return true;
    return false;
}

static void save_and_resume(void)
{
    Buffer snapshot = {0};
    uint64_t hash = run_hash(&run);
    run_snapshot(&run, &snapshot);
    assert_true(run_restore(&run, buffer_span(&snapshot), run.tick));
    assert_int_equal(run_hash(&run), hash);
    find_state();
    buffer_free(&snapshot);
}

static void assert_reports(const char *part)
{
    Buffer json = {0};
    run_report(&run, false, &json);
    assert_mentions(buffer_text(&json), part);
    buffer_free(&json);
}

static void assert_same_moment(const Side *a, const Side *b)
{
    assert_memory_equal(a->well.rows, b->well.rows, sizeof a->well.rows);
    assert_memory_equal(a->queue, b->queue, PREVIEWS * sizeof a->queue[0]);
    assert_int_equal(a->piece.shape, b->piece.shape);
    assert_int_equal(a->held, b->held);
}

/* ---- Sprint ---- */

static void test_sprint_ignores_the_waits_and_is_ranked_whatever_they_are(void **unused)
{
    Setup setup = setup_of(SPRINT, 1);
    begin(setup);
    let_bot_finish();
    uint64_t hash = run_hash(&run);
    assert_true(game->won && side_level(side) == 1);
    assert_true(side->handling.spawn_wait == 0 && side->handling.clear_wait == 0);

    setup.options[OPTION_SPAWN_WAIT] = 12;
    setup.options[OPTION_CLEAR_WAIT] = 0;
    begin(setup);
    let_bot_finish();
    assert_int_equal(run_hash(&run), hash);
    for (int mode = 0; mode <= DIG; mode++) {
        setup.mode = mode;
        assert_int_equal(setup_is_ranked(run.game, &setup), mode == SPRINT || mode == ZEN || mode == DIG);
    }
    setup.mode = SPRINT;
    setup.rules_version = 1;
    assert_false(setup_is_ranked(run.game, &setup));
}

static void test_a_split_is_the_clock_at_each_ten_rows(void **unused)
{
    begin(setup_of(SPRINT, 2));
    for (int split = 0; split < MOST_SPLITS; split++) {
        assert_int_equal(game->splits[split], 0);
        while (side->lines < SPRINT_SPLIT_ROWS * (split + 1))
            let_bot_place(side->pieces + 1);
        assert_true(was_told(BLOCKS_SPLIT));
        save_and_resume();
        assert_int_equal(game->splits[split], run_standing(&run).clock);
    }
    assert_reports("\"splits\":[");
    assert_true(blocks_figures(game, 0).is_whole && blocks_figures(game, 0).attack_per_minute > 0);
}

static void test_version_1_has_figures_until_a_snapshot_forgets_them(void **unused)
{
    Setup setup = setup_of(SPRINT, 2);
    setup.rules_version = 1;
    setup.options[OPTION_SOFT_DROP] = INSTANT_SOFT_DROP;
    begin(setup);
    assert_true(side->handling.soft_drop == USUAL_SOFT_DROP && side->handling.clear_wait == 35);
    let_bot_place(10);
    assert_reports("\"keys_per_piece\":");
    Figures before = blocks_figures(game, 0);
    save_and_resume();
    assert_false(blocks_figures(game, 0).is_whole);
    assert_int_equal(blocks_figures(game, 0).pieces_per_second, before.pieces_per_second);
}

static void test_presses_that_are_waiting_survive_a_save(void **unused)
{
    begin(setup_of(MARATHON, 1));
    tap(PLAY_HARD);
    tap(PLAY_HARD);
    save_and_resume();
    wait(side->handling.spawn_wait);
    assert_int_equal(side->pieces, 2);
}

static void test_settings_are_told_in_their_units(void **unused)
{
    const Option *options = game_named("blocks")->options;
    assert_string_equal(options[OPTION_DAS].tell(10, ENGLISH).text, "167 ms");
    assert_string_equal(options[OPTION_ARR].tell(2, KOREAN).text, "33 ms");
    assert_string_equal(options[OPTION_SOFT_DROP].tell(INSTANT_SOFT_DROP, ENGLISH).text, "Instant");
}

/* ---- Zen ---- */

static void test_zen_sweeps_a_full_field_and_ends_only_when_finished(void **unused)
{
    begin(setup_of(ZEN, 1));
    while (!was_told(BLOCKS_SWEPT))
        tap(PLAY_HARD);
    assert_true(well_height(&side->well) == 0 && side_has_piece(side));

    for (int y = 0; y < SEEN_ROWS; y++) /* the other way to top out: a lock out of sight */
        side->well.rows[y] = 3;
    side->piece = (Piece){.shape = SHAPE_O, .corner = {0, SEEN_ROWS}};
    tap(PLAY_HARD);
    assert_true(side->sweeps == 2 && side->score > 0 && !run_standing(&run).over);
    act(BLOCKS_FINISH);
    assert_true(run_standing(&run).over && run_standing(&run).won);
}

static void test_other_modes_ignore_finish_undo_and_the_gravity_switch(void **unused)
{
    for (int mode = 0; mode < PRACTICE; mode++) {
        begin(setup_of(mode, 1));
        tap(PLAY_HARD);
        wait(3);
        act(BLOCKS_UNDO);
        act(BLOCKS_SWITCH_GRAVITY);
        act(BLOCKS_FINISH);
        assert_true(blocks_pieces(game, 0) == 1 && !side->floats);
        assert_int_equal(run_standing(&run).over, mode == ZEN);
    }
}

/* ---- Dig ---- */

static int garbage_rows(void)
{
    int rows = 0;
    for (int y = 0; y < WELL_HEIGHT; y++) {
        bool has_garbage = false;
        for (int x = 0; x < WELL_WIDTH; x++)
            if (has_bit(side->well.rows[y], x) && side->well.shapes[y][x] == SHAPE_GARBAGE)
                has_garbage = true;
        if (has_garbage)
            rows++;
    }
    return rows;
}

static void test_dig_counts_only_garbage_and_brings_eighteen_rows_in_all(void **unused)
{
    begin(setup_of(DIG, 1));
    for (int y = 0; y < DIG_ROWS_AT_ONCE; y++) {
        assert_int_equal(count_bits(side->well.rows[y]), WELL_WIDTH - 1);
        assert_int_not_equal(side->well.rows[y], side->well.rows[y + 1]);
    }
    int removed = 0;
    while (!run_standing(&run).over) {
        int before = garbage_rows();
        let_bot_place(side->pieces + 1);
        if (side->clear.rows > 0)
            removed += before - garbage_rows();
        assert_int_equal(side_rows_done(side), removed);
        assert_true(garbage_rows() <= DIG_ROWS_AT_ONCE);
    }
    assert_true(game->won && removed == DIG_ROWS && garbage_rows() == 0 && side->lines > DIG_ROWS);
    assert_reports("\"dug\":18");
}

static void test_dig_can_be_lost(void **unused)
{
    begin(setup_of(DIG, 1));
    for (int piece = 0; piece < SEEN_ROWS; piece++)
        tap(PLAY_HARD);
    assert_true(run_standing(&run).over && !run_standing(&run).won);
}

static void test_the_bot_finishes_dig_on_nine_seeds_in_ten(void **unused)
{
    int wins = 0;
    for (int seed = 1; seed <= seed_count(10); seed++) {
        begin(setup_of(DIG, seed));
        let_bot_finish();
        if (game->won)
            wins++;
    }
    assert_true(wins >= seed_count(9));
}

/* ---- Practice ---- */

static void test_undo_and_redo_go_two_hundred_pieces_deep_and_survive_a_save(void **unused)
{
    enum { PIECES = MOST_UNDOS + 15 };
    static Side moments[PIECES + 1];
    begin(setup_of(PRACTICE, 1));
    for (int pieces = 0; pieces <= PIECES; pieces++) {
        let_bot_place(pieces);
        moments[pieces] = *side;
    }
    save_and_resume();
    for (int pieces = PIECES - 1; pieces >= PIECES - MOST_UNDOS; pieces--) {
        act(BLOCKS_UNDO);
        assert_same_moment(side, &moments[pieces]);
        assert_true(side->score == moments[pieces].score && side->lines == moments[pieces].lines);
    }
    act(BLOCKS_UNDO);
    assert_false(was_told(BLOCKS_UNDONE));
    save_and_resume();
    for (int pieces = PIECES - MOST_UNDOS + 1; pieces <= PIECES; pieces++) {
        act(BLOCKS_REDO);
        assert_same_moment(side, &moments[pieces]);
    }
    assert_false(can_redo(&game->history, side));
}

static void test_a_piece_that_is_placed_ends_what_could_be_redone(void **unused)
{
    begin(setup_of(PRACTICE, 1));
    Side first = *side;
    tap(PLAY_HARD);
    tap(PLAY_HARD);
    act(BLOCKS_UNDO);
    act(BLOCKS_UNDO);
    tap(PLAY_HOLD);
    act(BLOCKS_UNDO); /* the hold */
    assert_same_moment(side, &first);
    assert_true(can_redo(&game->history, side) && !can_undo(&game->history, side));
    tap(PLAY_HARD);
    assert_false(can_redo(&game->history, side));
}

static void test_drops_and_undos_within_a_tick_keep_their_order(void **unused)
{
    const Action press = {.kind = BLOCKS_PRESS, .a = PLAY_HARD},
                 release = {.kind = BLOCKS_RELEASE, .a = PLAY_HARD};
    begin(setup_of(PRACTICE, 1));
    run_tick(&run, &(Actions){.list = {press, release, press, release, {.kind = BLOCKS_UNDO}}, .count = 5});
    assert_true(side->pieces == 1 && game->history.newest == 2);
}

static void test_topping_out_in_practice_waits_for_an_undo(void **unused)
{
    begin(setup_of(PRACTICE, 1));
    while (!was_told(BLOCKS_STUCK))
        tap(PLAY_HARD);
    int pieces = side->pieces;
    tap(PLAY_HARD);
    wait(100);
    save_and_resume();
    assert_true(side->pieces == pieces && !run_standing(&run).over);
    act(BLOCKS_UNDO);
    assert_true(side->pieces == pieces - 1 && side_has_piece(side));
    act(BLOCKS_FINISH);
    assert_true(run_standing(&run).over);
}

static void test_with_gravity_off_a_piece_neither_falls_nor_locks(void **unused)
{
    begin(setup_of(PRACTICE, 1));
    tap(PLAY_HARD);
    act(BLOCKS_SWITCH_GRAVITY);
    act(BLOCKS_UNDO); /* which leaves the switch alone */
    save_and_resume();
    wait(200);
    assert_int_equal(piece_lowest_row(side->piece), SEEN_ROWS - 1);
    for (int row = 0; row < SEEN_ROWS; row++)
        tap(PLAY_SOFT);
    for (int turn = 0; turn < 2 * MOST_RESETS; turn++)
        tap(PLAY_HALF_TURN);
    wait(200);
    assert_true(side->pieces == 0 && piece_lowest_row(side->piece) <= 1);
    act(BLOCKS_SWITCH_GRAVITY);
    wait(200);
    assert_int_equal(side->pieces, 1);
}

/* ---- Positions ---- */

static void play_on_from_here(void)
{
    Buffer text = {0};
    run.game->positions->write(run.state, &text);
    assert_true(run.game->check_map(buffer_span(&text), &(Problem){0}));
    Setup setup = setup_of(run.game->positions->mode, 999);
    setup.map = buffer_span(&text);
    begin(setup);
    buffer_free(&text);
}

static void test_play_goes_on_from_a_position_as_it_would_have(void **unused)
{
    begin(setup_of(SPRINT, 3));
    let_bot_place(90);
    Side later = *side;
    begin(setup_of(SPRINT, 3));
    let_bot_place(17);
    Side then = *side;

    play_on_from_here();
    assert_same_moment(side, &then);
    let_bot_place(30);
    play_on_from_here(); /* a position from a position */
    let_bot_place(10);
    save_and_resume();
    let_bot_place(90 - 17 - 30);
    assert_same_moment(side, &later);
}

static void test_between_pieces_a_position_begins_with_the_next(void **unused)
{
    Setup setup = setup_of(VERSUS, 1);
    setup.rules_version = 1;
    begin(setup);
    tap(PLAY_HARD);
    int next = side->queue[0];
    play_on_from_here();
    assert_int_equal(side->piece.shape, next);
}

static void test_whole_bags_follow_the_pieces_of_a_position(void **unused)
{
    begin(setup_of(SPRINT, 1));
    play_on_from_here();
    int seen = 1 << side->piece.shape;
    for (int piece = 1; piece < 2 * MOST_POSITION_PIECES; piece++) {
        if (piece % SHAPES == 0)
            seen = 0;
        seen |= 1 << side_take_next_shape(side);
        assert_int_equal(count_bits(seen), piece % SHAPES + 1);
    }
}

static void test_classic_gives_a_position_too(void **unused)
{
    begin(setup_of(CLASSIC, 1));
    let_bot_place(12);
    Classic classic = game->classic;
    play_on_from_here();
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            assert_int_equal(has_bit(side->well.rows[y], x), classic.bricks[FIELD_HEIGHT - 1 - y][x]);
    assert_int_equal(side->piece.shape, classic.piece.shape);
    classic_frame(&classic, DROP_KEY);
    assert_int_equal(side->queue[0], classic.piece.shape);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_sprint_ignores_the_waits_and_is_ranked_whatever_they_are),
        cmocka_unit_test(test_a_split_is_the_clock_at_each_ten_rows),
        cmocka_unit_test(test_version_1_has_figures_until_a_snapshot_forgets_them),
        cmocka_unit_test(test_presses_that_are_waiting_survive_a_save),
        cmocka_unit_test(test_settings_are_told_in_their_units),
        cmocka_unit_test(test_zen_sweeps_a_full_field_and_ends_only_when_finished),
        cmocka_unit_test(test_other_modes_ignore_finish_undo_and_the_gravity_switch),
        cmocka_unit_test(test_dig_counts_only_garbage_and_brings_eighteen_rows_in_all),
        cmocka_unit_test(test_dig_can_be_lost),
        cmocka_unit_test(test_the_bot_finishes_dig_on_nine_seeds_in_ten),
        cmocka_unit_test(test_undo_and_redo_go_two_hundred_pieces_deep_and_survive_a_save),
        cmocka_unit_test(test_a_piece_that_is_placed_ends_what_could_be_redone),
        cmocka_unit_test(test_drops_and_undos_within_a_tick_keep_their_order),
        cmocka_unit_test(test_topping_out_in_practice_waits_for_an_undo),
        cmocka_unit_test(test_with_gravity_off_a_piece_neither_falls_nor_locks),
        cmocka_unit_test(test_play_goes_on_from_a_position_as_it_would_have),
        cmocka_unit_test(test_between_pieces_a_position_begins_with_the_next),
        cmocka_unit_test(test_whole_bags_follow_the_pieces_of_a_position),
        cmocka_unit_test(test_classic_gives_a_position_too),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    run_free(&run);
    return failures;
}
