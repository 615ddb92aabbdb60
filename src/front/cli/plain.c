/* oraksil GAME --plain. */
#include "front/cli/commands.h"
#include "front/native/lines.h"
#include "front/native/requests.h"

int play_plain(const Arguments *arguments, Launch launch)
{
    if (arguments->flags[FLAG_SERVER])
        return hand_over(arguments, "oraksil-terminal"); /* which has the library for reaching one */
    return play_in_lines(arguments, launch, (Owner){0}, NULL);
}
