/* The settings, and the page on which keys are bound. */
#include "cabinet/inside.h"

#include "cabinet/data/backup.h"

#include <math.h>

/* Cuts a row off the page, writes its name on the left, and returns the rest. */
static Rect named_row(Ui *ui, Rect *page, const char *name)
{
    Rect row = cut_top(page, TOUCH_SIZE, 8);
    ui_text(ui, name, cut_left(&row, row.width * 0.3f, 8), (TextStyle){19, .align = ALIGN_LEFT});
    return row;
}

/* A button for each value of the setting. */
static void draw_choices(Cabinet *cabinet, Rect row, Setting setting, const char *const *names, int count)
{
    int chosen = setting_value(&cabinet->settings, setting);
    if (setting.name == LANGUAGE_SETTING.name && cabinet->host.language_is_fixed)
        chosen = (int)cabinet->ui.language;
    for (int i = 0; i < count; i++)
        if (ui_button(&cabinet->ui, text_format("%s-%d", setting.name, i).text,
                      rect_part(row, count, 1, i, 5),
                      (Button){names[i], .is_switch = true, .on = setting.lowest + i == chosen}))
            choose_setting(cabinet, setting, setting.lowest + i);
}

static void draw_volume(Cabinet *cabinet, Rect *page, Setting setting, const char *name)
{
    Ui *ui = &cabinet->ui;
    int volume = setting_value(&cabinet->settings, setting);
    float steps = (float)setting.highest, share = (float)volume / steps;
    ui_slider(ui, setting.name, name, named_row(ui, page, name), &share, 1 / steps);
    if (lroundf(share * steps) == volume)
        return;
    setting_choose(&cabinet->settings, MUTED_SETTING, false);
    choose_setting(cabinet, setting, (int)lroundf(share * steps));
    play_sound(&ui->speaker, "press", 0);
}

static Setting option_setting(const Game *game, const Option *option, Label *name)
{
    *name = text_format("%s.%s", game->id, option->id);
    return (Setting){name->text, option->lowest, option->highest, option->usual};
}

void apply_options(const Cabinet *cabinet, const Game *game, Setup *setup)
{
    Label name;
    for (int i = 0; i < game->option_count && !game->modes[setup->mode].has_no_options; i++)
        if (game->options[i].name[0])
            setup->options[i] =
                setting_value(&cabinet->settings, option_setting(game, &game->options[i], &name));
}

static void draw_options(Cabinet *cabinet, Rect *page, const Game *game)
{
    Ui *ui = &cabinet->ui;
    const char *note = game->options_note[ui->language];
    TextStyle small = {14, .color = FADED_INK};
    if (!note)
        return;
    cut_top(page, 8, 0);
    ui_text(ui, game->name[ui->language], cut_top(page, 30, 0), (TextStyle){.size = 22});
    ui_paragraph(ui, note, cut_top(page, paragraph_height(note, page->width, small), 6), small);
    for (const Option *option = game->options; option < game->options + game->option_count; option++) {
        Label id;
        Setting setting = option_setting(game, option, &id);
        int value = setting_value(&cabinet->settings, setting);
        float steps = (float)(option->highest - option->lowest),
              share = (float)(value - option->lowest) / steps;
        Label name = text_format("%s %d", option->name[ui->language], value);
        if (ui_slider(ui, id.text, name.text, named_row(ui, page, name.text), &share, 1 / steps))
            choose_setting(cabinet, setting, option->lowest + (int)lroundf(share * steps));
    }
}

static void export_everything(Cabinet *cabinet)
{
    Buffer file = {0};
    Problem problem;
    if (backup_export(cabinet->host.store, &file, &problem))
        offer_file(cabinet, "oraksil.backup", buffer_span(&file));
    else
        cabinet_complain(cabinet, &problem);
    buffer_free(&file);
}

static void draw_doors(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    Host *host = &cabinet->host;
    if (ui_button(ui, "keys", named_row(ui, page, SAY(language, "키보드", "Keyboard")),
                  (Button){SAY(language, "키 바꾸기", "Change the keys"), .icon = ICON_KEYBOARD}))
        open_screen(cabinet, &KEYS_SCREEN);
    Rect row = named_row(ui, page, SAY(language, "내 데이터", "My data"));
    if (ui_button(ui, "export", rect_part(row, 2, 1, 0, 5),
                  (Button){SAY(language, "내보내기", "Export"), .icon = ICON_SAVE}))
        export_everything(cabinet);
    if (ui_button(ui, "import", rect_part(row, 2, 1, 1, 5),
                  (Button){SAY(language, "가져오기", "Import"), .icon = ICON_OPEN}))
        ask_for_file(cabinet, ".backup");
    if (!host->toggle_fullscreen)
        return;
    row = named_row(ui, page, SAY(language, "화면", "Screen"));
    if (ui_button(ui, "fullscreen", rect_part(row, host->quit ? 2 : 1, 1, 0, 5),
                  (Button){.label = SAY(language, "전체 화면", "Full screen")}))
        host->toggle_fullscreen();
    if (host->quit
        && ui_button(ui, "exit", rect_part(row, 2, 1, 1, 5),
                     (Button){.label = SAY(language, "오락실 닫기", "Exit")}))
        host->quit();
}

static void draw_sound_and_motion(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    draw_volume(cabinet, page, MUSIC_SETTING, SAY(language, "음악", "Music"));
    draw_volume(cabinet, page, EFFECTS_SETTING, SAY(language, "효과음", "Effects"));
    draw_choices(cabinet, named_row(ui, page, SAY(language, "움직임", "Motion")), CALM_SETTING,
                 (const char *[]){SAY(language, "자동", "Auto"), SAY(language, "모두", "Full"),
                                  SAY(language, "줄이기", "Reduced")},
                 3);
    draw_choices(
        cabinet, named_row(ui, page, SAY(language, "패드 확인", "Pad confirms")), PAD_SWAP_SETTING,
        (const char *[]){SAY(language, "A (오른쪽)", "A (right)"), SAY(language, "B (아래)", "B (bottom)")},
        2);
    draw_choices(cabinet, named_row(ui, page, SAY(language, "대시: 판정과 상태", "Dash: hit boxes")),
                 WORKINGS_SETTING,
                 (const char *[]){SAY(language, "숨기기", "Hide"), SAY(language, "보이기", "Show")}, 2);
}

static void draw_settings(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    const char *automatic = SAY(language, "자동", "Auto");
    Rect page = begin_page_scroll(cabinet, draw_page(cabinet, SAY(language, "설정", "Settings"), 560));
    draw_choices(cabinet, named_row(ui, &page, SAY(language, "언어", "Language")), LANGUAGE_SETTING,
                 (const char *[]){automatic, "한국어", "English"}, 3);
    if (!cabinet->host.is_terminal)
        draw_sound_and_motion(cabinet, &page);
    draw_doors(cabinet, &page);
    for (int i = 0; i < game_count(); i++)
        draw_options(cabinet, &page, game_at(i));
    cut_top(&page, 12, 0);
    const char *credits =
        SAY(language,
            "동현랭과 동현주 친구들의 이름은 김동현 님의 것입니다. 글꼴은 주아체와 나눔고딕코딩(OFL). "
            "오락실은 본뜬 어느 게임의 제작사와도 관계가 없습니다.",
            "Donghyun-lang and the names in Zoo are Kim Dong Hyun's. Fonts: Jua and Nanum Gothic Coding "
            "(OFL). Oraksil has no tie to the makers of any game that it follows.");
    TextStyle small = {13, .color = FADED_INK};
    ui_paragraph(ui, credits, cut_top(&page, paragraph_height(credits, page.width, small) + 8, 0), small);
    ui_end_scroll(ui, page);
}

const Screen SETTINGS_SCREEN = {"settings", .draw = draw_settings};

static void draw_control(Cabinet *cabinet, Rect *page, const Game *game, int button)
{
    Ui *ui = &cabinet->ui;
    const Control *control = control_of(game, button);
    Rect row = named_row(ui, page, control->name[ui->language]);
    for (int slot = 0; slot < KEYS_PER_CONTROL; slot++) {
        int key = bound_key(&cabinet->settings, control, slot);
        KeyCap cap = key ? local_key_cap(&cabinet->hardware, key) : (KeyCap){"+"};
        if (ui_button(ui, text_format("key-%s-%d", control->id, slot).text,
                      rect_part(row, KEYS_PER_CONTROL, 1, slot, 5),
                      (Button){cap.text, .color = key ? WHITE : SAND})) {
            cabinet->binding.waiting = true;
            cabinet->binding.game = game;
            cabinet->binding.button = button;
            cabinet->binding.slot = slot;
        }
    }
}

static void draw_key_prompt(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    const char *name = control_of(cabinet->binding.game, cabinet->binding.button)->name[ui->language];
    Lens lens;
    ui_cover(ui);
    draw_box(&ui->draw, cabinet->screen, 0, (Paint){.fill = color_faded(NIGHT, 0.6f)});
    Rect inside = begin_card(cabinet, cabinet->safe, 340, 130, 1, &lens);
    ui_text(ui, text_format(SAY(ui->language, "%s: 쓸 키를 누르세요", "%s: press a key"), name).text,
            cut_top(&inside, 60, 0), (TextStyle){.size = 24});
    ui_text(ui, SAY(ui->language, "Esc는 취소, Delete는 비우기", "Esc cancels; Delete empties the slot"),
            inside, (TextStyle){16, .color = FADED_INK});
    draw_restore(&ui->draw, lens);
}

static void draw_keys(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Rect page = begin_page_scroll(cabinet, draw_page(cabinet, SAY(ui->language, "키 바꾸기", "Keys"), 560));
    for (int button = 0; button < BUTTON_OWN; button++)
        draw_control(cabinet, &page, NULL, button);
    for (int i = 0; i < game_count(); i++) {
        ui_text(ui, game_at(i)->name[ui->language], cut_top(&page, 34, 4),
                (TextStyle){22, .color = FADED_INK});
        for (int button = BUTTON_OWN; button < button_count(game_at(i)); button++)
            draw_control(cabinet, &page, game_at(i), button);
    }
    if (ui_button(
            ui, "reset-keys", cut_top(&page, TOUCH_SIZE, 0),
            (Button){SAY(ui->language, "처음대로 되돌리기", "Back to the usual keys"), .icon = ICON_AGAIN})) {
        reset_keys(&cabinet->settings);
        settings_save(&cabinet->settings, cabinet->host.store);
    }
    ui_end_scroll(ui, page);
    if (cabinet->binding.waiting)
        draw_key_prompt(cabinet);
}

static void cancel_binding(Cabinet *cabinet, Pointer pointer)
{
    cabinet->binding.waiting &= pointer.phase != POINTER_DOWN;
}

static void leave_keys(Cabinet *cabinet)
{
    cabinet->binding.waiting = false;
}

const Screen KEYS_SCREEN = {"keys", draw_keys, .pointer = cancel_binding, .leave = leave_keys};
