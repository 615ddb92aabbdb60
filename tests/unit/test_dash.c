/* Dash's rules. Most tests draw a small stage as a picture, hold some buttons, and see where the hero is. */
#include "unit.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/dash/dash.h"
#include "games/dash/rules/rules.h"
#include "media/text.h"
#include "runs/run.h"

enum { U = HOLD_UP, D = HOLD_DOWN, L = HOLD_LEFT, R = HOLD_RIGHT, J = HOLD_JUMP };

static Run run;
static Dash *dash;
static const Tuning *tuning;
static Race *race;
static Hero *hero;
static int highest; /* the least y since the start */

static void begin(Setup setup)
{
    run_start(&run, &DASH, setup);
    dash = run.state;
    tuning = dash->tuning;
    race = &dash->race;
    hero = &race->hero;
    highest = hero->y;
}

static void begin_stage_under(int stage, int rules_version)
{
    Setup setup = usual_setup(&DASH, DASH_TIME_ATTACK, 1);
    setup.level = stage;
    setup.rules_version = rules_version;
    begin(setup);
}

static void begin_stage(int stage)
{
    begin_stage_under(stage, DASH_NEWEST_RULES);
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

/* In every tick it checks that the hero is inside the stage, and in nothing solid. */
static void hold(int buttons, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        run_tick(&run, &(Actions){.list = {{.kind = DASH_HOLD, .a = buttons}}, .count = 1});
        highest = min_int(highest, hero->y);
        assert_true(dash_body_fits(dash, hero->x, hero->y, hero_height(hero)));
        assert_true(hero->x > 0 && hero->x < dash->course.columns * TILE && hero->y > 0
                    && hero->y <= dash->course.rows * TILE);
    }
}

#define HOLD_UNTIL(buttons, condition)                                                                       \
    for (int limit = 900; !(condition); hold(buttons, 1))                                                    \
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
    hero->x = race->foes[0].x;
    if (stomps) {
        hero->y -= 2 * TILE;
        hero->floor.kind = AIR;
        hold(0, 16);
    } else {
        hero->x -= TILE + TILE / 2;
        hero->vx = tuning->run.speed;
        hold(D, 16);
    }
    return foe_state(dash, 0)->name;
}

static void test_foes_are_beaten_in_different_ways(void **unused)
{
    static const struct {
        char foe;
        bool stomp_wins, roll_wins, stomp_hurts;
    } FOES[] = {
        {.foe = 'b', .stomp_wins = true, .roll_wins = true},
        {.foe = 'h', .roll_wins = true, .stomp_hurts = true},
        {.foe = 'v', .stomp_wins = true, .roll_wins = true},
        {.foe = 'g', .stomp_wins = true},
        {.foe = 'r'},
        {.foe = 'f', .stomp_hurts = true},
        {.foe = 'k', .stomp_wins = true, .roll_wins = true},
    };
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

static void check_plan(const FoePlan *plan)
{
    for (int i = 0; i < plan->state_count; i++) {
        const FoeState *state = &plan->states[i];
        assert_true(state->then < plan->state_count && state->on_seeing_hero < plan->state_count);
        const FoeState *next = &plan->states[state->then];
        if (next->motion == CHARGE || next->motion == JUMP || next->name == DIVE)
            assert_true(state_is_warning(state) && state->ticks >= TICKS_PER_SECOND / 2);
    }
    assert_int_equal(plan->states[plan->when_destroyed].name, DESTROYED);
}

static void test_every_table_stays_inside_itself_and_warns_before_it_attacks(void **unused)
{
    for (int version = 1; version <= DASH_NEWEST_RULES; version++)
        for (int kind = 0; kind < FOE_KINDS; kind++)
            check_plan(dash_tuning(version)->foes.plans[kind]);
}

static void follow_stored_route(int stage, RouteKind kind, int rules_version)
{
    begin_stage_under(stage, rules_version);
    assert_int_equal(dash->rules_version, rules_version);
    Span route = dash_route(stage, kind, rules_version);
    while (route.size) {
        RouteStep step = route_take_step(&route);
        hold(step.buttons, step.ticks);
    }
    assert_true(dash->has_won && !race->mishaps);
}

/* Under every version, so it fails if a stage or the tuning changes and the old one is not kept. */
static void test_every_stage_has_an_unhurt_route_and_every_act_one_to_its_secret(void **unused)
{
    for (int version = 1; version <= DASH_NEWEST_RULES; version++) {
        for (int stage = 1; stage <= STAGE_COUNT; stage++) {
            follow_stored_route(stage, ROUTE_QUICK, version);
            assert_int_equal(course_has_boss(&dash->course), dash_stage_ends_zone(stage));
            if (course_has_boss(&dash->course))
                continue;
            follow_stored_route(stage, ROUTE_SECRET, version);
            assert_true(race->has_secret);
        }
    }
}

static void test_a_route_is_written_as_it_is_read(void **unused)
{
    Buffer text = {0};
    route_add_step(&text, (RouteStep){.ticks = 12, .buttons = R | J});
    route_add_step(&text, (RouteStep){.ticks = 5});
    route_add_step(&text, (RouteStep){.ticks = 100, .buttons = HOLD_ALL});
    assert_string_equal(buffer_text(&text), " 12RJ 5 100UDLRJ");
    Span route = span_after(buffer_span(&text), 1);
    assert_int_equal(route_ticks(route), 117);
    assert_int_equal(route_take_step(&route).buttons, R | J);
    assert_int_equal(route_take_step(&route).buttons, 0);
    assert_int_equal(route_take_step(&route).buttons, HOLD_ALL);
    buffer_free(&text);
}

static void test_each_way_of_getting_about_is_in_two_stages_at_least(void **unused)
{
    for (const char *kind = "H)X<1SM=/B&"; *kind; kind++) {
        int count = 0;
        for (int stage = 1; stage <= STAGE_COUNT; stage++) {
            begin_stage(stage);
            if (course_has(&dash->course, *kind))
                count++;
        }
        assert_true(count >= 2);
    }
}

static void test_holding_right_and_jumping_wins_no_boss_and_at_most_one_act(void **unused)
{
    Rng rng = rng_start(1, 0);
    unsigned won = 0; /* a bit for each stage */
    for (int i = 0; i < STAGE_COUNT * seed_count(3); i++) {
        begin_stage(i % STAGE_COUNT + 1);
        while (!dash->has_won && race->clock < 180 * TICKS_PER_SECOND) {
            int buttons = rng_below(&rng, 2) ? R | J : R;
            hold(buttons, 1 + rng_below(&rng, 30));
        }
        assert_false(dash->has_won && course_has_boss(&dash->course));
        if (dash->has_won)
            won |= 1u << dash->stage;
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
        RouteKind kind = course_has_boss(&dash->course) ? ROUTE_QUICK : ROUTE_SECRET;
        Span route = dash_route(stage, kind, DASH_NEWEST_RULES);
        while (route.size) {
            Race on_route = *race;
            for (int move = 0; move < seed_count(12); move++) {
                int buttons = rng_below(&rng, HOLD_ALL + 1);
                hold(buttons, 1 + rng_below(&rng, 20));
            }
            *race = on_route;
            dash->has_won = false;
            RouteStep step = route_take_step(&route);
            hold(step.buttons, step.ticks);
        }
    }
}

/* The last eight letters are foes, which most draws leave out. */
static void add_random_row(Buffer *picture, Rng *rng)
{
    static const char letters[] = "        ######//\\\\()<>=H^SB&;\"%[]!?oM-:bhvcgrfk";
    for (int column = 0; column < 12; column++) {
        int choices = (int)strlen(letters);
        if (rng_below(rng, 4) != 0)
            choices -= 8;
        int choice = rng_below(rng, choices);
        buffer_add_byte(picture, (unsigned char)letters[choice]);
    }
    buffer_add_byte(picture, '\n');
}

static void test_any_map_is_refused_or_safe_to_play(void **unused)
{
    Rng rng = rng_start(3, 0);
    for (int round = 0; round < seed_count(120); round++) {
        Buffer picture = {0};
        buffer_printf(&picture, "   P\n");
        for (int row = 0; row < 12; row++)
            add_random_row(&picture, &rng);
        lay(buffer_text(&picture));
        for (int move = 0; move < 120; move++) {
            int buttons = rng_below(&rng, HOLD_ALL + 1);
            hold(buttons, 1 + rng_below(&rng, 16));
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
        cmocka_unit_test(test_a_route_is_written_as_it_is_read),
        cmocka_unit_test(test_each_way_of_getting_about_is_in_two_stages_at_least),
        cmocka_unit_test(test_holding_right_and_jumping_wins_no_boss_and_at_most_one_act),
        cmocka_unit_test(test_random_play_never_puts_the_hero_in_a_wall_or_outside),
        cmocka_unit_test(test_any_map_is_refused_or_safe_to_play),
        cmocka_unit_test(test_a_wrong_stage_is_reported_with_line_and_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
