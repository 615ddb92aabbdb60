#include "donghyun/faults.h"

#include "base/utf8.h"
#include "donghyun/advice.h"
#include "donghyun/look_alikes.h"
#include "donghyun/words.h"

enum { QUOTE_LENGTH = 20 /* characters */ };

static bool name_the_cause(Fault fault, Span text, Problem *p)
{
    Excerpt quote = utf8_excerpt(text, QUOTE_LENGTH);
    switch (fault) {
    case FAULT_NO_OPENING:
        return fail(p, "첫 문장은 '나는 동현이냐?'여야 합니다",
                    "the first statement must be '나는 동현이냐?'");
    case FAULT_NO_CLOSING:
        return fail(p, "마지막 문장은 '동현이구나'여야 합니다", "the last statement must be '동현이구나'");
    case FAULT_UNKNOWN_STATEMENT:
        return fail(p, "알 수 없는 문장입니다: '%s'", "unknown statement '%s'", quote.text);
    case FAULT_UNKNOWN_WORD:
        return fail(p, "식에 쓸 수 없는 말입니다: '%s'", "'%s' cannot stand in an expression", quote.text);
    case FAULT_NO_QUESTION_MARK: return fail(p, "조건 뒤에 '?'가 없습니다", "the condition has no '?'");
    case FAULT_NO_LEFT_TERM:
        return fail(p, "'%s' 앞에 값이 없습니다", "'%s' has no value before it", quote.text);
    case FAULT_NO_RIGHT_TERM:
        return fail(p, "'%s' 뒤에 값이 없습니다", "'%s' has no value after it", quote.text);
    case FAULT_DIVISION_BY_ZERO: return fail(p, "0으로 나눌 수 없습니다", "division by zero");
    case FAULT_OVERFLOW: return fail(p, "값이 ±(2^53 - 1)을 넘었습니다", "the value is beyond ±(2^53 - 1)");
    case FAULT_BAD_CHARACTER:
        return fail(p, "글자 번호는 0부터 1114111까지입니다", "a character's code must be from 0 to 1114111");
    case FAULT_BAD_INPUT:
        return fail(p, "입력이 정수가 아닙니다: '%s'", "the input '%s' is not an integer", quote.text);
    default:
        return fail(p, "입력이 ±(2^53 - 1)을 넘습니다: '%s'", "the input '%s' is beyond ±(2^53 - 1)",
                    quote.text);
    }
}

/* A look-alike, and where it stands. A CR has been dropped from the source, so its text is empty. */
typedef struct {
    LookAlike look_alike;
    Span text;
} Suspect;

/* Takes everything up to and including the next look-alike off the front of a part of the source. */
static bool take_suspect(const Program *program, Span *rest, Suspect *suspect)
{
    while (rest->size) {
        size_t size = 0, offset = (size_t)(rest->data - buffer_text(&program->source));
        Suspect next = {.look_alike = look_alike_in_source(utf8_next(*rest, &size))};
        next.text = span_between(*rest, 0, size);
        *rest = span_after(*rest, size);
        if (program->follows_lone_return && program->follows_lone_return[offset])
            next = (Suspect){look_alike_in_source('\r'), span_between(next.text, 0, 0)};
        if (next.look_alike.disguise != DISGUISE_NONE) {
            *suspect = next;
            return true;
        }
    }
    return false;
}

static bool is_start_of(Span text, WordKind kind)
{
    Span spelling = span_of(KEYWORDS[kind].spelling);
    return text.size <= spelling.size && span_equals(text, span_between(spelling, 0, text.size));
}

static bool is_start_of_a_word(Span text)
{
    for (WordKind kind = 0; kind < WORD_SPACE; kind++)
        if (is_start_of(text, kind))
            return true;
    bool stretches = span_starts_with(text, "도") || span_starts_with(text, "동");
    return stretches && read_word(text).size == text.size;
}

/* Whether the mistake is the suspect's doing, where `before` is the wrong text as far as the suspect.
 * The ？ of "몰라？" is innocent, and so is the tab of "뿡뿡<tab>도옹": white space may follow a keyword. */
static bool is_to_blame(Fault fault, LookAlike suspect, Span before)
{
    if (suspect.disguise == DISGUISE_DECOMPOSED)
        return true;
    if (fault == FAULT_NO_QUESTION_MARK && suspect.passes_for == '?')
        return true;
    if (fault == FAULT_NO_QUESTION_MARK && suspect.disguise != DISGUISE_INVISIBLE)
        return false;
    if (suspect.disguise == DISGUISE_SPACE && is_white_space(suspect.character))
        return is_start_of(before, WORD_OPENING);
    if (suspect.character == '\r' && before.size == 0)
        return fault == FAULT_UNKNOWN_WORD; /* before a statement, it does no harm */
    return is_start_of_a_word(utf8_trim(before));
}

/* The closing may be there, but joined on to the statement or the comment before it. */
static bool find_false_break(const Program *program, Span last, Suspect *found)
{
    Span source = buffer_span(&program->source);
    Span rest = span_after(source, (size_t)(last.data - source.data));
    size_t closing = span_find(rest, KEYWORDS[WORD_CLOSING].spelling);
    if (closing == 0 || closing == rest.size)
        return false;
    rest.size = closing + 1; /* a CR is noted on the byte after it */
    bool is_found = false;
    for (Suspect suspect; take_suspect(program, &rest, &suspect);) {
        if (suspect.look_alike.passes_for == '~' || suspect.look_alike.disguise == DISGUISE_LINE_END) {
            *found = suspect;
            is_found = true;
        }
    }
    return is_found;
}

static bool find_culprit(Fault fault, const Program *program, Span text, Suspect *found)
{
    if (fault > FAULT_NO_QUESTION_MARK || text.size == 0)
        return false;
    Span source = buffer_span(&program->source), rest = text;
    /* A word that was cut in two ends just before the character that cut it. */
    size_t end = (size_t)(text.data - source.data) + text.size;
    if (fault == FAULT_UNKNOWN_WORD && end < source.size) {
        utf8_next(source, &end);
        rest.size = end - (size_t)(text.data - source.data);
    }
    for (bool is_first = true; take_suspect(program, &rest, found); is_first = false) {
        bool may_be_the_mark = fault == FAULT_NO_QUESTION_MARK && found->look_alike.passes_for == '?';
        Span before = {text.data, (size_t)(found->text.data - text.data)};
        if ((is_first || may_be_the_mark) && is_to_blame(fault, found->look_alike, before))
            return true;
    }
    return fault == FAULT_NO_CLOSING && find_false_break(program, text, found);
}

const char *find_hidden_cause(Fault fault, const Program *program, Span text)
{
    Suspect culprit;
    return find_culprit(fault, program, text, &culprit) ? culprit.text.data : NULL;
}

static void add_advice(Fault fault, const Program *program, Span text, Problem *problem)
{
    Problem advice;
    if (!find_advice(fault, program, text, &advice))
        return;
    fail_further(problem, ". ", "; ");
    fail_further(problem, advice.text[KOREAN], advice.text[ENGLISH]);
}

Span describe_fault(Fault fault, const Program *program, Span text, Problem *problem)
{
    Suspect culprit;
    name_the_cause(fault, text, problem);
    if (!find_culprit(fault, program, text, &culprit)) {
        add_advice(fault, program, text, problem);
        return text;
    }
    if (culprit.look_alike.disguise == DISGUISE_DECOMPOSED) {
        if (fault == FAULT_UNKNOWN_WORD) /* the quote takes in a letter that follows the word */
            text.size = (size_t)(culprit.text.data - text.data) + culprit.text.size;
        fail(problem, "'%s'의 한글이 자모로 풀려 있습니다", "the Hangul in '%s' is decomposed into letters",
             utf8_excerpt(text, QUOTE_LENGTH).text);
    }
    name_look_alike(culprit.look_alike, problem);
    return culprit.text;
}

void describe_input_fault(Fault fault, Span word, Problem *problem)
{
    name_the_cause(fault, word, problem);
    for (size_t at = 0; at < word.size;) {
        LookAlike look_alike = look_alike_in_input(utf8_next(word, &at));
        if (look_alike.disguise != DISGUISE_NONE) {
            name_look_alike(look_alike, problem);
            return;
        }
    }
}
