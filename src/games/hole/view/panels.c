/* What stays put on the screen: level, clock and experience, the battle's table, and banners. */
#include "games/hole/view/view.h"

#include "media/motion.h"

static void draw_pill(Ui *ui, const char *id, Rect rect, Color color, const char *caption, const char *value)
{
    Rect inside = rect_inset(rect, 7, 4);
    draw_box(&ui->draw, rect, 14, (Paint){color_lighter(color, 0.5f), color, INK, .line_width = 3});
    draw_text(&ui->draw, caption, cut_top(&inside, 13, 0), (TextStyle){12, .color = color_faded(INK, 0.75f)});
    draw_text(&ui->draw, value, inside, (TextStyle){.size = 25});
    ui_describe(ui, id, text_format("%s %s", caption, value).text, rect);
}

static void draw_figures(const HoleView *view, const Scene *scene, Rect bar)
{
    const HoleGame *game = scene->state;
    const Hole *hole = game->holes;
    Ui *ui = scene->ui;
    Language language = ui->language;
    float now = hole_now(view, scene);
    int seconds = (game->clock + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    bool is_zen = game->mode == HOLE_ZEN, is_short = !is_zen && seconds <= 10;
    float beat = is_short && !ui->calm ? (float)(game->clock % TICKS_PER_SECOND) / TICKS_PER_SECOND : 0;
    Rect level = cut_left(&bar, bar.width * 0.26f, 5), clock = cut_left(&bar, bar.width * 0.44f, 5);
    draw_pill(ui, "level", rect_scaled(level, 1 + 0.15f * hump(progress(now - view->grew_at, 0.3f))), SUN,
              SAY(language, "단계", "Level"), text_format("%d", hole->level).text);
    if (is_zen)
        draw_pill(ui, "clock", clock, CREAM, SAY(language, "삼킨 것", "Things"),
                  text_number(hole->swallowed).text);
    else
        draw_pill(ui, "clock", rect_scaled(clock, 1 + 0.15f * beat * beat), is_short ? 0xff8a80ffu : CREAM,
                  SAY(language, "남은 시간", "Time"), text_clock(seconds).text);
    draw_pill(ui, "score", bar, CREAM, SAY(language, "경험치", "Experience"),
              text_number(hole->experience / EXPERIENCE_PARTS).text);
}

/* How far it is to the next gate. */
static void draw_journey(const HoleView *view, const Scene *scene, Rect rect)
{
    const HoleGame *game = scene->state;
    Ui *ui = scene->ui;
    float first = (float)max_int(1, game->open_zone * LEVELS_PER_ZONE),
          last = (float)(game->open_zone + 1) * LEVELS_PER_ZONE;
    float share = progress((float)game->holes[0].level + view->ring - first, last - first);
    Rect inside = rect_inset(rect, 3, 3), filled = inside;
    filled.width = mix(inside.height, inside.width, share);
    draw_box(&ui->draw, rect, rect.height / 2, (Paint){.fill = INK});
    draw_box(&ui->draw, filled, inside.height / 2, (Paint){.fill = MINT, .low = 0x25a583ffu});
    ui_text(ui, zone_at(game->open_zone)->name[ui->language], inside, (TextStyle){14, WHITE, .outline = INK});
    Point end = {rect_right(rect) - 8, rect_centre(rect).y};
    if (game->open_zone < ZONES - 1)
        hole_draw_padlock(&ui->draw, end, 24);
    else
        draw_star(&ui->draw, end, 15, 5, 0.5f, (Paint){SUN, ORANGE, INK, .line_width = 2});
}

/* The first three, and the player wherever they stand. */
static void draw_table(const Scene *scene, Rect rect)
{
    const HoleGame *game = scene->state;
    Ui *ui = scene->ui;
    int shown = 0;
    for (int rank = 1; rank <= game->seats; rank++) {
        for (int seat = 0; seat < game->seats; seat++) {
            if (hole_rank(game, seat) != rank || (shown++ >= 3 && seat != 0))
                continue;
            Rect row = cut_top(&rect, 22, 2);
            Color color = seat ? WHITE : INK;
            draw_box(&ui->draw, row, 11, (Paint){.fill = seat ? color_faded(INK, 0.8f) : SUN});
            draw_circle(&ui->draw, rect_centre(cut_left(&row, 22, 0)), 6,
                        (Paint){SEAT_COLORS[seat], .line = color, .line_width = 1});
            row.width -= 8;
            ui_text(ui, text_format("%d. %s", rank, hole_seat_name(game, seat, ui->language).text).text, row,
                    (TextStyle){14, color, .align = ALIGN_LEFT});
            ui_text(ui, text_number(game->holes[seat].experience / EXPERIENCE_PARTS).text, row,
                    (TextStyle){14, color, .align = ALIGN_RIGHT});
        }
    }
}

static void draw_banner(Ui *ui, Rect area, float age, float life, const char *title, const char *line)
{
    float opacity = progress(age, 0.1f) * progress(life - age, 0.2f);
    float size = ui->calm ? 1 : 0.7f + 0.3f * ease_pop(progress(age, 0.35f));
    if (opacity <= 0)
        return;
    Rect rect = rect_around((Point){rect_centre(area).x, area.y + max_float(50, area.height * 0.14f)},
                            min_float(area.width - 24, 420), 88);
    Lens lens = draw_zoom(&ui->draw, rect_centre(rect), size);
    draw_fade(&ui->draw, opacity);
    draw_title(&ui->draw, title, cut_top(&rect, 56, 6), (Color[]){SUN, PINK, SKY, MINT, 0},
               ui->calm ? 0 : age);
    draw_text(&ui->draw, line, rect, (TextStyle){24, WHITE, .outline = INK});
    draw_restore(&ui->draw, lens);
}

static void draw_banners(const HoleView *view, const Scene *scene, Rect area)
{
    const HoleGame *game = scene->state;
    Ui *ui = scene->ui;
    Language language = ui->language;
    float now = hole_now(view, scene);
    int away = game->holes[0].away_ticks;
    if (game->is_over) {
        const char *title = SAY(language, "시간 끝!", "Time's up!");
        if (hole_is_drawn(game))
            title = SAY(language, "무승부!", "Draw!");
        else if (HOLE_RULES.standing(game).won)
            title = SAY(language, "해냈다!", "Hooray!");
        draw_banner(ui, area, now - view->ended_at, 1.5f, title, "");
    } else if (away) {
        draw_banner(
            ui, area, (float)(AWAY_TICKS - away) / TICKS_PER_SECOND, (float)AWAY_TICKS / TICKS_PER_SECOND,
            SAY(language, "먹혔다!", "Swallowed!"),
            text_format(SAY(language, "%d초 뒤에 돌아가요", "Back in %d"), away / TICKS_PER_SECOND + 1).text);
    } else {
        const char *timed = SAY(language, "열렸어요! 바깥쪽으로! +1:00", "is open. Head outward! +1:00");
        draw_banner(ui, area, now - view->opened_at, 3, zone_at(game->open_zone)->name[language],
                    game->mode == HOLE_ZEN ? SAY(language, "열렸어요! 바깥쪽으로!", "is open. Head outward!")
                                           : timed);
    }
}

static void draw_invitation(const Scene *scene, Rect area)
{
    const HoleGame *game = scene->state;
    Ui *ui = scene->ui;
    float legend_height = 27 * (float)scene->legend->count;
    bool is_low = area.height < 400; /* then it stands beside the hole, not under it */
    Rect card = cut_bottom(&area, legend_height + 52, 0);
    card = rect_moved(is_low ? cut_left(&card, 240, 0) : rect_centred(card, 320, card.height), is_low ? 8 : 0,
                      -12);
    draw_panel(&ui->draw, card, CREAM);
    card = rect_inset(card, 12, 10);
    ui_text(ui,
            game->mode == HOLE_BATTLE
                ? SAY(ui->language, "움직이면 배틀 시작!", "Move to start the battle!")
                : SAY(ui->language, "움직이면 시작! 삼켜서 키워요", "Move to start. Swallow and grow!"),
            cut_top(&card, 26, 4), (TextStyle){.size = 20});
    ui_legend(ui, scene->legend, card, INK);
}

void hole_draw_panels(const HoleView *view, const Scene *scene)
{
    const HoleGame *game = scene->state;
    Rect area = scene->area,
         bar = scene->bar.width > 0 ? scene->bar : rect_inset(cut_top(&area, 54, 0), 8, 4);
    bar = rect_centred(bar, 380, 46);
    draw_figures(view, scene, bar);
    if (game->mode == HOLE_BATTLE)
        draw_table(scene, (Rect){area.x + 8, rect_bottom(bar) + 10, 140, 100});
    else
        draw_journey(view, scene, rect_centred((Rect){bar.x, rect_bottom(bar) + 6, bar.width, 22}, 220, 22));
    cut_top(&area, game->mode == HOLE_BATTLE ? 100 : 36, 0); /* so that a banner is clear of those */
    draw_banners(view, scene, area);
    if (!game->has_begun && scene->showing == SHOW_PLAYING && !scene->paused)
        draw_invitation(scene, area);
}
