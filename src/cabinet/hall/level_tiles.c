/* Choosing among dozens of levels: a button for the one to do next, and then a small tile for each, which
 * shows whether it is solved, open or closed. */
#include "cabinet/hall/state.h"

#include "cabinet/parts/parts.h"
#include "cabinet/play/play.h"

enum {
    NEXT_HEIGHT = 50,
    TALLY_WIDTH = 112,
    LEAST_TILE_WIDTH = 54,
    TILE_HEIGHT = 78,
    TILE_PADDING = 3,
    CAPTION_HEIGHT = 17,
    TERMINAL_COLUMNS = 5, /* of tiles: a row of the window has to be one line there */
};

#define SOLVED_GREEN 0xa8f0d0ffu

typedef struct {
    Leaderboard leaderboard;
    const char *name;
    const Record *best; /* NULL until it is solved */
    int stars;          /* of the best, in a mode that has them */
    bool is_open;
} Level;

Label level_button_id(const Mode *mode, int level)
{
    return text_format("mode-%s-%d", mode->id, level);
}

static Level level_numbered(const Cabinet *cabinet, const Game *game, int mode, int number)
{
    Level level = {.leaderboard = newest_leaderboard(game, mode, number),
                   .name = game->modes[mode].level_names[number - 1][cabinet->ui.language]};
    level.best = record_to_beat(&cabinet->records, level.leaderboard, PERIOD_EVER, 0);
    if (level.best && game->modes[mode].count_stars)
        level.stars = game->modes[mode].count_stars(level.best->standing);
    level.is_open = level.best || number <= farthest_level(cabinet, game, mode);
    return level;
}

/* A screen reader is told all. A terminal shows the label itself, so there all are short and equally wide. */
static Label label_of_level(const Cabinet *cabinet, Level level)
{
    Language language = cabinet->ui.language;
    int number = level.leaderboard.first_level;
    if (cabinet->host.is_terminal) {
        if (level.best)
            return text_format("%2d *%5s", number, record_result(level.best).text);
        if (level.is_open)
            return text_format("%2d %6s", number, "");
        return text_format("%2d %s", number, SAY(language, "  잠김", "closed"));
    }
    if (level.stars > 0)
        return text_format(SAY(language, "%s, 별 %d개", "%s, %d of 3 stars"), level.name, level.stars);
    if (level.best)
        return text_format(SAY(language, "%s, 풀었음, ★ %s", "%s, solved, ★ %s"), level.name,
                           record_result(level.best).text);
    if (level.is_open)
        return text_format("%s", level.name);
    return text_format(SAY(language, "%s, 잠김", "%s, closed"), level.name);
}

static void draw_stars(DrawList *list, int earned, Rect rect)
{
    enum { STARS = 3, RADIUS = 8 };
    for (int i = 0; i < STARS; i++) {
        Paint paint = {.line = FADED_INK, .line_width = 1};
        if (i < earned)
            paint = (Paint){.fill = SUN, .low = ORANGE, .line = INK, .line_width = 1.5f};
        draw_star(list, rect_centre(rect_part(rect, STARS, 1, i, 0)), RADIUS, 5, 0.52f, paint);
    }
}

/* Its picture, or a lock; and under that its number, with its best result if it has one. */
static bool draw_tile(Cabinet *cabinet, Level level, Rect rect)
{
    Ui *ui = &cabinet->ui;
    const Game *game = level.leaderboard.game;
    int mode = level.leaderboard.mode;
    int number = level.leaderboard.first_level;
    Label label = label_of_level(cabinet, level);
    Button button = {
        .label = label.text, .color = level.best ? SOLVED_GREEN : SUN, .disabled = !level.is_open};
    Rect face;
    bool pressed = ui_blank_button(ui, level_button_id(&game->modes[mode], number).text, rect, button, &face);

    face = rect_inset(face, TILE_PADDING, TILE_PADDING);
    Rect caption = cut_bottom(&face, CAPTION_HEIGHT, 1);
    Label digits = text_format("%d", number);
    if (!level.is_open) {
        draw_icon(&ui->draw, ICON_LOCK, rect_centre(face), 22, FADED_INK);
        draw_text(&ui->draw, digits.text, caption, (TextStyle){.size = 16, .color = FADED_INK});
        return pressed;
    }
    draw_box(&ui->draw, face, 10, (Paint){.fill = NIGHT});
    game->view->draw_level_picture(ui, rect_inset(face, TILE_PADDING, TILE_PADDING), mode, number);
    if (level.stars > 0) {
        draw_stars(&ui->draw, level.stars, caption);
        return pressed;
    }
    if (level.best) {
        Point corner = {rect_right(rect) - 7, rect.y + 7};
        draw_circle(&ui->draw, corner, 9, (Paint){.fill = GOOD_NEWS_GREEN, .line = INK, .line_width = 2});
        draw_icon(&ui->draw, ICON_CHECK, corner, 10, WHITE);
        draw_text(&ui->draw, record_result(level.best).text, cut_right(&caption, caption.width / 2, 0),
                  (TextStyle){.size = 12, .color = GOOD_NEWS_GREEN});
    }
    draw_text(&ui->draw, digits.text, caption, (TextStyle){.size = 16});
    return pressed;
}

/* It offers the farthest that is open and unsolved, so a level that was skipped waits until the rest are
 * done. */
static void draw_next_row(Cabinet *cabinet, const Game *game, int mode, Rect row, Leaderboard *chosen)
{
    Ui *ui = &cabinet->ui;
    int last_level = game->modes[mode].last_level;
    int solved = 0;
    Level next = {0};
    for (int number = 1; number <= last_level; number++) {
        Level level = level_numbered(cabinet, game, mode, number);
        if (level.best)
            solved++;
        else if (level.is_open)
            next = level;
    }
    if (!next.is_open) {
        Label all =
            text_format(SAY(ui->language, "%d개를 모두 풀었어요!", "You have solved all %d!"), last_level);
        ui_text(ui, all.text, row, (TextStyle){.size = 22, .color = GOOD_NEWS_GREEN});
        return;
    }
    Rect tally_place = cut_right(&row, TALLY_WIDTH, GRID_GAP);
    Button go_on = {.label = next.name, .icon = ICON_PLAY, .color = SUN};
    if (ui_button(ui, text_format("mode-%s", game->modes[mode].id).text, row, go_on))
        *chosen = next.leaderboard;
    Label tally = text_format(SAY(ui->language, "%d / %d 해결", "%d / %d solved"), solved, last_level);
    ui_text(ui, tally.text, tally_place, (TextStyle){.size = 17});
}

void draw_level_tiles(Cabinet *cabinet, const Game *game, int mode, Rect *rest, Leaderboard *chosen)
{
    int last_level = game->modes[mode].last_level;
    float least_width = LEAST_TILE_WIDTH;
    if (cabinet->host.is_terminal)
        least_width = rest->width / (TERMINAL_COLUMNS + 1);
    draw_next_row(cabinet, game, mode, cut_top(rest, NEXT_HEIGHT, 2 * GRID_GAP), chosen);
    Grid grid = cut_grid(rest, last_level, least_width, TILE_HEIGHT);
    for (int number = 1; number <= last_level; number++) {
        Level level = level_numbered(cabinet, game, mode, number);
        if (draw_tile(cabinet, level, grid_cell(grid, number - 1)))
            *chosen = level.leaderboard;
    }
}
