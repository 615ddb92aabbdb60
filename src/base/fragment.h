/* fragment.h: what the arcade's links have after the #. That is letters and digits only, since a messenger
 * may take any other character for punctuation; and the last few of them check the rest. */
#pragma once

#include "base/buffer.h"
#include "base/language.h"

#include <stdint.h>

enum {
    LINK_SIZE_LIMIT = 16000, /* characters after the # */
    FRAGMENT_BASE = 62,      /* the digits are 0 to 9, A to Z and a to z */
};

/* -1 if it is not one. */
int fragment_digit_value(char digit);
/* The lowest comes first. */
void fragment_add_digits(Buffer *fragment, uint64_t value, int count);
/* Ends a fragment with the digits by which fragment_open tells that it is whole. */
void fragment_add_check(Buffer *fragment);

/* The letters and digits from `sign_and_mark`, such as "#dh", on, but without the #. A link may come with the
 * rest of its message, and a full stop after it. With no such sign, they are those that the text begins with.
 * It stops at one more than `limit`. */
Span fragment_find(Span text, const char *sign_and_mark, size_t limit);
/* The same, even if a mail or an editor has broken it into lines, and put > before them. It may then point
 * into `storage`, which starts empty. */
Span fragment_find_wrapped(Span text, const char *sign_and_mark, size_t limit, Buffer *storage);
/* Gives what lies between `heading`, a mark and one digit for the version, and the check. */
bool fragment_open(Span fragment, const char *heading, Span *body, Problem *problem);
/* Says that the link was cut short or changed. Returns false. */
bool fail_as_damaged_link(Problem *problem);
/* The same for one that a newer Oraksil made. */
bool fail_as_newer_link(Problem *problem);
