#include "server/frames.h"

#include "base/archive.h"
#include "base/memory.h"
#include "media/sprites.h"

#include <stdlib.h>
#include <string.h>

/* In the order of how often they change, so that the mask of changed fields is usually one byte. */
enum { Y, X, WIDTH, HEIGHT, ANGLE, DETAIL, LINE_WIDTH, FILL, LOW, LINE, KIND, BLUR, SECOND_DETAIL, WORDS };
enum { STEP_END, STEP_COPY, STEP_MOVE, STEP_CHANGE, STEP_KINDS, LOOK_AROUND = 32 };

static int32_t in_steps(float length, float steps)
{
    return (int32_t)(length * steps + (length < 0 ? -0.5f : 0.5f));
}

static Span words_of(const DrawList *list, const DrawItem *item)
{
    return span_between(buffer_span(&list->texts), item->text.from, item->text.to);
}

static PlainItem plain_item(const DrawList *list, const DrawItem *item)
{
    Paint paint = item->paint;
    PlainItem plain = {{in_steps(item->rect.y, 4), in_steps(item->rect.x, 4), in_steps(item->rect.width, 4),
                        in_steps(item->rect.height, 4), in_steps(paint.angle, 50), 0,
                        in_steps(paint.line_width, 4), (int32_t)paint.fill, (int32_t)(paint.low ^ paint.fill),
                        (int32_t)paint.line, (int32_t)item->kind, in_steps(paint.blur, 1)}};
    int32_t *fields = plain.fields;
    if (item->kind == DRAW_BOX) {
        fields[DETAIL] = in_steps(item->corner_radius, 2);
    } else if (item->kind == DRAW_WEDGE) {
        fields[DETAIL] = in_steps(item->apex, 100);
    } else if (item->kind == DRAW_STAR) {
        fields[DETAIL] = item->star.points;
        fields[SECOND_DETAIL] = in_steps(item->star.waist, 100);
    } else if (item->kind == DRAW_SPRITE) {
        const Sprite *sprite = &sprite_sheet()->sprites[item->sprite.index];
        fields[DETAIL] = sprite->y * SHEET_SIDE + sprite->x;
        fields[SECOND_DETAIL] = sprite->height * SHEET_SIDE + sprite->width;
        fields[LINE] = (int32_t)item->sprite.wash;
    } else if (item->kind == DRAW_TEXT) {
        fields[DETAIL] = (int32_t)item->text.face;
        fields[WORDS] = (int32_t)(hash_bytes(words_of(list, item)) | 1);
    }
    return plain;
}

static void add_number(Archive *archive, int64_t number)
{
    archive_int64(archive, &number, INT64_MIN, INT64_MAX);
}

static void add_step(Archive *archive, int kind, int64_t amount)
{
    add_number(archive, amount * STEP_KINDS + kind);
}

static bool are_same(const PlainItem *a, const PlainItem *b)
{
    return a->fields[X] == b->fields[X] && memcmp(a, b, sizeof *a) == 0;
}

static bool look_alike(const PlainItem *a, const PlainItem *b)
{
    return a->fields[KIND] == b->fields[KIND] && a->fields[FILL] >> 8 == b->fields[FILL] >> 8
           && a->fields[WORDS] == b->fields[WORDS];
}

/* The old item to start from: the same one if it is near, or else the nearest that looks like it. */
static size_t find_model(const Frame *known, size_t cursor, const PlainItem *item)
{
    size_t alike = SIZE_MAX;
    for (size_t i = 0; i < 2 * (size_t)LOOK_AROUND; i++) {
        size_t place = i % 2 ? cursor - i / 2 - 1 : cursor + i / 2;
        if (place < known->count && are_same(&known->items[place], item))
            return place;
        if (alike == SIZE_MAX && place < known->count && look_alike(&known->items[place], item))
            alike = place;
    }
    return alike == SIZE_MAX ? cursor : alike;
}

static void add_change(Archive *archive, const PlainItem *model, const PlainItem *item, Span words)
{
    int mask = 0;
    for (int field = 0; field < ITEM_FIELDS; field++)
        mask |= (item->fields[field] != model->fields[field]) << field;
    add_step(archive, STEP_CHANGE, mask);
    for (int field = 0; field < WORDS; field++)
        if (mask >> field & 1)
            add_number(archive, (int32_t)((uint32_t)item->fields[field] - (uint32_t)model->fields[field]));
    if (mask >> WORDS)
        archive_span(archive, &words);
}

bool frame_add_changes(Frame *known, const DrawList *list, Buffer *out)
{
    static Frame spare; /* it trades places with `known`, so that nothing is allocated for a frame */
    static const PlainItem nothing;
    Archive archive = archive_saving(out);
    size_t cursor = 0, copied = 0, size_before = out->size;
    spare.items = grow(spare.items, &spare.capacity, list->count + 1, sizeof(PlainItem));
    spare.count = list->count;
    for (size_t i = 0; i < list->count; i++) {
        const PlainItem *item = &spare.items[i];
        spare.items[i] = plain_item(list, &list->items[i]);
        /* In a list that is as long as it was, a like item in the same place has nearly always just moved. */
        bool is_in_step = list->count == known->count && cursor == i && look_alike(&known->items[i], item);
        size_t place = is_in_step ? cursor : find_model(known, cursor, item);
        const PlainItem *model = place < known->count ? &known->items[place] : &nothing;
        bool is_copy = place < known->count && are_same(model, item);
        if (copied && (place != cursor || !is_copy)) {
            add_step(&archive, STEP_COPY, (int64_t)copied);
            copied = 0;
        }
        if (place != cursor)
            add_step(&archive, STEP_MOVE, (int64_t)place - (int64_t)cursor);
        if (!is_copy)
            add_change(&archive, model, item,
                       list->items[i].kind == DRAW_TEXT ? words_of(list, &list->items[i]) : span_of(""));
        copied += is_copy;
        cursor = place + 1;
    }
    if (out->size == size_before && list->count == known->count)
        return false;
    add_step(&archive, STEP_COPY, (int64_t)copied);
    add_step(&archive, STEP_END, 0);
    Frame old = *known;
    *known = spare;
    spare = old;
    return true;
}

void frame_free(Frame *frame)
{
    free(frame->items);
    *frame = (Frame){0};
}
