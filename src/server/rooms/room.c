/* One room. It tells its members who is there, and sends them all the same ticks. */
#include "server/rooms/room.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "server/rooms/readiness.h"
#include "server/rooms/seating.h"

#include <stdio.h>
#include <stdlib.h>

Room *room_create(const char *code, const Game *game, int mode, int rules_version)
{
    Room *room = allocate(1, sizeof *room);
    snprintf(room->code, sizeof room->code, "%s", code);
    room->game = game;
    room->mode = mode;
    room->rules_version = rules_version;
    return room;
}

void room_destroy(Room *room)
{
    run_free(&room->referee.run);
    buffer_free(&room->snapshot.bytes);
    free(room);
}

bool room_has_game_on(const Room *room)
{
    return room->referee.run.game != NULL;
}

bool room_has_had_a_game(const Room *room)
{
    return room->people != 0;
}

unsigned room_taken_seats(const Room *room)
{
    unsigned seats = 0;
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (room->members[seat].is_taken)
            seats |= 1u << seat;
    return seats;
}

/* ---- Telling the guests -------------------------------------------------------------------------------- */

/* A program plays every rules version up to its newest. One that has come in on a game of later rules is told
 * nothing of it, and waits for the next. */
static bool can_follow(const Room *room, const Guest *guest)
{
    return guest->newest_rules >= room->rules_version;
}

static void send_to_all(const Room *room, const Message *message)
{
    for (int place = 0; place < MOST_MEMBERS; place++) {
        const Guest *guest = room->members[place].guest;
        if (guest && can_follow(room, guest))
            guest_send(guest, *message);
        else if (guest && room->ticks_since_heartbeat == 0)
            guest_send(guest, (Message){.kind = WIRE_HEARTBEAT});
    }
}

void room_tell_rules(const Room *room, const Guest *guest)
{
    int version = min_int(room->rules_version, guest->newest_rules);
    guest_send(guest, (Message){.kind = WIRE_ROOM_RULES, .rules_version = version});
}

static Message lobby_news_for(const Room *room, int place)
{
    LobbyNews lobby = {
        .opening = room->opening,
        .ready = (int)ready_seats(room),
        .hurry_seconds = (room->hurry_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND, /* rounded up */
        .can_hurry = can_hurry_the_rest(room, place),
        .offered_seat = seat_offered_to(room, place),
    };
    return (Message){.kind = WIRE_LOBBY, .lobby = lobby};
}

void room_tell_who_is_here(const Room *room)
{
    Label id = online_id(room->game, room->mode);
    Message message = {
        .kind = WIRE_ROOM,
        .code = span_of(room->code),
        .game = span_of(id.text),
    };
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        const Member *member = &room->members[seat];
        message.seats[seat] = (SeatNews){
            .name = span_of(member->name), .is_taken = member->is_taken, .is_here = member->guest != NULL};
    }
    for (int place = MOST_SEATS; place < MOST_MEMBERS; place++)
        if (room->members[place].guest)
            message.watchers++;

    /* Each is told the same, but for which place is its own. */
    for (int place = 0; place < MOST_MEMBERS; place++) {
        const Guest *guest = room->members[place].guest;
        if (!guest)
            continue;
        message.seat = place;
        message.is_playing = room_has_game_on(room) && can_follow(room, guest);
        guest_send(guest, lobby_news_for(room, place));
        guest_send(guest, message);
    }
}

/* The game as it is, or as it ended. However many want it in one tick, it is taken only once. */
static const Snapshot *current_snapshot(Room *room)
{
    const Run *run = &room->referee.run;
    Snapshot *snapshot = &room->snapshot;
    bool is_current = snapshot->bytes.size > 0 && snapshot->tick == run->tick;
    if (room_has_game_on(room) && !is_current) {
        snapshot->seed = run->setup.seed;
        snapshot->tick = run->tick;
        run_snapshot(run, &snapshot->bytes);
    }
    return snapshot;
}

void room_send_snapshot(Room *room, Guest *guest)
{
    guest->wants_snapshot = false;
    if (!can_follow(room, guest))
        return;
    const Snapshot *snapshot = current_snapshot(room);
    guest_send(guest, (Message){.kind = WIRE_BEGIN,
                                .seed = snapshot->seed,
                                .people = (int)room->people,
                                .tick = snapshot->tick,
                                .bytes = buffer_span(&snapshot->bytes)});
}

/* It is what run_hash gives a client whose game is the same. */
static void send_hash(Room *room)
{
    const Snapshot *snapshot = current_snapshot(room);
    Message message = {.kind = WIRE_HASH, .hash = hash_bytes(buffer_span(&snapshot->bytes))};
    send_to_all(room, &message);
}

/* ---- Its game ------------------------------------------------------------------------------------------ */

/* The newest that everyone has. */
static void choose_rules(Room *room)
{
    int version = newest_rules_version(room->game, room->mode);
    for (int place = 0; place < MOST_MEMBERS; place++)
        if (room->members[place].is_taken)
            version = min_int(version, room->members[place].newest_rules);
    if (version == room->rules_version)
        return;
    room->rules_version = version;
    for (int place = 0; place < MOST_MEMBERS; place++)
        if (room->members[place].guest)
            room_tell_rules(room, room->members[place].guest);
}

void room_start_game(Room *room, int64_t seed)
{
    choose_rules(room);
    room->people = room_taken_seats(room);
    forget_who_is_ready(room);
    for (int place = 0; place < MOST_MEMBERS; place++)
        room->members[place].away_ticks = 0;
    referee_start(&room->referee, room->game,
                  online_setup(room->game, room->mode, room->rules_version, seed));
    buffer_clear(&room->snapshot.bytes);
    room_tell_who_is_here(room);
    for (int place = 0; place < MOST_MEMBERS; place++)
        if (room->members[place].guest)
            room_send_snapshot(room, room->members[place].guest);
}

/* The last hash makes sure that everyone is shown the same result. */
void room_end_game(Room *room)
{
    send_hash(room);
    run_free(&room->referee.run);
    for (int place = 0; place < MOST_MEMBERS; place++)
        room->members[place].has_seen_a_game = room->members[place].is_taken;
    room_tell_who_is_here(room);
}

/* Where there are bots, one stands in while a player's line is down. Or their last input would stay in force,
 * and might put them out of the game before they were back. */
static unsigned seats_left_to_people(const Room *room)
{
    unsigned seats = room_taken_seats(room);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (room->game->online->has_bots && !room->members[seat].guest)
            seats &= ~(1u << seat);
    return seats;
}

static void play_tick(Room *room)
{
    Message message = {.kind = WIRE_TICK};
    referee_tick(&room->referee, seats_left_to_people(room), room_taken_seats(room), &message.actions);
    send_to_all(room, &message);

    int ticks_per_hash = room->game->rules->is_costly ? TICKS_PER_COSTLY_HASH : TICKS_PER_HASH;
    if (referee_has_finished(&room->referee))
        room_end_game(room);
    else if (room->referee.run.tick % ticks_per_hash == 0)
        send_hash(room);
}

/* ---- Time ---------------------------------------------------------------------------------------------- */

/* A guest that asks too soon after its last snapshot is not forgotten: it waits. */
static void answer_wish_for_snapshot(Room *room, Guest *guest)
{
    if (guest->snapshot_wait_ticks > 0)
        guest->snapshot_wait_ticks--;
    if (guest->wants_snapshot && guest->snapshot_wait_ticks == 0 && room_has_had_a_game(room)) {
        room_send_snapshot(room, guest);
        guest->snapshot_wait_ticks = TICKS_PER_SNAPSHOT;
    }
}

void room_advance(Room *room)
{
    room->ticks_since_heartbeat = (room->ticks_since_heartbeat + 1) % TICKS_PER_HEARTBEAT;
    for (int place = 0; place < MOST_MEMBERS; place++)
        if (room->members[place].guest)
            answer_wish_for_snapshot(room, room->members[place].guest);
    if (room_has_game_on(room))
        play_tick(room);
    else if (room->ticks_since_heartbeat == 0)
        send_to_all(room, &(Message){.kind = WIRE_HEARTBEAT});
}
