/* The first screen: a machine for each game, with its bot playing. One press plays, or goes on with a save.
 */
#include "cabinet/screen.h"

#include "base/memory.h"
#include "media/motion.h"

/* Machines stand if each can have this much room. On a phone they lie down, in a column that scrolls. */
static const float LEAST_MACHINE_WIDTH = 200, LEAST_MACHINE_HEIGHT = 250, MACHINE_GAP = 12;
static const float LEAST_STRIP_WIDTH = 290, LEAST_STRIP_PITCH = 100, MOST_STRIP_PITCH = 150, STRIP_GAP = 5;

/* What was pressed. It is acted on once all the machines are drawn. */
typedef struct {
    const Game *to_play, *to_look_at;
} Pressed;

static void tick(Cabinet *cabinet)
{
    for (int i = 0; i < game_count(); i++)
        tick_preview(cabinet, game_at(i));
}

/* Where its save stands, or else what the game is. */
static Label line_for(const Cabinet *cabinet, const Game *game, float width)
{
    Language language = cabinet->ui.language;
    const Save *save = save_to_continue(cabinet, game);
    if (cabinet->host.is_thin && game->view->is_3d)
        return text_format("%s", SAY(language, "첫 페이지에서만 할 수 있어요", "On the full page only"));
    if (!save)
        return text_format("%s", game->tagline[language]);
    Label name = save_name(save, language);
    Label lines[] = {
        text_format("%s: %s", name.text, save_standing(save, language).text),
        save_standing(save, language),
    };
    for (int i = 0; i < COUNT_OF(lines); i++)
        if (text_width(span_of(lines[i].text), FACE_ROUND, 13) < width)
            return lines[i];
    return text_elided(name.text, width, 13);
}

static void draw_line_for(Cabinet *cabinet, const Game *game, Rect rect, float size)
{
    TextStyle style = {size, save_to_continue(cabinet, game) ? 0xffefa0ffu : WHITE, .outline = INK};
    ui_text(&cabinet->ui, line_for(cabinet, game, rect.width).text, rect, style);
}

/* The glass is a part of the Play button. */
static void draw_game_buttons(Cabinet *cabinet, const Game *game, Rect row, Rect glass, Pressed *pressed)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    const char *verb = save_to_continue(cabinet, game) ? SAY(language, "이어하기", "Continue")
                                                       : SAY(language, "놀기", "Play");
    bool is_narrow = row.width < 240;
    Rect modes = cut_right(&row, is_narrow ? 62 : row.width * 0.42f, 6), face;
    Label id = text_format("play-%s", game->id);
    Label play_label = text_format("%s: %s", game->name[language], verb);
    Button play = {play_label.text, .color = SUN, .disabled = cabinet->host.is_thin && game->view->is_3d};
    if (ui_blank_button(ui, id.text, row, play, &face))
        pressed->to_play = game;
    ui_extend(ui, glass);
    draw_icon_and_label(&ui->draw, ICON_PLAY, verb, face,
                        (TextStyle){20, .color = play.disabled ? FADED_INK : INK});

    const char *modes_word = SAY(language, "모드", "Modes");
    Label modes_label = text_format("%s: %s", game->name[language], modes_word);
    if (ui_blank_button(ui, text_format("modes-%s", game->id).text, modes,
                        (Button){modes_label.text, .color = pale(game->color)}, &face))
        pressed->to_look_at = game;
    draw_icon_and_label(&ui->draw, is_narrow ? ICON_NONE : ICON_MODES, modes_word, face,
                        (TextStyle){17, .color = INK});
}

static Paint body_paint(const Game *game)
{
    return (Paint){color_darker(game->color, 0.1f), color_darker(game->color, 0.38f), INK,
                   .line_width = 3.5f};
}

static void draw_machine(Cabinet *cabinet, const Game *game, Rect rect, Pressed *pressed)
{
    DrawList *list = &cabinet->ui.draw;
    float unit = min_float(rect.height, rect.width * 1.1f) / 100;
    Rect rest = rect, sign = cut_top(&rest, 15 * unit, 0), deck = cut_bottom(&rest, TOUCH_SIZE + 18, 0);
    Rect body = rect_inset(rect, 2.5f * unit, 4 * unit);
    draw_oval(list, rect_around((Point){rect_centre(rect).x, rect_bottom(rect)}, rect.width * 1.1f, 7 * unit),
              (Paint){.fill = color_faded(0x10081fffu, 0.6f), .blur = 8});
    draw_box(list, body, 12, body_paint(game));
    rest = rect_inset(rest, 2.5f * unit + 12, 0);
    Rect line = cut_bottom(&rest, 26, 4), glass = rect_inset(rest, 0, 4);
    cut_top(&glass, 4, 0);
    draw_preview(cabinet, game, glass);
    draw_sign(&cabinet->ui, game, sign);
    draw_line_for(cabinet, game, line, 16);
    draw_box(list, deck, 16, (Paint){color_lighter(game->color, 0.4f), game->color, INK, .line_width = 4});
    draw_game_buttons(cabinet, game, rect_inset(deck, 10, 8), glass, pressed);
}

static void draw_strip(Cabinet *cabinet, const Game *game, Rect rect, Pressed *pressed)
{
    const float least_words_width = 190;
    draw_box(&cabinet->ui.draw, rect, 14, body_paint(game));
    Rect rest = rect_inset(rect, 6, 5);
    Rect glass =
        rect_inset(cut_left(&rest, min_float(rest.width - least_words_width, rest.height * 1.4f), 4), 3, 4);
    Rect buttons = cut_bottom(&rest, TOUCH_SIZE, 0), sign = cut_top(&rest, rest.height * 0.6f, 0);
    draw_preview(cabinet, game, glass);
    draw_sign(&cabinet->ui, game, sign);
    draw_line_for(cabinet, game, rest, 14);
    draw_game_buttons(cabinet, game, buttons, glass, pressed);
}

static int rows_for(int columns)
{
    return (game_count() + columns - 1) / columns;
}

/* That gives standing machines the largest glass, or 0 if they have no room to stand. */
static int best_column_count(Rect floor)
{
    int best = 0;
    float largest = 0;
    for (int columns = 1; columns <= game_count(); columns++) {
        Rect place = rect_part(floor, columns, rows_for(columns), 0, MACHINE_GAP);
        float glass_height = min_float(place.height - 130, place.width * 0.7f);
        if (place.width >= LEAST_MACHINE_WIDTH && place.height >= LEAST_MACHINE_HEIGHT
            && glass_height > largest) {
            largest = glass_height;
            best = columns;
        }
    }
    return best;
}

/* If they do not all fit, the last one in view is cut in half, which shows that there are more. */
static float strip_pitch(float height, int rows)
{
    float pitch = height / (float)rows;
    if (pitch < LEAST_STRIP_PITCH)
        pitch = height / (floorf(height / LEAST_STRIP_PITCH - 0.5f) + 0.5f);
    return clamp_float(pitch, LEAST_STRIP_PITCH, MOST_STRIP_PITCH);
}

static void draw_strips(Cabinet *cabinet, Rect floor, Pressed *pressed)
{
    int columns = max_int(1, (int)(floor.width / LEAST_STRIP_WIDTH));
    Rect page = begin_page_scroll(cabinet, floor), row = {0};
    float pitch = strip_pitch(floor.height - 16 + STRIP_GAP, rows_for(columns));
    for (int i = 0; i < game_count(); i++) {
        if (i % columns == 0)
            row = cut_top(&page, pitch - STRIP_GAP, i + columns < game_count() ? STRIP_GAP : 0);
        draw_strip(cabinet, game_at(i), rect_part(row, columns, 1, i % columns, STRIP_GAP), pressed);
    }
    ui_end_scroll(&cabinet->ui, page);
}

static void draw_machines(Cabinet *cabinet, Rect floor, Pressed *pressed)
{
    int columns = best_column_count(floor);
    cabinet->notice.area = floor;
    if (columns == 0)
        draw_strips(cabinet, floor, pressed);
    for (int i = 0; i < game_count() && columns; i++) {
        Rect place = rect_part(floor, columns, rows_for(columns), i, MACHINE_GAP);
        draw_machine(cabinet, game_at(i), rect_centred(place, place.height * 1.2f, place.width * 0.8f + 140),
                     pressed);
    }
}

static void draw_logo(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    const char *name = SAY(ui->language, "오락실", "Oraksil");
    ui_describe(ui, "title", name, rect);
    if (rect.height > 80) {
        Rect line = cut_bottom(&rect, rect.height * 0.16f, rect.height * 0.1f);
        draw_text(&ui->draw, SAY(ui->language, "O R A K S I L", "오 락 실"), line,
                  (TextStyle){line.height, 0xffd9f0ffu, .outline = INK});
    }
    draw_title(&ui->draw, name, rect, (Color[]){TOMATO, SUN, SKY, PINK, MINT, ORANGE, 0},
               ui->calm ? 0 : ui->seconds);
}

static int door_count(const Cabinet *cabinet)
{
    return cabinet->online->link.server ? 3 : 2;
}

/* Records, Settings and Online. */
static void draw_doors(Cabinet *cabinet, Grid grid)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    bool is_stacked = grid_cell(grid, 0).width < 100;
    if (ui_button(
            ui, "records", grid_cell(grid, 0),
            (Button){SAY(language, "기록", "Records"), ICON_TROPHY, 0xffb3cdffu, .is_stacked = is_stacked}))
        open_records(cabinet, NULL);
    if (ui_button(
            ui, "settings", grid_cell(grid, 1),
            (Button){SAY(language, "설정", "Settings"), ICON_GEAR, 0x9bdcffffu, .is_stacked = is_stacked}))
        open_screen(cabinet, &SETTINGS_SCREEN);
    if (cabinet->online->link.server
        && ui_button(
            ui, "online", grid_cell(grid, 2),
            (Button){SAY(language, "온라인", "Online"), ICON_GLOBE, 0xa8f0d0ffu, .is_stacked = is_stacked}))
        open_leaderboards(cabinet);
}

static void draw_language_button(Cabinet *cabinet, Rect rect)
{
    Language language = cabinet->ui.language;
    const char *other = rect.width < 80 ? SAY(language, "EN", "한글") : SAY(language, "English", "한국어");
    if (ui_button(&cabinet->ui, "language", rect, (Button){.label = other}))
        choose_setting(cabinet, LANGUAGE_SETTING, SAY(language, ENGLISH, KOREAN));
}

static void draw_upright(Cabinet *cabinet, Rect rest, Pressed *pressed)
{
    Rect top = cut_top(&rest, clamp_float(rest.height - 680, 52, 120), 0);
    Rect doors = rect_centred(cut_bottom(&rest, TOUCH_SIZE, 4), 440, TOUCH_SIZE);
    Rect language = rect_centred(cut_left(&top, 52, 6), 52, TOUCH_SIZE);
    Rect mute = rect_centred(cut_right(&top, 52, 6), 52, TOUCH_SIZE);
    draw_devices(cabinet, cut_bottom(&top, 12, 2));
    draw_logo(cabinet, top);
    draw_machines(cabinet, rest, pressed);
    draw_doors(cabinet, (Grid){doors, door_count(cabinet), 1});
    draw_language_button(cabinet, language);
    draw_mute_button(cabinet, mute);
}

static void draw_sideways(Cabinet *cabinet, Rect rest, Pressed *pressed)
{
    Rect top = cut_top(&rest, TOUCH_SIZE, 0), mute = cut_right(&top, 48, GRID_GAP),
         language = cut_right(&top, 52, GRID_GAP);
    Rect doors = cut_right(&top, min_float(110, top.width / 5) * (float)door_count(cabinet), GRID_GAP);
    draw_logo(cabinet, rect_inset(cut_left(&top, 130, 0), 0, 3));
    draw_devices(cabinet, cut_left(&top, min_float(top.width, 100), 0));
    draw_machines(cabinet, rest, pressed);
    draw_doors(cabinet, (Grid){doors, door_count(cabinet), 1});
    draw_language_button(cabinet, language);
    draw_mute_button(cabinet, mute);
}

static void draw_roomy(Cabinet *cabinet, Rect rest, Pressed *pressed)
{
    cut_top(&rest, 20, 0);
    cut_bottom(&rest, 6, 0);
    rest = rect_centred(rest, rest.height * 1.6f + 260, rest.height);
    Rect side = rect_centred(cut_left(&rest, min_float(250, rest.width / 4), 12), 250, 440);
    draw_logo(cabinet, cut_top(&side, 130, 24));
    draw_devices(cabinet, cut_bottom(&side, 20, 14));
    side = rect_centred(side, 200, side.height);
    Rect small = cut_bottom(&side, 46, GRID_GAP);
    draw_machines(cabinet, rest, pressed);
    draw_doors(cabinet, (Grid){side, 1, door_count(cabinet)});
    draw_language_button(cabinet, cut_left(&small, small.width - 54, GRID_GAP));
    draw_mute_button(cabinet, small);
}

/* In a terminal the machines are a list. */
static void draw_list(Cabinet *cabinet, Pressed *pressed)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    Rect rest = cabinet->safe;
    ui_describe(ui, "title", SAY(language, "* 오 락 실 *", "* O R A K S I L *"), cut_top(&rest, 50, 20));
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        Rect row = cut_top(&rest, 50, 20), modes = cut_right(&row, 120, 8);
        Label name =
            text_format("%s%s", game->name[language],
                        save_to_continue(cabinet, game) ? SAY(language, ": 이어하기", ": continue") : "");
        if (ui_button(ui, text_format("play-%s", game->id).text, row, (Button){.label = name.text}))
            pressed->to_play = game;
        if (game->view->draw_cells
            && ui_button(ui, text_format("modes-%s", game->id).text, modes,
                         (Button){.label = SAY(language, "모드", "Modes")}))
            pressed->to_look_at = game;
    }
    draw_doors(cabinet, (Grid){cut_top(&rest, 170, GRID_GAP), 1, door_count(cabinet)});
    draw_language_button(cabinet, cut_top(&rest, 50, 20));
    if (ui_button(ui, "exit", cut_top(&rest, 50, 0), (Button){.label = SAY(language, "나가기", "Quit")}))
        cabinet->host.quit();
}

static void draw(Cabinet *cabinet)
{
    Rect rest = rect_inset(cabinet->safe, 8, 6);
    Pressed pressed = {0};
    draw_hall(cabinet);
    if (cabinet->host.is_terminal)
        draw_list(cabinet, &pressed);
    else if (rest.height > rest.width * 0.9f)
        draw_upright(cabinet, rest, &pressed);
    else if (rest.height > 540)
        draw_roomy(cabinet, rest, &pressed);
    else
        draw_sideways(cabinet, rest, &pressed);
    if (pressed.to_play)
        play_at_once(cabinet, pressed.to_play);
    if (pressed.to_look_at)
        open_screen_on(cabinet, &GAME_SCREEN, newest_leaderboard(pressed.to_look_at, 0, 1));
}

static bool is_moving(const Cabinet *cabinet)
{
    return !cabinet->host.is_thin;
}

const Screen MENU_SCREEN = {"menu", draw, .tick = tick, .is_moving = is_moving, .is_hall = true};
