/* Shapes, sprites and letters all go through one shader, so a whole screen takes one draw call for
 * each change of clip. */
#include "front/gl/renderer.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "front/gl/diorama.h"
#include "front/gl/glyph_cache.h"
#include "media/sprites.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>

enum { BATCH_SIZE = 4096, SPRITE_TEXTURE_UNIT = 0 };

/* How far down a line of text its baseline lies, so that Hangul looks centred. */
static const float BASELINES[FACE_COUNT] = {0.83f, 0.82f, 0.82f};

/* As assets/shaders/flat.vert reads it. */
typedef struct {
    float box[4], style[4], details[4];
    uint8_t colors[3][4];
} Quad;

struct Renderer {
    GLuint program, vertex_array, buffer, sprites;
    GLint viewport;
    GlyphCache glyphs;
    Quad batch[BATCH_SIZE];
    int count;
    Point scale; /* pixels for each of the picture's units */
    Pixels whole, scissor;
    Studio *studio;
    int draw_calls;
};

static void describe_quads(void)
{
    for (GLuint i = 0; i < 6; i++) {
        bool is_color = i >= 3;
        size_t offset =
            is_color ? offsetof(Quad, colors) + (i - 3) * sizeof(uint8_t[4]) : i * sizeof(float[4]);
        point_attribute(i, 4, is_color ? GL_UNSIGNED_BYTE : GL_FLOAT, sizeof(Quad), offset);
        glVertexAttribDivisor(i, 1);
    }
}

Renderer *renderer_create(Problem *problem)
{
    GLuint program =
        load_program((Shaders){.vertex = "shaders/flat.vert", .fragment = "shaders/flat.frag"}, problem);
    Studio *studio = program ? studio_create(problem) : NULL;
    if (!studio)
        return NULL;
    Renderer *renderer = allocate(1, sizeof *renderer);
    renderer->studio = studio;
    renderer->program = program;
    renderer->viewport = glGetUniformLocation(program, "viewport");
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "sprites"), SPRITE_TEXTURE_UNIT);
    glUniform1i(glGetUniformLocation(program, "glyphs"), GLYPH_TEXTURE_UNIT);
    renderer->sprites = make_texture(SPRITE_TEXTURE_UNIT, SHEET_SIDE, GL_RGBA, sprite_sheet()->pixels);
    glyph_cache_empty(&renderer->glyphs);
    glGenVertexArrays(1, &renderer->vertex_array);
    glBindVertexArray(renderer->vertex_array);
    glGenBuffers(1, &renderer->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->buffer);
    describe_quads();
    return renderer;
}

void renderer_destroy(Renderer *renderer)
{
    if (!renderer)
        return;
    studio_destroy(renderer->studio);
    glDeleteProgram(renderer->program);
    glDeleteVertexArrays(1, &renderer->vertex_array);
    glDeleteBuffers(1, &renderer->buffer);
    glDeleteTextures(2, (GLuint[]){renderer->sprites, renderer->glyphs.texture});
    free(renderer);
}

static void flush(Renderer *renderer)
{
    if (renderer->count == 0)
        return;
    glBufferData(GL_ARRAY_BUFFER, renderer->count * (GLsizeiptr)sizeof(Quad), renderer->batch,
                 GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, renderer->count);
    renderer->count = 0;
    renderer->draw_calls++;
}

/* `details` is the four numbers that the shader wants for this kind. */
static void add_quad(Renderer *renderer, DrawKind kind, Rect rect, Paint paint, Rect details)
{
    if (renderer->count == BATCH_SIZE)
        flush(renderer);
    Point scale = renderer->scale, centre = rect_centre(rect);
    Quad *quad = &renderer->batch[renderer->count++];
    *quad = (Quad){
        .box = {centre.x * scale.x, centre.y * scale.y, rect.width / 2 * scale.x, rect.height / 2 * scale.y},
        .style = {(float)kind, paint.angle, paint.line_width * scale.x, paint.blur * scale.x},
        .details = {details.x, details.y, details.width, details.height},
    };
    const Color colors[3] = {paint.fill, paint.low, paint.line};
    for (int i = 0; i < 3; i++)
        for (int channel = 0; channel < 4; channel++)
            quad->colors[i][channel] = (uint8_t)(colors[i] >> (24 - 8 * channel));
}

static void add_glyphs(Renderer *renderer, Span text, const DrawItem *item, Paint paint)
{
    float size = item->rect.height, x = item->rect.x;
    float baseline = item->rect.y + BASELINES[item->text.face] * size;
    if (size * renderer->scale.y
        < 28) /* small text is crisper on the pixel grid; large text moves smoothly off it */
        baseline = roundf(baseline * renderer->scale.y) / renderer->scale.y;
    for (size_t at = 0; at < text.size;) {
        Glyph glyph = font_glyph(item->text.face, utf8_next(text, &at));
        const CachedGlyph *cached = glyph_cache_find(&renderer->glyphs, glyph);
        if (!cached) {
            flush(renderer);
            glyph_cache_empty(&renderer->glyphs);
            cached = glyph_cache_find(&renderer->glyphs, glyph);
        }
        float unit = size * (1 - glyph.shrinkage) / FIELD_FONT_SIZE;
        Rect field = {(float)cached->x, (float)cached->y, (float)cached->width, (float)cached->height};
        Rect place = {x + (float)cached->left * unit, baseline + (float)cached->top * unit,
                      field.width * unit, field.height * unit};
        /* The code face is thin. It is given some weight, and more where it stands in for the round one. */
        Paint weighted = paint;
        weighted.line_width += size
                               * (glyph.face == FACE_ROUND        ? 0
                                  : item->text.face == FACE_ROUND ? 0.035f
                                                                  : 0.012f);
        if (cached->width)
            add_quad(renderer, DRAW_TEXT, place, weighted, field);
        x += glyph.advance * size;
    }
}

/* The outline of a whole line goes under all of its letters. */
static void add_text(Renderer *renderer, const DrawList *list, const DrawItem *item)
{
    Span text = span_between(buffer_span(&list->texts), item->text.from, item->text.to);
    Paint paint = item->paint;
    if (paint.line_width > 0)
        add_glyphs(renderer, text, item,
                   (Paint){.fill = paint.line, .low = paint.line, .line_width = paint.line_width});

    add_glyphs(renderer, text, item, (Paint){.fill = paint.fill, .low = paint.low});
}

static void add_sprite(Renderer *renderer, const DrawItem *item)
{
    const Sprite *sprite = &sprite_sheet()->sprites[item->sprite.index];
    Paint paint = item->paint;
    paint.line = item->sprite.wash;
    add_quad(renderer, DRAW_SPRITE, item->rect, paint,
             (Rect){(float)sprite->x, (float)sprite->y, (float)sprite->width, (float)sprite->height});
}

static Pixels pixels_of(const Renderer *renderer, Rect rect)
{
    Point scale = renderer->scale;
    int left = (int)lroundf(rect.x * scale.x), right = (int)lroundf(rect_right(rect) * scale.x);
    int top = (int)lroundf(rect.y * scale.y), bottom = (int)lroundf(rect_bottom(rect) * scale.y);
    return (Pixels){left, renderer->whole.height - bottom, right - left, bottom - top};
}

static void clip(Renderer *renderer, Pixels scissor)
{
    flush(renderer);
    renderer->scissor = scissor;
    glScissor(scissor.x, scissor.y, scissor.width, scissor.height);
}

static void begin_flat(const Renderer *renderer)
{
    glUseProgram(renderer->program);
    glBindVertexArray(renderer->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->buffer);
    glViewport(0, 0, renderer->whole.width, renderer->whole.height);
    glEnable(GL_BLEND);
}

static void add_diorama(Renderer *renderer, const DrawList *list, const DrawItem *item)
{
    Pixels place = pixels_of(renderer, item->rect);
    if (place.width <= 0 || place.height <= 0)
        return;
    flush(renderer);
    renderer->draw_calls += studio_draw(renderer->studio, list, item, place, renderer->scissor);
    begin_flat(renderer);
}

int renderer_draw(Renderer *renderer, const DrawList *list, int pixel_width, int pixel_height)
{
    renderer->scale = (Point){(float)pixel_width / list->width, (float)pixel_height / list->height};
    renderer->whole = (Pixels){0, 0, pixel_width, pixel_height};
    renderer->draw_calls = 0;
    studio_begin(renderer->studio, list);
    begin_flat(renderer);
    glUniform2f(renderer->viewport, (float)pixel_width, (float)pixel_height);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_SCISSOR_TEST);
    clip(renderer, renderer->whole);
    glClearColor(0.17f, 0.11f, 0.28f, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    for (size_t i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        switch (item->kind) {
        case DRAW_BOX:
            add_quad(renderer, DRAW_BOX, item->rect, item->paint,
                     (Rect){.x = item->corner_radius * renderer->scale.x});
            break;
        case DRAW_OVAL: add_quad(renderer, DRAW_OVAL, item->rect, item->paint, (Rect){0}); break;
        case DRAW_STAR:
            add_quad(renderer, DRAW_STAR, item->rect, item->paint,
                     (Rect){.x = (float)item->star.points, .y = item->star.waist});
            break;
        case DRAW_WEDGE:
            add_quad(renderer, DRAW_WEDGE, item->rect, item->paint, (Rect){.x = item->apex});
            break;
        case DRAW_SPRITE: add_sprite(renderer, item); break;
        case DRAW_TEXT: add_text(renderer, list, item); break;
        case DRAW_CLIP: clip(renderer, pixels_of(renderer, item->rect)); break;
        case DRAW_DIORAMA: add_diorama(renderer, list, item); break;
        }
    }
    flush(renderer);
    return renderer->draw_calls;
}
