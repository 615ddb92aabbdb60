/* oraksil-lab physics: runs a scene, and prints how long that took and where everything ended. */
#include "lab/lab.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "front/native/files.h"
#include "lab/scene.h"
#include "lab/timing.h"

#include <stdio.h>
#include <stdlib.h>

static void print_bodies(const World *world, const int *swallowed_at, size_t count)
{
    for (size_t id = 0; id < count; id++) {
        Motion3 motion = physics_body(world, (int)id)->motion;
        const float pose[] = {motion.position.x, motion.position.y, motion.position.z, motion.rotation.x,
                              motion.rotation.y, motion.rotation.z, motion.rotation.w};
        printf("%s", id ? "," : "");
        if (swallowed_at[id]) {
            printf("%d", swallowed_at[id]);
            continue;
        }
        for (int i = 0; i < COUNT_OF(pose); i++) /* adding 0 takes the sign off a zero */
            printf("%c%.9g", i ? ',' : '[', (double)(pose[i] + 0.0f));
        printf("]");
    }
}

static void run_scene(const PhysicsScene *scene)
{
    World *world = physics_create(scene->nature);
    for (size_t i = 0; i < scene->body_count; i++) {
        const SceneBody *body = &scene->bodies[i];
        bool sleeps = scene->starts_asleep && !body->has_velocity;
        physics_add(world, scene->shapes[body->shape], body->motion, sleeps ? BODY_ASLEEP : BODY_AWAKE);
    }
    int *swallowed_at = allocate(scene->body_count, sizeof(int));
    Timings timings = {0};
    double awake = 0;
    for (int step = 1; step <= scene->steps; step++) {
        double began = milliseconds_now();
        Opening hole = scene_hole_at(scene, step);
        physics_set_holes(world, &hole, 1);
        physics_step(world);
        const BodyList *swallowed = physics_swallowed(world);
        for (size_t i = 0; i < swallowed->count; i++)
            swallowed_at[swallowed->ids[i]] = step;
        if (step > scene->warmup) {
            timings_add(&timings, milliseconds_now() - began);
            awake += (double)physics_moving(world)->count;
            timings.most_awake = max_int(timings.most_awake, physics_awake_count(world));
        }
    }
    awake /= max_int(1, (int)timings.count);
    TimingSummary times = timings_finish(&timings);
    printf("{\"steps\":%d,\"mean_ms\":%.5f,\"p95_ms\":%.5f,\"max_ms\":%.5f,\"mean_awake\":%.3f,\"lanes\":%d,"
           "\"memory_bytes\":%zu,\"most_awake\":%d,\"p99_ms\":%.5f,\"bodies\":[",
           scene->steps, times.mean, times.p95, times.most, awake, scene->nature.lanes, physics_memory(world),
           times.most_awake, times.p99);
    print_bodies(world, swallowed_at, scene->body_count);
    printf("]}\n");
    free(swallowed_at);
    physics_free(world);
}

static bool read_options(const Arguments *arguments, int *lanes, Problem *problem)
{
    const char *asked = arguments->flags[FLAG_LANES], *threads = arguments->flags[FLAG_THREADS];
    int64_t number = *lanes = physics_widest_lanes();
    if (asked && (!parse_integer(asked, span_of(asked).size, &number) || (number != 4 && number != *lanes)))
        return fail(problem, "이 프로세서에서 --lanes는 %s입니다", "on this processor --lanes can be %s",
                    *lanes == 8 ? "4, 8" : "4");
    *lanes = (int)number;
    /* A scene's format lets an engine use more threads. This one has no need to. */
    return !threads || (parse_integer(threads, span_of(threads).size, &number) && number >= 1)
           || fail(problem, "--threads는 1 이상의 정수여야 합니다",
                   "--threads must be a whole number from 1 up");
}

static bool read_text(const char *path, Buffer *text, Problem *problem)
{
    Buffer file = {0};
    bool is_read = read_file(path, SCENE_SIZE_LIMIT, &file, problem);
    if (is_read && file.size > SCENE_SIZE_LIMIT)
        is_read = fail(problem, "%s: 장면이 너무 큽니다 (한도 %d MiB)",
                       "%s: the scene is too large (the limit is %d MiB)", path, SCENE_SIZE_LIMIT >> 20);
    if (is_read && !decode_text(buffer_span(&file), text))
        buffer_set(text,
                   buffer_span(&file)); /* the stray bytes may be in a comment; if not, their line is named */
    buffer_free(&file);
    return is_read;
}

int physics_command(const Arguments *arguments)
{
    Problem problem;
    Buffer text = {0};
    int lanes, line, status = EXIT_OK;
    if (!read_options(arguments, &lanes, &problem))
        return report_misuse(arguments, &problem);
    if (!read_text(arguments->words[1], &text, &problem))
        return report_failure(arguments, &problem);
    PhysicsScene scene;
    if (scene_read(buffer_span(&text), &scene, &problem, &line)) {
        scene.nature.lanes = lanes;
        run_scene(&scene);
    } else {
        fail_at(&problem, "%d번째 줄: ", "line %d: ", line);
        status = report_in_file(arguments, arguments->words[1], (Place){.line = line, .column = 1}, &problem);
    }
    scene_free(&scene);
    buffer_free(&text);
    return status;
}
