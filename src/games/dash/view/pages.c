/* What lies over the stage: the figures, tips and cards. And the title, and each mode's rules. */
#include "games/dash/view/view.h"

#include "base/memory.h"
#include "media/figures.h"
#include "media/motion.h"

static void draw_medals(const Scene *scene, Rect rect)
{
    const Dash *dash = scene->state;
    Ui *ui = scene->ui;
    for (int medal = 0; medal < MEDALS; medal++) {
        Rect place = rect_part(rect, MEDALS, 1, medal, 4);
        Label time = text_clock(dash_medal_ticks(dash->stage, medal) / TICKS_PER_SECOND);
        draw_well(&ui->draw, place, SAND);
        ui_describe(ui, text_format("medal-%d", medal).text,
                    text_format("%s %s", MEDAL_NAMES[medal][ui->language], time.text).text, place);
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
    int medal = dash_medal_in_reach(dash);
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
        78 + (dash_gives_medals(dash) ? 40.0f : 0) + (teaches ? 25 * (float)scene->legend->count + 6 : 0);
    Rect card = rect_centred(rect_inset(cut_top(&window, height + 16, 0), 8, 8), 400, height),
         rest = rect_inset(card, 12, 9);
    Lens lens = draw_fade(&ui->draw, 1 - gone);
    draw_panel(&ui->draw, card, CREAM);
    ui_text(ui, ZONE_LOOKS[dash->course.zone].name[ui->language], cut_top(&rest, 20, 0),
            (TextStyle){16, .color = FADED_INK});
    ui_text(ui, name, cut_top(&rest, 36, 4), (TextStyle){.size = 30});
    if (dash_gives_medals(dash))
        draw_medals(scene, cut_top(&rest, 34, 6));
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
        float size = 0.4f + 0.6f * ease_pop(progress(now - view->ended_at, 0.4f));
        draw_title(
            &ui->draw, SAY(ui->language, "통과!", "Clear!"),
            rect_around((Point){rect_centre(window).x, window.y + max_float(44, window.height * 0.25f)},
                        280 * size, 80 * size),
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

/* A bit for each mode whose page has the rule. */
enum {
    IN_STORY = 1 << DASH_STORY,
    IN_TIME_ATTACK = 1 << DASH_TIME_ATTACK,
    IN_BOTH = IN_STORY | IN_TIME_ATTACK
};

static const struct {
    int modes;
    const char *figure;
    float scale, drop; /* `drop` is how far below the middle its origin goes */
    Phrase words;
} RULES[] = {
    {.modes = IN_STORY,
     .figure = "podong-cheer",
     .scale = 0.55f,
     .drop = 26,
     .words =
         {"열두 스테이지를 차례로 지나 폭풍 대왕을 물리치면 이겨요. 몇 번이든 다시 도전할 수 있고, 간 데까지 기억해요.",
          "Clear twelve stages in order, and beat the Storm King to win. You can try as often as you like, and your place is kept."}},
    {.modes = IN_TIME_ATTACK,
     .figure = "medal",
     .scale = 0.55f,
     .words =
         {"스테이지 하나를 최대한 빨리 끝내요. 시계는 처음 움직일 때 출발하고, 깃발로 돌아가도 멈추지 않아요. 빠르면 메달을 따요.",
          "Finish one stage as fast as you can, for a medal. The clock starts with your first move, and runs on when you go back to a flag."}},
    {.modes = IN_TIME_ATTACK,
     .figure = "podong-jump",
     .scale = 0.55f,
     .drop = 26,
     .words = {"한 번 끝낸 스테이지에서는 내 최고 기록의 유령이 함께 달려요.",
               "Once you have finished a stage, the ghost of your best run races you."}},
    {.modes = IN_BOTH,
     .figure = "podong-run-1",
     .scale = 0.55f,
     .drop = 26,
     .words =
         {"골문까지 달려요. 아랫길은 안전하고, 윗길은 빨라요. 보스가 있으면 여섯 번 맞혀 물리쳐요.",
          "Run to the goal. The low road is safe and the high road quick. Where there is a boss, hit it six times."}},
    {.modes = IN_BOTH,
     .figure = "podong-ball",
     .scale = 0.7f,
     .words =
         {"달리다 ↓를 누르면 굴러요. 멈춰서 ↓를 누른 채 점프를 톡톡 누르고 놓으면 스핀 대시! 금 간 벽도 부숴요.",
          "↓ while running rolls. Standing still, hold ↓, tap Jump and let go for a spin dash, which breaks cracked walls."}},
    {.modes = IN_BOTH,
     .figure = "bone",
     .scale = 1.2f,
     .words = {"맞으면 뼈다귀가 흩어져요. 하나도 없을 때 맞거나 낭떠러지에 빠지면 마지막 깃발로 돌아가요.",
               "A hit scatters your bones. A hit with none, or a fall, sends you back to the last flag."}},
    {.modes = IN_BOTH,
     .figure = "beetle",
     .scale = 0.6f,
     .drop = 18,
     .words =
         {"적은 밟거나 굴러서 물리쳐요. 가시가 선 적은 밟지 마세요. '!'는 곧 덤빈다는 뜻이에요.",
          "Land on a foe or roll into it, but never land on points. A '!' means that it is about to attack."}},
    {.modes = IN_BOTH,
     .figure = "missile",
     .scale = 1.1f,
     .words = {"쇠 벽은 미사일로만 부서져요. 벽 앞에서 기다리다 뛰어 피하세요.",
               "Only a missile breaks an iron wall. Wait beside it, and jump."}},
    {.modes = IN_BOTH,
     .figure = "lucky-star",
     .scale = 1.1f,
     .words = {"별을 먹으면 10초 동안 무적이에요.", "A star makes you invincible for ten seconds."}},
    {.modes = IN_STORY,
     .figure = "golden-bone",
     .scale = 1,
     .words =
         {"뼈다귀와 물리친 적, 빠른 통과가 점수가 돼요. 보스가 없는 스테이지마다 2,000점짜리 황금 뼈다귀가 숨어 있어요.",
          "Bones, beaten foes and speed all score. Each stage with no boss hides a golden bone, worth 2,000."}},
};

void dash_draw_rules(Ui *ui, Rect *page, int mode)
{
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        if (!(RULES[i].modes & 1 << mode))
            continue;
        Point middle = rect_centre(ui_rule(ui, page, RULES[i].words[ui->language], 60, 56));
        draw_figure(&ui->draw, RULES[i].figure,
                    (Stance){{middle.x, middle.y + RULES[i].drop}, .scale = RULES[i].scale, .tint = SUN});
    }
}
