/* bot_play.h: how a game offers its moves to an outside program (docs/bots.md).
 *
 * Each tick on which a seat is not busy with a move, the workbench calls `list_moves`. If there are any, it
 * sends their names and `tell_state` to the program, and carries out the one that comes back. A move reaches
 * the rules only as ordinary actions, so its replay is like any other.
 *
 * A program may know only what a player in that seat can see. That goes for the list of moves too. */
#pragma once

#include "base/browser.h"
#include "base/json_writer.h"
#include "games/rules.h"

enum { MOVE_NAME_SIZE = 64, MOST_BOT_MOVES = 512 };

typedef struct {
    char name[MOVE_NAME_SIZE]; /* in a player's terms, in ASCII, and unlike the others: "swap 3 4 right" */
    Action action;             /* a game with `carry_out` may give its fields meanings of its own */
    int ticks;                 /* from this choice to the next, at the least. 0 counts as 1 */
} BotMove;

typedef struct {
    BotMove list[MOST_BOT_MOVES];
    int count;
} BotMoves;

void add_bot_move(BotMoves *moves, const char *name, Action action, int ticks);

typedef struct BotPlay {
    /* Required. Adds none while the seat has nothing to choose. */
    void (*list_moves)(const void *state, int seat, BotMoves *moves);
    /* Required. Adds the fields of "state": all that the seat's player sees, and nothing else. */
    void (*tell_state)(const void *state, int seat, JsonWriter *json);
    /* For moves that take several actions. It is called before each tick, from `age` 0, until it returns true
     * for "done", and `mind` lasts for the whole game. Without it a move's action is sent once, as it is. */
    bool (*carry_out)(Mind *mind, const void *state, const BotMove *move, int age, Actions *actions);
    /* For modes with several seats: it decides a game that is cut short. Without it such a game is a tie. */
    int64_t (*score_of)(const void *state, int seat);
} BotPlay;

/* A browser cannot start a program, so its build leaves a game's table out, and all that only that uses:
 *     .bot_play = UNLESS_IN_BROWSER(&ZOO_BOT_PLAY), */

/* One seat that an outside program plays. Start it as {.mind = mind_for_seat(setup, seat)}. */
typedef struct {
    Mind mind;
    BotMove move;
    int age; /* ticks since the move was chosen */
    bool is_busy, is_carried_out;
} BotHands;

/* True, with the moves, if the seat has a choice to make before this tick. */
bool bot_has_choice(const BotPlay *play, const BotHands *hands, const void *state, BotMoves *moves);
void bot_choose(BotHands *hands, const BotMove *move);
/* Once before every tick: adds the actions that the chosen move needs now, if any. */
void bot_act(const BotPlay *play, BotHands *hands, const void *state, Actions *actions);
