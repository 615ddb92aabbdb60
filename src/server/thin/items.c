/* Turns a draw list's items into whole numbers. */
#include "server/thin/items.h"

#include "base/archive.h"
#include "media/sprites.h"

#include <math.h>

/* How finely each thing is measured. The page has the same numbers. */
enum {
    PARTS_OF_A_LENGTH = 4,
    PARTS_OF_A_RADIUS = 2,
    PARTS_OF_A_BLUR = 1,
    PARTS_OF_A_RADIAN = 50,
    PARTS_OF_A_SHARE = 100,
};

/* To the nearest part. */
static int32_t in_parts(float amount, float parts)
{
    float half = amount < 0 ? -0.5f : 0.5f;
    return (int32_t)(amount * parts + half);
}

Span words_of(const DrawList *list, const DrawItem *item)
{
    if (item->kind != DRAW_TEXT)
        return (Span){.data = ""};
    return span_between(buffer_span(&list->texts), item->text.from, item->text.to);
}

/* What the two details mean depends on the kind of item. */
static void fill_in_details(const DrawList *list, const DrawItem *item, int32_t fields[ITEM_FIELDS])
{
    if (item->kind == DRAW_BOX) {
        fields[DETAIL] = in_parts(item->corner_radius, PARTS_OF_A_RADIUS);
    } else if (item->kind == DRAW_WEDGE) {
        fields[DETAIL] = in_parts(item->apex, PARTS_OF_A_SHARE);
    } else if (item->kind == DRAW_STAR) {
        fields[DETAIL] = item->star.points;
        fields[SECOND_DETAIL] = in_parts(item->star.waist, PARTS_OF_A_SHARE);
    } else if (item->kind == DRAW_SPRITE) {
        const Sprite *sprite = &sprite_sheet()->sprites[item->sprite.index];
        fields[DETAIL] = sprite->y * SHEET_SIDE + sprite->x;
        fields[SECOND_DETAIL] = sprite->height * SHEET_SIDE + sprite->width;
        fields[LINE] = (int32_t)item->sprite.wash;
    } else if (item->kind == DRAW_TEXT) {
        uint64_t hash = hash_bytes(words_of(list, item));
        fields[DETAIL] = (int32_t)item->text.face;
        fields[WORDS] = (int32_t)(hash | 1); /* never 0, which is for an item with no words */
    }
}

PlainItem plain_item(const DrawList *list, const DrawItem *item)
{
    Paint paint = item->paint;
    PlainItem plain = {
        .fields = {
            [Y] = in_parts(item->rect.y, PARTS_OF_A_LENGTH),
            [X] = in_parts(item->rect.x, PARTS_OF_A_LENGTH),
            [WIDTH] = in_parts(item->rect.width, PARTS_OF_A_LENGTH),
            [HEIGHT] = in_parts(item->rect.height, PARTS_OF_A_LENGTH),
            [ANGLE] = in_parts(paint.angle, PARTS_OF_A_RADIAN),
            [LINE_WIDTH] = in_parts(paint.line_width, PARTS_OF_A_LENGTH),
            [FILL] = (int32_t)paint.fill,
            [LOW] = (int32_t)(paint.low ^ paint.fill), /* so it stays 0 while an even colour changes */
            [LINE] = (int32_t)paint.line,
            [KIND] = (int32_t)item->kind,
            [BLUR] = in_parts(paint.blur, PARTS_OF_A_BLUR),
        }};
    fill_in_details(list, item, plain.fields);
    return plain;
}

bool can_be_seen(const DrawItem *item, Rect window)
{
    float reach_across = fabsf(item->rect.width) / 2; /* a mirrored sprite's width is negative */
    float reach_down = item->rect.height / 2;
    if (item->paint.angle != 0 || item->kind == DRAW_TEXT) { /* letters stick out of their line */
        reach_across += reach_down;
        reach_down = reach_across;
    }
    float edge = item->paint.blur + item->paint.line_width + 1;
    float across = item->rect.x + item->rect.width / 2 - (window.x + window.width / 2);
    float down = item->rect.y + item->rect.height / 2 - (window.y + window.height / 2);
    return fabsf(across) < window.width / 2 + reach_across + edge
           && fabsf(down) < window.height / 2 + reach_down + edge;
}
