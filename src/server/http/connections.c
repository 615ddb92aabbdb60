/* Keeps the list of connections. A browser holds six open after a page has loaded, in case it wants them
 * again, so when there is no room the one that has been idle longest gives way. */
#include "server/http/connections.h"

#include "base/memory.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

static const double FIRST_WORD_SECONDS = 1; /* a new connection is not idle: its request is on the way */

static struct {
    const Config *config;
    int most;
    Connection *first;
} connections;

void connections_prepare(const Config *config, int most_connections)
{
    connections.config = config;
    connections.most = most_connections;
}

Connection *connection_of(struct MHD_Connection *client)
{
    return MHD_get_connection_info(client, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

void connection_allow(Connection *connection, int seconds)
{
    connection->idle_from = 0;
    connection->deadline = seconds == NO_DEADLINE ? NO_DEADLINE : steady_seconds() + seconds;
}

void connection_rest(Connection *connection)
{
    connection->idle_from = steady_seconds();
    connection->deadline = connection->idle_from + HEADER_SECONDS;
}

/* ---- Leaving ------------------------------------------------------------------------------------------- */

static void stop_counting(Connection *connection)
{
    if (!connection->visitor)
        return;
    connection->visitor->connections--;
    connection->visitor = NULL;
    metrics[GAUGE_CONNECTIONS]--;
}

/* The socket is libmicrohttpd's to close, which it does as soon as it finds it dead. */
static void cut_off(Connection *connection)
{
    shutdown(connection->socket, SHUT_RDWR);
    stop_counting(connection);
}

void connections_cut_off_slow(double now)
{
    for (Connection *each = connections.first; each; each = each->next)
        if (each->visitor && each->deadline != NO_DEADLINE && now > each->deadline)
            cut_off(each);
}

void connection_forget(Connection *connection)
{
    stop_counting(connection);
    if (connection->previous)
        connection->previous->next = connection->next;
    else
        connections.first = connection->next;
    if (connection->next)
        connection->next->previous = connection->previous;
    free(connection);
}

/* ---- Arriving ------------------------------------------------------------------------------------------ */

/* Of this visitor's, or of anyone's if that is NULL. */
static Connection *longest_idle(const Visitor *visitor)
{
    Connection *found = NULL;
    double earliest = steady_seconds();
    for (Connection *each = connections.first; each; each = each->next) {
        bool is_wanted = each->visitor && (!visitor || each->visitor == visitor);
        if (is_wanted && each->idle_from != 0 && each->idle_from <= earliest) {
            found = each;
            earliest = each->idle_from;
        }
    }
    return found;
}

/* False if all of them are in use. */
static bool close_an_idle_one(const Visitor *visitor)
{
    for (Connection *idle = longest_idle(visitor); idle; idle = longest_idle(visitor)) {
        char byte;
        bool has_spoken = recv(idle->socket, &byte, 1, MSG_PEEK | MSG_DONTWAIT) > 0;
        if (!has_spoken) {
            cut_off(idle);
            return true;
        }
        connection_allow(idle, HEADER_SECONDS);
    }
    return false;
}

/* An IPv4 address that came to an IPv6 socket is written as what it is. */
static void write_address(const struct sockaddr *address, char text[ADDRESS_SIZE])
{
    enum { IPV4_PLACE = 12 }; /* in the last four of sixteen bytes */
    text[0] = '\0';
    if (address->sa_family == AF_INET) {
        inet_ntop(AF_INET, &((const struct sockaddr_in *)address)->sin_addr, text, ADDRESS_SIZE);
    } else if (address->sa_family == AF_INET6) {
        const struct in6_addr *bytes = &((const struct sockaddr_in6 *)address)->sin6_addr;
        if (IN6_IS_ADDR_V4MAPPED(bytes))
            inet_ntop(AF_INET, &bytes->s6_addr[IPV4_PLACE], text, ADDRESS_SIZE);
        else
            inet_ntop(AF_INET6, bytes, text, ADDRESS_SIZE);
    }
}

enum MHD_Result connection_may_open(void *unused, const struct sockaddr *from, socklen_t from_size)
{
    (void)unused;
    (void)from_size;
    char address[ADDRESS_SIZE];
    write_address(from, address);
    const Visitor *visitor = visitor_at(address);
    /* Behind a proxy, everyone comes from its address. */
    bool has_its_share =
        visitor->connections >= MOST_CONNECTIONS_PER_ADDRESS && !connections.config->trusts_proxy;
    bool has_room = true;
    if (has_its_share)
        has_room = close_an_idle_one(visitor);
    else if (metrics[GAUGE_CONNECTIONS] >= connections.most)
        has_room = close_an_idle_one(NULL);
    return has_room ? MHD_YES : MHD_NO;
}

/* A machine that calls one of its own addresses calls from that address, or from loopback. */
static bool is_this_machine(int socket, const char *caller)
{
    struct sockaddr_storage own = {0};
    socklen_t size = sizeof own;
    getsockname(socket, (struct sockaddr *)&own, &size);
    char called[ADDRESS_SIZE];
    write_address((struct sockaddr *)&own, called);
    return strcmp(caller, called) == 0 || span_starts_with(span_of(caller), "127.");
}

Connection *connection_admit(struct MHD_Connection *client)
{
    char address[ADDRESS_SIZE];
    write_address(MHD_get_connection_info(client, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr, address);
    int socket = MHD_get_connection_info(client, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    double now = steady_seconds();

    Connection *connection = allocate(1, sizeof *connection);
    *connection = (Connection){
        .next = connections.first,
        .socket = socket,
        .visitor = visitor_at(address),
        .is_from_this_machine = is_this_machine(socket, address),
        .deadline = now + HEADER_SECONDS,
        .idle_from = now + FIRST_WORD_SECONDS,
    };
    if (connections.first)
        connections.first->previous = connection;
    connections.first = connection;
    connection->visitor->connections++;
    metrics[GAUGE_CONNECTIONS]++;
    return connection;
}
