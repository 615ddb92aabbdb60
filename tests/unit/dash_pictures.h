/* dash_pictures.h: lays a small stage of Dash from a picture, and holds buttons on it. */
#pragma once

#include "unit.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/dash/dash.h"
#include "games/dash/rules/rules.h"
#include "media/text.h"
#include "runs/run.h"

enum { U = HOLD_UP, D = HOLD_DOWN, L = HOLD_LEFT, R = HOLD_RIGHT, J = HOLD_JUMP };

static Run run;
static Dash *dash;
static const Tuning *tuning;
static Race *race;
static Hero *hero;
static int highest; /* the least y since the start */

static inline void begin(Setup setup)
{
    run_start(&run, &DASH, setup);
    dash = run.state;
    tuning = dash->tuning;
    race = &dash->race;
    hero = &race->hero;
    highest = hero->y;
}

static inline void begin_stage_under(int stage, int rules_version)
{
    Setup setup = usual_setup(&DASH, DASH_TIME_ATTACK, 1);
    setup.level = stage;
    setup.rules_version = rules_version;
    begin(setup);
}

static inline void begin_stage(int stage)
{
    begin_stage_under(stage, DASH_NEWEST_RULES);
}

/* The picture's first row is row 12, under an empty sky with a goal that is out of the way. */
static inline void lay_under(const char *picture, int rules_version)
{
    Buffer text = {0};
    Setup setup = usual_setup(&DASH, DASH_TIME_ATTACK, 1);
    buffer_printf(&text, "oraksil-stage 1\nmap\nG\n\n\n\n\n\n\n\n\n\n\n\n%s", picture);
    setup.rules_version = rules_version;
    setup.map = buffer_span(&text);
    begin(setup);
    assert_true(dash->is_custom);
    race->phase = RACE_RUNNING;
    buffer_free(&text);
}

static inline void lay(const char *picture)
{
    lay_under(picture, DASH_NEWEST_RULES);
}

/* In every tick it checks that the hero is inside the stage, and in nothing solid. */
static inline void hold(int buttons, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        run_tick(&run, &(Actions){.list = {{.kind = DASH_HOLD, .a = buttons}}, .count = 1});
        highest = min_int(highest, hero->y);
        assert_true(dash_body_fits(dash, hero->x, hero->y, hero_height(hero)));
        assert_true(hero->x > 0 && hero->x < dash->course.columns * TILE && hero->y > 0
                    && hero->y <= dash->course.rows * TILE);
    }
}

#define HOLD_UNTIL(buttons, condition)                                                                       \
    for (int limit = 900; !(condition); hold(buttons, 1))                                                    \
    assert_true(limit-- > 0)

static inline int floor_of(int picture_row)
{
    return (12 + picture_row) * TILE;
}

static inline void spin_dash(int taps)
{
    hold(D, 2);
    for (int i = 0; i < taps; i++) {
        hold(D | J, 1);
        hold(D, 1);
    }
    hold(0, 1);
}
