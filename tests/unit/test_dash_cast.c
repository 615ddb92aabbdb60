/* All that acts in Dash has a picture and a sound, and they say what a player needs to know. */
#include "unit.h"

#include "base/memory.h"
#include "cabinet/parts/viewer.h"
#include "games/dash/dash.h"
#include "games/dash/view/cast.h"
#include "games/dash/view/water.h"
#include "media/assets.h"
#include "media/sounds.h"
#include "media/synth.h"

#include <math.h>

static const Rect SEEN = {0, 0, 400, 240};

static Viewer viewer;
static Ui ui = {.language = ENGLISH};
static Scene scene;
static Dash *dash;
static DashView *view;

static void lay(const char *zone, const char *picture)
{
    Buffer text = {0};
    Setup setup = usual_setup(&DASH, DASH_TIME_ATTACK, 1);
    buffer_printf(&text, "oraksil-stage 1\nzone %s\nmap\n%s", zone, picture);
    setup.map = buffer_span(&text);
    run_start(&viewer.run, &DASH, setup);
    viewer_show(&viewer, &ui, SHOW_WATCHING);
    scene = viewer_scene(&viewer, &ui);
    dash = viewer.run.state;
    view = viewer.view;
    assert_true(dash->is_custom);
    dash->race.phase = RACE_RUNNING;
    buffer_free(&text);
}

static DrawList *blank(void)
{
    ui_begin(&ui, SEEN.width, SEEN.height);
    return &ui.draw;
}

/* A number for the shapes that have been drawn. It is blind to colour, as some players are. */
static uint32_t shapes_drawn(void)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < ui.draw.count; i++) {
        const DrawItem *item = &ui.draw.items[i];
        Rect rect = item->rect;
        float sum = rect.x + 3 * rect.y + 5 * rect.width + 7 * rect.height + 11 * item->paint.angle;
        hash = hash * 31 + (uint32_t)item->kind + (uint32_t)(int)(16 * sum);
        if (item->kind == DRAW_WEDGE)
            hash += (uint32_t)(100 * item->apex);
        if (item->kind == DRAW_TEXT)
            hash += (uint8_t)ui.draw.texts.data[item->text.from];
    }
    return hash;
}

/* Notes the picture in hand, which must be like none of those before it. */
static void expect_new_picture(uint32_t *earlier, int count)
{
    assert_true(ui.draw.count > 0);
    earlier[count] = shapes_drawn();
    for (int i = 0; i < count; i++)
        assert_int_not_equal(earlier[i], earlier[count]);
}

static void test_each_thing_has_a_shape_of_its_own(void **unused)
{
    static const char letters[] = "#=/\\<>H^SB&;\"%[]!?o*$PFGM-{}nuOT123456789XYZxyz";
    uint32_t pictures[sizeof letters];
    for (Zone zone = 0; zone < ZONES; zone++) {
        for (int i = 0; letters[i]; i++) {
            dash_draw_thing_icon(blank(), (TileKind)letters[i], zone, (Rect){0, 0, 60, 60});
            expect_new_picture(pictures, i);
        }
    }
}

static void draw_foe_in_state(FoeKind kind, int state)
{
    dash->course.foes[0].kind = kind;
    dash->race.foes[0].state = state;
    dash->race.foes[0].age = 10;
    blank();
    dash_draw_foes(view, &scene, SEEN);
}

static void test_each_foe_has_a_figure_and_shows_when_it_warns_or_is_dizzy(void **unused)
{
    uint32_t pictures[FOE_KINDS];
    lay("meadow", "\n\n\nP  b  G\n#######\n");
    for (FoeKind kind = 0; kind < FOE_KINDS; kind++) {
        assert_non_null(FOE_NAMES[kind][KOREAN]);
        assert_non_null(FOE_NAMES[kind][ENGLISH]);
        draw_foe_in_state(kind, 0);
        expect_new_picture(pictures, (int)kind);
        for (int i = 1; i < foe_plan(dash, 0)->state_count; i++) {
            draw_foe_in_state(kind, i);
            const FoeState *state = foe_state(dash, 0);
            if (state_is_warning(state) || state->name == STUNNED)
                assert_int_not_equal(shapes_drawn(), pictures[kind]);
        }
    }
}

static void test_each_pose_and_each_shot_is_drawn(void **unused)
{
    lay("meadow", "\n\n\nP  G\n####\n");
    for (HeroPose pose = 0; pose < POSES; pose++) {
        dash->race.hero.pose = (int)pose;
        blank();
        dash_draw_hero(view, &scene);
        assert_true(ui.draw.count > 0);
    }
    for (Zone zone = 0; zone < ZONES; zone++) {
        for (ShotKind kind = SHOT_BALL; kind <= SHOT_BONE; kind++) {
            dash->course.zone = zone;
            dash->race.shots[0] = (Shot){.kind = (int)kind};
            blank();
            dash_draw_shots(view, &scene);
            assert_true(ui.draw.count > 0);
        }
    }
}

static void test_each_event_has_a_sound(void **unused)
{
    lay("meadow", "\n\n\nP  G\n####\n");
    for (DashEvent kind = 0; kind < DASH_EVENTS; kind++) {
        if (kind == DASH_APPEARED) /* the picture fades in, after the sound of whatever caused it */
            continue;
        Events events = {0};
        announce(&events, kind, 0, 0);
        ui.speaker.cue_count = 0;
        dash_show_events(view, &scene, &events, 1);
        assert_int_equal(ui.speaker.cue_count, 1);
        assert_non_null(sound_named(ui.speaker.cues[0].name));
    }
}

static size_t shapes_of_water(void)
{
    dash_draw_depths(blank(), &dash->course, SEEN);
    dash_draw_water(view, &scene, SEEN);
    return ui.draw.count;
}

static void test_a_screen_of_still_water_is_one_box_behind_and_one_in_front(void **unused)
{
    Buffer picture = {0};
    for (int row = 0; row < 30; row++)
        buffer_printf(&picture, "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~#%s\n", row == 29 ? "PG" : "");
    buffer_printf(&picture, "###########################################\n");
    lay("sea", picture.data);
    assert_int_equal(shapes_of_water(), 2);
    buffer_free(&picture);
}

static void test_water_of_any_shape_is_painted_once_and_nothing_else_is(void **unused)
{
    lay("sea", "\n\n\nP  G\n####\n");
    Course *course = &dash->course;
    course->columns = course->rows = 8;
    course->has_water = true;
    for (int seed = 0; seed < seed_count(40); seed++) {
        Rng rng = rng_start((uint64_t)seed, STREAM_VIEW);
        for (int i = 0; i < 64; i++)
            course->tiles[i / 8][i % 8] = (CourseTile){.kind = ROCK, .water = rng_below(&rng, 5) ? WATER : 0};
        dash_draw_depths(blank(), course, SEEN);
        for (int i = 0; i < 64; i++) {
            int coats = 0;
            for (size_t item = 0; item < ui.draw.count; item++)
                if (rect_contains(ui.draw.items[item].rect, rect_centre(dash_tile_rect(i % 8, i / 8))))
                    coats++;
            assert_int_equal(coats, course->tiles[i / 8][i % 8].water ? 1 : 0);
        }
    }
}

static void test_breath_is_shown_and_told_only_while_it_is_held(void **unused)
{
    lay("sea", "\n\n\nP  G\n####\n");
    assert_int_equal(shapes_of_water(), 0);
    dash->race.hero.ticks_without_air = BREATH_TICKS - 3 * TICKS_PER_SECOND;
    assert_true(shapes_of_water() > 0);
    assert_string_equal(ui.labels.data + ui.widgets[0].label, "Air for 3 s");
}

static int shapes_over(int column, int row, Color color)
{
    int count = 0;
    blank();
    dash_draw_things(view, &scene, SEEN);
    for (size_t i = 0; i < ui.draw.count; i++) {
        const DrawItem *item = &ui.draw.items[i];
        if (rect_contains(item->rect, rect_centre(dash_tile_rect(column, row)))
            && (!color || item->paint.fill == color))
            count++;
    }
    return count;
}

static void test_a_hidden_room_shows_its_way_out_from_its_far_corner(void **unused)
{
    lay("meadow", "       ############\n"
                  "       ;;;;       #\n"
                  "P G    ;;;;       #\n"
                  "###################\n");
    Color opening = dash_back_wall_color(&dash->course);
    assert_int_equal(shapes_over(7, 2, opening), 0);
    dash->race.hero.x = 17 * TILE;
    for (int column = 7; column <= 10; column++)
        assert_int_equal(shapes_over(column, 2, opening), 1);
}

static void test_a_flag_has_a_beam_until_it_is_passed(void **unused)
{
    lay("meadow", "\n\n\n\n\n\n\n\nP  F    G\n#########\n");
    assert_true(shapes_over(3, 1, 0) > 0);
    dash->race.flag = 1;
    assert_int_equal(shapes_over(3, 1, 0), 0);
}

/* The root of the mean square of its first seconds. */
static float loudness_of(const char *tune)
{
    enum { RATE = 8000, FRAMES = 6 * RATE };
    static float samples[2 * FRAMES];
    Synth *synth = synth_create(RATE);
    synth_follow(synth, &(Speaker){.tune = tune, .tempo = 1, .music_volume = 1});
    synth_render(synth, samples, FRAMES);
    free(synth);
    float sum = 0;
    for (int i = 0; i < 2 * FRAMES; i++)
        sum += samples[i] * samples[i];
    return sqrtf(sum / (2 * FRAMES));
}

static void test_the_long_tunes_keep_time_and_are_as_loud_as_the_meadow(void **unused)
{
    static const char *const names[] = {"dash-sea", "dash-snow", "dash-last-boss"};
    float usual = loudness_of("dash-meadow");
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Sound *tune = sound_named(names[i]);
        assert_true(tune->step_count * tune->step_milliseconds >= 40000);
        for (int part = 0; part < tune->part_count; part++)
            assert_int_equal(tune->step_count % tune->parts[part].step_count, 0);
        assert_in_range(100 * loudness_of(names[i]) / usual, 80, 125);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_thing_has_a_shape_of_its_own),
        cmocka_unit_test(test_each_foe_has_a_figure_and_shows_when_it_warns_or_is_dizzy),
        cmocka_unit_test(test_each_pose_and_each_shot_is_drawn),
        cmocka_unit_test(test_each_event_has_a_sound),
        cmocka_unit_test(test_a_screen_of_still_water_is_one_box_behind_and_one_in_front),
        cmocka_unit_test(test_water_of_any_shape_is_painted_once_and_nothing_else_is),
        cmocka_unit_test(test_breath_is_shown_and_told_only_while_it_is_held),
        cmocka_unit_test(test_a_hidden_room_shows_its_way_out_from_its_far_corner),
        cmocka_unit_test(test_a_flag_has_a_beam_until_it_is_passed),
        cmocka_unit_test(test_the_long_tunes_keep_time_and_are_as_loud_as_the_meadow),
    };
    font_install_assets(FONT_ASSETS);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    viewer_free(&viewer);
    ui_free(&ui);
    return failures;
}
