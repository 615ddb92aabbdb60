/* Duel's players that are not people. The bot chooses as the best rival would. */
#include "games/duel/bot.h"

#include "base/memory.h"
#include "games/duel/rules/puzzle_play.h"

/* About as long as a person looks. */
enum {
    QUICKEST_MOVE_TICKS = 100,
    PONDERING_TICKS = 150, /* up to this much more, by chance */
    PRESS_TICKS = 40,      /* in the shop, and in practice */
    READING_TICKS = 150,   /* over the camp's cards */
};

static bool is_asked_to_act(const Duel *duel, int seat)
{
    if (duel->mover != seat || !duel_is_person(duel, seat))
        return false;
    return duel->phase == DUEL_CAMP || duel->phase == DUEL_CHOOSING || duel_awaits_step(duel);
}

/* It gives up Strike for either of two stronger skills, and buys whatever it can but mana. */
static Action choose_in_shop(const Duel *duel)
{
    static const Upgrade WISHES[] = {UPGRADE_SWORD, UPGRADE_HEART, UPGRADE_SHIELD};
    if (duel->may_learn && duel->hero == HERO_KNIGHT) {
        Skill offered = duel_skill_on_offer(duel);
        if (offered == SKILL_QUAKE || offered == SKILL_BLOODLUST)
            return (Action){.kind = DUEL_LEARN, .a = 0};
    }
    for (int i = 0; i < COUNT_OF(WISHES); i++)
        if (duel_can_buy(duel, WISHES[i]))
            return (Action){.kind = DUEL_UPGRADE, .a = (int)WISHES[i]};
    return (Action){.kind = DUEL_GO_ON};
}

typedef struct {
    bool has_picked; /* a card, so its next press takes that */
} Notes;

/* It leaves hero, rival and relic to chance, so that its games show all of them. It never takes the purse. */
static Action choose_in_camp(Mind *mind, const Duel *duel)
{
    Notes *notes = mind_memory(mind, sizeof(Notes));
    if (duel->stop == CAMP_SHOP)
        return choose_in_shop(duel);
    if (notes->has_picked) {
        notes->has_picked = false;
        return (Action){.kind = DUEL_GO_ON};
    }
    notes->has_picked = true;
    int cards = duel->stop == CAMP_REWARD ? PRIZES : duel_card_count(duel);
    return (Action){.kind = DUEL_PICK, .a = rng_below(&mind->rng, cards)};
}

/* Its wait runs down only while it is asked to act, so it seems to think on its own turn. */
void duel_bot(Mind *mind, const void *state, Actions *actions)
{
    const Duel *duel = state;
    if (duel->mode == DUEL_PUZZLES) {
        puzzle_bot(mind, duel, actions);
        return;
    }
    if (!is_asked_to_act(duel, mind->seat))
        return;
    mind->wait_ticks--;
    if (mind->wait_ticks > 0)
        return;

    mind->wait_ticks = PRESS_TICKS;
    if (duel->phase == DUEL_CHOOSING && duel->mode != DUEL_PRACTICE)
        mind->wait_ticks = QUICKEST_MOVE_TICKS + rng_below(&mind->rng, PONDERING_TICKS);
    else if (duel->phase == DUEL_CAMP && duel->stop != CAMP_SHOP)
        mind->wait_ticks = READING_TICKS;

    if (duel->phase == DUEL_CHOOSING)
        add_action(actions, duel_choose(duel, BEST_TEMPERAMENT, &mind->rng));
    else if (duel->phase == DUEL_CAMP)
        add_action(actions, choose_in_camp(mind, duel));
    else
        add_action(actions, (Action){.kind = DUEL_GO_ON});
}

/* Its kind and its numbers may each be just out of range, for the rules to refuse. */
static Action any_action(Mind *mind, const Duel *duel)
{
    Action action = {.seat = mind->seat};
    int kinds = duel_has_heroes(duel) ? DUEL_ACTIONS : DUEL_PICK;
    action.kind = rng_below(&mind->rng, kinds + 1);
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
    if (duel->mode == DUEL_PUZZLES) {
        puzzle_random_player(mind, duel, actions);
        return;
    }
    if (rng_below(&mind->rng, ONE_ACTION_IN) != 0)
        return;
    Action action = any_action(mind, duel);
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
    const Duel *duel = state;
    if (duel->mode == DUEL_PUZZLES)
        puzzle_idle_player(mind, actions);
    else if (duel->phase == DUEL_CAMP)
        add_action(actions, (Action){.kind = DUEL_GO_ON});
}
