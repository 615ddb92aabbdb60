/* The crow's hints, and the warnings of hunger. */
#include "castle_typing.h"

#include "games/castle/view/prose/advice.h"

#include <stdio.h>

enum { LONGEST_GAME = 400 /* commands */ };

/* Asks three times, and types what the crow then spells out. False if it has nothing to suggest. */
static bool do_as_the_crow_says(void)
{
    const char *hint = SAY(ui.language, "힌트", "hint");
    Label first = text_format("%s", say(hint));
    Label second = text_format("%s", say(hint));
    const char *third = say(hint);
    if (strstr(third, SAY(ui.language, "수가 없소", "no way")))
        return false;
    assert_string_not_equal(first.text, second.text);
    assert_string_not_equal(second.text, third);
    const char *start = strchr(third, '"') + 1;
    Label command = text_format("%.*s", (int)(strstr(start, ".\"") - start), start);
    uint64_t before = run_hash(&viewer.run);
    bool has_monster = room_here(castle)->monster;
    say(command.text);
    assert_int_not_equal(run_hash(&viewer.run), before);
    assert_true(has_monster || castle->phase != CASTLE_DEAD); /* only the luck of a fight may kill */
    return true;
}

static int percent_escaping(CastleMode mode, int seeds)
{
    int escapes = 0;
    for (int seed = 0; seed < seeds; seed++) {
        begin(mode, seed, seed % 2 ? KOREAN : ENGLISH);
        int commands = 0;
        while (!castle_is_over(castle) && do_as_the_crow_says())
            assert_in_range(++commands, 1, LONGEST_GAME);
        if (castle->phase == CASTLE_ESCAPED)
            escapes++;
    }
    printf("mode %d: %d of %d escape\n", mode, escapes, seeds);
    return 100 * escapes / seeds;
}

static void test_a_player_who_only_follows_hints_mostly_escapes(void **unused)
{
    assert_in_range(percent_escaping(CASTLE_CLASSIC, seed_count(10)), 80, 100);
    assert_in_range(percent_escaping(CASTLE_WANDER, seed_count(10)), 80, 100);
}

/* Any state at all, and not only those that good advice leads to. */
static void shuffle_the_player(Rng *rng)
{
    do
        castle->here = rng_below(rng, ROOMS);
    while (!room_here(castle)->exists || castle->here == LIFT || castle->here == WAY_OUT);
    castle->strength = 1 + rng_below(rng, 45);
    castle->wealth = rng_below(rng, 2) ? rng_below(rng, 6) : rng_below(rng, 200);
    for (Item item = TORCH; item <= ARMOUR; item++)
        castle->owned[item] = rng_below(rng, item == FOOD ? 7 : 2);
    castle->has_paid_for_visit = rng_below(rng, 4) == 0;
    castle->is_cornered = room_here(castle)->monster && has_both_weapons(castle) && rng_below(rng, 2);
}

static void test_the_crow_never_advises_what_is_refused_or_kills(void **unused)
{
    Rng rng = rng_start(1, STREAM_VIEW);
    for (int seed = 0; seed < seed_count(2000); seed++) {
        if (seed % 50 == 0)
            begin(seed % 100 ? CASTLE_WANDER : CASTLE_CLASSIC, seed, ENGLISH);
        shuffle_the_player(&rng);
        Advice advice = castle_advise(castle);
        bool has_monster = room_here(castle)->monster;
        if (advice.kind == ADVISE_NOTHING) { /* it gives up only on the starving, or on the blind */
            assert_true(castle->strength <= 2 * TURN_COST || !castle->owned[TORCH]);
            assert_true(has_monster || castle->owned[FOOD] < 2 || !castle->owned[TORCH]);
            continue;
        }
        Castle after = *castle;
        assert_int_equal(castle_refusal(castle, advice.action), ALLOWED);
        castle_take_turn(&after, advice.action, &(Events){0});
        assert_true(has_monster || after.phase != CASTLE_DEAD);
    }
}

/* Moving the gold that the player has not seen changes no hint. */
static void test_hints_give_away_no_hidden_treasure(void **unused)
{
    for (int seed = 0; seed < seed_count(10); seed++) {
        begin(CASTLE_WANDER, seed, ENGLISH);
        for (Advice advice = castle_advise(castle); advice.kind != ADVISE_NOTHING && !castle_is_over(castle);
             advice = castle_advise(castle)) {
            Castle other = *castle;
            for (int room = FIRST_ROOM; room < ROOMS; room++)
                if (!other.rooms[room].seen && room != MEETING_ROOM && room != TREASURY)
                    other.rooms[room].treasure = other.rooms[room].treasure ? 0 : 99;
            Advice same = castle_advise(&other);
            assert_memory_equal(&advice, &same, sizeof advice);
            castle_take_turn(castle, advice.action, &(Events){0});
        }
    }
}

static void test_a_hint_is_plainer_each_time_until_a_turn_passes(void **unused)
{
    begin(CASTLE_WANDER, 7, ENGLISH);
    assert_free("talk to crow", "my pack");
    assert_free("hint", "Buy the torch");
    assert_free("hint", "\"buy torch.\"");
    say("buy torch, sword, 20 food");
    assert_free("hint", "You need the copper key. It is on the ground floor");
    assert_free("hint", "The crow");
    assert_free("hint", "\"go east.\"");
}

static void test_the_crow_knows_of_keys_rooms_wares_and_monsters(void **unused)
{
    begin(CASTLE_WANDER, 7, ENGLISH);
    assert_free("ask crow about key", "copper key");
    assert_free("ask the crow about the kitchen", "on the ground floor");
    assert_free("ask crow about sword", "20 gold");
    assert_free("ask crow about dragon", "probably lose");
    assert_free("ask crow about gold", "treasury");
    begin(CASTLE_CLASSIC, 7, KOREAN);
    assert_free("까마귀에게 칼에 대해 물어봐", "20닢");
    assert_free("까마귀한테 출구 물어봐", "승강기");
    assert_free("까마귀에게 열쇠에 대해 물어봐", "잠긴 문이 없소");
}

/* Whatever the strength, the first warning comes while there is time to buy food and eat it. */
static void test_hunger_is_warned_of_in_time(void **unused)
{
    for (int strength = 30; strength < 35; strength++) {
        begin(CASTLE_CLASSIC, 1, ENGLISH);
        stand_in(AUDIENCE_CHAMBER);
        stand_in(HALLWAY);
        castle->strength = strength;
        while (!strstr(say(castle->here == HALLWAY ? "s" : "n"), "Buy food"))
            assert_false(castle_is_over(castle));
        assert_true(castle->strength > 3 * TURN_COST);
        while (!strstr(say(castle->here == HALLWAY ? "s" : "n"), "Buy food now"))
            assert_false(castle_is_over(castle));
        assert_mentions(say("buy 10 food"), "Eat now");
        say("eat 10");
        assert_true(castle->strength > 45);
    }
}

static void test_a_warning_never_suggests_food_that_would_kill_to_buy(void **unused)
{
    begin(CASTLE_CLASSIC, 1, ENGLISH);
    stand_in(HALLWAY);
    stand_in(ENTRANCE);
    castle->strength = 2 * TURN_COST;
    assert_mentions(say("e"), "no strength for another turn");
    assert_null(strstr(buffer_text(&answer), "Eat"));
    assert_null(strstr(buffer_text(&answer), "Buy"));
    assert_mentions(say("shop"), "no strength for another turn");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_player_who_only_follows_hints_mostly_escapes),
        cmocka_unit_test(test_the_crow_never_advises_what_is_refused_or_kills),
        cmocka_unit_test(test_hints_give_away_no_hidden_treasure),
        cmocka_unit_test(test_a_hint_is_plainer_each_time_until_a_turn_passes),
        cmocka_unit_test(test_the_crow_knows_of_keys_rooms_wares_and_monsters),
        cmocka_unit_test(test_hunger_is_warned_of_in_time),
        cmocka_unit_test(test_a_warning_never_suggests_food_that_would_kill_to_buy),
    };
    return cmocka_run_group_tests(tests, NULL, close_castle);
}
