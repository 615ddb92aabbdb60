/* The listening socket, and what each address is allowed. */
#include "server/sockets.h"

#include "base/archive.h"

#include <errno.h>
#include <netdb.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum { VISITORS = 1 << 13, VISITOR_SEARCH = 32 };

static Visitor visitors[VISITORS];
static struct lws_context *context;
static const Config *settings;
static volatile sig_atomic_t stops;

double steady_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool spend(Allowance *allowance, double per_second, double burst)
{
    double now = steady_seconds(), left_spent = allowance->spent - (now - allowance->at) * per_second;
    *allowance = (Allowance){left_spent > 0 ? left_spent : 0, now};
    bool has_some = allowance->spent + 1 <= burst;
    allowance->spent += has_some;
    return has_some;
}

/* The table cannot grow: a new address takes the place of the one nearby that has been quiet longest. */
static Visitor *visitor_at(const char *address)
{
    uint64_t hash = hash_bytes(span_of(address));
    Visitor *quietest = NULL;
    for (uint64_t i = 0; i < VISITOR_SEARCH; i++) {
        Visitor *visitor = &visitors[(hash + i) % VISITORS];
        if (strcmp(visitor->address, address) == 0)
            return visitor;
        if (!visitor->connections && (!quietest || visitor->requests.at < quietest->requests.at))
            quietest = visitor;
    }
    if (!quietest)
        return &visitors[hash % VISITORS];
    *quietest = (Visitor){0};
    snprintf(quietest->address, sizeof quietest->address, "%s", address);
    return quietest;
}

/* A proxy adds the address that it saw last; whatever stands before that is the client's own claim. */
Visitor *visitor_asking(struct lws *socket, const Config *config)
{
    char forwarded[256];
    if (!config->trusts_proxy
        || lws_hdr_copy(socket, forwarded, sizeof forwarded, WSI_TOKEN_X_FORWARDED_FOR) <= 0)
        return lws_get_opaque_user_data(socket);
    const char *last = strrchr(forwarded, ',') ? strrchr(forwarded, ',') + 1 : forwarded;
    char address[sizeof visitors->address];
    snprintf(address, sizeof address, "%.47s", last + strspn(last, " "));
    return visitor_at(address);
}

static int admit(struct lws *socket)
{
    char address[sizeof visitors->address] = "";
    lws_get_peer_simple(socket, address, sizeof address);
    Visitor *visitor = visitor_at(address);
    if (metrics[GAUGE_CONNECTIONS] >= MOST_CONNECTIONS
        || (visitor->connections >= MOST_CONNECTIONS_PER_ADDRESS && !settings->trusts_proxy))
        return -1;
    visitor->connections++;
    metrics[GAUGE_CONNECTIONS]++;
    lws_set_opaque_user_data(socket, visitor);
    lws_set_timeout(socket, PENDING_TIMEOUT_ESTABLISH_WITH_SERVER, HEADER_SECONDS);
    return 0;
}

static void see_off(struct lws *socket)
{
    Visitor *visitor = lws_get_opaque_user_data(socket);
    if (!visitor)
        return;
    visitor->connections--;
    metrics[GAUGE_CONNECTIONS]--;
    lws_set_opaque_user_data(socket, NULL);
}

/* The server speaks HTTP/1.1 alone, and a client that offers HTTP/2 is content with that. libwebsockets has
 * no way to say "no, but go on", so the offer is rubbed out of the request before it is read again. */
static void decline_http_2(char *upgrade)
{
    if (strcasecmp(upgrade, "h2c") == 0)
        upgrade[0] = '\0';
}

static int hear(struct lws *socket, enum lws_callback_reasons reason, void *user, void *data, size_t size)
{
    Connection *connection = user;
    if (reason == LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED)
        return admit(socket);
    if (reason == LWS_CALLBACK_WSI_DESTROY)
        see_off(socket);
    if (reason == LWS_CALLBACK_EVENT_WAIT_CANCELLED)
        http_collect_answers();
    if (reason == LWS_CALLBACK_HTTP_CONFIRM_UPGRADE)
        decline_http_2(data);
    if (!connection)
        return 0;
    switch (reason) {
    case LWS_CALLBACK_HTTP: connection->socket = socket; return http_begin(connection, settings, data);
    case LWS_CALLBACK_HTTP_BODY: return http_receive(connection, (Span){data, size});
    case LWS_CALLBACK_HTTP_BODY_COMPLETION: return http_finish_receiving(connection);
    case LWS_CALLBACK_HTTP_WRITEABLE: return http_write(connection);
    case LWS_CALLBACK_HTTP_DROP_PROTOCOL:
    case LWS_CALLBACK_CLOSED_HTTP: http_drop(connection); return 0;
    case LWS_CALLBACK_ESTABLISHED: connection->socket = socket; return live_open(connection, settings);
    case LWS_CALLBACK_RECEIVE:
        return connection->peer ? live_receive(connection->peer, (Span){data, size}) : -1;
    case LWS_CALLBACK_SERVER_WRITEABLE: return connection->peer ? live_write(connection->peer) : -1;
    case LWS_CALLBACK_CLOSED:
        if (connection->peer)
            live_close(connection->peer);
        connection->peer = NULL;
        return 0;
    default: return 0;
    }
}

static void wake(void)
{
    /* NOLINTNEXTLINE(bugprone-signal-handler): all that it does is write to a pipe */
    lws_cancel_service(context);
}

static void stop(int signal_number)
{
    (void)signal_number;
    stops = true;
    wake(); /* NOLINT(bugprone-signal-handler): it only writes to a pipe */
}

/* Its own attempt says more than libwebsockets does of why an address cannot be had. */
static bool can_listen(const Config *config, Problem *problem)
{
    struct addrinfo *found, hints = {.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    char port[8];
    snprintf(port, sizeof port, "%d", config->port);
    if (getaddrinfo(config->host, port, &hints, &found) != 0)
        return fail(problem, "--host는 127.0.0.1, 0.0.0.0 같은 주소여야 합니다",
                    "--host must be an address, such as 127.0.0.1 or 0.0.0.0");
    int trial = socket(found->ai_family, SOCK_STREAM, 0);
    setsockopt(trial, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    bool can = bind(trial, found->ai_addr, found->ai_addrlen) == 0
               || fail(problem, "%s의 %d번 포트를 쓸 수 없습니다: %s. --port N으로 다른 것을 고르세요",
                       "cannot listen on %s, port %d: %s. Choose another with --port N", config->host,
                       config->port, strerror(errno));
    close(trial);
    freeaddrinfo(found);
    return can;
}

static void allow_enough_files(void)
{
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max < MOST_CONNECTIONS + 128 ? limit.rlim_max : MOST_CONNECTIONS + 128;
    setrlimit(RLIMIT_NOFILE, &limit);
}

bool serve(const Config *config, Problem *problem)
{
    static const struct lws_protocols protocols[] = {
        {"oraksil", hear, sizeof(Connection), 2 * (size_t)MESSAGE_LIMIT, .tx_packet_size = 64 << 10}, {0}};
    static const lws_retry_bo_t pings = {.secs_since_valid_ping = SILENT_SECONDS / 2,
                                         .secs_since_valid_hangup = SILENT_SECONDS};
    bool is_v6 = strchr(config->host, ':'),
         is_any = strcmp(config->host, "0.0.0.0") == 0 || strcmp(config->host, "::") == 0;
    struct lws_context_creation_info info = {.port = config->port,
                                             .iface = is_any ? NULL : config->host,
                                             .protocols = protocols,
                                             .gid = -1,
                                             .uid = -1,
                                             .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS
                                                        | (is_v6 ? 0 : LWS_SERVER_OPTION_DISABLE_IPV6),
                                             .timeout_secs = HEADER_SECONDS,
                                             .timeout_secs_ah_idle = HEADER_SECONDS,
                                             .keepalive_timeout = HEADER_SECONDS,
                                             .max_http_header_data = 8 << 10,
                                             .retry_and_idle_policy = &pings};
    if (!can_listen(config, problem))
        return false;
    settings = config;
    allow_enough_files();
    lws_set_log_level(0, NULL);
    context = lws_create_context(&info);
    struct lws_vhost *vhost = context ? lws_create_vhost(context, &info) : NULL;
    if (!vhost)
        return fail(problem, "%s의 %d번 포트를 열지 못했습니다", "could not listen on %s, port %d",
                    config->host, config->port);
    signal(SIGINT, stop);
    signal(SIGTERM, stop);
    signal(SIGXFSZ, SIG_IGN); /* a file that may grow no more is a failed write, like a full disk */
    workers_start(config, wake);
    verifier_start(config);
    fprintf(stderr, "Open http://%s%s%s:%d/ to play. Ctrl-C stops.\n", is_v6 && !is_any ? "[" : "",
            is_any ? "localhost" : config->host, is_v6 && !is_any ? "]" : "",
            lws_get_vhost_listen_port(vhost));
    while (!stops && lws_service(context, 0) >= 0)
        ;
    workers_stop();
    verifier_stop();
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    lws_context_destroy(context);
    return true;
}
