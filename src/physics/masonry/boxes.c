/* Where two boxes touch, for four pairs at once.
 *
 * Of the fifteen directions that can part two boxes, the one with the widest gap is the contact's normal.
 * The face that looks most nearly along it is the floor, and the other box's face is the sole that stands
 * on it. Each corner of the sole gives one point: the nearest to it that is over the floor. */
#define LANES 4
#include "physics/masonry/masonry.h"
#include "physics/wide.h"

/* Metres by which a direction must beat one of A's own, so that the choice does not flicker. */
static const float B_HANDICAP = 0.004f, EDGE_HANDICAP = 0.012f;
static const float OVERHANG = 0.002f; /* metres: equal faces that are stacked exactly keep their corners */
static const float DEPTH_WORTH = 10;  /* how much further off a point may be for being a unit deeper */
static const float UNREACHABLE = 1e9f;

typedef struct {
    Wide3 axes[3];
    Wide halves[3];
    Wide moving_give, turning_give;
} Block;

typedef struct {
    Wide3 middle;        /* from B's centre */
    Wide3 outward, u, v; /* each of length 1 */
    Wide half_u, half_v;
    Wide number; /* of the axis that it faces along */
} Face;

ALWAYS_INLINE Wide3 gather_from_bodies(void *const bodies[LANES], size_t offset)
{
    return gather(bodies, offset).xyz;
}

ALWAYS_INLINE void gather_block(Block *block, void *const bodies[LANES])
{
    void *shapes[LANES];
    for (int i = 0; i < LANES; i++)
        shapes[i] = (void *)((const Body *)bodies[i])->shape;
    Wide4 halves = gather(shapes, offsetof(Shape, half_size)), give = gather(shapes, offsetof(Shape, give));
    block->moving_give = give.each[0];
    block->turning_give = give.each[1];
    for (size_t i = 0; i < 3; i++) {
        block->axes[i] = gather_from_bodies(bodies, offsetof(Body, turn) + i * sizeof(Vec3));
        block->halves[i] = halves.each[i];
    }
}

/* A direction is named by an axis of A, by one of B, or by one of each for the direction across both. */
enum { NO_AXIS = 3, AXIS_BITS = 2, NAME_MASK = 15 };

/* The name rides in the lowest bits of the gap, so that finding the widest gap finds both. */
ALWAYS_INLINE Wide named(Wide gap, int axis_a, int axis_b)
{
    return (Wide)(((WideMask)(gap + 1) & ~NAME_MASK) | (axis_a << AXIS_BITS | axis_b));
}

ALWAYS_INLINE Wide widest_gap(const Block *a, const Block *b, Wide3 between)
{
    Wide cosines[3][3], sizes[3][3], along_a[3], widest = all(-UNREACHABLE);
    for (int i = 0; i < 3; i++) {
        Wide reach = a->halves[i];
        for (int j = 0; j < 3; j++) {
            cosines[i][j] = dot(a->axes[i], b->axes[j]);
            sizes[i][j] = magnitude(cosines[i][j]);
            reach += b->halves[j] * sizes[i][j];
        }
        along_a[i] = dot(between, a->axes[i]);
        widest = larger(widest, named(magnitude(along_a[i]) - reach, i, NO_AXIS));
    }
    for (int j = 0; j < 3; j++) {
        Wide reach = b->halves[j] + B_HANDICAP;
        for (int i = 0; i < 3; i++)
            reach += a->halves[i] * sizes[i][j];
        widest = larger(widest, named(magnitude(dot(between, b->axes[j])) - reach, NO_AXIS, j));
    }
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            int i1 = (i + 1) % 3, i2 = (i + 2) % 3, j1 = (j + 1) % 3, j2 = (j + 2) % 3;
            Wide apart = magnitude(along_a[i2] * cosines[i1][j] - along_a[i1] * cosines[i2][j]);
            Wide reach = a->halves[i1] * sizes[i2][j] + a->halves[i2] * sizes[i1][j]
                         + b->halves[j1] * sizes[i][j2] + b->halves[j2] * sizes[i][j1];
            /* Edges that are nearly parallel have no direction across them. Their gap comes out as a great
             * overlap, because the handicap is divided by the sine too. */
            Wide sine = root(larger(1 - cosines[i][j] * cosines[i][j], all(1e-10f)));
            widest = larger(widest, named((apart - reach - EDGE_HANDICAP) / sine, i, j));
        }
    }
    return widest;
}

ALWAYS_INLINE Wide3 choose3(WideMask condition, Wide3 yes, Wide3 no)
{
    return (Wide3){choose(condition, yes.x, no.x), choose(condition, yes.y, no.y),
                   choose(condition, yes.z, no.z)};
}

ALWAYS_INLINE Wide3 axis_of(const Block *block, WideMask axis)
{
    return choose3(axis == 0, block->axes[0], choose3(axis == 1, block->axes[1], block->axes[2]));
}

/* 1 or -1. A zero counts as positive, whatever its sign. */
ALWAYS_INLINE Wide sign_of(Wide value)
{
    return 1 - only_if(value < 0, all(2));
}

ALWAYS_INLINE Wide3 normal_named(const Block *a, const Block *b, Wide3 between, WideMask name)
{
    WideMask axis_a = name >> AXIS_BITS, axis_b = name & NO_AXIS;
    Wide3 of_a = axis_of(a, axis_a), of_b = axis_of(b, axis_b);
    Wide3 normal = choose3(axis_b == NO_AXIS, of_a, choose3(axis_a == NO_AXIS, of_b, cross(of_a, of_b)));
    return scale(normal, sign_of(dot(normal, between)) / root(larger(dot(normal, normal), all(1e-20f))));
}

ALWAYS_INLINE Face face_toward(const Block *block, Wide3 centre, Wide3 direction)
{
    Wide x = magnitude(dot(block->axes[0], direction)), y = magnitude(dot(block->axes[1], direction));
    Wide z = magnitude(dot(block->axes[2], direction));
    WideMask is_x = x > larger(y, z), is_z = ~is_x & (z > y);
    Wide3 axis = choose3(is_x, block->axes[0], choose3(is_z, block->axes[2], block->axes[1]));
    Wide depth = choose(is_x, block->halves[0], choose(is_z, block->halves[2], block->halves[1]));
    Wide3 outward = scale(axis, sign_of(dot(axis, direction)));
    return (Face){
        .middle = add(centre, scale(outward, depth)),
        .outward = outward,
        .u = choose3(is_x, block->axes[1], block->axes[0]),
        .v = choose3(is_z, block->axes[1], block->axes[2]),
        .half_u = choose(is_x, block->halves[1], block->halves[0]),
        .half_v = choose(is_z, block->halves[1], block->halves[2]),
        .number = only_if(is_x, all(1)) + only_if(is_z, all(2)),
    };
}

ALWAYS_INLINE void swap_if(WideMask condition, Face *first, Face *second)
{
    WideMask *these = (WideMask *)first, *those = (WideMask *)second;
    for (size_t i = 0; i < sizeof(Face) / sizeof(Wide); i++) {
        WideMask difference = (these[i] ^ those[i]) & condition;
        these[i] ^= difference;
        those[i] ^= difference;
    }
}

/* x and y lie along the floor, and z is the height over it. */
ALWAYS_INLINE Wide3 seen_from(const Face *floor, Wide3 vector)
{
    return (Wide3){dot(vector, floor->u), dot(vector, floor->v), dot(vector, floor->outward)};
}

/* One of the sole's edges, seen from the floor. */
typedef struct {
    Wide3 from, way;
    Wide cost;           /* its length, roughly */
    Wide enters, leaves; /* the shares along it between which it is over the floor */
} Side;

ALWAYS_INLINE void clip_to_band(Side *side, Wide from, Wide way, Wide half)
{
    Wide per_metre = 1 / choose(magnitude(way) < 1e-9f, all(1e-9f), way);
    Wide first = (-half - from) * per_metre, second = (half - from) * per_metre;
    side->enters = larger(side->enters, smaller(first, second));
    side->leaves = smaller(side->leaves, larger(first, second));
}

/* The sole's corner between two sides is moved along the one, back along the other, or in to the floor's
 * nearest corner, whichever is the least way. */
ALWAYS_INLINE Wide3 point_for_corner(const Face *floor, const Side *before, const Side *after)
{
    Wide3 corner = after->from, ahead = after->way, behind = before->way;
    Wide cost_ahead = after->cost + DEPTH_WORTH * ahead.z, cost_back = before->cost - DEPTH_WORTH * behind.z;
    Wide on = after->enters, back = 1 - before->leaves;
    Wide by_on = choose(after->enters <= after->leaves, on * cost_ahead, all(UNREACHABLE));
    Wide by_back = choose(before->enters <= before->leaves, back * cost_back, all(UNREACHABLE));
    WideMask goes_back = by_back < by_on;
    Wide least = smaller(by_back, by_on);

    Wide x = sign_of(corner.x) * floor->half_u - corner.x, y = sign_of(corner.y) * floor->half_v - corner.y;
    Wide per_area = 1 / (ahead.y * behind.x - ahead.x * behind.y);
    Wide in_on = (y * behind.x - x * behind.y) * per_area, in_back = (y * ahead.x - x * ahead.y) * per_area;
    WideMask goes_in = (in_on >= 0) & (in_on <= 1) & (in_back >= 0) & (in_back <= 1)
                       & (in_on * cost_ahead + in_back * cost_back < least);

    on = choose(goes_in, in_on, only_if(~goes_back, on));
    back = choose(goes_in, in_back, only_if(goes_back, back));
    Wide3 point = add(corner, sub(scale(ahead, on), scale(behind, back)));
    return choose3(goes_in | (least < UNREACHABLE), point, (Wide3){all(0), all(0), all(NO_GAP)});
}

typedef struct {
    Wide4 x, y, z, gaps;
} Points;

ALWAYS_INLINE void find_points(const Face *floor, const Face *sole, Wide slant, Points *points)
{
    Wide3 u = scale(seen_from(floor, sole->u), sole->half_u),
          v = scale(seen_from(floor, sole->v), sole->half_v);
    Wide3 corner = sub(seen_from(floor, sub(sole->middle, floor->middle)), add(u, v));
    Side sides[MANIFOLD_POINTS];
    for (int i = 0; i < MANIFOLD_POINTS; i++) {
        Wide3 way = scale(i % 2 ? v : u, all(i < 2 ? 2.0f : -2.0f));
        sides[i] = (Side){corner, way, 2 * (i % 2 ? sole->half_v : sole->half_u), all(0), all(1)};
        clip_to_band(&sides[i], corner.x, way.x, floor->half_u + OVERHANG);
        clip_to_band(&sides[i], corner.y, way.y, floor->half_v + OVERHANG);
        corner = add(corner, way);
    }
    for (int i = 0; i < MANIFOLD_POINTS; i++) {
        Wide3 point = point_for_corner(floor, &sides[(i + 3) % MANIFOLD_POINTS], &sides[i]);
        Wide3 at = add(floor->middle, add(scale(floor->u, point.x), scale(floor->v, point.y)));
        points->x.each[i] = at.x;
        points->y.each[i] = at.y;
        points->z.each[i] = at.z;
        points->gaps.each[i] = point.z * slant;
    }
}

/* How wide a gap the bodies could close in this step. */
ALWAYS_INLINE Wide margin_for(void *const a[LANES], void *const b[LANES], Wide3 normal)
{
    const size_t velocity = offsetof(Body, state.motion.velocity);
    Wide closing = dot(sub(gather_from_bodies(a, velocity), gather_from_bodies(b, velocity)), normal);
    Wide spin_pace;
    for (int i = 0; i < LANES; i++)
        spin_pace[i] = ((const Body *)a[i])->spin_pace + ((const Body *)b[i])->spin_pace;
    return NEAR_GAP + larger(closing * PHYSICS_STEP + spin_pace, all(0));
}

static void collide_four(World *world, const BoxPair *pairs, int count)
{
    void *bodies_a[LANES], *bodies_b[LANES];
    for (int i = 0; i < LANES; i++) {
        bodies_a[i] = &world->bodies[pairs[i].a];
        bodies_b[i] = &world->bodies[pairs[i].b];
    }
    Block a, b;
    gather_block(&a, bodies_a);
    gather_block(&b, bodies_b);
    const size_t position = offsetof(Body, state.motion.position);
    Wide3 between = sub(gather_from_bodies(bodies_b, position), gather_from_bodies(bodies_a, position));
    Wide widest = widest_gap(&a, &b, between);
    Wide3 normal = normal_named(&a, &b, between, (WideMask)widest & NAME_MASK);
    Wide margin = margin_for(bodies_a, bodies_b, normal);
    WideMask touches = widest - 1 < margin;
    if (!any(touches))
        return;

    Face floor = face_toward(&a, scale(between, all(-1)), normal);
    Face sole = face_toward(&b, (Wide3){all(0)}, scale(normal, all(-1)));
    Wide slant_a = dot(floor.outward, normal), slant_b = -dot(sole.outward, normal);
    WideMask is_upside_down = (slant_b > slant_a) & (((WideMask)widest & NO_AXIS) != NO_AXIS);
    Wide faces = 1 + floor.number + 3 * sole.number + only_if(is_upside_down, all(9));
    swap_if(is_upside_down, &floor, &sole);
    Points points;
    find_points(&floor, &sole, larger(slant_a, slant_b), &points);
    const Wide *gaps = points.gaps.each;
    touches &= smaller(smaller(gaps[0], gaps[1]), smaller(gaps[2], gaps[3])) < margin;

    /* Each lane is written to the next free place, and one that does not touch is then written over. */
    Masonry *masonry = world->masonry;
    void *contacts[LANES], *patches[LANES];
    size_t place = masonry->contacts.count;
    for (int i = 0; i < LANES; i++) {
        masonry->contacts.list[place].a = pairs[i].a;
        masonry->contacts.list[place].b = pairs[i].b;
        contacts[i] = &masonry->contacts.list[place];
        patches[i] = &masonry->patches[place];
        place += touches[i] && i < count ? 1 : 0;
    }
    masonry->contacts.count = place;
    scatter(contacts, offsetof(Contact, normal), (Wide4){{normal, faces}});
    scatter(patches, offsetof(Patch, x), points.x);
    scatter(patches, offsetof(Patch, y), points.y);
    scatter(patches, offsetof(Patch, z), points.z);
    scatter(patches, offsetof(Patch, gaps), points.gaps);
    scatter(patches, offsetof(Patch, between), (Wide4){{between, all(PUSH_SPEED)}});
    scatter(patches, offsetof(Patch, gives),
            (Wide4){.each = {a.moving_give, a.turning_give, b.moving_give, b.turning_give}});
}

void collide_boxes(World *world)
{
    Masonry *masonry = world->masonry;
    size_t count = masonry->pair_count;
    for (size_t i = count; i % LANES; i++) /* the lanes that are left over repeat a pair */
        masonry->pairs[i] = masonry->pairs[0];
    for (size_t i = 0; i < count; i += LANES) {
        make_room_for_contacts(masonry, LANES);
        collide_four(world, &masonry->pairs[i], (int)(count - i));
    }
    masonry->pair_count = 0;
}
