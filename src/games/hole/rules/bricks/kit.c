#include "games/hole/rules/bricks/kit.h"

#include "base/exact.h"

enum { BOX_CORNERS = 8 };
enum { METRE_CUBE_EXPERIENCE = 10 * EXPERIENCE_PARTS }; /* as in the town */
static const float THINNEST = 0.05f;                    /* metres */

const Material *material_named(const Kit *kit, Span name)
{
    for (int i = 0; i < kit->material_count; i++)
        if (span_equals(kit->materials[i].name, name))
            return &kit->materials[i];
    return NULL;
}

static float to_centimetre(float metres)
{
    return (float)(int)(100 * metres + 0.5f) / 100;
}

static Kind make_block(const Solid *solid, Vec3 size)
{
    float side = exact_cube_root(size.x * size.y * size.z); /* of a cube that is as large */
    return (Kind){
        .solid = solid,
        .scale = scale_for_width(solid, size.x),
        .shape = shape_box(scale3(size, 0.5f)),
        .centre = {0, size.y / 2, 0},
        .size = size,
        .girth = length2(size.x, size.z) / 2,
        .experience = (int64_t)(METRE_CUBE_EXPERIENCE * side * side + 0.5f),
    };
}

static bool is_box(const Solid *solid)
{
    Vec3 low = solid->bounds.low, high = solid->bounds.high;
    for (int i = 0; i < solid->point_count; i++) {
        Vec3 to_nearer_side = min3(sub3(solid->points[i], low), sub3(high, solid->points[i]));
        if (square3(to_nearer_side) > 0)
            return false;
    }
    return solid->point_count == BOX_CORNERS;
}

/* The physics collides a box far more quickly if it is told that it is one. */
static Kind make_ornament(const Solid *solid, float width)
{
    Kind kind = make_kind(solid, scale_for_width(solid, width));
    if (is_box(solid)) {
        shape_free(kind.shape);
        kind.shape = shape_box(scale3(kind.size, 0.5f));
    }
    return kind;
}

static bool has_size(const Kind *kind, Vec3 size)
{
    if (is_block(kind->solid))
        return kind->size.x == size.x && kind->size.y == size.y && kind->size.z == size.z;
    return kind->scale == scale_for_width(kind->solid, size.x);
}

const Kind *kind_of_size(Kit *kit, const Solid *solid, Vec3 size)
{
    size = (Vec3){to_centimetre(size.x), to_centimetre(size.y), to_centimetre(size.z)};
    for (int i = kit->kind_count - 1; i >= 0; i--) /* the newest is the likeliest */
        if (kit->kinds[i].solid == solid && has_size(&kit->kinds[i], size))
            return &kit->kinds[i];

    if (kit->kind_count == MOST_PIECE_KINDS || min_float(size.x, min_float(size.y, size.z)) < THINNEST)
        return NULL;
    Kind kind = is_block(solid) ? make_block(solid, size) : make_ornament(solid, size.x);
    if (!kind.shape)
        return NULL;
    kit->kinds[kit->kind_count] = kind;
    return &kit->kinds[kit->kind_count++];
}

void kit_free(Kit *kit)
{
    for (int i = 0; i < kit->kind_count; i++)
        shape_free(kit->kinds[i].shape);
}
