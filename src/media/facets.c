#include "media/facets.h"

#include "base/memory.h"
#include "media/shaping.h"

#include <stdlib.h>

/* In tolerances, or in their squares. */
static const float LEAST_FACET_AREA = 0.03f;
static const float LEAST_PIECE_AREA = 5;     /* of all its faces together */
static const float LEAST_OUTLINED_AREA = 25; /* likewise */
static const float LEAST_CASTING_AREA = 40;
static const float SLIVER = 0.5f; /* a face that sticks out of a piece by no more is not missed */

/* In the model's units. */
static const float TOUCHING = 0.05f;
static const float OUTLINE_REACH = 2;
static const float DECAL_HEIGHT = 2.1f; /* what stands no higher on a piece adds nothing to its shadow */

/* One copy of a part. */
typedef struct {
    size_t first, end; /* among the facets */
    Vec3 low, high;
    float area;
    bool is_flat;
} Piece;

typedef struct {
    Facets facets;
    Piece *pieces;
    size_t piece_count, piece_capacity;
    float tolerance;
} Sifting;

static void add_facet(Facets *facets, Piece *piece, const Model *shaped, const uint16_t corners[4])
{
    Facet facet = {.opposite = NO_FACET};
    for (int i = 0; i < 4; i++) {
        facet.corners[i] = shaped->vertices[corners[i]];
        piece->low = min3(piece->low, facet.corners[i].place);
        piece->high = max3(piece->high, facet.corners[i].place);
    }
    Vec3 across = cross3(sub3(facet.corners[2].place, facet.corners[0].place),
                         sub3(facet.corners[3].place, facet.corners[1].place));
    facet.area = length3(across) / 2;
    facet.normal = unit3(across);
    facet.offset = dot3(facet.normal, facet.corners[0].place);
    piece->area += facet.area;
    facets->list = grow(facets->list, &facets->capacity, facets->count + 1, sizeof facet);
    facets->list[facets->count++] = facet;
}

/* A face was cut into a fan of triangles, and they are joined again two by two. */
static void add_piece(Sifting *sifting, const Model *shaped, size_t from, size_t to, bool is_flat)
{
    Vec3 any = shaped->vertices[shaped->triangles[from]].place;
    Piece piece = {.first = sifting->facets.count, .low = any, .high = any, .is_flat = is_flat};
    for (size_t at = from; at < to; at += 3) {
        const uint16_t *triangle = &shaped->triangles[at], *next = triangle + 3;
        uint16_t corners[4] = {triangle[0], triangle[1], triangle[2], triangle[2]};
        if (at + 3 < to && next[0] == triangle[0] && next[1] == triangle[2]) {
            corners[3] = next[2];
            at += 3;
        }
        add_facet(&sifting->facets, &piece, shaped, corners);
    }
    piece.end = sifting->facets.count;
    sifting->pieces = grow(sifting->pieces, &sifting->piece_capacity, sifting->piece_count + 1, sizeof piece);
    sifting->pieces[sifting->piece_count++] = piece;
}

/* Whether a point is behind all of a piece's faces, or no more than `slack` before them. A piece that is not
 * convex seems smaller by this test than it is, which is the safe way to be wrong. */
static bool holds(const Sifting *sifting, const Piece *piece, Vec3 point, float slack)
{
    Vec3 beyond = max3(sub3(piece->low, point), sub3(point, piece->high));
    if (beyond.x > slack || beyond.y > slack || beyond.z > slack)
        return false;
    for (size_t i = piece->first; i < piece->end; i++) {
        const Facet *facet = &sifting->facets.list[i];
        if (dot3(facet->normal, point) - facet->offset > slack)
            return false;
    }
    return true;
}

/* The same for a facet's corners, when they are pushed `reach` outward as its outline's are. */
static bool holds_corners(const Sifting *sifting, const Piece *piece, const Facet *facet, float reach,
                          float slack)
{
    for (int i = 0; i < 4; i++) {
        const ModelVertex *corner = &facet->corners[i];
        Vec3 outward = {corner->outward[0], corner->outward[1], corner->outward[2]};
        if (!holds(sifting, piece, along3(corner->place, outward, reach / INT8_MAX), slack))
            return false;
    }
    return true;
}

static bool hides(const Sifting *sifting, const Piece *piece, const Facet *facet)
{
    float slack = TOUCHING + SLIVER * sifting->tolerance;
    Vec3 middle = scale3(add3(facet->corners[0].place, facet->corners[2].place), 0.5f);
    return holds(sifting, piece, along3(middle, facet->normal, 2 * TOUCHING), -TOUCHING)
           && holds_corners(sifting, piece, facet, 0, slack)
           && holds_corners(sifting, piece, facet, OUTLINE_REACH, slack);
}

static FacetUse use_of(const Sifting *sifting, const Piece *piece, const Facet *facet)
{
    float square = sifting->tolerance * sifting->tolerance;
    if (facet->area < LEAST_FACET_AREA * square || piece->area < LEAST_PIECE_AREA * square)
        return USE_NONE;
    bool casts = piece->area >= LEAST_CASTING_AREA * square;
    for (size_t i = 0; i < sifting->piece_count; i++) {
        const Piece *other = &sifting->pieces[i];
        if (other == piece
            || !holds(sifting, other, facet->corners[0].place, DECAL_HEIGHT + sifting->tolerance))
            continue;
        if (hides(sifting, other, facet))
            return USE_NONE;
        if (casts && other->area > piece->area)
            casts = !holds_corners(sifting, other, facet, 0, DECAL_HEIGHT + SLIVER * sifting->tolerance);
    }
    if (piece->is_flat || piece->area < LEAST_OUTLINED_AREA * square)
        return casts ? USE_SHADOW : USE_SURFACE;
    return casts ? USE_BOTH : USE_OUTLINE;
}

/* Two facets that stand back to back cannot both face the eye. */
static void pair_up(Facet *facets, const Piece *piece)
{
    for (size_t i = piece->first; i < piece->end; i++) {
        Facet *one = &facets[i];
        for (size_t j = i + 1; j < piece->end && one->opposite == NO_FACET; j++) {
            Facet *other = &facets[j];
            if (other->opposite == NO_FACET && other->use == one->use && one->offset + other->offset > 0
                && dot3(one->normal, other->normal) < -0.9999f) {
                one->opposite = (int)j;
                other->opposite = (int)i;
            }
        }
    }
}

Facets facets_of(const Model *model, float tolerance)
{
    Sifting sifting = {.tolerance = tolerance};
    Model shaped = {0};
    for (size_t i = 0; i < model->part_count; i++) {
        shaped.vertex_count = shaped.index_count = 0;
        int copies = shape_part(model, &model->parts[i], tolerance, &shaped);
        size_t each = shaped.index_count / (size_t)max_int(copies, 1);
        for (size_t from = 0; from < shaped.index_count; from += each)
            add_piece(&sifting, &shaped, from, from + each, model->parts[i].is_flat);
    }
    for (size_t i = 0; i < sifting.piece_count; i++) {
        const Piece *piece = &sifting.pieces[i];
        for (size_t j = piece->first; j < piece->end; j++)
            sifting.facets.list[j].use = use_of(&sifting, piece, &sifting.facets.list[j]);
        pair_up(sifting.facets.list, piece);
    }
    free(shaped.vertices);
    free(shaped.triangles);
    free(sifting.pieces);
    return sifting.facets;
}
