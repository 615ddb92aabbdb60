/* From drags, taps, flicks and the buttons on the screen to presses and releases, all for the first seat. */
#include "games/blocks/view/view.h"

#include "base/numbers.h"

#include <math.h>

/* In bricks, so that the piece seems to stay under the finger at any size. */
static const float DRAG_STEP = 1.05f; /* sideways, for each shift */
static const float WOBBLE = 0.5f;     /* a finger that moves less than this has only tapped */
static const float SOFT_PULL = 1.4f;  /* down, for a soft drop */
static const float FLICK = 2.5f;      /* down for a hard drop, and up for a hold */
enum { FLICK_TICKS = 14 };            /* a slower pull down is no flick */

static const float BUTTON_SLACK = 3; /* in the screen's units: so there is no dead gap between two buttons */

/* In place of the one that it held. */
static void hold_key(BlocksView *view, Finger *finger, const Scene *scene, int key)
{
    if (finger->key == key)
        return;
    int holder = BLOCKS_BUTTONS + (int)(finger - view->fingers);
    blocks_release(view, scene, holder);
    if (key != NO_PLAY_KEY)
        blocks_grip(view, scene, (Grip){.holder = holder, .key = key});
    finger->key = key;
}

static int key_under(const BlocksLayout *layout, Point at)
{
    for (int key = 0; key < PLAY_KEYS; key++) {
        Rect button = layout->buttons[key];
        if (button.width > 0 && rect_contains(rect_inset(button, -BUTTON_SLACK, -BUTTON_SLACK), at))
            return key;
    }
    return NO_PLAY_KEY;
}

/* The piece follows a finger sideways, cell by cell, and falls while it is pulled down. A pull that is mostly
 * downward moves nothing sideways, so that a flick lands where it was aimed. */
static void drag(BlocksView *view, Finger *finger, const Scene *scene, Point at, float brick)
{
    if (length2(at.x - finger->start.x, at.y - finger->start.y) > WOBBLE * brick)
        finger->has_moved = true;
    bool is_mostly_upright = fabsf(at.y - finger->last.y) > 2 * fabsf(at.x - finger->last.x);
    if (is_mostly_upright)
        finger->anchor.x += at.x - finger->last.x;
    finger->last = at;

    float step = DRAG_STEP * brick;
    for (int i = 0; i < WELL_WIDTH && fabsf(at.x - finger->anchor.x) >= step; i++) {
        PlayKey arrow = at.x < finger->anchor.x ? PLAY_LEFT : PLAY_RIGHT;
        blocks_tap(view, scene, 0, (int)arrow);
        finger->anchor.x += step * (float)direction_of_key(arrow);
        finger->anchor.y = at.y;
    }

    float pull = at.y - finger->anchor.y;
    if (fabsf(pull) < WOBBLE * brick)
        finger->flick_tick = view->ticks; /* a flick is timed from when it gets going */
    hold_key(view, finger, scene, pull > SOFT_PULL * brick ? PLAY_SOFT : NO_PLAY_KEY);
}

static void end_drag(BlocksView *view, const Finger *finger, const Scene *scene, float brick)
{
    float pulled = (finger->last.y - finger->anchor.y) / brick;
    if (!finger->has_moved)
        blocks_tap(view, scene, 0, PLAY_TURN);
    else if (pulled > FLICK && view->ticks - finger->flick_tick < FLICK_TICKS)
        blocks_tap(view, scene, 0, PLAY_HARD);
    else if (pulled < -FLICK)
        blocks_tap(view, scene, 0, PLAY_HOLD);
}

/* The one that this pointer has; or if it has just come down, a free one; or NULL. */
static Finger *finger_of(BlocksView *view, Pointer pointer)
{
    Finger *unused = NULL;
    for (int i = 0; i < MOST_FINGERS; i++) {
        Finger *finger = &view->fingers[i];
        if (!finger->is_down)
            unused = finger;
        else if (finger->id == pointer.finger)
            return finger;
    }
    return pointer.phase == POINTER_DOWN ? unused : NULL;
}

static void put_down(BlocksView *view, Finger *finger, const Scene *scene, Pointer pointer, int key)
{
    if (finger->is_down) /* the cabinet is telling of it again */
        hold_key(view, finger, scene, NO_PLAY_KEY);
    *finger = (Finger){
        .is_down = true,
        .is_drag = key == NO_PLAY_KEY,
        .id = pointer.finger,
        .key = NO_PLAY_KEY,
        .flick_tick = view->ticks,
        .start = pointer.at,
        .anchor = pointer.at,
        .last = pointer.at,
    };
    hold_key(view, finger, scene, key);
}

static bool is_arrow(int key)
{
    return is_shift_key(key) || key == PLAY_SOFT;
}

void blocks_point(void *self, const Scene *scene, Pointer pointer)
{
    BlocksView *view = self;
    Finger *finger = finger_of(view, pointer);
    BlocksLayout layout = blocks_layout(scene);
    int key = key_under(&layout, pointer.at);
    float brick = layout.sides[0].scale * BRICK;
    if (!finger || brick <= 0)
        return;
    if (pointer.phase == POINTER_DOWN) {
        bool is_on_idle_tool = key == NO_PLAY_KEY && rect_contains(layout.sides[0].tools, pointer.at);
        if (!is_on_idle_tool)
            put_down(view, finger, scene, pointer, key);
        return;
    }

    bool may_roll = finger->key == NO_PLAY_KEY || is_arrow(finger->key); /* a thumb, from arrow to arrow */
    if (finger->is_drag && pointer.phase != POINTER_CANCEL)
        drag(view, finger, scene, pointer.at, brick);
    else if (may_roll && is_arrow(key))
        hold_key(view, finger, scene, key);
    if (pointer.phase == POINTER_MOVE)
        return;

    hold_key(view, finger, scene, NO_PLAY_KEY);
    if (finger->is_drag && pointer.phase == POINTER_UP)
        end_drag(view, finger, scene, brick);
    finger->is_down = false;
}
