/* look_alikes.h: characters that cannot be seen, or that pass for one of the language's own. They come with
 * pasted text and from phones' keyboards, and make a mistake that its writer cannot find by looking. */
#pragma once

#include "base/buffer.h"
#include "base/language.h"

#include <stdint.h>

typedef enum {
    DISGUISE_NONE,
    DISGUISE_INVISIBLE,
    DISGUISE_SPACE,
    DISGUISE_LINE_END,
    DISGUISE_SIGN,       /* it passes for another character */
    DISGUISE_DECOMPOSED, /* a letter of Hangul, which is drawn joined up with those beside it */
} Disguise;

typedef struct {
    uint32_t character;
    Disguise disguise;
    uint32_t passes_for; /* with DISGUISE_SIGN */
} LookAlike;

/* The first is for a program's source, and the second for the integers of its input. */
LookAlike look_alike_in_source(uint32_t character);
LookAlike look_alike_in_input(uint32_t character);

/* Adds to a problem which character it is, with its code, and what to type instead. */
void name_look_alike(LookAlike look_alike, Problem *problem);
