/* Castle's state as bytes, and as JSON. The plan is not among the bytes: the seed gives it again. */
#include "games/castle/rules/rules.h"

#include "base/utf8.h"

enum { LARGEST_COUNT = 1000000, LARGEST_TREASURE = LEAST_HOARD + TREASURE_SPREAD - 1 };

/* Only what play can change. Where a room is, and where its exits lead, come from the seed. */
static void archive_room(Room *room, Archive *archive)
{
    archive_int(archive, &room->treasure, 0, LARGEST_TREASURE);
    archive_int(archive, &room->monster, 0, MONSTERS - 1);
    archive_int(archive, &room->key, 0, GOLD_KEY);
    archive_bool(archive, &room->visited);
    archive_bool(archive, &room->seen);
    for (int way = 0; way < WAYS; way++) {
        archive_int(archive, &room->locks[way], 0, GOLD_KEY);
        archive_bool(archive, &room->walked[way]);
    }
}

static void archive_name_given(Castle *castle, Archive *archive)
{
    archive_int(archive, &castle->name_length, 0, LONGEST_NAME);
    for (int i = 0; i < castle->name_length; i++) {
        archive_int(archive, &castle->name[i], ' ', LAST_CHARACTER);
        archive_require(archive, !steers_text((uint32_t)castle->name[i]));
    }
}

/* A file may come from anywhere, so it refuses what no game could reach: standing in the lift, say. */
void castle_archive(void *state, Archive *archive)
{
    Castle *castle = state;
    archive_bits(archive, &castle->rng.state);
    archive_int(archive, &castle->phase, 0, CASTLE_GAVE_UP);
    archive_int(archive, &castle->here, FIRST_ROOM, ROOMS - 1);
    archive_require(archive, room_here(castle)->exists && castle->here != LIFT);
    archive_name_given(castle, archive);
    archive_int(archive, &castle->strength, 0, LARGEST_COUNT);
    archive_int(archive, &castle->wealth, 0, LARGEST_COUNT);
    archive_int(archive, &castle->turns, 0, LARGEST_COUNT);
    archive_int(archive, &castle->kills, 0, ROOMS);
    for (int item = TORCH; item < ITEMS; item++) {
        int most = item == FOOD ? LARGEST_COUNT : 1;
        archive_int(archive, &castle->owned[item], 0, most);
    }
    archive_bool(archive, &castle->is_shopping);
    archive_bool(archive, &castle->has_paid_for_visit);
    archive_bool(archive, &castle->is_cornered);
    for (int room = FIRST_ROOM; room < ROOMS; room++)
        if (castle->rooms[room].exists)
            archive_room(&castle->rooms[room], archive);
    archive_require(archive, !castle->is_cornered || room_here(castle)->monster);
}

void castle_report(const void *state, Buffer *json)
{
    const Castle *castle = state;
    buffer_printf(json, ",\"room\":%d,\"turns\":%d,\"strength\":%d,\"wealth\":%d,\"food\":%d,\"kills\":%d",
                  castle->here, castle->turns, castle->strength, castle->wealth, castle->owned[FOOD],
                  castle->kills);
}

void castle_inspect(const void *state, Buffer *json)
{
    const Castle *castle = state;
    buffer_printf(json, ",\"monster\":%d,\"treasure\":%d", room_here(castle)->monster,
                  room_here(castle)->treasure);
}
