/* Survival's page of rules, and its poster. */
#include "games/hole/view/survival/view.h"

#include "base/memory.h"
#include "media/figures.h"

static const struct {
    const char *figure;
    Phrase words;
} RULES[] = {
    {.figure = "toy-crown",
     .words = {"홀 여덟 가운데 끝까지 남는 홀이 이겨요. 한 번 먹히면 탈락이에요.",
               "The last of eight holes wins. One that is swallowed is out for good."}},
    {.figure = "hole-arena",
     .words = {"경기장이 흰 선까지 다섯 번 좁아져요. 밖에 6초 있으면 탈락이에요. "
               "안으로 들어오면 버틸 시간이 다시 차요.",
               "The arena closes in on the white line five times. A hole lasts 6 seconds outside, and slowly "
               "gets them back inside."}},
    {.figure = "toy-house",
     .words =
         {"마을을 삼켜서 키워요. 처음 25초는 휴전이고, 나중에는 다음 원 안에 장난감이 떨어져요.",
          "Swallow the town to grow. The first 25 seconds are a truce. Later, toys rain into the next circle."}},
    {.figure = "hole-rivals",
     .words = {"다섯 단계 이상 작은 홀은 삼킬 수 있어요. 작은 홀이 조금 더 빠르니 가장자리로 몰아요.",
               "You can swallow a hole five or more levels smaller. It is a little faster, so corner it."}},
    {.figure = "toy-clock",
     .words = {"마지막 원이 좁아지면 결전이에요. 경험치가 조금만 더 많아도 삼킬 수 있어요.",
               "The last circle closes in a showdown: any lead in experience is enough to swallow a hole."}},
    {.figure = "hole-score",
     .words =
         {"먼저 탈락한 홀마다 1,000점, 삼킨 홀마다 100점, 오른 단계마다 1점이에요.",
          "You score 1,000 for each hole that you outlast, 100 for each that you swallow, and 1 a level."}},
};

void survival_draw_rules(Ui *ui, Rect *page, int mode)
{
    (void)mode;
    for (int i = 0; i < COUNT_OF(RULES); i++)
        draw_emblem(&ui->draw, RULES[i].figure, hole_cut_rule(ui, page, RULES[i].words[ui->language]),
                    TOMATO);
}

/* Two holes face each other on the last patch of grass. */
void survival_draw_poster(DrawList *list)
{
    poster_land(list, -22, NIGHT, 0xf2483fffu, 0xb4437fffu);
    poster_street(list, -22, 0.26f);
    poster_place(list, "hole-arena", (Point){0, 15}, 1.3f, 0, 0);
    poster_place(list, "hole-pit", (Point){-15, 14}, 0.5f, 0, SUN);
    poster_place(list, "hole-pit", (Point){29, 22}, 0.3f, 0, SKY);
    poster_place(list, "hole-pit", (Point){-94, 30}, 0.26f, 0, LEAF);
    poster_place(list, "hole-pit", (Point){92, 2}, 0.22f, 0, ORANGE);
    poster_place(list, "toy-crown", (Point){-15, -8}, 0.4f, -0.12f, 0);
}
