/* pads.h: makes of pad. Their buttons are in the same places, but have other names, and another confirms. */
#pragma once

#include "games/view.h"

typedef enum { PAD_NINTENDO, PAD_XBOX, PAD_PLAYSTATION, PAD_MAKES } PadMake;

/* What is printed on it. NULL for the D-pad. */
const char *pad_button_name(PadMake make, PadButton button);
bool pad_confirms_at_bottom(PadMake make);
