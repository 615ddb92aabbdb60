/* draft.h: the stage that is being made, and every way of changing it. It knows nothing of the screen.
 *
 * An edit changes `sketch`. Then draft_commit makes one step of all that has changed, or draft_revert takes
 * it all back. A slope that is being dragged out is reverted and drawn afresh each time that the finger
 * moves.
 *
 *   draft.c   steps, undo and redo       writer.c  the text of a stage
 *   pieces.c  what can be placed         edits.c   painting, filling, moving and resizing
 *   shapes.c  slopes, pairs, platforms and single things
 *   tall.c    things that are drawn larger than their tile */
#pragma once

#include "games/dash/rules/sketch.h"

enum {
    MOST_UNDO_STEPS = 300,
    LONGEST_COMMENTS = 24 * 1024, /* bytes: with these the largest map still fits in a file */
    FEWEST_COLUMNS = 16,
    FEWEST_ROWS = 8,
};

typedef struct {
    Sketch sketch;
    Sketch settled; /* as it was after the last step */
    Buffer comments;
    Buffer steps[MOST_UNDO_STEPS];
    int step_count, steps_done; /* those that are not done can be redone */
    int changes;                /* goes up whenever `settled` changes */
} Draft;

/* Both ends are included. */
typedef struct {
    int left, top, right, bottom;
} CellBox;

typedef enum { SIDE_TOP, SIDE_BOTTOM, SIDE_LEFT, SIDE_RIGHT, SIDES } StageSide;

/* What a drag does with a piece. */
typedef enum {
    LAY_PAINT,  /* leaves it on every tile that is passed */
    LAY_SINGLE, /* carries one to where the drag ends */
    LAY_ONLY,   /* the same, and takes it from where it was */
    LAY_SLOPE,
    LAY_PAIR,
    LAY_LIFT,
    LAY_KINDS,
} Laying;

typedef enum { GROUP_GROUND, GROUP_PRIZES, GROUP_GADGETS, GROUP_WATER, GROUP_FOES, PIECE_GROUPS } PieceGroup;

typedef struct {
    const char *letters; /* all that stand for it. A slope's rising one is first */
    Phrase name;         /* a foe has its own already */
    PieceGroup group;
    Laying laying;
    bool stands;    /* it settles on the ground, if that is near */
    uint32_t color; /* from far away. 0 is the zone's earth */
} Piece;

/* draft.c */
/* An empty text gives a new stage, which can be played at once. */
bool draft_open(Draft *draft, Span text, Problem *problem);
void draft_free(Draft *draft);
/* False if nothing has changed. */
bool draft_commit(Draft *draft);
void draft_revert(Draft *draft);
/* False if there is no such step. If the step changed a tile, `where` becomes one that it did. */
bool draft_undo(Draft *draft, MapCell *where);
bool draft_redo(Draft *draft, MapCell *where);

/* writer.c */
void sketch_write(const Sketch *sketch, Span name, Span comments, Buffer *text);

/* pieces.c */
extern const Piece PIECES[];
extern const int PIECE_COUNT;
/* NULL for air, and for a letter that means nothing. */
const Piece *piece_of(int letter);

/* edits.c */
bool sketch_holds(const Sketch *sketch, MapCell cell);
/* AIR outside the stage. */
int sketch_letter(const Sketch *sketch, int column, int row);
/* The first tile that has this letter. */
bool sketch_find(const Sketch *sketch, int letter, MapCell *found);
/* The start is never covered. A door that is takes its other end with it, and a platform its track. */
void sketch_put(Sketch *sketch, int column, int row, int letter);
/* What would be left if the thing on a tile were taken: the water that it stands in, or AIR. */
int sketch_behind(const Sketch *sketch, MapCell cell);
CellBox box_between(MapCell a, MapCell b);
bool box_holds(CellBox box, MapCell cell);
/* As a letter to paint with, it erases things and leaves the water round them. */
enum { ERASE_IN_WATER = 0 };
void sketch_paint_line(Sketch *sketch, MapCell from, MapCell to, int letter);
void sketch_paint_box(Sketch *sketch, CellBox box, int letter);
/* Fills the patch of like tiles round `from`. Air is filled no higher than that, as if by pouring.
 * Returns how many it filled. */
int sketch_pour(Sketch *sketch, MapCell from, int letter);
/* Moves or copies what `source` has in the box, which must end up inside the stage. `sketch` begins as a copy
 * of `source`. */
void sketch_move(Sketch *sketch, const Sketch *source, CellBox box, MapCell by, bool copies);
/* Adds tiles on a side, or takes them away if `count` is negative, as far as the limits and the start allow.
 * Returns how many it added. `sketch` begins as a copy of `source`. */
int sketch_resize(Sketch *sketch, const Sketch *source, StageSide side, int count);

/* tall.c */
/* The tiles that the picture of whatever is on `cell` covers. */
CellBox sketch_picture_box(const Sketch *sketch, MapCell cell);
/* The tile of the thing that is seen at `cell`: that one, unless it is empty and a tall thing covers it. */
MapCell sketch_thing_seen(const Sketch *sketch, MapCell cell);
/* Grows the box to hold the tile of each tall thing that is seen in it. */
CellBox sketch_box_with_feet(const Sketch *sketch, CellBox box);
/* Erases the tall things that `source` shows along a line. */
void sketch_erase_tall(Sketch *sketch, const Sketch *source, MapCell from, MapCell to);

/* shapes.c */
/* For any piece that is not painted, between two tiles of the stage.
 * False if all doors or teleporters are in use. */
bool sketch_lay(Sketch *sketch, const Piece *piece, MapCell from, MapCell to);
/* Puts the start as near to `cell` in its column as there is room, and covers nothing. */
void sketch_start_near(Sketch *sketch, MapCell cell);
