/* The rivals: how strong each is, and how it chooses. */
#include "games/duel/rules/rules.h"

typedef struct {
    Skill skill;
    int health_percent; /* of what is usual for a fight: less for one that is hard in other ways */
    Temperament temperament;
} RivalKit;

static const RivalKit RIVAL_KITS[RIVALS] = {
    /* a glutton */
    [RIVAL_BLOB] = {.skill = SKILL_DEVOUR,
                    .health_percent = 100,
                    .temperament = {.tastes = {.attack = 8, .shield = 5, .heart = 20, .mana = 10, .coin = 5},
                                    .slip_percent = 55}},
    /* greedy */
    [RIVAL_FOXGLOVE] =
        {.skill = SKILL_GILD,
         .health_percent = 110,
         .temperament = {.tastes = {.attack = 9, .shield = 5, .heart = 8, .mana = 10, .coin = 25},
                         .slip_percent = 30}},
    /* cautious */
    [RIVAL_TURNKEY] =
        {.skill = SKILL_CHAIN,
         .health_percent = 105,
         .temperament = {.tastes = {.attack = 9, .shield = 18, .heart = 10, .mana = 12, .coin = 0},
                         .slip_percent = 25}},
    /* scheming */
    [RIVAL_MADAM_EIGHT] =
        {.skill = SKILL_POISON,
         .health_percent = 100,
         .temperament = {.tastes = {.attack = 10, .shield = 8, .heart = 10, .mana = 20, .coin = 4},
                         .slip_percent = 20}},
    /* headlong */
    [RIVAL_FLURRY] =
        {.skill = SKILL_FREEZE,
         .health_percent = 100,
         .temperament = {.tastes = {.attack = 18, .shield = 3, .heart = 8, .mana = 10, .coin = 0},
                         .slip_percent = 15}},
    /* stubborn */
    [RIVAL_CAIRN] = {.skill = SKILL_QUAKE,
                     .health_percent = 100,
                     .temperament =
                         {.tastes = {.attack = 10, .shield = 16, .heart = 8, .mana = 12, .coin = 0},
                          .slip_percent = 10}},
    /* cunning */
    [RIVAL_VELVET] =
        {.skill = SKILL_BLOODLUST,
         .health_percent = 80,
         .temperament = {.tastes = {.attack = 12, .shield = 8, .heart = 12, .mana = 12, .coin = 3},
                         .slip_percent = 15,
                         .looks_ahead = true}},
    /* furious */
    [RIVAL_CINDER] =
        {.skill = SKILL_BLAZE,
         .health_percent = 100,
         .temperament = {.tastes = {.attack = 14, .shield = 8, .heart = 8, .mana = 12, .coin = 8},
                         .slip_percent = 5,
                         .looks_ahead = true}},
    /* patient */
    [RIVAL_MOREL] = {.skill = SKILL_METEOR,
                     .health_percent = 90,
                     .temperament = {.tastes = {.attack = 9, .shield = 8, .heart = 10, .mana = 22, .coin = 0},
                                     .slip_percent = 20}},
    /* a pirate */
    [RIVAL_PINCH] = {.skill = SKILL_PILFER,
                     .health_percent = 105,
                     .temperament =
                         {.tastes = {.attack = 13, .shield = 8, .heart = 8, .mana = 12, .coin = 10},
                          .slip_percent = 15}},
};

/* Version 1 meets its rivals in order, so each has a strength of its own. */
static const Strength FIXED_STRENGTHS[FIGHTS] = {
    [RIVAL_BLOB] = {.health = 70, .attack = 2, .guard = 1},
    [RIVAL_FOXGLOVE] = {.health = 110, .attack = 3, .guard = 1},
    [RIVAL_TURNKEY] = {.health = 130, .attack = 4, .guard = 2},
    [RIVAL_MADAM_EIGHT] = {.health = 160, .attack = 5, .guard = 2},
    [RIVAL_FLURRY] = {.health = 200, .attack = 5, .guard = 2},
    [RIVAL_CAIRN] = {.health = 210, .attack = 6, .guard = 3},
    [RIVAL_VELVET] = {.health = 200, .attack = 5, .guard = 2},
    [RIVAL_CINDER] = {.health = 240, .attack = 6, .guard = 2},
};

/* Where rivals are chosen, any may come early or late, so strength goes by the fight. */
static const Strength USUAL_STRENGTHS[FIGHTS] = {
    {.health = 100, .attack = 2, .guard = 1},   {.health = 250, .attack = 2, .guard = 1},
    {.health = 420, .attack = 3, .guard = 2},   {.health = 580, .attack = 5, .guard = 2},
    {.health = 750, .attack = 7, .guard = 3},   {.health = 930, .attack = 10, .guard = 3},
    {.health = 1120, .attack = 13, .guard = 4}, {.health = 1350, .attack = 17, .guard = 4},
};

enum { FIERCE_HEALTH_PERCENT = 110 };

Strength duel_rival_strength(const Duel *duel, int rival, bool is_fierce)
{
    enum { ROUNDED_TO = 5 };
    if (!duel_has_heroes(duel))
        return FIXED_STRENGTHS[rival];
    Strength strength = USUAL_STRENGTHS[duel->fight];
    int health = strength.health * RIVAL_KITS[rival].health_percent / 100;
    if (is_fierce)
        health = health * FIERCE_HEALTH_PERCENT / 100;
    strength.health = health - health % ROUNDED_TO;
    return strength;
}

/* The bots of versus have even tastes, and differ in how carefully they play. */
Temperament duel_temperament(const Duel *duel)
{
    enum { EASY_SLIP_PERCENT = 55, FAIR_SLIP_PERCENT = 20 };
    if (duel->mode == DUEL_CAMPAIGN)
        return RIVAL_KITS[duel->rival].temperament;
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
    return RIVAL_KITS[rival].skill;
}
