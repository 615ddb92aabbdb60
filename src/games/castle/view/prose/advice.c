/* Working out the crow's advice. crow.c puts it into words. */
#include "games/castle/view/prose/advice.h"

#include "base/numbers.h"

/* Strength. */
enum {
    FED = 130,   /* a meal goes up to this */
    HUNGRY = 80, /* and waits for this: a lost fight halves strength, and no one eats beside a monster */
    FRAIL = 40,  /* a fight might kill */
    LAST_TURNS = 2 * TURN_COST, /* no time for anything but food */
    DETOUR_MARGIN = 100,        /* with less to spare at the end of a walk, it is time to fetch gold */
};

enum {
    FULL_PACK = 20,  /* food */
    PROPER_MEAL = 5, /* with less food than this, the shop comes before the meal */
    SPARE_GOLD = 40, /* is kept for food when gear is bought */
    EASY_DANGER = 6, /* about two fights in three are won */
};

Item best_weapon(const Castle *castle, Monster monster)
{
    bool has_armour = castle->owned[ARMOUR];
    if (has_both_weapons(castle)
        && castle_danger(monster, AXE, has_armour) < castle_danger(monster, SWORD, has_armour))
        return AXE;
    if (castle->owned[SWORD])
        return SWORD;
    return castle->owned[AXE] ? AXE : BARE_HANDS;
}

bool can_shop_and_live(const Castle *castle)
{
    return castle->strength > TURN_COST || castle->has_paid_for_visit;
}

static Advice advise(AdviceKind kind, CastleAction deed, int a, int b)
{
    return (Advice){.kind = kind, .action = {.kind = (int)deed, .a = a, .b = b}};
}

/* ---- Where to go ---- */

/* As if every door that the player's keys open had been walked through. */
static Routes routes_as_the_crow_knows_them(const Castle *castle)
{
    Castle known = *castle;
    for (int i = FIRST_ROOM; i < ROOMS; i++) {
        Room *room = &known.rooms[i];
        for (Way way = 0; way < WAYS; way++) {
            room->walked[way] = room->exits[way] != NO_ROOM && i != WAY_OUT;
            if (castle->owned[room->locks[way]])
                room->locks[way] = NO_ITEM;
        }
    }
    return castle_routes(&known, PASS_MONSTERS);
}

/* The way out if it can be reached, or else the best key that can. */
static int next_goal(const Castle *castle, const Routes *routes)
{
    if (routes->steps[WAY_OUT] != NO_ROUTE)
        return WAY_OUT;
    int goal = NO_ROOM;
    for (int room = FIRST_ROOM; room < ROOMS; room++)
        if (routes->steps[room] != NO_ROUTE && castle->rooms[room].key > castle->rooms[goal].key)
            goal = room;
    return goal;
}

/* Gold that the player has seen, or one of the two hoards that every castle has. NO_ROOM for none. */
static int nearest_known_gold(const Castle *castle, const Routes *routes)
{
    int nearest = NO_ROOM;
    for (int room = FIRST_ROOM; room < ROOMS; room++) {
        bool is_known = castle->rooms[room].seen || room == MEETING_ROOM || room == TREASURY;
        if (!is_known || !castle->rooms[room].treasure || routes->steps[room] < 1)
            continue;
        if (nearest == NO_ROOM || routes->steps[room] < routes->steps[nearest])
            nearest = room;
    }
    return nearest;
}

/* What there would be if all the gold were turned into food, and eaten. */
static int strength_in_hand(const Castle *castle)
{
    return castle->strength + FOOD_STRENGTH * (castle->owned[FOOD] + food_affordable(castle));
}

static Advice advise_a_step(const Castle *castle)
{
    Routes routes = routes_as_the_crow_knows_them(castle);
    int goal = next_goal(castle, &routes);
    AdviceKind kind = goal == WAY_OUT ? ADVISE_WAY_OUT : ADVISE_KEY;
    int to_spare = strength_in_hand(castle) - TURN_COST * routes.steps[goal];
    int gold = nearest_known_gold(castle, &routes);
    bool is_nearly_out = goal == WAY_OUT && routes.steps[goal] <= routes.steps[gold];
    if (gold != NO_ROOM && to_spare < DETOUR_MARGIN && !is_nearly_out && castle->owned[TORCH]) {
        goal = gold;
        kind = ADVISE_GOLD;
    }
    Advice advice = advise(kind, CASTLE_GO, (int)routes.first_way[goal], 0);
    advice.goal = goal;
    advice.steps = routes.steps[goal];
    return advice;
}

/* ---- With a monster here ---- */

/* To a room that is known to have no monster, or NO_WAY. */
static Way way_to_safety(const Castle *castle)
{
    const Room *room = room_here(castle);
    for (Way way = 0; way < WAYS; way++)
        if (room->walked[way] && !castle->rooms[room->exits[way]].monster)
            return way;
    return NO_WAY;
}

static Advice advise_on_monster(const Castle *castle, Advice step)
{
    const Room *room = room_here(castle);
    Monster monster = (Monster)room->monster;
    Item weapon = best_weapon(castle, monster);
    Advice fight = advise(ADVISE_FIGHT, CASTLE_FIGHT, (int)weapon, 0);
    Way safety = way_to_safety(castle);
    bool is_frail = castle->strength <= FRAIL;
    bool can_recover = castle->owned[FOOD] + food_affordable(castle) >= PROPER_MEAL;
    bool is_easy =
        castle_is_lit(castle) && castle_danger(monster, weapon, castle->owned[ARMOUR]) <= EASY_DANGER;
    if (castle->is_cornered)
        return fight;
    if (is_frail && can_recover && safety != NO_WAY)
        return advise(ADVISE_RETREAT, CASTLE_RUN, (int)safety, 0);
    if (step.action.a == NO_WAY) /* the key is in this room */
        return fight;
    if (is_easy && castle->strength > HUNGRY)
        return fight;
    return advise(ADVISE_RUNNING_PAST, CASTLE_RUN, step.action.a, 0);
}

/* ---- With none ---- */

static bool can_buy(const Castle *castle, Item item, int gold_to_keep)
{
    return !castle->owned[item] && castle->wealth >= PRICES[item] + gold_to_keep;
}

/* Armour and the axe are for the Maldemer that keeps the gold key. NO_ITEM for nothing. */
static Item gear_wanted(const Castle *castle)
{
    bool must_fight = castle->mode == CASTLE_WANDER && !castle->owned[GOLD_KEY];
    int gold_to_keep = castle->owned[FOOD] >= FULL_PACK ? 0 : SPARE_GOLD;
    if (can_buy(castle, TORCH, 0))
        return TORCH;
    if (!castle->owned[AXE] && can_buy(castle, SWORD, gold_to_keep))
        return SWORD;
    if (must_fight && can_buy(castle, ARMOUR, gold_to_keep))
        return ARMOUR;
    if (must_fight && castle->owned[ARMOUR] && can_buy(castle, AXE, gold_to_keep))
        return AXE;
    return NO_ITEM;
}

/* Gold is worth most as strength, so at the last door all of it is spent and eaten. */
static Advice advise_on_leaving(const Castle *castle, Advice step)
{
    int affordable = min_int(food_affordable(castle), LARGEST_AMOUNT);
    if (affordable >= SMALLEST_USEFUL_MEAL && can_shop_and_live(castle))
        return advise(ADVISE_FEAST, CASTLE_BUY, FOOD, affordable);
    if (castle->owned[FOOD] >= SMALLEST_USEFUL_MEAL)
        return advise(ADVISE_FEAST, CASTLE_EAT, castle->owned[FOOD], 0);
    return step;
}

/* The most pressing need comes first. */
static Advice advise_in_peace(const Castle *castle, Advice step)
{
    int food = castle->owned[FOOD];
    int to_buy = min_int(food_affordable(castle), FULL_PACK - food);
    int to_eat = min_int(food, (FED - castle->strength) / FOOD_STRENGTH + 1);
    bool has_time = castle->strength > LAST_TURNS;
    bool is_hungry = castle->strength <= HUNGRY;
    bool is_worth_shopping = castle->has_paid_for_visit || (is_hungry && food < PROPER_MEAL);
    Item gear = gear_wanted(castle);

    if (has_time && castle_refusal(castle, (Action){.kind = CASTLE_PICK_UP}) == ALLOWED)
        return advise(ADVISE_TAKING, CASTLE_PICK_UP, 0, 0);
    if (step.goal == WAY_OUT && step.steps == 1)
        return advise_on_leaving(castle, step);
    if (has_time && gear != NO_ITEM)
        return advise(ADVISE_GEAR, CASTLE_BUY, (int)gear, 1);
    if (is_worth_shopping && to_buy > 0 && food + to_buy >= SMALLEST_USEFUL_MEAL && can_shop_and_live(castle))
        return advise(ADVISE_FOOD, CASTLE_BUY, FOOD, to_buy);
    if (is_hungry && to_eat >= SMALLEST_USEFUL_MEAL)
        return advise(ADVISE_MEAL, CASTLE_EAT, to_eat, 0);
    return step;
}

static bool is_fatal(const Castle *castle, Action action)
{
    if (action.kind == CASTLE_BUY)
        return !can_shop_and_live(castle);
    return action.kind != CASTLE_EAT && castle->strength <= TURN_COST;
}

Advice castle_advise(const Castle *castle)
{
    Advice step = advise_a_step(castle);
    Advice advice;
    if (room_here(castle)->monster)
        advice = advise_on_monster(castle, step);
    else
        advice = advise_in_peace(castle, step);
    if (castle_refusal(castle, advice.action) != ALLOWED || is_fatal(castle, advice.action))
        return (Advice){.kind = ADVISE_NOTHING};
    return advice;
}
