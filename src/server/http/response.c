/* Gives an answer its headers, and cuts out the part of it that was asked for. */
#include "server/http/response.h"

#include "server/http/connections.h"
#include "server/http/range.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MEBIBYTE = 1 << 20 };

__attribute__((format(printf, 3, 4))) static void add_header(struct MHD_Response *response, const char *name,
                                                             const char *format, ...)
{
    char value[128];
    va_list values;
    va_start(values, format);
    vsnprintf(value, sizeof value, format, values);
    va_end(values);
    MHD_add_response_header(response, name, value);
}

static Span whole_body(const Exchange *exchange)
{
    if (exchange->cached_answer.size > 0)
        return exchange->cached_answer;
    return buffer_span(&exchange->answer);
}

/* Files and replays stay as they are, so a broken download can go on from where it stopped. */
static bool comes_in_ranges(const Exchange *exchange)
{
    bool is_replay =
        exchange->content_type && strcmp(exchange->content_type, "application/octet-stream") == 0;
    return exchange->status == STATUS_OK && (exchange->etag[0] || is_replay);
}

/* If-Range names the version that the client has the rest of. Of any other it wants the whole. */
static Range range_to_send(const Request *request)
{
    const Exchange *exchange = &request->job.exchange;
    const char *if_range = request->headers.if_range;
    bool is_same_version = !if_range[0] || strcmp(if_range, exchange->etag) == 0;
    if (!comes_in_ranges(exchange) || strcmp(exchange->method, "GET") != 0 || !is_same_version)
        return (Range){.kind = RANGE_WHOLE};
    return range_read(span_of(request->headers.range), whole_body(exchange).size);
}

static void describe_body(struct MHD_Response *response, const Exchange *exchange)
{
    if (exchange->content_type && exchange->status != STATUS_NO_CONTENT)
        MHD_add_response_header(response, "Content-Type", exchange->content_type);
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    if (exchange->is_gzipped)
        MHD_add_response_header(response, "Content-Encoding", "gzip");
    if (exchange->download_name[0])
        add_header(response, "Content-Disposition", "attachment; filename=\"%s\"", exchange->download_name);
    if (comes_in_ranges(exchange))
        MHD_add_response_header(response, "Accept-Ranges", "bytes");

    /* "no-cache" lets a browser keep a file, so long as it asks each time whether that has changed. */
    MHD_add_response_header(response, "Cache-Control", exchange->etag[0] ? "no-cache" : "no-store");
    if (exchange->etag[0])
        MHD_add_response_header(response, "ETag", exchange->etag);
    if (exchange->etag[0] || exchange->is_gzipped)
        MHD_add_response_header(response, "Vary", "Accept-Encoding");
}

static void say_what_to_do_next(struct MHD_Response *response, const Exchange *exchange)
{
    HttpStatus status = exchange->status;
    if (status == STATUS_UNAUTHORIZED)
        MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
    if (status == STATUS_TOO_MANY_REQUESTS || status == STATUS_UNAVAILABLE)
        MHD_add_response_header(response, "Retry-After", "2");
    if (status == STATUS_UPGRADE_REQUIRED)
        MHD_add_response_header(response, "Sec-WebSocket-Version", "13");
    if (exchange->moved_to.size > 0)
        MHD_add_response_header(response, "Location", exchange->moved_to.data);
    bool lists_methods = status == STATUS_WRONG_METHOD || strcmp(exchange->method, "OPTIONS") == 0;
    if (lists_methods && exchange->allowed_methods[0]) {
        const char *head = strstr(exchange->allowed_methods, "GET") ? ", HEAD" : "";
        add_header(response, "Allow", "%s%s, OPTIONS", exchange->allowed_methods, head);
    }
}

/* Another site could hide the host's page under its own, and have the host press its buttons. */
static void forbid_foreign_frames(struct MHD_Response *response)
{
    MHD_add_response_header(response, "Content-Security-Policy", "frame-ancestors 'self'");
    MHD_add_response_header(response, "X-Frame-Options", "SAMEORIGIN");
}

enum MHD_Result send_answer(Request *request)
{
    Exchange *exchange = &request->job.exchange;
    size_t whole_size = whole_body(exchange).size;
    Range range = range_to_send(request);
    if (range.kind == RANGE_OUTSIDE)
        refuse(exchange, STATUS_RANGE_OUTSIDE, "that range is outside the file, which has %zu bytes",
               whole_size);
    Span body = whole_body(exchange);
    if (range.kind == RANGE_PART)
        body = span_between(body, range.first, range.last + 1);

    /* The bytes are not copied: they last as long as the request does. */
    struct MHD_Response *response =
        MHD_create_response_from_buffer(body.size, (void *)body.data, MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    describe_body(response, exchange);
    say_what_to_do_next(response, exchange);
    if (path_is_under(exchange, "/host/"))
        forbid_foreign_frames(response);
    if (range.kind == RANGE_OUTSIDE)
        add_header(response, "Content-Range", "bytes */%zu", whole_size);
    if (range.kind == RANGE_PART) {
        exchange->status = STATUS_PARTIAL;
        add_header(response, "Content-Range", "bytes %zu-%zu/%zu", range.first, range.last, whole_size);
    }

    connection_allow(connection_of(request->client), BODY_SECONDS * (1 + (int)(body.size / MEBIBYTE)));
    enum MHD_Result result = MHD_queue_response(request->client, exchange->status, response);
    MHD_destroy_response(response);
    return result;
}
