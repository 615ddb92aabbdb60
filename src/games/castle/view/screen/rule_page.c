/* Each mode's page of rules. */
#include "games/castle/view/screen/screen.h"

#include "base/memory.h"
#include "media/figures.h"

enum { PICTURE_SIZE = 56 }; /* beside each rule */

/* A bit for each mode whose page has the rule. */
enum { IN_CLASSIC = 1 << CASTLE_CLASSIC, IN_WANDER = 1 << CASTLE_WANDER, IN_BOTH = IN_CLASSIC | IN_WANDER };

static const struct {
    int modes;
    const char *figure;
    Phrase words;
} RULES[] = {
    {.modes = IN_CLASSIC,
     .figure = "heart",
     .words =
         {"열아홉 개의 방에서 출구를 찾아 살아서 나가면 이겨요. 무엇이든 하면 힘이 5 들고, 힘이 다하면 끝이에요.",
          "Find the way out of nineteen rooms, alive, to win. Every deed costs 5 strength, and at none you die."}},
    {.modes = IN_CLASSIC,
     .figure = "skull",
     .words =
         {"방은 늘 같은 자리에 있고, 괴물과 보물은 판마다 자리를 옮겨요. 어떤 문은 한쪽으로만 통하고, 승강기는 내려가기만 해요.",
          "The rooms never change, but monsters and treasure move from game to game. Some doors lead one way only, and the lift only sinks."}},
    {.modes = IN_WANDER,
     .figure = "heart",
     .words =
         {"판마다 새로 지은 세 층짜리 성에서 살아서 나가면 이겨요. 무엇이든 하면 힘이 5 들고, 힘이 다하면 끝이에요.",
          "Get out alive from a castle of three floors, built anew for each game, to win. Every deed costs 5 strength, and at none you die."}},
    {.modes = IN_WANDER,
     .figure = "key",
     .words =
         {"구리 열쇠와 은 열쇠는 계단을, 황금 열쇠는 출구를 열어요. 황금 열쇠는 괴물이 지키고 있어요.",
          "The copper and silver keys open the stairs, and the gold key the way out. A monster keeps the gold one."}},
    {.modes = IN_BOTH,
     .figure = "torch",
     .words =
         {"횃불이 없으면 방이 보이지 않고, 아무것도 주울 수 없어요. 상점은 괴물만 없으면 어디서나 열려요.",
          "Without a torch you cannot see a room or pick anything up. The shop opens wherever there is no monster."}},
    {.modes = IN_BOTH,
     .figure = "loaf",
     .words = {"음식 하나는 금화 2닢이고 힘 5가 돼요. 한 번에 많이 사고, 많이 먹는 편이 이득이에요.",
               "Food costs 2 gold and gives 5 strength. A visit or a meal is one turn, however large."}},
    {.modes = IN_BOTH,
     .figure = "sword",
     .words = {"괴물과는 싸우거나 도망쳐요. 도망은 열 번에 일곱 번 성공하고, 싸움에 지면 힘이 반으로 줄어요.",
               "Fight a monster or run. Running works 7 times in 10. A lost fight halves your strength."}},
    {.modes = IN_BOTH,
     .figure = "coin",
     .words =
         {"점수는 차례 x 3, 힘 x 5, 금화 x 2, 음식, 물리친 괴물 x 30을 더한 값이에요. 탈출해야 기록에 남아요.",
          "The score is 3 a turn, 5 a point of strength, 2 a coin, 1 a food and 30 a kill. Only an escape is recorded."}},
    {.modes = IN_BOTH,
     .figure = "pack",
     .words =
         {"보이는 것은 무엇이든 살펴볼 수 있고, 까마귀는 물을수록 자세한 힌트를 줘요. 둘 다 힘이 들지 않아요.",
          "Examine anything that you see, and ask the crow for a hint: ask again, and it says more. Both are free."}},
    {.modes = IN_BOTH,
     .figure = "amulet",
     .words =
         {"명령을 써도 돼요: '횃불과 칼 사고 동쪽으로 가', '창문 살펴봐', '뒤로', '다시', '힌트'. ↑ 키는 전에 쓴 줄을 불러와요. '도움말'에 다 있어요.",
          "You can type too, several commands to a line: 'buy torch. east. x window', 'back', 'g' for again, 'hint'. The Up key recalls a line, and 'help' lists the rest."}},
};

void castle_draw_rules(Ui *ui, Rect *page, int mode)
{
    int mode_bit = 1 << mode;
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        if (!(RULES[i].modes & mode_bit))
            continue;
        Rect picture = ui_rule(ui, page, RULES[i].words[ui->language], PICTURE_SIZE, PICTURE_SIZE);
        draw_emblem(&ui->draw, RULES[i].figure, picture, SUN);
    }
}
