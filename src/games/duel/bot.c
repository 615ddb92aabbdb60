/* Duel's players that are not people. The bot chooses as the best rival would, and remembers only how long
 * it has to wait. */
#include "games/duel/bot.h"

#include "base/memory.h"
#include "games/duel/rules/rules.h"

/* About as long as a person looks. */
enum {
    QUICKEST_MOVE_TICKS = 100,
    PONDERING_TICKS = 150, /* up to this much more, by chance */
    PRESS_TICKS = 40,      /* in the camp, and in practice */
};

static bool is_asked_to_act(const Duel *duel, int seat)
{
    if (duel->mover != seat || !duel_is_person(duel, seat))
        return false;
    return duel->phase == DUEL_CAMP || duel->phase == DUEL_CHOOSING || duel_awaits_step(duel);
}

/* It gives up Strike for either of two stronger skills, and buys whatever it can but mana. */
static Action choose_in_camp(const Duel *duel)
{
    static const Upgrade WISHES[] = {UPGRADE_SWORD, UPGRADE_HEART, UPGRADE_SHIELD};
    Skill offered = duel_skill_on_offer(duel);
    if (duel->may_learn && (offered == SKILL_QUAKE || offered == SKILL_BLOODLUST))
        return (Action){.kind = DUEL_LEARN, .a = 0};
    for (int i = 0; i < COUNT_OF(WISHES); i++)
        if (duel_can_buy(duel, WISHES[i]))
            return (Action){.kind = DUEL_UPGRADE, .a = (int)WISHES[i]};
    return (Action){.kind = DUEL_GO_ON};
}

/* Its wait runs down only while it is asked to act, so it seems to think on its own turn. */
void duel_bot(Mind *mind, const void *state, Actions *actions)
{
    const Duel *duel = state;
    if (!is_asked_to_act(duel, mind->seat))
        return;
    mind->wait_ticks--;
    if (mind->wait_ticks > 0)
        return;

    mind->wait_ticks = PRESS_TICKS;
    if (duel->phase == DUEL_CHOOSING && duel->mode != DUEL_PRACTICE)
        mind->wait_ticks = QUICKEST_MOVE_TICKS + rng_below(&mind->rng, PONDERING_TICKS);

    if (duel->phase == DUEL_CHOOSING)
        add_action(actions, duel_choose(duel, BEST_TEMPERAMENT, &mind->rng));
    else if (duel->phase == DUEL_CAMP)
        add_action(actions, choose_in_camp(duel));
    else
        add_action(actions, (Action){.kind = DUEL_GO_ON});
}

/* Its kind and its numbers may each be just out of range, for the rules to refuse. */
static Action any_action(Mind *mind)
{
    Action action = {.seat = mind->seat};
    action.kind = rng_below(&mind->rng, DUEL_ACTIONS + 1);
    int choices = UPGRADES;
    if (action.kind == DUEL_SWAP)
        choices = GRID_CELLS;
    action.a = rng_below(&mind->rng, choices + 2) - 1;
    action.b = action.a + 1;
    return action;
}

/* Presses of anything at all. On its turn, one that is no move becomes a legal swap, so that games end. */
void duel_random_player(Mind *mind, const void *state, Actions *actions)
{
    enum { ONE_ACTION_IN = 8 /* ticks */ };
    const Duel *duel = state;
    if (rng_below(&mind->rng, ONE_ACTION_IN) != 0)
        return;
    Action action = any_action(mind);
    Swap swaps[MOST_SWAPS];
    int count = 0;
    if (duel->phase == DUEL_CHOOSING)
        count = board_swaps(&duel->board, mind->seat, swaps);
    if (count > 0) {
        int chosen = rng_below(&mind->rng, count);
        if (action.kind != DUEL_SWAP && action.kind != DUEL_CAST)
            action = (Action){
                .seat = mind->seat, .kind = DUEL_SWAP, .a = swaps[chosen].first, .b = swaps[chosen].second};
    }
    add_action(actions, action);
}

/* It leaves the camp, and never moves. */
void duel_idle_player(Mind *mind, const void *state, Actions *actions)
{
    (void)mind;
    const Duel *duel = state;
    if (duel->phase == DUEL_CAMP)
        add_action(actions, (Action){.kind = DUEL_GO_ON});
}
