/* Watching a replay, at any speed and from any point. */
#include "cabinet/ending/ending.h"
#include "cabinet/screen.h"

#include "base/memory.h"
#include "base/numbers.h"

static const struct {
    const char *name;
    float rate;
} SPEEDS[] = {{"x1", 1}, {"x2", 2}, {"x4", 4}, {"x8", 8}, {"x0.5", 0.5f}};

enum { SEEK_STEP_TICKS = 5 * TICKS_PER_SECOND, COSTLY_SEEK_TICKS = 200 };

bool watch_replay(Cabinet *cabinet, Span file, Problem *problem)
{
    Replay replay = {0};
    if (!replay_decode(file, &replay, problem))
        return false;
    if (cabinet->host.is_terminal && !replay.game->view->draw_cells) {
        fail_for_want_of_cells(replay.game, problem);
        replay_free(&replay);
        return false;
    }
    open_screen(cabinet, &WATCH_SCREEN);
    Watch *watch = cabinet->watch;
    *watch = (Watch){.playback.replay = replay};
    playback_rewind(&watch->playback, &watch->viewer.run);
    viewer_show(&watch->viewer, &cabinet->ui, SHOW_WATCHING);
    return true;
}

static void check_if_over(Cabinet *cabinet)
{
    Watch *watch = cabinet->watch;
    Problem problem;
    if (playback_is_over(&watch->playback, &watch->viewer.run)
        && !playback_check(&watch->playback, &watch->viewer.run, &problem))
        cabinet_complain(cabinet, &problem);
}

/* A costly game goes only so far in one frame, so that the screen never freezes. */
static void go_on_seeking(Cabinet *cabinet)
{
    Watch *watch = cabinet->watch;
    Run *run = &watch->viewer.run;
    playback_seek(&watch->playback, run, watch->sought_tick,
                  run->game->rules->is_costly ? COSTLY_SEEK_TICKS : MOST_RUN_TICKS);
    watch->is_seeking = run->tick < watch->sought_tick && !playback_is_over(&watch->playback, run);
    run->events.count = watch->afterglow_ticks = 0;
    viewer_show(&watch->viewer, &cabinet->ui, SHOW_WATCHING);
    check_if_over(cabinet);
}

static void seek(Cabinet *cabinet, int tick)
{
    cabinet->watch->sought_tick = tick;
    go_on_seeking(cabinet);
}

static bool is_playing(const Cabinet *cabinet)
{
    const Watch *watch = cabinet->watch;
    bool is_over =
        playback_is_over(&watch->playback, &watch->viewer.run); /* then nothing holds its card back */
    return (!watch->paused || is_over) && !watch->is_seeking && watch->afterglow_ticks < AFTERGLOW_TICKS;
}

static bool is_moving(const Cabinet *cabinet)
{
    return is_playing(cabinet) || cabinet->watch->is_seeking;
}

static void tick(Cabinet *cabinet)
{
    Watch *watch = cabinet->watch;
    float rate = SPEEDS[watch->speed].rate;
    if (!is_playing(cabinet))
        return;
    watch->owed_ticks += watch->afterglow_ticks ? 1 : rate;
    while (watch->owed_ticks >= 1) {
        watch->owed_ticks -= 1;
        if (playback_is_over(&watch->playback, &watch->viewer.run)) {
            watch->afterglow_ticks++;
        } else {
            playback_tick(&watch->playback, &watch->viewer.run);
            check_if_over(cabinet);
        }
        viewer_react(&watch->viewer, &cabinet->ui, rate > 2);
    }
}

static void draw_top_bar(Cabinet *cabinet, Rect bar)
{
    Ui *ui = &cabinet->ui;
    Replay *replay = &cabinet->watch->playback.replay;
    Language language = ui->language;
    draw_back_button(cabinet, cut_left(&bar, 48, 8));
    Button save = {SAY(language, "리플레이 저장", "Save replay"), ICON_SAVE, .icon_only = true};
    if (ui_button(ui, "save-replay", cut_right(&bar, 48, 8), save)) {
        Buffer file = {0};
        replay_encode(replay, &file);
        offer_file(cabinet,
                   text_format("%s-%lld.replay", replay->game->id, (long long)replay->standing.score).text,
                   buffer_span(&file));
        buffer_free(&file);
    }
    if (bar.width > 100)
        ui_text(ui,
                replay->by_bot ? SAY(language, "봇의 리플레이", "A bot's replay")
                               : SAY(language, "리플레이", "Replay"),
                bar, (TextStyle){24, WHITE, .outline = INK});
}

static void draw_transport(Cabinet *cabinet, Rect bar)
{
    Ui *ui = &cabinet->ui;
    Watch *watch = cabinet->watch;
    int ticks = max_int(1, watch->playback.replay.ticks), now = watch->viewer.run.tick;
    bool over = playback_is_over(&watch->playback, &watch->viewer.run), stopped = watch->paused || over;
    Button toggle = {stopped ? SAY(ui->language, "재생", "Play") : SAY(ui->language, "잠깐 멈춤", "Pause"),
                     over      ? ICON_AGAIN
                     : stopped ? ICON_PLAY
                               : ICON_PAUSE,
                     SUN, .icon_only = true};
    if (ui_button(ui, "toggle", cut_left(&bar, 48, 4), toggle)) {
        watch->paused = !stopped;
        if (over)
            seek(cabinet, 0);
    }
    ui_prefer(ui, "toggle");
    if (ui_button(ui, "speed", cut_left(&bar, 52, 4), (Button){.label = SPEEDS[watch->speed].name}))
        watch->speed = (watch->speed + 1) % COUNT_OF(SPEEDS);
    draw_box(&ui->draw, bar, 14, (Paint){.fill = CREAM, .line = INK, .line_width = 2.5f});
    ui_text(ui,
            text_format("%s / %s", text_clock(now / TICKS_PER_SECOND).text,
                        text_clock(ticks / TICKS_PER_SECOND).text)
                .text,
            rect_inset(cut_right(&bar, 88, -4), 6, 0), (TextStyle){.size = 15});
    float share = (float)(watch->is_seeking ? watch->sought_tick : now) / (float)ticks;
    if (ui_slider(ui, "seek", SAY(ui->language, "위치", "Position"), rect_inset(bar, 4, 0), &share,
                  SEEK_STEP_TICKS / (float)ticks))
        seek(cabinet, (int)(share * (float)ticks + 0.5f));
}

static void draw_outcome(Cabinet *cabinet)
{
    Watch *watch = cabinet->watch;
    Ending ending = ending_of(&watch->viewer.run, NO_SEAT, NULL, cabinet->ui.language);
    Lens lens;
    cover_screen(cabinet);
    begin_ending_card(cabinet, &ending, &watch->viewer,
                      (float)(watch->afterglow_ticks - END_CARD_TICKS) / TICKS_PER_SECOND, 0, &lens);
    draw_restore(&cabinet->ui.draw, lens);
}

static void draw(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Watch *watch = cabinet->watch;
    Viewer *viewer = &watch->viewer;
    if (watch->is_seeking)
        go_on_seeking(cabinet);
    Rect area = cabinet->safe, transport = rect_inset(cut_bottom(&area, TOUCH_SIZE + 12, -4), 6, 6), top;
    transport = rect_centred(transport, 760, TOUCH_SIZE);
    if (area.width > area.height || cabinet->host.is_terminal)
        top = cut_left(&transport, 104, 8);
    else
        top = rect_inset(cut_top(&area, TOUCH_SIZE + 10, -4), 6, 5);
    viewer->area = area;
    Scene scene = viewer_scene(viewer, ui);
    scene.blend = is_playing(cabinet)
                      ? min_float(1, watch->owed_ticks + tick_blend(cabinet) * SPEEDS[watch->speed].rate)
                      : 0;
    viewer->run.game->view->draw(viewer->view, &scene, cabinet->screen);
    if (!is_playing(cabinet))
        ui->speaker.tempo = 0;
    if (area.width > area.height && watch->playback.replay.by_bot)
        ui_text(ui, SAY(ui->language, "봇", "Bot"), (Rect){area.x + 8, area.y + 8, 48, 28},
                (TextStyle){24, WHITE, .outline = INK});
    cabinet->notice.area = area;
    if (watch->afterglow_ticks >= END_CARD_TICKS && run_standing(&viewer->run).over)
        draw_outcome(cabinet);
    draw_transport(cabinet, transport);
    draw_top_bar(cabinet, top);
}

static void leave(Cabinet *cabinet)
{
    viewer_free(&cabinet->watch->viewer);
    playback_free(&cabinet->watch->playback);
}

const Screen WATCH_SCREEN = {"watch", draw, tick, is_moving, .leave = leave};
