/* memory.h: what the view of survival remembers. The rest it reads from the state, so a seek loses nothing.
 */
#pragma once

typedef struct {
    /* As they were last seen, so that a change can be sounded once. */
    int phases_gone, seconds_left, holes_left;
    int alarm_wait; /* ticks until it may sound again, outside the arena */
} SurvivalView;
