/* The page on which keys are bound: the shared ones, or one game's own. */
#include "cabinet/screen.h"

#include <stdio.h>

static void bind_wanted_key(Cabinet *cabinet, bool swaps)
{
    bind_key(&cabinet->settings, cabinet->binding.slot, cabinet->binding.key, swaps);
    settings_save(&cabinet->settings, cabinet->host.store);
    play_sound(&cabinet->ui.speaker, "press", 0);
}

static void take_it(Cabinet *cabinet)
{
    bind_wanted_key(cabinet, false);
}

static void swap_them(Cabinet *cabinet)
{
    bind_wanted_key(cabinet, true);
}

static const char *name_of(KeySlot slot, Language language)
{
    return control_of(slot.game, slot.button)->name[language];
}

/* Between the shared set and a game's own, nothing loses its key, but in that game only one job can be done.
 */
static void tell_of_hidden_jobs(const Cabinet *cabinet, const char *cap, Buffer *text)
{
    Language language = cabinet->ui.language;
    KeySlot slot = cabinet->binding.slot, other;
    if (slot.game && find_key(&cabinet->settings, NULL, cabinet->binding.key, &other))
        buffer_printf(text,
                      SAY(language, "%s 키의 '%s' 기능은 %s 밖에서만 쓸 수 있게 돼요. ",
                          "%s will then be '%s' only outside %s. "),
                      cap, name_of(other, language), slot.game->name[language]);
    for (int i = 0; i < game_count() && !slot.game; i++)
        if (find_key(&cabinet->settings, game_at(i), cabinet->binding.key, &other))
            buffer_printf(text, SAY(language, "%s에서는 그대로 '%s' 키예요. ", "In %s it stays '%s'. "),
                          game_at(i)->name[language], name_of(other, language));
}

/* False if the key has no other job. */
static bool ask_about_clash(Cabinet *cabinet)
{
    Language language = cabinet->ui.language;
    const Settings *settings = &cabinet->settings;
    KeySlot slot = cabinet->binding.slot, other;
    KeyCap cap = local_key_cap(&cabinet->hardware, cabinet->binding.key);
    Buffer text = {0};
    Question question = {"clash",
                         SAY(language, "이미 쓰는 키예요", "That key is in use"),
                         .yes = SAY(language, "그래도 쓰기", "Use it anyway"),
                         .no = SAY(language, "그만두기", "Cancel"),
                         .on_yes = take_it,
                         .on_other = swap_them};
    if (find_key(settings, slot.game, cabinet->binding.key, &other) && other.button != slot.button) {
        buffer_printf(&text, SAY(language, "%s 키는 지금 '%s'에 쓰고 있어요", "%s is now '%s'"), cap.text,
                      name_of(other, language));
        if (count_keys(settings, control_of(other.game, other.button)) == 1)
            buffer_printf(
                &text, "%s",
                SAY(language, ". 가져오면 그쪽에는 키가 남지 않아요", ", which would be left with no key"));
        buffer_printf(&text, ". ");
        if (key_in(settings, slot) != KEY_NONE)
            question.other = SAY(language, "두 키를 맞바꾸기", "Swap the two keys");
    }
    tell_of_hidden_jobs(cabinet, cap.text, &text);
    bool clashes = text.size > 0;
    if (clashes)
        ask(cabinet, question, buffer_text(&text));
    buffer_free(&text);
    return clashes;
}

void take_key_to_bind(Cabinet *cabinet, int key)
{
    if (!key_cap(key).text[0] || key == KEY_TAB || key == KEY_F11)
        return;
    cabinet->binding.waiting = false;
    cabinet->binding.key = key == KEY_DELETE || key == KEY_BACKSPACE ? KEY_NONE : key;
    ui_focus(&cabinet->ui, cabinet->stack[cabinet->depth].focused);
    if (key != KEY_ESCAPE && key != key_in(&cabinet->settings, cabinet->binding.slot)
        && !ask_about_clash(cabinet))
        take_it(cabinet);
}

static void wait_for_key(Cabinet *cabinet, KeySlot slot, const char *id)
{
    cabinet->binding.waiting = true;
    cabinet->binding.slot = slot;
    cabinet->binding.since = cabinet->ui.seconds;
    snprintf(cabinet->stack[cabinet->depth].focused, ID_SIZE, "%.*s", ID_SIZE - 1, id);
}

static void draw_control(Cabinet *cabinet, Rect row, KeySlot slot, Color color)
{
    Ui *ui = &cabinet->ui;
    const Control *control = control_of(slot.game, slot.button);
    bool has_none = count_keys(&cabinet->settings, control) == 0;
    Label name = text_format("%s%s", control->name[ui->language],
                             has_none ? SAY(ui->language, " (키 없음)", " (no key)") : "");
    draw_well(&ui->draw, row, has_none ? WARNING_PINK : pale(color));
    row = rect_inset(row, 5, 4);
    ui_paragraph(ui, name.text, rect_inset(cut_left(&row, row.width * 0.34f, 4), 4, 0),
                 (TextStyle){17, .align = ALIGN_LEFT});
    for (slot.slot = 0; slot.slot < KEYS_PER_CONTROL; slot.slot++) {
        int key = key_in(&cabinet->settings, slot);
        KeyCap cap = key ? local_key_cap(&cabinet->hardware, key) : (KeyCap){"+"};
        Label id = text_format("key-%s-%d", control->id, slot.slot);
        if (ui_button(ui, id.text, rect_part(row, KEYS_PER_CONTROL, 1, slot.slot, 4),
                      (Button){cap.text, .color = key ? WHITE : pale(color)}))
            wait_for_key(cabinet, slot, id.text);
    }
}

static void draw_key_prompt(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Lens lens;
    cover_screen(cabinet);
    Rect inside = begin_card(cabinet, cabinet->safe, 340, 200, ui->seconds - cabinet->binding.since, &lens);
    draw_heading(ui, name_of(cabinet->binding.slot, ui->language), cut_top(&inside, 40, 4),
                 (Color[]){SKY, 0});
    Rect cancel = cut_bottom(&inside, TOUCH_SIZE, 8);
    const char *words = SAY(ui->language, "쓸 키를 누르세요.\nEsc는 취소, Delete는 비우기.",
                            "Press a key for it.\nEsc cancels; Delete empties the slot.");
    cabinet->notice.area = inside;
    ui_paragraph(ui, words, inside, (TextStyle){.size = 17});
    announce(ui, words);
    if (ui_button(ui, "no", cancel, (Button){.label = SAY(ui->language, "그만두기", "Cancel")}))
        take_key_to_bind(cabinet, KEY_ESCAPE);
    draw_restore(&ui->draw, lens);
}

static void draw_tabs(Ui *ui, Leaderboard *shown, Rect *page)
{
    int count = 1;
    for (int i = 0; i < game_count(); i++)
        count += game_at(i)->view->control_count ? 1 : 0;
    Grid grid = cut_grid(page, count, 96, TOUCH_SIZE);
    if (ui_button(
            ui, "game-all", grid_cell(grid, 0),
            (Button){SAY(ui->language, "어디서나", "Everywhere"), .is_switch = true, .on = !shown->game}))
        shown->game = NULL;
    for (int i = 0, cell = 1; i < game_count(); i++)
        if (game_at(i)->view->control_count
            && game_tab(ui, game_at(i), grid_cell(grid, cell++), shown->game == game_at(i)))
            shown->game = game_at(i);
    ui_prefer(ui, text_format("game-%s", shown->game ? shown->game->id : "all").text);
    cut_top(page, 4, 0);
}

static void reset(Cabinet *cabinet)
{
    settings_load(&cabinet->settings, cabinet->host.store);
    reset_keys(&cabinet->settings);
    settings_save(&cabinet->settings, cabinet->host.store);
}

static void draw(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    Leaderboard *shown = shown_leaderboard(cabinet);
    if (shown->game && !shown->game->view->control_count)
        shown->game = NULL;
    Rect page =
        begin_page_scroll(cabinet, draw_page(cabinet, SAY(language, "키 바꾸기", "Keys"), TOMATO, 860));
    draw_tabs(ui, shown, &page);
    int first = shown->game ? BUTTON_OWN : 0, count = button_count(shown->game) - first;
    Grid grid = cut_grid(&page, count, 340, TOUCH_SIZE + 8);
    for (int i = 0; i < count; i++)
        draw_control(cabinet, grid_cell(grid, i), (KeySlot){shown->game, first + i},
                     shown->game ? shown->game->color : SUN);
    bool resets =
        ui_button(ui, "reset-keys", cut_top(&page, TOUCH_SIZE, 0),
                  (Button){SAY(language, "처음대로 되돌리기", "Back to the usual keys"), .icon = ICON_AGAIN});
    ui_end_scroll(ui, page);
    if (cabinet->binding.waiting)
        draw_key_prompt(cabinet);
    if (resets)
        ask(cabinet,
            (Question){"reset keys", SAY(language, "처음대로 되돌릴까요?", "Back to the usual keys?"),
                       .yes = SAY(language, "되돌리기", "Reset them"),
                       .no = SAY(language, "그만두기", "Cancel"), .on_yes = reset},
            SAY(language, "모든 게임에서 바꾼 키가 사라져요.",
                "The keys that you have changed, in every game, will be forgotten."));
}

static bool go_back(Cabinet *cabinet)
{
    bool was_waiting = cabinet->binding.waiting;
    if (was_waiting)
        take_key_to_bind(cabinet, KEY_ESCAPE);
    return was_waiting;
}

static void leave(Cabinet *cabinet)
{
    cabinet->binding.waiting = false;
}

const Screen KEYS_SCREEN = {"keys", draw, .leave = leave, .go_back = go_back};
