/* bindings.h: which key or pad button is which of the arcade's buttons. `game` may be NULL, in menus. */
#pragma once

#include "cabinet/controls/keys.h"
#include "cabinet/controls/pads.h"
#include "games/game.h"
#include "runs/settings.h"

enum { NO_BUTTON = -1 };

static inline bool is_direction(int button)
{
    return button >= BUTTON_UP && button <= BUTTON_RIGHT;
}

int button_count(const Game *game);
const Control *control_of(const Game *game, int button);
int bound_key(const Settings *settings, const Control *control, int slot);
/* A button of some game, or a shared one, and one of its keys. */
typedef struct {
    const Game *game;
    int button, slot;
} KeySlot;

/* The shared buttons are one set, and each game's own are another. A key has one job in each set; in a game,
 * the job that it has there comes first. This finds the job in `game`'s set, or with NULL in the shared one.
 */
bool find_key(const Settings *settings, const Game *game, int key, KeySlot *found);
int key_in(const Settings *settings, KeySlot slot);
int count_keys(const Settings *settings, const Control *control);
/* A button of the same set that had the key gets this slot's old one if `swaps`, and else nothing. KEY_NONE
 * empties the slot. */
void bind_key(Settings *settings, KeySlot slot, int key, bool swaps);
void reset_keys(Settings *settings);

/* What is known of the player's own keyboard and pad. */
typedef struct {
    char letters[KEY_COUNT]; /* what each key types in their layout, where that is known; else 0 */
    PadMake pad;
    bool is_terminal;
} Hardware;

/* A game's own buttons come before the shared ones. */
int button_for_key(const Settings *settings, const Game *game, int key);
int button_for_pad(const Settings *settings, PadMake make, const Game *game, PadButton pad);
bool bottom_button_confirms(const Settings *settings, PadMake make);

KeyCap local_key_cap(const Hardware *hardware, int key);
/* A letter or a digit. In a game of typed commands it goes to the line, whatever it is bound to. */
bool key_types_a_word(const Hardware *hardware, int key);
/* Controls are written for a pad whose right button confirms. This is the button that does the job here. */
PadButton pad_button_in_use(const Settings *settings, PadMake make, PadButton pad);

/* legend.c: a game's help, for the device in hand. */
Legend legend_for(const Settings *settings, const Hardware *hardware, const Game *game, int mode,
                  const Ui *ui);
