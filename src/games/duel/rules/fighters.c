/* The two fighters: their numbers, and what tiles and blows do to them. */
#include "games/duel/rules/rules.h"

#include "base/numbers.h"

/* Where there is no choice of hero, everyone has the knight's strength, and no trait. */
const HeroKit HERO_KITS[HEROES] = {
    [HERO_KNIGHT] = {.strength = {.health = 130, .attack = 4, .guard = 2},
                     .trait = TRAIT_BASH,
                     .skills = {SKILL_STRIKE, SKILL_MEND}},
    [HERO_WITCH] = {.strength = {.health = 70, .attack = 5, .guard = 1},
                    .trait = TRAIT_SPELL,
                    .skills = {SKILL_METEOR, SKILL_ALCHEMY}},
    [HERO_ARCHER] = {.strength = {.health = 95, .attack = 5, .guard = 1},
                     .trait = TRAIT_ARROW,
                     .skills = {SKILL_VOLLEY, SKILL_PILFER}},
};

enum {
    HEALING = 2,            /* health for each heart tile */
    SHIELD_TILES_HELD = 12, /* a shield is full after this many */
    CALM_TURNS = 40,        /* after these, both hit harder and harder, so that every fight ends */
    FURY_TURNS = 8,         /* attack tiles gain 1 this often */
};

/* The shop. */
enum {
    FIRST_PRICE = 15, /* coins */
    PRICE_STEP = 10,  /* more for each of that kind already bought */
};

bool duel_is_person(const Duel *duel, int seat)
{
    return seat == 0 || (duel->mode == DUEL_VERSUS && duel->opponent == TWO_PLAYERS);
}

/* At full health, with no shield, mana or skills. */
static Fighter fighter_with(Strength strength)
{
    return (Fighter){
        .health = strength.health,
        .most_health = strength.health,
        .most_shield = SHIELD_TILES_HELD * strength.guard,
        .power = {[TILE_ATTACK] = strength.attack,
                  [TILE_SHIELD] = strength.guard,
                  [TILE_HEART] = HEALING,
                  [TILE_MANA] = 1,
                  [TILE_COIN] = 1},
    };
}

/* Coins and skills are carried from fight to fight, and the rest starts afresh. */
static Fighter fresh_hero(const Duel *duel)
{
    const Fighter *before = &duel->fighters[0];
    const int *upgrades = duel->upgrades;
    Strength strength = HERO_KITS[duel->hero].strength;
    strength.health += HEALTH_PER_UPGRADE * upgrades[UPGRADE_HEART];
    strength.attack += upgrades[UPGRADE_SWORD];
    strength.guard += upgrades[UPGRADE_SHIELD];

    Fighter hero = fighter_with(strength);
    hero.mana = MANA_PER_UPGRADE * upgrades[UPGRADE_MANA];
    hero.coins = before->coins;
    hero.skill_count = SKILL_SLOTS;
    for (int slot = 0; slot < SKILL_SLOTS; slot++)
        hero.skills[slot] = before->skills[slot];
    return hero;
}

static Fighter fresh_rival(const Duel *duel)
{
    Fighter fighter = fighter_with(duel_rival_strength(duel, duel->rival, duel->is_fierce));
    fighter.skills[0] = (int)duel_skill_of_rival(duel->rival);
    fighter.skill_count = 1;
    return fighter;
}

static void ready_relics(Duel *duel)
{
    DuelBoard *board = &duel->board;
    board->relics[1] = duel->is_fierce ? only_relic((Relic)duel->prizes[0]) : 0;
    for (int seat = 0; seat < DUEL_SEATS; seat++) {
        board->free_swaps[seat] = includes_relic(board->relics[seat], RELIC_GLOVE) ? FREE_SWAPS : 0;
        board->swaps_made[seat] = 0;
    }
}

/* Outside the campaign, the second fighter is a copy of the first. */
void duel_set_up_fighters(Duel *duel)
{
    Fighter *hero = &duel->fighters[0];
    Fighter *rival = &duel->fighters[1];
    *hero = fresh_hero(duel);
    if (duel->mode == DUEL_CAMPAIGN) {
        *rival = fresh_rival(duel);
        ready_relics(duel);
    } else {
        hero->power[TILE_COIN] = 0; /* see duel_coins_are_mana */
        *rival = *hero;
    }
}

Skill duel_skill_on_offer(const Duel *duel)
{
    return duel_skill_of_rival(duel->beaten[duel->fight - 1]);
}

int duel_upgrade_price(const Duel *duel, Upgrade upgrade)
{
    int bought = duel->upgrades[upgrade];
    if (bought >= MOST_UPGRADES)
        return 0;
    return FIRST_PRICE + PRICE_STEP * bought;
}

bool duel_can_buy(const Duel *duel, Upgrade upgrade)
{
    int price = duel_upgrade_price(duel, upgrade);
    return price > 0 && price <= duel->fighters[0].coins;
}

int duel_fury(const Duel *duel)
{
    if (duel->turns < CALM_TURNS)
        return 0;
    return 1 + (duel->turns - CALM_TURNS) / FURY_TURNS;
}

int duel_power(const Duel *duel, int seat, DuelTile kind)
{
    int power = duel->fighters[seat].power[kind];
    if (kind == TILE_ATTACK)
        power += duel_fury(duel);
    return power;
}

bool duel_coins_are_mana(const Fighter *fighter)
{
    return fighter->power[TILE_COIN] == 0;
}

void duel_add_score(Duel *duel, int points)
{
    duel->score = min_int(HIGHEST_SCORE, duel->score + points);
}

/* The shield takes what it can. Health that the rival loses is the player's score. */
void duel_hurt(Duel *duel, int seat, int damage, Events *events)
{
    Fighter *fighter = &duel->fighters[seat];
    int absorbed = min_int(fighter->shield, damage);
    int lost = min_int(fighter->health, damage - absorbed);
    fighter->shield -= absorbed;
    fighter->health -= lost;
    if (seat == 1)
        duel_add_score(duel, lost);
    add_event(events, (Event){.seat = seat, .kind = DUEL_HURT, .a = lost, .b = absorbed});
}

/* `cells` are all of this kind. */
static void collect_kind(Duel *duel, DuelTile kind, Cells cells, Events *events)
{
    int seat = duel->mover;
    Fighter *self = &duel->fighters[seat];
    int tiles = count_cells(cells) + duel->bonus[kind];
    if (kind == TILE_COIN && duel_coins_are_mana(self))
        kind = TILE_MANA;
    int amount = tiles * duel_power(duel, seat, kind);
    add_event(events, (Event){.seat = seat, .kind = DUEL_GAINED, .a = (int)kind, .b = amount, .set = cells});
    switch (kind) {
    case TILE_ATTACK: duel_hurt(duel, duel_other_seat(seat), amount, events); break;
    case TILE_SHIELD: self->shield = min_int(self->most_shield, self->shield + amount); break;
    case TILE_HEART: self->health = min_int(self->most_health, self->health + amount); break;
    case TILE_MANA: self->mana = min_int(MOST_MANA, self->mana + amount); break;
    case TILE_COIN: self->coins = min_int(MOST_COINS, self->coins + amount); break;
    case TILE_KINDS: break;
    }
}

void duel_collect(Duel *duel, Cells cells, Events *events)
{
    for (DuelTile kind = 0; kind < TILE_KINDS; kind++) {
        Cells alike = cells & board_cells_of(&duel->board, kind);
        if (alike || duel->bonus[kind] > 0)
            collect_kind(duel, kind, alike, events);
    }

    /* Poison comes last, and not at all after the blow that wins: so a fight is never drawn. */
    int seat = duel->mover;
    const Fighter *foe = &duel->fighters[duel_other_seat(seat)];
    Cells poisoned = cells & duel->board.poisoned[seat];
    if (poisoned && foe->health > 0) {
        add_event(events, (Event){.seat = seat, .kind = DUEL_POISONED, .set = poisoned});
        duel_hurt(duel, seat, count_cells(poisoned) * POISON_DAMAGE, events);
    }
}
