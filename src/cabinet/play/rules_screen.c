/* The rules of each of a game's modes, and the controls of the device in hand. */
#include "cabinet/play/play.h"

#include "cabinet/parts/parts.h"
#include "games/defaults.h"

enum { PAGE_WIDTH = 660, LEAST_TAB_WIDTH = 96, LEGEND_ROW_HEIGHT = 32 };

static Label tab_id(const Game *game, int mode)
{
    return text_format("rules-%s", game->modes[mode].id);
}

static void draw_mode_tabs(Ui *ui, Subject *subject, Rect *page)
{
    const Game *game = subject->game;
    Grid grid = cut_grid(page, game->mode_count, LEAST_TAB_WIDTH, TOUCH_SIZE);
    for (int mode = 0; mode < game->mode_count; mode++) {
        Button tab = {
            .label = game->modes[mode].name[ui->language], .is_switch = true, .on = mode == subject->mode};
        if (ui_button(ui, tab_id(game, mode).text, grid_cell(grid, mode), tab))
            subject->mode = mode;
    }
    ui_prefer(ui, tab_id(game, subject->mode).text);
    cut_top(page, GRID_GAP, 0);
}

static void draw_controls(Cabinet *cabinet, const Game *game, Rect *page)
{
    Ui *ui = &cabinet->ui;
    Legend legend =
        legend_for(&cabinet->settings, &cabinet->hardware, game, shown_subject(cabinet)->mode, ui);
    Section section = begin_section(ui, page, game->color);
    const char *title = SAY(ui->language, "조작", "Controls");
    add_section_heading(ui, &section, device_icon(ui->device), title, game->color);
    ui_legend(ui, &legend, cut_top(&section.rest, LEGEND_ROW_HEIGHT * (float)legend.count, GRID_GAP), INK);
    end_section(ui, section, page);
}

static void draw(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Subject *subject = shown_subject(cabinet);
    const Game *game = subject->game;
    Label title = text_format(SAY(ui->language, "%s 놀이 방법", "%s: rules"), game->name[ui->language]);
    Rect inside = draw_page(cabinet, title.text, game->color, PAGE_WIDTH);
    Rect page = begin_page_scroll(cabinet, inside);
    if (game->view->draw_mode_rules)
        draw_mode_tabs(ui, subject, &page);
    game_draw_rules(game, subject->mode, ui, &page);
    draw_controls(cabinet, game, &page);
    ui_end_scroll(ui, page);
}

const Screen RULES_SCREEN = {.name = "rules", .draw = draw};
