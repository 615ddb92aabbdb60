/* Gives the thin clients (seats.h) real sockets and clocks, and a thread for their laps. However much they
 * ask of that thread, the one that times the rooms only copies their frames. */
#include "server/live/live.h"

#include "server/thin/seats.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { NICENESS = 5 }; /* it gives way to rooms and requests, and goes before the verifier */

static Buffer *outbox_of(void *peer)
{
    return peer_outbox(peer);
}

static void flush(void *peer)
{
    peer_flush(peer);
}

static void dismiss(void *peer)
{
    peer_dismiss(peer);
}

static Seating seats = {.sockets = {.outbox = outbox_of, .flush = flush, .dismiss = dismiss}};

/* ---- The thread ---------------------------------------------------------------------------------------- */

static struct {
    pthread_t thread;
    sem_t go;
    atomic_bool is_lap_going, stops;
    bool is_started;
} player;

static double processor_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void *play_laps(void *unused)
{
    id_t this_thread = (id_t)syscall(SYS_gettid);
    setpriority(PRIO_PROCESS, this_thread, getpriority(PRIO_PROCESS, this_thread) + NICENESS);
    while (!player.stops) {
        bool is_woken = sem_wait(&player.go) == 0; /* else a signal has come */
        if (is_woken && player.is_lap_going) {
            play_lap(&seats.lap, (Clocks){.steady = steady_seconds, .processor = processor_seconds});
            player.is_lap_going = false;
        }
    }
    return unused;
}

static void stop_thread(void)
{
    player.stops = true;
    sem_post(&player.go);
    pthread_join(player.thread, NULL);
    seats_free(&seats);
}

/* At the first client, since most servers never have one. False if the system has no thread to give. */
static bool start_thread(void)
{
    if (player.is_started)
        return true;
    sem_init(&player.go, 0, 0);
    player.is_started = pthread_create(&player.thread, NULL, play_laps, NULL) == 0;
    if (player.is_started)
        atexit(stop_thread);
    return player.is_started;
}

/* ---- What the sockets say ------------------------------------------------------------------------------ */

/* The path is /ws/thin, or /ws/thin/TICKET. */
static void *open_line(Peer *peer, const Config *config, const char *rest_of_path)
{
    (void)config;
    const char *ticket = rest_of_path;
    if (ticket[0] == '/')
        ticket++;
    if (!start_thread())
        return NULL;
    Line *line = seats_open(&seats, peer, ticket);
    metrics[GAUGE_THIN_CLIENTS] = seats.line_count;
    if (!line)
        metrics[COUNT_REFUSALS]++;
    return line;
}

static bool hear(void *line, Span message)
{
    return seats_hear(&seats, line, message);
}

static void close_line(void *line)
{
    seats_close(&seats, line);
    metrics[GAUGE_THIN_CLIENTS] = seats.line_count;
}

static bool tick(void)
{
    if (seats_tick(&seats, player.is_lap_going)) {
        player.is_lap_going = true;
        sem_post(&player.go);
    }
    metrics[GAUGE_THIN_LOAD] = (long long)(100 * load_total(&seats.load));
    metrics[COUNT_THIN_FRAMES] = seats.frames_sent;
    return seats.count > 0;
}

const LivePlay THIN_PLAY = {
    .path = "/ws/thin",
    .open = open_line,
    .hear = hear,
    .close = close_line,
    .tick = tick,
};
