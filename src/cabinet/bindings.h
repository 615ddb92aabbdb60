/* bindings.h: which key or pad button is which of the arcade's buttons. `game` may be NULL, in menus. */
#pragma once

#include "cabinet/data/settings.h"
#include "cabinet/keys.h"
#include "games/game.h"

enum { NO_BUTTON = -1 };

int button_count(const Game *game);
const Control *control_of(const Game *game, int button);
int bound_key(const Settings *settings, const Control *control, int slot);
/* Takes the key away from whatever it would clash with. KEY_NONE empties the slot. */
void bind_key(Settings *settings, const Game *game, int button, int slot, int key);
void reset_keys(Settings *settings);

/* A game's own buttons come before the shared ones. */
int button_for_key(const Settings *settings, const Game *game, int key);
int button_for_pad(const Settings *settings, const Game *game, PadButton pad);

/* `letters` says what each key types in the player's layout, where that is known; else it is 0. */
KeyCap local_key_cap(const char letters[KEY_COUNT], int key);
Legend legend_for(const Settings *settings, const char letters[KEY_COUNT], const Game *game, const Ui *ui);
