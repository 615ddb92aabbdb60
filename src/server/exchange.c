/* Refusing a request, and reading its query. */
#include "server/exchange.h"

#include "base/numbers.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

void refuse(Exchange *exchange, HttpStatus status, const char *format, ...)
{
    char message[600];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);

    exchange->status = status;
    exchange->content_type = "application/json";
    buffer_set(&exchange->answer, span_of("{\"error\":"));
    buffer_add_json(&exchange->answer, message);
    buffer_printf(&exchange->answer, "}");
    metrics[COUNT_REFUSALS]++;
}

Span query_word(const Exchange *exchange, const char *name)
{
    Span rest = span_of(exchange->query);
    while (rest.size > 0) {
        Span pair = span_cut(&rest, '&');
        Span its_name = span_cut(&pair, '=');
        if (span_equals(its_name, span_of(name)))
            return pair; /* the value is all that is left of it */
    }
    return (Span){0};
}

bool query_number(Exchange *exchange, const char *name, int64_t lowest, int64_t highest, int64_t *number)
{
    Span word = query_word(exchange, name);
    if (word.size == 0)
        return true;
    if (parse_integer(word.data, word.size, number) && *number >= lowest && *number <= highest)
        return true;
    refuse(exchange, STATUS_BAD_REQUEST, "%s must be a whole number from %" PRId64 " to %" PRId64, name,
           lowest, highest);
    return false;
}
