/* "칼사고동쪽으로가" has no spaces to go by, and 가 could be a verb, a particle or half of 가게. So first
 * every piece is listed, wherever it could be. Then the cheapest row of them that covers the line is found,
 * in which each may follow the one before. That is the Viterbi algorithm: only the best way to each point is
 * kept, so the time grows with the length of the line and not with the number of ways to cut it. */
#include "games/castle/view/parser/segmenting.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/castle/view/parser/english.h"
#include "games/castle/view/parser/korean.h"

#include <stdlib.h>
#include <string.h>

/* Few long words are likelier than many short ones, and the spaces that were typed are likely to be right. */
enum {
    WORD_COST = 10,
    SCENERY_COST = 14, /* more than a verb with an ending */
    FAVOURED_COST = 6, /* for scenery, when that is what is looked for */
    ENDING_COST = 3,
    LOOSE_ENDING_COST = 4,
    MISSING_SPACE_COST = 2,
    INNER_SPACE_COST = 3,   /* "보물 창고" is still cheaper as one word than as two */
    ENDING_SPACE_COST = 12, /* so that 가 in "북쪽 가" is a word */
    LONE_DIGIT_COST = 6,
    BARE_STEM_COST = 8,
    UNKNOWN_COST = 1000,
    NO_WAY_THERE = INT32_MAX,
};

enum {
    OPEN_VERB = AT(AFTER_INFINITIVE) | AT(AFTER_ENDING),
    WORD_ENDS = AT(AFTER_BREAK) | AT(AFTER_NOUN) | AT(AFTER_NUMBER) | OPEN_VERB,
    WORD_STARTS = WORD_ENDS | AT(AFTER_SUBJECT),
};

typedef struct {
    Token token;
    unsigned follows;
    Joint leaves;
    int cost;
    bool is_loose;
    int order; /* of two that cost the same, the one that was listed first wins */
} Piece;

typedef struct {
    const Letters *line;
    Preference preference;
    bool has_korean, has_english;
    Piece *pieces;
    size_t count, capacity;
} Lattice;

static bool is_one_of(uint32_t letter, const char *marks)
{
    return letter != 0 && letter < 0x80 && strchr(marks, (int)letter);
}

static bool ends_a_command(uint32_t letter)
{
    return is_one_of(letter, ".,;!?&+/>");
}

static void add_piece(Lattice *lattice, Piece piece, int start, int end)
{
    piece.token.start = start;
    piece.token.end = lattice->line->list[end] == ' ' ? end + 1 : end;
    piece.order = (int)lattice->count;
    lattice->pieces = grow(lattice->pieces, &lattice->capacity, lattice->count + 1, sizeof piece);
    lattice->pieces[lattice->count++] = piece;
}

/* ---- English, and the keys that stand for it ---- */

static bool is_verb(Meaning meaning)
{
    return meaning == MEANS_VERB || meaning == MEANS_MOVE;
}

static void match_english(Lattice *lattice, const Spelling *word, Piece piece, int start)
{
    enum { SHORTEST_INFLECTED = 3, INFLECTION_COST = 3 /* so that "exits" is not a form of "exit" */ };
    const uint32_t *line = lattice->line->list;
    if (start > 0 && is_key_letter(line[start - 1]))
        return;
    int at = start;
    for (int i = 0; i < word->count - 1; i++, at++)
        if (line[at] != (word->list[i] == '_' ? ' ' : word->list[i]))
            return;
    uint32_t last = word->list[word->count - 1];
    if (line[at] == last && end_of_suffix(line, at + 1, "") != NO_MATCH) {
        add_piece(lattice, piece, start, at + 1);
    } else if (word->count >= SHORTEST_INFLECTED) {
        int end = end_of_inflected(line, at, last, is_verb(piece.token.meaning));
        piece.cost += INFLECTION_COST;
        if (end != NO_MATCH)
            add_piece(lattice, piece, start, end);
    }
}

/* ---- Korean ---- */

/* A stem or a digit needs more after it, but people leave that off: "줍", "음식 오", "음식 십오". */
static void add_unfinished(Lattice *lattice, Piece piece, int start, int end)
{
    const uint32_t *line = lattice->line->list;
    bool follows_hangul = start > 0 && is_hangul(line[start - 1]);
    bool follows_ten = start > 0 && line[start - 1] == spelling_of(span_of("십")).list[2];
    bool ends_word = !is_hangul(line[end]);
    if (piece.leaves == AFTER_STEM && !piece.token.is_ending && ends_word) {
        piece.leaves = AFTER_ENDING;
        piece.cost += BARE_STEM_COST;
    } else if (piece.leaves == AFTER_DIGIT && follows_ten) {
        piece.follows = AT(AFTER_NUMBER);
        piece.leaves = AFTER_NUMBER;
        piece.cost = LONE_DIGIT_COST;
    } else if (piece.leaves == AFTER_DIGIT && ends_word && !follows_hangul) {
        piece.leaves = AFTER_NUMBER;
        piece.cost += LONE_DIGIT_COST;
    } else {
        return;
    }
    add_piece(lattice, piece, start, end);
}

static void match_korean(Lattice *lattice, const Spelling *word, Piece piece, int start)
{
    const uint32_t *line = lattice->line->list;
    int at = start;
    int syllables = 0;
    for (int i = 0; i < word->count; i++, at++) {
        if (line[at] == ' ') {
            piece.cost += INNER_SPACE_COST;
            at++;
        }
        if (line[at] != word->list[i])
            return;
        if (is_initial(line[at]))
            syllables++;
    }
    bool follows_space = start > 0 && line[start - 1] == ' ';
    bool follows_hangul = start > 0 && is_hangul(line[start - 1]);
    if (piece.token.is_ending && follows_space && !piece.is_loose)
        piece.cost += ENDING_SPACE_COST;
    if (!piece.token.is_ending && follows_hangul) {
        piece.cost += MISSING_SPACE_COST;
        if (syllables == 1 && !piece.token.is_conjugated && !is_hangul(line[at])) /* 가위 is not "go up" */
            piece.follows &= ~(unsigned)OPEN_VERB;
    }
    piece.token.is_korean = true;
    add_piece(lattice, piece, start, at);
    add_unfinished(lattice, piece, start, at);
}

/* ---- Listing the pieces ---- */

static void match_everywhere(Lattice *lattice, const Spelling *word, Piece piece)
{
    const Letters *line = lattice->line;
    for (int start = 0; start < line->count; start++) {
        if (line->list[start] != word->list[0])
            continue;
        if (is_hangul(word->list[word->count - 1]))
            match_korean(lattice, word, piece, start);
        else
            match_english(lattice, word, piece, start);
    }
}

static void match_verb(Lattice *lattice, Spelling verb, Piece piece)
{
    Forms forms;
    conjugate(verb, &forms);
    piece.token.is_conjugated = true;
    for (int i = 0; i < forms.count; i++) {
        piece.leaves = forms.list[i].leaves;
        match_everywhere(lattice, &forms.list[i].word, piece);
    }
}

static Piece piece_for(Synonyms synonyms)
{
    Piece piece = {.token = {.meaning = synonyms.meaning, .value = synonyms.value, .list = synonyms.words},
                   .follows = WORD_STARTS,
                   .leaves = AFTER_NOUN,
                   .cost = WORD_COST};

    if (synonyms.meaning == MEANS_NUMBER || synonyms.meaning == MEANS_UNIT || synonyms.meaning == MEANS_OR)
        piece.leaves = AFTER_NUMBER;
    if (synonyms.meaning == MEANS_UNIT)
        piece.follows = WORD_ENDS | AT(AFTER_DIGIT);
    if (synonyms.meaning == MEANS_DIGIT) {
        piece.leaves = AFTER_DIGIT;
        piece.cost--; /* 이십 is twenty, and not "this ten" */
    }
    if (synonyms.meaning == MEANS_NOT) /* it takes no particle, so "안 가" is never "inside" */
        piece.leaves = AFTER_BREAK;
    return piece;
}

static void match_synonyms(void *context, Synonyms synonyms)
{
    Lattice *lattice = context;
    Piece piece = piece_for(synonyms);
    if (synonyms.meaning == MEANS_NOUN && synonyms.value == NAMES_SCENERY)
        piece.cost = lattice->preference == SCENERY_FIRST ? FAVOURED_COST : SCENERY_COST;
    bool has_verbs = is_verb(synonyms.meaning) || synonyms.meaning == MEANS_NOTHING;
    for (Span rest = span_of(synonyms.words); rest.size;) {
        Span listed = span_cut(&rest, ' ');
        bool is_english = is_latin((unsigned char)listed.data[0]);
        if (is_english ? !lattice->has_english : !lattice->has_korean)
            continue;
        Spelling word = spelling_of(listed);
        piece.token.word = listed;
        if (has_verbs && is_dictionary_form(listed))
            match_verb(lattice, word, piece);
        else
            match_everywhere(lattice, &word, piece);
    }
}

static void match_endings(Lattice *lattice, const Endings *endings)
{
    Piece piece = {.token = {.meaning = endings->meaning, .value = endings->value, .is_ending = true},
                   .follows = endings->follows,
                   .leaves = endings->leaves,
                   .cost = endings->is_loose ? LOOSE_ENDING_COST : ENDING_COST,
                   .is_loose = endings->is_loose};
    for (Span rest = span_of(endings->words); rest.size;) {
        piece.token.word = span_cut(&rest, ' ');
        Spelling word = ending_from(piece.token.word);
        if (endings->is_verb)
            match_verb(lattice, word, piece);
        else
            match_everywhere(lattice, &word, piece);
    }
}

/* "-3", "2.5", "1e9" and "1,000" are numbers too, so that the answer speaks of amounts and not of unknown
 * words. The rules refuse them. */
static void match_digits(Lattice *lattice, int start)
{
    const uint32_t *line = lattice->line->list;
    bool is_negative = start > 0 && line[start - 1] == '-' && (start == 1 || line[start - 2] == ' ');
    bool is_whole = true;
    int number = 0;
    int at = start;
    for (;; at++) {
        if (is_digit(line[at])) {
            number = min_int(number * 10 + (int)(line[at] - '0'), BAD_AMOUNT);
            continue;
        }
        bool is_point = is_one_of(line[at], ".e/") && is_digit(line[at + 1]);
        bool is_thousands =
            line[at] == ',' && is_digit(line[at + 1]) && is_digit(line[at + 2]) && is_digit(line[at + 3]);
        if (!is_point && !is_thousands)
            break;
        is_whole = false;
    }
    if (!is_whole || is_negative)
        number = BAD_AMOUNT;
    add_piece(lattice, piece_for((Synonyms){.meaning = MEANS_NUMBER, .value = number}), start, at);
}

/* Digits, marks, and as a last resort each whole word as one that is not known. */
static void match_the_rest(Lattice *lattice, int start)
{
    const uint32_t *line = lattice->line->list;
    uint32_t before = start > 0 ? line[start - 1] : ' ';
    Piece piece = {.follows = WORD_ENDS, .leaves = AFTER_BREAK};
    if (is_digit(line[start]) && !is_digit(before))
        match_digits(lattice, start);
    if (ends_a_command(line[start])) {
        piece.token.meaning = MEANS_LINK;
        piece.token.value = line[start] == '?' ? LINK_QUESTION_MARK : LINK_THEN;
        piece.follows = WORD_STARTS;
        add_piece(lattice, piece, start, start + 1);
        return;
    }
    if (is_one_of(line[start], "'\"()[]<-~:^*#")) {
        piece.leaves = AFTER_NOUN;
        add_piece(lattice, piece, start, start + 1);
    }
    if (before != ' ' && !ends_a_command(before))
        return;
    int end = start;
    while (end < lattice->line->count && line[end] != ' ' && !ends_a_command(line[end]))
        end++;
    piece.token.meaning = MEANS_UNKNOWN;
    piece.follows = WORD_STARTS;
    piece.cost = UNKNOWN_COST;
    if (end > start)
        add_piece(lattice, piece, start, end);
}

static void list_pieces(Lattice *lattice)
{
    const Letters *line = lattice->line;
    for (int at = 0; at < line->count; at++) {
        if (is_latin(line->list[at]))
            lattice->has_english = true;
        if (line->list[at] >= 0x80)
            lattice->has_korean = true;
        match_the_rest(lattice, at);
    }
    visit_vocabulary(match_synonyms, lattice);
    for (const Endings *endings = KOREAN_ENDINGS; endings->words && lattice->has_korean; endings++)
        match_endings(lattice, endings);
}

/* ---- The cheapest row of them ---- */

/* The best way to a point in the line that leaves a certain joint. */
typedef struct Route {
    int cost, count;
    const Piece *last;
    const struct Route *before;
} Route;

static int by_start(const void *first, const void *second)
{
    const Piece *a = first;
    const Piece *b = second;
    if (a->token.start != b->token.start)
        return a->token.start - b->token.start;
    return a->order - b->order;
}

/* Of the routes to one point, for each joint. NULL if none leaves any of the `joints`. */
static const Route *cheapest(const Route *routes, unsigned joints)
{
    const Route *best = NULL;
    for (Joint joint = 0; joint < JOINTS; joint++) {
        const Route *route = &routes[joint];
        if ((joints & AT(joint)) && route->cost != NO_WAY_THERE && (!best || route->cost < best->cost))
            best = route;
    }
    return best;
}

static Tokens tokens_along(const Route *route)
{
    Tokens tokens = {.list = allocate((size_t)route->count + 1, sizeof(Token)), .count = route->count};
    for (; route->last; route = route->before)
        tokens.list[route->count - 1] = route->last->token;
    return tokens;
}

Tokens segment(const Letters *line, Preference preference)
{
    Lattice lattice = {.line = line, .preference = preference};
    list_pieces(&lattice);
    if (lattice.count)
        qsort(lattice.pieces, lattice.count, sizeof(Piece), by_start);
    Route(*routes)[JOINTS] = allocate((size_t)line->count + 1, sizeof *routes);
    for (int at = 0; at <= line->count; at++)
        for (Joint joint = 0; joint < JOINTS; joint++)
            routes[at][joint].cost = NO_WAY_THERE;
    routes[0][AFTER_BREAK].cost = 0;

    for (size_t i = 0; i < lattice.count; i++) {
        const Piece *piece = &lattice.pieces[i];
        const Route *before = cheapest(routes[piece->token.start], piece->follows);
        Route *after = &routes[piece->token.end][piece->leaves];
        if (before && before->cost + piece->cost < after->cost)
            *after = (Route){.cost = before->cost + piece->cost,
                             .count = before->count + 1,
                             .last = piece,
                             .before = before};
    }
    /* There is always a route, if only through unknown words. */
    Tokens tokens = tokens_along(cheapest(routes[line->count], WORD_ENDS));
    free((void *)routes);
    free(lattice.pieces);
    return tokens;
}
