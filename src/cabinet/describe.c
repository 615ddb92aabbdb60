/* The screen in words: what a browser mirrors in hidden HTML, and what tests look at. */
#include "cabinet/screen.h"

#include <math.h>

static void add_rect(const Cabinet *cabinet, Rect rect, Buffer *json)
{
    float scale = cabinet->scale;
    buffer_printf(json, "\"rect\":[%ld,%ld,%ld,%ld]", lroundf(rect.x * scale), lroundf(rect.y * scale),
                  lroundf(rect.width * scale), lroundf(rect.height * scale));
}

static void add_widget(const Cabinet *cabinet, const Widget *widget, Buffer *json)
{
    static const char *const roles[] = {"button", "switch", "slider", "text"};
    buffer_printf(json, "{\"id\":\"%s\",\"role\":\"%s\",\"value\":%ld,\"disabled\":%s,\"label\":", widget->id,
                  roles[widget->role], lroundf(widget->value * 100), json_bool(widget->disabled));
    buffer_add_json(json, ui_label(&cabinet->ui, widget));
    buffer_printf(json, ",");
    add_rect(cabinet, widget->rect, json);
    buffer_printf(json, "}");
}

static void add_field(const Cabinet *cabinet, const Field *field, Buffer *json)
{
    buffer_printf(
        json,
        "\"field\":{\"typing\":%s,\"revision\":%d,\"anchor\":%zu,\"caret\":%zu,\"fault\":[%d,%zu,%zu],"
        "\"isCode\":%s,\"fontSize\":%ld,\"lineHeight\":%ld,\"label\":\"%s\",",
        json_bool(cabinet->typing), field->edit.revision, field->edit.anchor, field->edit.caret,
        field->fault_line, field->fault_from, field->fault_to, json_bool(field->is_code),
        lroundf(FIELD_FONT_HEIGHT * cabinet->scale), lroundf(FIELD_LINE_HEIGHT * cabinet->scale),
        field->label);
    add_rect(cabinet, rect_inset(field->rect, 3, 3), json);
    buffer_printf(json, "},");
}

void cabinet_describe(Cabinet *cabinet, bool inspect, Buffer *json)
{
    static const char *const phases[] = {"running", "paused", "countdown", "ended"};
    const Ui *ui = &cabinet->ui;
    const Screen *screen = top_screen(cabinet);
    buffer_clear(json);
    buffer_printf(json, "{\"screen\":\"%s\",\"language\":\"%s\",\"focused\":\"%s\",\"calm\":%s,",
                  screen->name, SAY(ui->language, "ko", "en"), ui->shows_focus ? ui->focused : "",
                  json_bool(ui->calm));
    buffer_printf(json, "\"stepsFromMenu\":%d,\"isFromAddress\":%s,\"languageIsFixed\":%s,",
                  cabinet_steps_from_menu(cabinet), json_bool(cabinet->play->is_from_launch),
                  json_bool(cabinet->host.language_is_fixed));
    if (is_asking(cabinet))
        buffer_printf(json, "\"question\":\"%s\",", cabinet->asking.question.name);
    if (screen == &PLAY_SCREEN)
        buffer_printf(json, "\"phase\":\"%s\",", phases[cabinet->play->phase]);
    if (inspect && (screen == &PLAY_SCREEN || screen == &WATCH_SCREEN)) {
        buffer_printf(json, "\"run\":");
        run_report(screen == &PLAY_SCREEN ? &cabinet->play->viewer.run : &cabinet->watch->viewer.run, true,
                   json);
        buffer_printf(json, ",");
    }
    if (inspect && screen == &ROOM_SCREEN && room_has_game(cabinet->room)) {
        buffer_printf(json, "\"lead\":%d,\"run\":", cabinet->room->play.lead);
        run_report(&cabinet->room->play.viewer.run, true, json);
        buffer_printf(json, ",\"truth\":");
        run_report(&cabinet->room->play.run, true, json);
        buffer_printf(json, ",");
    }
    if (inspect && cabinet->field) {
        buffer_printf(json, "\"text\":");
        buffer_add_json(json, buffer_text(&cabinet->field->edit.text));
        buffer_printf(json, ",");
    }
    if (cabinet->field)
        add_field(cabinet, cabinet->field, json);
    buffer_printf(json, "\"widgets\":[");
    for (int i = 0; i < ui->widget_count; i++) {
        buffer_printf(json, "%s", i ? "," : "");
        add_widget(cabinet, &ui->widgets[i], json);
    }
    buffer_printf(json, "]}");
}
