#include "games/hole/rules/kinds.h"

#include "base/exact.h"
#include "base/memory.h"

#include <stdlib.h>

enum { MOST_KINDS = 512, BEARINGS = 12, SLOPES = 5 };

/* In the model's own units, about its centre of mass. */
typedef struct {
    Vec3 points[BEARINGS * SLOPES], centre, low, high;
    int count;
} Husk;

static Vec3 furthest_solid_point(const Model *model, Vec3 direction)
{
    Vec3 furthest = {0};
    float most = -INFINITY;
    for (size_t i = 0; i < model->vertex_count; i++) {
        float distance = dot3(model->vertices[i].place, direction);
        if (distance > most && !model->vertices[i].is_loose) {
            most = distance;
            furthest = model->vertices[i].place;
        }
    }
    return furthest;
}

/* The model's furthest points in sixty directions. Bottom and top come first, since things stand on those,
 * and a later point that is close to an earlier one is dropped: fewer corners collide faster. */
static Husk husk_of(const Model *model)
{
    static const float slopes[SLOPES] = {-400, 400, 0, -1, 1};
    Husk husk = {0};
    float close = 0.06f * length3(sub3(model->high, model->low));
    for (int i = 0; i < SLOPES * BEARINGS; i++) {
        float bearing = 360 * ((float)(i % BEARINGS) + 0.5f) / BEARINGS;
        Vec3 point = furthest_solid_point(
            model, (Vec3){exact_cosine(bearing), slopes[i / BEARINGS], exact_sine(bearing)});
        bool is_new = true;
        for (int j = 0; j < husk.count; j++)
            is_new &= length3(sub3(point, husk.points[j])) > (i < 2 * BEARINGS ? close / 2 : close);
        husk.low = i ? min3(husk.low, point) : point;
        husk.high = i ? max3(husk.high, point) : point;
        if (is_new)
            husk.points[husk.count++] = point;
    }
    husk.centre =
        model->is_ball ? scale3(add3(husk.low, husk.high), 0.5f) : hull_centre(husk.points, husk.count);
    for (int i = 0; i < husk.count; i++)
        husk.points[i] = sub3(husk.points[i], husk.centre);
    return husk;
}

static Kind make_kind(const Model *model, Husk husk, float scale)
{
    Vec3 whole = scale3(sub3(model->high, model->low), scale);
    Kind kind = {model,
                 scale,
                 NULL,
                 scale3(husk.centre, scale),
                 scale3(sub3(husk.high, husk.low), scale),
                 husk.low.y * scale};
    for (int i = 0; i < husk.count; i++) {
        husk.points[i] = scale3(husk.points[i], scale);
        kind.girth = max_float(kind.girth, length2(husk.points[i].x, husk.points[i].z));
    }
    kind.shape = model->is_ball ? shape_sphere(kind.size.y / 2) : shape_hull(husk.points, husk.count);
    kind.reach = scale * length3(max3(sub3(model->high, husk.centre), sub3(husk.centre, model->low)));
    float side = exact_cube_root(whole.x * whole.y * whole.z);
    kind.experience = (int64_t)(10 * EXPERIENCE_PARTS * side * side + 0.5f);
    return kind;
}

const Kind *kind_for(const Model *model, float width)
{
    static Kind kinds[MOST_KINDS];
    static Husk husks[MOST_MODELS];
    static int count;
    float scale = width / max_float(model->high.x - model->low.x, model->high.z - model->low.z);
    for (int i = 0; i < count; i++)
        if (kinds[i].model == model && kinds[i].scale == scale)
            return &kinds[i];
    if (count == MOST_KINDS)
        abort(); /* only our own plan asks for kinds */
    if (!husks[model->index].count)
        husks[model->index] = husk_of(model);
    kinds[count] = make_kind(model, husks[model->index], scale);
    return &kinds[count++];
}
