#include "media/draw.h"

#include "base/memory.h"
#include "media/block.h"
#include "media/sprites.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

void draw_begin(DrawList *list, float width, float height)
{
    list->width = width;
    list->height = height;
    list->count = list->prop_count = list->block_count = 0;
    list->diorama_count = 0;
    list->lens = (Lens){.scale = 1, .opacity = 1, .clip = {0, 0, width, height}};
    buffer_clear(&list->texts);
}

void draw_free(DrawList *list)
{
    free(list->items);
    free(list->props);
    free(list->blocks);
    buffer_free(&list->texts);
    *list = (DrawList){0};
}

Rect draw_place(const DrawList *list, Rect rect)
{
    Lens lens = list->lens;
    return (Rect){lens.origin.x + rect.x * lens.scale, lens.origin.y + rect.y * lens.scale,
                  rect.width * lens.scale, rect.height * lens.scale};
}

static DrawItem *add_item(DrawList *list, DrawKind kind, Rect rect, Paint paint)
{
    Lens lens = list->lens;
    paint.low = color_faded(paint.low ? paint.low : paint.fill, lens.opacity);
    paint.fill = color_faded(paint.fill, lens.opacity);
    paint.line = color_faded(paint.line, lens.opacity);
    paint.line_width *= lens.scale;
    paint.blur *= lens.scale;
    if (list->count == list->capacity) /* asked here, to save a call for each of thousands of items */
        list->items = grow(list->items, &list->capacity, list->count + 1, sizeof(DrawItem));
    list->items[list->count] = (DrawItem){.kind = kind, .rect = draw_place(list, rect), .paint = paint};
    return &list->items[list->count++];
}

static void set_clip(DrawList *list, Rect clip)
{
    Rect old = list->lens.clip;
    if (old.x != clip.x || old.y != clip.y || old.width != clip.width || old.height != clip.height)
        add_item(list, DRAW_CLIP, clip, (Paint){0})->rect = clip;
    list->lens.clip = clip;
}

Lens draw_clip(DrawList *list, Rect rect)
{
    Lens before = list->lens;
    set_clip(list, rect_overlap(before.clip, draw_place(list, rect)));
    return before;
}

Lens draw_shift(DrawList *list, float x, float y)
{
    Lens before = list->lens;
    list->lens.origin.x += x * before.scale;
    list->lens.origin.y += y * before.scale;
    return before;
}

Lens draw_zoom(DrawList *list, Point about, float scale)
{
    Lens before = draw_shift(list, about.x * (1 - scale), about.y * (1 - scale));
    list->lens.scale *= scale;
    return before;
}

Lens draw_fade(DrawList *list, float opacity)
{
    Lens before = list->lens;
    list->lens.opacity *= opacity;
    return before;
}

Lens draw_as_scenery(DrawList *list)
{
    Lens before = list->lens;
    list->lens.is_scenery = true;
    return before;
}

void draw_restore(DrawList *list, Lens lens)
{
    set_clip(list, lens.clip);
    list->lens = lens;
}

void draw_box(DrawList *list, Rect rect, float corner_radius, Paint paint)
{
    if (rect.width > 0 && rect.height > 0)
        add_item(list, DRAW_BOX, rect, paint)->corner_radius = corner_radius * list->lens.scale;
}

void draw_oval(DrawList *list, Rect rect, Paint paint)
{
    if (rect.width > 0 && rect.height > 0)
        add_item(list, DRAW_OVAL, rect, paint);
}

void draw_circle(DrawList *list, Point centre, float radius, Paint paint)
{
    draw_box(list, rect_around(centre, 2 * radius, 2 * radius), radius, paint);
}

void draw_line(DrawList *list, Point from, Point to, float width, Paint paint)
{
    float x = to.x - from.x, y = to.y - from.y;
    Point middle = {from.x + x / 2, from.y + y / 2};
    paint.angle = atan2f(y, x);
    draw_box(list, rect_around(middle, sqrtf(x * x + y * y) + width, width), width / 2, paint);
}

void draw_star(DrawList *list, Point centre, float radius, int points, float waist, Paint paint)
{
    if (radius <= 0)
        return;
    DrawItem *item = add_item(list, DRAW_STAR, rect_around(centre, 2 * radius, 2 * radius), paint);
    item->star.points = points;
    item->star.waist = waist;
}

void draw_wedge(DrawList *list, Rect rect, float apex, Paint paint)
{
    if (rect.width > 0 && rect.height > 0)
        add_item(list, DRAW_WEDGE, rect, paint)->apex = apex;
}

void draw_sprite(DrawList *list, const char *name, Rect rect, float angle, Color wash)
{
    if (rect.width == 0 || rect.height <= 0)
        return;
    DrawItem *item = add_item(list, DRAW_SPRITE, rect, (Paint){.fill = WHITE, .angle = angle});
    item->sprite.index = sprite_named(name);
    item->sprite.wash = wash;
}

void draw_glyphs(DrawList *list, Span text, Rect line, Face face, Paint paint)
{
    if (text.size == 0 || line.height <= 0)
        return;
    DrawItem *item = add_item(list, DRAW_TEXT, line, paint);
    item->text.face = face;
    item->text.is_scenery = list->lens.is_scenery;
    item->text.overflows = false;
    item->text.from = list->texts.size;
    buffer_add(&list->texts, text);
    item->text.to = list->texts.size;
}

void draw_diorama(DrawList *list, Rect rect, const Diorama *diorama)
{
    assert(list->diorama_count < MOST_DIORAMAS);
    Diorama *added = &list->dioramas[list->diorama_count];
    *added = *diorama;
    added->first_prop = list->prop_count;
    added->first_block = list->block_count;
    add_item(list, DRAW_DIORAMA, rect, (Paint){0})->diorama = list->diorama_count++;
}

void draw_prop(DrawList *list, Prop prop)
{
    list->props = grow(list->props, &list->prop_capacity, list->prop_count + 1, sizeof prop);
    list->props[list->prop_count++] = prop;
    list->dioramas[list->diorama_count - 1].prop_count++;
}

void draw_blocks(DrawList *list, const Block *blocks, size_t count)
{
    if (count == 0)
        return;
    list->blocks = grow(list->blocks, &list->block_capacity, list->block_count + count, sizeof *blocks);
    memcpy(list->blocks + list->block_count, blocks, count * sizeof *blocks);
    list->block_count += count;
    list->dioramas[list->diorama_count - 1].block_count += count;
}
