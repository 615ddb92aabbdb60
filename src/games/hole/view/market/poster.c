#include "games/hole/view/market/poster.h"

#include "games/hole/view/view.h"
#include "media/motion.h"

static const float HORIZON = 8, HOUSE_STEP = 62, LANTERN_STEP = 30, SWAG_WIDTH = 120;
static const float POSTER_REACH = 180; /* no card shows more than this to each side */

/* The string of lanterns hangs in swags, and one sags over the middle. */
static Point on_string(float x)
{
    return (Point){x, -47 + 3 * wave(x / SWAG_WIDTH + 0.25f, 1)};
}

/* Dumplings go down under a full moon, while a hen makes off and a jar stays put. */
void hole_draw_market_poster(DrawList *list)
{
    poster_land(list, HORIZON, 0x1f2460ffu, 0x9a5ea8ffu, 0x5a5488ffu);
    draw_circle(list, (Point){0, -16}, 32, (Paint){.fill = 0xfff0c080u, .blur = 16});
    draw_circle(list, (Point){0, -16}, 23, (Paint){.fill = 0xfffbd8ffu, .low = SUN});
    draw_oval(list, rect_around((Point){0, 30}, 170, 40), (Paint){.fill = 0xffc078d0u, .blur = 18});
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 0; i < 3; i++) {
            Point at = {(float)side * (42 + HOUSE_STEP * (float)i), HORIZON - 16};
            poster_place(list, "market-house", at, 0.48f, 0, 0);
        }
    }
    for (int i = 0; (float)i * LANTERN_STEP < 2 * POSTER_REACH; i++) {
        Point knot = on_string(LANTERN_STEP * ((float)i + 0.5f) - POSTER_REACH);
        draw_line(list, knot, on_string(knot.x + LANTERN_STEP), 1, (Paint){.fill = SAND});
        poster_place(list, "market-lantern", (Point){knot.x, knot.y + 8}, 0.2f, 0, 0);
    }
    poster_place(list, "hole-pit", (Point){0, 31}, 0.7f, 0, SUN);
    poster_place(list, "market-mandu", (Point){-9, 23}, 0.32f, -0.35f, 0);
    poster_place(list, "market-mandu", (Point){8, 2}, 0.26f, 0.4f, 0);
    poster_place(list, "market-jar", (Point){52, 26}, 0.36f, 0, 0);
    poster_place(list, "market-jar", (Point){78, 33}, 0.26f, 0, 0);
    poster_place(list, "market-hen", (Point){-56, 28}, 0.32f, -0.15f, 0);
}
