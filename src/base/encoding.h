/* encoding.h: turns a text file, however it was saved, into UTF-8. */
#pragma once

#include "base/buffer.h"

typedef enum { UTF_16_LITTLE, UTF_16_BIG, CP949 } Encoding;

/* Tries UTF-16, UTF-8 and CP949 (Korean Windows). A byte order mark is dropped. */
bool decode_text(Span file, Buffer *text);

/* Joins Hangul that was stored letter by letter, as macOS does, into syllables. */
void compose_hangul(Span text, Buffer *composed);

/* Done by the platform's own converter: iconv, or TextDecoder in a browser. */
bool convert_to_utf8(Encoding from, Span bytes, Buffer *text);
