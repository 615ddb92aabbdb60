/* WebSockets, and the clock that runs all live play. */
#include "server/http/connection.h"

#include "base/memory.h"
#include "games/rules.h"
#include "server/http/visitors.h"
#include "server/live/rooms.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_OWED_TICKS = 6, /* a longer stall slows the games: they never jump */
    MESSAGE_BURST = 4 * MESSAGES_PER_SECOND,
    SEND_BUFFER_BYTES = 64 << 10,        /* small, so that a slow client is noticed before it is far behind */
    CLOSE_STATUS_TRY_AGAIN_LATER = 1013, /* libwebsockets has no name for this one */
};

static const double TICK_SECONDS = 1.0 / TICKS_PER_SECOND;
static const double SHORTEST_WAIT_SECONDS = 0.001; /* with none at all, the sockets would get no turn */

struct Peer {
    struct lws *socket;
    const LivePlay *play;
    void *session;
    Buffer inbox; /* the pieces of a message that has not all come */
    Buffer outbox;
    Allowance messages;
    bool is_dismissed;
};

static const LivePlay *const PLAYS[] = {&THIN_PLAY, &ROOM_PLAY};

/* ---- The clock ----------------------------------------------------------------------------------------- */

/* It runs only while someone is playing. */
static struct {
    lws_sorted_usec_list_t alarm;
    struct lws_context *context;
    double due_at; /* the next tick, in steady_seconds */
    bool is_running;
} ticker;

static void tick(lws_sorted_usec_list_t *alarm)
{
    ticker.is_running = false;
    for (int i = 0; i < COUNT_OF(PLAYS); i++) {
        bool has_sessions = PLAYS[i]->tick();
        if (has_sessions)
            ticker.is_running = true;
    }
    metrics[COUNT_TICKS]++;

    /* A tick is late if it ends after the next should have begun. */
    double now = steady_seconds();
    ticker.due_at += TICK_SECONDS;
    if (now > ticker.due_at)
        metrics[COUNT_LATE_TICKS]++;
    if (now > ticker.due_at + MOST_OWED_TICKS * TICK_SECONDS)
        ticker.due_at = now;

    double wait = ticker.due_at - now;
    if (wait < SHORTEST_WAIT_SECONDS)
        wait = SHORTEST_WAIT_SECONDS;
    if (ticker.is_running)
        lws_sul_schedule(ticker.context, 0, alarm, tick, (lws_usec_t)(wait * LWS_US_PER_SEC));
}

static void start_ticker(struct lws_context *context)
{
    const lws_usec_t at_once = 1;
    ticker.is_running = true;
    ticker.context = context;
    ticker.due_at = steady_seconds();
    lws_sul_schedule(context, 0, &ticker.alarm, tick, at_once);
}

/* ---- What the socket says ------------------------------------------------------------------------------ */

static const LivePlay *play_at(const char *path)
{
    for (int i = 0; i < COUNT_OF(PLAYS); i++)
        if (span_starts_with(span_of(path), PLAYS[i]->path))
            return PLAYS[i];
    return NULL;
}

static Next hang_up(struct lws *socket, int why)
{
    lws_close_reason(socket, (enum lws_close_status)why, NULL, 0);
    return HANG_UP;
}

Next live_open(Connection *connection, const Config *config)
{
    struct lws *socket = connection->socket;
    char path[64] = "";
    lws_hdr_copy(socket, path, sizeof path, WSI_TOKEN_GET_URI);
    const LivePlay *play = play_at(path);
    if (!play)
        return hang_up(socket, LWS_CLOSE_STATUS_POLICY_VIOLATION);
    Visitor *visitor = visitor_asking(socket, config);
    if (!spend(&visitor->requests, REQUESTS_PER_SECOND, REQUEST_BURST))
        return hang_up(socket, CLOSE_STATUS_TRY_AGAIN_LATER);

    Peer *peer = allocate(1, sizeof *peer);
    *peer = (Peer){.socket = socket, .play = play};
    peer->session = play->open(peer, config, path + strlen(play->path));
    if (!peer->session) {
        free(peer);
        return hang_up(socket, CLOSE_STATUS_TRY_AGAIN_LATER);
    }
    connection->peer = peer;

    const int send_buffer = SEND_BUFFER_BYTES;
    setsockopt(lws_get_socket_fd(socket), SOL_SOCKET, SO_SNDBUF, &send_buffer, sizeof send_buffer);
    if (!ticker.is_running)
        start_ticker(lws_get_context(socket));
    return GO_ON;
}

static Next cut_off(Peer *peer, int why)
{
    metrics[COUNT_REFUSALS]++;
    return hang_up(peer->socket, why);
}

Next live_receive(Connection *connection, Span bytes)
{
    Peer *peer = connection->peer;
    if (!peer)
        return HANG_UP;
    size_t message_size = peer->inbox.size + bytes.size + lws_remaining_packet_payload(peer->socket);
    if (message_size > MESSAGE_LIMIT)
        return cut_off(peer, LWS_CLOSE_STATUS_MESSAGE_TOO_LARGE);
    if (!spend(&peer->messages, MESSAGES_PER_SECOND, MESSAGE_BURST))
        return cut_off(peer, LWS_CLOSE_STATUS_POLICY_VIOLATION);
    buffer_add(&peer->inbox, bytes);
    if (!lws_is_final_fragment(peer->socket))
        return GO_ON;

    bool makes_sense = true;
    if (!peer->is_dismissed)
        makes_sense = peer->play->hear(peer->session, buffer_span(&peer->inbox));
    buffer_clear(&peer->inbox);
    if (!makes_sense)
        return cut_off(peer, LWS_CLOSE_STATUS_INVALID_PAYLOAD);
    return GO_ON;
}

/* As one message. False if the connection has failed. */
static bool write_outbox(Peer *peer)
{
    static const char margin[LWS_PRE]; /* libwebsockets puts the message's header there */
    size_t size = peer->outbox.size;
    buffer_replace(&peer->outbox, 0, 0, (Span){margin, LWS_PRE});
    int written =
        lws_write(peer->socket, (unsigned char *)peer->outbox.data + LWS_PRE, size, LWS_WRITE_BINARY);
    metrics[COUNT_BYTES_SENT] += (long long)size;
    buffer_free(&peer->outbox);
    return written >= 0;
}

Next live_write(Connection *connection)
{
    Peer *peer = connection->peer;
    if (!peer)
        return HANG_UP;
    if (peer->outbox.size == 0)
        return peer->is_dismissed ? HANG_UP : GO_ON;
    bool is_written = write_outbox(peer);
    if (peer->is_dismissed) /* to come back here, and hang up */
        lws_callback_on_writable(peer->socket);
    return is_written ? GO_ON : HANG_UP;
}

void live_close(Connection *connection)
{
    Peer *peer = connection->peer;
    if (!peer)
        return;
    peer->play->close(peer->session);
    buffer_free(&peer->inbox);
    buffer_free(&peer->outbox);
    free(peer);
    connection->peer = NULL;
}

/* ---- What live play asks of a peer --------------------------------------------------------------------- */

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
    } else if (peer->outbox.size > 0) {
        lws_callback_on_writable(peer->socket);
    }
}

void peer_dismiss(Peer *peer)
{
    peer->is_dismissed = true;
    lws_callback_on_writable(peer->socket);
}
