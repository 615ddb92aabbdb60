/* A turn, stage by stage: swap, mark, remove, fall, refill. And the camp between fights. */
#include "games/duel/rules/rules.h"

#include "base/numbers.h"

enum {
    RIVAL_THINKING_TICKS = 55,
    CALM_TURNS = 40, /* after these, both sides hit harder and harder, so that every fight ends */
    FURY_TURNS = 8,
    PURSE = 10,
    WIN_POINTS = 1000,
    HEALTH_POINTS = 3,
};

const int PHASE_TICKS[DUEL_LOST + 1] = {
    [DUEL_SPRINGING] = 20, [DUEL_SWAPPING] = 10, [DUEL_MARKED] = 26,
    [DUEL_REMOVED] = 12,   [DUEL_FALLING] = 12,  [DUEL_REFILLING] = 14,
    [DUEL_CASTING] = 60,   [DUEL_DEALING] = 45,  [DUEL_DECIDED] = 110,
};

static void enter(Duel *duel, DuelPhase phase, Events *events)
{
    duel->phase = (int)phase;
    duel->age = 0;
    add_event(events, (Event){duel->mover, DUEL_ENTERED, (int)phase});
}

static void deal(Duel *duel)
{
    duel->board = (DuelBoard){deal_grid(DUEL_SIDE, TILE_KINDS, &duel->deck)};
}

static void start(void *state, const Setup *setup)
{
    Duel *duel = state;
    duel->mode = (DuelMode)setup->mode;
    duel->strength = setup->level;
    duel->deck = rng_start((uint64_t)setup->seed, STREAM_RULES);
    duel->whims = rng_start((uint64_t)setup->seed, STREAM_BOT + MOST_SEATS);
    duel->phase = duel->mode == DUEL_CAMPAIGN ? DUEL_CAMP : DUEL_CHOOSING;
    duel->fighters[0].skills[1] =
        duel->mode == DUEL_VERSUS ? SKILL_CHAIN + rng_below(&duel->deck, SKILLS - SKILL_CHAIN) : SKILL_MEND;
    duel_muster(duel);
    if (duel->mode == DUEL_VERSUS) /* for going second */
        duel->fighters[1].mana = SHORTEST_LINE;
    deal(duel);
}

bool duel_is_person(const Duel *duel, int seat)
{
    return seat == 0 || (duel->mode == DUEL_VERSUS && duel->strength == TWO_PLAYERS);
}

bool duel_awaits_step(const Duel *duel)
{
    return duel->mode == DUEL_PRACTICE && duel->phase >= DUEL_SWAPPING
           && (duel->phase < DUEL_REFILLING
               || (duel->phase == DUEL_REFILLING && lined_up_cells(&duel->board.grid)));
}

int duel_fury(const Duel *duel)
{
    return max_int(0, duel->turns - CALM_TURNS + FURY_TURNS) / FURY_TURNS;
}

int duel_attack(const Duel *duel, int seat)
{
    return duel->fighters[seat].power[TILE_ATTACK] + duel_fury(duel);
}

static void unlock(DuelBoard *board, int seat)
{
    board->locked[seat] = 0;
    board->lock_turns[seat] = 0;
}

/* A lock that would leave no swap breaks, and a board with none is dealt again. */
static void begin_turn(Duel *duel, Events *events)
{
    Swap swaps[MOST_SWAPS];
    if (!board_swaps(&duel->board, duel->mover, swaps))
        unlock(&duel->board, duel->mover);
    bool is_stuck = !board_swaps(&duel->board, duel->mover, swaps);
    if (is_stuck)
        deal(duel);
    enter(duel, is_stuck ? DUEL_DEALING : DUEL_CHOOSING, events);
}

static void end_turn(Duel *duel, Events *events)
{
    if (duel->mode == DUEL_PRACTICE && duel->turns >= PRACTICE_SWAPS) {
        enter(duel, DUEL_WON, events);
        return;
    }
    if (duel->mode != DUEL_PRACTICE && !duel->goes_again) {
        if (--duel->board.lock_turns[duel->mover] <= 0)
            unlock(&duel->board, duel->mover);
        duel->mover = !duel->mover;
    }
    duel->goes_again = false;
    begin_turn(duel, events);
}

static void mark(Duel *duel, Cells cells, Events *events)
{
    duel->marked = cells;
    duel->match_count = count_cells(cells);
    duel->chain = min_int(duel->chain + 1, GRID_CELLS);
    enter(duel, DUEL_MARKED, events);
}

static void look_for_matches(Duel *duel, Events *events)
{
    Cells lined_up = lined_up_cells(&duel->board.grid);
    if (!lined_up) {
        end_turn(duel, events);
        return;
    }
    mark(duel, lined_up, events);
    if (duel->mode != DUEL_PRACTICE && !duel->goes_again && board_has_long_match(&duel->board)) {
        duel->goes_again = true;
        add_event(events, (Event){duel->mover, DUEL_GOES_AGAIN});
    }
}

static bool is_decided(const Duel *duel)
{
    return duel->fighters[0].health == 0 || duel->fighters[1].health == 0;
}

static void remove_marked(Duel *duel, Events *events)
{
    if (duel->mode == DUEL_PRACTICE)
        duel->score = min_int(HIGHEST_SCORE, duel->score + duel->match_count);
    else
        duel_collect(duel, duel->marked, events);
    board_remove(&duel->board, duel->marked);
    enter(duel, is_decided(duel) ? DUEL_DECIDED : DUEL_REMOVED, events);
}

/* A skill costs no turn. */
static void finish_casting(Duel *duel, Events *events)
{
    Cells taken = duel_work_skill(duel, (Skill)duel->cast, events);
    duel->goes_again = true;
    if (is_decided(duel))
        enter(duel, DUEL_DECIDED, events);
    else if (taken)
        mark(duel, taken, events);
    else
        look_for_matches(duel, events);
}

static void end_fight(Duel *duel, Events *events)
{
    Fighter *hero = &duel->fighters[0];
    if (hero->health > 0)
        duel->score = min_int(HIGHEST_SCORE, duel->score + WIN_POINTS + HEALTH_POINTS * hero->health);
    if (hero->health == 0 || duel->mode == DUEL_VERSUS || duel->fight == RIVALS - 1) {
        enter(duel, hero->health > 0 ? DUEL_WON : DUEL_LOST, events);
        return;
    }
    hero->coins = min_int(MOST_COINS, hero->coins + PURSE);
    duel->fight++;
    duel->may_learn = true;
    duel->mover = duel->turns = duel->match_count = 0;
    duel->goes_again = false;
    duel_muster(duel);
    deal(duel);
    enter(duel, DUEL_CAMP, events);
}

static void next_stage(Duel *duel, Events *events)
{
    switch (duel->phase) {
    case DUEL_MARKED: remove_marked(duel, events); break;
    case DUEL_REMOVED:
        board_fall(&duel->board);
        enter(duel, DUEL_FALLING, events);
        break;
    case DUEL_FALLING:
        board_refill(&duel->board, &duel->deck);
        enter(duel, DUEL_REFILLING, events);
        break;
    case DUEL_SWAPPING:
    case DUEL_REFILLING: look_for_matches(duel, events); break;
    case DUEL_CASTING: finish_casting(duel, events); break;
    case DUEL_DECIDED: end_fight(duel, events); break;
    default: enter(duel, DUEL_CHOOSING, events);
    }
}

static void try_swap(Duel *duel, Swap swap, Events *events)
{
    Grid swapped = with_swap(duel->board.grid, swap.first, swap.second);
    duel->swap = swap;
    if (!lined_up_cells(&swapped)) {
        enter(duel, DUEL_SPRINGING, events);
        return;
    }
    board_swap(&duel->board, swap);
    duel->chain = duel->match_count = 0;
    duel->turns = min_int(duel->turns + 1, MOST_TURNS);
    enter(duel, DUEL_SWAPPING, events);
}

static void make_move(Duel *duel, Action action, Events *events)
{
    Fighter *self = &duel->fighters[duel->mover];
    if (action.kind == DUEL_SWAP && board_may_try(&duel->board, duel->mover, action.a, action.b)) {
        try_swap(duel, (Swap){action.a, action.b}, events);
    } else if (action.kind == DUEL_CAST && duel_can_cast(duel, duel->mover, action.a)) {
        duel->cast = self->skills[action.a];
        duel->chain = 0;
        self->mana -= SKILL_COSTS[duel->cast];
        enter(duel, DUEL_CASTING, events);
    }
}

static void act_in_camp(Duel *duel, Action action, Events *events)
{
    Fighter *hero = &duel->fighters[0];
    int price = action.a >= 0 && action.a < UPGRADES ? duel_upgrade_price(duel, (Upgrade)action.a) : 0;
    if (action.kind == DUEL_GO_ON) {
        duel->may_learn = false;
        enter(duel, DUEL_DEALING, events);
    } else if (action.kind == DUEL_UPGRADE && price && price <= hero->coins) {
        hero->coins -= price;
        duel->upgrades[action.a]++;
        duel_muster(duel);
        add_event(events, (Event){.kind = DUEL_BOUGHT});
    } else if (action.kind == DUEL_LEARN && duel->may_learn && action.a >= 0 && action.a < SKILL_SLOTS) {
        hero->skills[action.a] = SKILL_DEVOUR + duel->fight - 1;
        duel->may_learn = false;
        add_event(events, (Event){.kind = DUEL_BOUGHT});
    }
}

/* The rival is part of the rules, and not a player of its own, so that no replay can make it play badly. */
static void tick(void *state, const Actions *actions, Events *events)
{
    Duel *duel = state;
    duel->age = min_int(duel->age + 1, OLDEST_AGE);
    for (const Action *action = actions->list; action < actions->list + actions->count; action++) {
        if (action->seat != duel->mover || !duel_is_person(duel, action->seat))
            continue;
        if (duel->phase == DUEL_CAMP)
            act_in_camp(duel, *action, events);
        else if (duel->phase == DUEL_CHOOSING)
            make_move(duel, *action, events);
        else if (action->kind == DUEL_GO_ON && duel_awaits_step(duel))
            next_stage(duel, events);
    }
    if (duel->phase == DUEL_CHOOSING && !duel_is_person(duel, duel->mover)
        && duel->age >= RIVAL_THINKING_TICKS)
        make_move(duel, duel_choose(duel, duel_temperament(duel), &duel->whims), events);
    else if (PHASE_TICKS[duel->phase] && duel->age >= PHASE_TICKS[duel->phase] && !duel_awaits_step(duel))
        next_stage(duel, events);
}

static Standing standing(const void *state)
{
    const Duel *duel = state;
    return (Standing){duel->phase >= DUEL_WON, duel->phase == DUEL_WON, .waiting = true, duel->score,
                      duel->fight + 1};
}

const Rules DUEL_RULES = {1, sizeof(Duel), start, tick, duel_archive, standing, duel_report, duel_inspect};
