/* A question is never a deed: "how do I fight?" must not begin a fight. But a request is often put as one,
 * and "could you sell me a torch?" does buy it. */
#include "games/castle/view/parser/clauses.h"

static bool is_request(const Clause *clause)
{
    return has_word(clause, "you please pls 주다 달다 제발");
}

/* The "I" comes second in "can I", and first in "I can". */
static bool is_inverted(const Clause *clause)
{
    for (const Token *token = clause->first; token < clause->last; token++)
        if (word_is_listed(token->word, "can could may shall will would do am is are")
            && word_is_listed(token[1].word, "i we there"))
            return true;
    return false;
}

/* It is to be answered with yes or no. */
static bool asks_whether(const Clause *clause)
{
    if (is_request(clause))
        return false;
    return has_mark(clause, MARK_QUESTION) || is_inverted(clause)
           || has_word(clause, "ㄹ수있다 도되다 니 냐 는가 는지 습니까 ㅂ니까");
}

/* "can I buy a sword?" is how people shop. These deeds can kill, and are done only when they are ordered. */
static bool is_risky(const Sentence *sentence)
{
    Verb verb = sentence->verb;
    bool uses_item = verb == VERB_USE && (sentence->item == AMULET || is_weapon(sentence->item));
    return verb == VERB_FIGHT || verb == VERB_RUN || uses_item;
}

/* "do I have a sword?", "음식 몇 개 남았어" */
static bool asks_what_is_owned(const Clause *clause)
{
    const Sentence *sentence = &clause->sentence;
    bool can_be_owned = sentence->item || ((sentence->named & NAMES_LOOT) && has_mark(clause, MARK_WHAT));
    bool is_having = !sentence->verb || has_word(clause, "got 가지다 갖다");
    if (!can_be_owned || !is_having || has_mark(clause, MARK_WHERE) || has_word(clause, "you here 여기"))
        return false;
    if (has_word(clause, "있다 남다"))
        return true;
    return has_word(clause, "have got own left") && (has_mark(clause, MARK_WHAT) || asks_whether(clause));
}

/* "any gold here?", "do you have a sword", "괴물 있어" */
static bool asks_of_a_thing(const Clause *clause)
{
    if (clause->sentence.verb || clause->topic || !names_a_thing(&clause->sentence))
        return false;
    bool asks_the_crow = has_word(clause, "you") && has_word(clause, "have");
    return asks_the_crow || asks_whether(clause) || has_word(clause, "있다");
}

static Verb verb_for_question(const Clause *clause)
{
    const Sentence *sentence = &clause->sentence;
    bool is_about_here = sentence->named == NAMES_ROOM && !sentence->item && !sentence->rooms;
    if (clause->topic)
        return clause->topic == VERB_SHOP ? VERB_HINT : clause->topic;
    if (sentence->has_way)
        return VERB_EXAMINE;
    if (names_a_thing(sentence) && !is_about_here)
        return VERB_TALK;
    if (sentence->verb == VERB_GO && !clause->heading)
        return VERB_EXITS;
    if (sentence->verb == VERB_BUY || sentence->verb == VERB_SELL)
        return VERB_SHOP;
    if (is_about_here || (has_mark(clause, MARK_WHERE) && !sentence->verb && !clause->heading))
        return VERB_LOOK;
    return VERB_HINT;
}

/* A look at the monster tells the odds. */
static Sentence answer_for_risk(const Sentence *sentence)
{
    if (sentence->item == AMULET)
        return (Sentence){.verb = VERB_TALK, .item = AMULET};
    if (sentence->verb == VERB_RUN)
        return (Sentence){.verb = VERB_HINT};
    return (Sentence){
        .verb = VERB_EXAMINE, .named = NAMES_MONSTER, .nouns = {.list = {span_of("monster")}, .count = 1}};
}

bool settle_question(Clause *clause)
{
    Sentence *sentence = &clause->sentence;
    if (asks_what_is_owned(clause)) {
        sentence->verb = VERB_INVENTORY;
    } else if (has_mark(clause, MARK_WHERE | MARK_WHAT)) {
        sentence->verb = verb_for_question(clause);
        if (clause->heading == HEADING_OUT)
            sentence->rooms = set_of(WAY_OUT);
    } else if (asks_of_a_thing(clause)) {
        sentence->verb = is_for_sale((int)sentence->item) ? VERB_TALK : VERB_EXAMINE;
    } else if (is_risky(sentence) && asks_whether(clause)) {
        *sentence = answer_for_risk(sentence);
    } else {
        return false;
    }
    return true;
}
