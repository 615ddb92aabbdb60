/* The rules of each of a game's modes, and the controls of the device in hand. */
#include "cabinet/screen.h"

static void draw_mode_tabs(Ui *ui, Leaderboard *leaderboard, Rect *page)
{
    const Game *game = leaderboard->game;
    Grid grid = cut_grid(page, game->mode_count, 96, TOUCH_SIZE);
    for (int mode = 0; mode < game->mode_count; mode++) {
        Button tab = {game->modes[mode].name[ui->language], .is_switch = true,
                      .on = mode == leaderboard->mode};
        if (ui_button(ui, text_format("rules-%s", game->modes[mode].id).text, grid_cell(grid, mode), tab))
            leaderboard->mode = mode;
    }
    ui_prefer(ui, text_format("rules-%s", game->modes[leaderboard->mode].id).text);
    cut_top(page, GRID_GAP, 0);
}

static void draw_controls(Cabinet *cabinet, const Game *game, Rect *page)
{
    Ui *ui = &cabinet->ui;
    Legend legend = legend_for(&cabinet->settings, &cabinet->hardware, game, ui);
    Section section = begin_section(ui, page, game->color);
    add_section_heading(ui, &section, (Icon)(ICON_KEYBOARD + ui->device),
                        SAY(ui->language, "조작", "Controls"), game->color);
    ui_legend(ui, &legend, cut_top(&section.rest, 32 * (float)legend.count, GRID_GAP), INK);
    end_section(ui, section, page);
}

static void draw(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Leaderboard *leaderboard = shown_leaderboard(cabinet);
    const Game *game = leaderboard->game;
    Label title = text_format(SAY(ui->language, "%s 놀이 방법", "%s: rules"), game->name[ui->language]);
    Rect page = begin_page_scroll(cabinet, draw_page(cabinet, title.text, game->color, 660));
    if (game->view->draw_mode_rules)
        draw_mode_tabs(ui, leaderboard, &page);
    game_draw_rules(game, leaderboard->mode, ui, &page);
    draw_controls(cabinet, game, &page);
    ui_end_scroll(ui, page);
}

const Screen RULES_SCREEN = {"rules", .draw = draw};
