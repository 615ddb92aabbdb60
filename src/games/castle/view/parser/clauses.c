/* Finding where each command of a line ends, and gathering what its words say. */
#include "games/castle/view/parser/clauses.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/castle/view/prose/things.h"

static bool is_verb(const Token *token)
{
    return token->meaning == MEANS_VERB || token->meaning == MEANS_MOVE;
}

static Verb verb_of(const Token *token)
{
    return token->meaning == MEANS_MOVE ? VERB_GO : (Verb)token->value;
}

static bool is_number(const Token *token)
{
    return token->meaning == MEANS_NUMBER || token->meaning == MEANS_DIGIT || token->meaning == MEANS_UNIT;
}

static bool is_word(const Token *token, const char *list)
{
    return word_is_listed(token->word, list);
}

/* What a command can be about. */
static bool is_object(const Token *token)
{
    Meaning meaning = token->meaning;
    return meaning == MEANS_WAY || meaning == MEANS_ITEM || meaning == MEANS_MONSTER || meaning == MEANS_ROOM
           || meaning == MEANS_ALL || is_number(token)
           || (meaning == MEANS_NOUN && token->value != NAMES_SELF);
}

/* A bit for each ThingKind that has the word. */
static unsigned kinds_called(Span word)
{
    unsigned kinds = 0;
    int things = thing_count();
    for (int i = 0; i < things; i++) {
        const Thing *thing = thing_at(i);
        if (thing_is_called(thing, word))
            kinds |= 1u << thing->kind;
    }
    return kinds;
}

/* ---- Words whose meaning depends on their neighbours ---- */

/* "twenty five", "열 두", "이 십 오", "two dozen". The first token gets the sum, and the rest mean nothing.
 */
static void join_number(Token *first)
{
    int total = 0;
    int last = 0; /* the part that a unit would multiply */
    Token *token = first;
    for (; is_number(token); token++) {
        bool is_small = last < 10 || token->value > 12;
        if (token->meaning == MEANS_UNIT && is_small && last > 0 && last < token->value) {
            total += last * (token->value - 1);
            last *= token->value;
        } else if (token == first || (token->word.size && last % 10 == 0 && token->value < last)) {
            total += token->value;
            last = token->value;
        } else {
            break;
        }
        token->meaning = MEANS_NOTHING;
        bool is_hyphen = token[1].meaning == MEANS_NOTHING && !token[1].word.size && token[1].end > 0;
        if (is_hyphen && is_number(&token[2])) /* "twenty-five" */
            token++;
    }
    if (token->meaning == MEANS_MARK && token->value == MARK_AGAIN) /* "two more times" */
        token++;
    bool counts_times = (token->meaning == MEANS_TIMES && token->value == 0) || is_word(token, "step turn");
    first->meaning = counts_times && total > 0 ? MEANS_TIMES : MEANS_NUMBER;
    first->value = min_int(total, BAD_AMOUNT);
    if (counts_times)
        token->meaning = MEANS_NOTHING;
}

/* Beside another word of its room's name, any word is part of that name: "music room", "안쪽 복도". */
static bool is_in_room_name(const Token *before, const Token *token)
{
    RoomSet beside = 0;
    if (before->meaning == MEANS_ROOM)
        beside |= rooms_called(before->word);
    if (token[1].meaning == MEANS_ROOM)
        beside |= rooms_called(token[1].word);
    return beside && (beside & rooms_called(token->word));
}

static void make_noun(Token *token, int names, const char *list)
{
    token->meaning = MEANS_NOUN;
    token->value = names;
    token->list = list;
}

/* A token that means nothing follows the last, so each has one after it. */
static void read_beside_neighbours(Token *token, const Token *before)
{
    if (is_number(token))
        join_number(token);
    if (is_word(token, "x") && (is_number(before) || is_number(token + 1))) /* "food x3" */
        token->meaning = MEANS_NOTHING;
    if (is_word(token, "take get") && is_word(token + 1, "a") && is_verb(token + 2)) /* "take a look" */
        token->meaning = MEANS_NOTHING;
    if (is_word(token, "take get") && token[1].meaning == MEANS_VERB && verb_of(token + 1) == VERB_GO)
        token->meaning = MEANS_NOTHING;                           /* "get going" */
    if (token->meaning == MEANS_TIMES && is_word(token, "steps")) /* with no number before it */
        make_noun(token, NAMES_STAIRS, "stairs");
    if (is_word(token, "exit") && before->meaning == MEANS_WAY) /* "the east exit" */
        make_noun(token, NAMES_DOOR, "door");
    if (is_in_room_name(before, token))
        token->meaning = MEANS_ROOM;
}

/* After an English verb, a word that could be another is a noun if it can be: "examine the light". */
static void read_in_context(Tokens tokens)
{
    bool has_verb = false;
    for (int i = 0; i < tokens.count; i++) {
        Token *token = &tokens.list[i];
        if (token->meaning != MEANS_NOTHING && !token->is_ending)
            token->kinds = kinds_called(token->word);
        read_beside_neighbours(token, i > 0 ? token - 1 : token);
        if (token->meaning == MEANS_LINK)
            has_verb = false;
        if (!is_verb(token))
            continue;
        if (has_verb && !token->is_korean && token->kinds)
            make_noun(token, NAMES_SCENERY, "");
        else if (verb_of(token) != VERB_WANT && verb_of(token) != VERB_YES)
            has_verb = true;
    }
}

/* ---- Gathering ---- */

/* A verb gives way to any that says more: "I want to go", "go buy a sword". */
static int weight_of(Verb verb)
{
    static const Verb weak_verbs[] = {VERB_NONE, VERB_YES, VERB_WANT, VERB_GO, VERB_HURRY, VERB_USE};
    for (int i = 0; i < COUNT_OF(weak_verbs); i++)
        if (verb == weak_verbs[i])
            return i;
    return COUNT_OF(weak_verbs);
}

static bool stands_for_both(Verb verb, Verb other)
{
    if (verb == other || weight_of(other) < weight_of(verb))
        return true;
    switch (other) {
    case VERB_LOOK: return verb >= VERB_EXAMINE;    /* "look and see" */
    case VERB_TALK: return verb >= FIRST_IDLE_VERB; /* "say xyzzy" */

    case VERB_STOP: return verb == VERB_QUIT || verb == VERB_LEAVE;
    case VERB_WEAR: return verb == VERB_FIGHT; /* "칼 뽑아 공격" */
    default: return false;
    }
}

/* "그만 살래" and "그만 가자" end a visit to the shop, and never the game. */
static bool only_leaves(Verb verb, Verb other)
{
    return (verb == VERB_STOP || verb == VERB_LEAVE)
           && (other == VERB_BUY || other == VERB_GO || other == VERB_LOOK);
}

Verb combine_verbs(Verb first, Verb second)
{
    if (only_leaves(first, second) || only_leaves(second, first))
        return VERB_LEAVE;
    if (stands_for_both(first, second))
        return first;
    return stands_for_both(second, first) ? second : VERBS;
}

void blame(Clause *clause, Meaning meaning)
{
    clause->misfit = clause->last;
    for (const Token *token = clause->first; token <= clause->last; token++)
        if (token->meaning == meaning)
            clause->misfit = token;
}

bool has_mark(const Clause *clause, unsigned marks)
{
    return (clause->marks & marks) != 0;
}

bool has_word(const Clause *clause, const char *list)
{
    for (const Token *token = clause->first; token <= clause->last; token++)
        if (word_is_listed(token->word, list))
            return true;
    return false;
}

/* prose/things has its own words for most things. For a word that it lacks, it is given ours. */
static void note_noun(Sentence *sentence, const Token *token)
{
    Span word = token->word;
    if (!token->kinds) {
        if (token->meaning != MEANS_NOUN && token->meaning != MEANS_MONSTER)
            return;
        Span list = span_of(token->list);
        word = span_cut(&list, ' ');
    }
    if (sentence->nouns.count < MOST_NOUNS)
        sentence->nouns.list[sentence->nouns.count++] = word;
}

/* In "upper hallway", each word narrows the rooms down. */
static bool note_room(Sentence *sentence, const Token *token)
{
    RoomSet called = rooms_called(token->word);
    sentence->rooms = sentence->rooms ? sentence->rooms & called : called;
    return sentence->rooms != 0;
}

static bool note_heading(Clause *clause, const Token *token)
{
    Heading heading = (Heading)token->value;
    bool is_verb_too = token->meaning == MEANS_MOVE;
    bool only_one_climbs = (heading >= HEADING_UP) != (clause->heading >= HEADING_UP); /* "도로 올라가" */
    bool fits = !clause->heading || clause->heading == heading || only_one_climbs;
    if (heading > clause->heading)
        clause->heading = heading;
    clause->heading_is_verb = clause->heading_is_verb || is_verb_too;
    return fits;
}

static bool note_amount(Sentence *sentence, int amount)
{
    bool fits = !sentence->has_amount || sentence->amount == ALL_OF_IT || amount == ALL_OF_IT; /* "all 3" */
    if (!sentence->has_amount || amount != ALL_OF_IT)
        sentence->amount = amount;
    sentence->has_amount = true;
    return fits;
}

/* False if the clause has said something else in its place already. */
static bool note_token(Clause *clause, const Token *token)
{
    Sentence *sentence = &clause->sentence;
    Sentence before = *sentence;
    switch (token->meaning) {
    case MEANS_VERB:
    case MEANS_MOVE:
        sentence->verb = combine_verbs(before.verb, verb_of(token));
        return sentence->verb != VERBS && (token->meaning == MEANS_VERB || note_heading(clause, token));
    case MEANS_HEADING: return note_heading(clause, token);
    case MEANS_TOPIC:
        if (clause->topic && clause->topic != (Verb)token->value)
            return false;
        clause->topic = (Verb)token->value;
        return true;
    case MEANS_WAY:
        sentence->has_way = true;
        sentence->way = (Way)token->value;
        return !before.has_way;
    case MEANS_ITEM:
        sentence->item = (Item)token->value;
        return !before.item || before.item == sentence->item;
    case MEANS_MONSTER:
        sentence->named |= NAMES_MONSTER;
        if (token->value)
            sentence->monster = (Monster)token->value;
        return !before.monster || before.monster == sentence->monster;
    case MEANS_NOUN: sentence->named |= (unsigned)token->value; return true;
    case MEANS_ROOM: return note_room(sentence, token);
    case MEANS_NUMBER: return note_amount(sentence, token->value);
    case MEANS_ALL: return note_amount(sentence, ALL_OF_IT);
    case MEANS_TIMES:
        if (clause->times)
            return false;
        clause->times = token->value;
        return true;
    case MEANS_MARK: clause->marks |= (unsigned)token->value; return true;
    default: return true;
    }
}

/* Beside what it describes, a word of the scenery adds nothing: "suit of armour", "spiral stairs". */
static bool only_describes(const Clause *clause, const Token *token)
{
    static const unsigned kinds = 1u << THING_ITEM | 1u << THING_MONSTER | 1u << THING_TREASURE;
    if (token->meaning != MEANS_NOUN || token->value != NAMES_SCENERY)
        return false;
    for (const Token *other = clause->first; other <= clause->last; other++) {
        if (!is_object(other) || (other->meaning == MEANS_NOUN && other->value == NAMES_SCENERY))
            continue;
        if (word_is_listed(other->word, token->list) || (token->kinds & other->kinds & kinds))
            return true;
    }
    return false;
}

static void gather(Clause *clause)
{
    for (const Token *token = clause->first; token <= clause->last; token++) {
        if (!only_describes(clause, token) && !note_token(clause, token) && !clause->misfit)
            clause->misfit = token;
        if (token->meaning >= MEANS_HEADING && token->meaning <= MEANS_ROOM && token->meaning != MEANS_WAY)
            note_noun(&clause->sentence, token);
    }
    if (clause->sentence.verb == VERBS)
        clause->sentence.verb = VERB_NONE;
}

/* ---- Where one command ends and the next begins ---- */

typedef struct {
    Token *at; /* the first token of the next command */
    Conjunction link;
} Cut;

static Token *after_its_endings(Token *token)
{
    do
        token++;
    while (token->is_ending && token->meaning != MEANS_LINK);
    return token;
}

/* Two verbs with no link between them. A Korean verb ends its command, and an English one begins it. */
static Cut cut_between_verbs(Token *first, Token *earlier, Token *later)
{
    bool has_object_between = false;
    for (const Token *token = earlier; token < later; token++)
        if (is_object(token) || (token->meaning == MEANS_HEADING && verb_of(earlier) == VERB_GO))
            has_object_between = true;
    bool is_in_conflict = combine_verbs(verb_of(earlier), verb_of(later)) == VERBS;
    if (earlier->is_korean) {
        bool is_whole = earlier->is_conjugated || earlier > first;
        if ((has_object_between && is_whole) || (is_in_conflict && earlier->is_conjugated))
            return (Cut){.at = after_its_endings(earlier), .link = LINK_BY};
    } else if (has_object_between
               && (is_in_conflict || verb_of(earlier) == VERB_GO || verb_of(later) == VERB_GO
                   || earlier->value == later->value)) {
        return (Cut){.at = later, .link = LINK_THEN};
    }
    return (Cut){0};
}

/* "buy torch 3 food" and "횃불 하나 칼 사": English has the number before its item, and Korean after. */
static Cut cut_between_items(Token *earlier, Token *later)
{
    Token *at = later;
    for (Token *token = later - 1; token > earlier && !later->is_korean; token--)
        if (is_number(token))
            at = token;
    return (Cut){.at = at, .link = LINK_LIST};
}

static Cut next_cut(Token *first, Token *end)
{
    Token *verb = NULL;
    Token *item = NULL;
    const Token *way = NULL;
    for (Token *token = first; token < end; token++) {
        Cut cut = {0};
        if (token->meaning == MEANS_LINK)
            return (Cut){.at = token, .link = (Conjunction)token->value};
        if (is_verb(token) && verb)
            cut = cut_between_verbs(first, verb, token);
        bool is_second_item = token->meaning == MEANS_ITEM && item && item->value != token->value;
        bool is_second_way = token->meaning == MEANS_WAY && way;
        bool follows_its_verb = verb && ((is_second_item && verb > item) || (is_second_way && verb > way));
        if (follows_its_verb && verb->is_korean) /* "횃불 사 칼 사", "북쪽 갔다 남쪽" */
            cut = (Cut){.at = after_its_endings(verb), .link = LINK_THEN};
        else if (is_second_item)
            cut = cut_between_items(item, token);
        if (cut.at)
            return cut;
        if (is_verb(token))
            verb = token;
        if (token->meaning == MEANS_ITEM)
            item = token;
        if (token->meaning == MEANS_WAY)
            way = token;
    }
    return (Cut){.at = end};
}

Clauses gather_clauses(Tokens tokens)
{
    read_in_context(tokens);
    Clauses clauses = {.list = allocate((size_t)tokens.count + 1, sizeof(Clause))};
    Token *end = tokens.list + tokens.count;
    Conjunction link = LINK_THEN;
    for (Token *first = tokens.list; first < end;) {
        Cut cut = next_cut(first, end);
        Token *next = cut.at;
        if (next->meaning == MEANS_LINK)
            next++;
        bool says_something = false;
        for (const Token *token = first; token < cut.at; token++)
            if (token->meaning != MEANS_NOTHING && !token->is_ending)
                says_something = true;
        if (says_something) {
            Clause *clause = &clauses.list[clauses.count++];
            *clause = (Clause){.first = first, .last = cut.at->is_ending ? cut.at : cut.at - 1, .link = link};
            gather(clause);
            if (cut.link == LINK_QUESTION_MARK)
                clause->marks |= MARK_QUESTION;
            if (clauses.count == 1 && first > tokens.list)
                clause->marks |= MARK_TOO;
        }
        link = cut.link;
        first = next;
    }
    return clauses;
}
