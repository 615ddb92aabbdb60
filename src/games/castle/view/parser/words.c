/* Reading a whole line: its clauses lend each other verbs, and become a list of commands. */
#include "games/castle/view/parser/words.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/castle/view/parser/clauses.h"

#include <stdlib.h>
#include <string.h>

/* ---- Lists: "buy torch, sword and 3 food", "횃불이랑 칼 사" ---- */

/* A topic or a question is a whole command, and so are the words for using the amulet. */
static bool may_borrow_verb(const Clause *clause)
{
    bool teleports = word_is_listed(clause->first->word, "m ㅡ teleport 순간이동 텔레포트");
    return !clause->sentence.verb && !clause->topic && !clause->heading
           && !(clause->marks & (MARK_WHAT | MARK_WHERE)) && !teleports;
}

/* The things in a list are of one kind: "buy a torch, north" does not buy north. */
static bool is_same_list(const Sentence *lender, const Sentence *borrower)
{
    if (!lender->verb || lender->verb == VERB_RUN || lender->verb == VERB_FIGHT)
        return false;
    if (borrower->has_way)
        return lender->has_way && (lender->verb == VERB_LOOK || lender->verb == VERB_EXAMINE);
    if (borrower->rooms && !borrower->nouns.count)
        return lender->rooms != 0;
    if (names_a_thing(borrower))
        return names_a_thing(lender) && lender->verb != VERB_GO;
    return borrower->has_amount && lender->has_amount && !lender->item;
}

static void lend_verb(const Clause *lender, Clause *borrower)
{
    bool says_where_to =
        (borrower->marks & MARK_TOWARD) && !borrower->sentence.item && !borrower->sentence.rooms;
    if (says_where_to || !may_borrow_verb(borrower) || !is_same_list(&lender->sentence, &borrower->sentence))
        return;
    borrower->sentence.verb = lender->sentence.verb;
    borrower->marks |= lender->marks & (MARK_WHAT | MARK_WHERE | MARK_TO_SOMEONE);
}

static bool has_korean(const Clause *clause)
{
    for (const Token *token = clause->first; token <= clause->last; token++)
        if (token->is_korean)
            return true;
    return false;
}

/* A Korean list has its verb at the end, and an English one at the start. */
static void share_verbs(Clauses clauses)
{
    for (int i = clauses.count - 1; i > 0; i--)
        if (has_korean(&clauses.list[i]))
            lend_verb(&clauses.list[i], &clauses.list[i - 1]);
    for (int i = 1; i < clauses.count; i++)
        lend_verb(&clauses.list[i - 1], &clauses.list[i]);
}

/* ---- One deed that is told in two clauses ---- */

/* "go and buy a torch", "계단을 타고 올라가", "draw the sword and attack" */
static bool only_says_how(const Sentence *first, const Sentence *next)
{
    if (is_weapon(first->item) && next->verb == VERB_FIGHT && (!next->item || next->item == first->item))
        return first->verb == VERB_USE || first->verb == VERB_WEAR || first->verb == VERB_PICK_UP;
    bool is_someone = !first->item && (first->named == NAMES_CROW || first->named == NAMES_MONSTER);
    if (first->verb == VERB_NONE) /* "괴물이랑 싸워" and "crow, a hint" are no lists */
        return is_someone && next->verb != VERB_NONE;
    if (first->verb != VERB_GO && first->verb != VERB_HURRY)
        return false;
    bool by_stairs = first->named == NAMES_STAIRS && !first->has_way && next->has_way && next->way >= UP;
    return has_no_object(first) || by_stairs;
}

/* "찔러서 죽여", "부적을 써서 이동해", "fight, with the axe", and "take gold and key", which is one turn. */
static bool only_says_more(const Sentence *first, const Sentence *next, Conjunction link)
{
    bool is_same_item = !first->item || !next->item || first->item == next->item;
    if (first->verb == VERB_PICK_UP && next->verb == VERB_PICK_UP)
        return ((first->named ^ next->named) & NAMES_GOLD) && names_a_thing(first) && names_a_thing(next)
               && !((first->named | next->named) & ~(unsigned)NAMES_LOOT) && !is_for_sale((int)first->item)
               && !is_for_sale((int)next->item);
    if (first->verb == VERB_FIGHT && !next->verb)
        return !first->item && is_weapon(next->item);
    if (link != LINK_BY)
        return false;
    if (first->verb == VERB_FIGHT && next->verb == VERB_FIGHT)
        return is_same_item;
    if (first->verb == VERB_RUN && !first->has_way && !first->goes_back) /* "도망쳐서 북쪽으로 가" */
        return next->verb == VERB_RUN || (next->verb == VERB_GO && !next->rooms);
    bool has_moved = first->has_way || first->item == AMULET || first->verb == VERB_RUN;
    if (first->verb == VERB_USE && first->item == AMULET && next->item == AMULET && !next->verb)
        return true;
    return has_moved && has_no_object(next)
           && (next->verb == VERB_GO || (next->verb == VERB_RUN && first->verb != VERB_GO));
}

static void add_objects(Sentence *sentence, const Sentence *other)
{
    if (!sentence->item)
        sentence->item = other->item;
    if (!sentence->monster)
        sentence->monster = other->monster;
    if (!sentence->has_way) {
        sentence->has_way = other->has_way;
        sentence->way = other->way;
    }
    if (!sentence->nouns.count)
        sentence->nouns = other->nouns;
    sentence->goes_back = sentence->goes_back || other->goes_back;
    sentence->named |= other->named;
}

/* False if they are two commands. */
static bool join(Clause *first, const Clause *next)
{
    if (only_says_how(&first->sentence, &next->sentence)) {
        Sentence how = first->sentence;
        first->sentence = next->sentence;
        first->times = next->times;
        add_objects(&first->sentence, &how);
    } else if (only_says_more(&first->sentence, &next->sentence, next->link)) {
        add_objects(&first->sentence, &next->sentence);
    } else {
        return false;
    }
    first->last = next->last;
    return true;
}

/* Things side by side are a list only to buy or to look at, and no one fights with two weapons. */
static bool is_bad_list(const Clause *first, const Clause *next)
{
    Verb verb = first->sentence.verb;
    if (next->link == LINK_LIST)
        return verb != next->sentence.verb || (verb != VERB_BUY && verb < VERB_EXAMINE);
    bool are_weapons = is_weapon(first->sentence.item) && is_weapon(next->sentence.item);
    if (verb == VERB_NONE)
        return are_weapons && next->sentence.verb == VERB_FIGHT && next->first[-1].is_ending;
    return are_weapons && verb == VERB_FIGHT && !next->sentence.verb;
}

static void join_clauses(Clauses *clauses)
{
    int count = 1;
    for (int i = 1; i < clauses->count; i++) {
        Clause *first = &clauses->list[count - 1];
        Clause next = clauses->list[i];
        if (is_bad_list(first, &next)) {
            blame(&next, MEANS_ITEM);
            next.first = first->first;
        }
        if (!first->misfit && !next.misfit && join(first, &next))
            continue;
        if (next.link == LINK_BY && has_no_object(&next.sentence)
            && first->sentence.item) /* "빵 사서 먹어" */
            next.sentence.says_it = true;
        clauses->list[count++] = next;
    }
    clauses->count = min_int(clauses->count, count);
}

/* ---- The reading ---- */

/* With the rest of the word that it was typed in. */
static Excerpt quote_word(const Letters *line, const Token *token)
{
    while (token->is_ending)
        token--;
    int start = token->start;
    while (token[1].is_ending)
        token++;
    return letters_quoted(line, start, token->end);
}

static const Token *find_token(Tokens tokens, Meaning meaning)
{
    for (int i = 0; i < tokens.count; i++)
        if (tokens.list[i].meaning == meaning)
            return &tokens.list[i];
    return NULL;
}

static bool names_an_option(const Token *token)
{
    return token->meaning == MEANS_ITEM || token->meaning == MEANS_WAY || token->meaning == MEANS_ROOM;
}

/* "칼이나 사" and "싸울까" are orders. In "칼이나 도끼 사" and "싸울까 도망갈까" the same endings mean "or".
 */
static const Token *find_choice(Tokens tokens)
{
    const Token *wondering = NULL;
    for (int i = 1; i < tokens.count; i++) {
        const Token *token = &tokens.list[i];
        if (!token->is_ending)
            continue;
        if (word_is_listed(token->word, "나 이나") && names_an_option(token - 1)
            && names_an_option(token + 1))
            return token;
        if (word_is_listed(token->word, "ㄹ까") && wondering)
            return wondering;
        if (word_is_listed(token->word, "ㄹ까"))
            wondering = token;
    }
    return find_token(tokens, MEANS_OR);
}

static void add_command(Reading *reading, TypedCommand command)
{
    if (reading->count == MOST_COMMANDS)
        reading->flaw = FLAW_TOO_MANY;
    else
        reading->commands[reading->count++] = command;
}

static void read_clauses(const Letters *line, Tokens tokens, Reading *reading)
{
    Clauses clauses = gather_clauses(tokens);
    share_verbs(clauses);
    for (int i = 0; i < clauses.count; i++)
        settle_clause(&clauses.list[i]);
    join_clauses(&clauses);
    for (int i = 0; i < clauses.count && !reading->flaw; i++) {
        const Clause *clause = &clauses.list[i];
        Excerpt typed = letters_quoted(line, clause->first->start, clause->last->end);
        for (int time = 0; time < max_int(1, clause->times) && !reading->flaw; time++)
            add_command(reading, (TypedCommand){.sentence = clause->sentence, .typed = typed});
        if (clause->misfit) {
            reading->flaw = FLAW_MISFIT;
            reading->culprit = quote_word(line, clause->misfit);
            reading->clause = typed;
        }
    }
    free(clauses.list);
}

static void read_words(Span text, Preference preference, Reading *reading)
{
    memset(reading, 0, sizeof *reading);
    Letters line;
    letters_from(text, &line);
    Tokens tokens = segment(&line, preference);
    const Token *unknown = find_token(tokens, MEANS_UNKNOWN);
    const Token *negation = find_token(tokens, MEANS_NOT);
    const Token *choice = find_choice(tokens);
    if (line.count == 1 && line.list[0] == '?') {
        add_command(reading, (TypedCommand){.sentence = {.verb = VERB_HELP}});
    } else if (negation) {
        reading->flaw = FLAW_NEGATION;
        reading->culprit = quote_word(&line, negation);
    } else if (unknown) {
        reading->flaw = FLAW_UNKNOWN_WORD;
        reading->culprit = letters_quoted(&line, unknown->start, unknown->end);
        reading->nearest = nearest_known_word(span_of(reading->culprit.text));
    } else if (choice) {
        reading->flaw = FLAW_CHOICE;
        reading->culprit = quote_word(&line, choice);
    } else {
        read_clauses(&line, tokens, reading);
    }
    free(tokens.list);
}

/* The line is one command that is only answered, or fails, and names nothing. */
static bool lacks_a_thing(const Reading *reading)
{
    const Sentence *sentence = &reading->commands[0].sentence;
    Verb verb = sentence->verb;
    bool takes_any_thing =
        verb == VERB_LOOK || (verb >= VERB_EXAMINE && verb <= VERB_HINT) || verb >= FIRST_IDLE_VERB;
    return reading->flaw == FLAW_MISFIT
           || (reading->count == 1 && takes_any_thing && has_no_object(sentence));
}

/* In "x outside" and "생각 살펴봐", a word that usually means something else is the thing. */
static void read_again_for_scenery(Span line, Reading *reading)
{
    Reading *second = allocate(1, sizeof *second);
    read_words(line, SCENERY_FIRST, second);
    const Sentence *sentence = &second->commands[0].sentence;
    if (!second->flaw && second->count == 1 && sentence->verb == VERB_EXAMINE && sentence->nouns.count)
        *reading = *second;
    free(second);
}

static bool says_only_look(Span text, Reading *scratch)
{
    read_words(text, SCENERY_LAST, scratch);
    return !scratch->flaw && scratch->count == 1 && scratch->commands[0].sentence.verb == VERB_LOOK;
}

static bool is_typed_as(Span typed, const char *list)
{
    Letters letters;
    letters_from(typed, &letters);
    return word_is_listed(span_of(letters_quoted(&letters, 0, letters.count).text), list);
}

/* After "mirror" as the first word of a command, the rest of the line is only text. It takes both off the
 * line. "거울 봐" is left alone, since it is a look into the one in the dressing chamber. */
static bool take_mirror(Span *line, Span *text, Reading *scratch)
{
    bool begins_command = true;
    for (Span rest = *line; rest.size;) {
        size_t start = line->size - rest.size;
        Span word = utf8_take_word(&rest);
        if (!word.size)
            break;
        if (begins_command && is_typed_as(word, "mirror 거울")) {
            if (is_typed_as(word, "거울") && says_only_look(rest, scratch))
                return false;
            *text = utf8_trim(rest);
            line->size = start;
            return true;
        }
        char last = word.data[word.size - 1];
        begins_command = last == '.' || last == ';' || is_typed_as(word, "then 그리고");
    }
    return false;
}

void castle_read(Span line, Reading *reading)
{
    Span text = {0};
    bool has_mirror = take_mirror(&line, &text, reading);
    read_words(line, SCENERY_LAST, reading);
    if (lacks_a_thing(reading))
        read_again_for_scenery(line, reading);
    if (has_mirror && !reading->flaw)
        add_command(reading,
                    (TypedCommand){.sentence = {.verb = VERB_MIRROR, .text = text}, .typed = {"mirror"}});
    if (reading->flaw)
        reading->count = 0;
    else if (reading->count == 0)
        reading->count = 1;
}

bool castle_knows_word(Span word)
{
    Letters line;
    letters_from(word, &line);
    Tokens tokens = segment(&line, SCENERY_LAST);
    bool is_known = !find_token(tokens, MEANS_UNKNOWN);
    free(tokens.list);
    return is_known;
}

Reply castle_read_reply(const Reading *reading)
{
    const TypedCommand *command = &reading->commands[0];
    if (reading->count == 0)
        return REPLY_NEITHER;
    if (command->sentence.verb == VERB_YES)
        return REPLY_YES;
    bool is_n = reading->count == 1 && word_is_listed(span_of(command->typed.text), "n ㅜ");
    if (is_n || command->sentence.verb == VERB_NO)
        return REPLY_NO;
    return REPLY_NEITHER;
}
