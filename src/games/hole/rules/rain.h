/* rain.h: in survival, toys fall from the sky into the next circle. Eight holes soon strip the town bare, and
 * this leaves them something to grow on, and to fight over. */
#pragma once

#include "games/hole/rules/state.h"

/* Adds to the town all that should have begun to fall by now. Which falls where follows from the seed. */
void let_it_rain(HoleGame *game);
