/* network.h: a server's rooms and their clients in one process, on a fake clock.
 * Every message is delayed by an amount drawn from a seed, so a test goes the same way each time. */
#pragma once

#include "driving.h"

#include "base/numbers.h"
#include "cabinet/online/room_visit.h"
#include "server/rooms/readiness.h"
#include "server/rooms/room_list.h"
#include "server/rooms/seating.h"

enum {
    MOST_LINES = 256,
    MOST_PAGES = 4,
    MOST_IN_FLIGHT = 64,
    TICKS_PER_FRAME = 4, /* drawing is most of a page's cost, so it is a slow one: 15 frames a second */
    SERVER_TAG = 'A',

    /* As in web/room.js. */
    SILENCE_TICKS = 5 * TICKS_PER_SECOND,
    RETRY_TICKS = TICKS_PER_SECOND,
};

typedef struct {
    int due; /* on the network's clock */
    Buffer bytes;
} Packet;

/* One way of a line. As with TCP, nothing overtakes. */
typedef struct {
    Packet packets[MOST_IN_FLIGHT];
    int count;
} Pipe;

typedef struct Page Page;

typedef struct {
    Page *page;   /* at its near end; NULL if the test speaks for the client */
    Guest *guest; /* at its far end; NULL once it is closed */
    Pipe up, down;
    Buffer outbox; /* what the server has said in this tick, which it packs together */
    Buffer heard;  /* what has come down, if there is no page to hear it */
    int opens_at, opened_at;
    bool is_hung_up, made_no_sense;
} Line;

/* A cabinet in a browser's tab. */
struct Page {
    Cabinet *cabinet;
    uint64_t ticket;
    Line *line;
    bool is_offline;
    int heard_at;
    int retry_at;                     /* 0 unless it waits to call again, */
    Label retry_code;                 /* this room */
    Label address;                    /* the room's code, which a reload goes back to */
    void (*tamper)(Message *message); /* with all that it sends and hears; or NULL */
    int counts[WIRE_KINDS];           /* of the messages that it has sent and heard */
};

static struct {
    RoomList server;
    int server_wire_version; /* to behave as an older server does; 0 for today's */
    bool is_frozen;          /* the server is */
    Rng rng;
    int now;
    int least_delay, jitter; /* ticks, each way */
    int64_t game_seed;
    Line *lines[MOST_LINES];
    int line_count;
    Page pages[MOST_PAGES];
    int page_count;
    Page *acting; /* whose cabinet is being called */
} network;

/* The functions of driving.h work on this page from here on. */
static inline Page *on(Page *page)
{
    network.acting = page;
    cabinet = page->cabinet;
    return page;
}

/* ---- Lines --------------------------------------------------------------------------------------------- */

static inline int random_delay(void)
{
    return network.least_delay + rng_below(&network.rng, network.jitter + 1);
}

static inline void pipe_put(Pipe *pipe, Span bytes)
{
    assert_true(pipe->count < MOST_IN_FLIGHT);
    Packet *packet = &pipe->packets[pipe->count++];
    *packet = (Packet){.due = network.now + random_delay()};
    buffer_add(&packet->bytes, bytes);
}

/* False if nothing has arrived yet. */
static inline bool pipe_take(Pipe *pipe, Buffer *bytes)
{
    if (pipe->count == 0 || pipe->packets[0].due > network.now)
        return false;
    buffer_free(bytes);
    *bytes = pipe->packets[0].bytes;
    pipe->count--;
    memmove(pipe->packets, pipe->packets + 1, (size_t)pipe->count * sizeof(Packet));
    return true;
}

static inline void pipe_empty(Pipe *pipe)
{
    for (int i = 0; i < pipe->count; i++)
        buffer_free(&pipe->packets[i].bytes);
    pipe->count = 0;
}

static inline Line *open_line(const char *code)
{
    assert_true(network.line_count < MOST_LINES);
    Line *line = allocate(1, sizeof *line);
    line->guest = room_list_open(&network.server, line, SERVER_TAG, code);
    network.lines[network.line_count++] = line;
    return line;
}

/* Whatever was on its way is lost, and both ends are told. */
static inline void cut_line(Line *line)
{
    if (line->guest)
        room_list_close(&network.server, line->guest);
    line->guest = NULL;
    pipe_empty(&line->up);
    pipe_empty(&line->down);
    buffer_free(&line->outbox);
    Page *page = line->page;
    line->page = NULL;
    if (page) {
        page->line = NULL;
        page->retry_at = network.now + RETRY_TICKS;
        cabinet_room_closed(on(page)->cabinet);
    }
}

/* ---- The server's end ---------------------------------------------------------------------------------- */

static inline void server_sends(void *connection, Span bytes)
{
    Line *line = connection;
    buffer_add(&line->outbox, bytes);
}

static inline void server_hangs_up(void *connection)
{
    Line *line = connection;
    line->is_hung_up = true;
}

static inline uint64_t seeded_bits(void)
{
    return (uint64_t)rng_below(&network.rng, INT32_MAX);
}

static inline int64_t seed_of_the_test(void)
{
    return network.game_seed;
}

/* An older server refuses a join of a later version, and knows none of its kinds of message. A small number
 * is sent as one byte, doubled. Behind this door, today's server speaks the older version as that one did. */
static inline bool older_server_refuses(Line *line, Span bytes)
{
    int last_kind = network.server_wire_version == 1 ? 3 : 12;
    assert_in_range(bytes.data[0], 2 * 0, 2 * last_kind);
    if (bytes.data[0] != 2 * 0 || bytes.data[1] <= 2 * network.server_wire_version)
        return false;
    server_sends(line, (Span){"\x0e\x00", 2});
    server_hangs_up(line);
    return true;
}

static inline void deliver_to_server(Line *line)
{
    Buffer bytes = {0};
    while (pipe_take(&line->up, &bytes)) {
        if (line->is_hung_up)
            continue;
        if (network.server_wire_version > 0 && older_server_refuses(line, buffer_span(&bytes)))
            continue;
        if (!room_list_hear(&network.server, line->guest, buffer_span(&bytes))) {
            line->made_no_sense = true;
            line->is_hung_up = true;
        }
    }
    buffer_free(&bytes);
}

/* ---- A page's end, which does what web/room.js does ---------------------------------------------------- */

/* Counts the messages, and lets the test tamper with them. */
static inline void pass_through(Page *page, Span bytes, Buffer *out)
{
    while (bytes.size > 0) {
        Message message;
        assert_true(message_take(&bytes, &message));
        page->counts[message.kind]++;
        if (page->tamper)
            page->tamper(&message);
        message_add(&message, out);
    }
}

static inline void page_connects(const char *code)
{
    Page *page = network.acting;
    if (page->line) { /* what it has sent still arrives, and then the line closes */
        page->line->page = NULL;
        page->line->opens_at = -1;
        page->line = NULL;
    }
    if (!code) {
        page->address = (Label){0};
        page->retry_at = 0;
        return;
    }
    if (page->retry_at > network.now) {
        page->retry_code = text_format("%s", code);
        return;
    }
    page->retry_at = 0;
    page->heard_at = network.now;
    page->line = open_line(code);
    page->line->page = page;
    page->line->opens_at = network.now + 1 + 2 * random_delay();
}

static inline void page_sends(Span bytes)
{
    Page *page = network.acting;
    Buffer passed = {0};
    pass_through(page, bytes, &passed);
    if (page->line)
        pipe_put(&page->line->up, buffer_span(&passed));
    buffer_free(&passed);
}

static inline void page_shows_code(const char *code, bool copies_link)
{
    network.acting->address = text_format("%s", code);
}

static inline void page_requests(const char *method, const char *path, const char *token, Span body)
{
    /* Leaderboards are never answered. */
}

static inline void page_hears(Line *line, Span bytes)
{
    float round_trip = 0; /* it is measured once, from the join to its answer */
    if (line->opened_at > 0)
        round_trip = (float)(network.now - line->opened_at) / TICKS_PER_SECOND;
    line->opened_at = 0;
    line->page->heard_at = network.now;
    Buffer passed = {0};
    pass_through(line->page, bytes, &passed);
    cabinet_room_heard(on(line->page)->cabinet, buffer_span(&passed), round_trip);
    buffer_free(&passed);
}

static inline void deliver_to_client(Line *line)
{
    if (line->page && line->page->is_offline) {
        cut_line(line);
        return;
    }
    if (line->page && line->opens_at > 0 && line->opens_at <= network.now) {
        line->opens_at = 0;
        line->opened_at = network.now;
        cabinet_room_opened(on(line->page)->cabinet);
    }
    if (line->outbox.size > 0)
        pipe_put(&line->down, buffer_span(&line->outbox));
    buffer_clear(&line->outbox);

    Buffer bytes = {0};
    while (pipe_take(&line->down, &bytes)) {
        if (line->page)
            page_hears(line, buffer_span(&bytes));
        else
            buffer_add(&line->heard, buffer_span(&bytes));
    }
    buffer_free(&bytes);

    bool client_has_hung_up = line->opens_at < 0 && line->up.count == 0;
    bool server_has_hung_up = line->is_hung_up && line->down.count == 0;
    if (client_has_hung_up || server_has_hung_up)
        cut_line(line);
}

static inline void load_page(Page *page)
{
    page->cabinet = new_copy((LaunchWords){0});
    on(page);
    cabinet_resize(cabinet, 360, 640, (Insets){0});
    cabinet_set_link(cabinet, (Link){.server = "http://arcade.test/",
                                     .request = page_requests,
                                     .connect = page_connects,
                                     .send = page_sends,
                                     .show_code = page_shows_code,
                                     .ticket = page->ticket});
}

static inline Page *page_with_ticket(uint64_t ticket)
{
    assert_true(network.page_count < MOST_PAGES);
    Page *page = &network.pages[network.page_count++];
    page->ticket = ticket;
    load_page(page);
    return page;
}

/* In a browser of its own. */
static inline Page *new_page(void)
{
    return page_with_ticket((uint64_t)(network.page_count + 1) << TICKET_TAB_BITS);
}

static inline Page *new_tab_beside(const Page *page)
{
    return page_with_ticket(page->ticket + 100 * (uint64_t)network.page_count);
}

/* A tab that goes says no goodbye. */
static inline void unload_page(Page *page)
{
    if (page->line)
        cut_line(page->line);
    cabinet_destroy(on(page)->cabinet);
}

/* It stays among the pages, on the menu. */
static inline void close_tab(Page *page)
{
    unload_page(page);
    load_page(page);
}

static inline void reload_page(Page *page)
{
    Label code = page->address;
    close_tab(page);
    cabinet_join_room(cabinet, code.text);
}

/* ---- Time ---------------------------------------------------------------------------------------------- */

static inline void tick_server(void)
{
    for (int i = 0; i < network.line_count; i++)
        if (network.lines[i]->guest)
            deliver_to_server(network.lines[i]);
    room_list_tick(&network.server);
    for (int i = 0; i < network.line_count; i++)
        if (network.lines[i]->guest)
            deliver_to_client(network.lines[i]);
}

static inline void run_timers(Page *page)
{
    bool is_silent = network.now - page->heard_at > SILENCE_TICKS && cabinet_expects_ticks(page->cabinet);
    if (page->line && is_silent) {
        cut_line(page->line);
    } else if (page->retry_at == network.now) {
        on(page);
        page_connects(page->retry_code.text);
    }
}

/* It loses every line and every room. */
static inline void restart_server(void)
{
    for (int i = 0; i < network.line_count; i++)
        cut_line(network.lines[i]);
    for (int i = 0; i < network.server.room_count; i++)
        room_destroy(network.server.rooms[i]);
    network.server.room_count = 0;
}

/* So its clock stands still in a lobby, as it does in a browser. Nobody looks at one that is on the menu. */
static inline void draw_frame_unless_idle(Page *page)
{
    if (page->cabinet->depth > 0 && !cabinet_is_idle(page->cabinet))
        cabinet_frame(on(page)->cabinet, (double)TICKS_PER_FRAME / TICKS_PER_SECOND);
}

static inline void pass_one_tick(void)
{
    network.now++;
    if (!network.is_frozen)
        tick_server();
    for (int i = 0; i < network.page_count; i++)
        run_timers(&network.pages[i]);
    for (int i = 0; i < network.page_count; i++)
        if ((network.now + i) % TICKS_PER_FRAME == 0) /* the pages' frames do not fall together */
            draw_frame_unless_idle(&network.pages[i]);
}

static inline void pass_ticks(int ticks)
{
    Page *acting = network.acting;
    for (int i = 0; i < ticks; i++)
        pass_one_tick();
    if (acting)
        on(acting);
}

static inline void pass_seconds(int seconds)
{
    pass_ticks(seconds * TICKS_PER_SECOND);
}

/* A server with no rooms. Its round trip is 130 to 200 ms. */
static inline void start_network(int seed)
{
    memory_store_free(&memory); /* which leaves it ready for use */
    network.server.host = (RoomHost){.send = server_sends,
                                     .hang_up = server_hangs_up,
                                     .random_bits = seeded_bits,
                                     .seed_for_a_game = seed_of_the_test};
    network.rng = rng_start((uint64_t)seed, 0);
    network.least_delay = 4;
    network.jitter = 2;
    network.game_seed = seed;
}

/* Everyone goes, and the server must be left with nothing once it has stopped keeping their seats. */
static inline void stop_network(void)
{
    for (int i = 0; i < network.page_count; i++)
        unload_page(&network.pages[i]);
    for (int i = 0; i < network.line_count; i++) {
        cut_line(network.lines[i]);
        buffer_free(&network.lines[i]->heard);
        free(network.lines[i]);
    }
    /* Only the last moments of their wait are played. */
    for (int i = 0; i < network.server.room_count; i++)
        for (int seat = 0; seat < MOST_SEATS; seat++)
            network.server.rooms[i]->members[seat].away_ticks = LOBBY_RETURN_TICKS - 1;
    room_list_tick(&network.server);
    bool is_in_use = room_list_tick(&network.server);
    memset(&network, 0, sizeof network);
    cabinet = NULL;
    memory_store_free(&memory);
    assert_false(is_in_use);
}
