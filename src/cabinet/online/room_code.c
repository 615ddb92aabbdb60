/* Telling a room's code from an event's, and from what is neither. */
#include "cabinet/online/room_code.h"

#include "cabinet/online/typed_code.h"

#include <string.h>

TypedCode read_typed_code(Span typed)
{
    if (value_in_link(typed, "room").size > 0)
        typed = value_in_link(typed, "room");
    else if (value_in_link(typed, "event").size > 0)
        typed = value_in_link(typed, "event");
    Label keys = code_as_typed(typed);

    TypedCode code = {.kind = CODE_OF_NOTHING};
    if (strlen(keys.text) != CODE_LENGTH || strchr(keys.text, '?'))
        return code;
    memcpy(code.text, keys.text, CODE_LENGTH);
    bool is_all_digits = strspn(code.text, "0123456789") == CODE_LENGTH;
    code.kind = is_all_digits ? CODE_OF_AN_EVENT : CODE_OF_A_ROOM;
    return code;
}
