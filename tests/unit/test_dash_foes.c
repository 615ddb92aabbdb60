/* The foes of Dash's first four zones, and every foe's table. */
#include "dash_pictures.h"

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
        /* A slide that only goes on as fast as before was warned of when it began. */
        bool keeps_on = state->name == CHASE && next->name == CHASE && state->speed == next->speed;
        bool attacks = next->motion == CHARGE || next->motion == JUMP || next->name == DIVE;
        if (attacks && !keeps_on)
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_missile_that_is_jumped_breaks_the_wall_and_opens_the_way),
        cmocka_unit_test(test_foes_are_beaten_in_different_ways),
        cmocka_unit_test(test_every_table_stays_inside_itself_and_warns_before_it_attacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
