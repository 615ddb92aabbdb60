/* The settings, in a box for each subject. */
#include "cabinet/settings/settings.h"

#include "base/memory.h"
#include "cabinet/parts/parts.h"
#include "cabinet/picker/picker.h"
#include "runs/backup.h"

#include <math.h>

enum {
    PAGE_WIDTH = 860,
    LEAST_COLUMN_WIDTH = 300,
    LEAST_BUTTON_WIDTH = 60,
    BUTTON_HEIGHT = TOUCH_SIZE + 4,
    SLIDER_NAME_WIDTH = 92,
    SLIDER_NUMBER_WIDTH = 26,
    SLIDER_WORDS_WIDTH = 62,
    SLIDER_GAP = 2,
    CREDITS_GAP = 10,
};

static void add_small_print(Ui *ui, Section *section, const char *text)
{
    add_paragraph(ui, &section->rest, text, (TextStyle){.size = 14, .align = ALIGN_LEFT});
}

static Section begin_box(Ui *ui, const Rect *column, Icon icon, const char *title, Color color)
{
    Section section = begin_section(ui, column, color);
    add_section_heading(ui, &section, icon, title, color);
    return section;
}

static bool add_button(Ui *ui, Section *section, const char *id, Button button)
{
    return ui_button(ui, id, cut_top(&section->rest, BUTTON_HEIGHT, GRID_GAP), button);
}

/* `buttons` has one for each value of the setting, from its lowest on. */
static void add_choices(Cabinet *cabinet, Section *section, Setting setting, int chosen,
                        const Button *buttons, int count)
{
    Grid grid = cut_grid(&section->rest, count, LEAST_BUTTON_WIDTH, BUTTON_HEIGHT);
    for (int i = 0; i < count; i++) {
        int value = setting.lowest + i;
        Button button = buttons[i];
        button.is_switch = true;
        button.on = value == chosen;
        if (ui_button(&cabinet->ui, text_format("%s-%d", setting.name, i).text, grid_cell(grid, i), button))
            choose_setting(cabinet, setting, value);
    }
}

/* True if it was moved. Without `tell`, its value is shown as a bare number. */
static bool add_slider(Cabinet *cabinet, Section *section, Setting setting, const char *name,
                       Label (*tell)(int value, Language language))
{
    Ui *ui = &cabinet->ui;
    int value = setting_value(&cabinet->settings, setting);
    float steps = (float)(setting.highest - setting.lowest);
    float share = (float)(value - setting.lowest) / steps;
    Rect row = cut_top(&section->rest, TOUCH_SIZE, SLIDER_GAP);
    Rect number = cut_right(&row, tell ? SLIDER_WORDS_WIDTH : SLIDER_NUMBER_WIDTH, SLIDER_GAP);
    ui_text(ui, name, cut_left(&row, SLIDER_NAME_WIDTH, 0), (TextStyle){.size = 17, .align = ALIGN_LEFT});
    ui_slider(ui, setting.name, name, row, &share, 1 / steps);
    int moved_to = setting.lowest + (int)lroundf(share * steps);
    Label shown = tell ? tell(moved_to, ui->language) : text_format("%d", moved_to);
    ui_text(ui, shown.text, number, (TextStyle){.size = tell ? 17 : 19});
    if (moved_to == value)
        return false;
    choose_setting(cabinet, setting, moved_to);
    return true;
}

static void draw_language(Cabinet *cabinet, Rect *column)
{
    Ui *ui = &cabinet->ui;
    Section section = begin_box(ui, column, ICON_GLOBE, SAY(ui->language, "언어", "Language"), SKY);
    Button choices[] = {
        {.label = SAY(ui->language, "자동", "Auto")}, {.label = "한국어"}, {.label = "English"}};
    int chosen = setting_value(&cabinet->settings, LANGUAGE_SETTING);
    if (cabinet->host.language_is_fixed)
        chosen = (int)ui->language;
    add_choices(cabinet, &section, LANGUAGE_SETTING, chosen, choices, COUNT_OF(choices));
    end_section(ui, section, column);
}

static void draw_sound(Cabinet *cabinet, Rect *column)
{
    Ui *ui = &cabinet->ui;
    Section section = begin_box(ui, column, ICON_MUSIC, SAY(ui->language, "소리", "Sound"), ORANGE);
    bool music_moved = add_slider(cabinet, &section, MUSIC_SETTING, SAY(ui->language, "음악", "Music"), NULL);
    bool effects_moved =
        add_slider(cabinet, &section, EFFECTS_SETTING, SAY(ui->language, "효과음", "Effects"), NULL);
    if (music_moved || effects_moved) { /* so that the player hears how loud it is */
        choose_setting(cabinet, MUTED_SETTING, false);
        play_sound(&ui->speaker, "press", 0);
    }
    if (cabinet->quirks.has_silent_switch)
        add_small_print(ui, &section,
                        SAY(ui->language, "소리가 안 나면 휴대폰의 무음 모드를 꺼 보세요.",
                            "No sound? Turn your phone's silent mode off."));
    end_section(ui, section, column);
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

static void draw_my_data(Cabinet *cabinet, Rect *column)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    Section section = begin_box(ui, column, ICON_SAVE, SAY(language, "내 데이터", "My data"), LEAF);
    add_small_print(
        ui, &section,
        SAY(language, "기록, 저장한 게임, 설정을 파일 하나에 담아 간직하거나 다른 기기로 옮겨요.",
            "Records, saved games and settings in one file, to keep or to take to another device."));
    if (!is_nobody(&cabinet->player))
        add_small_print(ui, &section,
                        SAY(language, "내 로그인 코드도 들어 있으니 남에게 주지 마세요.",
                            "It has your sign-in code too, so do not give it to anyone."));
    Grid grid = cut_grid(&section.rest, 2, LEAST_BUTTON_WIDTH, BUTTON_HEIGHT);
    Button export = {.label = SAY(language, "내보내기", "Export"), .icon = ICON_SAVE};
    Button import = {.label = SAY(language, "가져오기", "Import"), .icon = ICON_OPEN};
    if (ui_button(ui, "export", grid_cell(grid, 0), export))
        export_everything(cabinet);
    if (ui_button(ui, "import", grid_cell(grid, 1), import))
        ask_for_file(cabinet, ".backup");
    if (cabinet->quirks.forgets_data)
        add_small_print(ui, &section, FORGETFUL_BROWSER[language]);
    if (cabinet->quirks.may_drop_downloads)
        add_small_print(ui, &section, UNSURE_DOWNLOAD[language]);
    end_section(ui, section, column);
}

static void add_calm_choice(Cabinet *cabinet, Section *section)
{
    Language language = cabinet->ui.language;
    Button choices[] = {
        {.label = SAY(language, "자동", "Auto")},
        {.label = SAY(language, "모두", "Full")},
        {.label = SAY(language, "줄이기", "Reduced")},
    };
    int chosen = setting_value(&cabinet->settings, CALM_SETTING);
    add_small_print(&cabinet->ui, section, SAY(language, "흔들림과 번쩍임", "Shake and flashes"));
    add_choices(cabinet, section, CALM_SETTING, chosen, choices, COUNT_OF(choices));
}

/* One setting serves all the games that can show their workings. If none can, it is not offered. */
static void add_workings_choice(Cabinet *cabinet, Section *section)
{
    Language language = cabinet->ui.language;
    bool is_offered = false;
    for (int i = 0; i < game_count(); i++) {
        const char *name = game_at(i)->name[language];
        const char *workings = game_at(i)->view->workings[language];
        if (!workings)
            continue;
        add_small_print(&cabinet->ui, section,
                        text_format(SAY(language, "%s의 %s", "%s's %s"), name, workings).text);
        is_offered = true;
    }
    if (!is_offered)
        return;
    Button choices[] = {{.label = SAY(language, "숨기기", "Hide")},
                        {.label = SAY(language, "보이기", "Show")}};
    int chosen = setting_value(&cabinet->settings, WORKINGS_SETTING);
    add_choices(cabinet, section, WORKINGS_SETTING, chosen, choices, COUNT_OF(choices));
}

static void draw_picture(Cabinet *cabinet, Rect *column)
{
    Ui *ui = &cabinet->ui;
    Section section = begin_box(ui, column, ICON_EYE, SAY(ui->language, "화면", "Picture"), GRAPE);
    add_calm_choice(cabinet, &section);
    add_workings_choice(cabinet, &section);
    if (cabinet->host.toggle_fullscreen) {
        Button fullscreen = {.label = SAY(ui->language, "전체 화면", "Full screen"), .icon = ICON_SCREEN};
        if (add_button(ui, &section, "fullscreen", fullscreen))
            cabinet->host.toggle_fullscreen();
    }
    end_section(ui, section, column);
}

static void add_pad_choice(Cabinet *cabinet, Section *section)
{
    enum { RIGHT_CONFIRMS, BOTTOM_CONFIRMS };
    Language language = cabinet->ui.language;
    PadMake make = cabinet->hardware.pad;
    Label right = text_format(SAY(language, "%s (오른쪽)", "%s (right)"), pad_button_name(make, PAD_A));
    Label bottom = text_format(SAY(language, "%s (아래)", "%s (bottom)"), pad_button_name(make, PAD_B));
    Button choices[] = {
        [RIGHT_CONFIRMS] = {.label = right.text, .icon = ICON_PAD},
        [BOTTOM_CONFIRMS] = {.label = bottom.text, .icon = ICON_PAD},
    };
    Setting setting = PAD_SWAP_SETTING;
    setting.lowest = RIGHT_CONFIRMS; /* there is no Auto: until one is pressed, the make of the pad decides */
    int chosen = bottom_button_confirms(&cabinet->settings, make) ? BOTTOM_CONFIRMS : RIGHT_CONFIRMS;
    add_small_print(&cabinet->ui, section,
                    SAY(language, "패드의 확인 버튼", "The pad's button that confirms"));
    add_choices(cabinet, section, setting, chosen, choices, COUNT_OF(choices));
}

static void draw_controls(Cabinet *cabinet, Rect *column)
{
    Ui *ui = &cabinet->ui;
    if (!ui->has[DEVICE_KEYBOARD] && !ui->has[DEVICE_PAD])
        return;
    Section section = begin_box(ui, column, ICON_PAD, SAY(ui->language, "조작", "Controls"), TOMATO);
    if (ui->has[DEVICE_KEYBOARD]) {
        Button keys = {.label = SAY(ui->language, "키 바꾸기", "Change the keys"), .icon = ICON_KEYBOARD};
        if (add_button(ui, &section, "keys", keys))
            open_screen_on(cabinet, &KEYS_SCREEN, *shown_subject(cabinet));
    }
    if (ui->has[DEVICE_PAD])
        add_pad_choice(cabinet, &section);
    end_section(ui, section, column);
}

/* An option that can have only one value leaves nothing to choose. */
static bool has_slider(const Option *option)
{
    return is_a_setting(option) && option->highest > option->lowest;
}

static bool has_sliders(const Game *game)
{
    for (int i = 0; i < game->option_count; i++)
        if (has_slider(&game->options[i]))
            return true;
    return false;
}

static void draw_options(Cabinet *cabinet, Rect *column, const Game *game)
{
    Ui *ui = &cabinet->ui;
    Section section = begin_box(ui, column, ICON_GEAR, game->name[ui->language], game->color);
    if (game->options_note[ui->language])
        add_small_print(ui, &section, game->options_note[ui->language]);
    for (int i = 0; i < game->option_count; i++) {
        const Option *option = &game->options[i];
        Label name;
        if (has_slider(option))
            add_slider(cabinet, &section, option_setting(game, option, &name), option->name[ui->language],
                       option->tell);
    }
    end_section(ui, section, column);
}

/* The arcade's own, with those of its games in the middle. */
static void draw_credits(Ui *ui, Rect *page)
{
    Language language = ui->language;
    Buffer text = {0};
    buffer_printf(&text, "%s ",
                  SAY(language, "동현랭은 김동현 님의 것입니다.", "Donghyun-lang is Kim Dong Hyun's."));
    for (int i = 0; i < game_count(); i++)
        if (game_at(i)->credit[language])
            buffer_printf(&text, "%s ", game_at(i)->credit[language]);
    buffer_printf(
        &text, "%s",
        SAY(language,
            "글꼴은 주아체와 나눔고딕코딩(OFL). 오락실은 본뜬 어느 게임의 제작사와도 관계가 없습니다.",
            "Fonts: Jua and Nanum Gothic Coding (OFL). Oraksil has no tie to the makers of any game that it follows."));
    add_paragraph(ui, page, buffer_text(&text), (TextStyle){.size = 13, .color = FADED_INK});
    buffer_free(&text);
}

static void draw_exit_button(Cabinet *cabinet, Rect *page)
{
    Button close = {.label = SAY(cabinet->ui.language, "오락실 닫기", "Close the arcade"),
                    .icon = ICON_CROSS};
    if (ui_button(&cabinet->ui, "exit", cut_top(page, TOUCH_SIZE, CREDITS_GAP), close))
        cabinet->host.quit();
}

static void draw(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    const Host *host = &cabinet->host;
    Rect inside = draw_page(cabinet, SAY(ui->language, "설정", "Settings"), SKY, PAGE_WIDTH);
    Rect page = begin_page_scroll(cabinet, inside);
    PageColumns columns = begin_columns(page, LEAST_COLUMN_WIDTH);
    Rect *left = left_column(&columns);
    Rect *right = right_column(&columns);
    draw_language(cabinet, left);
    if (!host->is_terminal)
        draw_sound(cabinet, left);
    if (host->disk || host->offer_file)
        draw_my_data(cabinet, left);
    draw_controls(cabinet, left);
    if (!host->is_terminal)
        draw_picture(cabinet, right);
    for (int i = 0; i < game_count(); i++)
        if (has_sliders(game_at(i)))
            draw_options(cabinet, right, game_at(i));
    end_columns(&columns, &page);
    if (host->quit && !host->is_terminal) /* a terminal has it on the menu */
        draw_exit_button(cabinet, &page);
    draw_credits(ui, &page);
    ui_end_scroll(ui, page);
}

const Screen SETTINGS_SCREEN = {.name = "settings", .draw = draw};
