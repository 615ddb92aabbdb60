/* oraksil-lab scene bricks: prints a real collapse as a physics scene. The bot plays until a large building
 * wakes. The scene is the city at that moment, and the way that the bot's hole goes from there. */
#include "lab/lab.h"

#include "base/memory.h"
#include "games/hole/rules/growth.h"
#include "physics/world.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    GREAT_COLLAPSE = 2000, /* bodies awake */
    ROAMING_STEPS = 10 * TICKS_PER_SECOND,
    RESTING_STEPS = 10 * TICKS_PER_SECOND, /* after those, so that what is left can be judged */
};

static void print_vec3(Vec3 vector)
{
    printf(" %.9g %.9g %.9g", (double)vector.x, (double)vector.y, (double)vector.z);
}

static void print_shape(const Shape *shape)
{
    if (shape->is_box) {
        printf("box");
        print_vec3(shape->half_size);
    } else if (shape->skin > 0) {
        printf("sphere %.9g", (double)shape->skin);
    } else {
        printf("hull %d", shape->corner_count);
        for (int i = 0; i < shape->corner_count; i++)
            print_vec3(shape->corners[i]);
    }
    printf("\n");
}

static void print_body(const BodyState *state, int shape)
{
    Quat rotation = state->motion.rotation;
    printf("body %d 0", shape);
    print_vec3(state->motion.position);
    print_vec3((Vec3){rotation.x, rotation.y, rotation.z});
    printf(" %.9g", (double)rotation.w);
    if (state->status == BODY_AWAKE) {
        print_vec3(state->motion.velocity);
        print_vec3(state->motion.spin);
    }
    printf("\n");
}

/* Each shape is printed before the first body that has it. */
static void print_bodies(const World *world)
{
    const Shape **shapes = allocate(world->body_count, sizeof(Shape *));
    int shape_count = 0;
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if (body->state.status != BODY_ASLEEP && body->state.status != BODY_AWAKE)
            continue;
        int number = 0;
        while (number < shape_count && shapes[number] != body->shape)
            number++;
        if (number == shape_count) {
            shapes[shape_count++] = body->shape;
            print_shape(body->shape);
        }
        print_body(&body->state, number);
    }
    free(shapes);
}

static void print_settings(const World *world)
{
    Nature nature = world->nature;
    printf("scene 1\nmasonry 1\nasleep 1\nsleep 1\nsteps %d\nwarmup 0\n", ROAMING_STEPS + RESTING_STEPS);
    printf("gravity %g\nfriction %g\nrestitution %g\ndensity %g\ndamping %g\n", (double)nature.gravity,
           (double)nature.friction, (double)nature.restitution, (double)nature.density,
           (double)nature.damping);
}

static void play_tick(Run *run, Seats *seats)
{
    Actions actions;
    actions.count = 0;
    seats_play(seats, run, &actions);
    run_tick(run, &actions);
}

static void print_scene(Run *run, Seats *seats)
{
    const HoleGame *game = run->state;
    print_settings(game->town.world);
    print_bodies(game->town.world);
    for (int step = 0; step <= ROAMING_STEPS; step++) {
        const Hole *hole = &game->holes[0];
        printf("hole %d", step);
        print_vec3((Vec3){hole->place.x, hole->place.z, hole_radius(hole)});
        printf("\n");
        play_tick(run, seats);
    }
}

int scene_command(const Arguments *arguments)
{
    Problem problem;
    Launch launch;
    if (strcmp(arguments->words[1], "bricks") != 0) {
        fail(&problem, "장면은 bricks뿐입니다", "the only scene is bricks");
        return report_misuse(arguments, &problem);
    }
    LaunchWords words = {.game = "hole", .mode = "bricks", .seed = arguments->flags[FLAG_SEED]};
    if (!launch_read(words, &launch, &problem))
        return report_misuse(arguments, &problem);

    Run run = {0};
    run_start(&run, launch.game, launch.setup);
    Seats seats = seats_for(&run, launch.game->players[PLAYER_BOT]);
    while (!run_standing(&run).over && launch.game->rules->count_awake(run.state) < GREAT_COLLAPSE)
        play_tick(&run, &seats);
    int status = EXIT_OK;
    if (run_standing(&run).over) {
        fail(&problem, "이 시드에서는 봇이 큰 건물을 무너뜨리지 못합니다",
             "with this seed the bot brings down no large building");
        status = report_failure(arguments, &problem);
    } else {
        print_scene(&run, &seats);
    }
    run_free(&run);
    return status;
}
