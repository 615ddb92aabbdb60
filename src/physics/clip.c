/* From the direction between two shapes to the points where they touch: the facet of one that faces the
 * other is cut down to what lies over the other's. */
#include "physics/contact.h"

static const float FACE_ON =
    0.9995f; /* the cosine of 1.8 degrees: nearer than this, the facet's normal is used */
static const float TOO_STEEP = 0.5f; /* a facet that leans more than 60 degrees is no floor to measure from */

typedef struct {
    Vec3 normal;
    int count;
    Vec3 *corners;
} Polygon;

static const Facet *facet_toward(const Shape *shape, int corner, Vec3 direction)
{
    const Facet *best = shape->facets;
    float most = -2;
    for (int i = shape->fan_starts[corner]; i < shape->fan_starts[corner + 1]; i++) {
        const Facet *facet = &shape->facets[shape->fans[i]];
        float facing = dot3(facet->normal, direction);
        best = facing > most ? facet : best;
        most = max_float(facing, most);
    }
    return best;
}

/* Keeps what is behind a plane. `spare` is where the result goes, and is then swapped with the old corners.
 */
static void cut_polygon(Polygon *polygon, Vec3 **spare, Vec3 outward, float offset)
{
    Vec3 *kept = *spare, from = polygon->corners[polygon->count - 1];
    float from_height = dot3(outward, from) - offset;
    int count = 0;
    for (int i = 0; i < polygon->count && count < MOST_TOUCHES - 2; i++) {
        Vec3 to = polygon->corners[i];
        float height = dot3(outward, to) - offset;
        if ((height > 0) != (from_height > 0))
            kept[count++] = along3(from, sub3(to, from), from_height / (from_height - height));
        kept[count] = to;
        count += height <= 0;
        from = to;
        from_height = height;
    }
    *spare = polygon->corners;
    polygon->corners = kept;
    polygon->count = count;
}

/* `up` leads out of the floor, toward the other polygon. */
static int touches_over(Polygon floor, Polygon other, Vec3 up, float margin, Vec3 centre, Touch *touches)
{
    Vec3 room[MOST_TOUCHES], *spare = room, from = floor.corners[floor.count - 1];
    for (int i = 0; i < floor.count && other.count; from = floor.corners[i++]) {
        Vec3 outward = cross3(sub3(floor.corners[i], from), up);
        /* Pushed out a hair, so that equal facets stacked exactly keep their own corners. */
        cut_polygon(&other, &spare, outward, dot3(outward, from) + 1e-4f * square3(outward));
    }
    float slope = 1 / dot3(floor.normal, up);
    int count = 0;
    for (int i = 0; i < other.count; i++) {
        float gap = dot3(floor.normal, sub3(other.corners[i], floor.corners[0])) * slope;
        touches[count] = (Touch){sub3(along3(other.corners[i], up, -gap / 2), centre), gap};
        count += gap < margin;
    }
    return count;
}

static int clip_facets(const Meeting *meeting, Nearest nearest, Vec3 *normal, float margin, Touch *touches)
{
    const Shape *a = meeting->a, *b = meeting->b;
    const Facet *of_a = facet_toward(a, nearest.corner_a, *normal);
    const Facet *of_b = facet_toward(b, nearest.corner_b, mat3_undo(&meeting->turn, negate3(*normal)));
    Vec3 corners_a[MOST_TOUCHES], corners_b[MOST_TOUCHES];
    Polygon on_a = {of_a->normal, of_a->count, corners_a};
    Polygon on_b = {mat3_apply(&meeting->turn, of_b->normal), of_b->count, corners_b};
    float facing_a = dot3(on_a.normal, *normal), facing_b = -dot3(on_b.normal, *normal);
    if (max_float(facing_a, facing_b) < TOO_STEEP || on_a.count < 3 || on_b.count < 3)
        return 0;
    for (int i = 0; i < on_a.count; i++)
        corners_a[i] = a->corners[a->outlines[of_a->first + i]];
    for (int i = 0; i < on_b.count; i++)
        corners_b[i] =
            add3(meeting->place, mat3_apply(&meeting->turn, b->corners[b->outlines[of_b->first + i]]));

    if (facing_a + 1e-5f >= facing_b) { /* A wins a tie, so that the choice does not flicker */
        *normal = facing_a > FACE_ON ? on_a.normal : *normal;
        return touches_over(on_a, on_b, *normal, margin, meeting->place, touches);
    }
    *normal = facing_b > FACE_ON ? negate3(on_b.normal) : *normal;
    return touches_over(on_b, on_a, negate3(*normal), margin, meeting->place, touches);
}

int find_touches(const Meeting *meeting, Nearest nearest, Vec3 *normal, float margin, Touch *touches)
{
    float gap = nearest.gap - meeting->a->skin - meeting->b->skin, least = margin;
    int count = 0;
    if (meeting->a->facet_count && meeting->b->facet_count)
        count = clip_facets(meeting, nearest, normal, margin, touches);
    for (int i = 0; i < count; i++)
        least = min_float(least, touches[i].gap);
    if (count && least < gap + 0.01f * meeting->b->radius)
        return count;
    /* The facets have missed the nearest point, or there are none. */
    Vec3 at = sub3(along3(nearest.on_a, *normal, meeting->a->skin + gap / 2), meeting->place);
    touches[count] = (Touch){meeting->b->facet_count ? at : scale3(*normal, -meeting->b->skin), gap};
    return count + 1;
}
