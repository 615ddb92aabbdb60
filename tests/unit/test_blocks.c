#include "unit.h"

#include "base/memory.h"
#include "games/blocks/rules/rules.h"
#include "runs/run.h"

static Side side;
static Events events;
static Terms terms; /* every test is run under both versions of the rules */
static const Handling USUAL = {
    .das = 10, .arr = 2, .spawn_wait = 7, .clear_wait = 35, .soft_drop = USUAL_SOFT_DROP};

static void tick_with(Actions actions)
{
    events.count = 0;
    side_tick(&side, &actions, &events);
}

static void wait(int ticks)
{
    while (ticks-- > 0)
        tick_with((Actions){0});
}

static void press(PlayKey key)
{
    tick_with((Actions){{{0, BLOCKS_PRESS, key}}, 1});
}

static void release(PlayKey key)
{
    tick_with((Actions){{{0, BLOCKS_RELEASE, key}}, 1});
}

static void tap(PlayKey key)
{
    tick_with((Actions){{{0, BLOCKS_PRESS, key}, {0, BLOCKS_RELEASE, key}}, 2});
}

static bool covers(Piece piece, int x, int y)
{
    for (int i = 0; i < CELLS_PER_PIECE; i++)
        if (piece_cell(piece, i).x == x && piece_cell(piece, i).y == y)
            return true;
    return false;
}

static void fill(Well *well, int x, int y)
{
    well->rows[y] |= (uint16_t)(1 << x);
}

/* A picture is the bottom rows of the field, ten letters each: # is locked, and a shape's letter is the piece
 * in play. */
static char letter_at(const char *picture, int x, int y)
{
    int rows = (int)strlen(picture) / WELL_WIDTH;
    if (x < 0 || x >= WELL_WIDTH || y < 0 || y >= rows)
        return '.';
    return picture[(rows - 1 - y) * WELL_WIDTH + x];
}

static bool is_pictured(const char *picture, Piece piece)
{
    for (int i = 0; i < CELLS_PER_PIECE; i++) {
        Spot cell = piece_cell(piece, i);
        if (letter_at(picture, cell.x, cell.y) != SHAPE_LETTERS[piece.shape])
            return false;
    }
    return true;
}

/* Tries every turn and place. */
static Piece pictured_piece(const char *picture, int shape)
{
    for (int state = 0; state < PIECE_STATES; state++) {
        for (int y = -3; y < WELL_HEIGHT; y++) {
            for (int x = -3; x < WELL_WIDTH; x++) {
                Piece piece = {.shape = shape, .state = state, .corner = {x, y}};
                if (is_pictured(picture, piece))
                    return piece;
            }
        }
    }
    assert_string_equal(picture, "a picture of a whole piece");
    return (Piece){0};
}

static void set_picture(const char *picture)
{
    side.well = (Well){0};
    for (int y = 0; y < WELL_HEIGHT; y++)
        for (int x = 0; x < WELL_WIDTH; x++)
            if (letter_at(picture, x, y) == '#')
                fill(&side.well, x, y);
    for (int shape = 0; shape < SHAPES; shape++) {
        if (!strchr(picture, SHAPE_LETTERS[shape]))
            continue;
        side.piece = pictured_piece(picture, shape);
        side.lowest_row = piece_lowest_row(side.piece);
        side.wait = 0;
        side.last_kick = NO_KICK;
        side.fall_progress = 0;
        side.guard_ticks = 0;
    }
}

static void start_at(int level, const char *picture)
{
    side_start(&side, 0, 1, level, USUAL, terms);
    wait(1);
    set_picture(picture);
}

static void assert_lock(int points, int attack)
{
    int64_t before = side.score;
    int rows = side.piece.corner.y - piece_dropped(&side.well, side.piece).corner.y;
    side.outgoing = 0;
    tap(PLAY_HARD);
    assert_int_equal(side.score - before - 2 * (int64_t)rows, points);
    assert_int_equal(side.outgoing, attack);
}

static const struct {
    int from, to, way;
} TURNS[] = {
    {0, 1, CLOCKWISE}, {1, 0, ANTICLOCKWISE}, {1, 2, CLOCKWISE}, {2, 1, ANTICLOCKWISE},
    {2, 3, CLOCKWISE}, {3, 2, ANTICLOCKWISE}, {3, 0, CLOCKWISE}, {0, 3, ANTICLOCKWISE},
};

/* As players' tables list them, in the order of TURNS; the second table is I's. The first try is no shift. */
static const Spot SHIFTS[2][8][4] = {
    {{{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
     {{1, 0}, {1, -1}, {0, 2}, {1, 2}},
     {{1, 0}, {1, -1}, {0, 2}, {1, 2}},
     {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
     {{1, 0}, {1, 1}, {0, -2}, {1, -2}},
     {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
     {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
     {{1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {{{-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
     {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
     {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
     {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
     {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
     {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
     {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
     {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
};

static Piece kicked(Piece piece, int turn, int kick)
{
    int table = piece.shape == SHAPE_I ? 1 : 0;
    piece.state = TURNS[turn].to;
    if (kick > 1) {
        piece.corner.x += SHIFTS[table][turn][kick - 2].x;
        piece.corner.y += SHIFTS[table][turn][kick - 2].y;
    }
    return piece;
}

/* The field is solid but for where the piece is and where the kick that is aimed at would put it. Returns the
 * kick that was taken, which may be an earlier one. */
static int assert_first_kick_with_room_is_taken(int shape, int turn, int aimed_kick)
{
    Piece piece = {.shape = shape, .state = TURNS[turn].from, .corner = {3, 5}};
    Piece aim = kicked(piece, turn, aimed_kick);
    Well well = {0};
    for (int y = 0; y < SEEN_ROWS; y++)
        for (int x = 0; x < WELL_WIDTH; x++)
            if (!covers(piece, x, y) && !covers(aim, x, y))
                fill(&well, x, y);
    int kick = 1;
    while (!piece_fits(&well, kicked(piece, turn, kick)))
        kick++;
    Piece expected = kicked(piece, turn, kick);
    assert_int_equal(piece_turn(&well, &piece, TURNS[turn].way), kick);
    assert_memory_equal(&piece, &expected, sizeof piece);
    assert_true(shape != SHAPE_O || kick == 1);
    return kick;
}

static void test_every_kick_of_every_turn_is_taken_in_order(void **unused)
{
    int reached[KICKS + 1] = {0};
    for (int shape = 0; shape < SHAPES; shape++) {
        for (int turn = 0; turn < COUNT_OF(TURNS); turn++) {
            for (int aimed_kick = 1; aimed_kick <= KICKS; aimed_kick++) {
                int kick = assert_first_kick_with_room_is_taken(shape, turn, aimed_kick);
                reached[kick]++;
            }
        }
    }
    for (int kick = 1; kick <= KICKS; kick++)
        assert_true(reached[kick] >= 40);
}

static void test_a_turn_with_no_room_changes_nothing(void **unused)
{
    start_at(1, "####.#####"
                "####.#####"
                "####I#####"
                "####I#####"
                "####I#####"
                "####I#####");
    Piece before = side.piece;
    tap(PLAY_TURN);
    tap(PLAY_TURN_BACK);
    assert_memory_equal(&side.piece, &before, sizeof before);
}

static const char *const ROWS[] = {
    "I........."
    "I........."
    "I........."
    "I.........",
    "I........."
    "I........."
    "I#........"
    "I#########",
    "I........."
    "I#........"
    "I#########"
    "I#########",
    "I#........"
    "I#########"
    "I#########"
    "I#########",
    ".#........"
    "I#########"
    "I#########"
    "I#########"
    "I#########",
};

static void test_rows_score_and_attack_by_the_table_and_the_level(void **unused)
{
    static const int points[] = {0, 100, 300, 500, 800}, attacks[] = {0, 0, 1, 2, 4};
    for (int rows = 0; rows <= 4; rows++) {
        start_at(3, ROWS[rows]);
        assert_lock(3 * points[rows], attacks[rows]);
        assert_int_equal(side.lines, rows);
    }
    start_at(1, ROWS[4]);
    side.lines = 9;
    assert_lock(800, 4); /* at the level before the clear */
    assert_int_equal(side_level(&side), 2);
}

static const struct {
    const char *picture;
    PlayKey turn;
    Spin spin;
    int rows, points, attack;
} SPINS[] = {
    {"..#T......"
     "...TT....."
     "..#T#.....",
     PLAY_TURN, FULL_SPIN, 0, 400, 0},
    {"..#T......"
     "...TT....."
     "###T######",
     PLAY_TURN, FULL_SPIN, 1, 800, 2},
    {"..#T......"
     "##.TT#####"
     "###T######",
     PLAY_TURN, FULL_SPIN, 2, 1200, 4},
    {"##T......."
     "#TTT......"
     "#.########"
     "#..#######"
     "#.########",
     PLAY_TURN, FULL_SPIN, 3, 1600, 6},
    {".T........"
     "TTT......."
     ".#........",
     PLAY_TURN, MINI_SPIN, 0, 100, 0},
    {".T........"
     "TTT......."
     ".#########",
     PLAY_TURN, MINI_SPIN, 1, 200, 0},
    {"...T......"
     "...TT....."
     "..#T#.....",
     PLAY_TURN, NO_SPIN, 0, 0, 0},
};

static void test_each_kind_of_spin(void **unused)
{
    for (int i = 0; i < COUNT_OF(SPINS); i++) {
        start_at(1, SPINS[i].picture);
        tap(SPINS[i].turn);
        assert_lock(SPINS[i].points, SPINS[i].attack);
        assert_int_equal(10 * side.clear.spin + side.clear.rows, 10 * SPINS[i].spin + SPINS[i].rows);
    }
}

static void test_a_mini_of_two_rows_and_the_fifth_kick_that_makes_it_full(void **unused)
{
    for (int kick = 4; kick <= KICKS; kick++) {
        start_at(1, "#T........"
                    "#TT#######"
                    "#T########");
        side.last_kick = kick;
        assert_lock(kick == KICKS ? 1200 : 400, kick == KICKS ? 4 : 1);
    }
}

static void test_a_shift_or_a_fall_after_the_turn_cancels_a_spin(void **unused)
{
    start_at(1, "..#T#....."
                "...TT....."
                "...T......"
                "..#.#.....");
    side.last_kick = 1;
    assert_lock(0, 0);
    start_at(1, "..#.T....."
                "....TT...."
                "..#.T.#...");
    side.last_kick = 1;
    tap(PLAY_LEFT);
    assert_int_equal(side.last_kick, 0);
}

static void test_back_to_back_outlasts_a_lock_that_clears_nothing_but_not_a_plain_clear(void **unused)
{
    static const int steps[][3] = {{4, 800, 4}, {0, 0, 0}, {4, 1200, 5}, {0, 0, 0},
                                   {1, 100, 0}, {0, 0, 0}, {4, 800, 4}};
    start_at(1, "");
    for (int i = 0; i < COUNT_OF(steps); i++) {
        set_picture(ROWS[steps[i][0]]);
        side.lines = 0;
        assert_lock(steps[i][1], steps[i][2]);
    }
}

static void test_a_combo_adds_points_and_rows_until_a_lock_clears_nothing(void **unused)
{
    static const int attacks[] = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5};
    start_at(1, "");
    for (int combo = 0; combo < COUNT_OF(attacks); combo++) {
        set_picture(ROWS[1]);
        side.lines = 0;
        assert_lock(100 + 50 * combo, attacks[combo]);
    }
    set_picture(ROWS[0]);
    assert_lock(0, 0);
    set_picture(ROWS[1]);
    assert_lock(100, 0);
}

static void test_perfect_clears(void **unused)
{
    static const char *const pictures[] = {"IIII######",
                                           "OO########"
                                           "OO########",
                                           "LL########"
                                           "#L########"
                                           "#L########",
                                           "I#########"
                                           "I#########"
                                           "I#########"
                                           "I#########"};
    static const int points[] = {100 + 800, 300 + 1200, 500 + 1800, 800 + 2000};
    for (int i = 0; i < 4; i++) {
        start_at(1, pictures[i]);
        assert_lock(points[i], 10);
    }
    start_at(2, ROWS[4]);
    assert_lock(1600, 4);
    set_picture(pictures[3]);
    assert_lock(8900, 10);
}

static void test_pieces_fall_by_the_level_and_drops_score_by_the_row(void **unused)
{
    start_at(1, "");
    int top = side.piece.corner.y;
    assert_int_equal(piece_lowest_row(side.piece), 19);
    wait(58);
    assert_int_equal(side.piece.corner.y, top);
    wait(1);
    press(PLAY_SOFT);
    wait(8);
    int at_the_press = terms.keeps_order ? 1 : 0;
    assert_int_equal(top - side.piece.corner.y, 4 + at_the_press);
    release(PLAY_SOFT);
    tap(PLAY_HARD);
    assert_int_equal(side.score, 3 + at_the_press + 2 * (15 - at_the_press));
    start_at(15, "");
    assert_int_equal(piece_lowest_row(side.piece), 17);
    assert_int_equal(microseconds_per_row(25), 455);
}

static void test_a_resting_piece_locks_after_thirty_ticks_and_guards_the_next(void **unused)
{
    start_at(1, "OO........"
                "OO........");
    wait(LOCK_TICKS - 1);
    assert_int_equal(side.pieces, 0);
    wait(1 + USUAL.spawn_wait);
    tap(PLAY_HARD);
    assert_int_equal(side.pieces, 1);
    wait(DROP_GUARD_TICKS);
    press(PLAY_HARD);
    wait(20);
    press(PLAY_HARD); /* it was never let go */
    assert_int_equal(side.pieces, 2);
}

static void test_fifteen_moves_reset_the_lock_and_a_new_depth_gives_them_back(void **unused)
{
    for (int goes_deeper = 0; goes_deeper < 2; goes_deeper++) {
        start_at(1, "..OO......"
                    "..OO......"
                    "####......");
        for (int move = 0; move < MOST_RESETS - 1; move++) {
            wait(LOCK_TICKS - 2);
            tap(move % 2 ? PLAY_RIGHT : PLAY_LEFT);
        }
        assert_int_equal(side.pieces, 0);
        if (goes_deeper)
            side.well.rows[0] = 3;
        wait(goes_deeper ? 60 : 0);
        tap(PLAY_TURN);
        assert_int_equal(side.pieces, !goes_deeper);
        assert_int_equal(side.resets_used, goes_deeper ? 1 : MOST_RESETS);
    }
}

static void test_a_held_key_repeats_and_the_newer_direction_wins(void **unused)
{
    start_at(1, "OO........"
                "OO........"
                ".........."
                "..........");
    press(PLAY_RIGHT);
    wait(USUAL.das - 1);
    assert_int_equal(side.piece.corner.x, 1);
    wait(1 + 2 * USUAL.arr);
    assert_int_equal(side.piece.corner.x, 4);
    press(PLAY_LEFT);
    assert_int_equal(side.piece.corner.x, 3);
    release(PLAY_LEFT);
    side.handling.arr = 0;
    wait(USUAL.das);
    assert_int_equal(side.piece.corner.x, 8);
    tap(PLAY_HARD);
    wait(USUAL.spawn_wait); /* the charge carries over */
    assert_false(piece_move(&side.well, &side.piece, 1, 0));
}

static void test_each_bag_holds_all_seven_and_hold_works_once_a_piece(void **unused)
{
    start_at(1, "");
    int first = side.piece.shape, second = side.queue[0];
    tap(PLAY_TURN);
    tap(PLAY_HOLD);
    tap(PLAY_HOLD);
    assert_true(side.held == first && side.piece.shape == second && side.piece.state == 0);
    start_at(1, "");
    for (int i = 0, seen = 0; i < 10 * SHAPES; i++) {
        seen = (i % SHAPES ? seen : 0) | 1 << side.piece.shape;
        assert_int_equal(__builtin_popcount(seen), i % SHAPES + 1);
        set_picture("");
        tap(PLAY_HARD);
        wait(USUAL.spawn_wait);
    }
}

static void test_garbage_is_cancelled_first_and_enters_ten_rows_at_most(void **unused)
{
    start_at(1, ROWS[4]);
    side.garbage = 3;
    assert_lock(800, 1);
    set_picture(ROWS[0]);
    side.garbage = 13;
    assert_lock(0, 0);
    assert_int_equal(side.garbage * 100 + well_height(&side.well), 314);
    for (int y = 0; y < 10; y++)
        assert_int_equal(__builtin_popcount(side.well.rows[y]), WELL_WIDTH - 1);
}

static void stack_up(int rows, int cells)
{
    for (int y = 0; y < rows; y++)
        side.well.rows[y] = (uint16_t)cells;
}

static void test_each_ending(void **unused)
{
    for (int by_hold = 0; by_hold < 2; by_hold++) {
        start_at(1, "OO........"
                    "OO........");
        stack_up(21, 0x30);
        tap(by_hold ? PLAY_HOLD : PLAY_HARD);
        wait(by_hold ? 0 : USUAL.spawn_wait);
        assert_int_equal(side.ending, BLOCKED_OUT);
    }
    for (int height = 19; height <= 20; height++) { /* one row still in sight is enough to go on */
        start_at(1, "");
        stack_up(height, 3);
        side.piece = (Piece){SHAPE_O, 0, {0, height}};
        tap(PLAY_HARD);
        assert_int_equal(side.ending, height == 20 ? LOCKED_OUT : STILL_IN);
        assert_int_equal(well_height(&side.well), height + 2);
    }
    for (int height = 38; height <= 39; height++) {
        start_at(1, "OO........"
                    "OO........");
        stack_up(height, 0x200);
        side.garbage = 2;
        tap(PLAY_HARD);
        assert_int_equal(side.ending, height == 39 ? TOPPED_OUT : STILL_IN);
    }
}

static void test_classic_falls_and_locks_on_its_frames(void **unused)
{
    Classic game;
    classic_start(&game, (Rng){0}, "IO");
    for (int frame = 1; frame <= 379; frame++) {
        classic_frame(&game, NO_KEY);
        assert_int_equal(game.pieces, frame >= 360);
        assert_int_equal(game.piece.pivot.y, frame < 360 ? 2 + frame / 20 : 2 + (frame == 379));
    }
}

static void test_classic_loses_no_quick_press_and_pauses_for_a_row(void **unused)
{
    Classic game;
    Keypad keypad = {0};
    classic_start(&game, (Rng){0}, "IO");
    for (int x = 4; x < FIELD_WIDTH; x++)
        game.bricks[FIELD_HEIGHT - 1][x] = true;
    Actions actions = {0};
    for (int i = 0; i < 8; i++)
        add_action(&actions,
                   (Action){0, i % 2 ? BLOCKS_RELEASE : BLOCKS_PRESS, i < 6 ? PLAY_LEFT : PLAY_HARD});
    for (int tick = 0; tick < 10; tick++, actions.count = 0)
        keypad_tick(&keypad, &game, &actions, &events);
    assert_int_equal(game.lines, 1);
    assert_int_equal(keypad.wait, 15);
}

static void test_a_harder_rival_lasts_longer_and_a_second_person_is_left_alone(void **unused)
{
    Run run = {0};
    int ticks[SECOND_PLAYER + 1] = {0};
    for (int i = 0; i < 4 * SECOND_PLAYER; i++) {
        Setup setup = usual_setup(game_named("blocks"), VERSUS, i / SECOND_PLAYER);
        setup.level = 1 + i % SECOND_PLAYER;
        run_start(&run, game_named("blocks"), setup);
        for (Seats seats = seats_for(&run, run.game->players[PLAYER_BOT]); !run_standing(&run).over;) {
            Actions actions = {0};
            seats_play(&seats, &run, &actions);
            run_tick(&run, &actions);
        }
        ticks[setup.level] += run.tick;
        assert_int_equal(((Blocks *)run.state)->sides[1].score > 0, setup.level != SECOND_PLAYER);
        assert_int_equal(setup_is_ranked(run.game, &setup), setup.level != SECOND_PLAYER);
    }
    assert_true(ticks[EASY_RIVAL] < ticks[FAIR_RIVAL] && ticks[FAIR_RIVAL] < ticks[HARD_RIVAL]);
    run_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_kick_of_every_turn_is_taken_in_order),
        cmocka_unit_test(test_a_turn_with_no_room_changes_nothing),
        cmocka_unit_test(test_rows_score_and_attack_by_the_table_and_the_level),
        cmocka_unit_test(test_each_kind_of_spin),
        cmocka_unit_test(test_a_mini_of_two_rows_and_the_fifth_kick_that_makes_it_full),
        cmocka_unit_test(test_a_shift_or_a_fall_after_the_turn_cancels_a_spin),
        cmocka_unit_test(test_back_to_back_outlasts_a_lock_that_clears_nothing_but_not_a_plain_clear),
        cmocka_unit_test(test_a_combo_adds_points_and_rows_until_a_lock_clears_nothing),
        cmocka_unit_test(test_perfect_clears),
        cmocka_unit_test(test_pieces_fall_by_the_level_and_drops_score_by_the_row),
        cmocka_unit_test(test_a_resting_piece_locks_after_thirty_ticks_and_guards_the_next),
        cmocka_unit_test(test_fifteen_moves_reset_the_lock_and_a_new_depth_gives_them_back),
        cmocka_unit_test(test_a_held_key_repeats_and_the_newer_direction_wins),
        cmocka_unit_test(test_each_bag_holds_all_seven_and_hold_works_once_a_piece),
        cmocka_unit_test(test_garbage_is_cancelled_first_and_enters_ten_rows_at_most),
        cmocka_unit_test(test_each_ending),
        cmocka_unit_test(test_classic_falls_and_locks_on_its_frames),
        cmocka_unit_test(test_classic_loses_no_quick_press_and_pauses_for_a_row),
        cmocka_unit_test(test_a_harder_rival_lasts_longer_and_a_second_person_is_left_alone),
    };
    int failures = cmocka_run_group_tests_name("version 1", tests, NULL, NULL);
    terms.keeps_order = true;
    return failures + cmocka_run_group_tests_name("version 2", tests, NULL, NULL);
}
