/* Dash's signs stand where they are needed, and say what to press. */
#include "unit.h"

#include "games/dash/dash.h"
#include "games/dash/view/lessons.h"
#include "games/dash/view/signs.h"
#include "runs/run.h"

enum { MOST_LESSONS = 64, FARTHEST_LEAD = 32 /* tiles */ };

static Run run;

static Signposts signs_of(int stage, int rules_version)
{
    Setup setup = usual_setup(&DASH, DASH_STORY, 1);
    Signposts signs = {0};
    setup.level = stage;
    setup.rules_version = rules_version;
    run_start(&run, &DASH, setup);
    dash_tend_signs(&signs, run.state);
    return signs;
}

/* Whether the lesson's thing is within so many tiles of a spot. */
static bool is_near_thing(const Course *course, const Lesson *lesson, Spot spot, int tiles)
{
    if (lesson->letters[0] == START) /* the jumps are taught in the first stage */
        return abs(course->flags[0].x - spot.x) <= tiles * TILE;
    if (lesson->foe || lesson->letters[0] == 'b') {
        for (int i = 0; i < course->foe_count; i++) {
            Spot home = course->foes[i].home;
            if (course->foes[i].kind == lesson->foe
                && max_int(abs(home.x - spot.x), abs(home.y - spot.y)) <= tiles * TILE)
                return true;
        }
        return false;
    }
    int rows = min_int(course->rows, spot.y / TILE + tiles + 1);
    int columns = min_int(course->columns, spot.x / TILE + tiles + 1);
    for (int row = max_int(0, spot.y / TILE - tiles); row < rows; row++)
        for (int column = max_int(0, spot.x / TILE - tiles); column < columns; column++)
            if (strchr(lesson->letters, course->tiles[row][column].kind))
                return true;
    return false;
}

static void check_footing(const Dash *dash, Signpost sign)
{
    int floor = course_tile_at(&dash->course, sign.foot.x, sign.foot.y).kind;
    assert_true(floor == ROCK || floor == ICE || floor == LEDGE);
    assert_true(dash_body_fits(dash, sign.foot.x, sign.foot.y, STANDING_HEIGHT));
    assert_true(is_near_thing(&dash->course, &DASH_LESSONS[sign.lesson], sign.foot, FARTHEST_LEAD));
}

/* The bot plays the stage. It may take a higher road than a sign's, so the sign counts as passed once the
 * hero has been in its column. That must come before the hero is at the thing. */
static void check_order(const Signposts *signs)
{
    const Dash *dash = run.state;
    bool is_passed[MOST_SIGNS] = {0};
    Seats seats = seats_for(&run, dash_bot);
    while (signs->count && dash->race.phase != RACE_CLEARED) {
        Actions actions = {0};
        seats_play(&seats, &run, &actions);
        run_tick(&run, &actions);
        assert_true(run.tick < 3 * 60 * TICKS_PER_SECOND);
        Spot hero = {dash->race.hero.x, dash->race.hero.y};
        for (int i = 0; i < signs->count; i++) {
            const Lesson *lesson = &DASH_LESSONS[signs->list[i].lesson];
            if (abs(signs->list[i].foot.x - hero.x) < TILE || lesson->beyond)
                is_passed[i] = true;
            if (!is_passed[i] && is_near_thing(&dash->course, lesson, hero, 1))
                assert_string_equal(lesson->words[ENGLISH], "a lesson whose sign comes first");
        }
    }
}

static void test_every_move_has_one_sign_on_solid_ground_before_its_first_need(void **unused)
{
    assert_true(DASH_LESSON_COUNT <= MOST_LESSONS);
    for (int version = 1; version <= DASH_NEWEST_RULES; version++) {
        bool is_taught[MOST_LESSONS] = {0};
        for (int stage = 1; stage <= dash_last_stage(version); stage++) {
            Signposts signs = signs_of(stage, version);
            const Dash *dash = run.state;
            for (int i = 0; i < signs.count; i++) {
                assert_false(is_taught[signs.list[i].lesson]);
                is_taught[signs.list[i].lesson] = true;
                check_footing(dash, signs.list[i]);
            }
            for (int i = 0; i < DASH_LESSON_COUNT && !course_has_boss(&dash->course); i++)
                if (!is_taught[i]
                    && is_near_thing(&dash->course, &DASH_LESSONS[i], (Spot){0}, MOST_MAP_COLUMNS))
                    assert_string_equal(DASH_LESSONS[i].words[ENGLISH], "a lesson that has its sign");
            check_order(&signs);
        }
    }
}

static void test_a_sign_stays_open_for_long_enough_to_be_read_at_a_run(void **unused)
{
    Signposts signs = signs_of(1, DASH_NEWEST_RULES);
    Hero *hero = &((Dash *)run.state)->race.hero;
    hero->x = signs.list[2].foot.x;
    hero->y = signs.list[2].foot.y;
    dash_tend_signs(&signs, run.state);
    hero->y = 0;
    int ticks = 0;
    for (; signs.ticks_left > 0; ticks++)
        dash_tend_signs(&signs, run.state);
    assert_int_equal(signs.open, 2);
    assert_in_range(ticks, 2 * TICKS_PER_SECOND, 3 * TICKS_PER_SECOND);
}

static void test_a_bubble_shuts_when_neither_its_sign_nor_its_thing_is_in_sight(void **unused)
{
    Signposts signs = signs_of(1, DASH_NEWEST_RULES);
    signs.open = 2;
    signs.open_ticks = signs.ticks_left = 2 * TICKS_PER_SECOND;
    Rect seen = rect_around(in_pixels(signs.list[2].thing.x, signs.list[2].thing.y), 50, 50);
    dash_shut_unseen_sign(&signs, seen);
    assert_int_equal(signs.ticks_left, 2 * TICKS_PER_SECOND);
    dash_shut_unseen_sign(&signs, rect_moved(seen, 50, 0));
    assert_in_range(signs.ticks_left, 1, TICKS_PER_SECOND / 4);
}

static void test_a_home_made_stage_has_no_signs_but_still_gives_tips(void **unused)
{
    Setup setup = usual_setup(&DASH, DASH_STORY, 1);
    Signposts signs = {0};
    setup.map = span_of("oraksil-stage 1\nname Wall\nzone meadow\nmap\n\n    B\n P  B   G\n##########\n");
    run_start(&run, &DASH, setup);
    dash_tend_signs(&signs, run.state);
    assert_int_equal(signs.count, 0);
    assert_string_equal(dash_tip_for(run.state, ENGLISH), "Hold ↓, tap Jump, then let go");
}

static void test_a_sign_does_not_open_through_rock(void **unused)
{
    Signposts signs = signs_of(1, DASH_NEWEST_RULES);
    Dash *dash = run.state;
    Hero *hero = &dash->race.hero;
    hero->y = 14 * TILE; /* the floor of the hidden room */
    for (hero->x = 330 * TILE; hero->x < 333 * TILE; hero->x += TILE / 2) {
        assert_true(dash_body_fits(dash, hero->x, hero->y, STANDING_HEIGHT));
        signs.ticks_left = 0;
        dash_tend_signs(&signs, dash);
        assert_int_equal(signs.ticks_left, 0);
    }
}

static void test_low_breath_has_its_tip_even_against_a_boss(void **unused)
{
    for (int stage = 15; stage <= 16; stage++) {
        signs_of(stage, DASH_NEWEST_RULES);
        ((Dash *)run.state)->race.hero.ticks_without_air = BREATH_TICKS - GASPING_TICKS;
        assert_string_equal(dash_tip_for(run.state, ENGLISH), "Low on air! Swim up with ↑, or find bubbles");
    }
}

static void test_words_name_the_keys_that_the_player_has_chosen(void **unused)
{
    static const Legend legend = {.keys = {[BUTTON_UP] = "↓", [BUTTON_DOWN] = "↑", [BUTTON_JUMP] = "Space"}};
    static Ui ui = {.device = DEVICE_KEYBOARD};
    Scene scene = {.ui = &ui, .legend = &legend};
    ui.language = ENGLISH;
    assert_string_equal(dash_naming_buttons("Swim with ↑ ↓. Jump!", &scene).text, "Swim with ↓ ↑. [Space]!");
    ui.language = KOREAN;
    assert_string_equal(dash_naming_buttons("↓를 누른 채 점프", &scene).text, "↑를 누른 채 [Space]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_move_has_one_sign_on_solid_ground_before_its_first_need),
        cmocka_unit_test(test_a_sign_stays_open_for_long_enough_to_be_read_at_a_run),
        cmocka_unit_test(test_a_bubble_shuts_when_neither_its_sign_nor_its_thing_is_in_sight),
        cmocka_unit_test(test_a_home_made_stage_has_no_signs_but_still_gives_tips),
        cmocka_unit_test(test_a_sign_does_not_open_through_rock),
        cmocka_unit_test(test_low_breath_has_its_tip_even_against_a_boss),
        cmocka_unit_test(test_words_name_the_keys_that_the_player_has_chosen),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    run_free(&run);
    return failures;
}
