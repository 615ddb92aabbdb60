/* Scaling a solid to make a kind. */
#include "games/hole/rules/kinds.h"

#include "base/exact.h"

enum { METRE_CUBE_EXPERIENCE = 10 * EXPERIENCE_PARTS };

float scale_for_width(const Solid *solid, float width)
{
    return width / max_float(solid->full_size.x, solid->full_size.z);
}

/* It goes by area and not by volume: a thing of twice the size is worth four times as much. */
static int64_t experience_for(Vec3 size)
{
    float side = exact_cube_root(size.x * size.y * size.z); /* of a cube that is as large */
    return (int64_t)(METRE_CUBE_EXPERIENCE * side * side + 0.5f);
}

Kind make_kind(const Solid *solid, float scale)
{
    Kind kind = {
        .solid = solid,
        .scale = scale,
        .centre = scale3(solid->centre, scale),
        .size = scale3(sub3(solid->bounds.high, solid->bounds.low), scale),
        .bottom = solid->bounds.low.y * scale,
        .experience = experience_for(scale3(solid->full_size, scale)),
    };
    Vec3 points[MOST_SOLID_POINTS]; /* the physics wants them about the centre of mass */
    for (int i = 0; i < solid->point_count; i++) {
        points[i] = scale3(sub3(solid->points[i], solid->centre), scale);
        kind.girth = max_float(kind.girth, length2(points[i].x, points[i].z));
    }
    if (solid->is_ball)
        kind.shape = shape_sphere(kind.size.y / 2);
    else
        kind.shape = shape_hull(points, solid->point_count);
    return kind;
}
