/* inserting.h: where in a program a number, or the printing of a text, has to go so that it means what was
 * asked for. */
#pragma once

#include "cabinet/text/text_edit.h"

#include <stdint.h>

/* Start one as {0}. */
typedef struct {
    Buffer at_caret;
    Buffer statements; /* for lines of their own, each ending in a line feed */
    int variable;      /* that the statements put a number in; or 0 if they print */
} Insertion;

void plan_number(const TextEdit *program, int64_t number, Insertion *insertion);
void plan_printing(Span text, Insertion *insertion);
int inserted_statement_count(const Insertion *insertion);
void carry_out_insertion(TextEdit *program, const Insertion *insertion);
void insertion_free(Insertion *insertion);
