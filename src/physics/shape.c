/* Making shapes, with the tables that collisions look things up in. */
#include "physics/shape.h"

#include "base/memory.h"

#include <stdlib.h>

/* Of its radius. A plate thinner than this is taken to be flat. */
static const float LEAST_THICKNESS = 1e-3f;
/* A block of masonry is this many times as hard to turn as it truly is at the most. The stiffness of its bed
 * against rocking goes by that, and so how high a wall can stand. */
static const float BLOCK_INERTIA = 3;

static void set_inertia(Shape *shape, Mat3 inertia)
{
    Vec3 first = cross3(inertia.y, inertia.z);
    float factor = 1 / dot3(inertia.x, first);
    shape->inertia = inertia;
    shape->inverse_inertia = (Mat3){scale3(first, factor), scale3(cross3(inertia.z, inertia.x), factor),
                                    scale3(cross3(inertia.x, inertia.y), factor)};
    float unevenness = fabsf(inertia.x.x - inertia.y.y) + fabsf(inertia.x.x - inertia.z.z)
                       + fabsf(inertia.x.y) + fabsf(inertia.x.z) + fabsf(inertia.y.z);
    shape->spins_evenly = unevenness < 1e-3f * inertia.x.x;
    float most = max_float(inertia.x.x, max_float(inertia.y.y, inertia.z.z));
    shape->give = (Give){1 / shape->volume, 1 / (shape->volume * most * BLOCK_INERTIA)};
}

static Mat3 inertia_of(const Hull *hull)
{
    float m[3][3];
    for (int i = 0; i < 9; i++)
        m[i / 3][i % 3] = (float)(hull->second_moments[i / 3][i % 3] / hull->volume);
    return (Mat3){{m[1][1] + m[2][2], -m[0][1], -m[0][2]},
                  {-m[0][1], m[0][0] + m[2][2], -m[1][2]},
                  {-m[0][2], -m[1][2], m[0][0] + m[1][1]}};
}

/* The last quad is filled up with the last corner. */
static void pack_corners(Shape *shape)
{
    int padded = (shape->corner_count + 3) / 4 * 4;
    shape->corner_quads = allocate((size_t)padded, sizeof(Vec3));
    for (int i = 0; i < padded; i++) {
        Vec3 corner = shape->corners[min_int(i, shape->corner_count - 1)];
        Quad *quads = &shape->corner_quads[(size_t)i / 4 * 3];
        quads[0][i % 4] = corner.x;
        quads[1][i % 4] = corner.y;
        quads[2][i % 4] = corner.z;
        shape->radius = max_float(shape->radius, length3(corner) + shape->skin);
        Vec3 reach = add3(max3(corner, negate3(corner)), (Vec3){shape->skin, shape->skin, shape->skin});
        shape->half_size = max3(shape->half_size, reach);
    }
}

/* Keeps only the points that are corners, and numbers them afresh. */
static void take_corners(Shape *shape, const Vec3 *points, size_t outline_count)
{
    int numbers[MOST_HULL_POINTS] = {0};
    shape->corners =
        allocate(outline_count < MOST_HULL_POINTS ? outline_count : MOST_HULL_POINTS, sizeof(Vec3));
    for (size_t i = 0; i < outline_count; i++) {
        int *number = &numbers[shape->outlines[i]];
        if (!*number) {
            shape->corners[shape->corner_count] = points[shape->outlines[i]];
            *number = ++shape->corner_count;
        }
        shape->outlines[i] = (uint8_t)(*number - 1);
    }
}

static void find_fans_and_edges(Shape *shape, size_t outline_count)
{
    shape->fan_starts = allocate((size_t)shape->corner_count + 1, sizeof(int));
    shape->fans = allocate(outline_count, sizeof(int));
    shape->edges = allocate(outline_count, sizeof(Edge));
    int count = 0;
    for (int corner = 0; corner < shape->corner_count; corner++) {
        for (int facet = 0; facet < shape->facet_count; facet++) {
            const uint8_t *outline = &shape->outlines[shape->facets[facet].first];
            size_t sides = (size_t)shape->facets[facet].count;
            const uint8_t *found = memchr(outline, corner, sides);
            if (!found)
                continue;
            shape->fans[count++] = facet;
            uint8_t next = outline[(size_t)(found - outline + 1) % sides];
            if (next > corner) /* the facet beside this one has it the other way round */
                shape->edges[shape->edge_count++] = (Edge){(uint8_t)corner, next};
        }
        shape->fan_starts[corner + 1] = count;
    }
}

Shape *shape_hull(const Vec3 *points, int count)
{
    if (count > MOST_HULL_POINTS)
        return NULL;
    Hull hull = wrap_hull(points, count);
    if (!(hull.volume > 0)) {
        hull_free(&hull);
        return NULL;
    }
    Shape *shape = allocate(1, sizeof *shape);
    *shape = (Shape){.volume = (float)hull.volume,
                     .facets = hull.facets,
                     .facet_count = (int)hull.facet_count,
                     .outlines = hull.outlines};
    take_corners(shape, points, hull.outline_count);
    pack_corners(shape);
    shape->inner_radius = shape->radius;
    for (int i = 0; i < shape->facet_count; i++)
        shape->inner_radius = min_float(shape->inner_radius, shape->facets[i].offset);
    if (shape->inner_radius < LEAST_THICKNESS / 2 * shape->radius) {
        shape_free(shape);
        return NULL;
    }
    set_inertia(shape, inertia_of(&hull));
    find_fans_and_edges(shape, hull.outline_count);
    return shape;
}

Shape *shape_box(Vec3 half)
{
    Vec3 corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = (Vec3){i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y, i & 4 ? half.z : -half.z};
    Shape *shape = shape_hull(corners, 8);
    if (shape)
        shape->is_box = true;
    return shape;
}

Shape *shape_sphere(float radius)
{
    Shape *shape = allocate(1, sizeof *shape);
    float inertia = 0.4f * radius * radius;
    *shape = (Shape){.inner_radius = radius,
                     .skin = radius,
                     .volume = 4 * PI / 3 * radius * radius * radius,
                     .corner_count = 1,
                     .corners = allocate(1, sizeof(Vec3))};
    pack_corners(shape);
    set_inertia(shape, (Mat3){{inertia, 0, 0}, {0, inertia, 0}, {0, 0, inertia}});
    return shape;
}

void shape_free(Shape *shape)
{
    if (!shape)
        return;
    void *parts[] = {shape->corners, shape->corner_quads, shape->facets, shape->outlines,
                     shape->edges,   shape->fan_starts,   shape->fans,   shape};
    for (int i = 0; i < COUNT_OF(parts); i++)
        free(parts[i]);
}
