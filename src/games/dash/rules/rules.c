/* A whole game of Dash: its start, the player's buttons, one stage after another, and the score. */
#include "games/dash/rules/rules.h"

#include "base/numbers.h"
#include "games/dash/rules/race.h"
#include "games/dash/rules/tally.h"

static void start(void *state, const Setup *setup)
{
    Dash *dash = state;
    dash->rules_version = setup->rules_version;
    /* A stage begins with the rules that added it. */
    if (setup->level > dash_last_stage(setup->rules_version))
        dash->rules_version = 2;
    dash->tuning = dash_tuning(dash->rules_version);
    dash->mode = (DashMode)setup->mode;
    dash->stage = setup->level;
    if (setup->map.size) {
        Problem unused; /* Game.check_map has told the player of any mistake */
        dash->is_custom = course_read(setup->map, &dash->course, &unused);
    }
    if (dash->is_custom)
        dash_begin_race(dash);
    else
        dash_begin_stage(dash, setup->level);
}

static int points_of_race(const Dash *dash)
{
    const Race *race = &dash->race;
    int points = race->points + dash->tuning->points.bone * race->bones;
    if (race->has_secret)
        points += dash->tuning->points.secret;
    return points;
}

/* Once the tally has been counted, Jump cuts the rest of it short. */
static bool tally_is_over(Dash *dash, int pressed)
{
    Race *race = &dash->race;
    if (!dash_tally_waits_for_jump(dash))
        return race->phase_ticks >= TALLY_TICKS_OF_RULES_1;
    if ((pressed & HOLD_JUMP) && race->phase_ticks >= TALLY_COUNTING_TICKS)
        race->phase_ticks = max_int(race->phase_ticks, TALLY_TICKS - TALLY_LEAVING_TICKS);
    return race->phase_ticks >= TALLY_TICKS;
}

/* Once a stage is cleared, the game is won or the story goes on to the next. */
static void go_on(Dash *dash, int pressed, Events *events)
{
    Race *race = &dash->race;
    if (dash->mode == DASH_TIME_ATTACK || dash->is_custom
        || dash->stage == dash_last_stage(dash->rules_version)) {
        dash->has_won = true;
        return;
    }
    race->phase_ticks++;
    if (!tally_is_over(dash, pressed))
        return;
    dash->earlier_points = min_int(HIGHEST_POINTS, dash->earlier_points + points_of_race(dash));
    dash->earlier_ticks = min_int(LONGEST_CLOCK, dash->earlier_ticks + race->clock);
    dash_begin_stage(dash, dash->stage + 1);
    announce(events, DASH_APPEARED, race->hero.x, race->hero.y);
}

/* Notes which buttons are held, and returns those that went down in this tick. */
static int read_buttons(Race *race, const Actions *actions)
{
    int pressed = 0;
    for (int i = 0; i < actions->count; i++) {
        Action action = actions->list[i];
        if (action.kind != DASH_HOLD || action.a < 0 || action.a > HOLD_ALL)
            continue;
        pressed |= action.a & ~race->buttons;
        race->buttons = action.a;
    }
    return pressed;
}

static void tick(void *state, const Actions *actions, Events *events)
{
    Dash *dash = state;
    Race *race = &dash->race;
    int pressed = read_buttons(race, actions);
    int still_held = race->buttons;
    race->buttons |= pressed; /* a press that is over within the tick counts as held for that tick */
    if (race->phase == RACE_WAITING && race->buttons) /* the clock starts with the first button */
        race_enter_phase(race, RACE_RUNNING);
    if (race->phase == RACE_RUNNING || race->phase == RACE_DOWN)
        dash_tick_race(dash, pressed, events);
    if (race->phase == RACE_CLEARED)
        go_on(dash, pressed, events);
    race->buttons = still_held;
}

static Standing standing(const void *state)
{
    const Dash *dash = state;
    return (Standing){.over = dash->has_won, /* Dash cannot be lost */
                      .won = dash->has_won,
                      .waiting = dash->race.phase == RACE_WAITING,
                      .score = dash->earlier_points + points_of_race(dash),
                      .level = dash->stage,
                      .clock = dash->earlier_ticks + dash->race.clock};
}

const Rules DASH_RULES = {
    .version = DASH_NEWEST_RULES,
    .state_size = sizeof(Dash),
    .start = start,
    .tick = tick,
    .archive = dash_archive,
    .standing = standing,
    .report = dash_report,
    .inspect = dash_inspect,
    .ignores_seed = true,
};
