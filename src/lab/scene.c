#include "lab/scene.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "physics/shape.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_STEPS = 1000000,
    MOST_SHAPES = 10000,
    MOST_BODIES = 250000,
    MOST_NUMBERS = 1 + 3 * MOST_HULL_POINTS,
    MOST_HULL_WORK = 1 << 28, /* the cubes of all hulls' point counts, added up: a few seconds */
};
static const double LEAST_SIZE = 0.005, LARGEST_SIZE = 1000;

/* The numbers of one line. Once one is found wrong, the rest are not looked at. */
typedef struct {
    double values[MOST_NUMBERS + 1];
    int count, taken;
    bool failed;
    Problem *problem;
} Numbers;

/* Whatever does not fit is counted, but not kept. */
static bool read_numbers(Span rest, Numbers *numbers)
{
    for (Span word; (word = utf8_take_word(&rest)).size; numbers->count++) {
        char text[64] = "", *end = text;
        memcpy(text, word.data, word.size < sizeof text ? word.size : 0);
        double value = strtod(text, &end);
        if (strspn(text, "0123456789+-.eE") != word.size || end != text + word.size || !isfinite(value))
            return fail(numbers->problem, "유한한 수가 아닙니다: '%s'", "'%s' is not a finite number",
                        utf8_excerpt(word, 24).text);
        if (numbers->count < MOST_NUMBERS)
            numbers->values[numbers->count] = value;
    }
    return true;
}

static double take(Numbers *numbers, const char *name, double lowest, double highest)
{
    if (numbers->failed)
        return lowest;
    double value = numbers->values[numbers->taken];
    if (numbers->taken++ == numbers->count)
        numbers->failed = !fail(numbers->problem, "%s 값이 빠졌습니다", "a number is missing: %s", name);
    else if (value < lowest || value > highest)
        numbers->failed = !fail(numbers->problem, "%s: %.10g부터 %.10g까지여야 하는데 %.10g입니다",
                                "%s must be from %.10g to %.10g, not %.10g", name, lowest, highest, value);
    return numbers->failed ? lowest : value;
}

static float take_float(Numbers *numbers, const char *name, double lowest, double highest)
{
    return (float)take(numbers, name, lowest, highest);
}

static int take_whole(Numbers *numbers, const char *name, int lowest, int highest)
{
    double value = take(numbers, name, lowest, highest);
    if (value != (int)value)
        numbers->failed = !fail(numbers->problem, "%s: 정수여야 합니다", "%s must be a whole number", name);
    return (int)value;
}

static Vec3 take_vec3(Numbers *numbers, const char *name, double lowest, double highest)
{
    Vec3 vector;
    vector.x = take_float(numbers, name, lowest, highest);
    vector.y = take_float(numbers, name, lowest, highest);
    vector.z = take_float(numbers, name, lowest, highest);
    return vector;
}

static bool add_shape(PhysicsScene *scene, Numbers *numbers, Shape *shape)
{
    if (!numbers->failed && !shape)
        return fail(numbers->problem, "모양이 납작하거나 원점이 그 안에 없습니다",
                    "the shape is flat, or its origin is not inside it");
    scene->shapes = grow(scene->shapes, &scene->shape_capacity, scene->shape_count + 1, sizeof(Shape *));
    scene->shapes[scene->shape_count++] = shape;
    if (shape)
        scene->largest_radius = max_float(scene->largest_radius, shape->radius);
    return scene->shape_count <= MOST_SHAPES
           || fail(numbers->problem, "모양이 너무 많습니다 (한도 %d개)", "too many shapes (the limit is %d)",
                   MOST_SHAPES);
}

static bool read_hull(PhysicsScene *scene, Numbers *numbers)
{
    Vec3 points[MOST_HULL_POINTS];
    int count = take_whole(numbers, "N", 4, MOST_HULL_POINTS);
    float furthest = 0;
    for (int i = 0; i < count; i++) {
        points[i] = take_vec3(numbers, "X Y Z", -LARGEST_SIZE, LARGEST_SIZE);
        furthest = max_float(furthest, length3(points[i]));
    }
    scene->hull_work += (int64_t)count * count * count;
    if (scene->hull_work > MOST_HULL_WORK)
        return fail(numbers->problem, "점이 많은 볼록체가 너무 많습니다", "too many hulls of many points");
    return add_shape(scene, numbers,
                     numbers->failed || furthest < LEAST_SIZE ? NULL : shape_hull(points, count));
}

static bool read_body(PhysicsScene *scene, Numbers *numbers)
{
    SceneBody body = {take_whole(numbers, "SHAPE", 0, INT32_MAX)};
    if (!numbers->failed && (size_t)body.shape >= scene->shape_count)
        return fail(numbers->problem, "%d번 모양은 없습니다 (지금까지 %zu개)",
                    "unknown shape %d (there are %zu so far)", body.shape, scene->shape_count);
    take_whole(numbers, "CLUSTER", -INT32_MAX, INT32_MAX);
    body.motion.position = take_vec3(numbers, "PX PY PZ", -PHYSICS_REACH / 2, PHYSICS_REACH / 2);
    Vec3 axis = take_vec3(numbers, "QX QY QZ", -1.01, 1.01);
    body.motion.rotation = (Quat){axis.x, axis.y, axis.z, take_float(numbers, "QW", -1.01, 1.01)};
    if (!numbers->failed && fabsf(quat_square(body.motion.rotation) - 1) > 0.05f)
        return fail(numbers->problem, "사원수의 길이가 1이 아닙니다", "the quaternion's length is not 1");
    if (numbers->count > numbers->taken) {
        body.has_velocity = true;
        body.motion.velocity = take_vec3(numbers, "VX VY VZ", -1000, 1000);
        body.motion.spin = take_vec3(numbers, "WX WY WZ", -180, 180);
    }
    scene->bodies = grow(scene->bodies, &scene->body_capacity, scene->body_count + 1, sizeof body);
    scene->bodies[scene->body_count++] = body;
    return scene->body_count <= MOST_BODIES
           || fail(numbers->problem, "물체가 너무 많습니다 (한도 %d개)", "too many bodies (the limit is %d)",
                   MOST_BODIES);
}

static bool read_hole(PhysicsScene *scene, Numbers *numbers)
{
    HoleKey key = {take_whole(numbers, "STEP", scene->key_count ? scene->keys[scene->key_count - 1].step : 0,
                              MOST_STEPS)};
    key.hole.x = take_float(numbers, "X", -PHYSICS_REACH / 2, PHYSICS_REACH / 2);
    key.hole.z = take_float(numbers, "Z", -PHYSICS_REACH / 2, PHYSICS_REACH / 2);
    key.hole.radius = take_float(numbers, "R", 0, 10 * LARGEST_SIZE);
    scene->keys = grow(scene->keys, &scene->key_capacity, scene->key_count + 1, sizeof key);
    scene->keys[scene->key_count++] = key;
    scene->largest_radius = max_float(scene->largest_radius, key.hole.radius);
    return true;
}

static bool read_setting(PhysicsScene *scene, Span word, Numbers *numbers)
{
    Nature *nature = &scene->nature;
    const struct {
        const char *name;
        float *value;
        double lowest, highest;
    } settings[] = {{"gravity", &nature->gravity, 0, 1000},
                    {"friction", &nature->friction, 0, 10},
                    {"restitution", &nature->restitution, 0, 1},
                    {"density", &nature->density, 0.01, 100000},
                    {"damping", &nature->damping, 0, 100}};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        if (span_equals(word, span_of(settings[i].name))) {
            *settings[i].value =
                take_float(numbers, settings[i].name, settings[i].lowest, settings[i].highest);
            return true;
        }
    }
    if (span_equals(word, span_of("steps")))
        scene->steps = take_whole(numbers, "steps", 0, MOST_STEPS);
    else if (span_equals(word, span_of("warmup")))
        scene->warmup = take_whole(numbers, "warmup", 0, MOST_STEPS);
    else if (span_equals(word, span_of("sleep")))
        nature->never_sleeps = !take_whole(numbers, "sleep", 0, 1);
    else if (span_equals(word, span_of("asleep")))
        scene->starts_asleep = take_whole(numbers, "asleep", 0, 1);
    else if (span_equals(word, span_of("masonry")))
        nature->is_masonry = take_whole(numbers, "masonry", 0, 1);
    else
        return fail(numbers->problem, "알 수 없는 문장이나 모양입니다: '%s'",
                    "unknown statement or shape '%s'", utf8_excerpt(word, 24).text);
    return true;
}

static bool read_statement(PhysicsScene *scene, Span word, Numbers *numbers)
{
    if (span_equals(word, span_of("scene"))) {
        int version = take_whole(numbers, "scene", 1, INT32_MAX);
        scene->has_version = true;
        return version == 1
               || fail(numbers->problem, "더 새로운 형식(버전 %d)입니다",
                       "the scene has a newer format (version %d)", version);
    }
    if (span_equals(word, span_of("box")))
        return add_shape(scene, numbers, shape_box(take_vec3(numbers, "HX HY HZ", LEAST_SIZE, LARGEST_SIZE)));
    if (span_equals(word, span_of("sphere")))
        return add_shape(scene, numbers, shape_sphere(take_float(numbers, "R", LEAST_SIZE, LARGEST_SIZE)));
    if (span_equals(word, span_of("hull")))
        return read_hull(scene, numbers);
    if (span_equals(word, span_of("body")))
        return read_body(scene, numbers);
    return span_equals(word, span_of("hole")) ? read_hole(scene, numbers)
                                              : read_setting(scene, word, numbers);
}

static bool fail_without_version(Problem *problem)
{
    return fail(problem, "장면은 'scene 1'로 시작해야 합니다", "a scene must start with 'scene 1'");
}

static bool read_line(PhysicsScene *scene, Span line, Problem *problem)
{
    Numbers numbers = {.problem = problem};
    line = span_cut(&line, '#');
    Span word = utf8_take_word(&line);
    if (!word.size)
        return true;
    if (!scene->has_version && !span_equals(word, span_of("scene")))
        return fail_without_version(problem);
    if (!read_numbers(line, &numbers))
        return false;
    if (numbers.count > MOST_NUMBERS)
        return fail(problem, "수가 너무 많습니다 (볼록체의 점은 %d개까지)",
                    "too many numbers (a hull can have %d points)", MOST_HULL_POINTS);
    if (!read_statement(scene, word, &numbers) || numbers.failed)
        return false;
    return numbers.taken == numbers.count
           || fail(problem, "수가 %d개여야 하는데 %d개입니다", "it takes %d numbers, not %d", numbers.taken,
                   numbers.count);
}

static bool suits_masonry(const PhysicsScene *scene, Problem *problem)
{
    if (!scene->nature.is_masonry || scene->largest_radius <= LARGEST_IN_MASONRY)
        return true;
    return fail(problem, "masonry에서는 모양과 구멍의 반지름이 %d m를 넘을 수 없습니다",
                "with masonry, no shape or hole can have a radius over %d m", LARGEST_IN_MASONRY);
}

bool scene_read(Span text, PhysicsScene *scene, Problem *problem, int *line)
{
    *scene = (PhysicsScene){{.gravity = 14, .friction = 0.6f, .density = 1000}, .steps = 300};
    for (*line = 1; text.size; ++*line)
        if (!read_line(scene, span_cut(&text, '\n'), problem) || !suits_masonry(scene, problem))
            return false;
    *line = 1;
    return scene->has_version || fail_without_version(problem);
}

Opening scene_hole_at(const PhysicsScene *scene, int step)
{
    size_t next = 0, end = scene->key_count;
    while (next < end) {
        size_t middle = (next + end) / 2;
        if (scene->keys[middle].step > step)
            end = middle;
        else
            next = middle + 1;
    }
    if (next == 0 || next == scene->key_count)
        return scene->key_count ? scene->keys[next ? next - 1 : 0].hole : (Opening){0};
    HoleKey from = scene->keys[next - 1], to = scene->keys[next];
    float share = (float)(step - from.step) / (float)(to.step - from.step);
    return (Opening){mix(from.hole.x, to.hole.x, share), mix(from.hole.z, to.hole.z, share),
                     mix(from.hole.radius, to.hole.radius, share)};
}

void scene_free(PhysicsScene *scene)
{
    for (size_t i = 0; i < scene->shape_count; i++)
        shape_free(scene->shapes[i]);
    free(scene->shapes);
    free(scene->bodies);
    free(scene->keys);
}
