/* online.h: the cabinet's dealings with a server.
 *   online.c   the account, and one request after another     boards_screen.c  the server's tables */
#pragma once

#include "cabinet/cabinet.h"
#include "cabinet/parts/viewer.h"
#include "runs/account.h"
#include "runs/records.h"
#include "runs/wire.h"

enum { LEADERBOARD_ROWS = 10, DAILY = PERIOD_COUNT };

/* In order of urgency. */
typedef enum {
    ASK_NOTHING,
    ASK_TO_JOIN,
    ASK_TO_DELETE,
    ASK_FOR_REPLAY,
    ASK_FOR_DAILY,
    ASK_FOR_LEADERBOARD,
    ASK_TO_SEND,
    ASKS
} Ask;

typedef struct {
    int rank;
    char name[NAME_BYTES];
    int64_t replay;
    Standing standing;
    bool by_bot;
} LeaderboardRow;

typedef struct Online {
    Link link; /* with no server if there is none */
    Account account;
    Field field;

    bool wants[ASKS];
    Ask asking;
    FileName sending;
    int64_t wanted_replay;
    float refresh_at, refresh_wait; /* a replay that was just sent takes a while to be verified */

    Leaderboard leaderboard;
    int period, page; /* a Period, or DAILY */
    LeaderboardRow rows[LEADERBOARD_ROWS];
    int row_count;
    bool has_leaderboard, has_more, is_unreachable;
    int64_t daily_seeds[MOST_GAMES];
    bool has_daily;
} Online;

/* online.c */
void online_load_account(Cabinet *cabinet);
void online_ask(Cabinet *cabinet, Ask ask);
/* Once a frame. */
void online_work(Cabinet *cabinet);
bool online_is_busy(const Cabinet *cabinet);
void online_free(Online *online);
void open_leaderboards(Cabinet *cabinet);
