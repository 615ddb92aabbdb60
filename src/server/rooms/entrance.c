/* Finding or opening the room that a guest asks for, and letting it in. */
#include "server/rooms/entrance.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "server/rooms/seating.h"

#include <stdio.h>
#include <string.h>

static Room *room_with_code(const RoomList *list, const char *code)
{
    for (int i = 0; i < list->room_count; i++)
        if (strcmp(list->rooms[i]->code, code) == 0)
            return list->rooms[i];
    return NULL;
}

/* ---- Opening rooms ------------------------------------------------------------------------------------- */

/* A lobby may wait long for its people, but not at the cost of those who are here. False if every room has
 * someone in it. */
static bool close_longest_deserted_room(RoomList *list)
{
    int chosen = 0;
    for (int i = 1; i < list->room_count; i++)
        if (ticks_deserted(list->rooms[i]) > ticks_deserted(list->rooms[chosen]))
            chosen = i;
    if (ticks_deserted(list->rooms[chosen]) == NOT_DESERTED)
        return false;
    room_destroy(list->rooms[chosen]);
    list->room_count--;
    list->rooms[chosen] = list->rooms[list->room_count];
    return true;
}

static void choose_code(const RoomList *list, char server_tag, char code[CODE_LENGTH + 1])
{
    code[0] = server_tag;
    code[CODE_LENGTH] = '\0';
    do {
        for (int i = 1; i < CODE_LENGTH; i++) {
            uint64_t letter = list->host.random_bits() % strlen(ROOM_CODE_LETTERS);
            code[i] = ROOM_CODE_LETTERS[letter];
        }
    } while (room_with_code(list, code));
}

static bool wants_new_room(const Guest *guest)
{
    return strcmp(guest->code, "NEW") == 0;
}

/* Rooms live only in memory. But someone who was in one knows its code, its game and its rules, which is all
 * there is to it. So after a restart the first to come back opens it again, and its link goes on working. */
static bool can_reopen_room(const Guest *guest)
{
    bool is_a_code_of_ours = guest->code[0] == guest->server_tag && strlen(guest->code) == CODE_LENGTH
                             && strspn(guest->code + 1, ROOM_CODE_LETTERS) == CODE_LENGTH - 1;
    return guest->wire_version >= LOBBY_WIRE_VERSION && guest->has_named_game && is_a_code_of_ours;
}

static bool was_in_first_release(const Game *game)
{
    static const char *const ids[] = {"zoo", "blocks", "duel", "hole"};
    for (int i = 0; i < COUNT_OF(ids); i++)
        if (strcmp(game->id, ids[i]) == 0)
            return true;
    return false;
}

/* It takes the newest rules that both its maker and the server know. NULL if the server can hold no more. */
static Room *open_room(RoomList *list, const Guest *maker)
{
    if (list->room_count == MOST_ROOMS && !close_longest_deserted_room(list))
        return NULL;
    char code[CODE_LENGTH + 1];
    if (wants_new_room(maker))
        choose_code(list, maker->server_tag, code);
    else
        snprintf(code, sizeof code, "%.*s", CODE_LENGTH, maker->code);
    int rules_version = min_int(maker->newest_rules, newest_rules_version(maker->game, maker->mode));
    Room *room = room_create(code, maker->game, maker->mode, rules_version);
    room->opening = list->host.random_bits();
    room->suits_first_wire = maker->wire_version == FIRST_WIRE_VERSION || was_in_first_release(maker->game);
    list->rooms[list->room_count++] = room;
    return room;
}

/* ---- Getting in ---------------------------------------------------------------------------------------- */

/* A client of the first protocol cannot be asked what it has, and would wait for ever in a room whose game it
 * lacks. */
static bool is_too_old_for(const Room *room, const Guest *guest)
{
    return guest->wire_version == FIRST_WIRE_VERSION && !guest->has_named_game && !room->suits_first_wire;
}

/* Those clients have only each game's first online mode, whatever game they name. */
static bool lacks_the_mode(const Guest *guest)
{
    return guest->wire_version == FIRST_WIRE_VERSION && guest->mode != guest->game->online->mode;
}

static void let_in(RoomList *list, Guest *guest, int newest_known_rules)
{
    if (newest_known_rules < FIRST_RULES_IN_ROOMS || lacks_the_mode(guest)) {
        guest_turn_away(guest, REFUSED_OLD_CLIENT);
        return;
    }
    guest->newest_rules = newest_known_rules;
    Room *room = room_with_code(list, guest->code);
    if (!room && (wants_new_room(guest) || can_reopen_room(guest))) {
        room = open_room(list, guest);
        if (!room) {
            guest_turn_away(guest, REFUSED_FULL);
            return;
        }
    }
    if (!room || room->game != guest->game
        || room->mode != guest->mode) /* it closed while the guest was being asked */
        guest_turn_away(guest, REFUSED_NO_ROOM);
    else if (is_too_old_for(room, guest))
        guest_turn_away(guest, REFUSED_OLD_CLIENT);
    else if (!admit_guest(room, guest))
        guest_turn_away(guest, REFUSED_FULL);
}

/* It sets the guest's game and mode. The game stays NULL if there is no such game, or no such room. */
static void find_game_wanted(const RoomList *list, Guest *guest, const Message *join)
{
    const Room *room = room_with_code(list, guest->code);
    if (room) {
        guest->game = room->game;
        guest->mode = room->mode;
    } else if (wants_new_room(guest) || can_reopen_room(guest)) {
        guest->game = online_game_named(join->game, &guest->mode);
    }
}

static WireRefusal why_there_is_no_game(const Guest *guest)
{
    if (wants_new_room(guest))
        return REFUSED_OLD_SERVER;
    return guest->code[0] == guest->server_tag ? REFUSED_NO_ROOM : REFUSED_ELSEWHERE;
}

bool hear_join(RoomList *list, Guest *guest, const Message *join)
{
    if (join->kind != WIRE_JOIN)
        return false;
    if (join->wire_version < FIRST_WIRE_VERSION || join->wire_version > NEWEST_WIRE_VERSION) {
        guest_turn_away(guest, REFUSED_VERSION);
        return true;
    }
    guest->wire_version = join->wire_version;
    guest->ticket = join->ticket;
    guest->has_named_game = join->game.size > 0;
    find_game_wanted(list, guest, join);
    copy_tidy_name(join->name, guest->name);

    bool can_be_asked = guest->wire_version >= CHECKED_WIRE_VERSION;
    if (!guest->game && wants_new_room(guest) && !can_be_asked)
        return false; /* the first protocol has no refusal for an unknown game */
    if (!guest->game) {
        guest_turn_away(guest, why_there_is_no_game(guest));
    } else if (can_be_asked) {
        guest->phase = GUEST_ASKED;
        Label id = online_id(guest->game, guest->mode);
        guest_send(guest, (Message){.kind = WIRE_WHICH_RULES, .game = span_of(id.text)});
    } else {
        let_in(list, guest, FIRST_RULES_IN_ROOMS);
    }
    return true;
}

bool hear_answer(RoomList *list, Guest *guest, const Message *message)
{
    if (message->kind == WIRE_KNOWN_RULES)
        let_in(list, guest, message->rules_version);
    else if (message->kind == WIRE_JUST_WATCH)
        guest->only_watches = true;
    else if (message->kind == WIRE_LEAVE)
        guest_hang_up(guest);
    else
        return false;
    return true;
}
