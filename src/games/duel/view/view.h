/* view.h: what the parts of Duel's view share.
 *   view.c     input, and answering events    cast.c     names and looks
 *   table.c    the board                      panels.c   the layout, the two sides, and the line of news
 *   camp.c     the camp between fights        pages.c    the marquee, and each mode's page of rules
 *   outcome.c  how it ended                   posters.c  the pictures on the cards of modes, and on the end
 * card cells.c    all of it in a terminal */
#pragma once

#include "games/duel/rules/rules.h"
#include "games/outcome.h"
#include "games/view.h"
#include "media/particles.h"

enum { BUTTON_SKILL = BUTTON_OWN, BUTTON_LEFT_HAND = BUTTON_SKILL + SKILL_SLOTS };
enum { NO_TILE = -1, MOST_FLIGHTS = 48 };

/* A matched tile on its way to whoever it helps or hurts. */
typedef struct {
    int cell, kind, seat;
    float born;
} Flight;

/* Times are seconds on the view's own clock, which counts ticks. */
typedef struct {
    int ticks;
    int cursor, picked, aimed; /* `aimed` is the neighbour whose swap is being looked at */
    bool dragging, lets_go;
    Pointer drag;
    int eyed_skill; /* whose tiles are shown, or -1 */

    Flight flights[MOST_FLIGHTS];
    int next_flight;
    float hurt_at[2], struck_at[2], shown_health[2];
    Particles particles; /* in the units of the screen */
    Label news;
} DuelView;

typedef struct {
    Rect board, line, sides[2], portraits[2];
    bool upright;
} DuelLayout;

typedef struct {
    Phrase name;
    const char *figure;
    Color color;
    Phrase words; /* what it does; for a rival, its temperament */
} Look;

extern const View DUEL_VIEW;
extern const Look TILE_LOOKS[TILE_KINDS], SKILL_LOOKS[SKILLS], RIVAL_LOOKS[RIVALS];
static const float FLIGHT_SECONDS = 0.35f;

/* cast.c */
Look duel_side_look(const Duel *duel, int seat);
/* What the swap in hand would do, or else whose turn it is; and what the other side could do. */
Label duel_outlook(const DuelView *view, const Scene *scene);
Label duel_threat(const DuelView *view, const Scene *scene);
const char *duel_stage_name(int stage, Language language);

float duel_now(const DuelView *view, const Scene *scene);
bool duel_takes_moves(const Scene *scene);
DuelLayout duel_layout(const Scene *scene);
Rect duel_cell_rect(Rect board, int cell);
void duel_draw_tile(DrawList *list, int kind, Rect rect);
void duel_draw_board(const DuelView *view, const Scene *scene, Rect board);
void duel_draw(void *view, const Scene *scene, Rect screen);
void duel_draw_camp(const Scene *scene);
void duel_draw_marquee(Ui *ui, Rect rect);
void duel_draw_ending(void *view, const Scene *scene, Rect rect);
void duel_draw_mode_picture(Ui *ui, Rect rect, int mode);
void duel_draw_rules(Ui *ui, Rect *page, int mode);
void duel_draw_cells(void *view, const Scene *scene, Canvas *canvas, bool is_small);
Point duel_point_at_cell(const Scene *scene, int column, int row);

void duel_tell_outcome(const void *state, const Setup *setup, Language language, Outcome *outcome);
Label duel_tell_standing(int mode, Standing standing, Language language);
