/* Zoo's view: one board's view, or in versus one for each seat. */
#include "games/zoo/view/view.h"

#include "base/memory.h"

#include <stdio.h>

static const float WIDE_ENOUGH_FOR_TWO = 660;

/* What stands for up, down, left, right and confirm on each side. Two players have no binoculars, which
 * leaves that key, S, for Player 1's Down. */
enum { BUTTON_1P_UP = BUTTON_BINOCULARS + 1, BUTTON_1P_LEFT, BUTTON_1P_RIGHT, BUTTON_1P_PICK };
static const int HANDS[2][BUTTON_CONFIRM + 1] = {
    {BUTTON_1P_UP, BUTTON_BINOCULARS, BUTTON_1P_LEFT, BUTTON_1P_RIGHT, BUTTON_1P_PICK},
    {BUTTON_UP, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_CONFIRM}};

typedef struct {
    ZooView boards[2];
} ZooViews;

static bool is_shared(const Scene *scene)
{
    return ((const Zoo *)scene->state)->rival == SECOND_PLAYER;
}

/* With less room, a bot's board shrinks to a glimpse on the player's panel. */
static int boards_shown(const Scene *scene)
{
    return zoo_board_count(scene->state) == 2
                   && (is_shared(scene)
                       || (scene->area.width >= WIDE_ENOUGH_FOR_TWO && scene->area.width > scene->area.height
                           && scene->area.height >= ZOO_HEIGHT_FOR_TWO))
               ? 2
               : 1;
}

static Scene scene_of(const Scene *whole, int seat)
{
    Scene scene = *whole;
    bool is_tall = whole->area.height > whole->area.width;
    scene.state = (const Zoo *)whole->state + seat;
    scene.is_split = boards_shown(whole) == 2;
    if (scene.is_split)
        scene.area = rect_part(whole->area, is_tall ? 1 : 2, is_tall ? 2 : 1, seat, 6);
    if (seat && !is_shared(whole)) {
        scene.speaker = NULL;
        scene.showing = SHOW_PREVIEW;
    }
    return scene;
}

/* A board's view knows of no seat but its own. */
static void sign_actions(const Scene *scene, int first, int seat)
{
    for (int i = first; i < scene->actions->count; i++)
        scene->actions->list[i].seat = seat;
}

static void start(void *self, const Scene *whole)
{
    for (int seat = 0; seat < zoo_board_count(whole->state); seat++) {
        Scene scene = scene_of(whole, seat);
        zoo_start_view(&((ZooViews *)self)->boards[seat], &scene);
    }
}

static void button(void *self, const Scene *whole, int pressed, bool down)
{
    int seat = is_shared(whole) && pressed < BUTTON_OWN, first = whole->actions->count;
    for (int meant = BUTTON_UP; meant <= BUTTON_CONFIRM && is_shared(whole); meant++)
        pressed = pressed == HANDS[0][meant] ? meant : pressed;
    Scene scene = scene_of(whole, seat);
    zoo_press(&((ZooViews *)self)->boards[seat], &scene, pressed, down);
    sign_actions(whole, first, seat);
}

static void point(void *self, const Scene *whole, Pointer pointer)
{
    for (int seat = 0; seat <= is_shared(whole); seat++) {
        Scene scene = scene_of(whole, seat);
        int first = whole->actions->count;
        zoo_point(&((ZooViews *)self)->boards[seat], &scene, pointer);
        sign_actions(whole, first, seat);
    }
}

static void react(void *self, const Scene *whole, const Events *events)
{
    for (int seat = 0; seat < zoo_board_count(whole->state); seat++) {
        Scene scene = scene_of(whole, seat);
        int first = whole->actions->count;
        zoo_react(&((ZooViews *)self)->boards[seat], &scene, events);
        sign_actions(whole, first, seat);
    }
}

static Legend legend_of(const Scene *whole, int seat)
{
    if (!whole->legend)
        return (Legend){0};
    if (!is_shared(whole) || whole->ui->device == DEVICE_TOUCH)
        return *whole->legend;
    const char(*keys)[16] = whole->legend->keys;
    const int *own = seat ? HANDS[1] : HANDS[0];
    Legend legend = {{{.what = SAY(whole->ui->language, "움직이기", "Move")},
                      {.what = SAY(whole->ui->language, "집기", "Pick up")}},
                     whole->legend->count ? 2 : 0};
    snprintf(legend.rows[0].how, sizeof legend.rows[0].how, "%.15s %.15s %.15s %.15s", keys[own[BUTTON_UP]],
             keys[own[BUTTON_LEFT]], keys[own[BUTTON_DOWN]], keys[own[BUTTON_RIGHT]]);
    snprintf(legend.rows[1].how, sizeof legend.rows[1].how, "%.15s", keys[own[BUTTON_CONFIRM]]);
    return legend;
}

static void draw(void *self, const Scene *whole, Rect screen)
{
    ZooView *views = ((ZooViews *)self)->boards;
    Ui *ui = whole->ui;
    zoo_draw_scenery(&ui->draw, screen, ui->calm ? 0 : zoo_now(views, whole));
    for (int seat = 0; seat < boards_shown(whole); seat++) {
        Scene scene = scene_of(whole, seat);
        Legend legend = legend_of(whole, seat);
        int first = ui->widget_count;
        scene.legend = &legend;
        zoo_draw_view(&views[seat], &scene);
        if (seat) /* ids must be unique, and the first board's Start does for both */
            ui->widget_count = first;
    }
}

static void draw_cells(void *self, const Scene *whole, Canvas *canvas, bool is_small)
{
    for (int seat = 0; seat < zoo_board_count(whole->state); seat++) {
        Scene scene = scene_of(whole, seat);
        Legend legend = legend_of(whole, seat);
        scene.legend = &legend;
        zoo_draw_cells(&((ZooViews *)self)->boards[seat], &scene, canvas, is_small);
    }
}

static Point point_at_cell(const Scene *whole, int column, int row)
{
    Scene scene = scene_of(whole, is_shared(whole) && column >= CANVAS_COLUMNS / 2);
    return zoo_point_at_cell(&scene, column, row);
}

static const Control CONTROLS[] = {
    {"zoo.binoculars", {"쌍안경", "Binoculars"}, {"KeyS"}, PAD_X},
    {"zoo.left-up", {"1P: 위", "1P: up"}, {"KeyW"}, PAD_NONE},
    {"zoo.left-left", {"1P: 왼쪽", "1P: left"}, {"KeyA"}, PAD_NONE},
    {"zoo.left-right", {"1P: 오른쪽", "1P: right"}, {"KeyD"}, PAD_NONE},
    {"zoo.left-pick", {"1P: 집기", "1P: pick up"}, {"KeyF"}, PAD_NONE},
};

static const Hint HINTS[] = {
    {BUTTON_UP, .meaning = {"이동, 바꾸기", "Move, then swap"}},
    {BUTTON_CONFIRM, .meaning = {"집기", "Pick up"}},
    {BUTTON_BACK, .meaning = {"놓기", "Let go"}},
    {BUTTON_BINOCULARS, .meaning = {"쌍안경", "Binoculars"}},
    {.gesture = {"끌기", "Drag"}, .meaning = {"옆 얼굴과 바꾸기", "Swap with a neighbour"}},
    {.gesture = {"둘 누르기", "Press two"}, .meaning = {"이렇게도 바꿔요", "That swaps them too"}},
    {.gesture = {"반짝 판", "Sparkle"}, .meaning = {"누르면 몽땅 잡기", "Press to catch them all"}},
};

const View ZOO_VIEW = {
    .size = sizeof(ZooViews),
    .start = start,
    .button = button,
    .pointer = point,
    .react = react,
    .draw = draw,
    .draw_marquee = zoo_draw_marquee,
    .draw_ending = zoo_draw_ending,
    .draw_mode_rules = zoo_draw_rules,
    .draw_mode_picture = zoo_draw_mode_picture,
    .draw_cells = draw_cells,
    .point_at_cell = point_at_cell,
    .controls = CONTROLS,
    .control_count = COUNT_OF(CONTROLS),
    .hints = HINTS,
    .hint_count = COUNT_OF(HINTS),
    .repeats_directions = true,
};
