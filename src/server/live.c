/* WebSockets, and the clock that runs all live play. */
#include "server/sockets.h"

#include "base/memory.h"
#include "games/rules.h"
#include "server/rooms.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_OWED_TICKS = 6, SEND_BUFFER = 64 << 10 }; /* a longer stall slows the games: they never jump */

struct Peer {
    struct lws *socket;
    const LivePlay *play;
    void *session;
    Buffer inbox, outbox;
    Allowance messages;
    bool is_dismissed;
};

static const LivePlay *const PLAYS[] = {&THIN_PLAY, &ROOM_PLAY};

static struct {
    lws_sorted_usec_list_t alarm;
    struct lws_context *context;
    double due;
    bool is_running;
} ticker;

/* A tick is late if it ends after the next should have begun. */
static void tick(lws_sorted_usec_list_t *alarm)
{
    const double length = 1.0 / TICKS_PER_SECOND;
    ticker.is_running = false;
    for (int i = 0; i < COUNT_OF(PLAYS); i++)
        ticker.is_running |= PLAYS[i]->tick();
    double now = steady_seconds();
    ticker.due += length;
    metrics[COUNT_TICKS]++;
    metrics[COUNT_LATE_TICKS] += now > ticker.due;
    ticker.due = now > ticker.due + MOST_OWED_TICKS * length ? now : ticker.due;
    if (ticker.is_running) /* never at once, or the sockets would get no turn */
        lws_sul_schedule(ticker.context, 0, alarm, tick,
                         (lws_usec_t)(ticker.due > now + 1e-3 ? (ticker.due - now) * 1e6 : 1e3));
}

int live_open(Connection *connection, const Config *config)
{
    char path[64] = "";
    Peer *peer = allocate(1, sizeof *peer);
    peer->socket = connection->socket;
    lws_hdr_copy(peer->socket, path, sizeof path, WSI_TOKEN_GET_URI);
    for (int i = 0; i < COUNT_OF(PLAYS); i++)
        peer->play = span_starts_with(span_of(path), PLAYS[i]->path) ? PLAYS[i] : peer->play;
    if (peer->play
        && spend(&visitor_asking(peer->socket, config)->requests, REQUESTS_PER_SECOND, REQUEST_BURST))
        peer->session = peer->play->open(peer, config, path + strlen(peer->play->path));
    if (!peer->session) {
        lws_close_reason(peer->socket,
                         (enum lws_close_status)(
                             peer->play ? 1013 /* try again later */ : LWS_CLOSE_STATUS_POLICY_VIOLATION),
                         NULL, 0);
        free(peer);
        return -1;
    }
    connection->peer = peer;
    setsockopt(lws_get_socket_fd(peer->socket), SOL_SOCKET, SO_SNDBUF, &(int){SEND_BUFFER}, sizeof(int));
    if (!ticker.is_running) {
        ticker.is_running = true;
        ticker.context = lws_get_context(peer->socket);
        ticker.due = steady_seconds();
        lws_sul_schedule(ticker.context, 0, &ticker.alarm, tick, 1);
    }
    return 0;
}

static int cut_off(Peer *peer, enum lws_close_status why)
{
    lws_close_reason(peer->socket, why, NULL, 0);
    metrics[COUNT_REFUSALS]++;
    return -1;
}

int live_receive(Peer *peer, Span bytes)
{
    if (peer->inbox.size + bytes.size + lws_remaining_packet_payload(peer->socket) > MESSAGE_LIMIT)
        return cut_off(peer, LWS_CLOSE_STATUS_MESSAGE_TOO_LARGE);
    if (!spend(&peer->messages, MESSAGES_PER_SECOND, 4 * MESSAGES_PER_SECOND))
        return cut_off(peer, LWS_CLOSE_STATUS_POLICY_VIOLATION);
    buffer_add(&peer->inbox, bytes);
    if (!lws_is_final_fragment(peer->socket))
        return 0;
    bool makes_sense = peer->is_dismissed || peer->play->hear(peer->session, buffer_span(&peer->inbox));
    buffer_clear(&peer->inbox);
    return makes_sense ? 0 : cut_off(peer, LWS_CLOSE_STATUS_INVALID_PAYLOAD);
}

Buffer *peer_outbox(Peer *peer)
{
    return &peer->outbox;
}

void peer_flush(Peer *peer)
{
    if (peer->outbox.size > BACKLOG_LIMIT) {
        buffer_free(&peer->outbox);
        peer->is_dismissed = true;
        lws_set_timeout(peer->socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
    } else if (peer->outbox.size) {
        lws_callback_on_writable(peer->socket);
    }
}

void peer_dismiss(Peer *peer)
{
    peer->is_dismissed = true;
    lws_callback_on_writable(peer->socket);
}

int live_write(Peer *peer)
{
    static const char margin[LWS_PRE];
    size_t size = peer->outbox.size;
    if (!size)
        return peer->is_dismissed ? -1 : 0;
    buffer_replace(&peer->outbox, 0, 0, (Span){margin, LWS_PRE});
    bool is_written =
        lws_write(peer->socket, (unsigned char *)peer->outbox.data + LWS_PRE, size, LWS_WRITE_BINARY) >= 0;
    metrics[COUNT_BYTES_SENT] += (long long)size;
    buffer_free(&peer->outbox);
    if (peer->is_dismissed)
        lws_callback_on_writable(peer->socket);
    return is_written ? 0 : -1;
}

void live_close(Peer *peer)
{
    peer->play->close(peer->session);
    buffer_free(&peer->inbox);
    buffer_free(&peer->outbox);
    free(peer);
}
