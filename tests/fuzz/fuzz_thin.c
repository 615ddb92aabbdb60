/* What a thin page says, a message to a line of the input. One that makes no sense ends the connection, and
 * the page comes back with its ticket. */
#include "fuzz.h"

#include "server/thin/seats.h"

#include <string.h>

enum { MOST_MESSAGES = 30 };

static const char TICKET[] = "0123456789abcdef0123456789abcdef";

/* A peer is no more than its outbox. */
static Buffer *outbox_of(void *peer)
{
    return peer;
}

static void flush(void *peer)
{
    buffer_free(peer);
}

static void dismiss(void *peer)
{
}

static double stopped_clock(void)
{
    return 0;
}

static void pass_a_frame(Seating *seats)
{
    for (int i = 0; i < TICKS_PER_FRAME; i++)
        if (seats_tick(seats, false))
            play_lap(&seats->lap, (Clocks){.steady = stopped_clock, .processor = stopped_clock});
}

/* It is heard from a copy, so that reading past its end is noticed. */
static bool hear_copy(Seating *seats, Line *line, Span message)
{
    Span copy = {memcpy(allocate(message.size, 1), message.data, message.size), message.size};
    bool makes_sense = seats_hear(seats, line, copy);
    free_piece(copy);
    return makes_sense;
}

void fuzz(Span input)
{
    Seating seats = {.sockets = {.outbox = outbox_of, .flush = flush, .dismiss = dismiss}};
    Buffer outbox = {0};
    Line *line = seats_open(&seats, &outbox, TICKET);
    for (int i = 0; i < MOST_MESSAGES && input.size; i++) {
        if (!hear_copy(&seats, line, span_cut(&input, '\n'))) {
            seats_close(&seats, line);
            line = seats_open(&seats, &outbox, TICKET);
            require(line != NULL);
        }
        pass_a_frame(&seats);
    }
    seats_close(&seats, line);
    seats_free(&seats);
}
