/* What happens between fights: choosing a hero, a reward and a rival, and the shop.
 *
 * A screen that offers a choice always has one of its cards marked. DUEL_PICK marks another, and DUEL_GO_ON
 * takes the marked one, so nothing is settled by a single press on a card. */
#include "games/duel/rules/rules.h"

#include "base/numbers.h"

int duel_card_count(const Duel *duel)
{
    switch (duel->stop) {
    case CAMP_HERO: return HEROES;
    case CAMP_REWARD: return REWARDS;
    case CAMP_RIVAL: return ROADS;
    default: return 0;
    }
}

int duel_coins_for_win(bool is_fierce)
{
    return is_fierce ? COINS_PER_FIERCE_WIN : COINS_PER_WIN;
}

static void add_coins(Duel *duel, int coins)
{
    Fighter *hero = &duel->fighters[0];
    hero->coins = min_int(MOST_COINS, hero->coins + coins);
}

/* ---- What is on offer ---- */

/* A number below `limit` whose bit is not yet in `used`. There are always some to spare. */
static int draw_unused(Rng *rng, int limit, unsigned *used)
{
    int drawn = rng_below(rng, limit);
    while (*used & (1u << drawn))
        drawn = rng_below(rng, limit);
    *used |= 1u << drawn;
    return drawn;
}

/* No rival or relic comes twice. Blob is always first and Cinder last, after whom there is nothing to win. */
static void draw_roads(Duel *duel)
{
    static_assert(RIVALS - 2 >= FIGHTS - 3 + ROADS && RELICS >= MOST_RELICS + ROADS * PRIZES,
                  "enough to draw");
    unsigned used_rivals = 1u << RIVAL_BLOB | 1u << RIVAL_CINDER;
    Relics used_relics = duel->board.relics[0];
    for (int fight = 0; fight < duel->fight; fight++)
        used_rivals |= 1u << duel->beaten[fight];
    for (int i = 0; i < ROADS; i++) {
        Road *road = &duel->roads[i];
        road->rival = draw_unused(&duel->road_rng, RIVALS, &used_rivals);
        for (int prize = 0; prize < PRIZES; prize++)
            road->prizes[prize] = draw_unused(&duel->road_rng, RELICS, &used_relics);
    }
}

/* ---- Going from screen to screen ---- */

static void go_to_stop(Duel *duel, CampStop stop)
{
    duel->stop = (int)stop;
    duel->card = 0;
    duel->age = 0;
    duel_set_up_fighters(duel);
}

static void take_road(Duel *duel, int road, int rival)
{
    duel->rival = rival;
    duel->is_fierce = road == ROAD_FIERCE;
    for (int prize = 0; prize < PRIZES; prize++)
        duel->prizes[prize] = duel->roads[road].prizes[prize];
    go_to_stop(duel, CAMP_SHOP);
}

void duel_set_out(Duel *duel, Hero hero)
{
    duel->hero = hero;
    duel->board.relics[0] = only_relic(HERO_KITS[hero].trait);
    for (int slot = 0; slot < SKILL_SLOTS; slot++)
        duel->fighters[0].skills[slot] = (int)HERO_KITS[hero].skills[slot];
    draw_roads(duel);
    take_road(duel, ROAD_SAFE, RIVAL_BLOB);
}

static void take_reward(Duel *duel)
{
    if (duel->card == REWARD_PURSE)
        add_coins(duel, PURSE_COINS);
    else
        duel->board.relics[0] |= only_relic((Relic)duel->prizes[duel->card]);
    if (duel->fight == FIGHTS - 1) {
        take_road(duel, ROAD_SAFE, RIVAL_CINDER);
        return;
    }
    draw_roads(duel);
    go_to_stop(duel, CAMP_RIVAL);
}

static bool knows_skill(const Fighter *fighter, Skill skill)
{
    for (int slot = 0; slot < fighter->skill_count; slot++)
        if (fighter->skills[slot] == (int)skill)
            return true;
    return false;
}

/* The next fight is set up at once, so that the camp can show it. */
void duel_go_to_camp(Duel *duel, Events *events)
{
    add_coins(duel, duel_coins_for_win(duel->is_fierce));
    duel->beaten[duel->fight] = duel->rival;
    duel->fight++;
    duel->may_learn = !knows_skill(&duel->fighters[0], duel_skill_on_offer(duel));
    duel->mover = 0;
    duel->turns = 0;
    duel->match_count = 0;
    duel->goes_again = false;
    if (duel_has_heroes(duel)) {
        go_to_stop(duel, CAMP_REWARD);
    } else {
        duel->rival = duel->fight;
        go_to_stop(duel, CAMP_SHOP);
    }
    board_deal(&duel->board, &duel->deck);
    duel_enter(duel, DUEL_CAMP, events);
}

static void go_on(Duel *duel, Events *events)
{
    switch (duel->stop) {
    case CAMP_HERO: duel_set_out(duel, (Hero)duel->card); break;
    case CAMP_REWARD: take_reward(duel); break;
    case CAMP_RIVAL: take_road(duel, duel->card, duel->roads[duel->card].rival); break;
    case CAMP_SHOP:
        duel->may_learn = false;
        duel_enter(duel, DUEL_DEALING, events);
        return;
    }
    add_event(events, (Event){.kind = DUEL_BOUGHT});
}

/* ---- Actions. Their numbers may come from a stranger's replay, so each is checked first ---- */

static void try_to_pick(Duel *duel, int card, Events *events)
{
    if (card < 0 || card >= duel_card_count(duel))
        return;
    duel->card = card;
    add_event(events, (Event){.kind = DUEL_PICKED});
}

static void try_to_buy(Duel *duel, int upgrade, Events *events)
{
    if (duel->stop != CAMP_SHOP || upgrade < 0 || upgrade >= UPGRADES
        || !duel_can_buy(duel, (Upgrade)upgrade))
        return;
    duel->fighters[0].coins -= duel_upgrade_price(duel, (Upgrade)upgrade);
    duel->upgrades[upgrade]++;
    duel_set_up_fighters(duel);
    add_event(events, (Event){.kind = DUEL_BOUGHT});
}

static void try_to_learn(Duel *duel, int slot, Events *events)
{
    if (duel->stop != CAMP_SHOP || !duel->may_learn || slot < 0 || slot >= SKILL_SLOTS)
        return;
    duel->fighters[0].skills[slot] = (int)duel_skill_on_offer(duel);
    duel->may_learn = false;
    add_event(events, (Event){.kind = DUEL_BOUGHT});
}

void duel_act_in_camp(Duel *duel, Action action, Events *events)
{
    switch (action.kind) {
    case DUEL_PICK: try_to_pick(duel, action.a, events); break;
    case DUEL_UPGRADE: try_to_buy(duel, action.a, events); break;
    case DUEL_LEARN: try_to_learn(duel, action.a, events); break;
    case DUEL_GO_ON: go_on(duel, events); break;
    }
}
