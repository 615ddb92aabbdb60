/* Blocks in a terminal. A cell of the field is two columns wide. */
#include "games/blocks/view/view.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <string.h>

enum { SIDE_WIDTH = 40, COLUMN_WIDTH = 8 };

static const Color WALL = 0x7d6fb0ffu, DOTS = 0x6b6490ffu;

static void draw_brick(Canvas *canvas, int x, int y, Color color, bool is_classic)
{
    if (is_classic || !canvas->has_color)
        canvas_text(canvas, x, y, canvas->is_ascii || !is_classic ? "[]" : "■", (Pen){.ink = color});
    else
        canvas_text(canvas, x, y, "[]", (Pen){.ink = color_darker(color, 0.25f), .paper = color});
}

static void draw_classic_walls(Canvas *canvas, int left)
{
    for (int y = 0; y <= FIELD_HEIGHT + 1; y++)
        for (int x = -1; x <= FIELD_WIDTH; x++)
            if (x < 0 || x == FIELD_WIDTH || y == 0 || y > FIELD_HEIGHT)
                canvas_text(canvas, left + 2 * x, y, canvas->is_ascii ? "##" : "□", (Pen){.ink = WALL});
}

/* Open at the top, where pieces come in. The left wall shows the garbage that is waiting. */
static void draw_modern_walls(Canvas *canvas, int left, int garbage)
{
    int warned = min_int(garbage, SEEN_ROWS);
    canvas_fill(canvas, left - 1, 1, 2 * WELL_WIDTH + 2, SEEN_ROWS + 1, '|', (Pen){.ink = WALL});
    canvas_fill(canvas, left, SEEN_ROWS + 1, 2 * WELL_WIDTH, 1, '=', (Pen){.ink = WALL});
    canvas_fill(canvas, left - 1, SEEN_ROWS + 1 - warned, 1, warned, '!', (Pen){WHITE, .paper = TOMATO});
}

static void draw_field(const BlocksView *view, const Scene *scene, Canvas *canvas, int seat, int left)
{
    const Blocks *game = scene->state;
    const SideView *shown = &view->sides[seat];
    bool is_classic = game->mode == CLASSIC;
    Picture field;
    blocks_picture(game, seat, &field);
    if (is_classic)
        draw_classic_walls(canvas, left);
    else
        draw_modern_walls(canvas, left, game->sides[seat].garbage);
    for (int i = 0; i < field.width * (field.height + !is_classic); i++) {
        int x = i % field.width, y = i / field.width, column = left + 2 * x, row = field.height - y;
        SquareKind kind = scene->paused ? SQUARE_EMPTY : field.squares[y][x].kind;
        if (kind >= SQUARE_LOCKED)
            draw_brick(canvas, column, row, field.squares[y][x].color, is_classic);
        else if (y < field.height)
            canvas_text(canvas, column, row, kind == SQUARE_GHOST ? "::" : ". ",
                        (Pen){.ink = kind == SQUARE_GHOST ? field.squares[y][x].color : DOTS});
    }
    for (int i = 0; i < 3 && blocks_now(view, scene) - shown->called_at < 1.3f; i++)
        canvas_centred(canvas, left + field.width, 4 + i, shown->calls[i],
                       (Pen){i ? PINK : SUN, .is_bold = true});
    const char *banner = blocks_banner(view, scene, seat);
    if (game->phase == BLOCKS_OVER) /* the end card gives the verdict; classic keeps its textbook look */
        banner = is_classic ? "G A M E  O V E R" : NULL;
    if (banner && !scene->paused)
        canvas_centred(canvas, left + field.width, field.height / 2, text_format(" %s ", banner).text,
                       (Pen){SUN, .is_bold = true});
}

static void draw_shape(Canvas *canvas, int shape, int left, int top, Color color)
{
    for (int i = 0; i < CELLS_PER_PIECE; i++) {
        Spot cell = piece_cell(piece_at_spawn(shape), i);
        draw_brick(canvas, left + 2 * (cell.x - 3) + (shape > SHAPE_O), top + 21 - cell.y, color, false);
    }
}

static void draw_modern_side(const BlocksView *view, const Scene *scene, Canvas *canvas, int seat, int left)
{
    const Blocks *game = scene->state;
    const Side *side = &game->sides[seat];
    Language language = scene->ui->language;
    Fact facts[MOST_FACTS];
    int right = left + COLUMN_WIDTH + 2 * WELL_WIDTH + 3, count = blocks_facts(game, seat, language, facts);
    draw_field(view, scene, canvas, seat, left + COLUMN_WIDTH + 2);
    canvas_text(canvas, left, 1, SAY(language, "맡김", "Hold"), (Pen){.ink = DIM_TEXT});
    canvas_text(canvas, right + 1, 1, SAY(language, "다음", "Next"), (Pen){.ink = DIM_TEXT});
    if (side->held != NO_SHAPE && !scene->paused)
        draw_shape(canvas, side->held, left, 2, SHAPE_COLORS[side->has_held ? SHAPE_GARBAGE : side->held]);
    for (int i = 0; i < PREVIEWS && !scene->paused; i++)
        draw_shape(canvas, side->queue[i], right, 2 + 3 * i, SHAPE_COLORS[side->queue[i]]);
    for (int i = 0; i < count; i++) {
        canvas_text(canvas, left, 22 - 3 * (count - i), facts[i].name, (Pen){.ink = DIM_TEXT});
        canvas_text(canvas, left, 23 - 3 * (count - i), facts[i].value.text, (Pen){WHITE, .is_bold = true});
    }
    if (game->mode == VERSUS)
        canvas_centred(canvas, left + SIDE_WIDTH / 2, 22, blocks_seat_name(game, seat, language),
                       (Pen){WHITE, .is_bold = true});
}

static void draw_classic(const BlocksView *view, const Scene *scene, Canvas *canvas, int left)
{
    static const struct {
        int button;
        Phrase meaning;
    } rows[] = {{BUTTON_UP, {"돌리기", "Turn"}},
                {BUTTON_DOWN, {"한 칸 아래로", "Down a row"}},
                {BUTTON_LEFT, {"왼쪽", "Left"}},
                {BUTTON_RIGHT, {"오른쪽", "Right"}},
                {BUTTON_DROP, {"끝까지 내리기", "All the way"}},
                {BUTTON_RESTART, {"처음부터", "Restart"}}};
    Language language = scene->ui->language;
    Legend keys = {.count = scene->legend && scene->legend->count ? COUNT_OF(rows) : 0};
    int right = left + 2 * FIELD_WIDTH + 6;
    draw_field(view, scene, canvas, 0, left);
    canvas_text(
        canvas, right, 2,
        text_format(SAY(language, "지운 줄: %d", "Rows: %d"), ((const Blocks *)scene->state)->classic.lines)
            .text,
        (Pen){WHITE, .is_bold = true});
    for (int i = 0; i < keys.count; i++) {
        memcpy(keys.rows[i].how, scene->legend->keys[rows[i].button], sizeof scene->legend->keys[0]);
        keys.rows[i].what = rows[i].meaning[language];
    }
    draw_legend_cells(canvas, &keys, right, 5);
    if (((const Blocks *)scene->state)->classic.over) /* again, where the end card cannot cover it */
        canvas_centred(canvas, left + FIELD_WIDTH, FIELD_HEIGHT + 2, "G A M E  O V E R",
                       (Pen){SUN, .is_bold = true});
}

void blocks_draw_cells(void *view, const Scene *scene, Canvas *canvas, bool is_small)
{
    const Blocks *game = scene->state;
    bool is_waiting = game->phase == BLOCKS_WAITING && scene->showing == SHOW_PLAYING && !scene->paused;
    int left = is_small ? CANVAS_COLUMNS - SIDE_WIDTH : game->mode == VERSUS ? 0 : scene->legend ? 4 : 20;
    if (game->mode == CLASSIC)
        draw_classic(view, scene, canvas, 14);
    for (int seat = 0; seat < blocks_side_count(game); seat++) {
        draw_modern_side(view, scene, canvas, seat, left + seat * SIDE_WIDTH);
        if (!scene->legend || !scene->legend->count
            || (game->mode == VERSUS && (!is_waiting || (seat && game->rival != SECOND_PLAYER))))
            continue;
        Legend legend = blocks_legend(scene, seat);
        draw_legend_cells(canvas, &legend, game->mode == VERSUS ? seat * SIDE_WIDTH + COLUMN_WIDTH + 2 : 48,
                          game->mode == VERSUS ? 3 : 12);
    }
    if (is_waiting)
        canvas_centred(canvas, game->mode == CLASSIC ? 14 + FIELD_WIDTH : left + SIDE_WIDTH / 2, 14,
                       text_format(SAY(scene->ui->language, " %s: 시작 ", " %s: start "),
                                   scene->legend->keys[BUTTON_DROP])
                           .text,
                       (Pen){INK, SUN, .is_bold = true});
}
