/* Writes a picture as the steps that turn the last one into it. Most of a picture is the same as before, so
 * that takes far fewer bytes. */
#include "server/thin/frames.h"

#include "base/archive.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* The page keeps a cursor in its old list, and builds the new one by these steps. */
typedef enum {
    STEP_END,
    STEP_COPY,   /* that many items, as they are */
    STEP_MOVE,   /* the cursor, by that many items */
    STEP_CHANGE, /* takes one item, and changes the fields in a mask */
    STEP_KINDS
} StepKind;

/* Version 2 adds a step, written as an end with this amount: "take the old items as moved by so much, from
 * here on". When a scene scrolls, one of these does for a whole layer. */
enum { SHIFT_AMOUNT = 1 };

typedef struct {
    int32_t x, y;
} Shift;

/* Items that move together are not rounded alike. So while they move, each may be this many parts out.
 * What stands still is exact. */
enum { SHIFT_SLACK = 2 };

enum { LOOK_AROUND = 32 }; /* items each way from the cursor, in the search for one to start from */

static bool is_no_shift(Shift shift)
{
    return shift.x == 0 && shift.y == 0;
}

/* Whether `model`, once it is shifted, will do for `item`. The place is tried first, since that is quick and
 * settles most pairs. */
static inline bool will_do(const PlainItem *model, Shift shift, const PlainItem *item)
{
    bool is_moving_fast = abs(shift.x) > SHIFT_SLACK || abs(shift.y) > SHIFT_SLACK;
    int slack = is_moving_fast ? SHIFT_SLACK : 0;
    if (abs(model->fields[X] + shift.x - item->fields[X]) > slack
        || abs(model->fields[Y] + shift.y - item->fields[Y]) > slack)
        return false;
    return memcmp(&model->fields[WIDTH], &item->fields[WIDTH], (ITEM_FIELDS - WIDTH) * sizeof(int32_t)) == 0;
}

/* A colour's last byte is its opacity, which changes as a thing fades. */
static int32_t without_opacity(int32_t color)
{
    return color >> 8;
}

static bool look_alike(const PlainItem *a, const PlainItem *b)
{
    return a->fields[KIND] == b->fields[KIND] && a->fields[WORDS] == b->fields[WORDS]
           && without_opacity(a->fields[FILL]) == without_opacity(b->fields[FILL]);
}

/* Counts outwards: the cursor, one before it, one after it, two before it... A place before the start of the
 * list wraps round to a huge one, which is past its end. */
static size_t place_near(size_t cursor, size_t turn)
{
    if (turn % 2 == 0)
        return cursor + turn / 2;
    return cursor - turn / 2 - 1;
}

/* The steps of one frame, as they are being written. */
typedef struct {
    Archive archive;
    const Frame *known;
    size_t cursor;
    Shift shift;
    size_t copies_owed; /* items in a row that have not changed: one step will copy them all */
} Steps;

/* The old item to start from: one that will do as it is, if that is near, or else the nearest that looks like
 * it. */
static size_t find_model(const Steps *steps, const PlainItem *item)
{
    const Frame *known = steps->known;
    const size_t none = SIZE_MAX;
    size_t alike = none;
    for (size_t turn = 0; turn < 2 * (size_t)LOOK_AROUND; turn++) {
        size_t place = place_near(steps->cursor, turn);
        if (place >= known->count)
            continue;
        if (will_do(&known->items[place], steps->shift, item))
            return place;
        if (alike == none && look_alike(&known->items[place], item))
            alike = place;
    }
    return alike == none ? steps->cursor : alike;
}

static void add_number(Steps *steps, int64_t number)
{
    archive_int64(&steps->archive, &number, INT64_MIN, INT64_MAX);
}

static void add_step(Steps *steps, StepKind kind, int64_t amount)
{
    add_number(steps, amount * STEP_KINDS + kind);
}

static void add_owed_copies(Steps *steps)
{
    if (steps->copies_owed > 0)
        add_step(steps, STEP_COPY, (int64_t)steps->copies_owed);
    steps->copies_owed = 0;
}

static void add_change(Steps *steps, const PlainItem *model, const PlainItem *item, Span words)
{
    int mask = 0;
    for (int field = 0; field < ITEM_FIELDS; field++)
        if (item->fields[field] != model->fields[field])
            mask |= 1 << field;
    add_step(steps, STEP_CHANGE, mask);
    for (int field = 0; field < WORDS; field++) {
        /* Unsigned, because two colours can be too far apart for a signed difference. */
        uint32_t difference = (uint32_t)item->fields[field] - (uint32_t)model->fields[field];
        if (difference != 0)
            add_number(steps, (int32_t)difference);
    }
    if (item->fields[WORDS] != model->fields[WORDS])
        archive_span(&steps->archive, &words);
}

/* If two items in a row have moved alike, so have those that follow, as a rule. */
static void add_shift_if_shared(Steps *steps, const PlainItem models[2], const PlainItem items[2])
{
    if (will_do(&models[0], steps->shift, &items[0]))
        return;
    Shift shift = {items[0].fields[X] - models[0].fields[X], items[0].fields[Y] - models[0].fields[Y]};
    if (!will_do(&models[0], shift, &items[0]) || !will_do(&models[1], shift, &items[1]))
        return;
    add_owed_copies(steps);
    add_step(steps, STEP_END, SHIFT_AMOUNT);
    add_number(steps, shift.x);
    add_number(steps, shift.y);
    steps->shift = shift;
}

/* Makes an item out of the old one at `place`, or out of nothing if that is past the end. `item` is left
 * exactly as the page will have it. */
static void add_item(Steps *steps, size_t place, PlainItem *item, Span words)
{
    if (place != steps->cursor) {
        add_owed_copies(steps);
        add_step(steps, STEP_MOVE, (int64_t)place - (int64_t)steps->cursor);
    }
    steps->cursor = place + 1;

    bool has_model = place < steps->known->count;
    PlainItem model = {0};
    if (has_model)
        model = steps->known->items[place];
    bool is_copy = has_model && will_do(&model, steps->shift, item);
    model.fields[X] += steps->shift.x;
    model.fields[Y] += steps->shift.y;
    if (is_copy) {
        steps->copies_owed++;
        item->fields[X] = model.fields[X];
        item->fields[Y] = model.fields[Y];
    } else {
        add_owed_copies(steps);
        add_change(steps, &model, item, words);
    }
}

/* The frame that is being written, and the words of each of its items. All clients use this one in turn. */
static struct {
    Frame frame;
    Span *words;
    size_t words_capacity;
} next;

/* What cannot be seen is left out: a game draws well past the edges of its window. */
static void fill_next(const DrawList *list)
{
    Frame *frame = &next.frame;
    frame->items = grow(frame->items, &frame->capacity, list->count + 1, sizeof(PlainItem));
    next.words = grow(next.words, &next.words_capacity, list->count + 1, sizeof(Span));
    frame->count = 0;
    Rect window = {.width = list->width, .height = list->height};
    for (size_t i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind == DRAW_CLIP)
            window = item->rect;
        else if (!can_be_seen(item, window))
            continue;
        frame->items[frame->count] = plain_item(list, item);
        next.words[frame->count] = words_of(list, item);
        frame->count++;
    }
}

bool frame_add_changes(Frame *known, const DrawList *list, bool may_shift, Buffer *out)
{
    fill_next(list);
    size_t count = next.frame.count;
    Steps steps = {.archive = archive_saving(out), .known = known};
    size_t size_before = out->size;
    bool is_as_long = count == known->count;
    for (size_t i = 0; i < count; i++) {
        PlainItem *item = &next.frame.items[i];
        /* In a still scene that is as long as it was, a like item in the same place has nearly always just
         * moved. */
        bool is_in_step =
            is_as_long && steps.cursor == i && is_no_shift(steps.shift) && look_alike(&known->items[i], item);
        size_t place = i;
        if (!is_in_step)
            place = find_model(&steps, item);
        if (may_shift && i + 1 < count && place + 1 < known->count)
            add_shift_if_shared(&steps, &known->items[place], item);
        add_item(&steps, place, item, next.words[i]);
    }
    if (is_as_long && out->size == size_before)
        return false;
    add_step(&steps, STEP_COPY, (int64_t)steps.copies_owed);
    add_step(&steps, STEP_END, 0);

    known->items = grow(known->items, &known->capacity, count + 1, sizeof(PlainItem));
    known->count = count;
    memcpy(known->items, next.frame.items, count * sizeof(PlainItem));
    return true;
}

void frame_free(Frame *frame)
{
    free(frame->items);
    *frame = (Frame){0};
}
