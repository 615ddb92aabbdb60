/* From keys, pads and pointers to buttons and widgets. Each event is dealt with as it comes, so
 * presses keep their order and one that is shorter than a tick still counts. */
#include "cabinet/inside.h"

#include <math.h>

enum {
    REPEAT_DELAY_TICKS = 16,
    REPEAT_TICKS = 5,
    PAD_SOURCE = KEY_COUNT,
    STICK_SOURCE = PAD_SOURCE + PAD_BUTTON_COUNT
};
static const float STICK_PRESS = 0.6f,
                   STICK_RELEASE = 0.4f; /* apart, so that a stick on the edge does not chatter */

/* A game's own buttons only count while it runs. */
static const Game *running_game(const Cabinet *cabinet)
{
    bool running = top_screen(cabinet) == &PLAY_SCREEN && cabinet->play.phase == PLAY_RUNNING
                   && !cabinet->play.shows_code;
    return running ? cabinet->play.stage.run.game : room_running_game(cabinet);
}

static void work_widgets(Cabinet *cabinet, int button)
{
    Ui *ui = &cabinet->ui;
    if (button <= BUTTON_RIGHT) {
        ui_step(ui, (Direction)button);
    } else if (button == BUTTON_CONFIRM) {
        ui_press(ui, ui->focused);
    } else if ((button == BUTTON_BACK || button == BUTTON_PAUSE) && cabinet->depth > 0) {
        play_sound(&ui->speaker, "back", 0);
        close_screen(cabinet);
    }
}

static void send_button(Cabinet *cabinet, int button, bool down)
{
    const Screen *screen = top_screen(cabinet);
    if (button == BUTTON_MUTE && down)
        choose_setting(cabinet, MUTED_SETTING, !setting_value(&cabinet->settings, MUTED_SETTING));
    else if (!(screen->button && screen->button(cabinet, button, down)) && down)
        work_widgets(cabinet, button);
}

/* A release goes to the button that was pressed, even if bindings or screens have changed since. */
static void change_source(Cabinet *cabinet, int source, int button, bool down)
{
    if (down == (cabinet->held[source] != 0) || (down && button == NO_BUTTON))
        return;
    button = down ? button : cabinet->held[source] - 1;
    cabinet->held[source] = down ? button + 1 : 0;
    if (down || button == cabinet->repeating) {
        cabinet->repeating = down && button <= BUTTON_RIGHT ? button : NO_BUTTON;
        cabinet->repeat_ticks = REPEAT_DELAY_TICKS;
    }
    send_button(cabinet, button, down);
}

void release_all_buttons(Cabinet *cabinet)
{
    for (int source = 0; source < KEY_SOURCES; source++)
        change_source(cabinet, source, NO_BUTTON, false);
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
}

static void finish_binding(Cabinet *cabinet, int key)
{
    if (!key_cap(key).text[0] || key == KEY_TAB || key == KEY_F11)
        return;
    cabinet->binding.waiting = false;
    if (key == KEY_ESCAPE)
        return;
    bind_key(&cabinet->settings,
             (KeySlot){cabinet->binding.game, cabinet->binding.button, cabinet->binding.slot},
             key == KEY_DELETE || key == KEY_BACKSPACE ? KEY_NONE : key, false);
    settings_save(&cabinet->settings, cabinet->host.store);
    play_sound(&cabinet->ui.speaker, "press", 0);
}

bool cabinet_key(Cabinet *cabinet, int key, bool down, bool shift)
{
    if (key <= KEY_NONE || key >= KEY_COUNT || (cabinet->typing && down && key != KEY_F11))
        return false;
    if (down && prompt_take_key(cabinet, key))
        return false;
    int button = button_for_key(&cabinet->settings, running_game(cabinet), key);
    if (!cabinet->binding.waiting && button == NO_BUTTON && key != KEY_TAB && key != KEY_F11
        && !cabinet->held[key])
        return false;
    if (down)
        take_up(cabinet, DEVICE_KEYBOARD);
    if (down && cabinet->binding.waiting)
        finish_binding(cabinet, key);
    else if (down && key == KEY_F11 && cabinet->host.toggle_fullscreen)
        cabinet->host.toggle_fullscreen();
    else if (down && key == KEY_TAB)
        ui_tab(&cabinet->ui, shift);
    else
        change_source(cabinet, key, button, down);
    refresh(cabinet);
    return true;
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
        cabinet->binding.waiting = false;
    } else if (down && pad == PAD_MINUS) {
        swap_confirm_and_back(cabinet);
    } else {
        change_source(cabinet, source + (int)pad,
                      button_for_pad(&cabinet->settings, cabinet->hardware.pad, running_game(cabinet), pad),
                      down);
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

void cabinet_pointer(Cabinet *cabinet, Device device, Pointer pointer, int presses, bool shift)
{
    Ui *ui = &cabinet->ui;
    pointer.at = (Point){pointer.at.x / cabinet->scale, pointer.at.y / cabinet->scale};
    /* A nudged mouse must not take the cursor away from someone who is playing by keys. And the pause card
     * is sized for the device's controls, so it must not change under a finger. */
    bool is_on_card =
        device == DEVICE_TOUCH && top_screen(cabinet) == &PLAY_SCREEN && cabinet->play.phase == PLAY_PAUSED;
    if (is_on_card ? pointer.phase == POINTER_UP : pointer.phase == POINTER_DOWN || !running_game(cabinet))
        take_up(cabinet, device);
    if (!point_at_field(cabinet, pointer, presses, shift) && !ui_point(ui, pointer)) {
        if (pointer.phase == POINTER_DOWN && !(device == DEVICE_MOUSE && prompt_is_open(cabinet)))
            cabinet->typing = false;
        if (top_screen(cabinet)->pointer)
            top_screen(cabinet)->pointer(cabinet, pointer);
    }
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
    ui_point(&cabinet->ui, (Pointer){POINTER_CANCEL, cabinet->ui.press.finger, {-1, -1}});
    cabinet->watch.paused = true;
    if (cabinet->play.stage.run.game) {
        play_pause(cabinet);
        lab_save(cabinet);
    }
    refresh(cabinet);
}

void cabinet_gain_focus(Cabinet *cabinet)
{
    settings_load(&cabinet->settings, cabinet->host.store);
    records_load(&cabinet->records, cabinet->host.store);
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

static bool back_would_pause(const Cabinet *cabinet)
{
    return cabinet->play.replay.game
           && (cabinet->play.phase == PLAY_RUNNING || cabinet->play.phase == PLAY_COUNTING_DOWN);
}

void cabinet_go_back(Cabinet *cabinet)
{
    cabinet->typing = false;
    if (top_screen(cabinet) == &PLAY_SCREEN && back_would_pause(cabinet))
        play_pause(cabinet);
    else
        close_screen(cabinet);
    refresh(cabinet);
}

int cabinet_steps_from_menu(const Cabinet *cabinet)
{
    return cabinet->depth + back_would_pause(cabinet);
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
