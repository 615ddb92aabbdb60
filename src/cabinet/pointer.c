/* From mice and fingers to the field, the widgets or the game: whichever is first to want them. */
#include "cabinet/input.h"

#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"
#include "cabinet/play/play.h"
#include "cabinet/terminal/terminal.h"

/* From the front end's lengths to the picture's. */
static Point in_units(const Cabinet *cabinet, Point point)
{
    return (Point){point.x / cabinet->scale, point.y / cabinet->scale};
}

/* True if the pointer moved the caret or the selection. */
static bool point_at_field(Cabinet *cabinet, Pointer pointer, int presses, bool shift)
{
    Field *field = cabinet->field;
    if (!field || cabinet->host.draws_fields)
        return false;
    if (pointer.phase == POINTER_DOWN) {
        if (!rect_contains(field->rect, pointer.at))
            return false;
        cabinet_set_typing(cabinet, true);
    } else if (!field->selecting) {
        return false;
    }
    field_point(field, pointer, presses, shift);
    return true;
}

/* False if it is left for the screen itself. */
static bool offer_to_interface(Cabinet *cabinet, Pointer pointer, int presses, bool shift)
{
    if (pointer.phase == POINTER_DOWN && flurry_takes_press(cabinet))
        return true;
    if (point_at_field(cabinet, pointer, presses, shift))
        return true;
    return ui_point(&cabinet->ui, pointer);
}

/* Where this finger is noted already, or for a new one a free place. NULL if there is neither. */
static Finger *place_for_finger(Held *held, Pointer pointer)
{
    for (int i = 0; i < MOST_FINGERS; i++)
        if (held->fingers[i].is_down && held->fingers[i].pointer.finger == pointer.finger)
            return &held->fingers[i];
    if (pointer.phase != POINTER_DOWN)
        return NULL;
    for (int i = 0; i < MOST_FINGERS; i++)
        if (!held->fingers[i].is_down)
            return &held->fingers[i];
    return NULL;
}

/* So that a thumb that rests on a game's pad through a countdown counts from the first tick. */
static void track_finger(Cabinet *cabinet, Pointer pointer)
{
    Finger *finger = place_for_finger(cabinet->held, pointer);
    if (!finger)
        return;
    if (pointer.phase == POINTER_DOWN)
        finger->is_sent = running_game(cabinet) || top_screen(cabinet)->button_of_source;
    finger->is_down = pointer.phase == POINTER_DOWN || pointer.phase == POINTER_MOVE;
    finger->pointer = pointer;
}

/* A nudged mouse must not take the cursor away from someone who is playing by keys. And the pause card is
 * sized for the device's controls, so it must not change under a pointer. */
static bool makes_it_the_device_in_hand(const Cabinet *cabinet, PointerPhase phase)
{
    if (play_is_in(cabinet, PLAY_PAUSED))
        return phase == POINTER_UP;
    bool is_playing = top_screen(cabinet) == &PLAY_SCREEN || running_game(cabinet);
    return phase == POINTER_DOWN || !is_playing;
}

void cabinet_pointer(Cabinet *cabinet, Device device, Pointer pointer, int presses, bool shift)
{
    pointer.at = in_units(cabinet, pointer.at);
    if (makes_it_the_device_in_hand(cabinet, pointer.phase))
        take_up_device(cabinet, device);
    bool is_taken = offer_to_interface(cabinet, pointer, presses, shift);
    if (!is_taken || pointer.phase != POINTER_DOWN)
        track_finger(cabinet, pointer);
    if (!is_taken) {
        /* A press elsewhere ends the typing, but whoever types commands may click as well. */
        bool keeps_typing = device == DEVICE_MOUSE && prompt_is_open(cabinet);
        if (pointer.phase == POINTER_DOWN && !keeps_typing)
            cabinet->typing = false;
        if (top_screen(cabinet)->pointer && !is_asking(cabinet))
            top_screen(cabinet)->pointer(cabinet, pointer);
    }
    if (pointer.phase != POINTER_MOVE || cabinet->ui.fired[0])
        refresh(cabinet);
    cabinet->stirred_at = cabinet->ui.seconds;
}

void cabinet_wheel(Cabinet *cabinet, Point at, Point distance)
{
    const Screen *screen = top_screen(cabinet);
    at = in_units(cabinet, at);
    distance = in_units(cabinet, distance);
    if (cabinet->field && rect_contains(cabinet->field->rect, at))
        field_wheel(cabinet->field, distance);
    else if (!screen->wheel || !screen->wheel(cabinet, at, distance))
        ui_wheel(&cabinet->ui, distance.y);
    refresh(cabinet);
}

void cabinet_point_at_cell(Cabinet *cabinet, const Canvas *canvas, PointerPhase phase, int column, int row)
{
    CellPress press;
    if (terminal_finds_press(cabinet, canvas, phase, column, row, &press)) {
        cabinet_activate(cabinet, press.id, press.value);
        return;
    }
    const Screen *screen = top_screen(cabinet);
    Point at;
    if (!screen->point_of_cell || !screen->point_of_cell(cabinet, column, row, &at))
        return;
    Pointer pointer = {.phase = phase, .at = {at.x * cabinet->scale, at.y * cabinet->scale}};
    if (at.x < 0) { /* beside the game, where only letting go counts */
        if (phase != POINTER_UP)
            return;
        pointer.phase = POINTER_CANCEL;
    }
    cabinet_pointer(cabinet, DEVICE_KEYBOARD, pointer, 1, false);
}
