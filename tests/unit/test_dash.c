/* How Dash's hero moves, and what flags and tiles do. Each test draws a small stage as a picture, holds some
 * buttons, and sees where the hero is. */
#include "dash_pictures.h"

#define PLAIN                                                                                                \
    " P\n"                                                                                                   \
    "############################################################\n"
#define CLIFF " P\n####\n\n\n\n\n\n\n##########################\n"

static void test_a_jump_works_for_a_tenth_of_a_second_after_the_ledge(void **unused)
{
    for (int late = 1; late <= 8; late++) {
        lay(CLIFF);
        HOLD_UNTIL(R, hero->floor.kind == AIR);
        hold(R, late - 1);
        hold(R | J, 1);
        assert_int_equal(hero->vy < 0, late <= 6);
    }
}

/* Lays the picture and holds `buttons` until the hero is in the air. */
static void leave_the_ground(const char *picture, int buttons)
{
    lay(picture);
    HOLD_UNTIL(buttons, !hero_is_grounded(hero));
}

static void check_early_jumps(const char *picture, int buttons)
{
    int ticks_in_air = 0;
    leave_the_ground(picture, buttons);
    for (; !hero_is_grounded(hero); ticks_in_air++)
        hold(R, 1);
    for (int early = 1; early <= 8; early++) {
        leave_the_ground(picture, buttons);
        hold(R, ticks_in_air - early);
        hold(R | J, early + 1);
        assert_int_equal(hero->vy < 0, early <= 6);
    }
}

/* After a walk off a ledge, a jump and a spring. */
static void test_a_jump_pressed_just_before_landing_is_kept_however_the_fall_began(void **unused)
{
    check_early_jumps(CLIFF, R);
    check_early_jumps(CLIFF, R | J);
    check_early_jumps(" PS\n##########################\n", R);
}

static void test_a_jump_is_higher_the_longer_it_is_held_and_hangs_at_the_top(void **unused)
{
    int last = 0;
    for (int ticks = 1; ticks <= 13; ticks += 4) {
        lay(PLAIN);
        hold(J, ticks);
        hold(0, 60);
        assert_true(floor_of(1) - highest > last);
        last = floor_of(1) - highest;
        assert_true(ticks > 1 || last < TILE);
    }
    lay(PLAIN);
    hold(J, 2);
    HOLD_UNTIL(J, hero->vy > -100);
    int before = hero->vy;
    hold(J, 1);
    assert_int_equal(hero->vy - before, tuning->jump.gravity / 2);
    hold(J, 60);
    assert_in_range(floor_of(1) - highest, 3 * TILE + 4 * PIXEL, 4 * TILE);
}

static void test_a_press_shorter_than_a_tick_jumps(void **unused)
{
    lay(PLAIN);
    run_tick(&run, &(Actions){.list = {{.a = J}, {.a = 0}}, .count = 2});
    assert_true(hero->vy < 0 && race->buttons == 0);
}

static void test_a_head_that_clips_a_corner_by_a_quarter_tile_is_nudged_round_it(void **unused)
{
    for (int overlap = 1; overlap <= 6; overlap++) {
        lay("##\n\n\n P\n#####\n");
        hero->x = 2 * TILE + HALF_WIDTH - overlap * PIXEL;
        hold(J, 30);
        assert_int_equal(floor_of(4) - highest > 3 * TILE, overlap <= 4);
    }
}

static void test_slopes_add_speed_and_take_it_both_ways_and_feet_stay_on_them(void **unused)
{
    for (int way = -1; way <= 1; way += 2) {
        int slowest_uphill = INT32_MAX;
        int fastest = 0;
        lay("             /###\\\n"
            "            /#####\\\n"
            "          //#######\\\\\n"
            "P       //###########\\\\\n"
            "################################\n");
        if (way < 0)
            hero->x = 31 * TILE;
        for (int tick = 0; tick < 175; tick++) {
            hold(way > 0 ? R : L, 1);
            assert_int_not_equal(hero->floor.kind, AIR);
            if (hero->floor.run * way > 0)
                slowest_uphill = min_int(slowest_uphill, abs(hero->vx));
            fastest = max_int(fastest, abs(hero->vx));
        }
        assert_true(slowest_uphill < tuning->run.speed * 9 / 10 && slowest_uphill > tuning->run.speed / 2
                    && fastest > tuning->run.speed);
        assert_true(highest == floor_of(0) && hero->y == floor_of(4));
    }
}

static void test_a_spin_dash_leaves_at_1_3_to_2_times_a_run_as_it_was_charged(void **unused)
{
    int last = 0;
    for (int taps = 1; taps <= 6; taps++) {
        lay(PLAIN);
        spin_dash(taps);
        assert_int_equal(hero->pose, POSE_ROLLING);
        assert_in_range(hero->vx, tuning->run.speed * 13 / 10, tuning->run.speed * 2);
        assert_true(taps <= tuning->roll.full_charge ? hero->vx > last : hero->vx == last);
        last = hero->vx;
    }
}

static void test_a_cracked_wall_stops_a_run_but_not_a_spin_dash(void **unused)
{
    lay("      #\n      #\n      ####\n P    B\n##############\n");
    hold(R, 60);
    assert_true(hero->x < 6 * TILE);
    hold(0, 5);
    spin_dash(1);
    hold(0, 120);
    assert_true(hero->x > 10 * TILE && hero->pose == POSE_UPRIGHT);
}

static void
test_a_hit_scatters_bones_and_gives_two_seconds_and_one_with_none_goes_back_to_the_flag(void **unused)
{
    lay("P F ooo    ^\n################\n");
    HOLD_UNTIL(R, hero->safe_ticks);
    assert_true(race->bones == 0 && race->shots[2].kind == SHOT_BONE && !race->shots[3].kind);
    memset(race->shots, 0, sizeof race->shots);
    int ticks = 0;
    for (; race->phase == RACE_RUNNING; ticks++) {
        hero->x = 11 * TILE + TILE / 2;
        hold(0, 1);
    }
    assert_int_equal(ticks, 2 * TICKS_PER_SECOND);
    hold(0, TICKS_PER_SECOND - 1);
    assert_true(race->phase == RACE_RUNNING && hero->x / TILE == 2);
}

static void test_a_star_beats_what_it_touches_for_a_time(void **unused)
{
    lay("P$    h\n################\n");
    hold(R, 70);
    assert_true(foe_state(dash, 0)->name == DESTROYED && !race->mishaps);
    hold(0, tuning->hurt.star_ticks - 60);
    assert_int_equal(hero->star_ticks, 0);
}

static void test_nothing_tunnels_or_sticks_at_top_speed(void **unused)
{
    int top_speed = dash_tuning(DASH_NEWEST_RULES)->run.top_speed;
    for (int offset = 0; offset < top_speed; offset += 97) {
        lay("            #\n            #\n            #\nP           #\n###################\n");
        hero->x += offset;
        hero->vx = top_speed;
        hold(R, 60);
        assert_int_equal(hero->x, 12 * TILE - HALF_WIDTH);
        hold(L, 10);
        assert_true(hero->x < 12 * TILE - HALF_WIDTH);

        lay("P\n\n\n\n\n\n\n\n\n\n=====\n\n");
        hero->y += offset;
        hold(0, 60);
        assert_int_equal(hero->y, floor_of(10));
    }
}

static void test_moving_platforms_carry_and_let_go(void **unused)
{
    lay("  P\n\n  M--------\n\n\n##############\n");
    hold(0, 20);
    for (int tick = 0; tick < 700; tick++) {
        hold(0, 1);
        assert_int_equal(hero->x, dash_lift_at(dash, 0, race->clock).x);
    }
    lay("  :\n  :\n  :\n  :\n  :\n  :P\n  M\n\n##############\n");
    hold(0, 20);
    for (int tick = 0; tick < 500; tick++) {
        hold(0, 1);
        assert_int_equal(hero->y, dash_lift_at(dash, 0, race->clock).y);
    }
    assert_int_equal(highest, floor_of(0));
    hold(R | J, 90);
    assert_int_equal(hero->y, floor_of(8));

    lay("  :##\n  :\n  :\n  :P\n  M\n\n##############\n"); /* into a roof */
    hold(0, 400);
    assert_int_equal(hero->y, floor_of(6));
}

static void test_a_ladder_is_climbed_up_and_down(void **unused)
{
    lay("   H###\n   H###\n   H###\n   H###\n P H###\n#######\n");
    hold(R, 60);
    assert_int_equal(hero->y, floor_of(5));
    hold(U, 90);
    assert_true(hero->y == floor_of(0) && hero->pose == POSE_UPRIGHT);
    HOLD_UNTIL(D, hero->y == floor_of(5));
    hold(U, 20);
    hold(J | L, 2);
    assert_true(hero->vy < 0 && hero->pose == POSE_UPRIGHT);
}

static void test_a_slide_is_faster_than_a_run_and_cannot_be_walked_up(void **unused)
{
    lay(" P\n###)\n####)\n#####)\n######)\n#######)\n##############################################\n");
    HOLD_UNTIL(R, hero->pose == POSE_SLIDING);
    HOLD_UNTIL(L, hero->y == floor_of(6));
    assert_true(hero->vx > tuning->run.speed * 3 / 2);
    hold(L, 200);
    highest = hero->y;
    hold(L, 300);
    assert_true(highest > floor_of(4));
}

static void test_stairs_are_walked_up_and_down_and_rolled_under(void **unused)
{
#define STAIRS "        <====\n       <\n P    <\n####################\n"
    lay(STAIRS);
    HOLD_UNTIL(R, hero->x > 10 * TILE);
    assert_int_equal(hero->y, floor_of(0));
    for (; hero->x > 4 * TILE; hold(L, 1))
        assert_int_not_equal(hero->floor.kind, AIR);
    lay(STAIRS);
    spin_dash(1);
    hold(0, 50);
    assert_true(hero->x > 10 * TILE && highest == floor_of(3));
}

static void test_a_door_needs_up_and_leads_both_ways(void **unused)
{
    lay(" P 1   #   1\n##############\n");
    HOLD_UNTIL(R, hero->x > 3 * TILE);
    hold(U, 60);
    assert_int_equal(hero->x / TILE, 11);
    hold(0, 1);
    hold(U, 60);
    assert_int_equal(hero->x / TILE, 3);
}

static void test_a_teleporter_works_on_touch_one_way_and_keeps_speed(void **unused)
{
    lay(" P      X  #   x\n########################\n");
    HOLD_UNTIL(R, hero->x > 12 * TILE);
    assert_int_equal(hero->vx, tuning->run.speed);
    hold(L, 90);
    assert_int_equal(hero->x / TILE, 12);
}

static void test_each_zones_mechanism(void **unused)
{
    lay(" \"\n \"\n \"\n \"\n \"\nP\"\n######\n");
    HOLD_UNTIL(R, hero->vy < 0);
    hero->vx = 0;
    hold(0, 60);
    assert_true(highest < floor_of(0));

    lay(" P\n %\n\n###\n");
    hold(0, tuning->tiles.crumble_ticks - 2);
    assert_int_equal(hero->y, floor_of(1));
    hold(0, 30);
    assert_int_equal(hero->y, floor_of(3));

    lay("   P\n]]]]]]]]]]]]]]\n");
    hold(0, 60);
    assert_int_equal(hero->x / TILE, 8);

    lay(" P\n !\n ?\n\n###\n");
    hold(0, tuning->tiles.beat_ticks);
    assert_int_equal(hero->y, floor_of(1));
    hold(0, tuning->tiles.beat_ticks);
    assert_int_equal(hero->y, floor_of(2));
}

#define HIGH_ROAD "P\n===================\n\n\n\n\n\n\n\n"

static void test_a_flag_counts_from_any_height_but_in_version_1(void **unused)
{
    for (int version = 1; version <= DASH_NEWEST_RULES; version++) {
        lay_under(HIGH_ROAD "              F\n###################\n", version);
        hold(R, 150);
        assert_int_equal(race->flag, version >= 2);
    }
    lay("P\n##############I####\n\n\n\n\n\n\n\n             FF\n###################\n");
    hold(R, 150);
    assert_int_equal(race->flag, 0);
}

static void test_the_goal_does_not_count_from_high_above(void **unused)
{
    lay(HIGH_ROAD "              G\n###################\n");
    hold(R, 150);
    assert_true(hero->x > 15 * TILE && !dash->has_won);
}

static void test_a_climb_does_not_fall_back_to_the_flag_at_its_foot(void **unused)
{
    lay("P          F\n===================\n\n\n\n\n\n\n\n              F\n###################\n");
    hold(R, 150);
    assert_true(hero->x > 15 * TILE);
    assert_int_equal(dash->course.flags[race->flag].x / TILE, 11);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_jump_works_for_a_tenth_of_a_second_after_the_ledge),
        cmocka_unit_test(test_a_jump_pressed_just_before_landing_is_kept_however_the_fall_began),
        cmocka_unit_test(test_a_jump_is_higher_the_longer_it_is_held_and_hangs_at_the_top),
        cmocka_unit_test(test_a_press_shorter_than_a_tick_jumps),
        cmocka_unit_test(test_a_head_that_clips_a_corner_by_a_quarter_tile_is_nudged_round_it),
        cmocka_unit_test(test_slopes_add_speed_and_take_it_both_ways_and_feet_stay_on_them),
        cmocka_unit_test(test_a_spin_dash_leaves_at_1_3_to_2_times_a_run_as_it_was_charged),
        cmocka_unit_test(test_a_cracked_wall_stops_a_run_but_not_a_spin_dash),
        cmocka_unit_test(
            test_a_hit_scatters_bones_and_gives_two_seconds_and_one_with_none_goes_back_to_the_flag),
        cmocka_unit_test(test_a_star_beats_what_it_touches_for_a_time),
        cmocka_unit_test(test_nothing_tunnels_or_sticks_at_top_speed),
        cmocka_unit_test(test_moving_platforms_carry_and_let_go),
        cmocka_unit_test(test_a_ladder_is_climbed_up_and_down),
        cmocka_unit_test(test_a_slide_is_faster_than_a_run_and_cannot_be_walked_up),
        cmocka_unit_test(test_stairs_are_walked_up_and_down_and_rolled_under),
        cmocka_unit_test(test_a_door_needs_up_and_leads_both_ways),
        cmocka_unit_test(test_a_teleporter_works_on_touch_one_way_and_keeps_speed),
        cmocka_unit_test(test_each_zones_mechanism),
        cmocka_unit_test(test_a_flag_counts_from_any_height_but_in_version_1),
        cmocka_unit_test(test_the_goal_does_not_count_from_high_above),
        cmocka_unit_test(test_a_climb_does_not_fall_back_to_the_flag_at_its_foot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
