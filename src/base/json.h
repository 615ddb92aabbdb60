/* json.h: looking things up in a JSON object. jsmn does the parsing: it comes as a header, and so builds for
 * WebAssembly too. */
#pragma once

#include "base/buffer.h"
#include "base/language.h"

#include <stdint.h>

typedef struct Json Json;

/* NULL unless the text is one object. White space and a byte order mark around it do no harm. The text must
 * outlive the result; release that with free(). */
Json *json_parse(Span text, Problem *problem);

/* False if the member is missing, or null. */
bool json_has(const Json *json, const char *name);

/* Each of these fails, with a problem that names the member, if it is missing or of another kind. */
bool json_integer(const Json *json, const char *name, int lowest, int highest, int *value, Problem *problem);
bool json_big_integer(const Json *json, const char *name, int64_t lowest, int64_t highest, int64_t *value,
                      Problem *problem);
bool json_truth(const Json *json, const char *name, bool *value, Problem *problem);
/* A string, as it is written, of only these letters. */
bool json_letters(const Json *json, const char *name, const char *letters, Span *text, Problem *problem);
/* An array of exactly `count` strings, as they are written: escapes are not undone. */
bool json_strings(const Json *json, const char *name, Span *strings, int count, Problem *problem);
/* A string, with its escapes undone. */
bool json_text(const Json *json, const char *name, Buffer *text, Problem *problem);

/* These give 0, false or an empty span for what is missing or of another kind. */
int64_t json_number(const Json *json, const char *name);
bool json_is_true(const Json *json, const char *name);
/* How many elements an array has. */
int json_length(const Json *json, const char *name);
/* An object, or one of an array of them, as it is written. */
Span json_member(const Json *json, const char *name);
Span json_element(const Json *json, const char *name, int index);
