/* rules.h: the rules of Duel. Two sides take turns on one board, and what you match is what you do. */
#pragma once

#include "games/duel/rules/board.h"
#include "games/rules.h"

typedef enum { DUEL_CAMPAIGN, DUEL_VERSUS, DUEL_PRACTICE } DuelMode;

typedef enum {
    SKILL_STRIKE,
    SKILL_MEND,
    SKILL_DEVOUR, /* this and the rest are the rivals', in their order */
    SKILL_GILD,
    SKILL_CHAIN,
    SKILL_POISON,
    SKILL_FREEZE,
    SKILL_QUAKE,
    SKILL_BLOODLUST,
    SKILL_BLAZE,
    SKILLS,
} Skill;

typedef enum { UPGRADE_SWORD, UPGRADE_SHIELD, UPGRADE_HEART, UPGRADE_MANA, UPGRADES } Upgrade;

enum {
    RIVALS = SKILLS - SKILL_DEVOUR,
    SKILL_SLOTS = 2,
    MOST_MANA = 15,
    MOST_COINS = 999,
    MOST_TURNS = 9999,
    OLDEST_AGE = 999,
    HIGHEST_SCORE = 999999,
    MOST_UPGRADES = 5,
    LONG_MATCH = 4, /* tiles that earn another turn */
    POISON_DAMAGE = 5,
    LOCK_TURNS = 3,
    PRACTICE_SWAPS = 20,
    TWO_PLAYERS = 1, /* the first level of versus; the rest are bots */
};

typedef struct {
    int health, most_health, shield, most_shield, mana, coins;
    int power[TILE_KINDS]; /* what one tile of each kind is worth */
    int skills[SKILL_SLOTS], skill_count;
} Fighter;

/* How a side that is no person chooses. */
typedef struct {
    int tastes[TILE_KINDS]; /* for what each kind gives, where 10 is sensible */
    int slip_percent;       /* how often it takes any swap at all */
    bool looks_ahead;       /* at what the other side could do next */
} Temperament;

typedef struct {
    int health, attack, guard;
    Temperament temperament;
} Rival;

typedef enum {
    DUEL_CAMP, /* before each fight of the campaign */
    DUEL_CHOOSING,
    DUEL_SPRINGING,
    DUEL_SWAPPING,
    DUEL_MARKED,
    DUEL_REMOVED,
    DUEL_FALLING,
    DUEL_REFILLING,
    DUEL_CASTING,
    DUEL_DEALING,
    DUEL_DECIDED, /* a side is down */
    DUEL_WON,
    DUEL_LOST,
} DuelPhase;

typedef struct {
    DuelMode mode;
    int strength; /* the level of versus */
    Rng deck;     /* deals the tiles. Nothing that chooses a move may read it */
    Rng whims;    /* the rival's slips */

    DuelBoard board;
    Fighter fighters[2];
    int phase, age; /* ticks since the phase began */
    int mover;
    bool goes_again;
    Swap swap;
    Cells marked; /* the tiles that are going, or whose gaps are being filled */
    int cast;     /* the skill, while casting */
    int match_count, chain;

    int fight; /* from 0: which rival */
    int turns; /* in this fight */
    int upgrades[UPGRADES];
    bool may_learn; /* the skill of the rival that was just beaten */
    int score;
} Duel;

typedef enum {
    DUEL_SWAP,    /* a and b: the cells */
    DUEL_CAST,    /* a: the slot */
    DUEL_GO_ON,   /* leaves the camp; in practice, takes the next stage */
    DUEL_UPGRADE, /* a: which */
    DUEL_LEARN,   /* a: the slot */
    DUEL_ACTIONS,
} DuelAction;

/* An event's seat is the side that it is about. */
typedef enum {
    DUEL_ENTERED, /* a: the phase */
    DUEL_GAINED,  /* a: the kind of tile; b: how much; set: the tiles */
    DUEL_HURT,    /* a: health lost; b: what the shield took */
    DUEL_POISONED,
    DUEL_GOES_AGAIN,
    DUEL_BOUGHT,
} DuelEvent;

extern const Rules DUEL_RULES;
extern const int PHASE_TICKS[DUEL_LOST + 1];

/* rules.c */
/* False for a side that the rules play themselves. */
bool duel_is_person(const Duel *duel, int seat);
/* In practice: a stage is done, and the next waits for a press. */
bool duel_awaits_step(const Duel *duel);
/* What an attack tile is worth now. It grows when a fight drags on. */
int duel_attack(const Duel *duel, int seat);
int duel_fury(const Duel *duel);

/* fighters.c */
extern const Rival RIVAL_TABLE[RIVALS];
void duel_muster(Duel *duel);
Temperament duel_temperament(const Duel *duel);
/* 0 if there is no more of it to buy. */
int duel_upgrade_price(const Duel *duel, Upgrade upgrade);
void duel_hurt(Duel *duel, int seat, int damage, Events *events);
/* Gives the mover what the tiles are worth. */
void duel_collect(Duel *duel, Cells cells, Events *events);

/* skills.c */
extern const int SKILL_COSTS[SKILLS];
bool duel_can_cast(const Duel *duel, int seat, int slot);
/* The tiles that it would touch. */
Cells duel_skill_target(const DuelBoard *board, Skill skill);
/* Returns the tiles that it takes off the board. */
Cells duel_work_skill(Duel *duel, Skill skill, Events *events);

/* tactics.c: a move for the side whose turn it is, from what both can see */
Action duel_choose(const Duel *duel, Temperament temperament, Rng *whims);

/* snapshot.c */
void duel_archive(void *state, Archive *archive);
void duel_report(const void *state, Buffer *json);
void duel_inspect(const void *state, Buffer *json);

/* bot.c */
extern const Temperament BOT_TEMPERAMENT;
Player duel_bot, duel_random_player, duel_idle_player;
