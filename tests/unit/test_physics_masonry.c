/* The step of a world of masonry. */
#include "random_poses.h"
#include "unit.h"

#include "base/memory.h"
#include "base/rng.h"
#include "physics/masonry/masonry.h"

#define assert_near(value, expected, tolerance) assert_float_equal(value, expected, tolerance)

static const Nature CITY = {
    .gravity = 14, .friction = 0.6f, .density = 1000, .damping = 1, .is_masonry = true};
static const float COURSE = 0.6f; /* metres high */
static World *world;
static Shape *brick, *slab, *domino, *ball, *wedge;

static int make_shapes(void **unused)
{
    const Vec3 points[] = {{-0.4f, -0.2f, -0.4f}, {0.4f, -0.2f, -0.4f}, {0.4f, -0.2f, 0.4f},
                           {-0.4f, -0.2f, 0.4f},  {0, 0.4f, -0.4f},     {0, 0.4f, 0.4f}};
    brick = shape_box((Vec3){0.58f, COURSE / 2, 0.28f});
    slab = shape_box((Vec3){4, 0.1f, 4});
    domino = shape_box((Vec3){0.15f, 1, 0.5f});
    ball = shape_sphere(0.4f);
    wedge = shape_hull(points, COUNT_OF(points));
    return 0;
}

static void create(Nature nature)
{
    physics_free(world);
    world = physics_create(nature);
}

static int lay(const Shape *shape, float x, float y, float z)
{
    return physics_add(world, shape, (Motion3){{x, y, z}, NO_TURN}, BODY_ASLEEP);
}

/* A square tower 3 m wide, of eight bricks a course, each of which lies on two below. */
static void lay_tower(float x, int courses)
{
    const Quat quarter = {0, 0.70710678f, 0, 0.70710678f};
    for (int course = 0; course < courses; course++) {
        Quat turn = NO_TURN;
        for (int side = 0; side < 4; side++, turn = quat_times(quarter, turn)) {
            Mat3 axes = mat3_of(turn);
            for (int i = 0; i < 2; i++) {
                Vec3 place = {1.2f * (float)i - (course % 2 ? 0.3f : 0.9f), COURSE * ((float)course + 0.5f),
                              1.2f};
                place = add3(mat3_apply(&axes, place), (Vec3){x, 0, 0});
                physics_add(world, brick, (Motion3){place, turn}, BODY_ASLEEP);
            }
        }
    }
}

static Vec3 place_of(int id)
{
    return physics_body(world, id)->motion.position;
}

static void run(int steps)
{
    while (steps-- > 0)
        physics_step(world);
}

static void run_until_all_sleep(int most_steps)
{
    while (physics_moving(world)->count > 0 && most_steps-- > 0)
        physics_step(world);
    assert_int_equal(physics_moving(world)->count, 0);
}

static void wake_all(void)
{
    for (int id = 0; id < (int)world->body_count; id++)
        physics_push(world, id, (Vec3){0}, (Vec3){0});
}

/* What floats would fall freely if it woke. */
static void assert_all_are_held_up(void)
{
    wake_all();
    run(4);
    for (int id = 0; id < (int)world->body_count; id++) {
        const BodyState *state = physics_body(world, id);
        if (state->status != BODY_SWALLOWED)
            assert_true(state->motion.velocity.y > -0.5f && state->motion.position.y > 0);
    }
}

static void test_a_woken_tower_of_45_courses_stands_still_and_sleeps_again(void **unused)
{
    create(CITY);
    lay_tower(0, 45);
    int top = (int)world->body_count - 1;
    Vec3 laid = place_of(top);
    for (int round = 0; round < 2; round++) {
        wake_all();
        for (int step = 0; step < 32; step++) {
            run(1);
            assert_near(length3(sub3(place_of(top), laid)), 0, 0.01f);
        }
        assert_int_equal(physics_moving(world)->count, 0);
    }
}

static void test_a_brick_that_brushes_a_tower_wakes_only_its_foot(void **unused)
{
    create(CITY);
    lay_tower(0, 12);
    physics_add(world, brick, (Motion3){{-2, COURSE / 2, 1.77f}, NO_TURN, {7, 0, 0}}, BODY_AWAKE);
    size_t most = 0;
    while (physics_moving(world)->count > 0 && world->steps < 200) {
        run(1);
        most = physics_moving(world)->count > most ? physics_moving(world)->count : most;
    }
    assert_in_range(most, 2, 10);
    assert_int_equal(physics_moving(world)->count, 0);
}

static void test_an_undermined_tower_falls_toward_the_hole_and_leaves_nothing_floating(void **unused)
{
    create(CITY);
    lay_tower(0, 14);
    int count = (int)world->body_count;
    lay_tower(-30, 2);
    physics_set_holes(world, &(Opening){1.6f, 0, 2.4f}, 1);
    run_until_all_sleep(900);
    int swallowed = 0;
    float lean = 0;
    for (int id = 0; id < count; id++) {
        if (physics_body(world, id)->status == BODY_SWALLOWED)
            swallowed++;
        if (id >= count - 8) { /* the top course */
            assert_true(place_of(id).y < 3);
            lean += place_of(id).x / 8;
        }
    }
    assert_in_range(swallowed, count / 3, count - 4);
    assert_true(lean > 1);
    for (int id = count; id < (int)world->body_count; id++)
        assert_true(world->bodies[id].untouched);
    assert_all_are_held_up();
}

/* Whenever it opens: the brick may be asleep, awake, or just about to fall asleep. */
static void test_a_hole_that_opens_and_stays_takes_what_is_over_it(void **unused)
{
    for (int wait = 26; wait < 34; wait++) {
        create(CITY);
        int lower = lay(brick, 0, COURSE / 2, 0), upper = lay(brick, 0, 1.5f * COURSE, 0);
        wake_all();
        run(wait);
        physics_set_holes(world, &(Opening){0, 0, 1}, 1);
        run_until_all_sleep(90);
        assert_int_equal(physics_body(world, lower)->status, BODY_SWALLOWED);
        assert_int_equal(physics_body(world, upper)->status, BODY_SWALLOWED);
    }
}

static void test_a_half_sunk_heap_that_a_hole_leaves_behind_does_not_follow_it(void **unused)
{
    create(CITY);
    for (int course = 0; course < 6; course++)
        lay(brick, 0, COURSE * ((float)course + 0.5f), 0);
    physics_set_holes(world, &(Opening){0, 0, 2}, 1);
    while (place_of(0).y > -0.1f)
        physics_step(world);
    physics_set_holes(world, &(Opening){30, 0, 2}, 1);
    run_until_all_sleep(300);
    assert_int_equal(physics_body(world, 0)->status, BODY_SWALLOWED);
    for (int id = 0; id < 6; id++)
        assert_near(place_of(id).x, 0, 6); /* it may fall over, but goes no further */
    assert_all_are_held_up();
}

static void test_a_sleeper_wakes_when_its_support_is_drawn_out_at_any_speed(void **unused)
{
    const float speeds[] = {0.3f, 3, 40};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        create(CITY);
        int support = lay(brick, 0, COURSE / 2, 0), top = lay(slab, 0, COURSE + 0.1f, 0);
        for (int step = 0; step < 8; step++) {
            physics_push(world, support, (Vec3){speeds[i], 0, 0}, (Vec3){0});
            run(1);
        }
        assert_int_equal(physics_body(world, top)->status, BODY_AWAKE);
    }
}

static void test_one_domino_fells_a_sleeping_row(void **unused)
{
    enum { DOMINOES = 12 };
    create(CITY);
    for (int i = 0; i < DOMINOES; i++)
        lay(domino, 1.2f * (float)i, 1, 0);
    physics_push(world, 0, (Vec3){1, 0, 0}, (Vec3){0, 0, -1});
    run_until_all_sleep(600);
    for (int id = 0; id < DOMINOES; id++)
        assert_true(place_of(id).y < 0.6f);
}

static void test_nothing_tunnels_through_a_sleeping_slab_or_the_ground(void **unused)
{
    Rng rng = rng_start(1, 0);
    const Shape *shapes[] = {brick, brick, domino, ball, wedge};
    for (int round = 0; round < seed_count(60); round++) {
        create(CITY);
        float floor = round % 2 ? 0.2f : 0;
        if (floor > 0)
            lay(slab, 0, 0.1f, 0);
        Motion3 motion = {{0, rng_between(&rng, 2, 3), 0}, random_turn(&rng), {0, -35, 0}}; /* from 44 m up */
        motion.spin = random_vector(&rng, 4);
        int id = physics_add(world, shapes[round % COUNT_OF(shapes)], motion, BODY_AWAKE);
        for (int step = 0; step < 12; step++) {
            run(1);
            assert_true(place_of(id).y > floor);
        }
    }
}

/* The general search is slow and sure. Where it finds two boxes just apart, so must the quick one. */
static void test_boxes_meet_where_the_search_for_any_shape_says(void **unused)
{
    Rng rng = rng_start(2, 0);
    Nature weightless = CITY;
    weightless.gravity = 0;
    for (int round = 0; round < seed_count(150); round++) {
        create(weightless);
        Motion3 first = {{0, 9, 0}, random_turn(&rng)}, second = {.rotation = random_turn(&rng)};
        Body a = {{first}, domino, .turn = mat3_of(first.rotation)};
        Body b = {{second}, brick, .turn = mat3_of(second.rotation)};
        b.state.motion.position = along3(first.position, unit3(random_vector(&rng, 1)), 2.5f);
        for (int tries = 0; tries < 2; tries++) { /* to within 5 mm */
            Meeting meeting = meeting_of(&a, &b);
            Hunch hunch = {unit3(meeting.place)};
            float gap = find_nearest(&meeting, &hunch, 9).gap;
            b.state.motion.position =
                along3(b.state.motion.position, mat3_apply(&a.turn, hunch.axis), 0.005f - gap);
        }
        physics_add(world, domino, first, BODY_AWAKE);
        physics_add(world, brick, b.state.motion, BODY_AWAKE);
        run(1);
        for (size_t i = 0; i < world->masonry->contacts.count; i++)
            assert_true(least_gap(&world->masonry->patches[i]) > 0);

        /* And pressed 2 cm together, they are found to overlap by no more than about that. */
        Meeting meeting = meeting_of(&a, &b);
        Hunch hunch = {unit3(meeting.place)};
        find_nearest(&meeting, &hunch, 9);
        b.state.motion.position = along3(b.state.motion.position, mat3_apply(&a.turn, hunch.axis), -0.025f);
        create(weightless);
        physics_add(world, domino, first, BODY_AWAKE);
        physics_add(world, brick, b.state.motion, BODY_AWAKE);
        meeting = meeting_of(&a, &b);
        float gap = find_nearest(&meeting, &hunch, 9).gap;
        run(1);
        if (gap > -0.01f)
            continue; /* a corner has slipped past */
        assert_int_equal(world->masonry->contacts.count, 1);
        assert_near(least_gap(&world->masonry->patches[0]), gap, 0.02f);
    }
}

static void test_a_deep_pile_comes_to_rest_inside_the_wall(void **unused)
{
    enum { BRICKS = 48 };
    Rng rng = rng_start(3, 0);
    create(CITY);
    physics_set_wall(world, 1.9f);
    for (int i = 0; i < BRICKS; i++) {
        Vec3 place = {i % 2 ? 0.75f : -0.75f, 0.8f + 0.37f * (float)i, i / 2 % 2 ? 0.75f : -0.75f};
        physics_add(world, i % 10 ? brick : wedge, (Motion3){place, random_turn(&rng)}, BODY_AWAKE);
    }
    run_until_all_sleep(600);
    for (int id = 0; id < BRICKS; id++)
        assert_true(length2(place_of(id).x, place_of(id).z) < 1.9f - 0.15f);
    assert_all_are_held_up();
    for (size_t i = 0; i < world->masonry->contacts.count; i++)
        assert_true(least_gap(&world->masonry->patches[i]) > -0.03f);
}

static void test_a_slab_bears_more_bricks_than_there_are_colours(void **unused)
{
    create(CITY);
    lay(slab, 0, 0.1f, 0);
    for (int row = 0; row < 8; row++)
        for (int i = 0; i < 5; i++)
            lay(brick, 1.3f * (float)(i - 2), 0.2f + COURSE / 2, 0.8f * (float)row - 2.8f);
    wake_all();
    run_until_all_sleep(40);
    for (int id = 1; id < (int)world->body_count; id++)
        assert_near(place_of(id).y, 0.2f + COURSE / 2, 0.002f);
}

static void test_the_lattice_finds_each_overlapping_box_once(void **unused)
{
    enum { BOXES = 200 };
    Rng rng = rng_start(4, 0);
    Lattice lattice = lattice_create(4); /* so small that it wraps round */
    WholeBox boxes[BOXES];
    BodyList found = {0};
    for (int id = 0; id < BOXES; id++) {
        Vec3 low = random_vector(&rng, 12), size = along3(random_vector(&rng, 2), (Vec3){1, 1, 1}, 2);
        boxes[id] = whole_box((Box){low, add3(low, size)});
        lattice_put(&lattice, id, &boxes[id]);
        if (id % 3 == 2)
            lattice_remove(&lattice, id - 2, &boxes[id - 2]);
    }
    for (int id = 0; id < BOXES; id++) {
        lattice_find(&lattice, &boxes[id], &found);
        list_sort(&found);
        size_t count = 0;
        for (int other = 0; other < BOXES; other++) {
            bool overlaps = other % 3 != 0 || other + 2 >= BOXES;
            for (int axis = 0; axis < 3; axis++)
                if (boxes[id].low[axis] > boxes[other].high[axis]
                    || boxes[other].low[axis] > boxes[id].high[axis])
                    overlaps = false;
            if (overlaps)
                assert_int_equal(found.ids[count++], other);
        }
        assert_int_equal(found.count, count);
    }
    free(found.ids);
    lattice_free(&lattice);
}

static void make_street(int lanes)
{
    Nature nature = CITY;
    nature.lanes = lanes;
    create(nature);
    lay_tower(0, 5);
    lay(wedge, 1.2f, 5 * COURSE + 0.2f, 0);
    lay(ball, 3, 0.4f, 0);
    lay_tower(7, 2);
    physics_keep_start(world);
}

static void sweep_street(int from, int to)
{
    for (int step = from; step < to; step++) {
        physics_set_holes(world, &(Opening){0.05f * (float)step - 3, 1, 1.7f}, 1);
        physics_step(world);
    }
}

static void save(Buffer *bytes)
{
    bytes->size = 0;
    Archive archive = archive_saving(bytes);
    physics_archive(world, &archive);
}

static bool load(Span bytes)
{
    Archive archive = archive_loading(bytes);
    physics_archive(world, &archive);
    return archive_finished(&archive);
}

static void test_a_snapshot_continues_bit_for_bit_in_a_new_or_a_stepped_world_at_either_width(void **unused)
{
    Buffer bytes = {0}, expected = {0};
    make_street(4);
    sweep_street(0, 200);
    save(&expected);
    make_street(0);
    for (int step = 0; step < 200; step += 8) {
        sweep_street(step, step + 8);
        save(&bytes);
        if (step % 16)
            make_street(0);
        else
            sweep_street(step + 60, step + 62);
        assert_true(load(buffer_span(&bytes)));
    }
    save(&bytes);
    assert_true(span_equals(buffer_span(&bytes), buffer_span(&expected)));
    buffer_free(&bytes);
    buffer_free(&expected);
}

static void test_a_damaged_snapshot_is_refused_or_harmless(void **unused)
{
    Rng rng = rng_start(5, 0);
    Buffer bytes = {0};
    make_street(0);
    sweep_street(0, 70);
    save(&bytes);
    for (int round = 0; round < seed_count(80); round++) {
        char *byte = &bytes.data[rng_below(&rng, (int)bytes.size)], good = *byte;
        *byte = (char)rng_next(&rng);
        make_street(0);
        if (load(buffer_span(&bytes))) {
            sweep_street(70, 72);
            for (int id = 0; id < (int)world->body_count; id++)
                assert_true(isfinite(square3(place_of(id))));
        }
        *byte = good;
    }

    make_street(0);
    world->holes[0].radius = PHYSICS_REACH; /* searching all under it would take minutes */
    world->hole_count = 1;
    save(&bytes);
    make_street(0);
    assert_true(load(buffer_span(&bytes)));
    sweep_street(0, 1);
    buffer_free(&bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_woken_tower_of_45_courses_stands_still_and_sleeps_again),
        cmocka_unit_test(test_a_brick_that_brushes_a_tower_wakes_only_its_foot),
        cmocka_unit_test(test_an_undermined_tower_falls_toward_the_hole_and_leaves_nothing_floating),
        cmocka_unit_test(test_a_hole_that_opens_and_stays_takes_what_is_over_it),
        cmocka_unit_test(test_a_half_sunk_heap_that_a_hole_leaves_behind_does_not_follow_it),
        cmocka_unit_test(test_a_sleeper_wakes_when_its_support_is_drawn_out_at_any_speed),
        cmocka_unit_test(test_one_domino_fells_a_sleeping_row),
        cmocka_unit_test(test_nothing_tunnels_through_a_sleeping_slab_or_the_ground),
        cmocka_unit_test(test_boxes_meet_where_the_search_for_any_shape_says),
        cmocka_unit_test(test_a_deep_pile_comes_to_rest_inside_the_wall),
        cmocka_unit_test(test_a_slab_bears_more_bricks_than_there_are_colours),
        cmocka_unit_test(test_the_lattice_finds_each_overlapping_box_once),
        cmocka_unit_test(test_a_snapshot_continues_bit_for_bit_in_a_new_or_a_stepped_world_at_either_width),
        cmocka_unit_test(test_a_damaged_snapshot_is_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, make_shapes, NULL);
}
