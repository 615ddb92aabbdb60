/* Duel's campaign from version 2 on: heroes, relics, and the choices between fights. */
#include "unit.h"

#include "base/memory.h"
#include "games/duel/bot.h"
#include "games/duel/duel.h"
#include "games/duel/rules/rules.h"
#include "runs/run.h"

enum { PLENTY = 1000 /* of health, so that no fight ends by accident */ };

static Run run;
static Duel *duel;

static void act(DuelAction kind, int a, int b)
{
    run_tick(&run, &(Actions){.list = {{.kind = kind, .a = a, .b = b}}, .count = 1});
}

static void wait_for(DuelPhase phase)
{
    for (int ticks = 0; duel->phase != (int)phase; ticks++) {
        assert_true(ticks < 5000);
        run_tick(&run, &(Actions){0});
    }
}

static void begin(int seed)
{
    run_start(&run, &DUEL, usual_setup(&DUEL, DUEL_CAMPAIGN, seed));
    duel = run.state;
}

static bool was_told_of(Relic relic)
{
    for (int i = 0; i < run.events.count; i++)
        if (run.events.list[i].kind == DUEL_RELIC_ACTED && run.events.list[i].a == (int)relic)
            return true;
    return false;
}

/* Attack, Shield, Heart, Mana, Coin. Rows that are left out have no swap in them. */
static void lay(const char *picture, Relics relics)
{
    static const char LETTERS[] = "ASHMC";
    begin(1);
    act(DUEL_GO_ON, 0, 0);
    duel->phase = DUEL_CHOOSING;
    duel->board.relics[0] = relics;
    for (int i = 0; i < DUEL_SIDE * DUEL_SIDE; i++) {
        int row = i / DUEL_SIDE;
        int kind = (i + row) % TILE_KINDS;
        if (i < (int)strlen(picture))
            kind = (int)(strchr(LETTERS, picture[i]) - LETTERS);
        duel->board.grid.kinds[cell_at(row, i % DUEL_SIDE)] = (uint8_t)kind;
    }
    assert_int_equal(lined_up_cells(&duel->board.grid), 0);
}

/* ---- Each relic ---- */

/* The last pair of digits is the top row, and the lowest bit is on the left. Cell 8 is under cell 0. */
static const struct {
    Relic relic;
    const char *picture;
    Swap swap;
    Cells without, with; /* the tiles that are taken */
    int bonus;           /* attack tiles */
    bool goes_again;
    Cells locked, poisoned;
} CASES[] = {
    {RELIC_STAMP,
     "AAHCSM"
     "AHAMCS"
     "SCMHAM",
     {9, 10},
     .with = 0x0303,
     .goes_again = true},
    {RELIC_KITE,
     "ACHSMC"
     "SAMCSH"
     "MCSAHM",
     {18, 19},
     .with = 0x040201},
    {RELIC_RING,
     "HASCAA"
     "SHMASC",
     {0, 1},
     .with = 0x31},
    {RELIC_KEG,
     "AAHACM"
     "SHACSH",
     {2, 10},
     .without = 0x0F,
     .with = 0x0F1F,
     .goes_again = true},
    {RELIC_BROOM,
     "AAHACM"
     "SHMCSH",
     {2, 3},
     .without = 0x07,
     .with = 0x3F},
    {RELIC_ROD,
     "SAHCSM"
     "HAMSCH"
     "AMSHMC",
     {16, 17},
     .without = 0x020202,
     .with = 0x020202020202},
    {RELIC_MAGNET,
     "AAHACM"
     "SHMCSH",
     {2, 3},
     .without = 0x07,
     .with = 0x0407},
    {RELIC_ROSE,
     "AAHACM"
     "SHMCSH",
     {2, 3},
     .without = 0x07,
     .with = 0x030F},
    {RELIC_SLING,
     "CCHCAM"
     "SHMASH",
     {2, 3},
     .without = 0x07,
     .with = 0x07,
     .bonus = 4},
    {RELIC_HOURGLASS,
     "AAHACM"
     "SHMCSH",
     {2, 3},
     .without = 0x07,
     .with = 0x07,
     .goes_again = true},
    {RELIC_CHERRIES,
     "AAHAHH"
     "SHMCSM",
     {2, 3},
     .without = 0x3F,
     .with = 0x3F,
     .goes_again = true},
    {RELIC_ANCHOR,
     "SSHSCM"
     "AHMCAH",
     {2, 3},
     .without = 0x07,
     .with = 0x07,
     .locked = 0x3F},
    {RELIC_NETTLE,
     "HHAHCM"
     "SAMCSA",
     {2, 3},
     .without = 0x07,
     .with = 0x07,
     .poisoned = 0x0708},
    {TRAIT_BASH,
     "SSHSCM"
     "AHMCAH",
     {2, 3},
     .without = 0x07,
     .with = 0x07,
     .bonus = 2},
    {TRAIT_SPELL,
     "MMHMCA"
     "SHACSH",
     {2, 3},
     .without = 0x07,
     .with = 0x07,
     .goes_again = true},
    {TRAIT_ARROW,
     "SCHASM"
     "HCMSAH"
     "CMSHMA",
     {16, 17},
     .without = 0x020202,
     .with = 0x020202,
     .bonus = 1},
};

static void test_each_relic_and_trait_changes_what_a_swap_does(void **unused)
{
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Swap swap = CASES[i].swap;
        lay(CASES[i].picture, 0);
        assert_int_equal(board_predict(&duel->board, 0, swap).first_match, CASES[i].without);

        lay(CASES[i].picture, only_relic(CASES[i].relic));
        act(DUEL_SWAP, swap.first, swap.second);
        wait_for(DUEL_MARKED);
        assert_true(was_told_of(CASES[i].relic));
        assert_int_equal(duel->marked, CASES[i].with);
        assert_int_equal(duel->goes_again, CASES[i].goes_again);
        assert_int_equal(duel->board.locked[1], CASES[i].locked);
        assert_int_equal(duel->board.poisoned[1], CASES[i].poisoned);
        int attacks = count_cells(duel->marked & board_cells_of(&duel->board, TILE_ATTACK));
        wait_for(DUEL_REMOVED);
        assert_int_equal(duel->fighters[1].most_health - duel->fighters[1].health,
                         4 * (attacks + CASES[i].bonus));
        if (CASES[i].relic == RELIC_ROSE)
            assert_int_equal(attacks, 6);
    }
}

static void test_the_bell_doubles_a_cascade_and_not_the_first_match(void **unused)
{
    lay("CSMHSC"
        "AAHACM"
        "SCCMHA",
        only_relic(RELIC_BELL));
    DuelBoard copy = duel->board;
    assert_int_equal(board_predict(&copy, 0, (Swap){10, 11}).tiles[TILE_ATTACK], 3);
    board_turn_into(&duel->board, 0x07, TILE_COIN);
    assert_int_equal(board_match(&duel->board, 0, 0, false).bonus[TILE_COIN], 0);
    assert_int_equal(board_match(&duel->board, 0, 0, true).bonus[TILE_COIN], 3);
}

static void test_the_glove_gives_three_swaps_that_cost_no_turn(void **unused)
{
    lay("AAHACM"
        "SHMCSH",
        only_relic(RELIC_GLOVE));
    duel_set_up_fighters(duel);
    act(DUEL_SWAP, 0, 1); /* two alike would change nothing */
    assert_int_equal(duel->phase, DUEL_SPRINGING);
    for (int i = 0; i < FREE_SWAPS; i++) {
        wait_for(DUEL_CHOOSING);
        act(DUEL_SWAP, 4, 5);
        assert_true(was_told_of(RELIC_GLOVE));
    }
    wait_for(DUEL_CHOOSING);
    assert_true(duel->mover == 0 && duel->board.grid.kinds[4] == TILE_MANA);
    act(DUEL_SWAP, 4, 5);
    assert_int_equal(duel->phase, DUEL_SPRINGING);
}

static void test_only_a_turns_first_swap_earns_a_turn_from_a_relic(void **unused)
{
    lay("MMHMCA"
        "SHACSH",
        only_relic(TRAIT_SPELL));
    DuelBoard first = duel->board;
    assert_true(board_predict(&first, 0, (Swap){2, 3}).goes_again);
    first.grid = duel->board.grid;
    assert_false(board_predict(&first, 0, (Swap){2, 3}).goes_again);
}

static void test_a_square_that_was_left_lying_is_no_match(void **unused)
{
    lay("AAHCSM"
        "AASMCH"
        "SCMHAS",
        only_relic(RELIC_STAMP));
    act(DUEL_SWAP, 0, 1);
    assert_int_equal(duel->phase, DUEL_SPRINGING);
    assert_int_equal(board_predict(&duel->board, 0, (Swap){4, 5}).first_match, 0);
}

static void test_the_heroes_own_skills_do_what_they_say(void **unused)
{
    lay("SHMCAS"
        "HMCAAH"
        "MCSHMA"
        "CSHMAC"
        "SHMCSH"
        "HMCSHM",
        0);
    assert_int_equal(duel_skill_target(&duel->board, SKILL_METEOR), 0x38383800 >> GRID_SIDE);
    assert_int_equal(duel_skill_target(&duel->board, SKILL_VOLLEY), DUEL_LEFT_COLUMN << 4);
    Cells mana_and_coins = board_cells_of(&duel->board, TILE_MANA) | board_cells_of(&duel->board, TILE_COIN);
    duel_apply_skill(duel, SKILL_ALCHEMY, &run.events);
    assert_int_equal(board_cells_of(&duel->board, TILE_MANA), mana_and_coins);
    duel->fighters[1].mana = 9;
    duel_apply_skill(duel, SKILL_PILFER, &run.events);
    assert_true(duel->fighters[0].mana == 9 && duel->fighters[1].mana == 0);
}

/* ---- Any relics at all ---- */

/* Plays the turn with gaps in place of new tiles. Returns what it gave, in tiles. */
static SwapPrediction play_without_refills(Swap swap)
{
    static Events events;
    SwapPrediction got = {0};
    events.count = 0;
    duel_make_move(duel, (Action){.kind = DUEL_SWAP, .a = swap.first, .b = swap.second}, &events);
    while (duel->phase >= DUEL_SWAPPING && duel->phase <= DUEL_REFILLING) {
        if (duel->phase == DUEL_FALLING)
            duel->phase = DUEL_REFILLING;
        duel_take_next_step(duel, &events);
    }
    for (const Event *event = events.list; event < events.list + events.count; event++) {
        if (event->kind == DUEL_GAINED)
            got.tiles[event->a] += event->b / duel_power(duel, 0, (DuelTile)event->a);
        if (event->kind == DUEL_RELIC_ACTED)
            got.relics |= only_relic((Relic)event->a);
    }
    got.goes_again = duel->mover == 0;
    return got;
}

static void test_a_swap_does_what_was_predicted_whatever_the_relics(void **unused)
{
    Rng rng = rng_start(1, 0);
    Relics seen = 0;
    for (int seed = 0; seed < 1500; seed++) {
        begin(seed);
        duel->phase = DUEL_CHOOSING;
        duel->fighters[1].health = PLENTY;
        duel->board.relics[0] = (Relics)rng_below(&rng, (int)only_relic(RELICS_AND_TRAITS));
        Swap swaps[MOST_SWAPS];
        int count = board_swaps(&duel->board, 0, swaps);
        Swap swap = swaps[rng_below(&rng, count)];
        DuelBoard copy = duel->board;
        SwapPrediction predicted = board_predict(&copy, 0, swap);
        SwapPrediction got = play_without_refills(swap);
        assert_memory_equal(got.tiles, predicted.tiles, sizeof got.tiles);
        assert_true(predicted.first_match && got.goes_again == predicted.goes_again
                    && got.relics == predicted.relics);
        seen |= got.relics;
    }
    assert_int_equal(seen | only_relic(RELIC_GLOVE), only_relic(RELICS_AND_TRAITS) - 1);
}

static void test_the_list_of_swaps_has_every_one_that_matches(void **unused)
{
    for (int seed = 0; seed < 200; seed++) {
        begin(seed);
        duel->board.relics[0] = (Relics)seed % 8; /* each mix of Stamp, Kite and Ring */
        int matching = 0;
        for (int a = 0; a < GRID_CELLS; a++) {
            for (int b = a + 1; b <= a + GRID_SIDE; b += GRID_SIDE - 1) {
                DuelBoard copy = duel->board;
                if (board_may_try(&copy, 0, a, b) && board_predict(&copy, 0, (Swap){a, b}).first_match)
                    matching++;
            }
        }
        Swap swaps[MOST_SWAPS];
        assert_int_equal(board_swaps(&duel->board, 0, swaps), matching);
    }
}

static void test_each_hero_prefers_swaps_of_their_own(void **unused)
{
    enum { BOARDS = 100 };
    int disagreements[HEROES] = {0};
    for (int seed = 0; seed < BOARDS; seed++) {
        Action moves[HEROES];
        begin(seed);
        for (Hero hero = 0; hero < HEROES; hero++) {
            duel->board.relics[0] = only_relic(HERO_KITS[hero].trait);
            moves[hero] = duel_choose(duel, BEST_TEMPERAMENT, &(Rng){0});
        }
        for (Hero hero = 0; hero < HEROES; hero++)
            if (memcmp(&moves[hero], &moves[(hero + 1) % HEROES], sizeof(Action)) != 0)
                disagreements[hero]++;
    }
    for (Hero hero = 0; hero < HEROES; hero++)
        assert_true(disagreements[hero] >= BOARDS / 10);
}

/* ---- Between fights ---- */

static void win_fight(void)
{
    assert_int_equal(duel->stop, CAMP_SHOP);
    act(DUEL_GO_ON, 0, 0);
    duel->fighters[1].health = 0;
    duel->phase = DUEL_DECIDED;
    duel->age = OLDEST_AGE;
    run_tick(&run, &(Actions){0});
}

/* It must go on exactly as it was from a save, too. */
static void take_card(CampStop stop, int card)
{
    assert_int_equal(duel->stop, stop);
    act(DUEL_PICK, card, 0);
    act(DUEL_PICK, -1, 0);
    act(DUEL_PICK, duel_card_count(duel), 0);
    Buffer saved = {0};
    Duel before = *duel;
    run_snapshot(&run, &saved);
    assert_true(run_restore(&run, buffer_span(&saved), run.tick));
    buffer_free(&saved);
    duel = run.state;
    assert_memory_equal(duel->fighters, before.fighters, sizeof before.fighters);
    assert_memory_equal(duel->board.relics, before.board.relics, sizeof before.board.relics);
    assert_int_equal(duel->card, card);
    act(DUEL_GO_ON, 0, 0);
}

static void test_what_is_offered_is_what_is_given_and_nothing_comes_twice(void **unused)
{
    Rng rng = rng_start(2, 0);
    Relics ever_taken = 0;
    for (int seed = 0; seed < 30; seed++) {
        begin(seed);
        take_card(CAMP_HERO, seed % HEROES);
        assert_int_equal(duel->board.relics[0], only_relic(HERO_KITS[seed % HEROES].trait));
        unsigned met = 1u << duel->rival;
        Road road = duel->roads[ROAD_SAFE];
        for (int fight = 1; fight < FIGHTS; fight++) {
            Relics relics = duel->board.relics[0];
            int coins = duel->fighters[0].coins + duel_coins_for_win(duel->is_fierce);
            int reward = rng_below(&rng, REWARDS);
            if (reward == REWARD_PURSE)
                coins += PURSE_COINS;
            else
                relics ^= only_relic((Relic)road.prizes[reward]);
            win_fight();
            act(DUEL_UPGRADE, UPGRADE_SWORD, 0); /* this is not the shop */
            take_card(CAMP_REWARD, reward);
            assert_true(duel->board.relics[0] == relics && duel->fighters[0].coins == coins);
            if (fight < FIGHTS - 1) {
                int way = rng_below(&rng, ROADS);
                road = duel->roads[way];
                take_card(CAMP_RIVAL, way);
                assert_int_equal(duel->rival, road.rival);
                assert_int_equal(duel->board.relics[1],
                                 way == ROAD_FIERCE ? only_relic((Relic)road.prizes[0]) : 0);
            }
            assert_false(met & (1u << duel->rival));
            met |= 1u << duel->rival;
            ever_taken |= relics;
        }
        assert_int_equal(duel->rival, RIVAL_CINDER);
        win_fight();
        assert_int_equal(duel->phase, DUEL_WON);
    }
    assert_int_equal(ever_taken, only_relic(RELICS_AND_TRAITS) - 1);
}

static void test_a_save_with_more_relics_than_wins_is_refused(void **unused)
{
    Buffer saved = {0};
    begin(1);
    act(DUEL_GO_ON, 0, 0);
    duel->board.relics[0] |= only_relic(RELICS) - 1;
    run_snapshot(&run, &saved);
    assert_false(run_restore(&run, buffer_span(&saved), run.tick));
    buffer_free(&saved);
}

static void test_the_option_names_a_hero_only_where_there_are_heroes(void **unused)
{
    Setup setup = usual_setup(&DUEL, DUEL_CAMPAIGN, 1);
    setup.options[OPTION_HERO] = HERO_ARCHER + 1;
    run_start(&run, &DUEL, setup);
    duel = run.state;
    assert_true(duel->hero == HERO_ARCHER && duel->stop == CAMP_SHOP);
    setup.rules_version = 1;
    run_start(&run, &DUEL, setup);
    duel = run.state;
    assert_true(duel->hero == HERO_KNIGHT && duel->board.relics[0] == 0);
}

/* Each of the bot's presses, in a fight or in the camp, is asked for again with other tiles and offers to
 * come. */
static void test_the_bot_cannot_see_what_is_to_come(void **unused)
{
    begin(3);
    Mind mind = mind_for_seat(&run.setup, 0);
    while (!run_standing(&run).over && duel->fight < 4) {
        Actions actions = {0};
        Actions otherwise = {0};
        mind.wait_ticks = 0;
        Mind twin = mind;
        Duel other = *duel;
        other.deck = other.road_rng = other.rival_rng = rng_start((uint64_t)run.tick, 99);
        duel_bot(&mind, duel, &actions);
        duel_bot(&twin, &other, &otherwise);
        assert_memory_equal(&actions.list[0], &otherwise.list[0], sizeof(Action));
        run_tick(&run, &actions);
    }
    assert_int_equal(count_relics(duel->board.relics[0]), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_relic_and_trait_changes_what_a_swap_does),
        cmocka_unit_test(test_the_bell_doubles_a_cascade_and_not_the_first_match),
        cmocka_unit_test(test_the_glove_gives_three_swaps_that_cost_no_turn),
        cmocka_unit_test(test_only_a_turns_first_swap_earns_a_turn_from_a_relic),
        cmocka_unit_test(test_a_square_that_was_left_lying_is_no_match),
        cmocka_unit_test(test_the_heroes_own_skills_do_what_they_say),
        cmocka_unit_test(test_a_swap_does_what_was_predicted_whatever_the_relics),
        cmocka_unit_test(test_the_list_of_swaps_has_every_one_that_matches),
        cmocka_unit_test(test_each_hero_prefers_swaps_of_their_own),
        cmocka_unit_test(test_what_is_offered_is_what_is_given_and_nothing_comes_twice),
        cmocka_unit_test(test_a_save_with_more_relics_than_wins_is_refused),
        cmocka_unit_test(test_the_option_names_a_hero_only_where_there_are_heroes),
        cmocka_unit_test(test_the_bot_cannot_see_what_is_to_come),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
