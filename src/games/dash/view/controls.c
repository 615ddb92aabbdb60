/* From keys and thumbs to the buttons that the rules hold. */
#include "games/dash/view/view.h"

#include "media/motion.h"

/* A thumb must be this far from the middle of the pad, and this far one way compared with the other. Up and
 * down need the clearer push, so that a running thumb does not roll by accident. */
static const float ACROSS_SLACK = 10;
static const float ACROSS_SHARE = 0.5f;
static const float UP_DOWN_SLACK = 20;
static const float UP_DOWN_SHARE = 0.8f;
static const float EVEN_SHARE = 0.414f; /* for a swimmer: it gives each of the eight ways 45 degrees */

int dash_buttons_held(const DashView *view)
{
    int buttons = view->buttons_down;
    for (int i = 0; i < MOST_THUMBS; i++)
        if (view->thumbs[i].is_down)
            buttons |= view->thumbs[i].buttons;
    return buttons;
}

static int buttons_last_sent(const Scene *scene)
{
    const Dash *dash = scene->state;
    const Actions *waiting = scene->actions;
    if (waiting->count > 0)
        return waiting->list[waiting->count - 1].a;
    return dash->race.buttons;
}

/* It compares with what the rules last heard, so a game that was saved with a button down lets go of it. */
void dash_send_buttons(const DashView *view, const Scene *scene)
{
    int held = dash_buttons_held(view);
    if (held != buttons_last_sent(scene))
        add_action(scene->actions, (Action){.kind = DASH_HOLD, .a = held});
}

/* During a pause, and as a view starts. */
void dash_let_go(DashView *view, const Scene *scene)
{
    view->buttons_down = 0;
    for (int i = 0; i < MOST_THUMBS; i++)
        view->thumbs[i].is_down = false;
    dash_send_buttons(view, scene);
}

/* ---- Keys and pads ---- */

static int hold_for(int button)
{
    switch (button) {
    case BUTTON_UP: return HOLD_UP;
    case BUTTON_DOWN: return HOLD_DOWN;
    case BUTTON_LEFT: return HOLD_LEFT;
    case BUTTON_RIGHT: return HOLD_RIGHT;
    case BUTTON_JUMP:
    case BUTTON_BACK: return HOLD_JUMP; /* so a pad jumps with B as well as A */
    default: return 0;
    }
}

void dash_press(void *self, const Scene *scene, int button, bool down)
{
    DashView *view = self;
    int hold = hold_for(button);
    if (down && (view->buttons_down & hold)) { /* a second key for the same thing is a new press */
        view->buttons_down &= ~hold;
        dash_send_buttons(view, scene);
    }
    if (down)
        view->buttons_down |= hold;
    else
        view->buttons_down &= ~hold;
    dash_send_buttons(view, scene);
}

/* ---- Thumbs ---- */

static int directions_under(const DashView *view, Point at)
{
    bool swims = view->now.hero.pose == POSE_SWIMMING;
    float x = at.x - rect_centre(view->pad).x;
    float y = at.y - rect_centre(view->pad).y;
    int buttons = 0;
    if (fabsf(x) > ACROSS_SLACK && fabsf(x) > (swims ? EVEN_SHARE : ACROSS_SHARE) * fabsf(y))
        buttons |= x > 0 ? HOLD_RIGHT : HOLD_LEFT;
    if (fabsf(y) > UP_DOWN_SLACK && fabsf(y) > (swims ? EVEN_SHARE : UP_DOWN_SHARE) * fabsf(x))
        buttons |= y > 0 ? HOLD_DOWN : HOLD_UP;
    return buttons;
}

/* The one that this finger has; or if it has just come down, a free one; or NULL. */
static Thumb *thumb_of(DashView *view, Pointer pointer)
{
    Thumb *unused = NULL;
    for (int i = 0; i < MOST_THUMBS; i++) {
        Thumb *thumb = &view->thumbs[i];
        if (!thumb->is_down)
            unused = thumb;
        else if (thumb->finger == pointer.finger)
            return thumb;
    }
    return pointer.phase == POINTER_DOWN ? unused : NULL;
}

/* A thumb belongs to the side that it came down on, however far it strays. */
static bool is_on_jump_side(const DashView *view, const Thumb *thumb, Pointer pointer)
{
    if (pointer.phase != POINTER_DOWN)
        return thumb->buttons == HOLD_JUMP;
    return pointer.at.x > (rect_right(view->pad) + view->jump.x) / 2;
}

void dash_point(void *self, const Scene *scene, Pointer pointer)
{
    DashView *view = self;
    Thumb *thumb = thumb_of(view, pointer);
    if (view->pad.width <= 0) /* a thumb that is held through a restart comes before the first frame */
        dash_place_touch_buttons(view, scene, scene->area);
    if (!thumb || view->pad.width <= 0)
        return;
    if (is_on_jump_side(view, thumb, pointer))
        thumb->buttons = HOLD_JUMP;
    else
        thumb->buttons = directions_under(view, pointer.at);
    thumb->is_down = pointer.phase == POINTER_DOWN || pointer.phase == POINTER_MOVE;
    thumb->finger = pointer.finger;
    dash_send_buttons(view, scene);
}
