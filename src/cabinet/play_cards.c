/* What is laid over a game: the pause card, the countdown, the end card, and the page of rules. */
#include "cabinet/inside.h"

#include "media/motion.h"

#include <inttypes.h>
#include <string.h>

static bool is_low(Rect area)
{
    return area.height < 470;
}

static void draw_pause_buttons(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    Rect first = cut_top(&rect, 56, 10);
    if (ui_button(ui, "resume", first,
                  (Button){SAY(language, "계속하기", "Resume"), ICON_PLAY, .color = SUN}))
        play_resume(cabinet);
    if (ui_button(ui, "restart", rect_part(rect, 2, 2, 0, 10),
                  (Button){SAY(language, "처음부터", "Restart"), .icon = ICON_AGAIN}))
        play_restart(cabinet, cabinet->play.replay.setup);
    if (ui_button(ui, "rules", rect_part(rect, 2, 2, 1, 10),
                  (Button){SAY(language, "놀이 방법", "Rules"), .icon = ICON_HELP}))
        open_screen(cabinet, &RULES_SCREEN);
    if (ui_button(ui, "settings", rect_part(rect, 2, 2, 2, 10),
                  (Button){SAY(language, "설정", "Settings"), .icon = ICON_GEAR}))
        open_screen(cabinet, &SETTINGS_SCREEN);
    if (ui_button(ui, "quit", rect_part(rect, 2, 2, 3, 10),
                  (Button){SAY(language, "나가기", "Quit"), .icon = ICON_HOME}))
        cabinet->wants_back = true;
    if (cabinet->play.phase == PLAY_PAUSED && top_screen(cabinet) == &PLAY_SCREEN)
        ui_prefer(ui, "resume");
}

void draw_pause_card(Cabinet *cabinet, const Scene *scene)
{
    Ui *ui = &cabinet->ui;
    bool low = is_low(scene->area);
    float legend_height = 28 * (float)scene->legend->count + 16;
    Lens lens;
    Rect inside = begin_card(cabinet, scene->area, low ? 570 : 360, low ? 270 : 276 + legend_height,
                             ui->seconds - cabinet->play.phase_began, &lens);
    const char *title = SAY(ui->language, "잠깐!", "Paused");
    Rect heading = cut_top(&inside, 52, 12);
    draw_title(&ui->draw, title, heading, (Color[]){SKY, 0}, 0);
    ui_describe(ui, "title", title, heading);
    Rect buttons = low ? cut_right(&inside, 270, 12) : cut_bottom(&inside, 170, 14);
    draw_well(&ui->draw, inside, SAND);
    ui_legend(ui, scene->legend, rect_inset(inside, 8, 8), INK);
    draw_pause_buttons(cabinet, buttons);
    draw_restore(&ui->draw, lens);
}

void draw_countdown(Cabinet *cabinet, Rect area)
{
    DrawList *list = &cabinet->ui.draw;
    int ticks = min_int(cabinet->play.phase_ticks, COUNTDOWN_BEATS * COUNTDOWN_BEAT_TICKS - 1);
    float age = (float)(ticks % COUNTDOWN_BEAT_TICKS) + tick_blend(cabinet);
    float size = cabinet->ui.calm ? 150 : 150 * (0.5f + 0.5f * ease_pop(progress(age, 12)));
    draw_circle(list, rect_centre(area), size * 0.62f,
                (Paint){.fill = WHITE, .low = SAND, .line = INK, .line_width = 5});
    draw_title(list, text_format("%d", COUNTDOWN_BEATS - ticks / COUNTDOWN_BEAT_TICKS).text,
               rect_around(rect_centre(area), size, size * 0.9f), (Color[]){ORANGE, 0}, 0);
}

static void draw_bests(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    const Replay *replay = &cabinet->play.replay;
    for (Period period = 0; period < PERIOD_COUNT; period++) {
        const Record *best[RECORDS_KEPT];
        bool any = records_best(&cabinet->records, board_of(replay->game, &replay->setup), period,
                                replay->played_at, best);
        bool is_new =
            any && replay->standing.score > 0 && strcmp(best[0]->key.text, cabinet->play.record.text) == 0;
        Rect place = rect_part(rect, PERIOD_COUNT, 1, (int)period, 6), rest = rect_inset(place, 5, 6);
        Label result = any ? record_result(best[0]) : text_format("-");
        const char *name = PERIOD_NAMES[period][ui->language],
                   *badge = SAY(ui->language, "신기록!", "New best!");
        draw_well(&ui->draw, place, is_new ? 0xffe27affu : SAND);
        draw_text(&ui->draw, name, cut_top(&rest, 20, 0), (TextStyle){15, .color = color_faded(INK, 0.8f)});
        draw_text(&ui->draw, result.text, rest, (TextStyle){.size = 21});
        ui_describe(ui, text_format("best-%d", period).text,
                    text_format("%s %s %s", name, result.text, is_new ? badge : "").text, place);
        if (!is_new)
            continue;
        Rect tag = rect_around((Point){rect_centre(place).x, place.y - 3}, 68, 18);
        draw_box(&ui->draw, tag, 9, (Paint){.fill = TOMATO, .line = INK, .line_width = 1.5f});
        draw_text(&ui->draw, badge, rect_inset(tag, 5, 0), (TextStyle){13, .color = WHITE});
    }
}

static void watch_own_replay(Cabinet *cabinet)
{
    Buffer file = {0};
    Problem problem;
    replay_encode(&cabinet->play.replay, &file);
    if (!watch_replay(cabinet, buffer_span(&file), &problem))
        cabinet_complain(cabinet, &problem);
    buffer_free(&file);
}

static void challenge_a_friend(Cabinet *cabinet, const char *result)
{
    const Replay *replay = &cabinet->play.replay;
    const Game *game = replay->game;
    Language language = cabinet->ui.language;
    cabinet->host.share(text_format("game=%s&mode=%s&level=%d&seed=%" PRId64 "&beat=%s", game->id,
                                    game->modes[replay->setup.mode].id, replay->setup.level,
                                    replay->setup.seed, result)
                            .text,
                        text_format(SAY(language, "%s %s! 같은 판으로 나를 이겨 봐.",
                                        "%s: %s! Can you beat me on the same seed?"),
                                    game->name[language], result)
                            .text);
}

static void draw_end_buttons(Cabinet *cabinet, Rect rect, const char *result)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    bool can_share =
        cabinet->host.share && setup_is_ranked(cabinet->play.replay.game, &cabinet->play.replay.setup);
    Rect home = cut_right(&rect, 50, 6), watch = cut_right(&rect, 50, 6);
    Rect share = can_share ? cut_right(&rect, 50, 6) : (Rect){0};
    bool again = ui_button(ui, "again", rect,
                           (Button){SAY(language, "한 판 더", "Play again"), ICON_AGAIN, .color = SUN});
    ui_prefer(ui, "again");
    if (can_share
        && ui_button(ui, "share", share,
                     (Button){SAY(language, "친구에게 도전장 보내기", "Challenge a friend"), ICON_SHARE,
                              .icon_only = true}))
        challenge_a_friend(cabinet, result);
    if (ui_button(ui, "watch", watch,
                  (Button){SAY(language, "다시 보기", "Watch the replay"), ICON_FILM, .icon_only = true}))
        watch_own_replay(cabinet);
    if (ui_button(ui, "quit", home, (Button){SAY(language, "나가기", "Quit"), ICON_HOME, .icon_only = true}))
        cabinet->wants_back = true;
    if (again)
        play_restart(cabinet, cabinet->play.replay.setup);
}

void draw_end_card(Cabinet *cabinet, const Scene *scene)
{
    Ui *ui = &cabinet->ui;
    Play *play = &cabinet->play;
    Standing standing = play->replay.standing;
    Ranking ranking = play->replay.game->modes[play->replay.setup.mode].ranking;
    bool wide = scene->area.width > scene->area.height;
    float age = (float)(play->phase_ticks - END_CARD_TICKS) / TICKS_PER_SECOND;
    Lens lens;
    Rect inside = begin_card(cabinet, scene->area, wide ? 660 : 380, wide ? 350 : 600, age, &lens);
    Rect picture = wide ? cut_left(&inside, inside.width * 0.46f, 14) : (Rect){0};
    Rect buttons = cut_bottom(&inside, 54, 12), bests = cut_bottom(&inside, 58, 16);
    Rect words = wide ? rect_centred(inside, inside.width, 150) : cut_top(&inside, 124, 8);

    const char *title =
        standing.won ? SAY(ui->language, "이겼다!", "You win!") : SAY(ui->language, "게임 끝", "Game over");
    if (play->replay.setup.level == play->replay.game->modes[play->replay.setup.mode].shared_level)
        title = standing.won ? SAY(ui->language, "왼쪽 승리!", "Left wins!")
                             : SAY(ui->language, "오른쪽 승리!", "Right wins!");
    Rect heading = cut_top(&words, words.height * 0.37f, 6);
    draw_title(&ui->draw, title, heading,
               standing.won ? (Color[]){SUN, LEAF, SKY, PINK, 0} : (Color[]){ORANGE, 0}, 0);
    ui_describe(ui, "title", title, heading);
    const char *own_format = play->replay.game->level_format[ui->language];
    Label level =
        text_format(own_format ? own_format : SAY(ui->language, "%d단계", "Level %d"), standing.level);
    Label time = text_clock(
        (standing.clock && !play->replay.game->clock_counts_down ? standing.clock : play->replay.ticks)
        / TICKS_PER_SECOND);
    ui_text(ui, text_format(SAY(ui->language, "%s, %s", "%s, in %s"), level.text, time.text).text,
            cut_bottom(&words, 22, 0), (TextStyle){17, .color = FADED_INK});
    int64_t counted = (int64_t)((double)standing.score * ease_out(progress(age, 0.7f)));
    Record record = {.board = board_of(play->replay.game, &play->replay.setup), standing};

    Label result = record_result(&record);
    if (standing.won && ranking == RANK_BY_TIME_LEFT)
        result = text_format(SAY(ui->language, "%s 남음", "%s left"), result.text);
    draw_text(&ui->draw, standing.won && ranking != RANK_BY_SCORE ? result.text : text_number(counted).text,
              words, (TextStyle){.size = words.height * 0.9f});
    ui_describe(ui, "score", result.text, words);
    play->replay.game->view->draw_ending(play->stage.view, scene, wide ? picture : inside);
    draw_bests(cabinet, bests);
    draw_end_buttons(cabinet, buttons, record_result(&record).text);
    draw_restore(&ui->draw, lens);
}

static void draw_rules(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    const Game *game = cabinet->play.replay.game;
    Legend legend = legend_for(&cabinet->settings, &cabinet->hardware, game, ui);
    Rect page =
        begin_page_scroll(cabinet, draw_page(cabinet, SAY(ui->language, "놀이 방법", "How to play"), 620));
    ui_legend(ui, &legend, cut_top(&page, 32 * (float)legend.count, 12), INK);
    if (game->view->draw_mode_rules)
        game->view->draw_mode_rules(ui, &page, cabinet->play.replay.setup.mode);
    else
        game->view->draw_rules(ui, &page);
    ui_end_scroll(ui, page);
}

const Screen RULES_SCREEN = {"rules", .draw = draw_rules};
