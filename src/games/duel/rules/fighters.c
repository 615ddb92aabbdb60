/* The two fighters: their numbers, and what tiles and blows do to them. */
#include "games/duel/rules/rules.h"

#include "base/numbers.h"

const HeroKit HERO_KITS[HEROES] = {
    [HERO_KNIGHT] = {.strength = {.health = 130, .attack = 4, .guard = 2},
                     .trait = TRAIT_BASH,
                     .skills = {SKILL_STRIKE, SKILL_MEND}},
    [HERO_WITCH] = {.strength = {.health = 100, .attack = 3, .guard = 2},
                    .trait = TRAIT_SPELL,
                    .skills = {SKILL_METEOR, SKILL_ALCHEMY}},
    [HERO_ARCHER] = {.strength = {.health = 115, .attack = 4, .guard = 2},
                     .trait = TRAIT_ARROW,
                     .skills = {SKILL_VOLLEY, SKILL_PILFER}},
};

static const Strength RIVAL_STRENGTHS[RIVALS] = {
    [RIVAL_BLOB] = {.health = 70, .attack = 2, .guard = 1},
    [RIVAL_FOXGLOVE] = {.health = 110, .attack = 3, .guard = 1},
    [RIVAL_TURNKEY] = {.health = 130, .attack = 4, .guard = 2},
    [RIVAL_MADAM_EIGHT] = {.health = 160, .attack = 5, .guard = 2},
    [RIVAL_FLURRY] = {.health = 200, .attack = 5, .guard = 2},
    [RIVAL_CAIRN] = {.health = 210, .attack = 6, .guard = 3},
    [RIVAL_VELVET] = {.health = 200, .attack = 5, .guard = 2},
    [RIVAL_CINDER] = {.health = 240, .attack = 6, .guard = 2},
};

static const Temperament RIVAL_TEMPERAMENTS[RIVALS] = {
    /* a glutton */
    [RIVAL_BLOB] = {.tastes = {.attack = 8, .shield = 5, .heart = 20, .mana = 10, .coin = 5},
                    .slip_percent = 55},
    /* greedy */
    [RIVAL_FOXGLOVE] = {.tastes = {.attack = 9, .shield = 5, .heart = 8, .mana = 10, .coin = 25},
                        .slip_percent = 30},
    /* cautious */
    [RIVAL_TURNKEY] = {.tastes = {.attack = 9, .shield = 18, .heart = 10, .mana = 12, .coin = 0},
                       .slip_percent = 25},
    /* scheming */
    [RIVAL_MADAM_EIGHT] = {.tastes = {.attack = 10, .shield = 8, .heart = 10, .mana = 20, .coin = 4},
                           .slip_percent = 20},
    /* headlong */
    [RIVAL_FLURRY] = {.tastes = {.attack = 18, .shield = 3, .heart = 8, .mana = 10, .coin = 0},
                      .slip_percent = 15},
    /* stubborn */
    [RIVAL_CAIRN] = {.tastes = {.attack = 10, .shield = 16, .heart = 8, .mana = 12, .coin = 0},
                     .slip_percent = 10},
    /* cunning */
    [RIVAL_VELVET] = {.tastes = {.attack = 12, .shield = 8, .heart = 12, .mana = 12, .coin = 3},
                      .slip_percent = 15,
                      .looks_ahead = true},
    /* furious */
    [RIVAL_CINDER] = {.tastes = {.attack = 14, .shield = 8, .heart = 8, .mana = 12, .coin = 8},
                      .slip_percent = 5,
                      .looks_ahead = true},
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
static Fighter fresh_hero(const Fighter *before, const int upgrades[UPGRADES])
{
    Strength strength = HERO_KITS[HERO_KNIGHT].strength;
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

/* Outside the campaign, the second fighter is a copy of the first. */
void duel_set_up_fighters(Duel *duel)
{
    Fighter *hero = &duel->fighters[0];
    Fighter *rival = &duel->fighters[1];
    *hero = fresh_hero(hero, duel->upgrades);
    if (duel->mode == DUEL_CAMPAIGN) {
        *rival = fighter_with(RIVAL_STRENGTHS[duel->fight]);
        rival->skills[0] = (int)duel_skill_of_rival(duel->fight);
        rival->skill_count = 1;
    } else {
        hero->power[TILE_COIN] = 0; /* see duel_coins_are_mana */
        *rival = *hero;
    }
}

/* The bots of versus have even tastes, and differ in how carefully they play. */
Temperament duel_temperament(const Duel *duel)
{
    enum { EASY_SLIP_PERCENT = 55, FAIR_SLIP_PERCENT = 20 };
    if (duel->mode == DUEL_CAMPAIGN)
        return RIVAL_TEMPERAMENTS[duel->fight];
    Temperament bot = {.tastes = {.attack = 10, .shield = 10, .heart = 10, .mana = 10, .coin = 10}};
    if (duel->opponent == DUEL_EASY_BOT)
        bot.slip_percent = EASY_SLIP_PERCENT;
    else if (duel->opponent == DUEL_FAIR_BOT)
        bot.slip_percent = FAIR_SLIP_PERCENT;
    else
        bot.looks_ahead = true;
    return bot;
}

Skill duel_skill_of_rival(int rival)
{
    return (Skill)(SKILL_DEVOUR + rival);
}

Skill duel_skill_on_offer(const Duel *duel)
{
    return duel_skill_of_rival(duel->fight - 1);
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
    if (kind == TILE_COIN && duel_coins_are_mana(self))
        kind = TILE_MANA;
    int amount = count_cells(cells) * duel_power(duel, seat, kind);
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
        if (alike)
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
