/* room_visit.h: what the files of the Rooms screen share. The rest of the cabinet uses room.h.
 *
 *   room_screen.c  the screen, which is one of these three at a time:
 *       room_doorway.c  finding or making a room, by what room_code.c reads
 *       room_lobby.c    waiting in it, beside the players that room_seats.c draws
 *       room_play.c     its game, and the end card
 *   room_ready.c   getting ready, at the foot of the lobby and of the end card
 *   room_names.c   what everyone is called
 *   room.c         the line to the server, and what is said on it
 *   room_news.c    what is heard on it
 *   room_game.c    keeping step with the server's game, and prediction */
#pragma once

#include "cabinet/online/room.h"
#include "cabinet/online/room_game.h"

typedef struct {
    char name[NAME_BYTES]; /* empty for a guest */
    bool is_taken;
    bool is_here; /* false while its player's line is down */
} RoomSeat;

typedef enum { SNAPSHOT_NOT_NEEDED, SNAPSHOT_NEEDED, SNAPSHOT_ASKED_FOR } SnapshotNeed;

/* What lasts from one visit to the next. */
typedef struct {
    Field code_field, name_field;
    bool shows_keypad;           /* since a pad has pressed the code's field */
    char typed_name[NAME_BYTES]; /* of a player who is not signed in */
    Label address;               /* see room_set_address; or empty */
    bool is_only_here;
    const Game *game_of_lost_room; /* for the doorway to offer again; or NULL */
    int mode_of_lost_room;
    unsigned times_replaced; /* by a copy of this tab, which has the same ticket */
} RoomMemory;

/* All zero, but for its memory, while the player neither is in a room nor is trying to get into one. */
typedef struct RoomVisit {
    RoomMemory memory;

    /* The line. */
    bool wants_in;
    bool is_connected;
    bool is_inside; /* the server has let us in, on this connection */
    bool has_been_inside;
    int failed_tries; /* at getting in for the first time */
    int wire_version; /* the newest that the server has not refused */
    float lost_at;    /* on the interface's clock */

    /* The room, as the server last told of it. */
    const Game *game; /* NULL until it is known */
    int mode;
    char code[CODE_LENGTH + 1]; /* empty until a new room has one */
    int rules_version;
    RoomSeat seats[MOST_SEATS];
    int seat; /* the player's; MOST_SEATS for a watcher */
    int watchers;
    bool is_playing;
    bool has_ready_step; /* an older server has none, and sends no `lobby`: there anyone's Start is enough */
    LobbyNews lobby;

    /* The game on screen, which stays there after the server's has ended, until the player puts it away. */
    RoomGame play;
    RoomSeat players[MOST_SEATS]; /* as it began, since some may leave before its end */
    SnapshotNeed snapshot_need;
    int times_wrong;    /* that it has differed from the server's */
    bool has_last_tick; /* the server has ended it. Any ticks that come now are another game's */
    int leaver;         /* the seat whose player ended it by leaving, or NO_PLACE */
    int ended_ticks;
    bool has_seen_a_game; /* in this visit */
} RoomVisit;

static inline bool room_has_game(const RoomVisit *room)
{
    return room->play.run.game != NULL;
}

static inline bool room_has_seat(const RoomVisit *room)
{
    return room->seat < MOST_SEATS;
}

/* room.c */
void room_make(Cabinet *cabinet, const Game *game, int mode);
void room_join(Cabinet *cabinet, const char *code);
/* On a new line, hanging up any that there is. */
void room_connect(Cabinet *cabinet);
void room_leave(Cabinet *cabinet);
/* Nothing is sent while the line is down. */
void room_send(Cabinet *cabinet, Message message);
void room_complain(Cabinet *cabinet, const Phrase words);
void room_rename(Cabinet *cabinet, Span name);
void room_take_seat(Cabinet *cabinet, int seat);
void room_put_game_away(RoomVisit *room);
/* To the lobby, or to the game that has begun meanwhile. */
void room_leave_result(Cabinet *cabinet);
bool room_watcher_should_move_on(const RoomVisit *room);
void room_tick(Cabinet *cabinet);

/* room_news.c */
/* Says that the server lacks the game or the mode that was asked for. */
void room_complain_of_old_server(Cabinet *cabinet);

/* room_names.c */
/* "Hole: Survival" */
Label room_game_name(const Game *game, int mode, Language language);
/* Each seat's player or bot: short enough to fit, and like no other. */
void room_name_players(const RoomSeat seats[MOST_SEATS], Language language, Label names[MOST_SEATS]);
Label room_name_of(const RoomSeat seats[MOST_SEATS], int seat, Language language);

/* room_ready.c */
enum { ROOM_STATUS_HEIGHT = TOUCH_SIZE };
bool room_has_enough_players(const RoomVisit *room);
bool room_seat_is_ready(const RoomVisit *room, int seat);
/* To a watcher, or NO_PLACE. */
int room_offered_seat(const RoomVisit *room);
/* Says what the next game is waiting for. */
void draw_room_status(Cabinet *cabinet, Rect row);
void draw_ready_button(Cabinet *cabinet, Rect rect);
/* Only while a seat is on offer. */
void draw_sit_button(Cabinet *cabinet, Rect rect);

/* room_doorway.c */
void draw_room_doorway(Cabinet *cabinet);
void room_follow_code(Cabinet *cabinet, Span typed);

/* room_lobby.c */
void draw_room_lobby(Cabinet *cabinet);

/* room_seats.c */
float room_seats_least_height(const RoomVisit *room);
void draw_room_seats(Ui *ui, const RoomVisit *room, Rect rect);

/* room_play.c */
void draw_room_game(Cabinet *cabinet);
bool room_shows_card(const RoomVisit *room);
Legend room_legend(Cabinet *cabinet);
/* With everyone's names, which are put in `names`. */
Scene room_scene(Cabinet *cabinet, Label names[MOST_SEATS]);

/* room_screen.c */
void room_ask_to_leave(Cabinet *cabinet);
/* The screen has changed under the player, so the keys go to wherever it prefers. */
void room_reset_focus(Cabinet *cabinet);
