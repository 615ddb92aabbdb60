#include "base/hangul.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { FINAL_RIEUL = 8, SENTENCE_SIZE = 1024 };

typedef enum { ENDS_IN_VOWEL, ENDS_IN_RIEUL, ENDS_IN_CONSONANT } Ending;

/* By ending. While the values are put in, a particle is a control character, which no quoted text holds. */
static const char *const PARTICLES[][3] = {{"는", "은", "은"}, {"가", "이", "이"}, {"를", "을", "을"},
                                           {"와", "과", "과"}, {"야", "아", "아"}, {"로", "로", "으로"}};

static Ending latin_ending(int before, int last)
{
    if (strchr("178l", last))
        return ENDS_IN_RIEUL;
    bool is_closed = strchr("036mn", last) || (last == 'g' && before == 'n')
                     || (strchr("bkpt", last) && before && strchr("aeiouc", before));
    return is_closed ? ENDS_IN_CONSONANT : ENDS_IN_VOWEL;
}

/* Quotes and other marks are not spoken. */
static Ending ending_of(Span text)
{
    for (size_t at = text.size; at > 0;) {
        at = utf8_previous(text, at);
        uint32_t last = utf8_next(text, &(size_t){at});
        if (is_syllable(last))
            return !final_of(last)                 ? ENDS_IN_VOWEL
                   : final_of(last) == FINAL_RIEUL ? ENDS_IN_RIEUL
                                                   : ENDS_IN_CONSONANT;
        if (last >= 0x3131 && last <= 0x314E) /* a consonant by itself, whose name ends in it */
            return last == 0x3139 ? ENDS_IN_RIEUL : ENDS_IN_CONSONANT;
        if (last < 0x80 && isalnum((int)last))
            return latin_ending(at ? tolower((unsigned char)text.data[at - 1]) : 0, tolower((int)last));
        if (last >= 0x80 && last != 0x2026)
            break;
    }
    return ENDS_IN_VOWEL;
}

void add_sentence(Buffer *out, const char *format, va_list values)
{
    Buffer marked = {0};
    char text[SENTENCE_SIZE];
    for (Span rest = span_of(format); rest.size;) {
        buffer_add(&marked, span_cut(&rest, '{'));
        Span name = span_cut(&rest, '}');
        for (int i = 0; i < COUNT_OF(PARTICLES); i++)
            if (span_equals(name, span_of(PARTICLES[i][ENDS_IN_CONSONANT])))
                buffer_add_byte(&marked, 1 + (unsigned)i);
    }
    vsnprintf(text, sizeof text, buffer_text(&marked), values);
    for (const char *at = text, *end = text + utf8_valid_size(span_of(text)); at < end; at++) {
        if (*at > 0 && *at <= COUNT_OF(PARTICLES))
            buffer_add(out, span_of(PARTICLES[*at - 1][ending_of(buffer_span(out))]));
        else
            buffer_add_byte(out, (unsigned char)*at);
    }
    buffer_free(&marked);
}
