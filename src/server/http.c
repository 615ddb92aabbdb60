/* One request: read within its limits, handed to a worker, and answered a piece at a time. */
#include "server/sockets.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PIECE = 32 << 10, LONGEST_DISCARD = 32 << 20 };

static size_t bytes_in_bodies;

static void free_job(Job *job)
{
    bytes_in_bodies -= job->room;
    buffer_free(&job->exchange.body);
    buffer_free(&job->exchange.answer);
    free(job);
}

void http_drop(Connection *connection)
{
    if (connection->job && connection->stage == WORKING)
        connection->job->asker = NULL;
    else if (connection->job)
        free_job(connection->job);
    *connection = (Connection){connection->socket};
}

static int start_answering(Connection *connection)
{
    connection->stage = ANSWERING;
    lws_set_timeout(connection->socket, PENDING_TIMEOUT_USER_OK,
                    BODY_SECONDS * (1 + (int)(connection->job->exchange.lent.size >> 20)));
    lws_callback_on_writable(connection->socket);
    return 0;
}

void http_collect_answers(void)
{
    for (Job *job; (job = workers_finished());) {
        if (job->asker)
            start_answering(job->asker);
        else
            free_job(job);
    }
}

int http_finish_receiving(Connection *connection)
{
    Job *job = connection->job;
    if (!job || connection->stage != RECEIVING)
        return 0;
    if (job->exchange.status || answer_at_once(&job->exchange))
        return start_answering(connection);
    if (!workers_take(job)) {
        refuse(&job->exchange, 503, "the server is too busy; try again soon");
        return start_answering(connection);
    }
    connection->stage = WORKING;
    lws_set_timeout(connection->socket, PENDING_TIMEOUT_USER_OK, 3 * BODY_SECONDS);
    return 0;
}

/* The body of a request that is already refused is thrown away. libwebsockets would start its clock again
 * with each byte. */
int http_receive(Connection *connection, Span bytes)
{
    Job *job = connection->job;
    if (!job || connection->stage != RECEIVING)
        return 0;
    if (!job->exchange.status && job->exchange.body.size + bytes.size <= job->room)
        buffer_add(&job->exchange.body, bytes);
    return steady_seconds() > job->began_at + BODY_SECONDS ? -1 : 0;
}

static void read_head(struct lws *socket, Exchange *exchange, const char *path)
{
    static const char *const methods[] = {"GET",   "POST",   "OPTIONS", "PUT",
                                          "PATCH", "DELETE", "CONNECT", "HEAD"};
    char text[256], *uri;
    int method = lws_http_get_uri_and_method(socket, &uri, &(int){0});
    snprintf(exchange->method, sizeof exchange->method, "%s",
             method >= 0 && method < COUNT_OF(methods) ? methods[method] : "");
    snprintf(exchange->path, sizeof exchange->path, "%s%s", path[0] == '/' ? "" : "/", path);
    for (int i = 0, used = 0;
         lws_hdr_copy_fragment(socket, text, sizeof text, WSI_TOKEN_HTTP_URI_ARGS, i) >= 0
         && used < (int)sizeof exchange->query;
         i++)
        used += snprintf(exchange->query + used, sizeof exchange->query - (size_t)used, "%s&", text);
    if (lws_hdr_copy(socket, text, sizeof text, WSI_TOKEN_HTTP_AUTHORIZATION) > 0
        && strncasecmp(text, "Bearer ", 7) == 0)
        snprintf(exchange->token, sizeof exchange->token, "%.90s", text + 7);
    exchange->takes_gzip =
        lws_hdr_copy(socket, text, sizeof text, WSI_TOKEN_HTTP_ACCEPT_ENCODING) > 0 && strstr(text, "gzip");
    if (lws_hdr_copy(socket, exchange->known_version, sizeof exchange->known_version,
                     WSI_TOKEN_HTTP_IF_NONE_MATCH)
        < 0)
        exchange->known_version[0] = '\0';
    if (strlen(path) + 1 >= sizeof exchange->path
        || lws_hdr_total_length(socket, WSI_TOKEN_HTTP_URI_ARGS) + 1 >= (int)sizeof exchange->query)
        refuse(exchange, 414, "a path or a query can be at most %d bytes", (int)sizeof exchange->path - 2);
}

static void check_limits(Job *job, Visitor *visitor, int64_t size)
{
    Exchange *exchange = &job->exchange;
    int limit = strcmp(exchange->path, "/api/v1/replays") == 0 ? REPLAY_BODY_LIMIT : JSON_BODY_LIMIT;
    if (!spend(&visitor->requests, REQUESTS_PER_SECOND, REQUEST_BURST))
        refuse(exchange, 429, "too many requests (the limit is %d a second)", REQUESTS_PER_SECOND);
    else if (span_equals(span_of(exchange->path), span_of("/api/v1/players"))
             && !spend(&visitor->new_players, NEW_PLAYERS_PER_HOUR / 3600.0, NEW_PLAYERS_PER_HOUR))
        refuse(exchange, 429, "too many new players (the limit is %d an hour)", NEW_PLAYERS_PER_HOUR);
    else if (size < 0)
        refuse(exchange, 411, "a body needs a Content-Length");
    else if (size > limit)
        refuse(exchange, 413, "the body is too large (the limit here is %d bytes)", limit);
    else if (size && bytes_in_bodies + (size_t)size > ALL_BODIES_LIMIT)
        refuse(exchange, 503, "the server is too busy; try again soon");
    else
        bytes_in_bodies += job->room = (size_t)size;
}

int http_begin(Connection *connection, const Config *config, const char *path)
{
    struct lws *socket = connection->socket;
    char digits[32];
    http_drop(connection);
    Job *job = connection->job = allocate(1, sizeof *job);
    *job = (Job){.exchange.config = config, .asker = connection, .began_at = steady_seconds()};
    metrics[COUNT_REQUESTS]++;
    read_head(socket, &job->exchange, path);
    int64_t size = job->exchange.method[0] == 'P' ? -1 : 0; /* POST, PUT and PATCH have bodies */
    int length = lws_hdr_copy(socket, digits, sizeof digits, WSI_TOKEN_HTTP_CONTENT_LENGTH);
    if (length && (length < 0 || !parse_integer(digits, (size_t)length, &size)))
        size = -1;
    check_limits(job, visitor_asking(socket, config), size);
    /* A client that is still sending may never read its answer, so a body of a likely size is waited out. */
    connection->must_close = size < 0 || size > LONGEST_DISCARD;
    return size == 0 || connection->must_close ? http_finish_receiving(connection) : 0;
}

static void add_head(const Connection *connection, Span body, Buffer *out)
{
    const Exchange *exchange = &connection->job->exchange;
    buffer_printf(
        out, "HTTP/1.1 %d \r\nContent-Type: %s\r\nX-Content-Type-Options: nosniff\r\nCache-Control: %s\r\n",
        exchange->status, exchange->type, exchange->version[0] ? "no-cache" : "no-store");
    if (exchange->status != 304)
        buffer_printf(out, "Content-Length: %zu\r\n", body.size);
    if (exchange->version[0])
        buffer_printf(out, "ETag: %s\r\nVary: Accept-Encoding\r\n%s", exchange->version,
                      exchange->is_gzipped ? "Content-Encoding: gzip\r\n" : "");
    buffer_printf(out, "%s%s%s\r\n", exchange->status == 401 ? "WWW-Authenticate: Bearer\r\n" : "",
                  exchange->status == 429 || exchange->status == 503 ? "Retry-After: 2\r\n" : "",
                  connection->must_close ? "Connection: close\r\n" : "");
}

int http_write(Connection *connection)
{
    static const char margin[LWS_PRE];
    struct lws *socket = connection->socket;
    if (!connection->job || connection->stage != ANSWERING)
        return 0;
    const Exchange *exchange = &connection->job->exchange;
    Span body = exchange->lent.size ? exchange->lent : buffer_span(&exchange->answer);
    Buffer out = {0};
    buffer_add(&out, (Span){margin, LWS_PRE});
    if (!connection->has_sent_head)
        add_head(connection, body, &out);
    body.size = strcmp(exchange->method, "HEAD") == 0 ? 0 : body.size;
    size_t end = body.size - connection->sent > PIECE ? connection->sent + PIECE : body.size;
    buffer_add(&out, span_between(body, connection->sent, end));
    connection->has_sent_head = true;
    connection->sent = end;
    bool is_written =
        lws_write(socket, (unsigned char *)out.data + LWS_PRE, out.size - LWS_PRE, LWS_WRITE_HTTP) >= 0;
    buffer_free(&out);
    if (is_written && end < body.size)
        return lws_callback_on_writable(socket) < 0;
    bool closes = !is_written || connection->must_close;
    http_drop(connection);
    return closes || lws_http_transaction_completed(socket) ? -1 : 0;
}
