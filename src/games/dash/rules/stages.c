/* The twelve stages in assets/dash, and the routes through them. */
#include "games/dash/rules/rules.h"

#include "base/assets.h"
#include "media/text.h"

Span dash_stage_text(int stage)
{
    return asset_named(ASSETS, text_format("dash/%d-%d.stage", (stage + 2) / 3, (stage + 2) % 3 + 1).text);
}

/* A line is a stage's number, "quick" or "secret", and then its steps. */
Span dash_route(int stage, bool finds_secret)
{
    for (Span text = asset_named(ASSETS, "dash/stages.routes"), line; take_asset_line(&text, &line);)
        if (word_number(take_word(&line), 10) == stage
            && word_is(take_word(&line), finds_secret ? "secret" : "quick"))
            return line;
    return (Span){0};
}

int dash_take_step(Span *route, int *keys)
{
    Span step = take_word(route);
    *keys = 0;
    for (int key = 0; ROUTE_LETTERS[key]; key++)
        *keys |= (span_find(step, (char[]){ROUTE_LETTERS[key], 0}) < step.size) << key;
    return word_number(step, 10);
}

int dash_route_ticks(int stage)
{
    int ticks = 0;
    for (Span route = dash_route(stage, false); route.size;)
        ticks += dash_take_step(&route, &(int){0});
    return ticks;
}
