/* Dash's twenty stages and their routes, and stages that anyone might write. Whole games, the audit and the
 * player who only holds Right are in tests/system/dash-stages.test.mjs. */
#include "dash_pictures.h"
#include "dash_routes.h"

static void follow_stored_route(int stage, RouteKind kind, int rules_version)
{
    begin_stage_under(stage, rules_version);
    assert_int_equal(dash->rules_version, rules_version);
    Span route = stored_route(stage, kind, rules_version);
    while (route.size) {
        RouteStep step = route_take_step(&route);
        hold(step.buttons, step.ticks);
    }
    assert_int_equal(dash->has_won && !race->mishaps ? 0 : stage, 0); /* so that a failure names the stage */
}

/* Under every version, so it fails if a stage or the tuning changes and the old one is not kept. */
static void test_every_stage_has_an_unhurt_route_and_every_act_one_to_its_secret(void **unused)
{
    for (int version = 1; version <= DASH_NEWEST_RULES; version++) {
        for (int stage = 1; stage <= dash_last_stage(version); stage++) {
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

static void test_each_act_of_the_sea_and_the_snow_takes_the_solver_35_seconds_or_more(void **unused)
{
    for (int stage = STAGE_COUNT_OF_RULES_1 + 1; stage <= STAGE_COUNT; stage++)
        if (!dash_stage_ends_zone(stage))
            assert_in_range(route_ticks(stored_route(stage, ROUTE_QUICK, DASH_NEWEST_RULES)),
                            35 * TICKS_PER_SECOND, LONGEST_CLOCK);
}

/* Puts the hero on the ground at a row and a column, counted from 1 as the workbench's pictures count. */
static void stand_at(int row, int column)
{
    hero->x = middle_of_tile(column - 1, row - 1).x;
    hero->y = row * TILE;
    hold(U, 2);
}

static void test_holding_right_at_the_first_wind_leads_on_and_is_no_trap_as_in_version_1(void **unused)
{
    for (int version = 1; version <= DASH_NEWEST_RULES; version++) {
        begin_stage_under(1, version);
        stand_at(17, 314);
        hold(R, 4 * TICKS_PER_SECOND);
        assert_int_equal(hero->x > 335 * TILE, version >= 2);
        assert_int_equal(race->has_secret, version == 1);
    }
}

static void test_riding_the_wind_over_the_second_stages_flag_takes_it_but_in_version_1(void **unused)
{
    for (int version = 1; version <= DASH_NEWEST_RULES; version++) {
        begin_stage_under(2, version);
        stand_at(24, 72);
        HOLD_UNTIL(0, hero->y < 10 * TILE);
        HOLD_UNTIL(R, hero->x > 80 * TILE);
        assert_int_equal(race->flag != 0, version >= 2);
    }
}

/* It sets out from points all along the bot's route, so that the far ends are tried too. `hold` does the
 * checking. */
static void test_random_play_never_puts_the_hero_in_a_wall_or_outside(void **unused)
{
    Rng rng = rng_start(2, 0);
    for (int stage = 1; stage <= STAGE_COUNT; stage++) {
        begin_stage(stage);
        RouteKind kind = course_has_boss(&dash->course) ? ROUTE_QUICK : ROUTE_SECRET;
        Span route = stored_route(stage, kind, DASH_NEWEST_RULES);
        while (route.size) {
            Race on_route = *race;
            bool sets_out = rng_below(&rng, 3) == 0;
            for (int move = 0; sets_out && move < seed_count(12); move++) {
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
        {"oraksil-stage 3\n", "1:1: its version"},
        {"oraksil-stage 1\nzone  moon\n", "2:7: the zone must"},
        {"oraksil-stage 1\ncolour red\n", "2:1: expected name"},
        {"oraksil-stage 1\n\nmap\n P\n", "3:1: a map needs"},
        {"oraksil-stage 1\nmap\n\nP 가 G\n", "4:3: '가' means nothing"},
        {"oraksil-stage 1\nmap\n\nP\tG\n", "4:2: this is a tab"},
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
        cmocka_unit_test(test_every_stage_has_an_unhurt_route_and_every_act_one_to_its_secret),
        cmocka_unit_test(test_a_route_is_written_as_it_is_read),
        cmocka_unit_test(test_each_way_of_getting_about_is_in_two_stages_at_least),
        cmocka_unit_test(test_each_act_of_the_sea_and_the_snow_takes_the_solver_35_seconds_or_more),
        cmocka_unit_test(test_holding_right_at_the_first_wind_leads_on_and_is_no_trap_as_in_version_1),
        cmocka_unit_test(test_riding_the_wind_over_the_second_stages_flag_takes_it_but_in_version_1),
        cmocka_unit_test(test_random_play_never_puts_the_hero_in_a_wall_or_outside),
        cmocka_unit_test(test_any_map_is_refused_or_safe_to_play),
        cmocka_unit_test(test_a_wrong_stage_is_reported_with_line_and_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
