/* items.h: one thing to draw, as a thin page has it. web/thin/paint.js paints these. */
#pragma once

#include "media/draw.h"

/* An item's fields, in the order of how often they change, so that the mask of changed fields is usually one
 * byte. LOW is the colour at its foot, and WORDS is a hash of its text. */
enum { Y, X, WIDTH, HEIGHT, ANGLE, DETAIL, LINE_WIDTH, FILL, LOW, LINE, KIND, BLUR, SECOND_DETAIL, WORDS };

enum { ITEM_FIELDS = 14 };

/* An item in whole numbers, coarse enough that what has barely moved has not changed. */
typedef struct {
    int32_t fields[ITEM_FIELDS];
} PlainItem;

PlainItem plain_item(const DrawList *list, const DrawItem *item);
/* Empty unless it is text. */
Span words_of(const DrawList *list, const DrawItem *item);
/* Whether any of it can fall inside `window`. */
bool can_be_seen(const DrawItem *item, Rect window);
