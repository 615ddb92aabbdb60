/* words.h: the vocabulary of Donghyun-lang, for the compiler and for editors that colour it. */
#pragma once

#include "base/buffer.h"
#include "base/language.h"

/* Where one keyword starts with another, the longer comes first. */
typedef enum {
    WORD_OPENING,
    WORD_CLOSING,
    WORD_EXIT,
    WORD_GO_TO,
    WORD_IF_ZERO,
    WORD_IF_NEGATIVE,
    WORD_PRINT_THOUSANDTHS,
    WORD_PRINT_CHARACTER,
    WORD_PRINT_NUMBER,
    WORD_STORE,
    WORD_NUMBER,
    WORD_MINUS_ONE,
    WORD_VARIABLE,
    WORD_INPUT,
    WORD_DIVIDE,
    WORD_REMAINDER,
    WORD_THEN,
    WORD_COMMENT,
    WORD_BREAK,
    WORD_SPACE,
    WORD_UNKNOWN,
} WordKind;

typedef struct {
    WordKind kind;
    size_t size; /* bytes */
    int number;  /* a number's value, or which variable */
} Word;

/* How a word is written (the shortest form, for those that stretch) and what it does. */
typedef struct {
    const char *spelling;
    Phrase meaning;
} Keyword;

extern const Keyword KEYWORDS[WORD_SPACE];

/* The word at the start of `text`, which is not empty. A comment is just its opening mark. */
Word read_word(Span text);

/* A number, a variable or the input: what a term is made of. */
static inline bool is_atom(WordKind kind)
{
    return kind >= WORD_NUMBER && kind <= WORD_INPUT;
}

typedef enum { INK_PLAIN, INK_FRAME, INK_KEYWORD, INK_NUMBER, INK_VARIABLE, INK_OPERATOR, INK_COMMENT } Ink;

/* Takes the next stretch of one colour off the front of a line. */
Ink take_inked_text(Span *line, Span *text);
