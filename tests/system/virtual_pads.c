/* Pads for a machine that has none. It is loaded into the window with LD_PRELOAD, and turns keys into buttons
 * of SDL's virtual pads: F1 to F3 are Start on a Nintendo, an Xbox and a PlayStation pad, and F4 to F6 are
 * their bottom buttons. */
#include <SDL2/SDL.h>

enum { MAKES = 3 };
static const Uint16 VENDORS[MAKES] = {0x057e, 0x045e, 0x054c}, PRODUCTS[MAKES] = {0x2009, 0x028e, 0x09cc};

static SDL_Joystick *plug_in(int make)
{
    SDL_VirtualJoystickDesc pad = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = SDL_CONTROLLER_AXIS_MAX,
                                   .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                   .vendor_id = VENDORS[make],
                                   .product_id = PRODUCTS[make]};
    return SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
}

int SDL_PollEvent(SDL_Event *event)
{
    static SDL_Joystick *pads[MAKES];
    for (int make = 0; make < MAKES; make++)
        if (!pads[make])
            pads[make] = plug_in(make);
    if (!SDL_WaitEventTimeout(event, 0))
        return 0;
    if (event->type != SDL_KEYDOWN && event->type != SDL_KEYUP)
        return 1;
    int number = event->key.keysym.sym - SDLK_F1;
    if (number >= 0 && number < 2 * MAKES) {
        int button = number < MAKES ? SDL_CONTROLLER_BUTTON_START : SDL_CONTROLLER_BUTTON_A;
        SDL_JoystickSetVirtualButton(pads[number % MAKES], button, event->key.state);
        SDL_JoystickUpdate();
    }
    return 1;
}
