/* Rooms. The server plays the game, puts everyone's inputs in one order, and sends each tick's to all. It
 * never waits for anyone. */
#include "server/rooms.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "runs/wire.h"

#include <ctype.h>
#include <openssl/rand.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ROOMS = 200,
    MOST_COSTLY_GAMES = 16,
    MOST_WATCHERS = 24,
    MOST_MEMBERS = MOST_SEATS + MOST_WATCHERS, /* the seats come first */
    RETURN_TICKS = 30 * TICKS_PER_SECOND,
    DAWDLING_TICKS = 60 * TICKS_PER_SECOND, /* after these, bots take the turn that nobody has */
    MOST_EARLY_TICKS = TICKS_PER_SECOND,
    MOST_WAITING_INPUTS = 128,                   /* from one seat */
    INPUTS_PER_SEAT = MOST_ACTIONS / MOST_SEATS, /* in one tick */
    LONGEST_GAME_TICKS = 3600 * TICKS_PER_SECOND,
};

typedef struct Guest Guest;

typedef struct {
    bool is_taken;
    Guest *guest; /* NULL while it is away */
    uint64_t ticket;
    char name[NAME_BYTES];
    int away_ticks, waiting_count;
    Input waiting[MOST_WAITING_INPUTS];
} Member;

typedef struct {
    char code[CODE_LENGTH + 1];
    const Game *game;
    Member members[MOST_MEMBERS];
    Run run; /* with no game between games */
    unsigned people;
    Seats bots;
    int quiet_ticks;
} Room;

struct Guest {
    Peer *peer;
    char tag, code[CODE_LENGTH + 2];
    Room *room;
    int place;
};

static Room *rooms[MOST_ROOMS];
static int guest_count;

static int seat_count(const Room *room)
{
    return room->game->modes[room->game->online->mode].seats;
}

static void send_to(const Guest *guest, Message message)
{
    if (!guest)
        return;
    message_add(&message, peer_outbox(guest->peer));
    peer_flush(guest->peer);
}

static void send_to_all(const Room *room, Message message)
{
    for (int i = 0; i < MOST_MEMBERS; i++)
        send_to(room->members[i].guest, message);
}

static void tell_who_is_here(const Room *room)
{
    Message message = {WIRE_ROOM, .code = span_of(room->code), .game = span_of(room->game->id),
                       .is_playing = room->run.game};
    for (int i = 0; i < MOST_MEMBERS; i++) {
        const Member *member = &room->members[i];
        if (i < MOST_SEATS)
            message.seats[i] = (SeatNews){span_of(member->name), member->is_taken, member->guest};
        message.watchers += i >= MOST_SEATS && member->guest;
    }
    for (message.seat = 0; message.seat < MOST_MEMBERS; message.seat++)
        send_to(room->members[message.seat].guest, message);
}

static void show_game(const Room *room, const Guest *guest)
{
    Buffer snapshot = {0};
    run_snapshot(&room->run, &snapshot);
    send_to(guest, (Message){WIRE_BEGIN, .seed = room->run.setup.seed, .people = (int)room->people,
                             .tick = room->run.tick, .bytes = buffer_span(&snapshot)});
    buffer_free(&snapshot);
}

static bool turn_away(Guest *guest, WireRefusal why)
{
    send_to(guest, (Message){WIRE_REFUSED, .refusal = (int)why});
    peer_dismiss(guest->peer);
    return true;
}

static uint64_t random_bits(void)
{
    uint64_t bits = 0;
    RAND_bytes((unsigned char *)&bits, sizeof bits);
    return bits;
}

/* Tests fix the seed, since one duel can last ten times as long as another. */
static int64_t seed_for_a_game(void)
{
    const char *fixed = getenv("ORAKSIL_TEST_SEED");
    return (int64_t)((fixed ? strtoull(fixed, NULL, 10) : random_bits()) % USUAL_SEEDS);
}

static Room *room_with_code(const char *code)
{
    for (int i = 0; i < MOST_ROOMS; i++)
        if (rooms[i] && strcmp(rooms[i]->code, code) == 0)
            return rooms[i];
    return NULL;
}

static Room *make_room(const Game *game, char tag)
{
    static const char letters[] = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"; /* none that is mistaken for another */
    int place = 0;
    while (place < MOST_ROOMS && rooms[place])
        place++;
    if (place == MOST_ROOMS)
        return NULL;
    Room *room = allocate(1, sizeof *room);
    room->game = game;
    room->code[0] = tag;
    do
        for (int i = 1; i < CODE_LENGTH; i++)
            room->code[i] = letters[random_bits() % (sizeof letters - 1)];
    while (room_with_code(room->code));
    metrics[GAUGE_ROOMS]++;
    return rooms[place] = room;
}

/* Its own place, if the ticket has one; or a free seat between games; or else among the watchers. -1 if it is
 * full. */
static int place_for(const Room *room, uint64_t ticket)
{
    int found = -1;
    for (int i = MOST_MEMBERS - 1; i >= 0; i--) {
        if (room->members[i].is_taken && room->members[i].ticket == ticket)
            return i;
        found = !room->members[i].is_taken && (i >= MOST_SEATS || (i < seat_count(room) && !room->run.game))
                    ? i
                    : found;
    }
    return found;
}

static bool join(Guest *guest, const Message *message)
{
    const Game *game = game_named(utf8_excerpt(message->game, 24).text);
    bool is_new = strcmp(guest->code, "NEW") == 0;
    if (message->version != WIRE_VERSION)
        return turn_away(guest, REFUSED_VERSION);
    if (is_new && !(game && game->online))
        return false;
    Room *room = is_new ? make_room(game, guest->tag) : room_with_code(guest->code);
    int place = room ? place_for(room, message->ticket) : -1;
    if (!room || place < 0)
        return turn_away(guest, room || is_new                 ? REFUSED_FULL
                                : guest->code[0] == guest->tag ? REFUSED_NO_ROOM
                                                               : REFUSED_ELSEWHERE);
    Member *member = &room->members[place];
    if (member->guest) { /* its old connection has not yet been seen to drop */
        member->guest->room = NULL;
        turn_away(member->guest, REFUSED_REPLACED);
    }
    Buffer name = {0};
    *member = (Member){true, guest, message->ticket};
    snprintf(member->name, sizeof member->name, "%s",
             tidy_name(message->name, &name, &(Problem){0}) ? name.data : "");
    buffer_free(&name);
    guest->room = room;
    guest->place = place;
    tell_who_is_here(room);
    if (room->run.game)
        show_game(room, guest);
    return true;
}

static void begin_game(Room *room, const Guest *asker)
{
    int costly = 0;
    room->people = 0;
    for (int seat = 0; seat < seat_count(room); seat++) {
        room->people |= (unsigned)room->members[seat].is_taken << seat;
        room->members[seat].waiting_count = 0;
    }
    for (int i = 0; i < MOST_ROOMS; i++)
        costly += rooms[i] && rooms[i]->run.game && rooms[i]->game->rules->is_costly;
    if (!room->game->online->has_bots && __builtin_popcount(room->people) < seat_count(room))
        return;
    if (room->game->rules->is_costly && costly >= MOST_COSTLY_GAMES) {
        send_to(asker, (Message){WIRE_REFUSED, .refusal = REFUSED_BUSY});
        return;
    }
    run_start(&room->run, room->game, online_setup(room->game, seed_for_a_game()));
    room->bots = seats_for(&room->run, room->game->players[PLAYER_BOT]);
    room->quiet_ticks = 0;
    tell_who_is_here(room);
    for (int i = 0; i < MOST_MEMBERS; i++)
        if (room->members[i].guest)
            show_game(room, room->members[i].guest);
}

static void end_game(Room *room)
{
    run_free(&room->run);
    tell_who_is_here(room);
}

/* Where bots can play, one takes the seat. Elsewhere the game is forfeit. */
static void vacate(Room *room, int place)
{
    if (room->members[place].guest)
        room->members[place].guest->room = NULL;
    room->members[place] = (Member){0};
    if (room->run.game && place < MOST_SEATS && !room->game->online->has_bots)
        end_game(room);
    else
        tell_who_is_here(room);
}

static bool hear_one(Guest *guest, const Message *message)
{
    Room *room = guest->room;
    if (!room)
        return message->kind == WIRE_JOIN && join(guest, message);
    Member *member = &room->members[guest->place];
    bool has_seat = guest->place < MOST_SEATS;
    if (message->kind == WIRE_START && has_seat && !room->run.game) {
        begin_game(room, guest);
    } else if (message->kind == WIRE_INPUT && has_seat && room->run.game
               && room->run.tick > READY_TICKS_ONLINE && member->waiting_count < MOST_WAITING_INPUTS) {
        Input *input = &member->waiting[member->waiting_count++];
        *input = (Input){min_int(message->tick, room->run.tick + MOST_EARLY_TICKS), message->actions.list[0]};
        input->action.seat = guest->place; /* whatever it claimed */
    } else if (message->kind == WIRE_LEAVE) {
        vacate(room, guest->place);
        peer_dismiss(guest->peer);
    }
    return message->kind == WIRE_START || message->kind == WIRE_INPUT || message->kind == WIRE_LEAVE;
}

static bool hear(void *session, Span bytes)
{
    Message message;
    return message_take(&bytes, &message) && !bytes.size && hear_one(session, &message);
}

static void *open_guest(Peer *peer, const Config *config, const char *rest_of_path)
{
    Guest *guest = allocate(1, sizeof *guest);
    *guest = (Guest){peer, config->tag};
    guest_count++;
    for (size_t i = 0; i < sizeof guest->code - 1 && rest_of_path[i]; i++)
        guest->code[i] = (char)toupper((unsigned char)rest_of_path[i]);
    return guest;
}

static void close_guest(void *session)
{
    Guest *guest = session;
    if (guest->room && guest->place >= MOST_SEATS) {
        vacate(guest->room, guest->place);
    } else if (guest->room) {
        guest->room->members[guest->place].guest = NULL;
        tell_who_is_here(guest->room);
    }
    guest_count--;
    free(guest);
}

/* An input is played at the tick that it names, or at once if that has passed. */
static void take_due_inputs(Member *member, int tick, Actions *actions)
{
    int due = 0;
    while (due < member->waiting_count && due < INPUTS_PER_SEAT && member->waiting[due].tick <= tick)
        add_action(actions, member->waiting[due++].action);
    member->waiting_count -= due;
    memmove(member->waiting, member->waiting + due, (size_t)member->waiting_count * sizeof(Input));
}

static void play_tick(Room *room)
{
    Message message = {WIRE_TICK};
    Run *run = &room->run;
    for (int seat = 0; seat < seat_count(room); seat++)
        take_due_inputs(&room->members[seat], run->tick, &message.actions);
    room->quiet_ticks = message.actions.count ? 0 : room->quiet_ticks + 1;
    bool is_waiting = run_standing(run).waiting;
    if (run->tick == READY_TICKS_ONLINE) /* the idle player presses Start */
        room->game->players[PLAYER_IDLE](&(Mind){0}, run->state, &message.actions);
    for (int seat = 0; seat < seat_count(room) && run->tick > READY_TICKS_ONLINE; seat++)
        if (!room->members[seat].is_taken || (is_waiting && room->quiet_ticks > DAWDLING_TICKS))
            room->bots.players[seat](&room->bots.minds[seat], run->state, &message.actions);
    run_tick(run, &message.actions);
    send_to_all(room, message);
    if (run_standing(run).over || run->tick >= LONGEST_GAME_TICKS)
        end_game(room);
}

/* False once nobody is left. */
static bool tick_room(Room *room)
{
    bool has_anyone = false;
    for (int i = 0; i < MOST_MEMBERS; i++) {
        if (room->members[i].is_taken && !room->members[i].guest
            && ++room->members[i].away_ticks > RETURN_TICKS)
            vacate(room, i);
        has_anyone |= room->members[i].is_taken;
    }
    if (room->run.game)
        play_tick(room);
    return has_anyone;
}

static bool tick(void)
{
    for (int i = 0; i < MOST_ROOMS; i++) {
        if (!rooms[i] || tick_room(rooms[i]))
            continue;
        run_free(&rooms[i]->run);
        free(rooms[i]);
        rooms[i] = NULL;
        metrics[GAUGE_ROOMS]--;
    }
    return metrics[GAUGE_ROOMS] || guest_count;
}

const LivePlay ROOM_PLAY = {"/ws/rooms/", open_guest, hear, close_guest, tick};
