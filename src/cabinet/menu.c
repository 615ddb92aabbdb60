/* The first screen: a machine for each game, with its bot playing. */
#include "cabinet/inside.h"

#include "cabinet/data/saves.h"
#include "media/motion.h"

enum { HEAD_START_TICKS = 100 }; /* so that a preview is in full swing when it is first seen */

void look_for_saves(Cabinet *cabinet)
{
    Replay replay = {0};
    Run run = {0};
    for (int i = 0; i < game_count(); i++)
        cabinet->previews[i].has_save =
            load_game(cabinet->host.store, game_at(i), &replay, &run, &(bool){false});
    replay_free(&replay);
    run_free(&run);
}

static void tick_preview(Cabinet *cabinet, Preview *preview)
{
    Stage *stage = &preview->stage;
    seats_play(&preview->seats, &stage->run, &stage->actions);
    run_tick(&stage->run, &stage->actions);
    stage_react(stage, &cabinet->ui, true);
}

static Preview *live_preview(Cabinet *cabinet, int index)
{
    Preview *preview = &cabinet->previews[index];
    Stage *stage = &preview->stage;
    const Game *game = game_at(index);
    if (stage->run.game && !run_standing(&stage->run).over)
        return preview;
    run_start(&stage->run, game, usual_setup(game, 0, new_seed(cabinet)));
    stage_show(stage, &cabinet->ui, SHOW_PREVIEW);
    preview->seats = seats_for(&stage->run, game->players[PLAYER_BOT]);
    for (int i = 0; i < HEAD_START_TICKS; i++)
        tick_preview(cabinet, preview);
    return preview;
}

static void tick(Cabinet *cabinet)
{
    for (int i = 0; i < game_count(); i++)
        if (!cabinet->host.is_thin && (!cabinet->host.is_terminal || game_at(i)->view->draw_cells))
            tick_preview(cabinet, live_preview(cabinet, i));
}

static int64_t best_score(const Cabinet *cabinet, const Game *game)
{
    const Record *best[RECORDS_KEPT];
    return records_best(&cabinet->records, (Board){game, 0, 1}, PERIOD_EVER, 0, best)
               ? best[0]->standing.score
               : 0;
}

/* The game is laid out at a comfortable size, and shrunk to fit the glass. */
static void draw_preview(Cabinet *cabinet, Stage *stage, Rect glass)
{
    Ui *ui = &cabinet->ui;
    float scale = min_float(glass.width / (glass.height > glass.width ? 360.0f : 560),
                            glass.height / (glass.height > glass.width ? 520.0f : 400));
    int widgets_before = ui->widget_count;
    Lens lens = draw_clip(&ui->draw, glass);
    draw_as_scenery(&ui->draw);
    draw_zoom(&ui->draw, rect_centre(glass), scale);
    Rect screen = rect_scaled(glass, 1 / scale);
    stage->area = rect_inset(screen, 6, 10);
    Scene scene = stage_scene(stage, ui);
    scene.blend = tick_blend(cabinet);
    scene.best_score = best_score(cabinet, stage->run.game);
    stage->run.game->view->draw(stage->view, &scene, screen);
    draw_restore(&ui->draw, lens);
    ui->widget_count = widgets_before;
    ui->preferred[0] = '\0';

    draw_box(&ui->draw, rect_inset(glass, -7, -7), 18, (Paint){.line = INK, .line_width = 11});
    Rect tag = {rect_centre(glass).x - 42, rect_bottom(glass) - 9, 84, 18};
    draw_box(&ui->draw, tag, 9, (Paint){.fill = INK});
    draw_text(&ui->draw, SAY(ui->language, "봇이 하는 중", "Bot playing"), rect_inset(tag, 6, 0),
              (TextStyle){12, .color = CREAM});
}

static void draw_stick_and_buttons(DrawList *list, Rect left, Rect right, float seconds)
{
    float size = min_float(left.width, 64) / 64;
    Point base = {rect_centre(left).x, rect_centre(left).y + 12 * size};
    Point knob = {base.x + 7 * size * wave(seconds, 0.7f), base.y - 26 * size};
    Paint outlined = {.line = INK, .line_width = 2.5f};
    draw_oval(list, rect_around(base, 42 * size, 18 * size), (Paint){.fill = INK});
    draw_line(list, base, knob, 6 * size, (Paint){.fill = 0xd9d4e6ffu});
    outlined.fill = color_lighter(TOMATO, 0.4f);
    outlined.low = TOMATO;
    draw_circle(list, knob, 14 * size, outlined);
    for (int i = 0; i < 2; i++) {
        outlined.low = i ? SKY : PINK;
        outlined.fill = color_lighter(outlined.low, 0.4f);
        float side = (i ? 14.0f : -14.0f) * size;
        draw_circle(list, (Point){rect_centre(right).x + side, rect_centre(right).y - side / 2}, 14 * size,
                    outlined);
    }
}

static void draw_deck(Cabinet *cabinet, const Game *game, Rect deck, const char *verb, const char *id,
                      bool *pressed)
{
    Ui *ui = &cabinet->ui;
    draw_box(
        &ui->draw, deck, 16,
        (Paint){.fill = color_lighter(game->color, 0.4f), .low = game->color, .line = INK, .line_width = 4});
    Rect middle = rect_inset(deck, 10, 0);
    float side = min_float(middle.width * 0.24f, 110);
    Rect left = cut_left(&middle, side, 4), right = cut_right(&middle, side, 4);
    draw_stick_and_buttons(&ui->draw, left, right, ui->calm ? 0 : ui->seconds);
    *pressed = ui_button(ui, id, rect_centred(middle, 220, max_float(TOUCH_SIZE, deck.height * 0.68f)),
                         (Button){verb, ICON_PLAY, .color = SUN});
    ui->widget_count--; /* its note is replaced by one that covers the machine */
}

/* The game's line, or the way to its other modes. */
static void draw_base(Cabinet *cabinet, const Game *game, Rect base)
{
    Ui *ui = &cabinet->ui;
    if (game->mode_count == 1) {
        draw_paragraph(&ui->draw, game->tagline[ui->language], rect_inset(base, 8, 4),
                       (TextStyle){base.width > 260 ? 19 : 15, .color = WHITE});
    } else if (ui_button(ui, text_format("modes-%s", game->id).text,
                         rect_centred(rect_inset(base, 6, 0), 170, TOUCH_SIZE),
                         (Button){SAY(ui->language, "모드 고르기", "Modes"),
                                  .color = color_lighter(game->color, 0.6f)})) {
        open_modes(cabinet, game);
    }
}

/* All of it above its base is one button. A small one has no deck. */
static bool draw_machine(Cabinet *cabinet, int index, Rect rect)
{
    Ui *ui = &cabinet->ui;
    DrawList *list = &ui->draw;
    const Game *game = game_at(index);
    Preview *preview = &cabinet->previews[index];
    float unit = min_float(rect.height, rect.width * 1.1f) / 100;
    bool has_deck = rect.height > 300 && rect.width > 250, pressed = false;
    Rect button = rect, base = cut_bottom(&button, TOUCH_SIZE + 10, 0), rest = button;
    Rect marquee = cut_top(&rest, max_float(16 * unit, 38), 0), body = rect_inset(rect, 2.5f * unit, 0);
    Rect deck = cut_bottom(&rest, has_deck ? max_float(15 * unit, 56) : 0, 0);

    draw_oval(list, rect_around((Point){rect_centre(rect).x, rect_bottom(rect)}, rect.width * 1.1f, 7 * unit),
              (Paint){.fill = color_faded(0x10081fffu, 0.6f), .blur = 8});
    cut_top(&body, 4 * unit, 0);
    draw_box(list, body, 12,
             (Paint){.fill = color_darker(game->color, 0.12f),
                     .low = color_darker(game->color, 0.4f),
                     .line = INK,
                     .line_width = 4});
    if (preview->stage.run
            .game) /* not before the menu's first tick, so a game that is asked for starts sooner */
        draw_preview(cabinet, &preview->stage,
                     rect_inset(rest, (has_deck ? 6.5f : 4.5f) * unit + 3, 2.5f * unit + 5));
    else if (cabinet->host.is_thin)
        draw_paragraph(list,
                       game->view->is_3d ? SAY(ui->language, "첫 페이지에서만", "On the full page only")
                                         : game->tagline[ui->language],
                       rect_inset(rest, 6.5f * unit + 3, 20), (TextStyle){22, WHITE, .outline = INK});
    draw_box(list, marquee, 18,
             (Paint){.fill = 0xfffbe6ffu, .low = 0xffe08affu, .line = INK, .line_width = 4});
    game->view->draw_marquee(ui, rect_inset(marquee, 5 * unit, max_float(4, 1.6f * unit)));

    const char *verb =
        preview->has_save ? SAY(ui->language, "이어하기", "Continue") : SAY(ui->language, "놀기", "Play");
    Label id = text_format("play-%s", game->id);
    if (has_deck)
        draw_deck(cabinet, game, deck, verb, id.text, &pressed);
    pressed |= ui_widget(ui, id.text, text_format("%s: %s", game->name[ui->language], verb).text,
                         (Widget){.rect = button});
    if (!has_deck) {
        float radius = rect.width < 150 ? 12 : 18;
        Point corner = {rect_right(rest) - radius - 2,
                        rect_bottom(rest) - (rect.width < 200 ? radius + 18 : 24)};
        draw_circle(list, corner, radius, (Paint){color_lighter(SUN, 0.4f), SUN, INK, .line_width = 3});
        draw_icon(list, ICON_PLAY, corner, radius - 1, INK);
        ui_focus_ring(ui, id.text, button, 16);
    }
    if (index == 0)
        ui_prefer(ui, id.text);
    draw_base(cabinet, game, rect_inset(base, 2.5f * unit, 0));
    return pressed;
}

static const float MACHINE_SHAPE = 1.02f; /* width over height */

static int best_column_count(Rect floor, int count)
{
    int best = 1;
    float largest = -INFINITY;
    for (int columns = 1; columns <= count; columns++) {
        Rect place = rect_part(floor, columns, (count + columns - 1) / columns, 0, 12);
        float height = min_float(place.height - 100, place.width * 0.8f); /* of its glass, roughly */
        if (height > largest) {
            largest = height;
            best = columns;
        }
    }
    return best;
}

static void play(Cabinet *cabinet, const Game *game)
{
    Setup setup = usual_setup(game, 0, new_seed(cabinet));
    setup.level = level_to_go_on_from(cabinet, game, 0);
    if (!play_saved(cabinet, game, &(Launch){0}, false))
        play_new(cabinet, game, setup, false);
}

static void draw_machines(Cabinet *cabinet, Rect floor)
{
    int count = game_count(), columns = best_column_count(floor, count);
    for (int i = 0; i < count; i++) {
        Rect place = rect_part(floor, columns, (count + columns - 1) / columns, i, 12);
        Rect rect = rect_centred(place, place.height * MACHINE_SHAPE * 1.5f, place.width * 0.95f + 130);
        const Game *game = game_at(i);
        if (draw_machine(cabinet, i, rect))
            play(cabinet, game);
    }
}

static void draw_logo(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    ui_describe(ui, "title", SAY(ui->language, "오락실", "Oraksil"), rect);
    Rect line = cut_bottom(&rect, rect.height * 0.16f, rect.height * 0.1f);
    draw_text(&ui->draw, SAY(ui->language, "O R A K S I L", "오 락 실"), line,
              (TextStyle){line.height, 0xffd9f0ffu, .outline = INK});
    draw_title(&ui->draw, SAY(ui->language, "오락실", "Oraksil"), rect,
               (Color[]){TOMATO, SUN, SKY, PINK, MINT, ORANGE, 0}, ui->calm ? 0 : ui->seconds);
}

/* Beside the machines they stand in a column, and under them in a row. */
static void draw_buttons(Cabinet *cabinet, Rect rect, bool in_a_row)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    Rect small = in_a_row ? cut_right(&rect, 108, 8) : cut_bottom(&rect, 46, 10);
    int count = cabinet->online.link.server ? 3 : 2, columns = in_a_row ? count : 1,
        rows = in_a_row ? 1 : count;
    bool is_tight = in_a_row && count > 2;
    if (ui_button(ui, "records", rect_part(rect, columns, rows, 0, 9),
                  (Button){SAY(language, "기록", "Records"), ICON_TROPHY, .color = 0xffb3cdffu,
                           .icon_only = is_tight}))
        open_records(cabinet);
    if (ui_button(ui, "settings", rect_part(rect, columns, rows, 1, 9),
                  (Button){SAY(language, "설정", "Settings"), ICON_GEAR, .color = 0x9bdcffffu,
                           .icon_only = is_tight}))
        open_screen(cabinet, &SETTINGS_SCREEN);
    if (count > 2
        && ui_button(ui, "online", rect_part(rect, columns, rows, 2, 9),
                     (Button){SAY(language, "온라인", "Online"), is_tight ? ICON_NONE : ICON_GLOBE,
                              .color = 0xa8f0d0ffu}))
        open_boards(cabinet);
    const char *other = in_a_row ? SAY(language, "EN", "한글") : SAY(language, "English", "한국어");
    if (ui_button(ui, "language", cut_left(&small, small.width - 54, 8), (Button){.label = other}))
        choose_setting(cabinet, LANGUAGE_SETTING, SAY(language, ENGLISH, KOREAN));
    draw_mute_button(cabinet, small);
}

/* In a terminal the machines are a list. */
static void draw_list(Cabinet *cabinet)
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
                        cabinet->previews[i].has_save ? SAY(language, ": 이어하기", ": continue") : "");
        if (ui_button(ui, text_format("play-%s", game->id).text, row, (Button){.label = name.text}))
            play(cabinet, game);
        if (game->mode_count > 1 && game->view->draw_cells
            && ui_button(ui, text_format("modes-%s", game->id).text, modes,
                         (Button){.label = SAY(language, "모드", "Modes")}))
            open_modes(cabinet, game);
    }
    draw_buttons(cabinet, cut_top(&rest, 220, 20), false);
    if (ui_button(ui, "exit", cut_top(&rest, 50, 0), (Button){.label = SAY(language, "나가기", "Quit")}))
        cabinet->host.quit();
}

static void draw(Cabinet *cabinet)
{
    if (cabinet->host.is_terminal) {
        draw_list(cabinet);
        return;
    }
    Rect rest = rect_inset(cabinet->safe, 8, 12), buttons, devices;
    bool upright = rest.height > rest.width * 0.9f, roomy = rest.height > 480;
    draw_hall(cabinet);
    cut_top(&rest, roomy ? 14 : 0, 0);
    if (upright) {
        draw_logo(cabinet, cut_top(&rest, clamp_float(rest.height - 560, 60, 130), 6));
        devices = cut_bottom(&rest, 32, 10);
        buttons = rect_centred(cut_bottom(&rest, 48, 12), 440, 48);
    } else {
        rest = rect_centred(rest, rest.height * MACHINE_SHAPE * (float)min_int(game_count(), 3) + 400,
                            rest.height);
        Rect side = rect_centred(cut_left(&rest, roomy ? 300 : 170, 12), 340, roomy ? 470 : 336);
        draw_logo(cabinet, cut_top(&side, side.height * (roomy ? 0.32f : 0.22f), side.height * 0.04f));
        devices = cut_bottom(&side, 32, 10);
        buttons = rect_centred(side, 210, side.height);
    }
    draw_machines(cabinet, rest);
    draw_buttons(cabinet, buttons, upright);
    draw_devices(cabinet, devices);
}

static bool is_moving(const Cabinet *cabinet)
{
    return !cabinet->host.is_thin;
}

const Screen MENU_SCREEN = {"menu", draw, .tick = tick, .is_moving = is_moving};
