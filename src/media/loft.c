/* Making each form of part as rings of points, and stretching triangles over them. */
#include "media/loft.h"

#include "base/exact.h"
#include "base/memory.h"

#include <string.h>

static const float SMOOTH_BEND = 0.62f; /* a cosine: faces that meet at under 52 degrees are shaded as one */
static const float BEVEL = 2.5f;        /* in the model's units: how much is taken off a large box's edges */
static const float LEAST_RADIUS =
    0.05f; /* a ring is never quite a point, so that each face has a direction */

static const float BEVEL_ERROR = 3.2f; /* a box that goes without looks different over this width */
enum { UNBEVELLED_EXTRA_OUTLINE = 30 };

/* ---- Forms ---- */

static void add_point(Loft *loft, float x, float y, float z)
{
    loft->points[loft->rings][loft->sides++] = (Vec3){x, y, z};
}

/* It reaches to x and z either way. With a `cut` its corners are cut off, and it has eight sides. */
static void add_rectangle(Loft *loft, float y, float x, float z, float cut)
{
    loft->sides = 0;
    if (cut > 0) {
        add_point(loft, x, y, cut - z);
        add_point(loft, x - cut, y, -z);
        add_point(loft, -(x - cut), y, -z);
        add_point(loft, -x, y, cut - z);
        add_point(loft, -x, y, -(cut - z));
        add_point(loft, -(x - cut), y, z);
        add_point(loft, x - cut, y, z);
        add_point(loft, x, y, -(cut - z));
    } else {
        add_point(loft, x, y, -z);
        add_point(loft, -x, y, -z);
        add_point(loft, -x, y, z);
        add_point(loft, x, y, z);
    }
    loft->rings++;
}

/* A large one has its edges taken off, as a toy's are. */
Loft loft_box(const float *size, int count, float tolerance)
{
    enum { WIDTH, HEIGHT, DEPTH, TOP_WIDTH, TOP_DEPTH }; /* places in `size` */
    float height = size[HEIGHT];
    float x = size[WIDTH] / 2, z = size[DEPTH] / 2;
    float top_x = count > TOP_WIDTH ? size[TOP_WIDTH] / 2 : x;
    float top_z = count > TOP_DEPTH ? size[TOP_DEPTH] / 2 : z;
    float least = min_float(min_float(min_float(x, z), height / 2), min_float(top_x, top_z));

    Loft loft = {0};
    if (least >= 2 * BEVEL && tolerance < BEVEL_ERROR) {
        add_rectangle(&loft, 0, x - BEVEL, z - BEVEL, BEVEL / 4);
        add_rectangle(&loft, BEVEL, x, z, BEVEL);
        add_rectangle(&loft, height - BEVEL, top_x, top_z, BEVEL);
        add_rectangle(&loft, height, top_x - BEVEL, top_z - BEVEL, BEVEL / 4);
    } else {
        add_rectangle(&loft, 0, x, z, 0);
        add_rectangle(&loft, height, top_x, top_z, 0);
        if (least >= 2 * BEVEL)
            loft.extra_outline = UNBEVELLED_EXTRA_OUTLINE;
    }
    return loft;
}

/* Half a side round from the axes, so that four sides make a square that lines up with them. */
static void add_circle(Loft *loft, float y, float radius, float depth_share)
{
    float reach = max_float(radius, LEAST_RADIUS);
    for (int side = 0; side < loft->sides; side++) {
        float angle = 360 * ((float)side + 0.5f) / (float)loft->sides;
        loft->points[loft->rings][side] =
            (Vec3){reach * exact_cosine(angle), y, -reach * depth_share * exact_sine(angle)};
    }
    loft->rings++;
}

Loft loft_round(const float *size, int count, int sides)
{
    Loft loft = {.sides = sides};
    for (int i = 0; i + 1 < count && loft.rings < MOST_RINGS; i += 2) {
        float radius = size[i], y = size[i + 1];
        add_circle(&loft, y, radius, 1);
    }
    return loft;
}

Loft loft_ball(const float *size, int count, int sides)
{
    enum { RADIUS, Y_RADIUS, Z_RADIUS };
    float y_radius = count > Y_RADIUS ? size[Y_RADIUS] : size[RADIUS];
    float depth_share = count > Z_RADIUS ? size[Z_RADIUS] / size[RADIUS] : 1;
    Loft loft = {.sides = sides};
    int bands = min_int(sides / 2 + 1, MOST_RINGS - 1);
    for (int i = 0; i <= bands; i++) {
        float angle = 180 * (float)i / (float)bands; /* from pole to pole */
        add_circle(&loft, -y_radius * exact_cosine(angle), size[RADIUS] * exact_sine(angle), depth_share);
    }
    return loft;
}

/* Its circles go once round the tube, from the inside by way of the bottom, and so need no lid. */
Loft loft_ring(const float *size, int count, int sides)
{
    enum { RADIUS, THICKNESS, HEIGHT };
    float height = count > HEIGHT ? size[HEIGHT] : size[THICKNESS];
    Loft loft = {.sides = sides, .is_open = true};
    int bands = sides > 12 ? 8 : 6; /* a finer ring gets a rounder tube */
    for (int i = 0; i <= bands; i++) {
        float angle = 360 * (float)i / (float)bands;
        add_circle(&loft, -height * exact_sine(angle), size[RADIUS] - size[THICKNESS] * exact_cosine(angle),
                   1);
    }
    return loft;
}

/* Its two rings are its back and its front. */
Loft loft_prism(const float *size, int count)
{
    float depth = size[0];
    Loft loft = {.rings = 2, .sides = min_int((count - 1) / 2, MOST_SIDES)};
    Vec3 *back = loft.points[0], *front = loft.points[1];
    for (int i = 0; i < loft.sides; i++) {
        float x = size[1 + 2 * i], y = size[2 + 2 * i];
        back[i] = (Vec3){x, y, -depth / 2};
        front[i] = (Vec3){x, y, depth / 2};
    }
    float area = 0; /* twice over, by the shoelace formula: negative if the outline runs clockwise */
    for (int i = 0; i < loft.sides; i++) {
        int next = (i + 1) % loft.sides;
        area += front[i].x * front[next].y - front[i].y * front[next].x;
    }
    if (area < 0)
        loft_mirror(&loft, (Vec3){1, 1, 1}); /* flipping no axis only reverses the rings */
    return loft;
}

static float distance_from_line(Vec3 point, Vec3 from, Vec3 to)
{
    Vec3 way = sub3(to, from);
    float share = clamp_float(dot3(sub3(point, from), way) / max_float(square3(way), 1e-6f), 0, 1);
    return length3(sub3(point, along3(from, way, share)));
}

void loft_drop_rings(Loft *loft, float tolerance)
{
    int kept = 1, last_kept = 0;
    for (int ring = 1; ring < loft->rings; ring++) {
        bool is_needed = ring == loft->rings - 1;
        for (int i = last_kept + 1; i <= ring && !is_needed; i++)
            is_needed =
                distance_from_line(loft->points[i][0], loft->points[last_kept][0], loft->points[ring + 1][0])
                > tolerance;
        if (is_needed) {
            memmove(loft->points[kept++], loft->points[ring], sizeof loft->points[ring]);
            last_kept = ring;
        }
    }
    loft->rings = kept;
}

void loft_stretch(Loft *loft, Vec3 factors)
{
    for (int i = 0; i < loft->rings; i++) {
        for (int j = 0; j < loft->sides; j++) {
            Vec3 point = loft->points[i][j];
            loft->points[i][j] = (Vec3){point.x * factors.x, point.y * factors.y, point.z * factors.z};
        }
    }
}

void loft_mirror(Loft *loft, Vec3 signs)
{
    loft_stretch(loft, signs);
    for (int i = 0; i < loft->rings; i++) {
        Vec3 old[MOST_SIDES];
        memcpy(old, loft->points[i], sizeof old);
        for (int j = 0; j < loft->sides; j++)
            loft->points[i][j] = old[(loft->sides - j) % loft->sides];
    }
}

/* ---- Skin ---- */

enum { FACES_AT_A_POINT = 4 };

/* The vertices made so far at one point of a loft. Faces share one unless they meet at a sharp edge. */
typedef struct {
    uint16_t list[FACES_AT_A_POINT];
    int count;
} PointVertices;

typedef struct {
    int band, side;
} Face;

typedef struct {
    const Loft *loft;
    Model *model;
    ModelVertex look;
    bool outlined;
    /* Each face's direction times its area. Band i is under ring i; the first and last are bottom and lid. */
    Vec3 faces[MOST_RINGS + 1][MOST_SIDES];
    Vec3 directions[MOST_RINGS + 1][MOST_SIDES]; /* the same, of length 1 */
    PointVertices made[MOST_RINGS][MOST_SIDES];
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
        for (int i = 0; i <= loft->rings; i++)
            skinning->directions[i][j] = unit3(skinning->faces[i][j]);
    }
}

/* A direction, as a ModelVertex keeps it. */
static void pack(int8_t bytes[3], Vec3 direction)
{
    bytes[0] = (int8_t)(INT8_MAX * direction.x);
    bytes[1] = (int8_t)(INT8_MAX * direction.y);
    bytes[2] = (int8_t)(INT8_MAX * direction.z);
}

static bool are_shaded_as_one(const Skinning *skinning, Face face, Face other)
{
    if (skinning->loft->is_smooth_upward)
        return true;
    if (skinning->loft->is_smooth_round)
        other.side = face.side;
    return dot3(skinning->directions[face.band][face.side], skinning->directions[other.band][other.side])
           > SMOOTH_BEND;
}

/* The vertex that a face wants at a point. Its normal leans to the larger faces there, so they look flat. */
static ModelVertex make_vertex(const Skinning *skinning, int ring, int side, Face face)
{
    int side_before = (side + skinning->loft->sides - 1) % skinning->loft->sides;
    const Face neighbours[FACES_AT_A_POINT] = {
        {ring, side}, {ring, side_before}, {ring + 1, side}, {ring + 1, side_before}};
    Vec3 normal = {0}, outward = {0};
    for (int i = 0; i < FACES_AT_A_POINT; i++) {
        Face other = neighbours[i];
        if (square3(skinning->faces[other.band][other.side]) == 0)
            continue;
        outward = add3(outward, skinning->directions[other.band][other.side]);
        if (are_shaded_as_one(skinning, face, other))
            normal = add3(normal, skinning->faces[other.band][other.side]);
    }
    ModelVertex vertex = skinning->look;
    vertex.unused = skinning->loft->extra_outline;
    vertex.place = skinning->loft->points[ring][side];
    pack(vertex.normal, unit3(normal));
    if (skinning->outlined)
        pack(vertex.outward, unit3(outward));
    return vertex;
}

/* Returns its place among the model's vertices, adding it unless the point has its like already. */
static uint16_t vertex_for(Skinning *skinning, int ring, int side, Face face)
{
    Model *model = skinning->model;
    PointVertices *made = &skinning->made[ring][side];
    ModelVertex vertex = make_vertex(skinning, ring, side, face);
    for (int i = 0; i < made->count; i++)
        if (memcmp(model->vertices[made->list[i]].normal, vertex.normal, sizeof vertex.normal) == 0)
            return made->list[i];

    uint16_t index = (uint16_t)model->vertex_count;
    model->vertices = grow(model->vertices, &model->vertex_capacity, model->vertex_count + 1, sizeof vertex);
    model->vertices[model->vertex_count++] = vertex;
    made->list[made->count++] = index;
    return index;
}

/* Cuts a flat face into triangles that all meet at its first corner. */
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

/* The four-cornered face under `ring`, from `side` to the next. */
static void add_wall_face(Skinning *skinning, int ring, int side)
{
    int next = (side + 1) % skinning->loft->sides;
    Face face = {ring, side};
    uint16_t corners[4];
    corners[0] = vertex_for(skinning, ring - 1, side, face);
    corners[1] = vertex_for(skinning, ring - 1, next, face);
    corners[2] = vertex_for(skinning, ring, next, face);
    corners[3] = vertex_for(skinning, ring, side, face);
    add_fan(skinning->model, corners, COUNT_OF(corners));
}

static void add_bottom_and_lid(Skinning *skinning)
{
    int rings = skinning->loft->rings, sides = skinning->loft->sides;
    uint16_t corners[MOST_SIDES] = {0};
    for (int i = 0; i < sides; i++) /* backward, since it is seen from below */
        corners[i] = vertex_for(skinning, 0, (sides - i) % sides, (Face){0, 0});
    add_fan(skinning->model, corners, sides);
    for (int i = 0; i < sides; i++)
        corners[i] = vertex_for(skinning, rings - 1, i, (Face){rings, 0});
    add_fan(skinning->model, corners, sides);
}

void loft_add_to(const Loft *loft, Model *model, ModelVertex look, bool outlined)
{
    Skinning skinning = {.loft = loft, .model = model, .look = look, .outlined = outlined};
    measure_faces(&skinning);
    for (int ring = 1; ring < loft->rings; ring++)
        for (int side = 0; side < loft->sides; side++)
            add_wall_face(&skinning, ring, side);
    if (!loft->is_open)
        add_bottom_and_lid(&skinning);
}
