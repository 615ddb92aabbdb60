/* The two sides: their numbers, and what tiles and blows do to them. */
#include "games/duel/rules/rules.h"

#include "base/numbers.h"

enum {
    HEALTH = 130,
    HEALTH_STEP = 25,
    ATTACK = 4,
    GUARD = 2,
    HEALING = 2,
    MANA_STEP = 3,
    PRICE = 15,
    PRICE_STEP = 10
};

/* Tastes are for attack, shield, heart, mana and coin. */
const Rival RIVAL_TABLE[RIVALS] = {
    {70, 2, 1, {{8, 5, 20, 10, 5}, 55}},         /* a glutton */
    {110, 3, 1, {{9, 5, 8, 10, 25}, 30}},        /* greedy */
    {130, 4, 2, {{9, 18, 10, 12, 0}, 25}},       /* cautious */
    {160, 5, 2, {{10, 8, 10, 20, 4}, 20}},       /* scheming */
    {200, 5, 2, {{18, 3, 8, 10, 0}, 15}},        /* headlong */
    {210, 6, 3, {{10, 16, 8, 12, 0}, 10}},       /* stubborn */
    {200, 5, 2, {{12, 8, 12, 12, 3}, 15, true}}, /* cunning */
    {240, 6, 2, {{14, 8, 8, 12, 8}, 5, true}},   /* furious */
};

static Fighter fighter_with(int health, int attack, int guard)
{
    return (Fighter){health, health, .most_shield = 12 * guard, .power = {attack, guard, HEALING, 1, 1}};
}

/* Coins and skills are carried from fight to fight, and the rest starts afresh. */
void duel_muster(Duel *duel)
{
    const int *bought = duel->upgrades;
    const Rival *rival = &RIVAL_TABLE[duel->fight];
    Fighter *hero = &duel->fighters[0], *foe = &duel->fighters[1], before = *hero;
    *hero = fighter_with(HEALTH + HEALTH_STEP * bought[UPGRADE_HEART], ATTACK + bought[UPGRADE_SWORD],
                         GUARD + bought[UPGRADE_SHIELD]);
    hero->mana = MANA_STEP * bought[UPGRADE_MANA];
    hero->coins = before.coins;
    hero->skill_count = SKILL_SLOTS;
    for (int slot = 0; slot < SKILL_SLOTS; slot++)
        hero->skills[slot] = before.skills[slot];
    if (duel->mode != DUEL_CAMPAIGN) {
        hero->power[TILE_COIN] = 0; /* with nothing to buy, a coin is mana too: see duel_collect */
        *foe = *hero;
        return;
    }
    *foe = fighter_with(rival->health, rival->attack, rival->guard);
    foe->skills[0] = SKILL_DEVOUR + duel->fight;
    foe->skill_count = 1;
}

Temperament duel_temperament(const Duel *duel)
{
    static const int slips[] = {0, 0, 55, 20, 0};
    if (duel->mode == DUEL_CAMPAIGN)
        return RIVAL_TABLE[duel->fight].temperament;
    return (Temperament){{10, 10, 10, 10, 10}, slips[duel->strength], !slips[duel->strength]};
}

int duel_upgrade_price(const Duel *duel, Upgrade upgrade)
{
    return duel->upgrades[upgrade] < MOST_UPGRADES ? PRICE + PRICE_STEP * duel->upgrades[upgrade] : 0;
}

void duel_hurt(Duel *duel, int seat, int damage, Events *events)
{
    Fighter *fighter = &duel->fighters[seat];
    int absorbed = min_int(fighter->shield, damage), lost = min_int(fighter->health, damage - absorbed);
    fighter->shield -= absorbed;
    fighter->health -= lost;
    duel->score = min_int(HIGHEST_SCORE, duel->score + (seat ? lost : 0));
    add_event(events, (Event){seat, DUEL_HURT, lost, absorbed});
}

void duel_collect(Duel *duel, Cells cells, Events *events)
{
    int seat = duel->mover, poisoned = count_cells(cells & duel->board.poisoned[seat]);
    Fighter *self = &duel->fighters[seat];
    for (DuelTile kind = 0; kind < TILE_KINDS; kind++) {
        Cells alike = cells & board_cells_of(&duel->board, kind);
        DuelTile counts_as = self->power[kind] ? kind : TILE_MANA;
        int amount =
            count_cells(alike) * (kind == TILE_ATTACK ? duel_attack(duel, seat) : self->power[counts_as]);
        if (!alike)
            continue;
        add_event(events, (Event){seat, DUEL_GAINED, (int)counts_as, amount, alike});
        switch (counts_as) {
        case TILE_ATTACK: duel_hurt(duel, !seat, amount, events); break;
        case TILE_SHIELD: self->shield = min_int(self->most_shield, self->shield + amount); break;
        case TILE_HEART: self->health = min_int(self->most_health, self->health + amount); break;
        case TILE_MANA: self->mana = min_int(MOST_MANA, self->mana + amount); break;
        default: self->coins = min_int(MOST_COINS, self->coins + amount);
        }
    }
    if (poisoned && duel->fighters[!seat].health > 0) { /* the blow that wins comes first */
        add_event(events, (Event){seat, DUEL_POISONED, .set = cells & duel->board.poisoned[seat]});
        duel_hurt(duel, seat, poisoned * POISON_DAMAGE, events);
    }
}
