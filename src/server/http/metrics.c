/* What the server counts, and the pages that show it. */
#include "server/http/metrics.h"

#include <string.h>

atomic_llong metrics[METRICS];

/* As Prometheus, a program that draws graphs of them, wants them described. */
static const struct {
    const char *name, *type;
} DESCRIPTIONS[METRICS] = {
    [COUNT_REQUESTS] = {.name = "requests_total", .type = "counter"},
    [COUNT_REFUSALS] = {.name = "refusals_total", .type = "counter"},
    [COUNT_VERIFIED] = {.name = "replays_verified_total", .type = "counter"},
    [COUNT_REJECTED] = {.name = "replays_rejected_total", .type = "counter"},
    [COUNT_TICKS] = {.name = "ticks_total", .type = "counter"},
    [COUNT_LATE_TICKS] = {.name = "late_ticks_total", .type = "counter"},
    [COUNT_BYTES_SENT] = {.name = "live_bytes_sent_total", .type = "counter"},
    [COUNT_THIN_FRAMES] = {.name = "thin_frames_total", .type = "counter"},
    [GAUGE_CONNECTIONS] = {.name = "connections", .type = "gauge"},
    [GAUGE_THIN_CLIENTS] = {.name = "thin_clients", .type = "gauge"},
    [GAUGE_THIN_LOAD] = {.name = "thin_load_percent", .type = "gauge"},
    [GAUGE_ROOMS] = {.name = "rooms", .type = "gauge"},
};

static void add_metrics(Buffer *page)
{
    for (Metric metric = 0; metric < METRICS; metric++) {
        const char *name = DESCRIPTIONS[metric].name;
        buffer_printf(page, "# TYPE oraksil_%s %s\n", name, DESCRIPTIONS[metric].type);
        buffer_printf(page, "oraksil_%s %lld\n", name, (long long)metrics[metric]);
    }
}

bool answer_at_once(Exchange *exchange)
{
    bool asks_for_health = strcmp(exchange->path, "/healthz") == 0;
    if (!asks_for_health && strcmp(exchange->path, "/metrics") != 0)
        return false;
    exchange->status = STATUS_OK;
    exchange->content_type = "text/plain; version=0.0.4";
    /* Load balancers ask by all sorts of methods, OPTIONS among them, and want a 200. */
    allow_method(exchange, "GET");
    if (asks_for_health)
        buffer_printf(&exchange->answer, "oraksil ok\n");
    else
        add_metrics(&exchange->answer);
    return true;
}
