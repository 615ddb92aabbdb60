/* frames.h: a draw list as its differences from the one before (docs/thin.md). web/thin/frames.js undoes
 * it. */
#pragma once

#include "server/thin/items.h"

/* Start one as {0}. */
typedef struct {
    PlainItem *items;
    size_t count, capacity;
} Frame;

/* Adds the differences, and makes `known` the new frame. False, with nothing added, if there are none.
 * `may_shift` is for a page that speaks version 2. Only one thread may call it. */
bool frame_add_changes(Frame *known, const DrawList *list, bool may_shift, Buffer *out);
void frame_free(Frame *frame);
