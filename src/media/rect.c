#include "media/rect.h"

#include "base/numbers.h"

Rect rect_around(Point centre, float width, float height)
{
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

float rect_right(Rect rect)
{
    return rect.x + rect.width;
}

float rect_bottom(Rect rect)
{
    return rect.y + rect.height;
}

bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y
           && point.y < rect_bottom(rect);
}

Rect rect_inset(Rect rect, float x, float y)
{
    return (Rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

Rect rect_moved(Rect rect, float x, float y)
{
    return (Rect){rect.x + x, rect.y + y, rect.width, rect.height};
}

Rect rect_scaled(Rect rect, float scale)
{
    return rect_around(rect_centre(rect), rect.width * scale, rect.height * scale);
}

Rect rect_overlap(Rect a, Rect b)
{
    float x = max_float(a.x, b.x), y = max_float(a.y, b.y);
    return (Rect){x, y, max_float(0, min_float(rect_right(a), rect_right(b)) - x),
                  max_float(0, min_float(rect_bottom(a), rect_bottom(b)) - y)};
}

Rect rect_centred(Rect rect, float width, float height)
{
    return rect_around(rect_centre(rect), min_float(width, rect.width), min_float(height, rect.height));
}

Rect cut_top(Rect *rest, float height, float gap)
{
    Rect strip = {rest->x, rest->y, rest->width, height};
    rest->y += height + gap;
    rest->height -= height + gap;
    return strip;
}

Rect cut_bottom(Rect *rest, float height, float gap)
{
    Rect strip = {rest->x, rect_bottom(*rest) - height, rest->width, height};
    rest->height -= height + gap;
    return strip;
}

Rect cut_left(Rect *rest, float width, float gap)
{
    Rect strip = {rest->x, rest->y, width, rest->height};
    rest->x += width + gap;
    rest->width -= width + gap;
    return strip;
}

Rect cut_right(Rect *rest, float width, float gap)
{
    Rect strip = {rect_right(*rest) - width, rest->y, width, rest->height};
    rest->width -= width + gap;
    return strip;
}

Rect rect_part(Rect rect, int columns, int rows, int index, float gap)
{
    float across = (rect.width + gap) / (float)columns, down = (rect.height + gap) / (float)rows;
    int column = index % columns, row = index / columns;
    return (Rect){rect.x + across * (float)column, rect.y + down * (float)row, across - gap, down - gap};
}
