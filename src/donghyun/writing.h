/* writing.h: writing Donghyun-lang for someone. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

/* Adds a short expression whose value is `number`, which is within ±(2^53 − 1). It is never empty. */
void write_number(int64_t number, Buffer *code);
/* Adds statements that print `text`, a line for each, every line ending in a line feed. They change no
 * variable. */
void write_printing(Span text, Buffer *code);
