/* request.h: one request, from its first line to the last byte of its answer. For the HTTP thread alone. */
#pragma once

#include "server/http/headers.h"
#include "server/http/workers.h"

typedef struct Request {
    Job job; /* first, so that a finished job leads back here */
    struct MHD_Connection *client;
    enum { READING_HEAD, READING_BODY, ALL_READ, ANSWERED_OR_WAITING } phase;
    Headers headers;
    size_t bytes_reserved; /* of memory, for its body */
    size_t bytes_received;
} Request;

void request_free(Request *request);
/* Its worker has made the answer. */
void request_resume(Job *job);

/* libmicrohttpd calls these: at the first line; at the end of the headers, for each piece of the body and at
 * its end; and when all is over. */
void *request_begin(void *config, const char *target, struct MHD_Connection *client);
enum MHD_Result request_go_on(void *unused, struct MHD_Connection *client, const char *path,
                              const char *method, const char *version, const char *piece, size_t *piece_size,
                              void **slot);
void request_end(void *unused, struct MHD_Connection *client, void **slot,
                 enum MHD_RequestTerminationCode why);
