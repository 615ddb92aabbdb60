/* The cabinet in a terminal: a game's own cells, and a sheet of the screen's widgets. */
#include "cabinet/screen.h"

#include "base/numbers.h"
#include "cabinet/terminal/sheet.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_COLUMNS = 74, CARD_COLUMNS = 46, WIDE_CARD_COLUMNS = 66, MENU_COLUMNS = 36 };

bool can_show(Cabinet *cabinet, const Game *game)
{
    Problem problem;
    if (cabinet->host.is_thin && game->view->is_3d)
        fail(&problem, "%s: 이 페이지에서는 할 수 없어요. 오락실 첫 페이지에서 하세요",
             "%s cannot be played on the thin page. The arcade's own page has it", game->id);
    else if (cabinet->host.is_terminal && !game->view->draw_cells)
        fail_for_want_of_cells(game, &problem);
    else
        return true;
    cabinet_complain(cabinet, &problem);
    return false;
}

bool fail_for_want_of_cells(const Game *game, Problem *problem)
{
    return fail(
        problem,
        "%s: 터미널에서는 할 수 없어요. 화면이 있는 곳에서 열거나 ./play --web 으로 브라우저에서 하세요",
        "%s cannot be played in a terminal. Open it where there is a display, or in a browser with ./play --web",
        game->id);
}

static int place_of(const Ui *ui, const char *id)
{
    const Widget *widget = ui_find(ui, id);
    return widget ? (int)(widget - ui->widgets) : ui->widget_count;
}

/* A page follows the keys' place, and a page of plain text the scrolling that they do instead. */
static int first_shown_line(const Sheet *sheet, const Ui *ui)
{
    int hidden = max_int(0, sheet->line_count - sheet->rows);
    for (const SheetItem *item = sheet->items; item < sheet->items + sheet->count; item++)
        if (item->widget->scrolls && strcmp(item->widget->id, ui->focused) == 0)
            return clamp_int(item->line - sheet->rows / 2, 0, hidden);
    float range = ui->scroll ? ui->scroll->content_height - ui->scroll->window.height : 0;
    return ui->scroll && range > 0 ? (int)((float)hidden * ui->scroll->offset / range + 0.5f) : 0;
}

/* Which of the screen's widgets a terminal shows, and how. */
typedef struct {
    int first, columns;
    bool is_card; /* in a frame, in the middle */
} Outline;

static Outline outline_of(Cabinet *cabinet)
{
    const Ui *ui = &cabinet->ui;
    const Screen *screen = top_screen(cabinet);
    if (cabinet->first_card_widget >= 0)
        return (Outline){cabinet->first_card_widget, ui_find(ui, "reason") ? WIDE_CARD_COLUMNS : CARD_COLUMNS,
                         true};
    if (screen == &PLAY_SCREEN)
        return (Outline){play_shows_choices(cabinet) ? place_of(ui, "title") : ui->widget_count, CARD_COLUMNS,
                         true};
    if (screen == &WATCH_SCREEN)
        return (Outline){place_of(ui, "toggle"), CANVAS_COLUMNS};
    return (Outline){0, screen == &MENU_SCREEN ? MENU_COLUMNS : PAGE_COLUMNS};
}

static Outline lay_out(Cabinet *cabinet, const Canvas *canvas, Sheet *sheet)
{
    const Screen *screen = top_screen(cabinet);
    Outline outline = outline_of(cabinet);
    sheet_lay_out(sheet, canvas, &cabinet->ui, outline.first, outline.columns,
                  cabinet->field ? buffer_span(&cabinet->field->edit.text) : (Span){0});
    sheet->rows = min_int(sheet->line_count, CANVAS_ROWS - 2);
    sheet->left = screen == &MENU_SCREEN ? 1 : (CANVAS_COLUMNS - outline.columns) / 2;
    sheet->top = 1;
    if (outline.is_card || screen == &MENU_SCREEN)
        sheet->top = (CANVAS_ROWS - sheet->rows) / 2;
    else if (screen == &WATCH_SCREEN)
        sheet->top = CANVAS_ROWS - sheet->rows;
    sheet->first_line = first_shown_line(sheet, &cabinet->ui);
    return outline;
}

static void draw_card(Canvas *canvas, const Sheet *sheet, int columns)
{
    Pen edge = {.ink = DIM_TEXT};
    canvas_fill(canvas, sheet->left - 2, sheet->top - 1, columns + 4, sheet->rows + 2, '-', edge);
    canvas_fill(canvas, sheet->left - 2, sheet->top, columns + 4, sheet->rows, '|', edge);
    canvas_fill(canvas, sheet->left - 1, sheet->top, columns + 2, sheet->rows, ' ', (Pen){0});
}

static void draw_game(Cabinet *cabinet, Canvas *canvas)
{
    Play *play = cabinet->play;
    const Game *game = play->viewer.run.game;
    Legend legend = legend_for(&cabinet->settings, &cabinet->hardware, game, &cabinet->ui);
    Scene scene = viewer_scene(&play->viewer, &cabinet->ui);
    scene.paused = play->phase == PLAY_PAUSED || play->phase == PLAY_COUNTING_DOWN;
    legend.count = play_shows_card(play) ? 0 : legend.count;
    scene.legend = &legend;
    game->view->draw_cells(play->viewer.view, &scene, canvas, false);
    if (prompt_is_open(cabinet))
        draw_prompt_cells(cabinet, canvas);
    if (play->phase == PLAY_COUNTING_DOWN)
        canvas_centred(
            canvas, CANVAS_COLUMNS / 2, CANVAS_ROWS / 2 - 1,
            text_format("   %d   ", max_int(1, COUNTDOWN_BEATS - play->phase_ticks / COUNTDOWN_BEAT_TICKS))
                .text,
            (Pen){INK, SUN, true, true});
}

/* The bot of the game that the keys are on plays beside the list. */
static void draw_preview_cells(Cabinet *cabinet, Canvas *canvas)
{
    const char *name = strchr(cabinet->ui.focused, '-');
    for (int i = 0; i < game_count() && name; i++) {
        Viewer *viewer = &cabinet->previews[i].viewer;
        if (strcmp(name + 1, game_at(i)->id) != 0)
            continue;
        Scene scene = viewer_scene(viewer, &cabinet->ui);
        bool has_cells = game_at(i)->view->draw_cells;
        if (has_cells && viewer->run.game)
            game_at(i)->view->draw_cells(viewer->view, &scene, canvas, true);
        canvas_centred(canvas, 60, has_cells ? 22 : 11,
                       has_cells ? SAY(cabinet->ui.language, "봇이 하는 중", "Bot playing")
                                 : SAY(cabinet->ui.language, "창이나 브라우저에서 해요",
                                       "It needs a window or a browser"),
                       (Pen){.ink = DIM_TEXT});
    }
}

/* At the foot, clear of titles and scores, but above a game's line for commands. */
static void draw_notice_cells(const Cabinet *cabinet, Canvas *canvas)
{
    Span text = span_of(cabinet->notice.text.text[cabinet->ui.language]);
    Pen pen = {WHITE, cabinet->notice.is_bad ? 0xc22f35ffu : 0x23806affu, true, true};
    int row = prompt_is_open(cabinet) || top_screen(cabinet) == &WATCH_SCREEN ? CANVAS_ROWS - 2 : CANVAS_ROWS;
    if (cabinet->ui.seconds >= cabinet->notice.until)
        return;
    for (Span rest = text; rest.size; row--)
        canvas_take_line(canvas, &rest, CANVAS_COLUMNS - 2);
    for (Span rest = text; rest.size; row++) {
        canvas_fill(canvas, 0, row, CANVAS_COLUMNS, 1, ' ', pen);
        canvas_span(canvas, 1, row, canvas_take_line(canvas, &rest, CANVAS_COLUMNS - 2), pen);
    }
}

void cabinet_draw_cells(Cabinet *cabinet, Canvas *canvas)
{
    const Screen *screen = top_screen(cabinet);
    Sheet sheet;
    canvas_clear(canvas);
    Outline outline = lay_out(cabinet, canvas, &sheet);
    if (screen == &MENU_SCREEN) {
        draw_preview_cells(cabinet, canvas);
    } else if (screen == &PLAY_SCREEN) {
        draw_game(cabinet, canvas);
    } else if (screen == &WATCH_SCREEN) {
        Scene scene = viewer_scene(&cabinet->watch->viewer, &cabinet->ui);
        cabinet->watch->viewer.run.game->view->draw_cells(cabinet->watch->viewer.view, &scene, canvas, false);
    }
    if (outline.is_card && sheet.count)
        draw_card(canvas, &sheet, outline.columns);
    sheet_draw(&sheet, canvas, &cabinet->ui);
    if (sheet.first_line + sheet.rows < sheet.line_count)
        canvas_centred(canvas, CANVAS_COLUMNS / 2, CANVAS_ROWS - 1, "v v v", (Pen){.ink = DIM_TEXT});
    draw_notice_cells(cabinet, canvas);
    free(sheet.items);
}

void cabinet_point_at_cell(Cabinet *cabinet, const Canvas *canvas, PointerPhase phase, int column, int row)
{
    Sheet sheet;
    lay_out(cabinet, canvas, &sheet);
    const SheetItem *item = sheet_item_at(&sheet, column, row);
    if (item && (phase == POINTER_DOWN || (phase == POINTER_MOVE && item->widget->role == ROLE_SLIDER))) {
        Label id = text_format("%s", item->widget->id); /* acting on it rewrites the widgets */
        cabinet_activate(cabinet, id.text, sheet_value_at(&sheet, item, column));
    } else if (top_screen(cabinet) == &PLAY_SCREEN && cabinet->play->phase == PLAY_RUNNING
               && cabinet->play->replay.game->view->point_at_cell) {
        Scene scene = viewer_scene(&cabinet->play->viewer, &cabinet->ui);
        Point at = cabinet->play->replay.game->view->point_at_cell(&scene, column, row);
        if (at.x >= 0 || phase == POINTER_UP)
            cabinet_pointer(cabinet, DEVICE_KEYBOARD,
                            (Pointer){at.x < 0 ? POINTER_CANCEL : phase,
                                      0,
                                      {at.x * cabinet->scale, at.y * cabinet->scale}},
                            1, false);
    }
    free(sheet.items);
}
