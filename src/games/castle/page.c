/* The words on screen: the story, the player's state, the title, the ending and the rules. */
#include "games/castle/view.h"

#include "base/memory.h"
#include "media/figures.h"
#include "media/motion.h"

static TextStyle style_for(Tone tone, float size)
{
    TextStyle style = {size, .align = ALIGN_LEFT};
    switch (tone) {
    case TONE_HEADING: return (TextStyle){size * 1.15f, 0x6a35b8ffu, .align = ALIGN_LEFT};
    case TONE_GOOD: style.color = 0x1c7440ffu; break;
    case TONE_BAD: style.color = 0xc0262dffu; break;
    case TONE_ECHO:
    case TONE_ASIDE: style.color = 0x6e5666ffu; break;
    case TONE_PLAIN: break;
    }
    return style;
}

/* Draws the lines that can be seen, and cuts them all off `column`. With no list it only measures. */
static void run_through(DrawList *list, Span lines, Rect *column, Rect window, float size)
{
    Buffer text = {0};
    Tone tone;
    for (Span line; story_take_line(&lines, &tone, &line);) {
        buffer_set(&text, line);
        TextStyle style = style_for(tone, size);
        Rect place = cut_top(column, paragraph_height(buffer_text(&text), column->width, style), 3);
        if (list && rect_bottom(place) > window.y && place.y < rect_bottom(window))
            draw_paragraph(list, buffer_text(&text), place, style);
    }
    buffer_free(&text);
}

static float height_of(Span lines, float width, float size)
{
    Rect column = {0, 0, width, 1e5f};
    run_through(NULL, lines, &column, column, size);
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
        run_through(&ui->draw, answer, &(Rect){window.x, window.y + 8, window.width, 1e5f}, window, size);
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
    Lens lens = draw_fade(&ui->draw, 0.45f);
    run_through(&ui->draw, earlier, &column, window, usual);
    draw_restore(&ui->draw, lens);
    run_through(&ui->draw, answer, &column, window, size);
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
        draw_emblem(&ui->draw, figures[i],
                    rect_scaled(cut_left(&place, min_float(30, place.width * 0.4f), 0),
                                is_low && !ui->calm ? 1 + 0.12f * wave(ui->seconds, 2) : 1),
                    0);
        if (place.height > 32)
            draw_text(&ui->draw, names[i][ui->language], cut_top(&place, 14, -1),
                      (TextStyle){11, .color = FADED_INK});
        draw_text(&ui->draw, number.text, place, (TextStyle){21, .color = is_low ? TOMATO : INK});
    }
}

void castle_draw_marquee(Ui *ui, Rect rect)
{
    draw_marquee(ui, rect, SAY(ui->language, "고성 탐험", "CASTLE"), (Color[]){GRAPE, SKY, 0}, "torch",
                 "key");
}

void castle_draw_ending(void *view, const Scene *scene, Rect rect)
{
    const Castle *castle = scene->state;
    Ui *ui = scene->ui;
    const struct {
        Phrase name;
        int count, worth;
    } rows[] = {{{"차례", "Turns"}, castle->turns, 3},
                {{"힘", "Strength"}, castle->strength, 5},
                {{"금화", "Gold"}, castle->wealth, 2},
                {{"음식", "Food"}, castle->owned[FOOD], 1},
                {{"물리친 괴물", "Kills"}, castle->kills, 30}};
    castle_draw_picture(view, scene, cut_top(&rect, min_float(rect.width / 2, rect.height - 110), 8));
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Rect row = rect_inset(rect_part(rect, 1, COUNT_OF(rows), i, 0), 16, 0);
        ui_text(ui, rows[i].name[ui->language], cut_left(&row, row.width / 2, 0),
                (TextStyle){17, .align = ALIGN_LEFT});
        ui_text(ui, text_format("%d x %d", rows[i].count, rows[i].worth).text, row,
                (TextStyle){17, .align = ALIGN_RIGHT});
    }
}

void castle_draw_rules(Ui *ui, Rect *page)
{
    static const struct {
        const char *figure;
        Phrase words;
    } RULES[] = {
        {"heart",
         {"출구를 찾아 살아서 나가세요. 무엇이든 하면 힘이 5 들고, 힘이 다하면 끝이에요.",
          "Find the way out, alive. Every deed costs 5 strength, and at none you die."}},
        {"torch",
         {"횃불이 없으면 방이 보이지 않고, 보물도 주울 수 없어요. 상점은 어디서나 열려요.",
          "Without a torch you cannot see a room or pick up its treasure. The shop opens anywhere."}},
        {"loaf",
         {"음식 하나는 금화 2닢이고 힘 5가 돼요. 한 번에 많이 사고, 많이 먹는 편이 이득이에요.",
          "Food costs 2 gold and gives 5 strength. A visit or a meal is one turn, however large."}},
        {"sword",
         {"괴물과는 싸우거나 도망쳐요. 도망은 열 번에 일곱 번 성공하고, 싸움에 지면 힘이 반으로 줄어요.",
          "Fight a monster or run. Running works 7 times in 10. A lost fight halves your strength."}},
        {"key",
         {"방랑에서는 열쇠 셋을 차례로 찾아야 출구가 열려요.",
          "In Wander, three keys lead one after another to the way out."}},
        {"coin",
         {"점수는 차례 x 3, 힘 x 5, 금화 x 2, 음식, 물리친 괴물 x 30을 더한 값이에요. 탈출해야 기록에 남아요.",
          "The score is 3 a turn, 5 a point of strength, 2 a coin, 1 a food and 30 a kill. Only an escape is recorded."}},
        {"amulet",
         {"명령을 써도 돼요: '북쪽으로 가', '음식 3개 사', '부엌으로 가', '거울 안녕'. '도움말'에 다 있어요.",
          "You can type too: 'go north', 'buy 3 food', 'go to kitchen', 'mirror hello'. 'help' lists them all."}},
    };
    for (int i = 0; i < COUNT_OF(RULES); i++)
        draw_emblem(&ui->draw, RULES[i].figure, ui_rule(ui, page, RULES[i].words[ui->language], 56, 56), SUN);
}
