/* What many screens draw: the hall, pages, cards, notices. */
#include "cabinet/inside.h"

#include "media/motion.h"

static void draw_floor(DrawList *list, Rect floor)
{
    draw_box(list, floor, 0, (Paint){.fill = 0x3a2260ffu, .low = 0x5b2f7fffu});
    Paint neon = {.fill = color_faded(PINK, 0.22f)};
    for (int row = 1; row < 6; row++) /* the lines spread out toward the viewer */
        draw_box(list,
                 (Rect){floor.x, floor.y + floor.height * (float)(row * (row + 2)) / 40, floor.width, 2}, 0,
                 neon);
    int reach = (int)(floor.width / 2 / 56) + 1;
    for (int column = -reach; column <= reach; column++) {
        float middle = rect_centre(floor).x, aside = 56 * (float)column;
        draw_line(list, (Point){middle + aside, floor.y}, (Point){middle + 2.2f * aside, rect_bottom(floor)},
                  2, neon);
    }
    draw_box(list, (Rect){floor.x, floor.y - 2, floor.width, 4}, 0,
             (Paint){.fill = color_faded(PINK, 0.6f), .blur = 3});
}

/* Other machines, glowing along the back wall. */
static void draw_far_machines(DrawList *list, Rect floor, float seconds)
{
    static const Color glows[] = {SKY, PINK, SUN, MINT, ORANGE};
    for (int i = 0; (float)i * 118 - 60 < floor.width; i++) {
        Color glow = glows[i % 5];
        float height = 150 + 34 * scatter(i), light = 0.3f + 0.07f * wave(seconds + 7 * scatter(i), 0.4f);
        Rect body = {floor.x + (float)i * 118 - 44, floor.y + 14 - height, 92, height},
             rest = rect_inset(body, 9, 9);
        draw_box(list, body, 10, (Paint){.fill = color_mix(0x261540ffu, glow, 0.1f), .low = 0x21123affu});
        draw_box(list, cut_top(&rest, 16, 7), 5, (Paint){.fill = color_faded(glow, light + 0.15f)});
        Rect glass = cut_top(&rest, 56, 9), deck = cut_top(&rest, 12, 0);
        draw_box(list, glass, 8, (Paint){.fill = color_faded(glow, light), .low = color_faded(glow, 0.1f)});
        draw_star(list, rect_centre(glass), 15, 4 + i % 3, 0.5f,
                  (Paint){.fill = color_faded(WHITE, 0.25f), .angle = seconds * 0.4f + (float)i});
        for (int knob = 0; knob < 3; knob++)
            draw_circle(list, rect_centre(rect_part(deck, 3, 1, knob, 0)), 4,
                        (Paint){.fill = color_faded(glows[(i + knob) % 5], 0.4f)});
    }
}

static void draw_string_of_lights(DrawList *list, Rect screen, float seconds)
{
    static const Color bulbs[] = {SUN, PINK, SKY, MINT};
    Point last = {0};
    for (int i = 0; (float)(i - 1) * 36 < screen.width; i++) {
        Point at = {(float)i * 36, 2 + 20 * hump((float)(i % 6) / 6)};
        float light = 0.6f + 0.4f * wave(seconds - 0.25f * (float)i, 0.5f);
        draw_line(list, last, at, 2, (Paint){.fill = 0x150b26ffu});
        draw_circle(list, (Point){at.x, at.y + 7}, 10,
                    (Paint){.fill = color_faded(bulbs[i % 4], 0.5f * light), .blur = 9});
        draw_circle(list, (Point){at.x, at.y + 7}, 5,
                    (Paint){.fill = color_lighter(bulbs[i % 4], 0.6f * light)});
        last = at;
    }
}

void draw_hall(Cabinet *cabinet)
{
    DrawList *list = &cabinet->ui.draw;
    Rect wall = rect_inset(cabinet->screen, -2, -2), floor = cut_bottom(&wall, wall.height * 0.2f, -1);
    float seconds = cabinet->ui.calm || top_screen(cabinet) != &MENU_SCREEN ? 0 : cabinet->ui.seconds;
    draw_box(list, wall, 0, (Paint){.fill = NIGHT, .low = 0x6a3394ffu});
    for (int i = 0; i < (int)(wall.width / 34); i++)
        draw_star(list, (Point){wall.width * scatter(i), 40 + wall.height * 0.55f * scatter(i + 500)},
                  4 + 5 * scatter(i + 90) + wave(seconds + scatter(i) * 9, 0.4f), 4, 0.4f,
                  (Paint){.fill = color_faded(i % 3 ? 0xc9a8ffffu : SUN, 0.35f)});
    draw_floor(list, floor);
    draw_far_machines(list, floor, seconds);
    draw_string_of_lights(list, cabinet->screen, seconds);
    cabinet->ui.speaker.tune = "hall-tune";
}

Rect draw_page(Cabinet *cabinet, const char *title, float width)
{
    Ui *ui = &cabinet->ui;
    float margin = cabinet->safe.height > 480 && cabinet->safe.width > 480 ? 36 : 6;
    float slide = ui->calm ? 0 : 24 * (1 - ease_out(progress(ui->seconds - cabinet->opened_at, 0.25f)));
    Rect panel = rect_moved(rect_centred(rect_inset(cabinet->safe, 6, margin), width, 720), 0, slide);
    draw_hall(cabinet);
    draw_panel(&ui->draw, panel, CREAM);
    Rect inside = rect_inset(panel, 14, 12), heading = cut_top(&inside, TOUCH_SIZE, 8);
    bool goes_back = ui_button(ui, "back", cut_left(&heading, 52, 8),
                               (Button){SAY(ui->language, "뒤로", "Back"), ICON_BACK, .icon_only = true});
    cut_right(&heading, 52, 8);
    ui_text(ui, title, heading, (TextStyle){.size = 28});
    if (goes_back)
        cabinet->wants_back = true;
    return inside;
}

Rect begin_page_scroll(Cabinet *cabinet, Rect window)
{
    return ui_begin_scroll(&cabinet->ui, &cabinet->stack[cabinet->depth].scroll, window);
}

Rect begin_card(Cabinet *cabinet, Rect area, float width, float height, float age, Lens *lens)
{
    DrawList *list = &cabinet->ui.draw;
    Rect card = rect_centred(rect_inset(area, 8, 8), width, height);
    *lens = draw_fade(list, progress(age, 0.12f));
    if (!cabinet->ui.calm)
        draw_zoom(list, rect_centre(card), 0.85f + 0.15f * ease_pop(progress(age, 0.28f)));
    draw_panel(list, card, CREAM);
    return rect_inset(card, 16, 14);
}

void draw_mute_button(Cabinet *cabinet, Rect rect)
{
    Language language = cabinet->ui.language;
    bool muted = setting_value(&cabinet->settings, MUTED_SETTING);
    Button button = {muted ? SAY(language, "소리 켜기", "Sound on") : SAY(language, "소리 끄기", "Mute"),
                     muted ? ICON_MUTED : ICON_SOUND, .icon_only = true};
    if (!cabinet->host.is_terminal && ui_button(&cabinet->ui, "mute", rect, button))
        choose_setting(cabinet, MUTED_SETTING, !muted);
}

void draw_devices(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    rect = rect_centred(rect, 136, 32);
    draw_box(&ui->draw, rect, 16, (Paint){.fill = color_faded(NIGHT, 0.75f)});
    for (Device device = 0; device < DEVICE_COUNT; device++)
        draw_icon(&ui->draw, (Icon)(ICON_KEYBOARD + device),
                  rect_centre(rect_part(rect_inset(rect, 8, 0), DEVICE_COUNT, 1, (int)device, 0)), 18,
                  device == ui->device ? SUN
                  : ui->has[device]    ? WHITE
                                       : 0x66568affu);
}

void draw_notice(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    float age = ui->seconds - cabinet->notice.since, left = cabinet->notice.until - ui->seconds;
    if (left <= 0)
        return;
    const char *text = cabinet->notice.text.text[ui->language];
    TextStyle style = {17, .color = WHITE};
    float width =
        min_float(min_float(520, cabinet->safe.width - 48), text_width(span_of(text), FACE_ROUND, 17) + 2);
    Rect rest = rect_inset(cabinet->safe, 0, 8);
    Rect row = cut_top(&rest, paragraph_height(text, width, style) + 20, 0),
         box = rect_centred(row, width + 32, row.height);
    box.y -= (rect_bottom(box) + 8) * (1 - ease_out(min_float(progress(age, 0.25f), progress(left, 0.25f))));
    draw_box(
        &ui->draw, box, 14,
        (Paint){.fill = cabinet->notice.is_bad ? 0xc22f35ffu : 0x23806affu, .line = INK, .line_width = 3});
    draw_paragraph(&ui->draw, text, rect_inset(box, 15.5f, 9), style);
    ui_describe(ui, "notice", text, box);
}

void draw_field(Cabinet *cabinet, Field *field, Rect rect)
{
    Ui *ui = &cabinet->ui;
    cabinet->field = field;
    field->rect = rect;
    bool pressed = ui_widget(ui, "field", field->label, (Widget){.rect = rect});
    ui_focus_ring(ui, "field", rect, 10);
    draw_box(&ui->draw, rect, 10,
             (Paint){.fill = FIELD_PAPER, .line = cabinet->typing ? ORANGE : INK, .line_width = 3});
    if (!field->is_code && !field->edit.text.size && !field->edit.composing.size)
        draw_text(&ui->draw, field->label, rect_inset(rect, 16, 0),
                  (TextStyle){16, DIM_TEXT, .align = ALIGN_LEFT});
    if (!cabinet->host.draws_fields)
        field_draw(field, ui, cabinet->typing);
    if (pressed) {
        play_stop_clock(cabinet);
        cabinet->typing = true;
    }
}
