/* One request: read within its limits, handed to a worker, and answered a piece at a time. */
#include "server/http/connection.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "server/http/metrics.h"
#include "server/http/visitors.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MEBIBYTE = 1 << 20,
    PIECE_BYTES = 32 << 10,             /* of an answer at a time, so that other connections get a turn */
    LONGEST_DISCARD = 32 * MEBIBYTE,    /* a refused body that is longer than this is not waited for */
    WORKING_SECONDS = 3 * BODY_SECONDS, /* that a connection waits for its worker */
    UNKNOWN_SIZE = -1,
    HEADER_SIZE = 256, /* a longer header counts as missing */
};

static size_t bytes_in_all_bodies;

static void free_job(Job *job)
{
    bytes_in_all_bodies -= job->bytes_reserved;
    exchange_free(&job->exchange);
    free(job);
}

void http_drop(Connection *connection)
{
    if (connection->job && connection->phase == WORKING)
        connection->job->asker = NULL; /* it is freed when the worker gives it back */
    else if (connection->job)
        free_job(connection->job);
    *connection = (Connection){.socket = connection->socket};
}

/* ---- The answer ---------------------------------------------------------------------------------------- */

static void start_answering(Connection *connection)
{
    int mebibytes = (int)(connection->job->exchange.cached_answer.size / MEBIBYTE);
    connection->phase = ANSWERING;
    lws_set_timeout(connection->socket, PENDING_TIMEOUT_USER_OK, BODY_SECONDS * (1 + mebibytes));
    lws_callback_on_writable(connection->socket);
}

void http_collect_answers(void)
{
    for (Job *job = workers_finished(); job; job = workers_finished()) {
        if (job->asker)
            start_answering(job->asker);
        else
            free_job(job);
    }
}

static Span answer_body(const Exchange *exchange)
{
    if (exchange->cached_answer.size > 0)
        return exchange->cached_answer;
    return buffer_span(&exchange->answer);
}

static void add_head(const Connection *connection, Buffer *out)
{
    const Exchange *exchange = &connection->job->exchange;
    HttpStatus status = exchange->status;
    bool has_etag = exchange->etag[0] != '\0';
    buffer_printf(out, "HTTP/1.1 %d \r\n", (int)status);
    buffer_printf(out, "Content-Type: %s\r\n", exchange->content_type);
    buffer_printf(out, "X-Content-Type-Options: nosniff\r\n");
    /* "no-cache" lets a browser keep a file, so long as it asks each time whether that has changed. */
    buffer_printf(out, "Cache-Control: %s\r\n", has_etag ? "no-cache" : "no-store");
    if (status != STATUS_NOT_MODIFIED)
        buffer_printf(out, "Content-Length: %zu\r\n", answer_body(exchange).size);
    if (has_etag)
        buffer_printf(out, "ETag: %s\r\nVary: Accept-Encoding\r\n", exchange->etag);
    if (exchange->is_gzipped)
        buffer_printf(out, "Content-Encoding: gzip\r\n");
    if (status == STATUS_UNAUTHORIZED)
        buffer_printf(out, "WWW-Authenticate: Bearer\r\n");
    if (status == STATUS_TOO_MANY_REQUESTS || status == STATUS_UNAVAILABLE)
        buffer_printf(out, "Retry-After: 2\r\n");
    if (exchange->download_name[0])
        buffer_printf(out, "Content-Disposition: attachment; filename=\"%s\"\r\n", exchange->download_name);
    if (connection->must_close)
        buffer_printf(out, "Connection: close\r\n");
    buffer_printf(out, "\r\n");
}

/* The head goes with the first. False if the connection has failed. */
static bool write_next_piece(Connection *connection, Span body)
{
    static const char
        margin[LWS_PRE]; /* libwebsockets wants this much to itself, in front of what it sends */
    Buffer out = {0};
    buffer_add(&out, (Span){margin, LWS_PRE});
    if (!connection->has_sent_head)
        add_head(connection, &out);
    connection->has_sent_head = true;

    Span piece = span_between(body, connection->bytes_sent, body.size);
    if (piece.size > PIECE_BYTES)
        piece.size = PIECE_BYTES;
    buffer_add(&out, piece);
    connection->bytes_sent += piece.size;

    unsigned char *start = (unsigned char *)out.data + LWS_PRE;
    int written = lws_write(connection->socket, start, out.size - LWS_PRE, LWS_WRITE_HTTP);
    buffer_free(&out);
    return written >= 0;
}

Next http_write(Connection *connection)
{
    if (!connection->job || connection->phase != ANSWERING)
        return GO_ON;
    const Exchange *exchange = &connection->job->exchange;
    Span body = answer_body(exchange);
    if (strcmp(exchange->method, "HEAD") == 0)
        body.size = 0;

    bool is_written = write_next_piece(connection, body);
    if (is_written && connection->bytes_sent < body.size) {
        int status = lws_callback_on_writable(connection->socket);
        return status < 0 ? HANG_UP : GO_ON;
    }
    bool must_close = connection->must_close;
    http_drop(connection);
    if (!is_written || must_close)
        return HANG_UP;
    bool client_is_done = lws_http_transaction_completed(connection->socket) != 0;
    return client_is_done ? HANG_UP : GO_ON;
}

/* ---- The request --------------------------------------------------------------------------------------- */

/* It is left empty if the header is missing, or too long. */
static void copy_header(struct lws *socket, enum lws_token_indexes header, char *text, int size)
{
    int length = lws_hdr_copy(socket, text, size, header);
    if (length <= 0)
        text[0] = '\0';
}

static const char *method_of(struct lws *socket)
{
    /* In the order in which libwebsockets numbers them. */
    static const char *const methods[] = {"GET",   "POST",   "OPTIONS", "PUT",
                                          "PATCH", "DELETE", "CONNECT", "HEAD"};
    char *uri;
    int uri_length;
    int method = lws_http_get_uri_and_method(socket, &uri, &uri_length);
    if (method < 0 || method >= COUNT_OF(methods))
        return "";
    return methods[method];
}

/* libwebsockets has cut it into its name=value pairs. They are joined again. */
static void read_query(struct lws *socket, Exchange *exchange)
{
    char pair[QUERY_LIMIT];
    for (int i = 0; lws_hdr_copy_fragment(socket, pair, sizeof pair, WSI_TOKEN_HTTP_URI_ARGS, i) >= 0; i++) {
        Span value = span_of(pair);
        buffer_add(&exchange->parameters, span_cut(&value, '='));
        buffer_add_byte(&exchange->parameters, 0);
        buffer_add(&exchange->parameters, value);
        buffer_add_byte(&exchange->parameters, 0);
    }
}

static void read_token(struct lws *socket, Exchange *exchange)
{
    static const char prefix[] = "Bearer ";
    char header[HEADER_SIZE];
    copy_header(socket, WSI_TOKEN_HTTP_AUTHORIZATION, header, sizeof header);
    if (strncasecmp(header, prefix, strlen(prefix)) == 0)
        snprintf(exchange->token, sizeof exchange->token, "%.*s", (int)sizeof exchange->token - 1,
                 header + strlen(prefix));
}

static void read_head(struct lws *socket, Exchange *exchange, const char *path)
{
    snprintf(exchange->method, sizeof exchange->method, "%s", method_of(socket));
    snprintf(exchange->path, sizeof exchange->path, "%s%s", path[0] == '/' ? "" : "/", path);
    read_query(socket, exchange);
    read_token(socket, exchange);
    char peer[ADDRESS_SIZE] = "";
    lws_get_peer_simple(socket, peer, sizeof peer);
    exchange->is_from_this_machine = strcmp(peer, "127.0.0.1") == 0 && !exchange->config->trusts_proxy;
    copy_header(socket, WSI_TOKEN_HTTP_IF_NONE_MATCH, exchange->known_etag, sizeof exchange->known_etag);

    char encodings[HEADER_SIZE];
    copy_header(socket, WSI_TOKEN_HTTP_ACCEPT_ENCODING, encodings, sizeof encodings);
    exchange->takes_gzip = strstr(encodings, "gzip") != NULL;

    const int longest = (int)sizeof exchange->path - 2; /* a / or an & may be added, and then the zero byte */
    if ((int)strlen(path) > longest)
        refuse(exchange, STATUS_ADDRESS_TOO_LONG, "a path can be at most %d bytes", longest);
}

static bool has_a_body(const char *method)
{
    return strcmp(method, "POST") == 0 || strcmp(method, "PUT") == 0 || strcmp(method, "PATCH") == 0;
}

/* As Content-Length gives it. Negative if it is not known. */
static int64_t body_size(struct lws *socket, const char *method)
{
    char digits[32];
    int length = lws_hdr_copy(socket, digits, sizeof digits, WSI_TOKEN_HTTP_CONTENT_LENGTH);
    if (length == 0 && !has_a_body(method))
        return 0;
    int64_t size;
    if (length <= 0 || !parse_integer(digits, (size_t)length, &size))
        return UNKNOWN_SIZE;
    return size;
}

/* False, with the refusal made, if the visitor has asked too often. */
static bool spend_allowances(Exchange *exchange, Visitor *visitor)
{
    const double seconds_per_hour = 60 * 60;
    if (!spend(&visitor->requests, REQUESTS_PER_SECOND, REQUEST_BURST)) {
        refuse(exchange, STATUS_TOO_MANY_REQUESTS, "too many requests (the limit is %d a second)",
               REQUESTS_PER_SECOND);
        return false;
    }
    if (strcmp(exchange->path, "/api/v1/players") != 0)
        return true;
    if (!spend(&visitor->new_players, NEW_PLAYERS_PER_HOUR / seconds_per_hour, NEW_PLAYERS_PER_HOUR)) {
        refuse(exchange, STATUS_TOO_MANY_REQUESTS, "too many new players (the limit is %d an hour)",
               NEW_PLAYERS_PER_HOUR);
        return false;
    }
    return true;
}

/* Sets memory aside for the body, or refuses the request. */
static void reserve_body(Job *job, int64_t size)
{
    Exchange *exchange = &job->exchange;
    bool is_replay = strcmp(exchange->path, "/api/v1/replays") == 0;
    int limit = is_replay ? REPLAY_BODY_LIMIT : JSON_BODY_LIMIT;
    if (strcmp(exchange->path, "/api/v1/events") == 0)
        limit = EVENT_BODY_LIMIT;
    if (size < 0) {
        refuse(exchange, STATUS_LENGTH_REQUIRED, "a body needs a Content-Length");
    } else if (size > limit) {
        refuse(exchange, STATUS_BODY_TOO_LARGE, "the body is too large (the limit here is %d bytes)", limit);
    } else if (size > 0 && bytes_in_all_bodies + (size_t)size > ALL_BODIES_LIMIT) {
        refuse(exchange, STATUS_UNAVAILABLE, "the server is too busy; try again soon");
    } else {
        job->bytes_reserved = (size_t)size;
        bytes_in_all_bodies += job->bytes_reserved;
    }
}

static void hand_to_a_worker(Connection *connection)
{
    if (workers_take(connection->job)) {
        connection->phase = WORKING;
        lws_set_timeout(connection->socket, PENDING_TIMEOUT_USER_OK, WORKING_SECONDS);
    } else {
        refuse(&connection->job->exchange, STATUS_UNAVAILABLE, "the server is too busy; try again soon");
        start_answering(connection);
    }
}

Next http_finish_receiving(Connection *connection)
{
    if (!connection->job || connection->phase != RECEIVING)
        return GO_ON;
    Exchange *exchange = &connection->job->exchange;
    bool is_answered = exchange->status != STATUS_NONE; /* by a refusal */
    if (!is_answered)
        is_answered = answer_at_once(exchange);
    if (is_answered)
        start_answering(connection);
    else
        hand_to_a_worker(connection);
    return GO_ON;
}

Next http_receive(Connection *connection, Span bytes)
{
    Job *job = connection->job;
    if (!job || connection->phase != RECEIVING)
        return GO_ON;
    /* The body of a request that is already refused is thrown away. */
    bool fits = job->exchange.body.size + bytes.size <= job->bytes_reserved;
    if (job->exchange.status == STATUS_NONE && fits)
        buffer_add(&job->exchange.body, bytes);
    /* libwebsockets would start its own clock again with each byte. */
    bool is_too_slow = steady_seconds() > job->began_at + BODY_SECONDS;
    return is_too_slow ? HANG_UP : GO_ON;
}

Next http_begin(Connection *connection, const Config *config, const char *path)
{
    http_drop(connection);
    Job *job = allocate(1, sizeof *job);
    *job = (Job){.exchange.config = config, .asker = connection, .began_at = steady_seconds()};
    connection->job = job;
    metrics[COUNT_REQUESTS]++;

    read_head(connection->socket, &job->exchange, path);
    int64_t size = body_size(connection->socket, job->exchange.method);
    if (spend_allowances(&job->exchange, visitor_asking(connection->socket, config)))
        reserve_body(job, size);

    /* A client that is still sending may never read its answer, so a body of a likely size is waited out. */
    connection->must_close = size < 0 || size > LONGEST_DISCARD;
    if (size == 0 || connection->must_close)
        return http_finish_receiving(connection);
    return GO_ON;
}
