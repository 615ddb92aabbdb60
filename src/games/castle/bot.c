/* Castle's players. The bot knows the room that it stands in and its map, and nothing of the rest. */
#include "games/castle/rules/rules.h"

#include "base/numbers.h"

enum {
    THINKING_TICKS = 70,
    HUNGRY = 55, /* a lost fight halves strength, so the rest is safer in the pack than in the stomach */
    FED = 95,
    RESERVE = 24, /* food that is bought before any armour */
    FAR = 100,
};

static bool allows(const Castle *castle, Action action)
{
    return castle_refusal(castle, action) == ALLOWED;
}

static int strength_in_hand(const Castle *castle)
{
    return castle->strength + FOOD_STRENGTH * (castle->owned[FOOD] + castle->wealth / PRICES[FOOD]);
}

/* The lift's gate and the door with daylight under it can be told from the rest, and are left for last. */
static int reluctance(const Castle *castle, int room, Way way)
{
    const Room *from = &castle->rooms[room];
    if (!from->exits[way] || (from->locks[way] && !castle->owned[from->locks[way]]))
        return -1;
    if (from->exits[way] == WAY_OUT)
        return strength_in_hand(castle) < FED ? 0 : 2 * FAR;
    if (from->walked[way])
        return -1;
    return from->exits[way] == LIFT ? FAR : 0;
}

/* Toward the nearest thing that is left to do. */
static Way way_onward(const Castle *castle)
{
    Routes routes = castle_routes(castle, true);
    int best = NORTH, least = 9 * FAR;
    for (int room = HALLWAY; room < ROOMS; room++) {
        for (Way way = 0; way < WAYS && routes.steps[room] >= 0; way++) {
            int cost = castle->rooms[room].key && room != castle->here ? 0 : reluctance(castle, room, way);
            if (cost < 0 || cost + routes.steps[room] >= least)
                continue;
            least = cost + routes.steps[room];
            best = room == castle->here ? (int)way : routes.first_way[room];
        }
    }
    return (Way)best;
}

static Action face_monster(const Castle *castle)
{
    const Room *room = &castle->rooms[castle->here];
    Item weapon = castle->owned[SWORD] ? SWORD : BARE_HANDS;
    bool is_easy = castle_danger((Monster)room->monster, weapon, castle->owned[ARMOUR]) <= 6;
    Action run = {.kind = CASTLE_RUN, .a = (int)way_onward(castle)};
    if ((castle->strength > HUNGRY - 20 && (is_easy || room->key)) || !allows(castle, run))
        return (Action){.kind = CASTLE_FIGHT, .a = (int)weapon};
    for (int way = 0; way < WAYS && (room->key || castle->strength < HUNGRY - 20);
         way++) /* somewhere safe to eat */
        if (room->walked[way] && !castle->rooms[room->exits[way]].monster)
            run.a = way;
    return run;
}

/* Whatever is left at the end is worth most as strength. */
static Action keep_fed(const Castle *castle, bool is_leaving)
{
    int affordable = castle->wealth / PRICES[FOOD],
        wanted = (FED + TURN_COST - castle->strength) / FOOD_STRENGTH;
    bool is_hungry = castle->strength < HUNGRY || is_leaving, can_shop = castle->strength > TURN_COST;
    bool is_short = is_hungry && (is_leaving || castle->owned[FOOD] < wanted);
    bool is_ill_stocked = castle->owned[FOOD] < RESERVE / 2 && affordable >= RESERVE;
    Action armour = {.kind = CASTLE_BUY, ARMOUR, 1};
    if ((is_short || is_ill_stocked) && can_shop && allows(castle, armour) && !is_leaving
        && affordable + castle->owned[FOOD] >= PRICES[ARMOUR] / PRICES[FOOD] + RESERVE)
        return armour;
    if (affordable > 0 && can_shop
        && (castle->has_paid_for_visit || (is_short && affordable > 2) || is_ill_stocked))
        return (Action){.kind = CASTLE_BUY, FOOD, affordable};
    int meal = is_hungry ? min_int(castle->owned[FOOD], is_leaving ? LARGEST_AMOUNT : wanted) : 0;
    return (Action){.kind = CASTLE_EAT, .a = meal > 1 ? meal : 0};
}

static Action choose(const Castle *castle)
{
    const Room *room = &castle->rooms[castle->here];
    if (castle->phase == CASTLE_NAMING)
        return (Action){.kind = CASTLE_BEGIN};
    if (room->monster)
        return face_monster(castle);
    Way way = way_onward(castle);
    Action wishes[] = {{.kind = CASTLE_BUY, TORCH, 1},
                       {.kind = CASTLE_BUY, SWORD, 1},
                       {.kind = CASTLE_PICK_UP},
                       keep_fed(castle, room->exits[way] == WAY_OUT),
                       {.kind = CASTLE_GO, .a = (int)way}};
    for (int i = castle->strength > 2 * TURN_COST ? 0 : 3; i < 5; i++)
        if (allows(castle, wishes[i]))
            return wishes[i];
    return (Action){.kind = CASTLE_QUIT};
}

void castle_bot(Mind *mind, const void *state, Actions *actions)
{
    if (++mind->wait_ticks % THINKING_TICKS == 0)
        add_action(actions, choose(state));
}

void castle_random_player(Mind *mind, const void *state, Actions *actions)
{
    (void)state;
    if (rng_below(&mind->rng, 6))
        return;
    int kind = rng_below(&mind->rng, rng_below(&mind->rng, 100) ? CASTLE_QUIT : CASTLE_ACTIONS + 1);
    int a = rng_below(&mind->rng, kind == CASTLE_TRAVEL ? ROOMS + 2 : 9) - 1;
    add_action(actions, (Action){0, kind, a, rng_below(&mind->rng, 6) - 1});
}

void castle_idle_player(Mind *mind, const void *state, Actions *actions)
{
    (void)mind;
    if (((const Castle *)state)->phase == CASTLE_NAMING)
        add_action(actions, (Action){.kind = CASTLE_BEGIN});
}
