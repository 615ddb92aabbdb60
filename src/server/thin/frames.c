/* Writes a picture as the steps that turn the last one into it. Most of a picture is the same as before, so
 * that takes far fewer bytes. */
#include "server/thin/frames.h"

#include "base/archive.h"
#include "base/memory.h"
#include "media/sprites.h"

#include <stdlib.h>
#include <string.h>

/* An item's fields, in the order of how often they change, so that the mask of changed fields is usually one
 * byte. LOW is the colour at its foot, and WORDS is a hash of its text. */
enum { Y, X, WIDTH, HEIGHT, ANGLE, DETAIL, LINE_WIDTH, FILL, LOW, LINE, KIND, BLUR, SECOND_DETAIL, WORDS };

/* The page keeps a cursor in its old list, and builds the new one by these steps. */
typedef enum {
    STEP_END,
    STEP_COPY,   /* that many items, as they are */
    STEP_MOVE,   /* the cursor, by that many items */
    STEP_CHANGE, /* takes one item, and changes the fields in a mask */
    STEP_KINDS
} StepKind;

/* How finely each thing is measured. The page has the same numbers. */
enum {
    PARTS_OF_A_LENGTH = 4,
    PARTS_OF_A_RADIUS = 2,
    PARTS_OF_A_BLUR = 1,
    PARTS_OF_A_RADIAN = 50,
    PARTS_OF_A_SHARE = 100,
};

enum { LOOK_AROUND = 32 }; /* items each way from the cursor, in the search for one to start from */

/* To the nearest part. */
static int32_t in_parts(float amount, float parts)
{
    float half = amount < 0 ? -0.5f : 0.5f;
    return (int32_t)(amount * parts + half);
}

static Span words_of(const DrawList *list, const DrawItem *item)
{
    if (item->kind != DRAW_TEXT)
        return span_of("");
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

static PlainItem plain_item(const DrawList *list, const DrawItem *item)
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

/* X is tried alone first, since that is quick and settles most pairs. */
static bool are_same(const PlainItem *a, const PlainItem *b)
{
    return a->fields[X] == b->fields[X] && memcmp(a, b, sizeof *a) == 0;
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

/* The old item to start from: the same one if it is near, or else the nearest that looks like it. */
static size_t find_model(const Frame *known, size_t cursor, const PlainItem *item)
{
    const size_t none = SIZE_MAX;
    size_t alike = none;
    for (size_t turn = 0; turn < 2 * (size_t)LOOK_AROUND; turn++) {
        size_t place = place_near(cursor, turn);
        if (place >= known->count)
            continue;
        if (are_same(&known->items[place], item))
            return place;
        if (alike == none && look_alike(&known->items[place], item))
            alike = place;
    }
    return alike == none ? cursor : alike;
}

/* The steps of one frame, as they are being written. */
typedef struct {
    Archive archive;
    size_t cursor;
    size_t copies_owed; /* items in a row that have not changed: one step will copy them all */
} Steps;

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

/* Makes an item out of the old one at `place`, or out of nothing if that is past the end. */
static void add_item(Steps *steps, const Frame *known, size_t place, const PlainItem *item, Span words)
{
    static const PlainItem nothing;
    if (place != steps->cursor) {
        add_owed_copies(steps);
        add_step(steps, STEP_MOVE, (int64_t)place - (int64_t)steps->cursor);
    }
    steps->cursor = place + 1;

    bool has_model = place < known->count;
    const PlainItem *model = has_model ? &known->items[place] : &nothing;
    if (has_model && are_same(model, item)) {
        steps->copies_owed++;
    } else {
        add_owed_copies(steps);
        add_change(steps, model, item, words);
    }
}

bool frame_add_changes(Frame *known, const DrawList *list, Buffer *out)
{
    static Frame next; /* it trades places with `known`, so that nothing is allocated for a frame */
    next.items = grow(next.items, &next.capacity, list->count + 1, sizeof(PlainItem));
    next.count = list->count;

    Steps steps = {.archive = archive_saving(out)};
    size_t size_before = out->size;
    bool is_as_long = list->count == known->count;
    for (size_t i = 0; i < list->count; i++) {
        PlainItem *item = &next.items[i];
        *item = plain_item(list, &list->items[i]);
        /* In a list that is as long as it was, a like item in the same place has nearly always just moved. */
        bool is_in_step = is_as_long && steps.cursor == i && look_alike(&known->items[i], item);
        size_t place = i;
        if (!is_in_step)
            place = find_model(known, steps.cursor, item);
        add_item(&steps, known, place, item, words_of(list, &list->items[i]));
    }
    if (is_as_long && out->size == size_before)
        return false;
    add_step(&steps, STEP_COPY, (int64_t)steps.copies_owed);
    add_step(&steps, STEP_END, 0);

    Frame old = *known;
    *known = next;
    next = old;
    return true;
}

void frame_free(Frame *frame)
{
    free(frame->items);
    *frame = (Frame){0};
}
