/* Messages, to either end of either protocol. The server's live play runs here with no sockets. */
#include "fuzz.h"

#include "server/live/rooms.h"
#include "server/server.h"

/* An input's first byte picks one of these. The rest of it is messages. */
enum { TO_ROOM, TO_THIN, FROM_ROOM, FROM_API, DIRECTIONS };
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
static int ticks_after(const LivePlay *play, Span piece, bool *has_started)
{
    Message message;
    bool is_start = play == &ROOM_PLAY && message_take(&piece, &message) && message.kind == WIRE_START;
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

static void send_to_server(const LivePlay *play, const char *path, Span input)
{
    Peer peer = {0};
    bool has_started = false;
    void *session = play->open(&peer, &(Config){.tag = 'A'}, path);
    for (int i = 0; i < MOST_MESSAGES && input.size && !peer.is_dismissed; i++) {
        Span piece = take_piece(&input);
        if (!play->hear(session, piece))
            peer.is_dismissed = true;
        int ticks = ticks_after(play, piece, &has_started);
        free_piece(piece);
        for (int tick = 0; tick < ticks; tick++)
            play->tick();
    }
    if (play == &ROOM_PLAY && !peer.is_dismissed)
        leave_room(session);
    play->close(session);
    while (play->tick())
        continue;
    buffer_free(&peer.outbox);
}

/* ---- To a cabinet -------------------------------------------------------------------------------------- */

static void hear_from_room(Cabinet *cabinet, Span piece)
{
    cabinet_room_heard(cabinet, piece, 0.1f);
}

/* Its first two bytes pick the question that it answers, and its status. */
static void hear_from_api(Cabinet *cabinet, Span piece)
{
    static const int statuses[] = {200, 202, 401, 503, 0};
    cabinet->online->asking = (Ask)take_choice(&piece, ASKS);
    int choice = take_choice(&piece, COUNT_OF(statuses));
    cabinet_take_answer(cabinet, statuses[choice], piece);
}

static void send_to_cabinet(bool from_room, Span input)
{
    Cabinet *cabinet = switch_on(NULL, (Setup){0}, false);
    if (from_room) {
        cabinet_join_room(cabinet, "ABCDEF");
        cabinet_room_opened(cabinet);
    } else {
        open_leaderboards(cabinet);
    }
    for (int i = 0; i < MOST_MESSAGES && input.size; i++) {
        Span piece = take_piece(&input);
        if (from_room)
            hear_from_room(cabinet, piece);
        else
            hear_from_api(cabinet, piece);
        free_piece(piece);
        show(cabinet, 1);
    }
    cabinet_destroy(cabinet);
}

void fuzz(Span input)
{
    int direction = take_choice(&input, DIRECTIONS);
    if (direction == TO_ROOM)
        send_to_server(&ROOM_PLAY, "new", input);
    else if (direction == TO_THIN)
        send_to_server(&THIN_PLAY, "", input);
    else
        send_to_cabinet(direction == FROM_ROOM, input);
}
