/* A game's own page: what it is, the games to go on with, and a card for each mode. */
#include "cabinet/screen.h"

enum { SAVES_SHOWN_FOLDED = 3 };
static const float LEAST_CARD_WIDTH = 200, CARD_PADDING_SIDE = 10, NAME_HEIGHT = 26, BEST_HEIGHT = 20;
static const float PICTURE_HEIGHT = 118, PICTURE_WIDTH = 96, SAVE_HEIGHT = 68, LEVEL_HEIGHT = 56;
static const TextStyle BLURB_STYLE = {14, .align = ALIGN_LEFT};

/* What was pressed. It is acted on once the page is drawn. */
typedef struct {
    const Save *to_continue, *to_discard;
    Leaderboard to_start;
    bool opens_records, opens_rules;
} Pressed;

static void add_caption(Cabinet *cabinet, Rect *page, const char *text)
{
    ui_text(&cabinet->ui, text, cut_top(page, 26, 4),
            (TextStyle){19, CREAM, .outline = INK, .align = ALIGN_LEFT});
}

static void draw_save(Cabinet *cabinet, const Save *save, int index, Rect row, Pressed *pressed)
{
    Ui *ui = &cabinet->ui;
    Label name = save_name(save, ui->language), standing = save_standing(save, ui->language);
    Label label =
        text_format("%s: %s, %s", SAY(ui->language, "이어하기", "Continue"), name.text, standing.text);
    Rect bin = cut_right(&row, TOUCH_SIZE, GRID_GAP), face;
    if (ui_blank_button(ui, text_format("continue-%d", index).text, row, (Button){label.text, .color = SUN},
                        &face))
        pressed->to_continue = save;
    face = rect_inset(face, 8, 7);
    draw_mode_picture(cabinet, save->game, save->setup.mode, cut_left(&face, face.height, 10));
    draw_icon(&ui->draw, ICON_PLAY, rect_centre(cut_right(&face, 20, 2)), 20, INK);
    draw_text(&ui->draw, name.text, cut_top(&face, 21, 0), (TextStyle){19, .align = ALIGN_LEFT});
    draw_paragraph(&ui->draw, standing.text, rect_inset(face, 0, -2), BLURB_STYLE);
    Button discard = {SAY(ui->language, "버리기", "Discard"), ICON_BIN, .icon_only = true, .text_size = 18};
    if (ui_button(ui, text_format("discard-%d", index).text, bin, discard))
        pressed->to_discard = save;
}

static void draw_saves(Cabinet *cabinet, const Game *game, Rect *page, Pressed *pressed)
{
    Ui *ui = &cabinet->ui;
    bool *is_unfolded = &cabinet->stack[cabinet->depth].is_unfolded;
    int count = 0;
    for (const Save *save = cabinet->saves.list; save && save < cabinet->saves.list + cabinet->saves.count;
         save++) {
        if (save->game != game)
            continue;
        if (count == 0)
            add_caption(cabinet, page, SAY(ui->language, "이어하기", "Continue"));
        if (count < SAVES_SHOWN_FOLDED || *is_unfolded)
            draw_save(cabinet, save, count, cut_top(page, SAVE_HEIGHT, GRID_GAP), pressed);
        count++;
    }
    Label all =
        text_format(SAY(ui->language, "저장한 게임 %d개 모두 보기", "Show all %d saved games"), count);
    if (count > SAVES_SHOWN_FOLDED && !*is_unfolded
        && ui_button(ui, "all-saves", cut_top(page, TOUCH_SIZE, GRID_GAP),
                     (Button){all.text, .icon = ICON_DOWN})) {
        *is_unfolded = true;
        ui_focus(ui, text_format("continue-%d", SAVES_SHOWN_FOLDED).text);
    }
    if (count)
        add_caption(cabinet, page, SAY(ui->language, "새로 하기", "New game"));
}

/* Empty if there is none. */
static Label best_of(const Cabinet *cabinet, Leaderboard leaderboard)
{
    const Record *best = record_to_beat(&cabinet->records, leaderboard, PERIOD_EVER, 0);
    return best ? text_format("★ %s", record_result(best).text) : (Label){0};
}

/* A mode without named levels may still have been started on several, by a program or a flag. */
static Label best_on_any_level(const Cabinet *cabinet, Leaderboard leaderboard)
{
    Label best = best_of(cabinet, leaderboard);
    while (!best.text[0] && leaderboard.first_level < leaderboard.game->modes[leaderboard.mode].last_level) {
        leaderboard.first_level++;
        best = best_of(cabinet, leaderboard);
    }
    return best;
}

/* A card stands, with its picture on top, if several fit side by side. Else it lies, with it at the left. */
static float card_height(const Game *game, Language language, float width, bool stands)
{
    float words_width = width - 2 * CARD_PADDING_SIDE - 5 - (stands ? 0 : PICTURE_WIDTH + CARD_PADDING_SIDE),
          blurb = 0;
    for (int i = 0; i < game->mode_count; i++)
        if (!game->modes[i].level_names && game->modes[i].blurb[language])
            blurb =
                max_float(blurb, paragraph_height(game->modes[i].blurb[language], words_width, BLURB_STYLE));
    return NAME_HEIGHT + blurb + BEST_HEIGHT + 26 + (stands ? PICTURE_HEIGHT + GRID_GAP : 0);
}

static const char *blurb_of(const Mode *mode, Language language)
{
    return mode->blurb[language] ? mode->blurb[language] : "";
}

static void draw_mode_card(Cabinet *cabinet, Leaderboard leaderboard, Rect rect, bool stands,
                           Pressed *pressed)
{
    Ui *ui = &cabinet->ui;
    const Mode *mode = &leaderboard.game->modes[leaderboard.mode];
    const char *name = mode->name[ui->language], *blurb = blurb_of(mode, ui->language);
    Label best = best_on_any_level(cabinet, leaderboard);
    Label label = text_format("%s%s%s. %s", name, best.text[0] ? " " : "", best.text, blurb);
    Rect face;
    if (ui_blank_button(ui, text_format("mode-%s", mode->id).text, rect, (Button){.label = label.text},
                        &face))
        pressed->to_start = leaderboard;
    face = rect_inset(face, CARD_PADDING_SIDE, 8);
    draw_mode_picture(cabinet, leaderboard.game, leaderboard.mode,
                      stands ? cut_top(&face, PICTURE_HEIGHT, GRID_GAP)
                             : cut_left(&face, PICTURE_WIDTH, CARD_PADDING_SIDE));
    draw_text(&ui->draw, name, cut_top(&face, NAME_HEIGHT, 0), (TextStyle){22, .align = ALIGN_LEFT});
    Rect foot = cut_bottom(&face, BEST_HEIGHT, 0);
    draw_paragraph(&ui->draw, blurb, cut_top(&face, paragraph_height(blurb, face.width, BLURB_STYLE), 0),
                   BLURB_STYLE);
    if (best.text[0])
        draw_text(&ui->draw, best.text, foot, (TextStyle){17, 0xb85a00ffu, .align = ALIGN_LEFT});
    else
        draw_text(&ui->draw, SAY(ui->language, "아직 기록 없음", "No record yet"), foot,
                  (TextStyle){13, FADED_INK, .align = ALIGN_LEFT});
}

static void draw_level(Cabinet *cabinet, Leaderboard leaderboard, Rect rect, Pressed *pressed)
{
    Ui *ui = &cabinet->ui;
    const Mode *mode = &leaderboard.game->modes[leaderboard.mode];
    bool is_locked = leaderboard.first_level > farthest_level(cabinet, leaderboard.game, leaderboard.mode);
    bool lacks_keys = leaderboard.first_level == mode->shared_level && mode->sharing_needs_keys
                      && !ui->has[DEVICE_KEYBOARD];
    Label note = lacks_keys ? text_format("%s", SAY(ui->language, "키보드가 필요해요", "Needs a keyboard"))
                            : best_of(cabinet, leaderboard);
    Button button = {mode->level_names[leaderboard.first_level - 1][ui->language],
                     is_locked ? ICON_LOCK : ICON_NONE,
                     pale(leaderboard.game->color),
                     .note = note.text[0] ? note.text : NULL,
                     .disabled = is_locked || lacks_keys,
                     .text_size = 17};
    if (ui_button(ui, text_format("mode-%s-%d", mode->id, leaderboard.first_level).text, rect, button))
        pressed->to_start = leaderboard;
}

/* For a mode whose levels are choices: of a rival, or of a stage. */
static void draw_levels_card(Cabinet *cabinet, Leaderboard leaderboard, Rect *page, Pressed *pressed)
{
    Ui *ui = &cabinet->ui;
    const Mode *mode = &leaderboard.game->modes[leaderboard.mode];
    const char *blurb = blurb_of(mode, ui->language);
    Section card = begin_section(ui, page, SAND);
    float picture_width = card.rest.width > 400 ? 2 * PICTURE_WIDTH : PICTURE_WIDTH;
    float blurb_height =
        paragraph_height(blurb, card.rest.width - picture_width - 6 - CARD_PADDING_SIDE, BLURB_STYLE);
    Rect top = rect_inset(cut_top(&card.rest, max_float(76, NAME_HEIGHT + blurb_height + 8), 8), 3, 3);
    draw_mode_picture(cabinet, leaderboard.game, leaderboard.mode,
                      cut_left(&top, picture_width, CARD_PADDING_SIDE));
    ui_text(ui, mode->name[ui->language], cut_top(&top, NAME_HEIGHT, 0),
            (TextStyle){22, .align = ALIGN_LEFT});
    add_paragraph(ui, &top, blurb, BLURB_STYLE);
    Grid grid = cut_grid(&card.rest, mode->last_level, 135, LEVEL_HEIGHT);
    for (leaderboard.first_level = 1; leaderboard.first_level <= mode->last_level; leaderboard.first_level++)
        draw_level(cabinet, leaderboard, grid_cell(grid, leaderboard.first_level - 1), pressed);
    end_section(ui, card, page);
}

static void draw_modes(Cabinet *cabinet, const Game *game, Rect *page, Pressed *pressed)
{
    int plain_count = 0;
    for (int mode = 0; mode < game->mode_count; mode++)
        plain_count += game->modes[mode].level_names ? 0 : 1;
    if (plain_count) {
        Rect trial = *page;
        bool stands = page->width > 500 && plain_count > 1;
        float least_width = stands ? LEAST_CARD_WIDTH : page->width;
        float width = grid_cell(cut_grid(&trial, plain_count, least_width, 1), 0).width;
        Grid grid =
            cut_grid(page, plain_count, least_width, card_height(game, cabinet->ui.language, width, stands));
        for (int mode = 0, cell = 0; mode < game->mode_count; mode++)
            if (!game->modes[mode].level_names)
                draw_mode_card(cabinet, newest_leaderboard(game, mode, 1), grid_cell(grid, cell++), stands,
                               pressed);
    }
    for (int mode = 0; mode < game->mode_count; mode++)
        if (game->modes[mode].level_names)
            draw_levels_card(cabinet, newest_leaderboard(game, mode, 1), page, pressed);
}

static const char *about(const Game *game, Language language)
{
    return game->about[language] ? game->about[language] : game->tagline[language];
}

static void draw_doors(Ui *ui, Rect row, Pressed *pressed)
{
    pressed->opens_rules =
        ui_button(ui, "rules", rect_part(row, 2, 1, 0, GRID_GAP),
                  (Button){SAY(ui->language, "놀이 방법", "Rules"), ICON_HELP, .color = 0x9bdcffffu});
    pressed->opens_records =
        ui_button(ui, "records", rect_part(row, 2, 1, 1, GRID_GAP),
                  (Button){SAY(ui->language, "기록", "Records"), ICON_TROPHY, .color = 0xffb3cdffu});
}

static void draw_top(Cabinet *cabinet, const Game *game, Rect row)
{
    draw_back_button(cabinet, rect_centred(cut_left(&row, 52, GRID_GAP), 52, TOUCH_SIZE + 4));
    draw_sign(&cabinet->ui, game, row);
    ui_describe(&cabinet->ui, "title", game->name[cabinet->ui.language], row);
}

static void draw_body(Ui *ui, const Game *game, Rect rect)
{
    draw_box(
        &ui->draw, rect, 16,
        (Paint){color_darker(game->color, 0.25f), color_darker(game->color, 0.5f), INK, .line_width = 3.5f});
}

/* Beside the cards: the whole machine. */
static void draw_machine(Cabinet *cabinet, const Game *game, Rect rest, Pressed *pressed)
{
    Ui *ui = &cabinet->ui;
    bool is_large = rest.height > 440;
    TextStyle style = {is_large ? 18 : 14, .color = WHITE};
    draw_top(cabinet, game, cut_top(&rest, is_large ? 64 : TOUCH_SIZE, GRID_GAP));
    draw_body(ui, game, rest);
    rest = rect_inset(rest, 10, 10);
    Rect doors = cut_bottom(&rest, is_large ? 52 : TOUCH_SIZE, 8);
    Rect words = cut_bottom(&rest, paragraph_height(about(game, ui->language), rest.width, style), 10);
    draw_preview(cabinet, game, rect_inset(rest, 3, 3));
    ui_paragraph(ui, about(game, ui->language), words, style);
    draw_doors(ui, doors, pressed);
}

/* Above the cards: its glass, with the words beside it. */
static void draw_banner(Cabinet *cabinet, const Game *game, Rect *page, Pressed *pressed)
{
    Ui *ui = &cabinet->ui;
    TextStyle style = {14, WHITE, .align = ALIGN_LEFT};
    float glass_width = page->width * 0.42f;
    float height = max_float(glass_width * 0.72f, paragraph_height(about(game, ui->language),
                                                                   page->width - glass_width - 30, style));
    Rect rest = cut_top(page, height + TOUCH_SIZE + 28, GRID_GAP + 2);
    draw_body(ui, game, rest);
    rest = rect_inset(rest, 10, 10);
    Rect doors = cut_bottom(&rest, TOUCH_SIZE, 8);
    draw_preview(cabinet, game, rect_inset(cut_left(&rest, glass_width, 10), 2, 2));
    ui_paragraph(ui, about(game, ui->language), rest, style);
    draw_doors(ui, doors, pressed);
}

static void act(Cabinet *cabinet, const Game *game, Pressed pressed)
{
    const Save *save = save_to_continue(cabinet, game);
    if (pressed.to_continue)
        play_continue(cabinet, pressed.to_continue->bookmark.file_name);
    else if (pressed.to_discard)
        ask_to_discard(cabinet, pressed.to_discard);
    else if (pressed.to_start.game)
        play_mode(cabinet, pressed.to_start);
    else if (pressed.opens_records)
        open_records(cabinet, game);
    else if (pressed.opens_rules)
        open_screen_on(cabinet, &RULES_SCREEN, newest_leaderboard(game, save ? save->setup.mode : 0, 1));
}

static void draw(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    const Game *game = shown_leaderboard(cabinet)->game;
    Rect rest = rect_centred(rect_inset(cabinet->safe, 10, 6), 1120, 720);
    bool is_wide = rest.width > rest.height && rest.width > 520;
    Pressed pressed = {0};
    draw_hall(cabinet);
    if (is_wide && rest.height > 480)
        rest = rect_inset(rest, 10, 22);
    if (is_wide)
        draw_machine(cabinet, game, cut_left(&rest, rest.width * 0.35f, 14), &pressed);
    else
        draw_top(cabinet, game, cut_top(&rest, TOUCH_SIZE + 4, 0));
    Rect page = begin_page_scroll(cabinet, rest);
    if (!is_wide)
        draw_banner(cabinet, game, &page, &pressed);
    draw_saves(cabinet, game, &page, &pressed);
    draw_modes(cabinet, game, &page, &pressed);
    ui_end_scroll(ui, page);
    ui_prefer(ui, "continue-0");
    ui_prefer(ui, text_format(game->modes[0].level_names ? "mode-%s-1" : "mode-%s", game->modes[0].id).text);
    act(cabinet, game, pressed);
}

static void tick(Cabinet *cabinet)
{
    tick_preview(cabinet, shown_leaderboard(cabinet)->game);
}

static bool is_moving(const Cabinet *cabinet)
{
    return !cabinet->host.is_thin && !cabinet->host.is_terminal;
}

const Screen GAME_SCREEN = {"game", draw, .tick = tick, .is_moving = is_moving, .is_hall = true};
