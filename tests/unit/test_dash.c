#include "unit.h"

#include "base/memory.h"
#include "games/dash/dash.h"
#include "games/dash/rules/rules.h"
#include "media/text.h"
#include "runs/run.h"

enum { U = HOLD_UP, D = HOLD_DOWN, L = HOLD_LEFT, R = HOLD_RIGHT, J = HOLD_JUMP };

static Run run;
static Dash *dash;
static Race *race;
static Hero *hero;
static int highest; /* the least y since the start */

static void begin(Setup setup)
{
    run_start(&run, &DASH, setup);
    dash = run.state;
    race = &dash->race;
    hero = &race->hero;
    highest = hero->y;
}

static void begin_stage(int stage)
{
    Setup setup = usual_setup(&DASH, DASH_TIME_ATTACK, 1);
    setup.level = stage;
    begin(setup);
}

/* The picture's first row is row 12, under an empty sky with a goal that is out of the way. */
static void lay(const char *picture)
{
    Buffer text = {0};
    Setup setup = usual_setup(&DASH, DASH_TIME_ATTACK, 1);
    buffer_printf(&text, "oraksil-stage 1\nmap\nG\n\n\n\n\n\n\n\n\n\n\n\n%s", picture);
    setup.map = buffer_span(&text);
    begin(setup);
    assert_true(dash->is_custom);
    race->phase = RACE_RUNNING;
    buffer_free(&text);
}

static void hold(int keys, int ticks)
{
    while (ticks-- > 0) {
        run_tick(&run, &(Actions){{{.kind = DASH_HOLD, .a = keys}}, 1});
        highest = hero->y < highest ? hero->y : highest;
        assert_true(dash_body_fits(dash, hero->x, hero->y, hero_height(hero)));
        assert_true(hero->x > 0 && hero->x < dash->course.columns * TILE && hero->y > 0
                    && hero->y <= dash->course.rows * TILE);
    }
}

#define HOLD_UNTIL(keys, condition)                                                                          \
    for (int limit = 900; !(condition); hold(keys, 1))                                                       \
    assert_true(limit-- > 0)

static int floor_of(int picture_row)
{
    return (12 + picture_row) * TILE;
}

static void spin_dash(int taps)
{
    hold(D, 2);
    for (int i = 0; i < taps; i++) {
        hold(D | J, 1);
        hold(D, 1);
    }
    hold(0, 1);
}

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

/* After a walk off a ledge, a jump and a spring. */
static void test_a_jump_pressed_just_before_landing_is_kept_however_the_fall_began(void **unused)
{
    for (int i = 0; i < 3 * 8; i++) {
        int early = i % 8 + 1, ticks = 0;
        for (int pass = 0; pass < 2; pass++) {
            lay(i < 16 ? CLIFF : " PS\n##########################\n");
            HOLD_UNTIL(i / 8 == 1 ? R | J : R, hero->floor.kind == AIR);
            while (pass == 0 && hero->floor.kind == AIR && ++ticks)
                hold(R, 1);
        }
        hold(R, ticks - early);
        hold(R | J, early + 1);
        assert_int_equal(hero->vy < 0, early <= 6);
    }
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
    assert_int_equal(hero->vy - before, GRAVITY / 2);
    hold(J, 60);
    assert_in_range(floor_of(1) - highest, 3 * TILE + 4 * PIXEL, 4 * TILE);
}

static void test_a_press_shorter_than_a_tick_jumps(void **unused)
{
    lay(PLAIN);
    run_tick(&run, &(Actions){{{.a = J}, {.a = 0}}, 2});
    assert_true(hero->vy < 0 && race->keys == 0);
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
        int slowest = TOP_SPEED, fastest = 0;
        lay("             /###\\\n"
            "            /#####\\\n"
            "          //#######\\\\\n"
            "P       //###########\\\\\n"
            "################################\n");
        hero->x = way > 0 ? hero->x : 31 * TILE;
        for (int tick = 0; tick < 175; tick++) {
            hold(way > 0 ? R : L, 1);
            assert_int_not_equal(hero->floor.kind, AIR);
            slowest = hero->floor.run * way > 0 && abs(hero->vx) < slowest ? abs(hero->vx) : slowest;
            fastest = abs(hero->vx) > fastest ? abs(hero->vx) : fastest;
        }
        assert_true(slowest < RUN_SPEED * 9 / 10 && slowest > RUN_SPEED / 2 && fastest > RUN_SPEED);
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
        assert_in_range(hero->vx, RUN_SPEED * 13 / 10, RUN_SPEED * 2);
        assert_true(taps <= FULL_CHARGE ? hero->vx > last : hero->vx == last);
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
    HOLD_UNTIL(R, hero->blink);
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
    hold(0, STAR_TICKS - 60);
    assert_int_equal(hero->star, 0);
}

static void test_nothing_tunnels_or_sticks_at_top_speed(void **unused)
{
    for (int offset = 0; offset < TOP_SPEED; offset += 97) {
        lay("            #\n            #\n            #\nP           #\n###################\n");
        hero->x += offset;
        hero->vx = TOP_SPEED;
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
        assert_int_equal(hero->x, dash_lift_at(&dash->course, 0, race->clock).x);
    }
    lay("  :\n  :\n  :\n  :\n  :\n  :P\n  M\n\n##############\n");
    hold(0, 20);
    for (int tick = 0; tick < 500; tick++) {
        hold(0, 1);
        assert_int_equal(hero->y, dash_lift_at(&dash->course, 0, race->clock).y);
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
    assert_true(hero->vx > RUN_SPEED * 3 / 2);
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
    assert_int_equal(hero->vx, RUN_SPEED);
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
    hold(0, CRUMBLE_TICKS - 2);
    assert_int_equal(hero->y, floor_of(1));
    hold(0, 30);
    assert_int_equal(hero->y, floor_of(3));

    lay("   P\n]]]]]]]]]]]]]]\n");
    hold(0, 60);
    assert_int_equal(hero->x / TILE, 8);

    lay(" P\n !\n ?\n\n###\n");
    hold(0, BEAT_TICKS);
    assert_int_equal(hero->y, floor_of(1));
    hold(0, BEAT_TICKS);
    assert_int_equal(hero->y, floor_of(2));
}

static void test_a_missile_that_is_jumped_breaks_the_wall_and_opens_the_way(void **unused)
{
    int safe_jumps = 0;
    for (int distance = TILE; distance <= 4 * TILE; distance += TILE / 2) {
        lay("            #\n            &\n            &\n            &\n   r       P&\n##################\n");
        spin_dash(4);
        HOLD_UNTIL(R, race->shots[0].kind == SHOT_MISSILE && hero->x - race->shots[0].x < distance);
        assert_true(hero->x < 12 * TILE);
        hold(J, 45);
        hold(R, 60);
        safe_jumps += hero->x > 13 * TILE && !race->mishaps;
    }
    assert_int_equal(safe_jumps, 7); /* the moment need not be exact */
}

static StateName after_attack(char foe, bool stomps)
{
    lay(text_format("P    %c\n############\n", foe).text);
    race->bones = 1;
    hero->x = race->foes[0].x - (stomps ? 0 : TILE + TILE / 2);
    hero->y -= stomps * 2 * TILE;
    hero->vx = stomps ? 0 : RUN_SPEED;
    hero->floor.kind = stomps ? AIR : ROCK;
    hold(stomps ? 0 : D, 16);
    return foe_state(dash, 0)->name;
}

static void test_foes_are_beaten_in_different_ways(void **unused)
{
    static const struct {
        char foe;
        bool stomp_wins, roll_wins, stomp_hurts;
    } FOES[] = {
        {'b', true, true},          {'h', false, true, true}, {'v', true, true}, {'g', true, false}, {'r'},
        {'f', .stomp_hurts = true}, {'k', true, true}};
    for (int i = 0; i < COUNT_OF(FOES); i++) {
        assert_int_equal(after_attack(FOES[i].foe, true) == DESTROYED, FOES[i].stomp_wins);
        assert_int_equal(race->mishaps, FOES[i].stomp_hurts);
        assert_int_equal(after_attack(FOES[i].foe, false) == DESTROYED, FOES[i].roll_wins);
        assert_int_equal(race->mishaps, 0);
    }
    assert_int_equal(after_attack('c', true), STUNNED);
    hold(0, 40);
    assert_int_equal(foe_state(dash, 0)->name, DESTROYED);
    lay("P   b\n############\n");
    HOLD_UNTIL(R, race->mishaps);
}

static void test_every_table_stays_inside_itself_and_warns_before_it_attacks(void **unused)
{
    for (const FoePlan *plan = FOE_PLANS; plan < FOE_PLANS + FOE_KINDS; plan++) {
        for (const FoeState *state = plan->states; state < plan->states + plan->state_count; state++) {
            assert_true(state->next < plan->state_count && state->if_seen < plan->state_count);
            const FoeState *next = &plan->states[state->next];
            if (next->motion == CHARGE || next->motion == JUMP || next->name == DIVE)
                assert_true((state->name == NOTICE || state->name == AIM)
                            && state->ticks >= TICKS_PER_SECOND / 2);
        }
    }
}

static void test_every_stage_has_an_unhurt_route_and_every_act_one_to_its_secret(void **unused)
{
    for (int i = 0; i < 2 * STAGE_COUNT; i++) {
        int stage = i / 2 + 1, keys;
        if (i % 2 && stage % 3 == 0)
            continue;
        begin_stage(stage);
        for (Span route = dash_route(stage, i % 2); route.size;) {
            int ticks = dash_take_step(&route, &keys);
            hold(keys, ticks);
        }
        assert_true(dash->has_won && !race->mishaps && (race->has_secret || i % 2 == 0));
    }
}

static void test_each_way_of_getting_about_is_in_two_stages_at_least(void **unused)
{
    for (const char *kind = "H)X<1SM=/B&"; *kind; kind++) {
        int count = 0;
        for (int stage = 1; stage <= STAGE_COUNT; stage++) {
            begin_stage(stage);
            count += course_has(&dash->course, *kind);
        }
        assert_true(count >= 2);
    }
}

static void test_holding_right_and_jumping_wins_no_boss_and_at_most_one_act(void **unused)
{
    Rng rng = rng_start(1, 0);
    int won = 0;
    for (int i = 0; i < STAGE_COUNT * seed_count(3); i++) {
        begin_stage(i % STAGE_COUNT + 1);
        while (!dash->has_won && race->clock < 180 * TICKS_PER_SECOND) {
            int keys = rng_below(&rng, 2) ? R | J : R;
            hold(keys, 1 + rng_below(&rng, 30));
        }
        assert_false(dash->has_won && dash->course.boss >= 0);
        won |= dash->has_won << dash->stage;
    }
    assert_true(__builtin_popcount(won) <= 1);
}

/* It sets out from points all along the bot's route, so that the far ends are tried too. `hold` does the
 * checking. */
static void test_random_play_never_puts_the_hero_in_a_wall_or_outside(void **unused)
{
    Rng rng = rng_start(2, 0);
    for (int stage = 1; stage <= STAGE_COUNT; stage++) {
        begin_stage(stage);
        int keys;
        for (Span route = dash_route(stage, stage % 3); route.size;) {
            Race on_route = *race;
            for (int move = 0; move < seed_count(12); move++) {
                keys = rng_below(&rng, HOLD_ALL + 1);
                hold(keys, 1 + rng_below(&rng, 20));
            }
            *race = on_route;
            dash->has_won = false;
            int ticks = dash_take_step(&route, &keys);
            hold(keys, ticks);
        }
    }
}

static void test_any_map_is_refused_or_safe_to_play(void **unused)
{
    static const char letters[] = "        ######//\\\\()<>=H^SB&;\"%[]!?oM-:bhvcgrfk";
    Rng rng = rng_start(3, 0);
    for (int round = 0; round < seed_count(120); round++) {
        Buffer picture = {0};
        buffer_printf(&picture, "   P\n");
        for (int i = 0; i < 12 * 13; i++)
            buffer_add_byte(
                &picture,
                i % 13 == 12
                    ? '\n'
                    : (unsigned char)
                        letters[rng_below(&rng, (int)sizeof letters - (rng_below(&rng, 4) ? 9 : 1))]);
        lay(buffer_text(&picture));
        for (int move = 0; move < 120; move++) {
            int keys = rng_below(&rng, HOLD_ALL + 1);
            hold(keys, 1 + rng_below(&rng, 16));
        }
        run_snapshot(&run, &picture);
        assert_true(run_restore(&run, buffer_span(&picture), run.tick));
        buffer_free(&picture);
    }
}

static void test_a_wrong_stage_is_reported_with_line_and_column(void **unused)
{
    static const char *const cases[][2] = {
        {"", "1:1: the first line"},
        {"oraksil-stage 2\n", "1:1: its version"},
        {"oraksil-stage 1\nzone  moon\n", "2:7: the zone must"},
        {"oraksil-stage 1\ncolour red\n", "2:1: expected name"},
        {"oraksil-stage 1\n\nmap\n P\n", "3:1: a map needs"},
        {"oraksil-stage 1\nmap\n\nP 가 G\n", "4:3: '가' means nothing"},
        {"oraksil-stage 1\nmap\n\nP\tG\n", "4:2: 'U+0009'"},
        {"oraksil-stage 1\nmap\n\nP G P\n", "4:5: there are too many starts"},
        {"oraksil-stage 1\nmap\n\nP G 1\n", "4:5: this door or teleporter has no other end"},
        {"oraksil-stage 1\nmap\n\nP G 2 2 2\n", "4:9: '2' already"},
        {"oraksil-stage 1\nmap\n#\nP G\n", "4:1: the tile above"},
        {"oraksil-stage 1\nmap\n\nP G /////\n", "4:9: a slope can"},
    };
    static Course course;
    Problem problem;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(course_read(span_of(cases[i][0]), &course, &problem));
        assert_mentions(problem.text[ENGLISH], cases[i][1]);
    }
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
        cmocka_unit_test(test_a_missile_that_is_jumped_breaks_the_wall_and_opens_the_way),
        cmocka_unit_test(test_foes_are_beaten_in_different_ways),
        cmocka_unit_test(test_every_table_stays_inside_itself_and_warns_before_it_attacks),
        cmocka_unit_test(test_every_stage_has_an_unhurt_route_and_every_act_one_to_its_secret),
        cmocka_unit_test(test_each_way_of_getting_about_is_in_two_stages_at_least),
        cmocka_unit_test(test_holding_right_and_jumping_wins_no_boss_and_at_most_one_act),
        cmocka_unit_test(test_random_play_never_puts_the_hero_in_a_wall_or_outside),
        cmocka_unit_test(test_any_map_is_refused_or_safe_to_play),
        cmocka_unit_test(test_a_wrong_stage_is_reported_with_line_and_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
