/* load.h: what the thin clients cost, and whether there is room for one more. A load is a share of one core:
 * that which a client would take at its full 30 frames a second. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* One client's turns, while it plays. Start one as {0}. */
typedef struct {
    double seconds; /* of the processor's time, for one turn: an average of the latest */
    int turns;      /* that have gone into that */
    int64_t measured_at;
    bool has_begun; /* it has had a turn, playing or not */
} Cost;

/* Start one as {0}. */
typedef struct {
    double of_players; /* those whose cost is known */
    int players;
    int unknown;   /* who have only just come, or just begun to play */
    int browsing;  /* who are in menus, or have been paused for a while */
    double strain; /* the share of the latest ticks on which somebody's turn had to wait */
} Load;

void cost_note_turn(Cost *cost, double seconds, bool is_playing, int64_t tick);

/* The load is added up afresh after each lap. */
void load_begin_count(Load *load);
void load_count(Load *load, const Cost *cost, int64_t tick);
void load_note_tick(Load *load, bool has_kept_up);
double load_total(const Load *load);
bool load_has_room(const Load *load);
