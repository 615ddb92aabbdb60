/* rules.h: the rules of Castle. A turn is one action, and no clock runs between turns. Each file calls only
 * those above it in this list.
 *   building.h  making the castle, for each mode
 *   routes.c    finding the way
 *   refusals.c  what may be done
 *   fight.c     one fight
 *   turns.c     what comes of each action
 *   snapshot.c  the state as bytes
 *   rules.c     the start, and the score */
#pragma once

#include "games/rules.h"

typedef enum { CASTLE_CLASSIC, CASTLE_WANDER } CastleMode;
typedef enum { NORTH, SOUTH, EAST, WEST, UP, DOWN, WAYS, NO_WAY = WAYS } Way;
enum { COMPASS_WAYS = UP /* the first four, which stay on one floor */ };
enum { CELLAR = -1, GROUND_FLOOR, UPSTAIRS };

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
    FIRST_ROOM = HALLWAY,
} RoomName;

typedef uint32_t RoomSet; /* a bit for each room */

typedef enum { NO_MONSTER, WEREWOLF, FLESHGORGER, MALDEMER, ICE_DRAGON, MONSTERS } Monster;

/* From the torch to the armour they are numbered as in the shop. */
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
    ITEMS,
    NO_ITEM = BARE_HANDS,
    ANY_WEAPON = BARE_HANDS, /* in CASTLE_FIGHT: whichever is owned */
} Item;

/* How hard the game is. The prices are in refusals.c, and the odds of a fight in fight.c. */
enum {
    STARTING_STRENGTH = 100, /* twenty turns, without food */
    STARTING_WEALTH = 75,    /* a torch, a sword and twenty food */
    TURN_COST = 5,           /* strength */
    FOOD_STRENGTH = 5,       /* so each food pays for one turn */
    WEAK_STRENGTH = 10,      /* under this comes a warning */
    RUN_PERCENT = 70,        /* of tries to run from a monster work */
    LEAST_TREASURE = 10,     /* gold in an ordinary room, */
    LEAST_HOARD = 100,       /* and in the meeting room and the treasury; */
    TREASURE_SPREAD = 100,   /* each has up to 99 more */
};

enum {
    LONGEST_NAME = 16, /* characters */
    SPELL_BASE = 256,  /* see CASTLE_SPELL */
    MAP_COLUMNS = 6,
    MAP_ROWS = 3,
    LARGEST_AMOUNT = 99999,
};

typedef struct {
    int column, row, floor;
} MapPlace;

typedef struct {
    /* These are fixed when the castle is built. */
    bool exists;
    MapPlace place;
    int exits[WAYS]; /* the room that each leads to, or NO_ROOM */

    int locks[WAYS]; /* the key that opens it, or 0; a door is never locked from behind */
    int treasure;    /* gold */
    int monster;
    int key;            /* that lies here, or 0 */
    bool visited, seen; /* seen: with a light */
    bool walked[WAYS];  /* so the player knows where it leads */
} Room;

typedef enum { CASTLE_NAMING, CASTLE_EXPLORING, CASTLE_ESCAPED, CASTLE_DEAD, CASTLE_GAVE_UP } CastlePhase;

typedef struct {
    CastleMode mode;
    Rng rng;
    Room rooms[ROOMS];
    int phase;
    int here;               /* the room that the player is in */
    int name[LONGEST_NAME]; /* as Unicode numbers */
    int name_length;
    int strength, wealth, turns, kills;
    int owned[ITEMS]; /* how many of each */
    bool is_shopping, has_paid_for_visit;
    bool is_cornered; /* running failed, and the fight waits only for a choice of weapon */
} Castle;

typedef enum {
    CASTLE_SPELL, /* adds the character a * SPELL_BASE + b to the name */
    CASTLE_BEGIN,
    CASTLE_GO,     /* a: the way */
    CASTLE_TRAVEL, /* a: a room, by the shortest known path */
    CASTLE_PICK_UP,
    CASTLE_SHOP,  /* a: 1 to begin a visit, 0 to end it */
    CASTLE_BUY,   /* a: the item; b: how many */
    CASTLE_EAT,   /* a: how many */
    CASTLE_FIGHT, /* a: the weapon, or ANY_WEAPON */
    CASTLE_RUN,   /* a: the way */
    CASTLE_AMULET,
    CASTLE_QUIT,
    CASTLE_ACTIONS,
} CastleAction;

/* Why an action cannot be done. One that is refused costs nothing. */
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
    CASTLE_EVENTS,
} CastleEvent;

enum { ROUND_MONSTER_ATTACKS = 1, ROUND_WOUNDS_MONSTER = 2, ROUND_WOUNDS_PLAYER = 4 };

extern const Rules CASTLE_RULES;
extern const int PRICES[ARMOUR + 1];

static inline RoomSet set_of(int room)
{
    return (RoomSet)1 << room;
}

static inline bool set_has(RoomSet rooms, int room)
{
    return rooms & set_of(room);
}

static inline Way opposite_way(Way way)
{
    static const Way opposites[WAYS] = {
        [NORTH] = SOUTH, [SOUTH] = NORTH, [EAST] = WEST, [WEST] = EAST, [UP] = DOWN, [DOWN] = UP};
    return opposites[way];
}

static inline bool is_for_sale(int item)
{
    return item >= TORCH && item <= ARMOUR;
}

static inline int character_spelled(Action action)
{
    return action.a * SPELL_BASE + action.b;
}

static inline const Room *room_here(const Castle *castle)
{
    return &castle->rooms[castle->here];
}

/* The two rooms that are out of doors need no torch. */
static inline bool castle_is_lit(const Castle *castle)
{
    return castle->owned[TORCH] || castle->here == ENTRANCE || castle->here == WAY_OUT;
}

static inline bool castle_is_over(const Castle *castle)
{
    return castle->phase != CASTLE_NAMING && castle->phase != CASTLE_EXPLORING;
}

static inline bool has_both_weapons(const Castle *castle)
{
    return castle->owned[AXE] && castle->owned[SWORD];
}

static inline int food_affordable(const Castle *castle)
{
    return castle->wealth / PRICES[FOOD];
}

/* routes.c */
enum { NO_ROUTE = -1 };
/* From here to each room, by exits that have been walked. */
typedef struct {
    Way first_way[ROOMS];
    int steps[ROOMS]; /* or NO_ROUTE */
} Routes;
typedef enum { STOP_AT_MONSTERS, PASS_MONSTERS } MonsterChoice;
Routes castle_routes(const Castle *castle, MonsterChoice monsters);
/* The exit that leads back, or NO_WAY: some doors lead one way only. */
Way castle_way_back(const Castle *castle, int from, Way way);

/* refusals.c */
Refusal castle_refusal(const Castle *castle, Action action);

/* fight.c */
/* The higher it is, the less likely a win. */
int castle_danger(Monster monster, Item weapon, bool has_armour);
/* Fights the room's monster once. */
void castle_fight(Castle *castle, Item weapon, Events *events);

/* turns.c. The action must be allowed. */
void castle_take_turn(Castle *castle, Action action, Events *events);

/* snapshot.c */
void castle_archive(void *state, Archive *archive);
void castle_report(const void *state, Buffer *json);
void castle_inspect(const void *state, Buffer *json);

/* rules.c */
int castle_score(const Castle *castle);

/* ../bot.c */
Player castle_bot, castle_random_player, castle_idle_player;
