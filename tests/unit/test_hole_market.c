#include "unit.h"

#include "games/hole/bots/bots.h"
#include "games/hole/hole.h"
#include "games/hole/view/market/parts.h"
#include "runs/run.h"

/* By their numbers. */
enum { DUMPLINGS = 1, CHICKS = 3, IN_ORDER, CARTS, COINS, DUCKS, TOWERS, GROWING, PIGLETS, LANTERNS, FEAST };

static Run run, twin;

static HoleGame *start(int errand, int seed)
{
    Setup setup = usual_setup(&HOLE, HOLE_MARKET, seed);
    setup.level = errand;
    run_start(&run, &HOLE, setup);
    return run.state;
}

static const BodyState *body_of(int id)
{
    return physics_body(((HoleGame *)run.state)->town.world, id);
}

static void steer(int x, int z, int ticks)
{
    while (ticks-- > 0)
        run_tick(&run, &(Actions){{{0, HOLE_STEER, x, z}}, 1});
}

/* The first of that name and worth that is inside the wall, and not done with. */
static int find(const char *name, int worth)
{
    const HoleGame *game = run.state;
    for (int id = 0; id < game->town.count; id++)
        if (word_is(game->town.things[id].kind->solid->name, name) && market_role(game, id) != THING_SCENERY
            && game->market->items[id].worth == worth)
            return id;
    assert_string_equal(name, "something that is left");
    return NO_THING;
}

/* The hole is put there, to spare the test the way. */
static void open_under(int id, int ticks)
{
    HoleGame *game = run.state;
    Vec3 place = body_of(id)->motion.position;
    game->holes[0].place = (Vec3){place.x, 0, place.z};
    steer(0, 0, ticks);
}

static void swallow(const char *name, int worth)
{
    open_under(find(name, worth), 30);
}

static void assert_lost(const char *english, const char *korean)
{
    Standing standing = run_standing(&run);
    assert_true(standing.over && !standing.won);
    assert_int_equal(market_stars(standing), 0);
    assert_string_equal(market_tell_verdict(run.state, ENGLISH).text, english);
    assert_string_equal(market_tell_verdict(run.state, KOREAN).text, korean);
}

static void test_the_file_has_as_many_errands_as_the_mode(void **unused)
{
    Span text = asset_named(ASSETS, "hole/market.errands"), line;
    int count = 0;
    while (take_asset_line(&text, &line))
        if (word_is(line, "errand"))
            count++;
    assert_int_equal(count, ERRANDS);
    assert_non_null(ERRAND_NAMES[ERRANDS - 1][KOREAN]);
}

static void test_each_errand_has_words_and_a_pouch_and_only_the_living_stir(void **unused)
{
    for (int errand = 1; errand <= ERRANDS; errand++) {
        for (int seed = 1; seed <= seed_count(1); seed++) {
            const HoleGame *game = start(errand, seed);
            const Market *market = game->market;
            assert_true(market->errand.words[KOREAN].size > 0 && market->errand.words[ENGLISH].size > 0);
            assert_in_range(market->errand.quick_time, 1, market->errand.time_limit - 1);
            int pouches = 0, moved = 0;
            for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
                steer(0, 0, 1);
                const BodyList *moving = physics_moving(game->town.world);
                for (size_t i = 0; i < moving->count; i++)
                    assert_int_not_equal(market->items[moving->ids[i]].habit, HABIT_NONE);
                moved += (int)moving->count;
            }
            for (int id = 0; id < game->town.count; id++)
                if (market->items[id].role == THING_POUCH)
                    pouches++;
            assert_int_equal(pouches, 1);
            assert_true(moved > 0 && !game->is_over);
        }
    }
}

/* The twin is loaded afresh again and again, and in between is given the same actions. */
static void test_saving_and_loading_changes_nothing(void **unused)
{
    int most_ticks = getenv("ORAKSIL_FULL") ? LONGEST_ERRAND : 5 * TICKS_PER_SECOND;
    for (int errand = 1; errand <= ERRANDS; errand++) {
        const HoleGame *game = start(errand, errand);
        Seats seats = seats_for(&run, hole_market_bot);
        run_start(&twin, &HOLE, run.setup);
        while (!game->is_over && run.tick < most_ticks) {
            Actions actions = {0};
            seats_play(&seats, &run, &actions);
            run_tick(&run, &actions);
            run_tick(&twin, &actions);
            if (run.tick % (100 + errand) != 0 && !game->is_over)
                continue;
            Buffer snapshot = {0};
            assert_int_equal(run_hash(&twin), run_hash(&run));
            run_snapshot(&run, &snapshot);
            assert_true(run_restore(&twin, buffer_span(&snapshot), run.tick));
            buffer_free(&snapshot);
        }
        assert_int_equal(run_hash(&twin), run_hash(&run));
    }
}

static void test_a_jar_loses_the_errand_but_what_is_not_listed_may_go_in(void **unused)
{
    const HoleGame *game = start(DUMPLINGS, 1);
    swallow("mandu", 1);
    swallow("seat", 1);
    assert_int_equal(market_headway(game, 0).done, 1);
    assert_false(game->is_over);
    open_under(find("onggi", 1), 60);
    assert_lost("A jar fell in.", "옹기를 삼켜 버렸어요.");
}

static void test_what_is_wanted_later_is_forbidden_until_its_turn(void **unused)
{
    const HoleGame *game = start(IN_ORDER, 1);
    assert_int_equal(market_role(game, find("tteokbokki", 1)), THING_FORBIDDEN);
    while (market_step(game) == 0)
        swallow("gimbap", 1);
    assert_int_equal(market_role(game, find("tteokbokki", 1)), THING_WANTED);
    swallow("hotteok", 1);
    assert_lost("The hotteok fell in before its turn.", "호떡을 순서보다 먼저 삼켰어요.");
}

static void pay(int tens, int fives, int twos)
{
    start(COINS, 1);
    while (tens-- > 0)
        swallow("coin", 10);
    while (fives-- > 0)
        swallow("coin", 5);
    while (twos-- > 0)
        swallow("coin", 2);
}

static void test_a_sum_must_be_exact_and_ends_once_it_cannot_be(void **unused)
{
    pay(4, 1, 0);
    swallow("coin", 10);
    assert_lost("That was 2 too much.", "2냥이나 넘었어요.");
    pay(5, 0, 0);
    assert_lost("What is left cannot make 3.", "남은 엽전으로는 3냥을 만들 수 없어요.");
    pay(4, 1, 4);
    assert_true(run_standing(&run).won);
}

static int64_t score_of_paying(bool has_pouch, int ticks_played)
{
    pay(4, 1, 3);
    HoleGame *game = run.state;
    if (has_pouch)
        swallow("pouch", 1);
    game->clock = game->market->errand.time_limit - ticks_played;
    swallow("coin", 2);
    return run_standing(&run).score;
}

static void test_scores_rank_by_stars_and_then_by_time(void **unused)
{
    int quick = start(COINS, 1)->market->errand.quick_time;
    int64_t three = score_of_paying(true, quick - 40), quick_two = score_of_paying(false, 0);
    int64_t slow_two = score_of_paying(true, quick), one = score_of_paying(false, quick);
    assert_true(three > quick_two && quick_two > slow_two && slow_two > one);
    assert_int_equal(market_stars((Standing){.won = true, .score = three}), 3);
    assert_int_equal(market_stars((Standing){.won = true, .score = quick_two}), 2);
    assert_int_equal(market_stars((Standing){.won = true, .score = slow_two}), 2);
    assert_int_equal(market_stars(run_standing(&run)), 1);
}

static void assert_stars(StarState doing, StarState quick, StarState pouch)
{
    assert_int_equal(market_star_state(run.state, DOING_STAR), doing);
    assert_int_equal(market_star_state(run.state, QUICK_STAR), quick);
    assert_int_equal(market_star_state(run.state, POUCH_STAR), pouch);
}

static void test_each_star_is_shown_as_possible_until_it_is_earned_or_lost(void **unused)
{
    int quick = start(COINS, 1)->market->errand.quick_time;
    assert_stars(STAR_POSSIBLE, STAR_POSSIBLE, STAR_POSSIBLE);
    swallow("pouch", 1);
    assert_stars(STAR_POSSIBLE, STAR_POSSIBLE, STAR_EARNED);
    open_under(find("celadon", 1), 60);
    assert_stars(STAR_LOST, STAR_LOST, STAR_LOST);
    score_of_paying(true, quick);
    assert_stars(STAR_EARNED, STAR_LOST, STAR_EARNED);
    score_of_paying(false, 0);
    assert_stars(STAR_EARNED, STAR_EARNED, STAR_LOST);
    start(LANTERNS, 1)->clock /= 2;
    assert_stars(STAR_POSSIBLE, STAR_POSSIBLE, STAR_LOST);
}

static void test_the_dark_and_the_clock_each_end_an_errand(void **unused)
{
    HoleGame *game = start(LANTERNS, 1);
    game->clock /= 2;
    steer(0, 0, 1);
    assert_lost("The dark reached a silk lantern.", "어둠이 청사초롱을 덮었어요.");
    game = start(CHICKS, 1);
    game->clock = 1;
    steer(0, 0, 1);
    assert_lost("Time ran out.", "시간이 다 됐어요.");
}

static void test_a_duck_runs_from_the_hole_and_must_not_fall_in(void **unused)
{
    HoleGame *game = start(DUCKS, 1);
    int duck = find("white-duck", 1);
    Vec3 place = body_of(duck)->motion.position;
    game->holes[0].place = (Vec3){place.x, 0, place.z + 2};
    steer(0, 0, 40);
    assert_true(length3(way_to(&game->holes[0], body_of(duck)->motion.position)) > 2.7f);
    open_under(duck, 60);
    assert_lost("A duck fell in.", "오리를 삼켜 버렸어요.");
}

/* Wherever it stops on the way up the yard: far from them all, or in the very middle. */
static void test_a_piglet_falls_into_a_hole_that_stands_still(void **unused)
{
    static const int ticks_up[] = {60, 110, 150, 170};
    for (int seed = 1; seed <= seed_count(1); seed++) {
        for (size_t i = 0; i < sizeof ticks_up / sizeof *ticks_up; i++) {
            const HoleGame *game = start(PIGLETS, seed);
            steer(0, -FULL_STEER, ticks_up[i]);
            while (!game->is_over && run.tick < ticks_up[i] + 15 * TICKS_PER_SECOND)
                steer(0, 0, 1);
            assert_lost("A piglet fell in.", "아기 돼지를 삼켜 버렸어요.");
        }
    }
}

static void test_a_cart_carries_its_load_until_each_piece_is_due(void **unused)
{
    const HoleGame *game = start(CARTS, 1);
    steer(0, 0, 7 * TICKS_PER_SECOND);
    int dropped = 0;
    for (int id = 0; id < game->town.count; id++) {
        const ErrandItem *item = &game->market->items[id];
        if (item->habit != HABIT_RIDES)
            continue;
        Vec3 place = body_of(id)->motion.position, cart = body_of(item->leader)->motion.position;
        if (item->drop_tick > run.tick) {
            assert_true(place.y > 1 && length2(place.x - cart.x, place.z - cart.z) < 1.2f);
        } else if (item->drop_tick < run.tick - TICKS_PER_SECOND) {
            assert_true(place.y < 0.5f);
            dropped++;
        }
    }
    assert_int_equal(dropped, 4);
}

static void test_a_tower_is_safe_to_run_through_but_not_to_wait_under(void **unused)
{
    HoleGame *game = start(TOWERS, 1);
    game->holes[0].place = add3(body_of(find("sack", 1))->motion.position, (Vec3){0, 0, 3});
    game->holes[0].place.y = 0;
    steer(0, -FULL_STEER, 2 * TICKS_PER_SECOND);
    steer(0, 0, TICKS_PER_SECOND);
    assert_true(!game->is_over && market_headway(game, 0).done > 0);
    start(TOWERS, 1);
    open_under(find("sack", 1), 2 * TICKS_PER_SECOND);
    assert_lost("A celadon vase fell in.", "청자를 삼켜 버렸어요.");
}

static HoleGame *start_grown(int level)
{
    HoleGame *game = start(GROWING, 1);
    game->holes[0].level = level;
    game->holes[0].size = (float)level;
    game->holes[0].experience = game->thresholds[level];
    return game;
}

/* The errand's card gives these levels. */
static void test_a_steamer_fits_from_level_9_and_a_cauldron_is_safe_up_to_15(void **unused)
{
    HoleGame *game = start_grown(8);
    assert_false(market_fits(game, find("steamer", 1)));
    game = start_grown(9);
    assert_true(market_fits(game, find("steamer", 1)));
    open_under(find("steamer", 1), TICKS_PER_SECOND);
    assert_int_equal(market_headway(game, 0).done, 1);
    game = start_grown(15);
    open_under(find("gamasot", 1), 2 * TICKS_PER_SECOND);
    assert_false(game->is_over);
    start_grown(18);
    open_under(find("gamasot", 1), 2 * TICKS_PER_SECOND);
    assert_lost("A cauldron fell in.", "가마솥을 삼켜 버렸어요.");
}

static void test_what_plugs_the_hole_is_spat_out(void **unused)
{
    HoleGame *game = start(GROWING, 1);
    int pouch = find("pouch", 1); /* its foot fits, but not its belly */
    float standing = body_of(pouch)->motion.position.y;
    open_under(pouch, TICKS_PER_SECOND);
    assert_true(body_of(pouch)->motion.position.y < standing - 0.2f);
    steer(0, 0, 3 * TICKS_PER_SECOND);
    assert_true(length3(way_to(&game->holes[0], body_of(pouch)->motion.position)) > 1.5f);
    assert_false(market_has_pouch(game));
}

static void assert_words_fit(Language language, Rect screen)
{
    const float button_room = 62;
    static HoleView view;
    Ui ui = {.language = language};
    Actions actions = {0};
    Scene scene = {.state = run.state,
                   .setup = &run.setup,
                   .ui = &ui,
                   .actions = &actions,
                   .area = screen,
                   .bar = {button_room, 6, screen.width - 2 * button_room, 48},
                   .legend = &(Legend){0}};
    memset(&view, 0, sizeof view);
    ui_begin(&ui, screen.width, screen.height);
    HOLE_VIEW.start(&view, &scene);
    HOLE_VIEW.draw(&view, &scene, screen);
    ui_end(&ui);
    assert_non_null(ui_find(&ui, "wanted-0"));
    for (size_t i = 0; i < ui.draw.count; i++) {
        const DrawItem *item = &ui.draw.items[i];
        if (item->kind == DRAW_TEXT && !item->text.is_scenery)
            assert_true(!item->text.overflows && item->rect.y >= 0
                        && rect_bottom(item->rect) <= screen.height);
    }
    ui_free(&ui);
}

static void test_every_card_and_list_fits_a_small_phone_either_way_up(void **unused)
{
    for (int errand = 1; errand <= ERRANDS; errand++) {
        start(errand, 1);
        for (int ticks = 0; ticks < 2; ticks++) {
            for (Language language = 0; language < LANGUAGE_COUNT; language++) {
                assert_words_fit(language, (Rect){0, 0, 360, 560});
                assert_words_fit(language, (Rect){0, 0, 640, 360});
            }
            steer(0, 0, 1);
        }
    }
}

static int free_runs(void **unused)
{
    run_free(&run);
    run_free(&twin);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_file_has_as_many_errands_as_the_mode),
        cmocka_unit_test(test_each_errand_has_words_and_a_pouch_and_only_the_living_stir),
        cmocka_unit_test(test_saving_and_loading_changes_nothing),
        cmocka_unit_test(test_a_jar_loses_the_errand_but_what_is_not_listed_may_go_in),
        cmocka_unit_test(test_what_is_wanted_later_is_forbidden_until_its_turn),
        cmocka_unit_test(test_a_sum_must_be_exact_and_ends_once_it_cannot_be),
        cmocka_unit_test(test_scores_rank_by_stars_and_then_by_time),
        cmocka_unit_test(test_each_star_is_shown_as_possible_until_it_is_earned_or_lost),
        cmocka_unit_test(test_the_dark_and_the_clock_each_end_an_errand),
        cmocka_unit_test(test_a_duck_runs_from_the_hole_and_must_not_fall_in),
        cmocka_unit_test(test_a_piglet_falls_into_a_hole_that_stands_still),
        cmocka_unit_test(test_a_cart_carries_its_load_until_each_piece_is_due),
        cmocka_unit_test(test_a_tower_is_safe_to_run_through_but_not_to_wait_under),
        cmocka_unit_test(test_a_steamer_fits_from_level_9_and_a_cauldron_is_safe_up_to_15),
        cmocka_unit_test(test_what_plugs_the_hole_is_spat_out),
        cmocka_unit_test(test_every_card_and_list_fits_a_small_phone_either_way_up),
    };
    return cmocka_run_group_tests(tests, NULL, free_runs);
}
