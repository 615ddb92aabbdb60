/* Dash on ice and trampolines. Each test draws a small stage, holds some buttons, and sees what happened. */
#include "games/dash/rules/ice.h"

#include "dash_driving.h"

#define ICE_20 "IIIIIIIIIIIIIIIIIIII"
#define ROCK_20 "####################"
#define RINK " P\n" ICE_20 ICE_20 ICE_20 ICE_20 "\n"
#define FIELD " P\n" ROCK_20 ROCK_20 ROCK_20 ROCK_20 "\n"

static void lay(const char *picture)
{
    lay_in("snow", picture);
}

static void assert_near(int value, int expected, int margin)
{
    assert_in_range(value, expected - margin, expected + margin);
}

/* ---- Ice ---- */

static void test_ice_is_slow_to_start_on_and_then_faster_than_a_run(void **unused)
{
    lay(FIELD);
    hold(R, 20);
    int on_rock = hero->vx;
    lay(RINK);
    hold(R, 20);
    assert_in_range(hero->vx, on_rock / 2, on_rock * 2 / 3);
    hold(R, 130);
    assert_near(hero->vx, dash->tuning->ice.speed, dash->tuning->ice.skating_push);
    assert_true(hero->vx > dash->tuning->run.speed * 3 / 2);
}

static int tiles_to_stop(int speed, int buttons)
{
    lay(RINK);
    int from = hero->x;
    hero->vx = speed;
    HOLD_UNTIL(buttons, hero->vx <= 0);
    return (hero->x - from) / TILE;
}

static void test_letting_go_glides_and_pushing_back_stops_within_five_tiles(void **unused)
{
    assert_int_equal(tiles_to_stop(704, 0), 8);
    assert_int_equal(tiles_to_stop(1100, L), 4);
}

static void test_ice_keeps_any_speed_and_a_roll_on_it_breaks_walls(void **unused)
{
    lay(RINK);
    hero->vx = 1800;
    hold(R, 100);
    assert_int_equal(hero->vx, 1800);

    lay("                                    B\n"
        " P                                  B\n" ICE_20 ICE_20 ICE_20 "\n");
    HOLD_UNTIL(R, hero->x > 20 * TILE);
    hold(D, 90);
    assert_int_equal(heard[DASH_BROKE], 2);
    assert_true(hero->x > 38 * TILE);
}

static void test_a_slope_is_icy_when_it_rests_on_ice(void **unused)
{
    lay(" P  /#\\  /#\\\n"
        "####I####I#####\n");
    HOLD_UNTIL(R, hero->floor.run > 0);
    assert_true(hero_is_on_ice(hero));
    HOLD_UNTIL(R, hero->floor.run < 0);
    assert_false(hero_is_on_ice(hero));
}

static void test_an_icy_hollow_can_be_walked_out_of_from_a_standstill(void **unused)
{
    lay("#\\       /###\n"
        "#I\\     /I###\n"
        "#II\\   /II###\n"
        "#III\\P/III###\n"
        "#IIIIIIIII###\n");
    HOLD_UNTIL(R, hero->x > 11 * TILE);
    assert_int_equal(hero->y, top_of(0));
}

#define SKI_JUMP                                                                                             \
    " P\n"                                                                                                   \
    "IIIIIIIIIIII\\\n"                                                                                       \
    "IIIIIIIIIIIII\\\n"                                                                                      \
    "IIIIIIIIIIIIII\\\n"                                                                                     \
    "IIIIIIIIIIIIIII\\\n"                                                                                    \
    "IIIIIIIIIIIIIIII\\\n"                                                                                   \
    "IIIIIIIIIIIIIIIII\\\n"                                                                                  \
    "IIIIIIIIIIIIIIIIII\\     /\n"                                                                           \
    "IIIIIIIIIIIIIIIIIII\\   /I\n" ICE_20 "IIIII" ROCK_20 ROCK_20 "\n"

/* How far the hero flies, with a tap of Jump at `tap_x` if that is not 0. */
static int ski_jump(int tap_x)
{
    lay(SKI_JUMP);
    if (tap_x) {
        HOLD_UNTIL(R, hero->x > tap_x);
        hold(R | J, 1);
    }
    HOLD_UNTIL(R, hero->x > 26 * TILE && hero_is_grounded(hero));
    return hero->x - 25 * TILE;
}

static void test_a_ramp_throws_a_skater_far_and_a_tap_of_jump_on_it_spoils_nothing(void **unused)
{
    int distance = ski_jump(0);
    assert_true(distance > 18 * TILE);
    for (int x = 23 * TILE + TILE / 2; x < 27 * TILE; x += TILE / 2)
        assert_int_equal(ski_jump(x), distance);
}

/* ---- Trampolines ---- */

#define MAT "\n\n  P\n#TTTT#\n######\n"

/* The height of the next bounce, with these buttons held throughout. */
static int next_bounce(int buttons)
{
    int bounces = heard[DASH_BOUNCED];
    HOLD_UNTIL(buttons, heard[DASH_BOUNCED] > bounces);
    highest = hero->y;
    HOLD_UNTIL(buttons, hero->vy >= 0);
    return top_of(3) - highest;
}

static void drop_onto_mat(int tiles)
{
    lay(MAT);
    hero_throw(hero, 0, 0);
    hero->y -= tiles * TILE;
}

static void test_with_jump_held_each_bounce_is_three_tiles_higher_up_to_twelve(void **unused)
{
    static const int HALF_TILES[] = {13, 19, 24, 24};
    lay(MAT);
    for (int i = 0; i < 4; i++)
        assert_near(next_bounce(J), HALF_TILES[i] * TILE / 2, TILE / 2);
}

static void test_a_longer_fall_bounces_higher_though_it_is_no_faster(void **unused)
{
    drop_onto_mat(6);
    assert_near(next_bounce(0), 6 * TILE * 7 / 10, TILE / 3);
    drop_onto_mat(12);
    assert_near(next_bounce(0), 12 * TILE * 7 / 10, TILE / 3);
}

static void test_left_alone_bouncing_dies_away_and_down_ends_it_at_once(void **unused)
{
    drop_onto_mat(8);
    HOLD_UNTIL(0, hero_is_grounded(hero));
    assert_in_range(heard[DASH_BOUNCED], 6, 10);
    drop_onto_mat(8);
    HOLD_UNTIL(D | J, hero_is_grounded(hero));
    assert_int_equal(heard[DASH_BOUNCED], 0);
}

static void test_a_tap_of_jump_just_before_landing_is_as_good_as_holding_it(void **unused)
{
    drop_onto_mat(4);
    HOLD_UNTIL(0, hero->y > top_of(2));
    hold(J, 1);
    assert_near(next_bounce(0), 7 * TILE, TILE / 3);
}

static void test_a_trampoline_is_walked_over_and_jumped_up_through(void **unused)
{
    lay(" P\n###TTT###\n");
    HOLD_UNTIL(R, hero->x > 7 * TILE);
    assert_int_equal(highest, top_of(1));

    lay("TTT\n P\n###\n");
    hold(J, 20);
    HOLD_UNTIL(D, hero_is_grounded(hero));
    assert_int_equal(hero->y, top_of(0));
}

static void test_a_ball_rolls_over_trampolines_in_a_low_tunnel_with_jump_held(void **unused)
{
    lay("      ##########\n"
        " P\n"
        "######TTTTTTTTTT######\n");
    HOLD_UNTIL(R, hero->x > 4 * TILE);
    HOLD_UNTIL(R | D, hero->x > 7 * TILE);
    HOLD_UNTIL(R | J, hero->x > 17 * TILE);
    assert_int_equal(heard[DASH_BOUNCED], 0);
}

static void test_a_trampoline_under_water_is_only_a_ledge(void **unused)
{
    lay(" P\n\n\n\n\n~~~\n~~~\nTTT\n~~~\n###\n");
    hold(0, 120);
    assert_true(heard[DASH_SPLASHED] > 0);
    assert_int_equal(heard[DASH_BOUNCED], 0);
}

/* ---- Foes ---- */

/* Puts the hero over the first foe, to fall this far onto it. */
static void drop_onto_foe(int fall)
{
    hero_throw(hero, 0, 0);
    hero->x = race->foes[0].x;
    hero->y = foe_box(dash, 0).top - fall;
}

static void roll_right(void)
{
    hero_set_pose(hero, POSE_ROLLING);
    hero->vx = dash->tuning->roll.dash_speed;
}

static void test_a_penguin_warns_and_slides_and_then_only_a_stomp_beats_it(void **unused)
{
    lay(" P      e\n" ICE_20 "\n");
    HOLD_UNTIL(0, foe_is() == CHASE);
    assert_int_equal(heard[DASH_FOE_WARNED], 1);
    roll_right();
    HOLD_UNTIL(0, heard[DASH_CLANGED]);
    assert_int_equal(foe_is(), CHASE);
    drop_onto_foe(0);
    hold(0, 2);
    assert_int_equal(foe_is(), DESTROYED);
    assert_int_equal(race->mishaps, 0);
}

static void test_a_snowball_comes_down_where_the_hero_stood(void **unused)
{
    for (int buttons = 0; buttons <= L; buttons += L) {
        lay("        P      m\n" ROCK_20 "\n");
        HOLD_UNTIL(0, foe_is() == FIRE);
        hold(buttons, 90);
        assert_int_equal(race->mishaps, buttons ? 0 : 1);
    }
}

static void test_a_snowman_is_a_step_and_a_roll_fells_it_only_for_a_while(void **unused)
{
    lay(" P    m\n" ROCK_20 ROCK_20 "\n");
    drop_onto_foe(TILE);
    HOLD_UNTIL(J, hero->vy < 0);
    assert_int_not_equal(foe_is(), DESTROYED);
    assert_int_equal(race->mishaps, 0);

    lay(" P    m\n" ROCK_20 ROCK_20 "\n");
    roll_right();
    HOLD_UNTIL(0, foe_is() == DESTROYED);
    HOLD_UNTIL(0, foe_is() == WAIT);
}

#define ICICLE_CAVE ROCK_20 "\n          i\n\n\n\n P\n" ROCK_20 "\n"

static void test_an_icicle_misses_a_runner_and_hits_one_who_stops_under_it(void **unused)
{
    lay(ICICLE_CAVE);
    HOLD_UNTIL(R, foe_is() == DESTROYED);
    assert_int_equal(race->mishaps, 0);

    lay(ICICLE_CAVE);
    hero->x = race->foes[0].x;
    HOLD_UNTIL(0, foe_is() == DIVE);
    assert_true(race->clock >= TICKS_PER_SECOND / 2); /* it has trembled for that long */
    hold(0, 30);
    assert_int_equal(race->mishaps, 1);
}

static void test_an_icicle_grows_again_even_after_falling_out_of_the_stage(void **unused)
{
    lay("######\n    i\n\n P\n##\n");
    HOLD_UNTIL(0, foe_is() == DESTROYED);
    HOLD_UNTIL(0, foe_is() == WAIT);
    assert_int_equal(race->foes[0].y, top_of(2));
}

/* ---- The Yeti ---- */

/* The hearts that he has after a stomp on him while he is dizzy. */
static int hearts_after_fall(const char *arena, int fall)
{
    lay(arena);
    hero->star_ticks = dash->tuning->hurt.star_ticks;
    HOLD_UNTIL(0, foe_state(dash, 0)->beaten_by);
    drop_onto_foe(fall);
    HOLD_UNTIL(0, hero->vy < 0);
    return race->foes[0].health;
}

static void test_the_yeti_takes_a_long_fall_to_hurt_unless_there_is_no_trampoline(void **unused)
{
    const char *bouncy = " P          K\nTTT" ICE_20 "\n";
    assert_int_equal(hearts_after_fall(bouncy, 3 * TILE), BOSS_HEALTH);
    assert_int_equal(hearts_after_fall(bouncy, 4 * TILE), BOSS_HEALTH - 1);
    assert_int_equal(hearts_after_fall(" P          K\n" ICE_20 "\n", TILE), BOSS_HEALTH - 1);
}

static void test_a_trampoline_holds_any_boss(void **unused)
{
    lay_in("meadow", "        K\n\n P\n####TTTTTTTT####\n");
    race->foes[0].state = foe_plan(dash, 0)->when_destroyed;
    hold(0, 60);
    assert_int_equal(race->foes[0].y, top_of(3));
}

static int icicles_over_a_hero_at(int height)
{
    lay("        K\n\n\n\n\n\n\n\n        P\n" ICE_20 "\n");
    hero->y -= height;
    dash_fire(dash, 0, SHOT_ICICLES, &run.events);
    int count = 0;
    for (int i = 0; i < MOST_SHOTS; i++)
        if (race->shots[i].kind == SHOT_DROP && race->shots[i].x == hero->x)
            count++;
    return count;
}

static void test_no_icicle_starts_just_over_a_hero_who_has_bounced_high(void **unused)
{
    assert_int_equal(icicles_over_a_hero_at(0), 1);
    assert_int_equal(icicles_over_a_hero_at(7 * TILE), 0);
}

/* ---- Any map at all ---- */

enum { RANDOM_COLUMNS = 28, RANDOM_ROWS = 14 };

/* Mostly ice, slopes and trampolines, with every other kind of tile among them. */
static void lay_at_random(Rng *rng)
{
    static const char THINGS[] = "IIIIIITTTTTT##()<>=H^SB;\"%[]!?o~~n}emibf";
    static const char *const ZONE_NAMES[ZONES] = {"meadow", "cave", "factory", "sky", "sea", "snow"};
    char map[RANDOM_ROWS][RANDOM_COLUMNS + 1];
    memset(map, ' ', sizeof map);
    for (int row = 0; row < RANDOM_ROWS; row++) {
        for (int column = 0; column < RANDOM_COLUMNS; column++) {
            if (row == RANDOM_ROWS - 1)
                map[row][column] = "ITT"[column / 3 % 3];
            else if (rng_below(rng, 5) == 0)
                map[row][column] = THINGS[rng_below(rng, sizeof THINGS - 1)];
            if (row > 0 && column % 4 && map[row][column] == ICE && rng_below(rng, 2))
                map[row - 1][column] = rng_below(rng, 2) ? SLOPE_UP : SLOPE_DOWN;
        }
        map[row][RANDOM_COLUMNS] = '\n';
    }
    memcpy(&map[4][8], "   ", 3);
    memcpy(&map[5][8], " P ", 3);
    memcpy(&map[9][14], "M---", 4);
    map[1][22] = 'K';
    map[RANDOM_ROWS - 1][RANDOM_COLUMNS] = '\0';
    lay_in(ZONE_NAMES[rng_below(rng, ZONES)], (const char *)map);
}

static void test_random_play_never_ends_in_a_wall_and_a_save_at_any_tick_changes_nothing(void **unused)
{
    int bounces = 0;
    for (int seed = 1; seed <= seed_count(20); seed++) {
        Rng rng = rng_start((uint64_t)seed, 0);
        lay_at_random(&rng);
        play_at_random_beside_a_copy(&rng, 60);
        bounces += heard[DASH_BOUNCED];
    }
    assert_true(bounces > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_ice_is_slow_to_start_on_and_then_faster_than_a_run),
        cmocka_unit_test(test_letting_go_glides_and_pushing_back_stops_within_five_tiles),
        cmocka_unit_test(test_ice_keeps_any_speed_and_a_roll_on_it_breaks_walls),
        cmocka_unit_test(test_a_slope_is_icy_when_it_rests_on_ice),
        cmocka_unit_test(test_an_icy_hollow_can_be_walked_out_of_from_a_standstill),
        cmocka_unit_test(test_a_ramp_throws_a_skater_far_and_a_tap_of_jump_on_it_spoils_nothing),
        cmocka_unit_test(test_with_jump_held_each_bounce_is_three_tiles_higher_up_to_twelve),
        cmocka_unit_test(test_a_longer_fall_bounces_higher_though_it_is_no_faster),
        cmocka_unit_test(test_left_alone_bouncing_dies_away_and_down_ends_it_at_once),
        cmocka_unit_test(test_a_tap_of_jump_just_before_landing_is_as_good_as_holding_it),
        cmocka_unit_test(test_a_trampoline_is_walked_over_and_jumped_up_through),
        cmocka_unit_test(test_a_ball_rolls_over_trampolines_in_a_low_tunnel_with_jump_held),
        cmocka_unit_test(test_a_trampoline_under_water_is_only_a_ledge),
        cmocka_unit_test(test_a_penguin_warns_and_slides_and_then_only_a_stomp_beats_it),
        cmocka_unit_test(test_a_snowball_comes_down_where_the_hero_stood),
        cmocka_unit_test(test_a_snowman_is_a_step_and_a_roll_fells_it_only_for_a_while),
        cmocka_unit_test(test_an_icicle_misses_a_runner_and_hits_one_who_stops_under_it),
        cmocka_unit_test(test_an_icicle_grows_again_even_after_falling_out_of_the_stage),
        cmocka_unit_test(test_the_yeti_takes_a_long_fall_to_hurt_unless_there_is_no_trampoline),
        cmocka_unit_test(test_a_trampoline_holds_any_boss),
        cmocka_unit_test(test_no_icicle_starts_just_over_a_hero_who_has_bounced_high),
        cmocka_unit_test(test_random_play_never_ends_in_a_wall_and_a_save_at_any_tick_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
