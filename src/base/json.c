#include "base/json.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"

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

Json *json_parse(Span line, Problem *problem)
{
    size_t room = line.size / 2 + 1; /* a token and what ends it take two bytes at least */
    Json *json = allocate(1, sizeof *json + room * sizeof(jsmntok_t));
    jsmn_parser parser;
    jsmn_init(&parser);
    json->text = line;
    json->count = jsmn_parse(&parser, line.data, line.size, json->tokens, (unsigned)room);
    if (json->count > 0 && json->tokens[0].type == JSMN_OBJECT && (size_t)json->tokens[0].end == line.size)
        return json;
    free(json);
    fail(problem, "JSON 객체가 아닙니다", "this is not a JSON object");
    return NULL;
}

static Span text_of(const Json *json, const jsmntok_t *token)
{
    return span_between(json->text, (size_t)token->start, (size_t)token->end);
}

static const jsmntok_t *member(const Json *json, const char *name, jsmntype_t type)
{
    for (const jsmntok_t *key = json->tokens + 1; key + 1 < json->tokens + json->count; key++)
        if (key->parent == 0 && key[1].type == type && span_equals(text_of(json, key), span_of(name)))
            return key + 1;
    return NULL;
}

static Span text_or_nothing(const Json *json, const char *name, jsmntype_t type)
{
    const jsmntok_t *token = member(json, name, type);
    return token ? text_of(json, token) : span_of("");
}

bool json_integer(const Json *json, const char *name, int lowest, int highest, int *value, Problem *problem)
{
    Span digits = text_or_nothing(json, name, JSMN_PRIMITIVE);
    int64_t number;
    if (!parse_integer(digits.data, digits.size, &number) || number < lowest || number > highest)
        return fail(problem, "\"%s\": %d부터 %d까지의 정수여야 합니다",
                    "\"%s\" must be a whole number from %d to %d", name, lowest, highest);
    *value = (int)number;
    return true;
}

bool json_strings(const Json *json, const char *name, Span *strings, int count, Problem *problem)
{
    const jsmntok_t *array = member(json, name, JSMN_ARRAY);
    int found = 0;
    for (; array && array->size == count && found < count && array[found + 1].type == JSMN_STRING; found++)
        strings[found] = text_of(json, &array[found + 1]);
    return found == count
           || fail(problem, "\"%s\": 문자열 %d개의 배열이어야 합니다",
                   "\"%s\" must be an array of %d strings", name, count);
}

bool json_letters(const Json *json, const char *name, const char *letters, Span *text, Problem *problem)
{
    const jsmntok_t *token = member(json, name, JSMN_STRING);
    *text = token ? text_of(json, token) : span_of("");
    return (token && strspn(text->data, letters) == text->size) /* its closing quote stops this */
           || fail(problem, "\"%s\": %s 글자로만 된 문자열이어야 합니다",
                   "\"%s\" must be a string of the letters %s", name, letters);
}

static uint32_t take_escape(Span text, size_t *at)
{
    static const char letters[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    char letter = text.data[(*at)++], digits[5] = "";
    if (letter != 'u')
        return (uint32_t)(strchr(letters, letter) ? meanings[strchr(letters, letter) - letters] : letter);
    memcpy(digits, text.data + *at, 4); /* jsmn has seen to it that they are there */
    *at += 4;
    return (uint32_t)strtoul(digits, NULL, 16);
}

bool json_text(const Json *json, const char *name, Buffer *text, Problem *problem)
{
    const jsmntok_t *token = member(json, name, JSMN_STRING);
    Span written = token ? text_of(json, token) : span_of("");
    buffer_clear(text);
    for (size_t at = 0; at < written.size;) {
        uint32_t character = utf8_next(written, &at);
        character = character == '\\' ? take_escape(written, &at) : character;
        if (character >> 10 == 0xD800 >> 10
            && span_starts_with(span_after(written, at), "\\u")) { /* half of a pair */
            at++;
            character = 0x10000 + ((character & 0x3FF) << 10 | (take_escape(written, &at) & 0x3FF));
        }
        utf8_add(text, character);
    }
    return token || fail(problem, "\"%s\": 문자열이어야 합니다", "\"%s\" must be a string", name);
}

int64_t json_number(const Json *json, const char *name)
{
    Span digits = text_or_nothing(json, name, JSMN_PRIMITIVE);
    int64_t number;
    return parse_integer(digits.data, digits.size, &number) && number >= 0 && number <= LARGEST_EXACT_INTEGER
               ? number
               : 0;
}

bool json_is_true(const Json *json, const char *name)
{
    return span_equals(text_or_nothing(json, name, JSMN_PRIMITIVE), span_of("true"));
}

Span json_member(const Json *json, const char *name)
{
    return text_or_nothing(json, name, JSMN_OBJECT);
}

Span json_element(const Json *json, const char *name, int index)
{
    const jsmntok_t *array = member(json, name, JSMN_ARRAY);
    for (const jsmntok_t *token = array; array && token < json->tokens + json->count; token++)
        if (token->parent == array - json->tokens && index-- == 0)
            return text_of(json, token);
    return span_of("");
}
