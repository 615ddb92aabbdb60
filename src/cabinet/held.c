/* Keeping the top screen's idea of what is held in step with what really is. */
#include "cabinet/held.h"

enum { REPEAT_DELAY_TICKS = 16 }; /* long enough that one press never moves twice */

int button_of_source(const Cabinet *cabinet, const Game *game, int source)
{
    if (source < FIRST_PAD_SOURCE)
        return button_for_key(&cabinet->settings, game, source);
    PadButton pad = (PadButton)((source - FIRST_PAD_SOURCE) % PAD_BUTTON_COUNT);
    return button_for_pad(&cabinet->settings, cabinet->hardware.pad, game, pad);
}

void note_press(Held *held, Source *source, int button)
{
    source->is_sent = true;
    source->button = button;
    held->repeating = is_direction(button) ? button : NO_BUTTON;
    held->repeat_ticks = REPEAT_DELAY_TICKS;
}

void send_release(Cabinet *cabinet, Source *source)
{
    if (!source->is_sent)
        return;
    source->is_sent = false;
    if (source->button == cabinet->held->repeating)
        cabinet->held->repeating = NO_BUTTON;
    if (top_screen(cabinet)->button)
        top_screen(cabinet)->button(cabinet, source->button, false);
}

static void send_finger(Cabinet *cabinet, const Finger *finger, PointerPhase phase)
{
    Pointer pointer = finger->pointer;
    pointer.phase = phase;
    if (top_screen(cabinet)->pointer)
        top_screen(cabinet)->pointer(cabinet, pointer);
}

void release_all_buttons(Cabinet *cabinet)
{
    for (int i = 0; i < SOURCE_COUNT; i++)
        send_release(cabinet, &cabinet->held->sources[i]);
    for (int i = 0; i < MOST_FINGERS; i++) {
        Finger *finger = &cabinet->held->fingers[i];
        if (finger->is_down && finger->is_sent)
            send_finger(cabinet, finger, POINTER_CANCEL);
        finger->is_sent = false;
    }
}

/* A key that is still down must not pause, mute or restart the game that it finds. */
static bool is_for_playing(const Game *game, int button)
{
    if (button >= BUTTON_OWN)
        return button != game->view->restart_button;
    return button != NO_BUTTON && button <= BUTTON_BACK;
}

void press_what_is_held(Cabinet *cabinet, const Game *game)
{
    if (!game)
        return;
    for (int i = 0; i < SOURCE_COUNT; i++) {
        Source *source = &cabinet->held->sources[i];
        if (!source->is_down || source->is_sent || source->is_spent)
            continue;
        int button = button_of_source(cabinet, game, i);
        if (is_for_playing(game, button)) {
            note_press(cabinet->held, source, button);
            top_screen(cabinet)->button(cabinet, button, true);
        }
    }
    for (int i = 0; i < MOST_FINGERS; i++) {
        Finger *finger = &cabinet->held->fingers[i];
        if (finger->is_down && !finger->is_sent) {
            finger->is_sent = true;
            send_finger(cabinet, finger, POINTER_DOWN);
        }
    }
}
