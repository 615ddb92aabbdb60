#include "lab/json.h"

#include "base/memory.h"
#include "base/numbers.h"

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

bool json_integer(const Json *json, const char *name, int lowest, int highest, int *value, Problem *problem)
{
    const jsmntok_t *token = member(json, name, JSMN_PRIMITIVE);
    Span digits = token ? text_of(json, token) : span_of("");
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
