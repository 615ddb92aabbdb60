/* From a pointer, keys or a stick to a steer. */
#include "games/hole/view/view.h"

static const float FULL_PULL = 0.55f;   /* of the sight: a pointer this far off asks for top speed */
static const float STILL_PULL = 0.3f;   /* of the radius: this near, the pointer is over the hole */
static const float STICK_SLACK = 0.18f; /* a stick at rest is seldom at 0 */
static const float FULL_STICK = 0.9f;   /* and a worn one may never get to 1 */
/* A press is a tap until it has moved so far on the screen, or lasted so long. */
static const float TAP_SLACK = 12;
enum { LONGEST_TAP_TICKS = 20 };

/* The same direction, with a length that rises from 0 to 1 as the way's goes from `from` to `to`. */
static Vec3 ramp(Vec3 way, float from, float to)
{
    return scale3(unit3(way), clamp_float((length3(way) - from) / (to - from), 0, 1));
}

static bool either_is_down(const HoleView *view, int arrow, int other)
{
    unsigned bits = 1u << arrow | 1u << other;
    return ((view->held | view->tapped) & bits) != 0;
}

static Vec3 way_of_keys(const HoleView *view)
{
    Vec3 way = {0};
    if (either_is_down(view, BUTTON_LEFT, BUTTON_OTHER_LEFT))
        way.x -= 1;
    if (either_is_down(view, BUTTON_RIGHT, BUTTON_OTHER_RIGHT))
        way.x += 1;
    if (either_is_down(view, BUTTON_UP, BUTTON_OTHER_UP))
        way.z -= 1;
    if (either_is_down(view, BUTTON_DOWN, BUTTON_OTHER_DOWN))
        way.z += 1;
    return way;
}

static bool waits_for_a_move(const HoleGame *game)
{
    return !game->has_begun && hole_mode_view((int)game->mode)->waits_for_a_move;
}

static bool may_be_a_tap(const HoleView *view)
{
    Point at = view->pointer.at;
    return view->ticks - view->pressed_tick <= LONGEST_TAP_TICKS
           && hypotf(at.x - view->pressed_at.x, at.y - view->pressed_at.y) <= TAP_SLACK;
}

/* Of a length up to 1. A stick comes before keys, and keys before a pointer. */
static Vec3 wanted_way(const HoleView *view, const Scene *scene)
{
    const HoleGame *game = scene->state;
    const Hole *hole = &game->holes[0];
    Vec3 stick = {scene->ui->stick.x, 0, scene->ui->stick.y};
    if (length3(stick) > STICK_SLACK)
        return ramp(stick, STICK_SLACK, FULL_STICK);
    Vec3 keys = way_of_keys(view);
    bool has_camera = view->frame.width > 0;
    if (square3(keys) > 0 || !view->is_pulling || !has_camera
        || (waits_for_a_move(game) && may_be_a_tap(view)))
        return ramp(keys, 0, 1);
    Vec3 pull = sub3(camera_ground_at(&view->camera, view->frame, view->pointer.at), hole->place);
    pull.y = 0;
    return ramp(pull, STILL_PULL * hole_radius(hole), FULL_PULL * hole_sight(hole));
}

/* Only the latest steer of a tick matters, so it replaces any that is waiting. */
void hole_steer(HoleView *view, const Scene *scene)
{
    const HoleGame *game = scene->state;
    Vec3 way = scale3(wanted_way(view, scene), FULL_STEER);
    Action steer = {.kind = HOLE_STEER, .a = (int)lroundf(way.x), .b = (int)lroundf(way.z)};
    bool is_touched = view->is_pulling || view->tapped != 0 || scene->actions->count > 0;
    bool starts_clock = !game->has_begun && is_touched && !waits_for_a_move(game);
    scene->actions->count = 0;
    if (starts_clock || steer.a != game->holes[0].steer_x || steer.b != game->holes[0].steer_z)
        add_action(scene->actions, steer);
}

/* During a pause, and as a view starts: the game may have been saved with the hole on the move. */
void hole_let_go(HoleView *view, const Scene *scene)
{
    view->is_pulling = false;
    view->held = 0;
    view->tapped = 0;
    hole_steer(view, scene);
}

void hole_press(void *self, const Scene *scene, int button, bool down)
{
    HoleView *view = self;
    unsigned bit = 1u << button;
    if (down) {
        view->held |= bit;
        view->tapped |= bit;
    } else {
        view->held &= ~bit;
    }
    hole_steer(view, scene);
}

/* The finger that came down last steers. */
void hole_point(void *self, const Scene *scene, Pointer pointer)
{
    HoleView *view = self;
    bool is_steering_finger = view->is_pulling && pointer.finger == view->pointer.finger;
    if (pointer.phase != POINTER_DOWN && !is_steering_finger)
        return;
    view->is_pulling = pointer.phase == POINTER_DOWN || pointer.phase == POINTER_MOVE;
    view->pointer = pointer;
    if (pointer.phase == POINTER_DOWN) {
        view->pressed_at = pointer.at;
        view->pressed_tick = view->ticks;
    }
    hole_steer(view, scene);
}
