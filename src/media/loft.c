#include "media/loft.h"

#include "base/exact.h"
#include "base/memory.h"

#include <string.h>

static const float SMOOTH_BEND = 0.62f; /* a cosine: faces that meet at under 52 degrees are shaded as one */
static const float BEVEL = 2.5f;

static void add_rectangle(Loft *loft, float y, float half_width, float half_depth, float cut)
{
    Vec3 *ring = loft->points[loft->rings++];
    const Vec3 quarter[] = {{half_width, y, cut - half_depth}, {half_width - cut, y, -half_depth}};
    loft->sides = 0;
    for (int corner = 0; corner < 4; corner++) {
        for (int i = 0; i < (cut > 0 ? 2 : 1); i++) {
            Vec3 point = quarter[i ^ (corner & 1)];
            ring[loft->sides++] =
                (Vec3){corner == 0 || corner == 3 ? point.x : -point.x, y, corner < 2 ? point.z : -point.z};
        }
    }
}

/* A large one has its edges taken off, as a toy's are. */
Loft loft_box(const float *size, int count)
{
    Loft loft = {0};
    float width = size[0] / 2, height = size[1], depth = size[2] / 2;
    float top_width = count > 3 ? size[3] / 2 : width, top_depth = count > 4 ? size[4] / 2 : depth;
    float least = min_float(min_float(min_float(width, depth), height / 2), min_float(top_width, top_depth));
    float cut = least >= 2 * BEVEL ? BEVEL : 0;
    if (cut > 0)
        add_rectangle(&loft, 0, width - cut, depth - cut, cut / 4);
    add_rectangle(&loft, cut, width, depth, cut);
    add_rectangle(&loft, height - cut, top_width, top_depth, cut);
    if (cut > 0)
        add_rectangle(&loft, height, top_width - cut, top_depth - cut, cut / 4);
    return loft;
}

/* Half a side round from the axes, so that four sides make a square that lines up with them. */
static void add_circle(Loft *loft, float y, float radius, float depth_share)
{
    for (int side = 0; side < loft->sides; side++) {
        float angle = 360 * ((float)side + 0.5f) / (float)loft->sides, reach = max_float(radius, 0.05f);
        loft->points[loft->rings][side] =
            (Vec3){reach * exact_cosine(angle), y, -reach * depth_share * exact_sine(angle)};
    }
    loft->rings++;
}

Loft loft_round(const float *size, int count, int sides)
{
    Loft loft = {.sides = sides};
    for (int i = 0; i + 1 < count && loft.rings < MOST_RINGS; i += 2)
        add_circle(&loft, size[i + 1], size[i], 1);
    return loft;
}

Loft loft_ball(const float *size, int count, int sides)
{
    Loft loft = {.sides = sides};
    int bands = min_int(sides / 2 + 1, MOST_RINGS - 1);
    for (int i = 0; i <= bands; i++) {
        float angle = 180 * (float)i / (float)bands;
        add_circle(&loft, -size[count > 1] * exact_cosine(angle), size[0] * exact_sine(angle),
                   count > 2 ? size[2] / size[0] : 1);
    }
    return loft;
}

Loft loft_ring(const float *size, int count, int sides)
{
    Loft loft = {.sides = sides, .is_open = true};
    int bands = sides > 12 ? 8 : 6;
    for (int i = 0; i <= bands; i++) {
        float angle = 360 * (float)i / (float)bands;
        add_circle(&loft, -size[count > 2 ? 2 : 1] * exact_sine(angle),
                   size[0] - size[1] * exact_cosine(angle), 1);
    }
    return loft;
}

Loft loft_prism(const float *size, int count)
{
    Loft loft = {.rings = 2, .sides = min_int((count - 1) / 2, MOST_SIDES)};
    float area = 0;
    for (int i = 0; i < loft.sides; i++) {
        int next = (i + 1) % loft.sides;
        loft.points[0][i] = (Vec3){size[1 + 2 * i], size[2 + 2 * i], -size[0] / 2};
        loft.points[1][i] = (Vec3){size[1 + 2 * i], size[2 + 2 * i], size[0] / 2};
        area += size[1 + 2 * i] * size[2 + 2 * next] - size[2 + 2 * i] * size[1 + 2 * next];
    }
    if (area < 0)
        loft_mirror(&loft, (Vec3){1, 1, 1});
    return loft;
}

void loft_mirror(Loft *loft, Vec3 signs)
{
    for (int i = 0; i < loft->rings; i++) {
        Vec3 old[MOST_SIDES];
        memcpy(old, loft->points[i], sizeof old);
        for (int j = 0; j < loft->sides; j++) {
            Vec3 point = old[(loft->sides - j) % loft->sides];
            loft->points[i][j] = (Vec3){point.x * signs.x, point.y * signs.y, point.z * signs.z};
        }
    }
}

typedef struct {
    const Loft *loft;
    Model *model;
    ModelVertex look;
    bool outlined;
    /* Each face's direction times its area. Band i lies under ring i; the first and last are bottom and lid.
     */
    Vec3 faces[MOST_RINGS + 1][MOST_SIDES];
    int made[MOST_RINGS][MOST_SIDES][4]; /* 1 + each vertex made at that point so far */
} Skinning;

static void measure_faces(Skinning *skinning)
{
    const Loft *loft = skinning->loft;
    const Vec3 *bottom = loft->points[0], *top = loft->points[loft->rings - 1];
    Vec3 down = {0}, up = {0};
    for (int j = 2; j < loft->sides && !loft->is_open; j++) {
        down = add3(down, cross3(sub3(bottom[j], bottom[0]), sub3(bottom[j - 1], bottom[0])));
        up = add3(up, cross3(sub3(top[j - 1], top[0]), sub3(top[j], top[0])));
    }
    for (int j = 0; j < loft->sides; j++) {
        int next = (j + 1) % loft->sides;
        skinning->faces[0][j] = down;
        skinning->faces[loft->rings][j] = up;
        for (int i = 1; i < loft->rings; i++)
            skinning->faces[i][j] = cross3(sub3(loft->points[i][next], loft->points[i - 1][j]),
                                           sub3(loft->points[i][j], loft->points[i - 1][next]));
    }
}

static void pack(int8_t bytes[3], Vec3 direction)
{
    bytes[0] = (int8_t)(127 * direction.x);
    bytes[1] = (int8_t)(127 * direction.y);
    bytes[2] = (int8_t)(127 * direction.z);
}

/* The vertex that a face uses at a point. Its normal leans to the larger faces there, so they look flat. */
static uint16_t vertex_for(Skinning *skinning, int ring, int side, Vec3 face)
{
    Model *model = skinning->model;
    ModelVertex vertex = skinning->look;
    Vec3 normal = {0}, outward = {0};
    for (int i = 0; i < 4; i++) {
        Vec3 other =
            skinning->faces[ring + i / 2][(side + skinning->loft->sides - i % 2) % skinning->loft->sides];
        if (square3(other) == 0)
            continue;
        outward = add3(outward, unit3(other));
        if (dot3(unit3(other), unit3(face)) > SMOOTH_BEND)
            normal = add3(normal, other);
    }
    vertex.place = skinning->loft->points[ring][side];
    pack(vertex.normal, unit3(normal));
    if (skinning->outlined)
        pack(vertex.outward, unit3(outward));
    int *made = skinning->made[ring][side], slot = 0;
    while (slot < 3 && made[slot] && memcmp(model->vertices[made[slot] - 1].normal, vertex.normal, 3) != 0)
        slot++;
    if (!made[slot]) {
        model->vertices =
            grow(model->vertices, &model->vertex_capacity, model->vertex_count + 1, sizeof vertex);
        model->vertices[model->vertex_count++] = vertex;
        made[slot] = (int)model->vertex_count;
    }
    return (uint16_t)(made[slot] - 1);
}

static void add_fan(Model *model, const uint16_t *corners, int count)
{
    model->triangles = grow(model->triangles, &model->index_capacity, model->index_count + 3 * (size_t)count,
                            sizeof *corners);
    for (int i = 2; i < count; i++) {
        model->triangles[model->index_count++] = corners[0];
        model->triangles[model->index_count++] = corners[i - 1];
        model->triangles[model->index_count++] = corners[i];
    }
}

void loft_add_to(const Loft *loft, Model *model, ModelVertex look, bool outlined)
{
    Skinning skinning = {loft, model, look, outlined};
    uint16_t corners[MOST_SIDES];
    measure_faces(&skinning);
    for (int i = 1; i < loft->rings; i++) {
        for (int j = 0; j < loft->sides; j++) {
            for (int k = 0; k < 4; k++)
                corners[k] = vertex_for(&skinning, i - 1 + k / 2, (j + (k == 1 || k == 2)) % loft->sides,
                                        skinning.faces[i][j]);
            add_fan(model, corners, 4);
        }
    }
    for (int is_lid = 0; is_lid < 2 && !loft->is_open; is_lid++) {
        int ring = is_lid * (loft->rings - 1);
        for (int j = 0; j < loft->sides; j++)
            corners[j] = vertex_for(&skinning, ring, is_lid ? j : (loft->sides - j) % loft->sides,
                                    skinning.faces[ring + is_lid][0]);
        add_fan(model, corners, loft->sides);
    }
}
