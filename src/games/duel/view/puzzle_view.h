/* puzzle_view.h: the part of Duel's view that only puzzles have. The board, and picking and aiming on it, are
 * those of a fight. Each file calls only those below it:
 *   puzzle_cells.c     all of it in a terminal
 *   puzzle_panels.c    what stands round the board
 *   puzzle_input.c     Undo, Restart, Hint and Skip, and the sounds and sparks that answer them
 *   puzzle_pictures.c  a puzzle in small, the mode's picture, and its page of rules
 *   puzzle_words.c     the puzzles' names, the news, and the end card's words */
#pragma once

#include "games/duel/rules/puzzle.h"
#include "games/duel/view/tips.h"
#include "games/outcome.h"
#include "games/view.h"

/* In the order of their buttons, on the screen and among the Controls. */
typedef enum { TOOL_UNDO, TOOL_RESTART, TOOL_HINT, TOOL_SKIP, PUZZLE_TOOLS } PuzzleTool;

/* What the solver says of the board in hand. It is asked once, and not for each frame. */
typedef struct {
    bool is_known;
    int to_undo; /* swaps, before the board can be cleared again */
    Swap next;   /* if that is none. The tile at `first` is one that goes */
} PuzzleAdvice;

typedef struct {
    PuzzleAdvice advice;
    bool doubts_skip;         /* Skip has been pressed once, and asks for a second press */
    float advised_at, won_at; /* on the view's clock */
} PuzzleView;

typedef struct {
    const char *id;
    Phrase name;
    Icon icon;
    int action;
    int pad_button; /* a pad has too few for each tool to have its own */
    Phrase words;
} ToolLook;

extern const Phrase PUZZLE_NAMES[PUZZLES];
extern const ToolLook PUZZLE_TOOL_LOOKS[PUZZLE_TOOLS];

PuzzleAdvice puzzle_ask_solver(const PuzzlePlay *play);

/* Where these take `view`, it is the whole DuelView. */

/* All but the backdrop. */
void puzzle_draw(void *view, const Scene *scene);
/* All but the board. */
void puzzle_draw_cells(const void *view, const Scene *scene, Canvas *canvas);
/* The middle of the window's button that a terminal has at this cell; or a negative point. */
Point puzzle_point_at_tool(const Scene *scene, int column, int row);

void puzzle_start_view(void *view, const Scene *scene);
bool puzzle_offers(const void *view, const Scene *scene, PuzzleTool tool);
void puzzle_use(void *view, const Scene *scene, PuzzleTool tool);
/* False if the button is one for the board. */
bool puzzle_press(void *view, const Scene *scene, int button);
/* After the board has had the same events. */
void puzzle_react(void *view, const Scene *scene, const Events *events);

void puzzle_draw_rules(Ui *ui, Rect *page);
/* About the origin, as the other posters are, and over their backdrop. */
void puzzle_draw_poster(DrawList *list);
void puzzle_draw_thumbnail(Ui *ui, Rect rect, int mode, int level);
void puzzle_draw_ending(const Scene *scene, Rect rect);

/* How much of the advice is on show: what has been asked for, or all of it in the first puzzle. */
HintGrade puzzle_hint_shown(const void *view, const Scene *scene);
const char *puzzle_tool_name(const void *view, PuzzleTool tool, Language language);
/* "-10": the points that it would cost now. Empty if none. */
Label puzzle_tool_price(const Scene *scene, PuzzleTool tool);
Tip puzzle_tool_tip(const Scene *scene, PuzzleTool tool);
Label puzzle_outlook(const void *view, const Scene *scene);
void puzzle_tell_outcome(const void *state, Language language, Outcome *outcome);
Label puzzle_tell_standing(Standing standing, Language language);
