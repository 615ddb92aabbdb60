/* The direction that best separates two shapes, by the GJK method: of all differences between a point of
 * B and a point of A, it closes in on the shortest with a point, a line or a triangle of corners.
 *
 * GJK needs the shapes apart. Those that touch are first drawn back along the last good direction until
 * they are, which finds the way out of an overlap with no second method. */
#include "physics/contact.h"

enum { MOST_TRIES = 20, MOST_ROUNDS = 4 };
static const float DRAW_BACK = 0.04f; /* of the smaller radius */

typedef struct {
    Vec3 difference;
    float weight;
    int a, b;
} Vertex;

typedef struct {
    Vertex vertices[3];
    int count;
    Vec3 nearest; /* to the origin */
} Simplex;

static inline Vertex vertex_of(const Meeting *meeting, Vec3 place, int a, int b)
{
    Vec3 on_b = add3(place, mat3_apply(&meeting->turn, meeting->b->corners[b]));
    return (Vertex){sub3(on_b, meeting->a->corners[a]), 1, a, b};
}

static inline Vertex furthest_vertex(const Meeting *meeting, Vec3 place, Vec3 axis)
{
    return vertex_of(meeting, place, furthest_corner(meeting->a, axis),
                     furthest_corner(meeting->b, mat3_undo(&meeting->turn, negate3(axis))));
}

static inline void take_point(Simplex *simplex, Vertex p)
{
    p.weight = 1;
    simplex->vertices[0] = p;
    simplex->count = 1;
    simplex->nearest = p.difference;
}

static inline void take_line(Simplex *simplex, Vertex p, Vertex q)
{
    Vec3 line = sub3(q.difference, p.difference);
    float along = -dot3(p.difference, line), whole = square3(line);
    if (along <= 0 || along >= whole) {
        take_point(simplex, along <= 0 ? p : q);
        return;
    }
    q.weight = along / whole;
    p.weight = 1 - q.weight;
    simplex->vertices[0] = p;
    simplex->vertices[1] = q;
    simplex->count = 2;
    simplex->nearest = along3(p.difference, line, q.weight);
}

static void take_triangle(Simplex *simplex, Vertex p, Vertex q, Vertex r)
{
    Vec3 to_q = sub3(q.difference, p.difference), to_r = sub3(r.difference, p.difference);
    Vec3 normal = cross3(to_q, to_r), aside = cross3(normal, p.difference);
    float whole = square3(normal);
    q.weight = dot3(aside, negate3(to_r));
    r.weight = dot3(aside, to_q);
    p.weight = whole - q.weight - r.weight;
    if (p.weight > 0 && q.weight > 0 && r.weight > 0 && whole > 1e-9f * square3(to_q) * square3(to_r)) {
        float share = 1 / whole;
        p.weight *= share;
        q.weight *= share;
        r.weight *= share;
        *simplex = (Simplex){{p, q, r}, 3, scale3(normal, dot3(normal, p.difference) * share)};
        return;
    }
    /* The origin is beyond a side across from a corner whose weight is negative. */
    Simplex other;
    if (p.weight <= 0)
        take_line(simplex, q, r);
    else
        take_line(simplex, p, q.weight <= 0 ? r : q);
    if ((p.weight <= 0) + (q.weight <= 0) + (r.weight <= 0) == 1)
        return;
    take_line(&other, p, r.weight <= 0 ? q : r);
    if (square3(other.nearest) < square3(simplex->nearest))
        *simplex = other;
}

static void add_vertex(Simplex *simplex, Vertex new)
{
    Vertex *old = simplex->vertices;
    if (simplex->count == 1) {
        take_line(simplex, old[0], new);
    } else if (simplex->count == 2) {
        take_triangle(simplex, old[0], old[1], new);
    } else {
        Simplex second, third;
        take_triangle(&second, old[1], old[2], new);
        take_triangle(&third, old[2], old[0], new);
        take_triangle(simplex, old[0], old[1], new);
        if (square3(second.nearest) < square3(simplex->nearest))
            *simplex = second;
        if (square3(third.nearest) < square3(simplex->nearest))
            *simplex = third;
    }
}

static void recall_simplex(Simplex *simplex, const Meeting *meeting, Vec3 place, const Hunch *hunch)
{
    Vertex first = vertex_of(meeting, place, hunch->corners_a[0], hunch->corners_b[0]);
    if (hunch->count == 1) {
        take_point(simplex, first);
        return;
    }
    Vertex second = vertex_of(meeting, place, hunch->corners_a[1], hunch->corners_b[1]);
    if (hunch->count == 2)
        take_line(simplex, first, second);
    else
        take_triangle(simplex, first, second,
                      vertex_of(meeting, place, hunch->corners_a[2], hunch->corners_b[2]));
}

/* With B drawn back by `shift`, which must part them. */
static Nearest search(const Meeting *meeting, Hunch *hunch, Vec3 shift, float tolerance)
{
    Vec3 place = add3(meeting->place, shift);
    Simplex simplex;
    Vertex furthest;
    recall_simplex(&simplex, meeting, place, hunch);
    for (int tries = 1;; tries++) {
        float square = square3(simplex.nearest);
        hunch->axis = unit3(simplex.nearest);
        furthest = furthest_vertex(meeting, place, hunch->axis);
        if (dot3(hunch->axis, sub3(simplex.nearest, furthest.difference)) < tolerance || tries == MOST_TRIES)
            break;
        add_vertex(&simplex, furthest);
        if (square3(simplex.nearest) >= square) /* rounding has the last word */
            break;
    }
    Nearest nearest = {dot3(hunch->axis, sub3(furthest.difference, shift)), furthest.a, furthest.b};
    hunch->count = (uint8_t)simplex.count;
    for (int i = 0; i < simplex.count; i++) {
        Vertex vertex = simplex.vertices[i];
        hunch->corners_a[i] = (uint8_t)vertex.a;
        hunch->corners_b[i] = (uint8_t)vertex.b;
        nearest.on_a = along3(nearest.on_a, meeting->a->corners[vertex.a], vertex.weight);
    }
    return nearest;
}

Nearest find_nearest(const Meeting *meeting, Hunch *hunch, float far)
{
    Vertex first = furthest_vertex(meeting, meeting->place, hunch->axis);
    Nearest nearest = {dot3(hunch->axis, first.difference)};
    if (nearest.gap > far)
        return nearest;
    if (hunch->count == 0)
        *hunch = (Hunch){hunch->axis, 1, {(uint8_t)first.a}, {(uint8_t)first.b}};
    float apart = DRAW_BACK * meeting->b->radius + 1e-4f * meeting->a->radius;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        float before = nearest.gap;
        nearest = search(meeting, hunch, scale3(hunch->axis, max_float(0, apart - before)), 0.01f * apart);
        if (before >= apart || nearest.gap < before + 0.25f * apart)
            break;
    }
    return nearest;
}
