/* From keys, drags and the buttons on the screen to presses and releases. */
#include "games/blocks/view.h"

#include "base/numbers.h"

#include <math.h>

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
    case BUTTON_RIGHT_TURN_BACK: return PLAY_TURN_BACK;
    case BUTTON_DROP:
    case BUTTON_RIGHT_DROP: return PLAY_HARD;
    case BUTTON_HOLD:
    case BUTTON_RIGHT_HOLD: return PLAY_HOLD;
    default: break;
    }
    if (button >= BUTTON_WASD && button < BUTTON_WASD + 4)
        return directions[button - BUTTON_WASD];
    return button <= BUTTON_RIGHT ? directions[button] : NO_PLAY_KEY;
}

/* With two players, the arrows' side of the keyboard is the second seat's, and so is a pad. */
void blocks_press(void *view, const Scene *scene, int button, bool down)
{
    (void)view;
    const Blocks *game = scene->state;
    int key = key_of(button);
    bool is_on_right =
        button <= BUTTON_RIGHT || button >= BUTTON_RIGHT_DROP || scene->ui->device == DEVICE_PAD;
    bool confirms = button == BUTTON_CONFIRM || button == BUTTON_TURN || key == PLAY_HARD;
    if (down && game->phase == BLOCKS_WAITING && confirms)
        add_action(scene->actions, (Action){.kind = BLOCKS_START});
    else if (key != NO_PLAY_KEY)
        send(scene, game->rival == SECOND_PLAYER && is_on_right, key, down);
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

static int key_under(const BlocksView *view, Point at)
{
    for (int key = 0; key < PLAY_KEYS; key++)
        if (view->buttons[key].width > 0 && rect_contains(rect_inset(view->buttons[key], -3, -3), at))
            return key;
    return NO_PLAY_KEY;
}

/* The piece follows a finger sideways, cell by cell, and falls while it is pulled down. A pull that is mostly
 * downward moves nothing sideways, so that a flick lands where it was aimed. */
static void drag(const BlocksView *view, Touching *touch, const Scene *scene, Point at)
{
    float step = DRAG_STEP * view->brick;
    touch->has_moved |= length2(at.x - touch->start.x, at.y - touch->start.y) > WOBBLE * view->brick;
    if (fabsf(at.y - touch->last.y) > 2 * fabsf(at.x - touch->last.x))
        touch->anchor.x += at.x - touch->last.x;
    touch->last = at;
    for (int i = 0; i < WELL_WIDTH && fabsf(at.x - touch->anchor.x) >= step; i++) {
        tap(scene, at.x < touch->anchor.x ? PLAY_LEFT : PLAY_RIGHT);
        touch->anchor = (Point){touch->anchor.x + (at.x < touch->anchor.x ? -step : step), at.y};
    }
    if (fabsf(at.y - touch->anchor.y) < WOBBLE * view->brick)
        touch->ticks = view->ticks; /* a flick is timed from when it gets going */
    hold_key(touch, scene, at.y - touch->anchor.y > SOFT_PULL * view->brick ? PLAY_SOFT : NO_PLAY_KEY);
}

static void end_drag(const BlocksView *view, const Touching *touch, const Scene *scene)
{
    float pulled = (touch->last.y - touch->anchor.y) / view->brick;
    if (!touch->has_moved)
        tap(scene, PLAY_TURN);
    else if (pulled > FLICK && view->ticks - touch->ticks < FLICK_TICKS)
        tap(scene, PLAY_HARD);
    else if (pulled < -FLICK)
        tap(scene, PLAY_HOLD);
}

static Touching *touch_of(BlocksView *view, Pointer pointer)
{
    for (Touching *touch = view->fingers; touch < view->fingers + MOST_FINGERS; touch++)
        if (pointer.phase == POINTER_DOWN ? !touch->is_down
                                          : touch->is_down && touch->finger == pointer.finger)
            return touch;
    return NULL;
}

void blocks_point(void *self, const Scene *scene, Pointer pointer)
{
    BlocksView *view = self;
    Touching *touch = touch_of(view, pointer);
    int key = key_under(view, pointer.at);
    if (!touch || view->brick <= 0)
        return;
    if (pointer.phase == POINTER_DOWN) {
        *touch = (Touching){true,        key == NO_PLAY_KEY, false,      pointer.finger, NO_PLAY_KEY,
                            view->ticks, pointer.at,         pointer.at, pointer.at};
        hold_key(touch, scene, key);
        return;
    }
    if (touch->is_drag && pointer.phase != POINTER_CANCEL)
        drag(view, touch, scene, pointer.at);
    else if (touch->key <= PLAY_SOFT && key >= 0
             && key <= PLAY_SOFT) /* a thumb may roll between the arrows */
        hold_key(touch, scene, key);
    if (pointer.phase == POINTER_MOVE)
        return;
    hold_key(touch, scene, NO_PLAY_KEY);
    if (touch->is_drag && pointer.phase == POINTER_UP)
        end_drag(view, touch, scene);
    touch->is_down = false;
}

/* During a pause. A game that was saved with a key down also gets its release here. */
void blocks_let_go(BlocksView *view, const Scene *scene)
{
    const Blocks *game = scene->state;
    for (int i = 0; i < MOST_FINGERS; i++)
        view->fingers[i].is_down = false;
    scene->actions->count = 0;
    for (int seat = 0; seat < (game->rival == SECOND_PLAYER ? 2 : 1); seat++)
        for (int key = 0; key < PLAY_KEYS; key++)
            if (game->sides[seat].keys_down >> key & 1 || (game->keypad.held && key <= PLAY_SOFT))
                send(scene, seat, key, false);
}
