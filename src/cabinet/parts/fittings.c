/* Small things that belong to the cabinet itself: the mute button, the row of devices, a field's box. */
#include "cabinet/parts/parts.h"

enum {
    DEVICE_ICON_SIZE = 15, /* bare and small, since they are not buttons */
    DEVICE_SPACING = 24,
    FIELD_BUTTON_WIDTH = 92,
    HINT_PADDING = 16, /* beside the words in an empty field */
};

static const Color IDLE_DEVICE_COLOR = 0xc9b8ecffu;

void draw_mute_button(Cabinet *cabinet, Rect rect)
{
    if (cabinet->host.is_terminal)
        return;
    Language language = cabinet->ui.language;
    bool muted = setting_value(&cabinet->settings, MUTED_SETTING);
    Button button = {.label = SAY(language, "소리 끄기", "Mute"), .icon = ICON_SOUND, .icon_only = true};
    if (muted) {
        button.label = SAY(language, "소리 켜기", "Sound on");
        button.icon = ICON_MUTED;
    }
    if (ui_button(&cabinet->ui, "mute", rect, button))
        choose_setting(cabinet, MUTED_SETTING, !muted);
}

/* The icons are in the order of the devices. */
Icon device_icon(Device device)
{
    return (Icon)(ICON_KEYBOARD + device);
}

void draw_devices(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    int count = 0;
    for (Device device = 0; device < DEVICE_COUNT; device++)
        if (ui->has[device])
            count++;
    Rect row = rect_around(rect_centre(rect), DEVICE_SPACING * (float)count, DEVICE_ICON_SIZE);
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        if (!ui->has[device])
            continue;
        Point at = rect_centre(cut_left(&row, DEVICE_SPACING, 0));
        Color color = device == ui->device ? SUN : IDLE_DEVICE_COLOR;
        draw_icon(&ui->draw, device_icon(device), at, DEVICE_ICON_SIZE, color);
    }
}

void draw_field_box(Ui *ui, Rect rect, bool is_typed_in)
{
    Paint paint = {.fill = FIELD_PAPER, .line = is_typed_in ? ORANGE : INK, .line_width = FIELD_BORDER};
    draw_box(&ui->draw, rect, FIELD_CORNER_RADIUS, paint);
}

/* An empty field says what it is for. */
static void draw_hint(Ui *ui, const Field *field)
{
    if (field->edit.text.size || field->edit.composing.size || field->is_code)
        return;
    Rect place = rect_inset(field->rect, HINT_PADDING, 0);
    if (field->has_lines)
        place = rect_inset(field_row(field, 1), HINT_PADDING - FIELD_PADDING, 0);
    draw_text(&ui->draw, field->label, place,
              (TextStyle){.size = 16, .color = DIM_TEXT, .align = ALIGN_LEFT});
}

void draw_field_contents(Cabinet *cabinet, Field *field)
{
    Ui *ui = &cabinet->ui;
    cabinet->field = field;
    Widget widget = {.purpose = PURPOSE_FIELD, .rect = field->rect};
    bool pressed = ui_widget(ui, "field", field->label, widget);
    draw_hint(ui, field);
    if (!cabinet->host.draws_fields)
        field_draw(field, ui, cabinet->typing);
    if (pressed) {
        stop_clocks(cabinet);
        cabinet->typing = true;
    }
}

bool draw_resting_field_contents(Cabinet *cabinet, Field *field, const char *id)
{
    Ui *ui = &cabinet->ui;
    bool pressed = ui_widget(ui, id, field->label, (Widget){.rect = field->rect});
    draw_hint(ui, field);
    field_draw(field, ui, false);
    if (!pressed)
        return false;
    if (ui->last_press.by_pointer) {
        field_point(field, (Pointer){.phase = POINTER_DOWN, .at = ui->last_press.at}, 1, false);
        field->selecting = false;
    }
    ui_focus(ui, "field");
    ui->last_press.id[0] = '\0';
    cabinet->typing = true;
    return true;
}

void draw_field(Cabinet *cabinet, Field *field, Rect rect)
{
    ui_focus_ring(&cabinet->ui, "field", rect, FIELD_CORNER_RADIUS);
    draw_field_box(&cabinet->ui, rect, cabinet->typing);
    field_place(field, rect, FIELD_LINE_HEIGHT, cabinet->scale);
    draw_field_contents(cabinet, field);
}

void draw_field_and_button(Cabinet *cabinet, Field *field, const char *id, const char *verb, Rect row)
{
    Rect button = cut_right(&row, FIELD_BUTTON_WIDTH, GRID_GAP);
    draw_field(cabinet, field, row);
    if (ui_button(&cabinet->ui, id, button, (Button){.label = verb, .color = SUN}))
        cabinet->wants_submit = true;
}

void start_typing_if_at_keys(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    if (ui->device != DEVICE_KEYBOARD && ui->device != DEVICE_MOUSE)
        return;
    ui_focus(ui, "field");
    cabinet->typing = true;
}
