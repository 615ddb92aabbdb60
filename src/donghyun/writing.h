/* writing.h: writing Donghyun-lang for someone. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

/* Adds a number as one term, which takes about as many characters as its value: 도오오옹, ㅠㅠ. */
void write_term(int64_t value, Buffer *code);
/* 동현, 동동현… */
void write_variable(int variable, Buffer *code);
/* Adds a short expression whose value is `number`, which is within ±(2^53 - 1). It is never empty, and
 * only a negative number's has a negative term, which is the first.
 *
 * It succeeds for numbers of up to 14 digits, and for most longer ones. For the rest it adds nothing and
 * returns false: use write_storing. An expression cannot add once it has multiplied, and has no room to
 * divide down to a number near the limit, so a prime there could only be written out as that many 오. */
bool write_number(int64_t number, Buffer *code);
/* Adds what such an expression says in figures, to be read from left to right: "4 × 5 × 5", "-5 × 5 × 3 ÷ 2".
 * It adds nothing if the expression has anything but numbers in it, such as a variable. */
void explain_number(Span expression, Buffer *words);
/* Adds one or two statements that put any such number in a variable, each ending in a line feed. */
void write_storing(int64_t number, int variable, Buffer *code);
/* Adds statements that print `text`, a line for each, every line ending in a line feed. They change no
 * variable. */
void write_printing(Span text, Buffer *code);
