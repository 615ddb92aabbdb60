/* Contacts with the ground and the outer wall. The ground is a formula, not a mesh, so a hole can move
 * and grow at no cost to what it does not touch. */
#include "physics/ground.h"

#include "base/memory.h"

static const float WALL_PUSH = 4; /* times a body's natural speed: a hole's wall herds what is in it */

int nearest_hole(const World *world, Vec3 point, float *outside)
{
    int nearest = -1;
    *outside = INFINITY;
    for (int i = 0; i < world->hole_count; i++) {
        Opening hole = world->holes[i];
        float distance = length2(point.x - hole.x, point.z - hole.z) - hole.radius;
        if (hole.radius > 0 && distance < *outside) {
            *outside = distance;
            nearest = i;
        }
    }
    return nearest;
}

void touch_floor(Footing *footing, Vec3 at, float gap)
{
    if (gap < footing->margin && footing->floor_count < MOST_TOUCHES)
        footing->floor[footing->floor_count++] = (Touch){at, gap};
}

void touch_side(Footing *footing, Vec3 at, float gap, Vec3 normal)
{
    if (gap >= footing->margin)
        return;
    int place = footing->side_count;
    if (place < MOST_SIDE_TOUCHES) {
        footing->side_count++;
    } else { /* the widest gap gives way */
        place = 0;
        for (int i = 1; i < MOST_SIDE_TOUCHES; i++)
            place = footing->sides[i].touch.gap > footing->sides[place].touch.gap ? i : place;
    }
    footing->sides[place] = (SideTouch){{at, gap}, normal};
}

static void touch_outer_wall(Footing *footing, float wall)
{
    const Shape *shape = footing->body->shape;
    for (int i = 0; i < shape->corner_count; i++) {
        Vec3 corner = footing->corners[i], place = add3(footing->centre, corner);
        Vec3 inward = unit3((Vec3){-place.x, 0, -place.z});
        touch_side(footing, along3(corner, inward, -shape->skin),
                   wall - length2(place.x, place.z) - shape->skin, inward);
    }
}

/* Moves to the front the deepest, and then each time the one that adds most to those already chosen. */
static void choose_sides(Footing *footing)
{
    SideTouch *sides = footing->sides;
    for (int chosen = 0; footing->side_count >= MOST_GROUND_MANIFOLDS && chosen < MOST_GROUND_MANIFOLDS - 1;
         chosen++) {
        int best = chosen;
        float most = -INFINITY;
        for (int i = chosen; i < footing->side_count; i++) {
            float apart = footing->body->shape->radius;
            for (int j = 0; j < chosen; j++)
                apart = min_float(apart, length3(sub3(sides[i].touch.at, sides[j].touch.at)));
            float worth = apart - 4 * sides[i].touch.gap;
            best = worth > most ? i : best;
            most = max_float(worth, most);
        }
        SideTouch swapped = sides[chosen];
        sides[chosen] = sides[best];
        sides[best] = swapped;
    }
    if (footing->side_count >= MOST_GROUND_MANIFOLDS)
        footing->side_count = MOST_GROUND_MANIFOLDS - 1;
}

static void find_near_holes(const World *world, Footing *footing)
{
    const BodyState *state = &footing->body->state;
    for (int i = 0; i < world->hole_count; i++) {
        Opening hole = {world->holes[i].x - footing->centre.x, world->holes[i].z - footing->centre.z,
                        world->holes[i].radius};
        bool is_near = length2(hole.x, hole.z) < hole.radius + footing->body->shape->radius + footing->margin;
        if (hole.radius > 0 && (is_near || state->hole == i))
            footing->holes[footing->hole_count++] = hole;
    }
}

void start_footing(Footing *footing, const Body *body, float margin)
{
    footing->body = body;
    footing->centre = body->state.motion.position;
    footing->margin = margin;
    footing->hole_count = footing->floor_count = footing->side_count = 0;
}

static float distance_to_wall(const World *world, const Footing *footing)
{
    if (!footing->body->fenced)
        return PHYSICS_REACH;
    return world->wall - length2(footing->centre.x, footing->centre.z) - footing->body->shape->radius;
}

void touch_ground(const World *world, Footing *footing)
{
    const Body *body = footing->body;
    const Shape *shape = body->shape;
    for (int i = 0; i < shape->corner_count; i++)
        footing->corners[i] = mat3_apply(&body->turn, shape->corners[i]);
    if (distance_to_wall(world, footing) < footing->margin)
        touch_outer_wall(footing, world->wall);
    find_near_holes(world, footing);
    if (footing->hole_count) {
        touch_holed_ground(footing);
    } else if (body->state.hole < 0) { /* else its hole has shut over it, and it just falls */
        for (int i = 0; i < shape->corner_count; i++) {
            Vec3 at = along3(footing->corners[i], UPWARD, -shape->skin);
            touch_floor(footing, at, footing->centre.y + at.y);
        }
    }
    choose_sides(footing);
}

/* Returns how far the body can move before this must be done again. */
static float find_footing(const World *world, Footing *footing)
{
    const Body *body = footing->body;
    float height = footing->centre.y + max_float(body->extent.low.y - body->turned, -body->shape->radius);
    float clearance = min_float(height, distance_to_wall(world, footing));
    if (clearance >= footing->margin)
        return clearance - contact_margin(world);
    touch_ground(world, footing);
    return reuse_slack(body->shape);
}

/* It starts as the old manifold that is most like it, if there is one that no other has taken. */
static void add_manifold(World *world, Body *body, Vec3 normal, const Touch *touches, int count,
                         float push_speed)
{
    Manifold *olds = &world->old_grounds.list[body->first_ground], *likest = NULL;
    float least = 4 * body->shape->radius * body->shape->radius;
    for (int i = 0; i < body->ground_count; i++) {
        float square = square3(sub3(olds[i].centre, touches[0].at));
        if (dot3(olds[i].normal, normal) > 0.9f && square < least) {
            least = square;
            likest = &olds[i];
        }
    }
    Manifold *manifold = &world->grounds.list[world->grounds.count++];
    *manifold = likest ? *likest : (Manifold){0};
    if (likest)
        likest->normal = (Vec3){0};
    renew_manifold(manifold, normal, touches, count);
    manifold->push_speed = push_speed;
    manifold->between = body->shape->skin > 0 ? (Vec3){0} : manifold->centre;
}

static void renew_ground(World *world, Body *body, float pace)
{
    Footing footing; /* its arrays are large, and are left unset */
    start_footing(&footing, body, contact_margin(world) + pace);
    body->ground_slack = find_footing(world, &footing);
    float speed = natural_speed(world, body->shape);
    if (footing.floor_count)
        add_manifold(world, body, UPWARD, footing.floor, footing.floor_count, speed);
    if (footing.floor_count && !footing.hole_count && pace > body->shape->radius)
        guard_centre(&world->grounds.list[world->grounds.count - 1], body->shape, footing.centre.y);
    for (int i = 0; i < footing.side_count; i++) {
        const SideTouch *side = &footing.sides[i];
        add_manifold(world, body, side->normal, &side->touch, 1, speed * mix(WALL_PUSH, 1, side->normal.y));
    }
}

void collide_with_ground(World *world)
{
    Manifolds *new = &world->grounds, old = world->grounds;
    *new = (Manifolds){world->old_grounds.list, 0, world->old_grounds.capacity};
    world->old_grounds = old;
    world->old_grounds.list = grow(old.list, &world->old_grounds.capacity, 1, sizeof(Manifold));
    for (size_t i = 0; i < world->moving.count; i++) {
        Body *body = &world->bodies[world->moving.ids[i]];
        float pace = world->briefs[world->moving.ids[i]].pace;
        size_t first = new->count;
        if (first + MOST_GROUND_MANIFOLDS > new->capacity)
            new->list = grow(new->list, &new->capacity, first + MOST_GROUND_MANIFOLDS, sizeof(Manifold));
        body->ground_slack -= pace;
        if (body->state.status == BODY_AWAKE && body->ground_slack < pace)
            renew_ground(world, body, pace);
        else if (body->state.status == BODY_AWAKE)
            for (int j = 0; j < body->ground_count; j++)
                new->list[new->count++] = world->old_grounds.list[body->first_ground + j];
        body->ground_count = (int)(new->count - first);
        body->first_ground = body->ground_count ? (int)first : 0;
    }
}
