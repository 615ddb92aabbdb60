/* link.h: a program, with its name, input and puzzle, as letters and digits, for the end of an address
 * (docs/formats.md). */
#pragma once

#include "base/fragment.h"

/* Each is UTF-8 with no zero byte. */
typedef struct {
    Span name, code, input;
    int puzzle; /* that it is an answer to, from 1; or 0 */
} LinkedProgram;

/* Sets `fragment` to what follows the #. It fails if that would be over the limit. */
bool link_write(LinkedProgram program, Buffer *fragment, Problem *problem);
/* `text` is a fragment, or has an address in it somewhere. `program` points into `storage`. */
bool link_read(Span text, Buffer *storage, LinkedProgram *program, Problem *problem);
