/* Where a body touches ground that has holes in it. Seen from inside, a rim curves round the body, so
 * only a corner or an edge can meet it, never the middle of a facet. The one exception is a spur, the
 * point of ground left where two rims cross. Places are measured from the body's centre. */
#include "physics/ground.h"

/* A corner less deep than this is resting on the ground, not hanging in a hole: a rim passes under it. */
static float skid_depth(const Footing *footing)
{
    return 0.01f + 0.01f * footing->body->shape->radius;
}

static float outside_of(Opening hole, Vec3 point)
{
    return length2(point.x - hole.x, point.z - hole.z) - hole.radius;
}

static Vec3 toward_middle(Opening hole, Vec3 point)
{
    float x = hole.x - point.x, z = hole.z - point.z, length = length2(x, z);
    return length > 1e-6f ? (Vec3){x / length, 0, z / length} : (Vec3){1, 0, 0};
}

/* The point of a hole's rim that lies away from `inward`. */
static Vec3 rim_point(const Footing *footing, Opening hole, Vec3 inward)
{
    return along3((Vec3){hole.x, -footing->centre.y, hole.z}, inward, -hole.radius);
}

/* Another hole may have taken a part of a rim away. */
static bool rim_stands(const Footing *footing, int hole, int other_hole, Vec3 point)
{
    for (int i = 0; i < footing->hole_count; i++)
        if (i != hole && i != other_hole
            && outside_of(footing->holes[i], point) < -1e-3f * footing->holes[i].radius)
            return false;
    return true;
}

static int hole_under(const Footing *footing, Vec3 point, float *outside)
{
    int nearest = 0;
    *outside = INFINITY;
    for (int i = 0; i < footing->hole_count; i++) {
        float distance = outside_of(footing->holes[i], point);
        nearest = distance < *outside ? i : nearest;
        *outside = min_float(distance, *outside);
    }
    return nearest;
}

/* A corner in the ground leaves it by the shorter way, but a body that has gone down a hole is never lifted.
 */
static void touch_with_corner(Footing *footing, Vec3 corner)
{
    float skin = footing->body->shape->skin, depth = -footing->centre.y - corner.y, outside;
    if (-depth - skin >= footing->margin)
        return;
    int hole = hole_under(footing, corner, &outside);
    float skid = skin > 0 ? 0 : skid_depth(footing);
    bool has_sunk = footing->body->state.hole >= 0;
    if (outside >= 0 && (depth <= skid || (!has_sunk && depth < outside))) {
        touch_floor(footing, along3(corner, UPWARD, -skin), -depth - skin);
    } else if (depth > skid) {
        Vec3 inward = toward_middle(footing->holes[hole], corner);
        if (rim_stands(footing, hole, hole, rim_point(footing, footing->holes[hole], inward)))
            touch_side(footing, along3(corner, inward, -skin), -outside - skin, inward);
    }
}

/* The shares along an edge at which it is `radius + share * widening` from a hole's middle. */
static int find_crossings(Opening hole, Vec3 from, Vec3 edge, float radius, float widening, float shares[2])
{
    float x = from.x - hole.x, z = from.z - hole.z, distance = length2(x, z);
    float a = edge.x * edge.x + edge.z * edge.z - widening * widening;
    float b = x * edge.x + z * edge.z - radius * widening, c = (distance - radius) * (distance + radius);
    if (b * b <= a * c)
        return 0;
    float root = sqrtf(b * b - a * c), sum = b > 0 ? -b - root : root - b; /* the form that loses no digits */
    int count = 0;
    if (fabsf(sum) < fabsf(a) && sum / a > 0)
        shares[count++] = sum / a;
    if (fabsf(c) < fabsf(sum) && c / sum > 0)
        shares[count++] = c / sum;
    return count;
}

/* An edge that dips into a hole is nearest the rim where it is as far inside the rim as above it.
 * False if it does not lean on the rim there. */
static bool lean_on_rim(Footing *footing, int hole, Vec3 at, Vec3 edge)
{
    const Body *body = footing->body;
    Vec3 inward = toward_middle(footing->holes[hole], at),
         rim = rim_point(footing, footing->holes[hole], inward);
    float run = -dot3(edge, inward), rise = edge.y;
    if (run * rise <= 0)
        return false;
    Vec3 normal = unit3(along3(scale3(inward, fabsf(rise)), UPWARD, fabsf(run)));
    float gap = dot3(normal, sub3(at, rim));
    if (gap >= footing->margin || !rim_stands(footing, hole, hole, rim))
        return true;
    Vec3 foremost = footing->corners[furthest_corner(body->shape, mat3_undo(&body->turn, negate3(normal)))];
    if (dot3(normal, sub3(at, foremost)) > 0.25f * body->shape->radius + max_float(0, -gap))
        return false; /* it is at the back of the body */
    touch_side(footing, at, gap, normal);
    return true;
}

static void touch_with_edge(Footing *footing, int index, Vec3 from, Vec3 to)
{
    Opening hole = footing->holes[index];
    Vec3 edge = sub3(to, from);
    float height = footing->centre.y + from.y, lowest = min_float(height, height + edge.y), shares[2];
    if (lowest >= footing->margin)
        return;
    bool leans = false;
    if (lowest < -skid_depth(footing))
        for (int i = find_crossings(hole, from, edge, hole.radius - height, -edge.y, shares); i-- > 0;)
            if (hole.radius > height + shares[i] * edge.y)
                leans |= lean_on_rim(footing, index, along3(from, edge, shares[i]), edge);
    if (leans)
        return;
    for (int i = find_crossings(hole, from, edge, hole.radius, 0, shares); i-- > 0;) {
        Vec3 at = along3(from, edge, shares[i]);
        float gap = footing->centre.y + at.y;
        if (gap > -2 * skid_depth(footing) && rim_stands(footing, index, index, at))
            touch_floor(footing, at, gap);
    }
}

/* With one point of the ground's edge, or with the wall under it if the body has sunk that far. */
static void touch_with_point(Footing *footing, Vec3 point)
{
    const Body *body = footing->body;
    point.y = min_float(point.y, 0);
    if (body->shape->skin > 0) {
        Vec3 normal = unit3(negate3(point));
        touch_side(footing, scale3(normal, -body->shape->skin), length3(point) - body->shape->skin, normal);
        return;
    }
    Vec3 local = mat3_undo(&body->turn, point), normal = UPWARD;
    float gap = -INFINITY;
    for (int i = 0; i < body->shape->facet_count; i++) {
        const Facet *facet = &body->shape->facets[i];
        float height = dot3(facet->normal, local) - facet->offset;
        normal = height > gap ? facet->normal : normal;
        gap = max_float(height, gap);
    }
    normal = negate3(mat3_apply(&body->turn, normal));
    if (normal.y > -0.1f
        && gap < skid_depth(footing)) /* further off, the gap to a facet's plane means little */
        touch_side(footing, point, gap, normal);
}

static void touch_spurs(Footing *footing, int first, int second)
{
    Opening a = footing->holes[first], b = footing->holes[second];
    Vec3 toward = toward_middle(b, (Vec3){a.x, 0, a.z});
    float apart = length2(b.x - a.x, b.z - a.z);
    if (apart >= a.radius + b.radius || apart <= fabsf(a.radius - b.radius))
        return;
    float ahead = (apart * apart + a.radius * a.radius - b.radius * b.radius) / (2 * apart);
    float aside = sqrtf(max_float(0, a.radius * a.radius - ahead * ahead));
    Vec3 middle = along3((Vec3){a.x, -footing->centre.y, a.z}, toward, ahead);
    for (int side = -1; side <= 1; side += 2) {
        Vec3 spur = along3(middle, cross3(toward, UPWARD), (float)side * aside);
        if (rim_stands(footing, first, second, spur))
            touch_with_point(footing, spur);
    }
}

/* A ball too large for a hole needs three points of the rim to sit on. */
static void touch_with_ball(Footing *footing, int index)
{
    Opening hole = footing->holes[index];
    if (footing->centre.y <= 0 || outside_of(hole, (Vec3){0}) >= 0)
        return;
    Vec3 inward = toward_middle(hole, (Vec3){0});
    for (int i = 0; i < 3; i++) {
        Vec3 rim = rim_point(footing, hole, inward);
        if (rim_stands(footing, index, index, rim))
            touch_with_point(footing, rim);
        inward = along3(scale3(inward, -0.5f), cross3(inward, UPWARD), 0.8660254f); /* a third of a turn */
    }
}

void touch_holed_ground(Footing *footing)
{
    const Shape *shape = footing->body->shape;
    for (int i = 0; i < shape->corner_count; i++)
        touch_with_corner(footing, footing->corners[i]);
    for (int hole = 0; hole < footing->hole_count; hole++) {
        for (int other = 0; other < hole; other++)
            touch_spurs(footing, other, hole);
        if (shape->skin > 0)
            touch_with_ball(footing, hole);
        else if (outside_of(footing->holes[hole], (Vec3){0}) + shape->radius + footing->margin < 0)
            continue; /* well clear of this rim */
        for (int i = 0; i < shape->edge_count; i++)
            touch_with_edge(footing, hole, footing->corners[shape->edges[i].from],
                            footing->corners[shape->edges[i].to]);
    }
}
