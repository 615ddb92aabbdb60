/* A game's modes, to choose from. */
#include "cabinet/inside.h"

void open_modes(Cabinet *cabinet, const Game *game)
{
    cabinet->shown_board = (Board){game, 0, 1};
    open_screen(cabinet, &MODES_SCREEN);
}

static bool draw_mode(Cabinet *cabinet, Board board, Rect rect)
{
    Ui *ui = &cabinet->ui;
    const Mode *mode = &board.game->modes[board.mode];
    const Record *best[RECORDS_KEPT];
    Rect face;
    Label label = text_format("%s. %s", mode->name[ui->language], mode->blurb[ui->language]);
    bool pressed =
        ui_blank_button(ui, text_format("mode-%s", mode->id).text, rect,
                        (Button){label.text, .color = color_lighter(board.game->color, 0.6f)}, &face);
    face = rect_inset(face, 14, 8);
    Rect heading = cut_top(&face, 28, 2);
    draw_text(&ui->draw, mode->name[ui->language], heading, (TextStyle){24, .align = ALIGN_LEFT});
    if (records_best(&cabinet->records, board, PERIOD_EVER, 0, best))
        draw_text(&ui->draw, text_format("★ %s", record_result(best[0]).text).text, heading,
                  (TextStyle){17, .align = ALIGN_RIGHT});
    draw_paragraph(&ui->draw, mode->blurb[ui->language], face, (TextStyle){16, .align = ALIGN_LEFT});
    return pressed;
}

static void draw(Cabinet *cabinet)
{
    const Game *game = cabinet->shown_board.game;
    Rect page = begin_page_scroll(cabinet, draw_page(cabinet, game->name[cabinet->ui.language], 520));
    int chosen = -1;
    for (int mode = 0; mode < game->mode_count; mode++)
        if (draw_mode(cabinet, (Board){game, mode, 1}, cut_top(&page, 94, 10)))
            chosen = mode;
    ui_end_scroll(&cabinet->ui, page);
    if (chosen < 0)
        return;
    Launch wanted = {game, usual_setup(game, chosen, new_seed(cabinet)), .has_mode = true};
    if (!play_saved(cabinet, game, &wanted, false))
        play_new(cabinet, game, wanted.setup, false);
}

const Screen MODES_SCREEN = {"modes", .draw = draw};
