/* hall.h: the menu, where each game has a machine, and a game's own page. */
#pragma once

#include "cabinet/screen.h"

extern const Screen MENU_SCREEN;
extern const Screen GAME_SCREEN; /* its subject is a game */

struct Hall *hall_create(void);
void hall_destroy(struct Hall *hall);
/* Shows a notice if the catalog has had to leave a game out. */
void tell_of_games_left_out(Cabinet *cabinet);
