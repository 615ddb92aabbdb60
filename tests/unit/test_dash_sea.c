/* Dash in water. Each test draws a small stage as a picture, holds some buttons, and sees what happened. */
#include "dash_driving.h"

#include "base/memory.h"

static const WaterTuning *water;

static void lay(const char *picture)
{
    lay_in("sea", picture);
    water = &dash->tuning->water;
}

/* Jump is tapped six times a second. */
static int stroking(int buttons)
{
    return race->clock % 10 == 0 ? buttons | J : buttons;
}

/* ---- Which tiles are wet ---- */

/* `expected` is one row of the picture, with each tile's water in place of its letter. */
static void check_wet(int picture_row, const char *expected)
{
    char found[MOST_MAP_COLUMNS + 1] = "";
    for (int column = 0; expected[column]; column++) {
        uint8_t tile_water = course_tile(&dash->course, column, SKY_ROWS + picture_row).water;
        found[column] = (char)(tile_water ? tile_water : '.');
    }
    assert_string_equal(found, expected);
}

static void test_a_thing_is_wet_with_water_on_one_side_and_no_air_on_the_other(void **unused)
{
    lay(" P  o   p\n"
        "#~ooF~p~#  o~~B  #~;;*#\n"
        "#^^^^^^^#  ##o#\n"
        "#########    o\n");
    check_wet(0, ".......................");
    check_wet(1, ".~~~~~~~....~~....~~~~.");
    check_wet(2, ".~~~~~~~.....~.");
    check_wet(3, "..............");
}

static void test_the_high_end_of_a_slope_keeps_the_water_back(void **unused)
{
    lay("~~~//\\\\  P /\\~~\n"
        "###############\n");
    check_wet(0, "~~~~~.......~~~");
}

static void test_a_thing_does_not_break_a_current(void **unused)
{
    lay("#}}oo}}~n~P~\n"
        "#~~~~~~~o~~~\n"
        "############\n");
    check_wet(0, ".}}}}}}~n~~~");
    check_wet(1, ".~~~~~~~n~~~");
}

/* ---- Swimming ---- */

#define DEEP_ROW "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~\n"
#define DEEP_ROWS DEEP_ROW DEEP_ROW DEEP_ROW DEEP_ROW
#define STREAM_ROW "}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}\n"
#define SEA_BED "##############################\n"
#define OPEN_SEA DEEP_ROWS DEEP_ROWS "~~~~~~~~~~~~~~P~~~~~~~~~~~~~~~\n" DEEP_ROWS DEEP_ROWS SEA_BED

static void test_a_swimmer_goes_in_eight_ways_at_one_speed_and_a_stroke_is_nearly_twice_that(void **unused)
{
    static const struct {
        int buttons, x, y;
    } ways[] = {{R, 1, 0},      {L, -1, 0},    {U, 0, -1},      {D, 0, 1},
                {R | U, 1, -1}, {R | D, 1, 1}, {L | U, -1, -1}, {L | D, -1, 1}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        bool is_diagonal = ways[i].x && ways[i].y;
        lay(OPEN_SEA);
        hold(ways[i].buttons, 15);
        assert_int_equal(hero->pose, POSE_SWIMMING);
        assert_int_equal(hero->vx, ways[i].x * (is_diagonal ? 397 : 560));
        assert_int_equal(hero->vy, ways[i].y * (is_diagonal ? 397 : 560));
        hold(ways[i].buttons | J, 1);
        assert_int_equal(hero->vx, ways[i].x * (is_diagonal ? 766 : 1080));
        assert_int_equal(hero->vy, ways[i].y * (is_diagonal ? 766 : 1080));
    }
}

static void test_left_alone_the_hero_comes_up_and_floats_still(void **unused)
{
    lay(OPEN_SEA);
    hold(0, BREATH_TICKS + 60);
    assert_int_equal(race->mishaps, 0);
    assert_int_equal(hero->pose, POSE_SWIMMING);
    assert_int_equal(hero->ticks_without_air, 0);
    assert_int_equal(hero->y, highest);
    assert_in_range(hero->y, top_of(0), top_of(0) + TILE / 2);
}

static void test_a_dive_keeps_its_speed_and_goes_deeper_with_down_held(void **unused)
{
    static const char CLIFF[] = " P\n##\n\n\n\n" DEEP_ROWS DEEP_ROWS DEEP_ROWS DEEP_ROWS SEA_BED;
    lay(CLIFF);
    HOLD_UNTIL(R, hero->pose == POSE_SWIMMING);
    assert_true(hero->vy > 1500 && hero->vx > water->speed);
    assert_int_equal(heard[DASH_SPLASHED], 1);
    hold(0, 60);
    assert_in_range((lowest - top_of(5)) / TILE, 6, 9);
    lay(CLIFF);
    HOLD_UNTIL(R, hero->pose == POSE_SWIMMING);
    hold(D, 60);
    assert_true(lowest - top_of(5) > 14 * TILE);
}

static int tiles_leapt(void)
{
    assert_true(hero->is_leaping);
    HOLD_UNTIL(0, hero->vy >= 0);
    return (top_of(0) - highest) / TILE;
}

static void test_a_leap_is_higher_the_faster_the_hero_comes_up(void **unused)
{
    lay(OPEN_SEA);
    hold(U, 120);
    hold(J, 1);
    assert_int_equal(tiles_leapt(), 3);
    lay(OPEN_SEA);
    HOLD_UNTIL(stroking(U), hero->pose == POSE_UPRIGHT && hero->y < top_of(2));
    assert_int_equal(tiles_leapt(), 5);
    lay("#nnn#\n#nnn#\n#nnn#\n#nnn#\n#nnn#\n#nPn#\n#####\n");
    HOLD_UNTIL(stroking(U), hero->pose == POSE_UPRIGHT && hero->y < top_of(2));
    assert_int_equal(tiles_leapt(), 8);
}

static void test_a_beach_and_a_level_bank_are_walked_up(void **unused)
{
    lay("~~~~~~~~~//#########\n"
        "~~~~~~~~/###########\n"
        "~P~~////############\n" SEA_BED);
    HOLD_UNTIL(R, hero->x > 14 * TILE);
    assert_true(hero->pose == POSE_UPRIGHT && hero->y == top_of(0));
    assert_true(race->clock < 2 * TICKS_PER_SECOND);
    lay("~~~~~#######\n"
        "~P~~~#######\n" SEA_BED);
    hold(U, 30);
    HOLD_UNTIL(R, hero->x > 8 * TILE);
    assert_true(hero->pose == POSE_UPRIGHT && hero->y == top_of(0));
}

/* Between two banks. Its water begins `drop` tiles under them. */
static void lay_pool(int width, int depth, int drop)
{
    Buffer picture = {0};
    for (int row = 0; row < drop + depth; row++)
        buffer_printf(&picture, "######%.*s######\n", width, row < drop ? "         " : DEEP_ROW);
    buffer_printf(&picture, SEA_BED);
    char *start = strrchr(picture.data, '~');
    start[-width / 2] = 'P';
    lay(picture.data);
    buffer_free(&picture);
}

static void test_one_way_and_jump_get_out_of_any_open_pool(void **unused)
{
    static const int widths[] = {2, 4, 9}, depths[] = {2, 3, 12}, tap_ticks[] = {10, 25, 60};
    for (int i = 0; i < 3 * 3 * 3 * 2; i++) {
        int way = i % 2 ? L : R, taps = tap_ticks[i / 2 % 3];
        lay_pool(widths[i / 6 % 3], depths[i / 18], i / 3 % 2);
        HOLD_UNTIL(race->clock % taps < 5 ? way | J : way, hero_is_grounded(hero) && hero->y == top_of(0));
        assert_int_equal(heard[DASH_GASPED], 0);
    }
}

static void test_water_one_tile_deep_is_run_through(void **unused)
{
    lay(" P" DEEP_ROW SEA_BED);
    hold(R, 90);
    assert_int_equal(hero->vx, dash->tuning->run.speed);
    assert_int_equal(heard[DASH_SPLASHED], 0);
}

static void test_a_current_carries_the_hero_and_only_strokes_gain_on_it(void **unused)
{
    static const char STREAM[] = SEA_BED STREAM_ROW "}}}}}}}}P}}}}}}}}}}}}}}}}}}}}}\n" SEA_BED;
    lay(STREAM);
    hold(0, 20);
    assert_int_equal(hero->vx, water->current_speed);
    hold(R, 12);
    assert_int_equal(hero->vx, water->current_speed + water->speed);
    hold(L, 30);
    assert_true(hero->vx > 0);
    lay(STREAM);
    HOLD_UNTIL(stroking(L), hero->x < 2 * TILE);
}

static void test_a_current_that_hangs_in_the_air_catches_a_fall(void **unused)
{
    lay(" P\n\n\n\n\n\n\n" STREAM_ROW STREAM_ROW STREAM_ROW STREAM_ROW "\n\n" SEA_BED);
    HOLD_UNTIL(0, hero->x > 20 * TILE);
    assert_int_equal(hero->pose, POSE_SWIMMING);
}

static void test_a_swimmer_slips_round_a_corner_and_into_a_gap_without_slowing(void **unused)
{
    lay(SEA_BED "~~~~~~~~######################\n"
                "~P~~~~~~#####~~~~~~~~~~~~~~~~~\n"
                "~~~~~~~~~~~~~~~~~#############\n" SEA_BED);
    hold(R, 15);
    while (hero->x < 22 * TILE) {
        hold(R, 1);
        assert_int_equal(hero->vx, water->speed);
    }
}

static void test_a_ball_swims_on_through_a_flooded_gap_and_rolls_out_of_it(void **unused)
{
    lay("       ###########\n"
        " P        ~~~~~\n" SEA_BED);
    hold(R, 30);
    HOLD_UNTIL(R | D, hero->pose == POSE_SWIMMING);
    HOLD_UNTIL(R, hero->pose == POSE_ROLLING);
    HOLD_UNTIL(R, hero->x > 20 * TILE);
}

static void test_the_hero_drops_out_of_water_that_hangs_in_the_air(void **unused)
{
    lay(" ~~~\n ~P~\n ~~~\n\n\n" SEA_BED);
    HOLD_UNTIL(D, hero_is_grounded(hero));
    assert_int_equal(hero->y, top_of(5));
    assert_int_equal(hero->pose, POSE_UPRIGHT);
}

static void test_water_that_hangs_in_the_air_is_entered_from_below_by_a_jump_of_any_height(void **unused)
{
    for (int ticks = 6; ticks < 20; ticks++) {
        lay(" ~~~\n ~~~\n ~~~\n\n  P\n" SEA_BED);
        hold(U | J, ticks);
        HOLD_UNTIL(U, hero->y < top_of(1));
    }
}

static void test_a_stroke_breaks_a_cracked_wall_and_swimming_does_not(void **unused)
{
    lay(SEA_BED "~~~B~~~~\n~P~B~~~~\n" SEA_BED);
    hold(R, 60);
    assert_true(hero->x < 3 * TILE);
    hold(R | J, 30);
    assert_true(hero->x > 4 * TILE);
}

static void test_a_ladder_is_climbed_from_the_surface_and_swum_past_below_it(void **unused)
{
    lay("  H#\n  H#\n~~H#\n~~H#\n~PH#\n####\n");
    hold(R, 20);
    HOLD_UNTIL(U, hero->pose == POSE_CLIMBING);
    HOLD_UNTIL(U, hero->y == top_of(0));
    lay("#~#\n#P#\n#H#\n#H#\n#~#\n###\n");
    HOLD_UNTIL(D, hero->y == top_of(5));
}

static void test_a_swimmer_opens_a_door(void **unused)
{
    lay("~~~~~#\n"
        "~P~1~#  1\n" SEA_BED);
    HOLD_UNTIL(R, hero->x > 3 * TILE);
    hold(0, 3);
    hold(U, 40);
    assert_int_equal(hero->x / TILE, 8);
    assert_int_equal(hero->pose, POSE_UPRIGHT);
}

/* ---- Breath ---- */

static void test_breath_lasts_fifteen_seconds_with_five_warnings_and_a_flag_gives_a_new_one(void **unused)
{
    lay("###\n~~~\n~P~\n###\n");
    HOLD_UNTIL(0, race->phase == RACE_DOWN);
    assert_int_equal(race->clock, 15 * TICKS_PER_SECOND);
    assert_int_equal(heard[DASH_GASPED], 5);
    HOLD_UNTIL(0, race->phase == RACE_RUNNING);
    assert_int_equal(hero->ticks_without_air, 0);
}

static void test_bubbles_and_an_air_pocket_give_breath(void **unused)
{
    static const char CAVE[] = "###########\n"
                               " ##########\n"
                               "~~~~~~~~~~~\n"
                               "~~~~~P~~~~O\n"
                               "###########\n";
    static const int ways[] = {L | U, R};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        lay(CAVE);
        hold(0, 10 * TICKS_PER_SECOND);
        assert_int_equal(hero->ticks_without_air, 10 * TICKS_PER_SECOND);
        HOLD_UNTIL(ways[i], hero->ticks_without_air == 0);
        assert_int_equal(heard[DASH_BREATHED], 1);
        assert_int_equal(race->mishaps, 0);
    }
}

/* ---- Foes ---- */

static void test_a_puffer_hurts_while_it_is_swollen_and_a_stroke_beats_it_afterward(void **unused)
{
    static const char TUNNEL[] = SEA_BED "~~~~~~~~~~~~~~~~~~~~\n~P~~~~~~~~~~~p~~~~~~\n" SEA_BED;
    lay(TUNNEL);
    HOLD_UNTIL(stroking(R), race->mishaps);
    assert_int_equal(foe_is(), GUARD);
    lay(TUNNEL);
    HOLD_UNTIL(R, foe_is() == NOTICE);
    HOLD_UNTIL(D, foe_is() == STUNNED);
    HOLD_UNTIL(stroking(R), foe_is() == DESTROYED);
    assert_int_equal(race->mishaps, 0);
}

static void test_a_jellyfish_stings_from_the_side_and_bounces_from_above(void **unused)
{
    lay(SEA_BED "~~~~~~~~\n~P~~~j~~\n" SEA_BED);
    HOLD_UNTIL(stroking(R), race->mishaps);
    lay(" P\n\n\n~j~\n~~~\n###\n");
    HOLD_UNTIL(0, heard[DASH_CLANGED]);
    assert_true(hero->vy < 0 && !race->mishaps && foe_is() != DESTROYED);
}

static void test_a_swordfish_lunges_along_its_row_and_through_iron(void **unused)
{
    lay(SEA_BED "~~&~~~~~~~~~~~~\n"
                "~~&~~~~~~~~~~~~\n"
                "~~&~~P~~~~~~s~~\n" SEA_BED);
    HOLD_UNTIL(D, foe_is() == AIM);
    HOLD_UNTIL(U, foe_is() == STUNNED);
    assert_int_equal(heard[DASH_BROKE], 3);
    assert_int_equal(race->mishaps, 0);
}

static void test_a_fish_keeps_to_its_pool_and_one_on_land_lies_where_it_falls(void **unused)
{
    lay("            ~~~p~~\n\n\n\n\n\n P\n" SEA_BED);
    for (int tick = 0; tick < 600; tick++) {
        hold(0, 1);
        assert_in_range(race->foes[0].x / TILE, 12, 17);
    }
    lay("               s\n\n P\n" SEA_BED);
    hold(0, 120);
    assert_int_equal(race->foes[0].y, top_of(3));
    assert_int_equal(race->foes[0].x / TILE, 15);
}

static void test_bones_that_a_hit_scatters_sink_slowly(void **unused)
{
    lay(OPEN_SEA);
    race->bones = 4;
    hold(0, 1);
    dash_hurt(dash, 0, &run.events);
    hold(0, 70);
    assert_int_equal(race->shots[0].kind, SHOT_BONE);
    assert_in_range(race->shots[0].vy, 1, dash->tuning->jump.speed / 5);
    assert_int_equal(hero->pose, POSE_SWIMMING);
}

/* ---- Captain Octopus ---- */

/* The hero cannot be hurt. It keeps under him, and comes up when he is dizzy. */
static int buttons_against_captain(bool dives)
{
    int dx = race->foes[0].x - hero->x;
    int buttons = 0;
    hero->safe_ticks = SAFE_FOR_A_TICK;
    hero->ticks_without_air = 0;
    if (abs(dx) > TILE / 2)
        buttons = dx > 0 ? R : L;
    if (foe_is() != STUNNED || abs(dx) > TILE)
        return buttons | (hero->pose == POSE_SWIMMING && dives ? D : 0);
    if (dives && hero->pose != POSE_SWIMMING)
        return race->clock % 40 ? buttons | J : buttons;
    if (dives)
        return stroking(buttons | U);
    bool floats = hero->vy == 0 && course_tile_at(&dash->course, hero->x, hero->y - TILE).kind == AIR;
    return floats ? buttons | J : buttons;
}

static void fight_captain(const char *arena, bool dives, int seconds)
{
    lay(arena);
    while (race->phase == RACE_RUNNING && race->clock < seconds * TICKS_PER_SECOND)
        hold(buttons_against_captain(dives), 1);
}

#define POOL_ROW "~~~~~~~~~~~~\n"
#define POOL "      K\n\n\n\n\n\n\n~~P~~~~~~~~~\n" POOL_ROW POOL_ROW POOL_ROW POOL_ROW "############\n"

static void test_the_captain_is_reached_by_a_leap_from_the_deep_and_not_by_a_hop(void **unused)
{
    fight_captain(POOL, true, 80);
    assert_int_equal(race->phase, RACE_CLEARED);
    fight_captain(POOL, false, 20);
    assert_int_equal(race->foes[0].health, BOSS_HEALTH);
}

static void test_the_captain_can_be_beaten_in_a_dry_arena_and_in_a_flooded_one(void **unused)
{
    fight_captain("      K\n\n\n P\n############\n", true, 80);
    assert_int_equal(race->phase, RACE_CLEARED);
    fight_captain(POOL_ROW "~~~~~~K~~~~~\n" POOL_ROW POOL_ROW "~P~~~~~~~~~~\n############\n", true, 80);
    assert_int_equal(race->phase, RACE_CLEARED);
}

static void test_a_whirlpool_draws_in_one_who_drifts_but_not_one_who_swims_away(void **unused)
{
    lay(DEEP_ROWS "~~~~~~~~~~~~~~P~~~~~~~~~~~K~~~\n" SEA_BED);
    while (foe_state(dash, 0)->motion != WHIRL)
        race->foes[0].state++;
    hold(0, 20);
    assert_true(hero->vx > 400);
    hold(L, 20);
    assert_true(hero->vx < 0);
}

/* A stroke counts as a roll, and one that comes down on a foe as the heaviest of stomps. */
static void test_a_stroke_hurts_the_bosses_that_need_a_roll_or_a_long_fall(void **unused)
{
    static const char *const zones[] = {"cave", "snow"};
    for (int i = 0; i < COUNT_OF(zones); i++) {
        lay_in(zones[i], POOL_ROW POOL_ROW "~~~~~~P~~~~~\n" POOL_ROW POOL_ROW "~~~~~~K~~~~~\n#T##########\n");
        while (!(foe_state(dash, 0)->beaten_by & (BY_ROLL | BY_PLUNGE)))
            race->foes[0].state++;
        hold(D | J, 20);
        assert_int_equal(race->foes[0].health, BOSS_HEALTH - 1);
    }
}

/* ---- Any map at all ---- */

enum { RANDOM_COLUMNS = 24, RANDOM_ROWS = 12 };

/* Patches of water and of air, with every kind of tile strewn over them. */
static void lay_at_random(Rng *rng)
{
    static const char PATCHES[] = "~~~~{}nu  ";
    static const char THINGS[] = "######/\\/\\()<>=HH^SB&;\"%[]!?oOITpjsbv";
    static const char *const ZONE_NAMES[] = {"meadow", "cave", "factory", "sky", "sea", "snow"};
    char map[RANDOM_ROWS][RANDOM_COLUMNS + 1];
    char patches[RANDOM_ROWS / 3][RANDOM_COLUMNS / 4];
    for (int row = 0; row < RANDOM_ROWS; row++) {
        for (int column = 0; column < RANDOM_COLUMNS; column++) {
            char *patch = &patches[row / 3][column / 4];
            if (row % 3 == 0 && column % 4 == 0)
                *patch = PATCHES[rng_below(rng, sizeof PATCHES - 1)];
            map[row][column] = *patch;
            if (rng_below(rng, 5) == 0)
                map[row][column] = THINGS[rng_below(rng, sizeof THINGS - 1)];
        }
        map[row][RANDOM_COLUMNS] = '\n';
    }
    memcpy(&map[4][8], "~~~~~", 5);
    memcpy(&map[5][8], "1~P~1", 5);
    memcpy(&map[8][10], "M---", 4);
    map[1][20] = 'K';
    memset(map[RANDOM_ROWS - 1], '#', RANDOM_COLUMNS - 2);
    map[RANDOM_ROWS - 1][RANDOM_COLUMNS] = '\0';
    lay_in(ZONE_NAMES[rng_below(rng, ZONES)], (const char *)map);
}

static void test_random_play_never_ends_in_a_wall_and_a_save_at_any_tick_changes_nothing(void **unused)
{
    int strokes = 0;
    for (int seed = 1; seed <= seed_count(20); seed++) {
        Rng rng = rng_start((uint64_t)seed, 0);
        lay_at_random(&rng);
        play_at_random_beside_a_copy(&rng, 60);
        strokes += heard[DASH_STROKED];
    }
    assert_true(strokes > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_thing_is_wet_with_water_on_one_side_and_no_air_on_the_other),
        cmocka_unit_test(test_the_high_end_of_a_slope_keeps_the_water_back),
        cmocka_unit_test(test_a_thing_does_not_break_a_current),
        cmocka_unit_test(test_a_swimmer_goes_in_eight_ways_at_one_speed_and_a_stroke_is_nearly_twice_that),
        cmocka_unit_test(test_left_alone_the_hero_comes_up_and_floats_still),
        cmocka_unit_test(test_a_dive_keeps_its_speed_and_goes_deeper_with_down_held),
        cmocka_unit_test(test_a_leap_is_higher_the_faster_the_hero_comes_up),
        cmocka_unit_test(test_a_beach_and_a_level_bank_are_walked_up),
        cmocka_unit_test(test_one_way_and_jump_get_out_of_any_open_pool),
        cmocka_unit_test(test_water_one_tile_deep_is_run_through),
        cmocka_unit_test(test_a_current_carries_the_hero_and_only_strokes_gain_on_it),
        cmocka_unit_test(test_a_current_that_hangs_in_the_air_catches_a_fall),
        cmocka_unit_test(test_a_swimmer_slips_round_a_corner_and_into_a_gap_without_slowing),
        cmocka_unit_test(test_a_ball_swims_on_through_a_flooded_gap_and_rolls_out_of_it),
        cmocka_unit_test(test_the_hero_drops_out_of_water_that_hangs_in_the_air),
        cmocka_unit_test(test_water_that_hangs_in_the_air_is_entered_from_below_by_a_jump_of_any_height),
        cmocka_unit_test(test_a_stroke_breaks_a_cracked_wall_and_swimming_does_not),
        cmocka_unit_test(test_a_ladder_is_climbed_from_the_surface_and_swum_past_below_it),
        cmocka_unit_test(test_a_swimmer_opens_a_door),
        cmocka_unit_test(test_breath_lasts_fifteen_seconds_with_five_warnings_and_a_flag_gives_a_new_one),
        cmocka_unit_test(test_bubbles_and_an_air_pocket_give_breath),
        cmocka_unit_test(test_a_puffer_hurts_while_it_is_swollen_and_a_stroke_beats_it_afterward),
        cmocka_unit_test(test_a_jellyfish_stings_from_the_side_and_bounces_from_above),
        cmocka_unit_test(test_a_swordfish_lunges_along_its_row_and_through_iron),
        cmocka_unit_test(test_a_fish_keeps_to_its_pool_and_one_on_land_lies_where_it_falls),
        cmocka_unit_test(test_bones_that_a_hit_scatters_sink_slowly),
        cmocka_unit_test(test_the_captain_is_reached_by_a_leap_from_the_deep_and_not_by_a_hop),
        cmocka_unit_test(test_the_captain_can_be_beaten_in_a_dry_arena_and_in_a_flooded_one),
        cmocka_unit_test(test_a_whirlpool_draws_in_one_who_drifts_but_not_one_who_swims_away),
        cmocka_unit_test(test_a_stroke_hurts_the_bosses_that_need_a_roll_or_a_long_fall),
        cmocka_unit_test(test_random_play_never_ends_in_a_wall_and_a_save_at_any_tick_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
