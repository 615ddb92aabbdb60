/* Where two boxes touch, for four pairs at once.
 *
 * Of the fifteen directions that can part two boxes, the one with the widest gap is the contact's normal.
 * The face that looks most nearly along it is the floor, and the other box's face is the sole that stands
 * on it. Each corner of the sole gives one point: the nearest to it that is over the floor. */
#include "physics/masonry/wide_patch.h"

/* Metres by which a direction must beat one of A's own, so that the choice does not flicker. */
static const float B_HANDICAP = 0.004f, EDGE_HANDICAP = 0.012f;
static const float OVERHANG = 0.002f;  /* metres: equal faces that are stacked exactly keep their corners */
static const float DEPTH_WORTH = 10;   /* how much further off a point may be for being a unit deeper */
static const float PARALLEL = 0.9999f; /* the cosine of 0.8 degrees */
static const float UNREACHABLE = 1e9f;

typedef struct {
    Wide3 axes[3];
    Wide halves[3];
} WideBox;

typedef struct {
    Wide3 middle;        /* from B's centre */
    Wide3 outward, u, v; /* each of length 1 */
    Wide half_u, half_v;
    Wide number; /* of the axis that it faces along */
} Face;

ALWAYS_INLINE void gather_box(WideBox *box, void *const blocks[LANES])
{
    for (size_t i = 0; i < 3; i++) {
        Wide4 axis = gather(blocks, offsetof(Block, axes) + i * sizeof(Quad));
        box->axes[i] = axis.xyz;
        box->halves[i] = axis.w;
    }
}

/* A direction is named by an axis of A, by one of B, or by one of each for the direction across both. */
enum { NO_AXIS = 3, AXIS_BITS = 2, NAME_MASK = 15 };

/* The name rides in the lowest bits of the gap, so that finding the widest gap finds both. */
ALWAYS_INLINE Wide named(Wide gap, int axis_a, int axis_b)
{
    return (Wide)(((WideMask)(gap + 1) & ~NAME_MASK) | (axis_a << AXIS_BITS | axis_b));
}

/* Four pairs, and how the boxes of each lie to one another. */
typedef struct {
    void *blocks_a[LANES], *blocks_b[LANES];
    WideBox a, b;
    Wide3 between, closing; /* from A's centre to B's, and how far A will move beyond B in this step */
    Wide cosines[3][3], sizes[3][3]; /* between A's axes and B's, with and without their signs */
    Wide along_a[3];                 /* `between`, along A's axes */
    Wide spin_pace, room;            /* of both together */
    Wide widest;                     /* of the gaps between faces, and its name */
} Four;

__attribute__((noinline)) static void measure_four(Block *blocks, const BoxPair *pairs, Four *four)
{
    void *blocks_a[LANES], *blocks_b[LANES];
    for (int i = 0; i < LANES; i++) {
        blocks_a[i] = four->blocks_a[i] = &blocks[pairs[i].a];
        blocks_b[i] = four->blocks_b[i] = &blocks[pairs[i].b];
    }
    WideBox *a = &four->a, *b = &four->b;
    gather_box(a, blocks_a);
    gather_box(b, blocks_b);
    Wide4 centre_a = gather(blocks_a, offsetof(Block, centre)),
          centre_b = gather(blocks_b, offsetof(Block, centre));
    Wide3 between = four->between = sub(centre_b.xyz, centre_a.xyz);
    Wide4 velocity_a = gather(blocks_a, offsetof(Block, velocity));
    Wide4 velocity_b = gather(blocks_b, offsetof(Block, velocity));
    four->closing = scale(sub(velocity_a.xyz, velocity_b.xyz), all(PHYSICS_STEP));
    four->room = velocity_a.w + velocity_b.w;
    four->spin_pace = centre_a.w + centre_b.w;

    Wide widest = all(-UNREACHABLE);
    for (int i = 0; i < 3; i++) {
        Wide reach = a->halves[i];
        for (int j = 0; j < 3; j++) {
            four->cosines[i][j] = dot(a->axes[i], b->axes[j]);
            four->sizes[i][j] = magnitude(four->cosines[i][j]);
            reach += b->halves[j] * four->sizes[i][j];
        }
        four->along_a[i] = dot(between, a->axes[i]);
        widest = larger(widest, named(magnitude(four->along_a[i]) - reach, i, NO_AXIS));
    }
    for (int j = 0; j < 3; j++) {
        Wide reach = b->halves[j] + B_HANDICAP;
        for (int i = 0; i < 3; i++)
            reach += a->halves[i] * four->sizes[i][j];
        widest = larger(widest, named(magnitude(dot(between, b->axes[j])) - reach, NO_AXIS, j));
    }
    four->widest = widest;
}

/* Of those between faces and those between edges. */
ALWAYS_INLINE Wide widest_gap(const Four *four)
{
    Wide widest = four->widest, most = {0};
    for (int i = 0; i < 3; i++)
        most = larger(larger(most, four->sizes[i][0]), larger(four->sizes[i][1], four->sizes[i][2]));
    if (!any(most < PARALLEL))
        return widest; /* boxes that share an axis never meet edge across edge */
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            int i1 = (i + 1) % 3, i2 = (i + 2) % 3, j1 = (j + 1) % 3, j2 = (j + 2) % 3;
            Wide apart = four->along_a[i2] * four->cosines[i1][j] - four->along_a[i1] * four->cosines[i2][j];
            Wide reach = four->a.halves[i1] * four->sizes[i2][j] + four->a.halves[i2] * four->sizes[i1][j]
                         + four->b.halves[j1] * four->sizes[i][j2] + four->b.halves[j2] * four->sizes[i][j1];
            /* Edges that are nearly parallel have no direction across them. Their gap comes out as a great
             * overlap, because the handicap is divided by the sine too. */
            Wide sine = root(larger(1 - four->sizes[i][j] * four->sizes[i][j], all(1e-10f)));
            widest = larger(widest, named((magnitude(apart) - reach - EDGE_HANDICAP) / sine, i, j));
        }
    }
    return widest;
}

ALWAYS_INLINE Wide3 choose3(WideMask condition, Wide3 yes, Wide3 no)
{
    return (Wide3){choose(condition, yes.x, no.x), choose(condition, yes.y, no.y),
                   choose(condition, yes.z, no.z)};
}

ALWAYS_INLINE Wide3 axis_of(const WideBox *box, WideMask axis)
{
    return choose3(axis == 0, box->axes[0], choose3(axis == 1, box->axes[1], box->axes[2]));
}

/* 1 or -1. A zero counts as positive, whatever its sign. */
ALWAYS_INLINE Wide sign_of(Wide value)
{
    return 1 - only_if(value < 0, all(2));
}

ALWAYS_INLINE Wide3 normal_named(const WideBox *a, const WideBox *b, Wide3 between, WideMask name)
{
    WideMask axis_a = name >> AXIS_BITS, axis_b = name & NO_AXIS;
    Wide3 of_a = axis_of(a, axis_a), of_b = axis_of(b, axis_b);
    Wide3 normal = choose3(axis_b == NO_AXIS, of_a, choose3(axis_a == NO_AXIS, of_b, cross(of_a, of_b)));
    return scale(normal, sign_of(dot(normal, between)) / root(larger(dot(normal, normal), all(1e-20f))));
}

ALWAYS_INLINE Face face_toward(const WideBox *box, Wide3 centre, Wide3 direction)
{
    Wide x = magnitude(dot(box->axes[0], direction)), y = magnitude(dot(box->axes[1], direction));
    Wide z = magnitude(dot(box->axes[2], direction));
    WideMask is_x = x > larger(y, z), is_z = ~is_x & (z > y);
    Wide3 axis = choose3(is_x, box->axes[0], choose3(is_z, box->axes[2], box->axes[1]));
    Wide depth = choose(is_x, box->halves[0], choose(is_z, box->halves[2], box->halves[1]));
    Wide3 outward = scale(axis, sign_of(dot(axis, direction)));
    return (Face){
        .middle = add(centre, scale(outward, depth)),
        .outward = outward,
        .u = choose3(is_x, box->axes[1], box->axes[0]),
        .v = choose3(is_z, box->axes[1], box->axes[2]),
        .half_u = choose(is_x, box->halves[1], box->halves[0]),
        .half_v = choose(is_z, box->halves[1], box->halves[2]),
        .number = only_if(is_x, all(1)) + only_if(is_z, all(2)),
    };
}

ALWAYS_INLINE void swap_if(WideMask condition, Face *first, Face *second)
{
    Wide *these = (Wide *)first, *those = (Wide *)second; /* a face is nothing but these */
    for (size_t i = 0; i < sizeof(Face) / sizeof(Wide); i++) {
        Wide old = these[i];
        these[i] = choose(condition, those[i], old);
        those[i] = choose(condition, old, those[i]);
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

ALWAYS_INLINE void find_points(const Face *floor, const Face *sole, Wide slant, WidePatch *patch)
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
        patch->x[i] = at.x;
        patch->y[i] = at.y;
        patch->z[i] = at.z;
        patch->gaps[i] = point.z * slant;
    }
}

static void collide_four(Masonry *masonry, const BoxPair *pairs, int count)
{
    Four four;
    measure_four(masonry->blocks, pairs, &four);
    const WideBox *a = &four.a, *b = &four.b;
    Wide3 between = four.between;
    Wide widest = widest_gap(&four);
    Wide3 normal = normal_named(a, b, between, (WideMask)widest & NAME_MASK);
    Wide margin = four.room + larger(dot(four.closing, normal) + four.spin_pace, all(0));
    WideMask touches = widest - 1 < margin;

    Face floor = face_toward(a, scale(between, all(-1)), normal);
    Face sole = face_toward(b, (Wide3){all(0)}, scale(normal, all(-1)));
    Wide slant_a = dot(floor.outward, normal), slant_b = -dot(sole.outward, normal);
    WideMask is_upside_down = (slant_b > slant_a) & (((WideMask)widest & NO_AXIS) != NO_AXIS);
    Wide faces = 1 + floor.number + 3 * sole.number + only_if(is_upside_down, all(9));
    swap_if(is_upside_down, &floor, &sole);
    WidePatch patch;
    find_points(&floor, &sole, larger(slant_a, slant_b), &patch);
    touches &= least_of(patch.gaps) < margin;
    patch.between = between;
    patch.push_speed = all(PUSH_SPEED);

    /* Each lane is written to the next free place, and one that does not touch is then written over. */
    void *contacts[LANES], *patches[LANES];
    size_t place = masonry->contacts.count;
    for (int i = 0; i < LANES; i++) {
        const Block *block_a = four.blocks_a[i], *block_b = four.blocks_b[i];
        masonry->contacts.list[place].a = block_a->id;
        masonry->contacts.list[place].b = block_b->id;
        masonry->patches[place].gives[0] = block_a->give;
        masonry->patches[place].gives[1] = block_b->give;
        contacts[i] = &masonry->contacts.list[place];
        patches[i] = &masonry->patches[place];
        place += (size_t)(touches[i] & (i < count));
    }
    masonry->contacts.count = place;
    scatter(contacts, offsetof(Contact, normal), (Wide4){{normal, faces}});
    for (size_t i = 0; i < offsetof(Patch, gives) / sizeof(Quad); i++)
        scatter(patches, i * sizeof(Quad), patch.quads[i]);
}

/* The lanes that are left over repeat a pair. */
static void fill_last_lanes(BoxPair *pairs, size_t count)
{
    for (size_t i = count; i % LANES; i++)
        pairs[i] = pairs[0];
}

/* More than half of the pairs are well apart, which their faces alone can show. Returns how many are left. */
static size_t drop_those_apart(Block *blocks, BoxPair *pairs, size_t count)
{
    size_t kept = 0;
    fill_last_lanes(pairs, count);
    for (size_t first = 0; first < count; first += LANES) {
        Four four;
        measure_four(blocks, &pairs[first], &four);
        WideMask is_near =
            four.widest - 1 < four.room + root(dot(four.closing, four.closing)) + four.spin_pace;
        for (size_t i = 0; i < LANES; i++) {
            pairs[kept] = pairs[first + i];
            kept += (size_t)(is_near[i] & (first + i < count));
        }
    }
    return kept;
}

void collide_boxes(Masonry *masonry)
{
    size_t count = drop_those_apart(masonry->blocks, masonry->pairs, masonry->pair_count);
    fill_last_lanes(masonry->pairs, count);
    for (size_t i = 0; i < count; i += LANES) {
        make_room_for_contacts(masonry, LANES);
        collide_four(masonry, &masonry->pairs[i], (int)(count - i));
    }
    masonry->pair_count = 0;
}
