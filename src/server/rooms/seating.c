/* Coming into a room, changing places in it, and leaving it. */
#include "server/rooms/seating.h"

#include "base/numbers.h"
#include "server/rooms/readiness.h"

#include <string.h>

bool room_is_empty(const Room *room)
{
    for (int place = 0; place < MOST_MEMBERS; place++)
        if (room->members[place].is_taken)
            return false;
    return true;
}

int ticks_deserted(const Room *room)
{
    int ticks = LOBBY_RETURN_TICKS;
    for (int place = 0; place < MOST_MEMBERS; place++) {
        const Member *member = &room->members[place];
        if (member->guest)
            return NOT_DESERTED;
        if (member->is_taken)
            ticks = min_int(ticks, member->away_ticks);
    }
    return ticks;
}

/* ---- Finding a place ----------------------------------------------------------------------------------- */

static bool is_away(const Member *member)
{
    return member->is_taken && !member->guest;
}

static int first_free_place(const Room *room, int from, int until)
{
    for (int place = from; place < until; place++)
        if (!room->members[place].is_taken)
            return place;
    return NO_PLACE;
}

/* No seat is free during a game. */
static int free_seat(const Room *room)
{
    if (room_has_game_on(room))
        return NO_PLACE;
    return first_free_place(room, 0, online_seat_count(room->game));
}

static int free_watchers_place(const Room *room)
{
    return first_free_place(room, MOST_SEATS, MOST_MEMBERS);
}

/* One that another tab of the ticket's browser has. */
static int seat_of_other_tab(const Room *room, uint64_t ticket, bool wants_one_that_is_away)
{
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        const Member *member = &room->members[seat];
        if (tickets_share_a_browser(member->ticket, ticket) && is_away(member) == wants_one_that_is_away)
            return seat;
    }
    return NO_PLACE;
}

/* Between games, the one whose player has been away the longest. */
static int deserted_seat(const Room *room)
{
    if (room_has_game_on(room))
        return NO_PLACE;
    int found = NO_PLACE;
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        const Member *member = &room->members[seat];
        if (is_away(member) && (found == NO_PLACE || member->away_ticks > room->members[found].away_ticks))
            found = seat;
    }
    return found;
}

/* A new tab goes on from one that was closed. But while both are open they are two people. */
static int place_for(const Room *room, const Guest *guest)
{
    for (int place = 0; place < MOST_MEMBERS; place++)
        if (room->members[place].is_taken && room->members[place].ticket == guest->ticket)
            return place;
    if (guest->only_watches)
        return free_watchers_place(room);
    int place = seat_of_other_tab(room, guest->ticket, true);
    if (place == NO_PLACE)
        place = free_seat(room);
    if (place == NO_PLACE)
        place = free_watchers_place(room);
    return place;
}

int seat_offered_to(const Room *room, int place)
{
    if (place < MOST_SEATS)
        return NO_PLACE;
    uint64_t ticket = room->members[place].ticket;
    int seat = seat_of_other_tab(room, ticket, true);
    if (seat == NO_PLACE)
        seat = free_seat(room);
    if (seat == NO_PLACE)
        seat = deserted_seat(room);
    if (seat == NO_PLACE)
        seat = seat_of_other_tab(room, ticket, false);
    return seat;
}

/* ---- Coming and going ---------------------------------------------------------------------------------- */

static void put_member(Room *room, int place, Member member)
{
    member.is_ready = false;
    room->members[place] = member;
    if (member.guest)
        member.guest->place = place;
    if (place < MOST_SEATS)
        referee_forget_inputs(&room->referee, place);
}

/* Where bots can play, one takes over. Elsewhere nobody is ready any longer: that was for another rival. */
static void note_change_of_player(Room *room)
{
    if (!room->game->online->has_bots)
        forget_who_is_ready(room);
}

bool admit_guest(Room *room, Guest *guest)
{
    int place = place_for(room, guest);
    if (place == NO_PLACE)
        return false;
    Member member = room->members[place];
    if (member.guest) /* its old connection has not yet been seen to drop */
        guest_turn_away(member.guest, REFUSED_REPLACED);
    member.is_taken = true;
    member.guest = guest;
    member.ticket = guest->ticket;
    member.wire_version = guest->wire_version;
    member.newest_rules = guest->newest_rules;
    member.away_ticks = 0;
    if (guest->name[0]) /* or else a name that was typed in the lobby lasts through a reload */
        memcpy(member.name, guest->name, NAME_BYTES);
    put_member(room, place, member);
    guest->phase = GUEST_INSIDE;
    guest->room = room;

    room_tell_rules(room, guest);
    room_tell_who_is_here(room);
    if (room_has_game_on(room))
        room_send_snapshot(room, guest);
    return true;
}

static void vacate(Room *room, int place)
{
    bool is_seat = place < MOST_SEATS;
    put_member(room, place, (Member){0});
    if (is_seat)
        note_change_of_player(room);
    if (is_seat && room_has_game_on(room) && !room->game->online->has_bots)
        room_end_game(room);
    else
        room_tell_who_is_here(room);
}

void see_guest_off(Room *room, Guest *guest)
{
    vacate(room, guest->place);
    guest_hang_up(guest);
}

void lose_guest(Room *room, const Guest *guest)
{
    if (guest->place >= MOST_SEATS) {
        vacate(room, guest->place);
        return;
    }
    room->members[guest->place].guest = NULL;
    room->members[guest->place].is_ready = false;
    room_tell_who_is_here(room);
}

void rename_member(Room *room, int place, Span name)
{
    char tidy[NAME_BYTES] = "";
    copy_tidy_name(name, tidy);
    if (strcmp(tidy, room->members[place].name) == 0)
        return;
    memcpy(room->members[place].name, tidy, NAME_BYTES);
    room_tell_who_is_here(room);
}

/* ---- Changing places ----------------------------------------------------------------------------------- */

/* If its player is here, which they are only in another tab, that tab watches from now on. */
static void seat_watcher(Room *room, int place, int seat)
{
    Member watcher = room->members[place];
    Member player = room->members[seat];
    if (!watcher.name[0] && tickets_share_a_browser(watcher.ticket, player.ticket))
        memcpy(watcher.name, player.name, NAME_BYTES);
    if (!player.guest)
        player = (Member){0};
    put_member(room, seat, watcher);
    put_member(room, place, player);
    note_change_of_player(room);
    room_tell_who_is_here(room);

    /* A client learns whose side it is on as a game begins. */
    if (room_has_game_on(room))
        room_send_snapshot(room, watcher.guest);
    if (room_has_game_on(room) && player.guest)
        room_send_snapshot(room, player.guest);
}

void take_offered_seat(Room *room, int place, int seat)
{
    if (seat == seat_offered_to(room, place))
        seat_watcher(room, place, seat);
}

void give_up_seat(Room *room, int seat)
{
    int place = free_watchers_place(room);
    if (seat >= MOST_SEATS || room_has_game_on(room) || place == NO_PLACE)
        return;
    put_member(room, place, room->members[seat]);
    vacate(room, seat);
}

void clear_seat(Room *room, int seat)
{
    Guest *guest = room->members[seat].guest;
    if (guest && free_watchers_place(room) != NO_PLACE) {
        give_up_seat(room, seat);
        return;
    }
    if (guest)
        guest_turn_away(guest, REFUSED_FULL);
    vacate(room, seat);
}

/* ---- Time ---------------------------------------------------------------------------------------------- */

static void wait_for_return(Room *room, int seat)
{
    int patience = room_has_game_on(room) ? GAME_RETURN_TICKS : LOBBY_RETURN_TICKS;
    room->members[seat].away_ticks++;
    if (room->members[seat].away_ticks > patience)
        vacate(room, seat);
}

/* An older client has no way to ask for a seat. It may be a player's new tab, waiting for the old one's. */
static void seat_older_watcher(Room *room, int place)
{
    int seat = free_seat(room);
    int deserted = deserted_seat(room);
    if (seat == NO_PLACE && deserted != NO_PLACE && room->members[deserted].away_ticks > GAME_RETURN_TICKS)
        seat = deserted;
    if (seat != NO_PLACE)
        seat_watcher(room, place, seat);
}

void advance_seating(Room *room)
{
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (is_away(&room->members[seat]))
            wait_for_return(room, seat);
    for (int place = MOST_SEATS; place < MOST_MEMBERS; place++)
        if (room->members[place].guest && room->members[place].wire_version < LOBBY_WIRE_VERSION)
            seat_older_watcher(room, place);
}
