/* From keys, pads and pointers to buttons and widgets. Each event is dealt with as it comes, so
 * presses keep their order and one that is shorter than a tick still counts. */
#include "cabinet/screen.h"

#include <math.h>
#include <string.h>

enum {
    REPEAT_DELAY_TICKS = 16,
    REPEAT_TICKS = 5,
    PAD_SOURCE = KEY_COUNT,
    STICK_SOURCE = PAD_SOURCE + PAD_BUTTON_COUNT
};
static const float STICK_PRESS = 0.6f,
                   STICK_RELEASE = 0.4f; /* apart, so that a stick on the edge does not chatter */

const Game *running_game(const Cabinet *cabinet)
{
    bool running = top_screen(cabinet) == &PLAY_SCREEN && cabinet->play->phase == PLAY_RUNNING
                   && !cabinet->play->shows_code;
    if (is_asking(cabinet))
        return NULL;
    return running ? cabinet->play->viewer.run.game : room_running_game(cabinet);
}

static int button_in(const Cabinet *cabinet, const Game *game, int source)
{
    if (source < PAD_SOURCE)
        return button_for_key(&cabinet->settings, game, source);
    PadButton pad = (PadButton)((source - PAD_SOURCE) % PAD_BUTTON_COUNT);
    return button_for_pad(&cabinet->settings, cabinet->hardware.pad, game, pad);
}

/* A game's own choices are worked as a menu is. On a game's cards, its key for a restart works too. */
static int button_now(Cabinet *cabinet, int source)
{
    const Game *game = cabinet->play->replay.game;
    int button = button_in(cabinet, running_game(cabinet), source),
        in_menu = button_in(cabinet, NULL, source);
    if (source < PAD_SOURCE && in_menu != NO_BUTTON && in_menu <= BUTTON_CONFIRM
        && top_screen(cabinet) == &PLAY_SCREEN && play_shows_choices(cabinet))
        return in_menu;
    if (button == NO_BUTTON && top_screen(cabinet) == &PLAY_SCREEN && !is_asking(cabinet)
        && game->view->restart_button && button_in(cabinet, game, source) == game->view->restart_button)
        return game->view->restart_button;
    return button;
}

static void work_widgets(Cabinet *cabinet, int button)
{
    Ui *ui = &cabinet->ui;
    bool backs_out = button == BUTTON_BACK || button == BUTTON_PAUSE;
    if (button <= BUTTON_RIGHT) {
        ui_step(ui, (Direction)button);
    } else if (button == BUTTON_CONFIRM) {
        ui_press(ui, ui->focused);
    } else if (backs_out && is_asking(cabinet)) {
        play_sound(&ui->speaker, "back", 0);
        withdraw_question(cabinet);
    } else if (backs_out && cabinet->depth > 0) {
        play_sound(&ui->speaker, "back", 0);
        close_screen(cabinet);
    }
}

static void send_button(Cabinet *cabinet, int button, bool down)
{
    const Screen *screen = top_screen(cabinet);
    if (button == BUTTON_MUTE && down) {
        choose_setting(cabinet, MUTED_SETTING, !setting_value(&cabinet->settings, MUTED_SETTING));
        return;
    }
    bool is_taken = screen->button && !(down && is_asking(cabinet)) && screen->button(cabinet, button, down);
    if (down && !is_taken)
        work_widgets(cabinet, button);
}

static void send_press(Cabinet *cabinet, Source *source, int button)
{
    source->is_sent = true;
    source->button = button;
    cabinet->repeating = button <= BUTTON_RIGHT ? button : NO_BUTTON;
    cabinet->repeat_ticks = REPEAT_DELAY_TICKS;
    send_button(cabinet, button, true);
}

/* It goes to the button that was pressed, even if bindings or screens have changed since. */
static void send_release(Cabinet *cabinet, Source *source)
{
    if (!source->is_sent)
        return;
    source->is_sent = false;
    if (source->button == cabinet->repeating)
        cabinet->repeating = NO_BUTTON;
    send_button(cabinet, source->button, false);
}

static bool is_counting_down(const Cabinet *cabinet)
{
    return top_screen(cabinet) == &PLAY_SCREEN && cabinet->play->phase == PLAY_COUNTING_DOWN;
}

static void change_source(Cabinet *cabinet, int index, bool down)
{
    Source *source = &cabinet->sources[index];
    int button = button_now(cabinet, index);
    if (down == source->is_down)
        return;
    source->is_down = down;
    source->is_spent = button >= BUTTON_CONFIRM && !running_game(cabinet) && !is_counting_down(cabinet);
    bool is_frantic = down && flurry_takes_press(cabinet) && button <= BUTTON_BACK;
    if (!down)
        send_release(cabinet, source);
    else if (button != NO_BUTTON && !is_frantic)
        send_press(cabinet, source, button);
}

/* The keys themselves may still be down: press_what_is_held goes by that. */
void release_all_buttons(Cabinet *cabinet)
{
    for (int i = 0; i < KEY_SOURCES; i++)
        send_release(cabinet, &cabinet->sources[i]);
    for (Finger *finger = cabinet->fingers; finger < cabinet->fingers + MOST_FINGERS; finger++) {
        if (finger->is_down && finger->is_sent && top_screen(cabinet)->pointer)
            top_screen(cabinet)->pointer(
                cabinet, (Pointer){POINTER_CANCEL, finger->pointer.finger, finger->pointer.at});
        finger->is_sent = false;
    }
}

static bool is_for_playing(const Game *game, int button)
{
    if (button >= BUTTON_OWN)
        return button != game->view->restart_button;
    return button != NO_BUTTON && button <= BUTTON_BACK;
}

void press_what_is_held(Cabinet *cabinet)
{
    const Game *game = running_game(cabinet);
    for (int i = 0; i < KEY_SOURCES && game; i++) {
        Source *source = &cabinet->sources[i];
        if (source->is_down && !source->is_sent && !source->is_spent
            && is_for_playing(game, button_in(cabinet, game, i)))
            send_press(cabinet, source, button_in(cabinet, game, i));
    }
    for (Finger *finger = cabinet->fingers; finger < cabinet->fingers + MOST_FINGERS && game; finger++) {
        if (!finger->is_down || finger->is_sent)
            continue;
        finger->is_sent = true;
        top_screen(cabinet)->pointer(cabinet,
                                     (Pointer){POINTER_DOWN, finger->pointer.finger, finger->pointer.at});
    }
}

void repeat_held_button(Cabinet *cabinet)
{
    const Game *game = running_game(cabinet);
    if (cabinet->repeating == NO_BUTTON
        || (game && !game->view->repeats_directions
            && (top_screen(cabinet) != &PLAY_SCREEN || !play_shows_choices(cabinet)))
        || --cabinet->repeat_ticks > 0)
        return;
    cabinet->repeat_ticks = REPEAT_TICKS;
    send_button(cabinet, cabinet->repeating, true);
    refresh(cabinet);
}

static void take_up(Cabinet *cabinet, Device device)
{
    cabinet->ui.device = device;
    cabinet->ui.has[device] = true;
    if (device != DEVICE_MOUSE)
        cabinet->ui.hovered[0] = '\0';
}

bool cabinet_key(Cabinet *cabinet, int key, bool down, bool shift)
{
    if (key <= KEY_NONE || key >= KEY_COUNT || (cabinet->typing && down && key != KEY_F11))
        return false;
    if (down && prompt_take_key(cabinet, key))
        return false;
    bool means_something =
        button_now(cabinet, key) != NO_BUTTON || cabinet->sources[key].is_sent || cabinet->binding.waiting
        || key == KEY_TAB || key == KEY_F11
        || (is_counting_down(cabinet) && button_in(cabinet, cabinet->play->replay.game, key) != NO_BUTTON);
    if (down && means_something)
        take_up(cabinet, DEVICE_KEYBOARD);
    if (down && cabinet->binding.waiting)
        take_key_to_bind(cabinet, key);
    else if (down && key == KEY_F11 && cabinet->host.toggle_fullscreen)
        cabinet->host.toggle_fullscreen();
    else if (down && key == KEY_TAB)
        ui_tab(&cabinet->ui, shift);
    else
        change_source(cabinet, key, down);
    if (means_something)
        refresh(cabinet);
    return means_something;
}

static void swap_confirm_and_back(Cabinet *cabinet)
{
    bool at_bottom = !bottom_button_confirms(&cabinet->settings, cabinet->hardware.pad);
    const char *name = pad_button_name(cabinet->hardware.pad, at_bottom ? PAD_B : PAD_A);
    choose_setting(cabinet, PAD_SWAP_SETTING, at_bottom);
    cabinet_tell(cabinet, text_format("이제 %s(%s)가 확인이에요", name, at_bottom ? "아래" : "오른쪽").text,
                 text_format("%s (%s) now confirms", name, at_bottom ? "bottom" : "right").text);
}

static void change_pad(Cabinet *cabinet, int source, PadButton pad, bool down)
{
    if (down) {
        take_up(cabinet, DEVICE_PAD);
        cabinet->typing = false;
    }
    if (down && cabinet->binding.waiting) {
        take_key_to_bind(cabinet, KEY_ESCAPE);
    } else if (down && pad == PAD_MINUS) {
        swap_confirm_and_back(cabinet);
    } else {
        change_source(cabinet, source + (int)pad, down);
    }
    refresh(cabinet);
}

void cabinet_pad(Cabinet *cabinet, PadButton button, bool down)
{
    if (button > PAD_NONE && button < PAD_BUTTON_COUNT)
        change_pad(cabinet, PAD_SOURCE, button, down);
}

void cabinet_stick(Cabinet *cabinet, float x, float y)
{
    cabinet->ui.stick = (Point){x, y};
    const float pushes[] = {[PAD_UP] = -y, [PAD_DOWN] = y, [PAD_LEFT] = -x, [PAD_RIGHT] = x};
    for (PadButton way = PAD_UP; way <= PAD_RIGHT; way++) {
        bool was = cabinet->stick_pushed[way], strongest = pushes[way] >= fabsf(x) && pushes[way] >= fabsf(y);
        bool is = was ? pushes[way] > STICK_RELEASE : pushes[way] > STICK_PRESS && strongest;
        cabinet->stick_pushed[way] = is;
        if (is != was)
            change_pad(cabinet, STICK_SOURCE, way, is);
    }
}

static bool point_at_field(Cabinet *cabinet, Pointer pointer, int presses, bool shift)
{
    Field *field = cabinet->field;
    bool starts = pointer.phase == POINTER_DOWN;
    if (!field || cabinet->host.draws_fields
        || !(starts ? rect_contains(field->rect, pointer.at) : field->selecting))
        return false;
    if (starts)
        cabinet_set_typing(cabinet, true);
    field_point(field, pointer, presses, shift);
    return true;
}

/* So that a thumb that rests on a game's pad through a countdown counts from the first tick. */
static void track_finger(Cabinet *cabinet, Pointer pointer)
{
    Finger *place = NULL;
    for (Finger *finger = cabinet->fingers; finger < cabinet->fingers + MOST_FINGERS; finger++)
        if (finger->is_down ? finger->pointer.finger == pointer.finger
                            : !place && pointer.phase == POINTER_DOWN)
            place = finger;
    if (!place)
        return;
    if (pointer.phase == POINTER_DOWN)
        place->is_sent = running_game(cabinet) != NULL;
    place->is_down = pointer.phase == POINTER_DOWN || pointer.phase == POINTER_MOVE;
    place->pointer = pointer;
}

/* A nudged mouse must not take the cursor away from someone who is playing by keys. And the pause card is
 * sized for the device's controls, so it must not change under a pointer. */
static bool makes_it_the_device_in_hand(const Cabinet *cabinet, PointerPhase phase)
{
    bool is_playing = top_screen(cabinet) == &PLAY_SCREEN || running_game(cabinet);
    if (top_screen(cabinet) == &PLAY_SCREEN && cabinet->play->phase == PLAY_PAUSED)
        return phase == POINTER_UP;
    return phase == POINTER_DOWN || !is_playing;
}

void cabinet_pointer(Cabinet *cabinet, Device device, Pointer pointer, int presses, bool shift)
{
    Ui *ui = &cabinet->ui;
    pointer.at = (Point){pointer.at.x / cabinet->scale, pointer.at.y / cabinet->scale};
    if (makes_it_the_device_in_hand(cabinet, pointer.phase))
        take_up(cabinet, device);
    bool is_frantic = pointer.phase == POINTER_DOWN && flurry_takes_press(cabinet);
    bool is_taken = is_frantic || point_at_field(cabinet, pointer, presses, shift) || ui_point(ui, pointer);
    if (!is_taken || pointer.phase != POINTER_DOWN)
        track_finger(cabinet, pointer);
    if (!is_taken && pointer.phase == POINTER_DOWN && !(device == DEVICE_MOUSE && prompt_is_open(cabinet)))
        cabinet->typing = false;
    if (!is_taken && top_screen(cabinet)->pointer && !is_asking(cabinet))
        top_screen(cabinet)->pointer(cabinet, pointer);
    if (pointer.phase != POINTER_MOVE || ui->fired[0])
        refresh(cabinet);
    cabinet->stirred_at = ui->seconds;
}

void cabinet_wheel(Cabinet *cabinet, Point at, Point distance)
{
    float scale = cabinet->scale;
    if (cabinet->field && rect_contains(cabinet->field->rect, (Point){at.x / scale, at.y / scale}))
        field_wheel(cabinet->field, (Point){distance.x / scale, distance.y / scale});
    else
        ui_wheel(&cabinet->ui, distance.y / scale);
    refresh(cabinet);
}

void cabinet_lose_focus(Cabinet *cabinet)
{
    cabinet->ui.stick = (Point){0};
    release_all_buttons(cabinet);
    memset(cabinet->sources, 0, sizeof cabinet->sources); /* their releases will go to another window */
    memset(cabinet->fingers, 0, sizeof cabinet->fingers);
    ui_point(&cabinet->ui, (Pointer){POINTER_CANCEL, cabinet->ui.press.finger, {-1, -1}});
    cabinet->watch->paused = true;
    if (cabinet->play->viewer.run.game) {
        play_pause(cabinet);
        code_lab_save(cabinet);
    }
    refresh(cabinet);
}

bool cabinet_wants_ctrl(const Cabinet *cabinet)
{
    const Game *game = running_game(cabinet);
    return !cabinet->typing
           && (cabinet->binding.waiting
               || button_for_key(&cabinet->settings, game, KEY_LEFT_CTRL) != NO_BUTTON
               || button_for_key(&cabinet->settings, game, KEY_RIGHT_CTRL) != NO_BUTTON);
}

void cabinet_go_back(Cabinet *cabinet)
{
    const Screen *screen = top_screen(cabinet);
    cabinet->typing = false;
    if (is_asking(cabinet))
        withdraw_question(cabinet);
    else if (!screen->go_back || !screen->go_back(cabinet))
        close_screen(cabinet);
    refresh(cabinet);
}

int cabinet_steps_from_menu(const Cabinet *cabinet)
{
    const Play *play = cabinet->play;
    int steps = cabinet->depth;
    if (play->replay.game
        && (play->phase == PLAY_RUNNING || play->phase == PLAY_COUNTING_DOWN || play->shows_code))
        steps++;
    if (is_asking(cabinet) || cabinet->binding.waiting)
        steps++;
    return steps;
}

void cabinet_set_pad_make(Cabinet *cabinet, PadMake make)
{
    if (make < PAD_MAKES)
        cabinet->hardware.pad = make;
    refresh(cabinet);
}

void cabinet_set_quirks(Cabinet *cabinet, Quirks quirks)
{
    cabinet->quirks = quirks;
}

void cabinet_activate(Cabinet *cabinet, const char *id, float value)
{
    const Widget *widget = ui_find(&cabinet->ui, id);
    if (widget && widget->role == ROLE_SLIDER)
        ui_slide(&cabinet->ui, id, value);
    else
        ui_press(&cabinet->ui, id);
    refresh(cabinet);
}

void cabinet_focus(Cabinet *cabinet, const char *id)
{
    cabinet->ui.device = DEVICE_KEYBOARD;
    ui_focus(&cabinet->ui, id);
    refresh(cabinet);
}

void cabinet_set_device(Cabinet *cabinet, Device device, bool present)
{
    Ui *ui = &cabinet->ui;
    ui->has[device] = present;
    if (!present && device == ui->device)
        cabinet_lose_focus(cabinet); /* a pad that is pulled out must not cost the game */
    if (!ui->has[ui->device])
        ui->device = present ? device : ui->has[DEVICE_KEYBOARD] ? DEVICE_KEYBOARD : DEVICE_TOUCH;
    refresh(cabinet);
}

void cabinet_set_key_letter(Cabinet *cabinet, int key, char letter)
{
    if (key > KEY_NONE && key < KEY_COUNT)
        cabinet->hardware.letters[key] = letter;
}

Field *cabinet_field(Cabinet *cabinet, bool *typing)
{
    *typing = cabinet->typing;
    return cabinet->field;
}

void cabinet_set_typing(Cabinet *cabinet, bool typing)
{
    if (typing && !cabinet->typing) {
        release_all_buttons(cabinet);
        play_stop_clock(cabinet);
    }
    cabinet->typing = typing;
    refresh(cabinet);
}

void cabinet_submit(Cabinet *cabinet)
{
    if (cabinet->field && top_screen(cabinet)->submit)
        top_screen(cabinet)->submit(cabinet);
    refresh(cabinet);
}
