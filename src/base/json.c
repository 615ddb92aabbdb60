/* jsmn cuts the text into tokens, in the order in which they are written, and notes each one's parent. The
 * first is the object itself. A member is two tokens: its name, and then its value. */
#include "base/json.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define JSMN_STATIC
#define JSMN_STRICT
#define JSMN_PARENT_LINKS
#include <jsmn.h>

struct Json {
    Span text;
    int count;
    jsmntok_t tokens[];
};

Json *json_parse(Span text, Problem *problem)
{
    text = utf8_trim(text);
    size_t room = text.size / 2 + 1; /* a token and what ends it take two bytes at least */
    Json *json = allocate(1, sizeof *json + room * sizeof(jsmntok_t));
    jsmn_parser parser;
    jsmn_init(&parser);
    json->text = text;
    json->count = jsmn_parse(&parser, text.data, text.size, json->tokens, (unsigned)room);
    if (json->count > 0 && json->tokens[0].type == JSMN_OBJECT && (size_t)json->tokens[0].end == text.size)
        return json;
    free(json);
    fail(problem, "JSON 객체가 아닙니다", "this is not a JSON object");
    return NULL;
}

/* ---- Finding a member ---------------------------------------------------------------------------------- */

/* Empty if there is no token. */
static Span text_of(const Json *json, const jsmntok_t *token)
{
    if (!token)
        return span_of("");
    return span_between(json->text, (size_t)token->start, (size_t)token->end);
}

/* NULL if there is no such member. */
static const jsmntok_t *value_of(const Json *json, const char *name)
{
    for (int i = 1; i + 1 < json->count; i++) {
        const jsmntok_t *token = &json->tokens[i];
        if (token->parent == 0 && span_equals(text_of(json, token), span_of(name)))
            return token + 1;
    }
    return NULL;
}

static const jsmntok_t *value_of_type(const Json *json, const char *name, jsmntype_t type)
{
    const jsmntok_t *value = value_of(json, name);
    if (value && value->type == type)
        return value;
    return NULL;
}

/* To jsmn a number, true, false and null are all "primitives". */
static Span primitive(const Json *json, const char *name)
{
    return text_of(json, value_of_type(json, name, JSMN_PRIMITIVE));
}

bool json_has(const Json *json, const char *name)
{
    return value_of(json, name) && !span_equals(primitive(json, name), span_of("null"));
}

Span json_member(const Json *json, const char *name)
{
    return text_of(json, value_of_type(json, name, JSMN_OBJECT));
}

/* ---- Numbers and truths -------------------------------------------------------------------------------- */

/* Some languages write the number 10 as 10.0. */
static bool read_whole_number(Span written, int64_t *number)
{
    Span fraction = written;
    Span digits = span_cut(&fraction, '.');
    for (size_t i = 0; i < fraction.size; i++)
        if (fraction.data[i] != '0')
            return false;
    return parse_integer(digits.data, digits.size, number);
}

bool json_big_integer(const Json *json, const char *name, int64_t lowest, int64_t highest, int64_t *value,
                      Problem *problem)
{
    int64_t number;
    if (!read_whole_number(primitive(json, name), &number) || number < lowest || number > highest)
        return fail(problem, "\"%s\": %" PRId64 "부터 %" PRId64 "까지의 정수여야 합니다",
                    "\"%s\" must be a whole number from %" PRId64 " to %" PRId64, name, lowest, highest);
    *value = number;
    return true;
}

bool json_integer(const Json *json, const char *name, int lowest, int highest, int *value, Problem *problem)
{
    int64_t number = 0;
    if (!json_big_integer(json, name, lowest, highest, &number, problem))
        return false;
    *value = (int)number;
    return true;
}

int64_t json_number(const Json *json, const char *name)
{
    int64_t number;
    if (!read_whole_number(primitive(json, name), &number) || number < 0 || number > LARGEST_EXACT_INTEGER)
        return 0;
    return number;
}

bool json_is_true(const Json *json, const char *name)
{
    return span_equals(primitive(json, name), span_of("true"));
}

bool json_truth(const Json *json, const char *name, bool *value, Problem *problem)
{
    bool is_true = json_is_true(json, name);
    if (!is_true && !span_equals(primitive(json, name), span_of("false")))
        return fail(problem, "\"%s\": true나 false여야 합니다", "\"%s\" must be true or false", name);
    *value = is_true;
    return true;
}

/* ---- Strings ------------------------------------------------------------------------------------------- */

bool json_letters(const Json *json, const char *name, const char *letters, Span *text, Problem *problem)
{
    const jsmntok_t *string = value_of_type(json, name, JSMN_STRING);
    *text = text_of(json, string);
    if (string && strspn(text->data, letters) == text->size) /* its closing quote stops strspn */
        return true;
    return fail(problem, "\"%s\": %s 글자로만 된 문자열이어야 합니다",
                "\"%s\" must be a string of the letters %s", name, letters);
}

/* The XXXX of \uXXXX. jsmn has seen to it that they are there. */
static uint32_t take_hex_digits(Span text, size_t *at)
{
    enum { DIGITS = 4 };
    char digits[DIGITS + 1] = "";
    memcpy(digits, text.data + *at, DIGITS);
    *at += DIGITS;
    return (uint32_t)strtoul(digits, NULL, 16);
}

/* A character past U+FFFF, such as an emoji, is written as two escapes: a "surrogate pair". Half of one is
 * left as it is, for utf8_add to replace. */
static uint32_t take_unicode_escape(Span text, size_t *at)
{
    enum { FIRST_HIGH = 0xD800, FIRST_LOW = 0xDC00, HALVES = 0x400, FIRST_PAIRED = 0x10000 };
    uint32_t high = take_hex_digits(text, at);
    if (high < FIRST_HIGH || high >= FIRST_LOW || !span_starts_with(span_after(text, *at), "\\u"))
        return high;
    size_t after_both = *at + strlen("\\u");
    uint32_t low = take_hex_digits(text, &after_both);
    if (low < FIRST_LOW || low >= FIRST_LOW + HALVES)
        return high;
    *at = after_both;
    return FIRST_PAIRED + (high - FIRST_HIGH) * HALVES + (low - FIRST_LOW);
}

/* What follows a backslash. */
static uint32_t take_escape(Span text, size_t *at)
{
    uint32_t letter = utf8_next(text, at);
    switch (letter) {
    case 'b': return '\b';
    case 'f': return '\f';
    case 'n': return '\n';
    case 'r': return '\r';
    case 't': return '\t';
    case 'u': return take_unicode_escape(text, at);
    default: return letter; /* a quote, a slash or a backslash */
    }
}

bool json_text(const Json *json, const char *name, Buffer *text, Problem *problem)
{
    buffer_clear(text);
    const jsmntok_t *string = value_of_type(json, name, JSMN_STRING);
    if (!string)
        return fail(problem, "\"%s\": 문자열이어야 합니다", "\"%s\" must be a string", name);
    Span written = text_of(json, string);
    for (size_t at = 0; at < written.size;) {
        uint32_t character = utf8_next(written, &at);
        if (character == '\\')
            character = take_escape(written, &at);
        utf8_add(text, character);
    }
    return true;
}

/* ---- Arrays -------------------------------------------------------------------------------------------- */

int json_length(const Json *json, const char *name)
{
    const jsmntok_t *array = value_of_type(json, name, JSMN_ARRAY);
    return array ? array->size : 0;
}

/* NULL if there is none. */
static const jsmntok_t *element_of(const Json *json, const char *name, int index)
{
    const jsmntok_t *array = value_of_type(json, name, JSMN_ARRAY);
    if (!array)
        return NULL;
    int array_at = (int)(array - json->tokens);
    int passed = 0;
    for (int i = array_at + 1; i < json->count; i++) {
        if (json->tokens[i].parent != array_at)
            continue;
        if (passed == index)
            return &json->tokens[i];
        passed++;
    }
    return NULL;
}

Span json_element(const Json *json, const char *name, int index)
{
    const jsmntok_t *element = element_of(json, name, index);
    if (element && element->type != JSMN_OBJECT)
        element = NULL;
    return text_of(json, element);
}

bool json_strings(const Json *json, const char *name, Span *strings, int count, Problem *problem)
{
    bool is_right = json_length(json, name) == count;
    for (int i = 0; is_right && i < count; i++) {
        const jsmntok_t *element = element_of(json, name, i);
        is_right = element && element->type == JSMN_STRING;
        strings[i] = text_of(json, element);
    }
    if (!is_right)
        return fail(problem, "\"%s\": 문자열 %d개의 배열이어야 합니다",
                    "\"%s\" must be an array of %d strings", name, count);
    return true;
}
