/* What a drag does with each tool. A finger, a mouse and a held key all come here alike. */
#include "games/dash/maker/bench.h"

#include "base/memory.h"

static const Phrase NO_PAIR_REMARK = {"문은 아홉 쌍, 순간 이동은 세 쌍까지예요.",
                                      "A stage has at most nine pairs of doors, and three teleporters."};

static const Phrase BURIAL_REMARK = {"여기에 부으면 포동이가 묻혀요. 끌어서 네모를 채우세요.",
                                     "Pouring here would bury Podong. Drag out a box instead."};
const Phrase POURED_REMARK = {"넓게 채웠어요. 잘못 눌렀으면 되돌리기를 누르세요.",
                              "That filled a lot. If it was a slip, press Undo."};

enum { LARGE_POUR = 24 }; /* tiles */

/* Each row has a note of a five-note scale, so that drawing a hill plays a little tune. */
static void sing(Bench *bench, const MakerScene *scene)
{
    static const int scale[] = {-5, -3, 0, 2, 4, 7, 9, 12, 14, 16};
    int height = bench->draft.sketch.rows - 1 - bench->cursor.row;
    bool is_erasing = bench->stroke.tool == TOOL_ERASE;
    play_sound(scene->speaker, is_erasing ? "dash-land" : "step", scale[height % COUNT_OF(scale)]);
    int oldest = 0;
    for (int i = 1; i < MOST_POPS; i++)
        if (bench->pops[i].ticks_left < bench->pops[oldest].ticks_left)
            oldest = i;
    bench->pops[oldest].cell = bench->cursor;
    bench->pops[oldest].ticks_left = POP_TICKS;
}

/* It stops at the edges of the stage. */
static void carry_selection(Bench *bench)
{
    Draft *draft = &bench->draft;
    CellBox box = bench->stroke.carried;
    MapCell from = bench->stroke.from;
    MapCell by = {
        clamp_int(bench->cursor.column - from.column, -box.left, draft->sketch.columns - 1 - box.right),
        clamp_int(bench->cursor.row - from.row, -box.top, draft->sketch.rows - 1 - box.bottom)};
    sketch_move(&draft->sketch, &draft->settled, box, by, bench->copies);
    bench->selection =
        (CellBox){box.left + by.column, box.top + by.row, box.right + by.column, box.bottom + by.row};
}

/* Paint builds up as the cursor goes. All else is taken back and done afresh, from where the drag began. */
static void apply(Bench *bench, const MakerScene *scene, MapCell last)
{
    Stroke *stroke = &bench->stroke;
    Sketch *sketch = &bench->draft.sketch;
    bool is_paint = bench->piece->laying == LAY_PAINT;
    if (stroke->tool == TOOL_PAN || stroke->tool == TOOL_PLAY_HERE)
        return;
    if (stroke->tool == TOOL_SELECT && !stroke->carries) {
        bench->selection = sketch_box_with_feet(sketch, box_between(stroke->from, bench->cursor));
        return;
    }
    if (stroke->tool == TOOL_ERASE || (stroke->tool == TOOL_DRAW && is_paint)) {
        sketch_paint_line(sketch, last, bench->cursor, stroke->letter);
        if (stroke->tool == TOOL_ERASE)
            sketch_erase_tall(sketch, &bench->draft.settled, last, bench->cursor);
    } else {
        draft_revert(&bench->draft);
        if (stroke->carries)
            carry_selection(bench);
        else if (is_paint && stroke->has_moved)
            sketch_paint_box(sketch, box_between(stroke->from, bench->cursor), stroke->letter);
        else if (!is_paint && !sketch_lay(sketch, bench->piece, stroke->from, bench->cursor))
            bench->remark = NO_PAIR_REMARK;
    }
    stroke->has_edited = true;
    bench_note_edit(bench);
    sing(bench, scene);
}

/* An eraser that begins on a thing in water takes only things. */
static int letter_for(Bench *bench, MakerCommand tool)
{
    if (tool != TOOL_ERASE)
        return bench->piece->letters[0];
    MapCell cell = sketch_thing_seen(&bench->draft.sketch, bench->cursor);
    bench_build(bench);
    CourseTile tile = course_tile(&bench->dash.course, cell.column, cell.row);
    return tile.water && !is_water(tile.kind) ? ERASE_IN_WATER : AIR;
}

void stroke_begin(Bench *bench, const MakerScene *scene, MakerCommand tool)
{
    stroke_cancel(bench);
    bench->remark = NULL;
    bench->tells_of_visited = false;
    const Sketch *sketch = &bench->draft.sketch;
    MapCell seen = sketch_thing_seen(sketch, bench->cursor);
    bool is_on_selection =
        bench->has_selection
        && (box_holds(bench->selection, bench->cursor) || box_holds(bench->selection, seen));
    bench->stroke = (Stroke){.is_active = true,
                             .tool = tool,
                             .letter = letter_for(bench, tool),
                             .from = bench->cursor,
                             .carries = tool == TOOL_SELECT && is_on_selection,
                             .had_selection = bench->has_selection,
                             .carried = bench->selection};
    if (!sketch_holds(sketch, bench->cursor))
        return;
    if (tool == TOOL_SELECT && !is_on_selection) {
        bench->has_selection = true;
        bench->copies = false;
        if (sketch_picture_box(sketch, seen).top < seen.row) { /* a tall thing needs no box round it first */
            bench->stroke.carries = true;
            bench->stroke.carried = box_between(seen, seen);
        }
    }
    /* The solver's answer is not thrown away for a finger that may yet be half of a pinch. */
    if (!bench->check.solver || tool == TOOL_SELECT)
        apply(bench, scene, bench->cursor);
}

void stroke_move(Bench *bench, const MakerScene *scene, MapCell to)
{
    const Sketch *sketch = &bench->draft.sketch;
    Stroke *stroke = &bench->stroke;
    MapCell last = bench->cursor;
    bool is_on_stage = stroke->is_active && sketch_holds(sketch, stroke->from);
    int beyond = is_on_stage ? 0 : 1;
    bench->cursor.column = clamp_int(to.column, -beyond, sketch->columns - 1 + beyond);
    bench->cursor.row = clamp_int(to.row, -beyond, sketch->rows - 1 + beyond);
    if (!stroke->is_active || cells_are_same(last, bench->cursor))
        return;
    stroke->has_moved = true;
    if (is_on_stage)
        apply(bench, scene, last);
    else if (sketch_holds(sketch, bench->cursor)) /* a drag from outside begins where it comes in */
        stroke_begin(bench, scene, stroke->tool);
}

static StageSide side_beyond(const Sketch *sketch, MapCell cell)
{
    if (cell.column < 0)
        return SIDE_LEFT;
    if (cell.column >= sketch->columns)
        return SIDE_RIGHT;
    return cell.row < 0 ? SIDE_TOP : SIDE_BOTTOM;
}

static bool is_start_buried(const Sketch *sketch)
{
    MapCell start;
    return sketch_find(sketch, START, &start)
           && is_solid_letter(sketch_letter(sketch, start.column, start.row - 1));
}

/* One press can change the whole stage, and most of it out of sight. */
static void pour(Bench *bench, const MakerScene *scene)
{
    Draft *draft = &bench->draft;
    int count = sketch_pour(&draft->sketch, bench->stroke.from, bench->stroke.letter);
    if (is_start_buried(&draft->sketch) && !is_start_buried(&draft->settled)) {
        draft_revert(draft);
        bench->remark = BURIAL_REMARK;
        play_sound(scene->speaker, "refuse", 0);
    } else if (count >= LARGE_POUR) {
        bench->remark = POURED_REMARK;
    }
}

void stroke_end(Bench *bench, const MakerScene *scene)
{
    Stroke *stroke = &bench->stroke;
    Sketch *sketch = &bench->draft.sketch;
    if (!stroke->is_active)
        return;
    stroke->is_active = false;
    if (stroke->tool == TOOL_PLAY_HERE) {
        bench_play(bench, scene, MAKER_WISH_PLAY_HERE);
    } else if (!sketch_holds(sketch, stroke->from)) {
        if (!stroke->has_moved)
            bench_resize(bench, scene, side_beyond(sketch, stroke->from), true);
    } else {
        if (!stroke->has_edited)
            apply(bench, scene, bench->cursor);
        if (stroke->tool == TOOL_FILL && !stroke->has_moved && bench->piece->laying == LAY_PAINT)
            pour(bench, scene);
        if (draft_commit(&bench->draft))
            bench_note_edit(bench);
        bench->strokes_made++;
    }
}

void stroke_cancel(Bench *bench)
{
    Stroke *stroke = &bench->stroke;
    if (!stroke->is_active)
        return;
    stroke->is_active = false;
    bench->selection = stroke->carried;
    bench->has_selection = stroke->had_selection;
    if (stroke->has_edited) {
        draft_revert(&bench->draft);
        bench_note_edit(bench);
    }
}
