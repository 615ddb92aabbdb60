/* The socket thread's side of the thin clients. Only what comes under "Between laps" touches a client. */
#include "server/thin/seats.h"

#include "base/assets.h"
#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAIL_LIMIT = 256 << 10 }; /* bytes that may wait for a client's turn */

struct Line {
    void *peer;
    Seat *seat;  /* NULL once the page has come back on another line */
    int version; /* 0 until it has said hello */
    int64_t heard_at, pulsed_at;
};

/* ---- Coming and going ---------------------------------------------------------------------------------- */

static bool is_ticket(const char *text)
{
    return strlen(text) == TICKET_LENGTH && strspn(text, "0123456789abcdef") == TICKET_LENGTH;
}

static Seat *seat_with_ticket(const Seating *seats, const char *ticket)
{
    if (!ticket[0])
        return NULL;
    for (int i = 0; i < seats->count; i++)
        if (strcmp(seats->list[i]->ticket, ticket) == 0)
            return seats->list[i];
    return NULL;
}

/* NULL if there is no room. */
static Seat *add_seat(Seating *seats, const char *ticket)
{
    if (seats->count == MOST_THIN_SEATS || !load_has_room(&seats->load))
        return NULL;
    Seat *seat = allocate(1, sizeof *seat);
    snprintf(seat->ticket, sizeof seat->ticket, "%s", ticket);
    seats->list[seats->count++] = seat;
    load_count(&seats->load, &seat->cost, seats->tick);
    return seat;
}

static void pause_game(const Seating *seats, Seat *seat)
{
    add_to_mail(&seat->mail, seats->tick, span_of("blur"));
}

static void part_from_line(Seating *seats, Seat *seat)
{
    if (seat->line->version > 0)
        pause_game(seats, seat);
    seat->line->seat = NULL;
    seat->line = NULL;
    seat->has_lost_line = true;
    seat->left_at = seats->tick;
    seats->line_count--;
}

Line *seats_open(Seating *seats, void *peer, const char *ticket)
{
    if (ticket[0] && !is_ticket(ticket))
        return NULL;
    Seat *seat = seat_with_ticket(seats, ticket);
    if (seat && seat->line) { /* the page has noticed before we have that its line is dead */
        seats->sockets.dismiss(seat->line->peer);
        part_from_line(seats, seat);
    }
    if (seats->line_count == MOST_THIN_CLIENTS)
        return NULL;
    if (!seat)
        seat = add_seat(seats, ticket);
    if (!seat)
        return NULL;

    Line *line = allocate(1, sizeof *line);
    *line = (Line){.peer = peer, .seat = seat, .heard_at = seats->tick, .pulsed_at = seats->tick};
    seat->line = line;
    seats->line_count++;
    return line;
}

void seats_close(Seating *seats, Line *line)
{
    if (line->seat)
        part_from_line(seats, line->seat);
    free(line);
}

bool seats_hear(Seating *seats, Line *line, Span message)
{
    Seat *seat = line->seat;
    if (!seat)
        return true;
    line->heard_at = seats->tick;
    if (line->version == 0) {
        line->version = hello_version(message);
        if (line->version == 0)
            return false;
    } else if (line->version >= 2 && word_is(message, "here")) {
        return true;
    } else if (!input_makes_sense(message)) {
        return false;
    }
    add_to_mail(&seat->mail, seats->tick, message);
    return seat->mail.size <= MAIL_LIMIT;
}

/* The pulse comes from this thread, so a page can tell a busy server from one that has gone. */
static void check_line(Seating *seats, Line *line)
{
    if (line->version < 2)
        return;
    if (seats->tick == line->heard_at + SILENT_TICKS)
        pause_game(seats, line->seat);
    if (seats->tick < line->pulsed_at + PULSE_TICKS)
        return;
    Buffer *outbox = seats->sockets.outbox(line->peer);
    if (outbox->size == 0)
        buffer_add_byte(outbox, 0);
    outbox->data[0] |= IS_PULSE;
    seats->sockets.flush(line->peer);
    line->pulsed_at = seats->tick;
}

/* ---- Between laps ------------------------------------------------------------------------------------ */

static void remove_seat(Seating *seats, int place)
{
    Seat *seat = seats->list[place];
    client_free(&seat->client);
    buffer_free(&seat->mail);
    free(seat);
    seats->list[place] = seats->list[--seats->count];
}

static bool is_given_up(const Seating *seats, const Seat *seat)
{
    if (seat->line)
        return false;
    return !seat->ticket[0] || !seat->client.cabinet || seats->tick > seat->left_at + KEPT_TICKS;
}

/* The place of the one whose page has been away longest, or -1 if none is away. */
static int longest_away(const Seating *seats)
{
    int longest = -1;
    for (int i = 0; i < seats->count; i++) {
        const Seat *seat = seats->list[i];
        if (!seat->line && (longest < 0 || seat->left_at < seats->list[longest]->left_at))
            longest = i;
    }
    return longest;
}

/* A class that closes its pages all at once is cleared away over several ticks, so that none is late. */
static void clear_seats_away(Seating *seats)
{
    enum { MOST_IN_A_TICK = 8 };
    int removed = 0;
    for (int i = seats->count - 1; i >= 0 && removed < MOST_IN_A_TICK; i--) {
        if (is_given_up(seats, seats->list[i])) {
            remove_seat(seats, i);
            removed++;
        }
    }
    if (removed == 0 && seats->count > MOST_THIN_CLIENTS && longest_away(seats) >= 0)
        remove_seat(seats, longest_away(seats));
}

/* A frame waits while the page has not taken the one before, and no more are drawn meanwhile. */
static void send_frame(Seating *seats, Seat *seat)
{
    Buffer *frame = &seat->client.frame;
    if (seat->has_lost_line) /* it is of no use on another */
        buffer_free(frame);
    seat->has_lost_line = false;
    if (frame->size == 0)
        return;
    Buffer *outbox = seats->sockets.outbox(seat->line->peer);
    if (outbox->size > 0)
        return;
    buffer_add(outbox, buffer_span(frame));
    buffer_free(frame);
    seats->sockets.flush(seat->line->peer);
    seats->frames_sent++;
}

static void hand_over_mail(Seat *seat)
{
    if (seat->mail.size > 0 && seat->client.mail.size > MAIL_LIMIT)
        return;
    if (seat->mail.size > 0)
        buffer_add(&seat->client.mail, buffer_span(&seat->mail));
    buffer_free(&seat->mail);
}

/* True if any client wants a turn. */
static bool exchange(Seating *seats)
{
    Lap *lap = &seats->lap;
    bool is_wanted = false;
    clear_seats_away(seats);
    load_begin_count(&seats->load);
    for (int i = 0; i < seats->count; i++) {
        Seat *seat = seats->list[i];
        send_frame(seats, seat);
        hand_over_mail(seat);
        seat->client.is_watched = seat->line && seat->line->version > 0 && seat->mail.size == 0;
        if (seat->line)
            load_count(&seats->load, &seat->cost, seats->tick);
        if (client_wants_turn(&seat->client, seats->tick))
            is_wanted = true;
        lap->seats[i] = seat;
    }
    lap->count = seats->count;
    lap->tick = seats->tick;
    lap->ran_out_of_time = false;
    return is_wanted;
}

bool seats_tick(Seating *seats, bool is_lap_going)
{
    seats->tick++;
    load_note_tick(&seats->load, !is_lap_going && !seats->lap.ran_out_of_time);
    bool is_wanted = false;
    if (!is_lap_going)
        is_wanted = exchange(seats);
    for (int i = 0; i < seats->count; i++)
        if (seats->list[i]->line)
            check_line(seats, seats->list[i]->line);
    if (seats->count == 0) /* the ticks may stop now, and the strain would never wear off */
        seats->load = (Load){0};
    return is_wanted;
}

void seats_free(Seating *seats)
{
    while (seats->count > 0)
        remove_seat(seats, seats->count - 1);
}
