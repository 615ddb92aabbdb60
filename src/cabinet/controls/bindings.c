/* Looking up and changing which key or pad button is which of the arcade's buttons. */
#include "cabinet/controls/bindings.h"

static const Control SHARED_CONTROLS[BUTTON_OWN] = {
    [BUTTON_UP] = {.id = "up", .name = {"위", "Up"}, .keys = {"ArrowUp"}, .pad = PAD_UP},
    [BUTTON_DOWN] = {.id = "down", .name = {"아래", "Down"}, .keys = {"ArrowDown"}, .pad = PAD_DOWN},
    [BUTTON_LEFT] = {.id = "left", .name = {"왼쪽", "Left"}, .keys = {"ArrowLeft"}, .pad = PAD_LEFT},
    [BUTTON_RIGHT] = {.id = "right", .name = {"오른쪽", "Right"}, .keys = {"ArrowRight"}, .pad = PAD_RIGHT},
    [BUTTON_CONFIRM] = {.id = "confirm",
                        .name = {"확인", "Confirm"},
                        .keys = {"KeyX", "Enter", "Space"},
                        .pad = PAD_A},
    [BUTTON_BACK] = {.id = "back", .name = {"뒤로", "Back"}, .keys = {"KeyZ"}, .pad = PAD_B},
    [BUTTON_PAUSE] = {.id = "pause",
                      .name = {"잠깐 멈춤", "Pause"},
                      .keys = {"Escape", "KeyP"},
                      .pad = PAD_PLUS},
    [BUTTON_MUTE] = {.id = "mute", .name = {"소리 끄기", "Mute"}, .keys = {"KeyM"}},
    [BUTTON_CODE] = {.id = "code", .name = {"코드 랩", "Code lab"}, .keys = {"KeyE"}},
};

int button_count(const Game *game)
{
    if (!game)
        return BUTTON_OWN;
    return BUTTON_OWN + game->view->control_count;
}

const Control *control_of(const Game *game, int button)
{
    if (button < BUTTON_OWN)
        return &SHARED_CONTROLS[button];
    return &game->view->controls[button - BUTTON_OWN];
}

static int usual_key(const Control *control, int slot)
{
    if (!control->keys[slot])
        return KEY_NONE;
    return key_named(control->keys[slot]);
}

/* The setting points into `name`. */
static Setting key_setting(const Control *control, int slot, Label *name)
{
    *name = text_format("key.%s.%d", control->id, slot);
    return (Setting){
        .name = name->text, .lowest = KEY_NONE, .highest = KEY_COUNT - 1, .usual = usual_key(control, slot)};
}

int bound_key(const Settings *settings, const Control *control, int slot)
{
    Label name;
    if (!settings->count) /* as for most players, so the name need not be written out */
        return usual_key(control, slot);
    return setting_value(settings, key_setting(control, slot, &name));
}

static void put_key(Settings *settings, KeySlot slot, int key)
{
    Label name;
    setting_choose(settings, key_setting(control_of(slot.game, slot.button), slot.slot, &name), key);
}

int key_in(const Settings *settings, KeySlot slot)
{
    return bound_key(settings, control_of(slot.game, slot.button), slot.slot);
}

int count_keys(const Settings *settings, const Control *control)
{
    int count = 0;
    for (int slot = 0; slot < KEYS_PER_CONTROL; slot++)
        if (bound_key(settings, control, slot) != KEY_NONE)
            count++;
    return count;
}

bool find_key(const Settings *settings, const Game *game, int key, KeySlot *found)
{
    if (key == KEY_NONE)
        return false;
    int first = game ? BUTTON_OWN : 0;
    for (int button = first; button < button_count(game); button++) {
        for (int slot = 0; slot < KEYS_PER_CONTROL; slot++) {
            *found = (KeySlot){.game = game, .button = button, .slot = slot};
            if (key_in(settings, *found) == key)
                return true;
        }
    }
    return false;
}

void bind_key(Settings *settings, KeySlot slot, int key, bool swaps)
{
    KeySlot other;
    int old_key = key_in(settings, slot);
    if (find_key(settings, slot.game, key, &other))
        put_key(settings, other, swaps ? old_key : KEY_NONE);
    put_key(settings, slot, key);
}

void reset_keys(Settings *settings)
{
    settings_reset(settings, "key.");
}

/* These always work menus, and work games too unless they are bound there, so that no one can be locked out.
 */
static int fixed_button(int key)
{
    switch (key) {
    case KEY_UP: return BUTTON_UP;
    case KEY_DOWN: return BUTTON_DOWN;
    case KEY_LEFT: return BUTTON_LEFT;
    case KEY_RIGHT: return BUTTON_RIGHT;
    case KEY_ENTER:
    case KEY_PAD_ENTER: return BUTTON_CONFIRM;
    case KEY_ESCAPE: return BUTTON_PAUSE;
    default: return NO_BUTTON;
    }
}

int button_for_key(const Settings *settings, const Game *game, int key)
{
    KeySlot slot;
    if (!game && fixed_button(key) != NO_BUTTON)
        return fixed_button(key);
    if (find_key(settings, game, key, &slot))
        return slot.button;
    if (game && find_key(settings, NULL, key, &slot))
        return slot.button;
    return fixed_button(key);
}

bool bottom_button_confirms(const Settings *settings, PadMake make)
{
    int chosen = setting_value(settings, PAD_SWAP_SETTING);
    if (chosen == AUTOMATIC)
        return pad_confirms_at_bottom(make);
    return chosen != 0;
}

PadButton pad_button_in_use(const Settings *settings, PadMake make, PadButton pad)
{
    if (!bottom_button_confirms(settings, make))
        return pad;
    if (pad == PAD_A)
        return PAD_B;
    if (pad == PAD_B)
        return PAD_A;
    return pad;
}

int button_for_pad(const Settings *settings, PadMake make, const Game *game, PadButton pad)
{
    if (pad == PAD_NONE)
        return NO_BUTTON;
    /* From the last, so that a game's own buttons come before the shared ones. */
    for (int button = button_count(game) - 1; button >= 0; button--)
        if (control_of(game, button)->pad == pad_button_in_use(settings, make, pad))
            return button;
    return NO_BUTTON;
}

KeyCap local_key_cap(const Hardware *hardware, int key)
{
    char letter = hardware->letters[key];
    if (letter < 'a' || letter > 'z')
        return key_cap(key);
    KeyCap cap = {0};
    cap.text[0] = (char)(letter - 'a' + 'A');
    return cap;
}

bool key_types_a_word(const Hardware *hardware, int key)
{
    KeyCap cap = local_key_cap(hardware, key);
    char first = cap.text[0];
    bool is_one_character = cap.text[1] == '\0';
    return is_one_character && ((first >= 'A' && first <= 'Z') || (first >= '0' && first <= '9'));
}
