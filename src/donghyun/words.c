#include "donghyun/words.h"

#include "base/utf8.h"

const Keyword KEYWORDS[WORD_SPACE] = {
    [WORD_OPENING] = {"나는 동현이냐?", {"시작", "begin"}},
    [WORD_CLOSING] = {"동현이구나", {"끝", "end"}},
    [WORD_EXIT] = {"오겡끼데스까", {"끝내기", "exit"}},
    [WORD_GO_TO] = {"신중동역", {"이동", "go to"}},
    [WORD_IF_ZERO] = {"신중동", {"0이면", "if zero"}},
    [WORD_IF_NEGATIVE] = {"뭉치", {"음수면", "if < 0"}},
    [WORD_PRINT_THOUSANDTHS] = {"포동이", {"소수 출력", "decimal"}},
    [WORD_PRINT_CHARACTER] = {"뿡뿡뿡", {"글자, 줄", "char, line"}},
    [WORD_PRINT_NUMBER] = {"뿡뿡", {"수 출력", "print"}},
    [WORD_STORE] = {"동현아", {"저장", "store"}},
    [WORD_NUMBER] = {"도옹", {"1", "1"}},
    [WORD_MINUS_ONE] = {"ㅠ", {"-1", "-1"}},
    [WORD_VARIABLE] = {"동현", {"변수", "variable"}},
    [WORD_INPUT] = {"꽥꽥", {"입력", "input"}},
    [WORD_DIVIDE] = {"뚱띠", {"나누기", "divide"}},
    [WORD_REMAINDER] = {"또치", {"나머지", "modulo"}},
    [WORD_THEN] = {"?", {"그러면", "then"}},
    [WORD_COMMENT] = {"ㅋㅋ", {"주석", "comment"}},
    [WORD_BREAK] = {"~", {"다음 문장", "next"}},
};

/* Byte by byte, since most words that are tried differ at once, and this is where compiling spends its time.
 */
static bool take(Span *text, const char *spelling)
{
    size_t size = 0;
    for (; spelling[size]; size++)
        if (size == text->size || text->data[size] != spelling[size])
            return false;
    *text = span_after(*text, size);
    return true;
}

static int take_all(Span *text, const char *syllable)
{
    int count = 0;
    while (take(text, syllable))
        count++;
    return count;
}

/* 도오오옹 is 3; 동동현 is the second variable, and 동동현아 stores into it. */
static Word read_stretched_word(Span text)
{
    Span rest = text;
    Word word = {.kind = WORD_UNKNOWN};
    if (take(&rest, "도")) {
        word.number = take_all(&rest, "오") + 1;
        if (take(&rest, "옹"))
            word.kind = WORD_NUMBER;
    } else {
        word.number = take_all(&rest, "동");
        if (word.number && take(&rest, "현"))
            word.kind = take(&rest, "아") ? WORD_STORE : take(&rest, "이") ? WORD_UNKNOWN : WORD_VARIABLE;
    }
    word.size = text.size - rest.size;
    return word;
}

Word read_word(Span text)
{
    for (WordKind kind = 0; kind < WORD_SPACE; kind++) {
        bool stretches = kind == WORD_STORE || kind == WORD_NUMBER || kind == WORD_VARIABLE;
        Span rest = text;
        if (!stretches && take(&rest, KEYWORDS[kind].spelling))
            return (Word){kind, text.size - rest.size, 0};
    }
    Word word = read_stretched_word(text);
    if (word.size == 0 && utf8_next(text, &word.size) == ' ')
        word.kind = WORD_SPACE;
    return word;
}

static Ink ink_of(WordKind kind)
{
    switch (kind) {
    case WORD_OPENING:
    case WORD_CLOSING: return INK_FRAME;
    case WORD_NUMBER:
    case WORD_MINUS_ONE: return INK_NUMBER;
    case WORD_STORE:
    case WORD_VARIABLE:
    case WORD_INPUT: return INK_VARIABLE;
    case WORD_DIVIDE:
    case WORD_REMAINDER:
    case WORD_THEN:
    case WORD_BREAK: return INK_OPERATOR;
    case WORD_COMMENT: return INK_COMMENT;
    case WORD_SPACE:
    case WORD_UNKNOWN: return INK_PLAIN;
    default: return INK_KEYWORD;
    }
}

Ink take_inked_text(Span *line, Span *text)
{
    Word word = read_word(*line);
    size_t size = word.kind == WORD_COMMENT ? span_find(*line, "~") : word.size;
    *text = span_between(*line, 0, size);
    *line = span_after(*line, size);
    return ink_of(word.kind);
}
