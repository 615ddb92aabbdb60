/* From a pointer, keys or a stick to a steer. */
#include "games/hole/view/view.h"

static const float FULL_PULL = 0.55f;   /* of the sight: a pointer this far off asks for top speed */
static const float STILL_PULL = 0.3f;   /* of the radius: this near, the pointer is over the hole */
static const float STICK_SLACK = 0.18f; /* a stick at rest is seldom at 0 */

/* Of a length up to 1. */
static Vec3 ramp(Vec3 way, float from, float to)
{
    return scale3(unit3(way), clamp_float((length3(way) - from) / (to - from), 0, 1));
}

static Vec3 wanted_way(const HoleView *view, const Scene *scene)
{
    const Hole *hole = ((const HoleGame *)scene->state)->holes;
    Vec3 stick = {scene->ui->stick.x, 0, scene->ui->stick.y};
    if (length3(stick) > STICK_SLACK)
        return ramp(stick, STICK_SLACK, 0.9f);
    unsigned down = view->held | view->tapped;
    down |= down >> BUTTON_OTHER_UP;
    Vec3 keys = {(float)(down >> BUTTON_RIGHT & 1) - (float)(down >> BUTTON_LEFT & 1), 0,
                 (float)(down >> BUTTON_DOWN & 1) - (float)(down >> BUTTON_UP & 1)};
    if (square3(keys) > 0 || !view->is_pulling || view->frame.width <= 0)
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
    Action steer = {0, HOLE_STEER, (int)lroundf(way.x), (int)lroundf(way.z)};
    bool starts = !game->has_begun && (view->is_pulling || view->tapped || scene->actions->count);
    scene->actions->count = 0;
    if (starts || steer.a != game->holes[0].steer_x || steer.b != game->holes[0].steer_z)
        add_action(scene->actions, steer);
}

/* During a pause, and as a view starts: the game may have been saved with the hole on the move. */
void hole_let_go(HoleView *view, const Scene *scene)
{
    view->is_pulling = false;
    view->held = view->tapped = 0;
    hole_steer(view, scene);
}

void hole_press(void *self, const Scene *scene, int button, bool down)
{
    HoleView *view = self;
    unsigned bit = 1u << button;
    view->held = down ? view->held | bit : view->held & ~bit;
    view->tapped |= down ? bit : 0;
    hole_steer(view, scene);
}

/* The finger that came down last steers. */
void hole_point(void *self, const Scene *scene, Pointer pointer)
{
    HoleView *view = self;
    if (pointer.phase != POINTER_DOWN && (!view->is_pulling || pointer.finger != view->pointer.finger))
        return;
    view->is_pulling = pointer.phase == POINTER_DOWN || pointer.phase == POINTER_MOVE;
    view->pointer = pointer;
    hole_steer(view, scene);
}
