/* The page's input events, and its textarea. */
#include "front/web/page.h"

#include "cabinet/controls/keys.h"

FOR_PAGE bool web_key(const char *code, bool down, bool shift, int letter)
{
    int key = key_named(code);
    if (letter)
        cabinet_set_key_letter(web_cabinet, key, (char)letter);
    return cabinet_key(web_cabinet, key, down, shift);
}

FOR_PAGE bool web_undo(bool is_redo)
{
    return cabinet_undo(web_cabinet, is_redo);
}

FOR_PAGE bool web_wants_ctrl(void)
{
    return cabinet_wants_ctrl(web_cabinet);
}

FOR_PAGE void web_go_back(void)
{
    cabinet_go_back(web_cabinet);
}

FOR_PAGE void web_set_pad_make(PadMake make)
{
    cabinet_set_pad_make(web_cabinet, make);
}

FOR_PAGE void web_pad(PadButton button, bool down)
{
    cabinet_pad(web_cabinet, button, down);
}

FOR_PAGE void web_stick(float x, float y)
{
    cabinet_stick(web_cabinet, x, y);
}

FOR_PAGE void web_pointer(Device device, PointerPhase phase, int finger, float x, float y)
{
    cabinet_pointer(web_cabinet, device, (Pointer){phase, finger, {x, y}}, 1, false);
}

FOR_PAGE void web_wheel(float x, float y, float across, float down)
{
    cabinet_wheel(web_cabinet, (Point){x, y}, (Point){across, down});
}

FOR_PAGE void web_lose_focus(void)
{
    cabinet_lose_focus(web_cabinet);
}

FOR_PAGE void web_gain_focus(void)
{
    cabinet_gain_focus(web_cabinet);
}

FOR_PAGE void web_set_device(Device device, bool present)
{
    cabinet_set_device(web_cabinet, device, present);
}

FOR_PAGE void web_set_calm(bool calm)
{
    cabinet_set_system_calm(web_cabinet, calm);
}

FOR_PAGE void web_activate(const char *id, float value)
{
    cabinet_activate(web_cabinet, id, value);
}

FOR_PAGE void web_focus(const char *id)
{
    cabinet_focus(web_cabinet, id);
}

FOR_PAGE void web_set_typing(bool typing)
{
    cabinet_set_typing(web_cabinet, typing);
}

FOR_PAGE bool web_is_typing(void)
{
    bool typing;
    cabinet_field(web_cabinet, &typing);
    return typing;
}

FOR_PAGE bool web_field_keeps_keys(void)
{
    const Field *field = cabinet_field(web_cabinet, &(bool){false});
    return field && field->keeps_keys;
}

FOR_PAGE bool web_prompt_key(const char *code)
{
    return cabinet_prompt_key(web_cabinet, key_named(code));
}

FOR_PAGE void web_submit(void)
{
    cabinet_submit(web_cabinet);
}

static TextEdit *edit_on_screen(void)
{
    Field *field = cabinet_field(web_cabinet, &(bool){false});
    return field ? &field->edit : NULL;
}

FOR_PAGE const char *web_field_text(void)
{
    return edit_on_screen() ? buffer_text(&edit_on_screen()->text) : "";
}

/* With no text only the selection has changed. */
FOR_PAGE void web_field_changed(const char *text, size_t anchor, size_t caret)
{
    if (edit_on_screen() && text)
        edit_replace_all(edit_on_screen(), span_of(text));
    if (edit_on_screen())
        edit_select(edit_on_screen(), anchor, caret);
}

FOR_PAGE void web_field_scrolled(float x, float y)
{
    Field *field = cabinet_field(web_cabinet, &(bool){false});
    float scale = cabinet_scale(web_cabinet);
    if (field)
        field_take_scroll(field, (Point){x / scale, y / scale});
}

FOR_PAGE void web_field_undo(bool redo)
{
    if (edit_on_screen())
        (redo ? edit_redo : edit_undo)(edit_on_screen());
}

/* A line as JSON: [["ff8fb8ff", "나는 동현이냐?"], ...] */
FOR_PAGE const char *web_highlight(const char *text)
{
    static Buffer json, piece;
    buffer_set(&json, span_of("["));
    for (Span line = span_of(text), inked; line.size;) {
        Ink ink = take_inked_text(&line, &inked);
        buffer_set(&piece, inked);
        buffer_printf(&json, "[\"%08x\",", INK_COLORS[ink]);
        buffer_add_json(&json, buffer_text(&piece));
        buffer_printf(&json, "]%s", line.size ? "," : "");
    }
    buffer_printf(&json, "]");
    return buffer_text(&json);
}
