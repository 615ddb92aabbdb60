/* Dash's players. The bot follows the routes that `oraksil-lab solve` found. */
#include "games/dash/rules/rules.h"

enum { READY_TICKS = 40 };
enum { NOTE_READ, NOTE_UNTIL }; /* how much of the route it has read, and the clock at which this step ends */

static void hold(const Dash *dash, int keys, Actions *actions)
{
    if (keys != dash->race.keys)
        add_action(actions, (Action){.kind = DASH_HOLD, .a = keys});
}

void dash_bot(Mind *mind, const void *state, Actions *actions)
{
    const Dash *dash = state;
    if (dash->race.phase == RACE_CLEARED) {
        mind->wait_ticks = mind->notes[NOTE_READ] = mind->notes[NOTE_UNTIL] = 0;
        hold(dash, 0, actions);
    }
    if (dash->race.phase == RACE_CLEARED || ++mind->wait_ticks < READY_TICKS
        || dash->race.clock < mind->notes[NOTE_UNTIL])
        return;
    if (dash->is_custom) { /* there is no route, so it heads right, and jumps at walls */
        const Hero *hero = &dash->race.hero;
        bool jumps = dash->race.keys & HOLD_JUMP ? hero->vy < 0 : dash->race.clock > 0 && hero->vx == 0;
        hold(dash, HOLD_RIGHT | (jumps ? HOLD_JUMP : 0), actions);
        return;
    }
    Span route = dash_route(dash->stage, false), rest = span_after(route, (size_t)mind->notes[NOTE_READ]);
    int keys;
    mind->notes[NOTE_UNTIL] += dash_take_step(&rest, &keys);
    mind->notes[NOTE_READ] = (int)(route.size - rest.size);
    hold(dash, keys, actions);
}

/* It leans to the right, so as to see more of a stage. */
void dash_random_player(Mind *mind, const void *state, Actions *actions)
{
    if (rng_below(&mind->rng, 12))
        return;
    int keys = rng_below(&mind->rng, HOLD_ALL + 2);
    hold(state, rng_below(&mind->rng, 2) ? keys : (keys & (HOLD_JUMP | HOLD_UP)) | HOLD_RIGHT, actions);
}

void dash_idle_player(Mind *mind, const void *state, Actions *actions)
{
    (void)mind;
    hold(state, ((const Dash *)state)->race.phase == RACE_WAITING ? HOLD_UP : 0, actions);
}
