#include "games/catch/catch.h"

#include "games/catch/rules.h"
#include "media/assets.h"

_Static_assert(MOST_GAMES >= 7, "there is room for this game");
_Static_assert(MOST_WIDGETS > 0 && MAP_FILE_LIMIT > 0 && LONGEST_LEAD_TICKS > 0, "these names exist");

typedef struct {
    int flash_ticks;
} CatchView;

static void start(void *view, const Scene *scene)
{
    (void)scene;
    ((CatchView *)view)->flash_ticks = 0;
}

static void button(void *view, const Scene *scene, int pressed, bool down)
{
    (void)view;
    if (down && (pressed == BUTTON_LEFT || pressed == BUTTON_OWN))
        add_action(scene->actions, (Action){0, CATCH_MOVE, -1, 0});
    if (down && pressed == BUTTON_RIGHT)
        add_action(scene->actions, (Action){0, CATCH_MOVE, 1, 0});
}

static void pointer(void *view, const Scene *scene, Pointer finger)
{
    bool is_left = finger.at.x < rect_centre(scene->area).x;
    button(view, scene, is_left ? BUTTON_LEFT : BUTTON_RIGHT, finger.phase == POINTER_DOWN);
}

static void react(void *view, const Scene *scene, const Events *events)
{
    CatchView *looks = view;
    looks->flash_ticks = events->count ? 10 : max_int(0, looks->flash_ticks - 1);
    if (events->count && asset_named(ASSETS, "cabinet.sounds").size)
        play_sound(scene->speaker, "coins", 0);
}

static void draw_ending(void *view, const Scene *scene, Rect rect)
{
    const Catch *game = scene->state;
    DrawList *list = &scene->ui->draw;
    Rect floor = cut_bottom(&rect, rect.height / 8, 0), lane = rect_part(rect, LANES, 1, game->lane, 0);
    float fallen = 1 - (float)game->height / FALL_TICKS;
    draw_box(list, rect_part(floor, LANES, 1, game->basket, 0), 8,
             (Paint){((CatchView *)view)->flash_ticks ? SUN : ORANGE});
    draw_circle(list, (Point){rect_centre(lane).x, lane.y + fallen * lane.height}, 12, (Paint){TOMATO});
}

static void draw(void *view, const Scene *scene, Rect screen)
{
    draw_box(&scene->ui->draw, screen, 0, (Paint){SKY});
    draw_ending(view, scene, scene->area);
}

static void draw_name(Ui *ui, Rect rect)
{
    draw_title(&ui->draw, SAY(ui->language, "받기", "CATCH"), rect, (Color[]){TOMATO, SUN, 0}, 0);
}

static void draw_rules(Ui *ui, Rect *page)
{
    ui_rule(ui, page, SAY(ui->language, "과일을 받으세요.", "Catch the fruit."), 40, 40);
}

static const Control CONTROLS[] = {{"nudge", {"왼쪽", "Nudge left"}, {"KeyQ"}, PAD_L}};
static const Hint HINTS[] = {{BUTTON_LEFT, {"왼쪽", "Left"}}, {BUTTON_RIGHT, {"오른쪽", "Right"}}};

static const View VIEW = {sizeof(CatchView),
                          start,
                          button,
                          pointer,
                          react,
                          draw,
                          draw_name,
                          draw_ending,
                          draw_rules,
                          NULL,
                          NULL,
                          NULL,
                          NULL,
                          NULL,
                          CONTROLS,
                          1,
                          HINTS,
                          2,
                          0,
                          true,
                          false,
                          false,
                          false};

static const Mode MODES[] = {{"orchard",
                              {"과일", "Orchard"},
                              1,
                              HARD_RIVAL,
                              RANK_BY_SCORE,
                              {"받기", "Catch thirty."},
                              RIVAL_NAMES,
                              0,
                              false,
                              false,
                              false,
                              false,
                              false}};
static const Option OPTIONS[] = {{"haste", 0, 10, 2, true}};

const Game CATCH = {"catch",
                    {"받기", "Catch"},
                    {"과일 받기", "Catch the fruit"},
                    {NULL, NULL},
                    TOMATO,
                    false,
                    MODES,
                    1,
                    OPTIONS,
                    1,
                    {NULL, NULL},
                    &CATCH_RULES,
                    &VIEW,
                    {catch_bot, catch_random_player, catch_idle_player},
                    NULL,
                    NULL,
                    NULL};
