/* What the scenes in bench/physics leave out. */
#include "random_poses.h"
#include "unit.h"

#include "base/memory.h"
#include "base/rng.h"
#include "physics/world.h"

#define assert_near(value, expected, tolerance) assert_float_equal(value, expected, tolerance)

static const Nature EARTH = {.gravity = 14, .friction = 0.6f, .density = 1000, .damping = 1};
static World *world;
static Shape *shapes[8192];
static int shape_count;

static Shape *kept(Shape *shape)
{
    assert_non_null(shape);
    return shapes[shape_count++] = shape;
}

static Shape *cube(float half)
{
    return kept(shape_box((Vec3){half, half, half}));
}

static Shape *random_shape(Rng *rng, float size)
{
    Vec3 points[14];
    int kind = rng_below(rng, 4);
    if (kind == 0)
        return kept(shape_sphere(size * 0.7f));
    if (kind == 1)
        return kept(shape_box(along3(random_vector(rng, size * 0.2f), (Vec3){1, 1, 1}, size * 0.4f)));
    for (int i = 0; i < COUNT_OF(points); i++)
        points[i] = scale3(unit3(random_vector(rng, 1)), size);
    Vec3 centre = hull_centre(points, COUNT_OF(points));
    for (int i = 0; i < COUNT_OF(points); i++)
        points[i] = sub3(points[i], centre);
    return kept(shape_hull(points, COUNT_OF(points)));
}

static void create(Nature nature)
{
    physics_free(world);
    world = physics_create(nature);
}

static int put(const Shape *shape, float x, float y, float z)
{
    return physics_add(world, shape, (Motion3){{x, y, z}, NO_TURN}, BODY_AWAKE);
}

static void run(int steps)
{
    while (steps-- > 0)
        physics_step(world);
}

static Vec3 place_of(int id)
{
    return physics_body(world, id)->motion.position;
}

static void test_a_hull_has_its_true_volume_and_inertia(void **unused)
{
    /* A square pyramid, with points inside it, on its sides and given twice. */
    Vec3 points[] = {{0, 0, 0},  {-1, 0, -1}, {1, 0, -1}, {0, 0, 1}, {1, 0, 1},
                     {-1, 0, 1}, {0, 4, 0},   {0, 1, 0},  {1, 0, 1}};
    Vec3 centre = hull_centre(points, COUNT_OF(points));
    assert_near(length3(sub3(centre, UPWARD)), 0, 1e-5f);
    assert_null(shape_hull(points, 6));
    for (int i = 0; i < COUNT_OF(points); i++)
        points[i] = sub3(points[i], centre);
    const Shape *shape = kept(shape_hull(points, COUNT_OF(points)));
    assert_int_equal(shape->corner_count * 100 + shape->edge_count * 10 + shape->facet_count, 585);
    assert_near(shape->volume, 16.0f / 3, 1e-4f);
    assert_near(shape->inertia.y.y, 4.0f / 10, 1e-5f);
    assert_near(shape->inertia.x.x, 4.0f / 20 + 3 * 16.0f / 80, 1e-5f);
}

static void test_a_tower_stands_and_sleeps_at_any_gravity_and_size(void **unused)
{
    static const struct {
        float gravity, side;
        int floors;
    } towers[] = {{112, 1, 15}, {112, 0.2f, 6}, {14, 0.2f, 8}, {112, 100, 15}, {14, 100, 15}};
    for (int i = 0; i < COUNT_OF(towers); i++) {
        Nature nature = EARTH;
        nature.gravity = towers[i].gravity;
        create(nature);
        float side = towers[i].side;
        const Shape *shape = cube(side / 2);
        for (int floor = 0; floor < towers[i].floors; floor++)
            physics_add(
                world, shape,
                (Motion3){{500, side * ((float)floor + 0.5f), 0}, {0, (float)(floor * 7 % 5) / 20, 0, 1}},
                BODY_AWAKE);
        run(400);
        Vec3 top = {500, side * ((float)towers[i].floors - 0.5f), 0};
        assert_near(length3(sub3(place_of(towers[i].floors - 1), top)), 0, min_float(0.15f, 0.01f * top.y));
        assert_int_equal(physics_moving(world)->count, 0);
    }
}

static void test_nothing_tunnels_through_a_plate_or_the_ground(void **unused)
{
    Rng rng = rng_start(1, 0);
    for (int round = 0; round < seed_count(90); round++) {
        Nature nature = EARTH;
        nature.gravity = 112;
        create(nature);
        float size = round % 3 ? 0.15f : 60;
        put(kept(shape_box((Vec3){50, 0.1f, 50})), 0, 0.1f, 0);
        const Shape *shape = random_shape(&rng, size);
        Motion3 motion = {{size > 1 ? 300.0f : 0, 100, 0}, random_turn(&rng)};
        int id = physics_add(world, shape, motion, BODY_AWAKE);
        for (int step = 0; step < 150; step++) {
            run(1);
            assert_true(place_of(id).y
                        > (fabsf(place_of(id).x) < 49 && fabsf(place_of(id).z) < 49 ? 0.2f : 0));
        }
    }
}

static void test_a_slab_bears_more_things_than_there_are_colours(void **unused)
{
    create(EARTH);
    put(kept(shape_box((Vec3){6, 0.5f, 6})), 0, 0.5f, 0);
    const Shape *small = cube(0.3f);
    for (int i = 0; i < 100; i++)
        put(small, (float)(i % 10) - 4.5f, 1.3f, floorf((float)i / 10) - 4.5f);
    run(60);
    for (int id = 1; id <= 100; id++)
        assert_near(place_of(id).y, 1.3f, 0.005f);
    assert_int_equal(physics_moving(world)->count, 0);
}

static void test_the_wall_keeps_things_in_until_it_moves_out(void **unused)
{
    Rng rng = rng_start(2, 0);
    create(EARTH);
    physics_set_wall(world, 12);
    int outside = put(cube(0.5f), 13, 0.5f, 0);
    for (int i = 0; i < 30; i++) {
        const Shape *shape = random_shape(&rng, 0.5f);
        physics_add(world, shape, (Motion3){{0, 1 + (float)i, 0}, NO_TURN, random_vector(&rng, 60)},
                    BODY_AWAKE);
    }
    for (int step = 0; step < 400; step++) {
        run(1);
        for (int id = 1; id <= 30; id++)
            assert_true(length2(place_of(id).x, place_of(id).z) < 12);
    }
    assert_near(place_of(outside).x, 13, 1e-3f);

    create(EARTH);
    physics_set_wall(world, 12);
    int plank = physics_add(world, kept(shape_box((Vec3){0.05f, 2, 0.5f})),
                            (Motion3){{11.2f, 1.9f, 0}, {0, 0, -0.17f, 1}}, BODY_AWAKE);
    run(200);
    assert_int_equal(physics_body(world, plank)->status, BODY_ASLEEP);
    assert_true(place_of(plank).y > 1.8f);
    physics_set_wall(world, 30);
    run(200);
    assert_near(place_of(plank).y, 0.05f, 0.01f);
}

static void test_overlapping_holes_are_one_opening_with_two_spurs(void **unused)
{
    const Opening holes[] = {{-1.5f, 0, 2},
                             {1.5f, 0, 2}}; /* the spurs are 1.32 m either side of the middle */
    const struct {
        Shape *shape;
        float height;
        bool falls;
    } cases[] = {{kept(shape_box((Vec3){2.8f, 0.2f, 0.4f})), 0.2f, true}, /* too long for either alone */
                 {kept(shape_box((Vec3){1, 0.2f, 1.6f})), 0.2f, false},
                 {kept(shape_sphere(1.2f)), 1.2f, true},
                 {kept(shape_sphere(2.6f)), 2.6f, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        create(EARTH);
        physics_add(world, cases[i].shape, (Motion3){{0, cases[i].height, 0}, NO_TURN}, BODY_ASLEEP);
        physics_set_holes(world, holes, 2);
        run(400);
        assert_int_equal(physics_body(world, 0)->status == BODY_SWALLOWED, cases[i].falls);
        assert_true(cases[i].falls || place_of(0).y > 0.19f);
    }
}

static void test_a_ball_too_large_for_a_hole_sits_on_its_rim(void **unused)
{
    create(EARTH);
    put(kept(shape_sphere(2.5f)), 0.3f, 2.5f, 0);
    physics_set_holes(world, &(Opening){0, 0, 1.5f}, 1);
    run(400);
    assert_near(place_of(0).y, 2, 0.01f);
    assert_int_equal(physics_body(world, 0)->status, BODY_ASLEEP);
}

static void test_a_hole_wakes_only_what_it_touches(void **unused)
{
    create(EARTH);
    const Shape *shape = cube(0.5f);
    for (int i = 0; i < 6; i++)
        physics_add(world, shape, (Motion3){{i < 3 ? 2.3f : -2.7f, 0.5f + (float)(i % 3), 0}, NO_TURN},
                    BODY_ASLEEP);
    physics_set_holes(world, &(Opening){0, 0, 2}, 1);
    run(1);
    for (int id = 0; id < 6; id++)
        assert_int_equal(physics_body(world, id)->status, id < 3 ? BODY_AWAKE : BODY_ASLEEP);
}

typedef struct {
    Vec3 momentum, angular_momentum;
    float energy, mass;
} Totals;

static Totals totals(void)
{
    Totals sum = {0};
    for (size_t id = 0; id < world->body_count; id++) {
        const Body *body = &world->bodies[id];
        Motion3 motion = body->state.motion;
        float mass = body->shape->volume;
        Vec3 own =
            mat3_apply(&body->turn, mat3_apply(&body->shape->inertia, mat3_undo(&body->turn, motion.spin)));
        sum.mass += mass;
        sum.momentum = along3(sum.momentum, motion.velocity, mass);
        sum.angular_momentum = along3(sum.angular_momentum, own, mass);
        sum.energy += mass * (square3(motion.velocity) + dot3(own, motion.spin)) / 2;
    }
    return sum;
}

static void test_free_collisions_keep_momentum_and_never_gain_energy(void **unused)
{
    int collisions = 0;
    for (int seed = 0; seed < seed_count(150); seed++) {
        Rng rng = rng_start((uint64_t)seed, 0);
        create((Nature){
            .friction = (float)(seed % 3) * 0.4f, .restitution = (float)(seed % 4) * 0.3f, .density = 1000});
        for (int i = 0; i < 3; i++) {
            Vec3 out = {i == 0 ? 4.0f : 0, i == 1 ? 4.0f : 0, i == 2 ? 4.0f : 0};
            Motion3 motion = {along3(out, UPWARD, 200), random_turn(&rng)};
            motion.velocity = along3(random_vector(&rng, 1), out, -2);
            motion.spin = random_vector(&rng, 4);
            physics_add(world, random_shape(&rng, rng_between(&rng, 0.4f, 1.5f)), motion, BODY_AWAKE);
        }
        Totals first = totals();
        Vec3 velocity = physics_body(world, 0)->motion.velocity;
        for (int step = 0; step < 90; step++) {
            run(1);
            Totals now = totals();
            assert_near(length3(sub3(now.momentum, first.momentum)) / now.mass, 0, 1e-3f);
            assert_true(now.energy <= first.energy * 1.0001f);
        }
        collisions += length3(sub3(physics_body(world, 0)->motion.velocity, velocity)) > 1;
    }
    assert_true(collisions > seed_count(75));
}

static void test_a_tumbling_plank_wobbles_and_keeps_its_angular_momentum(void **unused)
{
    create((Nature){.density = 1000});
    physics_add(world, kept(shape_box((Vec3){1, 0.1f, 0.5f})),
                (Motion3){{0, 50, 0}, NO_TURN, .spin = {2, 1, 2}}, BODY_AWAKE);
    Vec3 before = totals().angular_momentum;
    run(60);
    assert_true(length3(sub3(physics_body(world, 0)->motion.spin, (Vec3){2, 1, 2})) > 0.5f);
    assert_near(length3(sub3(totals().angular_momentum, before)) / length3(before), 0, 0.03f);
}

/* A heap inside a wall, with some sleepers round it. */
static void make_heap(int lanes)
{
    static const Shape *kinds[8];
    Rng rng = rng_start(3, 0);
    for (int i = 0; i < COUNT_OF(kinds) && !kinds[COUNT_OF(kinds) - 1]; i++)
        kinds[i] = i ? random_shape(&rng, 0.5f) : cube(0.3f);
    Nature nature = EARTH;
    nature.lanes = lanes;
    nature.restitution = 0.2f;
    create(nature);
    physics_set_wall(world, 8);
    for (int i = 0; i < 75; i++)
        put(kinds[i % 8], (float)(i % 5) - 2, 0.6f + floorf((float)i / 25), (float)(i / 5 % 5) - 2);
    for (int i = 0; i < 8; i++)
        physics_add(world, kinds[0], (Motion3){{(float)i - 4, 0.3f, 5.5f}, NO_TURN}, BODY_ASLEEP);
}

static void sweep_heap(int from, int to)
{
    for (int step = from; step < to; step++) {
        float x = (float)step / 30 - 9;
        physics_set_holes(world, (Opening[]){{x, 0, 1.5f}, {x / 2, -x / 2, 1 + (float)step / 600}}, 2);
        run(1);
    }
}

static void save(Buffer *bytes)
{
    Archive archive = archive_saving(bytes);
    buffer_clear(bytes);
    physics_archive(world, &archive);
}

static bool load(Span bytes, int lanes)
{
    Archive archive = archive_loading(bytes);
    make_heap(lanes);
    physics_archive(world, &archive);
    return archive_finished(&archive);
}

static void test_a_snapshot_continues_bit_for_bit_at_either_width(void **unused)
{
    Buffer expected = {0}, bytes = {0};
    make_heap(4);
    sweep_heap(0, 420);
    save(&expected);
    make_heap(0);
    for (int step = 0; step < 420; step += 7) {
        save(&bytes);
        assert_true(load(buffer_span(&bytes), step % 2 * 4));
        sweep_heap(step, step + 7);
    }
    save(&bytes);
    assert_true(span_equals(buffer_span(&bytes), buffer_span(&expected)));
    buffer_free(&bytes);
    buffer_free(&expected);
}

static void test_a_damaged_snapshot_is_refused_or_harmless(void **unused)
{
    Buffer bytes = {0};
    Rng rng = rng_start(4, 0);
    make_heap(0);
    sweep_heap(0, 200);
    save(&bytes);
    assert_false(load(span_between(buffer_span(&bytes), 0, bytes.size - 1), 0));
    for (int round = 0; round < seed_count(150); round++) {
        char *byte = &bytes.data[rng_below(&rng, (int)bytes.size)], good = *byte;
        *byte = (char)rng_next(&rng);
        if (load(buffer_span(&bytes), 0))
            sweep_heap(200, 204);
        for (int id = 0; id < (int)world->body_count; id++)
            assert_true(isfinite(square3(place_of(id))));
        *byte = good;
    }
    buffer_free(&bytes);
}

static void test_pairs_are_exactly_the_overlapping_boxes_with_a_mover(void **unused)
{
    make_heap(0);
    for (int step = 0; step < 420; step += 20) {
        sweep_heap(step, step + 20);
        size_t expected = 0, found = 0;
        for (size_t a = 0; a < world->body_count; a++)
            for (size_t b = 0; b < a; b++)
                expected += world->briefs[a].collides && world->briefs[b].collides
                            && (world->briefs[a].slot || world->briefs[b].slot)
                            && boxes_overlap(&world->grid.entries[a].box, &world->grid.entries[b].box);
        for (size_t i = 0; i < world->pair_count; i++)
            found += world->briefs[world->pairs[i].a].collides && world->briefs[world->pairs[i].b].collides;
        assert_int_equal(found, expected);
    }
}

/* The sanitizers' own; gcc ships no header for it. NOLINTNEXTLINE(bugprone-reserved-identifier) */
int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void *, size_t),
                                              void (*)(const volatile void *));
static int allocations;

static void count_allocation(const volatile void *block, size_t size)
{
    allocations++;
}

static void ignore_free(const volatile void *block)
{
}

static void test_a_steady_step_allocates_nothing(void **unused)
{
    __sanitizer_install_malloc_and_free_hooks(count_allocation, ignore_free);
    make_heap(0);
    sweep_heap(0, 330);
    assert_true(allocations > 0 && physics_moving(world)->count > 10);
    allocations = 0;
    sweep_heap(330, 420);
    assert_int_equal(allocations, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_hull_has_its_true_volume_and_inertia),
        cmocka_unit_test(test_a_tower_stands_and_sleeps_at_any_gravity_and_size),
        cmocka_unit_test(test_nothing_tunnels_through_a_plate_or_the_ground),
        cmocka_unit_test(test_a_slab_bears_more_things_than_there_are_colours),
        cmocka_unit_test(test_the_wall_keeps_things_in_until_it_moves_out),
        cmocka_unit_test(test_overlapping_holes_are_one_opening_with_two_spurs),
        cmocka_unit_test(test_a_ball_too_large_for_a_hole_sits_on_its_rim),
        cmocka_unit_test(test_a_hole_wakes_only_what_it_touches),
        cmocka_unit_test(test_free_collisions_keep_momentum_and_never_gain_energy),
        cmocka_unit_test(test_a_tumbling_plank_wobbles_and_keeps_its_angular_momentum),
        cmocka_unit_test(test_a_snapshot_continues_bit_for_bit_at_either_width),
        cmocka_unit_test(test_a_damaged_snapshot_is_refused_or_harmless),
        cmocka_unit_test(test_pairs_are_exactly_the_overlapping_boxes_with_a_mover),
        cmocka_unit_test(test_a_steady_step_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
