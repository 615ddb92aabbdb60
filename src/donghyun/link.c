#include "donghyun/link.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "donghyun/puzzles/puzzles.h"

#include <string.h>

#define MARK "dh"
#define VERSION "1"

enum { PART_BREAK = 0 }; /* the character between the name, the code, the input and any puzzle */

/* What the capitals stand for. Old links depend on it, so it is apart from KEYWORDS and never changes. Where
 * one starts with another, the longer comes first. */
static const char *const PIECES[] = {
    ['A'] = "나는 동현이냐?",
    ['B'] = "동현이구나",
    ['C'] = "오겡끼데스까",
    ['D'] = "신중동역",
    ['E'] = "신중동",
    ['F'] = "뭉치",
    ['G'] = "포동이",
    ['H'] = "뿡",
    ['I'] = "동",
    ['J'] = "현",
    ['K'] = "아",
    ['L'] = "도",
    ['M'] = "오",
    ['N'] = "옹",
    ['O'] = "ㅠ",
    ['P'] = "꽥꽥",
    ['Q'] = "뚱띠",
    ['R'] = "또치",
    ['S'] = "?",
    ['T'] = "ㅋㅋ",
    ['U'] = "~",
    ['V'] = " ",
    ['W'] = "\n",
};

/* Any other character is X, Y or Z, and then its code in two, three or four digits. */
enum { FIRST_ESCAPE = 'X', FEWEST_DIGITS = 2 };

static bool stands_for_itself(uint32_t character)
{
    return (character >= '0' && character <= '9') || (character >= 'a' && character <= 'z');
}

static bool fail_as_too_long(Problem *problem)
{
    return fail(problem, "링크는 %d자까지인데 이 프로그램은 그보다 길어요",
                "A link can have %d characters at most, and this program needs more", LINK_SIZE_LIMIT);
}

/* ---- Writing ---- */

static void add_character(Buffer *fragment, uint32_t character)
{
    if (stands_for_itself(character)) {
        buffer_add_byte(fragment, character);
        return;
    }
    int count = FEWEST_DIGITS;
    for (uint32_t rest = character / (FRAGMENT_BASE * FRAGMENT_BASE); rest; rest /= FRAGMENT_BASE)
        count++;
    buffer_add_byte(fragment, (unsigned)(FIRST_ESCAPE + count - FEWEST_DIGITS));
    fragment_add_digits(fragment, character, count);
}

/* It stops once the fragment is too long. */
static void add_text(Buffer *fragment, Span text)
{
    for (size_t at = 0; at < text.size && fragment->size <= LINK_SIZE_LIMIT;) {
        int piece = 'A';
        while (piece < COUNT_OF(PIECES) && !span_starts_with(span_after(text, at), PIECES[piece]))
            piece++;
        if (piece < COUNT_OF(PIECES)) {
            buffer_add_byte(fragment, (unsigned)piece);
            at += strlen(PIECES[piece]);
        } else {
            add_character(fragment, utf8_next(text, &at));
        }
    }
}

bool link_write(LinkedProgram program, Buffer *fragment, Problem *problem)
{
    buffer_set(fragment, span_of(MARK VERSION));
    add_text(fragment, program.name);
    add_character(fragment, PART_BREAK);
    add_text(fragment, program.code);
    add_character(fragment, PART_BREAK);
    add_text(fragment, program.input);
    if (program.puzzle) {
        add_character(fragment, PART_BREAK);
        buffer_printf(fragment, "%d", program.puzzle);
    }
    fragment_add_check(fragment);
    if (fragment->size > LINK_SIZE_LIMIT)
        return fail_as_too_long(problem);
    return true;
}

/* ---- Reading ---- */

static bool decode(Span body, Buffer *text)
{
    for (size_t at = 0; at < body.size;) {
        char letter = body.data[at++];
        if (stands_for_itself((uint32_t)letter)) {
            buffer_add_byte(text, (unsigned)letter);
        } else if (letter < FIRST_ESCAPE) {
            buffer_add(text, span_of(PIECES[(int)letter]));
        } else {
            size_t count = (size_t)(letter - FIRST_ESCAPE) + FEWEST_DIGITS;
            uint32_t character = 0;
            if (at + count > body.size)
                return false;
            for (size_t i = count; i > 0; i--)
                character = character * FRAGMENT_BASE + (uint32_t)fragment_digit_value(body.data[at + i - 1]);
            if (character > LAST_CHARACTER)
                return false;
            utf8_add(text, character);
            at += count;
        }
    }
    return true;
}

static bool split_into_parts(Span text, LinkedProgram *program)
{
    int breaks = 0;
    for (size_t at = 0; at < text.size; at++)
        if (text.data[at] == PART_BREAK)
            breaks++;
    program->name = span_cut(&text, PART_BREAK);
    program->code = span_cut(&text, PART_BREAK);
    program->input = span_cut(&text, PART_BREAK);
    int64_t puzzle = 0;
    bool names_a_puzzle = breaks == 3 && text.size && parse_integer(text.data, text.size, &puzzle);
    /* A newer Oraksil may have more puzzles. An answer to one of those is still a program. */
    program->puzzle = puzzle >= 1 && puzzle <= CODE_PUZZLE_COUNT ? (int)puzzle : 0;
    return breaks == 2 || names_a_puzzle;
}

bool link_read(Span text, Buffer *storage, LinkedProgram *program, Problem *problem)
{
    Span fragment = fragment_find(text, "#" MARK, LINK_SIZE_LIMIT);
    buffer_clear(storage);
    if (!span_starts_with(fragment, MARK))
        return fail(problem, "프로그램 링크가 아니에요. 프로그램 링크에는 #dh가 들어 있어요",
                    "That is not a link to a program, which would have #dh in it");
    if (fragment.size > LINK_SIZE_LIMIT && span_starts_with(fragment, MARK VERSION))
        return fail_as_too_long(problem);
    Span body;
    if (!fragment_open(fragment, MARK VERSION, &body, problem))
        return false;
    if (!decode(body, storage) || !split_into_parts(buffer_span(storage), program))
        return fail_as_damaged_link(problem);
    return true;
}
