/* What the maker's buttons do, and keeping the course up to date with the sketch. */
#include "games/dash/maker/bench.h"

static const float ZOOM_STEP = 1.5f;
enum { COLUMNS_A_STEP = 8, ROWS_A_STEP = 4 }; /* by which a stage grows or shrinks */

static const Phrase LARGEST_REMARK = {"가장 큰 크기는 가로 512칸, 세로 64칸이에요.",
                                      "A stage can be at most 512 tiles wide and 64 high."};
static const Phrase SMALLEST_REMARK = {"가장 작은 크기는 가로 16칸, 세로 8칸이에요.",
                                       "A stage is at least 16 tiles wide and 8 high."};
static const Phrase CUT_START_REMARK = {"더 줄이면 출발점이 잘려요.", "That would cut off the start."};
static const Phrase OLDEST_REMARK = {"되돌리기는 300번까지예요.", "Undo goes back 300 steps at most."};

/* ---- The course ---- */

void bench_note_edit(Bench *bench)
{
    check_stop(bench);
    bench->is_built = false;
}

Scene bench_scene(const Bench *bench, Ui *ui)
{
    static const Setup setup = {.mode = DASH_TIME_ATTACK, .level = 1, .rules_version = DASH_NEWEST_RULES};
    return (Scene){.state = &bench->dash, .setup = &setup, .ui = ui, .showing = SHOW_PREVIEW};
}

void bench_begin_race(Bench *bench)
{
    Dash *dash = &bench->dash;
    Scene scene = bench_scene(bench, NULL);
    dash->rules_version = DASH_NEWEST_RULES;
    dash->tuning = dash_tuning(DASH_NEWEST_RULES);
    dash->mode = DASH_TIME_ATTACK;
    dash->is_custom = true;
    dash->stage = 1;
    dash->has_won = false;
    dash->race.buttons = 0;
    dash_begin_race(dash);
    bench->view = (DashView){0};
    DASH_VIEW.start(&bench->view, &scene);
}

void bench_build(Bench *bench)
{
    if (bench->is_built)
        return;
    course_build(&bench->draft.sketch, &bench->dash.course, &bench->mistakes);
    bench_begin_race(bench);
    bench->is_built = true;
}

/* ---- Choosing ---- */

static void choose_tool(Bench *bench, MakerCommand tool)
{
    if (bench->tool != TOOL_PLAY_HERE)
        bench->tool_before = bench->tool;
    else if (tool == TOOL_PLAY_HERE) /* a second press calls it off */
        tool = bench->tool_before;
    bench->tool = tool;
    bench->strokes_made = 0;
    bench->has_selection = false;
    check_stop(bench);
}

/* The row of recent pieces keeps its order, so that a finger learns where each is. */
void bench_choose_piece(Bench *bench, const Piece *piece)
{
    bool goes_on_filling = bench->tool == TOOL_FILL && piece->laying == LAY_PAINT;
    stroke_cancel(bench);
    choose_tool(bench, goes_on_filling ? TOOL_FILL : TOOL_DRAW);
    bench->piece = piece;
    bench->remark = NULL;
    for (int i = 0; i < bench->recent_shown; i++)
        if (bench->recent[i] == piece)
            return;
    bench->next_recent--;
    if (bench->next_recent < 1 || bench->next_recent >= bench->recent_shown) /* the first stays the ground */
        bench->next_recent = max_int(1, bench->recent_shown - 1);
    bench->recent[bench->next_recent] = piece;
}

void bench_open_sheet(Bench *bench, Ui *ui, MakerSheet sheet)
{
    bench->sheet = sheet;
    bench->group = bench->piece->group;
    bench->remark = NULL;
    ui->focus_is_chosen = false; /* so the keys go where the sheet, or the stage, prefers */
}

/* ---- Editing ---- */

static void keep_cursor_on_stage(Bench *bench)
{
    const Sketch *sketch = &bench->draft.sketch;
    bench->cursor.column = clamp_int(bench->cursor.column, 0, sketch->columns - 1);
    bench->cursor.row = clamp_int(bench->cursor.row, 0, sketch->rows - 1);
}

void bench_resize(Bench *bench, const MakerScene *scene, StageSide side, bool grows)
{
    Draft *draft = &bench->draft;
    bool is_across = side == SIDE_LEFT || side == SIDE_RIGHT;
    int step = is_across ? COLUMNS_A_STEP : ROWS_A_STEP;
    int added = sketch_resize(&draft->sketch, &draft->settled, side, grows ? step : -step);
    if (!draft_commit(draft)) {
        bool is_smallest =
            is_across ? draft->sketch.columns <= FEWEST_COLUMNS : draft->sketch.rows <= FEWEST_ROWS;
        if (grows)
            bench->remark = LARGEST_REMARK;
        else
            bench->remark = is_smallest ? SMALLEST_REMARK : CUT_START_REMARK;
        play_sound(scene->speaker, "refuse", 0);
        return;
    }
    /* Tiles are counted from the top left, so what was in sight has new numbers. */
    MapCell shift = {side == SIDE_LEFT ? added : 0, side == SIDE_TOP ? added : 0};
    bench->cursor.column += shift.column;
    bench->cursor.row += shift.row;
    bench->now.middle.x += (float)shift.column;
    bench->now.middle.y += (float)shift.row;
    bench->aim = bench->now;
    bench->has_selection = false;
    bench->remark = NULL;
    keep_cursor_on_stage(bench);
    bench_note_edit(bench);
    play_sound(scene->speaker, "dash-spring", 0);
}

/* A change that was out of sight is brought into it. */
static void take_step(Bench *bench, const MakerScene *scene, bool is_undo)
{
    Draft *draft = &bench->draft;
    MapCell where = {-1, -1};
    bool is_done = is_undo ? draft_undo(draft, &where) : draft_redo(draft, &where);
    play_sound(scene->speaker, is_done ? "back" : "refuse", is_undo ? 0 : 5);
    if (draft->steps_done == 0 && draft->step_count == MOST_UNDO_STEPS)
        bench->remark = OLDEST_REMARK;
    if (!is_done)
        return;
    bench->has_selection = false;
    bench_note_edit(bench);
    if (where.column >= 0 && !rect_contains(bench->canvas, frame_at(bench, middle_of_cell(where)))) {
        bench->cursor = where;
        frame_show(bench, middle_of_cell(where));
    }
    keep_cursor_on_stage(bench);
}

static void delete_selection(Bench *bench, const MakerScene *scene)
{
    sketch_paint_box(&bench->draft.sketch, bench->selection, AIR);
    draft_commit(&bench->draft);
    bench->has_selection = false;
    bench_note_edit(bench);
    play_sound(scene->speaker, "dash-bop", 0);
}

/* ---- Mistakes, and playing ---- */

/* It goes column by column, as the hero would meet them, and round again. False if there is none. */
static bool go_to_next_mistake(Bench *bench, const MakerScene *scene)
{
    const Sketch *sketch = &bench->draft.sketch;
    bench_build(bench);
    if (bench->mistakes.count == 0)
        return false;
    MapCell *cell = &bench->visited;
    cell->column %= sketch->columns; /* the stage may have shrunk */
    do {
        cell->row = (cell->row + 1) % sketch->rows;
        if (cell->row == 0)
            cell->column = (cell->column + 1) % sketch->columns;
    } while (!bench->mistakes.at[cell->row][cell->column]);
    bench->cursor = *cell;
    bench->tells_of_visited = true;
    frame_close_in(bench, middle_of_cell(*cell));
    play_sound(scene->speaker, "dash-warn", 0);
    return true;
}

void bench_play(Bench *bench, const MakerScene *scene, MakerWish wish)
{
    check_stop(bench);
    if (bench->tool == TOOL_PLAY_HERE)
        bench->tool = bench->tool_before;
    if (!go_to_next_mistake(bench, scene))
        *scene->wish = wish;
}

static void ask_solver(Bench *bench, const MakerScene *scene)
{
    bool was_busy = check_is_busy(&bench->check);
    check_stop(bench);
    if (!was_busy && !go_to_next_mistake(bench, scene))
        check_start(bench, scene);
}

/* ---- All together ---- */

static void zoom_by_button(Bench *bench, const Ui *ui, MakerCommand command)
{
    Point cursor = middle_of_cell(bench->cursor);
    if (command != DO_WHOLE)
        frame_zoom(bench, command == DO_ZOOM_IN ? ZOOM_STEP : 1 / ZOOM_STEP);
    else if (frame_is_whole(bench))
        frame_close_in(bench, cursor);
    else
        frame_whole(bench);
    if (is_by_keys(ui))
        frame_show(bench, cursor);
}

void bench_do(Bench *bench, const MakerScene *scene, MakerCommand command)
{
    stroke_cancel(bench);
    bench->finger_count = 0;
    bench->remark = NULL;
    switch (command) {
    case DO_PLAY: bench_play(bench, scene, MAKER_WISH_PLAY); break;
    case DO_LEAVE:
        if (bench->sheet) /* its own button is "back" too */
            bench_open_sheet(bench, scene->ui, SHEET_SHUT);
        else
            *scene->wish = MAKER_WISH_LEAVE;
        break;
    case DO_MENU: *scene->wish = MAKER_WISH_MENU; break;
    case DO_PIECES: bench_open_sheet(bench, scene->ui, SHEET_OF_PIECES); break;
    case DO_STAGE: bench_open_sheet(bench, scene->ui, SHEET_OF_STAGE); break;
    case DO_UNDO:
    case DO_REDO: take_step(bench, scene, command == DO_UNDO); break;
    case DO_ZOOM_OUT:
    case DO_ZOOM_IN:
    case DO_WHOLE: zoom_by_button(bench, scene->ui, command); break;
    case DO_CHECK: ask_solver(bench, scene); break;
    case DO_NEXT_MISTAKE: go_to_next_mistake(bench, scene); break;
    case DO_COPY: bench->copies = !bench->copies; break;
    case DO_DELETE: delete_selection(bench, scene); break;
    default:
        if (command == TOOL_PLAY_HERE && is_by_keys(scene->ui)) /* the cursor says where */
            bench_play(bench, scene, MAKER_WISH_PLAY_HERE);
        else
            choose_tool(bench, command);
    }
}
