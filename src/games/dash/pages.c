/* What lies over the stage: the figures, tips and cards. And the title, the ending and the rules. */
#include "games/dash/view.h"

#include "base/memory.h"
#include "media/figures.h"
#include "media/motion.h"

static const Color MEDAL_COLORS[MEDALS] = {SUN, 0xd5deeaffu, 0xe08a4affu};
static const Phrase MEDAL_NAMES[MEDALS] = {{"금메달", "Gold"}, {"은메달", "Silver"}, {"동메달", "Bronze"}};

/* From the time of the searched route, up to a whole second. No hand will match that, least of all in an act,
 * where it never stops spinning. */
static int medal_ticks(int stage, int medal)
{
    static const int percents[2][MEDALS] = {{180, 260, 380}, {135, 180, 280}};
    return (dash_route_ticks(stage) * percents[stage % 3 == 0][medal] / 100 / TICKS_PER_SECOND + 1)
           * TICKS_PER_SECOND;
}

/* The best that can still be had, or MEDALS. */
static int medal_in_reach(const Dash *dash)
{
    int medal = 0;
    while (medal < MEDALS && dash->race.clock > medal_ticks(dash->stage, medal))
        medal++;
    return medal;
}

static bool gives_medals(const Dash *dash)
{
    return dash->mode == DASH_TIME_ATTACK && !dash->is_custom;
}

static void draw_medals(const Scene *scene, Rect rect, int won)
{
    const Dash *dash = scene->state;
    Ui *ui = scene->ui;
    for (int medal = 0; medal < MEDALS; medal++) {
        Rect place = rect_part(rect, MEDALS, 1, medal, 4);
        Label time = text_clock(medal_ticks(dash->stage, medal) / TICKS_PER_SECOND);
        draw_well(&ui->draw, place, medal == won ? 0xffe27affu : SAND);
        ui_describe(ui, text_format("medal-%d", medal).text,
                    text_format("%s %s%s", MEDAL_NAMES[medal][ui->language], time.text,
                                medal == won ? SAY(ui->language, ", 땄어요", ", won") : "")
                        .text,
                    place);
        draw_emblem(&ui->draw, "medal", cut_left(&place, place.height, 0), MEDAL_COLORS[medal]);
        draw_text(&ui->draw, time.text, place, (TextStyle){.size = 18});
    }
}

static void draw_counter(Ui *ui, Rect rect, const char *figure, Color tint, const char *words)
{
    draw_box(&ui->draw, rect, 12, (Paint){color_faded(CREAM, 0.92f), .line = INK, .line_width = 2.5f});
    rect = rect_inset(rect, 6, 4);
    if (figure)
        draw_figure(&ui->draw, figure,
                    (Stance){rect_centre(cut_left(&rect, 26, 0)), tint ? 0.28f : 0.72f, .tint = tint});
    draw_text(&ui->draw, words, rect, (TextStyle){.size = 21});
}

static void draw_counters(const Scene *scene, Rect rect)
{
    const Dash *dash = scene->state;
    const Race *race = &dash->race;
    Ui *ui = scene->ui;
    int medal = gives_medals(dash) ? medal_in_reach(dash) : MEDALS;
    ui_describe(ui, "figures", text_format(SAY(ui->language, "뼈다귀 %d", "Bones: %d"), race->bones).text,
                rect);
    draw_counter(ui, cut_left(&rect, rect.width * 0.3f, 4), race->has_secret ? "golden-bone" : "bone", 0,
                 text_number(race->bones).text);
    if (dash->mode == DASH_STORY)
        draw_counter(ui, cut_right(&rect, rect.width * 0.52f, 4), NULL, 0,
                     text_number(DASH_RULES.standing(dash).score).text);
    draw_counter(ui, rect, medal < MEDALS ? "medal" : NULL, MEDAL_COLORS[medal % MEDALS],
                 text_format("%s.%d", text_clock(race->clock / TICKS_PER_SECOND).text,
                             race->clock % TICKS_PER_SECOND / 6)
                     .text);
}

/* A word of help beside whatever needs more than running and jumping. */
static const char *tip_for(const Dash *dash, Language language)
{
    static const Phrase bosses[ZONES] = {
        {"벽에 부딪히면 밟아요!", "Stomp him when he hits the wall!"},
        {"떨어지면 굴러서 들이받아요!", "Roll into her when she has fallen!"},
        {"미사일을 주인에게 돌려줘요!", "Lead its missiles back into it!"},
        {"쉴 때 올라가서 밟아요!", "Climb up and stomp him while he rests!"}};
    const Hero *hero = &dash->race.hero;
    if (dash->course.boss >= 0)
        return dash->race.foes[dash->course.boss].health == BOSS_HEALTH ? bosses[dash->course.zone][language]
                                                                        : NULL;
    if (hero->pose == POSE_CHARGING)
        return SAY(language, "↓를 놓으면 발사!", "Let go of ↓ to launch!");
    for (int ahead = 0; ahead < 5 && hero->pose <= POSE_CROUCHING && hero->vx < RUN_SPEED / 2; ahead++) {
        CourseTile tile = course_tile_at(&dash->course, hero->x + ahead * TILE, hero->y - PIXEL);
        if ((tile.kind == CRACKED || tile.kind == IRON) && !dash_is_gone(&dash->race, tile))
            return tile.kind == CRACKED ? SAY(language, "↓를 누른 채 점프를 톡톡, 그리고 놓기",
                                              "Hold ↓, tap Jump, then let go")
                                        : SAY(language, "미사일이 코앞에 오면 점프!",
                                              "Wait for a missile, and jump as it comes!");
        if (ahead < 2 && (is_door(tile.kind) || tile.kind == LADDER))
            return is_door(tile.kind) ? SAY(language, "↑ 들어가기", "↑ to go in")
                                      : SAY(language, "↑ 오르기", "↑ to climb");
    }
    return hero->floor.kind == LADDER && !hero->vx ? SAY(language, "↓ 내려가기", "↓ to climb down") : NULL;
}

static void draw_opening(const Scene *scene, Rect window, float gone)
{
    const Dash *dash = scene->state;
    Ui *ui = scene->ui;
    const char *name = dash->is_custom ? dash->course.name : STAGE_NAMES[dash->stage - 1][ui->language];
    bool teaches = scene->legend && scene->showing == SHOW_PLAYING && (dash->stage == scene->setup->level)
                   && window.height > 330;
    float height =
        78 + (gives_medals(dash) ? 40.0f : 0) + (teaches ? 25 * (float)scene->legend->count + 6 : 0);
    Rect card = rect_centred(rect_inset(cut_top(&window, height + 16, 0), 8, 8), 400, height),
         rest = rect_inset(card, 12, 9);
    Lens lens = draw_fade(&ui->draw, 1 - gone);
    draw_panel(&ui->draw, card, CREAM);
    ui_text(ui, ZONE_LOOKS[dash->course.zone].name[ui->language], cut_top(&rest, 20, 0),
            (TextStyle){16, .color = FADED_INK});
    ui_text(ui, name, cut_top(&rest, 36, 4), (TextStyle){.size = 30});
    if (gives_medals(dash))
        draw_medals(scene, cut_top(&rest, 34, 6), MEDALS);
    if (teaches)
        ui_legend(ui, scene->legend, rest, INK);
    draw_restore(&ui->draw, lens);
}

void dash_draw_figures(const DashView *view, const Scene *scene, Rect window)
{
    const Dash *dash = scene->state;
    Ui *ui = scene->ui;
    float now = dash_now(view, scene),
          gone = dash->race.phase == RACE_WAITING ? 0 : progress(now - view->began_at - 0.3f, 0.25f);
    const char *tip = tip_for(dash, ui->language);
    if (scene->showing == SHOW_PREVIEW)
        return;
    draw_counters(
        scene,
        rect_centred(scene->bar.width > 0 ? scene->bar : rect_inset(cut_top(&window, 44, 0), 6, 4), 340, 40));
    if (gone < 1) {
        draw_opening(scene, window, gone);
    } else if (dash->course.boss >= 0) {
        Rect hearts = rect_centred(cut_top(&window, 40, 0), 30 * BOSS_HEALTH, 30);
        for (int i = 0; i < BOSS_HEALTH; i++)
            draw_figure(&ui->draw, "heart",
                        (Stance){rect_centre(rect_part(hearts, BOSS_HEALTH, 1, i, 0)), 0.3f,
                                 .wash = i < dash->race.foes[dash->course.boss].health ? 0 : INK});
    }
    if (dash->race.phase == RACE_CLEARED) {
        float size = ease_pop(progress(now - view->ended_at, 0.4f));
        draw_title(&ui->draw, SAY(ui->language, "통과!", "Clear!"),
                   rect_around((Point){rect_centre(window).x, window.y + window.height * 0.25f}, 300 * size,
                               80 * size),
                   (Color[]){SUN, LEAF, SKY, PINK, 0}, dash_flutter(view, scene));
    } else if (tip && gone >= 1 && scene->showing == SHOW_PLAYING) {
        Rect bubble = rect_centred(rect_inset(cut_top(&window, 52, 0), 6, 8),
                                   text_width(span_of(tip), FACE_ROUND, 19) + 28, 36);
        draw_box(&ui->draw, bubble, 18, (Paint){.fill = color_faded(NIGHT, 0.85f)});
        ui_text(ui, tip, rect_inset(bubble, 10, 0), (TextStyle){19, .color = WHITE});
    }
}

void dash_draw_marquee(Ui *ui, Rect rect)
{
    draw_marquee(ui, rect, SAY(ui->language, "포동 대시", "DASH"), (Color[]){MINT, SUN, SKY, 0},
                 "podong-face", "medal");
}

void dash_draw_ending(void *view, const Scene *scene, Rect rect)
{
    (void)view;
    const Dash *dash = scene->state;
    int medal = gives_medals(dash) ? medal_in_reach(dash) : MEDALS;
    if (gives_medals(dash))
        draw_medals(scene, cut_bottom(&rect, 36, 8), medal);
    float size = min_float(rect.width * 0.7f, rect.height);
    Point foot = {rect_centre(rect).x - size * 0.18f, rect_centre(rect).y + size * 0.46f};
    draw_star(&scene->ui->draw, rect_centre(rect), size / 2, 12, 0.75f, (Paint){.fill = 0xffe9a0ffu});
    draw_figure(&scene->ui->draw, "podong-cheer", (Stance){foot, .scale = size / 115});
    draw_figure(&scene->ui->draw,
                medal < MEDALS          ? "medal"
                : dash->race.has_secret ? "golden-bone"
                                        : "bone",
                (Stance){{foot.x + size * 0.55f, rect_centre(rect).y},
                         size / (medal < MEDALS ? 220.0f : 100),
                         .tint = MEDAL_COLORS[medal % MEDALS]});
}

void dash_draw_rules(Ui *ui, Rect *page)
{
    static const struct {
        const char *figure;
        float scale, drop;
        Phrase words;
    } RULES[] = {
        {"podong-run-1",
         0.55f,
         26,
         {"골문까지 달려요. 아랫길은 안전하고, 윗길은 빨라요. 뼈다귀가 길을 알려 줘요.",
          "Run to the goal. The low road is safe and the high road quick, and bones trace the way."}},
        {"podong-ball",
         0.7f,
         0,
         {"달리다 ↓를 누르면 굴러요. 멈춰서 ↓를 누른 채 점프를 톡톡 누르고 놓으면 스핀 대시! 금 간 벽도 부숴요.",
          "↓ while running rolls. Standing still, hold ↓, tap Jump and let go for a spin dash, which breaks cracked walls."}},
        {"bone",
         1.2f,
         0,
         {"맞으면 뼈다귀가 흩어져요. 하나도 없을 때 맞으면 마지막 깃발로 돌아가요.",
          "A hit scatters your bones. A hit with none sends you back to the last flag."}},
        {"beetle",
         0.6f,
         18,
         {"적은 밟거나 굴러서 물리쳐요. 가시가 선 적은 밟지 마세요. '!'는 곧 덤빈다는 뜻이에요.",
          "Land on a foe or roll into it, but never land on points. A '!' means that it is about to attack."}},
        {"missile",
         1.1f,
         0,
         {"쇠 벽은 미사일로만 부서져요. 벽 앞에서 기다리다 뛰어 피하세요.",
          "Only a missile breaks an iron wall. Wait beside it, and jump."}},
        {"lucky-star",
         1.1f,
         0,
         {"별을 먹으면 10초 동안 무적이에요.", "A star makes you invincible for ten seconds."}},
        {"golden-bone",
         1,
         0,
         {"보스가 없는 스테이지마다 황금 뼈다귀가 하나씩 숨어 있어요.", "Every act hides one golden bone."}},
    };
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        Point middle = rect_centre(ui_rule(ui, page, RULES[i].words[ui->language], 60, 56));
        draw_figure(&ui->draw, RULES[i].figure,
                    (Stance){{middle.x, middle.y + RULES[i].drop}, .scale = RULES[i].scale});
    }
}
