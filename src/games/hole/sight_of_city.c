/* What an outside bot sees of the city. */
#include "games/hole/moves.h"

void hole_tell_city(const HoleGame *game, JsonWriter *json)
{
    hole_tell_things(game, &game->holes[0], game->town.count, json);
}
