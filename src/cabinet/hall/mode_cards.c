/* A card for each of a game's modes, with the best result that a new game of it would have to beat. */
#include "cabinet/hall/state.h"

#include "base/numbers.h"
#include "cabinet/parts/parts.h"
#include "cabinet/play/play.h"

/* A plain card is one button. It stands, with its picture on top, on a wide page. Else it lies,
 * with its picture at the left. */
enum {
    LEAST_STANDING_PAGE_WIDTH = 500,
    MOST_ROOMY_CARDS = 4, /* with more, each is smaller, so that the last is not far away */
    PADDING_SIDE = 10,
    PADDING_END = 8,
    BUTTON_EDGES_ACROSS = 5, /* what a button's own outline and shadow take */
    BUTTON_EDGES_DOWN = 10,
    PICTURE_WIDTH = 96,
    NAME_HEIGHT = 26,
    BEST_HEIGHT = 20,
};

typedef struct {
    bool stands;
    float least_width;  /* if it stands */
    float picture_size; /* its height if it stands, and else its width */
    bool has_foot;      /* for the best result, which otherwise goes beside the name */
} CardShape;

static const CardShape STANDING = {.stands = true, .least_width = 200, .picture_size = 118, .has_foot = true};
static const CardShape SMALL_STANDING = {
    .stands = true, .least_width = 160, .picture_size = 84, .has_foot = true};
static const CardShape LYING = {.picture_size = PICTURE_WIDTH, .has_foot = true};
static const CardShape SMALL_LYING = {.picture_size = 68};

/* A card of levels has a head, and then a button for each. */
enum {
    LEAST_HEAD_HEIGHT = 76,
    HEAD_MARGIN = 3,
    HEAD_GAP = 8,
    LEAST_WIDE_HEAD_WIDTH = 400, /* its picture is then twice as wide */
    LEAST_LEVEL_WIDTH = 135,
    LEVEL_HEIGHT = 56,
};

static const TextStyle NAME_STYLE = {.size = 22, .align = ALIGN_LEFT};
static const TextStyle BLURB_STYLE = {.size = 14, .align = ALIGN_LEFT};
static const TextStyle BEST_STYLE = {.size = 17, .color = 0xb85a00ffu, .align = ALIGN_LEFT};
static const TextStyle NO_BEST_STYLE = {.size = 13, .color = FADED_INK, .align = ALIGN_LEFT};

static const Mode *mode_of(Leaderboard leaderboard)
{
    return &leaderboard.game->modes[leaderboard.mode];
}

static const char *blurb_of(const Mode *mode, Language language)
{
    return mode->blurb[language] ? mode->blurb[language] : "";
}

/* A plain card has one button, which counts as that of level 1. */
static Label button_id(const Mode *mode, int level)
{
    if (mode->level_names)
        return level_button_id(mode, level);
    return text_format("mode-%s", mode->id);
}

Label best_on_leaderboard(const Cabinet *cabinet, Leaderboard leaderboard)
{
    const Record *best = record_to_beat(&cabinet->records, leaderboard, PERIOD_EVER, 0);
    if (!best)
        return (Label){0};
    return text_format("★ %s", record_result(best).text);
}

/* A mode without named levels may still have been started on several, by a program or a flag. */
static Label best_on_any_level(const Cabinet *cabinet, Leaderboard leaderboard)
{
    Label best = best_on_leaderboard(cabinet, leaderboard);
    while (!best.text[0] && leaderboard.first_level < mode_of(leaderboard)->last_level) {
        leaderboard.first_level++;
        best = best_on_leaderboard(cabinet, leaderboard);
    }
    return best;
}

/* They are all as tall as the one with the longest blurb. */
static float plain_card_height(const Game *game, Language language, float width, CardShape shape)
{
    float words_width = width - 2 * PADDING_SIDE - BUTTON_EDGES_ACROSS;
    if (!shape.stands)
        words_width -= shape.picture_size + PADDING_SIDE;
    float blurb_height = 0;
    for (int i = 0; i < game->mode_count; i++) {
        const Mode *mode = &game->modes[i];
        if (!mode->level_names && mode->blurb[language])
            blurb_height =
                max_float(blurb_height, paragraph_height(mode->blurb[language], words_width, BLURB_STYLE));
    }
    float height = NAME_HEIGHT + blurb_height + (2 * PADDING_END + BUTTON_EDGES_DOWN);
    if (shape.has_foot)
        height += BEST_HEIGHT;
    if (shape.stands)
        height += shape.picture_size + GRID_GAP;
    return height;
}

static void draw_foot(Ui *ui, const Mode *mode, Label best, Rect foot)
{
    if (best.text[0])
        draw_text(&ui->draw, best.text, foot, BEST_STYLE);
    else if (mode->is_unranked)
        draw_text(&ui->draw, SAY(ui->language, "기록에 오르지 않아요", "Sets no records"), foot,
                  NO_BEST_STYLE);
    else
        draw_text(&ui->draw, SAY(ui->language, "아직 기록 없음", "No record yet"), foot, NO_BEST_STYLE);
}

static bool draw_plain_card(Cabinet *cabinet, Leaderboard leaderboard, Rect rect, CardShape shape)
{
    Ui *ui = &cabinet->ui;
    const Mode *mode = mode_of(leaderboard);
    const char *name = mode->name[ui->language];
    const char *blurb = blurb_of(mode, ui->language);
    Label best = best_on_any_level(cabinet, leaderboard);
    Label label = text_format("%s. %s", name, blurb);
    if (best.text[0])
        label = text_format("%s %s. %s", name, best.text, blurb);
    Rect face;
    bool pressed = ui_blank_button(ui, button_id(mode, 1).text, rect, (Button){.label = label.text}, &face);

    face = rect_inset(face, PADDING_SIDE, PADDING_END);
    Rect picture;
    if (shape.stands)
        picture = cut_top(&face, shape.picture_size, GRID_GAP);
    else
        picture = cut_left(&face, shape.picture_size, PADDING_SIDE);
    draw_mode_picture(cabinet, leaderboard.game, leaderboard.mode, picture);
    Rect name_row = cut_top(&face, NAME_HEIGHT, 0);
    if (shape.has_foot) {
        draw_foot(ui, mode, best, cut_bottom(&face, BEST_HEIGHT, 0));
    } else if (best.text[0]) {
        float width = text_width(span_of(best.text), BEST_STYLE.face, BEST_STYLE.size) + 1;
        draw_text(&ui->draw, best.text, cut_right(&name_row, width, GRID_GAP), BEST_STYLE);
    }
    draw_text(&ui->draw, name, name_row, NAME_STYLE);
    float blurb_height = paragraph_height(blurb, face.width, BLURB_STYLE);
    draw_paragraph(&ui->draw, blurb, cut_top(&face, blurb_height, 0), BLURB_STYLE);
    return pressed;
}

/* A lone card stands only if it has the page to itself. */
static CardShape shape_for(const Game *game, int count, float page_width)
{
    bool stands = page_width > LEAST_STANDING_PAGE_WIDTH && (count > 1 || game->mode_count == 1);
    if (count > MOST_ROOMY_CARDS)
        return stands ? SMALL_STANDING : SMALL_LYING;
    return stands ? STANDING : LYING;
}

static void draw_plain_cards(Cabinet *cabinet, const Game *game, Rect *page, Leaderboard *chosen)
{
    int count = 0;
    for (int mode = 0; mode < game->mode_count; mode++)
        if (!game->modes[mode].level_names)
            count++;
    if (count == 0)
        return;
    CardShape shape = shape_for(game, count, page->width);
    float least_width = shape.stands ? shape.least_width : page->width;
    /* A card's height depends on its width, so the grid is first tried on a copy of the page. */
    Rect copy = *page;
    Grid trial = cut_grid(&copy, count, least_width, 1);
    float height = plain_card_height(game, cabinet->ui.language, grid_cell(trial, 0).width, shape);
    Grid grid = cut_grid(page, count, least_width, height);
    int cell = 0;
    for (int mode = 0; mode < game->mode_count; mode++) {
        if (game->modes[mode].level_names)
            continue;
        Leaderboard leaderboard = newest_leaderboard(game, mode, 1);
        if (draw_plain_card(cabinet, leaderboard, grid_cell(grid, cell), shape))
            *chosen = leaderboard;
        cell++;
    }
}

static bool draw_level_button(Cabinet *cabinet, Leaderboard leaderboard, Rect rect)
{
    Ui *ui = &cabinet->ui;
    const Mode *mode = mode_of(leaderboard);
    int level = leaderboard.first_level;
    Label best = best_on_leaderboard(cabinet, leaderboard);
    Button button = {.label = mode->level_names[level - 1][ui->language],
                     .color = pale(leaderboard.game->color),
                     .text_size = 17};
    if (best.text[0])
        button.note = best.text;
    if (level > farthest_level(cabinet, leaderboard.game, leaderboard.mode)) {
        button.icon = ICON_LOCK;
        button.disabled = true;
    }
    if (level == mode->shared_level && mode->sharing_needs_keys && !ui->has[DEVICE_KEYBOARD]) {
        button.note = SAY(ui->language, "키보드가 필요해요", "Needs a keyboard");
        button.disabled = true;
    }
    return ui_button(ui, button_id(mode, level).text, rect, button);
}

static void draw_head(Cabinet *cabinet, const Game *game, int mode, Rect *rest)
{
    Ui *ui = &cabinet->ui;
    const char *blurb = blurb_of(&game->modes[mode], ui->language);
    float picture_width = rest->width > LEAST_WIDE_HEAD_WIDTH ? 2 * PICTURE_WIDTH : PICTURE_WIDTH;
    float words_width = rest->width - picture_width - 2 * HEAD_MARGIN - PADDING_SIDE;
    float words_height = NAME_HEIGHT + paragraph_height(blurb, words_width, BLURB_STYLE) + HEAD_GAP;
    Rect head = cut_top(rest, max_float(LEAST_HEAD_HEIGHT, words_height), HEAD_GAP);
    head = rect_inset(head, HEAD_MARGIN, HEAD_MARGIN);
    draw_mode_picture(cabinet, game, mode, cut_left(&head, picture_width, PADDING_SIDE));
    ui_text(ui, game->modes[mode].name[ui->language], cut_top(&head, NAME_HEIGHT, 0), NAME_STYLE);
    add_paragraph(ui, &head, blurb, BLURB_STYLE);
}

static void draw_level_buttons(Cabinet *cabinet, const Game *game, int mode, Rect *rest, Leaderboard *chosen)
{
    int last_level = game->modes[mode].last_level;
    Grid grid = cut_grid(rest, last_level, LEAST_LEVEL_WIDTH, LEVEL_HEIGHT);
    for (int level = 1; level <= last_level; level++) {
        Leaderboard leaderboard = newest_leaderboard(game, mode, level);
        if (draw_level_button(cabinet, leaderboard, grid_cell(grid, level - 1)))
            *chosen = leaderboard;
    }
}

/* For a mode whose levels are choices: of a rival, of a stage, or of a puzzle. */
static void draw_levels_card(Cabinet *cabinet, const Game *game, int mode, Rect *page, Leaderboard *chosen)
{
    Section card = begin_section(&cabinet->ui, page, SAND);
    draw_head(cabinet, game, mode, &card.rest);
    if (game->modes[mode].is_one_level_a_game && game->view->draw_level_picture)
        draw_level_tiles(cabinet, game, mode, &card.rest, chosen);
    else
        draw_level_buttons(cabinet, game, mode, &card.rest, chosen);
    end_section(&cabinet->ui, card, page);
}

void draw_mode_cards(Cabinet *cabinet, const Game *game, Rect *page, Leaderboard *chosen)
{
    draw_plain_cards(cabinet, game, page, chosen);
    for (int mode = 0; mode < game->mode_count; mode++)
        if (game->modes[mode].level_names)
            draw_levels_card(cabinet, game, mode, page, chosen);
    ui_prefer(&cabinet->ui, button_id(&game->modes[0], 1).text);
}
