/* Listens for connections, and passes on all that libwebsockets says of them. */
#include "server/http/connection.h"
#include "server/http/visitors.h"
#include "server/verifier/verifier.h"

#include <errno.h>
#include <netdb.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    HEADERS_LIMIT = 8 << 10,   /* bytes */
    LARGEST_WRITE = 64 << 10,  /* bytes */
    FILES_BESIDE_SOCKETS = 128 /* the system counts a socket as an open file */
};

/* Neither libwebsockets nor a signal passes anything to its handler, so what they need is here. */
static struct {
    const Config *config;
    struct lws_context *context;
    volatile sig_atomic_t stops;
} server;

static Next admit(struct lws *socket)
{
    if (!visitor_admit(socket, server.config))
        return HANG_UP;
    lws_set_timeout(socket, PENDING_TIMEOUT_ESTABLISH_WITH_SERVER, HEADER_SECONDS);
    return GO_ON;
}

/* The server speaks HTTP/1.1 alone, and a client that offers HTTP/2 is content with that. libwebsockets has
 * no way to say "no, but go on", so the offer is rubbed out of the request before it is read again. */
static void decline_http_2(char *upgrade)
{
    if (strcasecmp(upgrade, "h2c") == 0)
        upgrade[0] = '\0';
}

static Next hear_of_connection(Connection *connection, enum lws_callback_reasons reason, void *data,
                               size_t size)
{
    switch (reason) {
    case LWS_CALLBACK_HTTP: return http_begin(connection, server.config, data);
    case LWS_CALLBACK_HTTP_BODY: return http_receive(connection, (Span){data, size});
    case LWS_CALLBACK_HTTP_BODY_COMPLETION: return http_finish_receiving(connection);
    case LWS_CALLBACK_HTTP_WRITEABLE: return http_write(connection);
    case LWS_CALLBACK_HTTP_DROP_PROTOCOL:
    case LWS_CALLBACK_CLOSED_HTTP: http_drop(connection); break;

    case LWS_CALLBACK_ESTABLISHED: return live_open(connection, server.config);
    case LWS_CALLBACK_RECEIVE: return live_receive(connection, (Span){data, size});
    case LWS_CALLBACK_SERVER_WRITEABLE: return live_write(connection);
    case LWS_CALLBACK_CLOSED: live_close(connection); break;
    default: break;
    }
    return GO_ON;
}

/* libwebsockets calls this for all that happens. `user` is NULL until a socket has brought a request. */
static int hear(struct lws *socket, enum lws_callback_reasons reason, void *user, void *data, size_t size)
{
    switch (reason) {
    case LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED: return admit(socket);
    case LWS_CALLBACK_WSI_DESTROY: visitor_see_off(socket); break;
    case LWS_CALLBACK_EVENT_WAIT_CANCELLED: http_collect_answers(); break;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE: decline_http_2(data); break;
    default: break;
    }
    Connection *connection = user;
    if (!connection)
        return GO_ON;
    if (reason == LWS_CALLBACK_HTTP || reason == LWS_CALLBACK_ESTABLISHED)
        connection->socket = socket;
    return hear_of_connection(connection, reason, data, size);
}

/* Ends the socket thread's wait. It then hears LWS_CALLBACK_EVENT_WAIT_CANCELLED. */
static void wake(void)
{
    /* NOLINTNEXTLINE(bugprone-signal-handler): all that it does is write to a pipe */
    lws_cancel_service(server.context);
}

static void stop(int signal_number)
{
    (void)signal_number;
    server.stops = true;
    wake(); /* NOLINT(bugprone-signal-handler): it only writes to a pipe */
}

/* An attempt of our own says more than libwebsockets does of why an address cannot be had. */
static bool can_listen(const Config *config, Problem *problem)
{
    const struct addrinfo hints = {.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    struct addrinfo *found;
    char port[8];
    snprintf(port, sizeof port, "%d", config->port);
    if (getaddrinfo(config->host, port, &hints, &found) != 0)
        return fail(problem, "--host는 127.0.0.1, 0.0.0.0 같은 주소여야 합니다",
                    "--host must be an address, such as 127.0.0.1 or 0.0.0.0");

    const int yes = 1;
    int trial = socket(found->ai_family, SOCK_STREAM, 0);
    setsockopt(trial, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    bool is_bound = bind(trial, found->ai_addr, found->ai_addrlen) == 0;
    if (!is_bound)
        fail(problem, "%s의 %d번 포트를 쓸 수 없습니다: %s. --port N으로 다른 것을 고르세요",
             "cannot listen on %s, port %d: %s. Choose another with --port N", config->host, config->port,
             strerror(errno));
    close(trial);
    freeaddrinfo(found);
    return is_bound;
}

static void allow_enough_files(void)
{
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = MOST_CONNECTIONS + FILES_BESIDE_SOCKETS;
    if (limit.rlim_cur > limit.rlim_max)
        limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

static bool is_ipv6(const char *host)
{
    return strchr(host, ':') != NULL;
}

static bool means_every_address(const char *host)
{
    return strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0;
}

/* NULL if it cannot. */
static struct lws_vhost *start_listening(const Config *config)
{
    static const struct lws_protocols protocols[] = {
        {
            .name = "oraksil",
            .callback = hear,
            .per_session_data_size = sizeof(Connection),
            .rx_buffer_size = 2 * (size_t)MESSAGE_LIMIT,
            .tx_packet_size = LARGEST_WRITE,
        },
        {0},
    };
    static const lws_retry_bo_t pings = {
        .secs_since_valid_ping = SILENT_SECONDS / 2,
        .secs_since_valid_hangup = SILENT_SECONDS,
    };
    struct lws_context_creation_info info = {
        .port = config->port,
        .protocols = protocols,
        .gid = -1, /* it stays in the group, and the user, that it was started as */
        .uid = -1,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS,
        .timeout_secs = HEADER_SECONDS,
        .timeout_secs_ah_idle = HEADER_SECONDS,
        .keepalive_timeout = HEADER_SECONDS,
        .max_http_header_data = HEADERS_LIMIT,
        .retry_and_idle_policy = &pings,
    };
    if (!means_every_address(config->host))
        info.iface = config->host;
    if (!is_ipv6(config->host))
        info.options |= LWS_SERVER_OPTION_DISABLE_IPV6;

    lws_set_log_level(0, NULL);
    server.context = lws_create_context(&info);
    if (!server.context)
        return NULL;
    return lws_create_vhost(server.context, &info);
}

static void say_where_to_play(const char *host, int port)
{
    if (means_every_address(host))
        fprintf(stderr, "Open http://localhost:%d/ to play. Ctrl-C stops.\n", port);
    else if (is_ipv6(host))
        fprintf(stderr, "Open http://[%s]:%d/ to play. Ctrl-C stops.\n", host, port);
    else
        fprintf(stderr, "Open http://%s:%d/ to play. Ctrl-C stops.\n", host, port);
}

bool serve(const Config *config, Problem *problem)
{
    if (!can_listen(config, problem))
        return false;
    server.config = config;
    allow_enough_files();
    struct lws_vhost *listener = start_listening(config);
    if (!listener)
        return fail(problem, "%s의 %d번 포트를 열지 못했습니다", "could not listen on %s, port %d",
                    config->host, config->port);
    signal(SIGINT, stop);
    signal(SIGTERM, stop);
    signal(SIGXFSZ, SIG_IGN); /* a file that may grow no more is a failed write, like a full disk */
    workers_start(config, wake);
    verifier_start(config);
    say_where_to_play(config->host, lws_get_vhost_listen_port(listener));

    while (!server.stops) {
        int status = lws_service(server.context, 0); /* waits for something to happen, and calls `hear` */
        if (status < 0)
            break;
    }

    workers_stop();
    verifier_stop();
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    lws_context_destroy(server.context);
    return true;
}
