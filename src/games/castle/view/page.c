/* The words on screen: the story, the player's state, the title and each mode's rules. */
#include "games/castle/view/view.h"

#include "base/memory.h"
#include "media/figures.h"
#include "media/motion.h"

static const Color OLD_INK = 0x6e5666ffu; /* quieter than the rest, and still easy to read */

static TextStyle style_for(Tone tone, float size)
{
    TextStyle style = {size, .align = ALIGN_LEFT};
    switch (tone) {
    case TONE_HEADING: return (TextStyle){size * 1.15f, 0x6a35b8ffu, .align = ALIGN_LEFT};
    case TONE_GOOD: style.color = 0x1c7440ffu; break;
    case TONE_BAD: style.color = 0xc0262dffu; break;
    case TONE_ECHO:
    case TONE_ASIDE: style.color = OLD_INK; break;
    case TONE_PLAIN: break;
    }
    return style;
}

/* Draws the lines that can be seen, and cuts them all off `column`. With no list it only measures. */
static void run_through(DrawList *list, Span lines, Rect *column, Rect window, float size, bool is_old)
{
    Buffer text = {0};
    Tone tone;
    for (Span line; story_take_line(&lines, &tone, &line);) {
        buffer_set(&text, line);
        TextStyle style = style_for(tone, size);
        if (is_old)
            style.color = OLD_INK;
        Rect place = cut_top(column, paragraph_height(buffer_text(&text), column->width, style), 3);
        if (list && rect_bottom(place) > window.y && place.y < rect_bottom(window))
            draw_paragraph(list, buffer_text(&text), place, style);
    }
    buffer_free(&text);
}

static float height_of(Span lines, float width, float size)
{
    Rect column = {0, 0, width, 1e5f};
    run_through(NULL, lines, &column, column, size, false);
    return column.y;
}

/* A new answer is brought into view from its first line, and is set smaller if that makes all of it fit. */
void castle_draw_page(CastleView *view, const Scene *scene, Rect rect)
{
    Ui *ui = scene->ui;
    Span all = story_all(&view->story, ui->language), answer = story_answer(&view->story, ui->language);
    Span earlier = span_between(all, 0, all.size - answer.size);
    Rect window = rect_inset(rect, 14, 5);
    float usual = window.width > 400 ? 18 : 16, size = usual;
    while (size > 13 && height_of(answer, window.width, size) > window.height - 12)
        size--;
    draw_panel(&ui->draw, rect, CREAM);
    Buffer spoken = {0};
    CASTLE_VIEW.add_answer(view, ui->language, &spoken);
    ui_describe(ui, "news", buffer_text(&spoken), rect);
    buffer_free(&spoken);

    if (scene->showing == SHOW_PREVIEW) {
        Lens lens = draw_clip(&ui->draw, window);
        run_through(&ui->draw, answer, &(Rect){window.x, window.y + 8, window.width, 1e5f}, window, size,
                    false);
        draw_restore(&ui->draw, lens);
        return;
    }
    if (view->shown_size != all.size + (size_t)view->story.answers || view->shown_height != window.height) {
        view->shown_size = all.size + (size_t)view->story.answers;
        view->shown_height = window.height;
        view->scroll.offset = height_of(earlier, window.width, usual);
        view->scroll.content_height = view->scroll.offset + height_of(answer, window.width, size) + 16;
    }
    Rect column = ui_begin_scroll(ui, &view->scroll, window);
    run_through(&ui->draw, earlier, &column, window, usual, true);
    if (earlier.size) /* a rule marks where the news begins */
        draw_box(&ui->draw, (Rect){column.x, column.y - 2.5f, column.width, 2}, 1,
                 (Paint){.fill = 0xd9a85cffu});
    run_through(&ui->draw, answer, &column, window, size, false);
    ui_end_scroll(ui, column);
}

void castle_draw_state(const CastleView *view, const Scene *scene, Rect rect)
{
    static const char *const figures[] = {"heart", "coin", "loaf"};
    static const Phrase names[] = {{"힘", "Strength"}, {"금화", "Gold"}, {"음식", "Food"}};
    const Castle *castle = scene->state;
    Ui *ui = scene->ui;
    for (int i = 0; i < COUNT_OF(figures); i++) {
        Rect place = rect_part(rect, COUNT_OF(figures), 1, i, 4);
        bool is_low = i == 0 && castle->strength < 2 * WEAK_STRENGTH;
        Label number = text_number(lroundf(view->shown[i]));
        ui_describe(ui, figures[i], text_format("%s %s", names[i][ui->language], number.text).text, place);
        draw_box(&ui->draw, place, 12,
                 (Paint){is_low ? 0xffc2b8ffu : CREAM, .line = INK, .line_width = 2.5f});
        place = rect_inset(place, 5, 3);
        if (place.height > 32)
            draw_text(&ui->draw, names[i][ui->language], cut_top(&place, 15, -1),
                      (TextStyle){13, .color = OLD_INK});
        float beat = is_low && !ui->calm ? 1 + 0.12f * wave(ui->seconds, 2) : 1;
        place = rect_centred(place, 76, place.height);
        draw_emblem(&ui->draw, figures[i], rect_scaled(cut_left(&place, 24, 0), beat), 0);
        draw_text(&ui->draw, number.text, place, (TextStyle){21, .color = is_low ? TOMATO : INK});
    }
}

void castle_draw_marquee(Ui *ui, Rect rect)
{
    draw_marquee(ui, rect, SAY(ui->language, "고성 탐험", "CASTLE"), (Color[]){GRAPE, SKY, 0}, "torch",
                 "key");
}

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
     .figure = "amulet",
     .words =
         {"명령을 써도 돼요: '북쪽으로 가', '음식 3개 사', '부엌으로 가', '거울 안녕'. '도움말'에 다 있어요.",
          "You can type too: 'go north', 'buy 3 food', 'go to kitchen', 'mirror hello'. 'help' lists them all."}},
};

void castle_draw_rules(Ui *ui, Rect *page, int mode)
{
    for (int i = 0; i < COUNT_OF(RULES); i++)
        if (RULES[i].modes & 1 << mode)
            draw_emblem(&ui->draw, RULES[i].figure, ui_rule(ui, page, RULES[i].words[ui->language], 56, 56),
                        SUN);
}
