/* The marquee, the picture on the end card, and the page of rules. */
#include "games/blocks/view.h"

#include "base/memory.h"
#include "media/motion.h"

#include <string.h>

void blocks_draw_marquee(Ui *ui, Rect rect)
{
    float seconds = ui->calm ? 0 : ui->seconds, size = min_float(rect.height, rect.width / 6);
    for (int side = 0; side < 2; side++) {
        Point middle = rect_centre(side ? cut_right(&rect, size * 1.2f, 0) : cut_left(&rect, size * 1.2f, 0));
        int shape = side ? SHAPE_S : SHAPE_T;
        middle.y += 0.06f * size * wave(seconds + (float)side, 0.5f);
        blocks_draw_shape(&ui->draw, shape, middle, size * 0.34f, SHAPE_COLORS[shape]);
    }
    draw_title(&ui->draw, SAY(ui->language, "블록 쌓기", "BLOCKS"), rect_inset(rect, 0, rect.height * 0.08f),
               (Color[]){TOMATO, ORANGE, SUN, LEAF, SKY, GRAPE, 0}, seconds);
}

void blocks_draw_ending(void *view, const Scene *scene, Rect rect)
{
    const Blocks *game = scene->state;
    Ui *ui = scene->ui;
    Figure figures[MOST_FIGURES];
    int count = blocks_figures(game, 0, ui->language, figures),
        seat = game->rival == SECOND_PLAYER && !game->won;
    Rect field = rect_inset(cut_left(&rect, rect.width / 2, 4), 6, 10);
    Rect size = blocks_field_rect(game);
    float scale = max_float(0.01f, min_float(field.width / size.width, field.height / size.height));
    Lens lens = draw_shift(&ui->draw, rect_centre(field).x - scale * size.width / 2,
                           rect_centre(field).y - scale * size.height / 2);
    draw_zoom(&ui->draw, (Point){0}, scale);
    blocks_draw_field(view, scene, seat);
    draw_restore(&ui->draw, lens);
    rect = rect_centred(rect, rect.width, 46 * (float)count);
    for (int i = 0; i < count; i++) {
        Rect row = rect_part(rect, 1, count, i, 3);
        ui_describe(ui, text_format("figure-%d", i).text,
                    text_format("%s %s", figures[i].name, figures[i].value.text).text, row);
        draw_text(&ui->draw, figures[i].name, cut_top(&row, row.height * 0.4f, 0),
                  (TextStyle){14, .color = FADED_INK});
        draw_text(&ui->draw, figures[i].value.text, row, (TextStyle){.size = min_float(23, row.height)});
    }
}

/* Each picture is four rows of five letters, the top first; x is garbage. */
static const struct {
    const char *picture;
    Phrase words;
} RULES[] = {
    {"..T....TT.JOOT.JJJLL",
     {"떨어지는 조각을 돌리고 옮겨 한 줄을 꽉 채우면 지워져요. 맨 위까지 쌓이면 끝이에요.",
      "Turn and move each piece to fill rows, which then clear. The game ends if the stack reaches the top."}},
    {"OOLLIOOSLIJSSLIJSZZI",
     {"네 줄을 한 번에 지우는 쿼드가 가장 세요. 긴 조각은 맡겨 두었다가 꺼내 쓰세요.",
      "Four rows at once is a quad, the biggest plain clear. Hold a long piece until you need it."}},
    {".....ZZ...JTTTLJJTLL",
     {"T를 돌려 틈에 끼우면 T스핀이에요. 쿼드나 T스핀을 잇달아 하면 백투백, 점수가 1.5배예요.",
      "Turn a T into a slot for a T-spin. Quads and T-spins in a row are back-to-back, worth half as much again."}},
    {".....SS.OOxxx.xxxx.x",
     {"조각마다 줄을 지우면 콤보! 대전에서는 크게 지울수록 상대에게 많은 줄을 보내요.",
      "Clear with piece after piece for a combo. In versus, bigger clears send more rows to your rival."}},
    {".......J....J..xJJ.x",
     {"클래식에는 미리 보기도 맡기기도 점수도 없어요. 지운 줄 수가 기록이에요.",
      "Classic has no preview, hold or score. Its record is the rows that you clear."}},
};

void blocks_draw_rules(Ui *ui, Rect *page)
{
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        Rect picture = rect_centred(ui_rule(ui, page, RULES[i].words[ui->language], 84, 72), 75, 60);
        draw_box(&ui->draw, rect_inset(picture, -4, -4), 8, (Paint){.fill = NIGHT});
        for (int cell = 0; cell < 20; cell++) {
            const char *letters = SHAPE_LETTERS "x", *letter = strchr(letters, RULES[i].picture[cell]);
            if (letter)
                blocks_draw_brick(&ui->draw, rect_part(picture, 5, 4, cell, 0),
                                  SHAPE_COLORS[letter - letters]);
        }
    }
}
