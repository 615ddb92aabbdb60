/* The page on which keys are bound: the shared ones, or one game's own. */
#include "cabinet/settings/key_prompt.h"

#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"

enum {
    PAGE_WIDTH = 860,
    LEAST_TAB_WIDTH = 96,
    GAP = 4,
    LEAST_ROW_WIDTH = 340,
    ROW_PADDING_SIDE = 5,
    ROW_HEIGHT = TOUCH_SIZE + 2 * GAP,
};

static const float NAME_SHARE = 0.34f; /* of a row; its keys have the rest */

static void draw_slot(Cabinet *cabinet, KeySlot slot, Rect rect, Color color)
{
    int key = key_in(&cabinet->settings, slot);
    KeyCap cap = local_key_cap(&cabinet->hardware, key);
    Button button = {.label = cap.text, .color = WHITE};
    if (key == KEY_NONE)
        button = (Button){.label = "+", .color = pale(color)};
    Label id = text_format("key-%s-%d", control_of(slot.game, slot.button)->id, slot.slot);
    if (ui_button(&cabinet->ui, id.text, rect, button))
        wait_for_key(cabinet, slot, id.text);
}

static void draw_control(Cabinet *cabinet, const Game *game, int button, Rect row)
{
    Ui *ui = &cabinet->ui;
    const Control *control = control_of(game, button);
    Color color = game ? game->color : SUN;
    Label name = text_format("%s", control->name[ui->language]);
    Color paper = pale(color);
    if (count_keys(&cabinet->settings, control) == 0) {
        name = text_format(SAY(ui->language, "%s (키 없음)", "%s (no key)"), control->name[ui->language]);
        paper = WARNING_PINK;
    }
    draw_well(&ui->draw, row, paper);
    row = rect_inset(row, ROW_PADDING_SIDE, GAP);
    Rect name_place = cut_left(&row, row.width * NAME_SHARE, GAP);
    ui_paragraph(ui, name.text, rect_inset(name_place, GAP, 0), (TextStyle){.size = 17, .align = ALIGN_LEFT});
    for (int i = 0; i < KEYS_PER_CONTROL; i++)
        draw_slot(cabinet, (KeySlot){.game = game, .button = button, .slot = i},
                  rect_part(row, KEYS_PER_CONTROL, 1, i, GAP), color);
}

/* With no game, those that are shared. */
static void draw_controls(Cabinet *cabinet, const Game *game, Rect *page)
{
    int first = game ? BUTTON_OWN : 0;
    int count = button_count(game) - first;
    Grid grid = cut_grid(page, count, LEAST_ROW_WIDTH, ROW_HEIGHT);
    for (int i = 0; i < count; i++)
        draw_control(cabinet, game, first + i, grid_cell(grid, i));
}

static bool has_own_keys(const Game *game)
{
    return game->view->control_count > 0;
}

static void draw_tabs(Ui *ui, Subject *shown, Rect *page)
{
    int count = 1; /* the first is for the shared keys */
    for (int i = 0; i < game_count(); i++)
        if (has_own_keys(game_at(i)))
            count++;
    Grid grid = cut_grid(page, count, LEAST_TAB_WIDTH, TOUCH_SIZE);
    Button shared = {
        .label = SAY(ui->language, "어디서나", "Everywhere"), .is_switch = true, .on = !shown->game};
    if (ui_button(ui, "game-all", grid_cell(grid, 0), shared))
        shown->game = NULL;
    int cell = 1;
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        if (!has_own_keys(game))
            continue;
        if (game_tab(ui, game, grid_cell(grid, cell), shown->game == game))
            shown->game = game;
        cell++;
    }
    ui_prefer(ui, text_format("game-%s", shown->game ? shown->game->id : "all").text);
    cut_top(page, GAP, 0);
}

static void reset(Cabinet *cabinet)
{
    settings_load(&cabinet->settings, cabinet->host.store);
    reset_keys(&cabinet->settings);
    settings_save(&cabinet->settings, cabinet->host.store);
}

static void ask_to_reset(Cabinet *cabinet)
{
    Language language = cabinet->ui.language;
    Question question = {.name = "reset keys",
                         .title = SAY(language, "처음대로 되돌릴까요?", "Back to the usual keys?"),
                         .yes = SAY(language, "되돌리기", "Reset them"),
                         .no = SAY(language, "그만두기", "Cancel"),
                         .on_yes = reset};
    ask(cabinet, question,
        SAY(language, "모든 게임에서 바꾼 키가 사라져요.",
            "The keys that you have changed, in every game, will be forgotten."));
}

static void draw(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Subject *shown = shown_subject(cabinet);
    if (shown->game && !has_own_keys(shown->game))
        shown->game = NULL;
    Rect inside = draw_page(cabinet, SAY(ui->language, "키 바꾸기", "Keys"), TOMATO, PAGE_WIDTH);
    Rect page = begin_page_scroll(cabinet, inside);
    draw_tabs(ui, shown, &page);
    draw_controls(cabinet, shown->game, &page);
    Button usual = {.label = SAY(ui->language, "처음대로 되돌리기", "Back to the usual keys"),
                    .icon = ICON_AGAIN};
    bool resets = ui_button(ui, "reset-keys", cut_top(&page, TOUCH_SIZE, 0), usual);
    ui_end_scroll(ui, page);
    if (is_waiting_for_key(cabinet))
        draw_key_prompt(cabinet);
    if (resets)
        ask_to_reset(cabinet);
}

static bool go_back(Cabinet *cabinet)
{
    if (!is_waiting_for_key(cabinet))
        return false;
    take_key_to_bind(cabinet, KEY_ESCAPE);
    return true;
}

const Screen KEYS_SCREEN = {.name = "keys", .draw = draw, .leave = stop_waiting_for_key, .go_back = go_back};
