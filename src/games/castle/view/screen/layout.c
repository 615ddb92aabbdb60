/* Where each part of the screen goes: side by side in a wide window, and one under another in a tall one. */
#include "games/castle/view/screen/screen.h"

#include "base/numbers.h"

/* Pixels. */
enum {
    GAP = 6,
    WIDEST = 1120, /* a larger window leaves a margin */
    TALLEST = 900,
    GAUGES_WIDTH = 420, /* in the cabinet's bar */
    GAUGES_HEIGHT = 34, /* where there is no bar */
    MAP_WIDTH = 348,    /* the least at which its rooms can be read and pressed */
    MAP_HEIGHT = 160,
    ROOMY_MAP_HEIGHT = 188,
    ROOMY_MARGIN = 8,
    TALLEST_BUTTONS = 172, /* any taller, and arrows cut corners between them */

    WIDE_FROM = 500,  /* a narrower window is laid out upright, whatever its shape */
    ROOMY_FROM = 480, /* a wide one that is taller than this has margins, and a map of its own */
    SPARE_FROM = 400, /* an upright one gets buttons, and then a map, while this much is left */
};

static const float WIDE_SHAPE = 1.15f;    /* width to height */
static const float PICTURE_SHAPE = 0.75f; /* height to width, at most */

/* Shares of a wide window. */
static const float PICTURE_SIDE_SHARE = 0.55f;
static const float BUTTONS_SHARE = 0.34f;

/* How tall an upright window's picture may be, as shares of the width and of the height that is left. */
static const Point PLAYING_PICTURE = {0.52f, 0.45f};
static const Point WATCHING_PICTURE = {0.75f, 0.7f};

static void place_gauges(CastleLayout *layout, Rect *rest)
{
    if (layout->gauges.width <= 0) /* the cabinet's bar has no room for them */
        layout->gauges = cut_top(rest, GAUGES_HEIGHT, GAP);
}

/* The line is under the buttons, so that Up leads from it to them. */
static void lay_out_wide(CastleLayout *layout, Rect rest, bool has_controls)
{
    bool is_roomy = rest.height > ROOMY_FROM;
    float gap_between_sides = GAP;
    if (is_roomy) {
        rest = rect_inset(rest, ROOMY_MARGIN, ROOMY_MARGIN);
        gap_between_sides = 2 * GAP;
    }
    Rect side = cut_left(&rest, max_float(MAP_WIDTH, rest.width * PICTURE_SIDE_SHARE), gap_between_sides);
    if (has_controls) {
        layout->prompt = cut_bottom(&side, TOUCH_SIZE, GAP);
        float height = clamp_float(side.height * BUTTONS_SHARE, BUTTONS_SIZE, TALLEST_BUTTONS);
        layout->buttons = cut_bottom(&side, height, GAP);
    }
    layout->picture = rect_centred(side, side.width, side.width * PICTURE_SHAPE);

    place_gauges(layout, &rest);
    if (is_roomy && rest.width >= MAP_WIDTH)
        layout->map = cut_top(&rest, ROOMY_MAP_HEIGHT, GAP);
    layout->page = rest;
}

/* From the top: gauges, picture, map, story, buttons and the line. */
static void lay_out_upright(CastleLayout *layout, Rect rest, bool has_controls, bool shows_map)
{
    place_gauges(layout, &rest);
    Point shares = WATCHING_PICTURE;
    if (has_controls) {
        shares = PLAYING_PICTURE;
        layout->prompt = cut_bottom(&rest, TOUCH_SIZE, GAP);
        /* While a phone's keyboard is up there is no room for the buttons. */
        float buttons_height = rest.height > SPARE_FROM ? BUTTONS_SIZE : 0;
        layout->buttons = cut_bottom(&rest, buttons_height, GAP);
    }
    float height = min_float(rest.width * shares.x, rest.height * shares.y);
    if (shows_map) /* the story gives way */
        height = max_float(height, MAP_HEIGHT);
    layout->picture = cut_top(&rest, height, GAP);
    if (rest.height > SPARE_FROM)
        layout->map = cut_top(&rest, MAP_HEIGHT, GAP);
    layout->page = rest;
}

CastleLayout castle_lay_out(const CastleView *view, const Scene *scene)
{
    CastleLayout layout = {.gauges = rect_centred(scene->bar, GAUGES_WIDTH, TOUCH_SIZE)};
    Rect rest = rect_centred(rect_inset(scene->area, GAP, GAP), WIDEST, TALLEST);
    bool has_controls = scene->showing == SHOW_PLAYING;
    bool is_wide = rest.width > max_float(WIDE_FROM, rest.height * WIDE_SHAPE);
    if (is_wide && scene->showing != SHOW_PREVIEW)
        lay_out_wide(&layout, rest, has_controls);
    else
        lay_out_upright(&layout, rest, has_controls, view->shows_map);
    return layout;
}
