/* What Dash says when a stage is cleared. It is apart from test_outcomes.c because it looks into Dash's
 * state, whose names clash with the other games'. */
#include "unit.h"

#include "base/memory.h"
#include "games/dash/dash.h"
#include "games/dash/view/tally.h"
#include "games/dash/view/world.h"
#include "games/outcome.h"
#include "runs/run.h"

static Run run;

static Outcome outcome_now(void)
{
    Outcome outcome = {.seat_count = 1};
    DASH.tell_outcome(run.state, &run.setup, ENGLISH, &outcome);
    return outcome;
}

static void let_the_bot_clear(Setup setup)
{
    run_start(&run, &DASH, setup);
    Seats seats = seats_for(&run, dash_bot);
    while (!run_standing(&run).over && run.tick < 60 * TICKS_PER_SECOND) {
        Actions actions = {0};
        seats_play(&seats, &run, &actions);
        run_tick(&run, &actions);
    }
    assert_true(run_standing(&run).won);
}

static void test_each_medal_is_won_up_to_its_very_tick(void **unused)
{
    static const struct {
        int seconds;
        const char *in_time, *a_tick_late;
    } limits[] = {{29, "Gold medal!", "Silver medal!"},
                  {41, "Silver medal!", "Bronze medal!"},
                  {60, "Bronze medal!", "Clear!"}};
    Setup setup = usual_setup(&DASH, DASH_TIME_ATTACK, 1);
    setup.rules_version = 1; /* whose times never change */
    let_the_bot_clear(setup);
    Race *race = &((Dash *)run.state)->race;
    for (int i = 0; i < COUNT_OF(limits); i++) {
        race->clock = limits[i].seconds * TICKS_PER_SECOND;
        assert_string_equal(outcome_now().headline, limits[i].in_time);
        assert_int_equal(dash_prizes_won(run.state), 1u << i | CLEARED_PRIZE);
        race->clock++;
        assert_string_equal(outcome_now().headline, limits[i].a_tick_late);
        assert_int_equal(outcome_now().seats[0].result, RESULT_WIN);
    }
}

static void test_a_home_made_stage_has_no_medal_and_no_storm_king(void **unused)
{
    for (int mode = DASH_STORY; mode <= DASH_TIME_ATTACK; mode++) {
        Setup setup = usual_setup(&DASH, mode, 1);
        setup.map = span_of("oraksil-stage 1\nname Flat\nzone meadow\nmap\n\n\n P  o   G\n##########\n");
        let_the_bot_clear(setup);
        Outcome outcome = outcome_now();
        assert_string_equal(outcome.headline, "Clear!");
        assert_mentions(outcome.reason.text, "home-made");
    }
}

static void test_the_tally_counts_what_happened_and_adds_up_to_the_score(void **unused)
{
    Setup setup = usual_setup(&DASH, DASH_TIME_ATTACK, 1);
    setup.map =
        span_of("oraksil-stage 1\nname Flat\nzone meadow\nmap\n\n\n P $ oo * b b   G\n##################\n");
    let_the_bot_clear(setup);
    Tally tally = dash_tally(run.state);
    assert_int_equal(tally.foes, 2);
    assert_int_equal(tally.points[TALLY_BONES], 20);
    assert_int_equal(tally.points[TALLY_SECRET], 2000);
    assert_int_equal(tally.points[TALLY_TIME], 20 * (180 - run_standing(&run).clock / TICKS_PER_SECOND));
    assert_int_equal(tally.points[TALLY_TOTAL], run_standing(&run).score);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_medal_is_won_up_to_its_very_tick),
        cmocka_unit_test(test_a_home_made_stage_has_no_medal_and_no_storm_king),
        cmocka_unit_test(test_the_tally_counts_what_happened_and_adds_up_to_the_score),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    run_free(&run);
    return failures;
}
