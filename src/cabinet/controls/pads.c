/* What each make of pad prints on its buttons. */
#include "cabinet/controls/pads.h"

static const char *const NAMES[PAD_BUTTON_COUNT][PAD_MAKES] = {
    [PAD_A] = {[PAD_NINTENDO] = "A", [PAD_XBOX] = "B", [PAD_PLAYSTATION] = "○"},
    [PAD_B] = {[PAD_NINTENDO] = "B", [PAD_XBOX] = "A", [PAD_PLAYSTATION] = "×"},
    [PAD_X] = {[PAD_NINTENDO] = "X", [PAD_XBOX] = "Y", [PAD_PLAYSTATION] = "△"},
    [PAD_Y] = {[PAD_NINTENDO] = "Y", [PAD_XBOX] = "X", [PAD_PLAYSTATION] = "□"},
    [PAD_L] = {[PAD_NINTENDO] = "L", [PAD_XBOX] = "LB", [PAD_PLAYSTATION] = "L1"},
    [PAD_R] = {[PAD_NINTENDO] = "R", [PAD_XBOX] = "RB", [PAD_PLAYSTATION] = "R1"},
    [PAD_MINUS] = {[PAD_NINTENDO] = "-", [PAD_XBOX] = "View", [PAD_PLAYSTATION] = "Share"},
    [PAD_PLUS] = {[PAD_NINTENDO] = "+", [PAD_XBOX] = "Menu", [PAD_PLAYSTATION] = "Options"},
    [PAD_ZL] = {[PAD_NINTENDO] = "ZL", [PAD_XBOX] = "LT", [PAD_PLAYSTATION] = "L2"},
    [PAD_ZR] = {[PAD_NINTENDO] = "ZR", [PAD_XBOX] = "RT", [PAD_PLAYSTATION] = "R2"},
};

const char *pad_button_name(PadMake make, PadButton button)
{
    return NAMES[button][make];
}

bool pad_confirms_at_bottom(PadMake make)
{
    return make != PAD_NINTENDO;
}
