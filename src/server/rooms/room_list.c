/* Passing on what the guests say, and letting time pass in every room. */
#include "server/rooms/room_list.h"

#include "base/memory.h"
#include "server/rooms/entrance.h"
#include "server/rooms/readiness.h"
#include "server/rooms/seating.h"

#include <ctype.h>
#include <stdlib.h>

/* ---- Inside a room ------------------------------------------------------------------------------------- */

static int count_costly_games(const RoomList *list)
{
    int count = 0;
    for (int i = 0; i < list->room_count; i++)
        if (room_has_game_on(list->rooms[i]) && list->rooms[i]->game->rules->is_costly)
            count++;
    return count;
}

static void say_it_is_too_busy(Room *room)
{
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (room->members[seat].is_ready)
            guest_send(room->members[seat].guest, (Message){.kind = WIRE_REFUSED, .refusal = REFUSED_BUSY});
    forget_who_is_ready(room);
    room_tell_who_is_here(room);
}

static void start_if_ready(const RoomList *list, Room *room)
{
    if (!is_ready_to_start(room))
        return;
    if (room->game->rules->is_costly && count_costly_games(list) >= MOST_COSTLY_GAMES)
        say_it_is_too_busy(room);
    else
        room_start_game(room, list->host.seed_for_a_game());
}

static void take_input(Room *room, int place, const Message *message)
{
    Input input = {.tick = message->tick, .action = message->actions.list[0]};
    if (place < MOST_SEATS && room_has_game_on(room))
        referee_take_input(&room->referee, place, input);
}

/* An older client can be let into a room that has been opened again, but cannot be told that the game on its
 * screen is lost. It would wait for a snapshot for ever. */
static void take_wish_for_snapshot(Room *room, Guest *guest)
{
    if (room_has_had_a_game(room) || guest->wire_version >= LOBBY_WIRE_VERSION) {
        guest->wants_snapshot = true;
        return;
    }
    guest_send(guest, (Message){.kind = WIRE_REFUSED, .refusal = REFUSED_NO_ROOM});
    see_guest_off(room, guest);
}

/* What comes at the wrong time is ignored: it may have crossed with the news on its way. */
static bool hear_member(Guest *guest, const Message *message)
{
    Room *room = guest->room;
    switch (message->kind) {
    case WIRE_START: set_ready(room, guest->place, true); break;
    case WIRE_NOT_READY: set_ready(room, guest->place, false); break;
    case WIRE_HURRY: hurry_the_rest(room, guest->place); break;
    case WIRE_SIT: take_offered_seat(room, guest->place, message->seat); break;
    case WIRE_JUST_WATCH: give_up_seat(room, guest->place); break;
    case WIRE_NAME: rename_member(room, guest->place, message->name); break;
    case WIRE_INPUT: take_input(room, guest->place, message); break;
    case WIRE_WANT_SNAPSHOT: take_wish_for_snapshot(room, guest); break;
    case WIRE_LEAVE: see_guest_off(room, guest); break;
    default: return false;
    }
    return true;
}

/* ---- Connections and time ------------------------------------------------------------------------------ */

Guest *room_list_open(RoomList *list, void *connection, char server_tag, const char *code)
{
    Guest *guest = allocate(1, sizeof *guest);
    guest->host = &list->host;
    guest->connection = connection;
    guest->server_tag = server_tag;
    guest->wire_version = FIRST_WIRE_VERSION; /* until it says otherwise */
    for (size_t i = 0; i < sizeof guest->code - 1 && code[i]; i++)
        guest->code[i] = (char)toupper((unsigned char)code[i]);
    list->guest_count++;
    return guest;
}

bool room_list_hear(RoomList *list, Guest *guest, Span bytes)
{
    Message message;
    bool is_one_message = message_take(&bytes, &message) && bytes.size == 0;
    if (!is_one_message || !message_is_in_version(&message, guest->wire_version))
        return false;
    switch (guest->phase) {
    case GUEST_ARRIVED: return hear_join(list, guest, &message);
    case GUEST_ASKED: return hear_answer(list, guest, &message);
    case GUEST_INSIDE: return hear_member(guest, &message);
    default: return true; /* it was on its way when we hung up */
    }
}

void room_list_close(RoomList *list, Guest *guest)
{
    if (guest->phase == GUEST_INSIDE)
        lose_guest(guest->room, guest);
    list->guest_count--;
    free(guest);
}

bool room_list_tick(RoomList *list)
{
    int kept = 0;
    for (int i = 0; i < list->room_count; i++) {
        Room *room = list->rooms[i];
        advance_seating(room);
        advance_hurry(room);
        start_if_ready(list, room);
        room_advance(room);
        if (room_is_empty(room))
            room_destroy(room);
        else
            list->rooms[kept++] = room;
    }
    list->room_count = kept;
    return list->room_count > 0 || list->guest_count > 0;
}
