/* json_writer.h: writing JSON, with the commas and the escapes seen to.
 *
 *     JsonWriter json = {.out = &buffer};
 *     json_open_object(&json, NULL);
 *     json_put_text(&json, "name", name);
 *     json_close_object(&json);
 *
 * A value's `name` is NULL where it has none: in an array, and for the outermost. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

typedef struct {
    Buffer *out;
    bool needs_comma;
} JsonWriter;

void json_open_object(JsonWriter *json, const char *name);
void json_close_object(JsonWriter *json);
void json_open_array(JsonWriter *json, const char *name);
void json_close_array(JsonWriter *json);

void json_put_text(JsonWriter *json, const char *name, const char *text);
void json_put_number(JsonWriter *json, const char *name, int64_t number);
void json_put_truth(JsonWriter *json, const char *name, bool truth);
void json_put_null(JsonWriter *json, const char *name);
/* For a number that not everything has. */
void json_put_number_or_null(JsonWriter *json, const char *name, int64_t number, bool has_one);
/* Null if the text is NULL or empty. */
void json_put_text_or_null(JsonWriter *json, const char *name, const char *text);
