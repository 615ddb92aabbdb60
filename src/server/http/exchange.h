/* exchange.h: one HTTP request, and the answer that is made for it. */
#pragma once

#include "server/server.h"

#include <stdint.h>

typedef enum {
    STATUS_NONE = 0, /* it is not answered yet */
    STATUS_OK = 200,
    STATUS_CREATED = 201,
    STATUS_ACCEPTED = 202,
    STATUS_NO_CONTENT = 204,
    STATUS_PARTIAL = 206,
    STATUS_MOVED = 301,
    STATUS_NOT_MODIFIED = 304,
    STATUS_BAD_REQUEST = 400,
    STATUS_UNAUTHORIZED = 401,
    STATUS_FORBIDDEN = 403,
    STATUS_NOT_FOUND = 404,
    STATUS_WRONG_METHOD = 405,
    STATUS_CONFLICT = 409,
    STATUS_BODY_TOO_LARGE = 413,
    STATUS_ADDRESS_TOO_LONG = 414,
    STATUS_RANGE_OUTSIDE = 416,
    STATUS_UPGRADE_REQUIRED = 426,
    STATUS_TOO_MANY_REQUESTS = 429,
    STATUS_HEADERS_TOO_LARGE = 431,
    STATUS_UNAVAILABLE = 503,
} HttpStatus;

/* An ETag is a file's fingerprint. A browser sends back the one that it has, and is spared a second copy. */
enum { ETAG_SIZE = 40 };

typedef struct {
    const Config *config;

    /* The request. */
    char method[16];
    char path[PATH_LIMIT + 2];
    Buffer query;      /* as it came: "page=2&find=%EB%AF%BC" */
    Buffer parameters; /* the same decoded: names and values by turns, each ended by a zero byte */
    char token[256];
    char known_etags[256];
    bool takes_gzip, takes_html;
    bool is_from_this_machine; /* and not by way of a proxy */
    Buffer body;

    /* The answer. */
    HttpStatus status;
    const char *content_type;
    Buffer answer;
    Span cached_answer;   /* or these bytes, which belong to the cache of files */
    char etag[ETAG_SIZE]; /* if it has one */
    bool is_gzipped;
    Buffer moved_to;          /* a relative address, for STATUS_MOVED */
    char allowed_methods[48]; /* "GET, POST", if it was asked by another */
    char download_name[48];   /* if a browser should save it as a file. Plain ASCII, with no quotes */
} Exchange;

/* Fills in the path and the query from what a request names, such as "/api/v1/qr.svg?text=a%26b". False, with
 * the refusal made, if that makes no sense or is too long. */
bool exchange_read_target(Exchange *exchange, Span target);
void exchange_free(Exchange *exchange);

/* With or without a slash at its end. */
bool path_is(const Exchange *exchange, const char *path);
bool path_is_under(const Exchange *exchange, const char *folder);

/* Makes the answer {"error": "why"}, in place of whatever it was. */
void refuse(Exchange *exchange, HttpStatus status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* The same with {"cause": "no-tries"} too: a word that programs can act on, or put in their own language. */
void refuse_because(Exchange *exchange, HttpStatus status, const char *cause, const char *why);

/* Notes one that the path takes. */
void allow_method(Exchange *exchange, const char *method);
/* For a method that the path does not take. OPTIONS only asks which it does. */
void answer_other_method(Exchange *exchange);

/* The value of ?name=value. It is decoded, and is empty if that was not given. */
Span query_word(const Exchange *exchange, const char *name);
/* Leaves `number` alone if it was not given. False, with the refusal made, if it is not in the range. */
bool query_number(Exchange *exchange, const char *name, int64_t lowest, int64_t highest, int64_t *number);
