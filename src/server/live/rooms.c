/* Gives the rooms (server/rooms/) real sockets, the server's clock and real chance. */
#include "server/live/rooms.h"

#include "server/rooms/room_list.h"

#include <openssl/rand.h>
#include <stdlib.h>

static void send_bytes(void *peer, Span bytes)
{
    buffer_add(peer_outbox(peer), bytes);
    peer_flush(peer);
}

static void hang_up(void *peer)
{
    peer_dismiss(peer);
}

static uint64_t random_bits(void)
{
    uint64_t bits = 0;
    RAND_bytes((unsigned char *)&bits, sizeof bits);
    return bits;
}

/* Tests fix the seed, since one game can last ten times as long as another. */
static int64_t seed_for_a_game(void)
{
    const char *fixed = getenv("ORAKSIL_TEST_SEED");
    uint64_t bits = fixed ? strtoull(fixed, NULL, 10) : random_bits();
    return (int64_t)(bits % USUAL_SEEDS);
}

/* Only the socket thread touches it. */
static RoomList rooms = {
    .host.send = send_bytes,
    .host.hang_up = hang_up,
    .host.random_bits = random_bits,
    .host.seed_for_a_game = seed_for_a_game,
};

static void *open_guest(Peer *peer, const Config *config, const char *rest_of_path)
{
    return room_list_open(&rooms, peer, config->tag, rest_of_path);
}

static bool hear(void *guest, Span bytes)
{
    bool makes_sense = room_list_hear(&rooms, guest, bytes);
    metrics[GAUGE_ROOMS] = rooms.room_count;
    return makes_sense;
}

static void close_guest(void *guest)
{
    room_list_close(&rooms, guest);
}

static bool tick(void)
{
    bool is_in_use = room_list_tick(&rooms);
    metrics[GAUGE_ROOMS] = rooms.room_count;
    return is_in_use;
}

const LivePlay ROOM_PLAY = {
    .path = "/ws/rooms/",
    .open = open_guest,
    .hear = hear,
    .close = close_guest,
    .tick = tick,
};
