/* view.h: what the parts of Duel's view share. Each file calls only those below it.
 *   view.c       the View, which puts the screen together
 *   reactions.c  answering events with sound and sparks
 *   input.c      turning buttons and pointers into actions
 *   cells.c      all of it in a terminal
 *   pages.c      the marquee, and each mode's page of rules
 *   posters.c    the picture on each mode's card
 *   ending.c     the picture on the end card
 *   outcome.c    the words on the end card
 *   effects.c    what flies over the board
 *   camp.c       the camp between fights (see camp.h)
 *   lesson.c     practice's two panels
 *   panels.c     each fighter's panel
 *   portraits.c  the fighters themselves
 *   badges.c     their traits, relics and upgrades
 *   news.c       the line that says what is going on
 *   board.c      the board
 *   coaching.c   the hand and the words that teach the game
 *   teaching.c   what they teach, and when (see teaching.h)
 *   explanations.c  what each thing in a fight says of itself
 *   scenery.c    the backdrop
 *   layout.c     where everything goes
 *   tips.c       the bubble in which a thing explains itself (see tips.h)
 *   status.c     small questions that all of those ask
 *   looks.c      what things are called, and how they look */
#pragma once

#include "games/duel/rules/rules.h"
#include "games/duel/view/puzzle_view.h"
#include "games/duel/view/teaching.h"
#include "games/duel/view/tips.h"
#include "games/outcome.h"
#include "games/view.h"
#include "media/particles.h"

/* From BUTTON_LEFT_HAND on, Player 1 of two has keys that stand for the directions and BUTTON_CONFIRM. */
enum {
    BUTTON_SKILL = BUTTON_OWN,
    BUTTON_EXPLAIN = BUTTON_SKILL + SKILL_SLOTS,
    BUTTON_TOOL,                              /* one for each PuzzleTool */
    BUTTON_SHOW_ME = BUTTON_TOOL + TOOL_HINT, /* which is what a hint is, outside the puzzles */
    BUTTON_LEFT_HAND = BUTTON_TOOL + PUZZLE_TOOLS,
};

/* A bit for each mode, for what only some of them have. */
enum {
    IN_CAMPAIGN = 1 << DUEL_CAMPAIGN,
    IN_VERSUS = 1 << DUEL_VERSUS,
    IN_PRACTICE = 1 << DUEL_PRACTICE,
    IN_PUZZLES = 1 << DUEL_PUZZLES,
    IN_FIGHTS = IN_CAMPAIGN | IN_VERSUS,
};

enum { NO_SKILL = -1, NO_SLOT = -1, MOST_FLIGHTS = 48 };

/* What practice shows one at a time, in the order of the phases from DUEL_SWAPPING. */
typedef enum { STEP_SWAP, STEP_MARK, STEP_REMOVE, STEP_FALL, STEP_REFILL, STEPS } Step;

static const float FLIGHT_SECONDS = 0.35f;
static const float ACTING_SECONDS = 1.4f; /* for which a relic that has acted is on show */

/* A matched tile on its way to whoever it helps or hurts. */
typedef struct {
    int cell, kind, seat;
    float born;
} Flight;

/* What a gauge last really gained. */
typedef struct {
    int amount;
    float born;
} Gain;

/* Times are seconds on the view's own clock, which counts ticks. */
typedef struct {
    int ticks;

    int cursor;
    int picked;     /* a cell, or NO_CELL */
    int aimed;      /* the neighbour whose swap is being looked at, or NO_CELL */
    float aimed_at; /* when the two began to change places */
    Swap sent; /* the swap just made here, whose tiles are already shown in their new places; or NO_CELL twice
                */
    int sent_tick;
    bool dragging;
    bool lets_go;      /* lifting the finger without a drag puts the picked tile down */
    Pointer drag;      /* where it began */
    bool holds_refill; /* practice is on its last step, which the rules do not wait on: see lesson.c */

    int pointed;        /* the cell under the mouse or the last finger, or NO_CELL once a key is pressed */
    bool is_hovering;   /* over that cell, with no button down */
    int hovered_skill;  /* the one that is pointed at or explaining itself, or NO_SKILL */
    int refused_slot;   /* a skill that was pressed in vain, and is about to say why; or NO_SLOT */
    int slot_to_forget; /* the skill that is marked in the shop, or NO_SLOT */
    bool is_in_terminal;
    Tips tips;
    Teaching teaching;
    PuzzleView puzzle;

    Flight flights[MOST_FLIGHTS];
    int next_flight;             /* when the list is full, the oldest gives way */
    float hurt_at[DUEL_SEATS];   /* still to come, while the blow is in flight */
    float struck_at[DUEL_SEATS]; /* when each last dealt one */
    float acted_at[DUEL_SEATS][RELICS_AND_TRAITS];
    Cells acted_on[RELICS_AND_TRAITS];
    float shown_health[DUEL_SEATS];
    int room[DUEL_SEATS][TILE_KINDS]; /* in each gauge, before the events of this tick */
    Gain gains[DUEL_SEATS][TILE_KINDS];
    Particles particles; /* in the units of the screen */
    Label news;          /* the last thing worth reading out */
} DuelView;

typedef struct {
    Rect board, news;
    Rect panels[DUEL_SEATS], portraits[DUEL_SEATS];
    Rect belts[2]; /* for the player's badges. The second may have no width */
    bool upright;  /* the panels are above and below the board, and each holds its portrait */
} DuelLayout;

typedef struct {
    Phrase name;
    const char *figure;
    Color color;
    Phrase words; /* what it does; for a rival, its temperament */
} Look;

/* A trait, a relic, or all the upgrades of one kind. */
typedef struct {
    int seat;
    bool is_upgrade;
    int which; /* an Upgrade, or else a Relic */
    Rect rect;
} Badge;

enum { MOST_BADGES = RELICS_AND_TRAITS + UPGRADES };

extern const View DUEL_VIEW;

/* ---- reactions.c ---- */

void duel_start_view(void *view, const Scene *scene);
void duel_react(void *view, const Scene *scene, const Events *events);

/* ---- input.c ---- */

void duel_press(void *view, const Scene *scene, int button, bool down);
void duel_point(void *view, const Scene *scene, Pointer pointer);
void duel_let_go(DuelView *view);

/* ---- From cells.c to panels.c ---- */

void duel_draw_cells(void *view, const Scene *scene, Canvas *canvas, bool is_small);
void duel_draw_board_cells(const DuelView *view, const Scene *scene, Canvas *canvas);
/* In the three rows under the board. False if no tip is open. */
bool duel_draw_tip_cells(const DuelView *view, Canvas *canvas);
Point duel_point_at_cell(const Scene *scene, int column, int row);
void duel_draw_marquee(Ui *ui, Rect rect);
void duel_draw_rules(Ui *ui, Rect *page, int mode);
void duel_draw_mode_picture(Ui *ui, Rect rect, int mode);
void duel_draw_ending(void *view, const Scene *scene, Rect rect);
void duel_tell_outcome(const void *state, const Setup *setup, Language language, Outcome *outcome);
Label duel_tell_standing(int mode, Standing standing, Language language);
void duel_draw_effects(const DuelView *view, const Scene *scene, DuelLayout layout);
void duel_draw_camp(DuelView *view, const Scene *scene);
void duel_draw_lesson(DuelView *view, const Scene *scene, DuelLayout layout);
void duel_draw_lesson_cells(const DuelView *view, const Scene *scene, Canvas *canvas);
/* In practice: the step on show, whether it waits for a press, and that press. */
Step duel_step_in_hand(const DuelView *view, const Duel *duel);
bool duel_shows_step(const DuelView *view, const Duel *duel);
void duel_go_on(DuelView *view, const Scene *scene);
/* It notes which skill the pointer is on. */
void duel_draw_panel(DuelView *view, const Scene *scene, DuelLayout layout, int seat);
void duel_draw_portrait(const DuelView *view, const Scene *scene, DuelLayout layout, int seat);

/* ---- badges.c ---- */

/* That of its widget. */
Label duel_badge_id(Badge badge);
/* "Magic Glove x2" */
Label duel_badge_name(const Duel *duel, Badge badge, Language language);
void duel_draw_badges(DuelView *view, const Scene *scene, DuelLayout layout, int seat);

/* ---- news.c ---- */

/* What the mover would get of one kind, if its gauge had room for all of it. */
int duel_foreseen_gain(const Duel *duel, const SwapPrediction *prediction, DuelTile kind);
/* The most damage that the other fighter could do next, with the tiles that would still be in sight. */
int duel_hardest_reply(const Duel *duel, Swap swap);
/* Whose turn it is, or how many tiles they have matched. */
Label duel_turn_line(const DuelView *view, const Scene *scene);
/* What the swap in hand would do, or else how the turn stands. */
Label duel_outlook(const DuelView *view, const Scene *scene);
/* What that swap would leave to the other fighter, or else the fury. It may be empty. */
Label duel_threat(const DuelView *view, const Scene *scene);
/* What a relic has just done, or else what the tile under the mouse or the cursor does. It may be empty. */
Label duel_footnote(const DuelView *view, const Scene *scene);
void duel_draw_news(const DuelView *view, const Scene *scene, Rect rect);

/* ---- coaching.c ---- */

bool duel_coach_speaks(const DuelView *view, const Scene *scene);
Label duel_coach_line(const DuelView *view, const Scene *scene);
/* The line, and where the hand is: for whoever cannot see it. */
Label duel_coach_speech(const DuelView *view, const Scene *scene);
/* How far the hand has carried the tile that it shows, from 0 to 1. */
float duel_coach_carry(const DuelView *view, const Scene *scene);
Direction duel_direction_of(Swap swap);
/* Starts the teaching again. */
void duel_show_me(DuelView *view);
void duel_draw_show_me(DuelView *view, const Scene *scene, Rect rect);
void duel_draw_coach(DuelView *view, const Scene *scene, DuelLayout layout);

/* ---- explanations.c ---- */

/* To the bubble, and to screen readers as the widget `id`. */
void duel_offer_tip(DuelView *view, const Scene *scene, const char *id, Rect rect, Tip tip);
Tip duel_tile_tip(const Scene *scene, int cell);
Tip duel_skill_tip(const Scene *scene, int seat, int slot);
Tip duel_fighter_tip(const Scene *scene, int seat);
Tip duel_badge_tip(const Scene *scene, Badge badge);
/* A gauge goes by the kind of tile that fills it. */
Tip duel_gauge_tip(const Scene *scene, int seat, DuelTile kind);
Label duel_gauge_id(int seat, DuelTile kind);

/* ---- board.c, scenery.c and layout.c ---- */

void duel_draw_tile(DrawList *list, int kind, Rect rect);
void duel_draw_board(const DuelView *view, const Scene *scene, Rect board);
void duel_draw_arena(DrawList *list, Rect screen, Color mood, float seconds);
/* The arena's colours, for the posters to share. */
Paint duel_mountain_paint(Color mood);
Paint duel_ground_paint(Color mood);
DuelLayout duel_layout(const Scene *scene);
Rect duel_cell_rect(Rect board, int cell);

/* ---- status.c ---- */

float duel_now(const DuelView *view, const Scene *scene);
/* How far the phase has got, from 0 to 1. */
float duel_phase_progress(const Scene *scene);
/* The campaign or versus. */
bool duel_is_fight(const Duel *duel);
/* This seat is that of the one person here, who is called "you". */
bool duel_is_only_me(const Scene *scene, int seat);
/* The seat of whoever at this screen moves next. */
int duel_seat_in_hand(const Duel *duel);
/* True while someone at this screen is to choose a move. */
bool duel_takes_moves(const Scene *scene);
/* How much more the gauge that this kind of tile fills can hold. An attack has no limit. */
int duel_room_for(const Fighter *fighter, DuelTile kind);
/* The rules would take its mana and change nothing, as with Mend at full health. */
bool duel_skill_is_idle(const Duel *duel, int seat, Skill skill);
/* There is mana for it, and it would do something. */
bool duel_skill_is_ready(const Duel *duel, int seat, int slot);
/* What the aimed swap would do. With none, it is empty. */
SwapPrediction duel_foresee(const DuelView *view, const Scene *scene);
/* Where a tile is shown: those of an aimed swap have changed places, so that their line can be seen. */
int duel_cell_after_aim(const DuelView *view, int cell);
/* Returns how many there are. They have no rectangles yet. */
int duel_list_badges(const Duel *duel, int seat, Badge badges[MOST_BADGES]);
bool duel_relic_is_acting(const DuelView *view, int seat, Relic relic);
/* The tiles that an aimed swap would take, or that the skill which is being cast or explained would touch. */
Cells duel_foreseen_cells(const DuelView *view, const Scene *scene);

/* ---- looks.c ---- */

extern const Look TILE_LOOKS[TILE_KINDS];
extern const Look SKILL_LOOKS[SKILLS];
extern const Look RIVAL_LOOKS[RIVALS];
extern const Phrase STEP_NAMES[STEPS];
Look duel_fighter_look(const Duel *duel, int seat);
/* The look's name; but in a room, the player's. */
const char *duel_fighter_name(const Scene *scene, int seat);
