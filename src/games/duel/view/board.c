/* Drawing the board. The rules move tiles at once; here each is drawn on its way from where it was. */
#include "games/duel/view/view.h"

#include "media/figures.h"
#include "media/motion.h"

static const Color MARK_BLACK = 0x000000ffu;
static const Color CURSOR_BLUE = 0x7ff0ffffu;
static const Color STEEL = 0xaab6c8ffu;

/* Shares of a cell's width. */
static const float TILE_SHARE = 0.9f;
static const float CORNER_SHARE = 0.18f;

void duel_draw_tile(DrawList *list, int kind, Rect rect)
{
    Color color = TILE_LOOKS[kind].color;
    Paint paint = {.fill = color_lighter(color, 0.3f), .low = color_darker(color, 0.1f)};
    draw_box(list, rect_scaled(rect, TILE_SHARE), rect.width * CORNER_SHARE, paint);
    draw_emblem(list, TILE_LOOKS[kind].figure, rect_scaled(rect, 0.78f), 0);
}

/* ---- Where each tile is ---- */

/* `from`, moved that share of the way to `to`. */
static Rect part_way(Rect from, Rect to, float share)
{
    return rect_moved(from, (to.x - from.x) * share, (to.y - from.y) * share);
}

/* The other cell of a swap, or NO_CELL if this one is not in it. */
static int partner_in(Swap swap, int cell)
{
    if (cell == swap.first)
        return swap.second;
    if (cell == swap.second)
        return swap.first;
    return NO_CELL;
}

/* A column gets as many new tiles at its top as it lost. */
static bool is_new_tile(const Duel *duel, int cell)
{
    Cells column = DUEL_LEFT_COLUMN << column_of(cell);
    return row_of(cell) < count_cells(duel->marked & column);
}

/* Its own cell, unless the phase has it on the move. `done` runs from 0 to 1. */
static Rect place_of(const DuelView *view, const Scene *scene, Rect board, int cell)
{
    const float spring_reach = 0.8f; /* of the way to the other cell, before it turns back */
    const float aim_seconds = 0.1f;  /* in which an aimed pair change places */
    const Duel *duel = scene->state;
    Rect home = duel_cell_rect(board, cell);
    float done = duel_phase_progress(scene);

    int sent_to = partner_in(view->sent, cell);
    if (sent_to != NO_CELL && duel->phase == DUEL_CHOOSING)
        return duel_cell_rect(board, sent_to);
    if (sent_to != NO_CELL && duel->phase == DUEL_SPRINGING)
        return part_way(duel_cell_rect(board, sent_to), home, ease_in_out(done));
    if (sent_to != NO_CELL)
        return home; /* the rules have now swapped them too */

    int partner = partner_in(duel->swap, cell);
    if (duel->phase == DUEL_SWAPPING && partner != NO_CELL)
        return part_way(duel_cell_rect(board, partner), home, ease_in_out(done));
    if (duel->phase == DUEL_SPRINGING && partner != NO_CELL)
        return part_way(home, duel_cell_rect(board, partner), spring_reach * hump(done));
    if (duel->phase == DUEL_FALLING || (duel->phase == DUEL_REFILLING && is_new_tile(duel, cell))) {
        float whole_fall = home.height * (float)board_rows_fallen(duel->marked, cell);
        return rect_moved(home, 0, -whole_fall * (1 - done * done)); /* faster and faster */
    }
    if (duel->phase == DUEL_DEALING) { /* they pop up in a wave from the top left corner */
        float delay = (float)(row_of(cell) + column_of(cell)) / 10;
        return rect_scaled(home, ease_pop(progress(done * 2 - delay, 1)));
    }
    if (duel->phase == DUEL_MARKED && includes_cell(duel->marked, cell))
        return rect_scaled(home, 1 + 0.08f * hump(done));

    if (view->aimed != NO_CELL) {
        float slid = ease_out(progress(duel_now(view, scene) - view->aimed_at, aim_seconds));
        return part_way(home, duel_cell_rect(board, duel_cell_after_aim(view, cell)), slid);
    }
    int shown_with = partner_in(view->teaching.move, cell);
    if (teaching_shows_move(&view->teaching) && shown_with != NO_CELL)
        return part_way(home, duel_cell_rect(board, shown_with), duel_coach_carry(view, scene));
    return home;
}

/* ---- Tiles, and what lies on them ---- */

/* `thickness` is a share of the width. */
static void draw_border(DrawList *list, Rect rect, Color color, float thickness)
{
    Paint paint = {.line = color, .line_width = rect.width * thickness};
    draw_box(list, rect_scaled(rect, 0.99f), rect.width * 0.2f, paint);
}

/* A green stain, with a drop of venom in the lower right corner. */
static void draw_poison(DrawList *list, Rect place, float opacity)
{
    const Paint stain = {.fill = 0x40c02010u, .low = 0x30b020b0u};
    Rect corner = rect_moved(rect_scaled(place, 0.46f), place.width * 0.24f, place.width * 0.22f);
    Lens lens = draw_fade(list, opacity);
    draw_box(list, rect_scaled(place, TILE_SHARE), place.width * CORNER_SHARE, stain);
    draw_emblem(list, "venom", corner, 0);
    draw_restore(list, lens);
}

/* The tile, its poison, and a border if it is marked or in hand. */
static void draw_tile_in_play(const DuelView *view, const Scene *scene, Rect board, int cell)
{
    const Duel *duel = scene->state;
    DrawList *list = &scene->ui->draw;
    int waiter = duel_other_seat(duel->mover);
    Rect place = place_of(view, scene, board, cell);
    duel_draw_tile(list, duel->board.grid.kinds[cell], place);
    if (includes_cell(duel->board.poisoned[duel->mover], cell))
        draw_poison(list, place, 1);
    else if (includes_cell(duel->board.poisoned[waiter], cell))
        draw_poison(list, place, 0.45f); /* faint, since it cannot hurt on this turn */
    if (duel->phase == DUEL_MARKED && includes_cell(duel->marked, cell))
        draw_border(list, place, MARK_BLACK, 0.1f);
    if (cell == view->picked) {
        draw_border(list, rect_scaled(place, 1.06f), INK, 0.16f);
        draw_border(list, place, WHITE, 0.1f);
    }
}

/* They are clipped, so that new ones seem to come from behind the frame. */
static void draw_tiles(const DuelView *view, const Scene *scene, Rect board)
{
    const Duel *duel = scene->state;
    Lens lens = draw_clip(&scene->ui->draw, rect_inset(board, -3, -2));
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (includes_cell(DUEL_CELLS, cell) && duel->board.grid.kinds[cell] != KIND_BLANK)
            draw_tile_in_play(view, scene, board, cell);
    draw_restore(&scene->ui->draw, lens);
}

typedef struct {
    Paint cover;
    const char *figure;
} LockLook;

static const LockLook CHAINS = {.cover = {.fill = 0x2c1b4770u, .line_width = 2}, .figure = "padlock"};
static const LockLook ICE = {.cover = {.fill = 0xc8f0ffa0u, .line = WHITE, .line_width = 2},
                             .figure = "snowflake"};

/* Each locked cell is covered, with an emblem in its upper left corner. The last says how many turns are
 * left. A lock against the seat that is not moving is faint. */
static void draw_lock(DrawList *list, const Duel *duel, int seat, Rect board)
{
    Cells locked = duel->board.locked[seat];
    if (!locked)
        return;
    bool is_one_column = count_cells(locked) <= DUEL_SIDE;
    LockLook look = is_one_column ? CHAINS : ICE;
    Lens lens = draw_fade(list, seat == duel->mover ? 1 : 0.3f);
    Rect place = {0};
    while (locked) {
        int cell = take_cell(&locked);
        place = duel_cell_rect(board, cell);
        Rect corner = rect_moved(rect_scaled(place, 0.45f), -place.width * 0.24f, -place.width * 0.24f);
        draw_box(list, place, 6, look.cover);
        draw_emblem(list, look.figure, corner, STEEL);
    }
    Label turns = text_format("%d", duel->board.lock_turns[seat]);
    TextStyle style = {
        .size = max_float(SMALLEST_TEXT_SIZE, place.width * 0.4f), .color = WHITE, .outline = INK};
    draw_text(list, turns.text, rect_moved(place, place.width * 0.25f, place.width * 0.25f), style);
    draw_restore(list, lens);
}

/* A thin gold border on each, and a star in its upper right corner. */
static void draw_prediction(DrawList *list, Cells cells, Rect board)
{
    while (cells) {
        int cell = take_cell(&cells);
        Rect place = duel_cell_rect(board, cell);
        Point corner = {rect_right(place) - place.width / 7, place.y + place.width / 7};
        draw_border(list, place, SUN, 0.05f);
        draw_star(list, corner, place.width / 6, 4, 0.45f,
                  (Paint){.fill = SUN, .line = INK, .line_width = 1.5f});
    }
}

/* Only for keys and pads, and only until a tile is picked up. */
static void draw_cursor(const DuelView *view, const Scene *scene, Rect board)
{
    Ui *ui = scene->ui;
    bool has_arrows = ui->device == DEVICE_KEYBOARD || ui->device == DEVICE_PAD;
    if (!has_arrows || !duel_takes_moves(scene) || view->picked != NO_CELL)
        return;
    Rect place = duel_cell_rect(board, view->cursor);
    draw_border(&ui->draw, rect_scaled(place, 1.12f), INK, 0.12f);
    draw_border(&ui->draw, rect_scaled(place, 1.08f), CURSOR_BLUE, 0.07f);
}

/* ---- The board itself ---- */

/* A frame in the colour of whoever is to move, and a purple tray with a hollow for each tile. */
static void draw_tray(DrawList *list, const Duel *duel, Rect board)
{
    const Paint tray = {.fill = 0x7a5c86ffu, .low = 0x6a4c7affu, .line = INK, .line_width = 2};
    Color frame = MINT;
    if (duel_is_fight(duel))
        frame = duel_fighter_look(duel, duel->mover).color;
    draw_panel(list, rect_inset(board, -9, -9), frame);
    draw_box(list, rect_inset(board, -3, -3), 12, tray);
    for (Cells cells = DUEL_CELLS; cells;) {
        int cell = take_cell(&cells);
        Rect hollow = rect_scaled(duel_cell_rect(board, cell), 0.86f);
        draw_box(list, hollow, 9, (Paint){.fill = color_faded(INK, 0.5f)});
    }
}

/* For screen readers: the tiles row by row. */
static void describe(const Scene *scene, Rect board)
{
    const Duel *duel = scene->state;
    Buffer words = {0};
    for (Cells cells = DUEL_CELLS; cells;) {
        int cell = take_cell(&cells);
        int kind = duel->board.grid.kinds[cell];
        const char *name = "-";
        if (kind != KIND_BLANK)
            name = TILE_LOOKS[kind].name[scene->ui->language];
        bool ends_row = column_of(cell) == DUEL_SIDE - 1;
        buffer_printf(&words, "%s%s", name, ends_row ? ".\n" : ", ");
    }
    ui_describe(scene->ui, "board", buffer_text(&words), board);
    buffer_free(&words);
}

void duel_draw_board(const DuelView *view, const Scene *scene, Rect board)
{
    const Duel *duel = scene->state;
    DrawList *list = &scene->ui->draw;
    draw_tray(list, duel, board);
    if (scene->paused) { /* it is hidden, from screen readers too */
        ui_describe(scene->ui, "board", "", board);
        return;
    }
    describe(scene, board);
    draw_tiles(view, scene, board);
    for (int seat = 0; seat < DUEL_SEATS; seat++)
        draw_lock(list, duel, seat, board);
    draw_prediction(list, duel_foreseen_cells(view, scene), board);
    if (view->is_hovering && view->picked == NO_CELL)
        draw_border(list, duel_cell_rect(board, view->pointed), color_faded(WHITE, 0.7f), 0.04f);
    draw_cursor(view, scene, board);
}
