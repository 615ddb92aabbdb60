/* Waiting for everyone to be ready, but not for ever. */
#include "server/rooms/readiness.h"

#include "server/rooms/seating.h"

/* Its Start button is all that it has to say that it is ready with, and it is not told who is waiting. */
static bool has_older_client(const Member *member)
{
    return member->is_taken && member->wire_version < LOBBY_WIRE_VERSION;
}

static bool has_only_older_clients(const Room *room)
{
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (room->members[seat].is_taken && !has_older_client(&room->members[seat]))
            return false;
    return true;
}

static bool has_enough_players(const Room *room)
{
    unsigned every_seat = (1u << online_seat_count(room->game)) - 1;
    return room->game->online->has_bots || room_taken_seats(room) == every_seat;
}

static bool has_anyone_said_ready(const Room *room)
{
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (room->members[seat].is_ready)
            return true;
    return false;
}

/* An older client expects to be started by others. It is waited for only when it has a result to read. */
unsigned ready_seats(const Room *room)
{
    unsigned seats = 0;
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        const Member *member = &room->members[seat];
        bool need_not_say = member->guest && has_older_client(member) && !member->has_seen_a_game;
        if (member->is_ready || need_not_say)
            seats |= 1u << seat;
    }
    return seats;
}

static unsigned unready_seats(const Room *room)
{
    return room_taken_seats(room) & ~ready_seats(room);
}

/* Among themselves, older clients keep the rule that they were made for: anyone's Start starts the game. */
bool is_ready_to_start(const Room *room)
{
    if (!has_anyone_said_ready(room) || !has_enough_players(room))
        return false;
    return unready_seats(room) == 0 || has_only_older_clients(room);
}

void set_ready(Room *room, int place, bool is_ready)
{
    Member *member = &room->members[place];
    if (place >= MOST_SEATS || room_has_game_on(room) || !has_enough_players(room))
        return;
    if (member->is_ready == is_ready)
        return;
    member->is_ready = is_ready;
    if (!is_ready_to_start(room)) /* or else they are about to be told of the game */
        room_tell_who_is_here(room);
}

void forget_who_is_ready(Room *room)
{
    for (int seat = 0; seat < MOST_SEATS; seat++)
        room->members[seat].is_ready = false;
    room->hurry_ticks = 0;
}

/* ---- Hurrying ------------------------------------------------------------------------------------------ */

/* There is no point in freeing a seat that neither a bot nor a watcher could take. */
static bool would_hurrying_help(const Room *room)
{
    if (room->game->online->has_bots)
        return true;
    for (int place = MOST_SEATS; place < MOST_MEMBERS; place++)
        if (room->members[place].guest)
            return true;
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (room->members[seat].guest && has_older_client(&room->members[seat]))
            return true;
    return false;
}

bool can_hurry_the_rest(const Room *room, int place)
{
    return room->members[place].is_ready && room->hurry_ticks == 0 && unready_seats(room) != 0
           && would_hurrying_help(room);
}

void hurry_the_rest(Room *room, int place)
{
    if (!can_hurry_the_rest(room, place))
        return;
    room->hurry_ticks = HURRY_TICKS;
    room_tell_who_is_here(room);
}

/* An older client was not shown the countdown, so it keeps its seat. It has had time to read its result. */
static void stop_waiting(Room *room)
{
    for (int seat = 0; seat < MOST_SEATS; seat++)
        room->members[seat].has_seen_a_game = false;
    unsigned late_seats = unready_seats(room);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (late_seats & (1u << seat))
            clear_seat(room, seat);
}

void advance_hurry(Room *room)
{
    if (room->hurry_ticks == 0)
        return;
    room->hurry_ticks--;
    if (!has_anyone_said_ready(room))
        room->hurry_ticks = 0;
    else if (room->hurry_ticks == 0)
        stop_waiting(room);
    if (room->hurry_ticks % TICKS_PER_SECOND == 0)
        room_tell_who_is_here(room);
}
