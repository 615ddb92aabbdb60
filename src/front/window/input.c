/* From SDL's events to the cabinet's. */
#include "front/window/window.h"

#include "cabinet/controls/keys.h"
#include "front/native/files.h"

static const float WHEEL_STEP = 60;

/* SDL names the buttons as an Xbox pad prints them. */
static const PadButton PAD_BUTTONS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = PAD_B,
    [SDL_CONTROLLER_BUTTON_B] = PAD_A,
    [SDL_CONTROLLER_BUTTON_X] = PAD_Y,
    [SDL_CONTROLLER_BUTTON_Y] = PAD_X,
    [SDL_CONTROLLER_BUTTON_BACK] = PAD_MINUS,
    [SDL_CONTROLLER_BUTTON_START] = PAD_PLUS,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = PAD_L,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = PAD_R,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = PAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = PAD_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = PAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = PAD_RIGHT,
};

void find_input_devices(Cabinet *cabinet)
{
    bool has_pad = false;
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        has_pad |= SDL_IsGameController(i);
    cabinet_set_device(cabinet, DEVICE_KEYBOARD, true);
    cabinet_set_device(cabinet, DEVICE_MOUSE, true);
    cabinet_set_device(cabinet, DEVICE_TOUCH, SDL_GetNumTouchDevices() > 0);
    cabinet_set_device(cabinet, DEVICE_PAD, has_pad);
    for (int key = 0; key < KEY_COUNT; key++) {
        SDL_Keycode letter = SDL_GetKeyFromScancode((SDL_Scancode)key);
        cabinet_set_key_letter(cabinet, key, (char)(letter < SDLK_DELETE ? letter : 0));
    }
}

/* A Space that has pressed a button comes again as text, and must not be typed as well. */
static bool last_key_was_taken;

/* By its letter, or by its place in a layout that has no such letter. */
static bool is_key_of(SDL_Keysym key, SDL_Keycode letter, SDL_Scancode place)
{
    return key.sym == letter || (key.sym > SDLK_DELETE && key.scancode == place);
}

static bool pass_on_undo(Cabinet *cabinet, SDL_Keysym key)
{
    bool is_z = is_key_of(key, SDLK_z, SDL_SCANCODE_Z), is_y = is_key_of(key, SDLK_y, SDL_SCANCODE_Y);
    if (!(key.mod & (KMOD_CTRL | KMOD_GUI)) || !(is_z || is_y))
        return false;
    return cabinet_undo(cabinet, is_y || key.mod & KMOD_SHIFT);
}

static void pass_on_key(Cabinet *cabinet, const SDL_KeyboardEvent *key)
{
    bool down = key->state == SDL_PRESSED;
    if (down && pass_on_undo(cabinet, key->keysym))
        return;
    if (!key->repeat)
        last_key_was_taken = false;
    if (down && (type_key(cabinet, key->keysym) || key->repeat))
        return;
    bool is_shortcut = key->keysym.mod & (KMOD_ALT | KMOD_GUI)
                       || (key->keysym.mod & KMOD_CTRL && !cabinet_wants_ctrl(cabinet));
    if (down && is_shortcut)
        return;
    bool is_taken = cabinet_key(cabinet, (int)key->keysym.scancode, down, key->keysym.mod & KMOD_SHIFT);
    last_key_was_taken = down && is_taken;
}

static void pass_on_text(Cabinet *cabinet, const char *text)
{
    /* An input method keeps its keys to itself, so Hangul has nothing to do with the last one that we saw. */
    bool is_ascii = (unsigned char)text[0] < 0x80;
    if (!(last_key_was_taken && is_ascii))
        type_text(cabinet, text, true);
}

static void pass_on_mouse(Cabinet *cabinet, PointerPhase phase, int x, int y, int presses)
{
    Pointer pointer = {phase, 0, {(float)x, (float)y}};
    cabinet_pointer(cabinet, DEVICE_MOUSE, pointer, presses, SDL_GetModState() & KMOD_SHIFT);
}

static void pass_on_finger(Cabinet *cabinet, SDL_Window *window, PointerPhase phase,
                           const SDL_TouchFingerEvent *finger)
{
    int width, height;
    SDL_GetWindowSize(window, &width, &height);
    Point at = {finger->x * (float)width, finger->y * (float)height};
    if (SDL_GetTouchDeviceType(finger->touchId) == SDL_TOUCH_DEVICE_DIRECT) /* not a touch pad */
        cabinet_pointer(cabinet, DEVICE_TOUCH, (Pointer){phase, 1 + (int)(finger->fingerId & 0xffff), at}, 1,
                        false);
}

static void pass_on_wheel(Cabinet *cabinet, const SDL_MouseWheelEvent *wheel)
{
    int x, y;
    SDL_GetMouseState(&x, &y);
    cabinet_wheel(cabinet, (Point){(float)x, (float)y},
                  (Point){wheel->preciseX * WHEEL_STEP, -wheel->preciseY * WHEEL_STEP});
}

static PadMake make_of(SDL_GameController *pad)
{
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
        return PAD_NINTENDO;
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PAD_PLAYSTATION;
    default: return PAD_XBOX; /* other makes copy its layout */
    }
}

static void plug_in_pad(Cabinet *cabinet, int number)
{
    SDL_GameController *pad = SDL_GameControllerOpen(number);
    if (pad)
        cabinet_set_pad_make(cabinet, make_of(pad));
    find_input_devices(cabinet);
}

static void pass_on_pad_button(Cabinet *cabinet, const SDL_ControllerButtonEvent *event)
{
    bool down = event->state == SDL_PRESSED;
    if (down)
        cabinet_set_pad_make(cabinet, make_of(SDL_GameControllerFromInstanceID(event->which)));
    if (event->button < SDL_CONTROLLER_BUTTON_MAX)
        cabinet_pad(cabinet, PAD_BUTTONS[event->button], down);
}

static void pass_on_stick(Cabinet *cabinet, const SDL_ControllerAxisEvent *event)
{
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(event->which);
    if (abs(event->value) > SDL_JOYSTICK_AXIS_MAX / 2) /* a pad that lies unused may still tremble */
        cabinet_set_pad_make(cabinet, make_of(pad));
    cabinet_stick(cabinet,
                  (float)SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX) / SDL_JOYSTICK_AXIS_MAX,
                  (float)SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY) / SDL_JOYSTICK_AXIS_MAX);
}

/* SDL reads a trigger as an axis. Between a half and a quarter of its travel it stays as it was, so that it
 * does not chatter. */
static void pass_on_axis(Cabinet *cabinet, const SDL_ControllerAxisEvent *event)
{
    PadButton trigger = event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PAD_ZL : PAD_ZR;
    if (event->axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        pass_on_stick(cabinet, event);
    } else if (event->value > SDL_JOYSTICK_AXIS_MAX / 2) {
        cabinet_set_pad_make(cabinet, make_of(SDL_GameControllerFromInstanceID(event->which)));
        cabinet_pad(cabinet, trigger, true);
    } else if (event->value < SDL_JOYSTICK_AXIS_MAX / 4) {
        cabinet_pad(cabinet, trigger, false);
    }
}

static void pass_on_file(Cabinet *cabinet, char *path)
{
    Buffer bytes = {0};
    Problem problem;
    if (read_file(path, STORED_SIZE_LIMIT, &bytes, &problem))
        cabinet_receive_file(cabinet, path, buffer_span(&bytes));
    else
        cabinet_complain(cabinet, &problem);
    buffer_free(&bytes);
    SDL_free(path);
}

void pass_on_event(Cabinet *cabinet, SDL_Window *window, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: pass_on_key(cabinet, &event->key); break;
    case SDL_TEXTINPUT: pass_on_text(cabinet, event->text.text); break;
    case SDL_TEXTEDITING: type_text(cabinet, event->edit.text, false); break;
    case SDL_MOUSEMOTION: pass_on_mouse(cabinet, POINTER_MOVE, event->motion.x, event->motion.y, 0); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_LEFT)
            pass_on_mouse(cabinet, event->button.state == SDL_PRESSED ? POINTER_DOWN : POINTER_UP,
                          event->button.x, event->button.y, event->button.clicks);
        break;
    case SDL_MOUSEWHEEL: pass_on_wheel(cabinet, &event->wheel); break;
    case SDL_FINGERDOWN: pass_on_finger(cabinet, window, POINTER_DOWN, &event->tfinger); break;
    case SDL_FINGERMOTION: pass_on_finger(cabinet, window, POINTER_MOVE, &event->tfinger); break;
    case SDL_FINGERUP: pass_on_finger(cabinet, window, POINTER_UP, &event->tfinger); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: pass_on_pad_button(cabinet, &event->cbutton); break;
    case SDL_CONTROLLERAXISMOTION: pass_on_axis(cabinet, &event->caxis); break;
    case SDL_CONTROLLERDEVICEADDED: plug_in_pad(cabinet, event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        find_input_devices(cabinet);
        break;
    case SDL_KEYMAPCHANGED: find_input_devices(cabinet); break;
    case SDL_DROPFILE: pass_on_file(cabinet, event->drop.file); break;
    default: break;
    }
}
