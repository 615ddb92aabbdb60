/* The cabinet in a terminal: a game's own cells, and a sheet of the screen's widgets. */
#include "cabinet/inside.h"

#include "base/numbers.h"
#include "cabinet/sheet.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_COLUMNS = 74, CARD_COLUMNS = 46, MENU_COLUMNS = 36 };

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

static bool shows_card(const Cabinet *cabinet)
{
    const Play *play = &cabinet->play;
    return play->phase == PLAY_PAUSED || (play->phase == PLAY_ENDED && play->phase_ticks >= END_CARD_TICKS);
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

static void lay_out(Cabinet *cabinet, const Canvas *canvas, Sheet *sheet)
{
    const Ui *ui = &cabinet->ui;
    const Screen *screen = top_screen(cabinet);
    bool is_play = screen == &PLAY_SCREEN, is_watch = screen == &WATCH_SCREEN,
         is_menu = screen == &MENU_SCREEN;
    int columns = is_play ? CARD_COLUMNS : is_menu ? MENU_COLUMNS : is_watch ? CANVAS_COLUMNS : PAGE_COLUMNS;
    int first = is_watch ? place_of(ui, "toggle") : 0;
    if (is_play)
        first = shows_card(cabinet) || play_shows_choices(cabinet) ? place_of(ui, "title") : ui->widget_count;
    sheet_lay_out(sheet, canvas, ui, first, columns,
                  cabinet->field ? buffer_span(&cabinet->field->edit.text) : (Span){0});
    sheet->rows = min_int(sheet->line_count, CANVAS_ROWS - 2);
    sheet->left = is_menu ? 1 : (CANVAS_COLUMNS - columns) / 2;
    sheet->top = is_watch             ? CANVAS_ROWS - sheet->rows
                 : is_play || is_menu ? (CANVAS_ROWS - sheet->rows) / 2
                                      : 1;
    sheet->first_line = first_shown_line(sheet, ui);
}

static void draw_card(Canvas *canvas, const Sheet *sheet)
{
    Pen edge = {.ink = DIM_TEXT};
    canvas_fill(canvas, sheet->left - 2, sheet->top - 1, CARD_COLUMNS + 4, sheet->rows + 2, '-', edge);
    canvas_fill(canvas, sheet->left - 2, sheet->top, CARD_COLUMNS + 4, sheet->rows, '|', edge);
    canvas_fill(canvas, sheet->left - 1, sheet->top, CARD_COLUMNS + 2, sheet->rows, ' ', (Pen){0});
}

static void draw_game(Cabinet *cabinet, Canvas *canvas)
{
    Play *play = &cabinet->play;
    const Game *game = play->stage.run.game;
    Legend legend = legend_for(&cabinet->settings, &cabinet->hardware, game, &cabinet->ui);
    Scene scene = stage_scene(&play->stage, &cabinet->ui);
    scene.paused = play->phase == PLAY_PAUSED || play->phase == PLAY_COUNTING_DOWN;
    legend.count = shows_card(cabinet) ? 0 : legend.count;
    scene.legend = &legend;
    game->view->draw_cells(play->stage.view, &scene, canvas, false);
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
static void draw_preview(Cabinet *cabinet, Canvas *canvas)
{
    const char *name = strchr(cabinet->ui.focused, '-');
    for (int i = 0; i < game_count() && name; i++) {
        Stage *stage = &cabinet->previews[i].stage;
        if (strcmp(name + 1, game_at(i)->id) != 0)
            continue;
        Scene scene = stage_scene(stage, &cabinet->ui);
        bool has_cells = game_at(i)->view->draw_cells;
        if (has_cells && stage->run.game)
            game_at(i)->view->draw_cells(stage->view, &scene, canvas, true);
        canvas_centred(canvas, 60, has_cells ? 22 : 11,
                       has_cells ? SAY(cabinet->ui.language, "봇이 하는 중", "Bot playing")
                                 : SAY(cabinet->ui.language, "창이나 브라우저에서 해요",
                                       "It needs a window or a browser"),
                       (Pen){.ink = DIM_TEXT});
    }
}

static void draw_notice_cells(const Cabinet *cabinet, Canvas *canvas)
{
    Span rest = span_of(cabinet->notice.text.text[cabinet->ui.language]);
    Pen pen = {WHITE, cabinet->notice.is_bad ? 0xc22f35ffu : 0x23806affu, true, true};
    for (int row = 0; rest.size && cabinet->ui.seconds < cabinet->notice.until; row++) {
        canvas_fill(canvas, 0, row, CANVAS_COLUMNS, 1, ' ', pen);
        canvas_span(canvas, 1, row, canvas_take_line(canvas, &rest, CANVAS_COLUMNS - 2), pen);
    }
}

void cabinet_draw_cells(Cabinet *cabinet, Canvas *canvas)
{
    const Screen *screen = top_screen(cabinet);
    Sheet sheet;
    canvas_clear(canvas);
    lay_out(cabinet, canvas, &sheet);
    if (screen == &MENU_SCREEN) {
        draw_preview(cabinet, canvas);
    } else if (screen == &PLAY_SCREEN) {
        draw_game(cabinet, canvas);
        if (sheet.count)
            draw_card(canvas, &sheet);
    } else if (screen == &WATCH_SCREEN) {
        Scene scene = stage_scene(&cabinet->watch.stage, &cabinet->ui);
        cabinet->watch.stage.run.game->view->draw_cells(cabinet->watch.stage.view, &scene, canvas, false);
    }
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
    } else if (top_screen(cabinet) == &PLAY_SCREEN && cabinet->play.phase == PLAY_RUNNING
               && cabinet->play.replay.game->view->point_at_cell) {
        Scene scene = stage_scene(&cabinet->play.stage, &cabinet->ui);
        Point at = cabinet->play.replay.game->view->point_at_cell(&scene, column, row);
        if (at.x >= 0 || phase == POINTER_UP)
            cabinet_pointer(cabinet, DEVICE_KEYBOARD,
                            (Pointer){at.x < 0 ? POINTER_CANCEL : phase,
                                      0,
                                      {at.x * cabinet->scale, at.y * cabinet->scale}},
                            1, false);
    }
    free(sheet.items);
}
