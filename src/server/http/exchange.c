/* Refusing a request. */
#include "server/http/exchange.h"

#include "base/json_writer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void refuse(Exchange *exchange, HttpStatus status, const char *format, ...)
{
    char message[600];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    refuse_because(exchange, status, NULL, message);
}

void refuse_because(Exchange *exchange, HttpStatus status, const char *cause, const char *why)
{
    exchange->status = status;
    exchange->content_type = "application/json";
    exchange->download_name[0] = '\0';
    exchange->etag[0] = '\0';
    exchange->cached_answer = (Span){0};
    exchange->is_gzipped = false;
    buffer_clear(&exchange->answer);

    JsonWriter json = {.out = &exchange->answer};
    json_open_object(&json, NULL);
    json_put_text(&json, "error", why);
    if (cause)
        json_put_text(&json, "cause", cause);
    json_close_object(&json);
    metrics[COUNT_REFUSALS]++;
}

void allow_method(Exchange *exchange, const char *method)
{
    char *list = exchange->allowed_methods;
    size_t used = strlen(list);
    snprintf(list + used, sizeof exchange->allowed_methods - used, "%s%s", used > 0 ? ", " : "", method);
}

void answer_other_method(Exchange *exchange)
{
    if (strcmp(exchange->method, "OPTIONS") == 0)
        exchange->status = STATUS_NO_CONTENT;
    else
        refuse(exchange, STATUS_WRONG_METHOD, "this route takes %s", exchange->allowed_methods);
}

void exchange_free(Exchange *exchange)
{
    buffer_free(&exchange->query);
    buffer_free(&exchange->parameters);
    buffer_free(&exchange->body);
    buffer_free(&exchange->answer);
    buffer_free(&exchange->moved_to);
}
