/* One turn, step by step: swap, mark, remove, fall, refill; and from mark again, while tiles line up. */
#include "games/duel/rules/rules.h"

#include "base/numbers.h"

/* Each is long enough to follow by eye. */
const int PHASE_TICKS[DUEL_LOST + 1] = {
    [DUEL_SPRINGING] = 20, [DUEL_SWAPPING] = 10, [DUEL_MARKED] = 26,
    [DUEL_REMOVED] = 12,   [DUEL_FALLING] = 12,  [DUEL_REFILLING] = 14,
    [DUEL_CASTING] = 60,   [DUEL_DEALING] = 45,  [DUEL_DECIDED] = 110,
};

void duel_enter(Duel *duel, DuelPhase phase, Events *events)
{
    duel->phase = (int)phase;
    duel->age = 0;
    add_event(events, (Event){.seat = duel->mover, .kind = DUEL_ENTERED, .a = (int)phase});
}

/* After a refill that lines nothing up, there is no next step to wait for. */
bool duel_awaits_step(const Duel *duel)
{
    if (duel->mode != DUEL_PRACTICE)
        return false;
    if (duel->phase == DUEL_REFILLING)
        return lined_up_cells(&duel->board.grid) != 0;
    return duel->phase >= DUEL_SWAPPING && duel->phase <= DUEL_FALLING;
}

/* A lock that would leave no swap breaks, and a board that still has none is dealt again. */
static void begin_turn(Duel *duel, Events *events)
{
    if (!board_has_swap(&duel->board, duel->mover))
        board_unlock(&duel->board, duel->mover);
    if (board_has_swap(&duel->board, duel->mover)) {
        duel_enter(duel, DUEL_CHOOSING, events);
    } else {
        board_deal(&duel->board, &duel->deck);
        duel_enter(duel, DUEL_DEALING, events);
    }
}

/* A lock wears off with the turns of the one that it holds. */
static void pass_the_move(Duel *duel)
{
    duel->board.lock_turns[duel->mover]--;
    if (duel->board.lock_turns[duel->mover] <= 0)
        board_unlock(&duel->board, duel->mover);
    duel->board.swaps_made[duel->mover] = 0;
    duel->mover = duel_other_seat(duel->mover);
}

/* Practice has one seat, and ends after its last swap has been played out. */
static void end_turn(Duel *duel, Events *events)
{
    if (duel->mode == DUEL_PRACTICE && duel->turns >= PRACTICE_SWAPS) {
        duel_enter(duel, DUEL_WON, events);
        return;
    }
    if (duel->mode != DUEL_PRACTICE && !duel->goes_again)
        pass_the_move(duel);
    duel->goes_again = false;
    begin_turn(duel, events);
}

/* Its tiles are about to go: they were matched, or a skill takes them. */
static void mark(Duel *duel, const Match *match, Events *events)
{
    duel->marked = match->taken;
    for (int kind = 0; kind < TILE_KINDS; kind++)
        duel->bonus[kind] = match->bonus[kind];
    duel->match_count = count_cells(match->taken);
    duel->chain = min_int(duel->chain + 1, GRID_CELLS);
    duel_enter(duel, DUEL_MARKED, events);
}

static void tell_of_relic(const Duel *duel, Relic relic, Cells cells, Events *events)
{
    add_event(events, (Event){.seat = duel->mover, .kind = DUEL_RELIC_ACTED, .a = (int)relic, .set = cells});
}

/* A move earns one more turn at most, however many matches in its cascade would. */
static void look_for_matches(Duel *duel, Events *events)
{
    Cells swapped = duel->phase == DUEL_SWAPPING ? cells_of_swap(duel->swap) : 0;
    Match match = board_match(&duel->board, duel->mover, swapped, duel->chain > 0);
    if (!match.taken) {
        end_turn(duel, events);
        return;
    }
    mark(duel, &match, events);
    for (Relic relic = 0; relic < RELICS_AND_TRAITS; relic++)
        if (includes_relic(match.relics, relic))
            tell_of_relic(duel, relic, match.touched[relic], events);
    if (duel->mode != DUEL_PRACTICE && !duel->goes_again && match.goes_again) {
        duel->goes_again = true;
        add_event(events, (Event){.seat = duel->mover, .kind = DUEL_GOES_AGAIN});
    }
}

static bool is_decided(const Duel *duel)
{
    return duel->fighters[0].health == 0 || duel->fighters[1].health == 0;
}

static void remove_marked(Duel *duel, Events *events)
{
    if (duel->mode == DUEL_PRACTICE)
        duel_add_score(duel, duel->match_count);
    else
        duel_collect(duel, duel->marked, events);
    board_remove(&duel->board, duel->marked);
    if (is_decided(duel))
        duel_enter(duel, DUEL_DECIDED, events);
    else
        duel_enter(duel, DUEL_REMOVED, events);
}

/* A skill that changes tiles may line some up, and those count for its caster. */
static void finish_casting(Duel *duel, Events *events)
{
    Cells taken = duel_apply_skill(duel, (Skill)duel->cast, events);
    duel->goes_again = true; /* a skill costs no turn */
    if (is_decided(duel))
        duel_enter(duel, DUEL_DECIDED, events);
    else if (taken)
        mark(duel, &(Match){.taken = taken}, events);
    else
        look_for_matches(duel, events);
}

/* Ends the phase in hand. Each case says what follows it. */
void duel_take_next_step(Duel *duel, Events *events)
{
    switch (duel->phase) {
    case DUEL_SWAPPING:
    case DUEL_REFILLING: look_for_matches(duel, events); break;
    case DUEL_MARKED: remove_marked(duel, events); break;
    case DUEL_REMOVED:
        board_fall(&duel->board);
        duel_enter(duel, DUEL_FALLING, events);
        break;
    case DUEL_FALLING:
        board_refill(&duel->board, &duel->deck);
        duel_enter(duel, DUEL_REFILLING, events);
        break;
    case DUEL_CASTING: finish_casting(duel, events); break;
    case DUEL_SPRINGING:
    case DUEL_DEALING: duel_enter(duel, DUEL_CHOOSING, events); break;
    }
}

/* It is tried on a copy first: one that matches nothing leaves the board alone, and costs no turn. */
static void try_swap(Duel *duel, Swap swap, Events *events)
{
    DuelBoard copy = duel->board;
    SwapPrediction prediction = board_predict(&copy, duel->mover, swap);
    duel->swap = swap;
    if (!prediction.first_match && !prediction.is_free) {
        duel_enter(duel, DUEL_SPRINGING, events);
        return;
    }
    board_swap(&duel->board, swap);
    duel->chain = 0;
    duel->match_count = 0;
    duel->turns = min_int(duel->turns + 1, MOST_TURNS);
    duel_enter(duel, DUEL_SWAPPING, events);
    if (prediction.is_free) {
        duel->board.free_swaps[duel->mover]--;
        duel->goes_again = true;
        tell_of_relic(duel, RELIC_GLOVE, cells_of_swap(swap), events);
    }
}

/* It is paid for now, and works when its phase ends. */
static void begin_casting(Duel *duel, int slot, Events *events)
{
    Fighter *self = &duel->fighters[duel->mover];
    duel->cast = self->skills[slot];
    duel->chain = 0;
    self->mana -= SKILL_COSTS[duel->cast];
    duel_enter(duel, DUEL_CASTING, events);
}

void duel_make_move(Duel *duel, Action action, Events *events)
{
    if (action.kind == DUEL_SWAP && board_may_try(&duel->board, duel->mover, action.a, action.b))
        try_swap(duel, (Swap){action.a, action.b}, events);
    else if (action.kind == DUEL_CAST && duel_can_cast(duel, duel->mover, action.a))
        begin_casting(duel, action.a, events);
}
