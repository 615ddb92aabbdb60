/* fumen.h: a position as a line of text, in the form in which players share them: "v115@vhAAgH".
 * docs/blocks.md says which parts of that form are read and written. */
#pragma once

#include "base/buffer.h"
#include "base/language.h"
#include "games/blocks/rules/well.h"

enum {
    FUMEN_ROWS = 23,            /* from the floor up; what lies higher cannot be written */
    LONGEST_FUMEN = 64 << 10,   /* bytes */
    MOST_POSITION_PIECES = 140, /* twenty bags */
};

typedef struct {
    Well well;
    int held;                         /* a shape, or NO_SHAPE */
    int pieces[MOST_POSITION_PIECES]; /* shapes: the one in play, and then those that follow it */
    int piece_count;                  /* 0 if the text names none */
} Position;

/* The text may be a whole link. The position has no full row. */
bool fumen_read(Span text, Position *position, Problem *problem);
void fumen_write(const Position *position, Buffer *text);
/* For Game.check_map. */
bool fumen_check(Span text, Problem *problem);
