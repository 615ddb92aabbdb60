/* world.h: what a game offers so that its page shows a world map in place of a list of levels. The cabinet
 * keeps what the player has won, and starts the games. The game draws the world. */
#pragma once

#include "games/game.h"

enum { MOST_WORLD_STOPS = 32 };

/* A level, as the player has left it. */
typedef struct {
    bool is_open;     /* in the first mode */
    unsigned prizes;  /* a bit for each that has been won there */
    int best_clock;   /* ticks, in the mode that ranks by time; 0 if there is none */
    bool best_is_old; /* it was set under earlier rules */
} WorldStop;

typedef struct {
    WorldStop stops[MOST_WORLD_STOPS]; /* level 1 is the first */
    int chosen;                        /* a level */
    float walker; /* where the hero has got to on the way there: 2.5 is between 2 and 3 */
} Journey;

typedef struct StageWorld {
    /* Files know a prize by its id, which no mode may share. */
    const char *const *prize_ids;
    int prize_count;
    /* A bit for each prize that the level in hand has given. It gives none until it is cleared, and then at
     * least one: that is what opens the next. */
    unsigned (*prizes_won)(const void *state);

    /* The map is stretched to fill its room, and scrolls in one that is lower than this. */
    float (*least_height)(Rect room);
    /* Lists a widget for each level, named by world_stop_id. Returns the level that was pressed, or 0. */
    int (*draw)(Ui *ui, Rect rect, const Journey *journey);
    /* Two lines on the chosen level. */
    void (*draw_details)(Ui *ui, Rect rect, const Journey *journey);
} StageWorld;

static inline Label world_stop_id(int level)
{
    return text_format("stop-%d", level);
}
