/* "Did you mean ...?": finding the known word that a misspelt one was meant to be. */
#include "games/castle/view/parser/korean.h"

#include "base/numbers.h"

/* In letters, of which a Korean syllable has two or three. A short word is a slip away from too many. */
enum { SHORTEST_ENGLISH = 3, SHORTEST_KOREAN = 4, TWO_SLIPS_FROM = 8, TOO_FAR = 3 };

typedef struct {
    Span typed;
    Span word;
    int slips;
    int alike; /* letters at the start */
} Guess;

/* How many letters must be changed, added, dropped or swapped with a neighbour to make one word the other.
 * slips[i][j] is that for the first i letters of `a` and the first j of `b`. */
static int slips_between(const Spelling *a, const Spelling *b)
{
    uint8_t slips[LONGEST_WORD + 1][LONGEST_WORD + 1] = {0};
    for (int i = 0; i <= a->count; i++) {
        for (int j = 0; j <= b->count; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = (uint8_t)(i + j);
                continue;
            }
            int best = min_int(slips[i - 1][j], slips[i][j - 1]) + 1;
            best = min_int(best, slips[i - 1][j - 1] + (a->list[i - 1] == b->list[j - 1] ? 0 : 1));
            if (i > 1 && j > 1 && a->list[i - 1] == b->list[j - 2] && a->list[i - 2] == b->list[j - 1])
                best = min_int(best, slips[i - 2][j - 2] + 1);
            slips[i][j] = (uint8_t)best;
        }
    }
    return slips[a->count][b->count];
}

/* Fingers seldom slip on the first letter. */
static int slips_if_near(const Spelling *typed, const Spelling *known)
{
    int shortest = is_hangul(typed->list[0]) ? SHORTEST_KOREAN : SHORTEST_ENGLISH;
    if (typed->list[0] != known->list[0] || min_int(typed->count, known->count) < shortest)
        return TOO_FAR;
    int slips = slips_between(typed, known);
    int allowed = min_int(typed->count, known->count) >= TWO_SLIPS_FROM ? 2 : 1;
    return slips <= allowed ? slips : TOO_FAR;
}

static bool has_same_letters(const Spelling *a, const Spelling *b)
{
    for (int i = 0; i < a->count; i++) {
        bool is_in_both = false;
        for (int j = 0; j < b->count; j++)
            is_in_both = is_in_both || a->list[i] == b->list[j];
        if (!is_in_both)
            return false;
    }
    return a->count == b->count;
}

/* Of words that need as many slips, the nearest has two letters swapped: "esat" is "east", and not "eat".
 * Next is the one that begins alike for longest. */
static void try_synonyms(void *context, Synonyms synonyms)
{
    Guess *best = context;
    if (synonyms.meaning == MEANS_NOTHING
        || (synonyms.meaning == MEANS_VERB && synonyms.value >= FIRST_IDLE_VERB))
        return;
    Spelling typed = spelling_of(best->typed);
    for (Span rest = span_of(synonyms.words); rest.size;) {
        Span listed = span_cut(&rest, ' ');
        Spelling known = spelling_of(listed);
        int slips = slips_if_near(&typed, &known);
        if (slips == 0 || slips == TOO_FAR || span_find(listed, "_") < listed.size)
            continue;
        int alike = 0;
        while (alike < known.count && typed.list[alike] == known.list[alike])
            alike++;
        if (has_same_letters(&typed, &known))
            alike = LONGEST_WORD;
        if (slips < best->slips || (slips == best->slips && alike > best->alike))
            *best = (Guess){.typed = best->typed, .word = listed, .slips = slips, .alike = alike};
    }
}

static bool is_particle(Span text)
{
    for (const Endings *endings = KOREAN_ENDINGS; endings->words; endings++)
        if ((endings->follows & AT(AFTER_NOUN)) && word_is_listed(text, endings->words))
            return true;
    return false;
}

/* It is tried whole, and without any particle that it ends in: "부억으로" is "부엌". */
Span nearest_known_word(Span word)
{
    Guess best = {.slips = TOO_FAR};
    for (size_t size = word.size; size > 0; size = utf8_previous(word, size)) {
        best.typed = span_between(word, 0, size);
        if (size == word.size || is_particle(span_after(word, size)))
            visit_vocabulary(try_synonyms, &best);
    }
    return best.word;
}
