/* Opens the port, starts the server's threads, and stops them again at a signal. */
#include "server/server.h"

#include "server/database/database.h"
#include "server/http/http.h"
#include "server/http/workers.h"
#include "server/live/loop.h"
#include "server/verifier/verifier.h"
#include "server/welcome.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { FILES_BESIDE_CONNECTIONS = 128 }; /* the system counts a socket as an open file */

/* -1 if it cannot, with the cause in errno. */
static int listen_at(const struct addrinfo *address)
{
    const int yes = 1, no = 0;
    int listener = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener < 0)
        return -1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes); /* so that it can restart at once */
    if (address->ai_family == AF_INET6)
        setsockopt(listener, IPPROTO_IPV6, IPV6_V6ONLY, &no, sizeof no);
    if (bind(listener, address->ai_addr, address->ai_addrlen) == 0 && listen(listener, SOMAXCONN) == 0)
        return listener;
    int cause = errno;
    close(listener);
    errno = cause;
    return -1;
}

static int port_of(int listener)
{
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } address = {0};
    socklen_t size = sizeof address;
    getsockname(listener, &address.any, &size);
    if (address.any.sa_family == AF_INET6)
        return ntohs(address.v6.sin6_port);
    return ntohs(address.v4.sin_port);
}

static bool open_port(const Config *config, int *listener, Problem *problem)
{
    const struct addrinfo hints = {.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    struct addrinfo *found;
    char port[8];
    snprintf(port, sizeof port, "%d", config->port);
    if (getaddrinfo(config->host, port, &hints, &found) != 0)
        return fail(problem, "--host는 127.0.0.1, 0.0.0.0 같은 주소여야 합니다",
                    "--host must be an address, such as 127.0.0.1 or 0.0.0.0");
    *listener = listen_at(found);
    if (*listener < 0)
        fail(problem, "%s의 %d번 포트를 쓸 수 없습니다: %s. --port N으로 다른 것을 고르세요",
             "cannot listen on %s, port %d: %s. Choose another with --port N", config->host, config->port,
             strerror(errno));
    freeaddrinfo(found);
    return *listener >= 0;
}

/* Asks the system for enough open files, and returns how many connections fit in what it allows. */
static int make_room_for_connections(void)
{
    const rlim_t wanted = MOST_CONNECTIONS + FILES_BESIDE_CONNECTIONS;
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
    int files = (int)limit.rlim_cur;
    if (files < 2 * FILES_BESIDE_CONNECTIONS)
        return files / 2;
    return files - FILES_BESIDE_CONNECTIONS;
}

static void stop(int signal_number)
{
    (void)signal_number;
    live_stop(); /* NOLINT(bugprone-signal-handler): it only sets a flag, and writes to a file */
}

static void *run_http(void *unused)
{
    http_run();
    return unused;
}

static void run_until_stopped(const Config *config)
{
    signal(SIGINT, stop);
    signal(SIGTERM, stop);
    signal(SIGPIPE, SIG_IGN); /* a connection that has gone is a failed write */
    signal(SIGXFSZ, SIG_IGN); /* and so is a file that may grow no more, like a full disk */
    workers_start(config, http_wake);
    verifier_start(config);
    say_welcome(config);

    pthread_t http_thread;
    pthread_create(&http_thread, NULL, run_http, NULL);
    live_run(config);

    signal(SIGINT, SIG_DFL); /* a second Ctrl-C does not wait */
    http_stop();
    pthread_join(http_thread, NULL);
    database_stop_waiting();
    workers_stop();
    http_close();
    verifier_stop();
}

bool serve(const Config *wanted, Problem *problem)
{
    int most_connections = make_room_for_connections();
    int listener = -1;
    if (!open_port(wanted, &listener, problem))
        return false;
    Config config = *wanted;
    config.port = port_of(listener); /* port 0 asked for any that was free */
    if (!live_open() || !http_open(&config, listener, most_connections))
        return fail(problem, "서버를 시작하지 못했습니다: %s", "could not start the server: %s",
                    strerror(errno));
    run_until_stopped(&config);
    return true;
}
