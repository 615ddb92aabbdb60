/* A term takes as many characters as its value, so a short expression is a chain of small terms. It cannot
 * add, but it can divide and lose the remainder: 37 is 5 × 5 × 3 ÷ 2.
 *
 * The search goes backwards from the number. Each step asks "what, multiplied by this and divided by that,
 * gives it?", and so trades some characters for a smaller number that is still to be written. For each count
 * of characters it keeps only the few smallest such numbers (a beam search).
 *
 * A learner reads the result, so it is not the very shortest. ㅠㅠㅠ ㅠㅠㅠ is shorter than 도오오옹
 * 도오오옹, but it is not how anyone thinks of 9. And a division counts as longer than it is, so that plain
 * factors win. */
#include "donghyun/writing.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "donghyun/words.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    LONGEST_EXPRESSION = 500, /* characters */
    BEAM_WIDTH = 6,           /* a wider beam is slower, and saves a character now and then */
    SPACE_LENGTH = 1,
    DIVIDE_LENGTH = 2 + 6, /* 뚱띠, and what it must save to be worth the reader's trouble */
};

typedef struct {
    int largest_factor, largest_divisor;
    bool may_grow; /* it may lead to a larger number than it starts from */
} Reach;

/* Nearly every number has a step within the first. One that is just below a multiple of every small factor
 * has none, nor may one so near the limit that there is no room to divide down to it. */
static const Reach USUAL_REACH = {.largest_factor = 20, .largest_divisor = 6};
static const Reach LONG_REACH = {.largest_factor = 200, .largest_divisor = 20, .may_grow = true};

/* The number is `rest` × factor ÷ divisor, and then whatever the following link does to that. */
typedef struct Link {
    int64_t rest;                 /* 0 in a link that is not in use */
    int factor, divisor;          /* a divisor of 1 is not written */
    const struct Link *following; /* NULL where `rest` is the number itself */
} Link;

/* The links for which the same count of characters follows `rest`. */
typedef Link Beam[BEAM_WIDTH];

static void add_repeated(const char *syllable, int64_t count, Buffer *code)
{
    for (; count > 0; count--)
        buffer_add(code, span_of(syllable));
}

void write_term(int64_t value, Buffer *code)
{
    if (value == 0) {
        buffer_add(code, span_of("도옹ㅠ"));
        return;
    }
    if (value < 0) {
        add_repeated("ㅠ", -value, code);
        return;
    }
    buffer_add(code, span_of("도"));
    add_repeated("오", value - 1, code);
    buffer_add(code, span_of("옹"));
}

/* 도오오옹, which is 3, has four characters. */
static int64_t term_length(int64_t value)
{
    return value + 1;
}

/* Keeps the link in place of the beam's largest, if it is smaller and new. */
static void offer(Beam beam, Link link)
{
    Link *largest = beam;
    for (Link *kept = beam; kept < beam + BEAM_WIDTH; kept++) {
        if (kept->rest == 0) {
            *kept = link;
            return;
        }
        if (kept->rest == link.rest)
            return;
        if (kept->rest > largest->rest)
            largest = kept;
    }
    if (link.rest < largest->rest)
        *largest = link;
}

/* Offers each link that could come before this one, which `length` characters follow. False if there is none.
 */
static bool extend(Beam *beams, int length, const Link *link, Reach reach)
{
    bool has_offered = false;
    for (int factor = 2; factor <= reach.largest_factor; factor++) {
        int largest_divisor =
            reach.may_grow ? reach.largest_divisor : min_int(reach.largest_divisor, factor - 1);
        /* Dividing loses anything less than the divisor, so that much may be added to reach a multiple of
         * the factor. The shortfall is how much `rest` × divisor lacks. */
        int remainder = (int)(link->rest % factor), shortfall = 0;
        for (int divisor = 1; divisor <= largest_divisor; divisor++) {
            shortfall -= remainder;
            if (shortfall < 0)
                shortfall += factor;
            int64_t product = link->rest * divisor + shortfall;
            int64_t longer = length + SPACE_LENGTH + term_length(factor);
            if (divisor > 1)
                longer += DIVIDE_LENGTH + term_length(divisor);
            if (shortfall >= divisor || product > LARGEST_EXACT_INTEGER || longer >= LONGEST_EXPRESSION)
                continue;
            if (product / factor == link->rest)
                continue;
            offer(beams[longer],
                  (Link){.rest = product / factor, .factor = factor, .divisor = divisor, .following = link});
            has_offered = true;
        }
    }
    return has_offered;
}

/* The first link of the shortest expression that is found, or NULL. */
static const Link *search(Beam *beams, int64_t number)
{
    const Link *best = NULL;
    int64_t best_length = LONGEST_EXPRESSION;
    beams[0][0] = (Link){.rest = number < 0 ? -number : number};
    for (int length = 0; length < best_length; length++) {
        for (const Link *link = beams[length]; link < beams[length] + BEAM_WIDTH && link->rest; link++) {
            int64_t whole_length = term_length(link->rest) + length;
            /* Of two as short, the later has the smaller first factor: 4 × 5 × 5. But 8 stays 8. */
            bool wins_tie = whole_length == best_length && best && best->following;
            if (whole_length < best_length || wins_tie) {
                best = link;
                best_length = whole_length;
            }
            if (!extend(beams, length, link, USUAL_REACH) && link->rest > USUAL_REACH.largest_factor)
                extend(beams, length, link, LONG_REACH);
        }
    }
    return best;
}

bool write_number(int64_t number, Buffer *code)
{
    if (number == 0) {
        write_term(0, code);
        return true;
    }
    Beam *beams = allocate(LONGEST_EXPRESSION, sizeof *beams);
    const Link *first = search(beams, number);
    bool is_found = first != NULL;
    if (is_found)
        write_term(number < 0 ? -first->rest : first->rest, code);
    for (const Link *link = first; link && link->following; link = link->following) {
        buffer_add_byte(code, ' ');
        write_term(link->factor, code);
        if (link->divisor > 1) {
            buffer_add(code, span_of(KEYWORDS[WORD_DIVIDE].spelling));
            write_term(link->divisor, code);
        }
    }
    free(beams);
    return is_found;
}

/* Takes the numbers that touch off the front, and adds them up. */
static int64_t take_sum(Span *expression)
{
    int64_t sum = 0;
    while (expression->size) {
        Word word = read_word(*expression);
        if (word.kind != WORD_NUMBER && word.kind != WORD_MINUS_ONE)
            break;
        sum += word.kind == WORD_NUMBER ? word.number : -1;
        *expression = span_after(*expression, word.size);
    }
    return sum;
}

void explain_number(Span expression, Buffer *words)
{
    size_t size_before = words->size;
    while (expression.size) {
        Word word = read_word(expression);
        if (word.kind == WORD_NUMBER || word.kind == WORD_MINUS_ONE) {
            buffer_printf(words, "%" PRId64, take_sum(&expression));
        } else if (word.kind == WORD_SPACE || word.kind == WORD_DIVIDE) {
            buffer_printf(words, " %s ", word.kind == WORD_SPACE ? "×" : "÷");
            expression = span_after(expression, word.size);
        } else {
            buffer_replace(words, size_before, words->size, span_of(""));
            return;
        }
    }
}

void write_variable(int variable, Buffer *code)
{
    add_repeated("동", variable, code);
    buffer_add(code, span_of("현"));
}

static void begin_storing(int variable, Buffer *code)
{
    write_variable(variable, code);
    buffer_add(code, span_of("아 "));
}

void write_storing(int64_t number, int variable, Buffer *code)
{
    /* Some number a little nearer to 0 has small factors, and a second statement can add the difference. */
    int64_t nearby = number;
    begin_storing(variable, code);
    while (!write_number(nearby, code))
        nearby += number < 0 ? 1 : -1;
    buffer_add_byte(code, '\n');
    if (nearby == number)
        return;
    begin_storing(variable, code);
    write_variable(variable, code);
    write_term(number - nearby, code);
    buffer_add_byte(code, '\n');
}

void write_printing(Span text, Buffer *code)
{
    for (size_t at = 0; at < text.size;) {
        uint32_t character = utf8_next(text, &at);
        bool is_digit = character >= '0' && character <= '9';
        buffer_add(code, span_of(KEYWORDS[is_digit ? WORD_PRINT_NUMBER : WORD_PRINT_CHARACTER].spelling));
        /* With no expression, the one prints 0 and the other a line feed. */
        if (character != '0' && character != '\n') {
            buffer_add_byte(code, ' ');
            write_number(is_digit ? character - '0' : character, code);
        }
        buffer_add_byte(code, '\n');
    }
}
