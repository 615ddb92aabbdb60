/* leaderboards.h: the server's leaderboards. leaderboards.c asks for a page, and leaderboards_screen.c shows
 * it. */
#pragma once

#include "cabinet/screen.h"
#include "runs/records.h"
#include "runs/wire.h"

enum {
    LEADERBOARD_ROWS = 10, /* on a page */
    DAILY = PERIOD_COUNT,  /* one more period: today's games of the daily seed */
};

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

typedef struct LeaderboardsPage {
    Leaderboard leaderboard;
    int period; /* a Period, or DAILY */
    int page;   /* from 0 */
    LeaderboardStatus status;
    LeaderboardRow rows[LEADERBOARD_ROWS];
    int row_count;
    bool has_more;
    int verdicts_heard; /* when the page was last asked for */
    Buffer daily_seeds; /* as the server wrote them: {"GAME": SEED, ...} */
} LeaderboardsPage;

/* leaderboards.c */
LeaderboardsPage *leaderboards_page_create(void);
void leaderboards_page_destroy(LeaderboardsPage *shown);
void ask_for_leaderboard(Cabinet *cabinet);
void ask_for_daily_seeds(Cabinet *cabinet);
void ask_for_replay(Cabinet *cabinet, int64_t id);
/* False if the server has given none for this game. */
bool online_daily_seed(const LeaderboardsPage *shown, const Game *game, int *seed);

/* leaderboards_screen.c */
extern const Screen LEADERBOARDS_SCREEN;
void open_leaderboards(Cabinet *cabinet);
