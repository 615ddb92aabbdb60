/* match.h: one game, in which outside bots and the game's own players take the seats. */
#pragma once

#include "front/native/requests.h"
#include "games/outcome.h"
#include "lab/bots/conversation.h"
#include "lab/timing.h"

/* Unless --ticks says otherwise, since a bot may never end a game. */
enum {
    USUAL_MATCH_TICKS = 60 * 60 * TICKS_PER_SECOND,
    USUAL_RIVALS_TICKS = 10 * 60 * TICKS_PER_SECOND, /* in an arena where they meet, which has many games */
};

typedef struct {
    const char *command; /* for sh -c. NULL for one of the game's own players */
    PlayerKind kind;     /* of that player */
    bool forfeits;       /* it does not play, and counts as having failed */
    const char *name;    /* for those who watch the replay; or NULL */
} Contestant;

typedef struct {
    int ticks;
    bool has_usual_ticks; /* nobody asked for the limit, so an endless mode is finished when it comes */
    double answer_seconds;
} MatchLimits;

typedef struct {
    Result result;
    int place;     /* from 1; equals share one */
    int64_t score; /* if the game has BotPlay.score_of */
    int answer_count;
    bool has_failed;
    BotFault fault;
} SeatResult;

typedef enum {
    MATCH_PLAYED_OUT,
    MATCH_CUT_SHORT, /* by the limit on ticks, or on a replay's size */
    MATCH_ENDED_BY_FAILURE,
    MATCH_INTERRUPTED, /* by Ctrl-C or the like, so it has no results */
} MatchEnding;

typedef struct {
    const Arguments *arguments;         /* for telling the user that a long game is still going on */
    Contestant contestants[MOST_SEATS]; /* from the first seat on. The game's bot takes the rest */
    int contestant_count;
    MatchLimits limits;
    bool outlasts_failures; /* it goes on while two seats are left, and is not ended by the first failure */
    Timings *timings;       /* for a costly game's ticks, or NULL */

    SeatResult results[MOST_SEATS];
    int failure_count;
    MatchEnding ending;
} Match;

bool game_takes_outside_bots(const Game *game, Problem *problem);
/* From --ticks and --timeout. */
bool read_match_limits(const Arguments *arguments, MatchLimits *limits, Problem *problem);
/* Moves to the level at which both seats are people's, in a mode that has one. */
bool share_the_game(Launch *launch, Problem *problem);
/* Plays a run that has just been started, and fills in the replay and the results. */
void match_play(Match *match, Run *run, Replay *replay);
/* To standard error. `bot` is its name. */
void report_bot_fault(const Arguments *arguments, const char *bot, BotFault fault);
