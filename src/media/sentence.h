/* sentence.h: a Label whose Korean particles suit the words that are put into it. */
#pragma once

#include "media/text.h"

/* As text_format, with the particles of base/hangul.h: "%s{이}" gives "칼이" and "도끼가". */
Label sentence_label(const char *format, ...) __attribute__((format(printf, 1, 2)));
