/* online.h: the cabinet's dealings with a server.
 *   online.c   the account, and one request after another     boards_screen.c  the server's tables
 *   room.c     keeping step with a room                       room_screen.c    its lobby and its game */
#pragma once

#include "cabinet/cabinet.h"
#include "cabinet/parts/viewer.h"
#include "runs/account.h"
#include "runs/records.h"
#include "runs/wire.h"

enum { LEADERBOARD_ROWS = 10, DAILY = PERIOD_COUNT, MOST_UNHEARD = 256 };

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

typedef struct {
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

typedef struct {
    const Game *game; /* NULL when not in a room */
    char code[CODE_LENGTH + 1], names[MOST_SEATS][NAME_BYTES];
    bool is_taken[MOST_SEATS], is_here[MOST_SEATS];
    int seat, watchers;
    bool wants_in, is_connected, is_playing;
    float retry_at, lost_at;

    Run run; /* as the server has played it so far; with no game in the lobby */
    unsigned people;
    Label players[MOST_SEATS]; /* their names as the game began, since some may leave before its end */
    Buffer ticks;              /* that have come, and wait to be played */
    int tick_count;
    int own_tick, lead; /* the player plays this far ahead, so that inputs arrive in time */
    Input unheard[MOST_UNHEARD];
    int unheard_count;
    void *ahead;
    Viewer viewer; /* its run is only a picture: the game as it looks from this seat */
    int ended_ticks;
} RoomVisit;

/* online.c */
void online_load_account(Cabinet *cabinet);
void online_ask(Cabinet *cabinet, Ask ask);
/* Once a frame. */
void online_work(Cabinet *cabinet);
bool online_is_busy(const Cabinet *cabinet);
void online_free(Online *online);
void open_leaderboards(Cabinet *cabinet);

/* room.c. With a game it makes a new room, and else it joins the one with that code. */
void room_enter(Cabinet *cabinet, const Game *game, Span code);
void room_send(Cabinet *cabinet, Message message);
void room_tick(Cabinet *cabinet);
void room_put_game_away(RoomVisit *room);
void room_leave(Cabinet *cabinet);
bool room_is_over(const RoomVisit *room);
