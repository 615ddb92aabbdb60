/* view.h: what the parts of Zoo's view share. Each file calls only those below it.
 *   view.c        the View, which gives each board its turn
 *   seats.c       sharing the screen and the keys between two boards
 *   reactions.c   answering events with sound and sparks
 *   input.c       turning buttons and pointers into actions
 *   cells.c       all of it in a terminal
 *   pages.c       each mode's page of rules
 *   posters.c     the picture on each mode's card
 *   ending.c      the picture on the end card
 *   outcome.c     the words on the end card
 *   board.c       the board, its gate and its banner
 *   tiles.c       each tile's place and mood
 *   start_card.c  what the closed gate says
 *   practice.c    the few tiles on that card, for a newcomer to try
 *   coaching.c    the hand and the tips, over a game
 *   lesson.c      which tip is due, and its words
 *   panels.c      the bar, the score and the binoculars
 *   goals.c       the panel of quotas, or of the task, or of the rival
 *   scenery.c     the backdrop and the marquee
 *   layout.c      where everything goes
 *   status.c      how a board stands, in words and numbers
 *   art.c         small pictures that the rest are made of
 *   moves.c       the moves that a board offers, and the keys that make them */
#pragma once

#include "games/outcome.h"
#include "games/view.h"
#include "games/zoo/rules/rules.h"
#include "media/coach.h"
#include "media/particles.h"

/* Two players have no binoculars, which leaves that key, S, for Player 1's Down. */
enum { BUTTON_BINOCULARS = BUTTON_OWN, BUTTON_1P_UP, BUTTON_1P_LEFT, BUTTON_1P_RIGHT, BUTTON_1P_PICK };

enum {
    CELL_SIZE = 48, /* the board is drawn in these units, and scaled to fit */
    BOARD_SIZE = CELL_SIZE * GRID_SIDE,
    ZOO_HEIGHT_FOR_TWO = 440, /* the least for boards side by side, each with its panels */
    ZOO_WIDEST_TAG = 68,      /* of those beside a board: see ZooLayout.tag */
};

/* Colours that more than one file paints with. */
#define ZOO_LAWN 0xfdf0c8ffu
#define ZOO_MOWN_LAWN 0xf5dfa6ffu
#define ZOO_WOOD 0xc9803fffu
#define ZOO_DAY_SKY 0x4fb9f7ffu
#define ZOO_DAY_HORIZON 0xe9fbe4ffu
#define ZOO_NIGHT_SKY 0x1f2466ffu
#define ZOO_NIGHT_HORIZON 0xa47fd0ffu
#define ZOO_HILL 0xa5e39affu
#define ZOO_FAR_GRASS 0x8fdc62ffu
#define ZOO_NEAR_GRASS 0x55b843ffu
#define ZOO_LEAVES 0x46b35cffu
#define ZOO_BLOSSOM 0xffaec6ffu

typedef enum { MOOD_CALM, MOOD_BLINK, MOOD_WORRIED, MOOD_CAUGHT } Mood;

/* A swap, told from the side of the tile that makes a line. One that makes two lines is two moves. */
typedef struct {
    int from, to;
    Cells line; /* as it will be, `to` among them; 0 for no move */
} ZooMove;

enum { MOST_MOVES = 2 * MOST_SWAPS };

typedef enum {
    TIP_NONE,
    TIP_FIRST_MOVE,
    TIP_GOAL,
    TIP_BAR,
    TIP_SPARKLE,
    TIP_WILD,
    TIP_BINOCULARS,
    TIP_CHAIN,
    TIPS
} Tip;

typedef struct {
    bool is_asked_for, is_skipped;
    bool wants_practice; /* on this start card, whichever level it is for */
    bool has_seen_a_chain;
    bool is_told[TIPS];
    Tip tip; /* the one that is up */
    float tip_since;
    ZooMove move; /* the first */
} Lesson;

enum { PRACTICE_ROWS = 2, PRACTICE_COLUMNS = 5 };

typedef struct {
    Rect place;  /* on the screen, as it was last drawn */
    float since; /* when the hand begins */
    bool is_pressed, began_on_from, is_dragging, has_worked;
} Practice;

/* Why a task was failed. The state does not say: a bar that ran out may be refilled by what falls. */
typedef enum { MISS_NONE, MISS_BAR, MISS_TIME, MISS_FROG, MISS_NOT_UPRIGHT, MISS_NOT_ACROSS } Miss;

/* The view of one board. Times are seconds on its own clock, which counts ticks. */
typedef struct {
    int ticks;

    int cursor;
    int last_button;
    int picked; /* a cell, or NO_CELL */
    bool dragging;
    bool lets_go;     /* lifting the finger without a drag puts the picked tile down */
    Pointer drag;     /* where it began, in the board's units */
    Swap queued_swap; /* it was asked for a moment before its tile landed, */
    int queued_ticks; /* and is forgotten after this long */

    /* When things last happened. An animation is worked out from its age. */
    float landed_at[GRID_CELLS];
    float quota_changed_at[FACES];
    float started_at, waiting_since, cleared_at, shaken_at, refilled_at, earned_at;

    int quotas[FACES];            /* as they were a tick ago */
    bool had_failed;              /* the same */
    int clear_points;             /* for the banner */
    float shown_score, shown_bar; /* they chase the true ones */
    Particles particles;
    Label news; /* the last thing worth reading out */
    Miss miss;  /* of this task, and until Start is pressed, of the last */

    float idle_since; /* the last catch, or Start */
    ZooMove nudge;    /* zen's hint, after a long pause */
    Lesson lesson;
    Practice practice;
} ZooView;

/* A part that there is no room for has no height. */
typedef struct {
    Rect board, frame, bar, score, goals, binoculars;
    Rect tag;     /* says whose board it is, where there is no room for the score's panel */
    bool upright; /* the panels are above the board, and not beside it */
} ZooLayout;

typedef struct {
    const char *sprite;
    Phrase name;
    Phrase species; /* what a task calls it */
    Color color;
} Character;

extern const View ZOO_VIEW;

/* ---- seats.c: `whole` is the scene of the whole game ---- */

/* True if two people play at this screen. */
bool zoo_is_shared(const Scene *whole);
int zoo_boards_shown(const Scene *whole);
/* The scene of one board. */
Scene zoo_scene_of(const Scene *whole, int seat);
Legend zoo_legend_of(const Scene *whole, int seat);
Legend zoo_pause_legend(const Scene *whole);
int zoo_seat_of_button(const Scene *whole, int button);
/* The usual button that one of Player 1's stands for. */
int zoo_meaning_of_button(const Scene *whole, int button);

/* In all that follow, but for zoo_draw_ending, the scene's state is one board. */

/* ---- reactions.c ---- */

void zoo_start_view(ZooView *view, const Scene *scene);
void zoo_react(ZooView *view, const Scene *scene, const Events *events);

/* ---- input.c ---- */

void zoo_press(ZooView *view, const Scene *scene, int button, bool down);
void zoo_point(ZooView *view, const Scene *scene, Pointer pointer);
/* Once a tick. */
void zoo_retry_queued_swap(ZooView *view, const Scene *scene);

/* ---- From cells.c to outcome.c ---- */

void zoo_draw_cells(const ZooView *view, const Scene *scene, Canvas *canvas, bool is_small);
Point zoo_point_at_cell(const Scene *scene, int column, int row);
void zoo_draw_rules(Ui *ui, Rect *page, int mode);
void zoo_draw_mode_picture(Ui *ui, Rect rect, int mode);
void zoo_draw_ending(void *view, const Scene *scene, Rect rect);
void zoo_tell_outcome(const void *state, const Setup *setup, Language language, Outcome *outcome);
Label zoo_tell_standing(int mode, Standing standing, Language language);

/* ---- From board.c to start_card.c ---- */

void zoo_draw_board(ZooView *view, const Scene *scene, ZooLayout layout);
void zoo_draw_tiles(const ZooView *view, const Scene *scene, float now);
void zoo_draw_start_card(ZooView *view, const Scene *scene, Rect board, float opacity);
/* The one beside Start, and its id. */
const char *zoo_lesson_button_id(bool skips);
Button zoo_lesson_button(const Scene *scene, bool skips);

/* ---- practice.c and coaching.c ---- */

extern const int PRACTICE_FACES[PRACTICE_ROWS][PRACTICE_COLUMNS];

ZooMove zoo_practice_move(void);
/* True for a moment after a try has worked. */
bool zoo_practice_applauds(const Practice *practice, float now);
void zoo_draw_practice(Practice *practice, const Scene *scene, Rect room, float now);
void zoo_point_at_practice(ZooView *view, const Scene *scene, Pointer pointer);
/* How far a cell's tile is from its place, `share` of the way through a move. */
Point zoo_carried_by(ZooMove move, int cell, float share);
/* The same, for whichever move is being shown on the board. */
Point zoo_coaching_shift(const ZooView *view, const Scene *scene, int cell, float now);
void zoo_draw_lesson(ZooView *view, const Scene *scene, ZooLayout layout);

/* ---- lesson.c ---- */

bool zoo_shows_practice(const ZooView *view, const Scene *scene);
void zoo_ask_for_lesson(ZooView *view);
void zoo_skip_lesson(ZooView *view);
/* Once a tick. */
void zoo_follow_lesson(ZooView *view, const Scene *scene);
/* True while a tip is up, and stopping the game would freeze nothing that is moving. */
bool zoo_lesson_waits(const ZooView *view, const Zoo *zoo);
/* True if the keys' cursor has yet to reach the tile of the first move. */
bool zoo_must_walk(const ZooView *view, const Scene *scene);
Label zoo_tip_in_words(const ZooView *view, const Scene *scene);
/* Of the tile that it is about, or NO_CELL. */
int zoo_cell_of_tip(const Zoo *zoo, Tip tip);

/* ---- From panels.c to layout.c ---- */

void zoo_draw_panels(const ZooView *view, const Scene *scene, ZooLayout layout);
void zoo_draw_goals(const ZooView *view, const Scene *scene, ZooLayout layout, float now);
void zoo_draw_scenery(DrawList *list, Rect screen, ZooMode mode, float seconds);
void zoo_draw_marquee(Ui *ui, Rect rect);
ZooLayout zoo_layout(const Scene *scene);

/* ---- status.c ---- */

enum { NO_NEW_TILE = -1 };

extern const Phrase ZOO_HOW_TO_CATCH, ZOO_OUT_OF_REACH;

/* The view's clock at the last tick, and at the moment that is being drawn. */
float zoo_seconds(const ZooView *view);
float zoo_now(const ZooView *view, const Scene *scene);
/* Whose board it is in versus; else which level or task. */
Label zoo_heading(const Zoo *zoo, Language language);
/* The same; but in a room, as much of the player's name as fits in `width`. */
Label zoo_heading_in(const Scene *scene, const Zoo *zoo, float width);
Label zoo_aim(const Zoo *zoo, Language language);
/* The special tile that a level's start card should bring in, or NO_NEW_TILE. */
int zoo_new_tile(const Scene *scene);
const char *zoo_news_of_tile(int kind, Language language);
/* Two players have no key to spare for it. */
bool zoo_offers_lesson(const Zoo *zoo);
/* To be asked in the tick in which the task fails. */
Miss zoo_miss_of(const Zoo *zoo);
const char *zoo_miss_in_words(Miss miss, Language language);
/* For the next task's start card. */
Label zoo_last_miss(const ZooView *view, const Zoo *zoo, Language language);
/* False once too many of a quest's tasks have been failed. */
bool zoo_can_still_win(const Zoo *zoo);
/* For a level or a game that has ended. */
Label zoo_verdict(const Zoo *zoo, Language language);
/* Empty in a mode with no time limit. */
Label zoo_time_left(const Zoo *zoo);
int zoo_task_left(const Zoo *zoo);
/* From 0 to 1: the time that is left, or in zen how much of the level is done. */
float zoo_bar_share(const Zoo *zoo);
/* Rounded up, so that only an empty bar is at 0. */
int zoo_bar_percent(const Zoo *zoo);
bool zoo_is_short_of_time(const Zoo *zoo);
/* These two are for either board of a versus game. */
const Zoo *zoo_other_board(const Zoo *zoo);
bool zoo_is_a_draw(const Zoo *zoo);

/* ---- art.c ---- */

extern const Character CHARACTERS[TILE_SPARKLE + 1];
extern const Color ZOO_SEAT_COLORS[VERSUS_BOARDS];

/* Scales what follows so that BOARD_SIZE fills `board`. The next seven work in those units. */
Lens zoo_enter_board(DrawList *list, Rect board);
Point zoo_cell_centre(int cell);
Rect zoo_cell_rect(int cell);
void zoo_draw_lawn(DrawList *list);
/* Pales all cells but these. */
void zoo_draw_veil(DrawList *list, Cells clear, float strength);
void zoo_draw_legal_swaps(DrawList *list, const Zoo *zoo, float opacity);
/* One move, and the faces that it would line up. */
void zoo_draw_hint(DrawList *list, ZooMove move);
/* For a gap in a board that has stopped for good. */
void zoo_draw_burst(DrawList *list, int cell);
void zoo_draw_face(DrawList *list, int kind, Mood mood, Rect rect, float angle, Color wash);
/* The same, upright and in its own colours. */
void zoo_draw_plain_face(DrawList *list, int kind, Mood mood, Rect rect);
void zoo_draw_sparkle(DrawList *list, int face, Rect rect, float seconds);
void zoo_draw_binoculars(DrawList *list, Point centre, float size, bool faded);
void zoo_draw_star(DrawList *list, Point centre, float radius);
void zoo_draw_moon(DrawList *list, Point centre, float radius);
/* Turns all that has been drawn from that item on to the colours of night. */
void zoo_dim_for_night(DrawList *list, size_t first_item);
void zoo_draw_small_bar(DrawList *list, Rect rect, float share, Color color);

/* ---- moves.c ---- */

/* Returns how many there are. */
int zoo_find_moves(const Zoo *zoo, ZooMove moves[MOST_MOVES]);
/* A line of three near the cursor, if there is one. In zen a face that is still wanted comes first. */
ZooMove zoo_plainest_move(const Zoo *zoo, int cursor);
Direction zoo_direction_of(ZooMove move);
Cells zoo_cells_of(ZooMove move);
/* What the lesson calls a button, on the keyboard or pad in hand. NULL for a mouse or a finger. */
const char *zoo_key_name(const Scene *scene, int button);
/* As the coach needs it, on a board that fills `board`. */
CoachMove zoo_coach_move(const Scene *scene, ZooMove move, Rect board);
