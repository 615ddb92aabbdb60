#include "base/percent.h"

#include <ctype.h>
#include <stdlib.h>

static bool is_escape_at(Span text, size_t at)
{
    return at + 2 < text.size && text.data[at] == '%' && isxdigit((unsigned char)text.data[at + 1])
           && isxdigit((unsigned char)text.data[at + 2]);
}

void add_percent_decoded(Buffer *out, Span text, char plus)
{
    for (size_t at = 0; at < text.size; at++) {
        if (is_escape_at(text, at)) {
            const char digits[] = {text.data[at + 1], text.data[at + 2], '\0'};
            buffer_add_byte(out, (unsigned)strtoul(digits, NULL, 16));
            at += 2;
        } else if (text.data[at] == '+') {
            buffer_add_byte(out, (unsigned char)plus);
        } else {
            buffer_add_byte(out, (unsigned char)text.data[at]);
        }
    }
}
