/* json.h: looking things up in one line of JSON. jsmn does the parsing: it comes as a header, and so
 * builds for WebAssembly too. */
#pragma once

#include "base/buffer.h"
#include "base/language.h"

#include <stdint.h>

typedef struct Json Json;

/* NULL unless the line is one object. The line must outlive the result; release that with free(). */
Json *json_parse(Span line, Problem *problem);
bool json_integer(const Json *json, const char *name, int lowest, int highest, int *value, Problem *problem);
/* A string, as it is written, of only these letters. */
bool json_letters(const Json *json, const char *name, const char *letters, Span *text, Problem *problem);
/* An array of exactly `count` strings, as they are written: escapes are not undone. */
bool json_strings(const Json *json, const char *name, Span *strings, int count, Problem *problem);
