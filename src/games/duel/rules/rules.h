/* rules.h: the rules of Duel (docs/duel.md). Two seats take turns on one board, and what you match is what
 * you do. No drawing, sound, clock or files here.
 *
 * Each file calls only those below it:
 *   rules.c     a whole game: its start, its ticks and its end
 *   campaign.c  what happens between fights
 *   snapshot.c  the state as bytes, and as JSON
 *   turn.c      one turn, step by step
 *   tactics.c   choosing a move
 *   skills.c    what each skill does
 *   fighters.c  the two fighters' numbers, and what tiles and blows do to them
 *   rivals.c    how strong each rival is, and how it chooses
 *   match.c     what matches, and what relics make of it
 *   shapes.c    lines, squares and neighbours
 *   board.c     the tiles */
#pragma once

#include "games/duel/rules/board.h"
#include "games/duel/rules/puzzle.h"
#include "games/rules.h"

typedef enum { DUEL_CAMPAIGN, DUEL_VERSUS, DUEL_PRACTICE, DUEL_PUZZLES } DuelMode;

/* The levels of versus. */
enum { TWO_PLAYERS = 1, DUEL_EASY_BOT, DUEL_FAIR_BOT, DUEL_HARD_BOT };

typedef enum {
    SKILL_STRIKE,
    SKILL_MEND,
    SKILL_DEVOUR,
    SKILL_GILD,
    SKILL_CHAIN, /* from this to Blaze, any may be drawn as the second skill in versus */
    SKILL_POISON,
    SKILL_FREEZE,
    SKILL_QUAKE,
    SKILL_BLOODLUST,
    SKILL_BLAZE,
    SKILL_METEOR, /* version 1 has none from here on */
    SKILL_ALCHEMY,
    SKILL_VOLLEY,
    SKILL_PILFER,
    SKILLS,
} Skill;

typedef enum { UPGRADE_SWORD, UPGRADE_SHIELD, UPGRADE_HEART, UPGRADE_MANA, UPGRADES } Upgrade;

typedef enum { HERO_KNIGHT, HERO_WITCH, HERO_ARCHER, HEROES } Hero;

/* Version 1 meets the first eight, in order. */
enum {
    RIVAL_BLOB,
    RIVAL_FOXGLOVE,
    RIVAL_TURNKEY,
    RIVAL_MADAM_EIGHT,
    RIVAL_FLURRY,
    RIVAL_CAIRN,
    RIVAL_VELVET,
    RIVAL_CINDER,
    RIVAL_MOREL,
    RIVAL_PINCH,
    RIVALS,
};

enum {
    FIGHTS = 8, /* in a campaign */
    MOST_RELICS = FIGHTS - 1,
    SKILL_SLOTS = 2,
    MOST_MANA = 15,
    MOST_UPGRADES = 5, /* of each kind */
    POISON_DAMAGE = 5, /* for each poisoned tile that is matched */
    LOCK_TURNS = 3,
    PRACTICE_SWAPS = 20,
};

enum {
    STRIKE_TILES = 3,  /* it hits as hard as this many attack tiles */
    MEND_PERCENT = 20, /* of full health */
    HEALTH_PER_UPGRADE = 25,
    MANA_PER_UPGRADE =
        3, /* at the start of each fight. A sword or a shield adds 1 to each tile of its kind */
};

typedef struct {
    int health;
    int attack; /* damage for each attack tile */
    int guard;  /* shield for each shield tile */
} Strength;

/* How a hero sets out. */
typedef struct {
    Strength strength;
    Relic trait;
    Skill skills[SKILL_SLOTS];
} HeroKit;

/* Counts stop at these, so that a saved game can be checked against them. */
enum { MOST_COINS = 999, MOST_TURNS = 9999, OLDEST_AGE = 999, HIGHEST_SCORE = 999999 };

typedef struct {
    int health, most_health;
    int shield, most_shield;
    int mana, coins;
    int power[TILE_KINDS]; /* what one tile of each kind is worth */
    int skills[SKILL_SLOTS];
    int skill_count;
} Fighter;

/* How much a fighter cares for what each kind of tile gives. 10 is sensible. */
typedef struct {
    int attack, shield, heart, mana, coin;
} Tastes;

/* How a fighter that is no person chooses. */
typedef struct {
    Tastes tastes;
    int slip_percent; /* how often it takes any swap at all */
    bool looks_ahead; /* at what the other could do next */
} Temperament;

/* Saves hold these numbers, and some rules ask whether a phase lies between two: keep their order. */
typedef enum {
    DUEL_CAMP, /* before each fight of the campaign */
    DUEL_CHOOSING,
    DUEL_SPRINGING, /* back, from a swap that matched nothing */
    DUEL_SWAPPING,  /* this and the next four are the steps of a turn */
    DUEL_MARKED,
    DUEL_REMOVED,
    DUEL_FALLING,
    DUEL_REFILLING,
    DUEL_CASTING,
    DUEL_DEALING,
    DUEL_DECIDED, /* a fighter is down */
    DUEL_WON,
    DUEL_LOST,
} DuelPhase;

/* The screens of DUEL_CAMP. Version 1 has only the shop, which before the first fight is a briefing. */
typedef enum { CAMP_SHOP, CAMP_HERO, CAMP_REWARD, CAMP_RIVAL } CampStop;

/* The cards of CAMP_RIVAL. Those of CAMP_REWARD are the prizes, and then the purse. */
enum { ROAD_SAFE, ROAD_FIERCE, ROADS };
enum { PRIZES = 2, REWARD_PURSE = PRIZES, REWARDS };
enum { COINS_PER_WIN = 10, COINS_PER_FIERCE_WIN = 55, PURSE_COINS = 60 };

/* A rival that may be fought next. */
typedef struct {
    int rival;
    int prizes[PRIZES]; /* the relics to choose from if it is beaten. A fierce rival uses the first */
} Road;

/* Duel's only option. 0 leaves the hero to the player; from 1 on, it names one. */
enum { OPTION_HERO };

typedef struct {
    DuelMode mode;
    int rules_version;
    int opponent;  /* the level of versus */
    Rng deck;      /* deals the tiles. Nothing that chooses a move may read it */
    Rng rival_rng; /* decides when the rival slips */
    Rng road_rng;  /* draws the rivals and relics that are offered. Nothing that chooses may read it either */

    DuelBoard board;
    Fighter fighters[DUEL_SEATS];
    int phase; /* a DuelPhase */
    int age;   /* ticks since the phase began */
    int mover; /* the seat whose turn it is */
    bool goes_again;
    Swap swap;             /* the last that was tried */
    Cells marked;          /* the tiles that are going, or whose gaps are being filled */
    int bonus[TILE_KINDS]; /* that relics add to them */
    int cast;              /* the last skill */
    int match_count;       /* tiles in the last match */
    int chain;             /* matches since the last swap or skill */

    Hero hero;
    int fight;          /* from 0 */
    int rival;          /* in that fight */
    bool is_fierce;     /* so it is stronger, and has a relic */
    int prizes[PRIZES]; /* for beating it */
    int beaten[FIGHTS]; /* the rival of each earlier fight */
    int stop;           /* a CampStop */
    int card;           /* the one that is marked there */
    Road roads[ROADS];
    int turns; /* swaps in this fight */
    int upgrades[UPGRADES];
    bool may_learn; /* the skill of the rival that was just beaten */
    int score;

    PuzzlePlay puzzle;
} Duel;

typedef enum {
    DUEL_SWAP,    /* a and b: the cells */
    DUEL_CAST,    /* a: the slot */
    DUEL_GO_ON,   /* takes the marked card, or leaves the shop; in practice, takes the next step */
    DUEL_UPGRADE, /* a: which */
    DUEL_LEARN,   /* a: the slot */
    DUEL_PICK,    /* a: the card to mark. Version 1 has none */
    DUEL_ACTIONS,
} DuelAction;

/* An event's seat is the one that it is about. */
typedef enum {
    DUEL_ENTERED,  /* a: the phase */
    DUEL_GAINED,   /* a: the kind of tile; b: how much; set: the tiles */
    DUEL_HURT,     /* a: health lost; b: what the shield took */
    DUEL_POISONED, /* set: the tiles */
    DUEL_GOES_AGAIN,
    DUEL_BOUGHT,
    DUEL_RELIC_ACTED, /* a: the relic or trait; set: the tiles that it worked on */
    DUEL_PICKED,      /* another card is marked */
} DuelEvent;

extern const Rules DUEL_RULES;

/* Heroes come with relics, and with a choice of rival and of reward. */
static inline bool duel_has_heroes(const Duel *duel)
{
    return duel->mode == DUEL_CAMPAIGN && duel->rules_version >= 2;
}

/* ---- campaign.c ---- */

/* Starts the campaign with this hero. */
void duel_set_out(Duel *duel, Hero hero);
/* After a win that is not the last. */
void duel_go_to_camp(Duel *duel, Events *events);
void duel_act_in_camp(Duel *duel, Action action, Events *events);
/* On the camp's screen in hand. The shop has none. */
int duel_card_count(const Duel *duel);
int duel_coins_for_win(bool is_fierce);

/* ---- snapshot.c ---- */

void duel_archive(void *state, Archive *archive);
void duel_report(const void *state, Buffer *json);
void duel_inspect(const void *state, Buffer *json);

/* ---- turn.c ---- */

/* How long each phase lasts; 0 for one that waits for an action. */
extern const int PHASE_TICKS[DUEL_LOST + 1];
void duel_enter(Duel *duel, DuelPhase phase, Events *events);
/* In practice: a step is done, and the next waits for a press. */
bool duel_awaits_step(const Duel *duel);
/* A swap or a skill of the mover's. One that is not allowed does nothing. */
void duel_make_move(Duel *duel, Action action, Events *events);
void duel_take_next_step(Duel *duel, Events *events);

/* ---- tactics.c ---- */

/* It never slips, and looks ahead. */
extern const Temperament BEST_TEMPERAMENT;
/* A move for the seat whose turn it is, from what both can see. */
Action duel_choose(const Duel *duel, Temperament temperament, Rng *rng);

/* ---- skills.c ---- */

extern const int SKILL_COSTS[SKILLS];
bool duel_can_cast(const Duel *duel, int seat, int slot);
/* The tiles that it would touch. */
Cells duel_skill_target(const DuelBoard *board, Skill skill);
/* Returns the tiles that it takes off the board. */
Cells duel_apply_skill(Duel *duel, Skill skill, Events *events);

/* ---- fighters.c ---- */

extern const HeroKit HERO_KITS[HEROES];
/* False for a seat that the rules play themselves. */
bool duel_is_person(const Duel *duel, int seat);
/* For the fight in hand, with the upgrades that have been bought. */
void duel_set_up_fighters(Duel *duel);
/* That of the rival who was beaten last. */
Skill duel_skill_on_offer(const Duel *duel);
/* 0 if there is no more of it to buy. */
int duel_upgrade_price(const Duel *duel, Upgrade upgrade);
bool duel_can_buy(const Duel *duel, Upgrade upgrade);
/* What a fight that drags on adds to each attack tile. */
int duel_fury(const Duel *duel);
/* What one tile of this kind gives this seat, fury included. */
int duel_power(const Duel *duel, int seat, DuelTile kind);
/* Where there is nothing to buy. */
bool duel_coins_are_mana(const Fighter *fighter);
void duel_add_score(Duel *duel, int points);
void duel_hurt(Duel *duel, int seat, int damage, Events *events);
/* Gives the mover what the tiles are worth, with Duel.bonus. */
void duel_collect(Duel *duel, Cells cells, Events *events);

/* ---- rivals.c ---- */

/* In the fight in hand. */
Strength duel_rival_strength(const Duel *duel, int rival, bool is_fierce);
Temperament duel_temperament(const Duel *duel);
Skill duel_skill_of_rival(int rival);
