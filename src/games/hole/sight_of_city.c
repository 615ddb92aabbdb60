/* What an outside bot sees of the brick city: the map, the chain, and the pieces that are nearest. */
#include "games/hole/moves.h"

#include "games/hole/rules/bricks/bricks.h"

enum { MOST_PIECES_TOLD = 200 }; /* thousands are in view, which would make a line of a megabyte */

static void tell_building(const Bricks *bricks, int index, JsonWriter *json)
{
    const Building *building = &bricks->city.buildings[index];
    json_open_object(json, NULL);
    json_put_text(json, "name", building->name[ENGLISH]);
    put_centimetres(json, "x", building->foot.x);
    put_centimetres(json, "y", building->foot.z);
    put_centimetres(json, "radius", building->radius);
    put_centimetres(json, "height", building->height);
    json_put_number(json, "down", (int)(100 * demolition_progress(&bricks->demolition, index)));
    json_close_object(json);
}

void hole_tell_city(const HoleGame *game, JsonWriter *json)
{
    const Bricks *bricks = game->bricks;
    json_open_object(json, "city");
    put_centimetres(json, "radius", bricks->city.radius);
    json_put_number(json, "chain", bricks->chain);
    json_put_number(json, "chain_ticks", bricks->chain_ticks);
    json_open_array(json, "buildings");
    for (int i = 0; i < bricks->city.building_count; i++)
        tell_building(bricks, i, json);
    json_close_array(json);
    json_close_object(json);
    hole_tell_things(game, &game->holes[0], MOST_PIECES_TOLD, json);
}
