/* The rules of Hole's survival, and what is said of its endings. Whole games are in hole-survival.test.mjs.
 */
#include "unit.h"

#include "base/json_writer.h"
#include "base/memory.h"
#include "cabinet/ending/ending.h"
#include "games/bot_play.h"
#include "games/hole/rules/rules.h"
#include "games/hole/rules/survival.h"
#include "games/hole/view/survival/view.h"
#include "runs/run.h"
#include "runs/saves.h"

enum { TRUCE_SECONDS = 25, SHOWDOWN_SECONDS = 127, NO_ARENA_SECONDS = 151 };

static Run run;
static HoleGame *game;

static void pass_ticks(int ticks)
{
    for (int i = 0; i < ticks; i++)
        run_tick(&run, &(Actions){.list = {{.kind = HOLE_STEER}}, .count = 1});
}

static void start_at(int seconds, bool is_online)
{
    Setup setup = usual_setup(game_named("hole"), HOLE_SURVIVAL, 1);
    setup.is_online = is_online;
    run_start(&run, game_named("hole"), setup);
    game = run.state;
    game->clock -= seconds * TICKS_PER_SECOND;
}

static void set_level(int seat, int level)
{
    game->holes[seat].level = level;
    game->holes[seat].size = (float)level;
    game->holes[seat].experience = game->thresholds[level];
}

/* So that nothing falls in, and every hole stays as large as the test made it. */
static void gain_nothing(HoleGame *state, int seat, int thing, Events *events)
{
}

static void stop_growth(void)
{
    static ModeRules rules;
    rules = SURVIVAL_RULES;
    rules.after_swallowing = gain_nothing;
    game->rules = &rules;
}

static void gather_all_in_the_middle(void)
{
    stop_growth();
    for (int seat = 0; seat < BATTLE_SEATS; seat++)
        game->holes[seat].place = survival_phase(game).next.centre;
}

/* Just inside the town's wall, on the side that the arena has left. */
static Vec3 place_outside(void)
{
    return scale3(unit3(survival_phase(game).safe.centre), 10 - hole_wall(game));
}

static void test_each_circle_lies_within_the_last_and_no_edge_outruns_a_hole(void **unused)
{
    float slowest = 0.5f * hole_top_speed(&(Hole){.size = SURVIVAL_FIRST_LEVEL}) * PHYSICS_STEP;
    assert_int_equal(arena_ticks(), NO_ARENA_SECONDS * TICKS_PER_SECOND);
    for (int seed = 0; seed < seed_count(10); seed++) {
        Rng rng = rng_start(seed, 0);
        Arena arena = plan_arena(&rng, 113);
        Circle last = arena.circles[0];
        for (int tick = 0; tick <= arena_ticks() + OUTSIDE_TICKS; tick++) {
            ArenaPhase phase = arena_phase_at(&arena, tick);
            float drift = length3(sub3(phase.safe.centre, last.centre));
            assert_true(drift + phase.safe.radius <= last.radius + 0.001f);
            assert_true(drift + last.radius - phase.safe.radius < slowest);
            assert_true(distance_outside(phase.safe, phase.next.centre) + phase.next.radius <= 0.001f);
            last = phase.safe;
        }
        assert_true(last.radius == 0);
    }
}

static void test_no_hole_is_swallowed_in_the_truce_and_one_that_is_stays_out(void **unused)
{
    start_at(TRUCE_SECONDS - 1, true);
    stop_growth();
    game->holes[2].place = game->holes[5].place;
    game->holes[3].place = game->holes[5].place;
    set_level(5, 36);
    set_level(3, 32);
    pass_ticks(TICKS_PER_SECOND - 1);
    assert_int_equal(survival_holes_left(game), 8);
    pass_ticks(1);
    assert_int_equal(survival_holes_left(game), 7); /* four levels are not enough */
    assert_int_equal(game->holes[2].fate.swallowed_by, 5);
    assert_int_equal(hole_rank(game, 2), 8);
    assert_true(game->holes[5].experience > game->thresholds[36]);
    pass_ticks(AWAY_TICKS + 1);
    assert_true(hole_is_out(&game->holes[2]) && game->holes[2].away_ticks > 0);
}

static void test_a_hole_lasts_six_seconds_outside_and_slowly_gets_them_back(void **unused)
{
    start_at(40, false);
    gather_all_in_the_middle();
    game->holes[0].place = place_outside();
    pass_ticks(90);
    game->holes[0].place = game->holes[1].place;
    pass_ticks(90);
    assert_int_equal(game->holes[0].fate.ticks_outside, 60);
    game->holes[0].place = place_outside();
    pass_ticks(OUTSIDE_TICKS - 61);
    assert_false(game->is_over);
    pass_ticks(1);
    assert_true(game->is_over && !run_standing(&run).won);

    Ending ending = ending_of(&run, 0, NULL, ENGLISH);
    assert_string_equal(ending.title.text, "Place 8 of 8");
    assert_string_equal(ending.outcome.reason.text, "You stayed outside too long, with 7 holes still in.");
    assert_string_equal(ending.outcome.seats[0].values[0].text, "Out 0:48");
    assert_string_equal(ending.outcome.seats[1].values[0].text, "Still in");
    assert_int_equal(ending.outcome.seats[1].result, RESULT_FINISH);
    assert_string_equal(seat_in_words(&ending.outcome, 1).text,
                        "Bot 1: Result Still in, Level 30, Swallowed 0");
    assert_string_equal(ending.result.text, "Score 0");
    assert_string_equal(ending_of(&run, NO_SEAT, NULL, ENGLISH).title.text, "Place 8 of 8"); /* not a draw */
}

static void test_a_larger_hole_is_slower(void **unused)
{
    start_at(0, false);
    stop_growth();
    set_level(1, 45);
    Actions both = {.list = {{.seat = 0, .a = FULL_STEER}, {.seat = 1, .a = FULL_STEER}}, .count = 2};
    for (int tick = 0; tick < 40; tick++)
        run_tick(&run, &both);
    assert_float_equal(game->holes[1].velocity.x / game->holes[0].velocity.x, 0.91f, 0.005f);
}

/* Each turn of the seats must give the same places, turned with them. */
static void test_the_showdown_goes_to_any_lead_in_any_seat(void **unused)
{
    for (int winner = 0; winner < BATTLE_SEATS; winner++) {
        start_at(SHOWDOWN_SECONDS, true);
        game->clock += 2;
        gather_all_in_the_middle();
        for (int behind = 0; behind < BATTLE_SEATS; behind++)
            game->holes[(winner + behind) % BATTLE_SEATS].experience = BATTLE_SEATS - behind;
        pass_ticks(1);
        assert_int_equal(survival_holes_left(game), 8);
        pass_ticks(1);
        assert_true(game->is_over);
        assert_int_equal(run_standing(&run).won, winner == 0);
        assert_int_equal(game->holes[winner].fate.rivals_swallowed, 7);
        for (int behind = 0; behind < BATTLE_SEATS; behind++)
            assert_int_equal(hole_rank(game, (winner + behind) % BATTLE_SEATS), behind + 1);
    }
}

static void play_the_last_moment(int64_t lead_of_seat_3)
{
    start_at(NO_ARENA_SECONDS, true);
    gather_all_in_the_middle();
    game->holes[3].place.x += 20; /* out of everyone's reach */
    game->holes[3].experience += lead_of_seat_3;
    for (int seat = 0; seat < BATTLE_SEATS; seat++)
        game->holes[seat].fate.ticks_outside = OUTSIDE_TICKS - 1;
    pass_ticks(1);
    assert_true(game->is_over);
}

static void test_holes_that_go_out_together_go_by_experience_or_else_draw(void **unused)
{
    play_the_last_moment(1);
    Ending ending = ending_of(&run, 3, NULL, ENGLISH);
    assert_string_equal(ending.title.text, "You win!");
    assert_mentions(ending.outcome.reason.text, "the one with more experience won");
    assert_int_equal(ending.outcome.seats[0].place, 2);

    play_the_last_moment(0);
    ending = ending_of(&run, 3, NULL, ENGLISH);
    assert_string_equal(ending.title.text, "A draw!");
    assert_mentions(ending.outcome.reason.text, "level on experience");
}

static void test_a_place_is_worth_more_than_all_else(void **unused)
{
    start_at(TRUCE_SECONDS, false);
    stop_growth();
    game->holes[0].place = game->holes[4].place;
    set_level(0, TOP_LEVEL - 5);
    set_level(4, TOP_LEVEL);
    game->holes[0].fate.rivals_swallowed = BATTLE_SEATS - 1;
    pass_ticks(1);
    assert_int_equal(run_standing(&run).score, 765);
    assert_int_equal(survival_score(game, 1), 1000);
    assert_string_equal(run.game->tell_standing(HOLE_SURVIVAL, run_standing(&run), ENGLISH).text, "Place 8");
    assert_mentions(ending_of(&run, 0, NULL, ENGLISH).outcome.reason.text, "You got swallowed by Bot 4,");
    assert_string_equal(ending_of(&run, 0, NULL, KOREAN).outcome.reason.text,
                        "봇 4에게 먹혔어요. 홀 7개가 아직 남아 있었어요.");
}

static void test_korean_says_who_ate_whom_and_which_save_it_is(void **unused)
{
    static Ui ui = {.language = KOREAN};
    start_at(0, false);
    Scene scene = {.ui = &ui, .state = game, .setup = &run.setup};
    game->holes[0].fate.swallowed_by = 2;
    game->holes[3].fate.swallowed_by = 0;
    assert_string_equal(survival_tell_knockout(&scene, 0, 9).text, "봇 2가 나를 꿀꺽!");
    assert_string_equal(survival_tell_knockout(&scene, 3, 9).text, "내가 봇 3을 꿀꺽!");
    Save save = {.game = run.game, .setup = run.setup, .occasion = {.origin = ORIGIN_SEED}};
    assert_string_equal(save_name(&save, KOREAN).text, "서바이벌 (정해진 판)");
}

static void test_a_room_is_called_off_only_by_all_that_are_still_in(void **unused)
{
    start_at(40, true);
    gather_all_in_the_middle();
    game->holes[2].place = place_outside();
    game->holes[2].fate.ticks_outside = OUTSIDE_TICKS - 1;
    pass_ticks(1);
    Actions actions = {0};
    survival_call_off(game, 1 << 2 | 1 << 3, &actions);
    assert_int_equal(actions.count, 0);
    survival_call_off(game, 1 << 2, &actions);
    actions.count--;
    run_tick(&run, &actions);
    assert_false(game->is_over);
    actions.count++;
    run_tick(&run, &actions);
    assert_true(game->is_over);
}

static void test_an_entrant_in_a_later_seat_plays_on_when_the_first_is_out(void **unused)
{
    start_at(40, false);
    gather_all_in_the_middle();
    Mind entrant = {.seat = 1, .stands_in = true};
    Actions actions = {0};
    run.game->players[PLAYER_IDLE](&entrant, game, &actions);
    run_tick(&run, &actions);
    game->holes[0].place = place_outside();
    game->holes[0].fate.ticks_outside = OUTSIDE_TICKS - 1;
    pass_ticks(1);
    assert_true(hole_is_out(&game->holes[0]) && !game->is_over);
}

static void test_toys_rain_into_the_next_circle_and_a_save_goes_on_the_same(void **unused)
{
    start_at(39, true);
    int things = game->town.count;
    pass_ticks(3 * TICKS_PER_SECOND);
    assert_int_equal(game->town.count, things + 4);
    for (int id = things; id < game->town.count; id++) {
        assert_true(game->town.things[id].kind->girth < radius_at_level(SURVIVAL_FIRST_LEVEL));
        assert_true(
            distance_outside(survival_phase(game).next, physics_body(game->town.world, id)->motion.position)
            < 0);
    }
    Buffer snapshot = {0};
    run_snapshot(&run, &snapshot);
    pass_ticks(2 * TICKS_PER_SECOND);
    uint64_t hash = run_hash(&run);
    assert_true(run_restore(&run, buffer_span(&snapshot), 0));
    pass_ticks(2 * TICKS_PER_SECOND);
    assert_int_equal(run_hash(&run), hash);
    buffer_free(&snapshot);
}

static void test_an_outside_bot_is_told_of_the_arena_and_of_every_hole_on_the_map(void **unused)
{
    start_at(TRUCE_SECONDS - 1, false);
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_open_object(&json, NULL);
    run.game->bot_play->tell_state(game, 0, &json);
    assert_mentions(buffer_text(&text), "\"safe\":{\"x\":0,\"y\":0,\"radius\":113");
    assert_mentions(buffer_text(&text), "\"radius\":8600},\"stage\":1,\"closing\":false,\"ticks_left\":60,"
                                        "\"truce\":true,\"showdown\":false,\"outside_ticks_left\":360,");
    for (int seat = 1; seat < BATTLE_SEATS; seat++)
        assert_mentions(buffer_text(&text), text_format("\"seat\":%d,", seat).text);
    buffer_free(&text);
}

int main(void)
{
    font_install_assets(FONT_ASSETS);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_circle_lies_within_the_last_and_no_edge_outruns_a_hole),
        cmocka_unit_test(test_no_hole_is_swallowed_in_the_truce_and_one_that_is_stays_out),
        cmocka_unit_test(test_a_hole_lasts_six_seconds_outside_and_slowly_gets_them_back),
        cmocka_unit_test(test_a_larger_hole_is_slower),
        cmocka_unit_test(test_the_showdown_goes_to_any_lead_in_any_seat),
        cmocka_unit_test(test_holes_that_go_out_together_go_by_experience_or_else_draw),
        cmocka_unit_test(test_a_place_is_worth_more_than_all_else),
        cmocka_unit_test(test_korean_says_who_ate_whom_and_which_save_it_is),
        cmocka_unit_test(test_a_room_is_called_off_only_by_all_that_are_still_in),
        cmocka_unit_test(test_an_entrant_in_a_later_seat_plays_on_when_the_first_is_out),
        cmocka_unit_test(test_toys_rain_into_the_next_circle_and_a_save_goes_on_the_same),
        cmocka_unit_test(test_an_outside_bot_is_told_of_the_arena_and_of_every_hole_on_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
