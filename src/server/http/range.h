/* range.h: the Range header, by which a client asks for a part of a file. */
#pragma once

#include "base/buffer.h"

typedef struct {
    enum { RANGE_WHOLE, RANGE_PART, RANGE_OUTSIDE } kind;
    size_t first, last; /* of a part; both are in it */
} Range;

/* Reads "bytes=0-99", "bytes=100-" or "bytes=-50". Anything else, several ranges too, gets the whole. */
Range range_read(Span header, size_t file_size);
