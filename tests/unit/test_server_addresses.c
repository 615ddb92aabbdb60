/* Which of a machine's addresses are offered to others, and in what order. */
#include "unit.h"

#include "base/memory.h"
#include "server/addresses.h"

#include <arpa/inet.h>
#include <net/if.h>

enum { CONNECTED = IFF_UP | IFF_RUNNING };

static const struct {
    const char *name, *host;
    unsigned flags;
} LAPTOP[] = {
    {.name = "lo", .host = "127.0.0.1", .flags = CONNECTED | IFF_LOOPBACK},
    {.name = "docker0", .host = "172.17.0.1", .flags = CONNECTED},
    {.name = "br-4f2a", .host = "172.18.0.1", .flags = CONNECTED},
    {.name = "eth0", .host = "10.0.0.7", .flags = CONNECTED},
    {.name = "eth1", .host = "10.1.0.7", .flags = IFF_UP}, /* its cable is out */
    {.name = "eth2", .host = "169.254.3.4", .flags = CONNECTED},
    {.name = "tun0", .host = NULL, .flags = CONNECTED},
    {.name = "wlan0", .host = "fe80::5", .flags = CONNECTED},
    {.name = "wlan0", .host = "2001:db8::5", .flags = CONNECTED},
    {.name = "wlan0", .host = "192.168.0.5", .flags = CONNECTED},
};

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} Address;

static void assert_offers(const char *host, const char *way_out, const char *expected)
{
    struct ifaddrs interfaces[COUNT_OF(LAPTOP)] = {0};
    Address addresses[COUNT_OF(LAPTOP)] = {0};
    for (int i = 0; i < COUNT_OF(LAPTOP); i++) {
        interfaces[i] = (struct ifaddrs){.ifa_name = (char *)LAPTOP[i].name, .ifa_flags = LAPTOP[i].flags};
        if (i > 0)
            interfaces[i - 1].ifa_next = &interfaces[i];
        if (!LAPTOP[i].host)
            continue;
        interfaces[i].ifa_addr = &addresses[i].any;
        if (inet_pton(AF_INET, LAPTOP[i].host, &addresses[i].v4.sin_addr))
            addresses[i].any.sa_family = AF_INET;
        else if (inet_pton(AF_INET6, LAPTOP[i].host, &addresses[i].v6.sin6_addr))
            addresses[i].any.sa_family = AF_INET6;
    }
    WebAddresses chosen = choose_addresses(&(Config){.host = host, .port = 80}, interfaces, way_out);
    Buffer all = {0};
    for (int i = 0; i < chosen.count; i++)
        buffer_printf(&all, "%s ", chosen.list[i].text);
    assert_string_equal(buffer_text(&all), expected);
    buffer_free(&all);
}

static void test_the_default_route_comes_first_and_inner_networks_not_at_all(void **unused)
{
    assert_offers("0.0.0.0", "wlan0", "http://192.168.0.5:80/ http://10.0.0.7:80/ ");
    assert_offers("0.0.0.0", "", "http://10.0.0.7:80/ http://192.168.0.5:80/ ");
}

static void test_a_bridge_that_is_the_way_out_is_a_real_network(void **unused)
{
    assert_offers("0.0.0.0", "br-4f2a", "http://172.18.0.1:80/ http://10.0.0.7:80/ http://192.168.0.5:80/ ");
}

static void test_only_addresses_that_are_listened_on_are_offered(void **unused)
{
    assert_offers("::", "wlan0", "http://192.168.0.5:80/ http://10.0.0.7:80/ http://[2001:db8::5]:80/ ");
    assert_offers("10.0.0.7", "wlan0", "http://10.0.0.7:80/ ");
    assert_offers("127.0.0.1", "wlan0", "");
    assert_offers("::1", "wlan0", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_default_route_comes_first_and_inner_networks_not_at_all),
        cmocka_unit_test(test_a_bridge_that_is_the_way_out_is_a_real_network),
        cmocka_unit_test(test_only_addresses_that_are_listened_on_are_offered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
