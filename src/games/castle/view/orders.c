/* From a sentence to an action, a question, or an answer that costs nothing. */
#include "games/castle/view/view.h"

#include "base/encoding.h"
#include "base/graphemes.h"
#include "base/numbers.h"

/* What a sentence comes to. With no action, it is only talked about. */
typedef struct {
    bool acts;
    Action action;
    Question question;
} Order;

static Order deed(CastleAction kind, int a, int b)
{
    return (Order){true, {0, (int)kind, a, b}};
}

/* A question is asked only if some answer could work; otherwise `trial` is refused in its place. */
static Order ask_unless_hopeless(const Castle *castle, Question question, Order trial)
{
    return castle_refusal(castle, trial.action) == ALLOWED ? (Order){.question = question} : trial;
}

static Order order_purchase(const Castle *castle, Sentence sentence)
{
    int affordable = max_int(1, castle->wealth / PRICES[FOOD]);
    if (!sentence.item && sentence.has_amount && sentence.amount >= TORCH && sentence.amount <= ARMOUR)
        sentence = (Sentence){.item = (Item)sentence.amount};
    if (!sentence.item)
        return sentence.has_amount ? deed(CASTLE_BUY, 0, 0) : deed(CASTLE_SHOP, 1, 0);
    if (sentence.item == FOOD && !sentence.has_amount)
        return ask_unless_hopeless(castle, ASKS_FOOD_TO_BUY, deed(CASTLE_BUY, FOOD, 1));
    return deed(CASTLE_BUY, (int)sentence.item,
                sentence.amount == ALL_OF_IT ? affordable
                : sentence.has_amount        ? sentence.amount
                                             : 1);
}

static Order order_meal(const Castle *castle, Sentence sentence)
{
    if (sentence.item && sentence.item != FOOD)
        return deed(CASTLE_ACTIONS, 0, 0);
    if (!sentence.has_amount)
        return ask_unless_hopeless(castle, ASKS_FOOD_TO_EAT, deed(CASTLE_EAT, 1, 0));
    return deed(CASTLE_EAT, sentence.amount == ALL_OF_IT ? castle->owned[FOOD] : sentence.amount, 0);
}

/* Of the rooms that the words may name: the nearest that has been seen. "hallway" is the hallway itself
 * first. */
static Order order_travel(const Castle *castle, uint32_t rooms)
{
    Routes routes = castle_routes(castle, false);
    int best = NO_ROOM;
    for (int room = HALLWAY; room < ROOMS && best != HALLWAY; room++)
        if (rooms >> room & 1 && castle->rooms[room].seen
            && (!best
                || (unsigned)routes.steps[room] < (unsigned)routes.steps[best])) /* -1 is then the farthest */
            best = room;
    return deed(CASTLE_TRAVEL, best, 0);
}

static Order order_flight(const Castle *castle, Sentence sentence)
{
    if (sentence.has_way || !castle->rooms[castle->here].monster || castle->is_cornered)
        return deed(CASTLE_RUN, (int)sentence.way, 0);
    return (Order){.question = ASKS_WAY_TO_RUN};
}

/* A line with no verb answers the last question, picks from the shop's list, or names what to use. */
static Sentence fill_in(const Castle *castle, Question question, Sentence sentence)
{
    if (sentence.verb > VERB_USE || sentence.rooms)
        return sentence;
    bool is_number = sentence.has_amount && !sentence.item;
    if (sentence.has_way) {
        sentence.verb = question == ASKS_WAY_TO_RUN ? VERB_RUN : VERB_GO;
    } else if (is_number && (question == ASKS_FOOD_TO_BUY || question == ASKS_FOOD_TO_EAT)) {
        sentence.verb = question == ASKS_FOOD_TO_BUY ? VERB_BUY : VERB_EAT;
        sentence.item = FOOD;
    } else if (castle->is_shopping && !sentence.verb && (is_number || sentence.item)) {
        sentence.verb = is_number && sentence.amount == 0 ? VERB_LEAVE : VERB_BUY;
    } else if (sentence.item == FOOD) {
        sentence.verb = VERB_EAT;
    } else if (sentence.item) {
        sentence.verb = sentence.item == AXE || sentence.item == SWORD ? VERB_FIGHT : VERB_USE;
    }
    return sentence;
}

static Order order_for(const Castle *castle, Sentence sentence)
{
    if (sentence.rooms && sentence.verb <= VERB_GO)
        return order_travel(castle, sentence.rooms);
    switch (sentence.verb) {
    case VERB_GO: return sentence.has_way ? deed(CASTLE_GO, (int)sentence.way, 0) : (Order){0};
    case VERB_USE: return sentence.item == AMULET ? deed(CASTLE_AMULET, 0, 0) : (Order){0};
    case VERB_PICK_UP: return deed(CASTLE_PICK_UP, 0, 0);
    case VERB_SHOP: return deed(CASTLE_SHOP, 1, 0);
    case VERB_LEAVE: return castle->is_shopping ? deed(CASTLE_SHOP, 0, 0) : (Order){0};
    case VERB_BUY: return order_purchase(castle, sentence);
    case VERB_EAT: return order_meal(castle, sentence);
    case VERB_FIGHT: return deed(CASTLE_FIGHT, (int)sentence.item, 0);
    case VERB_RUN: return order_flight(castle, sentence);
    case VERB_QUIT: return deed(CASTLE_QUIT, 0, 0);
    default: return (Order){0};
    }
}

static void tell_question(Teller teller, Question question)
{
    const Castle *castle = teller.castle;
    if (question == ASKS_FOOD_TO_BUY)
        tell(teller, TONE_HEADING, "\"몇 개 드릴까? %d개까지 되겠군.\"", "\"How many? You could run to %d.\"",
             castle->wealth / PRICES[FOOD]);
    else if (question == ASKS_FOOD_TO_EAT)
        tell(teller, TONE_HEADING, "몇 개를 먹을까? %d개 있다.", "How much will you eat? You have %d.",
             castle->owned[FOOD]);
    else if (question == ASKS_TO_QUIT)
        tell(teller, TONE_HEADING, "정말 여기서 포기할까? (예/아니요)", "Really give up here? (yes/no)");
    else
        tell(teller, TONE_HEADING, "어느 쪽으로 도망칠까?", "Which way will you run?");
}

static void talk(Teller teller, Sentence sentence, Showing showing)
{
    if (sentence.verb == VERB_LOOK
        || (sentence.verb == VERB_MIRROR && !sentence.text.size && teller.castle->here == DRESSING_CHAMBER))
        tell_room(teller);
    else if (sentence.verb == VERB_MIRROR && sentence.text.size)
        tell_mirrored(teller, sentence.text);
    else if (sentence.verb == VERB_MIRROR)
        tell(teller, TONE_ASIDE, "'거울' 뒤에 비출 말을 써 보자.", "Put some words after 'mirror'.");
    else if (sentence.verb == VERB_MAP && showing == SHOW_PLAIN)
        tell_map(teller);
    else if (sentence.verb == VERB_MAP)
        tell(teller, TONE_ASIDE, "지도를 들여다본다. 가 본 방은 이름만 대면 찾아간다.",
             "You study your map. Name a room on it, and you will walk there.");
    else if (sentence.verb == VERB_HELP)
        tell_help(teller);
    else if (sentence.verb == VERB_GO)
        tell(teller, TONE_ASIDE, "어느 쪽으로 갈까?", "Go which way?");
    else if (sentence.verb == VERB_USE && sentence.item && !teller.castle->owned[sentence.item])
        tell_refusal(teller, REFUSED_NOT_OWNED, (Action){.kind = CASTLE_BUY, .a = (int)sentence.item});
    else if (sentence.verb == VERB_USE && sentence.item)
        tell(teller, TONE_ASIDE, "%s{은} 이미 제 몫을 하고 있다.", "Your %s is already doing its job.",
             ITEM_WORDS[sentence.item].name[teller.language]);
    else
        tell(teller, TONE_ASIDE, "무엇을 할까? '도움말'을 쳐 보자.", "What now? Try 'help'.");
}

static void obey(CastleView *view, const Scene *scene, Sentence sentence)
{
    const Castle *castle = scene->state;
    sentence = fill_in(castle, view->question, sentence);
    Order order = order_for(castle, sentence);
    /* Plain play is not asked: scripts end with "q", and it has no saved game to lose. */
    if (sentence.verb == VERB_QUIT && view->question != ASKS_TO_QUIT && scene->showing != SHOW_PLAIN)
        order = (Order){.question = ASKS_TO_QUIT};
    Refusal refusal = order.acts ? castle_refusal(castle, order.action) : ALLOWED;
    view->question = refusal == REFUSED_WHICH_WEAPON ? ASKS_WEAPON : order.question;
    view->shows_map = sentence.verb == VERB_MAP && !view->shows_map;
    view->awaits_events = order.acts && refusal == ALLOWED;
    if (view->awaits_events) {
        add_action(scene->actions, order.action);
        return;
    }
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        Teller teller = {castle, language, &view->story};
        if (order.acts)
            tell_refusal(teller, refusal, order.action);
        else if (order.question)
            tell_question(teller, order.question);
        else
            talk(teller, sentence, scene->showing);
    }
    play_sound(scene->speaker, order.acts ? "refuse" : "castle-page", 0);
}

void castle_obey(CastleView *view, const Scene *scene, Sentence sentence)
{
    story_begin_answer(&view->story);
    obey(view, scene, sentence);
}

/* A long name is cut between whole characters. */
static void give_name(const Scene *scene, Span line)
{
    Buffer composed = {0};
    compose_hangul(utf8_trim(line), &composed);
    Span name = buffer_span(&composed);
    size_t end = 0;
    while (end < name.size && utf8_count(span_between(name, 0, grapheme_end(name, end))) <= LONGEST_NAME)
        end = grapheme_end(name, end);
    for (size_t at = 0; at < end;) {
        int character = (int)utf8_next(name, &at);
        add_action(scene->actions, (Action){0, CASTLE_SPELL, character / 256, character % 256});
    }
    add_action(scene->actions, (Action){.kind = CASTLE_BEGIN});
    buffer_free(&composed);
}

static Sentence read_line(const CastleView *view, Span line)
{
    Reply reply = view->question == ASKS_TO_QUIT ? castle_read_reply(line) : REPLY_NEITHER;
    if (reply == REPLY_YES)
        return (Sentence){.verb = VERB_QUIT};
    if (reply == REPLY_NO)
        return (Sentence){.verb = VERB_LOOK};
    return castle_read(line);
}

void castle_hear(void *self, const Scene *scene, Span line)
{
    CastleView *view = self;
    const Castle *castle = scene->state;
    bool is_too_long = line.size > LONGEST_COMMAND, is_name = castle->phase == CASTLE_NAMING;
    Sentence sentence = is_too_long || is_name ? (Sentence){0} : read_line(view, line);
    story_begin_answer(&view->story);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        Teller teller = {castle, language, &view->story};
        tell(teller, TONE_ECHO, "> %s", "> %s", utf8_excerpt(utf8_trim(line), 36).text);
        if (is_too_long)
            tell(teller, TONE_BAD, "한 줄은 %d바이트까지만 알아듣는다.",
                 "A line can be at most %d bytes long.", LONGEST_COMMAND);
        else if (sentence.unknown.text[0])
            tell(teller, TONE_BAD, "'%s'{은} 모르는 말이다. 혹시 '%.*s'?",
                 "'%s' is not a word I know. Did you mean '%.*s'?", sentence.unknown.text,
                 sentence.nearest_size, sentence.nearest);
    }
    view->awaits_events = is_name && !is_too_long;
    if (is_too_long || sentence.unknown.text[0])
        play_sound(scene->speaker, "refuse", 0);
    else if (is_name)
        give_name(scene, line);
    else
        obey(view, scene, sentence);
}

/* By the map, which can point at a room that was never seen by any light. */
void castle_walk_to(CastleView *view, const Scene *scene, int room)
{
    view->shows_map = false;
    add_action(scene->actions, (Action){.kind = CASTLE_TRAVEL, .a = room});
}
