/* What Hole tells an outside bot, and that each of its moves goes the way that it says. */
#include "outside_bot.h"

#include "games/hole/hole.h"
#include "games/hole/moves.h"
#include "games/hole/view/view.h"

static Table table;
static Buffer told, told_again;
static Rng rng;

static const char *tell(const HoleGame *game, int seat, Buffer *text)
{
    return tell_all(&HOLE_BOT_PLAY, game, seat, text);
}

/* The view's own, on a screen of 16:9. */
static Camera camera_of(const Hole *hole)
{
    return camera_over(hole->place, hole_sight(hole), CAMERA_PITCH, (Rect){0, 0, 1280, 720});
}

static bool ground_is_on_screen(const Camera *camera, Vec3 place, float radius)
{
    return camera_sees(camera, (Vec3){place.x, 0, place.z}, radius);
}

/* A thing off the screen becomes one that is no wider, and moves further off. Returns how many did. */
static int scramble_things(HoleGame *game, const Hole *hole)
{
    Camera camera = camera_of(hole);
    int count = 0;
    for (int id = 0; id < game->town.count; id++) {
        Thing *thing = &game->town.things[id];
        Motion3 *motion = (Motion3 *)&physics_body(game->town.world, id)->motion;
        if (ground_is_on_screen(&camera, motion->position, thing->kind->girth))
            continue;
        const Kind *other = game->town.things[rng_below(&rng, game->town.count)].kind;
        if (other->girth <= thing->kind->girth)
            thing->kind = other;
        motion->position = along3(motion->position, sub3(motion->position, hole->place), 1);
        count++;
    }
    return count;
}

static void scramble_rivals(HoleGame *game, int own_seat)
{
    const Hole *own = &game->holes[own_seat];
    Camera camera = camera_of(own);
    int seats[BATTLE_SEATS];
    hole_sort_seats(game, seats);
    for (int i = 0; i < game->seats; i++) {
        Hole *rival = &game->holes[seats[i]];
        if (rival == own)
            continue;
        rival->steer_x = rng_below(&rng, FULL_STEER);
        rival->swallowed = rng_below(&rng, 100);
        if (i == game->seats - 1 && rival->experience > 0) /* the last stays last */
            rival->experience--;
        if (ground_is_on_screen(&camera, rival->place, hole_radius(rival)))
            continue;
        rival->place = along3(rival->place, sub3(rival->place, own->place), 1);
        rival->size = 1;
        rival->shield_ticks = rng_below(&rng, 2);
    }
}

static void check_what_is_hidden(int seat)
{
    static Run copy;
    Buffer snapshot = {0};
    run_snapshot(&table.run, &snapshot);
    run_start(&copy, &HOLE, table.run.setup);
    assert_true(run_restore(&copy, buffer_span(&snapshot), table.run.tick));
    HoleGame *game = copy.state;
    assert_true(scramble_things(game, &game->holes[seat]) > 0);
    scramble_rivals(game, seat);
    assert_string_equal(tell(game, seat, &told_again), tell(table.run.state, seat, &told));
    run_free(&copy);
    buffer_free(&snapshot);
}

static void test_what_is_off_the_screen_changes_nothing(void **unused)
{
    static const struct {
        int mode, level;
    } games[] = {{HOLE_CLASSIC, 1}, {HOLE_ZEN, 45}, {HOLE_BATTLE, 1}};
    for (int i = 0; i < 3 * seed_count(1); i++) {
        Setup setup = usual_setup(&HOLE, games[i % 3].mode, i + 1);
        setup.level = games[i % 3].level;
        sit_down(&table, &HOLE, setup);
        const HoleGame *game = table.run.state;
        for (int look = 0; look < BATTLE_SEATS; look++) {
            check_what_is_hidden(look % game->seats);
            for (int move = 0; move < 5; move++)
                make_any_move(&table, &rng);
        }
        get_up(&table);
    }
}

static void test_the_corners_of_the_view_are_on_the_screen(void **unused)
{
    sit_down(&table, &HOLE, usual_setup(&HOLE, HOLE_CLASSIC, 1));
    const HoleGame *game = table.run.state;
    Camera camera = camera_of(&game->holes[0]);
    tell(game, 0, &told);
    for (int corner = 0; corner < 4; corner++) {
        Vec3 place = {(float)told_number(&told, "view", corner % 2 ? "left" : "right") / 100, 0,
                      (float)told_number(&told, "view", corner / 2 ? "top" : "bottom") / 100};
        assert_true(ground_is_on_screen(&camera, place, 0));
    }
    get_up(&table);
}

static void test_what_is_on_the_screen_is_told(void **unused)
{
    Run run = {0};
    run_start(&run, &HOLE, usual_setup(&HOLE, HOLE_BATTLE, 1));
    HoleGame *game = run.state;
    Hole *own = &game->holes[5], *rival = &game->holes[2];
    own->place = (Vec3){1, 0, 2};
    rival->place = (Vec3){4, 0, 3};
    rival->size = own->size + 6;
    ((Motion3 *)&physics_body(game->town.world, 0)->motion)->position = (Vec3){1.25f, 0.5f, 2};
    assert_mentions(tell(game, 5, &told), "\"rivals\":[{\"seat\":2,\"x\":400,\"y\":300,");
    assert_mentions(told.data, "\"sign\":\"run\"");
    assert_mentions(told.data, "\"x\":125,\"y\":200,\"z\":50,");
    assert_mentions(told.data, "{\"seat\":2,\"rank\":1,\"experience\":0},{\"seat\":5,");
    assert_mentions(tell(game, 2, &told), "\"sign\":\"yum\"");

    rival->away_ticks = 1;
    assert_mentions(tell(game, 5, &told), "\"rivals\":[]");
    assert_mentions(tell(game, 2, &told), "\"moves\":[]");
    run_free(&run);
}

static float way_in(const char *name, const char *back, const char *forward)
{
    if (strstr(name, back))
        return -1;
    return strstr(name, forward) ? 1 : 0;
}

static void test_each_move_goes_the_way_that_it_says(void **unused)
{
    static BotMoves moves;
    Setup setup = usual_setup(&HOLE, HOLE_ZEN, 1);
    sit_down(&table, &HOLE, setup);
    assert_true(has_choice(&table));
    moves = table.moves;
    assert_int_equal(moves.count, 17);
    for (int i = 0; i < moves.count; i++) {
        const char *name = moves.list[i].name;
        const HoleGame *game = table.run.state;
        for (int again = 0; again < 4; again++)
            make_move(&table, name);
        assert_true(game->has_begun);
        Vec3 way = {way_in(name, "left", "right"), 0, way_in(name, "up", "down")};
        float pace = strstr(name, "slowly") ? 0.4f : 1;
        if (square3(way) > 0)
            way = scale3(unit3(way), pace);
        Vec3 going = scale3(game->holes[0].velocity, 1 / hole_top_speed(&game->holes[0]));
        assert_true(length3(sub3(going, way)) < 0.05f);
    }
    assert_int_equal(table.playback.replay.input_count, moves.count); /* only changes are sent */
    get_up(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_what_is_off_the_screen_changes_nothing),
        cmocka_unit_test(test_the_corners_of_the_view_are_on_the_screen),
        cmocka_unit_test(test_what_is_on_the_screen_is_told),
        cmocka_unit_test(test_each_move_goes_the_way_that_it_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
