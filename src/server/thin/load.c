/* Admission by load. Nothing here knows one game from another: every cost is measured. */
#include "server/thin/load.h"

#include "games/rules.h"
#include "server/thin/client.h"

enum {
    TURNS_TO_BE_KNOWN = 8,
    TURNS_AVERAGED = 60,
    REMEMBERED_TICKS = 20 * TICKS_PER_SECOND, /* a player between two games keeps their share for so long */
    STRAIN_TICKS = 2 * TICKS_PER_SECOND,      /* a shorter rush, such as a class arriving, is no strain */
    TURNS_PER_SECOND = TICKS_PER_SECOND / TICKS_PER_FRAME,
};

static const double MOST_LOAD = 0.8;       /* laps fill no more of a tick than this and a little */
static const double BROWSING_LOAD = 0.001; /* kept for each who is not playing: about a cheap game's */
static const double MOST_STRAIN = 0.8;     /* it is passed when other programs take the processor, too */

void cost_note_turn(Cost *cost, double seconds, bool is_playing, int64_t tick)
{
    bool is_first = !cost->has_begun; /* that one makes the cabinet, which is done only once */
    cost->has_begun = true;
    if (is_first || !is_playing)
        return;
    if (cost->turns < TURNS_AVERAGED)
        cost->turns++;
    cost->seconds += (seconds - cost->seconds) / cost->turns;
    cost->measured_at = tick;
}

void load_begin_count(Load *load)
{
    *load = (Load){.strain = load->strain};
}

void load_count(Load *load, const Cost *cost, int64_t tick)
{
    bool has_played_lately = cost->turns > 0 && tick < cost->measured_at + REMEMBERED_TICKS;
    if (cost->has_begun && !has_played_lately) {
        load->browsing++;
    } else if (cost->turns < TURNS_TO_BE_KNOWN) {
        load->unknown++;
    } else {
        load->players++;
        load->of_players += cost->seconds * TURNS_PER_SECOND;
    }
}

void load_note_tick(Load *load, bool has_kept_up)
{
    double now = has_kept_up ? 0 : 1;
    load->strain += (now - load->strain) / STRAIN_TICKS;
}

/* A newcomer is expected to play what the others do. */
static double usual_load(const Load *load)
{
    if (load->players == 0)
        return BROWSING_LOAD;
    return load->of_players / load->players;
}

double load_total(const Load *load)
{
    return load->of_players + load->unknown * usual_load(load) + load->browsing * BROWSING_LOAD;
}

bool load_has_room(const Load *load)
{
    return load_total(load) + usual_load(load) <= MOST_LOAD && load->strain <= MOST_STRAIN;
}
