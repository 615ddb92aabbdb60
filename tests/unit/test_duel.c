/* The rules of Duel. */
#include "unit.h"

#include "base/memory.h"
#include "games/duel/bot.h"
#include "games/duel/duel.h"
#include "games/duel/rules/rules.h"
#include "runs/run.h"

static Run run;
static Duel *duel;

static void act(DuelAction kind, int a, int b)
{
    run_tick(&run, &(Actions){.list = {{.seat = duel->mover, .kind = kind, .a = a, .b = b}}, .count = 1});
}

static void wait_for(DuelPhase phase)
{
    for (int ticks = 0; duel->phase != (int)phase; ticks++) {
        assert_true(ticks < 2000);
        run_tick(&run, &(Actions){0});
    }
}

static void begin_by_rules(DuelMode mode, int seed, int version)
{
    Setup setup = usual_setup(&DUEL, mode, seed);
    setup.rules_version = version;
    run_start(&run, &DUEL, setup);
    duel = run.state;
}

/* With no heroes or relics: test_duel_relics.c has those. */
static void begin(DuelMode mode, int seed)
{
    begin_by_rules(mode, seed, 1);
}

/* Attack, Shield, Heart, Mana, Coin; rows that are left out have no swap in them. */
static void draw_on_board(const char *picture)
{
    static const char LETTERS[] = "ASHMC";
    int drawn = (int)strlen(picture);
    for (int i = 0; i < DUEL_SIDE * DUEL_SIDE; i++) {
        int row = i / DUEL_SIDE;
        int kind = (i + row) % TILE_KINDS;
        if (i < drawn)
            kind = (int)(strchr(LETTERS, picture[i]) - LETTERS);
        duel->board.grid.kinds[cell_at(row, i % DUEL_SIDE)] = (uint8_t)kind;
    }
}

static void lay(DuelMode mode, const char *picture)
{
    begin(mode, 1);
    draw_on_board(picture);
    assert_int_equal(lined_up_cells(&duel->board.grid), 0);
}

#define THREE_ATTACKS                                                                                        \
    "AAHACM"                                                                                                 \
    "SHMCSH"

static void test_a_cross_of_two_threes_counts_five(void **unused)
{
    begin(DUEL_PRACTICE, 1);
    draw_on_board("SAMCSH"
                  "AAAHMC"
                  "MASHMC");
    duel->phase = DUEL_REFILLING; /* only tiles that fall can make a plus */
    act(DUEL_GO_ON, 0, 0);
    assert_int_equal(duel->match_count, 5);

    lay(DUEL_VERSUS, "AAHACM"
                     "SHACSH"
                     "MCASHM");
    act(DUEL_SWAP, 2, 3);
    wait_for(DUEL_MARKED);
    assert_int_equal(duel->match_count, 5);
    wait_for(DUEL_REMOVED);
    assert_int_equal(duel->fighters[1].most_health - duel->fighters[1].health, 5 * 4);
    wait_for(DUEL_CHOOSING);
    assert_int_equal(duel->mover, 0);
}

static void test_ten_thousand_new_boards_have_no_match_and_a_legal_swap(void **unused)
{
    Swap swaps[MOST_SWAPS];
    for (int seed = 0; seed < 10000; seed++) {
        begin(DUEL_CAMPAIGN, seed);
        assert_int_equal(lined_up_cells(&duel->board.grid), 0);
        assert_true(board_swaps(&duel->board, 0, swaps) > 0);
    }
}

static void test_a_swap_that_matches_nothing_springs_back_and_costs_no_turn(void **unused)
{
    lay(DUEL_VERSUS, THREE_ATTACKS);
    Grid before = duel->board.grid;
    act(DUEL_SWAP, 4, 5);
    assert_int_equal(duel->phase, DUEL_SPRINGING);
    wait_for(DUEL_CHOOSING);
    assert_true(duel->mover == 0 && duel->turns == 0);
    assert_memory_equal(&before, &duel->board.grid, sizeof before);
}

static void test_practice_takes_one_step_a_press(void **unused)
{
    static const int gaps[] = {0, 0, 3, 3, 0};
    lay(DUEL_PRACTICE, "SHMCSH"
                       "AAHACM"
                       "MCSHMC");
    act(DUEL_SWAP, cell_at(1, 2), cell_at(1, 3));
    for (int step = 0; step < 5; step++) {
        for (int tick = 0; tick < 200 && step < 4; tick++)
            run_tick(&run, &(Actions){0});
        assert_int_equal(duel->phase, DUEL_SWAPPING + step);
        assert_int_equal(count_cells(board_cells_of(&duel->board, (DuelTile)KIND_BLANK) & DUEL_CELLS),
                         gaps[step]);
        assert_int_equal(duel->board.grid.kinds[0] == KIND_BLANK, duel->phase == DUEL_FALLING);
        act(DUEL_GO_ON, 0, 0);
    }
}

static void test_tiles_fall_as_far_as_they_are_drawn_falling(void **unused)
{
    Rng rng = rng_start(1, 0);
    for (int round = 0; round < 500; round++) {
        begin(DUEL_PRACTICE, round);
        DuelBoard *board = &duel->board;
        Cells removed = rng_next(&rng) & DUEL_CELLS;
        board->poisoned[0] = rng_next(&rng) & DUEL_CELLS;
        DuelBoard before = *board;
        board_remove(board, removed);
        board_fall(board);
        for (Cells cells = DUEL_CELLS; cells;) {
            int cell = take_cell(&cells);
            int from = cell - GRID_SIDE * board_rows_fallen(removed, cell);
            bool is_gap = from < 0;
            assert_int_equal(board->grid.kinds[cell], is_gap ? KIND_BLANK : before.grid.kinds[from]);
            assert_int_equal(includes_cell(board->poisoned[0], cell),
                             !is_gap && includes_cell(before.poisoned[0], from));
        }
    }
}

static void test_each_kind_of_tile_does_its_work(void **unused)
{
    static const char *const pictures[] = {THREE_ATTACKS,
                                           "SSHSCM"
                                           "AHMCAH",
                                           "HHAHCM"
                                           "SAMCSA",
                                           "MMHMCA"
                                           "SHACSH",
                                           "CCHCAM"
                                           "SHMASH"};
    for (int kind = 0; kind < TILE_KINDS; kind++) {
        lay(DUEL_CAMPAIGN, pictures[kind]);
        Fighter *hero = &duel->fighters[0], *foe = &duel->fighters[1];
        duel->phase = DUEL_CHOOSING;
        hero->health = 50;
        foe->shield = 5;
        act(DUEL_SWAP, 2, 3);
        wait_for(DUEL_REMOVED);
        const int gains[] = {foe->most_health - foe->health, hero->shield, hero->health - 50, hero->mana,
                             hero->coins};
        const int expected[] = {12 - 5, 6, 6, 3, 3};
        for (int i = 0; i < TILE_KINDS; i++)
            assert_int_equal(gains[i], i == kind ? expected[i] : 0);
    }
}

static void cast(Skill skill)
{
    lay(DUEL_VERSUS, THREE_ATTACKS);
    duel->fighters[0].skills[0] = skill;
    duel->fighters[0].mana = SKILL_COSTS[skill] - 1;
    act(DUEL_CAST, 0, 0);
    assert_int_equal(duel->phase, DUEL_CHOOSING);
    duel->fighters[0].mana++;
    act(DUEL_CAST, 0, 0);
    while (duel->phase == DUEL_CASTING)
        run_tick(&run, &(Actions){0});
}

static void test_skills_change_the_board_and_cost_no_turn(void **unused)
{
    for (Skill skill = 0; skill < SKILLS; skill++) {
        cast(skill);
        wait_for(DUEL_CHOOSING);
        assert_int_equal(duel->mover, 0);
    }
    cast(SKILL_BLOODLUST);
    assert_int_equal(board_cells_of(&duel->board, TILE_HEART), 0);
    assert_int_equal(duel->marked & 0xF, 0xF);
    cast(SKILL_QUAKE);
    assert_int_equal(duel->marked, DUEL_TOP_ROW << cell_at(5, 0));

    cast(SKILL_CHAIN);
    assert_int_equal(duel->board.locked[1], DUEL_LEFT_COLUMN << 2);
    assert_true(board_may_try(&duel->board, 0, 2, 3) && !board_may_try(&duel->board, 1, 2, 3));

    cast(SKILL_POISON);
    duel->mover = 1;
    act(DUEL_SWAP, 2, 3);
    wait_for(DUEL_REMOVED);
    assert_int_equal(duel->fighters[1].most_health - duel->fighters[1].health, 3 * POISON_DAMAGE);
}

static void test_a_board_with_no_swap_is_dealt_again(void **unused)
{
    Swap swaps[MOST_SWAPS];
    lay(DUEL_VERSUS, "");
    assert_int_equal(board_swaps(&duel->board, 0, swaps), 0);
    duel->phase = DUEL_REFILLING;
    wait_for(DUEL_DEALING);
    assert_true(board_swaps(&duel->board, 1, swaps) > 0);
}

static void test_no_input_can_move_for_the_rival(void **unused)
{
    lay(DUEL_CAMPAIGN, THREE_ATTACKS);
    duel->phase = DUEL_CHOOSING;
    duel->mover = 1;
    act(DUEL_SWAP, 2, 3);
    run_tick(&run, &(Actions){.list = {{.seat = 0, .kind = DUEL_SWAP, .a = 2, .b = 3}}, .count = 1});
    assert_int_equal(duel->phase, DUEL_CHOOSING);
}

/* At each of a rival's moves the game is also played on with other decks. */
static void test_changing_the_tiles_to_come_never_changes_a_rivals_move(void **unused)
{
    static Events events;
    int moves = 0, rivals = 0, other_refills = 0;
    for (int seed = 1; seed <= 6; seed++) {
        begin_by_rules(DUEL_CAMPAIGN, seed, 1 + seed % 2);
        for (Seats seats = seats_for(&run, duel_bot); !run_standing(&run).over;) {
            Actions actions = {0};
            Duel before = *duel;
            seats_play(&seats, &run, &actions);
            run_tick(&run, &actions);
            if (before.phase != DUEL_CHOOSING || before.mover != 1 || duel->phase == DUEL_CHOOSING)
                continue;
            Duel same = *duel, other = before;
            moves++;
            other.deck = rng_start((uint64_t)moves, 99);
            events.count = 0;
            DUEL_RULES.tick(&other, &actions, &events);
            assert_true(other.phase == duel->phase && other.cast == duel->cast);
            assert_memory_equal(&other.swap, &duel->swap, sizeof other.swap);
            for (int tick = 0; tick < 70; tick++) {
                DUEL_RULES.tick(&other, &(Actions){0}, &events);
                DUEL_RULES.tick(&same, &(Actions){0}, &events);
            }
            if (board_cells_of(&other.board, TILE_COIN) != board_cells_of(&same.board, TILE_COIN))
                other_refills++;
            rivals |= 1 << duel->rival;
        }
    }
    assert_true(rivals == (1 << RIVALS) - 1 && other_refills > moves / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_cross_of_two_threes_counts_five),
        cmocka_unit_test(test_ten_thousand_new_boards_have_no_match_and_a_legal_swap),
        cmocka_unit_test(test_a_swap_that_matches_nothing_springs_back_and_costs_no_turn),
        cmocka_unit_test(test_practice_takes_one_step_a_press),
        cmocka_unit_test(test_tiles_fall_as_far_as_they_are_drawn_falling),
        cmocka_unit_test(test_each_kind_of_tile_does_its_work),
        cmocka_unit_test(test_skills_change_the_board_and_cost_no_turn),
        cmocka_unit_test(test_a_board_with_no_swap_is_dealt_again),
        cmocka_unit_test(test_no_input_can_move_for_the_rival),
        cmocka_unit_test(test_changing_the_tiles_to_come_never_changes_a_rivals_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
