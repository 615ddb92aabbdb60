/* Blocks' second rules: presses act in order and none is lost; soft drop, the half turn, and finesse. */
#include "unit.h"

#include "base/memory.h"
#include "games/blocks/rules/rules.h"

static const Handling USUAL = {.das = 10, .arr = 2, .spawn_wait = 7, .clear_wait = 35, .soft_drop = 20};
static const Handling NO_WAITS = {.das = 10, .arr = 2, .soft_drop = 20};
static const Handling INSTANT = {.das = 4, .arr = 0, .soft_drop = INSTANT_SOFT_DROP};
static const Terms IN_ORDER = {.keeps_order = true, .is_steady = true};

static Side side;
static Events events;

/* A letter for each PlayKey. A small one is a tap; a capital is a press, or the release of a key that is
 * down. */
static const char TAPS[] = "lrsdxzch", HOLDS[] = "LRSDXZCH";

static void add_letter(Actions *actions, const Side *player, char letter)
{
    bool is_tap = strchr(TAPS, letter) != NULL;
    int key = (int)strcspn(is_tap ? TAPS : HOLDS, (char[]){letter, '\0'});
    bool was_down = key_is_down(&player->keys, (PlayKey)key);
    add_action(actions, (Action){.kind = was_down ? BLOCKS_RELEASE : BLOCKS_PRESS, .a = key});
    if (is_tap)
        add_action(actions, (Action){.kind = BLOCKS_RELEASE, .a = key});
}

static void tick_side(Side *player, const char *letters)
{
    Actions actions = {0};
    for (; *letters; letters++)
        add_letter(&actions, player, *letters);
    events.count = 0;
    side_tick(player, &actions, &events);
}

static void tick(const char *letters)
{
    tick_side(&side, letters);
}

static void wait(int ticks)
{
    while (ticks-- > 0)
        tick("");
}

/* `shapes` are the first pieces. */
static void start_with(Handling handling, Terms terms, const char *shapes)
{
    Position position = {.held = NO_SHAPE};
    for (; *shapes; shapes++)
        position.pieces[position.piece_count++] = (int)strcspn(SHAPE_LETTERS, (char[]){*shapes, '\0'});
    side_start(&side, 0, 1, 1, handling, terms);
    side_take_position(&side, &position);
    wait(1);
}

static void start(Handling handling, const char *shapes)
{
    start_with(handling, IN_ORDER, shapes);
}

static void assert_row(int y, const char *picture)
{
    char row[WELL_WIDTH + 1] = "";
    for (int x = 0; x < WELL_WIDTH; x++)
        row[x] = has_bit(side.well.rows[y], x) ? '#' : '.';
    assert_string_equal(row, picture);
}

/* ---- Order ---- */

static void test_a_drop_and_then_left_in_one_tick_lands_on_the_ghost(void **unused)
{
    start(USUAL, "OO");
    tick("dl");
    assert_row(0, "....##....");
    wait(USUAL.spawn_wait);
    assert_int_equal(side.piece.corner.x, 3);

    start_with(USUAL, (Terms){0}, "OO"); /* version 1 shifts first */
    tick("dl");
    assert_row(0, "...##.....");
}

static void test_presses_between_pieces_wait_their_turn(void **unused)
{
    start(USUAL, "OOOI");
    tick("d");
    tick("lllld");
    tick("rrrr");
    tick("d");
    tick("x");
    wait(3 * USUAL.spawn_wait);
    assert_row(0, "##..##..##");
    assert_true(side.piece.shape == SHAPE_I && side.piece.state == 1);
}

static void test_presses_wait_through_a_clear(void **unused)
{
    start(USUAL, "IO");
    side.well.rows[0] = FULL_ROW & ~(0xf << 3);
    tick("d");
    tick("rd");
    wait(USUAL.spawn_wait + USUAL.clear_wait - 2);
    assert_int_equal(side.pieces, 1);
    wait(1);
    assert_row(0, ".....##...");
}

static void test_with_no_waits_two_drops_in_a_tick_place_two_pieces(void **unused)
{
    start(NO_WAITS, "OO");
    tick("dlld");
    assert_row(0, "..####....");
}

static void test_the_line_holds_sixty_four_presses(void **unused)
{
    start(USUAL, "OT");
    tick("d");
    tick("lrlrlrlrlrlrlrlrlrlrlrlrlrlrlrlr");
    tick("lrlrlrlrlrlrlrlrlrlrlrlrlrlrlrlx");
    tick("x");
    wait(USUAL.spawn_wait);
    assert_int_equal(side.piece.state, 1);
    assert_int_equal(side.tally.presses, 1 + MOST_WAITING_MOVES);
}

static void test_a_charged_arrow_takes_a_waiting_drop_to_the_wall(void **unused)
{
    start(USUAL, "IOO");
    side.well.rows[0] = FULL_ROW & ~(0xf << 3);
    tick("d");
    tick("L");
    wait(USUAL.das);
    tick("dL");
    wait(USUAL.clear_wait + USUAL.spawn_wait);
    assert_row(0, "##........");
    assert_int_equal(side.piece.corner.x, 4);
}

static void test_an_arrow_held_after_a_waiting_drop_moves_only_the_piece_after(void **unused)
{
    start(USUAL, "IOO");
    side.handling.arr = 0;
    side.well.rows[0] = FULL_ROW & ~(0xf << 3);
    tick("ddR");
    wait(USUAL.clear_wait + 2 * USUAL.spawn_wait);
    assert_row(0, "....##....");
    assert_int_equal(side.piece.corner.x, 8);
}

static void test_an_arrow_that_is_let_go_in_the_wait_leaves_the_next_piece_alone(void **unused)
{
    start(USUAL, "OO");
    tick("L");
    wait(20);
    tick("d");
    wait(3);
    tick("L");
    wait(USUAL.spawn_wait);
    assert_int_equal(side.piece.corner.x, 4);
}

static void test_with_an_arr_of_0_a_piece_slides_between_a_turn_and_a_drop(void **unused)
{
    start(INSTANT, "I");
    tick("L");
    wait(INSTANT.das);
    tick("xd");
    assert_row(3, "#.........");
}

static void test_the_guard_takes_only_a_drop_that_comes_first_and_soon(void **unused)
{
    static const struct {
        int late_ticks;
        const char *letters;
        int pieces;
    } cases[] = {{0, "d", 1},
                 {DROP_GUARD_TICKS - 2, "d", 1},
                 {DROP_GUARD_TICKS - 1, "d", 2},
                 {0, "dd", 2},
                 {0, "ld", 2}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        start(USUAL, "OOO");
        while (side.pieces == 0)
            wait(1);
        wait(cases[i].late_ticks);
        tick(cases[i].letters);
        wait(3 * USUAL.spawn_wait);
        assert_int_equal(side.pieces, cases[i].pieces);
    }
}

static void test_no_press_acts_after_the_goal(void **unused)
{
    start_with(NO_WAITS, (Terms){.keeps_order = true, .goal_rows = 1}, "IO");
    side.well.rows[0] = FULL_ROW & ~(0xf << 3);
    tick("ddddddddddddddd");
    assert_true(side.pieces == 1 && side_is_at_goal(&side) && !side_is_out(&side));
}

/* ---- The property ---- */

/* Time must neither move a piece nor lock it. All else stays, such as running out of resets. */
static void tick_without_gravity(Side *player, const char *letters)
{
    player->fall_progress = 0;
    player->lock_ticks = 0;
    if (player->guard_ticks > 0)
        player->guard_ticks = DROP_GUARD_TICKS;
    tick_side(player, letters);
}

static void let_the_line_empty(Side *player)
{
    while ((player->wait > 0 || player->moves_waiting > 0) && !side_is_out(player))
        tick_without_gravity(player, "");
}

/* Ragged, with overhangs to kick against, and with rows that one piece can clear. */
static void start_at_random(Rng *rng)
{
    Handling handling = {.das = 2 + rng_below(rng, 19)};
    handling.arr = rng_below(rng, 2) * 2;
    handling.spawn_wait = rng_below(rng, 2) * rng_below(rng, 13);
    handling.clear_wait = rng_below(rng, 2) * rng_below(rng, 36);
    handling.soft_drop = rng_below(rng, 2) == 0 ? USUAL_SOFT_DROP : INSTANT_SOFT_DROP;
    side_start(&side, 0, rng_below(rng, 1000000), 1, handling, IN_ORDER);
    int height = rng_below(rng, SEEN_ROWS);
    for (int y = 0; y < height; y++)
        side.well.rows[y] =
            (uint16_t)(rng_below(rng, 2) == 0 ? FULL_ROW & ~(0xf << 3) : rng_below(rng, FULL_ROW));
    side.garbage = rng_below(rng, 4);
    wait(1);
}

static void assert_same_end(const Side *together, const Side *apart)
{
    assert_memory_equal(together->well.rows, apart->well.rows, sizeof apart->well.rows);
    assert_memory_equal(&together->piece, &apart->piece, sizeof apart->piece);
    assert_int_equal(together->held, apart->held);
    assert_int_equal(together->has_held, apart->has_held);
    assert_int_equal(together->last_kick, apart->last_kick);
    assert_int_equal(together->resets_used, apart->resets_used);
    assert_int_equal(together->score, apart->score);
    assert_int_equal(together->lines, apart->lines);
    assert_int_equal(together->pieces, apart->pieces);
    assert_int_equal(together->outgoing, apart->outgoing);
    assert_int_equal(together->ending, apart->ending);
    assert_int_equal(together->tally.presses, apart->tally.presses);
    assert_int_equal(together->tally.faults, apart->tally.faults);
}

/* Plays up to a tick's worth of taps, drawn from `choices`, both ways. `side` is left as they end. */
static void assert_together_is_as_apart(Rng *rng, const char *choices)
{
    char letters[MOST_ACTIONS / 2 + 1] = "";
    int count = 1 + rng_below(rng, MOST_ACTIONS / 2);
    Side apart = side;
    for (int i = 0; i < count; i++) {
        letters[i] = choices[rng_below(rng, (int)strlen(choices))];
        tick_without_gravity(&apart, (char[]){letters[i], '\0'});
    }
    tick_without_gravity(&side, letters);
    let_the_line_empty(&side);
    let_the_line_empty(&apart);
    assert_same_end(&side, &apart);
}

static void test_any_presses_within_a_tick_end_as_they_would_one_tick_apart(void **unused)
{
    int clears = 0, endings = 0, seeds = seed_count(2000);
    for (int seed = 0; seed < seeds; seed++) {
        Rng rng = rng_start((uint64_t)seed, STREAM_RULES);
        start_at_random(&rng);
        /* With few drops among them, a piece can use up its resets. */
        assert_together_is_as_apart(&rng, seed % 2 == 0 ? TAPS : "sssllrrllrrxxzzhhcd");
        clears += side.lines;
        if (side_is_out(&side))
            endings++;
    }
    assert_true(clears > seeds / 50 && endings > seeds / 50); /* so the hard cases were met */
}

/* Keys that are held act by the clock, unless they are instant. Those must not tell the two apart either. */
static void test_that_holds_while_instant_keys_are_held(void **unused)
{
    static const char *const held[] = {"L", "R", "S", "LS", "RS"};
    static const char *const others[] = {"sdxzch", "sdxzch", "lrdxzch", "dxzch", "dxzch"};
    for (int seed = 0; seed < seed_count(1000); seed++) {
        Rng rng = rng_start((uint64_t)seed, STREAM_RULES);
        start_at_random(&rng);
        side.handling = INSTANT;
        tick(held[seed % COUNT_OF(held)]);
        wait(INSTANT.das);
        assert_together_is_as_apart(&rng, others[seed % COUNT_OF(held)]);
    }
}

/* ---- Soft drop and the half turn ---- */

static void test_soft_drop_goes_a_row_at_once_and_then_at_its_speed(void **unused)
{
    for (int speed = 5; speed < INSTANT_SOFT_DROP; speed += 5) {
        start(NO_WAITS, "O");
        side.handling.soft_drop = speed;
        tick("S");
        wait(23);
        int rows = 1 + speed * 24 / TICKS_PER_SECOND;
        assert_int_equal(19 - side.piece.corner.y, rows);
        assert_int_equal(side.score, rows);
    }
}

static void test_an_instant_soft_drop_does_not_lock_and_so_can_tuck(void **unused)
{
    start(INSTANT, "I");
    side.well.rows[1] = 0x7;
    tick("sllld");
    assert_row(0, "####......");
    assert_int_equal(side.tally.faults, 0);
}

static void test_a_half_turn_frees_itself_from_the_floor_and_from_each_wall(void **unused)
{
    start(INSTANT, "T");
    tick("shd");
    assert_row(1, "...###....");
    assert_row(0, "....#.....");
    start(INSTANT, "T");
    tick("xllllhd");
    assert_row(1, "##........");
    assert_row(0, ".#........");
    start(INSTANT, "T");
    tick("zrrrrrhd");
    assert_row(1, "........##");
    assert_row(0, "........#.");
}

static void test_a_half_turn_needs_room_only_where_it_ends(void **unused)
{
    start(INSTANT, "I");
    for (int y = 0; y < 8; y++)
        side.well.rows[y] = FULL_ROW & ~(1 << 5);
    tick("xs");
    tick("x");
    assert_int_equal(side.piece.state, 1);
    tick("hd");
    assert_true(side.locked.state == 3 && side.lines == 4);
}

static void test_version_1_has_no_half_turn(void **unused)
{
    start_with(USUAL, (Terms){0}, "T");
    tick("H");
    assert_true(side.piece.state == 0 && side.keys.down == 0);
}

/* ---- Finesse ---- */

enum { UNREACHED = 99, MOST_PRESSES = 5 };

/* The cells that it would cover on an empty floor, four rows of ten bits. */
static uint64_t footprint(Piece piece)
{
    uint64_t cells = 0;
    for (int i = 0; i < CELLS_PER_PIECE; i++) {
        Spot cell = piece_cell(piece, i);
        cells |= UINT64_C(1) << ((cell.y - piece_lowest_row(piece)) * WELL_WIDTH + cell.x);
    }
    return cells;
}

/* Tries every press from here, and keeps the fewest that reach each state and column. */
/* NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than MOST_PRESSES */
static void search(Piece piece, int presses, bool with_half_turn, int fewest[PIECE_STATES][2 * WELL_WIDTH])
{
    static const Well empty;
    int *best = &fewest[piece.state][piece.corner.x + WELL_WIDTH];
    if (presses >= *best || presses > MOST_PRESSES)
        return;
    *best = presses;
    for (int way = ANTICLOCKWISE; way <= (with_half_turn ? HALF_TURN : CLOCKWISE); way++) {
        Piece turned = piece;
        if (way != 0 && piece_turn(&empty, &turned, way) != NO_KICK)
            search(turned, presses + 1, with_half_turn, fewest);
    }
    for (int direction = -1; direction <= 1; direction += 2) {
        Piece moved = piece;
        piece_move(&empty, &moved, direction, 0);
        search(moved, presses + 1, with_half_turn, fewest);
        while (piece_move(&empty, &moved, direction, 0))
            continue;
        search(moved, presses + 1, with_half_turn, fewest);
    }
}

static int fewest_by_search(Piece aim, bool with_half_turn)
{
    int fewest[PIECE_STATES][2 * WELL_WIDTH];
    memset(fewest, UNREACHED, sizeof fewest); /* every byte, which makes a large number */
    search(piece_at_spawn(aim.shape), 0, with_half_turn, fewest);
    int best = UNREACHED;
    for (int state = 0; state < PIECE_STATES; state++) {
        for (int x = -2; x < WELL_WIDTH; x++) {
            Piece piece = {.shape = aim.shape, .state = state, .corner = {x, 5}};
            int presses = fewest[state][x + WELL_WIDTH];
            if (presses < best && footprint(piece) == footprint(aim))
                best = presses;
        }
    }
    return best;
}

static void test_the_charts_have_the_fewest_presses_for_every_place(void **unused)
{
    int places = 0;
    for (int shape = 0; shape < SHAPES; shape++) {
        for (int state = 0; state < PIECE_STATES; state++) {
            for (int x = -2; x < WELL_WIDTH; x++) {
                Piece piece = {.shape = shape, .state = state, .corner = {x, 5}};
                if (!piece_fits(&(Well){0}, piece))
                    continue;
                assert_int_equal(fewest_presses(piece, false), fewest_by_search(piece, false));
                assert_int_equal(fewest_presses(piece, true), fewest_by_search(piece, true));
                places++;
            }
        }
    }
    assert_int_equal(places, 6 * 34 + 36);
}

static void test_each_press_too_many_is_a_fault(void **unused)
{
    static const struct {
        const char *letters;
        int faults;
    } cases[] = {
        {"d", 0},  {"lld", 0}, {"llld", 2},  {"lrd", 2},  {"xxxd", 2}, {"xxd", 0},
        {"hd", 0}, {"hhd", 2}, {"lrxcd", 0}, {"lrsd", 2}, {"slrd", 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        start(INSTANT, "TT");
        tick(cases[i].letters);
        assert_int_equal(side.tally.faults, cases[i].faults);
        assert_int_equal(side.tally.presses, strlen(cases[i].letters));
    }
    start(INSTANT, "T");
    tick("L");
    wait(INSTANT.das);
    tick("Ld");
    assert_row(0, "###.......");
    assert_int_equal(side.tally.faults, 0);
}

static void test_with_gravity_off_a_tuck_and_a_spin_are_no_faults_either(void **unused)
{
    start(INSTANT, "I");
    side.floats = true;
    side.well.rows[1] = 0x7;
    tick("sllld");
    assert_row(0, "####......");
    assert_int_equal(side.tally.faults, 0);

    start(INSTANT, "T");
    side.floats = true;
    side.well.rows[0] = FULL_ROW & ~1;
    tick("lllsxd");
    assert_true(side.clear.spin == MINI_SPIN && side.tally.faults == 0);
}

static void test_rates_are_in_hundredths(void **unused)
{
    Figures figures =
        figures_of(&(Tally){.pieces = 100, .presses = 333, .attack = 20}, 100, 40 * TICKS_PER_SECOND);
    assert_true(figures.is_whole);
    assert_int_equal(figures.pieces_per_second, 250);
    assert_int_equal(figures.keys_per_piece, 333);
    assert_int_equal(figures.attack_per_minute, 3000);
    assert_int_equal(figures_of(&(Tally){0}, 0, 0).pieces_per_second, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_drop_and_then_left_in_one_tick_lands_on_the_ghost),
        cmocka_unit_test(test_presses_between_pieces_wait_their_turn),
        cmocka_unit_test(test_presses_wait_through_a_clear),
        cmocka_unit_test(test_with_no_waits_two_drops_in_a_tick_place_two_pieces),
        cmocka_unit_test(test_the_line_holds_sixty_four_presses),
        cmocka_unit_test(test_a_charged_arrow_takes_a_waiting_drop_to_the_wall),
        cmocka_unit_test(test_an_arrow_held_after_a_waiting_drop_moves_only_the_piece_after),
        cmocka_unit_test(test_an_arrow_that_is_let_go_in_the_wait_leaves_the_next_piece_alone),
        cmocka_unit_test(test_with_an_arr_of_0_a_piece_slides_between_a_turn_and_a_drop),
        cmocka_unit_test(test_the_guard_takes_only_a_drop_that_comes_first_and_soon),
        cmocka_unit_test(test_no_press_acts_after_the_goal),
        cmocka_unit_test(test_any_presses_within_a_tick_end_as_they_would_one_tick_apart),
        cmocka_unit_test(test_that_holds_while_instant_keys_are_held),
        cmocka_unit_test(test_soft_drop_goes_a_row_at_once_and_then_at_its_speed),
        cmocka_unit_test(test_an_instant_soft_drop_does_not_lock_and_so_can_tuck),
        cmocka_unit_test(test_a_half_turn_frees_itself_from_the_floor_and_from_each_wall),
        cmocka_unit_test(test_a_half_turn_needs_room_only_where_it_ends),
        cmocka_unit_test(test_version_1_has_no_half_turn),
        cmocka_unit_test(test_the_charts_have_the_fewest_presses_for_every_place),
        cmocka_unit_test(test_each_press_too_many_is_a_fault),
        cmocka_unit_test(test_with_gravity_off_a_tuck_and_a_spin_are_no_faults_either),
        cmocka_unit_test(test_rates_are_in_hundredths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
