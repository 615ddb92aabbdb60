#include "media/ui.h"

#include "base/numbers.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const float DRAG_DISTANCE = 8, SCROLL_STEP = 90, SCROLL_MARGIN = 8, TALL = 1e5f;

static void set_id(char *place, const char *id)
{
    if (place != id)
        snprintf(place, ID_SIZE, "%s", id);
}

static bool takes_input(const Widget *widget)
{
    return widget && widget->role != ROLE_TEXT && !widget->disabled;
}

Direction direction_of(float x, float y)
{
    if (fabsf(x) > fabsf(y))
        return x > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT;
    return y > 0 ? DIRECTION_DOWN : DIRECTION_UP;
}

void ui_begin(Ui *ui, float width, float height)
{
    draw_begin(&ui->draw, width, height);
    ui_cover(ui);
}

void ui_end(Ui *ui)
{
    ui->fired[0] = '\0';
    ui->nudge = 0;
    for (int i = 0; i < ui->widget_count; i++)
        if (takes_input(&ui->widgets[i]))
            ui_prefer(ui, ui->widgets[i].id);
}

void ui_free(Ui *ui)
{
    draw_free(&ui->draw);
    buffer_free(&ui->labels);
}

void ui_cover(Ui *ui)
{
    ui->widget_count = 0;
    ui->scroll = NULL;
    buffer_clear(&ui->labels);
}

const Widget *ui_find(const Ui *ui, const char *id)
{
    for (int i = 0; i < ui->widget_count; i++)
        if (strcmp(ui->widgets[i].id, id) == 0)
            return &ui->widgets[i];
    return NULL;
}

const char *ui_label(const Ui *ui, const Widget *widget)
{
    return buffer_text(&ui->labels) + widget->label;
}

bool ui_widget(Ui *ui, const char *id, const char *label, Widget widget)
{
    set_id(widget.id, id);
    widget.label = ui->labels.size;
    widget.rect = draw_place(&ui->draw, widget.rect);
    widget.clip = ui->draw.lens.clip;
    widget.scrolls = ui->inside_scroll;
    buffer_add(&ui->labels, (Span){label, strlen(label) + 1});
    if (ui->widget_count < MOST_WIDGETS)
        ui->widgets[ui->widget_count++] = widget;
    if (strcmp(ui->fired, widget.id) != 0 || !takes_input(&widget))
        return false;
    ui->fired[0] = '\0';
    return true;
}

void ui_describe(Ui *ui, const char *id, const char *text, Rect rect)
{
    ui_widget(ui, id, text, (Widget){.role = ROLE_TEXT, .rect = rect});
}

void ui_prefer(Ui *ui, const char *id)
{
    if (!takes_input(ui_find(ui, ui->focused)))
        set_id(ui->focused, id);
}

static void scroll_by(Scroll *scroll, float distance)
{
    float end = max_float(0, scroll->content_height - scroll->window.height);
    scroll->offset = clamp_float(scroll->offset + distance, 0, end);
}

void ui_focus(Ui *ui, const char *id)
{
    set_id(ui->focused, id);
    const Widget *widget = ui_find(ui, id);
    if (!widget || !widget->scrolls || !ui->scroll)
        return;
    Rect window = rect_inset(ui->scroll->window, 0, SCROLL_MARGIN);
    scroll_by(ui->scroll, min_float(0, widget->rect.y - window.y)
                              + max_float(0, rect_bottom(widget->rect) - rect_bottom(window)));
}

Rect ui_begin_scroll(Ui *ui, Scroll *scroll, Rect window)
{
    ui->scroll = scroll;
    ui->inside_scroll = true;
    scroll->window = draw_place(&ui->draw, window);
    scroll_by(scroll, 0);
    draw_clip(&ui->draw, rect_inset(window, -SCROLL_MARGIN, 0)); /* with room for the focus ring */
    return (Rect){window.x, window.y + SCROLL_MARGIN - scroll->offset, window.width, TALL};
}

void ui_end_scroll(Ui *ui, Rect rest)
{
    Scroll *scroll = ui->scroll;
    Lens lens = ui->draw.lens;
    scroll->content_height = TALL - rest.height + SCROLL_MARGIN;
    ui->inside_scroll = false;
    lens.clip = (Rect){0, 0, ui->draw.width, ui->draw.height};
    draw_restore(&ui->draw, (Lens){.scale = 1, .opacity = lens.opacity, .clip = lens.clip});
    float shown = scroll->window.height / scroll->content_height;
    Rect thumb = {rect_right(scroll->window) + 4, scroll->window.y + scroll->offset * shown, 4,
                  scroll->window.height * shown};
    if (shown < 1)
        draw_box(&ui->draw, thumb, 2, (Paint){.fill = color_faded(INK, 0.35f)});
    draw_restore(&ui->draw, lens);
}

void ui_wheel(Ui *ui, float distance)
{
    if (ui->scroll)
        scroll_by(ui->scroll, distance);
}

void ui_press(Ui *ui, const char *id)
{
    const Widget *widget = ui_find(ui, id);
    if (!takes_input(widget) || widget->role == ROLE_SLIDER)
        return;
    set_id(ui->fired, id);
    play_sound(&ui->speaker, "press", 0);
}

void ui_slide(Ui *ui, const char *id, float value)
{
    set_id(ui->fired, id);
    ui->slid_to = clamp_float(value, 0, 1);
}

static const Widget *widget_under(const Ui *ui, Point at)
{
    for (int i = ui->widget_count - 1; i >= 0; i--) {
        const Widget *widget = &ui->widgets[i];
        if (takes_input(widget) && rect_contains(rect_overlap(widget->rect, widget->clip), at))
            return widget;
    }
    return NULL;
}

static void slide_toward(Ui *ui, const Widget *slider, Point at)
{
    Rect track = rect_inset(slider->rect, TOUCH_SIZE / 3.0f, 0);
    ui_slide(ui, slider->id, (at.x - track.x) / track.width);
}

static bool start_press(Ui *ui, Pointer pointer)
{
    const Widget *widget = widget_under(ui, pointer.at);
    ui->pressing = widget || (ui->scroll && rect_contains(ui->scroll->window, pointer.at));
    ui->dragging = false;
    ui->press = pointer;
    if (widget) {
        set_id(ui->held, widget->id);
        set_id(ui->focused, widget->id);
    }
    return ui->pressing;
}

/* A press in a scrolling column that travels up or down becomes a drag, and presses nothing. */
static void move_press(Ui *ui, Point at)
{
    const Widget *held = ui_find(ui, ui->held);
    float across = fabsf(at.x - ui->press.at.x), down = fabsf(at.y - ui->press.at.y);
    if (held && held->role == ROLE_SLIDER && (ui->dragging || across > down || !held->scrolls)) {
        ui->dragging = true;
        slide_toward(ui, held, at);
    } else if (ui->scroll && (!held || held->scrolls) && (ui->dragging || down > DRAG_DISTANCE)) {
        ui->dragging = true;
        ui->held[0] = '\0';
        scroll_by(ui->scroll, ui->press.at.y - at.y);
        ui->press.at = at;
    }
}

static void end_press(Ui *ui, Pointer pointer)
{
    const Widget *held = ui_find(ui, ui->held);
    if (held && pointer.phase == POINTER_UP && held->role == ROLE_SLIDER)
        slide_toward(ui, held, pointer.at);
    else if (held && pointer.phase == POINTER_UP && held == widget_under(ui, pointer.at))
        ui_press(ui, held->id);
    ui->pressing = false;
    ui->held[0] = '\0';
}

bool ui_point(Ui *ui, Pointer pointer)
{
    const Widget *hovered = ui->device == DEVICE_MOUSE ? widget_under(ui, pointer.at) : NULL;
    set_id(ui->hovered, hovered ? hovered->id : "");
    if (!ui->pressing)
        return pointer.phase == POINTER_DOWN && start_press(ui, pointer);
    if (pointer.finger != ui->press.finger)
        return false;
    if (pointer.phase == POINTER_MOVE)
        move_press(ui, pointer.at);
    else
        end_press(ui, pointer);
    return true;
}

/* How far it is to go from one widget to another in a direction, with sideways distance counting
 * extra. Negative if it does not lie that way. */
static float distance_toward(Rect from, Rect to, Direction direction)
{
    if (direction == DIRECTION_LEFT || direction == DIRECTION_RIGHT) {
        from = (Rect){from.y, from.x, from.height, from.width};
        to = (Rect){to.y, to.x, to.height, to.width};
    }
    bool forward = direction == DIRECTION_DOWN || direction == DIRECTION_RIGHT;
    float ahead = 8 + (forward ? to.y - rect_bottom(from) : from.y - rect_bottom(to));
    float aside = max_float(0, max_float(to.x - rect_right(from), from.x - rect_right(to)) + 8);
    return ahead < 0 ? -1 : ahead + 4 * aside + fabsf(rect_centre(to).x - rect_centre(from).x) / 16;
}

static const Widget *nearest_toward(const Ui *ui, const Widget *from, Direction direction)
{
    const Widget *nearest = NULL;
    float least = 2 * TALL;
    for (int i = 0; i < ui->widget_count; i++) {
        const Widget *to = &ui->widgets[i];
        float distance = distance_toward(from->rect, to->rect, direction);
        if (!takes_input(to) || to == from || distance < 0)
            continue;
        distance += from->scrolls && !to->scrolls ? TALL : 0; /* a column is walked to its end first */
        if (distance < least) {
            least = distance;
            nearest = to;
        }
    }
    return nearest;
}

void ui_step(Ui *ui, Direction direction)
{
    const Widget *from = ui_find(ui, ui->focused);
    bool sideways = direction == DIRECTION_LEFT || direction == DIRECTION_RIGHT;
    if (!from)
        return;
    if (from->role == ROLE_SLIDER && sideways) {
        ui_slide(ui, from->id, from->value);
        ui->nudge = direction == DIRECTION_LEFT ? -1 : 1;
        return;
    }
    const Widget *to = nearest_toward(ui, from, direction);
    if (to) {
        ui_focus(ui, to->id);
        play_sound(&ui->speaker, "step", 0);
    }
    if (!sideways && (!to || !to->scrolls)) /* so that a page of plain text can be read too */
        ui_wheel(ui, direction == DIRECTION_UP ? -SCROLL_STEP : SCROLL_STEP);
}

void ui_tab(Ui *ui, bool backward)
{
    const Widget *from = ui_find(ui, ui->focused);
    int count = ui->widget_count, start = from ? (int)(from - ui->widgets) : 0;
    for (int i = 1; i <= count; i++) {
        const Widget *to = &ui->widgets[(start + (backward ? count - i : i)) % count];
        if (takes_input(to)) {
            ui_focus(ui, to->id);
            return;
        }
    }
}
