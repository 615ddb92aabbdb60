#include "front/terminal/keyboard.h"

#include "base/utf8.h"
#include "cabinet/keys.h"

/* Longer than the gap in a held key's repeats, and shorter than any game's delay before it repeats by itself.
 */
static const double HOLD_SECONDS = 0.07;

static void release(Keyboard *keyboard, Cabinet *cabinet)
{
    cabinet_key(cabinet, keyboard->held, false, false);
    keyboard->held = KEY_NONE;
}

void keyboard_release_when_due(Keyboard *keyboard, Cabinet *cabinet, double now)
{
    if (keyboard->held && now - keyboard->struck_at > HOLD_SECONDS)
        release(keyboard, cabinet);
}

/* The terminal's repeats move things, but Space that is held down must not drop piece after piece. */
static void strike(Keyboard *keyboard, Cabinet *cabinet, int key, bool shift, double now)
{
    bool is_repeat = key == keyboard->held && now > keyboard->struck_at + 0.01; /* quicker is typed ahead */
    keyboard->struck_at = now;
    if (is_repeat && key == key_named("Space"))
        return;
    release(keyboard, cabinet);
    cabinet_key(cabinet, key, true, shift);
    keyboard->held = key;
}

/* A field is one line, edited at its end. False if the key is not for it. */
static bool type(Cabinet *cabinet, Field *field, const InputReport *report)
{
    int key = report->keys[0];
    Buffer text = {0};
    if (report->character) {
        utf8_add(&text, report->character);
        edit_insert(&field->edit, buffer_span(&text));
    } else if (key == KEY_BACKSPACE) {
        edit_erase(&field->edit, MOVE_LEFT);
    } else if (key == KEY_ENTER) {
        cabinet_submit(cabinet);
    } else if (key == KEY_ESCAPE
               || (!field->keeps_keys && (key == KEY_TAB || key == KEY_UP || key == KEY_DOWN))) {
        cabinet_set_typing(cabinet, false);
        return false;
    }
    buffer_free(&text);
    return true;
}

void keyboard_pass_on(Keyboard *keyboard, Cabinet *cabinet, const InputReport *report, double now)
{
    bool typing;
    Field *field = cabinet_field(cabinet, &typing);
    if (field && typing && report->kind != REPORT_RELEASE && type(cabinet, field, report))
        return;
    for (int i = 0; i < 3 && report->keys[i]; i++) {
        if (report->kind == REPORT_STROKE)
            strike(keyboard, cabinet, report->keys[i], report->shift, now);
        else if (report->kind != REPORT_REPEAT)
            cabinet_key(cabinet, report->keys[i], report->kind == REPORT_PRESS, report->shift);
    }
}
