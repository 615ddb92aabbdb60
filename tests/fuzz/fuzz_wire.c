/* Messages, to either end of either protocol. The server's live play runs here with no sockets. */
#include "fuzz.h"

#include "server/rooms.h"
#include "server/server.h"

enum { TO_ROOM, TO_THIN, FROM_ROOM, FROM_API, DIRECTIONS, MOST_MESSAGES = 30 };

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

static void send_to_server(const LivePlay *play, const char *path, Span input)
{
    Peer peer = {0};
    void *session = play->open(&peer, &(Config){.tag = 'A'}, path);
    for (int i = 0; i < MOST_MESSAGES && input.size && !peer.is_dismissed; i++) {
        Span piece = take_piece(&input);
        peer.is_dismissed |= !play->hear(session, piece);
        free_piece(piece);
        for (int tick = play == &ROOM_PLAY && i == 1 ? READY_TICKS_ONLINE + 2 : 2; tick > 0; tick--)
            play->tick();
    }
    if (play == &ROOM_PLAY && !peer.is_dismissed)
        play->hear(session, (Span){(const char[]){2 * WIRE_LEAVE}, 1});
    play->close(session);
    while (play->tick())
        continue;
    buffer_free(&peer.outbox);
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
        Span piece = take_piece(&input), body = piece;
        if (from_room) {
            cabinet_room_heard(cabinet, piece, 0.1f);
        } else {
            cabinet->online->asking = (Ask)take_choice(&body, ASKS);
            cabinet_take_answer(cabinet, (const int[]){200, 202, 401, 503, 0}[take_choice(&body, 5)],
                                span_after(piece, piece.size < 2 ? piece.size : 2));
        }
        free_piece(piece);
        show(cabinet, 1);
    }
    cabinet_destroy(cabinet);
}

void fuzz(Span input)
{
    int direction = take_choice(&input, DIRECTIONS);
    if (direction == TO_ROOM || direction == TO_THIN)
        send_to_server(direction == TO_ROOM ? &ROOM_PLAY : &THIN_PLAY, direction == TO_ROOM ? "new" : "",
                       input);
    else
        send_to_cabinet(direction == FROM_ROOM, input);
}
