/* settings.h: the screens on which settings are chosen and keys are bound. */
#pragma once

#include "cabinet/screen.h"

/* The subject of both is the game in hand, if there is one. */
extern const Screen SETTINGS_SCREEN, KEYS_SCREEN;

/* ---- options.c: those of a game's options that are among the settings ---- */

bool is_a_setting(const Option *option);
/* The setting points into `name`. */
Setting option_setting(const Game *game, const Option *option, Label *name);
/* Gives a setup the options that the player has chosen. */
void apply_options(const Cabinet *cabinet, const Game *game, Origin origin, Setup *setup);

/* ---- key_prompt.c: the card that asks for a key ---- */

struct KeyPrompt *key_prompt_create(void);
bool is_waiting_for_key(const Cabinet *cabinet);
/* The key that was pressed while one was being waited for. */
void take_key_to_bind(Cabinet *cabinet, int key);
