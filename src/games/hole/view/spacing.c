/* Finding room for a sign. The draw list itself says what is in the way, so this suits any mode's panels. */
#include "games/hole/view/view.h"

static const float SIGN_GAP = 4; /* from the screen's edge and from other things: enough for an outline */

/* The place of the first thing that `rect` would touch. It has no width if there is none. */
static Rect obstacle_at(const SignSpace *space, Rect rect)
{
    const DrawList *list = space->list;
    Rect placed = draw_place(list, rect_inset(rect, -SIGN_GAP / 2, -SIGN_GAP / 2));
    Rect area = draw_place(list, space->area);
    for (size_t i = space->first_item; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        Rect shared = rect_overlap(item->rect, placed);
        bool is_backdrop = item->kind == DRAW_CLIP || item->rect.height >= area.height;
        if (shared.width <= 0 || shared.height <= 0 || is_backdrop)
            continue;
        float scale = list->lens.scale;
        return (Rect){(item->rect.x - list->lens.origin.x) / scale,
                      (item->rect.y - list->lens.origin.y) / scale, item->rect.width / scale,
                      item->rect.height / scale};
    }
    return (Rect){0};
}

float sign_margin(const SignSpace *space, Rect rect)
{
    Rect area = space->area;
    float across = min_float(rect.x - area.x, rect_right(area) - rect_right(rect));
    return min_float(across, min_float(rect.y - area.y, rect_bottom(area) - rect_bottom(rect)));
}

bool sign_fits(const SignSpace *space, Rect rect)
{
    return sign_margin(space, rect) >= 0 && obstacle_at(space, rect).width <= 0;
}

/* How far it must go to be clear: downward if `most` is above 0, else upward. INFINITY if that is too far. */
static float distance_to_room(const SignSpace *space, Rect rect, float most)
{
    float from = rect.y;
    while (fabsf(rect.y - from) <= fabsf(most) && sign_margin(space, rect) >= 0) {
        Rect obstacle = obstacle_at(space, rect);
        if (obstacle.width <= 0)
            return fabsf(rect.y - from);
        if (most > 0)
            rect.y = rect_bottom(obstacle) + SIGN_GAP;
        else
            rect.y = obstacle.y - SIGN_GAP - rect.height;
    }
    return INFINITY;
}

bool find_room_for_sign(const SignSpace *space, Rect *rect, float most_up, float most_down)
{
    Rect area = rect_inset(space->area, SIGN_GAP, SIGN_GAP);
    rect->x = clamp_float(rect->x, area.x, rect_right(area) - rect->width);
    rect->y = clamp_float(rect->y, area.y, rect_bottom(area) - rect->height);
    float up = distance_to_room(space, *rect, -most_up);
    float down = distance_to_room(space, *rect, most_down);
    if (min_float(up, down) == INFINITY)
        return false;
    rect->y += up < down ? -up : down;
    return true;
}
