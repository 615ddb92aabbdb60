#include "cabinet/screen.h"

#include "media/motion.h"

static const float SIGN_HEIGHT = TOUCH_SIZE, FRAME = 5, SECTION_PADDING = 9;

Color pale(Color color)
{
    return color_lighter(color, 0.68f);
}

void draw_back_button(Cabinet *cabinet, Rect rect)
{
    if (ui_button(&cabinet->ui, "back", rect,
                  (Button){SAY(cabinet->ui.language, "뒤로", "Back"), ICON_BACK, .icon_only = true}))
        cabinet->wants_back = true;
}

void draw_heading(Ui *ui, const char *title, Rect rect, const Color *colors)
{
    draw_title(&ui->draw, title, rect, colors, 0);
    ui_describe(ui, "title", title, rect);
}

void announce(Ui *ui, const char *text)
{
    ui_describe(ui, "news", text, (Rect){0});
}

void add_paragraph(Ui *ui, Rect *page, const char *text, TextStyle style)
{
    ui_paragraph(ui, text, cut_top(page, paragraph_height(text, page->width, style), GRID_GAP), style);
}

/* On both sides of the title, as far as there is room. */
static void draw_bulbs(DrawList *list, Rect sign, float title_width)
{
    const float spacing = 22;
    for (int i = 1; title_width / 2 + (float)i * spacing < sign.width / 2; i++) {
        for (int side = -1; side <= 1; side += 2) {
            Point at = rect_centre(sign);
            at.x += (float)side * (title_width / 2 + (float)i * spacing);
            draw_circle(list, at, 8, (Paint){.fill = color_faded(WHITE, 0.35f), .blur = 5});
            draw_circle(list, at, 5, (Paint){WHITE, i % 2 ? SUN : CREAM, INK, .line_width = 1.5f});
        }
    }
}

Rect draw_page(Cabinet *cabinet, const char *title, Color color, float width)
{
    Ui *ui = &cabinet->ui;
    float margin = cabinet->safe.height > 480 && cabinet->safe.width > 480 ? 30 : 5;
    float slide = ui->calm ? 0 : 24 * (1 - ease_out(progress(ui->seconds - cabinet->opened_at, 0.25f)));
    Rect body = rect_moved(rect_centred(rect_inset(cabinet->safe, 5, margin), width, 780), 0, slide);
    draw_hall(cabinet);
    draw_box(&ui->draw, body, 22, (Paint){color, color_darker(color, 0.3f), INK, .line_width = 3});
    Rect inside = rect_inset(body, FRAME, FRAME + 2),
         sign = rect_inset(cut_top(&inside, SIGN_HEIGHT, 4), 4, 0);
    draw_back_button(cabinet, cut_left(&sign, 52, 6));
    cut_right(&sign, 52, 6);
    Rect letters = rect_inset(sign, 0, 5);
    draw_bulbs(&ui->draw, sign, text_width(span_of(title), FACE_ROUND, letters.height));
    draw_heading(ui, title, letters, (Color[]){CREAM, 0});
    draw_box(&ui->draw, inside, 17, (Paint){0xfffbefffu, CREAM, INK, .line_width = 2.5f});
    return rect_inset(inside, 11, 3);
}

Rect begin_page_scroll(Cabinet *cabinet, Rect window)
{
    cabinet->notice.area = window;
    return ui_begin_scroll(&cabinet->ui, &cabinet->stack[cabinet->depth].scroll, window);
}

void cover_screen(Cabinet *cabinet)
{
    ui_cover(&cabinet->ui);
    draw_box(&cabinet->ui.draw, rect_inset(cabinet->screen, -2, -2), 0,
             (Paint){.fill = color_faded(NIGHT, 0.6f)});
}

Rect begin_card(Cabinet *cabinet, Rect area, float width, float height, float age, Lens *lens)
{
    DrawList *list = &cabinet->ui.draw;
    Rect card = rect_centred(rect_inset(area, CARD_MARGIN, CARD_MARGIN), width, height);
    cabinet->first_card_widget = cabinet->ui.widget_count;
    *lens = draw_fade(list, progress(age, 0.12f));
    if (!cabinet->ui.calm)
        draw_zoom(list, rect_centre(card), 0.85f + 0.15f * ease_pop(progress(age, 0.28f)));
    draw_panel(list, card, CREAM);
    return rect_inset(card, CARD_PADDING, CARD_PADDING);
}

Section begin_section(Ui *ui, const Rect *page, Color color)
{
    Section section = {rect_inset(*page, SECTION_PADDING, SECTION_PADDING), ui->draw.count};
    draw_box(&ui->draw, *page, 16, (Paint){color_lighter(color, 0.8f), pale(color), INK, .line_width = 2});
    return section;
}

void add_section_heading(Ui *ui, Section *section, Icon icon, const char *title, Color color)
{
    Rect row = cut_top(&section->rest, 34, GRID_GAP);
    Point badge = rect_centre(cut_left(&row, 34, 8));
    draw_circle(&ui->draw, badge, 17, (Paint){color, color_darker(color, 0.2f), INK, .line_width = 2.5f});
    draw_icon(&ui->draw, icon, badge, 18, WHITE);
    ui_text(ui, title, row, (TextStyle){22, .align = ALIGN_LEFT});
}

void end_section(Ui *ui, Section section, Rect *page)
{
    float height = section.rest.y - GRID_GAP + SECTION_PADDING - page->y;
    ui->draw.items[section.box].rect = draw_place(&ui->draw, cut_top(page, height, SECTION_PADDING));
}

Grid cut_grid(Rect *page, int count, float least_width, float cell_height)
{
    int most_columns = max_int(1, (int)((page->width + GRID_GAP) / (least_width + GRID_GAP)));
    int rows = max_int(1, (count + most_columns - 1) / most_columns);
    Rect rect = cut_top(page, (float)rows * (cell_height + GRID_GAP) - GRID_GAP, GRID_GAP);
    return (Grid){rect, .columns = max_int(1, (count + rows - 1) / rows), .rows = rows};
}

Rect grid_cell(Grid grid, int index)
{
    return rect_part(grid.rect, grid.columns, grid.rows, index, GRID_GAP);
}

void draw_name_as_art(Ui *ui, const Game *game, Rect rect)
{
    Lens lens = draw_as_scenery(&ui->draw);
    game_draw_marquee(game, ui, rect);
    draw_restore(&ui->draw, lens);
}

void draw_sign(Ui *ui, const Game *game, Rect rect)
{
    draw_box(&ui->draw, rect, min_float(18, rect.height / 2.4f),
             (Paint){0xfffbe6ffu, 0xffe08affu, INK, .line_width = rect.height > 36 ? 4 : 2.5f});
    draw_name_as_art(ui, game, rect_inset(rect, rect.width * 0.05f, rect.height * 0.1f));
}

bool game_tab(Ui *ui, const Game *game, Rect rect, bool is_on)
{
    Rect face;
    Button button = {game->name[ui->language], .is_switch = true, .on = is_on};
    bool pressed = ui_blank_button(ui, text_format("game-%s", game->id).text, rect, button, &face);
    draw_name_as_art(ui, game, rect_inset(face, 3, 4));
    return pressed;
}

void draw_medal(DrawList *list, Point centre, float radius, int place)
{
    static const Color metals[] = {SUN, 0xd5dbe6ffu, 0xe8a56cffu};
    Color color = place >= 1 && place <= 3 ? metals[place - 1] : CREAM;
    Label number = text_format("%d", place);
    float width = max_float(2 * radius, text_width(span_of(number.text), FACE_ROUND, SMALLEST_TEXT_SIZE) + 6);
    Rect rect = rect_around(centre, width, 2 * radius);
    draw_box(list, rect, radius, (Paint){color_lighter(color, 0.4f), color, INK, .line_width = 2});
    draw_text(list, number.text, rect_inset(rect, 2, 0),
              (TextStyle){.size = max_float(SMALLEST_TEXT_SIZE, radius * 1.2f)});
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

/* Bare and small, since they are not buttons. */
void draw_devices(Cabinet *cabinet, Rect rect)
{
    const float size = 15, spacing = 24;
    Ui *ui = &cabinet->ui;
    int count = 0;
    for (Device device = 0; device < DEVICE_COUNT; device++)
        count += ui->has[device] ? 1 : 0;
    Rect row = rect_around(rect_centre(rect), spacing * (float)count, size);
    for (Device device = 0; device < DEVICE_COUNT; device++)
        if (ui->has[device])
            draw_icon(&ui->draw, (Icon)(ICON_KEYBOARD + device), rect_centre(cut_left(&row, spacing, 0)),
                      size, device == ui->device ? SUN : 0xc9b8ecffu);
}

void draw_notice(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    float age = ui->seconds - cabinet->notice.since, left = cabinet->notice.until - ui->seconds;
    if (left <= 0)
        return;
    const char *text = cabinet->notice.text.text[ui->language];
    TextStyle style = {16, .color = WHITE};
    Rect area = rect_inset(cabinet->notice.area, 4, 6);
    float width =
        min_float(min_float(520, area.width - 24), text_width(span_of(text), FACE_ROUND, style.size) + 2);
    if (paragraph_height(text, width, style) + 16 > area.height)
        style.size = 13;
    float height = paragraph_height(text, width, style) + 16;
    Rect row = height > area.height ? cut_top(&area, height, 0) : cut_bottom(&area, height, 0);
    Rect box = rect_centred(row, width + 24, row.height);
    Lens lens = draw_fade(&ui->draw, min_float(progress(age + 0.05f, 0.2f), progress(left, 0.25f)));
    draw_box(
        &ui->draw, box, 14,
        (Paint){.fill = cabinet->notice.is_bad ? 0xc22f35ffu : 0x23806affu, .line = INK, .line_width = 3});
    draw_paragraph(&ui->draw, text, rect_inset(box, 11.5f, 7), style);
    draw_restore(&ui->draw, lens);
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
