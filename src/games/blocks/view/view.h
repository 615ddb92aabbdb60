/* view.h: what the parts of Blocks' view share.
 *   view.c     answering events        controls.c  keys, and what is held
 *   touch.c    drags and buttons       facts.c     what is shown, as data
 *   board.c    a field and its bricks  screen.c    what stands round a field
 *   layout.c   where everything goes   cells.c     all of it in a terminal
 *   pages.c    the marquee and rules   posters.c   the pictures on the cards of modes, and on the end card
 *   outcome.c  how it ended */
#pragma once

#include "games/blocks/rules/rules.h"
#include "games/outcome.h"
#include "games/view.h"
#include "media/particles.h"

enum {
    BUTTON_TURN = BUTTON_OWN,
    BUTTON_TURN_BACK,
    BUTTON_DROP,
    BUTTON_HOLD,
    BUTTON_RESTART,
    BUTTON_1P_UP, /* when two share a keyboard, these four and the ones above are Player 1's */
    BUTTON_1P_DOWN,
    BUTTON_1P_LEFT,
    BUTTON_1P_RIGHT,
    BUTTON_2P_DROP,
    BUTTON_2P_HOLD,
    BUTTON_2P_TURN_BACK,
};

enum {
    BRICK = 24, /* a field is drawn in these units, and scaled to fit */
    MOST_FINGERS = 4,
    MOST_SHOWN_SIDE = 32, /* cells: classic's field may be made this large */
    MOST_FACTS = 5,
    NO_PLAY_KEY = -1,
};

/* The lines of a call-out, which says what a clear is called. */
enum { CALL_NAME, CALL_BACK_TO_BACK, CALL_COMBO, CALL_LINES };
static const float CALL_SECONDS = 1.3f;

/* Of the column of trays beside a field, in the field's units. */
static const float COLUMN_WIDTH = 3.1f * BRICK;

static const Color DUSK_SKY = 0x5b46b8ffu, DUSK_HORIZON = 0xff9f8effu;

typedef enum { SQUARE_EMPTY, SQUARE_GHOST, SQUARE_LOCKED, SQUARE_FALLING } SquareKind;

/* A ghost is where the falling piece would land. */
typedef struct {
    SquareKind kind;
    Color color;
} Square;

/* A field as it is shown, under either set of rules. Row 0 is the bottom; one more peeps over the top. */
typedef struct {
    int width, height;
    Square squares[MOST_SHOWN_SIDE + 1][MOST_SHOWN_SIDE];
} Picture;

/* A number beside the field: "Rows", "12/40". */
typedef struct {
    const char *name;
    Label value;
} Fact;

/* Times are seconds on the view's own clock. */
typedef struct {
    float dropped_at, locked_at, cleared_at, called_at, rose_at;
    int dropped_rows, risen_rows;
    Piece locked;
    uint64_t cleared_rows;   /* a bit for each */
    Label calls[CALL_LINES]; /* any may be empty */
    Particles particles;
} SideView;

/* One that came down on a button works the buttons; any other is a drag. */
typedef struct {
    bool is_down, is_drag, has_moved;
    int id;         /* as in a Pointer */
    int key;        /* the one that it holds down, or NO_PLAY_KEY */
    int flick_tick; /* when it began to move up or down */
    Point start, last;
    Point anchor; /* where it was when the piece last followed it sideways */
} Finger;

typedef struct {
    int ticks;
    SideView sides[MOST_BLOCKS_SIDES];
    Picture before; /* classic's field a tick ago, since its rules do not say which rows went */
    float went_at, ended_at;
    Finger fingers[MOST_FINGERS];
    bool is_held[MOST_BLOCKS_SIDES]
                [PLAY_KEYS]; /* by each seat's player, whatever the rules have heard of it */
    Label news;              /* for a screen reader */
} BlocksView;

/* One player's part of the screen. What is not shown has no width. */
typedef struct {
    Rect field, name, hold, next, facts;
    Rect rival_name, rival; /* a glimpse of the other field, where there is no room for both */
    float scale;            /* of the field: 1 if a cell is BRICK across */
    bool is_stacked;        /* the trays are over the field, and not beside it */
} SideLayout;

typedef struct {
    SideLayout sides[MOST_BLOCKS_SIDES];
    int side_count;
    Rect buttons[PLAY_KEYS]; /* for touch */
} BlocksLayout;

extern const View BLOCKS_VIEW;
extern const Color SHAPE_COLORS[SHAPE_GARBAGE + 1];

static inline float blocks_now(const BlocksView *view, const Scene *scene)
{
    return ((float)view->ticks + scene->blend) / TICKS_PER_SECOND;
}

/* Two people play at one keyboard, or else one does. */
static inline int blocks_people(const Blocks *game)
{
    return game->rival == SECOND_PLAYER ? 2 : 1;
}

/* facts.c */
void blocks_picture(const Blocks *game, int seat, Picture *picture);
/* Returns how many there are. */
int blocks_facts(const Blocks *game, int seat, Language language, Fact facts[MOST_FACTS]);
/* Grey, while it cannot be swapped back. */
Color blocks_held_color(const Side *side);
/* The rows that finish a game, or 0 in a mode that has no such goal. */
int blocks_goal(const Blocks *game);
/* Pieces a second. */
Label blocks_piece_rate(const Blocks *game, int seat);
const char *blocks_seat_name(const Blocks *game, int seat, Language language);
/* Both sides of a versus game were buried at once. */
bool blocks_is_a_draw(const Blocks *game);
/* What is written across a field, or NULL. */
const char *blocks_banner(const BlocksView *view, const Scene *scene, int seat);
/* For two players at one keyboard; otherwise the cabinet's own. */
Legend blocks_legend(const Scene *scene, int seat);

/* controls.c */
void blocks_send_key(const Scene *scene, int seat, int key, bool down);
void blocks_press(void *view, const Scene *scene, int button, bool down);
void blocks_let_go(BlocksView *view, const Scene *scene);
void blocks_press_held_keys(const BlocksView *view, const Scene *scene);

/* touch.c */
void blocks_point(void *view, const Scene *scene, Pointer pointer);

/* board.c */
void blocks_draw_brick(DrawList *list, Rect rect, Color color);
void blocks_draw_shape(DrawList *list, int shape, Point centre, float brick, Color color);
/* Rows, the top first, each ended by a slash. A cell is a letter of SHAPE_LETTERS, x for garbage or a dot. */
void blocks_draw_pattern(DrawList *list, const char *pattern, Point top_left, float brick);
/* Both scale the field to fill `rect`. A still one has only its bricks. */
void blocks_draw_field(const BlocksView *view, const Scene *scene, int seat, Rect rect);
void blocks_draw_still_field(DrawList *list, const Blocks *game, int seat, Rect rect);

/* layout.c */
BlocksLayout blocks_layout(const Scene *scene);
/* At BRICK units to a cell. */
Rect blocks_field_rect(const Blocks *game);
/* screen.c */
void blocks_draw_screen(const BlocksView *view, const Scene *scene, Rect screen);
/* cells.c */
void blocks_draw_cells(void *view, const Scene *scene, Canvas *canvas, bool is_small);
/* pages.c */
void blocks_draw_marquee(Ui *ui, Rect rect);
void blocks_draw_rules(Ui *ui, Rect *page, int mode);
/* posters.c */
void blocks_draw_mode_picture(Ui *ui, Rect rect, int mode);
void blocks_draw_ending(void *view, const Scene *scene, Rect rect);
/* outcome.c */
void blocks_tell_outcome(const void *state, const Setup *setup, Language language, Outcome *outcome);
Label blocks_tell_standing(int mode, Standing standing, Language language);
