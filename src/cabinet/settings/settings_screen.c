/* The settings, in a box for each subject. */
#include "cabinet/screen.h"

#include <math.h>

static const TextStyle SMALL_PRINT = {14, .align = ALIGN_LEFT};
static const float LEAST_COLUMN_WIDTH = 300;

/* A button for each value of the setting. */
static void draw_choices(Cabinet *cabinet, Section *section, Setting setting, int chosen,
                         const Button *buttons, int count)
{
    Grid grid = cut_grid(&section->rest, count, 60, TOUCH_SIZE + 4);
    for (int i = 0; i < count; i++) {
        Button button = buttons[i];
        button.is_switch = true;
        button.on = setting.lowest + i == chosen;
        if (ui_button(&cabinet->ui, text_format("%s-%d", setting.name, i).text, grid_cell(grid, i), button))
            choose_setting(cabinet, setting, setting.lowest + i);
    }
}

/* True if it was moved. */
static bool draw_slider(Cabinet *cabinet, Section *section, Setting setting, const char *name)
{
    Ui *ui = &cabinet->ui;
    int value = setting_value(&cabinet->settings, setting);
    float steps = (float)(setting.highest - setting.lowest), share = (float)(value - setting.lowest) / steps;
    Rect row = cut_top(&section->rest, TOUCH_SIZE, 2), number = cut_right(&row, 26, 2);
    ui_text(ui, name, cut_left(&row, 92, 0), (TextStyle){17, .align = ALIGN_LEFT});
    ui_slider(ui, setting.name, name, row, &share, 1 / steps);
    int moved_to = setting.lowest + (int)lroundf(share * steps);
    ui_text(ui, text_format("%d", moved_to).text, number, (TextStyle){.size = 19});
    if (moved_to == value)
        return false;
    choose_setting(cabinet, setting, moved_to);
    return true;
}

static void draw_language(Cabinet *cabinet, Rect *column)
{
    Ui *ui = &cabinet->ui;
    Section section = begin_section(ui, column, SKY);
    int chosen = cabinet->host.language_is_fixed ? (int)ui->language
                                                 : setting_value(&cabinet->settings, LANGUAGE_SETTING);
    add_section_heading(ui, &section, ICON_GLOBE, SAY(ui->language, "언어", "Language"), SKY);
    draw_choices(cabinet, &section, LANGUAGE_SETTING, chosen,
                 (Button[]){{SAY(ui->language, "자동", "Auto")}, {"한국어"}, {"English"}}, 3);
    end_section(ui, section, column);
}

static void draw_sound(Cabinet *cabinet, Rect *column)
{
    Ui *ui = &cabinet->ui;
    Section section = begin_section(ui, column, ORANGE);
    add_section_heading(ui, &section, ICON_MUSIC, SAY(ui->language, "소리", "Sound"), ORANGE);
    bool music_moved = draw_slider(cabinet, &section, MUSIC_SETTING, SAY(ui->language, "음악", "Music"));
    if (draw_slider(cabinet, &section, EFFECTS_SETTING, SAY(ui->language, "효과음", "Effects"))
        || music_moved) {
        choose_setting(cabinet, MUTED_SETTING, false);
        play_sound(&ui->speaker, "press", 0);
    }
    if (cabinet->quirks.has_silent_switch)
        add_paragraph(ui, &section.rest,
                      SAY(ui->language, "소리가 안 나면 휴대폰의 무음 모드를 꺼 보세요.",
                          "No sound? Turn your phone's silent mode off."),
                      SMALL_PRINT);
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
    Section section = begin_section(ui, column, LEAF);
    add_section_heading(ui, &section, ICON_SAVE, SAY(language, "내 데이터", "My data"), LEAF);
    add_paragraph(ui, &section.rest,
                  SAY(language, "기록, 저장한 게임, 설정을 파일 하나에 담아 간직하거나 다른 기기로 옮겨요.",
                      "Records, saved games and settings in one file, to keep or to take to another device."),
                  SMALL_PRINT);
    Grid grid = cut_grid(&section.rest, 2, 60, TOUCH_SIZE + 4);
    if (ui_button(ui, "export", grid_cell(grid, 0),
                  (Button){SAY(language, "내보내기", "Export"), .icon = ICON_SAVE}))
        export_everything(cabinet);
    if (ui_button(ui, "import", grid_cell(grid, 1),
                  (Button){SAY(language, "가져오기", "Import"), .icon = ICON_OPEN}))
        ask_for_file(cabinet, ".backup");
    if (cabinet->quirks.forgets_data)
        add_paragraph(ui, &section.rest, FORGETFUL_BROWSER[language], SMALL_PRINT);
    if (cabinet->quirks.may_drop_downloads)
        add_paragraph(ui, &section.rest, UNSURE_DOWNLOAD[language], SMALL_PRINT);
    end_section(ui, section, column);
}

static void draw_picture(Cabinet *cabinet, Rect *column)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    const Settings *settings = &cabinet->settings;
    Section section = begin_section(ui, column, GRAPE);
    add_section_heading(ui, &section, ICON_EYE, SAY(language, "화면", "Picture"), GRAPE);
    add_paragraph(ui, &section.rest, SAY(language, "흔들림과 번쩍임", "Shake and flashes"), SMALL_PRINT);
    draw_choices(cabinet, &section, CALM_SETTING, setting_value(settings, CALM_SETTING),
                 (Button[]){{SAY(language, "자동", "Auto")},
                            {SAY(language, "모두", "Full")},
                            {SAY(language, "줄이기", "Reduced")}},
                 3);
    add_paragraph(ui, &section.rest,
                  SAY(language, "포동 대시의 판정 상자와 상태", "Dash's hit boxes and states"), SMALL_PRINT);
    draw_choices(cabinet, &section, WORKINGS_SETTING, setting_value(settings, WORKINGS_SETTING),
                 (Button[]){{SAY(language, "숨기기", "Hide")}, {SAY(language, "보이기", "Show")}}, 2);
    if (cabinet->host.toggle_fullscreen
        && ui_button(ui, "fullscreen", cut_top(&section.rest, TOUCH_SIZE + 4, GRID_GAP),
                     (Button){SAY(language, "전체 화면", "Full screen"), .icon = ICON_SCREEN}))
        cabinet->host.toggle_fullscreen();
    end_section(ui, section, column);
}

static void draw_pad_choice(Cabinet *cabinet, Section *section)
{
    Language language = cabinet->ui.language;
    PadMake make = cabinet->hardware.pad;
    Label right = text_format(SAY(language, "%s (오른쪽)", "%s (right)"), pad_button_name(make, PAD_A));
    Label bottom = text_format(SAY(language, "%s (아래)", "%s (bottom)"), pad_button_name(make, PAD_B));
    Setting setting = PAD_SWAP_SETTING;
    setting.lowest = 0; /* until one is pressed, the make of the pad decides */
    add_paragraph(&cabinet->ui, &section->rest,
                  SAY(language, "패드의 확인 버튼", "The pad's button that confirms"), SMALL_PRINT);
    draw_choices(cabinet, section, setting, bottom_button_confirms(&cabinet->settings, make),
                 (Button[]){{right.text, .icon = ICON_PAD}, {bottom.text, .icon = ICON_PAD}}, 2);
}

static void draw_controls(Cabinet *cabinet, Rect *column)
{
    Ui *ui = &cabinet->ui;
    if (!ui->has[DEVICE_KEYBOARD] && !ui->has[DEVICE_PAD])
        return;
    Section section = begin_section(ui, column, TOMATO);
    add_section_heading(ui, &section, ICON_PAD, SAY(ui->language, "조작", "Controls"), TOMATO);
    if (ui->has[DEVICE_KEYBOARD]
        && ui_button(ui, "keys", cut_top(&section.rest, TOUCH_SIZE + 4, GRID_GAP),
                     (Button){SAY(ui->language, "키 바꾸기", "Change the keys"), .icon = ICON_KEYBOARD}))
        open_screen_on(cabinet, &KEYS_SCREEN, (Leaderboard){.game = cabinet->play->replay.game});
    if (ui->has[DEVICE_PAD])
        draw_pad_choice(cabinet, &section);
    end_section(ui, section, column);
}

static Setting option_setting(const Game *game, const Option *option, Label *name)
{
    *name = text_format("%s.%s", game->id, option->id);
    return (Setting){name->text, option->lowest, option->highest, option->usual};
}

/* A challenge and the daily seed are played on equal terms. */
void apply_options(const Cabinet *cabinet, Plan *plan)
{
    const Game *game = plan->game;
    bool is_contest = plan->occasion.origin == ORIGIN_CHALLENGE || plan->occasion.origin == ORIGIN_DAILY;
    Label name;
    for (int i = 0; i < game->option_count && !game->modes[plan->setup.mode].has_no_options; i++) {
        const Option *option = &game->options[i];
        if (option->name[0] && !(is_contest && option->unranked_if_changed))
            plan->setup.options[i] = setting_value(&cabinet->settings, option_setting(game, option, &name));
    }
}

static void draw_options(Cabinet *cabinet, Rect *column, const Game *game)
{
    Ui *ui = &cabinet->ui;
    Label id;
    if (!game->options_note[ui->language])
        return;
    Section section = begin_section(ui, column, game->color);
    add_section_heading(ui, &section, ICON_GEAR, game->name[ui->language], game->color);
    add_paragraph(ui, &section.rest, game->options_note[ui->language], SMALL_PRINT);
    for (const Option *option = game->options; option && option < game->options + game->option_count;
         option++)
        if (option->name[0])
            draw_slider(cabinet, &section, option_setting(game, option, &id), option->name[ui->language]);
    end_section(ui, section, column);
}

static void draw_foot(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    if (cabinet->host.quit && !cabinet->host.is_terminal
        && ui_button(ui, "exit", cut_top(page, TOUCH_SIZE, 10),
                     (Button){SAY(ui->language, "오락실 닫기", "Close the arcade"), .icon = ICON_CROSS}))
        cabinet->host.quit();
    add_paragraph(
        ui, page,
        SAY(ui->language,
            "동현랭과 동현주 친구들의 이름은 김동현 님의 것입니다. 글꼴은 주아체와 나눔고딕코딩(OFL). "
            "오락실은 본뜬 어느 게임의 제작사와도 관계가 없습니다.",
            "Donghyun-lang and the names in Zoo are Kim Dong Hyun's. Fonts: Jua and Nanum Gothic Coding "
            "(OFL). Oraksil has no tie to the makers of any game that it follows."),
        (TextStyle){13, .color = FADED_INK});
}

static void draw(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    const Host *host = &cabinet->host;
    Rect page =
        begin_page_scroll(cabinet, draw_page(cabinet, SAY(ui->language, "설정", "Settings"), SKY, 860));
    int count = page.width > 2 * LEAST_COLUMN_WIDTH ? 2 : 1;
    Rect columns[] = {rect_part(page, count, 1, 0, 10), rect_part(page, count, 1, count - 1, 10)};
    Rect *left = &columns[0], *right = &columns[count - 1];
    draw_language(cabinet, left);
    if (!host->is_terminal)
        draw_sound(cabinet, left);
    if (host->disk || host->offer_file)
        draw_my_data(cabinet, left);
    draw_controls(cabinet, left);
    if (!host->is_terminal)
        draw_picture(cabinet, right);
    for (int i = 0; i < game_count(); i++)
        draw_options(cabinet, right, game_at(i));
    cut_top(&page, max_float(left->y, right->y) - page.y, 0);
    draw_foot(cabinet, &page);
    ui_end_scroll(ui, page);
}

const Screen SETTINGS_SCREEN = {"settings", .draw = draw};
