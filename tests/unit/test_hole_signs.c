/* Hole's labels, banners and arrows: none is cut off, and none lies on another, at any size of screen. */
#include "unit.h"

#include "base/exact.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "cabinet/parts/viewer.h"
#include "games/hole/rules/survival.h"
#include "games/hole/view/view.h"

enum { CABINET_BAR = 54, LOW_SCREEN = 400, TICKS_PER_LOOK = 12 };

/* In the picture's units: the last is what any larger screen is scaled from. */
static const Point SIZES[] = {{360, 540}, {360, 560}, {360, 780}, {600, 360}, {667, 375}, {1136, 640}};

static Viewer viewer;
static Ui ui;
static HoleGame *game;
static bool has_long_names;
static Buffer seen; /* every text that has been drawn, and "^" for an arrow */

static void begin(HoleMode mode, int level)
{
    Setup setup = usual_setup(game_named("hole"), mode, 1);
    setup.level = level;
    setup.is_online = has_long_names;
    run_start(&viewer.run, game_named("hole"), setup);
    game = viewer.run.state;
    game->has_begun = true;
    buffer_clear(&seen);
}

static Span text_of(const DrawItem *item)
{
    if (item->kind != DRAW_TEXT)
        return span_of("^");
    return span_between(buffer_span(&ui.draw.texts), item->text.from, item->text.to);
}

static bool is_arrow(const DrawItem *item)
{
    return item->kind == DRAW_STAR && item->star.points == 3;
}

/* A banner's title is drawn letter by letter, in layers. */
static bool is_of_title(const DrawItem *item)
{
    bool is_plain = item->paint.low == item->paint.fill && item->paint.line_width == 0; /* as a digit is */
    return item->kind == DRAW_TEXT && !item->text.is_scenery && !is_plain && utf8_count(text_of(item)) == 1;
}

static bool overlap(Rect a, Rect b)
{
    Rect shared = rect_overlap(a, b);
    return shared.width > 0.5f && shared.height > 0.5f;
}

static void refuse(const DrawItem *item, const char *fault, Span other)
{
    Span text = text_of(item);
    Label told =
        text_format("at %gx%g, tick %d, '%.*s' %s %.*s", (double)ui.draw.width, (double)ui.draw.height,
                    viewer.run.tick, (int)text.size, text.data, fault, (int)other.size, other.data);
    assert_string_equal(told.text, "");
}

static void check_item(const DrawItem *item, Rect screen)
{
    Rect shown = rect_overlap(item->rect, screen);
    if (shown.width < item->rect.width - 0.5f || shown.height < item->rect.height - 0.5f)
        refuse(item, "is cut off", span_of(""));
    if (item->kind == DRAW_TEXT && item->text.overflows)
        refuse(item, "does not fit", span_of(""));
    for (const DrawItem *other = ui.draw.items; other < item; other++) {
        bool are_one = (is_of_title(item) && is_of_title(other)) || (is_arrow(item) && is_arrow(other));
        if ((other->kind == DRAW_TEXT || is_arrow(other)) && !are_one && overlap(item->rect, other->rect))
            refuse(item, "lies on", text_of(other));
    }
    if (!is_of_title(item))
        return;
    if (overlap(item->rect, rect_around(rect_centre(screen), 60, 50)))
        refuse(item, "covers the hole", span_of(""));
    for (int i = 0; i < ui.widget_count; i++)
        if (strcmp(ui.widgets[i].id, "news") != 0 && overlap(item->rect, ui.widgets[i].rect))
            refuse(item, "covers", span_of(ui_label(&ui, &ui.widgets[i])));
}

static Scene scene_now(void)
{
    static const Legend no_legend;
    static Label names[MOST_SEATS];
    Scene scene = viewer_scene(&viewer, &ui);
    scene.legend = &no_legend;
    for (int seat = 0; seat < MOST_SEATS && has_long_names; seat++) {
        names[seat] = text_elided(text_format("%dP WWWWWWWWWWWW", seat + 1).text, 7, 1);
        scene.names = names;
    }
    return scene;
}

static void look_at(Point size)
{
    Rect screen = {0, 0, size.x, size.y};
    viewer.area = (Rect){0, CABINET_BAR, size.x, size.y - CABINET_BAR};
    Scene scene = scene_now();
    scene.bar = (Rect){62, 5, size.x - 124, TOUCH_SIZE};
    if (size.y < LOW_SCREEN && !has_long_names) { /* outside a room, the cabinet's buttons go to the side */
        scene.area = (Rect){0, 0, size.x - CABINET_BAR, size.y};
        scene.bar = (Rect){0};
    }
    ui_begin(&ui, size.x, size.y);
    HOLE_VIEW.draw(viewer.view, &scene, screen);
    ui_end(&ui);
    for (const DrawItem *item = ui.draw.items; item < ui.draw.items + ui.draw.count; item++) {
        if (item->kind != DRAW_TEXT && !is_arrow(item))
            continue;
        check_item(item, screen);
        buffer_add(&seen, text_of(item));
    }
}

/* The view is shown `events` as if the first tick had brought them. */
static void watch(int ticks, Events events)
{
    viewer_show(&viewer, &ui, SHOW_PLAYING);
    for (int tick = 0; tick < ticks; tick++) {
        run_tick(&viewer.run, &(Actions){0});
        for (int i = 0; i < events.count && tick == 0; i++)
            add_event(&viewer.run.events, events.list[i]);
        viewer_react_to(&viewer, scene_now());
        for (int i = 0; i < COUNT_OF(SIZES) && tick % TICKS_PER_LOOK == TICKS_PER_LOOK - 1; i++) {
            ui.language = (Language)((i + tick / TICKS_PER_LOOK) % LANGUAGE_COUNT); /* each in turn */
            look_at(SIZES[i]);
        }
    }
}

static Vec3 way_at(int degrees)
{
    return (Vec3){exact_sine((float)degrees), 0, exact_cosine((float)degrees)};
}

static void test_at_a_gate_the_banner_level_points_and_arrows_keep_apart(void **unused)
{
    for (int degrees = 0; degrees < 360; degrees += 45) {
        begin(HOLE_CLASSIC, 19);
        Events events = {0};
        game->holes[0].place = scale3(way_at(degrees), hole_zone(game, 1)->inner + 7);
        hole_gain(game, 0, hole_level_cost(game, 19), &events);
        for (int i = 0; i < 9; i++)
            add_event(&events, (Event){.kind = HOLE_SWALLOWED, .a = game->town.zone_ends[3] - 1});
        watch(48, events);
        assert_mentions(buffer_text(&seen), "is open. Head outward!");
        assert_mentions(buffer_text(&seen), "Level 20!");
        assert_mentions(buffer_text(&seen), "^+");
    }
}

static void surround_the_first_hole(float distance)
{
    for (int seat = 1; seat < BATTLE_SEATS; seat++) {
        Hole *rival = &game->holes[seat];
        rival->place = along3(game->holes[0].place, way_at(51 * seat), distance);
        rival->shield_ticks = SHIELD_TICKS;
    }
}

static void test_rivals_names_are_whole_and_apart_however_near_the_edge(void **unused)
{
    for (int distance = 2; distance < 18; distance += 2) {
        has_long_names = distance % 4 == 0;
        begin(HOLE_BATTLE, 1);
        surround_the_first_hole((float)distance);
        watch(24, (Events){.list = {{.kind = HOLE_ATE_RIVAL, .a = 3}}, .count = 1});
        assert_mentions(buffer_text(&seen), has_long_names ? "5P WWW" : "Bot 4");
    }
    has_long_names = false;
}

static void test_a_battles_banners_leave_the_players_row_clear(void **unused)
{
    for (int is_swallowed = 0; is_swallowed < 2; is_swallowed++) {
        begin(HOLE_BATTLE, 1);
        for (int seat = 1; seat < BATTLE_SEATS; seat++)
            game->holes[seat].experience = game->thresholds[BATTLE_FIRST_LEVEL + 1] - seat;
        if (is_swallowed)
            game->holes[0].away_ticks = AWAY_TICKS;
        else
            game->clock = 1;
        watch(48, (Events){0});
        assert_mentions(buffer_text(&seen), "8. You");
        assert_mentions(buffer_text(&seen), is_swallowed ? "Swallowed!" : "Time's up!");
    }
}

/* Four are out, and the first seat is outside the arena. */
static void begin_grim_survival(void)
{
    begin(HOLE_SURVIVAL, 1);
    game->clock -= 39 * TICKS_PER_SECOND;
    game->holes[0].place = scale3(unit3(survival_phase(game).safe.centre), -100);
    surround_the_first_hole(12);
    for (int seat = 4; seat < BATTLE_SEATS; seat++) {
        game->holes[seat].fate = (Fate){.out_at = survival_ticks_played(game), .swallowed_by = seat - 5};
        game->holes[seat].away_ticks = 1;
    }
}

static void test_survivals_warning_and_ending_keep_clear_of_its_panels(void **unused)
{
    for (int i = 0; i < 2; i++) {
        has_long_names = i == 1;
        begin_grim_survival();
        game->holes[0].fate.ticks_outside = OUTSIDE_TICKS - 30;
        watch(has_long_names ? 144 : 72, (Events){0});
        assert_mentions(buffer_text(&seen), "Get back in!");
        assert_mentions(buffer_text(&seen), "Too long outside the arena");
        assert_mentions(buffer_text(&seen), has_long_names ? "Watching " : "Bot 1 ate Bot 6");
    }
    has_long_names = false;
}

int main(void)
{
    font_install_assets(FONT_ASSETS);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_at_a_gate_the_banner_level_points_and_arrows_keep_apart),
        cmocka_unit_test(test_rivals_names_are_whole_and_apart_however_near_the_edge),
        cmocka_unit_test(test_a_battles_banners_leave_the_players_row_clear),
        cmocka_unit_test(test_survivals_warning_and_ending_keep_clear_of_its_panels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
