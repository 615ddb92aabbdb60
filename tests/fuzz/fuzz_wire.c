/* Messages, to either end of the rooms' protocol. The server's rooms run here with no sockets. */
#include "fuzz.h"

#include "server/live/rooms.h"
#include "server/server.h"

/* An input's first byte is the direction, and the rest of it is messages. Stored inputs have 0 for the server
 * and 2 for a cabinet, so this is the bit that tells them apart. */
enum { TO_CABINET_BIT = 2, FIRST_BYTES = 4 };
enum { MOST_MESSAGES = 30, TICKS_PER_MESSAGE = 2 };

/* ---- In place of the server's sockets ------------------------------------------------------------------ */

struct Peer {
    Buffer outbox;
    bool is_dismissed;
};

atomic_llong metrics[METRICS];

Buffer *peer_outbox(Peer *peer)
{
    return &peer->outbox;
}

void peer_flush(Peer *peer)
{
    buffer_free(&peer->outbox);
}

void peer_dismiss(Peer *peer)
{
    peer->is_dismissed = true;
}

/* ---- To the server ------------------------------------------------------------------------------------- */

/* A room takes no input until its game is under way, so after the first start that much time passes. */
static int ticks_after(Span piece, bool *has_started)
{
    Message message;
    bool is_start = message_take(&piece, &message) && message.kind == WIRE_START;
    if (!is_start || *has_started)
        return TICKS_PER_MESSAGE;
    *has_started = true;
    return READY_TICKS_ONLINE + TICKS_PER_MESSAGE;
}

/* Or the room would keep the seat, and play on, for half a minute. */
static void leave_room(void *session)
{
    Buffer bytes = {0};
    message_add(&(Message){.kind = WIRE_LEAVE}, &bytes);
    ROOM_PLAY.hear(session, buffer_span(&bytes));
    buffer_free(&bytes);
}

static void send_to_server(Span input)
{
    Peer peer = {0};
    bool has_started = false;
    void *session = ROOM_PLAY.open(&peer, &(Config){.tag = 'A'}, "new");
    for (int i = 0; i < MOST_MESSAGES && input.size && !peer.is_dismissed; i++) {
        Span piece = take_piece(&input);
        if (!ROOM_PLAY.hear(session, piece))
            peer.is_dismissed = true;
        int ticks = ticks_after(piece, &has_started);
        free_piece(piece);
        for (int tick = 0; tick < ticks; tick++)
            ROOM_PLAY.tick();
    }
    if (!peer.is_dismissed)
        leave_room(session);
    ROOM_PLAY.close(session);
    while (ROOM_PLAY.tick())
        continue;
    buffer_free(&peer.outbox);
}

/* ---- To a cabinet -------------------------------------------------------------------------------------- */

static void send_to_cabinet(Span input)
{
    Cabinet *cabinet = switch_on(NULL, (Setup){0}, false);
    cabinet_join_room(cabinet, "ABCDEF");
    cabinet_room_opened(cabinet);
    for (int i = 0; i < MOST_MESSAGES && input.size; i++) {
        Span piece = take_piece(&input);
        cabinet_room_heard(cabinet, piece, 0.1f);
        free_piece(piece);
        show(cabinet, 1);
    }
    cabinet_destroy(cabinet);
}

void fuzz(Span input)
{
    if (take_choice(&input, FIRST_BYTES) & TO_CABINET_BIT)
        send_to_cabinet(input);
    else
        send_to_server(input);
}
