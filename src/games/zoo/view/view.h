/* view.h: what the parts of Zoo's view share.
 *   seats.c    a view for each board
 *   view.c     one board's input, and answering events with sound and sparks
 *   goals.c    what each mode asks for
 *   board.c    the board        panels.c  the bar, the quotas and the layout
 *   scenery.c  the backdrop     pages.c   each mode's page of rules
 *   outcome.c  how it ended     posters.c the pictures on the cards of modes, and on the end card
 *   cells.c    all of it in a terminal */
#pragma once

#include "games/outcome.h"
#include "games/view.h"
#include "games/zoo/rules/rules.h"
#include "media/particles.h"

enum { BUTTON_BINOCULARS = BUTTON_OWN };

enum {
    NO_CELL = -1,
    CELL_SIZE = 48, /* the board is drawn in these units, and scaled to fit */
    BOARD_SIZE = CELL_SIZE * GRID_SIDE,
};

typedef enum { MOOD_CALM, MOOD_BLINK, MOOD_WORRIED, MOOD_CAUGHT } Mood;

/* Times are seconds on the view's own clock, which counts ticks. */
typedef struct {
    int ticks;
    int cursor, picked;
    bool dragging, lets_go; /* lets_go: lifting the finger without a drag puts the picked tile down */
    Pointer drag;
    Swap wish; /* a swap that was asked for a moment before its tile landed */
    int wish_ticks;

    float landed_at[GRID_CELLS], quota_changed_at[FACES];
    float started_at, waiting_since, cleared_at, shaken_at, refilled_at, earned_at;
    int quotas[FACES], clear_points;
    float shown_score, shown_bar; /* they chase the true ones */
    Particles particles;
    Label news; /* the last thing worth reading out */
} ZooView;

typedef struct {
    Rect board, frame, bar, score, quotas, binoculars;
    Rect tag; /* says whose board it is, where there is no room for the score's panel */
    bool upright;
} ZooLayout;

typedef struct {
    const char *sprite;
    Phrase name;
    Color color;
} Character;

extern const View ZOO_VIEW;
extern const Character CHARACTERS[TILE_SPARKLE + 1];
extern const Color ZOO_SEAT_COLORS[2];

/* In all of these, the scene's state is one board. */
void zoo_start_view(ZooView *view, const Scene *scene);
void zoo_press(ZooView *view, const Scene *scene, int pressed, bool down);
void zoo_point(ZooView *view, const Scene *scene, Pointer pointer);
void zoo_react(ZooView *view, const Scene *scene, const Events *events);
void zoo_draw_view(ZooView *view, const Scene *scene);

Label zoo_heading(const Zoo *zoo, Language language);
Label zoo_aim(const Zoo *zoo, Language language);
/* Empty in a mode with no time limit. */
Label zoo_time_left(const Zoo *zoo);
int zoo_task_left(const Zoo *zoo);
/* Rounded up, so that only an empty bar is at 0. */
int zoo_bar_percent(const Zoo *zoo);
/* For either board of a versus game. */
bool zoo_is_drawn(const Zoo *zoo);
/* For a level or a game that has ended. */
Label zoo_verdict(const Zoo *zoo, Language language);
void zoo_draw_task(const Scene *scene, Rect rect, bool upright);
void zoo_draw_rival(const Scene *scene, Rect rect, bool upright);

float zoo_now(const ZooView *view, const Scene *scene);
bool zoo_is_short_of_time(const Zoo *zoo);
enum { ZOO_HEIGHT_FOR_TWO = 440 }; /* boards side by side, each with its panels */
ZooLayout zoo_layout(const Scene *scene);
Point zoo_cell_centre(int cell);

void zoo_draw_face(DrawList *list, int kind, Mood mood, Rect rect, float angle, Color wash);
void zoo_draw_sparkle(DrawList *list, int face, Rect rect, float seconds);
void zoo_draw_binoculars(DrawList *list, Point centre, float size, bool faded);
void zoo_draw_star(DrawList *list, Point centre, float radius);
void zoo_draw_small_bar(DrawList *list, Rect rect, float share, Color color);
/* Scales what follows so that BOARD_SIZE fills `board`. */
Lens zoo_enter_board(DrawList *list, Rect board);
void zoo_draw_lawn(DrawList *list);
void zoo_draw_legal_swaps(DrawList *list, const Zoo *zoo, float strength);
void zoo_draw_board(ZooView *view, const Scene *scene, ZooLayout layout);
void zoo_draw_panels(const ZooView *view, const Scene *scene, ZooLayout layout);
void zoo_draw_scenery(DrawList *list, Rect screen, float seconds);
void zoo_draw_marquee(Ui *ui, Rect rect);
void zoo_draw_ending(void *view, const Scene *scene, Rect rect);
void zoo_draw_mode_picture(Ui *ui, Rect rect, int mode);
void zoo_draw_rules(Ui *ui, Rect *page, int mode);
void zoo_draw_cells(void *view, const Scene *scene, Canvas *canvas, bool is_small);
Point zoo_point_at_cell(const Scene *scene, int column, int row);

void zoo_tell_outcome(const void *state, const Setup *setup, Language language, Outcome *outcome);
Label zoo_tell_standing(int mode, Standing standing, Language language);
