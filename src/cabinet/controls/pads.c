#include "cabinet/controls/pads.h"

static const char *const NAMES[PAD_BUTTON_COUNT][PAD_MAKES] = {
    /*              Nintendo, Xbox, PlayStation */
    [PAD_A] = {"A", "B", "○"},
    [PAD_B] = {"B", "A", "×"},
    [PAD_X] = {"X", "Y", "△"},
    [PAD_Y] = {"Y", "X", "□"},
    [PAD_L] = {"L", "LB", "L1"},
    [PAD_R] = {"R", "RB", "R1"},
    [PAD_MINUS] = {"-", "View", "Share"},
    [PAD_PLUS] = {"+", "Menu", "Options"},
};

const char *pad_button_name(PadMake make, PadButton button)
{
    return NAMES[button][make];
}

bool pad_confirms_at_bottom(PadMake make)
{
    return make != PAD_NINTENDO;
}
