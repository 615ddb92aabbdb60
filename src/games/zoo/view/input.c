/* Turning buttons and pointers into actions on one board. A tile is picked up, and then swapped. */
#include "games/zoo/view/view.h"

#include "base/numbers.h"

#include <math.h>

enum {
    QUEUE_TICKS = 15,                   /* how long a swap waits for a tile that is still moving */
    DRAG_DISTANCE = CELL_SIZE * 3 / 10, /* any shorter and a wobbly tap would swap */
    LET_GO_SEMITONES = -5,              /* it sounds like picking up, but lower */
};

static const float DOUBLE_TAP_SECONDS = 0.3f; /* from the first release to the second press */
static const float DOUBLE_TAP_DISTANCE = 24;  /* in the screen's units */

static void try_queued_swap(ZooView *view, const Scene *scene)
{
    Swap swap = view->queued_swap;
    if (view->queued_ticks > 0 && zoo_can_swap(scene->state, swap.first, swap.second)) {
        add_action(scene->actions, (Action){.kind = ZOO_SWAP, .a = swap.first, .b = swap.second});
        view->queued_ticks = 0;
    }
}

void zoo_retry_queued_swap(ZooView *view, const Scene *scene)
{
    try_queued_swap(view, scene);
    view->queued_ticks = max_int(0, view->queued_ticks - 1);
}

/* Every swap goes through the queue, and most leave it at once. */
static void swap_picked_with(ZooView *view, const Scene *scene, int other)
{
    view->queued_swap = (Swap){view->picked, other};
    view->queued_ticks = QUEUE_TICKS;
    view->cursor = other;
    view->picked = NO_CELL;
    view->dragging = false;
    try_queued_swap(view, scene);
}

/* A sparkle cannot be held: the same press sets it off. */
static void pick_up(ZooView *view, const Scene *scene, int cell)
{
    const Zoo *zoo = scene->state;
    Motion motion = zoo->tiles[cell].motion;
    view->cursor = cell;
    view->picked = NO_CELL;
    if (cell == zoo_find_sparkle(zoo)) {
        add_action(scene->actions, (Action){.kind = ZOO_PRESS_SPARKLE, .a = cell});
    } else if (motion != MOTION_POPPING && motion != MOTION_GONE) {
        view->picked = cell;
        play_sound(scene->speaker, "zoo-pick", 0);
    }
}

static void let_go(ZooView *view, const Scene *scene)
{
    if (view->picked != NO_CELL)
        play_sound(scene->speaker, "zoo-pick", LET_GO_SEMITONES);
    view->picked = NO_CELL;
}

/* ---- Keys and pads ---- */

/* With a tile in hand, an arrow swaps it. Otherwise a screen reader is told where the cursor has gone. */
static void move_cursor(ZooView *view, const Scene *scene, int direction)
{
    const Zoo *zoo = scene->state;
    Language language = scene->ui->language;
    int next = cell_toward(GRID_SIDE, view->cursor, direction);
    if (next == NO_CELL)
        return;
    if (view->picked != NO_CELL) {
        swap_picked_with(view, scene, next);
        return;
    }
    view->cursor = next;
    const Character *character = &CHARACTERS[zoo->tiles[next].kind];
    view->news = text_format(SAY(language, "%s, %d행 %d열", "%s, row %d, column %d"),
                             character->species[language], row_of(next) + 1, column_of(next) + 1);
    play_sound(scene->speaker, "step", 0);
}

static void press_start_card(ZooView *view, const Scene *scene, int button)
{
    if (button == BUTTON_CONFIRM)
        add_action(scene->actions, (Action){.kind = ZOO_START});
    else if (button == BUTTON_BACK && zoo_shows_practice(view, scene))
        zoo_skip_lesson(view);
    else if (button == BUTTON_BINOCULARS && zoo_offers_lesson(scene->state))
        zoo_ask_for_lesson(view);
}

/* The key that starts a level also picks up, and a double press was not meant for a tile. */
static bool repeats_start(const ZooView *view, int button)
{
    bool has_just_started = zoo_seconds(view) - view->started_at < DOUBLE_TAP_SECONDS;
    return has_just_started && button == BUTTON_CONFIRM && view->last_button == BUTTON_CONFIRM;
}

void zoo_press(ZooView *view, const Scene *scene, int button, bool down)
{
    const Zoo *zoo = scene->state;
    if (!down || repeats_start(view, button))
        return;
    view->last_button = button;
    if (zoo->phase == PHASE_WAITING)
        press_start_card(view, scene, button);
    if (zoo->phase != PHASE_PLAYING)
        return;
    bool is_direction = button <= BUTTON_RIGHT;
    if (is_direction)
        move_cursor(view, scene, button);
    else if (button == BUTTON_CONFIRM && view->picked == NO_CELL)
        pick_up(view, scene, view->cursor);
    else if (button == BUTTON_BACK && view->picked == NO_CELL && view->lesson.tip != TIP_NONE)
        zoo_skip_lesson(view);
    else if (button == BUTTON_CONFIRM || button == BUTTON_BACK)
        let_go(view, scene);
    else if (button == BUTTON_BINOCULARS)
        add_action(scene->actions, (Action){.kind = ZOO_BINOCULARS});
}

/* ---- Mouse and touch. Past zoo_point, a pointer's place is in the board's own units ---- */

/* Rounding can put a point that is just inside the far edge onto it, so row and column are capped. */
static int cell_under(Point at)
{
    int row = min_int((int)at.y / CELL_SIZE, GRID_SIDE - 1);
    int column = min_int((int)at.x / CELL_SIZE, GRID_SIDE - 1);
    return cell_at(row, column);
}

/* The second of two taps swaps. Any other press picks a tile up, and may become a drag. */
static void press_board(ZooView *view, const Scene *scene, Pointer pointer)
{
    int cell = cell_under(pointer.at);
    bool is_beside_picked = are_neighbours(GRID_SIDE, view->picked, cell);
    if (is_beside_picked && cell != zoo_find_sparkle(scene->state)) {
        swap_picked_with(view, scene, cell);
        return;
    }
    view->lets_go = cell == view->picked;
    if (!view->lets_go)
        pick_up(view, scene, cell);
    view->dragging = view->picked != NO_CELL;
    view->drag = pointer;
}

/* The swap is made as soon as the finger has gone far enough: it need not be lifted. */
static void drag_to(ZooView *view, const Scene *scene, Point at)
{
    float right = at.x - view->drag.at.x;
    float down = at.y - view->drag.at.y;
    if (max_float(fabsf(right), fabsf(down)) < DRAG_DISTANCE)
        return;
    int other = cell_toward(GRID_SIDE, view->picked, (int)direction_of(right, down));
    if (other != NO_CELL)
        swap_picked_with(view, scene, other);
}

static void follow_drag(ZooView *view, const Scene *scene, Pointer pointer)
{
    if (pointer.phase != POINTER_CANCEL)
        drag_to(view, scene, pointer.at);
    if (pointer.phase == POINTER_UP && view->lets_go)
        let_go(view, scene);
    if (pointer.phase != POINTER_MOVE)
        view->dragging = false;
}

/* Start and Skip lie over the board, and leave a tile under the finger. A terminal's click comes as the
 * keyboard's, and at the middle of whatever it hit, so there only the time can tell. */
static bool is_second_tap(const Ui *ui, Pointer pointer)
{
    if (pointer.phase != POINTER_DOWN || !ui->last_press.by_pointer)
        return false;
    float distance = hypotf(pointer.at.x - ui->last_press.at.x, pointer.at.y - ui->last_press.at.y);
    bool is_same_place = distance < DOUBLE_TAP_DISTANCE || ui->device == DEVICE_KEYBOARD;
    return is_same_place && ui->seconds - ui->last_press.seconds < DOUBLE_TAP_SECONDS;
}

void zoo_point(ZooView *view, const Scene *scene, Pointer pointer)
{
    const Zoo *zoo = scene->state;
    if (is_second_tap(scene->ui, pointer))
        return;
    if (zoo_shows_practice(view, scene))
        zoo_point_at_practice(view, scene, pointer);
    if (zoo->phase != PHASE_PLAYING)
        return;
    Rect board = zoo_layout(scene).board;
    bool is_on_board = rect_contains(board, pointer.at);
    pointer.at.x = (pointer.at.x - board.x) * BOARD_SIZE / board.width;
    pointer.at.y = (pointer.at.y - board.y) * BOARD_SIZE / board.height;
    if (pointer.phase == POINTER_DOWN && is_on_board)
        press_board(view, scene, pointer);
    else if (view->dragging && view->picked != NO_CELL && pointer.finger == view->drag.finger)
        follow_drag(view, scene, pointer);
}
