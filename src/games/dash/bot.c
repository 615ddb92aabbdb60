/* Dash's players. The bot does not look at the stage: it plays back a stored route, which `oraksil-lab solve`
 * found by searching. That works because a stage goes the same way whenever the same buttons are pressed. */
#include "games/dash/rules/race.h"
#include "games/dash/rules/tally.h"

enum {
    READY_TICKS = 40,      /* the bot waits this long at each start, as a person would */
    RANDOM_HOLD_TICKS = 12 /* on average, between the random player's changes of mind */
};

/* How far the bot has got along its route. */
typedef struct {
    int bytes_read;
    int step_ends_at; /* by the race's clock */
} RoutePlace;

static void hold(const Dash *dash, int buttons, Actions *actions)
{
    if (buttons != dash->race.buttons)
        add_action(actions, (Action){.kind = DASH_HOLD, .a = buttons});
}

static void follow_route(const Dash *dash, RoutePlace *place, Actions *actions)
{
    if (dash->race.clock < place->step_ends_at)
        return;
    Span route = dash_route(dash->stage, dash->rules_version);
    Span rest = span_after(route, (size_t)place->bytes_read);
    RouteStep step = route_take_step(&rest);
    place->step_ends_at += step.ticks;
    place->bytes_read = (int)(route.size - rest.size);
    hold(dash, step.buttons, actions);
}

/* A player's own stage has no route. The bot heads right, and jumps when a wall has stopped it. */
static void head_right(const Dash *dash, Actions *actions)
{
    const Race *race = &dash->race;
    bool jumps;
    if (race->buttons & HOLD_JUMP)
        jumps = race->hero.vy < 0;
    else
        jumps = race->clock > 0 && race->hero.vx == 0;
    hold(dash, jumps ? HOLD_RIGHT | HOLD_JUMP : HOLD_RIGHT, actions);
}

void dash_bot(Mind *mind, const void *state, Actions *actions)
{
    const Dash *dash = state;
    RoutePlace *place = mind_memory(mind, sizeof(RoutePlace));
    if (dash->race.phase == RACE_CLEARED) { /* get ready for the next stage */
        *place = (RoutePlace){0};
        mind->wait_ticks = 0;
        bool goes_on = dash_tally_waits_for_jump(dash) && dash->race.phase_ticks == TALLY_COUNTING_TICKS - 1;
        hold(dash, goes_on ? HOLD_JUMP : 0, actions);
        return;
    }
    mind->wait_ticks++;
    if (mind->wait_ticks < READY_TICKS)
        return;
    if (dash->is_custom)
        head_right(dash, actions);
    else
        follow_route(dash, place, actions);
}

/* It leans to the right, so as to see more of a stage. */
void dash_random_player(Mind *mind, const void *state, Actions *actions)
{
    if (rng_below(&mind->rng, RANDOM_HOLD_TICKS) != 0)
        return;
    int buttons = rng_below(&mind->rng, HOLD_ALL + 2); /* one too many, which the rules must ignore */
    bool leans_right = rng_below(&mind->rng, 2) == 0;
    if (leans_right)
        buttons = (buttons & (HOLD_JUMP | HOLD_UP)) | HOLD_RIGHT;
    hold(state, buttons, actions);
}

/* It taps Up, which starts the clock and moves nothing. */
void dash_idle_player(Mind *mind, const void *state, Actions *actions)
{
    (void)mind;
    const Dash *dash = state;
    hold(dash, dash->race.phase == RACE_WAITING ? HOLD_UP : 0, actions);
}
