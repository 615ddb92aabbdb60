/* Moves a WebSocket's bytes between its socket and wslay, within the limits. */
#include "server/live/peer.h"

#include "base/memory.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

enum {
    MESSAGE_BURST = 4 * MESSAGES_PER_SECOND,
    SEND_BUFFER_BYTES = 64 << 10, /* small, so that a slow client is noticed before it is far behind */
    READ_BYTES = 4 << 10,         /* at a time, so that other peers get a turn */
    PING_SECONDS = SILENT_SECONDS / 2,
    GOODBYE_SECONDS = 2,
};

static void lose(Peer *peer)
{
    peer->phase = PEER_GONE;
    live_tend_soon(peer);
}

static void begin_closing(Peer *peer)
{
    if (peer->phase == PEER_OPEN) {
        peer->phase = PEER_CLOSING;
        peer->deadline = steady_seconds() + GOODBYE_SECONDS;
    }
    live_tend_soon(peer);
}

/* ---- Writing ------------------------------------------------------------------------------------------- */

static ssize_t take_from_wslay(wslay_event_context_ptr frames, const uint8_t *bytes, size_t size, int flags,
                               void *owner)
{
    (void)frames;
    (void)flags;
    Peer *peer = owner;
    buffer_add(&peer->unsent, (Span){(const char *)bytes, size});
    return (ssize_t)size;
}

/* As one message. */
static void frame_outbox(Peer *peer)
{
    const struct wslay_event_msg message = {
        .opcode = WSLAY_BINARY_FRAME,
        .msg = (const uint8_t *)peer->outbox.data,
        .msg_length = peer->outbox.size,
    };
    if (peer->phase == PEER_OPEN && peer->outbox.size > 0) {
        wslay_event_queue_msg(peer->frames, &message);
        wslay_event_send(peer->frames);
        metrics[COUNT_BYTES_SENT] += (long long)peer->outbox.size;
    }
    buffer_free(&peer->outbox);
}

static void send_unsent(Peer *peer)
{
    if (peer->unsent.size == 0)
        return;
    ssize_t sent = send(peer->socket, peer->unsent.data, peer->unsent.size, MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent == (ssize_t)peer->unsent.size)
        buffer_free(&peer->unsent);
    else if (sent >= 0)
        buffer_replace(&peer->unsent, 0, (size_t)sent, span_of(""));
    else if (errno != EAGAIN && errno != EINTR)
        lose(peer);
}

void peer_write(Peer *peer)
{
    if (peer->phase == PEER_GONE)
        return;
    wslay_event_send(peer->frames); /* pings, pongs and the reason for closing */
    send_unsent(peer);
    /* The outbox stays full while the socket is, which is how a session knows that its client is slow. */
    if (peer->unsent.size == 0) {
        frame_outbox(peer);
        send_unsent(peer);
    }
    if (peer->unsent.size + peer->outbox.size > BACKLOG_LIMIT)
        lose(peer);
    if (peer->unsent.size > 0)
        return;
    if (peer->phase == PEER_OPEN && peer->is_dismissed)
        peer_close(peer, CLOSE_DONE);
    else if (peer->phase == PEER_CLOSING)
        shutdown(peer->socket, SHUT_WR);
}

void peer_close(Peer *peer, CloseReason reason)
{
    if (peer->phase != PEER_OPEN)
        return;
    frame_outbox(peer);
    wslay_event_queue_close(peer->frames, (uint16_t)reason, NULL, 0);
    wslay_event_shutdown_read(peer->frames);
    begin_closing(peer);
}

/* ---- Reading ------------------------------------------------------------------------------------------- */

static ssize_t give_to_wslay(wslay_event_context_ptr frames, uint8_t *bytes, size_t room, int flags,
                             void *owner)
{
    (void)flags;
    Peer *peer = owner;
    if (peer->unread.size == 0) {
        wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    size_t size = room < peer->unread.size ? room : peer->unread.size;
    memcpy(bytes, peer->unread.data, size);
    buffer_replace(&peer->unread, 0, size, span_of(""));
    return (ssize_t)size;
}

static void cut_off(Peer *peer, CloseReason reason)
{
    metrics[COUNT_REFUSALS]++;
    peer_close(peer, reason);
}

/* Every frame counts, since pings and empty pieces of a message cost time too. */
static void count_frame(wslay_event_context_ptr frames,
                        const struct wslay_event_on_frame_recv_start_arg *frame, void *owner)
{
    (void)frames;
    (void)frame;
    Peer *peer = owner;
    if (!spend(&peer->messages, MESSAGES_PER_SECOND, MESSAGE_BURST))
        cut_off(peer, CLOSE_AGAINST_RULES);
}

static void hear(wslay_event_context_ptr frames, const struct wslay_event_on_msg_recv_arg *message,
                 void *owner)
{
    (void)frames;
    Peer *peer = owner;
    if (peer->phase != PEER_OPEN || peer->is_dismissed)
        return;
    peer->deadline = steady_seconds() + PING_SECONDS;
    peer->is_pinged = false;
    if (wslay_is_ctrl_frame(message->opcode)) /* wslay answers those itself */
        return;

    Buffer copy = {0}; /* which has a zero byte after it, so a session can read it as text */
    buffer_set(&copy, (Span){(const char *)message->msg, message->msg_length});
    bool makes_sense = peer->play->hear(peer->session, buffer_span(&copy));
    buffer_free(&copy);
    if (!makes_sense)
        cut_off(peer, CLOSE_NONSENSE);
}

static void read_frames(Peer *peer)
{
    bool has_failed = wslay_event_recv(peer->frames) != 0;
    /* wslay stops reading when the peer closes, breaks the protocol or sends too much, and has its reply
     * ready. */
    if (peer->phase == PEER_OPEN && (has_failed || !wslay_event_want_read(peer->frames))) {
        if (!wslay_event_get_close_received(peer->frames))
            metrics[COUNT_REFUSALS]++;
        begin_closing(peer);
    }
    if (wslay_event_want_write(peer->frames))
        live_tend_soon(peer);
}

void peer_read(Peer *peer)
{
    char bytes[READ_BYTES];
    ssize_t size = recv(peer->socket, bytes, sizeof bytes, MSG_DONTWAIT);
    bool has_ended = size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR);
    if (peer->phase == PEER_OPEN) {
        if (size > 0)
            buffer_add(&peer->unread, (Span){bytes, (size_t)size});
        read_frames(peer);
    }
    if (has_ended)
        lose(peer);
}

/* ---- Its life ------------------------------------------------------------------------------------------ */

Peer *peer_create(const Arrival *arrival)
{
    static const struct wslay_event_callbacks callbacks = {
        .recv_callback = give_to_wslay,
        .send_callback = take_from_wslay,
        .on_frame_recv_start_callback = count_frame,
        .on_msg_recv_callback = hear,
    };
    Peer *peer = allocate(1, sizeof *peer);
    *peer = (Peer){
        .socket = arrival->socket,
        .give_back = arrival->give_back,
        .loan = arrival->loan,
        .has_asked_too_often = arrival->has_asked_too_often,
        .deadline = steady_seconds() + PING_SECONDS,
    };
    buffer_set(&peer->path, span_of(arrival->path));
    buffer_set(&peer->unread, arrival->first_bytes);
    if (wslay_event_context_server_init(&peer->frames, &callbacks, peer) != 0)
        abort(); /* there is no memory left */
    wslay_event_config_set_max_recv_msg_length(peer->frames, MESSAGE_LIMIT);

    const int yes = 1, send_buffer = SEND_BUFFER_BYTES;
    setsockopt(peer->socket, IPPROTO_TCP, TCP_NODELAY, &yes,
               sizeof yes); /* a tick goes at once, however small */
    setsockopt(peer->socket, SOL_SOCKET, SO_SNDBUF, &send_buffer, sizeof send_buffer);
    return peer;
}

void peer_free(Peer *peer)
{
    peer->give_back(peer->loan);
    wslay_event_context_free(peer->frames);
    buffer_free(&peer->path);
    buffer_free(&peer->unread);
    buffer_free(&peer->outbox);
    buffer_free(&peer->unsent);
    free(peer);
}

/* A browser answers a ping by itself, even for a page that is hidden. */
void peer_time_out(Peer *peer)
{
    if (peer->phase != PEER_OPEN || peer->is_pinged) {
        lose(peer);
        return;
    }
    wslay_event_queue_msg(peer->frames, &(struct wslay_event_msg){.opcode = WSLAY_PING});
    peer->is_pinged = true;
    peer->deadline = steady_seconds() + PING_SECONDS;
    live_tend_soon(peer);
}

/* ---- What live play asks of a peer --------------------------------------------------------------------- */

Buffer *peer_outbox(Peer *peer)
{
    return &peer->outbox;
}

void peer_flush(Peer *peer)
{
    live_tend_soon(peer);
}

void peer_dismiss(Peer *peer)
{
    peer->is_dismissed = true;
    live_tend_soon(peer);
}
