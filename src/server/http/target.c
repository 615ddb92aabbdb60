/* Reads a request's target: the path and the query that follow GET or POST. */
#include "server/http/exchange.h"

#include "base/numbers.h"
#include "base/percent.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A client that talks to a proxy names the site too: "http://school.example/thin/". */
static Span without_site(Span target)
{
    size_t scheme_size = span_find(target, "://");
    bool is_http = scheme_size == 4 && strncasecmp(target.data, "http", 4) == 0;
    bool is_https = scheme_size == 5 && strncasecmp(target.data, "https", 5) == 0;
    if (scheme_size == target.size || !(is_http || is_https))
        return target;
    size_t at = scheme_size + strlen("://");
    while (at < target.size && target.data[at] != '/' && target.data[at] != '?')
        at++;
    return span_after(target, at);
}

/* A slash that follows another is dropped. False if the path is too long. */
static bool read_path(Exchange *exchange, Span encoded)
{
    Buffer path = {0};
    add_percent_decoded(&path, encoded, '+');
    bool fits = path.size <= PATH_LIMIT;
    size_t used = 0;
    exchange->path[used++] = '/';
    for (size_t at = 0; fits && at < path.size; at++)
        if (path.data[at] != '/' || exchange->path[used - 1] != '/')
            exchange->path[used++] = path.data[at];
    exchange->path[used] = '\0';
    buffer_free(&path);
    return fits;
}

/* It is cut into pairs before it is decoded, so that an encoded & or = stays in its value. */
static void read_query(Exchange *exchange, Span query)
{
    buffer_set(&exchange->query, query);
    buffer_clear(&exchange->parameters);
    while (query.size > 0) {
        Span value = span_cut(&query, '&');
        Span name = span_cut(&value, '=');
        add_percent_decoded(&exchange->parameters, name, ' ');
        buffer_add_byte(&exchange->parameters, '\0');
        add_percent_decoded(&exchange->parameters, value, ' ');
        buffer_add_byte(&exchange->parameters, '\0');
    }
}

/* A zero byte would cut a string short, and a new line could begin a header in a redirect. */
static bool has_control_byte(Span target)
{
    for (size_t at = 0; at < target.size; at++)
        if (iscntrl((unsigned char)target.data[at]))
            return true;
    return span_find(target, "%00") < target.size;
}

bool exchange_read_target(Exchange *exchange, Span target)
{
    if (has_control_byte(target)) {
        refuse(exchange, STATUS_BAD_REQUEST, "an address cannot hold a control character");
        return false;
    }
    Span query = without_site(target);
    Span path = span_cut(&query, '?');
    if (!read_path(exchange, path) || query.size > QUERY_LIMIT) {
        refuse(exchange, STATUS_ADDRESS_TOO_LONG, "a path can be at most %d bytes, and a query %d",
               PATH_LIMIT, QUERY_LIMIT);
        return false;
    }
    read_query(exchange, query);
    return true;
}

bool path_is(const Exchange *exchange, const char *path)
{
    if (!span_starts_with(span_of(exchange->path), path))
        return false;
    const char *rest = exchange->path + strlen(path);
    return !rest[0] || strcmp(rest, "/") == 0;
}

bool path_is_under(const Exchange *exchange, const char *folder)
{
    return span_starts_with(span_of(exchange->path), folder);
}

Span query_word(const Exchange *exchange, const char *name)
{
    Span rest = buffer_span(&exchange->parameters);
    while (rest.size > 0) {
        Span its_name = span_cut(&rest, '\0');
        Span value = span_cut(&rest, '\0');
        if (span_equals(its_name, span_of(name)))
            return value;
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
