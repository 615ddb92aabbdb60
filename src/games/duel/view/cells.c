/* Duel in a terminal. A tile is six columns by two rows, and its border is drawn in the gutters round it. */
#include "games/duel/view/view.h"

#include "base/numbers.h"

enum {
    ACROSS = 7,
    DOWN_BY = 3,
    BOARD_LEFT = 18,
    BOARD_TOP = 1,
    SIDE_COLUMNS = 17,
    SKILL_ROW = 11,
    LINE_ROW = 20
};

static void draw_border(Canvas *canvas, int left, int cell, const char *signs, Pen pen)
{
    int column = left + column_of(cell) * ACROSS, row = BOARD_TOP + row_of(cell) * DOWN_BY;
    for (int far = 0; far < 2; far++) {
        canvas_fill(canvas, column, row + far * DOWN_BY, ACROSS + 1, 1, signs[0], pen);
        canvas_fill(canvas, column + far * ACROSS, row + 1, 1, DOWN_BY - 1, signs[1], pen);
    }
}

static void draw_board(const DuelView *view, const Scene *scene, Canvas *canvas, int left)
{
    static const char *const looks[TILE_KINDS][2] = {{"   // ", " +/   "},
                                                     {" |##| ", " \\__/ "},
                                                     {" (\\/) ", "  \\/  "},
                                                     {"  /\\  ", " <**> "},
                                                     {" .--. ", " ($$) "}};
    static const Color papers[TILE_KINDS] = {ORANGE, SKY, PINK, 0xb48cf0ffu, SUN};
    const Duel *duel = scene->state;
    for (Cells cells = DUEL_CELLS; cells;) {
        int cell = take_cell(&cells), kind = duel->board.grid.kinds[cell];
        int column = left + 1 + column_of(cell) * ACROSS, row = BOARD_TOP + 1 + row_of(cell) * DOWN_BY;
        for (int i = 0; i < 2 && kind != KIND_BLANK; i++)
            canvas_text(canvas, column, row + i, looks[kind][i],
                        (Pen){INK, papers[kind], .is_bold = canvas->has_color});
        if (duel->board.poisoned[duel->mover] & just(cell))
            canvas_text(canvas, column, row, "!", (Pen){INK, LEAF, true, true});
        if (duel->board.locked[duel->mover] & just(cell))
            draw_border(canvas, left, cell, "xx", (Pen){.ink = DIM_TEXT});
    }
    for (Cells cells = duel->phase == DUEL_MARKED ? duel->marked : 0; cells;)
        draw_border(canvas, left, take_cell(&cells), "##", (Pen){0x9088a8ffu, 0x000000ffu, .is_bold = true});
    if (!duel_takes_moves(scene))
        return;
    draw_border(canvas, left, view->aimed != NO_TILE ? view->aimed : view->cursor, "-|",
                (Pen){SUN, .is_bold = true});
    if (view->picked != NO_TILE)
        draw_border(canvas, left, view->picked, "=H", (Pen){INK, WHITE, true, true});
}

static void draw_side(const Scene *scene, Canvas *canvas, int seat, int left)
{
    const Duel *duel = scene->state;
    const Fighter *fighter = &duel->fighters[seat];
    Language language = scene->ui->language;
    int lit = (fighter->health * (SIDE_COLUMNS - 1) + fighter->most_health - 1) / fighter->most_health;
    canvas_text(canvas, left, 2, duel_side_look(duel, seat).name[language],
                duel->mover == seat ? (Pen){INK, SUN, true, true} : (Pen){WHITE, .is_bold = true});
    if (seat && duel->mode == DUEL_CAMPAIGN)
        canvas_text(canvas, left, 3,
                    text_format(SAY(language, "봇 %d/%d", "bot %d/%d"), duel->fight + 1, RIVALS).text,
                    (Pen){.ink = DIM_TEXT});
    canvas_fill(canvas, left, 4, SIDE_COLUMNS - 1, 1, '-', (Pen){.ink = DIM_TEXT});
    canvas_fill(canvas, left, 4, lit, 1, '#', (Pen){TOMATO, .paper = TOMATO});
    canvas_text(
        canvas, left, 5,
        text_format(SAY(language, "체력 %d/%d", "Health %d/%d"), fighter->health, fighter->most_health).text,
        (Pen){.ink = PINK});
    canvas_text(canvas, left, 6, text_format(SAY(language, "방패 %d", "Shield %d"), fighter->shield).text,
                (Pen){.ink = SKY});
    canvas_text(canvas, left, 7, text_format(SAY(language, "마나 %d", "Mana %d"), fighter->mana).text,
                (Pen){.ink = 0xb48cf0ffu});
    if (!seat && duel->mode == DUEL_CAMPAIGN)
        canvas_text(canvas, left, 8, text_format(SAY(language, "동전 %d", "Coins %d"), fighter->coins).text,
                    (Pen){.ink = SUN});
    for (int slot = 0; slot < fighter->skill_count; slot++) {
        const char *key =
            scene->legend && duel_is_person(duel, seat) ? scene->legend->keys[BUTTON_SKILL + slot] : "*";
        canvas_text(canvas, left, SKILL_ROW + 2 * slot,
                    text_format("[%s] %s %d", key, SKILL_LOOKS[fighter->skills[slot]].name[language],
                                SKILL_COSTS[fighter->skills[slot]])
                        .text,
                    duel_can_cast(duel, seat, slot) ? (Pen){INK, MINT, true, true} : (Pen){.ink = DIM_TEXT});
    }
}

void duel_draw_cells(void *self, const Scene *scene, Canvas *canvas, bool is_small)
{
    const DuelView *view = self;
    const Duel *duel = scene->state;
    Language language = scene->ui->language;
    int left = is_small ? CANVAS_COLUMNS - DUEL_SIDE * ACROSS - 1 : BOARD_LEFT,
        middle = left + DUEL_SIDE * ACROSS / 2;
    if (scene->paused || (duel->phase == DUEL_CAMP && scene->showing == SHOW_PLAYING))
        return;
    draw_board(view, scene, canvas, left);
    canvas_centred(canvas, middle, LINE_ROW, is_small ? "" : duel_outlook(view, scene).text,
                   (Pen){WHITE, .is_bold = true});
    if (is_small)
        return;
    canvas_centred(canvas, middle, LINE_ROW + 1, duel_threat(view, scene).text, (Pen){.ink = 0xff8a80ffu});
    for (int seat = 0; seat < 2 && duel->mode != DUEL_PRACTICE; seat++)
        draw_side(scene, canvas, seat, seat ? CANVAS_COLUMNS - SIDE_COLUMNS : 1);
    for (int stage = 0; stage < 5 && duel->mode == DUEL_PRACTICE; stage++) {
        bool is_now = stage == max_int(0, duel->phase - DUEL_SWAPPING);
        canvas_text(canvas, 1, 2 + 2 * stage,
                    text_format("%s %s", is_now ? ">" : " ", duel_stage_name(stage, language)).text,
                    (Pen){is_now ? SUN : DIM_TEXT, .is_bold = is_now});
    }
    if (scene->legend)
        canvas_centred(canvas, middle, CANVAS_ROWS - 1,
                       text_format(duel_awaits_step(duel)
                                       ? SAY(language, "%s: 다음 단계", "%s: next stage")
                                       : SAY(language, "%s: 집기, 방향키: 겨누기, 한 번 더: 바꾸기",
                                             "%s: pick, an arrow: aim, again: swap"),
                                   scene->legend->keys[BUTTON_CONFIRM])
                           .text,
                       (Pen){.ink = DIM_TEXT});
}

Point duel_point_at_cell(const Scene *scene, int column, int row)
{
    const Duel *duel = scene->state;
    const Widget *skill =
        ui_find(scene->ui, text_format("skill-%d-%d", column > BOARD_LEFT, (row - SKILL_ROW) / 2).text);
    int across = column - BOARD_LEFT, down = row - BOARD_TOP;
    if (duel->phase == DUEL_CAMP)
        return (Point){-1, -1};
    if (across < 0 || across >= DUEL_SIDE * ACROSS || down < 0 || down >= DUEL_SIDE * DOWN_BY)
        return skill && row >= SKILL_ROW ? rect_centre(skill->rect) : (Point){-1, -1};
    return rect_centre(duel_cell_rect(duel_layout(scene).board, cell_at(down / DOWN_BY, across / ACROSS)));
}
