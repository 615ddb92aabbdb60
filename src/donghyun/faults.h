/* faults.h: what can go wrong in a program, and the words for it. */
#pragma once

#include "donghyun/program.h"

typedef enum {
    /* In how it is written. */
    FAULT_NO_OPENING,
    FAULT_NO_CLOSING,
    FAULT_UNKNOWN_STATEMENT,
    FAULT_UNKNOWN_WORD,
    FAULT_NO_QUESTION_MARK,
    FAULT_NO_LEFT_TERM,
    FAULT_NO_RIGHT_TERM,
    /* In what it works out. */
    FAULT_DIVISION_BY_ZERO,
    FAULT_OVERFLOW,
    FAULT_BAD_CHARACTER,
    /* In what it reads. */
    FAULT_BAD_INPUT,
    FAULT_HUGE_INPUT,
    /* In how long it goes on. The machine words these, since it knows the limits. */
    FAULT_STEP_LIMIT,
    FAULT_OUTPUT_LIMIT,
} Fault;

/* Says what is wrong with `text`, which is a part of the program's source. Returns the part to point at: the
 * text itself, or the invisible or look-alike character that is the cause. */
Span describe_fault(Fault fault, const Program *program, Span text, Problem *problem);
/* Where that character is, or NULL if there is none to blame. */
const char *find_hidden_cause(Fault fault, const Program *program, Span text);
/* Says what is wrong with a word of the input. */
void describe_input_fault(Fault fault, Span word, Problem *problem);
