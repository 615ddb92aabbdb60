/* Levels of detail, and what the real renderer asks of an OpenGL that only counts. */
#include "unit.h"

#include "base/exact.h"
#include "base/memory.h"
#include "base/rng.h"
#include "front/gl/renderer.h"
#include "lab/counting_gl.h"
#include "media/block.h"
#include "media/planner.h"

enum { WIDTH = 3840, HEIGHT = 2160, MOST_CALLS = 150 };
static const Rect SCREEN = {0, 0, WIDTH, HEIGHT};
static const float MISSED = 1e9f;

static Meshes meshes;

/* ---- Meshes, read as assets/shaders/thing.vert reads them ---- */

typedef struct {
    Vec3 from, way;
} Ray;

/* How far along the ray it meets the triangle's front. */
static float meet_triangle(Ray ray, Vec3 a, Vec3 b, Vec3 c)
{
    Vec3 normal = cross3(sub3(b, a), sub3(c, a));
    if (dot3(normal, ray.way) >= 0)
        return MISSED;
    float distance = dot3(normal, sub3(a, ray.from)) / dot3(normal, ray.way);
    Vec3 point = along3(ray.from, ray.way, distance);
    const Vec3 corners[4] = {a, b, c, a};
    for (int i = 0; i < 3; i++)
        if (dot3(normal, cross3(sub3(corners[i + 1], corners[i]), sub3(point, corners[i]))) < 0)
            return MISSED;
    return distance;
}

static float meet_model(Ray ray, const Model *model)
{
    float nearest = MISSED;
    for (size_t i = 0; i < model->index_count; i += 3) {
        const uint16_t *corners = &model->triangles[i];
        nearest = min_float(nearest, meet_triangle(ray, model->vertices[corners[0]].place,
                                                   model->vertices[corners[1]].place,
                                                   model->vertices[corners[2]].place));
    }
    return nearest;
}

static Vec3 unpacked(const int16_t numbers[3], float factor)
{
    return scale3((Vec3){numbers[0], numbers[1], numbers[2]}, factor);
}

static float meet_mesh(Ray ray, const Mesh *mesh)
{
    float nearest = MISSED;
    for (int i = 0; i < mesh->slot_count[PASS_SURFACE]; i++) {
        const Texel *texel = &meshes.texels[mesh->first_slot[PASS_SURFACE] + i];
        bool faces_eye = dot3(unpacked(texel->slot.normal, 1.0f / INT16_MAX), ray.from)
                         > (float)texel->slot.offset * mesh->step;
        const Texel *facet = &meshes.texels[faces_eye ? texel->slot.front : texel->slot.back];
        Vec3 corners[4];
        for (int j = 0; j < 4; j++)
            corners[j] = unpacked(facet[j].corner.place, mesh->step);
        nearest = min_float(nearest, meet_triangle(ray, corners[0], corners[1], corners[2]));
        nearest = min_float(nearest, meet_triangle(ray, corners[0], corners[2], corners[3]));
    }
    return nearest;
}

static Vec3 point_in(Rng *rng, Vec3 low, Vec3 high)
{
    float x = rng_between(rng, low.x, high.x);
    float y = rng_between(rng, low.y, high.y);
    float z = rng_between(rng, low.z, high.z);
    return (Vec3){x, y, z};
}

/* Of rays at every model from all sides, the share that meet it and this level of it in different places. */
static float share_that_differ(int level, float errors_allowed)
{
    Rng rng = rng_start(1, STREAM_VIEW);
    int rays = 0, differing = 0;
    for (int index = 0; model_at(index); index++) {
        const Model *model = model_at(index);
        const Mesh *mesh = mesh_for(&meshes, index, level);
        float allowed = model_radius(model) * (0.002f + errors_allowed * LEVEL_ERRORS[level]);
        for (int i = 0; i < seed_count(12); i++, rays++) {
            Vec3 target = point_in(&rng, model->low, model->high);
            Vec3 way = unit3(point_in(&rng, (Vec3){-1, -1, -1}, (Vec3){1, 1, 1}));
            Ray ray = {along3(target, way, -8 * model_radius(model)), way};
            if (fabsf(meet_model(ray, model) - meet_mesh(ray, mesh)) > allowed)
                differing++;
        }
    }
    return (float)differing / (float)rays;
}

static void test_the_finest_level_loses_nothing_that_can_be_seen(void **unused)
{
    assert_true(share_that_differ(0, 0) < 0.002f);
}

/* Those that differ graze an edge, and meet the one but not the other. */
static void test_a_coarse_level_keeps_near_its_model(void **unused)
{
    assert_true(share_that_differ(2, 2) < 0.02f);
    assert_true(share_that_differ(6, 2) < 0.06f);
}

static int triangles_in_all_passes(int level)
{
    int slots = 0;
    for (int index = 0; model_at(index); index++)
        for (int pass = 0; pass < PASS_COUNT; pass++)
            slots += mesh_for(&meshes, index, level)->slot_count[pass];
    return 2 * slots;
}

static void test_each_level_is_lighter_than_the_last(void **unused)
{
    int described = 0;
    for (int index = 0; model_at(index); index++)
        described += (int)model_at(index)->index_count; /* a third as many triangles, in three passes */
    assert_true(2 * triangles_in_all_passes(0) < described);
    for (int level = 1; level < DETAIL_LEVELS; level++)
        assert_true(triangles_in_all_passes(level) < triangles_in_all_passes(level - 1));
    assert_true(20 * triangles_in_all_passes(DETAIL_LEVELS - 1) < described);
}

/* ---- Frames ---- */

static Prop prop_named(const char *id, Vec3 origin, float radius)
{
    const Model *model = model_named(id, strlen(id));
    return (Prop){
        .origin = origin, .scale = radius / model_radius(model), .rotation = NO_TURN, .model = model->index};
}

/* All are in view. */
static void add_crowd(DrawList *list, Rect rect, int props, int blocks)
{
    static const char *const ids[] = {"cake", "castle", "taxi", "teddy"};
    Rng rng = rng_start(2, STREAM_VIEW);
    draw_diorama(list, rect, &(Diorama){.camera = camera_over((Vec3){0}, 20, 52, rect)});
    for (int i = 0; i < props; i++) {
        Vec3 origin = point_in(&rng, (Vec3){-15, 0, -15}, (Vec3){15, 0, 15});
        draw_prop(list, prop_named(ids[i % COUNT_OF(ids)], origin, rng_between(&rng, 0.2f, 1.2f)));
    }
    for (int i = 0; i < blocks; i++)
        draw_block(list, (Block){.half = {1, 1, 1}, .rotation = NO_TURN});
}

/* Frees the list. */
static Drawn cost_of(DrawList *list)
{
    Renderer *renderer = renderer_create(&(Problem){0});
    int calls = renderer_draw(renderer, list, WIDTH, HEIGHT);
    Drawn drawn = take_drawn();
    assert_int_equal(calls, drawn.calls);
    renderer_destroy(renderer);
    draw_free(list);
    return drawn;
}

static void test_a_block_costs_ten_triangles_or_six_without_shadows(void **unused)
{
    for (int quality = 0; quality <= LOWEST_QUALITY; quality += LOWEST_QUALITY) {
        DrawList list = {.quality = quality};
        draw_begin(&list, WIDTH, HEIGHT);
        add_crowd(&list, SCREEN, 0, 35000);
        Drawn drawn = cost_of(&list);
        assert_int_equal(drawn.triangles, 35000 * (quality == 0 ? 10 : 6) + 1); /* and the ground */
        assert_int_equal(drawn.calls, quality == 0 ? 3 : 2);
    }
}

static void test_no_crowd_takes_a_picture_over_its_budget(void **unused)
{
    static const struct {
        int dioramas, props, blocks, shapes;
    } crowds[] = {
        {.dioramas = 1, .props = 6000},
        {.dioramas = 1, .blocks = 80000},
        {.dioramas = 1, .props = 3000, .blocks = 45000, .shapes = 10000},
        {.dioramas = MOST_DIORAMAS, .props = 1000, .blocks = 1000},
    };
    for (int i = 0; i < COUNT_OF(crowds); i++) {
        DrawList list = {0};
        draw_begin(&list, WIDTH, HEIGHT);
        for (int j = 0; j < crowds[i].dioramas; j++)
            add_crowd(&list, SCREEN, crowds[i].props, crowds[i].blocks);
        for (int j = 0; j < crowds[i].shapes; j++)
            draw_circle(&list, (Point){9, 9}, 5, (Paint){.fill = WHITE});
        Drawn drawn = cost_of(&list);
        assert_in_range(drawn.triangles, MOST_TRIANGLES * 3 / 4, MOST_TRIANGLES);
        assert_in_range(drawn.calls, 2, MOST_CALLS);
    }
}

static int plan_frame(Planner *planner, const DrawList *list)
{
    planner_begin(planner, list);
    planner_plan(planner, list, &list->items[0], (Film){1920, 1080, .shadow_texel = 0.05f});
    return MOST_TRIANGLES - planner->triangles_left;
}

static void test_a_strained_picture_settles_and_recovers_when_the_crowd_has_gone(void **unused)
{
    static Planner planner;
    DrawList list = {0};
    draw_begin(&list, WIDTH, HEIGHT);
    add_crowd(&list, SCREEN, 2000, 0);
    int triangles = plan_frame(&planner, &list);
    assert_true(planner.strain[0] > 0);
    for (int frame = 0; frame < 100; frame++) {
        int next = plan_frame(&planner, &list);
        assert_in_range(next, triangles, MOST_TRIANGLES); /* never coarser again, which would be a flicker */
        triangles = next;
    }
    list.dioramas[0].prop_count = 10;
    plan_frame(&planner, &list);
    assert_true(planner.strain[0] == 0);
    planner_free(&planner);
    draw_free(&list);
}

static void test_a_speck_shrinks_to_nothing_before_it_is_left_out(void **unused)
{
    static Planner planner;
    DrawList list = {0};
    float share_shown = 1;
    for (int step = 0; step < 500; step++) {
        Prop prop = prop_named("taxi", (Vec3){0}, powf(0.99f, (float)step));
        draw_begin(&list, WIDTH, HEIGHT);
        add_crowd(&list, SCREEN, 0, 0);
        draw_prop(&list, prop);
        plan_frame(&planner, &list);
        float share = planner.choices[0].scale / prop.scale;
        assert_float_equal(share, share_shown, 0.03f);
        share_shown = share;
    }
    assert_int_equal(planner.strip_count, 0);
    planner_free(&planner);
    draw_free(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_finest_level_loses_nothing_that_can_be_seen),
        cmocka_unit_test(test_a_coarse_level_keeps_near_its_model),
        cmocka_unit_test(test_each_level_is_lighter_than_the_last),
        cmocka_unit_test(test_a_block_costs_ten_triangles_or_six_without_shadows),
        cmocka_unit_test(test_no_crowd_takes_a_picture_over_its_budget),
        cmocka_unit_test(test_a_strained_picture_settles_and_recovers_when_the_crowd_has_gone),
        cmocka_unit_test(test_a_speck_shrinks_to_nothing_before_it_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
