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

/* Returns the level that was chosen, or 0. */
static int draw_levels(Cabinet *cabinet, const Game *game, const Mode *mode, Rect rect)
{
    Ui *ui = &cabinet->ui;
    int chosen = 0;
    draw_well(&ui->draw, rect, SAND);
    rect = rect_inset(rect, 14, 8);
    ui_text(ui, mode->name[ui->language], cut_top(&rect, 28, 2), (TextStyle){24, .align = ALIGN_LEFT});
    ui_text(ui, mode->blurb[ui->language], cut_top(&rect, 22, 8), (TextStyle){16, .align = ALIGN_LEFT});
    for (int level = 1, index = (int)(mode - game->modes); level <= mode->last_level; level++) {
        const Record *best[RECORDS_KEPT];
        Label result = records_best(&cabinet->records, (Board){game, index, level}, PERIOD_EVER, 0, best)
                           ? text_format("★ %s", record_result(best[0]).text)
                           : (Label){0};
        if (ui_button(ui, text_format("mode-%s-%d", mode->id, level).text,
                      rect_part(rect, 2, (mode->last_level + 1) / 2, level - 1, 8),
                      (Button){mode->level_names[level - 1][ui->language],
                               .color = color_lighter(game->color, 0.6f),
                               .note = result.text[0] ? result.text : NULL,
                               .disabled = level > farthest_level(cabinet, game, index)}))
            chosen = level;
    }
    return chosen;
}

static void draw(Cabinet *cabinet)
{
    const Game *game = cabinet->shown_board.game;
    Rect page = begin_page_scroll(cabinet, draw_page(cabinet, game->name[cabinet->ui.language], 520));
    Board chosen = {0};
    for (int i = 0; i < game->mode_count; i++) {
        const Mode *mode = &game->modes[i];
        int rows = (mode->last_level + 1) / 2;
        int level = mode->level_names
                        ? draw_levels(cabinet, game, mode, cut_top(&page, 72 + 53 * (float)rows, 10))
                        : draw_mode(cabinet, (Board){game, i, 1}, cut_top(&page, 88, 10));
        chosen = level ? (Board){game, i, level} : chosen;
    }
    ui_end_scroll(&cabinet->ui, page);
    ui_prefer(&cabinet->ui,
              text_format(game->modes[0].level_names ? "mode-%s-1" : "mode-%s", game->modes[0].id).text);
    if (!chosen.game)
        return;
    Launch wanted = {game, usual_setup(game, chosen.mode, new_seed(cabinet)), .has_mode = true,
                     .has_level = game->modes[chosen.mode].level_names};
    wanted.setup.level = chosen.first_level;
    if (!play_saved(cabinet, game, &wanted, false))
        play_new(cabinet, game, wanted.setup, false);
}

const Screen MODES_SCREEN = {"modes", .draw = draw};
