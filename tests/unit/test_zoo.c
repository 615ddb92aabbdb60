/* The rules of Zoo's board, in normal mode. */
#include "unit.h"

#include "base/memory.h"
#include "games/zoo/rules/rules.h"
#include "runs/run.h"

static Run run;

/* A started game whose bottom rows are the picture. The rows above hold no line, and make none by falling. */
static Zoo *game_from_picture(int level, const char *picture)
{
    Setup setup = usual_setup(game_named("zoo"), 0, 5);
    setup.level = level;
    run_start(&run, game_named("zoo"), setup);
    run_tick(&run, &(Actions){.list = {{.kind = ZOO_START}}, .count = 1});
    Zoo *zoo = run.state;
    int first = GRID_CELLS - (int)strlen(picture);
    for (int cell = 0; cell < first; cell++)
        zoo->tiles[cell].kind = FACE_FLY + (row_of(cell) + column_of(cell) * 2 + column_of(cell) / 2) % 4;
    for (int cell = first; cell < GRID_CELLS; cell++)
        zoo->tiles[cell].kind = (int)(strchr(TILE_LETTERS, picture[cell - first]) - TILE_LETTERS);
    Grid grid = zoo_resting_grid(zoo);
    assert_int_equal(lined_up_cells(&grid), 0);
    return zoo;
}

static void wait(int ticks)
{
    while (ticks-- > 0)
        run_tick(&run, &(Actions){0});
}

static void act(ZooAction kind, int a, int b)
{
    run_tick(&run, &(Actions){.list = {{.kind = kind, .a = a, .b = b}}, .count = 1});
}

static void swap(int row, int column, int other_row, int other_column)
{
    act(ZOO_SWAP, cell_at(row, column), cell_at(other_row, other_column));
}

static Event event_of(ZooEvent kind)
{
    for (int i = 0; i < run.events.count; i++)
        if (run.events.list[i].kind == (int)kind)
            return run.events.list[i];
    return (Event){.kind = -1};
}

static void test_a_line_of_three_is_caught_then_pops_then_falls(void **unused)
{
    Zoo *zoo = game_from_picture(1, "AABACBCB");
    swap(7, 2, 7, 3);
    wait(SWAP_TICKS - 1);
    assert_int_equal(zoo->score, 0);
    wait(1);
    assert_int_equal(zoo->score, 30);
    assert_int_equal(zoo->quotas[FACE_PUPPY], 0);
    wait(POP_TICKS - 1);
    assert_int_equal(zoo->tiles[cell_at(7, 0)].motion, MOTION_POPPING);
    wait(1 + 4); /* a cell takes 60/13 ticks */
    assert_int_equal(zoo->tiles[cell_at(7, 0)].motion, MOTION_FALLING);
    wait(1);
    assert_int_equal(event_of(ZOO_LANDED).set, UINT64_C(0x0707070707070707));
}

static void test_a_swap_that_lines_up_nothing_springs_back(void **unused)
{
    Zoo *zoo = game_from_picture(1, "ABCACBCC");
    swap(7, 0, 7, 1);
    wait(2 * SWAP_TICKS);
    assert_int_equal(zoo->tiles[cell_at(7, 0)].kind, FACE_PUPPY);
    assert_int_equal(zoo->tiles[cell_at(7, 0)].motion, MOTION_RESTING);
    assert_int_equal(zoo->score, 0);
}

static void test_only_resting_neighbours_can_be_swapped(void **unused)
{
    Zoo *zoo = game_from_picture(2, "ABCABCSB");
    assert_false(zoo_can_swap(zoo, cell_at(6, 7), cell_at(7, 0)));
    assert_false(zoo_can_swap(zoo, cell_at(6, 0), cell_at(7, 1)));
    assert_false(zoo_can_swap(zoo, cell_at(7, 0), cell_at(8, 0)));
    assert_false(zoo_can_swap(zoo, -1, 0));
    assert_false(zoo_can_swap(zoo, cell_at(7, 5), cell_at(7, 6)));
    swap(7, 0, 7, 1);
    assert_false(zoo_can_swap(zoo, cell_at(7, 1), cell_at(7, 2)));
    assert_true(zoo_can_swap(zoo, cell_at(7, 2), cell_at(7, 3)));
}

static void test_a_swap_during_a_cascade_lengthens_the_chain(void **unused)
{
    Zoo *zoo = game_from_picture(1, "AACABCBB");
    swap(7, 2, 7, 3);
    wait(SWAP_TICKS);
    swap(7, 4, 7, 5);
    wait(SWAP_TICKS);
    assert_int_equal(event_of(ZOO_CAUGHT).b, 2);
    assert_int_equal(zoo->score, 30 + 60);
    wait(300);
    assert_int_equal(zoo->chain, 0);
}

static void test_groups_caught_at_one_moment_share_a_chain_number(void **unused)
{
    Zoo *zoo = game_from_picture(1, "AABABBCA");
    swap(7, 2, 7, 3);
    wait(SWAP_TICKS);
    assert_int_equal(zoo->score, 30 + 30);
    assert_int_equal(zoo->chain, 1);
}

static void test_a_fall_that_makes_a_line_is_the_next_link(void **unused)
{
    game_from_picture(1, "CABCACAC"
                         "AACABBCA");
    swap(7, 2, 7, 3);
    wait(SWAP_TICKS);
    ((Zoo *)run.state)->tiles[cell_at(7, 3)].kind = FACE_RABBIT; /* beside the two rabbits, while it pops */
    ((Zoo *)run.state)->tiles[cell_at(7, 5)].kind = FACE_PUPPY;
    wait(POP_TICKS + 5);
    assert_int_equal(event_of(ZOO_CAUGHT).set,
                     only_cell(cell_at(7, 2)) | only_cell(cell_at(7, 3)) | only_cell(cell_at(7, 4)));
    assert_int_equal(event_of(ZOO_CAUGHT).b, 2);
}

static void test_points_and_refills_follow_the_group(void **unused)
{
    static const struct {
        const char *picture;
        int points, percent, puppies;
    } groups[] = {
        {.picture = "BCABCBCB"
                    "AABCBCBC",
         .points = 60,
         .percent = 8,
         .puppies = 3},
        {.picture = "BCABCBCB"
                    "AABABCBC",
         .points = 120,
         .percent = 14,
         .puppies = 4},
        {.picture = "BCABCBCB"
                    "AABAACBC",
         .points = 180,
         .percent = 22,
         .puppies = 5},
        {.picture = "BCWBCBCB"
                    "AABCBCBC",
         .points = 120,
         .percent = 28,
         .puppies = 2},
    };
    for (size_t i = 0; i < sizeof groups / sizeof groups[0]; i++) {
        Zoo *zoo = game_from_picture(11, groups[i].picture);
        zoo->bar = 10000;
        swap(6, 2, 7, 2);
        wait(SWAP_TICKS);
        assert_int_equal(zoo->score, groups[i].points);
        assert_int_equal(zoo->bar,
                         10000 - 9 * BAR_DRAIN + 21 * 60 * groups[i].percent); /* level 11 lasts 21 s */
        assert_int_equal(zoo->quotas[FACE_PUPPY], 11 - groups[i].puppies);
    }
    assert_int_equal(zoo_group_points((Group){.size = 3}, 1, 9), 240);
}

static void test_a_sparkle_catches_the_face_that_it_shows(void **unused)
{
    Zoo *zoo = game_from_picture(6, "ABSBACBA");
    zoo->bar = 10000;
    wait(6);
    assert_int_equal(zoo_sparkle_face(zoo), FACE_PUPPY);
    wait(1); /* 8 ticks are more than 0.13 s */
    assert_int_equal(zoo_sparkle_face(zoo), FACE_RABBIT);
    act(ZOO_PRESS_SPARKLE, cell_at(7, 2), 0);
    assert_int_equal(zoo->score, 4 * 30);
    assert_int_equal(zoo->quotas[FACE_RABBIT], 3);
    assert_int_equal(zoo->bar, 10000 - 8 * BAR_DRAIN + zoo_full_bar(6) / 100 * 8);
}

static void test_quotas_and_the_bar_follow_the_level(void **unused)
{
    static const struct {
        int level, quota, tenths_of_a_second;
    } table[] = {
        {.level = 1, .quota = 3, .tenths_of_a_second = 320},
        {.level = 3, .quota = 3, .tenths_of_a_second = 298},
        {.level = 4, .quota = 4, .tenths_of_a_second = 287},
        {.level = 12, .quota = 12, .tenths_of_a_second = 199},
        {.level = 19, .quota = 12, .tenths_of_a_second = 122},
        {.level = 20, .quota = 12, .tenths_of_a_second = 120},
    };
    for (size_t i = 0; i < sizeof table / sizeof table[0]; i++) {
        Zoo *zoo = game_from_picture(table[i].level, "AABACBCB");
        assert_int_equal(zoo->quotas[FACE_FROG], table[i].quota);
        while (!run_standing(&run).over)
            wait(1);
        assert_int_equal(run.tick, table[i].tenths_of_a_second * TICKS_PER_SECOND / 10);
        assert_false(run_standing(&run).won);
    }
}

static void test_meeting_the_quotas_stops_the_bar_and_clears_the_level(void **unused)
{
    for (int level = 19; level <= 20; level++) {
        Zoo *zoo = game_from_picture(level, "AABACBCB");
        memset(zoo->quotas, 0, sizeof zoo->quotas);
        zoo->quotas[FACE_PUPPY] = 1;
        zoo->bar = zoo_full_bar(level) / 2;
        swap(7, 2, 7, 3);
        wait(SWAP_TICKS + 1);
        assert_false(zoo_can_swap(zoo, cell_at(7, 6), cell_at(7, 7)));
        assert_int_equal(zoo->bar, zoo_full_bar(level) / 100 * 58 - SWAP_TICKS * BAR_DRAIN);
        while (zoo->phase == PHASE_PLAYING)
            wait(1);
        assert_int_equal(event_of(ZOO_CLEARED).a,
                         500 * level + (int)(1000.0 * zoo->bar / zoo_full_bar(level) + 0.5));
        wait(CELEBRATION_TICKS + 500);
        assert_int_equal(zoo->phase, level == 20 ? PHASE_WON : PHASE_WAITING);
        assert_int_equal(zoo->level, 20);
        assert_true(level == 20 || zoo->bar == zoo_full_bar(20));
    }
}

static void test_binoculars_last_two_seconds_and_are_earned_up_to_nine(void **unused)
{
    Zoo *zoo = game_from_picture(1, "AABACBCB");
    act(ZOO_BINOCULARS, 0, 0);
    wait(118);
    assert_true(zoo->looking_ticks > 0 && zoo->binoculars == 2);
    wait(1);
    assert_int_equal(zoo->looking_ticks, 0);
    for (int held = 0; held <= 9; held += 9) {
        zoo = game_from_picture(1, "AABACBCB");
        zoo->binoculars = held;
        zoo->score = 4970;
        assert_int_equal(zoo_can_look(zoo), held > 0);
        swap(7, 2, 7, 3);
        wait(SWAP_TICKS);
        assert_int_equal(zoo->binoculars, held ? 9 : 1);
    }
}

static void test_a_board_with_no_move_is_dealt_again_while_the_clock_runs(void **unused)
{
    Zoo *zoo = game_from_picture(1, "");
    for (int cell = 0; cell < GRID_CELLS; cell++)
        zoo->tiles[cell].kind = (2 * row_of(cell) + column_of(cell)) % FACES;
    swap(7, 0, 7, 1);
    wait(2 * SWAP_TICKS);
    assert_int_equal(event_of(ZOO_DEALT_AGAIN).kind, ZOO_DEALT_AGAIN);
    wait(40);
    assert_int_equal(zoo->bar, zoo_full_bar(1) - run.tick * BAR_DRAIN);
}

/* The quick search is checked against the rule itself, on boards thick with wild and blank tiles. */
static void test_a_swap_is_legal_if_it_leaves_either_tile_in_a_line(void **unused)
{
    static const uint8_t KINDS[] = {FACE_PUPPY, FACE_RABBIT, FACE_CUB, FACE_FLY, KIND_WILD, KIND_BLANK};
    Rng rng = rng_start(1, 0);
    for (int round = 0; round < 500; round++) {
        Grid grid = {.side = GRID_SIDE};
        for (int cell = 0; cell < GRID_CELLS; cell++) {
            int drawn = rng_below(&rng, COUNT_OF(KINDS));
            grid.kinds[cell] = KINDS[drawn];
        }
        Swap swaps[MOST_SWAPS];
        int count = find_legal_swaps(&grid, swaps);
        int expected = 0;
        for (int a = 0; a < GRID_CELLS; a++) {
            for (int b = a + 1; b < GRID_CELLS; b++) {
                if (!are_neighbours(GRID_SIDE, a, b) || grid.kinds[a] == KIND_BLANK
                    || grid.kinds[b] == KIND_BLANK)
                    continue;
                Grid after = with_swap(grid, a, b);
                Cells lined_up = lined_up_cells(&after);
                if (!includes_cell(lined_up, a) && !includes_cell(lined_up, b))
                    continue;
                assert_true(expected < count && swaps[expected].first == a && swaps[expected].second == b);
                expected++;
            }
        }
        assert_int_equal(count, expected);
    }
}

/* What must hold after any tick. Returns true if the board rests. */
static bool check_board(const Zoo *zoo)
{
    int resting = 0, sparkles = 0;
    for (int column = 0; column < GRID_SIDE; column++) {
        int below = GRID_SIDE * CELL_HEIGHT;
        for (int row = GRID_SIDE - 1; row >= 0; row--) {
            Tile tile = zoo->tiles[cell_at(row, column)];
            if (tile.motion == MOTION_RESTING)
                resting++;
            if (tile.kind == TILE_SPARKLE)
                sparkles++;
            assert_true(tile.kind != TILE_SPARKLE || zoo->level >= 2);
            assert_true(tile.kind != TILE_WILD || zoo->level >= 3);
            if (tile.motion == MOTION_GONE) { /* a gap is only ever under a gap, or a tile that is busy */
                assert_true(row > 0);
                Motion above = zoo->tiles[cell_at(row - 1, column)].motion;
                assert_true(above != MOTION_RESTING && above != MOTION_FALLING);
                continue;
            }
            assert_true(row * CELL_HEIGHT - tile.lift <= below - CELL_HEIGHT); /* no two tiles overlap */
            below = row * CELL_HEIGHT - tile.lift;
        }
    }
    Grid grid = zoo_resting_grid(zoo);
    Swap swaps[MOST_SWAPS];
    assert_in_range(sparkles, 0, 1);
    assert_int_equal(lined_up_cells(&grid), 0);
    if (resting == GRID_CELLS && !sparkles && !zoo_level_is_done(zoo))
        assert_true(find_legal_swaps(&grid, swaps) > 0);
    return resting == GRID_CELLS;
}

static void test_random_play_never_leaves_a_gap_or_a_stuck_board(void **unused)
{
    for (int seed = 0; seed < seed_count(60); seed++) {
        Setup setup = usual_setup(game_named("zoo"), 0, seed);
        setup.level = 1 + seed % LAST_LEVEL;
        run_start(&run, game_named("zoo"), setup);
        Seats seats = seats_for(&run, run.game->players[PLAYER_RANDOM]);
        for (int tick = 0; tick < 6000 && !run_standing(&run).over; tick++) {
            Actions actions;
            actions.count = 0;
            if (tick % 1000 < 700) /* then hands off, and it must come to rest */
                seats_play(&seats, &run, &actions);
            run_tick(&run, &actions);
            if (!run_standing(&run).over)
                assert_true(check_board(run.state) || tick % 1000 < 999);
        }
    }
}

typedef struct {
    int entered, wilds, could_sparkle, sparkles;
} Tally;

static void count_new_tiles(const Zoo *zoo, bool had_sparkle, Tally *tally)
{
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        int above_board = zoo->tiles[cell].lift - row_of(cell) * CELL_HEIGHT;
        if (above_board <= 0 || above_board % CELL_HEIGHT != 0)
            continue; /* only a tile that has just entered is a whole number of cells up there */
        tally->entered++;
        if (zoo->tiles[cell].kind == TILE_WILD)
            tally->wilds++;
        if (had_sparkle)
            continue;
        tally->could_sparkle++;
        if (zoo->tiles[cell].kind == TILE_SPARKLE)
            tally->sparkles++;
    }
}

static void test_the_bot_wins_and_specials_come_at_their_odds(void **unused)
{
    int wins = 0;
    Tally tally = {0};
    for (int seed = 1; seed <= 12; seed++) {
        run_start(&run, game_named("zoo"), usual_setup(game_named("zoo"), 0, seed));
        Seats seats = seats_for(&run, run.game->players[PLAYER_BOT]);
        const Zoo *zoo = run.state;
        while (!run_standing(&run).over) {
            Actions actions;
            actions.count = 0;
            seats_play(&seats, &run, &actions);
            bool had_sparkle = zoo_find_sparkle(zoo) != NO_CELL;
            run_tick(&run, &actions);
            bool was_dealt_again = event_of(ZOO_DEALT_AGAIN).kind == ZOO_DEALT_AGAIN;
            if (zoo->level >= 3 && !was_dealt_again)
                count_new_tiles(zoo, had_sparkle, &tally);
        }
        if (run_standing(&run).won)
            wins++;
    }
    assert_true(wins >= 6);
    assert_in_range(tally.entered / tally.wilds, 33, 39);
    assert_in_range(tally.could_sparkle / tally.sparkles, 41, 51);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_line_of_three_is_caught_then_pops_then_falls),
        cmocka_unit_test(test_a_swap_that_lines_up_nothing_springs_back),
        cmocka_unit_test(test_only_resting_neighbours_can_be_swapped),
        cmocka_unit_test(test_a_swap_during_a_cascade_lengthens_the_chain),
        cmocka_unit_test(test_groups_caught_at_one_moment_share_a_chain_number),
        cmocka_unit_test(test_a_fall_that_makes_a_line_is_the_next_link),
        cmocka_unit_test(test_points_and_refills_follow_the_group),
        cmocka_unit_test(test_a_sparkle_catches_the_face_that_it_shows),
        cmocka_unit_test(test_quotas_and_the_bar_follow_the_level),
        cmocka_unit_test(test_meeting_the_quotas_stops_the_bar_and_clears_the_level),
        cmocka_unit_test(test_binoculars_last_two_seconds_and_are_earned_up_to_nine),
        cmocka_unit_test(test_a_board_with_no_move_is_dealt_again_while_the_clock_runs),
        cmocka_unit_test(test_a_swap_is_legal_if_it_leaves_either_tile_in_a_line),
        cmocka_unit_test(test_random_play_never_leaves_a_gap_or_a_stuck_board),
        cmocka_unit_test(test_the_bot_wins_and_specials_come_at_their_odds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
