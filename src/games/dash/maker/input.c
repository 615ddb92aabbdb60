/* From keys, pads, mice and fingers to strokes and commands. */
#include "games/dash/maker/bench.h"

#include <math.h>
#include <string.h>

/* Lengths on the screen. */
static const float LONGEST_TAP = 10;
static const float EDGE_WIDTH = 22, EDGE_PAN_A_TICK = 5;
static const float SHORTEST_KEY_STEP = 8, PANNING_KEY_STEP = 120;
static const float WHEEL_TO_DOUBLE = 240; /* the zoom */
static const float DOUBLE_TAP_DISTANCE = 24, DOUBLE_TAP_SECONDS = 0.4f;

const Control MAKER_CONTROLS[MAKER_BUTTONS_END - BUTTON_OWN] = {
    [MAKER_ERASE - BUTTON_OWN] = {.id = "maker.erase",
                                  .name = {"지우기", "Erase"},
                                  .keys = {"KeyV", "Delete", "Backspace"},
                                  .pad = PAD_Y},
    [MAKER_PIECES -
        BUTTON_OWN] = {.id = "maker.pieces", .name = {"조각", "Pieces"}, .keys = {"KeyC"}, .pad = PAD_X},
    [MAKER_UNDO -
        BUTTON_OWN] = {.id = "maker.undo", .name = {"되돌리기", "Undo"}, .keys = {"KeyU"}, .pad = PAD_L},
    [MAKER_REDO -
        BUTTON_OWN] = {.id = "maker.redo", .name = {"되살리기", "Redo"}, .keys = {"KeyY"}, .pad = PAD_R},
    [MAKER_ZOOM_OUT -
        BUTTON_OWN] = {.id = "maker.out", .name = {"작게", "Zoom out"}, .keys = {"Minus"}, .pad = PAD_ZL},
    [MAKER_ZOOM_IN -
        BUTTON_OWN] = {.id = "maker.in", .name = {"크게", "Zoom in"}, .keys = {"Equal"}, .pad = PAD_ZR},
    [MAKER_PLAY_HERE - BUTTON_OWN] = {.id = "maker.here",
                                      .name = {"여기부터", "Play here"},
                                      .keys = {"KeyT"},
                                      .pad = PAD_PLUS},
    [MAKER_PLAY - BUTTON_OWN] = {.id = "maker.play", .name = {"해 보기", "Play"}, .keys = {"KeyG"}},
    [MAKER_CHECK - BUTTON_OWN] = {.id = "maker.check", .name = {"될까?", "Check"}, .keys = {"KeyK"}},
};

/* ---- Keys and pads ---- */

/* The cursor is a widget only while keys are in use, so the first key after a mouse finds none. */
static bool keys_are_on_stage(const Ui *ui)
{
    return strcmp(ui->focused, "cursor") == 0 || !ui_find(ui, "cursor");
}

int lender_of(int button)
{
    if (button == MAKER_PLAY)
        return MAKER_PLAY_HERE;
    return button == MAKER_CHECK ? MAKER_ERASE : button;
}

/* From far away a step is several tiles, but never while something is being drawn. */
static void step_cursor(Bench *bench, const MakerScene *scene, int direction)
{
    static const MapCell ways[] = {
        [BUTTON_UP] = {0, -1}, [BUTTON_DOWN] = {0, 1}, [BUTTON_LEFT] = {-1, 0}, [BUTTON_RIGHT] = {1, 0}};
    float length = bench->tool == TOOL_PAN ? PANNING_KEY_STEP : SHORTEST_KEY_STEP;
    int tiles = bench->stroke.is_active ? 1 : max_int(1, (int)(length / bench->now.tile_size));
    stroke_move(bench, scene,
                (MapCell){bench->cursor.column + tiles * ways[direction].column,
                          bench->cursor.row + tiles * ways[direction].row});
    frame_show(bench, middle_of_cell(bench->cursor));
    bench->check.is_followed = false;
    bench->tells_of_visited = false;
}

static void press_on_stage(Bench *bench, const MakerScene *scene, int button)
{
    ui_focus(scene->ui, "cursor");
    if (button == BUTTON_CONFIRM)
        stroke_begin(bench, scene, bench->tool);
    else if (button == MAKER_ERASE && bench->has_selection)
        bench_do(bench, scene, DO_DELETE);
    else if (button == MAKER_ERASE)
        stroke_begin(bench, scene, TOOL_ERASE);
    else
        step_cursor(bench, scene, button);
}

/* Back gives up a stroke, or else hops between the stage and the buttons round it. */
static void go_back(Bench *bench, Ui *ui)
{
    if (bench->stroke.is_active)
        stroke_cancel(bench);
    else
        ui_focus(ui, keys_are_on_stage(ui) ? "draw" : "cursor");
    play_sound(&ui->speaker, "back", 0);
}

static void turn_tab(Bench *bench, Ui *ui, int by)
{
    bench->group = (PieceGroup)(((int)bench->group + PIECE_GROUPS + by) % PIECE_GROUPS);
    const Piece *first = PIECES;
    while (first->group != bench->group)
        first++;
    ui_focus(ui, text_format("piece-%d", first->letters[0]).text);
    play_sound(&ui->speaker, "step", 0);
}

static bool press_on_sheet(Bench *bench, Ui *ui, int button)
{
    bool is_shoulder = ui->device == DEVICE_PAD && (button == MAKER_UNDO || button == MAKER_REDO);
    if (is_shoulder && bench->sheet == SHEET_OF_PIECES)
        turn_tab(bench, ui, button == MAKER_REDO ? 1 : -1);
    if (button == BUTTON_BACK || button == BUTTON_PAUSE || button == MAKER_PIECES) {
        bench_open_sheet(bench, ui, SHEET_SHUT);
        play_sound(&ui->speaker, "back", 0);
        return true;
    }
    return button >= BUTTON_OWN;
}

bool bench_button(void *self, const MakerScene *scene, int button, bool down)
{
    static const MakerCommand commands[MAKER_BUTTONS_END] = {
        [MAKER_PIECES] = DO_PIECES,     [MAKER_UNDO] = DO_UNDO,       [MAKER_REDO] = DO_REDO,
        [MAKER_ZOOM_OUT] = DO_ZOOM_OUT, [MAKER_ZOOM_IN] = DO_ZOOM_IN, [MAKER_PLAY_HERE] = TOOL_PLAY_HERE,
        [MAKER_PLAY] = DO_PLAY,         [MAKER_CHECK] = DO_CHECK};
    Bench *bench = self;
    if (!down) {
        if ((button == BUTTON_CONFIRM || button == MAKER_ERASE) && bench->finger_count == 0)
            stroke_end(bench, scene);
        return false;
    }
    if (bench->sheet)
        return press_on_sheet(bench, scene->ui, button);
    bool pad_is_on_buttons = scene->ui->device == DEVICE_PAD && !keys_are_on_stage(scene->ui);
    if (pad_is_on_buttons && button == lender_of(MAKER_PLAY))
        button = MAKER_PLAY;
    if (pad_is_on_buttons && button == lender_of(MAKER_CHECK))
        button = MAKER_CHECK;
    if (button == BUTTON_BACK || (button == BUTTON_PAUSE && bench->stroke.is_active))
        go_back(bench, scene->ui);
    else if (button == MAKER_ERASE || (button <= BUTTON_CONFIRM && keys_are_on_stage(scene->ui)))
        press_on_stage(bench, scene, button);
    else if (button > MAKER_ERASE)
        bench_do(bench, scene, commands[button]);
    else
        return false;
    return true;
}

/* ---- Mice and fingers ---- */

static float distance_between(Point a, Point b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

static Point half_way(Point a, Point b)
{
    return (Point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static bool doubles(Tap first, const Ui *ui, Point at)
{
    return ui->seconds - first.seconds < DOUBLE_TAP_SECONDS
           && distance_between(at, first.at) < DOUBLE_TAP_DISTANCE;
}

/* A button that was at this place a moment ago has gone, with its sheet or its screen; or the stage has
 * shifted. The second half of a double tap was not meant for what is there now. */
static bool is_second_half(const Bench *bench, const Ui *ui, Point at)
{
    Tap on_button = {.at = ui->last_press.at, .seconds = ui->last_press.seconds};
    return (ui->last_press.by_pointer && doubles(on_button, ui, at)) || doubles(bench->last_shift, ui, at);
}

/* A second finger makes a pinch of it, and whatever the first had drawn is taken back. */
static void put_finger_down(Bench *bench, const MakerScene *scene, Pointer pointer)
{
    if (bench->finger_count == 2 || !rect_contains(bench->canvas, pointer.at)
        || is_second_half(bench, scene->ui, pointer.at))
        return;
    stroke_cancel(bench);
    bench->fingers[bench->finger_count++] =
        (Fingertip){.id = pointer.finger, .at = pointer.at, .began_at = pointer.at};
    bench->aim = bench->now;
    if (bench->finger_count == 2)
        return;
    stroke_move(bench, scene, frame_cell(bench, pointer.at));
    stroke_begin(bench, scene, bench->tool);
}

/* A finger wobbles, so it may cross into the next tile and still only be tapping. */
static bool has_only_tapped(const Bench *bench)
{
    const Fingertip *finger = &bench->fingers[0];
    return !bench->stroke.has_moved && distance_between(finger->at, finger->began_at) < LONGEST_TAP;
}

static void move_finger(Bench *bench, const MakerScene *scene, int index, Point to)
{
    Point from = bench->fingers[index].at;
    bench->fingers[index].at = to;
    if (bench->finger_count == 2) {
        Point other = bench->fingers[1 - index].at;
        float spread = (distance_between(to, other) + 1) / (distance_between(from, other) + 1);
        frame_drag(bench, half_way(from, other), half_way(to, other), spread);
    } else if (bench->tool == TOOL_PAN) {
        frame_drag(bench, from, to, 1);
    } else if (!has_only_tapped(bench)) {
        stroke_move(bench, scene, frame_cell(bench, to));
    }
}

/* Where tiles are too small to aim at, a tap goes closer and changes nothing. */
static void lift_finger(Bench *bench, const MakerScene *scene, PointerPhase phase)
{
    bool is_tap = bench->finger_count == 1 && has_only_tapped(bench);
    bool is_far = bench->now.tile_size < SMALLEST_TILE_TO_TAP && bench->tool != TOOL_PLAY_HERE
                  && sketch_holds(&bench->draft.sketch, bench->cursor);
    if (is_tap && (is_far || !sketch_holds(&bench->draft.sketch, bench->cursor)))
        bench->last_shift = (Tap){.at = bench->fingers[0].at, .seconds = scene->ui->seconds};
    bench->finger_count = 0; /* the other finger of a pinch does nothing more */
    if (phase == POINTER_CANCEL || (bench->tool == TOOL_PAN && !is_tap)) {
        stroke_cancel(bench);
    } else if (is_tap && is_far) {
        stroke_cancel(bench);
        frame_close_in(bench, middle_of_cell(bench->cursor));
    } else {
        stroke_end(bench, scene);
    }
}

void bench_pointer(void *self, const MakerScene *scene, Pointer pointer)
{
    Bench *bench = self;
    if (bench->sheet)
        return;
    int index = 0;
    while (index < bench->finger_count && bench->fingers[index].id != pointer.finger)
        index++;
    bool is_down = index < bench->finger_count;
    if (pointer.phase == POINTER_DOWN) {
        if (is_down) /* its release never came */
            bench->finger_count = 0;
        put_finger_down(bench, scene, pointer);
    } else if (is_down) {
        move_finger(bench, scene, index, pointer.at);
        if (pointer.phase != POINTER_MOVE)
            lift_finger(bench, scene, pointer.phase);
    } else if (scene->ui->device == DEVICE_MOUSE && !bench->stroke.is_active
               && rect_contains(bench->canvas, pointer.at)) {
        stroke_move(bench, scene, frame_cell(bench, pointer.at));
    }
}

bool bench_wheel(void *self, const MakerScene *scene, Point at, Point distance)
{
    (void)scene;
    Bench *bench = self;
    if (bench->sheet)
        return false;
    float doublings = clamp_float(-distance.y / WHEEL_TO_DOUBLE, -1, 1);
    float zoom = doublings > 0 ? 1 + doublings : 1 / (1 - doublings);
    frame_drag(bench, at, (Point){at.x - distance.x, at.y}, zoom);
    return true;
}

/* Only toward an edge that the drag has gone toward, or drawing along the ground would never stay still. */
static float pan_toward_edge(float at, float began_at, float low, float high)
{
    if (at < low + EDGE_WIDTH && at < began_at - EDGE_WIDTH)
        return EDGE_PAN_A_TICK;
    if (at > high - EDGE_WIDTH && at > began_at + EDGE_WIDTH)
        return -EDGE_PAN_A_TICK;
    return 0;
}

void bench_pan_at_edge(Bench *bench, const MakerScene *scene)
{
    if (bench->finger_count != 1 || !bench->stroke.is_active || bench->tool == TOOL_PAN)
        return;
    const Fingertip *finger = &bench->fingers[0];
    Rect canvas = bench->canvas;
    Point by = {pan_toward_edge(finger->at.x, finger->began_at.x, canvas.x, rect_right(canvas)),
                pan_toward_edge(finger->at.y, finger->began_at.y, canvas.y, rect_bottom(canvas))};
    if (by.x == 0 && by.y == 0)
        return;
    frame_drag(bench, (Point){0, 0}, by, 1);
    stroke_move(bench, scene, frame_cell(bench, finger->at));
}
