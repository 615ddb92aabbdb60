/* From keys and pads to buttons and widgets. Each event is dealt with as it comes, so presses keep their
 * order and one that is shorter than a tick still counts. */
#include "cabinet/input.h"

#include "cabinet/online/room.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"
#include "cabinet/play/play.h"
#include "cabinet/settings/settings.h"

#include <math.h>
#include <string.h>

enum { REPEAT_TICKS = 5 }; /* a held direction moves twelve times a second */

/* Shares of a stick's full tilt. They are apart, so that a stick on the edge does not chatter. */
static const float STICK_PRESS = 0.6f;
static const float STICK_RELEASE = 0.4f;

const Game *running_game(const Cabinet *cabinet)
{
    if (is_asking(cabinet))
        return NULL;
    if (play_has_the_keys(cabinet))
        return play_game(cabinet);
    return room_running_game(cabinet);
}

void take_up_device(Cabinet *cabinet, Device device)
{
    cabinet->ui.device = device;
    cabinet->ui.has[device] = true;
    if (device != DEVICE_MOUSE)
        cabinet->ui.hovered[0] = '\0';
}

/* A game's key for a restart works on its pause card and its end card too. */
static int button_on_game_card(const Cabinet *cabinet, int source)
{
    if (top_screen(cabinet) != &PLAY_SCREEN || is_asking(cabinet))
        return NO_BUTTON;
    const Game *game = play_game(cabinet);
    int restart = game->view->restart_button;
    if (restart && button_of_source(cabinet, game, source) == restart)
        return restart;
    return NO_BUTTON;
}

/* What a source means on the screen as it is. A game's own choices are worked as a menu is. */
static int button_now(Cabinet *cabinet, int source)
{
    if (top_screen(cabinet)->button_of_source && !is_asking(cabinet))
        return top_screen(cabinet)->button_of_source(cabinet, source);
    int in_menu = button_of_source(cabinet, NULL, source);
    bool is_menu_key = source < FIRST_PAD_SOURCE && (is_direction(in_menu) || in_menu == BUTTON_CONFIRM);
    if (is_menu_key && play_shows_choices(cabinet))
        return in_menu;
    int button = button_of_source(cabinet, running_game(cabinet), source);
    if (button != NO_BUTTON)
        return button;
    return button_on_game_card(cabinet, source);
}

static void work_widgets(Cabinet *cabinet, int button)
{
    Ui *ui = &cabinet->ui;
    bool backs_out = button == BUTTON_BACK || button == BUTTON_PAUSE;
    if (is_direction(button)) {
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

/* The screen has the first say, unless a question lies over it. What it leaves goes to the widgets. */
static void send_press(Cabinet *cabinet, int button)
{
    const Screen *screen = top_screen(cabinet);
    if (button == BUTTON_MUTE) {
        choose_setting(cabinet, MUTED_SETTING, !setting_value(&cabinet->settings, MUTED_SETTING));
        return;
    }
    bool is_taken = false;
    if (screen->button && !is_asking(cabinet))
        is_taken = screen->button(cabinet, button, true);
    if (!is_taken)
        work_widgets(cabinet, button);
}

static void change_source(Cabinet *cabinet, int index, bool down)
{
    Source *source = &cabinet->held->sources[index];
    if (down == source->is_down)
        return;
    int button = button_now(cabinet, index);
    bool is_in_menu = !running_game(cabinet) && !play_is_in(cabinet, PLAY_COUNTING_DOWN);
    source->is_down = down;
    source->is_spent = button >= BUTTON_CONFIRM && is_in_menu;
    if (!down) {
        send_release(cabinet, source);
        return;
    }
    bool is_frantic = flurry_takes_press(cabinet);
    if (button == NO_BUTTON || (is_frantic && button <= BUTTON_BACK))
        return;
    note_press(cabinet->held, source, button);
    send_press(cabinet, button);
}

/* Menus always repeat a held direction, but a game only if it asks to. */
static bool directions_repeat(Cabinet *cabinet)
{
    const Game *game = running_game(cabinet);
    return !game || game->view->repeats_directions || play_shows_choices(cabinet);
}

void repeat_held_button(Cabinet *cabinet)
{
    Held *held = cabinet->held;
    if (held->repeating == NO_BUTTON || !directions_repeat(cabinet))
        return;
    held->repeat_ticks--;
    if (held->repeat_ticks > 0)
        return;
    held->repeat_ticks = REPEAT_TICKS;
    send_press(cabinet, held->repeating);
    refresh(cabinet);
}

/* If it does not, a browser may do with the key what it usually does. */
static bool key_means_something(Cabinet *cabinet, int key)
{
    if (key == KEY_TAB || key == KEY_F11 || is_waiting_for_key(cabinet))
        return true;
    if (cabinet->held->sources[key].is_sent || button_now(cabinet, key) != NO_BUTTON)
        return true;
    return play_is_in(cabinet, PLAY_COUNTING_DOWN)
           && button_of_source(cabinet, play_game(cabinet), key) != NO_BUTTON;
}

static bool take_shortcut(Cabinet *cabinet, int key)
{
    const Screen *screen = top_screen(cabinet);
    if (!screen->shortcut || is_asking(cabinet) || !screen->shortcut(cabinet, key))
        return false;
    refresh(cabinet);
    return true;
}

bool cabinet_prompt_key(Cabinet *cabinet, int key)
{
    return take_shortcut(cabinet, key) || prompt_takes_key(cabinet, key);
}

/* A letter then starts the typing, even one that is also a menu's key. */
static bool is_at_a_line(const Cabinet *cabinet)
{
    if (prompt_is_open(cabinet))
        return true;
    return cabinet->field && !cabinet->field->has_lines && !is_asking(cabinet)
           && strcmp(cabinet->ui.focused, "field") == 0;
}

bool cabinet_key(Cabinet *cabinet, int key, bool down, bool shift)
{
    if (key <= KEY_NONE || key >= KEY_COUNT)
        return false;
    if (down && take_shortcut(cabinet, key))
        return true;
    if (down && cabinet->typing && key != KEY_F11)
        return false;
    if (down && is_at_a_line(cabinet) && key_types_a_word(&cabinet->hardware, key)) {
        cabinet_set_typing(cabinet, true);
        return false;
    }
    bool means_something = key_means_something(cabinet, key);
    if (down && means_something)
        take_up_device(cabinet, DEVICE_KEYBOARD);
    if (down && is_waiting_for_key(cabinet))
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

bool cabinet_wants_ctrl(const Cabinet *cabinet)
{
    if (cabinet->typing)
        return false;
    const Game *game = running_game(cabinet);
    return is_waiting_for_key(cabinet) || button_of_source(cabinet, game, KEY_LEFT_CTRL) != NO_BUTTON
           || button_of_source(cabinet, game, KEY_RIGHT_CTRL) != NO_BUTTON;
}

bool cabinet_undo(Cabinet *cabinet, bool is_redo)
{
    if (!top_screen(cabinet)->undo || is_asking(cabinet))
        return false;
    top_screen(cabinet)->undo(cabinet, is_redo);
    refresh(cabinet);
    return true;
}

static void swap_confirm_and_back(Cabinet *cabinet)
{
    PadMake make = cabinet->hardware.pad;
    bool at_bottom = !bottom_button_confirms(&cabinet->settings, make);
    choose_setting(cabinet, PAD_SWAP_SETTING, at_bottom);
    if (at_bottom) {
        const char *name = pad_button_name(make, PAD_B);
        cabinet_tell(cabinet, text_format("이제 %s(아래)가 확인이에요", name).text,
                     text_format("%s (bottom) now confirms", name).text);
    } else {
        const char *name = pad_button_name(make, PAD_A);
        cabinet_tell(cabinet, text_format("이제 %s(오른쪽)가 확인이에요", name).text,
                     text_format("%s (right) now confirms", name).text);
    }
}

static void change_pad(Cabinet *cabinet, int first_source, PadButton pad, bool down)
{
    if (down) {
        take_up_device(cabinet, DEVICE_PAD);
        cabinet->typing = false;
    }
    if (down && is_waiting_for_key(cabinet))
        take_key_to_bind(cabinet, KEY_ESCAPE);
    else if (down && pad == PAD_MINUS)
        swap_confirm_and_back(cabinet);
    else
        change_source(cabinet, first_source + (int)pad, down);
    refresh(cabinet);
}

void cabinet_pad(Cabinet *cabinet, PadButton button, bool down)
{
    if (button > PAD_NONE && button < PAD_BUTTON_COUNT)
        change_pad(cabinet, FIRST_PAD_SOURCE, button, down);
}

/* A stick works as a D-pad too. Only the way that it leans most can begin a press. */
void cabinet_stick(Cabinet *cabinet, float x, float y)
{
    const float pushes[] = {[PAD_UP] = -y, [PAD_DOWN] = y, [PAD_LEFT] = -x, [PAD_RIGHT] = x};
    cabinet->ui.stick = (Point){x, y};
    for (PadButton way = PAD_UP; way <= PAD_RIGHT; way++) {
        bool was_pushed = cabinet->held->stick_pushed[way];
        bool is_strongest = pushes[way] >= fabsf(x) && pushes[way] >= fabsf(y);
        bool is_pushed = pushes[way] > STICK_PRESS && is_strongest;
        if (was_pushed)
            is_pushed = pushes[way] > STICK_RELEASE;
        cabinet->held->stick_pushed[way] = is_pushed;
        if (is_pushed != was_pushed)
            change_pad(cabinet, FIRST_STICK_SOURCE, way, is_pushed);
    }
}

void cabinet_go_back(Cabinet *cabinet)
{
    const Screen *screen = top_screen(cabinet);
    cabinet->typing = false;
    if (is_asking(cabinet)) {
        withdraw_question(cabinet);
    } else {
        bool is_taken = false;
        if (screen->go_back)
            is_taken = screen->go_back(cabinet);
        if (!is_taken)
            close_screen(cabinet);
    }
    refresh(cabinet);
}

int cabinet_steps_from_menu(const Cabinet *cabinet)
{
    int steps = cabinet->depth;
    if (play_would_take_back(cabinet))
        steps++;
    if (is_asking(cabinet) || is_waiting_for_key(cabinet))
        steps++;
    return steps;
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

Field *cabinet_field(Cabinet *cabinet, bool *typing)
{
    *typing = cabinet->typing;
    return cabinet->field;
}

void cabinet_set_typing(Cabinet *cabinet, bool typing)
{
    if (typing && !cabinet->typing) {
        release_all_buttons(cabinet);
        stop_clocks(cabinet);
    }
    if (typing && cabinet->field && cabinet->field->has_lines) /* so that Tab goes on from there */
        ui_focus(&cabinet->ui, "field");
    cabinet->typing = typing;
    refresh(cabinet);
}

void cabinet_submit(Cabinet *cabinet)
{
    if (cabinet->field && top_screen(cabinet)->submit)
        top_screen(cabinet)->submit(cabinet);
    refresh(cabinet);
}
