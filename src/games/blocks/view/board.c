/* A field: its bricks, and what flashes and flies on it. */
#include "games/blocks/view/view.h"

#include "media/motion.h"

#include <string.h>

static const Color PIT = 0x241b45ffu;
static const float CALL_SECONDS = 1.3f;

void blocks_draw_brick(DrawList *list, Rect rect, Color color)
{
    float size = rect.width;
    draw_box(
        list, rect, 0.2f * size,
        (Paint){color_darker(color, 0.05f), color_darker(color, 0.28f), INK, .line_width = 0.055f * size});
    Rect face = rect_moved(rect_inset(rect, 0.17f * size, 0.19f * size), 0, -0.04f * size);
    draw_box(list, face, 0.11f * size, (Paint){.fill = color_lighter(color, 0.4f), .low = color});
    draw_box(list, (Rect){face.x + 0.06f * size, face.y + 0.06f * size, 0.24f * size, 0.09f * size},
             0.05f * size, (Paint){.fill = color_faded(WHITE, 0.75f)});
}

void blocks_draw_shape(DrawList *list, int shape, Point centre, float brick, Color color)
{
    Piece piece = piece_at_spawn(shape);
    Point middle = {shape == SHAPE_I || shape == SHAPE_O ? 4.5f : 4, shape == SHAPE_I ? 20 : 20.5f};
    for (int i = 0; i < CELLS_PER_PIECE; i++) {
        Spot cell = piece_cell(piece, i);
        Point at = {centre.x + ((float)cell.x - middle.x) * brick,
                    centre.y - ((float)cell.y - middle.y) * brick};
        blocks_draw_brick(list, rect_around(at, brick, brick), color);
    }
}

void blocks_draw_pattern(DrawList *list, const char *pattern, Point top_left, float brick)
{
    const char *letters = SHAPE_LETTERS "x";
    Rect place = {top_left.x, top_left.y, brick, brick};
    for (; *pattern; pattern++) {
        const char *letter = strchr(letters, *pattern);
        if (letter)
            blocks_draw_brick(list, place, SHAPE_COLORS[letter - letters]);
        place.x += brick;
        if (*pattern == '/')
            place = (Rect){top_left.x, place.y + brick, brick, brick};
    }
}

static Rect square_at(const Picture *picture, int x, float y)
{
    return (Rect){(float)x * BRICK, ((float)picture->height - 1 - y) * BRICK, BRICK, BRICK};
}

static void draw_pit(DrawList *list, const Picture *picture, Rect field, float alarm)
{
    Color rim = color_mix(CREAM, TOMATO, alarm);
    draw_box(list, rect_moved(rect_inset(field, -8, -8), 0, 5), 14, (Paint){.fill = color_faded(INK, 0.35f)});
    draw_box(list, rect_inset(field, -8, -8), 14,
             (Paint){color_lighter(rim, 0.3f), color_darker(rim, 0.08f), INK, .line_width = 3});
    draw_box(list, rect_inset(field, -2, -2), 7,
             (Paint){color_mix(PIT, TOMATO, 0.25f * alarm), 0x33265effu, INK, .line_width = 2});
    for (int x = 0; x < picture->width; x++)
        for (int y = 0; y < picture->height; y++)
            if (picture->squares[y][x].kind == SQUARE_EMPTY)
                draw_circle(list, rect_centre(square_at(picture, x, (float)y)), 1.3f,
                            (Paint){.fill = color_faded(WHITE, 0.16f)});
}

/* The rules remove rows at once. What stood on them is shown where it was, until it drops into place. */
static float shown_row(const SideView *shown, int y, float still_up)
{
    int was = y;
    for (int row = 0; row <= was && row < WELL_HEIGHT; row++)
        was += (int)(shown->cleared_rows >> row & 1);
    return mix((float)y, (float)was, still_up);
}

static void draw_flashes(DrawList *list, const Picture *picture, const SideView *shown, float age, bool calm)
{
    float left = 1 - progress(age, 0.25f);
    for (int y = 0; y < picture->height && left > 0; y++) {
        Rect row = square_at(picture, 0, (float)y);
        row.width = (float)picture->width * BRICK;
        if (shown->cleared_rows >> y & 1)
            draw_box(list, rect_centred(row, row.width, BRICK * left), 5,
                     (Paint){.fill = color_faded(WHITE, calm ? 0.3f : 1)});
    }
}

static void draw_trail(DrawList *list, const Picture *picture, const SideView *shown, float now)
{
    float left = 1 - progress(now - shown->dropped_at, 0.22f);
    for (int i = 0; i < CELLS_PER_PIECE && left > 0; i++) {
        Spot cell = piece_cell(shown->locked, i);
        Rect streak = rect_inset(square_at(picture, cell.x, (float)(cell.y + shown->dropped_rows)), 2, 0);
        streak.height = (float)(shown->dropped_rows + 1) * BRICK;
        Color color = SHAPE_COLORS[shown->locked.shape];
        draw_box(list, streak, 0,
                 (Paint){.fill = color_faded(color, 0.01f), .low = color_faded(color, 0.3f * left)});
    }
}

static void draw_squares(const BlocksView *view, const Scene *scene, int seat, const Picture *picture)
{
    const Blocks *game = scene->state;
    const Side *side = &game->sides[seat];
    const SideView *shown = &view->sides[seat];
    DrawList *list = &scene->ui->draw;
    float now = blocks_now(view, scene);
    int pause =
        game->mode == CLASSIC ? ROW_PAUSE_TICKS : side->handling.spawn_wait + side->handling.clear_wait;
    float seconds = min_float(0.5f, (float)pause / TICKS_PER_SECOND) + 0.001f,
          falling = progress(now - shown->cleared_at - seconds / 2, seconds / 2);
    float rising = (float)shown->risen_rows * (1 - ease_out(progress(now - shown->rose_at, 0.12f)));
    float greyed =
        game->phase == BLOCKS_OVER && (side->ending || game->classic.over) ? 24 * (now - view->ended_at) : 0;
    for (int y = 0; y <= picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            SquareKind kind = picture->squares[y][x].kind;
            Color color = picture->squares[y][x].color;
            Rect rect = square_at(picture, x,
                                  kind == SQUARE_LOCKED ? shown_row(shown, y, 1 - falling * falling) - rising
                                                        : (float)y);
            if (kind == SQUARE_GHOST)
                draw_box(
                    list, rect_inset(rect, 1.5f, 1.5f), 4,
                    (Paint){color_faded(color, 0.16f), .line = color_lighter(color, 0.3f), .line_width = 2});
            else if (kind == SQUARE_FALLING) /* it pales as its time to lock runs out */
                blocks_draw_brick(list, rect,
                                  color_lighter(color, 0.1f + 0.5f * (float)side->lock_ticks / LOCK_TICKS));
            else if (kind == SQUARE_LOCKED)
                blocks_draw_brick(list, rect, (float)y < greyed ? SHAPE_COLORS[SHAPE_GARBAGE] : color);
        }
    }
    float glow = game->mode == CLASSIC || shown->cleared_rows || rising > 0 || scene->ui->calm
                     ? 0
                     : 1 - progress(now - shown->locked_at, 0.18f);
    for (int i = 0; i < CELLS_PER_PIECE && glow > 0; i++)
        draw_box(list,
                 square_at(picture, piece_cell(shown->locked, i).x, (float)piece_cell(shown->locked, i).y), 5,
                 (Paint){.fill = color_faded(WHITE, 0.7f * glow)});
}

/* High on the field, and brief, so that they hide little. */
static void draw_calls(DrawList *list, const SideView *shown, Rect field, float age)
{
    static const Color colors[] = {SUN, PINK, MINT};
    float size = ease_pop(progress(age, 0.22f));
    if (age > CALL_SECONDS)
        return;
    Lens lens = draw_fade(list, progress(CALL_SECONDS - age, 0.3f));
    cut_top(&field, 4 * BRICK, 0);
    for (int i = 0; i < 3; i++)
        if (shown->calls[i][0])
            draw_text(list, shown->calls[i], rect_inset(cut_top(&field, i ? 26 : 38, 0), 6, 0),
                      (TextStyle){(i ? 22.0f : 34) * size + 1, color_lighter(colors[i], 0.6f), colors[i],
                                  .outline = INK});
    draw_restore(list, lens);
}

static void draw_garbage_meter(DrawList *list, Rect field, int rows)
{
    for (int row = 0; row < min_int(rows, SEEN_ROWS); row++)
        draw_box(list, (Rect){field.x - 10, rect_bottom(field) - (float)(row + 1) * BRICK, 10, BRICK}, 3,
                 (Paint){TOMATO, .line = INK, .line_width = 2});
}

/* Puts the origin at the field's top left, with BRICK units to a cell. */
static Lens enter_field(DrawList *list, const Picture *picture, Rect rect)
{
    Lens lens = draw_shift(list, rect.x, rect.y);
    draw_zoom(list, (Point){0}, rect.width / ((float)picture->width * BRICK));
    return lens;
}

void blocks_draw_still_field(DrawList *list, const Blocks *game, int seat, Rect rect)
{
    Picture picture;
    blocks_picture(game, seat, &picture);
    Lens lens = enter_field(list, &picture, rect);
    draw_pit(list, &picture, blocks_field_rect(game), game->sides[seat].ending ? 1 : 0);
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            if (picture.squares[y][x].kind == SQUARE_LOCKED)
                blocks_draw_brick(list, square_at(&picture, x, (float)y), picture.squares[y][x].color);
    draw_restore(list, lens);
}

void blocks_draw_field(const BlocksView *view, const Scene *scene, int seat, Rect rect)
{
    const Blocks *game = scene->state;
    const Side *side = &game->sides[seat];
    const SideView *shown = &view->sides[seat];
    DrawList *list = &scene->ui->draw;
    bool calm = scene->ui->calm;
    float now = blocks_now(view, scene);
    Picture picture;
    blocks_picture(game, seat, &picture);
    if (scene->paused && scene->showing == SHOW_PLAYING)
        picture = (Picture){picture.width, picture.height};
    Rect field = blocks_field_rect(game);
    Lens lens = enter_field(list, &picture, rect);
    draw_as_scenery(list); /* call-outs pop up from nothing, and a glimpse of a rival is tiny */
    draw_shift(list, 0, calm ? 0 : 4 * hump(progress(now - shown->dropped_at, 0.14f)));
    draw_pit(list, &picture, field, progress((float)(well_height(&side->well) + side->garbage) - 13, 5));
    draw_garbage_meter(list, field, side->garbage);
    Lens unclipped = draw_clip(list, (Rect){0, -BRICK, field.width, field.height + BRICK});
    draw_trail(list, &picture, shown, now);
    draw_squares(view, scene, seat, &picture);
    draw_flashes(list, &picture, shown, now - shown->cleared_at, calm);
    draw_restore(list, unclipped);
    particles_draw(&shown->particles, list, now);
    draw_calls(list, shown, field, now - shown->called_at);
    const char *banner = blocks_banner(view, scene, seat);
    if (banner && !scene->paused)
        draw_title(list, banner, rect_centred(field, field.width - 16, 54), (Color[]){SUN, 0},
                   calm ? 0 : now);
    draw_restore(list, lens);
}
