/* The solver changes its buttons on a whim wherever they make no difference. That looks twitchy and is long
 * to store, so each change is tried without. */
#include "lab/dash/dash_lab.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct {
    Dash *dash;
    RouteKind kind;
    RouteStep *steps;
    size_t count, capacity;
    Events events;
} Smoothing;

static void play_step(Smoothing *smoothing, RouteStep step)
{
    RoutePlayer player = {.step = step};
    while (route_play_tick(&player, smoothing->dash, &smoothing->events))
        continue;
}

/* It must still end in its very last tick, so that the route's length stays its time. */
static bool rest_clears(Smoothing *smoothing, size_t first)
{
    Dash *dash = smoothing->dash;
    Race before = dash->race;
    int clock = before.clock;
    for (size_t i = first; i < smoothing->count; i++) {
        clock += smoothing->steps[i].ticks;
        if (!dash->race.mishaps)
            play_step(smoothing, smoothing->steps[i]);
    }
    bool clears = dash->has_won && dash->race.clock == clock && !dash->race.mishaps
                  && (smoothing->kind != ROUTE_SECRET || dash->race.has_secret);
    dash->race = before;
    dash->has_won = false;
    return clears;
}

static void hold_on_where_possible(Smoothing *smoothing)
{
    RouteStep *steps = smoothing->steps;
    for (size_t i = 1; i < smoothing->count; i++) {
        play_step(smoothing, steps[i - 1]);
        int buttons = steps[i].buttons;
        steps[i].buttons = steps[i - 1].buttons;
        if (buttons != steps[i].buttons && !rest_clears(smoothing, i))
            steps[i].buttons = buttons;
    }
}

void smooth_route(const Dash *dash, RouteKind kind, Buffer *route)
{
    Smoothing smoothing = {.dash = allocate(1, sizeof(Dash)), .kind = kind};
    *smoothing.dash = *dash;
    for (Span rest = buffer_span(route); rest.size; smoothing.count++) {
        smoothing.steps = grow(smoothing.steps, &smoothing.capacity, smoothing.count + 1, sizeof(RouteStep));
        smoothing.steps[smoothing.count] = route_take_step(&rest);
    }
    hold_on_where_possible(&smoothing);

    buffer_clear(route);
    for (size_t i = 0; i < smoothing.count; i++) {
        if (i + 1 < smoothing.count && smoothing.steps[i + 1].buttons == smoothing.steps[i].buttons)
            smoothing.steps[i + 1].ticks += smoothing.steps[i].ticks;
        else
            route_add_step(route, smoothing.steps[i]);
    }
    buffer_replace(route, 0, 1, (Span){0}); /* the space before the first step */
    free(smoothing.steps);
    free(smoothing.dash);
}
