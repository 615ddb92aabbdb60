/* Asks the system for this machine's addresses, and picks those that are of use to others. */
#include "server/addresses.h"

#include "base/memory.h"

#include <arpa/inet.h>
#include <net/if.h>
#include <stdio.h>
#include <string.h>

/* The best first. */
typedef enum {
    MERIT_WAY_OUT, /* on the network that the machine itself uses */
    MERIT_OTHER_NETWORK,
    MERIT_IPV6, /* too long to type, and many networks do not carry it */
    MERIT_USELESS,
} Merit;

/* Networks that exist only inside this machine, for its containers and virtual machines. */
static const char *const INNER_NETWORKS[] = {"docker", "br-", "veth",    "virbr", "lxcbr",   "lxdbr",
                                             "podman", "cni", "flannel", "vmnet", "vboxnet", "incusbr"};

static bool is_ipv6(const char *host)
{
    return strchr(host, ':') != NULL;
}

bool listens_everywhere(const Config *config)
{
    return strcmp(config->host, "0.0.0.0") == 0 || strcmp(config->host, "::") == 0;
}

bool listens_on_loopback(const Config *config)
{
    return span_starts_with(span_of(config->host), "127.") || strcmp(config->host, "::1") == 0;
}

static WebAddress web_address(const char *host, int port)
{
    WebAddress address;
    if (is_ipv6(host))
        snprintf(address.text, sizeof address.text, "http://[%s]:%d/", host, port);
    else
        snprintf(address.text, sizeof address.text, "http://%s:%d/", host, port);
    return address;
}

WebAddress own_address(const Config *config)
{
    if (listens_everywhere(config))
        return web_address("localhost", config->port);
    return web_address(config->host, config->port);
}

static bool is_inner_network(const char *name)
{
    for (int i = 0; i < COUNT_OF(INNER_NETWORKS); i++)
        if (span_starts_with(span_of(name), INNER_NETWORKS[i]))
            return true;
    return false;
}

/* False if the interface is not connected, or has no address that the server listens on. */
static bool read_host(const Config *config, const struct ifaddrs *interface, char host[INET6_ADDRSTRLEN])
{
    unsigned flags = interface->ifa_flags;
    const struct sockaddr *address = interface->ifa_addr;
    if (!address || !(flags & IFF_UP) || !(flags & IFF_RUNNING) || (flags & IFF_LOOPBACK))
        return false;
    if (address->sa_family == AF_INET)
        return inet_ntop(AF_INET, &((const struct sockaddr_in *)address)->sin_addr, host, INET6_ADDRSTRLEN);
    if (address->sa_family == AF_INET6 && is_ipv6(config->host))
        return inet_ntop(AF_INET6, &((const struct sockaddr_in6 *)address)->sin6_addr, host,
                         INET6_ADDRSTRLEN);
    return false;
}

static Merit merit_of(const char *interface, const char *host, const char *way_out)
{
    /* A machine gives itself one of these when no network has given it an address. */
    bool is_link_local =
        span_starts_with(span_of(host), "169.254.") || span_starts_with(span_of(host), "fe80:");
    bool is_way_out = strcmp(interface, way_out) == 0;
    if (is_link_local || (is_inner_network(interface) && !is_way_out))
        return MERIT_USELESS;
    if (is_ipv6(host))
        return MERIT_IPV6;
    return is_way_out ? MERIT_WAY_OUT : MERIT_OTHER_NETWORK;
}

WebAddresses choose_addresses(const Config *config, const struct ifaddrs *interfaces, const char *way_out)
{
    WebAddresses chosen = {0};
    if (listens_on_loopback(config))
        return chosen;
    if (!listens_everywhere(config))
        return (WebAddresses){.list = {own_address(config)}, .count = 1};

    for (Merit merit = 0; merit < MERIT_USELESS; merit++) {
        for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next) {
            char host[INET6_ADDRSTRLEN];
            bool is_next = read_host(config, each, host) && merit_of(each->ifa_name, host, way_out) == merit;
            if (is_next && chosen.count < MOST_ADDRESSES)
                chosen.list[chosen.count++] = web_address(host, config->port);
        }
    }
    return chosen;
}

/* Linux lists its routes in a file, the preferred first. A default route leads to every address, so its mask
 * is all zeros. The name is left empty if there is none. */
static void find_way_out(char name[IF_NAMESIZE])
{
    name[0] = '\0';
    FILE *routes = fopen("/proc/net/route", "r");
    if (!routes)
        return;
    char line[256], interface[IF_NAMESIZE], mask[9];
    while (!name[0] && fgets(line, sizeof line, routes)) {
        int found = sscanf(line, "%15s %*s %*s %*s %*s %*s %*s %8s", interface, mask);
        if (found == 2 && strcmp(mask, "00000000") == 0)
            memcpy(name, interface, IF_NAMESIZE);
    }
    fclose(routes);
}

WebAddresses addresses_for_others(const Config *config)
{
    struct ifaddrs *interfaces;
    if (getifaddrs(&interfaces) != 0)
        return choose_addresses(config, NULL, "");
    char way_out[IF_NAMESIZE];
    find_way_out(way_out);
    WebAddresses chosen = choose_addresses(config, interfaces, way_out);
    freeifaddrs(interfaces);
    return chosen;
}
