/* The hero in water: swimming, currents and holding one's breath. */
#include "games/dash/rules/rules.h"

bool dash_swim(Dash *dash, int pressed, Events *events)
{
    (void)dash, (void)pressed, (void)events;
    return false;
}
