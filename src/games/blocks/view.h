/* view.h: what the parts of Blocks' view share.
 *   view.c    answering events         controls.c  keys, drags and buttons    facts.c  what is shown, as data
 *   board.c   a field and its bricks   screen.c    the layout and panels      cells.c  all of it in a
 * terminal pages.c   the marquee, rules and ending */
#pragma once

#include "games/blocks/rules.h"
#include "games/view.h"
#include "media/particles.h"

enum {
    BUTTON_TURN = BUTTON_OWN,
    BUTTON_TURN_BACK,
    BUTTON_DROP,
    BUTTON_HOLD,
    BUTTON_RESTART,
    BUTTON_WASD, /* and the three after it; these and the ones above are the left player's */
    BUTTON_RIGHT_DROP = BUTTON_WASD + 4,
    BUTTON_RIGHT_HOLD,
    BUTTON_RIGHT_TURN_BACK,
};

enum {
    BRICK = 24 /* a field is drawn in these units, and scaled to fit */,
    MOST_FINGERS = 4,
    MOST_SHOWN_SIDE = 32,
    MOST_FIGURES = 5
};

typedef enum { SQUARE_EMPTY, SQUARE_GHOST, SQUARE_LOCKED, SQUARE_FALLING } SquareKind;

/* A field as it is shown, under either set of rules. Row 0 is the bottom; one more peeps over the top. */
typedef struct {
    int width, height;
    struct {
        SquareKind kind;
        Color color;
    } squares[MOST_SHOWN_SIDE + 1][MOST_SHOWN_SIDE];
} Picture;

typedef struct {
    const char *name;
    Label value;
} Figure;

/* Times are seconds on the view's own clock. */
typedef struct {
    float dropped_at, locked_at, cleared_at, called_at, rose_at;
    int dropped_rows, risen_rows;
    Piece locked;
    uint64_t cleared_rows;
    char calls[3][48]; /* what the last clear is called: its name, back-to-back, combo */
    Particles particles;
} SideView;

typedef struct {
    bool is_down, is_drag, has_moved;
    int finger, key, ticks; /* `key` is the one that it holds down, or -1 */
    Point start, anchor, last;
} Touching;

typedef struct {
    int ticks;
    SideView sides[2];
    Picture before; /* classic's field a tick ago, since its rules do not say which rows went */
    float went_at, ended_at;
    Touching fingers[MOST_FINGERS];
    Rect buttons[PLAY_KEYS]; /* on the screen, as last drawn; empty without touch */
    float brick;             /* how long one is there */
    Label news;
} BlocksView;

extern const View BLOCKS_VIEW;
extern const Color SHAPE_COLORS[SHAPE_GARBAGE + 1];

static inline float blocks_now(const BlocksView *view, const Scene *scene)
{
    return ((float)view->ticks + scene->blend) / TICKS_PER_SECOND;
}

/* facts.c */
void blocks_picture(const Blocks *game, int seat, Picture *picture);
int blocks_figures(const Blocks *game, int seat, Language language, Figure figures[MOST_FIGURES]);
const char *blocks_seat_name(const Blocks *game, int seat, Language language);
/* What is written across a field, or NULL. */
const char *blocks_banner(const BlocksView *view, const Scene *scene, int seat);
/* For two players at one keyboard; otherwise the cabinet's own. */
Legend blocks_legend(const Scene *scene, int seat);

/* controls.c */
void blocks_press(void *view, const Scene *scene, int button, bool down);
void blocks_point(void *view, const Scene *scene, Pointer pointer);
void blocks_let_go(BlocksView *view, const Scene *scene);

/* board.c */
void blocks_draw_brick(DrawList *list, Rect rect, Color color);
void blocks_draw_shape(DrawList *list, int shape, Point centre, float brick, Color color);
/* At the origin, BRICK units to a cell. */
void blocks_draw_field(const BlocksView *view, const Scene *scene, int seat);

/* screen.c */
Rect blocks_field_rect(const Blocks *game);
void blocks_draw_screen(BlocksView *view, const Scene *scene, Rect screen);
/* cells.c */
void blocks_draw_cells(void *view, const Scene *scene, Canvas *canvas, bool is_small);
/* pages.c */
void blocks_draw_marquee(Ui *ui, Rect rect);
void blocks_draw_ending(void *view, const Scene *scene, Rect rect);
void blocks_draw_rules(Ui *ui, Rect *page);
