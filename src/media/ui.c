#include "media/ui.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const float DRAG_DISTANCE = 8, SCROLL_MARGIN = 8, SHORTEST_THUMB = 12, TALL = 1e5f;
static const float DOUBLE_TAP_SECONDS = 0.3f, DOUBLE_TAP_DISTANCE = 24;
static const float SLOW_DOUBLE_PRESS_SECONDS = 0.5f; /* as slow as a desktop's double click may be */

static void set_id(char *place, const char *id)
{
    if (place != id)
        snprintf(place, ID_SIZE, "%s", id);
}

bool ui_takes_input(const Widget *widget)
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
    bool has_focus = ui_takes_input(ui_find(ui, ui->focused));
    if (has_focus && ui->focus_is_chosen)
        return;
    for (int i = 0; i < ui->widget_count; i++)
        if (ui_takes_input(&ui->widgets[i]))
            ui_prefer(ui, ui->widgets[i].id);
    if (ui_takes_input(ui_find(ui, ui->preferred))) {
        set_id(ui->focused, ui->preferred);
        ui->focus_is_chosen = false;
    }
}

void ui_free(Ui *ui)
{
    draw_free(&ui->draw);
    buffer_free(&ui->labels);
    free(ui->widgets);
}

void ui_cover(Ui *ui)
{
    ui->widget_count = 0;
    ui->scroll = NULL;
    ui->covered_items = ui->draw.count;
    ui->preferred[0] = '\0';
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
    ui->widgets = grow(ui->widgets, &ui->widget_capacity, (size_t)ui->widget_count + 1, sizeof widget);
    ui->widgets[ui->widget_count++] = widget;
    if (strcmp(ui->fired, widget.id) != 0 || !ui_takes_input(&widget))
        return false;
    ui->fired[0] = '\0';
    return true;
}

void ui_extend(Ui *ui, Rect rect)
{
    ui->widgets[ui->widget_count - 1].second_place = draw_place(&ui->draw, rect);
}

void ui_describe(Ui *ui, const char *id, const char *text, Rect rect)
{
    Widget widget = {.role = ROLE_TEXT, .rect = rect};
    if (strcmp(id, "title") == 0)
        widget.purpose = PURPOSE_TITLE;
    else if (strcmp(id, "news") == 0)
        widget.purpose = PURPOSE_NEWS;
    ui_widget(ui, id, text, widget);
}

/* It is only noted: whether the keys are somewhere already is not known until ui_end has every widget. */
void ui_prefer(Ui *ui, const char *id)
{
    if (!ui_takes_input(ui_find(ui, ui->preferred)))
        set_id(ui->preferred, id);
}

static void scroll_by(Scroll *scroll, float distance)
{
    float end = max_float(0, scroll->content_height - scroll->window.height);
    scroll->offset = clamp_float(scroll->offset + distance, 0, end);
}

void ui_focus(Ui *ui, const char *id)
{
    set_id(ui->focused, id);
    ui->focus_is_chosen = true;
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

static void draw_thumb(DrawList *list, const Scroll *scroll)
{
    Rect window = scroll->window;
    float hidden = scroll->content_height - window.height;
    if (hidden <= 0)
        return;
    float height = max_float(SHORTEST_THUMB, window.height * window.height / scroll->content_height);
    Rect thumb = {rect_right(window) + 2, window.y + (window.height - height) * scroll->offset / hidden, 5,
                  height};
    draw_box(list, thumb, 2.5f, (Paint){.fill = ORANGE, .line = INK, .line_width = 1});
}

void ui_end_scroll(Ui *ui, Rect rest)
{
    Scroll *scroll = ui->scroll;
    Lens lens = ui->draw.lens;
    scroll->content_height = TALL - rest.height + SCROLL_MARGIN;
    ui->inside_scroll = false;
    lens.clip = (Rect){0, 0, ui->draw.width, ui->draw.height};
    draw_restore(&ui->draw, (Lens){.scale = 1, .opacity = lens.opacity, .clip = lens.clip});
    draw_thumb(&ui->draw, scroll);
    draw_restore(&ui->draw, lens);
}

void ui_wheel(Ui *ui, float distance)
{
    if (ui->scroll)
        scroll_by(ui->scroll, distance);
}

/* A press often puts something new where the finger or the keys are. The second half of a double tap was
 * not meant for that. `pointer` is NULL for a key. */
static bool is_second_half(const Ui *ui, const Widget *widget, const Pointer *pointer)
{
    float gap = ui->seconds - ui->last_press.seconds;
    if (!ui->last_press.id[0])
        return false;
    if (strcmp(ui->last_press.id, widget->id) == 0) /* a finger that bounces must not spend twice */
        return widget->is_final && pointer && ui->last_press.by_pointer && gap < DOUBLE_TAP_SECONDS;
    if (!pointer)
        return widget->is_final && gap < SLOW_DOUBLE_PRESS_SECONDS;
    float distance = hypotf(pointer->at.x - ui->last_press.at.x, pointer->at.y - ui->last_press.at.y);
    return ui->last_press.by_pointer && distance < DOUBLE_TAP_DISTANCE
           && gap < (widget->is_final ? SLOW_DOUBLE_PRESS_SECONDS : DOUBLE_TAP_SECONDS);
}

static void press(Ui *ui, const Widget *widget, const Pointer *pointer)
{
    if (!ui_takes_input(widget) || widget->role == ROLE_SLIDER || is_second_half(ui, widget, pointer))
        return;
    set_id(ui->fired, widget->id);
    set_id(ui->last_press.id, widget->id);
    ui->last_press.seconds = ui->seconds;
    ui->last_press.by_pointer = pointer != NULL;
    ui->last_press.at = pointer ? pointer->at : (Point){0};
    ui->focus_is_chosen |= strcmp(ui->focused, widget->id) == 0;
    play_sound(&ui->speaker, "press", 0);
}

void ui_press(Ui *ui, const char *id)
{
    press(ui, ui_find(ui, id), NULL);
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
        bool is_hit = rect_contains(widget->rect, at) || rect_contains(widget->second_place, at);
        if (is_hit && ui_takes_input(widget) && rect_contains(widget->clip, at))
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
        ui->held_place = widget->rect;
        set_id(ui->focused, widget->id);
        ui->focus_is_chosen = true;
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
    /* It may have moved meanwhile: a first touch changes the help on a card, and so the card's size. */
    bool is_still_on_it = held == widget_under(ui, pointer.at) || rect_contains(ui->held_place, pointer.at);
    if (held && pointer.phase == POINTER_UP && held->role == ROLE_SLIDER)
        slide_toward(ui, held, pointer.at);
    else if (held && pointer.phase == POINTER_UP && is_still_on_it)
        press(ui, held, &pointer);
    ui->pressing = false;
    ui->held[0] = '\0';
}

bool ui_point(Ui *ui, Pointer pointer)
{
    const Widget *hovered = pointer.finger == 0 ? widget_under(ui, pointer.at) : NULL;
    set_id(ui->hovered, hovered ? hovered->id : "");
    if (ui->pressing && pointer.phase == POINTER_DOWN && pointer.finger == ui->press.finger)
        ui->pressing = false; /* its release never came */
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
