/* typed_code.h: reading a code in whatever way it was typed or pasted. */
#pragma once

#include "media/text.h"

/* In capitals, without spaces and dashes. Full-width letters count as plain ones, and Hangul as the keys that
 * typed it: "ㅁㅠ-１２" is "AB12". Any other character becomes a question mark. */
Label code_as_typed(Span typed);
/* What a pasted link gives for `name`: "123456" from "http://host/?event=123456&lang=ko". It may be empty. */
Span value_in_link(Span link, const char *name);
