/* korean.h: how a Korean word is built. A noun takes particles. A verb has three forms of its stem, each of
 * which takes its own endings; and an auxiliary verb after one of them has three forms in its turn:
 *   줍다 is 줍 + 고, 주우 + ㄹ래, or 주워 + 요;  and 주워 + 보 + ㅂ시다 is 주워 봅시다. */
#pragma once

#include "games/castle/view/parser/vocabulary.h"

/* The joint that a piece of a word leaves behind it says what may come next. */
typedef enum {
    AFTER_BREAK, /* the start of the line, or a mark or link */
    AFTER_NOUN,
    AFTER_SUBJECT, /* 이 or 가, with which no sentence ends: so "위가" is "go up" */
    AFTER_NUMBER,
    AFTER_DIGIT,      /* it needs a counter: "사 개" is four, and "사" is buy */
    AFTER_STEM,       /* 먹, 줍 */
    AFTER_SOFT_STEM,  /* 먹으, 주우 */
    AFTER_INFINITIVE, /* 먹어, 주워: a whole word too */
    AFTER_ENDING,
    JOINTS,
} Joint;

#define AT(joint) (1u << (joint)) /* for a set of them */

/* Pieces that cannot begin a word. */
typedef struct {
    unsigned follows; /* a set of joints */
    Joint leaves;
    bool is_verb;  /* each is conjugated, and leaves what its form leaves */
    bool is_loose; /* it is often written after a space */
    Meaning meaning;
    int value;
    const char *words; /* a consonant at the start of one closes the syllable before it: "ㄴ다" */
} Endings;

/* It ends with a row that has no words. */
extern const Endings KOREAN_ENDINGS[];

Spelling ending_from(Span text);
bool is_dictionary_form(Span word);

enum { MOST_FORMS = 7 };

typedef struct {
    struct {
        Spelling word;
        Joint leaves;
    } list[MOST_FORMS];
    int count;
} Forms;

/* From a verb as a dictionary has it. */
void conjugate(Spelling verb, Forms *forms);
