/* Answers a WebSocket's handshake (RFC 6455), and lends its socket to live play. */
#include "server/http/upgrade.h"

#include "server/http/connections.h"
#include "server/http/http.h"
#include "server/http/response.h"
#include "server/live/loop.h"

#include <openssl/evp.h>
#include <openssl/sha.h>
#include <string.h>

enum { PROOF_SIZE = 32 }; /* a SHA-1 in base 64, and its zero byte */

bool asks_for_websocket(const Request *request)
{
    return strcmp(request->job.exchange.method, "GET") == 0
           && header_lists(request->headers.upgrade, "websocket");
}

/* Only a server that knows what a WebSocket is would work this out from the client's key. */
static void make_proof(const char *key, char proof[PROOF_SIZE])
{
    Buffer text = {0};
    buffer_printf(&text, "%s258EAFA5-E914-47DA-95CA-C5AB0DC85B11", key);
    unsigned char hash[SHA_DIGEST_LENGTH];
    SHA1((const unsigned char *)text.data, text.size, hash);
    EVP_EncodeBlock((unsigned char *)proof, hash, sizeof hash);
    buffer_free(&text);
}

/* Live play calls this, on its own thread. */
static void take_socket_back(void *loan)
{
    MHD_upgrade_action(loan, MHD_UPGRADE_ACTION_CLOSE);
    http_wake();
}

static void lend_socket(void *unused, struct MHD_Connection *client, void *slot, const char *first_bytes,
                        size_t first_size, MHD_socket socket, struct MHD_UpgradeResponseHandle *loan)
{
    (void)unused;
    const Request *request = slot;
    connection_allow(connection_of(client), NO_DEADLINE);
    live_admit(&(Arrival){
        .socket = socket,
        .path = request->job.exchange.path,
        .first_bytes = {first_bytes, first_size},
        .has_asked_too_often = request->job.exchange.status == STATUS_TOO_MANY_REQUESTS,
        .give_back = take_socket_back,
        .loan = loan,
    });
}

enum MHD_Result upgrade_to_websocket(Request *request)
{
    Exchange *exchange = &request->job.exchange;
    const Headers *headers = &request->headers;
    if (strcmp(headers->websocket_version, "13") != 0 || !headers->websocket_key[0])
        refuse(exchange, STATUS_UPGRADE_REQUIRED, "a WebSocket needs a key, and must be of version 13");
    /* A page cannot see why a handshake failed, so one that asks too often is told over the WebSocket. */
    if (exchange->status != STATUS_NONE && exchange->status != STATUS_TOO_MANY_REQUESTS)
        return send_answer(request);

    struct MHD_Response *response = MHD_create_response_for_upgrade(lend_socket, NULL);
    if (!response)
        return MHD_NO;
    char proof[PROOF_SIZE];
    make_proof(headers->websocket_key, proof);
    MHD_add_response_header(response, "Upgrade", "websocket");
    MHD_add_response_header(response, "Sec-WebSocket-Accept", proof);
    if (header_lists(headers->websocket_protocol, "oraksil"))
        MHD_add_response_header(response, "Sec-WebSocket-Protocol", "oraksil");
    enum MHD_Result result = MHD_queue_response(request->client, MHD_HTTP_SWITCHING_PROTOCOLS, response);
    MHD_destroy_response(response);
    return result;
}
