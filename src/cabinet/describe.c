/* The screen in words: what a browser mirrors in hidden HTML, and what tests look at. */
#include "cabinet/screen.h"

#include "cabinet/online/room.h"
#include "cabinet/parts/question.h"
#include "cabinet/play/play.h"
#include "cabinet/records/records.h"
#include "cabinet/stages/stages.h"

#include <math.h>

static const char *const ROLE_WORDS[] = {
    [ROLE_BUTTON] = "button",
    [ROLE_SWITCH] = "switch",
    [ROLE_SLIDER] = "slider",
    [ROLE_TEXT] = "text",
};

static void add_rect(const Cabinet *cabinet, Rect rect, Buffer *json)
{
    float scale = cabinet->scale;
    buffer_printf(json, "\"rect\":[%ld,%ld,%ld,%ld]", lroundf(rect.x * scale), lroundf(rect.y * scale),
                  lroundf(rect.width * scale), lroundf(rect.height * scale));
}

static void add_widget(const Cabinet *cabinet, const Widget *widget, Buffer *json)
{
    long percent = lroundf(widget->value * 100);
    buffer_printf(json, "{\"id\":\"%s\",\"role\":\"%s\",\"value\":%ld,\"disabled\":%s,\"label\":", widget->id,
                  ROLE_WORDS[widget->role], percent, json_bool(widget->disabled));
    buffer_add_json(json, ui_label(&cabinet->ui, widget));
    buffer_printf(json, ",");
    add_rect(cabinet, widget->rect, json);
    buffer_printf(json, "}");
}

/* All that a browser needs to lay its own field over ours. */
static void add_field(const Cabinet *cabinet, const Field *field, Buffer *json)
{
    const TextEdit *edit = &field->edit;
    buffer_printf(json, "\"field\":{\"typing\":%s,\"revision\":%d,\"anchor\":%zu,\"caret\":%zu,",
                  json_bool(cabinet->typing), edit->revision, edit->anchor, edit->caret);
    float scale = cabinet->scale;
    buffer_printf(json, "\"id\":\"%p\",\"scrollOrders\":%d,\"scroll\":[%ld,%ld],", (const void *)field,
                  field->scroll_orders, lroundf(field->scroll.x * scale), lroundf(field->scroll.y * scale));
    buffer_printf(json, "\"isCode\":%s,\"hasLines\":%s,\"label\":\"%s\",", json_bool(field->is_code),
                  json_bool(field->has_lines), field->label);
    buffer_printf(json, "\"fontSize\":%.2f,\"lineHeight\":%ld,\"padding\":%ld,", FIELD_FONT_HEIGHT * scale,
                  lroundf(field->line_height * scale), lroundf((FIELD_PADDING - FIELD_BORDER) * scale));
    add_rect(cabinet, rect_inset(field->rect, FIELD_BORDER, FIELD_BORDER), json);
    buffer_printf(json, "},");
}

static void add_run(const char *name, const Run *run, Buffer *json)
{
    buffer_printf(json, "\"%s\":", name);
    run_report(run, true, json);
    buffer_printf(json, ",");
}

static void add_what_tests_need(Cabinet *cabinet, Buffer *json)
{
    const Screen *screen = top_screen(cabinet);
    if (screen == &PLAY_SCREEN)
        add_run("run", play_run(cabinet), json);
    if (screen == &WATCH_SCREEN)
        add_run("run", watched_run(cabinet), json);
    if (screen == &ROOM_SCREEN)
        room_describe(cabinet, json);
    if (cabinet->field) {
        buffer_printf(json, "\"text\":");
        buffer_add_json(json, buffer_text(&cabinet->field->edit.text));
        buffer_printf(json, ",");
    }
}

void cabinet_describe(Cabinet *cabinet, bool inspect, Buffer *json)
{
    const Ui *ui = &cabinet->ui;
    const Screen *screen = top_screen(cabinet);
    const char *focused = ui->shows_focus ? ui->focused : "";
    Label place = place_among_stages(cabinet);
    buffer_clear(json);
    buffer_printf(json, "{\"screen\":\"%s\",\"language\":\"%s\",\"focused\":\"%s\",\"calm\":%s,",
                  screen->name, SAY(ui->language, "ko", "en"), focused, json_bool(ui->calm));
    buffer_printf(json, "\"stepsFromMenu\":%d,\"isFromAddress\":%s,\"languageIsFixed\":%s,",
                  cabinet_steps_from_menu(cabinet), json_bool(play_is_from_launch(cabinet)),
                  json_bool(cabinet->host.language_is_fixed));
    if (place.text[0])
        buffer_printf(json, "\"stages\":\"%s\",", place.text);
    if (is_asking(cabinet))
        buffer_printf(json, "\"question\":\"%s\",", question_name(cabinet));
    if (screen == &PLAY_SCREEN)
        buffer_printf(json, "\"phase\":\"%s\",", play_phase_name(cabinet));
    if (inspect)
        add_what_tests_need(cabinet, json);
    if (cabinet->field)
        add_field(cabinet, cabinet->field, json);
    buffer_printf(json, "\"widgets\":[");
    for (int i = 0; i < ui->widget_count; i++) {
        if (i > 0)
            buffer_printf(json, ",");
        add_widget(cabinet, &ui->widgets[i], json);
    }
    buffer_printf(json, "]}");
}
