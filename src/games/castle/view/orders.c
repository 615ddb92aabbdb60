/* From a sentence to an action, a question, or an answer that costs nothing. */
#include "games/castle/view/view.h"

#include "base/numbers.h"

/* What a sentence comes to. With no action and no question, it is only talked about. */
typedef struct {
    bool acts;
    Action action;
    Question question;
} Order;

#define ONLY_TALK ((Order){.acts = false})

static Order deed(CastleAction kind, int a, int b)
{
    return (Order){.acts = true, .action = {.kind = (int)kind, .a = a, .b = b}};
}

/* ---- Filling in what was left unsaid ---- */

static Verb verb_for_using(Item item)
{
    if (item == FOOD)
        return VERB_EAT;
    if (item == AXE || item == SWORD)
        return VERB_FIGHT;
    return VERB_USE;
}

/* A line with no verb answers the last question, picks from the shop's list, or names what to use. */
static Sentence fill_in(const Castle *castle, Question question, Sentence sentence)
{
    if (!verb_is_vague(sentence.verb) || sentence.rooms)
        return sentence;
    bool is_number = sentence.has_amount && !sentence.item;
    bool picks_from_list = castle->is_shopping && sentence.verb == VERB_NONE;
    if (sentence.has_way) {
        sentence.verb = question == ASKS_WAY_TO_RUN ? VERB_RUN : VERB_GO;
    } else if (is_number && question == ASKS_FOOD_TO_BUY) {
        sentence.verb = VERB_BUY;
        sentence.item = FOOD;
    } else if (is_number && question == ASKS_FOOD_TO_EAT) {
        sentence.verb = VERB_EAT;
        sentence.item = FOOD;
    } else if (picks_from_list && is_number && sentence.amount == 0) {
        sentence.verb = VERB_LEAVE;
    } else if (picks_from_list && (is_number || sentence.item)) {
        sentence.verb = VERB_BUY;
    } else if (sentence.item) {
        sentence.verb = verb_for_using(sentence.item);
    }
    return sentence;
}

/* ---- The order for each verb ---- */

/* A question is asked only if some answer could work; otherwise `trial` is refused in its place. */
static Order ask_unless_hopeless(const Castle *castle, Question question, Order trial)
{
    if (castle_refusal(castle, trial.action) != ALLOWED)
        return trial;
    return (Order){.question = question};
}

/* There is only one of most things to buy. For food it asks how many. */
static Order order_item(const Castle *castle, Item item)
{
    if (item == FOOD)
        return ask_unless_hopeless(castle, ASKS_FOOD_TO_BUY, deed(CASTLE_BUY, FOOD, 1));
    return deed(CASTLE_BUY, (int)item, 1);
}

/* "buy sword", "buy 3 food", "buy 3" for the third on the list, or just "buy" to see the list. */
static Order order_purchase(const Castle *castle, Sentence sentence)
{
    if (sentence.item && !sentence.has_amount)
        return order_item(castle, sentence.item);
    if (sentence.item && sentence.amount == ALL_OF_IT)
        return deed(CASTLE_BUY, (int)sentence.item, max_int(1, food_affordable(castle)));
    if (sentence.item)
        return deed(CASTLE_BUY, (int)sentence.item, sentence.amount);
    if (!sentence.has_amount)
        return deed(CASTLE_SHOP, 1, 0);
    if (is_for_sale(sentence.amount))
        return order_item(castle, (Item)sentence.amount);
    return deed(CASTLE_BUY, NO_ITEM, 0); /* the rules will refuse it */
}

static Order order_meal(const Castle *castle, Sentence sentence)
{
    if (sentence.item && sentence.item != FOOD)
        return deed(CASTLE_ACTIONS, 0, 0); /* there is no such action, so the rules will refuse it */
    if (!sentence.has_amount)
        return ask_unless_hopeless(castle, ASKS_FOOD_TO_EAT, deed(CASTLE_EAT, 1, 0));
    if (sentence.amount == ALL_OF_IT)
        return deed(CASTLE_EAT, castle->owned[FOOD], 0);
    return deed(CASTLE_EAT, sentence.amount, 0);
}

static bool is_nearer(const Routes *routes, int room, int other)
{
    if (routes->steps[room] == NO_ROUTE)
        return false;
    return routes->steps[other] == NO_ROUTE || routes->steps[room] < routes->steps[other];
}

/* Of the rooms that the words may name: the nearest that has been seen. */
static Order order_travel(const Castle *castle, RoomSet rooms)
{
    /* The other hallways have a word of their own, but this one has no other name. */
    if (set_has(rooms, HALLWAY) && castle->rooms[HALLWAY].seen)
        return deed(CASTLE_TRAVEL, HALLWAY, 0);
    Routes routes = castle_routes(castle, STOP_AT_MONSTERS);
    int best = NO_ROOM;
    for (int room = FIRST_ROOM; room < ROOMS; room++) {
        if (!set_has(rooms, room) || !castle->rooms[room].seen)
            continue;
        if (best == NO_ROOM || is_nearer(&routes, room, best))
            best = room;
    }
    return deed(CASTLE_TRAVEL, best, 0);
}

/* With no way named it asks for one, unless there is no running to be done; the rules then say why. */
static Order order_flight(const Castle *castle, Sentence sentence)
{
    bool can_run = room_here(castle)->monster && !castle->is_cornered;
    if (can_run && !sentence.has_way)
        return (Order){.question = ASKS_WAY_TO_RUN};
    return deed(CASTLE_RUN, (int)sentence.way, 0);
}

/* Plain play is not asked: scripts end with "q", and it has no saved game to lose. */
static Order order_giving_up(const CastleView *view, const Scene *scene)
{
    if (view->question == ASKS_TO_QUIT || scene->showing == SHOW_PLAIN)
        return deed(CASTLE_QUIT, 0, 0);
    return (Order){.question = ASKS_TO_QUIT};
}

static Order order_for(const CastleView *view, const Scene *scene, Sentence sentence)
{
    const Castle *castle = scene->state;
    if (sentence.rooms && (sentence.verb == VERB_NONE || sentence.verb == VERB_GO))
        return order_travel(castle, sentence.rooms);
    switch (sentence.verb) {
    case VERB_GO:
        if (sentence.has_way)
            return deed(CASTLE_GO, (int)sentence.way, 0);
        break;
    case VERB_USE:
        if (sentence.item == AMULET)
            return deed(CASTLE_AMULET, 0, 0);
        break;
    case VERB_LEAVE:
        if (castle->is_shopping)
            return deed(CASTLE_SHOP, 0, 0);
        break;
    case VERB_PICK_UP: return deed(CASTLE_PICK_UP, 0, 0);
    case VERB_SHOP: return deed(CASTLE_SHOP, 1, 0);
    case VERB_BUY: return order_purchase(castle, sentence);
    case VERB_EAT: return order_meal(castle, sentence);
    case VERB_FIGHT: return deed(CASTLE_FIGHT, (int)sentence.item, 0);
    case VERB_RUN: return order_flight(castle, sentence);
    case VERB_QUIT: return order_giving_up(view, scene);
    default: break;
    }
    return ONLY_TALK;
}

/* ---- Carrying it out ---- */

/* The answer to a sentence that the rules never hear of. */
static void talk(Teller teller, Sentence sentence, Showing showing)
{
    if (sentence.verb == VERB_LOOK)
        tell_room(teller);
    else if (sentence.verb == VERB_MIRROR)
        tell_mirrored(teller, sentence.text);
    else if (sentence.verb == VERB_MAP && showing == SHOW_PLAIN)
        tell_map(teller);
    else if (sentence.verb == VERB_MAP)
        tell(teller, TONE_ASIDE, "지도를 들여다본다. 가 본 방은 이름만 대면 찾아간다.",
             "You study your map. Name a room on it, and you will walk there.");
    else if (sentence.verb == VERB_HELP)
        tell_help(teller);
    else if (sentence.verb == VERB_GO)
        tell(teller, TONE_ASIDE, "어느 쪽으로 갈까?", "Go which way?");
    else if (sentence.verb == VERB_USE && sentence.item)
        tell_needless_use(teller, sentence.item);
    else
        tell(teller, TONE_ASIDE, "무엇을 할까? '도움말'을 쳐 보자.", "What now? Try 'help'.");
}

/* An action that is allowed is answered in the next tick, when its events come back. A refusal is answered
 * at once. */
static void try_action(CastleView *view, const Scene *scene, Action action)
{
    Refusal refusal = castle_refusal(scene->state, action);
    if (refusal == ALLOWED) {
        add_action(scene->actions, action);
        view->awaits_events = true;
        return;
    }
    if (refusal == REFUSED_WHICH_WEAPON)
        view->question = ASKS_WEAPON;
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        tell_refusal(teller_for(scene->state, language, &view->story), refusal, action);
    play_sound(scene->speaker, "refuse", 0);
}

static void answer_in_words(CastleView *view, const Scene *scene, Sentence sentence)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        Teller teller = teller_for(scene->state, language, &view->story);
        if (view->question != ASKS_NOTHING)
            tell_question(teller, view->question);
        else
            talk(teller, sentence, scene->showing);
    }
    play_sound(scene->speaker, "castle-page", 0);
}

void castle_carry_out(CastleView *view, const Scene *scene, Sentence sentence)
{
    sentence = fill_in(scene->state, view->question, sentence);
    Order order = order_for(view, scene, sentence);
    view->question = order.question;
    view->shows_map = sentence.verb == VERB_MAP && !view->shows_map; /* a second "map" puts it away */
    view->awaits_events = false;
    if (order.acts)
        try_action(view, scene, order.action);
    else
        answer_in_words(view, scene, sentence);
}

void castle_obey(CastleView *view, const Scene *scene, Sentence sentence)
{
    story_begin_answer(&view->story);
    castle_carry_out(view, scene, sentence);
}

/* By the map, which can point at a room that was never seen by any light. */
void castle_walk_to(CastleView *view, const Scene *scene, int room)
{
    view->shows_map = false;
    add_action(scene->actions, (Action){.kind = CASTLE_TRAVEL, .a = room});
}
