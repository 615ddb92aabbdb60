/* Making rooms, letting guests into them, and passing on what the guests say. */
#include "server/rooms/room_list.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char CODE_LETTERS[] = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"; /* none is mistaken for another */

static Room *room_with_code(const RoomList *list, const char *code)
{
    for (int i = 0; i < list->room_count; i++)
        if (strcmp(list->rooms[i]->code, code) == 0)
            return list->rooms[i];
    return NULL;
}

/* NULL if the server has all that it can hold. */
static Room *make_room(RoomList *list, const Game *game, int rules_version, char server_tag)
{
    if (list->room_count == MOST_ROOMS)
        return NULL;
    char code[CODE_LENGTH + 1] = {server_tag};
    do {
        for (int i = 1; i < CODE_LENGTH; i++) {
            uint64_t letter = list->host.random_bits() % strlen(CODE_LETTERS);
            code[i] = CODE_LETTERS[letter];
        }
    } while (room_with_code(list, code));
    Room *room = room_create(code, game, rules_version);
    list->rooms[list->room_count++] = room;
    return room;
}

/* ---- Getting in ---------------------------------------------------------------------------------------- */

static bool wants_new_room(const Guest *guest)
{
    return strcmp(guest->code, "NEW") == 0;
}

/* A program plays every rules version up to its newest. So a new room takes the newest that both its maker
 * and the server know, and after that it admits whoever knows that one. */
static void let_in(RoomList *list, Guest *guest, int newest_known_rules)
{
    if (newest_known_rules < FIRST_RULES_IN_ROOMS) {
        guest_turn_away(guest, REFUSED_OLD_CLIENT);
        return;
    }
    if (wants_new_room(guest)) {
        int rules_version = min_int(newest_known_rules, newest_online_rules(guest->game));
        Room *made = make_room(list, guest->game, rules_version, guest->server_tag);
        if (made)
            room_admit(made, guest);
        else
            guest_turn_away(guest, REFUSED_FULL);
        return;
    }
    Room *room = room_with_code(list, guest->code);
    if (!room || room->game != guest->game) /* it closed while the guest was being asked */
        guest_turn_away(guest, REFUSED_NO_ROOM);
    else if (newest_known_rules < room->rules_version)
        guest_turn_away(guest, REFUSED_OLD_CLIENT);
    else if (!room_admit(room, guest))
        guest_turn_away(guest, REFUSED_FULL);
}

/* NULL if there is no such game, or no such room. */
static const Game *game_wanted(const RoomList *list, const Guest *guest, const Message *join)
{
    if (wants_new_room(guest))
        return online_game_named(join->game);
    const Room *room = room_with_code(list, guest->code);
    return room ? room->game : NULL;
}

static WireRefusal why_there_is_no_game(const Guest *guest)
{
    if (wants_new_room(guest))
        return REFUSED_OLD_SERVER;
    return guest->code[0] == guest->server_tag ? REFUSED_NO_ROOM : REFUSED_ELSEWHERE;
}

/* Each of the hear_ functions returns false for a message that makes no sense. */
static bool hear_join(RoomList *list, Guest *guest, const Message *join)
{
    if (join->kind != WIRE_JOIN)
        return false;
    if (join->wire_version < FIRST_WIRE_VERSION || join->wire_version > NEWEST_WIRE_VERSION) {
        guest_turn_away(guest, REFUSED_VERSION);
        return true;
    }
    guest->wire_version = join->wire_version;
    guest->ticket = join->ticket;
    guest->game = game_wanted(list, guest, join);
    copy_tidy_name(join->name, guest->name);

    bool can_be_asked = guest->wire_version >= CHECKED_WIRE_VERSION;
    if (!guest->game && wants_new_room(guest) && !can_be_asked)
        return false; /* the first protocol has no refusal for an unknown game */
    if (!guest->game) {
        guest_turn_away(guest, why_there_is_no_game(guest));
    } else if (can_be_asked) {
        guest->phase = GUEST_ASKED;
        guest_send(guest, (Message){.kind = WIRE_WHICH_RULES, .game = span_of(guest->game->id)});
    } else {
        let_in(list, guest, FIRST_RULES_IN_ROOMS);
    }
    return true;
}

static bool hear_answer(RoomList *list, Guest *guest, const Message *message)
{
    if (message->kind == WIRE_KNOWN_RULES)
        let_in(list, guest, message->rules_version);
    else if (message->kind == WIRE_LEAVE)
        guest_hang_up(guest);
    else
        return false;
    return true;
}

/* ---- Inside a room ------------------------------------------------------------------------------------- */

static int count_costly_games(const RoomList *list)
{
    int count = 0;
    for (int i = 0; i < list->room_count; i++)
        if (room_has_game_on(list->rooms[i]) && list->rooms[i]->game->rules->is_costly)
            count++;
    return count;
}

static void try_to_start(const RoomList *list, Room *room, const Guest *asker)
{
    if (!room_can_start(room))
        return;
    if (room->game->rules->is_costly && count_costly_games(list) >= MOST_COSTLY_GAMES)
        guest_send(asker, (Message){.kind = WIRE_REFUSED, .refusal = REFUSED_BUSY});
    else
        room_start_game(room, list->host.seed_for_a_game());
}

/* A start or an input at the wrong time is ignored: it may have crossed with the news on its way. */
static bool hear_member(const RoomList *list, Guest *guest, const Message *message)
{
    Room *room = guest->room;
    bool has_seat = guest->place < MOST_SEATS;
    switch (message->kind) {
    case WIRE_START:
        if (has_seat)
            try_to_start(list, room, guest);
        return true;
    case WIRE_INPUT:
        if (has_seat && room_has_game_on(room)) {
            Input input = {.tick = message->tick, .action = message->actions.list[0]};
            referee_take_input(&room->referee, guest->place, input);
        }
        return true;
    case WIRE_WANT_SNAPSHOT: guest->wants_snapshot = true; return true;
    case WIRE_LEAVE: room_see_off(room, guest); return true;
    default: return false;
    }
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
    case GUEST_INSIDE: return hear_member(list, guest, &message);
    default: return true; /* it was on its way when we hung up */
    }
}

void room_list_close(RoomList *list, Guest *guest)
{
    if (guest->phase == GUEST_INSIDE)
        room_lose_guest(guest->room, guest);
    list->guest_count--;
    free(guest);
}

bool room_list_tick(RoomList *list)
{
    int kept = 0;
    for (int i = 0; i < list->room_count; i++) {
        Room *room = list->rooms[i];
        room_advance(room);
        if (room_is_empty(room))
            room_destroy(room);
        else
            list->rooms[kept++] = room;
    }
    list->room_count = kept;
    return list->room_count > 0 || list->guest_count > 0;
}
