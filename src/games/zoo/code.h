/* code.h: Zoo in the code lab, where a program's output sets a game up. */
#pragma once

#include "games/game.h"

/* The output is nothing, or two integers: the level and the binoculars. See CodeSetup.read_setup. */
bool zoo_read_printed_setup(Span output, Setup *setup, Problem *problem, size_t *fault);
