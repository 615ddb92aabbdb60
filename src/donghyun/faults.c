#include "donghyun/faults.h"

#include "base/utf8.h"

enum { QUOTE_LENGTH = 20 /* characters */ };

static bool name_the_cause(Fault fault, Span text, Problem *p)
{
    Excerpt quote = utf8_excerpt(text, QUOTE_LENGTH);
    /* It looks right on screen, so it needs saying. Every loose initial consonant starts with these bytes. */
    if (fault <= FAULT_UNKNOWN_WORD && span_find(text, "\xE1\x84") < text.size)
        return fail(p, "'%s'의 한글이 자모로 풀려 있습니다. 다시 입력해 주세요",
                    "the Hangul in '%s' is decomposed into letters; type it again", quote.text);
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

Span describe_fault(Fault fault, Span source, Span text, Problem *problem)
{
    (void)source;
    name_the_cause(fault, text, problem);
    return text;
}

void describe_input_fault(Fault fault, Span word, Problem *problem)
{
    name_the_cause(fault, word, problem);
}
