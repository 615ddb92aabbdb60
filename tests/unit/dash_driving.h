/* dash_driving.h: drawing a small stage of Dash as a picture, and holding buttons on it. */
#pragma once

#include "unit.h"

#include "base/numbers.h"
#include "games/dash/dash.h"
#include "games/dash/rules/rules.h"
#include "runs/run.h"

enum { U = HOLD_UP, D = HOLD_DOWN, L = HOLD_LEFT, R = HOLD_RIGHT, J = HOLD_JUMP };
enum { SKY_ROWS = 12, LONGEST_WAIT = 20 * TICKS_PER_SECOND };

static Run run;
static Dash *dash;
static Race *race;
static Hero *hero;
static int highest, lowest; /* the least and the most y since the start */
static int heard[DASH_EVENTS];

static inline void begin(Setup setup)
{
    run_start(&run, &DASH, setup);
    dash = run.state;
    race = &dash->race;
    hero = &race->hero;
    race->phase = RACE_RUNNING;
    highest = hero->y;
    lowest = hero->y;
    memset(heard, 0, sizeof heard);
}

/* The picture lies under an empty sky, with a goal that is out of the way. */
static inline void lay_in(const char *zone, const char *picture)
{
    Buffer text = {0};
    Setup setup = usual_setup(&DASH, DASH_TIME_ATTACK, 1);
    buffer_printf(&text, "oraksil-stage 2\nzone %s\nmap\nG\n#\n\n\n\n\n\n\n\n\n\n\n%s", zone, picture);
    setup.map = buffer_span(&text);
    begin(setup);
    buffer_free(&text);
    assert_true(dash->is_custom);
}

static inline Actions holding(int buttons)
{
    return (Actions){.list = {{.kind = DASH_HOLD, .a = buttons}}, .count = 1};
}

/* In every tick it checks that the hero is in nothing solid. */
static inline void hold(int buttons, int ticks)
{
    Actions actions = holding(buttons);
    for (int tick = 0; tick < ticks; tick++) {
        run_tick(&run, &actions);
        highest = min_int(highest, hero->y);
        lowest = max_int(lowest, hero->y);
        for (int i = 0; i < run.events.count; i++)
            heard[run.events.list[i].kind]++;
        assert_true(dash_body_fits(dash, hero->x, hero->y, hero_height(hero)));
    }
}

#define HOLD_UNTIL(buttons, condition)                                                                       \
    for (int limit = LONGEST_WAIT; !(condition); hold(buttons, 1))                                           \
    assert_true(limit-- > 0)

static inline int top_of(int picture_row)
{
    return (SKY_ROWS + picture_row) * TILE;
}

static inline StateName foe_is(void)
{
    return foe_state(dash, 0)->name;
}

/* Random buttons, for random times. Before each, a copy is loaded from a snapshot, and must keep in step. */
static inline void play_at_random_beside_a_copy(Rng *rng, int steps)
{
    Run copy = {0};
    Buffer snapshot = {0};
    for (int step = 0; step < steps; step++) {
        int buttons = rng_below(rng, HOLD_ALL + 1);
        int ticks = 1 + rng_below(rng, 24);
        snapshot.size = 0;
        run_snapshot(&run, &snapshot);
        assert_true(run_resume(&copy, &DASH, run.setup, buffer_span(&snapshot), run.tick));
        hold(buttons, ticks);
        Actions actions = holding(buttons);
        for (int tick = 0; tick < ticks; tick++)
            run_tick(&copy, &actions);
        assert_int_equal(run_hash(&copy), run_hash(&run));
    }
    buffer_free(&snapshot);
    run_free(&copy);
}
