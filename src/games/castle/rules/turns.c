/* What comes of each action. refusals.c has already made sure that it can be done. */
#include "games/castle/rules/rules.h"

#include "base/numbers.h"

/* Death is looked at first, so the last step out can still kill. */
static void spend_turn(Castle *castle)
{
    castle->turns++;
    castle->strength = max_int(0, castle->strength - TURN_COST);
    if (castle->strength < 1)
        castle->phase = CASTLE_DEAD;
    else if (castle->here == WAY_OUT)
        castle->phase = CASTLE_ESCAPED;
}

/* A room is on the map once it is visited, but has a name there only once it is seen by a light. */
static void look_round(Castle *castle)
{
    castle->rooms[castle->here].visited = true;
    if (castle_is_lit(castle))
        castle->rooms[castle->here].seen = true;
}

/* No one stays in the lift: it sinks at once. */
static void enter(Castle *castle, int room, Events *events)
{
    castle->here = room;
    look_round(castle);
    if (room != LIFT)
        return;
    add_event(events, (Event){.kind = CASTLE_SANK});
    castle->here = REAR_VESTIBULE;
    look_round(castle);
}

/* A door that has been unlocked stays open. Going through one also shows where its other side leads. */
static void walk(Castle *castle, Way way, CastleEvent told_as, Events *events)
{
    Room *from = &castle->rooms[castle->here];
    int to = from->exits[way];
    Way back = castle_way_back(castle, castle->here, way);
    if (from->locks[way]) {
        add_event(events, (Event){.kind = CASTLE_UNLOCKED, .a = from->locks[way]});
        from->locks[way] = NO_ITEM;
    }
    from->walked[way] = true;
    if (back != NO_WAY)
        castle->rooms[to].walked[back] = true;
    add_event(events, (Event){.kind = (int)told_as, .a = (int)way, .b = to});
    enter(castle, to, events);
    spend_turn(castle);
}

/* Each step is a turn. It stops short of the step that would be the last, so that no one dies by asking the
 * way. */
static void travel(Castle *castle, int room, Events *events)
{
    do {
        Routes routes = castle_routes(castle, STOP_AT_MONSTERS);
        walk(castle, routes.first_way[room], CASTLE_WENT, events);
    } while (castle->here != room && castle->strength > TURN_COST);
}

/* Gold and key are taken together, in one turn. */
static void pick_up(Castle *castle, Events *events)
{
    Room *room = &castle->rooms[castle->here];
    add_event(events, (Event){.kind = CASTLE_PICKED_UP, .a = room->treasure, .b = room->key});
    castle->wealth += room->treasure;
    if (room->key)
        castle->owned[room->key] = 1;
    room->treasure = 0;
    room->key = NO_ITEM;
    spend_turn(castle);
}

/* A visit is one turn, paid with its first purchase: just to look at the wares is free. */
static void buy(Castle *castle, Item item, int amount, Events *events)
{
    castle->wealth -= PRICES[item] * amount;
    castle->owned[item] += amount;
    add_event(events, (Event){.kind = CASTLE_BOUGHT, .a = (int)item, .b = amount});
    look_round(castle); /* it may have been a torch */
    if (!castle->has_paid_for_visit)
        spend_turn(castle);
    castle->has_paid_for_visit = true;
}

/* A meal is one turn however large it is, and strength has no ceiling. */
static void eat(Castle *castle, int amount, Events *events)
{
    castle->owned[FOOD] -= amount;
    castle->strength += FOOD_STRENGTH * amount;
    add_event(events, (Event){.kind = CASTLE_ATE, .a = amount});
    spend_turn(castle);
}

static Item weapon_owned(const Castle *castle)
{
    if (castle->owned[SWORD])
        return SWORD;
    if (castle->owned[AXE])
        return AXE;
    return BARE_HANDS;
}

static void fight(Castle *castle, Item weapon, Events *events)
{
    if (weapon == ANY_WEAPON)
        weapon = weapon_owned(castle);
    castle->is_cornered = false;
    castle_fight(castle, weapon, events);
    spend_turn(castle);
}

/* A player who is caught must fight: at once, unless there is a weapon to choose. */
static void run(Castle *castle, Way way, Events *events)
{
    bool gets_away = rng_below(&castle->rng, 100) < RUN_PERCENT;
    if (gets_away) {
        walk(castle, way, CASTLE_FLED, events);
        return;
    }
    add_event(events, (Event){.kind = CASTLE_CAUGHT});
    castle->is_cornered = true;
    if (!has_both_weapons(castle))
        fight(castle, ANY_WEAPON, events);
}

/* It is never used up, and may lead to the very room that it is used in. */
static void use_amulet(Castle *castle, Events *events)
{
    int room;
    do
        room = rng_below(&castle->rng, ROOMS);
    while (!castle->rooms[room].exists || room == ENTRANCE || room == WAY_OUT);
    add_event(events, (Event){.kind = CASTLE_VANISHED});
    enter(castle, room, events);
    spend_turn(castle);
}

/* Anything but buying ends a visit to the shop, and the next visit costs a turn of its own. */
static void note_shop_visit(Castle *castle, Action action)
{
    if (action.kind == CASTLE_BUY)
        return;
    castle->is_shopping = action.kind == CASTLE_SHOP && action.a != 0;
    if (!castle->is_shopping)
        castle->has_paid_for_visit = false;
}

static void carry_out(Castle *castle, Action action, Events *events)
{
    switch ((CastleAction)action.kind) {
    case CASTLE_SPELL: castle->name[castle->name_length++] = character_spelled(action); break;
    case CASTLE_BEGIN:
        castle->phase = CASTLE_EXPLORING;
        add_event(events, (Event){.kind = CASTLE_BEGAN});
        break;
    case CASTLE_GO: walk(castle, (Way)action.a, CASTLE_WENT, events); break;
    case CASTLE_TRAVEL: travel(castle, action.a, events); break;
    case CASTLE_PICK_UP: pick_up(castle, events); break;
    case CASTLE_SHOP:
        add_event(events, (Event){.kind = CASTLE_SHOPPED, .a = castle->is_shopping ? 1 : 0});
        break;
    case CASTLE_BUY: buy(castle, (Item)action.a, action.b, events); break;
    case CASTLE_EAT: eat(castle, action.a, events); break;
    case CASTLE_FIGHT: fight(castle, (Item)action.a, events); break;
    case CASTLE_RUN: run(castle, (Way)action.a, events); break;
    case CASTLE_AMULET: use_amulet(castle, events); break;
    default: castle->phase = CASTLE_GAVE_UP; /* CASTLE_QUIT */
    }
}

/* The room is announced last, so that a long walk describes only where it ends. */
void castle_take_turn(Castle *castle, Action action, Events *events)
{
    int room_before = castle->here;
    int turns_before = castle->turns;
    note_shop_visit(castle, action);
    carry_out(castle, action, events);
    if (castle_is_over(castle)) {
        add_event(events, (Event){.kind = CASTLE_ENDED});
        return;
    }
    if (castle->here != room_before || action.kind == CASTLE_AMULET)
        add_event(events, (Event){.kind = CASTLE_ARRIVED});
    if (castle->turns != turns_before && castle->strength < WEAK_STRENGTH)
        add_event(events, (Event){.kind = CASTLE_WEAKENED});
}
