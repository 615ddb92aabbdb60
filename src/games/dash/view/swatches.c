/* Small pictures of single tiles. */
#include "games/dash/view/cast.h"

#include "games/dash/view/water.h"

static const float FOOT_ROOM = 0.15f; /* tiles, under a picture */

/* A tile of ground or water, with no neighbours to join. Other tiles have none. */
static void draw_swatch(DrawList *list, CourseTile tile, Zone zone, Rect place)
{
    Paint paint = {.fill = ZONE_LOOKS[zone].earth, .line = INK, .line_width = 0.8f};
    if (is_slide(tile.kind))
        paint.fill = PINK;
    else if (is_water(tile.kind) || tile.kind == BUBBLES || tile.kind == WIND)
        paint = (Paint){.fill = SKY, .low = tile.kind == WIND ? CREAM : 0x2070d0ffu};
    else if (tile.kind == ICE)
        paint = (Paint){.fill = WHITE, .low = 0x48c4f8ffu, .line = INK, .line_width = 0.8f};
    else if (tile.kind != ROCK && tile.kind != FALSE_ROCK && !is_belt(tile.kind) && !tile.run)
        return;
    if (!tile.run)
        draw_box(list, place, 2, paint);
    else if (!is_stairs(tile.kind))
        draw_wedge(list, place, tile.run > 0 ? 1 : 0, paint);
}

/* How many tiles across a picture must be to hold the whole thing. */
static float tiles_taken_by(TileKind kind)
{
    if (kind == GOAL)
        return 4.4f;
    if (kind == LIFT)
        return 3.2f;
    if (kind == FLAG || kind == START || link_of((int)kind) != NO_LINK)
        return 2.4f;
    return 1.3f;
}

void dash_draw_thing_icon(DrawList *list, TileKind kind, Zone zone, Rect square)
{
    CourseTile tile = {.kind = (uint8_t)kind};
    if (kind == SLOPE_UP || kind == SLIDE_UP || kind == STAIRS_UP)
        tile.run = 1;
    if (kind == SLOPE_DOWN || kind == SLIDE_DOWN || kind == STAIRS_DOWN)
        tile.run = -1;
    Rect shown = rect_scaled(square, 1 / tiles_taken_by(kind));
    if (kind != LIFT) /* the others grow upward from their tiles */
        shown.y = rect_bottom(square) - (1 + FOOT_ROOM) * shown.height;

    Lens lens = draw_shift(list, shown.x, shown.y);
    draw_zoom(list, (Point){0, 0}, shown.width / TILE_PIXELS);
    Rect place = dash_tile_rect(0, 0);
    draw_swatch(list, tile, zone, place);
    dash_draw_untouched(list, tile, zone, place, 0.1f); /* a belt's arrow is then in its middle */
    if (is_current(tile.kind))
        dash_draw_current(list, tile.kind, rect_centre(place));
    draw_restore(list, lens);
}
