/* From keys, drags and the buttons on the screen to presses and releases. */
#include "games/blocks/view/view.h"

#include "base/numbers.h"

#include <math.h>
#include <string.h>

enum { NO_PLAY_KEY = -1, FLICK_TICKS = 14 };
/* In bricks. */
static const float DRAG_STEP = 1.05f, WOBBLE = 0.5f, SOFT_PULL = 1.4f, FLICK = 2.5f;

static void send(const Scene *scene, int seat, int key, bool down)
{
    add_action(scene->actions, (Action){seat, down ? BLOCKS_PRESS : BLOCKS_RELEASE, key});
}

static void tap(const Scene *scene, PlayKey key)
{
    send(scene, 0, (int)key, true);
    send(scene, 0, (int)key, false);
}

static int key_of(int button)
{
    static const int directions[] = {PLAY_TURN, PLAY_SOFT, PLAY_LEFT, PLAY_RIGHT};
    switch (button) {
    case BUTTON_TURN: return PLAY_TURN;
    case BUTTON_TURN_BACK:
    case BUTTON_2P_TURN_BACK: return PLAY_TURN_BACK;
    case BUTTON_DROP:
    case BUTTON_2P_DROP: return PLAY_HARD;
    case BUTTON_HOLD:
    case BUTTON_2P_HOLD: return PLAY_HOLD;
    default: break;
    }
    if (button >= BUTTON_WASD && button < BUTTON_WASD + 4)
        return directions[button - BUTTON_WASD];
    return button <= BUTTON_RIGHT ? directions[button] : NO_PLAY_KEY;
}

static int seats_of_people(const Blocks *game)
{
    return game->rival == SECOND_PLAYER ? 2 : 1;
}

/* Start may have been pressed too lately for the rules to have heard of it. */
static bool waits_for_start(const Scene *scene)
{
    for (int i = 0; i < scene->actions->count; i++)
        if (scene->actions->list[i].kind == BLOCKS_START)
            return false;
    return ((const Blocks *)scene->state)->phase == BLOCKS_WAITING;
}

/* With two players, the arrows' side of the keyboard is Player 2's, and so is a pad. */
void blocks_press(void *self, const Scene *scene, int button, bool down)
{
    BlocksView *view = self;
    const Blocks *game = scene->state;
    int key = key_of(button);
    bool is_on_right = button <= BUTTON_RIGHT || button >= BUTTON_2P_DROP || scene->ui->device == DEVICE_PAD;
    int seat = game->rival == SECOND_PLAYER && is_on_right ? 1 : 0;
    bool confirms = button == BUTTON_CONFIRM || button == BUTTON_TURN || key == PLAY_HARD;
    if (down && confirms && waits_for_start(scene)) {
        add_action(scene->actions, (Action){.kind = BLOCKS_START});
    } else if (key != NO_PLAY_KEY) {
        view->is_held[seat][key] = down;
        send(scene, seat, key, down);
    }
}

static void hold_key(Touching *touch, const Scene *scene, int key)
{
    if (touch->key == key)
        return;
    if (touch->key != NO_PLAY_KEY)
        send(scene, 0, touch->key, false);
    if (key != NO_PLAY_KEY)
        send(scene, 0, key, true);
    touch->key = key;
}

static int key_under(const BlocksLayout *layout, Point at)
{
    for (int key = 0; key < PLAY_KEYS; key++)
        if (layout->buttons[key].width > 0 && rect_contains(rect_inset(layout->buttons[key], -3, -3), at))
            return key;
    return NO_PLAY_KEY;
}

/* The piece follows a finger sideways, cell by cell, and falls while it is pulled down. A pull that is mostly
 * downward moves nothing sideways, so that a flick lands where it was aimed. */
static void drag(const BlocksView *view, Touching *touch, const Scene *scene, Point at, float brick)
{
    float step = DRAG_STEP * brick;
    touch->has_moved |= length2(at.x - touch->start.x, at.y - touch->start.y) > WOBBLE * brick;
    if (fabsf(at.y - touch->last.y) > 2 * fabsf(at.x - touch->last.x))
        touch->anchor.x += at.x - touch->last.x;
    touch->last = at;
    for (int i = 0; i < WELL_WIDTH && fabsf(at.x - touch->anchor.x) >= step; i++) {
        tap(scene, at.x < touch->anchor.x ? PLAY_LEFT : PLAY_RIGHT);
        touch->anchor = (Point){touch->anchor.x + (at.x < touch->anchor.x ? -step : step), at.y};
    }
    if (fabsf(at.y - touch->anchor.y) < WOBBLE * brick)
        touch->ticks = view->ticks; /* a flick is timed from when it gets going */
    hold_key(touch, scene, at.y - touch->anchor.y > SOFT_PULL * brick ? PLAY_SOFT : NO_PLAY_KEY);
}

static void end_drag(const BlocksView *view, const Touching *touch, const Scene *scene, float brick)
{
    float pulled = (touch->last.y - touch->anchor.y) / brick;
    if (!touch->has_moved)
        tap(scene, PLAY_TURN);
    else if (pulled > FLICK && view->ticks - touch->ticks < FLICK_TICKS)
        tap(scene, PLAY_HARD);
    else if (pulled < -FLICK)
        tap(scene, PLAY_HOLD);
}

/* The one that this finger has; or if it has just come down, a free one. */
static Touching *touch_of(BlocksView *view, Pointer pointer)
{
    Touching *unused = NULL;
    for (Touching *touch = view->fingers; touch < view->fingers + MOST_FINGERS; touch++) {
        if (touch->is_down && touch->finger == pointer.finger)
            return touch;
        if (!touch->is_down)
            unused = touch;
    }
    return pointer.phase == POINTER_DOWN ? unused : NULL;
}

void blocks_point(void *self, const Scene *scene, Pointer pointer)
{
    BlocksView *view = self;
    Touching *touch = touch_of(view, pointer);
    BlocksLayout layout = blocks_layout(scene);
    int key = key_under(&layout, pointer.at);
    float brick = layout.sides[0].scale * BRICK;
    if (!touch || brick <= 0)
        return;
    if (pointer.phase == POINTER_DOWN) {
        if (touch->is_down) /* the cabinet is telling of it again */
            hold_key(touch, scene, NO_PLAY_KEY);
        *touch = (Touching){.is_down = true,
                            .is_drag = key == NO_PLAY_KEY,
                            .finger = pointer.finger,
                            .key = NO_PLAY_KEY,
                            .ticks = view->ticks,
                            .start = pointer.at,
                            .anchor = pointer.at,
                            .last = pointer.at};
        hold_key(touch, scene, key);
        return;
    }
    if (touch->is_drag && pointer.phase != POINTER_CANCEL)
        drag(view, touch, scene, pointer.at, brick);
    else if (touch->key <= PLAY_SOFT && key >= 0
             && key <= PLAY_SOFT) /* a thumb may roll between the arrows */
        hold_key(touch, scene, key);
    if (pointer.phase == POINTER_MOVE)
        return;
    hold_key(touch, scene, NO_PLAY_KEY);
    if (touch->is_drag && pointer.phase == POINTER_UP)
        end_drag(view, touch, scene, brick);
    touch->is_down = false;
}

/* During a pause, and as a view starts: the game may have been saved with a key down. */
void blocks_let_go(BlocksView *view, const Scene *scene)
{
    const Blocks *game = scene->state;
    for (int i = 0; i < MOST_FINGERS; i++)
        view->fingers[i].is_down = false;
    memset(view->is_held, 0, sizeof view->is_held);
    scene->actions->count = 0;
    for (int seat = 0; seat < seats_of_people(game); seat++)
        for (int key = 0; key < PLAY_KEYS; key++)
            if (game->sides[seat].keys_down >> key & 1 || (game->keypad.held && key <= PLAY_SOFT))
                send(scene, seat, key, false);
}

static bool is_held(const BlocksView *view, int seat, int key)
{
    for (int i = 0; i < MOST_FINGERS && seat == 0; i++)
        if (view->fingers[i].is_down && view->fingers[i].key == key)
            return true;
    return view->is_held[seat][key];
}

/* A direction that has been held long enough to repeat is already acting. Pressing it again would only make
 * it wait out the delay a second time. */
static bool is_repeating(const Blocks *game, int seat, int key)
{
    const Side *side = &game->sides[seat];
    return game->mode != CLASSIC && key <= PLAY_RIGHT && side->way_ticks >= side->handling.das;
}

/* The rules do nothing with a press during Ready, so whatever is still held at Go is pressed again. Hard drop
 * is not: its key is also Start, and would throw the first piece away. */
void blocks_press_held_keys(const BlocksView *view, const Scene *scene)
{
    const Blocks *game = scene->state;
    for (int seat = 0; seat < seats_of_people(game); seat++) {
        for (int key = 0; key < PLAY_KEYS; key++) {
            if (key == PLAY_HARD || !is_held(view, seat, key) || is_repeating(game, seat, key))
                continue;
            send(scene, seat, key, false);
            send(scene, seat, key, true);
        }
    }
}
