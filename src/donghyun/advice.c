#include "donghyun/advice.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "donghyun/words.h"

#include <stdio.h>

enum { QUOTE_LENGTH = 12 /* characters */ };

/* For text that is no word, by how it starts. */
typedef struct {
    const char *first_characters; /* any one of these */
    Phrase advice;
} LoosePart;

static const LoosePart LOOSE_PARTS[] = {
    {.first_characters = "도오옹0123456789",
     .advice = {"수는 도옹, 도오옹, 도오오옹처럼 쓰세요", "write numbers as 도옹, 도오옹, 도오오옹…"}},
    {.first_characters = "동현",
     .advice = {"변수는 동현, 동동현처럼 쓰세요", "write variables as 동현, 동동현…"}},
    {.first_characters = "뿡",
     .advice = {"뿡을 하나 더 쓰세요 (수는 뿡뿡)", "add one 뿡: 뿡뿡 prints a number"}},
    {.first_characters = "꽥", .advice = {"입력은 꽥꽥으로 읽으세요", "read the input with 꽥꽥"}},
    {.first_characters = "+*×",
     .advice = {"더하려면 붙여 쓰고, 곱하려면 띄어 쓰세요", "join values to add, or space them to multiply"}},
    {.first_characters = "-", .advice = {"1을 빼려면 ㅠ를 붙이세요", "join ㅠ on to take 1 away"}},
    {.first_characters = "/÷", .advice = {"나누려면 뚱띠를 쓰세요", "divide with 뚱띠"}},
};

static WordKind first_word_kind(Span text)
{
    text = utf8_trim_start(text);
    return text.size ? read_word(text).kind : WORD_BREAK;
}

static bool ends_with(Span text, const char *ending)
{
    size_t size = span_of(ending).size;
    return text.size >= size && span_starts_with(span_after(text, text.size - size), ending);
}

static void advise_new_line_before(Span word, Problem *advice)
{
    fail(advice, "'%s' 앞에서 줄을 바꾸세요", "start a new line before '%s'",
         utf8_excerpt(word, QUOTE_LENGTH).text);
}

static void advise_new_line_after(WordKind kind, Problem *advice)
{
    fail(advice, "'%s' 뒤에서 줄을 바꾸세요", "start a new line after '%s'", KEYWORDS[kind].spelling);
}

static void copy_phrase(const Phrase phrase, Problem *advice)
{
    for (Language language = KOREAN; language < LANGUAGE_COUNT; language++)
        snprintf(advice->text[language], sizeof advice->text[language], "%s", phrase[language]);
}

static void advise_on_loose_part(Span text, Problem *advice)
{
    /* These start as a number and a variable do, but are keywords that went wrong. */
    if (span_starts_with(text, "오겡") || span_starts_with(text, "동현이"))
        return;
    uint32_t first = utf8_next(text, &(size_t){0});
    for (int i = 0; i < COUNT_OF(LOOSE_PARTS); i++) {
        const LoosePart *part = &LOOSE_PARTS[i];
        Span characters = span_of(part->first_characters);
        for (size_t at = 0; at < characters.size;)
            if (utf8_next(characters, &at) == first)
                copy_phrase(part->advice, advice);
    }
}

static void advise_on_statement(Span text, Problem *advice)
{
    Word word = read_word(text);
    if (word.kind == WORD_OPENING || word.kind == WORD_CLOSING)
        advise_new_line_after(word.kind, advice);
    else if (word.kind == WORD_VARIABLE && word.size < text.size)
        fail(advice, "저장하려면 '%s아'로 시작하세요", "to store, start with '%s아'",
             utf8_excerpt(span_between(text, 0, word.size), QUOTE_LENGTH).text);
    else if (is_atom(word.kind))
        fail(advice, "출력하려면 앞에 뿡뿡을 쓰세요", "to print it, put 뿡뿡 in front");
    else
        advise_on_loose_part(text, advice);
}

/* What stands before a word, back to the start of its statement or to the last condition's '?'. */
static Span clause_before(Span source, size_t at)
{
    size_t from = at;
    while (from > 0 && source.data[from - 1] != '\n' && source.data[from - 1] != '~'
           && source.data[from - 1] != '?')
        from--;
    return span_between(source, from, at);
}

static void advise_on_word(Span source, Span text, Problem *advice)
{
    size_t at = (size_t)(text.data - source.data), end = at + text.size;
    Span before = clause_before(source, at), after = take_statement(source, &end);
    WordKind kind = read_word(text).kind, command = first_word_kind(before);
    bool starts_a_statement = kind <= WORD_STORE;
    if (kind == WORD_STORE && !is_atom(first_word_kind(after)))
        fail(advice, "값을 꺼낼 때는 '아'를 빼세요", "for its value, leave out the '아'");
    else if (starts_a_statement && (command == WORD_IF_ZERO || command == WORD_IF_NEGATIVE))
        fail(advice, "그 앞에 '?'를 넣으세요", "put a '?' before it");
    else if (starts_a_statement)
        advise_new_line_before(text, advice);
    else if (kind == WORD_THEN)
        fail(advice, "조건은 신중동이나 뭉치로 시작하세요", "start a condition with 신중동 or 뭉치");
    else if (span_starts_with(text, "뿡") && ends_with(before, "뿡"))
        fail(advice, "뿡을 하나 빼세요 (글자는 뿡뿡뿡)", "take one 뿡 away: 뿡뿡뿡 prints a character");
    else
        advise_on_loose_part(span_after(source, at), advice);
}

bool find_advice(Fault fault, const Program *program, Span text, Problem *advice)
{
    const char *closing = KEYWORDS[WORD_CLOSING].spelling;
    *advice = (Problem){0};
    if (fault == FAULT_UNKNOWN_STATEMENT)
        advise_on_statement(text, advice);
    else if (fault == FAULT_UNKNOWN_WORD)
        advise_on_word(buffer_span(&program->source), text, advice);
    else if (fault == FAULT_NO_OPENING && first_word_kind(program->first) == WORD_OPENING)
        advise_new_line_after(WORD_OPENING, advice);
    else if (fault == FAULT_NO_CLOSING && ends_with(program->last, closing))
        advise_new_line_before(span_of(closing), advice);
    return advice->text[ENGLISH][0] != '\0';
}
