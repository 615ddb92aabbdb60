/* What may be done in a turn, and what comes of it. */
#include "games/castle/rules/rules.h"

#include "base/numbers.h"
#include "base/utf8.h"

const int PRICES[ARMOUR + 1] = {
    [TORCH] = 15, [AXE] = 10, [SWORD] = 20, [FOOD] = 2, [AMULET] = 30, [ARMOUR] = 50};

static void start(void *state, const Setup *setup)
{
    Castle *castle = state;
    *castle = (Castle){(CastleMode)setup->mode, rng_start((uint64_t)setup->seed, STREAM_RULES),
                       .here = ENTRANCE, .strength = 100, .wealth = 75};
    castle_build(castle);
    castle->rooms[ENTRANCE].visited = castle->rooms[ENTRANCE].seen = true;
}

bool castle_is_lit(const Castle *castle)
{
    return castle->owned[TORCH] || castle->here == ENTRANCE || castle->here == WAY_OUT;
}

int castle_score(const Castle *castle)
{
    return 3 * castle->turns + 5 * castle->strength + 2 * castle->wealth + castle->owned[FOOD]
           + 30 * castle->kills;
}

Routes castle_routes(const Castle *castle, bool past_monsters)
{
    Routes routes;
    int queue[ROOMS] = {castle->here}, count = 1;
    for (int room = 0; room < ROOMS; room++) {
        routes.first_way[room] = WAYS;
        routes.steps[room] = room == castle->here ? 0 : -1;
    }
    for (int i = 0; i < count; i++) {
        const Room *from = &castle->rooms[queue[i]];
        for (int way = 0; way < WAYS && (i == 0 || past_monsters || !from->monster); way++) {
            int to = from->exits[way] == LIFT ? REAR_VESTIBULE : from->exits[way];
            if (!to || !from->walked[way] || from->locks[way] || routes.steps[to] >= 0)
                continue;
            routes.first_way[to] = i == 0 ? way : routes.first_way[queue[i]];
            routes.steps[to] = routes.steps[queue[i]] + 1;
            queue[count++] = to;
        }
    }
    return routes;
}

static Refusal refuse_way(const Castle *castle, int way)
{
    const Room *room = &castle->rooms[castle->here];
    if (way < 0 || way >= WAYS || !room->exits[way])
        return REFUSED_WALL;
    return room->locks[way] && !castle->owned[room->locks[way]] ? REFUSED_LOCKED : ALLOWED;
}

static Refusal refuse_travel(const Castle *castle, int room)
{
    if (room == castle->here)
        return REFUSED_ALREADY_HERE;
    return room > 0 && room < ROOMS && castle_routes(castle, false).steps[room] > 0 ? ALLOWED
                                                                                    : REFUSED_NO_PATH;
}

static Refusal refuse_purchase(const Castle *castle, int item, int amount)
{
    if (item < TORCH || item > ARMOUR)
        return REFUSED_NONSENSE;
    if (amount < 1 || amount > LARGEST_AMOUNT)
        return REFUSED_AMOUNT;
    if (item != FOOD && castle->owned[item] + amount > 1)
        return REFUSED_SECOND_COPY;
    return PRICES[item] * amount > castle->wealth ? REFUSED_TOO_DEAR : ALLOWED;
}

static Refusal refuse_meal(const Castle *castle, int amount)
{
    if (!castle->owned[FOOD])
        return REFUSED_NOT_OWNED;
    if (amount < 1 || amount > LARGEST_AMOUNT)
        return REFUSED_AMOUNT;
    return amount > castle->owned[FOOD] ? REFUSED_TOO_LITTLE_FOOD : ALLOWED;
}

static Refusal refuse_weapon(const Castle *castle, int weapon)
{
    if (weapon == BARE_HANDS)
        return castle->owned[AXE] && castle->owned[SWORD] ? REFUSED_WHICH_WEAPON : ALLOWED;
    if (weapon != AXE && weapon != SWORD)
        return REFUSED_NONSENSE;
    return castle->owned[weapon] ? ALLOWED : REFUSED_NOT_OWNED;
}

static Refusal refuse_deed(const Castle *castle, Action action)
{
    const Room *room = &castle->rooms[castle->here];
    switch (action.kind) {
    case CASTLE_GO:
    case CASTLE_RUN: return refuse_way(castle, action.a);
    case CASTLE_TRAVEL: return refuse_travel(castle, action.a);
    case CASTLE_PICK_UP:
        if (!castle_is_lit(castle))
            return REFUSED_DARK;
        return room->treasure || room->key ? ALLOWED : REFUSED_NOTHING_HERE;
    case CASTLE_SHOP: return ALLOWED;
    case CASTLE_BUY: return refuse_purchase(castle, action.a, action.b);
    case CASTLE_EAT: return refuse_meal(castle, action.a);
    case CASTLE_FIGHT: return refuse_weapon(castle, action.a);
    case CASTLE_AMULET: return castle->owned[AMULET] ? ALLOWED : REFUSED_NOT_OWNED;
    default: return REFUSED_NONSENSE;
    }
}

static bool can_spell(const Castle *castle, Action action)
{
    if (action.a < 0 || action.a > LAST_CHARACTER >> 8 || action.b < 0 || action.b > 255)
        return false;
    return castle->name_length < LONGEST_NAME && !steers_text((uint32_t)(action.a * 256 + action.b));
}

Refusal castle_refusal(const Castle *castle, Action action)
{
    bool has_monster = castle->rooms[castle->here].monster;
    bool needs_monster = action.kind == CASTLE_FIGHT || action.kind == CASTLE_RUN;
    if (castle->phase == CASTLE_NAMING)
        return action.kind == CASTLE_BEGIN || (action.kind == CASTLE_SPELL && can_spell(castle, action))
                   ? ALLOWED
                   : REFUSED_NONSENSE;
    if (castle->phase != CASTLE_EXPLORING)
        return REFUSED_NONSENSE;
    if (action.kind == CASTLE_QUIT)
        return ALLOWED;
    if (castle->is_cornered && action.kind != CASTLE_FIGHT)
        return REFUSED_CORNERED;
    if (has_monster != needs_monster)
        return has_monster ? REFUSED_MONSTER : REFUSED_NO_MONSTER;
    return refuse_deed(castle, action);
}

static void spend_turn(Castle *castle)
{
    castle->turns++;
    castle->strength = max_int(0, castle->strength - TURN_COST);
    if (castle->strength < 1)
        castle->phase = CASTLE_DEAD;
    else if (castle->here == WAY_OUT)
        castle->phase = CASTLE_ESCAPED;
}

static void look_round(Castle *castle)
{
    castle->rooms[castle->here].visited = true;
    castle->rooms[castle->here].seen |= castle_is_lit(castle);
}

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

static void walk(Castle *castle, Way way, CastleEvent told_as, Events *events)
{
    Room *from = &castle->rooms[castle->here];
    Way back = castle_way_back(castle, castle->here, way);
    if (from->locks[way])
        add_event(events, (Event){.kind = CASTLE_UNLOCKED, .a = from->locks[way]});
    from->locks[way] = 0;
    from->walked[way] = true;
    if (back < WAYS)
        castle->rooms[from->exits[way]].walked[back] = true;
    add_event(events, (Event){.kind = (int)told_as, (int)way, from->exits[way]});
    enter(castle, from->exits[way], events);
    spend_turn(castle);
}

/* Each step is a turn. It stops short of the step that would be the last, so that no one dies by asking the
 * way. */
static void travel(Castle *castle, int room, Events *events)
{
    do
        walk(castle, (Way)castle_routes(castle, false).first_way[room], CASTLE_WENT, events);
    while (castle->here != room && castle->strength > TURN_COST);
}

static void pick_up(Castle *castle, Events *events)
{
    Room *room = &castle->rooms[castle->here];
    add_event(events, (Event){.kind = CASTLE_PICKED_UP, room->treasure, room->key});
    castle->wealth += room->treasure;
    if (room->key)
        castle->owned[room->key] = 1;
    room->treasure = room->key = 0;
    spend_turn(castle);
}

/* A visit is one turn, paid with its first purchase: just to look at the wares is free. */
static void buy(Castle *castle, Item item, int amount, Events *events)
{
    castle->wealth -= PRICES[item] * amount;
    castle->owned[item] += amount;
    add_event(events, (Event){.kind = CASTLE_BOUGHT, (int)item, amount});
    look_round(castle);
    if (!castle->has_paid_for_visit)
        spend_turn(castle);
    castle->has_paid_for_visit = true;
}

static void eat(Castle *castle, int amount, Events *events)
{
    castle->owned[FOOD] -= amount;
    castle->strength += FOOD_STRENGTH * amount;
    add_event(events, (Event){.kind = CASTLE_ATE, amount});
    spend_turn(castle);
}

static void fight(Castle *castle, Item weapon, Events *events)
{
    if (weapon == BARE_HANDS)
        weapon = castle->owned[SWORD] ? SWORD : castle->owned[AXE] ? AXE : BARE_HANDS;
    castle->is_cornered = false;
    castle_fight(castle, weapon, events);
    spend_turn(castle);
}

static void run(Castle *castle, Way way, Events *events)
{
    if (rng_below(&castle->rng, 100) < RUN_PERCENT) {
        walk(castle, way, CASTLE_FLED, events);
        return;
    }
    add_event(events, (Event){.kind = CASTLE_CAUGHT});
    castle->is_cornered = true;
    if (refuse_weapon(castle, BARE_HANDS) == ALLOWED)
        fight(castle, BARE_HANDS, events);
}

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

static void carry_out(Castle *castle, Action action, Events *events)
{
    switch ((CastleAction)action.kind) {
    case CASTLE_SPELL: castle->name[castle->name_length++] = action.a * 256 + action.b; break;
    case CASTLE_BEGIN:
        castle->phase = CASTLE_EXPLORING;
        add_event(events, (Event){.kind = CASTLE_BEGAN});
        break;
    case CASTLE_GO: walk(castle, (Way)action.a, CASTLE_WENT, events); break;
    case CASTLE_TRAVEL: travel(castle, action.a, events); break;
    case CASTLE_PICK_UP: pick_up(castle, events); break;
    case CASTLE_SHOP: add_event(events, (Event){.kind = CASTLE_SHOPPED, .a = action.a != 0}); break;
    case CASTLE_BUY: buy(castle, (Item)action.a, action.b, events); break;
    case CASTLE_EAT: eat(castle, action.a, events); break;
    case CASTLE_FIGHT: fight(castle, (Item)action.a, events); break;
    case CASTLE_RUN: run(castle, (Way)action.a, events); break;
    case CASTLE_AMULET: use_amulet(castle, events); break;
    default: castle->phase = CASTLE_GAVE_UP;
    }
}

static void take_turn(Castle *castle, Action action, Events *events)
{
    int was_in = castle->here, turns = castle->turns;
    if (action.kind != CASTLE_BUY) {
        castle->is_shopping = action.kind == CASTLE_SHOP && action.a;
        castle->has_paid_for_visit &= castle->is_shopping;
    }
    carry_out(castle, action, events);
    if (castle->phase > CASTLE_EXPLORING) {
        add_event(events, (Event){.kind = CASTLE_ENDED});
        return;
    }
    if (castle->here != was_in || action.kind == CASTLE_AMULET)
        add_event(events, (Event){.kind = CASTLE_ARRIVED});
    if (castle->turns != turns && castle->strength < WEAK_STRENGTH)
        add_event(events, (Event){.kind = CASTLE_WEAKENED});
}

static void tick(void *state, const Actions *actions, Events *events)
{
    for (int i = 0; i < actions->count; i++)
        if (castle_refusal(state, actions->list[i]) == ALLOWED)
            take_turn(state, actions->list[i], events);
}

static Standing standing(const void *state)
{
    const Castle *castle = state;
    int visited = 0;
    for (int room = 0; room < ROOMS; room++)
        visited += castle->rooms[room].visited;
    return (Standing){.over = castle->phase > CASTLE_EXPLORING,
                      .won = castle->phase == CASTLE_ESCAPED,
                      .waiting = true,
                      .score = castle_score(castle),
                      .level = visited};
}

const Rules CASTLE_RULES = {1,        sizeof(Castle), start,         tick, castle_archive,
                            standing, castle_report,  castle_inspect};
