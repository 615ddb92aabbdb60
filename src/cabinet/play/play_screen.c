/* The screen round a game: its bar of buttons, and the code lab beside it or behind a tab. */
#include "cabinet/screen.h"

#include "base/numbers.h"

static const float WIDE_ENOUGH_FOR_LAB = 1000, LAB_SHARE = 0.375f, TARGET_HEIGHT = 18;

typedef struct {
    Rect game, code_lab; /* `lab` has no width unless it is beside the game */
    Rect pause, mute, middle;
    Rect target;   /* of a challenge; else it has no height */
    bool has_rail; /* on a phone on its side the buttons stand in a column */
} PlayLayout;

static PlayLayout lay_out(const Cabinet *cabinet, const Game *game)
{
    PlayLayout layout = {.game = cabinet->safe};
    Rect *rest = &layout.game, bar;
    if (has_code_lab(cabinet, game) && rest->width >= WIDE_ENOUGH_FOR_LAB && rest->height >= 560) {
        *rest = rect_centred(*rest, 1320, 760);
        layout.code_lab = rect_inset(cut_right(rest, rest->width * LAB_SHARE, -6), 10, 12);
    }
    bool is_challenge = cabinet->play->occasion.origin == ORIGIN_CHALLENGE;
    layout.has_rail = rest->width > 480 && rest->height < 480;
    if (layout.has_rail) {
        bar = rect_inset(cut_right(rest, TOUCH_SIZE + 8, 0), 4, 6);
        layout.pause = cut_top(&bar, TOUCH_SIZE, 8);
        layout.mute = cut_top(&bar, TOUCH_SIZE, 8);
        layout.target = rect_inset(cut_top(&bar, is_challenge ? 2.4f * TARGET_HEIGHT : 0, 0), -4, 0);
    } else {
        bool roomy = rest->width > 480;
        layout.target = rect_centred(cut_top(rest, is_challenge ? TARGET_HEIGHT : 0, is_challenge ? -4 : 0),
                                     260, TARGET_HEIGHT);
        bar = rect_inset(cut_top(rest, TOUCH_SIZE + (roomy ? 24.0f : 10), roomy ? -10 : 0), roomy ? 14 : 6,
                         roomy ? 12 : 5);
        layout.pause = cut_left(&bar, 48, 8);
        layout.mute = cut_right(&bar, 48, 8);
    }
    layout.middle = bar;
    return layout;
}

static void show_tab(Cabinet *cabinet, bool code)
{
    if (code)
        play_stop_clock(cabinet);
    cabinet->play->shows_code = code;
}

static void draw_tabs(Cabinet *cabinet, const Game *game, PlayLayout layout)
{
    Ui *ui = &cabinet->ui;
    Rect tabs = layout.has_rail ? cut_bottom(&layout.middle, 2 * TOUCH_SIZE + 6, 0)
                                : rect_centred(layout.middle, 300, TOUCH_SIZE);
    for (int code = 0; code < 2; code++) {
        Button tab = {code ? SAY(ui->language, "코드", "Code") : game->name[ui->language],
                      code ? ICON_CODE : ICON_PAD, .icon_only = layout.has_rail, .is_switch = true,
                      .on = cabinet->play->shows_code == code};
        Rect rect = layout.has_rail ? rect_part(tabs, 1, 2, code, 6) : rect_part(tabs, 2, 1, code, 6);
        if (ui_button(ui, code ? "tab-code" : "tab-game", rect, tab))
            show_tab(cabinet, code);
    }
}

static void draw_target(Cabinet *cabinet, Rect rect, bool is_narrow)
{
    Ui *ui = &cabinet->ui;
    Label result = target_text(cabinet->play->occasion.target);
    Label words =
        text_format(SAY(ui->language, "도전장! 넘어야 할 기록: %s", "Challenge! To beat: %s"), result.text);
    TextStyle style = {14, .color = SUN};
    draw_box(&ui->draw, rect, 9, (Paint){.fill = INK});
    ui_describe(ui, "target", words.text, rect);
    if (is_narrow) {
        draw_text(&ui->draw, SAY(ui->language, "목표", "To beat"), cut_top(&rect, rect.height / 2, 0), style);
        words = result;
    }
    draw_text(&ui->draw, words.text, rect, style);
}

static void draw_bar(Cabinet *cabinet, const Game *game, PlayLayout layout)
{
    Ui *ui = &cabinet->ui;
    Play *play = cabinet->play;
    Button pause = {SAY(ui->language, "잠깐 멈춤", "Pause"), ICON_PAUSE, .icon_only = true,
                    .disabled =
                        !play->shows_code && (play->phase == PLAY_ENDED || play->phase == PLAY_PAUSED)};
    if (ui_button(ui, "pause", layout.pause, pause)) {
        play->shows_code = false;
        play_pause(cabinet);
    }
    draw_mute_button(cabinet, layout.mute);
    if (layout.target.height > 0)
        draw_target(cabinet, layout.target, layout.has_rail);
    if (has_code_lab(cabinet, game) && layout.code_lab.width == 0) {
        draw_tabs(cabinet, game, layout);
    } else if (!layout.has_rail && !game->view->fills_bar) {
        draw_name_as_art(ui, game, rect_centred(layout.middle, 240, 48));
    }
}

/* It is slow to write, so it is kept until something that it is made from changes. */
static const Legend *current_legend(Cabinet *cabinet, const Game *game)
{
    const Settings *settings = &cabinet->settings;
    const uint64_t sources[] = {
        hash_bytes(
            (Span){(const char *)settings->chosen, (size_t)settings->count * sizeof *settings->chosen}),
        hash_bytes((Span){(const char *)&cabinet->hardware, sizeof cabinet->hardware}),
        (uint64_t)game_index(game), cabinet->ui.device, cabinet->ui.language};
    uint64_t hash = hash_bytes((Span){(const char *)sources, sizeof sources});
    if (hash != cabinet->play->legend_hash)
        cabinet->play->legend = legend_for(settings, &cabinet->hardware, game, &cabinet->ui);
    cabinet->play->legend_hash = hash;
    return &cabinet->play->legend;
}

void draw_play(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Play *play = cabinet->play;
    Viewer *viewer = &play->viewer;
    const Game *game = viewer->run.game;
    PlayLayout layout = lay_out(cabinet, game);
    Legend legend = *current_legend(cabinet, game);
    const Record *best =
        record_to_beat(&cabinet->records, leaderboard_of(game, &viewer->run.setup), PERIOD_EVER, 0);
    bool shows_card = play_shows_card(play);
    play->shows_code &= layout.code_lab.width == 0;
    ui->shows_focus &= shows_card || play->shows_code || play_shows_choices(cabinet);
    if (!ui->shows_focus && !cabinet->typing && !is_asking(cabinet))
        ui->focus_is_chosen = false; /* so that the game's next choice gets the keys, and not Mute */

    viewer->area = layout.game;
    Scene scene = viewer_scene(viewer, ui);
    scene.paused = play->phase == PLAY_PAUSED || play->phase == PLAY_COUNTING_DOWN || play->shows_code;
    scene.blend = scene.paused || shows_card ? 0 : tick_blend(cabinet);
    scene.legend = &legend;
    scene.ghost = play->ghost.run.state;
    scene.bar = layout.has_rail ? (Rect){0} : layout.middle;
    scene.best_score = best ? best->standing.score : 0;
    Rect prompt = {0};
    scene.prompt = &prompt;
    game->view->draw(viewer->view, &scene, cabinet->screen);
    cabinet->notice.area = layout.game;
    if (prompt_is_open(cabinet)) {
        draw_prompt(cabinet, prompt);
        cabinet->notice.area.height = prompt.y - layout.game.y;
    }
    if (scene.paused)
        ui->speaker.tempo = 0;
    if (scene.paused || shows_card)
        cover_screen(cabinet);

    draw_bar(cabinet, game, layout);
    if (layout.code_lab.width > 0 || play->shows_code)
        draw_code_lab(cabinet, play->shows_code ? rect_centred(rect_inset(layout.game, 4, 5), 720, 760)
                                                : layout.code_lab);
    if (play->shows_code || top_screen(cabinet) != &PLAY_SCREEN || is_asking(cabinet))
        return;
    if (play->phase == PLAY_COUNTING_DOWN)
        draw_countdown(cabinet, layout.game);
    else if (shows_card && play->phase == PLAY_PAUSED)
        draw_pause_card(cabinet, &scene);
    else if (shows_card)
        draw_end_card(cabinet);
}
