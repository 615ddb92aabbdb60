/* Duel's players. */
#include "games/duel/rules/rules.h"

enum { QUICKEST_TICKS = 100, PONDERING_TICKS = 150, STEP_TICKS = 40 }; /* about as long as a person looks */

const Temperament BOT_TEMPERAMENT = {{10, 10, 10, 10, 10}, .looks_ahead = true};

static bool is_ready(Mind *mind, const Duel *duel)
{
    bool is_asked = duel->phase <= DUEL_CHOOSING || duel_awaits_step(duel);
    if (!is_asked || duel->mover != mind->seat || !duel_is_person(duel, mind->seat) || --mind->wait_ticks > 0)
        return false;
    mind->wait_ticks = duel->phase == DUEL_CHOOSING && duel->mode != DUEL_PRACTICE
                           ? QUICKEST_TICKS + rng_below(&mind->rng, PONDERING_TICKS)
                           : STEP_TICKS;
    return true;
}

static Action choose_in_camp(const Duel *duel)
{
    static const Upgrade wishes[] = {UPGRADE_SWORD, UPGRADE_HEART, UPGRADE_SHIELD};
    Skill offered = (Skill)(SKILL_DEVOUR + duel->fight - 1);
    if (duel->may_learn && (offered == SKILL_QUAKE || offered == SKILL_BLOODLUST))
        return (Action){.kind = DUEL_LEARN, .a = 0};
    for (int i = 0; i < 3; i++) {
        int price = duel_upgrade_price(duel, wishes[i]);
        if (price && price <= duel->fighters[0].coins)
            return (Action){.kind = DUEL_UPGRADE, .a = (int)wishes[i]};
    }
    return (Action){.kind = DUEL_GO_ON};
}

void duel_bot(Mind *mind, const void *state, Actions *actions)
{
    const Duel *duel = state;
    if (!is_ready(mind, duel))
        return;
    if (duel->phase == DUEL_CHOOSING)
        add_action(actions, duel_choose(duel, BOT_TEMPERAMENT, &mind->rng));
    else
        add_action(actions, duel->phase == DUEL_CAMP ? choose_in_camp(duel) : (Action){.kind = DUEL_GO_ON});
}

/* Random legal swaps, among presses of anything at all. */
void duel_random_player(Mind *mind, const void *state, Actions *actions)
{
    const Duel *duel = state;
    Swap swaps[MOST_SWAPS];
    if (rng_below(&mind->rng, 8))
        return;
    int count = duel->phase == DUEL_CHOOSING ? board_swaps(&duel->board, mind->seat, swaps) : 0;
    int kind = rng_below(&mind->rng, DUEL_ACTIONS + 1),
        a = rng_below(&mind->rng, kind == DUEL_SWAP ? GRID_CELLS + 2 : UPGRADES + 2) - 1;
    Swap swap = count ? swaps[rng_below(&mind->rng, count)] : (Swap){0};
    add_action(actions, count && kind > DUEL_CAST ? (Action){mind->seat, DUEL_SWAP, swap.first, swap.second}
                                                  : (Action){mind->seat, kind, a, a + 1});
}

void duel_idle_player(Mind *mind, const void *state, Actions *actions)
{
    (void)mind;
    if (((const Duel *)state)->phase == DUEL_CAMP)
        add_action(actions, (Action){.kind = DUEL_GO_ON});
}
