/* unit.h: cmocka, with the headers that it wants first. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>
#undef fail /* the name is ours */

#define assert_mentions(text, part) assert_string_equal(strstr(text, part) ? (part) : (text), part)

/* Seeded tests try more seeds under ./check --full. */
static inline int seed_count(int usual)
{
    return getenv("ORAKSIL_FULL") ? 10 * usual : usual;
}
