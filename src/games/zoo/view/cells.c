/* Zoo in a terminal. A tile is five columns by two rows, and each face has its own ears and eyes. */
#include "games/zoo/view/view.h"

/* Columns and rows of the terminal. */
enum {
    TILE_COLUMNS = 5, /* four for the face, and one between faces for the cursor */
    TILE_ROWS = 2,
    BOARD_COLUMNS = GRID_SIDE * TILE_COLUMNS,
    BOARD_ROWS = GRID_SIDE * TILE_ROWS,
    BOARD_LEFT = 3,
    BOARD_TOP = 3,
    NAME_ROW = 0,
    BAR_ROW = 1,
    NEWS_ROW = BOARD_TOP + BOARD_ROWS + 1,

    /* In place of a board that is waiting for Start. */
    HEADING_ROW = 6,
    AIM_ROW = 8,
    START_ROW = 11,

    /* The panel to the right of a lone board. */
    PANEL_LEFT = BOARD_LEFT + BOARD_COLUMNS + 4,
    SCORE_ROW = 1,
    QUOTAS_IN_A_ROW = 4,
    QUOTA_COLUMNS = 8,
    QUOTA_ROWS = 3,
    BINOCULARS_ROW = 10,
    LEGEND_ROW = 13,
};

static const char *const FACE_LOOKS[TILE_WILD + 1][TILE_ROWS] = {
    [FACE_PUPPY] = {"U  U", "(^^)"},    [FACE_RABBIT] = {" || ", "(..)"}, [FACE_CUB] = {"wwww", "{oo}"},
    [FACE_FLY] = {"\\  /", "@--@"},     [FACE_FROG] = {"o__o", "(==)"},   [FACE_KNIGHT] = {" /\\ ", "[##]"},
    [FACE_SQUIRREL] = {"-+- ", "<'')"}, [TILE_WILD] = {"\\**/", "WILD"},
};

static const Pen BOLD_PEN = {.ink = WHITE, .is_bold = true};
static const Pen DIM_PEN = {.ink = DIM_TEXT};
static const Pen CHOSEN_PEN = {.ink = INK, .paper = SUN, .is_bold = true, .stands_out = true};
static const Pen SPARKLE_PEN = {.ink = SUN, .is_bold = true, .stands_out = true};
static const Pen HINT_PEN = {.ink = WHITE, .paper = 0x1657d6ffu, .is_bold = true, .stands_out = true};

/* With no colour to set the faces apart, bold is kept for what should stand out. */
static Pen pen_for(const Canvas *canvas, int kind)
{
    return (Pen){
        .ink = INK, .paper = color_lighter(CHARACTERS[kind].color, 0.15f), .is_bold = canvas->has_color};
}

/* The first column of a board. Two boards fill the terminal, with one column between them. */
static int left_of(const Zoo *zoo)
{
    if (zoo->mode == ZOO_VERSUS)
        return zoo->seat * (BOARD_COLUMNS + 1);
    return BOARD_LEFT;
}

/* One that is falling in shows only as far as it has entered the board. */
static void draw_face(Canvas *canvas, int kind, int column, int row, Pen pen)
{
    for (int i = 0; i < TILE_ROWS; i++)
        if (row + i >= BOARD_TOP)
            canvas_text(canvas, column, row + i, FACE_LOOKS[kind][i], pen);
}

/* Those that the binoculars show, while they are up. */
static Cells hinted_cells(const Zoo *zoo)
{
    if (zoo->looking_ticks == 0)
        return 0;
    Grid grid = zoo_resting_grid(zoo);
    Swap swaps[MOST_SWAPS];
    int count = find_legal_swaps(&grid, swaps);
    Cells cells = 0;
    for (int i = 0; i < count; i++)
        cells |= cells_of_swap(swaps[i]);
    return cells;
}

/* A terminal has no room for motion between cells, so only falls are animated, a row at a time. */
static void draw_tiles(const Zoo *zoo, Canvas *canvas, int left)
{
    Cells hinted = hinted_cells(zoo);
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        Tile tile = zoo->tiles[cell];
        int column = left + column_of(cell) * TILE_COLUMNS;
        int row = BOARD_TOP + row_of(cell) * TILE_ROWS - tile.lift * TILE_ROWS / CELL_HEIGHT;
        int face = tile.kind;
        Pen pen = pen_for(canvas, tile.kind);
        if (tile.kind == TILE_SPARKLE) {
            face = zoo_sparkle_face(zoo);
            pen = SPARKLE_PEN;
        }
        if (includes_cell(hinted, cell))
            pen = HINT_PEN;

        if (tile.motion == MOTION_POPPING) {
            char dust = tile.ticks_left > POP_TICKS / 2 ? '*' : '.';
            canvas_fill(canvas, column, row, TILE_COLUMNS - 1, TILE_ROWS, dust, (Pen){.ink = pen.paper});
        } else if (tile.motion != MOTION_GONE) {
            draw_face(canvas, face, column, row, pen);
        }
    }
}

/* A mark on each side of the tile. */
static void draw_cursor(const ZooView *view, Canvas *canvas, int left)
{
    int before = left + column_of(view->cursor) * TILE_COLUMNS - 1;
    int after = before + TILE_COLUMNS;
    int row = BOARD_TOP + row_of(view->cursor) * TILE_ROWS;
    if (view->picked == NO_CELL) {
        canvas_fill(canvas, before, row, 1, TILE_ROWS, '>', BOLD_PEN);
        canvas_fill(canvas, after, row, 1, TILE_ROWS, '<', BOLD_PEN);
    } else {
        canvas_fill(canvas, before, row, 1, TILE_ROWS, '#', CHOSEN_PEN);
        canvas_fill(canvas, after, row, 1, TILE_ROWS, '#', CHOSEN_PEN);
    }
}

static void draw_bar(const Zoo *zoo, Canvas *canvas, int left)
{
    enum { WIDTH = BOARD_COLUMNS - 1 };
    int full = zoo_full_bar(zoo->level);
    int lit = (zoo->bar * WIDTH + full - 1) / full; /* rounded up, so that only an empty bar is dark */
    Color color = TOMATO;
    if (lit > WIDTH / 2)
        color = LEAF;
    else if (lit > WIDTH / 4)
        color = SUN;
    canvas_fill(canvas, left, BAR_ROW, WIDTH, 1, '-', DIM_PEN);
    canvas_fill(canvas, left, BAR_ROW, lit, 1, '#', (Pen){.ink = color, .paper = color});
}

static void draw_start_card(const Zoo *zoo, Language language, Canvas *canvas, int middle)
{
    canvas_centred(canvas, middle, HEADING_ROW, zoo_heading(zoo, language).text,
                   (Pen){.ink = SUN, .is_bold = true});
    Label aim = zoo_aim(zoo, language);
    Span rest = span_of(aim.text);
    for (int row = AIM_ROW; rest.size > 0; row++) {
        Span line = canvas_take_line(canvas, &rest, BOARD_COLUMNS - 2);
        canvas_centred(canvas, middle, row, text_format("%.*s", (int)line.size, line.data).text, BOLD_PEN);
    }
    canvas_centred(canvas, middle, START_ROW, SAY(language, "[ 시작 ]", "[ Start ]"), CHOSEN_PEN);
}

static void draw_task(const Zoo *zoo, Language language, Canvas *canvas)
{
    Label task = text_format(SAY(language, "%s. 남은 수: %d", "%s. To go: %d"), zoo_aim(zoo, language).text,
                             zoo_task_left(zoo));
    Span rest = span_of(task.text);
    for (int row = BOARD_TOP; rest.size > 0; row++) {
        Span line = canvas_take_line(canvas, &rest, CANVAS_COLUMNS - PANEL_LEFT - 1);
        canvas_span(canvas, PANEL_LEFT, row, line, (Pen){.ink = MINT});
    }
}

/* Each face, with how many are left at its lower right. */
static void draw_quotas(const Zoo *zoo, Canvas *canvas)
{
    for (int face = 0; face < FACES; face++) {
        int column = PANEL_LEFT + face % QUOTAS_IN_A_ROW * QUOTA_COLUMNS;
        int row = BOARD_TOP + face / QUOTAS_IN_A_ROW * QUOTA_ROWS;
        Label left = text_number(zoo->quotas[face]);
        Pen pen = BOLD_PEN;
        if (zoo->quotas[face] == 1) {
            pen.ink = TOMATO;
        } else if (zoo->quotas[face] == 0) {
            left = text_format("OK");
            pen.ink = LEAF;
        }
        draw_face(canvas, face, column, row, pen_for(canvas, face));
        canvas_text(canvas, column + TILE_COLUMNS, row + 1, left.text, pen);
    }
}

static void draw_side_panel(const Zoo *zoo, Language language, Canvas *canvas)
{
    Label score =
        text_format(SAY(language, "%s   %s점   %s", "%s   Score %s   %s"), zoo_heading(zoo, language).text,
                    text_number(zoo->score).text, zoo_time_left(zoo).text);
    canvas_text(canvas, PANEL_LEFT, SCORE_ROW, score.text, BOLD_PEN);
    if (zoo->mode == ZOO_QUEST)
        draw_task(zoo, language, canvas);
    else
        draw_quotas(zoo, canvas);
    Label binoculars = text_format(SAY(language, "[ 쌍안경 %d ]", "[ Binoculars %d ]"), zoo->binoculars);
    Color color = zoo->binoculars > 0 ? SKY : DIM_TEXT;
    canvas_text(canvas, PANEL_LEFT, BINOCULARS_ROW, binoculars.text, (Pen){.ink = color});
}

/* A paused board is hidden. */
static void draw_board(const ZooView *view, const Scene *scene, Canvas *canvas, int left)
{
    const Zoo *zoo = scene->state;
    if (scene->paused)
        return;
    if (zoo->phase == PHASE_WAITING)
        draw_start_card(zoo, scene->ui->language, canvas, left + BOARD_COLUMNS / 2);
    else
        draw_tiles(zoo, canvas, left);
    if (scene->showing == SHOW_PLAYING && zoo->phase == PHASE_PLAYING)
        draw_cursor(view, canvas, left);
}

void zoo_draw_cells(const ZooView *view, const Scene *scene, Canvas *canvas, bool is_small)
{
    enum { LEGEND_INDENT = 3 };
    const Zoo *zoo = scene->state;
    Language language = scene->ui->language;
    int left = is_small ? CANVAS_COLUMNS - BOARD_COLUMNS : left_of(zoo);
    int middle = left + BOARD_COLUMNS / 2;
    draw_bar(zoo, canvas, left);
    if (zoo->seat == 1) /* a fence between the two boards */
        canvas_fill(canvas, left - 1, 0, 1, BOARD_TOP + BOARD_ROWS, ':', DIM_PEN);
    draw_board(view, scene, canvas, left);
    canvas_centred(canvas, middle, NEWS_ROW, view->news.text, (Pen){.ink = SUN});
    if (zoo->mode == ZOO_VERSUS) { /* there is no room for a panel */
        canvas_centred(canvas, middle, NAME_ROW, zoo_heading(zoo, language).text, BOLD_PEN);
        if (zoo->phase == PHASE_WAITING && scene->showing == SHOW_PLAYING)
            draw_legend_cells(canvas, scene->legend, left + LEGEND_INDENT, LEGEND_ROW);
        return;
    }
    if (!is_small)
        draw_side_panel(zoo, language, canvas);
    if (scene->legend)
        draw_legend_cells(canvas, scene->legend, PANEL_LEFT, LEGEND_ROW);
}

/* A click in a terminal is passed on as a click on the same thing in the window's layout. */
Point zoo_point_at_cell(const Scene *scene, int column, int row)
{
    const Zoo *zoo = scene->state;
    ZooLayout layout = zoo_layout(scene);
    int across = column - left_of(zoo);
    int down = row - BOARD_TOP;
    if (row == BINOCULARS_ROW && across > BOARD_COLUMNS && zoo->mode != ZOO_VERSUS)
        return rect_centre(layout.binoculars);
    if (across < 0 || across >= BOARD_COLUMNS || down < 0 || down >= BOARD_ROWS)
        return (Point){-1, -1};
    const Widget *start = ui_find(scene->ui, "start");
    if (zoo->phase == PHASE_WAITING && start)
        return rect_centre(start->rect);
    /* Always a tile's middle: a terminal is too coarse for a drag to count before it has left the tile. */
    int cell = cell_at(down / TILE_ROWS, across / TILE_COLUMNS);
    return rect_centre(rect_part(layout.board, GRID_SIDE, GRID_SIDE, cell, 0));
}
