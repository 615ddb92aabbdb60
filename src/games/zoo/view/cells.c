/* Zoo in a terminal. A tile is five columns by two rows, and each face has its own ears and eyes. */
#include "games/zoo/view/view.h"

#include <float.h>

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
    SKIP_ROW = NEWS_ROW + 2,

    /* In place of a board that is waiting for Start. */
    HEADING_ROW = 3,
    AIM_ROW = 5,
    START_ROW = 11,
    LESSON_ROW = 12, /* Show me, or Skip */
    PICTURE_ROW = 14,
    LEGEND_INDENT = 3,

    /* The panel to the right of a lone board. */
    PANEL_LEFT = BOARD_LEFT + BOARD_COLUMNS + 4,
    SCORE_ROW = 1,
    QUOTAS_IN_A_ROW = 4,
    QUOTA_COLUMNS = 8,
    QUOTA_ROWS = 3,
    TASK_ROW = 9,
    BINOCULARS_ROW = 12,
    LEGEND_ROW = 14,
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

/* A face stays whole, so its arrows go in the gaps beside it: up or down by its right ear, and across by its
 * eyes, on the side that it should go to. Two that meet in one place are drawn as a line. */
static void draw_arrows(Canvas *canvas, const ZooMove *moves, int count, int left, int top)
{
    static const char ARROWS[] = {
        [DIRECTION_UP] = '^', [DIRECTION_DOWN] = 'v', [DIRECTION_LEFT] = '<', [DIRECTION_RIGHT] = '>'};
    char by_ear[GRID_CELLS] = {0}; /* both are for the gap to the right of each cell */
    char by_eyes[GRID_CELLS] = {0};
    for (int i = 0; i < count; i++) {
        Direction way = zoo_direction_of(moves[i]);
        bool goes_across = way == DIRECTION_LEFT || way == DIRECTION_RIGHT;
        int cell = way == DIRECTION_LEFT ? moves[i].to : moves[i].from;
        int column = left + (column_of(cell) + 1) * TILE_COLUMNS - 1;
        int row = top + row_of(cell) * TILE_ROWS;
        if (goes_across) {
            by_eyes[cell] = (char)(by_eyes[cell] ? '=' : ARROWS[way]);
            canvas_fill(canvas, column, row + 1, 1, 1, by_eyes[cell], CHOSEN_PEN);
        } else {
            by_ear[cell] = (char)(by_ear[cell] ? '|' : ARROWS[way]);
            canvas_fill(canvas, column, row, 1, 1, by_ear[cell], CHOSEN_PEN);
        }
    }
}

/* The lesson's move, or zen's hint; or no move. */
static ZooMove move_on_show(const ZooView *view, const Zoo *zoo)
{
    if (view->lesson.tip == TIP_FIRST_MOVE && zoo_board_rests(zoo))
        return view->lesson.move;
    return view->nudge;
}

/* A terminal has no room for motion between cells, so only falls are animated, a row at a time. */
static void draw_tiles(const Zoo *zoo, Cells hinted, Canvas *canvas, int left)
{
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

        if (tile.motion == MOTION_GONE && zoo_is_over(zoo)) {
            canvas_fill(canvas, column, row, TILE_COLUMNS - 1, TILE_ROWS, '*', (Pen){.ink = SUN});
        } else if (tile.motion == MOTION_POPPING && !zoo_is_over(zoo)) {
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
    if (zoo->mode == ZOO_ZEN) {
        lit = (int)(zoo_bar_share(zoo) * WIDTH);
        color = ZOO_BLOSSOM;
    } else if (lit > WIDTH / 2) {
        color = LEAF;
    } else if (lit > WIDTH / 4) {
        color = SUN;
    }
    canvas_fill(canvas, left, BAR_ROW, WIDTH, 1, '-', DIM_PEN);
    canvas_fill(canvas, left, BAR_ROW, lit, 1, '#', (Pen){.ink = color, .paper = color});
}

/* Broken into centred lines. Returns the row after them. */
static int draw_words(Canvas *canvas, int middle, int row, const char *words, Pen pen)
{
    for (Span rest = span_of(words); rest.size > 0; row++) {
        Span line = canvas_take_line(canvas, &rest, BOARD_COLUMNS);
        canvas_centred(canvas, middle, row, text_format("%.*s", (int)line.size, line.data).text, pen);
    }
    return row;
}

static void draw_lesson_button(const Scene *scene, Canvas *canvas, int middle, int row, bool skips)
{
    Button button = zoo_lesson_button(scene, skips);
    Label label = text_format("[ %s ] %s", button.label, button.note ? button.note : "");
    canvas_centred(canvas, middle, row, label.text, (Pen){.ink = SKY});
}

/* The move is shown and then made, over and over. */
static void draw_practice(const ZooView *view, const Scene *scene, Canvas *canvas, int middle)
{
    ZooMove move = zoo_practice_move();
    bool is_made = coach_carry(scene->ui, zoo_seconds(view) - view->practice.since) > 0.5f;
    int left = middle - PRACTICE_COLUMNS * TILE_COLUMNS / 2;
    for (int row = 0; row < PRACTICE_ROWS; row++) {
        for (int column = 0; column < PRACTICE_COLUMNS; column++) {
            int cell = cell_at(row, column);
            if (is_made && (cell == move.from || cell == move.to))
                cell = move.from + move.to - cell; /* the other of the two */
            int face = PRACTICE_FACES[row_of(cell)][column_of(cell)];
            Pen pen = face == FACE_PUPPY ? CHOSEN_PEN : DIM_PEN;
            draw_face(canvas, face, left + column * TILE_COLUMNS, PICTURE_ROW + row * TILE_ROWS, pen);
        }
    }
    if (!is_made)
        draw_arrows(canvas, &move, 1, left, PICTURE_ROW);
}

static void draw_start_card(const ZooView *view, const Scene *scene, Canvas *canvas, int middle)
{
    const Zoo *zoo = scene->state;
    Language language = scene->ui->language;
    bool practises = zoo_shows_practice(view, scene);
    int new_tile = zoo_new_tile(scene);
    canvas_centred(canvas, middle, HEADING_ROW, zoo_heading_in(scene, zoo, FLT_MAX).text,
                   (Pen){.ink = SUN, .is_bold = true});
    const char *advice = ZOO_HOW_TO_CATCH[language];
    if (!zoo_can_still_win(zoo))
        advice = ZOO_OUT_OF_REACH[language];
    int row = draw_words(canvas, middle, AIM_ROW, advice, (Pen){0});
    draw_words(canvas, middle, row + 1, zoo_aim(zoo, language).text, BOLD_PEN);
    canvas_centred(canvas, middle, START_ROW, SAY(language, "[ 시작 ]", "[ Start ]"), CHOSEN_PEN);
    if (scene->showing == SHOW_PLAYING && zoo_offers_lesson(zoo))
        draw_lesson_button(scene, canvas, middle, LESSON_ROW, practises);
    row = PICTURE_ROW;
    if (practises) {
        draw_practice(view, scene, canvas, middle);
        row += PRACTICE_ROWS * TILE_ROWS + 1;
    }
    if (zoo->mode == ZOO_VERSUS && scene->showing == SHOW_PLAYING) { /* it has no panel for the legend */
        draw_legend_cells(canvas, scene->legend, middle - BOARD_COLUMNS / 2 + LEGEND_INDENT, row);
    } else if (practises) {
        CoachMove keys = zoo_coach_move(scene, zoo_practice_move(), (Rect){0, 0, BOARD_SIZE, BOARD_SIZE});
        draw_words(canvas, middle, row, coach_how(scene->ui, &keys).text, BOLD_PEN);
    } else if (new_tile != NO_NEW_TILE) {
        draw_words(canvas, middle, row, zoo_news_of_tile(new_tile, language), (Pen){.ink = MINT});
    }
}

/* A tip takes the place of the news. */
static void draw_news_and_tip(const ZooView *view, const Scene *scene, Canvas *canvas, int middle)
{
    Label tip = zoo_tip_in_words(view, scene);
    bool has_tip = tip.text[0] && !scene->paused;
    if (!has_tip) {
        draw_words(canvas, middle, NEWS_ROW, view->news.text, (Pen){.ink = SUN});
        return;
    }
    draw_words(canvas, middle, NEWS_ROW, tip.text, (Pen){.ink = MINT, .is_bold = true});
    if (view->lesson.tip == TIP_FIRST_MOVE)
        draw_lesson_button(scene, canvas, middle, SKIP_ROW, true);
}

static void draw_task(const Zoo *zoo, Language language, Canvas *canvas)
{
    Label task = text_format(SAY(language, "%s (목표까지 %d)", "%s. To go: %d"), zoo_aim(zoo, language).text,
                             zoo_task_left(zoo));
    Span rest = span_of(task.text);
    for (int row = TASK_ROW; rest.size > 0; row++) {
        Span line = canvas_take_line(canvas, &rest, CANVAS_COLUMNS - PANEL_LEFT - 1);
        canvas_span(canvas, PANEL_LEFT, row, line, (Pen){.ink = MINT});
    }
}

/* Each face over what it is called, with how many are left at its lower right. A task may want none. */
static void draw_quotas(const Zoo *zoo, Language language, Canvas *canvas)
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
        canvas_text(canvas, column, row + TILE_ROWS, CHARACTERS[face].species[language], DIM_PEN);
        if (zoo->mode != ZOO_QUEST || zoo->quotas[face] > 0)
            canvas_text(canvas, column + TILE_COLUMNS, row + 1, left.text, pen);
    }
}

static void draw_side_panel(const Zoo *zoo, Language language, Canvas *canvas)
{
    Label score =
        text_format(SAY(language, "%s   %s점   %s", "%s   Score %s   %s"), zoo_heading(zoo, language).text,
                    text_number(zoo->score).text, zoo_time_left(zoo).text);
    canvas_text(canvas, PANEL_LEFT, SCORE_ROW, score.text, BOLD_PEN);
    draw_quotas(zoo, language, canvas);
    if (zoo->mode == ZOO_QUEST)
        draw_task(zoo, language, canvas);
    Label binoculars = text_format(SAY(language, "[ 쌍안경 %d ]", "[ Binoculars %d ]"), zoo->binoculars);
    if (zoo->mode == ZOO_ZEN)
        binoculars = text_format("%s", SAY(language, "[ 쌍안경 ]", "[ Binoculars ]"));
    Color color = zoo->binoculars > 0 ? SKY : DIM_TEXT;
    canvas_text(canvas, PANEL_LEFT, BINOCULARS_ROW, binoculars.text, (Pen){.ink = color});
}

/* A paused board is hidden. */
static void draw_board(const ZooView *view, const Scene *scene, Canvas *canvas, int left)
{
    const Zoo *zoo = scene->state;
    if (scene->paused)
        return;
    if (zoo->phase == PHASE_WAITING) {
        draw_start_card(view, scene, canvas, left + BOARD_COLUMNS / 2);
        return;
    }
    ZooMove moves[MOST_MOVES] = {move_on_show(view, zoo)};
    int count = moves[0].line ? 1 : 0;
    Cells hinted = moves[0].line & ~only_cell(moves[0].to);
    if (zoo->looking_ticks > 0) {
        count = zoo_find_moves(zoo, moves);
        hinted = 0;
    }
    for (int i = 0; i < count; i++)
        hinted |= only_cell(moves[i].from);
    draw_tiles(zoo, hinted, canvas, left);
    if (scene->showing == SHOW_PLAYING && zoo->phase == PHASE_PLAYING)
        draw_cursor(view, canvas, left);
    draw_arrows(canvas, moves, count, left, BOARD_TOP); /* last, since they share the gaps with the cursor */
}

void zoo_draw_cells(const ZooView *view, const Scene *scene, Canvas *canvas, bool is_small)
{
    const Zoo *zoo = scene->state;
    Language language = scene->ui->language;
    int left = is_small ? CANVAS_COLUMNS - BOARD_COLUMNS : left_of(zoo);
    int middle = left + BOARD_COLUMNS / 2;
    draw_bar(zoo, canvas, left);
    if (zoo->seat == 1) /* a fence between the two boards */
        canvas_fill(canvas, left - 1, 0, 1, BOARD_TOP + BOARD_ROWS, ':', DIM_PEN);
    draw_board(view, scene, canvas, left);
    draw_news_and_tip(view, scene, canvas, middle);
    if (zoo->mode == ZOO_VERSUS) { /* there is no room for a panel */
        canvas_centred(canvas, middle, NAME_ROW, zoo_heading_in(scene, zoo, FLT_MAX).text, BOLD_PEN);
        return;
    }
    if (!is_small)
        draw_side_panel(zoo, language, canvas);
    if (scene->legend)
        draw_legend_cells(canvas, scene->legend, PANEL_LEFT, LEGEND_ROW);
}

/* The id of the window's button that a click in this row of the board's columns presses, or "". */
static const char *button_in_row(const Scene *scene, int row)
{
    const Zoo *zoo = scene->state;
    if (row == SKIP_ROW)
        return "coach-skip";
    if (zoo->phase != PHASE_WAITING || row < BOARD_TOP || row >= NEWS_ROW)
        return "";
    if (row != LESSON_ROW || !zoo_offers_lesson(zoo))
        return "start";
    bool skips = ui_find(scene->ui, zoo_lesson_button_id(true)) != NULL;
    return zoo_lesson_button_id(skips);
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
    if (across < 0 || across >= BOARD_COLUMNS)
        return (Point){-1, -1};
    const Widget *button = ui_find(scene->ui, button_in_row(scene, row));
    if (button)
        return rect_centre(button->rect);
    if (down < 0 || down >= BOARD_ROWS)
        return (Point){-1, -1};
    /* Always a tile's middle: a terminal is too coarse for a drag to count before it has left the tile. */
    int cell = cell_at(down / TILE_ROWS, across / TILE_COLUMNS);
    return rect_centre(rect_part(layout.board, GRID_SIDE, GRID_SIDE, cell, 0));
}
