/* A whole game of Duel: its start, its ticks, and the end of each fight. */
#include "games/duel/rules/rules.h"

#include "base/numbers.h"
#include "games/duel/rules/puzzle_play.h"

enum {
    RIVAL_THINKING_TICKS = 55, /* so that the player sees the board before the rival moves */
    SECOND_MOVER_MANA = 3,     /* in versus, to make up for going second */
    POINTS_PER_WIN = 1000,
    POINTS_PER_HEALTH = 3, /* that is left after a win */
};

static void start_with_heroes(Duel *duel, const Setup *setup)
{
    duel->road_rng = rng_start((uint64_t)setup->seed, STREAM_BOT + MOST_SEATS + 1);
    if (setup->options[OPTION_HERO] == 0)
        duel->stop = CAMP_HERO;
    else
        duel_set_out(duel, (Hero)(setup->options[OPTION_HERO] - 1));
}

static void start(void *state, const Setup *setup)
{
    Duel *duel = state;
    Fighter *hero = &duel->fighters[0];
    duel->mode = (DuelMode)setup->mode;
    duel->rules_version = setup->rules_version;
    if (duel->mode == DUEL_PUZZLES) {
        puzzle_start(duel, setup->level);
        return;
    }
    duel->opponent = setup->level;
    duel->deck = rng_start((uint64_t)setup->seed, STREAM_RULES);
    duel->rival_rng = rng_start((uint64_t)setup->seed, STREAM_BOT + MOST_SEATS); /* past any seat's own */
    duel->phase = duel->mode == DUEL_CAMPAIGN ? DUEL_CAMP : DUEL_CHOOSING;
    hero->skills[0] = SKILL_STRIKE;
    hero->skills[1] = SKILL_MEND;
    if (duel->mode == DUEL_VERSUS)
        hero->skills[1] = SKILL_CHAIN + rng_below(&duel->deck, SKILL_BLAZE - SKILL_CHAIN + 1);
    duel_set_up_fighters(duel);
    if (duel->mode == DUEL_VERSUS)
        duel->fighters[1].mana = SECOND_MOVER_MANA;
    board_deal(&duel->board, &duel->deck);
    if (duel_has_heroes(duel))
        start_with_heroes(duel, setup);
}

static void end_fight(Duel *duel, Events *events)
{
    int health = duel->fighters[0].health;
    if (health == 0) {
        duel_enter(duel, DUEL_LOST, events);
        return;
    }
    duel_add_score(duel, POINTS_PER_WIN + POINTS_PER_HEALTH * health);
    if (duel->mode == DUEL_VERSUS || duel->fight == FIGHTS - 1)
        duel_enter(duel, DUEL_WON, events);
    else
        duel_go_to_camp(duel, events);
}

/* Only the mover may act, and only if that is a person. */
static void act(Duel *duel, Action action, Events *events)
{
    if (action.seat != duel->mover || !duel_is_person(duel, action.seat))
        return;
    if (duel->phase == DUEL_CAMP)
        duel_act_in_camp(duel, action, events);
    else if (duel->phase == DUEL_CHOOSING)
        duel_make_move(duel, action, events);
    else if (action.kind == DUEL_GO_ON && duel_awaits_step(duel))
        duel_take_next_step(duel, events);
}

/* The rival is part of the rules, and not a player of its own, so that no replay can make it play badly. */
static void let_rival_think(Duel *duel, Events *events)
{
    if (duel->age < RIVAL_THINKING_TICKS)
        return;
    Action move = duel_choose(duel, duel_temperament(duel), &duel->rival_rng);
    duel_make_move(duel, move, events);
}

/* Practice holds each step for as long as the player likes. */
static bool phase_has_run_out(const Duel *duel)
{
    int length = PHASE_TICKS[duel->phase];
    return length > 0 && duel->age >= length && !duel_awaits_step(duel);
}

static void tick(void *state, const Actions *actions, Events *events)
{
    Duel *duel = state;
    if (duel->mode == DUEL_PUZZLES) {
        puzzle_tick(duel, actions, events);
        return;
    }
    duel->age = min_int(duel->age + 1, OLDEST_AGE);
    for (int i = 0; i < actions->count; i++)
        act(duel, actions->list[i], events);
    if (duel->phase == DUEL_CHOOSING && !duel_is_person(duel, duel->mover)) {
        let_rival_think(duel, events);
    } else if (phase_has_run_out(duel)) {
        if (duel->phase == DUEL_DECIDED)
            end_fight(duel, events);
        else
            duel_take_next_step(duel, events);
    }
}

static Standing standing(const void *state)
{
    const Duel *duel = state;
    if (duel->mode == DUEL_PUZZLES)
        return puzzle_standing(duel);
    return (Standing){
        .over = duel->phase == DUEL_WON || duel->phase == DUEL_LOST,
        .won = duel->phase == DUEL_WON,
        .waiting = true, /* no clock ever runs against the player */
        .score = duel->score,
        .level = duel->fight + 1,
    };
}

const Rules DUEL_RULES = {
    .version = 1,
    .state_size = sizeof(Duel),
    .start = start,
    .tick = tick,
    .archive = duel_archive,
    .standing = standing,
    .report = duel_report,
    .inspect = duel_inspect,
};
