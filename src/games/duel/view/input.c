/* Turning buttons and pointers into actions. A swap is aimed first and made second, so that what it would do
 * can be read in between. */
#include "games/duel/view/view.h"

#include "base/numbers.h"

#include <math.h>

static const float DRAG_SHARE = 0.35f; /* of a tile; any less and a wobbly tap would aim */

void duel_let_go(DuelView *view)
{
    view->picked = NO_CELL;
    view->aimed = NO_CELL;
    view->dragging = false;
}

/* Two players share all the controls, so an action is always the mover's. */
static void act(const Scene *scene, Action action)
{
    const Duel *duel = scene->state;
    action.seat = duel->mover;
    add_action(scene->actions, action);
}

/* A locked tile is refused, and so is a gap. */
static void pick_up(DuelView *view, const Scene *scene, int cell)
{
    const Duel *duel = scene->state;
    view->cursor = cell;
    view->aimed = NO_CELL;
    if (includes_cell(duel->board.locked[duel->mover], cell) || duel->board.grid.kinds[cell] == KIND_BLANK) {
        view->picked = NO_CELL;
        play_sound(scene->speaker, "refuse", 0);
    } else {
        view->picked = cell;
        play_sound(scene->speaker, "duel-pick", 0);
    }
}

/* Aiming at a cell that the picked tile cannot go to is aiming at nothing. */
static void aim(DuelView *view, const Scene *scene, int cell)
{
    const Duel *duel = scene->state;
    if (!board_may_try(&duel->board, duel->mover, view->picked, cell))
        cell = NO_CELL;
    if (cell != view->aimed)
        view->aimed_at = duel_now(view, scene);
    view->aimed = cell;
}

static void swap_as_aimed(DuelView *view, const Scene *scene)
{
    act(scene, (Action){.kind = DUEL_SWAP, .a = view->picked, .b = view->aimed});
    view->sent = (Swap){view->picked, view->aimed};
    view->sent_tick = view->ticks;
    view->cursor = view->aimed;
    duel_let_go(view);
}

/* ---- Keys and pads ---- */

/* The news tells a screen reader where it has gone, and what is there. */
static void move_cursor(DuelView *view, const Scene *scene, int cell)
{
    Tip tip = duel_tile_tip(scene, cell);
    view->cursor = cell;
    view->news = text_format(SAY(scene->ui->language, "%s, %d행 %d열. %s", "%s, row %d, column %d. %s"),
                             tip.title.text, row_of(cell) + 1, column_of(cell) + 1, tip.words.text);
}

/* With a tile in hand, an arrow aims; and the same arrow again swaps. */
static void press_direction(DuelView *view, const Scene *scene, int direction)
{
    int next = cell_toward(DUEL_SIDE, view->cursor, direction);
    if (next == NO_CELL)
        return;
    if (view->picked == NO_CELL)
        move_cursor(view, scene, next);
    else if (next == view->aimed)
        swap_as_aimed(view, scene);
    else
        aim(view, scene, next);
    play_sound(scene->speaker, "step", 0);
}

/* One that is not ready opens its explanation, which says why. */
static void press_skill(DuelView *view, const Scene *scene, int slot)
{
    const Duel *duel = scene->state;
    if (duel_skill_is_ready(duel, duel->mover, slot)) {
        act(scene, (Action){.kind = DUEL_CAST, .a = slot});
    } else if (duel_is_fight(duel)) {
        view->refused_slot = slot;
        play_sound(scene->speaker, "refuse", 0);
    }
}

static void press_on_own_turn(DuelView *view, const Scene *scene, int button)
{
    if (button >= BUTTON_SKILL && button < BUTTON_SKILL + SKILL_SLOTS)
        press_skill(view, scene, button - BUTTON_SKILL);
    else if (button == BUTTON_CONFIRM && view->aimed != NO_CELL)
        swap_as_aimed(view, scene);
    else if (button == BUTTON_CONFIRM && view->picked == NO_CELL)
        pick_up(view, scene, view->cursor);
    else if (button == BUTTON_CONFIRM || button == BUTTON_BACK)
        duel_let_go(view);
}

/* Back puts away one thing at a time: an explanation, the tile in hand, and then the teaching. */
static bool press_for_help(DuelView *view, const Scene *scene, int button)
{
    const Duel *duel = scene->state;
    bool is_back = button == BUTTON_BACK;
    if (button == BUTTON_EXPLAIN)
        tips_step(&view->tips, scene->ui);
    else if (is_back && tips_shown(&view->tips))
        tips_close(&view->tips);
    else if (is_back && view->picked == NO_CELL && duel_coach_speaks(view, scene))
        teaching_skip(&view->teaching);
    else if (button == BUTTON_SHOW_ME && duel_can_teach(scene) && duel->phase != DUEL_CAMP)
        duel_show_me(view);
    else
        return false;
    play_sound(scene->speaker, is_back ? "back" : "step", 0);
    return true;
}

void duel_press(void *self, const Scene *scene, int button, bool down)
{
    DuelView *view = self;
    if (!down)
        return;
    if (button >= BUTTON_LEFT_HAND)
        button -= BUTTON_LEFT_HAND; /* to the usual one that it stands for */
    if (button != BUTTON_EXPLAIN || !view->is_hovering) {
        view->pointed = NO_CELL;
        view->is_hovering = false;
    }
    if (press_for_help(view, scene, button))
        return;
    tips_close(&view->tips);
    const Duel *duel = scene->state;
    if (duel->mode == DUEL_PUZZLES && puzzle_press(view, scene, button))
        return;
    bool is_direction = button <= BUTTON_RIGHT;
    if (is_direction)
        press_direction(view, scene, button);
    else if (button == BUTTON_CONFIRM && duel_shows_step(view, scene->state))
        duel_go_on(view, scene);
    else if (duel_takes_moves(scene))
        press_on_own_turn(view, scene, button);
}

/* ---- Mouse and touch ---- */

static int cell_under(Rect board, Point at)
{
    if (!rect_contains(board, at))
        return NO_CELL;
    int row = (int)((at.y - board.y) * DUEL_SIDE / board.height);
    int column = (int)((at.x - board.x) * DUEL_SIDE / board.width);
    return cell_at(min_int(row, DUEL_SIDE - 1), min_int(column, DUEL_SIDE - 1));
}

/* A press beside the picked tile aims at it. Any other picks a tile up, and may become a drag. */
static void press_tile(DuelView *view, const Scene *scene, Rect board, int cell, Pointer pointer)
{
    view->lets_go = cell == view->picked;
    aim(view, scene, cell);
    if (view->aimed == NO_CELL && !view->lets_go)
        pick_up(view, scene, cell);
    view->dragging = view->picked != NO_CELL;
    view->drag = pointer;
    if (view->aimed != NO_CELL) /* a second tap is a drag that has already arrived */
        view->drag.at = rect_centre(duel_cell_rect(board, view->picked));
}

/* Dragging aims, and lifting the finger swaps. Coming back to where it began takes the aim back. */
static void follow_drag(DuelView *view, const Scene *scene, Rect board, Pointer pointer)
{
    float right = pointer.at.x - view->drag.at.x;
    float down = pointer.at.y - view->drag.at.y;
    bool is_far = max_float(fabsf(right), fabsf(down)) > DRAG_SHARE * board.width / DUEL_SIDE;
    int target = NO_CELL;
    if (is_far && pointer.phase != POINTER_CANCEL) {
        target = cell_toward(DUEL_SIDE, view->picked, (int)direction_of(right, down));
        view->lets_go = false;
    }
    aim(view, scene, target);
    view->dragging = pointer.phase == POINTER_MOVE;
    if (pointer.phase == POINTER_UP && view->aimed != NO_CELL)
        swap_as_aimed(view, scene);
    else if (pointer.phase == POINTER_UP && view->lets_go)
        duel_let_go(view);
}

/* Which tile would explain itself. */
static void note_pointer(DuelView *view, Pointer pointer, int cell)
{
    bool is_free_mouse = pointer.phase == POINTER_MOVE && pointer.finger == 0 && !view->tips.is_down;
    if (pointer.phase == POINTER_DOWN || is_free_mouse)
        view->pointed = cell;
    view->is_hovering = is_free_mouse && cell != NO_CELL;
}

/* In practice, a press anywhere on the board takes the next step. */
void duel_point(void *self, const Scene *scene, Pointer pointer)
{
    DuelView *view = self;
    Rect board = duel_layout(scene).board;
    int cell = cell_under(board, pointer.at);
    bool presses_board = pointer.phase == POINTER_DOWN && cell != NO_CELL;
    tips_point(&view->tips, scene->ui, pointer);
    note_pointer(view, pointer, cell);
    if (presses_board && duel_shows_step(view, scene->state)) {
        duel_go_on(view, scene);
        return;
    }
    if (view->tips.was_held && view->dragging) { /* it asked a question, so it swaps nothing */
        if (pointer.phase != POINTER_MOVE || view->aimed != NO_CELL)
            duel_let_go(view);
        return;
    }

    bool is_another_finger = view->dragging && pointer.finger != view->drag.finger;
    if (!duel_takes_moves(scene) || is_another_finger)
        return;
    if (presses_board)
        press_tile(view, scene, board, cell, pointer);
    else if (view->dragging)
        follow_drag(view, scene, board, pointer);
    else if (pointer.phase == POINTER_MOVE && scene->ui->device == DEVICE_MOUSE)
        aim(view, scene, cell); /* a mouse can aim by hovering */
}
