/* What the words of one command add up to, and which of them has no place in it. */
#include "games/castle/view/parser/clauses.h"

static bool has_aim(const Clause *clause)
{
    return names_a_thing(&clause->sentence) || clause->sentence.has_way || clause->heading;
}

static bool is_movement(Verb verb)
{
    return verb == VERB_GO || verb == VERB_RUN || verb == VERB_HURRY;
}

/* "show the map", "힌트 줘" and "go to the shop" are the topic by itself. */
static void settle_topic(Clause *clause)
{
    Sentence *sentence = &clause->sentence;
    Verb verb = sentence->verb;
    bool closes =
        verb == VERB_LEAVE || verb == VERB_STOP || verb == VERB_CLOSE || clause->heading == HEADING_OUT;
    bool only_shows = verb_is_vague(verb) || verb == VERB_WANT || verb == VERB_LOOK || verb == VERB_EXAMINE
                      || verb == VERB_TALK || verb == VERB_OPEN || verb == VERB_PICK_UP || verb == VERB_GIVE
                      || verb == VERB_WEAR || verb == VERB_HURRY || verb == VERB_YES;
    bool buys = clause->topic == VERB_SHOP && (sentence->item || sentence->has_amount);
    if (closes)
        sentence->verb = VERB_LEAVE;
    else if (buys && verb != VERB_LOOK && verb != VERB_EXAMINE && only_shows)
        sentence->verb = VERB_BUY;
    else if (verb == VERB_EXAMINE && sentence->nouns.count) /* there is a map on a table too */
        sentence->named |= NAMES_SCENERY;
    else if (only_shows)
        sentence->verb = clause->topic;
    else if (verb < VERB_EXAMINE && !(verb == VERB_BUY && clause->topic == VERB_SHOP)
             && clause->topic != VERB_INVENTORY)
        blame(clause, MEANS_TOPIC);
    clause->heading = NO_HEADING;
}

static bool names_passage(const Sentence *sentence)
{
    return !sentence->item && ((sentence->named & NAMES_PASSAGE) || set_has(sentence->rooms, LIFT));
}

/* "take the stairs", "use the north door", "climb down", "leave east", "성으로" */
static bool means_going(const Clause *clause)
{
    const Sentence *sentence = &clause->sentence;
    switch (sentence->verb) {
    case VERB_NONE:
        return has_mark(clause, MARK_TOWARD)
               && (sentence->named & (NAMES_CASTLE | NAMES_PASSAGE | NAMES_SIDE));
    case VERB_PICK_UP:
        if (clause->heading == HEADING_OUT && has_word(clause, "exit way_out"))
            return true;
        return names_passage(sentence) && has_word(clause, "take")
               && (sentence->named != NAMES_DOOR || sentence->has_way);
    case VERB_USE: return names_passage(sentence) || (sentence->has_way && !sentence->item);
    case VERB_CLIMB: return sentence->has_way || sentence->rooms || clause->heading;
    case VERB_LEAVE:
        return has_word(clause, "leave 떠나다") && (sentence->has_way || names_passage(sentence));
    default: return false;
    }
}

/* "I want a sword", "칼 주세요" */
static Verb verb_for_wanting(const Clause *clause)
{
    if (has_mark(clause, MARK_TO_SOMEONE) && has_word(clause, "주다"))
        return VERB_GIVE;
    if (clause->sentence.item || has_mark(clause, MARK_IT))
        return VERB_BUY;
    if (clause->sentence.named & NAMES_LOOT)
        return VERB_PICK_UP;
    return VERB_NONE;
}

static Verb verb_for_looking(const Clause *clause)
{
    const Sentence *sentence = &clause->sentence;
    bool is_room = sentence->named == NAMES_ROOM && !sentence->item && !sentence->rooms;
    bool is_aimed =
        names_a_thing(sentence) || sentence->named || sentence->has_way || has_mark(clause, MARK_IT);
    return is_aimed && !is_room ? VERB_EXAMINE : VERB_LOOK;
}

/* It comes when it is called, and brings its pack. */
static bool calls_the_crow(const Clause *clause)
{
    const Sentence *sentence = &clause->sentence;
    bool names_only_it = sentence->named == NAMES_CROW && !sentence->item && !sentence->rooms;
    return names_only_it && has_word(clause, "call summon 부르다 호출 소환");
}

/* Verbs that mean another when they have a certain kind of object, or none. */
static Verb verb_by_object(const Clause *clause)
{
    const Sentence *sentence = &clause->sentence;
    Verb verb = sentence->verb;
    bool has_destination = sentence->has_way || sentence->rooms || clause->heading;
    bool names_place = sentence->rooms || (sentence->named & (NAMES_CASTLE | NAMES_ROOM));
    if ((verb == VERB_LEAVE || verb == VERB_STOP) && has_mark(clause, MARK_GAME))
        return VERB_QUIT;
    if (means_going(clause))
        return VERB_GO;
    if (verb == VERB_WANT)
        return verb_for_wanting(clause);
    if (verb == VERB_LOOK || verb == VERB_EXAMINE)
        return verb_for_looking(clause);
    if (verb == VERB_TALK && calls_the_crow(clause))
        return VERB_SHOP;
    if (verb == VERB_BREAK && sentence->named == NAMES_MONSTER)
        return VERB_FIGHT;
    if (verb == VERB_STEAL && sentence->named == NAMES_GOLD)
        return VERB_PICK_UP;
    if (is_movement(verb) && sentence->item == AMULET && !has_destination)
        return VERB_USE;
    if (verb == VERB_LEAVE && names_place && has_word(clause, "leave 떠나다"))
        return VERB_OUT;
    if (verb == VERB_LEAVE && (sentence->named & NAMES_LOOT) && has_word(clause, "leave"))
        return VERB_IGNORE;
    if (verb == VERB_LISTEN && sentence->item && has_word(clause, "듣다")) /* "칼 들어" is from 들다 */
        return VERB_WEAR;
    if (verb == VERB_CLOSE && !names_a_thing(sentence))
        return VERB_LEAVE;
    return verb;
}

/* 올라가다 is "go up" by itself, but "북쪽으로 올라가" is north. */
static void settle_climb(Clause *clause)
{
    Sentence *sentence = &clause->sentence;
    Way way = clause->heading == HEADING_UP ? UP : DOWN;
    if (sentence->has_way && sentence->way == opposite_way(way))
        blame(clause, MEANS_MOVE);
    if (!sentence->has_way && !sentence->rooms) {
        sentence->has_way = true;
        sentence->way = way;
    }
}

/* With most verbs, "in", "out" and "back" are only manners of speech: "fight back", "look in the pot". */
static void settle_heading(Clause *clause)
{
    Sentence *sentence = &clause->sentence;
    Verb verb = sentence->verb;
    if (verb != VERB_NONE && !is_movement(verb)) {
        clause->marks |= MARK_PLACE;
        bool is_farewell = (verb == VERB_STOP || verb == VERB_LEAVE) && clause->heading == HEADING_OUT;
        if (clause->heading_is_verb && verb < VERB_EXAMINE && verb != VERB_OUT && verb != VERB_LOOK
            && !is_farewell)
            blame(clause, MEANS_MOVE);
    } else if (clause->heading >= HEADING_UP) {
        settle_climb(clause);
    } else if (clause->heading == HEADING_OUT && verb != VERB_RUN && !sentence->has_way) {
        sentence->verb = has_mark(clause, MARK_GAME) ? VERB_QUIT : VERB_OUT;
    } else if (sentence->has_way || sentence->rooms) {
        return;
    } else if (clause->heading == HEADING_BACK) {
        sentence->goes_back = true;
        if (verb == VERB_NONE)
            sentence->verb = VERB_BACK;
    } else if (verb != VERB_RUN) {
        sentence->verb = VERB_ENTER;
    }
}

/* The "up" of "pick it up" and the "down" of "cut it down" are no ways. */
static void drop_english_particle(Clause *clause)
{
    Verb verb = clause->sentence.verb;
    if (verb != VERB_PICK_UP && verb != VERB_EAT && verb != VERB_FIGHT && verb != VERB_BUY
        && verb < FIRST_IDLE_VERB)
        return;
    if (has_word(clause, "up down"))
        clause->sentence.has_way = false;
}

/* "buy food for 10 gold" says how much to pay, and must not be taken for how many to buy. */
static bool counts_gold(const Clause *clause)
{
    for (const Token *token = clause->first; token < clause->last; token++)
        if (token->meaning == MEANS_NUMBER && token[1].meaning == MEANS_NOUN && token[1].value == NAMES_GOLD)
            return true;
    return false;
}

/* "3번" is the third on the shop's list, and "4번 5개" five of the fourth. "두 개씩 세 번" is a repeat. */
static void settle_number_on_list(Clause *clause)
{
    Sentence *sentence = &clause->sentence;
    bool may_pick = sentence->verb == VERB_NONE || sentence->verb == VERB_BUY || sentence->verb == VERB_WANT;
    if (!clause->times || !may_pick || has_aim(clause) || has_mark(clause, MARK_AGAIN | MARK_IT))
        return;
    if (!sentence->has_amount) {
        sentence->has_amount = true;
        sentence->amount = clause->times;
        clause->times = 0;
    } else if (clause->first->meaning == MEANS_TIMES && !has_word(clause, "씩")) {
        if (!is_for_sale(clause->times))
            blame(clause, MEANS_TIMES);
        else
            sentence->item = (Item)clause->times;
        sentence->verb = VERB_BUY;
        clause->times = 0;
    }
}

static void settle_numbers(Clause *clause)
{
    Sentence *sentence = &clause->sentence;
    settle_number_on_list(clause);
    if (has_word(clause, "spend") && sentence->has_amount && sentence->amount != ALL_OF_IT)
        blame(clause, MEANS_NUMBER); /* it is what to pay, and not how many to buy */
    if (has_mark(clause, MARK_ONE) && sentence->item == FOOD && !sentence->has_amount) { /* "a loaf" */
        sentence->has_amount = true;
        sentence->amount = 1;
    }
    bool is_price = is_for_sale((int)sentence->item) && sentence->item != FOOD
                    && sentence->amount == PRICES[sentence->item];
    if (is_price && counts_gold(clause)) { /* "buy a torch for 15 gold" */
        sentence->has_amount = false;
        sentence->amount = 0;
    }
    sentence->is_count = has_mark(clause, MARK_COUNT);
}

/* The kinds of thing that a deed may name beside its own object. With no object of its own, whatever it names
 * is the object, and gets an answer: "eat the window". */
static bool has_noun_left_over(const Clause *clause)
{
    const Sentence *sentence = &clause->sentence;
    unsigned named = sentence->named & ~(unsigned)(NAMES_SELF | NAMES_ROOM);
    if (has_mark(clause, MARK_PLACE))
        named &= ~(unsigned)(NAMES_SCENERY | NAMES_PASSAGE | NAMES_CASTLE);
    switch (sentence->verb) {
    case VERB_NONE:
    case VERB_GO:
    case VERB_RUN:
    case VERB_HURRY:
        if (sentence->has_way || sentence->rooms || sentence->goes_back)
            return named & ~(unsigned)(NAMES_PASSAGE | NAMES_CASTLE | NAMES_MONSTER);
        return sentence->item && (named & ~(unsigned)NAMES_MONSTER);
    case VERB_BUY:
        return sentence->item
               && ((named & ~(unsigned)(NAMES_CROW | NAMES_GOLD))
                   || (sentence->has_amount && counts_gold(clause)));
    case VERB_EAT: return sentence->item && named;
    case VERB_PICK_UP: return (named & NAMES_LOOT) && (named & ~(unsigned)(NAMES_LOOT | NAMES_HANDS));
    case VERB_FIGHT: return (named & NAMES_MONSTER) && (named & ~(unsigned)(NAMES_MONSTER | NAMES_HANDS));
    case VERB_USE:
    case VERB_ENTER:
    case VERB_OUT: return false;
    default: return named & ~(unsigned)(NAMES_CROW | NAMES_CASTLE) && !clause->topic;
    }
}

/* "get on", "get away with it" and "take me" have nothing to do with picking things up. */
static bool is_idiom(const Clause *clause)
{
    bool has_more =
        has_mark(clause, MARK_PLACE | MARK_TOWARD | MARK_PATH) || clause->sentence.named == NAMES_SELF;
    return has_more && !names_a_thing(&clause->sentence) && !clause->sentence.has_amount
           && has_word(clause, "take get");
}

/* What is only answered can have any words, since nothing comes of it. */
static void find_misfit(Clause *clause)
{
    const Sentence *sentence = &clause->sentence;
    Verb verb = sentence->verb;
    if (verb >= VERB_EXAMINE && verb != VERB_NO)
        return;
    bool moves = verb == VERB_NONE || is_movement(verb);
    bool is_going = moves && (sentence->has_way || sentence->rooms || sentence->goes_back);
    bool takes_amount = verb_is_vague(verb) || verb == VERB_BUY || verb == VERB_EAT || verb == VERB_PICK_UP;
    bool takes_item = takes_amount || verb == VERB_FIGHT;
    bool has_object = sentence->item || (sentence->named & (NAMES_LOOT | NAMES_MONSTER));
    if (sentence->has_way && !moves)
        blame(clause, MEANS_WAY);
    else if (sentence->has_amount && (is_going || !(takes_amount || verb == VERB_AGAIN)))
        blame(clause, MEANS_NUMBER);
    else if (sentence->item && (is_going || !takes_item))
        blame(clause, MEANS_ITEM);
    else if (sentence->rooms && !moves && verb != VERB_OUT && (has_object || !takes_item))
        blame(clause, MEANS_ROOM);
    else if (verb == VERB_PICK_UP && is_idiom(clause))
        blame(clause, MEANS_MARK);
    else if (has_noun_left_over(clause))
        blame(clause, MEANS_NOUN);
}

void settle_clause(Clause *clause)
{
    Sentence *sentence = &clause->sentence;
    if (clause->misfit)
        return;
    settle_numbers(clause);
    sentence->says_it = has_mark(clause, MARK_IT) && !sentence->item && !sentence->rooms;
    sentence->says_again = has_mark(clause, MARK_AGAIN);
    sentence->says_too = has_mark(clause, MARK_TOO) || has_word(clause, "too 도");
    bool is_from_the_floor = has_mark(clause, MARK_PLACE) && has_word(clause, "floor ground 바닥 땅");
    if (sentence->verb == VERB_PICK_UP && is_from_the_floor && sentence->nouns.count == 1)
        sentence->named = 0;
    if (clause->marks == MARK_I && clause->first == clause->last) /* by itself it is the shop's key */
        clause->topic = VERB_SHOP;
    if (has_mark(clause, MARK_PATH) && !has_aim(clause) && !is_movement(sentence->verb) && !clause->topic)
        clause->topic = VERB_EXITS;
    if (settle_question(clause))
        return;
    if (clause->topic)
        settle_topic(clause);
    bool has_no_verb = sentence->verb == VERB_NONE || sentence->verb == VERB_WANT;
    if (sentence->says_again && has_no_verb && !has_aim(clause))
        sentence->verb = VERB_AGAIN;
    bool is_only_answered = sentence->verb == VERB_LOOK || sentence->verb >= VERB_EXAMINE;
    if (is_only_answered && has_word(clause, "way_out exit 출구") && !clause->topic)
        sentence->rooms = set_of(WAY_OUT);
    sentence->verb = verb_by_object(clause);
    drop_english_particle(clause);
    if (clause->heading)
        settle_heading(clause);
    if (!clause->misfit)
        find_misfit(clause);
}
