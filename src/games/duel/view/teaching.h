/* teaching.h: Duel teaches itself. It shows a first move on the real board, and then says a line about each
 * rule as that first matters. It only watches the game: it sends no action, and nothing waits for it. */
#pragma once

#include "games/duel/rules/rules.h"
#include "games/view.h"

typedef enum {
    TOPIC_NONE,
    TOPIC_MOVE,
    TOPIC_GO_AGAIN,
    TOPIC_SKILL,
    TOPIC_HOLD,
    TOPIC_TILE, /* and one more for each further kind of tile */
    TOPICS = TOPIC_TILE + TILE_KINDS,
} Topic;

typedef struct {
    bool has_greeted; /* it has asked whether the player is a newcomer */
    bool is_on;
    bool is_due[TOPICS];
    bool is_told[TOPICS];
    int topic;  /* the one on show */
    int age;    /* of that, in ticks */
    Swap move;  /* the swap on show: its first tile is the one to carry. NO_CELL if there is none */
    Cells line; /* the other tiles that it lines up with */
    int matchers[TILE_KINDS]; /* the seat that first matched each kind */
    int swaps_made;
} Teaching;

/* Not in a room or a replay, where the moves are not one's own to dwell on. */
bool duel_can_teach(const Scene *scene);
/* Begins for a newcomer, the first time that it is called in a game. */
void teaching_greet(Teaching *teaching, const Scene *scene);
void teaching_begin(Teaching *teaching);
void teaching_skip(Teaching *teaching);
/* Once after each tick. */
void teaching_follow(Teaching *teaching, const Scene *scene, const Events *events);
bool teaching_shows_move(const Teaching *teaching);
/* The first of the mover's skills that is ready, as a slot; or -1. */
int duel_ready_slot(const Duel *duel);
