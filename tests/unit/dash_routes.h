/* dash_routes.h: Dash's stored routes. Only tests need those to the golden bones, so they are kept in
 * tests/cases/dash, and are not among the assets that every player downloads. */
#pragma once

#include "unit.h"

#include "front/native/files.h"
#include "games/dash/rules/rules.h"
#include "media/text.h"

/* Empty if there is none: a boss has no secret. It is good until the next call. */
static inline Span stored_route(int stage, RouteKind kind, int rules_version)
{
    /* The first line for the stage counts. */
    static const char *const files[] = {"secrets.routes.v1", "secrets.routes", "sea-secrets.routes",
                                        "snow-secrets.routes", NULL};
    static Buffer text;
    if (kind == ROUTE_QUICK)
        return dash_route(stage, rules_version);
    for (int i = rules_version == 1 ? 0 : 1; files[i]; i++) {
        Problem problem;
        buffer_clear(&text);
        assert_true(read_file(text_format("%s/../cases/dash/%s", GOLDEN_FOLDER, files[i]).text, 1 << 20,
                              &text, &problem));
        Span route = route_in_file(buffer_span(&text), stage, kind);
        if (route.size)
            return route;
    }
    return (Span){0};
}
