/* arena.h: many games among many bots, and the table that comes of them (docs/bots.md). */
#pragma once

#include "lab/bots/match.h"
#include "runs/target.h"

enum { MOST_ENTRANTS = 200, ENTRANTS_FILE_LIMIT = 64 << 10 /* bytes */ };

/* A game in which it failed counts as lost, with no score. */
typedef struct {
    int games, wins, draws, failures;
    int cut_short; /* games that the limit on ticks stopped */
    int points;    /* against rivals: 2 for each that it beats in a game, and 1 for each that it ties with */
    int64_t total_score;
    int64_t total_time; /* of its wins, in hundredths of a second */
    bool has_best;
    Standing best;
    int64_t best_seed;
} Tally;

typedef struct {
    Label name;     /* safe for a terminal, and unlike the others */
    Buffer command; /* empty for one of the game's own players */
    PlayerKind kind;
    Tally tally;
    Tally after_whole_seeds; /* leaving out the seed that is being played */
    Problem first_failure;
    int failures_in_a_row;
} Entrant;

typedef struct {
    Entrant list[MOST_ENTRANTS];
    int count;
} Entrants;

typedef struct {
    const Arguments *arguments;
    Launch launch;
    const Mode *mode;
    MatchLimits limits;
    int seeds;
    bool is_against_each_other; /* or else each plays alone, on the same seeds */
    Entrants entrants;

    int games_played;
    int whole_seeds; /* whose games have all been played */
    double next_notice;
    Buffer index;           /* of the games, as CSV */
    const char *index_name; /* of its file, while the arena goes on */
    bool has_lost_a_file;
} Arena;

/* One game. */
typedef struct {
    int64_t seed;
    int entrants[MOST_SEATS]; /* by seat */
    int count;
} Pairing;

/* entrants.c: from the flags, and from the file that --players names. Returns an exit status. */
int read_entrants(const Arguments *arguments, Entrants *entrants);
/* That file has a line for each bot: NAME: COMMAND. On failure `line` says where. */
bool read_entrant_lines(Span text, Entrants *entrants, Problem *problem, int *line);
void entrants_free(Entrants *entrants);

/* replays.c: these do nothing without --replays. */
bool open_replay_folder(Arena *arena, Problem *problem);
void keep_replay(Arena *arena, const Pairing *pairing, const Match *match, Replay *replay);
void close_replay_folder(Arena *arena);

/* arena.c */
int game_total(const Arena *arena);

/* standings.c */
void tally_game(const Arena *arena, const Match *match, const Replay *replay, int seat, Tally *tally);
/* Marked as partial, unless every seed was played. */
void print_standings(const Arena *arena);
