/* One room. It seats those who come, and sends them all the same ticks. */
#include "server/rooms/room.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

enum { NO_PLACE = -1 };

Room *room_create(const char *code, const Game *game, int rules_version)
{
    Room *room = allocate(1, sizeof *room);
    snprintf(room->code, sizeof room->code, "%s", code);
    room->game = game;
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

bool room_is_empty(const Room *room)
{
    for (int place = 0; place < MOST_MEMBERS; place++)
        if (room->members[place].is_taken)
            return false;
    return true;
}

/* A bit for each. */
static unsigned taken_seats(const Room *room)
{
    unsigned seats = 0;
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (room->members[seat].is_taken)
            seats |= 1u << seat;
    return seats;
}

bool room_can_start(const Room *room)
{
    unsigned every_seat = (1u << online_seat_count(room->game)) - 1;
    return !room_has_game_on(room) && (room->game->online->has_bots || taken_seats(room) == every_seat);
}

/* ---- Telling the guests -------------------------------------------------------------------------------- */

static void send_to_all(const Room *room, const Message *message)
{
    for (int place = 0; place < MOST_MEMBERS; place++)
        if (room->members[place].guest)
            guest_send(room->members[place].guest, *message);
}

static void tell_who_is_here(const Room *room)
{
    Message message = {
        .kind = WIRE_ROOM,
        .code = span_of(room->code),
        .game = span_of(room->game->id),
        .is_playing = room_has_game_on(room),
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
        message.seat = place;
        if (room->members[place].guest)
            guest_send(room->members[place].guest, message);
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

static void send_snapshot(Room *room, Guest *guest)
{
    const Snapshot *snapshot = current_snapshot(room);
    guest_send(guest, (Message){.kind = WIRE_BEGIN,
                                .seed = snapshot->seed,
                                .people = (int)room->people,
                                .tick = snapshot->tick,
                                .bytes = buffer_span(&snapshot->bytes)});
    guest->wants_snapshot = false;
}

/* It is what run_hash gives a client whose game is the same. */
static void send_hash(Room *room)
{
    const Snapshot *snapshot = current_snapshot(room);
    Message message = {.kind = WIRE_HASH, .hash = hash_bytes(buffer_span(&snapshot->bytes))};
    send_to_all(room, &message);
}

/* ---- Its game ------------------------------------------------------------------------------------------ */

void room_start_game(Room *room, int64_t seed)
{
    room->people = taken_seats(room);
    referee_start(&room->referee, room->game, online_setup(room->game, room->rules_version, seed));
    buffer_clear(&room->snapshot.bytes);
    tell_who_is_here(room);
    for (int place = 0; place < MOST_MEMBERS; place++)
        if (room->members[place].guest)
            send_snapshot(room, room->members[place].guest);
}

/* The last hash makes sure that everyone is shown the same result. */
static void end_game(Room *room)
{
    send_hash(room);
    run_free(&room->referee.run);
    tell_who_is_here(room);
}

static void play_tick(Room *room)
{
    Message message = {.kind = WIRE_TICK};
    referee_tick(&room->referee, taken_seats(room), &message.actions);
    send_to_all(room, &message);

    int ticks_per_hash = room->game->rules->is_costly ? TICKS_PER_COSTLY_HASH : TICKS_PER_HASH;
    if (referee_has_finished(&room->referee))
        end_game(room);
    else if (room->referee.run.tick % ticks_per_hash == 0)
        send_hash(room);
}

/* ---- Coming and going ---------------------------------------------------------------------------------- */

static int first_free_place(const Room *room, int from, int until)
{
    for (int place = from; place < until; place++)
        if (!room->members[place].is_taken)
            return place;
    return NO_PLACE;
}

/* Its own place, if the ticket has one; or a free seat, between games; or else among the watchers. */
static int place_for(const Room *room, uint64_t ticket)
{
    for (int place = 0; place < MOST_MEMBERS; place++)
        if (room->members[place].is_taken && room->members[place].ticket == ticket)
            return place;
    int seat = first_free_place(room, 0, online_seat_count(room->game));
    if (seat != NO_PLACE && !room_has_game_on(room))
        return seat;
    return first_free_place(room, MOST_SEATS, MOST_MEMBERS);
}

bool room_admit(Room *room, Guest *guest)
{
    int place = place_for(room, guest->ticket);
    if (place == NO_PLACE)
        return false;
    Member *member = &room->members[place];
    if (member->guest) /* its old connection has not yet been seen to drop */
        guest_turn_away(member->guest, REFUSED_REPLACED);
    if (place < MOST_SEATS)
        referee_forget_inputs(&room->referee, place);

    *member = (Member){.is_taken = true, .guest = guest, .ticket = guest->ticket};
    snprintf(member->name, sizeof member->name, "%s", guest->name);
    guest->phase = GUEST_INSIDE;
    guest->room = room;
    guest->place = place;

    guest_send(guest, (Message){.kind = WIRE_ROOM_RULES, .rules_version = room->rules_version});
    tell_who_is_here(room);
    if (room_has_game_on(room))
        send_snapshot(room, guest);
    return true;
}

/* Where bots can play, one takes the seat. Elsewhere the game ends. */
static void vacate(Room *room, int place)
{
    bool is_seat = place < MOST_SEATS;
    room->members[place] = (Member){0};
    if (is_seat)
        referee_forget_inputs(&room->referee, place);
    if (is_seat && room_has_game_on(room) && !room->game->online->has_bots)
        end_game(room);
    else
        tell_who_is_here(room);
}

void room_see_off(Room *room, Guest *guest)
{
    vacate(room, guest->place);
    guest_hang_up(guest);
}

void room_lose_guest(Room *room, const Guest *guest)
{
    if (guest->place >= MOST_SEATS) {
        vacate(room, guest->place);
        return;
    }
    room->members[guest->place].guest = NULL;
    tell_who_is_here(room);
}

/* ---- Time ---------------------------------------------------------------------------------------------- */

static void wait_for_return(Room *room, int place)
{
    room->members[place].away_ticks++;
    if (room->members[place].away_ticks > RETURN_TICKS)
        vacate(room, place);
}

/* A guest that asks too soon after its last snapshot is not forgotten: it waits. */
static void answer_wish_for_snapshot(Room *room, Guest *guest)
{
    bool has_had_a_game = room->people != 0;
    if (guest->snapshot_wait_ticks > 0)
        guest->snapshot_wait_ticks--;
    if (guest->wants_snapshot && guest->snapshot_wait_ticks == 0 && has_had_a_game) {
        send_snapshot(room, guest);
        guest->snapshot_wait_ticks = TICKS_PER_SNAPSHOT;
    }
}

void room_advance(Room *room)
{
    for (int place = 0; place < MOST_MEMBERS; place++) {
        Member *member = &room->members[place];
        if (member->guest)
            answer_wish_for_snapshot(room, member->guest);
        else if (member->is_taken)
            wait_for_return(room, place);
    }
    if (room_has_game_on(room))
        play_tick(room);
}
