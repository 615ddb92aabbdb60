/* "Did you mean ...?": finding the known word that is nearest to a misspelt one. */
#include "games/castle/view/parser/vocabulary.h"

#include "base/hangul.h"
#include "base/numbers.h"
#include "games/castle/view/prose/names.h"

enum {
    LONGEST_WORD = 48, /* no more of a word is looked at */
    LETTERS_PER_SYLLABLE = 3,
    MOST_LETTERS = LONGEST_WORD + LETTERS_PER_SYLLABLE - 1,
    EDIT_COST = 2 * LONGEST_WORD, /* more than any likeness of beginnings can make up for */
};

/* Where Unicode's three lists of Hangul letters begin. A syllable with no final has final 0. */
enum { FIRST_INITIAL = 0x1100, FIRST_VOWEL = 0x1161, NO_FINAL = 0x11A7 };

typedef struct {
    uint32_t list[MOST_LETTERS];
    int count;
} Letters;

typedef struct {
    Span word;
    int distance;
} Guess;

/* Syllables are taken apart, so that a slip of one key is a near miss. */
static Letters letters_of(Span word)
{
    Letters letters = {0};
    size_t at = 0;
    while (at < word.size && letters.count < LONGEST_WORD) {
        uint32_t character = utf8_next(word, &at);
        if (is_syllable(character)) {
            letters.list[letters.count++] = FIRST_INITIAL + initial_of(character);
            letters.list[letters.count++] = FIRST_VOWEL + vowel_of(character);
            letters.list[letters.count++] = NO_FINAL + final_of(character);
        } else {
            letters.list[letters.count++] = character;
        }
    }
    return letters;
}

/* The Levenshtein distance: how many letters must be changed, added or dropped to make one word the other.
 * After pass i, row[j] is that for the first i letters of `a` and the first j of `b`. */
static int edit_distance(const Letters *a, const Letters *b)
{
    int row[MOST_LETTERS + 1] = {0};
    for (int j = 0; j <= b->count; j++)
        row[j] = j;
    for (int i = 1; i <= a->count; i++) {
        int without_either = row[0]; /* row[j - 1], as the last pass left it */
        row[0] = i;
        for (int j = 1; j <= b->count; j++) {
            int by_changing = without_either;
            if (a->list[i - 1] != b->list[j - 1])
                by_changing++;
            int by_dropping = row[j] + 1;
            int by_adding = row[j - 1] + 1;
            without_either = row[j];
            row[j] = min_int(by_changing, min_int(by_dropping, by_adding));
        }
    }
    return row[b->count];
}

/* Of words that need as many edits, the one that begins alike for longest is a little nearer. */
static int distance_between(Span first, Span second)
{
    Letters a = letters_of(first);
    Letters b = letters_of(second);
    int alike = 0;
    while (alike < a.count && alike < b.count && a.list[alike] == b.list[alike])
        alike++;
    return EDIT_COST * edit_distance(&a, &b) - alike;
}

static bool begins_in_ascii(Span word)
{
    return (unsigned char)word.data[0] < 0x80;
}

/* English is offered for English and Korean for the rest. A lone letter or jamo would be no help. */
static bool is_worth_offering(Span known, Span word)
{
    if (begins_in_ascii(word))
        return begins_in_ascii(known) && known.size >= 2;
    size_t at = 0;
    return is_syllable(utf8_next(known, &at));
}

/* Improves the guess, if any word of the list is nearer to one of the stems. Of equals the first stays. */
static void try_words(Guess *best, Span word, const char *list)
{
    Stems stems = stems_of(word);
    Span rest = span_of(list);
    while (rest.size) {
        Span known = span_cut(&rest, ' ');
        if (!is_worth_offering(known, word))
            continue;
        for (int i = 0; i < stems.count; i++) {
            int distance = distance_between(stems.list[i], known);
            if (distance < best->distance)
                *best = (Guess){.word = known, .distance = distance};
        }
    }
}

Span nearest_known_word(Span word)
{
    Guess best = {.distance = INT32_MAX};
    if (word.size > LONGEST_WORD)
        word.size = LONGEST_WORD;
    for (int i = 0; i < VOCABULARY_SIZE; i++)
        if (VOCABULARY[i].meaning != MEANS_NOTHING)
            try_words(&best, word, VOCABULARY[i].words);
    for (int room = FIRST_ROOM; room < ROOMS; room++)
        try_words(&best, word, ROOM_WORDS[room].called);
    return best.word;
}
