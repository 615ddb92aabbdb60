/* The twenty stages in assets/dash, and the stored routes through them. Both are asked for by rules version,
 * so that an old replay gets the stage that it was played on. */
#include "games/dash/rules/rules.h"

#include "base/assets.h"
#include "base/memory.h"

#include <string.h>

static const char *const STAGE_FILES[STAGE_COUNT] = {
    "dash/1-1.stage", "dash/1-2.stage", "dash/1-3.stage",                   /* the meadow */
    "dash/2-1.stage", "dash/2-2.stage", "dash/2-3.stage",                   /* the cave */
    "dash/3-1.stage", "dash/3-2.stage", "dash/3-3.stage",                   /* the factory */
    "dash/4-1.stage", "dash/4-2.stage", "dash/4-3.stage",                   /* the sky */
    "dash/5-1.stage", "dash/5-2.stage", "dash/5-3.stage", "dash/5-4.stage", /* the sea */
    "dash/6-1.stage", "dash/6-2.stage", "dash/6-3.stage", "dash/6-4.stage", /* the snow */
};

static const struct {
    int last_stage;
    const char *routes_file;
} ZONE_STAGES[ZONES] = {
    [ZONE_MEADOW] = {.last_stage = 3, .routes_file = "dash/stages.routes"},
    [ZONE_CAVE] = {.last_stage = 6, .routes_file = "dash/stages.routes"},
    [ZONE_FACTORY] = {.last_stage = 9, .routes_file = "dash/stages.routes"},
    [ZONE_SKY] = {.last_stage = 12, .routes_file = "dash/stages.routes"},
    [ZONE_SEA] = {.last_stage = 16, .routes_file = "dash/sea.routes"},
    [ZONE_SNOW] = {.last_stage = STAGE_COUNT, .routes_file = "dash/snow.routes"},
};

const char *const ROUTE_WORDS[ROUTE_KINDS] = {[ROUTE_QUICK] = "quick", [ROUTE_SECRET] = "secret"};

static const struct {
    char letter;
    int button;
} ROUTE_LETTERS[] = {{'U', HOLD_UP}, {'D', HOLD_DOWN}, {'L', HOLD_LEFT}, {'R', HOLD_RIGHT}, {'J', HOLD_JUMP}};

Zone dash_zone_of_stage(int stage)
{
    Zone zone = 0;
    while (zone + 1 < ZONES && stage > ZONE_STAGES[zone].last_stage)
        zone++;
    return zone;
}

bool dash_stage_ends_zone(int stage)
{
    return stage == ZONE_STAGES[dash_zone_of_stage(stage)].last_stage;
}

int dash_last_stage(int rules_version)
{
    return rules_version >= 2 ? STAGE_COUNT : STAGE_COUNT_OF_RULES_1;
}

Span dash_stage_text(int stage, int rules_version)
{
    return asset_for_rules(ASSETS, STAGE_FILES[stage - 1], rules_version);
}

/* A line of the file is a stage's number, "quick" or "secret", and then its steps. */
Span route_in_file(Span text, int stage, RouteKind kind)
{
    Span line;
    while (take_asset_line(&text, &line)) {
        Span stage_word = take_word(&line);
        Span kind_word = take_word(&line);
        if (word_number(stage_word, 10) == stage && word_is(kind_word, ROUTE_WORDS[kind]))
            return line;
    }
    return (Span){0};
}

Span dash_route(int stage, int rules_version)
{
    const char *file = ZONE_STAGES[dash_zone_of_stage(stage)].routes_file;
    return route_in_file(asset_for_rules(ASSETS, file, rules_version), stage, ROUTE_QUICK);
}

RouteStep route_take_step(Span *route)
{
    Span word = take_word(route);
    RouteStep step = {.ticks = word_number(word, 10)};
    for (int i = 0; i < COUNT_OF(ROUTE_LETTERS); i++)
        if (word.size && memchr(word.data, ROUTE_LETTERS[i].letter, word.size))
            step.buttons |= ROUTE_LETTERS[i].button;
    return step;
}

void route_add_step(Buffer *route, RouteStep step)
{
    buffer_printf(route, " %d", step.ticks);
    for (int i = 0; i < COUNT_OF(ROUTE_LETTERS); i++)
        if (step.buttons & ROUTE_LETTERS[i].button)
            buffer_add_byte(route, (unsigned)ROUTE_LETTERS[i].letter);
}

int route_ticks(Span route)
{
    int ticks = 0;
    while (route.size) {
        RouteStep step = route_take_step(&route);
        ticks += step.ticks;
    }
    return ticks;
}
