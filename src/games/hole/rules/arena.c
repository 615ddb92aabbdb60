/* Where and when survival's arena closes. */
#include "games/hole/rules/arena.h"

#include "base/exact.h"
#include "games/rules.h"

/* No edge moves at more than a third of a hole's speed, so whoever sets off in time gets in. */
static const struct {
    int waiting_seconds, closing_seconds;
    float radius; /* metres, once it has closed */
} STAGES[ARENA_STAGES] = {
    {.waiting_seconds = 25, .closing_seconds = 15, .radius = 86},
    {.waiting_seconds = 15, .closing_seconds = 14, .radius = 60},
    {.waiting_seconds = 14, .closing_seconds = 12, .radius = 40},
    {.waiting_seconds = 12, .closing_seconds = 10, .radius = 25},
    {.waiting_seconds = 10, .closing_seconds = 24, .radius = 0},
};

/* Of the way that a circle could move and still lie within the last. Off the middle, it keeps to larger
 * things.
 */
static const float LEAST_DRIFT = 0.4f, MOST_DRIFT = 0.85f;

Arena plan_arena(Rng *rng, float wall)
{
    Arena arena = {.circles = {{.radius = wall}}};
    for (int stage = 0; stage < ARENA_STAGES; stage++) {
        Circle last = arena.circles[stage];
        float radius = STAGES[stage].radius;
        float degrees = rng_between(rng, 0, 360);
        float drift = rng_between(rng, LEAST_DRIFT, MOST_DRIFT) * (last.radius - radius);
        Vec3 way = {exact_sine(degrees), 0, exact_cosine(degrees)};
        arena.circles[stage + 1] = (Circle){.centre = along3(last.centre, way, drift), .radius = radius};
    }
    arena.rain_seed = rng_next(rng);
    return arena;
}

static int ticks_of_stage(int stage)
{
    return (STAGES[stage].waiting_seconds + STAGES[stage].closing_seconds) * TICKS_PER_SECOND;
}

int arena_ticks(void)
{
    int ticks = 0;
    for (int stage = 0; stage < ARENA_STAGES; stage++)
        ticks += ticks_of_stage(stage);
    return ticks;
}

ArenaPhase arena_phase_at(const Arena *arena, int ticks)
{
    int stage = 0;
    while (stage < LAST_STAGE && ticks >= ticks_of_stage(stage)) {
        ticks -= ticks_of_stage(stage);
        stage++;
    }
    ArenaPhase phase = {.stage = stage, .safe = arena->circles[stage], .next = arena->circles[stage + 1]};
    int waiting_ticks = STAGES[stage].waiting_seconds * TICKS_PER_SECOND;
    if (ticks < waiting_ticks) {
        phase.ticks_gone = ticks;
        phase.ticks_left = waiting_ticks - ticks;
        return phase;
    }
    phase.is_closing = true;
    phase.ticks_gone = ticks - waiting_ticks;
    phase.ticks_left = max_int(0, ticks_of_stage(stage) - ticks);
    float share = (float)phase.ticks_gone / (float)(phase.ticks_gone + phase.ticks_left);
    phase.safe.centre = along3(phase.safe.centre, sub3(phase.next.centre, phase.safe.centre), share);
    phase.safe.radius = mix(phase.safe.radius, phase.next.radius, share);
    return phase;
}
