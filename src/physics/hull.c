/* The convex hull of a few points. It tries every three as a facet, which is slow but plain, and works
 * on whole numbers, so that rounding can never leave a crack. */
#include "physics/shape.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    GRID_HALF = 1 << 18, /* the furthest point is this many units out: volumes then fit in 64 bits */
    FLATNESS = 64,       /* units; facets that bend less than this are one for contacts */
};

typedef struct {
    int64_t x, y, z;
} Whole;

typedef struct {
    bool has[MOST_HULL_POINTS];
} Members;

typedef struct {
    Hull hull;
    const Vec3 *points;
    Whole wholes[MOST_HULL_POINTS];
    int count, witnesses[2];
    Members *planes; /* of those found so far */
    size_t plane_count, plane_capacity;
} Wrapping;

static Whole between(Whole from, Whole to)
{
    return (Whole){to.x - from.x, to.y - from.y, to.z - from.z};
}

static Whole cross(Whole a, Whole b)
{
    return (Whole){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static int64_t dot(Whole a, Whole b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static double rough_dot(Whole a, Whole b)
{
    return (double)a.x * (double)b.x + (double)a.y * (double)b.y + (double)a.z * (double)b.z;
}

/* Seen along the axis nearest to the normal, where it is exact: positive for a left turn. */
static int64_t leftward(Whole turn, Whole normal)
{
    if (llabs(normal.x) >= llabs(normal.y) && llabs(normal.x) >= llabs(normal.z))
        return normal.x > 0 ? turn.x : -turn.x;
    if (llabs(normal.y) >= llabs(normal.z))
        return normal.y > 0 ? turn.y : -turn.y;
    return normal.z > 0 ? turn.z : -turn.z;
}

static int next_on_outline(const Wrapping *wrapping, const Members *members, Whole normal, int from)
{
    int best = from;
    for (int i = 0; i < wrapping->count; i++) {
        Whole to_best = between(wrapping->wholes[from], wrapping->wholes[best]);
        Whole to_this = between(wrapping->wholes[from], wrapping->wholes[i]);
        int64_t turn = leftward(cross(to_best, to_this), normal);
        if (members->has[i] && (turn < 0 || (turn == 0 && dot(to_this, to_this) > dot(to_best, to_best))))
            best = i;
    }
    return best;
}

/* Winds a string round points in a plane. Wherever it starts, it is on the outline after one step. */
static int find_outline(const Wrapping *wrapping, const Members *members, Whole normal, int any,
                        uint8_t outline[MOST_HULL_POINTS])
{
    int place[MOST_HULL_POINTS] = {0}, count = 0, at = next_on_outline(wrapping, members, normal, any);
    for (; !place[at]; at = next_on_outline(wrapping, members, normal, at)) {
        outline[count] = (uint8_t)at;
        place[at] = ++count;
    }
    count -= place[at] - 1;
    memmove(outline, outline + place[at] - 1, (size_t)count);
    return count;
}

/* The mass of the tetrahedron between a triangle and the origin. */
static void add_mass(Hull *hull, Vec3 first, Vec3 second, Vec3 third)
{
    double a[] = {first.x, first.y, first.z}, b[] = {second.x, second.y, second.z};
    double c[] = {third.x, third.y, third.z}, volume = 0;
    for (int i = 0; i < 3; i++)
        volume += a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3]) / 6;
    hull->volume += volume;
    for (int i = 0; i < 3; i++) {
        double sum = a[i] + b[i] + c[i];
        hull->moments[i] += volume * sum / 4;
        for (int j = 0; j < 3; j++)
            hull->second_moments[i][j] +=
                volume * (a[i] * a[j] + b[i] * b[j] + c[i] * c[j] + sum * (a[j] + b[j] + c[j])) / 20;
    }
}

static void add_facet(Wrapping *wrapping, Whole normal, const uint8_t *outline, int count)
{
    Hull *hull = &wrapping->hull;
    Facet facet = {unit3((Vec3){(float)normal.x, (float)normal.y, (float)normal.z}),
                   .first = (int)hull->outline_count, count};
    Vec3 area = {0}, first = wrapping->points[outline[0]];
    for (int i = 2; i < count; i++)
        area = add3(area, cross3(sub3(wrapping->points[outline[i - 1]], first),
                                 sub3(wrapping->points[outline[i]], first)));
    if (dot3(unit3(area), facet.normal) > 0.999f) /* the finer of the two, unless it is a sliver */
        facet.normal = unit3(area);
    facet.offset = dot3(facet.normal, first);
    for (size_t i = 0; i < hull->facet_count; i++)
        if (dot3(hull->facets[i].normal, facet.normal) > 0.999999f && hull->facets[i].count >= count)
            return;
    hull->facets = grow(hull->facets, &hull->facet_capacity, hull->facet_count + 1, sizeof(Facet));
    hull->facets[hull->facet_count++] = facet;
    hull->outlines = grow(hull->outlines, &hull->outline_capacity, hull->outline_count + (size_t)count, 1);
    memcpy(hull->outlines + hull->outline_count, outline, (size_t)count);
    hull->outline_count += (size_t)count;
}

static void add_plane(Wrapping *wrapping, int any, Whole normal)
{
    Members exact = {0}, nearly = {0};
    double slack = FLATNESS * sqrt(rough_dot(normal, normal));
    for (int i = 0; i < wrapping->count; i++) {
        int64_t height = dot(normal, between(wrapping->wholes[any], wrapping->wholes[i]));
        exact.has[i] = height == 0;
        nearly.has[i] = (double)height > -slack;
    }
    wrapping->planes =
        grow(wrapping->planes, &wrapping->plane_capacity, wrapping->plane_count + 1, sizeof(Members));
    wrapping->planes[wrapping->plane_count++] = exact;

    uint8_t outline[MOST_HULL_POINTS];
    for (int i = 2, count = find_outline(wrapping, &exact, normal, any, outline); i < count; i++)
        add_mass(&wrapping->hull, wrapping->points[outline[0]], wrapping->points[outline[i - 1]],
                 wrapping->points[outline[i]]);
    add_facet(wrapping, normal, outline, find_outline(wrapping, &nearly, normal, any, outline));
}

/* False if every point is in the plane of these three. */
static bool try_plane(Wrapping *wrapping, int a, int b, int c)
{
    const Whole *wholes = wrapping->wholes;
    Whole normal = cross(between(wholes[a], wholes[b]), between(wholes[a], wholes[c]));
    bool any_above = false, any_below = false;
    /* The two that ruled out the last plane are asked first, since they will most likely rule out this one.
     */
    for (int i = -2; i < wrapping->count && !(any_above && any_below); i++) {
        int point = i < 0 ? wrapping->witnesses[i + 2] : i;
        int64_t height = dot(normal, between(wholes[a], wholes[point]));
        if (i >= 0 && (height > 0 ? !any_above : height < 0 && !any_below))
            wrapping->witnesses[height > 0] = point;
        any_above |= height > 0;
        any_below |= height < 0;
    }
    if (any_above == any_below)
        return any_above || !(normal.x | normal.y | normal.z);
    for (size_t i = wrapping->plane_count; i-- > 0;)
        if (wrapping->planes[i].has[a] && wrapping->planes[i].has[b] && wrapping->planes[i].has[c])
            return true;
    add_plane(wrapping, a, any_above ? between(normal, (Whole){0}) : normal);
    return true;
}

Hull wrap_hull(const Vec3 *points, int count)
{
    Wrapping wrapping = {.points = points, .count = count};
    float furthest = 1e-9f;
    for (int i = 0; i < count; i++)
        furthest = max_float(furthest, length3(points[i]));
    for (int i = 0; i < count; i++) {
        Vec3 scaled = scale3(points[i], GRID_HALF / furthest);
        wrapping.wholes[i] = (Whole){(int64_t)scaled.x, (int64_t)scaled.y, (int64_t)scaled.z};
    }
    bool solid = true;
    for (int a = 0; a < count && solid; a++)
        for (int b = a + 1; b < count && solid; b++)
            for (int c = b + 1; c < count && solid; c++)
                solid = try_plane(&wrapping, a, b, c);
    free(wrapping.planes);
    return wrapping.hull;
}

void hull_free(Hull *hull)
{
    free(hull->facets);
    free(hull->outlines);
}

Vec3 hull_centre(const Vec3 *points, int count)
{
    Hull hull = wrap_hull(points, count);
    double volume = hull.volume > 0 ? hull.volume : 1;
    hull_free(&hull);
    return (Vec3){(float)(hull.moments[0] / volume), (float)(hull.moments[1] / volume),
                  (float)(hull.moments[2] / volume)};
}
