/* Zoo in a terminal. A tile is five columns by two rows, and each face has its own ears and eyes. */
#include "games/zoo/view/view.h"

#include "base/numbers.h"

enum {
    TILE_COLUMNS = 5,
    TILE_ROWS = 2,
    BOARD_COLUMNS = GRID_SIDE * TILE_COLUMNS,
    BOARD_LEFT = 3,
    BOARD_TOP = 3
};

static const char *const FACE_LOOKS[TILE_WILD + 1][TILE_ROWS] = {
    {"U  U", "(^^)"}, {" || ", "(..)"},  {"wwww", "{oo}"}, {"\\  /", "@--@"},
    {"o__o", "(==)"}, {" /\\ ", "[##]"}, {"-+- ", "<'')"}, {"\\**/", "WILD"},
};

static void draw_tile(Canvas *canvas, int kind, int column, int row, Pen pen)
{
    for (int i = 0; i < TILE_ROWS; i++)
        if (row + i >= BOARD_TOP)
            canvas_text(canvas, column, row + i, FACE_LOOKS[kind][i], pen);
}

static int left_of(const Zoo *zoo)
{
    return zoo->mode == ZOO_VERSUS ? zoo->seat * (BOARD_COLUMNS + 1) : BOARD_LEFT;
}

static Pen pen_for(const Canvas *canvas, int kind)
{
    return (Pen){INK, color_lighter(CHARACTERS[kind].color, 0.15f), .is_bold = canvas->has_color};
}

static Cells hinted_cells(const Zoo *zoo)
{
    Grid grid = zoo_resting_grid(zoo);
    Swap swaps[MOST_SWAPS];
    Cells cells = 0;
    for (int i = 0, count = zoo->looking_ticks ? find_legal_swaps(&grid, swaps) : 0; i < count; i++)
        cells |= just(swaps[i].first) | just(swaps[i].second);
    return cells;
}

static void draw_board(const ZooView *view, const Scene *scene, Canvas *canvas, int left)
{
    const Zoo *zoo = scene->state;
    Cells hinted = hinted_cells(zoo);
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        Tile tile = zoo->tiles[cell];
        int column = left + column_of(cell) * TILE_COLUMNS;
        int row = BOARD_TOP + row_of(cell) * TILE_ROWS - tile.lift * TILE_ROWS / CELL_HEIGHT;
        bool is_sparkle = tile.kind == TILE_SPARKLE;
        Pen pen = is_sparkle ? (Pen){SUN, .is_bold = true, .stands_out = true} : pen_for(canvas, tile.kind);
        if (hinted & just(cell))
            pen = (Pen){WHITE, 0x1657d6ffu, true, true};
        if (tile.motion == MOTION_POPPING)
            canvas_fill(canvas, column, row, TILE_COLUMNS - 1, TILE_ROWS,
                        tile.ticks_left > POP_TICKS / 2 ? '*' : '.', (Pen){.ink = pen.paper});
        else if (tile.motion != MOTION_GONE)
            draw_tile(canvas, is_sparkle ? zoo_sparkle_face(zoo) : tile.kind, column, row, pen);
    }
    if (scene->showing != SHOW_PLAYING || zoo->phase != PHASE_PLAYING)
        return;
    bool is_picked = view->picked != NO_CELL;
    int column = left + column_of(view->cursor) * TILE_COLUMNS,
        row = BOARD_TOP + row_of(view->cursor) * TILE_ROWS;
    Pen pen = {is_picked ? INK : WHITE, is_picked ? SUN : 0, true, is_picked};
    canvas_fill(canvas, column - 1, row, 1, TILE_ROWS, is_picked ? '#' : '>', pen);
    canvas_fill(canvas, column + TILE_COLUMNS - 1, row, 1, TILE_ROWS, is_picked ? '#' : '<', pen);
}

static void draw_bar(const Zoo *zoo, Canvas *canvas, int left)
{
    int full = zoo_full_bar(zoo->level), width = BOARD_COLUMNS - 1,
        lit = (zoo->bar * width + full - 1) / full;
    Color color = lit > width / 2 ? LEAF : lit > width / 4 ? SUN : TOMATO;
    canvas_fill(canvas, left, 1, width, 1, '-', (Pen){.ink = DIM_TEXT});
    canvas_fill(canvas, left, 1, lit, 1, '#', (Pen){color, .paper = color});
}

static void draw_quotas(const Scene *scene, Canvas *canvas, int left)
{
    const Zoo *zoo = scene->state;
    Language language = scene->ui->language;
    canvas_text(canvas, left, 1,
                text_format(SAY(language, "%s   %s점   %s", "%s   Score %s   %s"),
                            zoo_heading(zoo, language).text, text_number(zoo->score).text,
                            zoo_time_left(zoo).text)
                    .text,
                (Pen){WHITE, .is_bold = true});
    Label task = text_format(SAY(language, "%s. 남은 수: %d", "%s. To go: %d"), zoo_aim(zoo, language).text,
                             zoo_task_left(zoo));
    Span rest = span_of(zoo->mode == ZOO_QUEST ? task.text : "");
    for (int row = BOARD_TOP; rest.size; row++)
        canvas_span(canvas, left, row, canvas_take_line(canvas, &rest, CANVAS_COLUMNS - left - 1),
                    (Pen){.ink = MINT});
    for (int face = 0; face < FACES && zoo->mode != ZOO_QUEST; face++) {
        int column = left + face % 4 * 8, row = BOARD_TOP + face / 4 * 3, quota = zoo->quotas[face];
        draw_tile(canvas, face, column, row, pen_for(canvas, face));
        canvas_text(canvas, column + 5, row + 1, quota ? text_number(quota).text : "OK",
                    (Pen){quota == 1 ? TOMATO
                          : quota    ? WHITE
                                     : LEAF,
                          .is_bold = true});
    }
    canvas_text(canvas, left, 10,
                text_format(SAY(language, "[ 쌍안경 %d ]", "[ Binoculars %d ]"), zoo->binoculars).text,
                (Pen){.ink = zoo->binoculars ? SKY : DIM_TEXT});
}

void zoo_draw_cells(void *self, const Scene *scene, Canvas *canvas, bool is_small)
{
    const ZooView *view = self;
    const Zoo *zoo = scene->state;
    Language language = scene->ui->language;
    int left = is_small ? CANVAS_COLUMNS - BOARD_COLUMNS : left_of(zoo), middle = left + BOARD_COLUMNS / 2;
    draw_bar(zoo, canvas, left);
    if (zoo->seat) /* two boards leave one column between them */
        canvas_fill(canvas, left - 1, 0, 1, BOARD_TOP + GRID_SIDE * TILE_ROWS, ':', (Pen){.ink = DIM_TEXT});
    if (zoo->phase == PHASE_WAITING && !scene->paused) {
        Label aim = zoo_aim(zoo, language);
        Span rest = span_of(aim.text);
        canvas_centred(canvas, middle, 6, zoo_heading(zoo, language).text, (Pen){SUN, .is_bold = true});
        for (int row = 8; rest.size; row++) {
            Span line = canvas_take_line(canvas, &rest, BOARD_COLUMNS - 2);
            canvas_centred(canvas, middle, row, text_format("%.*s", (int)line.size, line.data).text,
                           (Pen){WHITE, .is_bold = true});
        }
        canvas_centred(canvas, middle, 11, SAY(language, "[ 시작 ]", "[ Start ]"),
                       (Pen){INK, SUN, true, true});
    } else if (!scene->paused) {
        draw_board(view, scene, canvas, left);
    }
    canvas_centred(canvas, middle, BOARD_TOP + GRID_SIDE * TILE_ROWS + 1, view->news.text, (Pen){.ink = SUN});
    if (zoo->mode == ZOO_VERSUS) {
        canvas_centred(canvas, middle, 0, zoo_heading(zoo, language).text, (Pen){WHITE, .is_bold = true});
        if (zoo->phase == PHASE_WAITING && scene->showing == SHOW_PLAYING)
            draw_legend_cells(canvas, scene->legend, left + 3, 13);
        return;
    }
    if (!is_small)
        draw_quotas(scene, canvas, BOARD_LEFT + BOARD_COLUMNS + 4);
    if (scene->legend)
        draw_legend_cells(canvas, scene->legend, BOARD_LEFT + BOARD_COLUMNS + 4, 13);
}

Point zoo_point_at_cell(const Scene *scene, int column, int row)
{
    const Zoo *zoo = scene->state;
    ZooLayout layout = zoo_layout(scene);
    Rect board = layout.board;
    const Widget *start = ui_find(scene->ui, "start");
    column += BOARD_LEFT - left_of(zoo);
    if (row == 10 && column > BOARD_LEFT + BOARD_COLUMNS && zoo->mode != ZOO_VERSUS)
        return rect_centre(layout.binoculars);
    if (column >= BOARD_LEFT + BOARD_COLUMNS || column < BOARD_LEFT || row < BOARD_TOP
        || row >= BOARD_TOP + GRID_SIDE * TILE_ROWS)
        return (Point){-1, -1};
    if (zoo->phase == PHASE_WAITING && start)
        return rect_centre(start->rect);
    /* The middle of the tile: a terminal's cells are too coarse for a drag to count before it has left one.
     */
    int cell = cell_at((row - BOARD_TOP) / TILE_ROWS, (column - BOARD_LEFT) / TILE_COLUMNS);
    return rect_centre(rect_part(board, GRID_SIDE, GRID_SIDE, cell, 0));
}
