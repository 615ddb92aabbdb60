/* What may be done just now, and if not, why not. Nothing here changes the game, so the view and the bot ask
 * too: to grey a button out, or to explain. */
#include "games/castle/rules/rules.h"

#include "base/utf8.h"

const int PRICES[ARMOUR + 1] = {
    [TORCH] = 15, [AXE] = 10, [SWORD] = 20, [FOOD] = 2, [AMULET] = 30, [ARMOUR] = 50};

static Refusal refuse_unless_owned(const Castle *castle, int item)
{
    return castle->owned[item] ? ALLOWED : REFUSED_NOT_OWNED;
}

/* The way may come from a stranger's replay, so it is checked before it is used as an index. */
static Refusal refuse_way(const Castle *castle, int way)
{
    const Room *room = room_here(castle);
    if (way < 0 || way >= WAYS || !room->exits[way])
        return REFUSED_WALL;
    int key = room->locks[way];
    if (key && !castle->owned[key])
        return REFUSED_LOCKED;
    return ALLOWED;
}

static Refusal refuse_travel(const Castle *castle, int room)
{
    if (room == castle->here)
        return REFUSED_ALREADY_HERE;
    if (room <= NO_ROOM || room >= ROOMS)
        return REFUSED_NO_PATH;
    Routes routes = castle_routes(castle, STOP_AT_MONSTERS);
    return routes.steps[room] == NO_ROUTE ? REFUSED_NO_PATH : ALLOWED;
}

static Refusal refuse_picking_up(const Castle *castle)
{
    const Room *room = room_here(castle);
    if (!castle_is_lit(castle))
        return REFUSED_DARK;
    if (!room->treasure && !room->key)
        return REFUSED_NOTHING_HERE;
    return ALLOWED;
}

/* The amount is checked before the price, so that multiplying the two cannot overflow. */
static Refusal refuse_purchase(const Castle *castle, int item, int amount)
{
    if (!is_for_sale(item))
        return REFUSED_NONSENSE;
    if (amount < 1 || amount > LARGEST_AMOUNT)
        return REFUSED_AMOUNT;
    if (item != FOOD && castle->owned[item] + amount > 1)
        return REFUSED_SECOND_COPY;
    if (PRICES[item] * amount > castle->wealth)
        return REFUSED_TOO_DEAR;
    return ALLOWED;
}

static Refusal refuse_meal(const Castle *castle, int amount)
{
    if (!castle->owned[FOOD])
        return REFUSED_NOT_OWNED;
    if (amount < 1 || amount > LARGEST_AMOUNT)
        return REFUSED_AMOUNT;
    if (amount > castle->owned[FOOD])
        return REFUSED_TOO_LITTLE_FOOD;
    return ALLOWED;
}

static Refusal refuse_weapon(const Castle *castle, int weapon)
{
    if (weapon == ANY_WEAPON)
        return has_both_weapons(castle) ? REFUSED_WHICH_WEAPON : ALLOWED;
    if (weapon != AXE && weapon != SWORD)
        return REFUSED_NONSENSE;
    return refuse_unless_owned(castle, weapon);
}

static Refusal refuse_deed(const Castle *castle, Action action)
{
    switch (action.kind) {
    case CASTLE_GO:
    case CASTLE_RUN: return refuse_way(castle, action.a);
    case CASTLE_TRAVEL: return refuse_travel(castle, action.a);
    case CASTLE_PICK_UP: return refuse_picking_up(castle);
    case CASTLE_SHOP: return ALLOWED;
    case CASTLE_BUY: return refuse_purchase(castle, action.a, action.b);
    case CASTLE_EAT: return refuse_meal(castle, action.a);
    case CASTLE_FIGHT: return refuse_weapon(castle, action.a);
    case CASTLE_AMULET: return refuse_unless_owned(castle, AMULET);
    default: return REFUSED_NONSENSE;
    }
}

/* A name is shown to others, so it may hold nothing that would steer a terminal or turn text round. */
static bool can_spell(const Castle *castle, Action action)
{
    if (action.a < 0 || action.a > LAST_CHARACTER / SPELL_BASE || action.b < 0 || action.b >= SPELL_BASE)
        return false;
    return castle->name_length < LONGEST_NAME && !steers_text((uint32_t)character_spelled(action));
}

static Refusal refuse_while_naming(const Castle *castle, Action action)
{
    if (action.kind == CASTLE_BEGIN)
        return ALLOWED;
    if (action.kind == CASTLE_SPELL && can_spell(castle, action))
        return ALLOWED;
    return REFUSED_NONSENSE;
}

/* The most general reason comes first: with a monster here, it does not matter that a door is locked too. */
Refusal castle_refusal(const Castle *castle, Action action)
{
    bool has_monster = room_here(castle)->monster != NO_MONSTER;
    bool needs_monster = action.kind == CASTLE_FIGHT || action.kind == CASTLE_RUN;
    if (castle->phase == CASTLE_NAMING)
        return refuse_while_naming(castle, action);
    if (castle_is_over(castle))
        return REFUSED_NONSENSE;
    if (action.kind == CASTLE_QUIT)
        return ALLOWED;
    if (castle->is_cornered && action.kind != CASTLE_FIGHT)
        return REFUSED_CORNERED;
    if (has_monster && !needs_monster)
        return REFUSED_MONSTER;
    if (needs_monster && !has_monster)
        return REFUSED_NO_MONSTER;
    return refuse_deed(castle, action);
}
