/* Dash's camera, measured along the stored routes of every stage on a desktop and on phones. */
#include "dash_routes.h"
#include "unit.h"

#include "base/memory.h"
#include "games/dash/dash.h"
#include "games/dash/solver/route.h"
#include "games/dash/view/view.h"
#include "runs/run.h"

#include <stdio.h>

enum {
    FAIR_TICKS = 20,    /* a landing is in the picture this long before it: time to see it, and to steer */
    LEAST_TICKS = 10,   /* or this long, in the odd case of a route that turns back in the air */
    HEIGHT_OF_HERO = 24 /* pixels */
};
/* The picture's speed changes by no more than this, in pixels a tick. A hero who runs into a wall at full
 * speed changes by five times as much. */
static const float SHARPEST_CHANGE = 1.61f;

typedef struct {
    const char *name;
    Rect screen, area; /* the area is clear of notches, and of the cabinet's buttons */
    Device device;
    Rect bar;         /* between those buttons, unless they are at the side */
    float tip_bottom; /* in a fight, the counters, the hearts and the tip reach down to here */
} Display;

static const Display DISPLAYS[] = {
    {.name = "desktop",
     .screen = {0, 0, 1280, 720},
     .area = {0, 58, 1280, 662},
     .device = DEVICE_KEYBOARD,
     .bar = {70, 12, 1140, 44},
     .tip_bottom = 112},
    {.name = "upright",
     .screen = {0, 0, 390, 844},
     .area = {0, 101, 390, 709},
     .device = DEVICE_TOUCH,
     .bar = {62, 52, 266, 44},
     .tip_bottom = 195},
    {.name = "sideways",
     .screen = {0, 0, 844, 390},
     .area = {47, 0, 698, 369},
     .device = DEVICE_TOUCH,
     .tip_bottom = 98},
    {.name = "small upright",
     .screen = {0, 0, 360, 560},
     .area = {0, 54, 360, 506},
     .device = DEVICE_TOUCH,
     .bar = {62, 5, 236, 44},
     .tip_bottom = 148},
    {.name = "small sideways",
     .screen = {0, 0, 667, 375},
     .area = {0, 0, 615, 375},
     .device = DEVICE_TOUCH,
     .tip_bottom = 98},
};

typedef struct {
    const Display *display;
    DashView view;
    Ui ui;
    Scene scene;
    Rect seen[FAIR_TICKS + 1]; /* now, a tick ago, and so on */
    int ticks_since_cut;
} Watcher;

static Run run;
static Watcher watchers[COUNT_OF(DISPLAYS)];
static int faults, landings, late_landings, pictures, pictures_under_thumbs;

static void expect(bool is_so, const Watcher *watcher, const char *fault)
{
    const Dash *dash = run.state;
    if (is_so)
        return;
    printf("stage %d, tick %d, column %d, %s: %s\n", dash->stage, run.tick, dash->race.hero.x / TILE,
           watcher->display->name, fault);
    faults++;
}

static void start_watching(Watcher *watcher, const Display *display, bool is_calm)
{
    *watcher = (Watcher){.display = display, .ui.device = display->device, .ui.calm = is_calm};
    watcher->scene = (Scene){
        .state = run.state, .ui = &watcher->ui, .area = display->area, .bar = display->bar, .blend = 1};
    watcher->view.shaken_at = -1;
    dash_start_camera(&watcher->view.camera, run.state);
    dash_fit_camera(&watcher->view, &watcher->scene,
                    dash_place_touch_buttons(&watcher->view, &watcher->scene, display->screen));
}

static bool overlap(Rect a, Rect b)
{
    Rect both = rect_overlap(a, b);
    return both.width > 0 && both.height > 0;
}

static void check_hero(const Watcher *watcher, Point feet)
{
    Rect seen = watcher->seen[0];
    expect(rect_contains(seen, feet) && rect_contains(seen, (Point){feet.x, feet.y - HEIGHT_OF_HERO}),
           watcher, "the hero is out of the picture");
    float zoom = watcher->display->screen.width / seen.width;
    Rect hero = {(feet.x - 5 - seen.x) * zoom, (feet.y - HEIGHT_OF_HERO - seen.y) * zoom, 10 * zoom,
                 HEIGHT_OF_HERO * zoom};
    pictures++;
    if (overlap(hero, watcher->view.pad) || overlap(hero, watcher->view.jump))
        pictures_under_thumbs++;
}

static void check_fight(const Watcher *watcher, Point feet)
{
    const Dash *dash = run.state;
    Rect clear = watcher->seen[0];
    cut_top(&clear, watcher->display->tip_bottom * clear.width / watcher->display->screen.width, 0);
    Box boss = foe_box(dash, dash->course.boss);
    expect(rect_contains(clear, in_pixels(boss.left, boss.top))
               && rect_contains(clear, in_pixels(boss.right, boss.bottom)),
           watcher, "the boss is hidden");
    expect(rect_contains(clear, (Point){feet.x, (float)dash->course.flags[0].y / PIXEL}), watcher,
           "the floor is hidden");
    expect(rect_contains(clear, (Point){feet.x, feet.y - HEIGHT_OF_HERO}), watcher,
           "the hero is under the bar");
}

static void check_smoothness(const Watcher *watcher)
{
    Point now = rect_centre(watcher->seen[0]);
    Point last = rect_centre(watcher->seen[1]);
    Point before = rect_centre(watcher->seen[2]);
    expect(fabsf(now.x - 2 * last.x + before.x) <= SHARPEST_CHANGE
               && fabsf(now.y - 2 * last.y + before.y) <= SHARPEST_CHANGE,
           watcher, "the picture jerks");
}

static void check_landing(const Watcher *watcher, Point feet)
{
    int ticks_seen = 0;
    while (ticks_seen <= FAIR_TICKS && rect_contains(watcher->seen[ticks_seen], feet))
        ticks_seen++;
    expect(ticks_seen > LEAST_TICKS, watcher, "the landing was blind");
    landings++;
    if (ticks_seen <= FAIR_TICKS)
        late_landings++;
}

static void watch_tick(Watcher *watcher, bool is_cut, bool has_landed)
{
    const Dash *dash = run.state;
    Point feet = in_pixels(dash->race.hero.x, dash->race.hero.y);
    dash_follow_hero(&watcher->view.camera, dash);
    memmove(watcher->seen + 1, watcher->seen, FAIR_TICKS * sizeof(Rect));
    watcher->seen[0] = dash_part_seen(&watcher->view, &watcher->scene);
    watcher->ticks_since_cut = is_cut ? 0 : watcher->ticks_since_cut + 1;
    check_hero(watcher, feet);
    if (course_has_boss(&dash->course) && dash->race.foes[dash->course.boss].health > 0)
        check_fight(watcher, feet);
    if (watcher->ticks_since_cut > 2)
        check_smoothness(watcher);
    if (has_landed && watcher->ticks_since_cut > FAIR_TICKS)
        check_landing(watcher, feet);
}

static bool has_happened(DashEvent kind)
{
    for (int i = 0; i < run.events.count; i++)
        if (run.events.list[i].kind == (int)kind)
            return true;
    return false;
}

static void watch_route(int stage, RouteKind kind, bool is_calm)
{
    Setup setup = usual_setup(&DASH, DASH_TIME_ATTACK, 1);
    setup.level = stage;
    run_start(&run, &DASH, setup);
    const Dash *dash = run.state;
    for (int i = 0; i < COUNT_OF(DISPLAYS); i++)
        start_watching(&watchers[i], &DISPLAYS[i], is_calm);
    RoutePlayer player = {.rest = stored_route(stage, kind, dash->rules_version)};
    for (Actions actions = {0}; route_next_actions(&player, dash, &actions);) {
        Hero was = dash->race.hero;
        run.events.count = 0;
        run_tick(&run, &actions);
        const Hero *hero = &dash->race.hero;
        bool is_cut = abs(hero->x - was.x) + abs(hero->y - was.y) > 3 * TILE; /* by a door or a teleporter */
        bool has_landed =
            has_happened(DASH_LANDED) || has_happened(DASH_BOUNCED) || has_happened(DASH_SPRANG);
        for (int i = 0; i < COUNT_OF(DISPLAYS); i++)
            watch_tick(&watchers[i], is_cut, has_landed);
    }
}

static void test_the_hero_the_boss_and_each_landing_are_in_a_picture_that_never_jerks(void **unused)
{
    for (int stage = 1; stage <= STAGE_COUNT; stage++) {
        watch_route(stage, ROUTE_QUICK, false);
        watch_route(stage, ROUTE_SECRET, false);
        if (dash_stage_ends_zone(stage))
            watch_route(stage, ROUTE_QUICK, true);
    }
    printf("%d of %d landings were seen late; %d of %d pictures had the hero under a thumb\n", late_landings,
           landings, pictures_under_thumbs, pictures);
    assert_true(landings > 500);
    assert_true(late_landings < landings / 100);
    assert_true(pictures_under_thumbs < pictures / 1000);
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_hero_the_boss_and_each_landing_are_in_a_picture_that_never_jerks),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    run_free(&run);
    return failures;
}
