/* bench.h: what the parts of the maker's screen share. draft.h has the stage itself.
 *   maker.c    what the cabinet calls          commands.c  what each button does
 *   input.c    keys, pads, mice and fingers    strokes.c   what a drag does with each tool
 *   framing.c  panning and zooming             checking.c  "Can it be cleared?"
 *   picture.c  the stage, and marks on it      overview.c  the stage from far away
 *   bars.c     the buttons round it            notes.c     hints, mistakes in words, and the controls
 *   sheets.c   the palette, and zone and size */
#pragma once

#include "games/dash/maker/draft.h"
#include "games/dash/solver/solver.h"
#include "games/dash/view/view.h"
#include "games/maker.h"

enum { RECENT_PIECES = 8, MOST_POPS = 8 };

/* Sizes of a tile on the screen. */
enum { LARGEST_TILE = 64, SMALLEST_TILE_TO_TAP = 14 };

/* All that a button can ask for. The first few are the tools. */
typedef enum {
    TOOL_DRAW,
    TOOL_FILL,
    TOOL_ERASE,
    TOOL_SELECT,
    TOOL_PAN,
    TOOL_PLAY_HERE,
    TOOLS,
    DO_PLAY = TOOLS,
    DO_LEAVE,
    DO_MENU,
    DO_PIECES,
    DO_STAGE,
    DO_UNDO,
    DO_REDO,
    DO_ZOOM_OUT,
    DO_ZOOM_IN,
    DO_WHOLE,
    DO_CHECK,
    DO_NEXT_MISTAKE,
    DO_COPY,
    DO_DELETE,
    COMMANDS,
} MakerCommand;

/* The maker's own keys and pad buttons. */
enum {
    MAKER_ERASE = BUTTON_OWN,
    MAKER_PIECES,
    MAKER_UNDO,
    MAKER_REDO,
    MAKER_ZOOM_OUT,
    MAKER_ZOOM_IN,
    MAKER_PLAY_HERE,
    MAKER_PLAY,
    MAKER_CHECK,
    MAKER_BUTTONS_END,
};

typedef enum { SHEET_SHUT, SHEET_OF_PIECES, SHEET_OF_STAGE } MakerSheet;

/* One drag, from a press to its release. */
typedef struct {
    bool is_active;
    bool has_moved; /* off its first tile */
    bool has_edited;
    MakerCommand tool;
    int letter; /* that it paints */
    MapCell from;
    bool had_selection;
    bool carries; /* the selection, which began as `carried` */
    CellBox carried;
} Stroke;

typedef struct {
    Point middle; /* in tiles */
    float tile_size;
} Sight;

typedef struct {
    int id;
    Point at, began_at;
} Fingertip;

/* One that changed what is under the finger. */
typedef struct {
    Point at;
    float seconds;
} Tap;

typedef struct {
    Solver *solver; /* NULL unless it is working, or its answer is on show */
    SolverState state;
    bool is_drawn;             /* since the last slice of work */
    double seconds, worked_at; /* that it has taken, and the clock at the last slice */
    Point *trail;              /* in tiles */
    size_t trail_count, trail_capacity;
    RoutePlayer player;
    bool is_running;  /* the hero, along the route */
    bool is_followed; /* until the player looks elsewhere */
} Check;

typedef struct {
    Draft draft;

    /* These follow from the sketch: see bench_build. */
    bool is_built;
    Dash dash;
    DashView view;
    Mistakes mistakes;

    Rect canvas;    /* the part of the screen that shows the stage */
    Sight now, aim; /* `now` glides to `aim` */

    MakerCommand tool, tool_before; /* the second comes back after TOOL_PLAY_HERE */
    const Piece *piece;
    const Piece *recent[RECENT_PIECES];
    int next_recent;  /* the place that a new one takes */
    int recent_shown; /* as many as there is room for */
    int strokes_made; /* with this tool and piece. Their hint goes after a few */
    MapCell cursor;   /* it can be one tile outside the stage, where a press makes the stage grow */
    Stroke stroke;
    bool has_selection, copies;
    CellBox selection;
    Fingertip fingers[2];
    int finger_count;
    Tap last_shift; /* that zoomed in on the stage, or made it grow */

    MapCell visited; /* the mistake that was last gone to */
    bool tells_of_visited;

    MakerSheet sheet;
    PieceGroup group;
    const char *const *remark; /* a Phrase that shows until the next thing is done; or NULL */
    struct {
        MapCell cell;
        int ticks_left;
    } pops[MOST_POPS]; /* sparkles where something was placed */
    Check check;
} Bench;

static inline bool is_by_keys(const Ui *ui)
{
    return ui->device == DEVICE_KEYBOARD || ui->device == DEVICE_PAD;
}

/* In tiles, for something whose feet are at that point of the rules. */
static inline Point middle_over_feet(int x, int y)
{
    return (Point){(float)x / TILE, (float)y / TILE - 0.5f};
}

static inline Point middle_of_cell(MapCell cell)
{
    return (Point){(float)cell.column + 0.5f, (float)cell.row + 0.5f};
}

static inline bool cells_are_same(MapCell a, MapCell b)
{
    return a.column == b.column && a.row == b.row;
}

/* commands.c */
enum { POP_TICKS = 18 };
/* After any change to the sketch. */
void bench_note_edit(Bench *bench);
/* Brings the course and the mistakes up to date, if they are not. */
void bench_build(Bench *bench);
/* Puts the hero and the foes back in their places. */
void bench_begin_race(Bench *bench);
/* For the game's own drawing. `ui` is NULL if nothing is to be drawn. */
Scene bench_scene(const Bench *bench, Ui *ui);
void bench_choose_piece(Bench *bench, const Piece *piece);
void bench_open_sheet(Bench *bench, Ui *ui, MakerSheet sheet);
void bench_resize(Bench *bench, const MakerScene *scene, StageSide side, bool grows);
void bench_play(Bench *bench, const MakerScene *scene, MakerWish wish);
void bench_do(Bench *bench, const MakerScene *scene, MakerCommand command);

/* strokes.c. Each goes by the cursor. */
extern const Phrase POURED_REMARK; /* it points to Undo */
void stroke_begin(Bench *bench, const MakerScene *scene, MakerCommand tool);
/* Moves the cursor, and with it the stroke if there is one. */
void stroke_move(Bench *bench, const MakerScene *scene, MapCell to);
void stroke_end(Bench *bench, const MakerScene *scene);
void stroke_cancel(Bench *bench);

/* input.c */
extern const Control MAKER_CONTROLS[MAKER_BUTTONS_END - BUTTON_OWN];
/* A pad has no buttons to spare for Play and Check. While it is off the stage, it lends them two that only
 * the stage has a use for. Any other button is its own. */
int lender_of(int button);
bool bench_button(void *self, const MakerScene *scene, int button, bool down);
void bench_pointer(void *self, const MakerScene *scene, Pointer pointer);
bool bench_wheel(void *self, const MakerScene *scene, Point at, Point distance);
/* A drag that nears the canvas's edge pans the stage along. */
void bench_pan_at_edge(Bench *bench, const MakerScene *scene);

/* framing.c. "Place" is a point of the stage, in tiles, and "at" one of the screen. */
void frame_canvas(Bench *bench, Rect canvas);
Point frame_at(const Bench *bench, Point place);
Rect frame_box(const Bench *bench, CellBox box);
MapCell frame_cell(const Bench *bench, Point at);
/* At once: what was under `from` comes to be under `to`. */
void frame_drag(Bench *bench, Point from, Point to, float zoom);
/* These glide. */
void frame_zoom(Bench *bench, float zoom);
void frame_close_in(Bench *bench, Point place);
void frame_whole(Bench *bench);
void frame_show(Bench *bench, Point place);
bool frame_is_whole(const Bench *bench);
bool frame_is_gliding(const Bench *bench);
void frame_glide(Bench *bench, bool is_calm);

/* checking.c */
enum {
    CHECK_BUDGET = 8000000,
    CHECK_SECONDS = 30
}; /* it stops at so many ticks of the rules, or by the clock */
void check_start(Bench *bench, const MakerScene *scene);
void check_stop(Bench *bench);
void check_tick(Bench *bench, const MakerScene *scene);
bool check_is_busy(const Check *check);

/* picture.c */
void bench_draw_stage(Bench *bench, const MakerScene *scene);
/* The part of the canvas where notes and buttons cover none of the signs that make the stage grow. */
Rect bench_room_for_notes(const Bench *bench);

/* overview.c. It draws in tiles, through the caller's lens. If the caller `has_figures` for the
 * things that are placed singly, it leaves those out. */
void draw_overview(DrawList *list, const Sketch *sketch, CellBox seen, int most_shapes, bool has_figures);
/* How often the letter changes along the rows: a measure of how much there is to draw. */
int count_runs(const Sketch *sketch, CellBox seen);
void draw_sketch_in_small(DrawList *list, Rect rect, const Sketch *sketch);

/* bars.c */
/* Draws the bars, and returns what they leave for the stage. */
Rect bench_draw_bars(Bench *bench, const MakerScene *scene);
/* Those that come and go over the stage. They are cut off the foot of `room`. */
void bench_draw_floating_buttons(Bench *bench, const MakerScene *scene, Rect *room);

/* notes.c */
void bench_draw_controls(const Bench *bench, const MakerScene *scene, Rect *room);
void bench_draw_note(Bench *bench, const MakerScene *scene, Rect room);

/* sheets.c */
const char *piece_name(const Piece *piece, Zone zone, Language language);
void draw_piece(DrawList *list, const Piece *piece, Zone zone, Rect rect);
void bench_draw_sheet(Bench *bench, const MakerScene *scene);
