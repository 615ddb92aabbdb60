/* headers.h: the headers of a request that the server takes notice of. */
#pragma once

#include "server/http/exchange.h"

#include <microhttpd.h>

/* Each is "" if it did not come. They belong to libmicrohttpd, and last as long as the request. */
typedef struct {
    const char *accept, *accept_encoding, *authorization;
    const char *content_length, *transfer_encoding, *expect;
    const char *if_none_match, *range, *if_range;
    const char *forwarded_for, *forwarded;
    const char *upgrade, *websocket_key, *websocket_version, *websocket_protocol;
    bool disagree; /* about where the body ends */
    size_t size;   /* of all that came, in bytes */
} Headers;

Headers headers_of(struct MHD_Connection *client);
/* Copies into the exchange what whoever answers needs of them. */
void headers_tell(const Headers *headers, Exchange *exchange);
/* Whether a header such as "gzip, br;q=0.5" lists the word, and does not turn it down with q=0. */
bool header_lists(const char *header, const char *word);
