/* rules.h: the rules of Castle. A turn is one action, and no clock runs between turns. */
#pragma once

#include "games/rules.h"

typedef enum { CASTLE_CLASSIC, CASTLE_WANDER } CastleMode;
typedef enum { NORTH, SOUTH, EAST, WEST, UP, DOWN, WAYS } Way;

typedef enum {
    NO_ROOM,
    HALLWAY,
    AUDIENCE_CHAMBER,
    GREAT_HALL,
    MEETING_ROOM,
    INNER_HALLWAY,
    ENTRANCE,
    KITCHEN,
    STOREROOM,
    LIFT,
    REAR_VESTIBULE,
    WAY_OUT,
    DUNGEON,
    GUARDROOM,
    MASTER_BEDROOM,
    UPPER_HALLWAY,
    TREASURY,
    MAIDS_BEDROOM,
    DRESSING_CHAMBER,
    LIFT_ROOM,
    CHAPEL, /* this and the rest are in wander only */
    GLASSHOUSE,
    WINE_CELLAR,
    ARMOURY,
    CRYPT,
    LIBRARY,
    GALLERY,
    MUSIC_ROOM,
    OBSERVATORY,
    ROOMS,
} RoomName;

typedef enum { NO_MONSTER, WEREWOLF, FLESHGORGER, MALDEMER, ICE_DRAGON, MONSTERS } Monster;

/* The first six are numbered as in the shop. */
typedef enum {
    BARE_HANDS,
    TORCH,
    AXE,
    SWORD,
    FOOD,
    AMULET,
    ARMOUR,
    COPPER_KEY,
    SILVER_KEY,
    GOLD_KEY,
    ITEMS
} Item;

enum {
    TURN_COST = 5,
    FOOD_STRENGTH = 5,
    WEAK_STRENGTH = 10, /* under this comes a warning */
    RUN_PERCENT = 70,
    LONGEST_NAME = 16, /* characters */
    MAP_COLUMNS = 6,
    MAP_ROWS = 3,
    LARGEST_AMOUNT = 99999,
};

typedef struct {
    /* These are fixed when the castle is built. */
    bool exists;
    int column, row, floor; /* on the map; the cellar is floor -1 */
    int exits[WAYS];

    int locks[WAYS]; /* the key that opens it, or 0; a door is never locked from behind */
    int treasure, monster, key;
    bool visited, seen; /* seen: with a light */
    bool walked[WAYS];  /* so the player knows where it leads */
} Room;

typedef enum { CASTLE_NAMING, CASTLE_EXPLORING, CASTLE_ESCAPED, CASTLE_DEAD, CASTLE_GAVE_UP } CastlePhase;

typedef struct {
    CastleMode mode;
    Rng rng;
    Room rooms[ROOMS];
    int phase, here;
    int name[LONGEST_NAME], name_length;
    int strength, wealth, turns, kills;
    int owned[ITEMS];
    bool is_shopping, has_paid_for_visit;
    bool is_cornered; /* running failed, and the fight waits only for a choice of weapon */
} Castle;

typedef enum {
    CASTLE_SPELL, /* adds the character a * 256 + b to the name */
    CASTLE_BEGIN,
    CASTLE_GO,     /* a: the way */
    CASTLE_TRAVEL, /* a: a room, by the shortest known path */
    CASTLE_PICK_UP,
    CASTLE_SHOP,  /* a: 1 to begin a visit, 0 to end it */
    CASTLE_BUY,   /* a: the item; b: how many */
    CASTLE_EAT,   /* a: how many */
    CASTLE_FIGHT, /* a: the weapon, or 0 for the only one */
    CASTLE_RUN,   /* a: the way */
    CASTLE_AMULET,
    CASTLE_QUIT,
    CASTLE_ACTIONS,
} CastleAction;

typedef enum {
    ALLOWED,
    REFUSED_NONSENSE,
    REFUSED_MONSTER,
    REFUSED_CORNERED,
    REFUSED_NO_MONSTER,
    REFUSED_WALL,
    REFUSED_LOCKED,
    REFUSED_NO_PATH,
    REFUSED_ALREADY_HERE,
    REFUSED_DARK,
    REFUSED_NOTHING_HERE,
    REFUSED_AMOUNT,
    REFUSED_TOO_DEAR,
    REFUSED_SECOND_COPY,
    REFUSED_NOT_OWNED,
    REFUSED_TOO_LITTLE_FOOD,
    REFUSED_WHICH_WEAPON,
} Refusal;

typedef enum {
    CASTLE_BEGAN,
    CASTLE_WENT,      /* a: the way; b: the room that it led to */
    CASTLE_FLED,      /* the same */
    CASTLE_UNLOCKED,  /* a: the key */
    CASTLE_SANK,      /* in the lift */
    CASTLE_VANISHED,  /* by the amulet */
    CASTLE_ARRIVED,   /* at the end of any of those */
    CASTLE_PICKED_UP, /* a: treasure; b: a key, or 0 */
    CASTLE_SHOPPED,   /* a: 1 as a visit begins, 0 as it ends */
    CASTLE_BOUGHT,    /* a: the item; b: how many */
    CASTLE_ATE,       /* a: how many */
    CASTLE_CAUGHT,    /* while running */
    CASTLE_ENGAGED,   /* a: the monster; b: the weapon */
    CASTLE_ROUND,     /* a: the monster; b: ROUND_ flags */
    CASTLE_KILLED,    /* a: the monster */
    CASTLE_BEATEN,    /* a: the monster */
    CASTLE_WEAKENED,
    CASTLE_ENDED,
} CastleEvent;

enum { ROUND_MONSTER_ATTACKS = 1, ROUND_WOUNDS_MONSTER = 2, ROUND_WOUNDS_PLAYER = 4 };

extern const Rules CASTLE_RULES;
extern const int PRICES[ARMOUR + 1];

/* rules.c */
Refusal castle_refusal(const Castle *castle, Action action);
bool castle_is_lit(const Castle *castle);
int castle_score(const Castle *castle);
/* By walked exits: the first way to take toward each room (or WAYS), and the steps to it (or -1). */
typedef struct {
    int first_way[ROOMS], steps[ROOMS];
} Routes;
Routes castle_routes(const Castle *castle, bool past_monsters);

/* fight.c */
int castle_danger(Monster monster, Item weapon, bool has_armour);
/* Fights the room's monster once. */
void castle_fight(Castle *castle, Item weapon, Events *events);

/* plan.c */
void castle_build(Castle *castle);
/* The exit that leads back, if there is one; else WAYS. */
Way castle_way_back(const Castle *castle, int from, Way way);

/* snapshot.c */
void castle_archive(void *state, Archive *archive);
void castle_report(const void *state, Buffer *json);
void castle_inspect(const void *state, Buffer *json);

/* bot.c */
Player castle_bot, castle_random_player, castle_idle_player;
