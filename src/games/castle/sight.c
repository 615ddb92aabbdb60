/* What an outside bot is told: the gauges, the bag, the room, and the map as far as it has been discovered.
 */
#include "games/castle/moves.h"

#include "games/castle/view/screen/sights.h"

#include <ctype.h>

Label castle_room_label(const Castle *castle, int room)
{
    MapPlace place = castle->rooms[room].place;
    if (!castle->rooms[room].seen)
        return text_format("dark room %d %d %d", place.column, place.row, place.floor);
    Label label = text_format("%s", ROOM_WORDS[room].name[ENGLISH]);
    label.text[0] = (char)tolower((unsigned char)label.text[0]);
    return label;
}

static const char *key_name(int key)
{
    if (key == NO_ITEM)
        return NULL;
    return ITEM_WORDS[key].name[ENGLISH];
}

/* ---- The map ---- */

/* Daylight shows even in the dark, but the lift's notice needs a light. */
static const char *sign_on_exit(const Room *room, Way way)
{
    if (room->exits[way] == WAY_OUT)
        return "daylight";
    if (room->exits[way] == LIFT && room->seen)
        return "lift";
    return NULL;
}

/* No one stays in the lift, so its gate leads to where it lands. */
static void put_exit(JsonWriter *json, const Castle *castle, const Room *room, Way way)
{
    int beyond = room->exits[way];
    if (beyond == LIFT)
        beyond = REAR_VESTIBULE;
    json_open_object(json, WAY_NAMES[way][ENGLISH]);
    if (room->walked[way])
        json_put_text(json, "to", castle_room_label(castle, beyond).text);
    else
        json_put_null(json, "to");
    json_put_text_or_null(json, "lock", key_name(room->locks[way]));
    json_put_text_or_null(json, "sign", sign_on_exit(room, way));
    json_close_object(json);
}

/* In the dark a monster is only a shape, and what lies on the floor is not known. */
static void put_contents(JsonWriter *json, const Room *room)
{
    int monster_seen = room->seen ? room->monster : NO_MONSTER;
    if (room->monster)
        json_put_text(json, "monster", MONSTER_WORDS[monster_seen].name[ENGLISH]);
    else
        json_put_null(json, "monster");
    json_put_number_or_null(json, "gold", room->treasure, room->seen);
    json_put_text_or_null(json, "key", room->seen ? key_name(room->key) : NULL);
}

static void put_room(JsonWriter *json, const Castle *castle, int index)
{
    const Room *room = &castle->rooms[index];
    json_open_object(json, castle_room_label(castle, index).text);
    json_put_number(json, "x", room->place.column);
    json_put_number(json, "y", room->place.row);
    json_put_number(json, "floor", room->place.floor);
    put_contents(json, room);
    json_open_object(json, "exits");
    for (Way way = 0; way < WAYS; way++)
        if (room->exits[way])
            put_exit(json, castle, room, way);
    json_close_object(json);
    json_close_object(json);
}

/* The room that has been visited at this place, or NO_ROOM. */
static int room_on_map_at(const Castle *castle, MapPlace place)
{
    for (int index = FIRST_ROOM; index < ROOMS; index++) {
        const Room *room = &castle->rooms[index];
        bool is_there = room->place.floor == place.floor && room->place.row == place.row
                        && room->place.column == place.column;
        if (is_there && room->visited && index != LIFT)
            return index;
    }
    return NO_ROOM;
}

/* In the order of their places: that of their numbers would hint at which room a dark one is. */
static void put_map(JsonWriter *json, const Castle *castle)
{
    json_open_object(json, "map");
    for (int floor = CELLAR; floor <= UPSTAIRS; floor++) {
        for (int i = 0; i < MAP_ROWS * MAP_COLUMNS; i++) {
            MapPlace place = {.column = i % MAP_COLUMNS, .row = i / MAP_COLUMNS, .floor = floor};
            int room = room_on_map_at(castle, place);
            if (room != NO_ROOM)
                put_room(json, castle, room);
        }
    }
    json_close_object(json);
}

/* ---- The room ---- */

/* The narrator's own lines: the answer to "look", and the odds that examining a monster gives. */
static void put_text(JsonWriter *json, const Castle *castle)
{
    Story story = {0};
    Teller teller = teller_for(castle, ENGLISH, &story);
    Monster monster = (Monster)room_here(castle)->monster;
    if (castle->phase == CASTLE_NAMING)
        tell_opening(teller);
    else
        tell_room(teller);
    if (monster != NO_MONSTER && castle_is_lit(castle))
        tell_odds(teller, monster);

    Buffer line = {0};
    json_open_array(json, "text");
    for (Span lines = story_all(&story, ENGLISH); lines.size > 0;) {
        buffer_set(&line, story_take_line(&lines).text);
        json_put_text(json, NULL, buffer_text(&line));
    }
    json_close_array(json);
    buffer_free(&line);
}

static void put_things(JsonWriter *json, const Castle *castle)
{
    Sights sights = castle_sights_here(castle);
    json_open_array(json, "things");
    for (int i = 0; i < sights.count; i++)
        json_put_text(json, NULL, thing_name(sights.list[i], ENGLISH).text);
    json_close_array(json);
}

/* ---- The player ---- */

static void put_bag(JsonWriter *json, const Castle *castle)
{
    json_open_array(json, "bag");
    for (int item = TORCH; item < ITEMS; item++)
        if (item != FOOD && castle->owned[item])
            json_put_text(json, NULL, ITEM_WORDS[item].name[ENGLISH]);
    json_close_array(json);
}

static void put_prices(JsonWriter *json)
{
    json_open_object(json, "prices");
    for (int item = TORCH; item <= ARMOUR; item++)
        json_put_number(json, ITEM_WORDS[item].name[ENGLISH], PRICES[item]);
    json_close_object(json);
}

void castle_tell_state(const void *state, int seat, JsonWriter *json)
{
    (void)seat;
    const Castle *castle = state;
    json_put_number(json, "strength", castle->strength);
    json_put_number(json, "gold", castle->wealth);
    json_put_number(json, "food", castle->owned[FOOD]);
    json_put_number(json, "turns", castle->turns);
    json_put_number(json, "kills", castle->kills);
    json_put_number(json, "score", castle_score(castle));
    put_bag(json, castle);
    put_prices(json);
    json_put_truth(json, "shopping", castle->has_paid_for_visit);
    json_put_truth(json, "cornered", castle->is_cornered);
    json_put_text(json, "room", castle_room_label(castle, castle->here).text);
    put_text(json, castle);
    put_things(json, castle);
    put_map(json, castle);
}
