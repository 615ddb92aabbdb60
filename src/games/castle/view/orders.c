/* From a sentence to an action, a question, or an answer that costs nothing. */
#include "games/castle/view/view.h"

#include "base/numbers.h"
#include "games/castle/view/parser/vocabulary.h"
#include "games/castle/view/prose/things.h"

/* What a sentence comes to. With no action, question or excuse, it is only talked about. */
typedef struct {
    bool acts;
    Action action;
    Question question;
    Phrase excuse; /* why it cannot be done, if that is something that the rules would not know */
} Order;

#define ONLY_TALK ((Order){.acts = false})

static Order deed(CastleAction kind, int a, int b)
{
    return (Order){.acts = true, .action = {.kind = (int)kind, .a = a, .b = b}};
}

static Order excuse(const char *korean, const char *english)
{
    return (Order){.excuse = {korean, english}};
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
    bool names_other = sentence.rooms || (sentence.named & ~(unsigned)(NAMES_CROW | NAMES_SELF | NAMES_ROOM));
    if (!sentence.item && sentence.nouns.count && word_is_listed(sentence.nouns.list[0], "weapon 무기"))
        return excuse("무기는 도끼와 칼이 있다. 어느 것을 살까?", "There is an axe, and a sword. Buy which?");
    if (sentence.item ? !is_for_sale((int)sentence.item) : names_other)
        return excuse("그건 까마귀가 팔지 않는다.", "The crow does not sell that.");
    if (sentence.item && !sentence.has_amount)
        return order_item(castle, sentence.item);
    if (sentence.item == FOOD && sentence.amount == ALL_OF_IT)
        return deed(CASTLE_BUY, FOOD, max_int(1, food_affordable(castle)));
    if (sentence.item && sentence.amount == ALL_OF_IT)
        return order_item(castle, sentence.item);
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

/* "go north to the kitchen" goes only if that is the way to it. */
static Order order_step(const Castle *castle, Sentence sentence)
{
    int beyond = room_here(castle)->exits[sentence.way];
    if (!sentence.rooms || !beyond || set_has(sentence.rooms, beyond))
        return deed(CASTLE_GO, (int)sentence.way, 0);
    Order travel = order_travel(castle, sentence.rooms);
    Routes routes = castle_routes(castle, STOP_AT_MONSTERS);
    return routes.first_way[travel.action.a] == sentence.way ? travel : deed(CASTLE_TRAVEL, NO_ROOM, 0);
}

static Order order_walk(const Castle *castle, Sentence sentence)
{
    const Room *room = room_here(castle);
    if (sentence.has_way)
        return order_step(castle, sentence);
    if (room->monster) /* the rules will say what to do about it */
        return deed(CASTLE_TRAVEL, NO_ROOM, 0);
    if (sentence.goes_back) {
        for (int behind = FIRST_ROOM; behind < ROOMS; behind++) {
            Order travel = deed(CASTLE_TRAVEL, behind, 0);
            if (set_has(sentence.rooms, behind) && castle_refusal(castle, travel.action) == ALLOWED)
                return travel;
        }
        return excuse("돌아가는 길을 모른다.", "You know no way back.");
    }
    if (sentence.rooms)
        return order_travel(castle, sentence.rooms);
    if ((sentence.named & NAMES_STAIRS) && !room->exits[UP] && !room->exits[DOWN])
        return excuse("여기에는 계단이 없다.", "There are no stairs here.");
    if (sentence.named & NAMES_CASTLE)
        return excuse("이미 성 안이다.", "You are in the castle already.");
    return excuse("어느 쪽으로 갈까? 북, 남, 동, 서, 위, 아래로 말하자.",
                  "Go which way? Say north, south, east, west, up or down.");
}

/* With no way named it asks for one, unless there is no running to be done; the rules then say why. */
static Order order_flight(const Castle *castle, Sentence sentence)
{
    bool can_run = room_here(castle)->monster && !castle->is_cornered;
    if (can_run && !sentence.has_way)
        return (Order){.question = ASKS_WAY_TO_RUN};
    return deed(CASTLE_RUN, (int)sentence.way, 0);
}

/* The rules pick up whatever is here, so it is for us to see that it is what was asked for. */
static Order order_picking_up(const Castle *castle, Sentence sentence)
{
    const Room *room = room_here(castle);
    Order order = deed(CASTLE_PICK_UP, 0, 0);
    bool wants_key = sentence.item || (sentence.named & NAMES_KEY);
    if (castle_refusal(castle, order.action) != ALLOWED)
        return order;
    if (wants_key && (!room->key || (sentence.item && (int)sentence.item != room->key)))
        return excuse("여기에 그런 열쇠는 없다.", "There is no such key here.");
    if ((sentence.named & NAMES_GOLD) && !room->treasure)
        return excuse("여기에는 금화가 없다.", "There is no gold here.");
    if (sentence.has_amount && !wants_key && sentence.amount != ALL_OF_IT
        && sentence.amount != room->treasure)
        return excuse("주울 거면 다 줍자.", "Take all of it, or none.");
    return order;
}

/* In the dark there is no telling one monster from another, and any name will do. */
static Order order_fight(const Castle *castle, Sentence sentence)
{
    int monster = room_here(castle)->monster;
    if (monster && sentence.monster && (int)sentence.monster != monster && castle_is_lit(castle))
        return excuse("여기 있는 것은 그 괴물이 아니다.", "That is not the monster that is here.");
    bool is_armed = castle->owned[AXE] || castle->owned[SWORD];
    if (monster && is_armed && (sentence.named & NAMES_HANDS) && !sentence.item)
        return excuse("무기를 두고 맨손으로 싸울 수는 없다.",
                      "Not with bare hands, while you have a weapon.");
    return deed(CASTLE_FIGHT, (int)sentence.item, 0);
}

/* Lines from a pipe are not asked: scripts end with "q", and there is nobody to answer. */
static Order order_giving_up(const CastleView *view, const Scene *scene)
{
    bool is_script = scene->showing == SHOW_PLAIN && !scene->ui->has[DEVICE_KEYBOARD];
    if (view->question == ASKS_TO_QUIT || is_script)
        return deed(CASTLE_QUIT, 0, 0);
    return (Order){.question = ASKS_TO_QUIT};
}

static Order order_for(const CastleView *view, const Scene *scene, Sentence sentence)
{
    const Castle *castle = scene->state;
    switch (sentence.verb) {
    case VERB_GO:
    case VERB_ENTER: return order_walk(castle, sentence);
    case VERB_OUT: return excuse("여기서는 곧장 나갈 수 없다.", "There is no way straight out from here.");
    case VERB_USE:
        if (sentence.item == AMULET)
            return deed(CASTLE_AMULET, 0, 0);
        break;
    case VERB_LEAVE:
        if (castle->is_shopping)
            return deed(CASTLE_SHOP, 0, 0);
        break;
    case VERB_AGAIN: return excuse("다시 할 일이 없다.", "There is nothing to do again.");
    case VERB_PICK_UP: return order_picking_up(castle, sentence);
    case VERB_SHOP: return deed(CASTLE_SHOP, 1, 0);
    case VERB_BUY: return order_purchase(castle, sentence);
    case VERB_EAT: return order_meal(castle, sentence);
    case VERB_FIGHT: return order_fight(castle, sentence);
    case VERB_RUN: return order_flight(castle, sentence);
    case VERB_QUIT: return order_giving_up(view, scene);
    default: break;
    }
    return ONLY_TALK;
}

/* ---- Carrying it out ---- */

/* The answer to a sentence that the rules never hear of. */
static void talk(Teller teller, const Sentence *sentence, Showing showing)
{
    if (sentence->verb >= VERB_EXAMINE)
        tell_answer(teller, sentence);
    else if (sentence->verb == VERB_LOOK)
        tell_room(teller);
    else if (sentence->verb == VERB_MIRROR)
        tell_mirrored(teller, sentence->text);
    else if (sentence->verb == VERB_MAP && showing == SHOW_PLAIN)
        tell_map(teller);
    else if (sentence->verb == VERB_MAP)
        tell(teller, TONE_ASIDE, "지도를 들여다본다. 가 본 방은 이름만 대면 찾아간다.",
             "You study your map. Name a room on it, and you will walk there.");
    else if (sentence->verb == VERB_HELP)
        tell_help(teller);
    else if (sentence->verb == VERB_USE && sentence->item)
        tell_needless_use(teller, sentence->item);
    else
        tell(teller, TONE_ASIDE, "무엇을 할까? '도움말'을 쳐 보자.", "What now? Try 'help'.");
}

/* An action that is allowed is answered in the next tick, when its events come back. A refusal is answered
 * at once. */
static Upshot try_action(CastleView *view, const Scene *scene, Action action)
{
    Refusal refusal = castle_refusal(scene->state, action);
    if (refusal == ALLOWED) {
        add_action(scene->actions, action);
        view->awaits_events = true;
        view->agenda.action = action;
        return UPSHOT_DONE;
    }
    if (refusal == REFUSED_WHICH_WEAPON)
        view->question = ASKS_WEAPON;
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        tell_refusal(teller_for(scene->state, language, &view->story), refusal, action);
    play_sound(scene->speaker, "refuse", 0);
    return refusal == REFUSED_WHICH_WEAPON ? UPSHOT_ASKED : UPSHOT_FAILED;
}

static Upshot make_excuse(CastleView *view, const Scene *scene, const Sentence *sentence, const Phrase words)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        Teller teller = teller_for(scene->state, language, &view->story);
        tell_phrase(teller, TONE_BAD, words);
        if (sentence->verb == VERB_OUT)
            tell_exits(teller);
    }
    play_sound(scene->speaker, "refuse", 0);
    return UPSHOT_FAILED;
}

static Upshot answer_in_words(CastleView *view, const Scene *scene, const Sentence *sentence)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        Teller teller = teller_for(scene->state, language, &view->story);
        if (view->question != ASKS_NOTHING)
            tell_question(teller, view->question);
        else
            talk(teller, sentence, scene->showing);
    }
    play_sound(scene->speaker, "castle-page", 0);
    if (view->question != ASKS_NOTHING)
        return UPSHOT_ASKED;

    /* Singing is done when it has been answered. Taking the throne is not. */
    Verb verb = sentence->verb;
    bool lacks_item = verb == VERB_USE && !((const Castle *)scene->state)->owned[sentence->item];
    bool has_failed = verb == VERB_NONE || verb == VERB_CARRY || verb == VERB_TASTE || verb == VERB_BREAK
                      || verb == VERB_CLIMB || lacks_item;
    return has_failed ? UPSHOT_FAILED : UPSHOT_DONE;
}

Upshot castle_carry_out(CastleView *view, const Scene *scene, Sentence sentence)
{
    const Castle *castle = scene->state;
    sentence = castle_interpret(view, castle, sentence);
    if (sentence.verb != VERB_NONE && sentence.verb != VERB_QUIT && sentence.verb != VERB_AGAIN)
        view->last = sentence;
    sentence = castle_find_way(view, castle, sentence);
    bool drops_question =
        sentence.verb == VERB_LEAVE && !castle->is_shopping && view->question != ASKS_NOTHING;
    if (drops_question)
        sentence.verb = VERB_LOOK;
    Order order = order_for(view, scene, sentence);
    view->question = order.question;
    view->shows_map = sentence.verb == VERB_MAP && !view->shows_map; /* a second "map" puts it away */
    view->awaits_events = false;
    if (order.acts)
        return try_action(view, scene, order.action);
    if (order.excuse[ENGLISH])
        return make_excuse(view, scene, &sentence, order.excuse);
    return answer_in_words(view, scene, &sentence);
}

void castle_obey(CastleView *view, const Scene *scene, Sentence sentence)
{
    story_begin_answer(&view->story);
    castle_drop_agenda(view, scene);
    castle_carry_out(view, scene, sentence);
}

/* By the map, which can point at a room that was never seen by any light. */
void castle_walk_to(CastleView *view, const Scene *scene, int room)
{
    story_begin_answer(&view->story);
    castle_drop_agenda(view, scene);
    view->shows_map = false;
    try_action(view, scene, (Action){.kind = CASTLE_TRAVEL, .a = room});
}
