/* Reads a Range header. */
#include "server/http/range.h"

#include <stdint.h>

/* Digits alone. A number past any file's size is read as the largest there is. */
static bool read_place(Span digits, size_t *place)
{
    *place = 0;
    for (size_t at = 0; at < digits.size; at++) {
        if (digits.data[at] < '0' || digits.data[at] > '9')
            return false;
        if (*place >= SIZE_MAX / 10)
            *place = SIZE_MAX;
        else
            *place = *place * 10 + (size_t)(digits.data[at] - '0');
    }
    return digits.size > 0;
}

Range range_read(Span header, size_t file_size)
{
    const Range whole = {.kind = RANGE_WHOLE};
    bool counts_bytes = span_equals(span_cut(&header, '='), span_of("bytes"));
    if (!counts_bytes || span_find(header, "-") == header.size)
        return whole;
    Span from = span_cut(&header, '-');
    Span to = header;

    size_t first = 0, last = SIZE_MAX;
    if (from.size == 0) {
        size_t tail_size;
        if (!read_place(to, &tail_size))
            return whole;
        if (tail_size < file_size)
            first = file_size - tail_size;
    } else if (!read_place(from, &first) || (to.size > 0 && !read_place(to, &last)) || last < first) {
        return whole;
    }
    if (first >= file_size)
        return (Range){.kind = RANGE_OUTSIDE};
    if (last >= file_size)
        last = file_size - 1;
    return (Range){.kind = RANGE_PART, .first = first, .last = last};
}
