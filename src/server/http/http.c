/* Runs libmicrohttpd a turn at a time, and does the server's own chores between turns. */
#include "server/http/http.h"

#include "base/memory.h"
#include "server/http/connections.h"
#include "server/http/request.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum {
    /* All that libmicrohttpd has for one connection. It holds the headers, and then the cookies again. */
    CONNECTION_MEMORY = 2 * HEADERS_LIMIT + (8 << 10),
    CLOSING_CONNECTIONS = 32, /* that have been cut off, but are not gone until the next turn */
    SWEEP_MS = 250,           /* between looks for what has waited too long */
    LAST_TURNS = 16,          /* are enough to write a short answer */
    FOR_EVER = -1,
};

static struct {
    struct MHD_Daemon *daemon;
    int bell; /* an eventfd: writing to it makes it readable, which ends a wait */
    double sweeps_at;
    atomic_bool stops;
} http;

static void note_connection(void *unused, struct MHD_Connection *client, void **slot,
                            enum MHD_ConnectionNotificationCode what)
{
    (void)unused;
    Connection *connection = *slot;
    if (what == MHD_CONNECTION_NOTIFY_STARTED) {
        *slot = connection_admit(client);
    } else if (connection) {
        /* libmicrohttpd does not call request_end for one in which it found two faults. */
        request_free(connection->request);
        connection_forget(connection);
    }
}

bool http_open(const Config *config, int listener, int most_connections)
{
    unsigned flags = MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME | MHD_ALLOW_UPGRADE;
    enum MHD_OPTION last_option = MHD_OPTION_LISTEN_SOCKET;
    if (listener < 0) {
        flags |= MHD_USE_NO_LISTEN_SOCKET;
        last_option = MHD_OPTION_END;
    }
    connections_prepare(config, most_connections);
    http.bell = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    /* clang-format off */
    http.daemon = MHD_start_daemon(flags, 0, connection_may_open, NULL, request_go_on, NULL,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)(most_connections + CLOSING_CONNECTIONS),
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY,
        MHD_OPTION_NOTIFY_CONNECTION, note_connection, NULL,
        MHD_OPTION_URI_LOG_CALLBACK, request_begin, config,
        MHD_OPTION_NOTIFY_COMPLETED, request_end, NULL,
        last_option, listener,
        MHD_OPTION_END);
    /* clang-format on */
    return http.bell >= 0 && http.daemon;
}

void http_adopt(int socket, const struct sockaddr *from, socklen_t from_size)
{
    MHD_add_connection(http.daemon, socket, from, from_size);
    http_wake();
}

void http_wake(void)
{
    eventfd_write(http.bell, 1);
}

static void wait_for_news(int longest_wait_ms)
{
    MHD_UNSIGNED_LONG_LONG can_wait_ms;
    if (MHD_get_timeout(http.daemon, &can_wait_ms) == MHD_YES && can_wait_ms == 0)
        return;
    struct pollfd watched[] = {
        {.fd = http.bell, .events = POLLIN},
        {.fd = MHD_get_daemon_info(http.daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, .events = POLLIN},
    };
    poll(watched, COUNT_OF(watched), longest_wait_ms);
    eventfd_t rings;
    if (watched[0].revents)
        eventfd_read(http.bell, &rings);
}

void http_take_turn(int longest_wait_ms)
{
    wait_for_news(longest_wait_ms);
    double now = steady_seconds();
    if (now >= http.sweeps_at) {
        http.sweeps_at = now + SWEEP_MS / 1000.0;
        connections_cut_off_slow(now);
        workers_refuse_stuck(now);
    }
    for (Job *job = workers_finished(); job; job = workers_finished())
        request_resume(job);
    MHD_run(http.daemon);
}

void http_run(void)
{
    while (!http.stops)
        http_take_turn(metrics[GAUGE_CONNECTIONS] > 0 ? SWEEP_MS : FOR_EVER);
}

void http_stop(void)
{
    http.stops = true;
    http_wake();
}

void http_close(void)
{
    for (int i = 0; i < LAST_TURNS; i++)
        http_take_turn(0);
    MHD_stop_daemon(http.daemon);
    close(http.bell);
}
