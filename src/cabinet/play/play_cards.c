/* What is laid over a game: the pause card, the countdown and the end card. */
#include "cabinet/ending/ending.h"
#include "cabinet/screen.h"

#include "media/motion.h"

static const float PAUSE_TITLE_HEIGHT = 40, PAUSE_BUTTONS_HEIGHT = 160, LEGEND_ROW_HEIGHT = 28,
                   END_BUTTON_HEIGHT = 52;

/* What throws the game away is as far from Resume as can be. */
static void draw_pause_buttons(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    const Replay *replay = &cabinet->play->replay;
    Rect first = cut_top(&rect, 54, 8);
    Button restart = {play_restarts_only_level(cabinet->play) ? SAY(language, "스테이지 다시", "Retry stage")
                                                              : SAY(language, "처음부터", "Restart"),
                      ICON_AGAIN, .is_final = true};
    bool resumes = ui_button(ui, "resume", first,
                             (Button){SAY(language, "계속하기", "Resume"), ICON_PLAY, .color = SUN});
    ui_prefer(ui, "resume");
    if (ui_button(ui, "rules", rect_part(rect, 2, 2, 0, 8),
                  (Button){SAY(language, "놀이 방법", "Rules"), .icon = ICON_HELP}))
        open_screen_on(cabinet, &RULES_SCREEN, leaderboard_of(replay->game, &replay->setup));
    if (ui_button(ui, "settings", rect_part(rect, 2, 2, 1, 8),
                  (Button){SAY(language, "설정", "Settings"), .icon = ICON_GEAR}))
        open_screen(cabinet, &SETTINGS_SCREEN);
    bool restarts = ui_button(ui, "restart", rect_part(rect, 2, 2, 2, 8), restart);
    bool saves = replay->input_count && !cabinet->host.is_thin;
    const char *quit =
        saves ? SAY(language, "저장하고 나가기", "Save and quit") : SAY(language, "나가기", "Quit");
    if (ui_button(ui, "quit", rect_part(rect, 2, 2, 3, 8), (Button){quit, .icon = ICON_HOME}))
        cabinet->wants_back = true;
    if (resumes)
        play_resume(cabinet);
    if (restarts)
        play_restart(cabinet, false);
}

void draw_pause_card(Cabinet *cabinet, const Scene *scene)
{
    Ui *ui = &cabinet->ui;
    bool is_low = scene->area.height < 470;
    float legend_height = LEGEND_ROW_HEIGHT * (float)scene->legend->count + 12;
    float tall_height = PAUSE_TITLE_HEIGHT + legend_height + PAUSE_BUTTONS_HEIGHT + 20;
    float low_height = max_float(legend_height, PAUSE_TITLE_HEIGHT + PAUSE_BUTTONS_HEIGHT + 10);
    Lens lens;
    Rect inside = begin_card(cabinet, scene->area, is_low ? 620 : 380,
                             (is_low ? low_height : tall_height) + 2 * CARD_PADDING,
                             ui->seconds - cabinet->play->phase_began, &lens);
    Rect side = is_low ? rect_centred(cut_right(&inside, 264, 12), 264,
                                      PAUSE_TITLE_HEIGHT + PAUSE_BUTTONS_HEIGHT + 10)
                       : (Rect){0};
    Rect *column = is_low ? &side : &inside;
    draw_heading(ui, SAY(ui->language, "잠깐!", "Paused"), cut_top(column, PAUSE_TITLE_HEIGHT, 10),
                 (Color[]){SKY, 0});
    Rect buttons = cut_bottom(column, PAUSE_BUTTONS_HEIGHT, 10);
    cabinet->notice.area = inside;
    draw_well(&ui->draw, inside, SAND);
    ui_legend(ui, scene->legend, rect_inset(inside, 6, 6), INK);
    draw_pause_buttons(cabinet, buttons);
    draw_restore(&ui->draw, lens);
}

void draw_countdown(Cabinet *cabinet, Rect area)
{
    DrawList *list = &cabinet->ui.draw;
    int ticks = min_int(cabinet->play->phase_ticks, COUNTDOWN_BEATS * COUNTDOWN_BEAT_TICKS - 1);
    float age = (float)(ticks % COUNTDOWN_BEAT_TICKS) + tick_blend(cabinet);
    float size = cabinet->ui.calm ? 150 : 150 * (0.5f + 0.5f * ease_pop(progress(age, 12)));
    draw_circle(list, rect_centre(area), size * 0.62f,
                (Paint){.fill = WHITE, .low = SAND, .line = INK, .line_width = 5});
    draw_title(list, text_format("%d", COUNTDOWN_BEATS - ticks / COUNTDOWN_BEAT_TICKS).text,
               rect_around(rect_centre(area), size, size * 0.9f), (Color[]){ORANGE, 0}, 0);
}

static void watch_own_replay(Cabinet *cabinet)
{
    Buffer file = {0};
    Problem problem;
    replay_encode(&cabinet->play->replay, &file);
    if (!watch_replay(cabinet, buffer_span(&file), &problem))
        cabinet_complain(cabinet, &problem);
    buffer_free(&file);
}

static void challenge_a_friend(Cabinet *cabinet)
{
    const Replay *replay = &cabinet->play->replay;
    Language language = cabinet->ui.language;
    Target target = target_of(&replay->game->modes[replay->setup.mode], replay->standing);
    Buffer query = {0};
    write_challenge(replay->game, &replay->setup, target, &query);
    cabinet->host.share(buffer_text(&query),
                        text_format(SAY(language, "%s %s! 같은 판으로 나를 이겨 봐.",
                                        "%s: %s! Can you beat me on the same seed?"),
                                    replay->game->name[language], target_text(target).text)
                            .text);
    buffer_free(&query);
}

static void draw_end_buttons(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    bool can_share = cabinet->host.share && result_counts(&cabinet->play->replay);
    float small = clamp_float(rect.width * 0.215f, 66, 100);
    Rect quit = cut_right(&rect, small, 5), watch = cut_right(&rect, small, 5);
    Rect share = can_share ? cut_right(&rect, small, 5) : (Rect){0};
    bool again = ui_button(
        ui, "again", rect,
        (Button){SAY(language, "한 판 더", "Play again"), ICON_AGAIN, SUN, .is_stacked = rect.width < 130});
    ui_prefer(ui, "again");
    if (can_share
        && ui_button(ui, "share", share,
                     (Button){SAY(language, "도전장", "Challenge"), ICON_SHARE, .is_stacked = true}))
        challenge_a_friend(cabinet);
    if (ui_button(ui, "watch", watch,
                  (Button){SAY(language, "다시 보기", "Replay"), ICON_FILM, .is_stacked = true}))
        watch_own_replay(cabinet);
    if (ui_button(ui, "quit", quit, (Button){SAY(language, "나가기", "Quit"), ICON_HOME, .is_stacked = true}))
        cabinet->wants_back = true;
    if (again)
        play_restart(cabinet, false);
}

void draw_end_card(Cabinet *cabinet)
{
    Play *play = cabinet->play;
    const Run *run = &play->viewer.run;
    Language language = cabinet->ui.language;
    bool is_shared = run->setup.level == run->game->modes[run->setup.mode].shared_level;
    Ending ending = ending_of(run, is_shared ? NO_SEAT : 0, NULL, language);
    if (play->occasion.origin == ORIGIN_CHALLENGE)
        ending_add_challenge(&ending, run, play->occasion.target, language);
    ending_add_records(&ending, &play->replay, &cabinet->records, play->record, language);
    float age = (float)(play->phase_ticks - END_CARD_TICKS) / TICKS_PER_SECOND;
    Lens lens;
    draw_end_buttons(cabinet,
                     begin_ending_card(cabinet, &ending, &play->viewer, age, END_BUTTON_HEIGHT, &lens));
    draw_restore(&cabinet->ui.draw, lens);
}
