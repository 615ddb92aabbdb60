/* online.h: the cabinet's dealings with a server, but for rooms.
 *
 *   online.c               the account, and what to ask the server next
 *   answers.c              what is done with each answer
 *   leaderboards_screen.c  the server's leaderboards */
#pragma once

#include "cabinet/screen.h"
#include "runs/account.h"
#include "runs/records.h"
#include "runs/wire.h"

enum {
    LEADERBOARD_ROWS = 10, /* on a page */
    DAILY = PERIOD_COUNT,  /* one more period: today's games of the daily seed */
};

/* One request is out at a time. Of those that wait, the first in this list goes next. */
typedef enum {
    ASK_NOTHING,
    ASK_TO_JOIN,
    ASK_TO_DELETE,
    ASK_FOR_REPLAY,
    ASK_FOR_DAILY,
    ASK_FOR_LEADERBOARD,
    ASK_TO_SEND,   /* the next record that the server lacks */
    ASK_FOR_RULES, /* whether the server could verify that record */
    ASKS
} Ask;

typedef struct {
    int rank;
    char name[NAME_BYTES];
    int64_t replay;
    Standing standing;
    bool by_bot;
} LeaderboardRow;

typedef enum {
    LEADERBOARD_LOADING,
    LEADERBOARD_LOADED,
    LEADERBOARD_NOT_ON_SERVER, /* the server lacks that game, that mode or that version of the rules */
} LeaderboardStatus;

/* How far a server's rules for one mode go. */
typedef struct {
    const Game *game;
    int mode;
    int newest_version; /* 0 if it has no such mode */
} ServerRules;

typedef struct Online {
    Link link; /* with no server if there is none */
    Account account;
    Field field;

    bool wants[ASKS];
    Ask asking; /* the request that is out */
    bool is_unreachable;
    int64_t wanted_replay;

    /* Sending records. */
    FileName sending;
    Leaderboard checking; /* of the record that waits for an answer to ASK_FOR_RULES */
    ServerRules *server_rules;
    size_t server_rules_count, server_rules_capacity;

    /* The page that is shown. */
    Leaderboard leaderboard;
    int period; /* a Period, or DAILY */
    int page;   /* from 0 */
    LeaderboardStatus status;
    LeaderboardRow rows[LEADERBOARD_ROWS];
    int row_count;
    bool has_more;
    float refresh_at;   /* when it is next asked for again, on the interface's clock; or 0 */
    float refresh_wait; /* seconds */

    Buffer daily_seeds; /* as the server wrote them: {"GAME": SEED, ...} */
} Online;

/* online.c */
void online_load_account(Cabinet *cabinet);
void online_save_account(Cabinet *cabinet);
void online_forget_account(Cabinet *cabinet);
/* The request goes out when its turn comes. */
void online_ask(Cabinet *cabinet, Ask ask);
/* Asks for the page again a few times, since a replay that was just sent takes a while to be verified. */
void online_refresh_soon(Cabinet *cabinet);
/* Once a frame. */
void online_work(Cabinet *cabinet);
bool online_is_busy(const Cabinet *cabinet);
bool online_has_sent(const Online *online, const Record *record);
/* False if the server has given none for this game. */
bool online_daily_seed(const Online *online, const Game *game, int *seed);
void online_free(Online *online);

/* leaderboards_screen.c */
extern const Screen LEADERBOARDS_SCREEN;
void open_leaderboards(Cabinet *cabinet);
