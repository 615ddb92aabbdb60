/* The twelve stages in assets/dash, and the stored routes through them. Both are asked for by rules version,
 * so that an old replay gets the stage that it was played on. */
#include "games/dash/rules/rules.h"

#include "base/assets.h"
#include "base/memory.h"

#include <string.h>

static const char *const STAGE_FILES[STAGE_COUNT] = {
    "dash/1-1.stage", "dash/1-2.stage", "dash/1-3.stage", /* the meadow */
    "dash/2-1.stage", "dash/2-2.stage", "dash/2-3.stage", /* the cave */
    "dash/3-1.stage", "dash/3-2.stage", "dash/3-3.stage", /* the factory */
    "dash/4-1.stage", "dash/4-2.stage", "dash/4-3.stage", /* the sky */
};

const char *const ROUTE_WORDS[ROUTE_KINDS] = {[ROUTE_QUICK] = "quick", [ROUTE_SECRET] = "secret"};

static const struct {
    char letter;
    int button;
} ROUTE_LETTERS[] = {{'U', HOLD_UP}, {'D', HOLD_DOWN}, {'L', HOLD_LEFT}, {'R', HOLD_RIGHT}, {'J', HOLD_JUMP}};

Span dash_stage_text(int stage, int rules_version)
{
    return asset_for_rules(ASSETS, STAGE_FILES[stage - 1], rules_version);
}

/* A line of the file is a stage's number, "quick" or "secret", and then its steps. */
Span dash_route(int stage, RouteKind kind, int rules_version)
{
    Span text = asset_for_rules(ASSETS, "dash/stages.routes", rules_version);
    Span line;
    while (take_asset_line(&text, &line)) {
        Span stage_word = take_word(&line);
        Span kind_word = take_word(&line);
        if (word_number(stage_word, 10) == stage && word_is(kind_word, ROUTE_WORDS[kind]))
            return line;
    }
    return (Span){0};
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
