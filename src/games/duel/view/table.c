/* Drawing the board. The rules move tiles at once; here each is drawn on its way from where it was. */
#include "games/duel/view/view.h"

#include "media/figures.h"
#include "media/motion.h"

static const Color BLACK = 0x000000ffu;

Rect duel_cell_rect(Rect board, int cell)
{
    return rect_part(board, DUEL_SIDE, DUEL_SIDE, row_of(cell) * DUEL_SIDE + column_of(cell), 0);
}

void duel_draw_tile(DrawList *list, int kind, Rect rect)
{
    Color color = TILE_LOOKS[kind].color;
    draw_box(list, rect_scaled(rect, 0.9f), rect.width * 0.18f,
             (Paint){color_lighter(color, 0.3f), color_darker(color, 0.1f)});
    draw_emblem(list, TILE_LOOKS[kind].figure, rect_scaled(rect, 0.78f), 0);
}

static Rect part_way(Rect from, Rect to, float share)
{
    return rect_moved(from, (to.x - from.x) * share, (to.y - from.y) * share);
}

static Rect place_of(const DuelView *view, const Scene *scene, Rect board, int cell)
{
    const Duel *duel = scene->state;
    Rect home = duel_cell_rect(board, cell);
    float done = progress((float)duel->age + scene->blend, (float)max_int(1, PHASE_TICKS[duel->phase]));
    bool is_swapped = cell == duel->swap.first || cell == duel->swap.second;
    bool is_new = row_of(cell) < count_cells(duel->marked & DUEL_COLUMN << column_of(cell));
    Rect other =
        duel_cell_rect(board, duel->swap.first + duel->swap.second - (is_swapped ? cell : duel->swap.first));
    if (is_swapped && duel->phase == DUEL_SWAPPING)
        return part_way(other, home, ease_in_out(done));
    if (is_swapped && duel->phase == DUEL_SPRINGING)
        return part_way(home, other, 0.8f * hump(done));
    if (duel->phase == DUEL_FALLING || (duel->phase == DUEL_REFILLING && is_new))
        return rect_moved(home, 0, -home.height * (float)board_drop(duel->marked, cell) * (1 - done * done));
    if (duel->phase == DUEL_DEALING)
        return rect_scaled(home,
                           ease_pop(progress(done * 2 - (float)(row_of(cell) + column_of(cell)) / 10, 1)));
    if (duel->phase == DUEL_MARKED && duel->marked & just(cell))
        return rect_scaled(home, 1 + 0.08f * hump(done));
    if (view->aimed != NO_TILE && (cell == view->picked || cell == view->aimed))
        return part_way(home, duel_cell_rect(board, view->picked + view->aimed - cell), 0.14f);
    return home;
}

static void draw_border(DrawList *list, Rect rect, Color color, float share)
{
    draw_box(list, rect_scaled(rect, 0.99f), rect.width * 0.2f,
             (Paint){.line = color, .line_width = rect.width * share});
}

static void draw_tiles(const DuelView *view, const Scene *scene, Rect board)
{
    const Duel *duel = scene->state;
    DrawList *list = &scene->ui->draw;
    for (Cells cells = DUEL_CELLS; cells;) {
        int cell = take_cell(&cells), kind = duel->board.grid.kinds[cell];
        Rect place = place_of(view, scene, board, cell);
        if (kind == KIND_BLANK)
            continue;
        duel_draw_tile(list, kind, place);
        if ((duel->board.poisoned[0] | duel->board.poisoned[1]) & just(cell)) {
            Lens lens = draw_fade(list, duel->board.poisoned[duel->mover] & just(cell) ? 1 : 0.45f);
            draw_box(list, rect_scaled(place, 0.9f), place.width * 0.18f, (Paint){0x40c02010u, 0x30b020b0u});
            draw_emblem(list, "venom",
                        rect_moved(rect_scaled(place, 0.46f), place.width * 0.24f, place.width * 0.22f), 0);
            draw_restore(list, lens);
        }
        if (duel->phase == DUEL_MARKED && duel->marked & just(cell))
            draw_border(list, place, BLACK, 0.1f);
        if (cell == view->picked) {
            draw_border(list, rect_scaled(place, 1.06f), INK, 0.16f);
            draw_border(list, place, WHITE, 0.1f);
        }
    }
}

/* A lock against the side that is not moving is faint. */
static void draw_locks(const Duel *duel, DrawList *list, Rect board)
{
    for (int seat = 0; seat < 2; seat++) {
        Cells locked = duel->board.locked[seat];
        bool is_ice = count_cells(locked) > DUEL_SIDE;
        Lens lens = draw_fade(list, seat == duel->mover ? 1 : 0.3f);
        while (locked) {
            Rect place = duel_cell_rect(board, take_cell(&locked));
            draw_box(
                list, place, 6,
                (Paint){is_ice ? 0xc8f0ffa0u : 0x2c1b4770u, .line = is_ice ? WHITE : 0, .line_width = 2});
            draw_emblem(list, is_ice ? "snowflake" : "padlock",
                        rect_moved(rect_scaled(place, 0.45f), -place.width * 0.24f, -place.width * 0.24f),
                        0xaab6c8ffu);
            if (!locked)
                draw_text(
                    list, text_format("%d", duel->board.lock_turns[seat]).text,
                    rect_moved(place, place.width * 0.25f, place.width * 0.25f),
                    (TextStyle){max_float(SMALLEST_TEXT_SIZE, place.width * 0.4f), WHITE, .outline = INK});
        }
        draw_restore(list, lens);
    }
}

/* Dots on the tiles that an aimed swap would match, or a skill would touch. */
static void draw_foresight(const DuelView *view, const Scene *scene, Rect board)
{
    const Duel *duel = scene->state;
    DuelBoard after = duel->board;
    int skill = duel->phase == DUEL_CASTING ? duel->cast : view->eyed_skill;
    Cells cells = view->aimed != NO_TILE
                      ? board_foresee(&after, duel->mover, (Swap){view->picked, view->aimed}).first
                  : skill >= 0 ? duel_skill_target(&after, (Skill)skill)
                               : 0;
    while (cells) {
        Rect place = duel_cell_rect(board, take_cell(&cells));
        draw_border(&scene->ui->draw, place, SUN, 0.05f);
        draw_star(&scene->ui->draw, (Point){rect_right(place) - place.width / 7, place.y + place.width / 7},
                  place.width / 6, 4, 0.45f, (Paint){SUN, .line = INK, .line_width = 1.5f});
    }
}

void duel_draw_board(const DuelView *view, const Scene *scene, Rect board)
{
    const Duel *duel = scene->state;
    Ui *ui = scene->ui;
    DrawList *list = &ui->draw;
    Buffer words = {0};
    draw_panel(list, rect_inset(board, -9, -9),
               duel->mode == DUEL_PRACTICE ? MINT : duel_side_look(duel, duel->mover).color);
    draw_box(list, rect_inset(board, -3, -3), 12, (Paint){0x7a5c86ffu, 0x6a4c7affu, INK, .line_width = 2});
    for (Cells cells = DUEL_CELLS; cells;) {
        int cell = take_cell(&cells), kind = duel->board.grid.kinds[cell];
        draw_box(list, rect_scaled(duel_cell_rect(board, cell), 0.86f), 9,
                 (Paint){.fill = color_faded(INK, 0.5f)});
        if (!scene->paused)
            buffer_printf(&words, "%s%s", kind < TILE_KINDS ? TILE_LOOKS[kind].name[ui->language] : "-",
                          column_of(cell) == DUEL_SIDE - 1 ? ".\n" : ", ");
    }
    ui_describe(ui, "board", buffer_text(&words), board);
    buffer_free(&words);
    if (scene->paused)
        return;
    Lens lens = draw_clip(list, rect_inset(board, -3, -2));
    draw_tiles(view, scene, board);
    draw_restore(list, lens);
    draw_locks(duel, list, board);
    draw_foresight(view, scene, board);
    if (duel_takes_moves(scene) && view->picked == NO_TILE
        && (ui->device == DEVICE_KEYBOARD || ui->device == DEVICE_PAD)) {
        draw_border(list, rect_scaled(duel_cell_rect(board, view->cursor), 1.12f), INK, 0.12f);
        draw_border(list, rect_scaled(duel_cell_rect(board, view->cursor), 1.08f), 0x7ff0ffffu, 0.07f);
    }
}
