#include "cabinet/controls/bindings.h"

#include <stdio.h>
#include <string.h>

static const Control SHARED_CONTROLS[BUTTON_OWN] = {
    [BUTTON_UP] = {"up", {"위", "Up"}, {"ArrowUp"}, PAD_UP},
    [BUTTON_DOWN] = {"down", {"아래", "Down"}, {"ArrowDown"}, PAD_DOWN},
    [BUTTON_LEFT] = {"left", {"왼쪽", "Left"}, {"ArrowLeft"}, PAD_LEFT},
    [BUTTON_RIGHT] = {"right", {"오른쪽", "Right"}, {"ArrowRight"}, PAD_RIGHT},
    [BUTTON_CONFIRM] = {"confirm", {"확인", "Confirm"}, {"KeyX", "Enter", "Space"}, PAD_A},
    [BUTTON_BACK] = {"back", {"뒤로", "Back"}, {"KeyZ"}, PAD_B},
    [BUTTON_PAUSE] = {"pause", {"잠깐 멈춤", "Pause"}, {"Escape", "KeyP"}, PAD_PLUS},
    [BUTTON_MUTE] = {"mute", {"소리 끄기", "Mute"}, {"KeyM"}, PAD_NONE},
    [BUTTON_CODE] = {"code", {"코드 랩", "Code lab"}, {"KeyE"}, PAD_NONE},
};

int button_count(const Game *game)
{
    return BUTTON_OWN + (game ? game->view->control_count : 0);
}

const Control *control_of(const Game *game, int button)
{
    return button < BUTTON_OWN ? &SHARED_CONTROLS[button] : &game->view->controls[button - BUTTON_OWN];
}

static int usual_key(const Control *control, int slot)
{
    return control->keys[slot] ? key_named(control->keys[slot]) : KEY_NONE;
}

static Setting key_setting(const Control *control, int slot, Label *name)
{
    *name = text_format("key.%s.%d", control->id, slot);
    return (Setting){name->text, KEY_NONE, KEY_COUNT - 1, usual_key(control, slot)};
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
    for (int button = game ? BUTTON_OWN : 0; button < button_count(game) && key != KEY_NONE; button++) {
        for (int slot = 0; slot < KEYS_PER_CONTROL; slot++) {
            *found = (KeySlot){game, button, slot};
            if (key_in(settings, *found) == key)
                return true;
        }
    }
    return false;
}

void bind_key(Settings *settings, KeySlot slot, int key, bool swaps)
{
    KeySlot other;
    if (find_key(settings, slot.game, key, &other))
        put_key(settings, other, swaps ? key_in(settings, slot) : KEY_NONE);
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
    if ((game && find_key(settings, game, key, &slot)) || find_key(settings, NULL, key, &slot))
        return slot.button;
    return fixed_button(key);
}

bool bottom_button_confirms(const Settings *settings, PadMake make)
{
    int chosen = setting_value(settings, PAD_SWAP_SETTING);
    return chosen == AUTOMATIC ? pad_confirms_at_bottom(make) : chosen;
}

/* Controls are written for a pad whose right button confirms. */
static PadButton swapped_if_needed(const Settings *settings, PadMake make, PadButton pad)
{
    if (!bottom_button_confirms(settings, make))
        return pad;
    return pad == PAD_A ? PAD_B : pad == PAD_B ? PAD_A : pad;
}

int button_for_pad(const Settings *settings, PadMake make, const Game *game, PadButton pad)
{
    for (int button = button_count(game) - 1; button >= 0; button--)
        if (pad != PAD_NONE && control_of(game, button)->pad == swapped_if_needed(settings, make, pad))
            return button;
    return NO_BUTTON;
}

KeyCap local_key_cap(const Hardware *hardware, int key)
{
    char letter = hardware->letters[key];
    return letter >= 'a' && letter <= 'z' ? (KeyCap){{(char)(letter - 'a' + 'A')}} : key_cap(key);
}

bool key_types_a_word(const Hardware *hardware, int key)
{
    KeyCap cap = local_key_cap(hardware, key);
    char letter = (char)(cap.text[0] | ' ');
    return !cap.text[1] && ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9'));
}

static Label keys_of(const Settings *settings, const Hardware *hardware, const Game *game, const Hint *hint)
{
    Label keys = {0};
    int button = hint->button;
    bool is_four_ways = button == BUTTON_UP || hint->is_four_ways;
    for (int i = 0; i < (is_four_ways ? 4 : KEYS_PER_CONTROL); i++) {
        int key = is_four_ways ? bound_key(settings, control_of(game, button + i), 0)
                               : bound_key(settings, control_of(game, button), i);
        const char *between = !keys.text[0] ? "" : is_four_ways ? " " : " / ";
        if (key != KEY_NONE && !(game->view->hear && key_types_a_word(hardware, key)))
            keys = text_format("%s%s%s", keys.text, between, local_key_cap(hardware, key).text);
    }
    return keys;
}

static const char *pad_name(const Settings *settings, PadMake make, const Control *control, Language language)
{
    const char *name = pad_button_name(make, swapped_if_needed(settings, make, control->pad));
    return name ? name : SAY(language, "십자키 / 스틱", "D-pad / stick");
}

static void add_row(Legend *legend, const char *how, const char *what)
{
    if (legend->count == MOST_LEGEND_ROWS || !how[0])
        return;
    snprintf(legend->rows[legend->count].how, sizeof legend->rows[0].how, "%.90s", how);
    legend->rows[legend->count++].what = what;
}

Legend legend_for(const Settings *settings, const Hardware *hardware, const Game *game, const Ui *ui)
{
    Legend legend = {0};
    for (int button = 0; button < button_count(game); button++)
        memcpy(legend.keys[button],
               local_key_cap(hardware, bound_key(settings, control_of(game, button), 0)).text,
               sizeof(KeyCap));
    bool by_pointer =
        ui->device == DEVICE_TOUCH || (ui->device == DEVICE_MOUSE && !game->view->takes_no_mouse);
    if (game->view->hear && !by_pointer && ui->device != DEVICE_PAD)
        add_row(&legend, SAY(ui->language, "글자, Enter", "Words, Enter"),
                SAY(ui->language, "하고 싶은 일 쓰기", "Type what you do"));
    bool is_typed_only = game->view->hear && hardware->is_terminal; /* it has no buttons there */
    for (int i = is_typed_only ? game->view->hint_count : 0; i <= game->view->hint_count; i++) {
        static const Hint pause = {BUTTON_PAUSE, .meaning = {"잠깐 멈춤", "Pause"}};
        const Hint *hint = i < game->view->hint_count ? &game->view->hints[i] : &pause;
        const char *gesture = hint->gesture[ui->language], *meaning = hint->meaning[ui->language];
        if (by_pointer && gesture)
            add_row(&legend, gesture, meaning);
        else if (ui->device == DEVICE_PAD && !gesture && control_of(game, hint->button)->pad != PAD_NONE)
            add_row(&legend, pad_name(settings, hardware->pad, control_of(game, hint->button), ui->language),
                    meaning);
        else if (!by_pointer && ui->device != DEVICE_PAD && !gesture)
            add_row(&legend, keys_of(settings, hardware, game, hint).text, meaning);
    }
    if (ui->device == DEVICE_PAD)
        add_row(&legend, pad_button_name(hardware->pad, PAD_MINUS),
                SAY(ui->language, "확인과 뒤로 맞바꾸기", "Swap confirm and back"));
    return legend;
}
