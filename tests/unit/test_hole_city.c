/* The city of `bricks`: that it is soundly built, and that it falls when it should. */
#include "unit.h"

#include "base/exact.h"
#include "base/memory.h"
#include "games/hole/rules/bricks/city.h"

enum { RULES_VERSION = 1, SECOND = 60, LANDMARK_PIECES = 2000 };
static const float HAIR = 0.002f; /* metres: what rounding may leave */

static void stop(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vprint_error(format, values);
    va_end(values);
    print_error("\n");
    _fail(__FILE__, __LINE__);
}

typedef struct {
    City city;
    Town town;
    const Designs *designs;
    Vec3 *starts; /* where each thing was when `note_starts` was called */
} Yard;

static Yard *open_yard(void)
{
    Yard *yard = allocate(1, sizeof *yard);
    open_city(&yard->city, &yard->town, RULES_VERSION);
    yard->designs = yard->city.designs;
    return yard;
}

static Yard *whole_city(int seed)
{
    Yard *yard = allocate(1, sizeof *yard);
    Rng rng = rng_start((uint64_t)seed, STREAM_RULES);
    build_city(&yard->city, &yard->town, &rng, RULES_VERSION);
    yard->designs = yard->city.designs;
    return yard;
}

static void close_yard(Yard *yard)
{
    town_free(&yard->town);
    city_free(&yard->city);
    free(yard->starts);
    free(yard);
}

static Vec3 place_of(const Yard *yard, int id)
{
    return physics_body(yard->town.world, id)->motion.position;
}

static void note_starts(Yard *yard)
{
    free(yard->starts);
    yard->starts = allocate((size_t)yard->town.count, sizeof(Vec3));
    for (int id = 0; id < yard->town.count; id++)
        yard->starts[id] = place_of(yard, id);
}

static float distance_moved(const Yard *yard, int id)
{
    return length3(sub3(place_of(yard, id), yard->starts[id]));
}

static const Design *design_named(const Yard *yard, const char *name)
{
    for (int i = 0; i < yard->designs->count; i++)
        if (strcmp(yard->designs->list[i].name[ENGLISH], name) == 0)
            return &yard->designs->list[i];
    stop("there is no %s", name);
    return NULL;
}

/* A rectangle on the ground. */
typedef struct {
    Vec3 middle, across, along; /* the last two reach from its middle to its sides */
} Footprint;

static Footprint footprint(Pose pose, float width, float depth)
{
    Mat3 turn = mat3_of(turn_about(UPWARD, pose.turn));
    return (Footprint){.middle = {pose.x, 0, pose.z},
                       .across = scale3(turn.x, width / 2),
                       .along = scale3(turn.z, depth / 2)};
}

static Footprint footprint_of(const Laid *piece, Pose lot)
{
    return footprint(pose_within(lot, piece->pose), piece->kind->size.x, piece->kind->size.z);
}

static float reach_along(const Footprint *print, Vec3 way)
{
    return fabsf(dot3(print->across, way)) + fabsf(dot3(print->along, way));
}

/* They are at least this far apart. It is negative if they overlap. */
static float gap_between(const Footprint *a, const Footprint *b)
{
    Vec3 sides[] = {a->across, a->along, b->across, b->along};
    float widest = -INFINITY;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        Vec3 way = unit3(sides[i]);
        float apart = fabsf(dot3(sub3(a->middle, b->middle), way));
        widest = max_float(widest, apart - reach_along(a, way) - reach_along(b, way));
    }
    return widest;
}

static int leader_of(const int *leaders, int piece)
{
    while (leaders[piece] != piece)
        piece = leaders[piece];
    return piece;
}

/* Returns how many of its pieces make the largest whole, by lying on one another. */
static int inspect_design(const Designs *designs, const Design *design)
{
    const Laid *pieces = &designs->laid.list[design->first_piece];
    int count = design->piece_count, largest = 0;
    Footprint *prints = allocate((size_t)count, sizeof *prints);
    int *leaders = allocate((size_t)count, sizeof(int)), *sizes = allocate((size_t)count, sizeof(int));
    for (int i = 0; i < count; i++) {
        prints[i] = footprint_of(&pieces[i], (Pose){0});
        leaders[i] = i;
    }
    for (int i = 0; i < count; i++) {
        bool is_borne = pieces[i].level == 0;
        for (int j = 0; j < count; j++) {
            if (j == i || pieces[j].level > pieces[i].level)
                continue;
            float clearance = pieces[i].level - pieces[j].level - pieces[j].kind->size.y;
            if (clearance > HAIR || gap_between(&prints[i], &prints[j]) > 0)
                continue;
            if (clearance < -HAIR)
                stop("%s: pieces overlap %.2f m up", design->name[ENGLISH], (double)pieces[i].level);
            is_borne = true;
            leaders[leader_of(leaders, i)] = leader_of(leaders, j);
        }
        if (!is_borne)
            stop("%s: a piece floats %.2f m up", design->name[ENGLISH], (double)pieces[i].level);
    }
    for (int i = 0; i < count; i++)
        largest = max_int(largest, ++sizes[leader_of(leaders, i)]);
    free(prints);
    free(leaders);
    free(sizes);
    return largest;
}

static void test_no_piece_overlaps_or_floats_and_a_landmark_is_one_whole(void **unused)
{
    Yard *yard = open_yard();
    int landmarks = 0;
    for (int i = 0; i < yard->designs->count; i++) {
        const Design *design = &yard->designs->list[i];
        int largest_whole = inspect_design(yard->designs, design);
        if (word_is(design->group, "landmark")) {
            assert_in_range(largest_whole, LANDMARK_PIECES, 2400);
            landmarks++;
        }
    }
    assert_true(landmarks >= 5);
    close_yard(yard);
}

/* All the ground that any design of a lot's group may cover, whichever way it faces. */
static Footprint footprint_of_group(const Designs *designs, Span group)
{
    Footprint whole = {0};
    for (const Design *design = designs->list; design < designs->list + designs->count; design++) {
        for (int i = 0; i < design->piece_count && span_equals(design->group, group); i++) {
            Footprint print = footprint_of(&designs->laid.list[design->first_piece + i], (Pose){0});
            float x = fabsf(print.middle.x) + reach_along(&print, (Vec3){.x = 1});
            float z = fabsf(print.middle.z) + reach_along(&print, (Vec3){.z = 1});
            whole.across.x = max_float(whole.across.x, x);
            whole.along.z = max_float(whole.along.z, z);
        }
    }
    return whole;
}

typedef struct {
    Footprint print;
    const CityLot *lot;
} Claim;

/* A fixed lot may hold a curve, so it claims the ground under each piece. Returns the new count. */
static int add_claims(const Designs *designs, const CityLot *lot, Footprint whole, Claim *claims, int count)
{
    if (lot->may_turn) {
        claims[count] = (Claim){footprint(lot->pose, 2 * whole.across.x, 2 * whole.along.z), lot};
        return count + 1;
    }
    for (const Design *design = designs->list; design < designs->list + designs->count; design++)
        for (int i = 0; i < design->piece_count && span_equals(design->group, lot->group); i++)
            claims[count++] =
                (Claim){footprint_of(&designs->laid.list[design->first_piece + i], lot->pose), lot};
    return count;
}

static void test_whatever_the_seed_buildings_keep_clear_of_each_other_the_hole_and_the_wall(void **unused)
{
    const float least_gap = 0.3f, opening_radius = 3;
    Yard *yard = open_yard();
    const Designs *designs = yard->designs;
    Claim *claims = allocate(designs->laid.count, sizeof *claims);
    Footprint whole = {0};
    int count = 0;
    for (const CityLot *lot = designs->lots; lot < designs->lots + designs->lot_count; lot++) {
        if (lot == designs->lots || !span_equals(lot->group, lot[-1].group))
            whole = footprint_of_group(designs, lot->group);
        count = add_claims(designs, lot, whole, claims, count);
    }
    Footprint opening = footprint((Pose){0}, 2 * opening_radius, 2 * opening_radius);
    for (const Claim *a = claims; a < claims + count; a++) {
        const Footprint *print = &a->print;
        assert_true(gap_between(print, &opening) > least_gap);
        assert_true(length3(print->middle) + reach_along(print, unit3(print->middle))
                    < designs->radius - least_gap);
        for (const Claim *b = claims; b < a; b++)
            if (a->lot != b->lot && gap_between(print, &b->print) < least_gap)
                stop("the lots at %.0f and %.0f degrees, %.1f m out, are too close",
                     (double)a->lot->pose.turn, (double)b->lot->pose.turn,
                     (double)length2(a->lot->pose.x, a->lot->pose.z));
    }
    free(claims);
    close_yard(yard);
}

static int64_t worth_of(const Town *town)
{
    int64_t worth = 0;
    for (int id = 0; id < town->count; id++)
        worth += town->things[id].kind->experience;
    return worth;
}

static void test_each_seed_builds_another_city_of_the_same_worth_and_it_sleeps(void **unused)
{
    Yard *first = whole_city(1);
    int64_t worth = worth_of(&first->town);
    for (int seed = 2; seed < 2 + seed_count(2); seed++) {
        Yard *yard = whole_city(seed);
        assert_in_range(yard->town.count, 35000, 42000);
        assert_in_range(worth_of(&yard->town), worth * 97 / 100, worth * 103 / 100);
        int different = 0;
        for (int i = 0; i < yard->city.building_count; i++)
            if (strcmp(yard->city.buildings[i].name[ENGLISH], first->city.buildings[i].name[ENGLISH]) != 0)
                different++;
        assert_true(different > yard->city.building_count / 2);

        World *world = yard->town.world;
        physics_set_wall(world, yard->city.radius);
        physics_set_holes(world, &(Opening){yard->city.start.x, yard->city.start.z, 2}, 1);
        for (int tick = 0; tick < SECOND; tick++) {
            physics_step(world);
            assert_int_equal(physics_moving(world)->count, 0);
        }
        close_yard(yard);
    }
    close_yard(first);
}

static void assert_stands_when_woken(Yard *yard, const Design *design, Pose pose)
{
    const float most_sway = 0.05f, most_sag = 0.05f; /* metres */
    World *world = yard->town.world;
    int first = yard->town.count;
    build_design(&yard->city, &yard->town, design, pose, 0);
    note_starts(yard);
    for (int id = first; id < yard->town.count; id++)
        physics_push(world, id, (Vec3){0}, (Vec3){0});
    assert_int_equal(physics_moving(world)->count, design->piece_count);
    for (int tick = 0; physics_moving(world)->count > 0; tick++) {
        if (tick == 5 * SECOND)
            stop("%s does not go back to sleep", design->name[ENGLISH]);
        physics_step(world);
        for (int id = first; id < yard->town.count; id++) {
            Vec3 way = sub3(place_of(yard, id), yard->starts[id]);
            if (length2(way.x, way.z) > most_sway || fabsf(way.y) > most_sag)
                stop("%s gives way %.1f m up", design->name[ENGLISH], (double)yard->starts[id].y);
        }
    }
}

static void test_a_woken_building_stands_and_goes_back_to_sleep(void **unused)
{
    const int in_a_row = 6;
    const float spacing = 55; /* metres */
    Yard *yard = open_yard();
    for (int i = 0; i < yard->designs->count; i++) {
        const Design *design = &yard->designs->list[i];
        int column = i % in_a_row, row = i / in_a_row;
        Pose pose = {.x = spacing * (float)(column - 3), .z = spacing * (float)(row - 3), .turn = 30};
        assert_stands_when_woken(yard, design, pose);
    }
    close_yard(yard);
}

static void assert_leans_and_falls(const char *name, Opening hole)
{
    Yard *yard = open_yard();
    build_design(&yard->city, &yard->town, design_named(yard, name), (Pose){0}, 0);
    note_starts(yard);
    int top = yard->town.count - 1;
    float height = yard->starts[top].y;
    physics_set_holes(yard->town.world, &hole, 1);
    for (int tick = 0; place_of(yard, top).y > height / 4; tick++) {
        if (tick == 10 * SECOND)
            stop("%s still stands", name);
        physics_step(yard->town.world);
    }
    Vec3 toward_hole = unit3((Vec3){hole.x, 0, hole.z});
    if (dot3(place_of(yard, top), toward_hole) < height / 4)
        stop("%s has crumbled where it stood", name);
    close_yard(yard);
}

static void test_a_tower_that_is_undermined_at_a_corner_leans_and_falls(void **unused)
{
    assert_leans_and_falls("Clock tower", (Opening){.x = 2, .z = 2, .radius = 3.2f});
    const char *towers[] = {"Namsan Tower", "Golden Tower", "Great Pagoda", "Bell Tower", "Twisting Tower"};
    for (int i = 0; i < min_int(seed_count(1), COUNT_OF(towers)); i++) /* all of them in the full check */
        assert_leans_and_falls(towers[i], (Opening){.x = 3, .z = 3, .radius = 5});
}

static const Building *build_first_lot_of(Yard *yard, const char *group)
{
    const CityLot *lot = yard->designs->lots;
    const Design *design = yard->designs->list;
    while (!word_is(lot->group, group))
        lot++;
    while (!word_is(design->group, group))
        design++;
    build_design(&yard->city, &yard->town, design, lot->pose, 0);
    return &yard->city.buildings[yard->city.building_count - 1];
}

static void tip_first_piece(Yard *yard, const Building *run)
{
    const float speed = 1.2f; /* metres a second */
    int first = run->first_piece;
    Vec3 ahead = unit3(sub3(place_of(yard, first + 1), place_of(yard, first)));
    Vec3 spin = scale3(cross3(UPWARD, ahead), speed / place_of(yard, first).y);
    physics_push(yard->town.world, first, scale3(ahead, speed), spin);
}

static int count_fallen(const Yard *yard, const Building *building)
{
    int count = 0;
    for (int i = 0; i < building->piece_count; i++)
        if (distance_moved(yard, building->first_piece + i) > 0.5f)
            count++;
    return count;
}

static void test_dominoes_run_to_their_end_and_the_giants_knock_over_the_logs(void **unused)
{
    Yard *yard = open_yard();
    const char *groups[] = {"curl", "run", "giants"};
    for (int i = 0; i < COUNT_OF(groups); i++)
        tip_first_piece(yard, build_first_lot_of(yard, groups[i]));
    const Building *logs = build_first_lot_of(yard, "target");
    note_starts(yard);
    for (int tick = 0; tick < 20 * SECOND; tick++)
        physics_step(yard->town.world);
    for (const Building *run = yard->city.buildings; run < logs; run++)
        assert_int_equal(count_fallen(yard, run), run->piece_count);
    assert_true(count_fallen(yard, logs) > logs->piece_count * 2 / 3);
    close_yard(yard);
}

/* The example in docs/hole-city.md. */
static void test_a_design_is_laid_as_it_is_written(void **unused)
{
    Span text = span_of("designs 1\n"
                        "material red city-brick f4603f\n"
                        "material glass pane b8ecff\n"
                        "design tiny 망루 Lookout\n"
                        "repeat 3\n"
                        "use 1.2 0.6 0.6\n"
                        "walls red 3.6~2.4 3.6~2.4 high 2\n"
                        "end\n"
                        "put glass at 0.6 0.9 mx mz\n");
    Asset solids = {.name = "solids", .bytes = asset_named(ASSETS, "hole/city.solids")};
    Designs *designs = read_designs(solids, (Asset){.name = "example", .bytes = text});
    assert_int_equal(designs->count, 1);
    assert_string_equal(designs->list[0].name[KOREAN], "망루");
    assert_int_equal(designs->list[0].piece_count, 2 * (10 + 8 + 6) + 4);
    const Laid *last = &designs->laid.list[designs->laid.count - 1];
    assert_true(word_is(last->material->name, "glass"));
    assert_float_equal(last->level, 3.6f, HAIR);
    assert_float_equal(last->pose.x, -0.6f, HAIR);
    assert_float_equal(last->pose.z, -0.9f, HAIR);
    assert_int_equal(inspect_design(designs, &designs->list[0]), designs->list[0].piece_count);
    designs_free(designs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_design_is_laid_as_it_is_written),
        cmocka_unit_test(test_no_piece_overlaps_or_floats_and_a_landmark_is_one_whole),
        cmocka_unit_test(test_whatever_the_seed_buildings_keep_clear_of_each_other_the_hole_and_the_wall),
        cmocka_unit_test(test_each_seed_builds_another_city_of_the_same_worth_and_it_sleeps),
        cmocka_unit_test(test_a_woken_building_stands_and_goes_back_to_sleep),
        cmocka_unit_test(test_a_tower_that_is_undermined_at_a_corner_leans_and_falls),
        cmocka_unit_test(test_dominoes_run_to_their_end_and_the_giants_knock_over_the_logs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
