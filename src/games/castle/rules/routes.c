/* Finding the way about the castle, by the exits that the player has walked. */
#include "games/castle/rules/rules.h"

Way castle_way_back(const Castle *castle, int from, Way way)
{
    int to = castle->rooms[from].exits[way];
    Way back = opposite_way(way);
    return castle->rooms[to].exits[back] == from ? back : NO_WAY;
}

/* Where an exit is known to lead, or NO_ROOM. No one stays in the lift, so it counts as where it lands. */
static int known_exit(const Room *room, Way way)
{
    if (!room->walked[way] || room->locks[way])
        return NO_ROOM;
    return room->exits[way] == LIFT ? REAR_VESTIBULE : room->exits[way];
}

/* A breadth-first search: rooms join the queue in order of distance, so the first path to each is shortest.
 */
Routes castle_routes(const Castle *castle, MonsterChoice monsters)
{
    Routes routes;
    for (int room = 0; room < ROOMS; room++) {
        routes.first_way[room] = NO_WAY;
        routes.steps[room] = NO_ROUTE;
    }
    routes.steps[castle->here] = 0;
    int queue[ROOMS] = {castle->here};
    int count = 1;
    for (int i = 0; i < count; i++) {
        int from = queue[i];
        bool is_start = from == castle->here;
        if (!is_start && castle->rooms[from].monster && monsters == STOP_AT_MONSTERS)
            continue;
        for (Way way = 0; way < WAYS; way++) {
            int to = known_exit(&castle->rooms[from], way);
            if (to == NO_ROOM || routes.steps[to] != NO_ROUTE)
                continue;
            routes.first_way[to] = is_start ? way : routes.first_way[from];
            routes.steps[to] = routes.steps[from] + 1;
            queue[count++] = to;
        }
    }
    return routes;
}
