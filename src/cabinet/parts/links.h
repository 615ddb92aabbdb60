/* links.h: sending a friend a link that carries something in its fragment, and pasting one. */
#pragma once

#include "base/fragment.h"
#include "cabinet/screen.h"

enum { LONGEST_PASTED_LINK = 2 * LINK_SIZE_LIMIT }; /* bytes: it may come with the rest of its message */

typedef struct {
    const char *query; /* what follows the ? in the address */
    const char *fragment;
    const char *message;                    /* that goes with it, where a phone shares it */
    const char *const *news_without_server; /* a Phrase, for when only the fragment can be copied */
} SentLink;

void send_link(Cabinet *cabinet, SentLink link);
/* A field and its Open button, over `help`. The screen's `submit` hears of that. */
void draw_pasting_page(Cabinet *cabinet, Field *field, Color color, const char *help);
