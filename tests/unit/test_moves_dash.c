/* What Dash tells an outside bot, and that its moves are enough to clear every stage. */
#include "outside_bot.h"

#include "games/dash/dash.h"
#include "games/dash/moves.h"
#include "games/dash/rules/rules.h"

enum { COLUMNS = 25, ROWS = 14, MOVE_TICKS = 5 };

static Table table;
static Buffer told, told_again;
static Rng rng;
static Dash copy;

static const char *tell(const Dash *dash, Buffer *text)
{
    return tell_all(&DASH_BOT_PLAY, dash, 0, text);
}

/* ---- What is hidden ---- */

/* Of what was last told. */
static Box screen_of(const Dash *dash)
{
    int left = dash->course.flags[0].x + told_number(&told, "scroll", "x") * PIXEL;
    int top = dash->course.flags[0].y + told_number(&told, "scroll", "y") * PIXEL;
    return (Box){left, top, left + COLUMNS * TILE, top + ROWS * TILE};
}

/* Off the screen anything may be anything. On it, rock may be false rock, unless the hero is near. */
static void scramble_tiles(Dash *dash, Box screen)
{
    static const uint8_t kinds[] = {AIR, ROCK, SPIKES, GOAL, SPRING};
    const Hero *hero = &dash->race.hero;
    for (int row = 0; row < dash->course.rows; row++) {
        for (int column = 0; column < dash->course.columns; column++) {
            CourseTile *tile = &dash->course.tiles[row][column];
            Box place = {column * TILE, row * TILE, (column + 1) * TILE, (row + 1) * TILE};
            bool is_beside_hero = abs(place.left - hero->x) < 4 * TILE;
            if (!boxes_touch(place, screen))
                *tile = (CourseTile){.kind = kinds[rng_below(&rng, sizeof kinds)]};
            else if (!is_beside_hero && (tile->kind == ROCK || tile->kind == FALSE_ROCK))
                tile->kind = rng_below(&rng, 2) ? ROCK : FALSE_ROCK;
        }
    }
}

static void scramble_foes_and_shots(Dash *dash, Box screen)
{
    for (int i = 0; i < dash->course.foe_count; i++) {
        Foe *foe = &dash->race.foes[i];
        foe->age = rng_below(&rng, 100);
        if (i == dash->course.boss || boxes_touch(foe_box(dash, i), screen)) /* the camera leans to a boss */
            continue;
        foe->x = screen.right + (4 + rng_below(&rng, 20)) * TILE;
        foe->state = rng_below(&rng, foe_plan(dash, i)->state_count);
    }
    for (int i = 0; i < MOST_SHOTS; i++) {
        Shot *shot = &dash->race.shots[i];
        if (shot->kind == NO_SHOT || !boxes_touch(shot_box(shot), screen))
            *shot = (Shot){.kind = SHOT_BALL, .x = screen.left - 2 * TILE, .y = dash->race.hero.y};
    }
}

static void check_what_is_hidden(const Dash *dash)
{
    tell(dash, &told);
    assert_in_range(told_number(&told, "hero", "x"), 0, COLUMNS * TILE / PIXEL - 1);
    assert_in_range(told_number(&told, "hero", "y"), 0, ROWS * TILE / PIXEL);
    copy = *dash;
    scramble_tiles(&copy, screen_of(dash));
    scramble_foes_and_shots(&copy, screen_of(dash));
    assert_string_equal(tell(&copy, &told_again), told.data);
}

static void follow_route(void)
{
    const Dash *dash = table.run.state;
    Span route = dash_route(dash->stage, dash->rules_version);
    int moves = 0;
    make_move(&table, "wait"); /* the last stage may have ended with Jump down, and a route starts afresh */
    while (route.size > 0) {
        RouteStep step = route_take_step(&route);
        for (int ticks = 0; ticks < step.ticks; ticks += MOVE_TICKS) {
            if (moves++ % 8 == 0)
                check_what_is_hidden(dash);
            make_move(&table, dash_move_name(step.buttons));
        }
    }
}

static void test_the_moves_win_the_story_and_nothing_hidden_is_told(void **unused)
{
    sit_down(&table, &DASH, usual_setup(&DASH, DASH_STORY, 1));
    for (int stage = 1; stage <= STAGE_COUNT; stage++) {
        assert_int_equal(run_standing(&table.run).level, stage);
        follow_route();
    }
    assert_true(run_standing(&table.run).won);
    get_up(&table);
}

static void test_nothing_hidden_is_told_in_random_play(void **unused)
{
    for (int stage = 1; stage <= STAGE_COUNT; stage++) {
        Setup setup = usual_setup(&DASH, DASH_TIME_ATTACK, 1);
        setup.level = stage;
        sit_down(&table, &DASH, setup);
        for (int move = 0; move < seed_count(100) && !run_standing(&table.run).over; move++) {
            if (move % 20 == 0)
                check_what_is_hidden(table.run.state);
            make_any_move(&table, &rng);
        }
        get_up(&table);
    }
}

/* ---- What is seen ---- */

static void test_a_stage_is_told_as_it_looks(void **unused)
{
    Setup setup = usual_setup(&DASH, DASH_STORY, 1);
    setup.map = span_of("oraksil-stage 1\nname Mine\nzone cave\nmap\n"
                        "                    M--\n"
                        " P o F   ;;  4 4 !?     c                   b G\n"
                        "###############################################\n");
    sit_down(&table, &DASH, setup);
    const Dash *dash = table.run.state;
    assert_mentions(tell(dash, &told), "\"                    ---  \",\"   o F   ##  1 1 !~      \",");
    assert_mentions(told.data, "\"hero\":{\"x\":24,\"y\":208,");
    assert_mentions(told.data, "\"foes\":[{\"kind\":\"crab\",\"x\":392,\"y\":208,");
    assert_mentions(told.data, "\"platforms\":[{\"x\":328,");
    assert_null(strstr(told.data, "beetle"));
    assert_null(strstr(told.data, "water"));
    assert_null(strstr(told.data, "breath"));

    while (dash->race.hero.x < 8 * TILE)
        make_move(&table, "right");
    assert_mentions(tell(dash, &told), "  f   ;;  1 1 !.");
    assert_mentions(told.data, "\"bones\":1,");
    assert_mentions(told.data, "\"holding\":\"right\"");
    get_up(&table);
}

static void test_water_and_snow_are_told_as_they_look(void **unused)
{
    Setup setup = usual_setup(&DASH, DASH_STORY, 1);
    setup.map = span_of("oraksil-stage 2\nzone snow\nmap\n"
                        "~~~~~~~~~~#  e  m\n"
                        "~~~~~~~~~~#IIITT##\n"
                        "~P~o~O~}}~#\n"
                        "##########################G\n");
    sit_down(&table, &DASH, setup);
    const Dash *dash = table.run.state;
    assert_mentions(tell(dash, &told), "\"wwwwwwwwww#IIITT##       \",\"w wowOw}}w#  ");
    assert_mentions(strstr(told.data, "\"water\":"), "\"wwwwwwwwww               \",\"wwwwwww}}w   ");
    assert_mentions(told.data, "\"breath\":900,\"stroking\":false,\"plunging\":false");
    assert_mentions(told.data, "\"kind\":\"penguin\"");
    assert_mentions(told.data, "\"kind\":\"snowman\"");

    make_move(&table, "right jump");
    assert_mentions(tell(dash, &told), "\"pose\":\"swimming\"");
    assert_mentions(told.data, "\"breath\":895,\"stroking\":true");
    get_up(&table);
}

static void test_each_move_holds_the_buttons_that_it_names(void **unused)
{
    static const struct {
        const char *word;
        int button;
    } buttons[] = {{"left", HOLD_LEFT},
                   {"right", HOLD_RIGHT},
                   {"up", HOLD_UP},
                   {"down", HOLD_DOWN},
                   {"jump", HOLD_JUMP}};
    sit_down(&table, &DASH, usual_setup(&DASH, DASH_STORY, 1));
    const Dash *dash = table.run.state;
    assert_true(has_choice(&table));
    assert_int_equal(table.moves.count, 18);
    for (int i = 0; i < table.moves.count; i++) {
        BotMove move = table.moves.list[i];
        make_move(&table, move.name);
        assert_int_equal(table.run.tick, (i + 1) * MOVE_TICKS);
        for (int each = 0; each < 5; each++)
            assert_int_equal((dash->race.buttons & buttons[each].button) != 0,
                             strstr(move.name, buttons[each].word) != NULL);
    }
    get_up(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_moves_win_the_story_and_nothing_hidden_is_told),
        cmocka_unit_test(test_nothing_hidden_is_told_in_random_play),
        cmocka_unit_test(test_a_stage_is_told_as_it_looks),
        cmocka_unit_test(test_water_and_snow_are_told_as_they_look),
        cmocka_unit_test(test_each_move_holds_the_buttons_that_it_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
