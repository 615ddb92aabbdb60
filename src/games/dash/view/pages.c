/* The game's title, and each mode's page of rules. */
#include "games/dash/view/view.h"

#include "base/memory.h"
#include "media/figures.h"

enum { PICTURE_WIDTH = 60, PICTURE_HEIGHT = 56 }; /* beside each rule */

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
    float scale;
    float drop; /* how far below the middle its origin goes */
    Phrase words;
} RULES[] = {
    {.modes = IN_STORY,
     .figure = "podong-cheer",
     .scale = 0.55f,
     .drop = 26,
     .words =
         {"스무 스테이지를 차례로 지나 설인 대장을 물리치면 이겨요. 몇 번이든 다시 도전할 수 있고, 간 데까지 기억해요.",
          "Clear twenty stages in order, and beat the Big Yeti to win. You can try as often as you like, and your place is kept."}},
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
     .figure = "podong-fall",
     .scale = 0.55f,
     .drop = 26,
     .words =
         {"물속에서는 숨이 15초 가요. 얼음은 미끄럽고, 트램펄린은 점프를 누르고 있으면 더 높이 튀어요. 처음 만나는 것은 표지판이 알려 줘요.",
          "Under water a breath lasts 15 seconds. Ice keeps your speed, and holding Jump on a trampoline bounces higher. Signs teach each new thing."}},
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
    {.modes = IN_BOTH,
     .figure = "prize-0",
     .scale = 0.8f,
     .words = {"메달과 황금 뼈다귀는 어느 모드에서든 스테이지를 통과하면 지도에 남아요.",
               "In either mode, a medal or a golden bone stays on the map once you clear its stage."}},
};

void dash_draw_rules(Ui *ui, Rect *page, int mode)
{
    int mode_bit = 1 << mode;
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        if (!(RULES[i].modes & mode_bit))
            continue;
        Rect picture = ui_rule(ui, page, RULES[i].words[ui->language], PICTURE_WIDTH, PICTURE_HEIGHT);
        Point at = rect_centre(picture);
        at.y += RULES[i].drop;
        draw_figure(&ui->draw, RULES[i].figure, (Stance){.at = at, .scale = RULES[i].scale, .tint = SUN});
    }
}
