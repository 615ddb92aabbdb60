#include "base/json_writer.h"

#include <inttypes.h>

/* Writes all that comes before a value, and returns where the value goes. */
static Buffer *begin_value(JsonWriter *json, const char *name)
{
    if (json->needs_comma)
        buffer_add_byte(json->out, ',');
    json->needs_comma = true;
    if (name) {
        buffer_add_json(json->out, name);
        buffer_add_byte(json->out, ':');
    }
    return json->out;
}

static void open_bracket(JsonWriter *json, const char *name, unsigned bracket)
{
    buffer_add_byte(begin_value(json, name), bracket);
    json->needs_comma = false;
}

static void close_bracket(JsonWriter *json, unsigned bracket)
{
    buffer_add_byte(json->out, bracket);
    json->needs_comma = true;
}

void json_open_object(JsonWriter *json, const char *name)
{
    open_bracket(json, name, '{');
}

void json_close_object(JsonWriter *json)
{
    close_bracket(json, '}');
}

void json_open_array(JsonWriter *json, const char *name)
{
    open_bracket(json, name, '[');
}

void json_close_array(JsonWriter *json)
{
    close_bracket(json, ']');
}

void json_put_text(JsonWriter *json, const char *name, const char *text)
{
    buffer_add_json(begin_value(json, name), text);
}

void json_put_number(JsonWriter *json, const char *name, int64_t number)
{
    buffer_printf(begin_value(json, name), "%" PRId64, number);
}

void json_put_truth(JsonWriter *json, const char *name, bool truth)
{
    buffer_add(begin_value(json, name), span_of(json_bool(truth)));
}

void json_put_null(JsonWriter *json, const char *name)
{
    buffer_add(begin_value(json, name), span_of("null"));
}

void json_put_text_or_null(JsonWriter *json, const char *name, const char *text)
{
    if (text && text[0])
        json_put_text(json, name, text);
    else
        json_put_null(json, name);
}

void json_put_number_or_null(JsonWriter *json, const char *name, int64_t number, bool has_one)
{
    if (has_one)
        json_put_number(json, name, number);
    else
        json_put_null(json, name);
}
