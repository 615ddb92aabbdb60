#include "front/terminal/keyboard.h"

#include "base/utf8.h"
#include "cabinet/controls/keys.h"

/* Shorter than any game's delay before it repeats a key by itself. */
static const double HOLD_SECONDS = 0.07;
/* Strokes that come closer together than this were typed ahead, and read all at once. */
static const double TYPED_AHEAD_SECONDS = 0.01;
/* A Mac repeats a key every 0.09 s, and other systems faster. A finger is slower. */
static const double REPEAT_SECONDS = 0.11;
/* The first repeat comes much later than the rest: after 0.25 to 0.66 s, as systems are usually set. */
static const double FIRST_REPEAT_SECONDS = 0.8;

static void release(Keyboard *keyboard, Cabinet *cabinet)
{
    cabinet_key(cabinet, keyboard->held, false, false);
    keyboard->held = KEY_NONE;
}

static bool press(Keyboard *keyboard, Cabinet *cabinet, int key, bool shift)
{
    release(keyboard, cabinet);
    keyboard->held = key;
    return cabinet_key(cabinet, key, true, shift);
}

static void press_space_in_doubt(Keyboard *keyboard, Cabinet *cabinet)
{
    if (keyboard->space_is_in_doubt)
        press(keyboard, cabinet, key_named("Space"), false);
    keyboard->space_is_in_doubt = keyboard->space_is_repeating = false;
}

void keyboard_catch_up(Keyboard *keyboard, Cabinet *cabinet, double now)
{
    double silence = now - keyboard->struck_at;
    if (keyboard->held && silence > HOLD_SECONDS)
        release(keyboard, cabinet);
    if (keyboard->space_is_in_doubt && silence > REPEAT_SECONDS)
        press_space_in_doubt(keyboard, cabinet);
}

bool keyboard_is_busy(const Keyboard *keyboard)
{
    return keyboard->held || keyboard->space_is_in_doubt;
}

/* The terminal's repeats move things, but Space that is held down must not drop piece after piece. The first
 * repeat looks just like a second press; only what follows it tells them apart, so it has to wait. */
static bool hold_back_space(Keyboard *keyboard, double gap)
{
    bool may_be_held = keyboard->space_is_repeating || keyboard->space_is_in_doubt;
    bool is_typed_ahead = gap < TYPED_AHEAD_SECONDS && !may_be_held;
    if (is_typed_ahead || gap > FIRST_REPEAT_SECONDS)
        return false;
    keyboard->space_is_repeating = gap <= REPEAT_SECONDS;
    keyboard->space_is_in_doubt = gap > REPEAT_SECONDS;
    return true;
}

/* This and the next are true if the key meant something to the cabinet. */
static bool strike(Keyboard *keyboard, Cabinet *cabinet, int key, bool shift, double now)
{
    bool is_space_again = key == key_named("Space") && keyboard->last_key == key;
    double gap = now - keyboard->struck_at;
    keyboard->last_key = key;
    keyboard->struck_at = now;
    if (is_space_again && hold_back_space(keyboard, gap))
        return true;
    press_space_in_doubt(keyboard, cabinet); /* it came first */
    return press(keyboard, cabinet, key, shift);
}

static bool pass_on_key(Keyboard *keyboard, Cabinet *cabinet, const InputReport *report, int key, double now)
{
    if (report->kind == REPORT_STROKE)
        return strike(keyboard, cabinet, key, report->shift, now);
    if (report->kind == REPORT_REPEAT) /* the cabinet makes its own */
        return true;
    return cabinet_key(cabinet, key, report->kind == REPORT_PRESS, report->shift);
}

static void edit_by_key(TextEdit *edit, const InputReport *report)
{
    Move left = report->by_words ? MOVE_WORD_LEFT : MOVE_LEFT;
    Move right = report->by_words ? MOVE_WORD_RIGHT : MOVE_RIGHT;
    switch (report->keys[0]) {
    case KEY_LEFT: edit_move(edit, left, false); break;
    case KEY_RIGHT: edit_move(edit, right, false); break;
    case KEY_HOME: edit_move(edit, MOVE_START, false); break;
    case KEY_END: edit_move(edit, MOVE_END, false); break;
    case KEY_BACKSPACE: edit_erase(edit, left); break;
    case KEY_DELETE: edit_erase(edit, right); break;
    default: break;
    }
}

/* Ctrl-P and Ctrl-N stand for Up and Down. */
static void use_shortcut(Cabinet *cabinet, TextEdit *edit, char letter)
{
    if (letter == 'p' || letter == 'n')
        cabinet_prompt_key(cabinet, letter == 'p' ? KEY_UP : KEY_DOWN);
    else
        edit_as_in_a_shell(edit, letter);
}

/* A field is one line. False if there is none, or the key is not for it. */
static bool type(Cabinet *cabinet, const InputReport *report)
{
    bool typing;
    Field *field = cabinet_field(cabinet, &typing);
    int key = report->keys[0];
    if (!field || !typing || report->kind == REPORT_RELEASE)
        return false;
    bool moves_on = !field->keeps_keys && (key == KEY_TAB || key == KEY_UP || key == KEY_DOWN);
    if (report->shortcut) {
        use_shortcut(cabinet, &field->edit, report->shortcut);
    } else if (report->character && !report->control) {
        Buffer text = {0};
        utf8_add(&text, report->character);
        edit_insert(&field->edit, buffer_span(&text));
        buffer_free(&text);
    } else if (key == KEY_ENTER) {
        cabinet_submit(cabinet);
    } else if (key == KEY_ESCAPE || moves_on) {
        cabinet_set_typing(cabinet, false);
        return false;
    } else if (!cabinet_prompt_key(cabinet, key)) {
        edit_by_key(&field->edit, report);
    }
    return true;
}

void keyboard_pass_on(Keyboard *keyboard, Cabinet *cabinet, const InputReport *report, double now)
{
    bool is_shortcut = report->control && report->kind != REPORT_RELEASE && !cabinet_wants_ctrl(cabinet);
    if (type(cabinet, report) || is_shortcut)
        return;
    for (int i = 0; i < 3 && report->keys[i]; i++) {
        bool is_taken = pass_on_key(keyboard, cabinet, report, report->keys[i], now);
        /* A letter at a game's line has only started the typing. It has yet to be typed. */
        if (!is_taken && type(cabinet, report))
            return;
    }
}
