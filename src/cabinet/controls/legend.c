/* Writing a game's help from its hints, with the keys, pad buttons or gestures of the device in hand. */
#include "cabinet/controls/bindings.h"

#include <stdio.h>
#include <string.h>

enum { DIRECTION_COUNT = 4 };

static const Hint PAUSE_HINT = {.button = BUTTON_PAUSE, .meaning = {"잠깐 멈춤", "Pause"}};

typedef enum { BY_KEYS, BY_POINTER, BY_PAD } Means;

/* All that a legend is written from. */
typedef struct {
    const Settings *settings;
    const Hardware *hardware;
    const Game *game;
    Language language;
    Means means;
    bool has_mouse_in_hand;
} Reader;

static Means means_for(const Game *game, Device device)
{
    if (device == DEVICE_PAD)
        return BY_PAD;
    if (device == DEVICE_TOUCH || (device == DEVICE_MOUSE && !game->view->takes_no_mouse))
        return BY_POINTER;
    return BY_KEYS;
}

static void add_key(const Reader *reader, int button, int slot, const char *between, Label *keys)
{
    int key = bound_key(reader->settings, control_of(reader->game, button), slot);
    bool goes_to_the_line = reader->game->view->hear && key_types_a_word(reader->hardware, key);
    /* The player may have chosen the key for something else before the game had this control. */
    bool is_taken = button >= BUTTON_OWN && button_for_key(reader->settings, reader->game, key) != button;
    if (key == KEY_NONE || goes_to_the_line || is_taken)
        return;
    if (!keys->text[0])
        between = "";
    *keys = text_format("%s%s%s", keys->text, between, local_key_cap(reader->hardware, key).text);
}

/* The first key of each of four directions, "↑ ↓ ← →", or all the keys of one button, "X / Enter". */
static Label keys_for(const Reader *reader, const Hint *hint)
{
    Label keys = {0};
    if (hint->button == BUTTON_UP || hint->is_four_ways) {
        for (int i = 0; i < DIRECTION_COUNT; i++)
            add_key(reader, hint->button + i, 0, " ", &keys);
    } else {
        for (int slot = 0; slot < KEYS_PER_CONTROL; slot++)
            add_key(reader, hint->button, slot, " / ", &keys);
    }
    return keys;
}

/* Empty if no button of a pad does it. */
static const char *pad_button_for(const Reader *reader, const Hint *hint)
{
    static const Phrase WAYS[] = {[PAD_UP] = {"십자키 ↑", "D-pad ↑"},
                                  [PAD_DOWN] = {"십자키 ↓", "D-pad ↓"},
                                  [PAD_LEFT] = {"십자키 ←", "D-pad ←"},
                                  [PAD_RIGHT] = {"십자키 →", "D-pad →"}};
    PadMake make = reader->hardware->pad;
    PadButton pad = control_of(reader->game, hint->button)->pad;
    if (pad == PAD_NONE)
        return "";
    if (hint->button == BUTTON_UP || hint->is_four_ways)
        return SAY(reader->language, "십자키 / 스틱", "D-pad / stick");
    if (pad <= PAD_RIGHT)
        return WAYS[pad][reader->language];
    return pad_button_name(make, pad_button_in_use(reader->settings, make, pad));
}

static void add_row(Legend *legend, const char *how, const char *what)
{
    if (legend->count == MOST_LEGEND_ROWS || !how[0])
        return;
    snprintf(legend->rows[legend->count].how, sizeof legend->rows[0].how, "%.90s", how);
    legend->rows[legend->count].what = what;
    legend->count++;
}

/* A hint with a gesture is for pointers only, and one without is for keys and pads. */
static void add_hint(const Reader *reader, const Hint *hint, Legend *legend)
{
    const char *gesture = hint->gesture[reader->language];
    const char *meaning = hint->meaning[reader->language];
    if (gesture && reader->means == BY_POINTER)
        add_row(legend, gesture, meaning);
    else if (!gesture && reader->means == BY_PAD)
        add_row(legend, pad_button_for(reader, hint), meaning);
    else if (!gesture && (reader->means == BY_KEYS || (reader->has_mouse_in_hand && hint->shows_with_mouse)))
        add_row(legend, keys_for(reader, hint).text, meaning);
}

static bool is_for_mode(const Hint *hint, int mode)
{
    return hint->modes == 0 || (hint->modes >> mode & 1) != 0;
}

Legend legend_for(const Settings *settings, const Hardware *hardware, const Game *game, int mode,
                  const Ui *ui)
{
    const View *view = game->view;
    Language language = ui->language;
    Reader reader = {.settings = settings,
                     .hardware = hardware,
                     .game = game,
                     .language = language,
                     .means = means_for(game, ui->device),
                     .has_mouse_in_hand = ui->device == DEVICE_MOUSE};
    Legend legend = {0};
    for (int button = 0; button < button_count(game); button++) {
        KeyCap cap = local_key_cap(hardware, bound_key(settings, control_of(game, button), 0));
        memcpy(legend.keys[button], cap.text, sizeof cap.text);
        cap = local_key_cap(hardware, bound_key(settings, control_of(game, button), 1));
        memcpy(legend.second_keys[button], cap.text, sizeof cap.text);
        if (button > BUTTON_RIGHT)
            snprintf(legend.pad[button], sizeof legend.pad[button], "%s",
                     pad_button_for(&reader, &(Hint){.button = button}));
    }
    if (view->hear && reader.means == BY_KEYS)
        add_row(&legend, SAY(language, "글자, Enter", "Words, Enter"),
                SAY(language, "하고 싶은 일 쓰기", "Type what you do"));
    bool is_typed_only = view->hear && hardware->is_terminal; /* it has no buttons there */
    if (view->hear && reader.means == BY_KEYS && !is_typed_only)
        add_row(&legend, "Tab", SAY(language, "입력 칸에서 단추로", "From the line to the buttons"));
    for (int i = 0; i < view->hint_count; i++)
        if (!is_typed_only && is_for_mode(&view->hints[i], mode))
            add_hint(&reader, &view->hints[i], &legend);
    add_hint(&reader, &PAUSE_HINT, &legend);
    if (reader.means == BY_PAD)
        add_row(&legend, pad_button_name(hardware->pad, PAD_MINUS),
                SAY(language, "확인과 뒤로 맞바꾸기", "Swap confirm and back"));
    return legend;
}
