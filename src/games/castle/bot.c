/* Castle's players. The bot knows the room that it stands in and its map, and nothing of the rest. */
#include "games/castle/rules/rules.h"

#include "base/memory.h"
#include "base/numbers.h"

enum { THINKING_TICKS = 70 /* between turns, so that a watcher can read along */ };

/* Strength. */
enum {
    FED = 95,    /* it eats up to this */
    HUNGRY = 55, /* and not before this: a lost fight halves strength, so food is safer in the pack */
    FRAIL = 35,  /* no fight is worth it */
    LAST_TURNS = 2 * TURN_COST, /* no time for anything but food and walking */
};

enum {
    RESERVE = 24,      /* food that is bought before any armour */
    SMALLEST_SHOP = 3, /* less food than this is not worth the turn that it takes to buy, */
    SMALLEST_MEAL = 2, /* or to eat */
    EASY_DANGER = 6,
};

/* How many steps it would rather walk than take an exit. */
enum { NEVER = -1, GLADLY = 0, LIFT_RELUCTANCE = 100, WAY_OUT_RELUCTANCE = 200, FARTHER_THAN_ANY = 900 };

#define NOTHING ((Action){.kind = CASTLE_ACTIONS}) /* never allowed */

static bool allows(const Castle *castle, Action action)
{
    return castle_refusal(castle, action) == ALLOWED;
}

static Action purchase(Item item, int amount)
{
    return (Action){.kind = CASTLE_BUY, .a = (int)item, .b = amount};
}

/* What it would have if it turned all its gold into food, and ate. */
static int strength_in_hand(const Castle *castle)
{
    return castle->strength + FOOD_STRENGTH * (castle->owned[FOOD] + food_affordable(castle));
}

/* The lift's gate and the door with daylight under it can be told from the rest, and are left for last. */
static int reluctance(const Castle *castle, int room, Way way)
{
    const Room *from = &castle->rooms[room];
    int key = from->locks[way];
    if (from->key && room != castle->here) /* a key that was left behind is worth going back for */
        return GLADLY;
    if (!from->exits[way] || (key && !castle->owned[key]))
        return NEVER;
    if (from->exits[way] == WAY_OUT)
        return strength_in_hand(castle) < FED ? GLADLY : WAY_OUT_RELUCTANCE;
    if (from->walked[way])
        return NEVER;
    return from->exits[way] == LIFT ? LIFT_RELUCTANCE : GLADLY;
}

/* Toward the nearest thing that is left to do. */
static Way way_onward(const Castle *castle)
{
    Routes routes = castle_routes(castle, PASS_MONSTERS);
    Way best = NORTH;
    int least = FARTHER_THAN_ANY;
    for (int room = FIRST_ROOM; room < ROOMS; room++) {
        if (routes.steps[room] == NO_ROUTE)
            continue;
        for (Way way = 0; way < WAYS; way++) {
            int extra = reluctance(castle, room, way);
            int cost = routes.steps[room] + extra;
            if (extra == NEVER || cost >= least)
                continue;
            least = cost;
            best = room == castle->here ? way : routes.first_way[room];
        }
    }
    return best;
}

/* Back to a room with no monster, where it can eat; or `otherwise`. */
static Way way_to_safety(const Castle *castle, Way otherwise)
{
    const Room *room = room_here(castle);
    Way safe = otherwise;
    for (Way way = 0; way < WAYS; way++) {
        const Room *beyond = &castle->rooms[room->exits[way]];
        if (room->walked[way] && !beyond->monster)
            safe = way;
    }
    return safe;
}

/* It fights a monster that is easy or keeps a key, and runs past any other. */
static Action face_monster(const Castle *castle)
{
    const Room *room = room_here(castle);
    Item weapon = castle->owned[SWORD] ? SWORD : BARE_HANDS;
    bool is_easy = castle_danger((Monster)room->monster, weapon, castle->owned[ARMOUR]) <= EASY_DANGER;
    bool wants_fight = castle->strength > FRAIL && (is_easy || room->key);
    Way onward = way_onward(castle);
    Action run = {.kind = CASTLE_RUN, .a = (int)onward};
    if (wants_fight || !allows(castle, run))
        return (Action){.kind = CASTLE_FIGHT, .a = (int)weapon};
    if (room->key || castle->strength < FRAIL)
        run.a = (int)way_to_safety(castle, onward);
    return run;
}

static int food_wanted(const Castle *castle)
{
    return (FED + TURN_COST - castle->strength) / FOOD_STRENGTH;
}

/* Gold that is left at the end is worth most as strength, so before leaving it spends all of it. */
static Action restock(const Castle *castle, bool is_leaving)
{
    int food = castle->owned[FOOD];
    int affordable = food_affordable(castle);
    bool is_short = is_leaving || (castle->strength < HUNGRY && food < food_wanted(castle));
    bool is_ill_stocked = food < RESERVE / 2 && affordable >= RESERVE;
    bool can_spare_armour = affordable + food >= PRICES[ARMOUR] / PRICES[FOOD] + RESERVE;
    if (castle->strength <= TURN_COST) /* the visit would kill it */
        return NOTHING;
    if ((is_short || is_ill_stocked) && !is_leaving && can_spare_armour
        && allows(castle, purchase(ARMOUR, 1)))
        return purchase(ARMOUR, 1);
    if (castle->has_paid_for_visit || (is_short && affordable >= SMALLEST_SHOP) || is_ill_stocked)
        return purchase(FOOD, affordable);
    return NOTHING;
}

static Action keep_fed(const Castle *castle, bool is_leaving)
{
    Action shopping = restock(castle, is_leaving);
    if (shopping.kind == CASTLE_BUY && shopping.b > 0)
        return shopping;
    int meal = 0;
    if (is_leaving)
        meal = min_int(castle->owned[FOOD], LARGEST_AMOUNT);
    else if (castle->strength < HUNGRY)
        meal = min_int(castle->owned[FOOD], food_wanted(castle));
    if (meal < SMALLEST_MEAL)
        return NOTHING;
    return (Action){.kind = CASTLE_EAT, .a = meal};
}

/* The first of its wishes that the rules allow. */
static Action choose(const Castle *castle)
{
    if (castle->phase == CASTLE_NAMING)
        return (Action){.kind = CASTLE_BEGIN};
    if (room_here(castle)->monster)
        return face_monster(castle);

    const Action errands[] = {purchase(TORCH, 1), purchase(SWORD, 1), {.kind = CASTLE_PICK_UP}};
    if (castle->strength > LAST_TURNS)
        for (int i = 0; i < COUNT_OF(errands); i++)
            if (allows(castle, errands[i]))
                return errands[i];
    Way way = way_onward(castle);
    Action feeding = keep_fed(castle, room_here(castle)->exits[way] == WAY_OUT);
    if (allows(castle, feeding))
        return feeding;
    Action step = {.kind = CASTLE_GO, .a = (int)way};
    if (allows(castle, step))
        return step;
    return (Action){.kind = CASTLE_QUIT};
}

void castle_bot(Mind *mind, const void *state, Actions *actions)
{
    mind->wait_ticks++;
    if (mind->wait_ticks % THINKING_TICKS == 0)
        add_action(actions, choose(state));
}

/* Its numbers stray a little past what makes sense, which the rules must refuse. */
void castle_random_player(Mind *mind, const void *state, Actions *actions)
{
    enum { TICKS_BETWEEN = 6, QUIT_CHANCE = 100, A_VALUES = 9, B_VALUES = 6 };
    (void)state;
    if (rng_below(&mind->rng, TICKS_BETWEEN) != 0)
        return;
    bool may_quit = rng_below(&mind->rng, QUIT_CHANCE) == 0; /* seldom, or no game would get far */
    int kinds = may_quit ? CASTLE_ACTIONS + 1 : CASTLE_QUIT;
    int kind = rng_below(&mind->rng, kinds);
    int a_values = kind == CASTLE_TRAVEL ? ROOMS + 2 : A_VALUES;
    int a = rng_below(&mind->rng, a_values) - 1;
    int b = rng_below(&mind->rng, B_VALUES) - 1;
    add_action(actions, (Action){.kind = kind, .a = a, .b = b});
}

void castle_idle_player(Mind *mind, const void *state, Actions *actions)
{
    (void)mind;
    const Castle *castle = state;
    if (castle->phase == CASTLE_NAMING)
        add_action(actions, (Action){.kind = CASTLE_BEGIN});
}
