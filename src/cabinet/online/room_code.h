/* room_code.h: finding a room's or an event's code in whatever a player has typed or pasted. */
#pragma once

#include "runs/wire.h"

typedef enum { CODE_OF_NOTHING, CODE_OF_A_ROOM, CODE_OF_AN_EVENT } CodeKind;

typedef struct {
    CodeKind kind;
    char text[CODE_LENGTH + 1]; /* in capitals and digits */
} TypedCode;

/* It takes a link, with or without words round it, or a bare code: in any case, with spaces or dashes, and as
 * it comes out with Hangul input switched on. An event's is all digits, and a room's begins with a letter. */
TypedCode read_typed_code(Span typed);
