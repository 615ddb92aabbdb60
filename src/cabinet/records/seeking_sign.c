/* The sign that stands over a replay while it catches up with the knob. */
#include "cabinet/records/watch.h"

#include "base/numbers.h"

enum { PATIENT_FRAMES = 12 }; /* a shorter seek needs no sign, which would only flicker */
enum { SIGN_WIDTH = 240, SIGN_HEIGHT = 64, SIGN_CORNER = 16, PADDING = 12, BAR_HEIGHT = 8, TEXT_SIZE = 18 };

static void draw_bar(DrawList *list, Rect bar, float share)
{
    draw_box(list, bar, bar.height / 2, (Paint){.fill = CREAM});
    bar.width = max_float(bar.height, share * bar.width);
    draw_box(list, bar, bar.height / 2, (Paint){.fill = TOMATO});
}

void draw_seeking_sign(Cabinet *cabinet, Rect area)
{
    Ui *ui = &cabinet->ui;
    const Watch *watch = cabinet->watch;
    if (!watch->is_seeking || watch->seeking_frames < PATIENT_FRAMES)
        return;
    Label words = text_format(SAY(ui->language, "%s까지 가는 중", "Catching up to %s"),
                              text_clock(watch->sought_tick / TICKS_PER_SECOND).text);
    int way = max_int(1, watch->sought_tick - watch->seek_began);
    float share = clamp_float((float)(watch->viewer.run.tick - watch->seek_began) / (float)way, 0, 1);

    Rect sign = rect_centred(area, SIGN_WIDTH, SIGN_HEIGHT);
    Rect inside = rect_inset(sign, PADDING, PADDING);
    draw_box(&ui->draw, sign, SIGN_CORNER, (Paint){.fill = INK});
    draw_bar(&ui->draw, cut_bottom(&inside, BAR_HEIGHT, BAR_HEIGHT), share);
    draw_text(&ui->draw, words.text, inside, (TextStyle){.size = TEXT_SIZE, .color = WHITE});
    ui_describe(ui, "seeking", words.text, sign);
}
