/* game.h: the one interface between the cabinet and a game.
 * To add a game, make a folder beside zoo/ that fills this in, and add a line to catalog.c. */
#pragma once

#include "games/rules.h"
#include "games/view.h"

typedef enum {
    RANK_BY_SCORE,
    RANK_BY_TIME,      /* wins come first, the lowest clock on top; the rest go by score */
    RANK_BY_TIME_LEFT, /* the same, with the highest clock on top */
} Ranking;

typedef struct {
    const char *id;
    Phrase name;
    int seats;      /* bots take all but the first */
    int last_level; /* it can start on any level from 1 to this, and each has its own records */
    Ranking ranking;
    Phrase blurb;
    const Phrase *level_names; /* if its levels are choices, such as of a rival; or NULL */
    int shared_level;          /* the one at which two people play, which sets no record; or 0 */
    bool has_no_options;
    bool ranks_only_wins;
    bool keeps_progress;     /* its levels are played in order, and open as they are reached */
    bool has_ghost;          /* of the best run, which plays along */
    bool takes_code;         /* a program can set it up */
    bool needs_a_win;        /* a game that is not won is unfinished: it is kept, but is never a best */
    bool restarts_at_once;   /* it is short and timed, so starting again needs no question */
    bool sharing_needs_keys; /* two people cannot play it by touch */
    int rules_version;       /* if a change to this mode alone has put it ahead of Rules.version */
} Mode;

/* A number in the setup that changes the rules. */
typedef struct {
    const char *id;
    int lowest, highest, usual;
    bool unranked_if_changed;
    Phrase name; /* if it has one, it is among the settings */
} Option;

/* For a game that a Donghyun-lang program can set up. */
typedef struct {
    struct {
        Phrase name;
        const char *asset;
    } examples[4];
    Phrase help;
    /* From what the program printed. On failure `fault` is the offset in it of what is wrong. */
    bool (*read_setup)(Span output, Setup *setup, Problem *problem, size_t *fault);
} CodeSetup;

/* For a game that can be played in a room. Its view goes on believing that the player has the first seat. */
typedef struct {
    int mode;
    bool has_bots;       /* for the seats that no one takes */
    bool has_own_boards; /* what happens on a player's own is foreseen exactly, and so shown and sounded at
                            once */
    /* Plays a copy of the state on by a tick, as far as the player's own part goes; or NULL. */
    void (*foresee)(void *ahead, const Actions *actions, Events *events);
    /* Makes a shallow copy of the state into the game as `seat` sees it, with its own part taken from
     * `ahead`. */
    void (*show_from)(void *shown, const void *ahead, int seat, unsigned people);
    /* A bit for each kind of event that is everyone's, and for each whose `a` is a seat. */
    unsigned shared_events, events_of_a_seat;
} OnlinePlay;

struct Outcome; /* games/outcome.h */

typedef struct {
    const char *id;
    Phrase name, tagline;
    Phrase level_format; /* if not "Level %d", for a game with no `tell_standing` */
    Color color;
    bool clock_counts_down;
    const Mode *modes; /* the default first */
    int mode_count;
    const Option *options;
    int option_count;
    Phrase options_note; /* shown with those that are settings */

    const Rules *rules;
    const View *view;
    Player *players[PLAYER_KINDS];
    const CodeSetup *code;    /* or NULL */
    const OnlinePlay *online; /* or NULL */
    /* For a game that plays stage files; else NULL. The problem begins with LINE:COLUMN. */
    bool (*check_map)(Span text, Problem *problem);

    /* These three may be left out: the cabinet then makes do with the tagline and the standing. */
    Phrase about; /* a sentence or two for its page, for someone who has never seen it */
    /* For a game that is over. The outcome arrives zeroed, but for one seat. */
    void (*tell_outcome)(const void *state, const Setup *setup, Language language, struct Outcome *outcome);
    /* How far a game has got, in a few words for a list of saves or records: "Rival 3 of 8". It may be empty.
     */
    Label (*tell_standing)(int mode, Standing standing, Language language);
} Game;

enum {
    MOST_GAMES = 8,
    MAP_FILE_LIMIT = 1 << 20,
    USUAL_SEEDS = 1000000000 /* short enough to tell a friend */
};

/* In the order of the menu. NULL past the last, or if there is none of that name. */
const Game *game_at(int index);
const Game *game_named(const char *id);
int game_count(void);
int game_index(const Game *game);
/* -1 if there is none. */
int mode_named(const Game *game, const char *id);
/* The version of the rules by which a new game of this mode is played. */
int newest_rules_version(const Game *game, int mode);
/* Level 1, the usual options and the newest rules. */
Setup usual_setup(const Game *game, int mode, int64_t seed);
bool setup_is_ranked(const Game *game, const Setup *setup);
