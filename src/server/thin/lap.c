/* A lap of turns. When there is not time for them all, those who were left out go first in the next, so
 * that everyone loses frames alike. */
#include "server/thin/seats.h"

/* It must be over before the next tick, or the thread would stand idle until the one after. */
static const double LAP_SECONDS = 0.88 / TICKS_PER_SECOND;

static void take_turn(Seat *seat, int64_t tick, Clocks clocks)
{
    double began = clocks.processor();
    client_take_turn(&seat->client, tick, clocks.steady());
    const Cabinet *cabinet = seat->client.cabinet;
    bool is_playing = cabinet && cabinet_is_playing(cabinet);
    cost_note_turn(&seat->cost, clocks.processor() - began, is_playing, tick);
}

void play_lap(Lap *lap, Clocks clocks)
{
    double deadline = clocks.steady() + LAP_SECONDS;
    lap->ran_out_of_time = false;
    for (int i = 0; i < lap->count; i++) {
        int place = (lap->next + i) % lap->count;
        Seat *seat = lap->seats[place];
        if (!client_wants_turn(&seat->client, lap->tick))
            continue;
        if (clocks.steady() > deadline) {
            lap->ran_out_of_time = true;
            lap->next = place;
            return;
        }
        take_turn(seat, lap->tick, clocks);
    }
}
