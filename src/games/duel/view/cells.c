/* Duel in a terminal. A tile is six columns by two rows, and its border is drawn in the gutters round it. */
#include "games/duel/view/view.h"

#include "base/numbers.h"

/* Columns and rows of the terminal. */
enum {
    TILE_ROWS = 2,
    CELL_COLUMNS = 7, /* a tile and a gutter */
    CELL_ROWS = TILE_ROWS + 1,
    BOARD_COLUMNS = DUEL_SIDE * CELL_COLUMNS,
    BOARD_ROWS = DUEL_SIDE * CELL_ROWS,
    BOARD_LEFT = 18,
    BOARD_TOP = 1,
    OUTLOOK_ROW = 20,
    THREAT_ROW = 21,
    HELP_ROW = CANVAS_ROWS - 1,

    /* A fighter's panel, on either side of the board. */
    PANEL_COLUMNS = 17,
    LEFT_PANEL = 1,
    RIGHT_PANEL = CANVAS_COLUMNS - PANEL_COLUMNS,
    NAME_ROW = 2,
    RANK_ROW = 3,
    BAR_ROW = 4,
    HEALTH_ROW = 5,
    SHIELD_ROW = 6,
    MANA_ROW = 7,
    COINS_ROW = 8,
    SKILL_ROW = 11,
    LIST_SPACING = 2, /* rows from one skill to the next, or from one step */
};

#define MANA_PURPLE 0xb48cf0ffu

static const struct {
    const char *rows[TILE_ROWS];
    Color paper;
} TILES[TILE_KINDS] = {
    [TILE_ATTACK] = {.rows = {"   // ", " +/   "}, .paper = ORANGE},
    [TILE_SHIELD] = {.rows = {" |##| ", " \\__/ "}, .paper = SKY},
    [TILE_HEART] = {.rows = {" (\\/) ", "  \\/  "}, .paper = PINK},
    [TILE_MANA] = {.rows = {"  /\\  ", " <**> "}, .paper = MANA_PURPLE},
    [TILE_COIN] = {.rows = {" .--. ", " ($$) "}, .paper = SUN},
};

/* Each has signs of its own, so that it can be told apart with no colour. */
typedef struct {
    char across, down;
    Pen pen;
} Border;

static const Border LOCKED = {.across = 'x', .down = 'x', .pen = {.ink = DIM_TEXT}};
static const Border MARKED = {
    .across = '#', .down = '#', .pen = {.ink = 0x9088a8ffu, .paper = 0x000000ffu, .is_bold = true}};
static const Border CURSOR = {.across = '-', .down = '|', .pen = {.ink = SUN, .is_bold = true}};
static const Border PICKED = {
    .across = '=', .down = 'H', .pen = {.ink = INK, .paper = WHITE, .is_bold = true, .stands_out = true}};

static const Pen BOLD_PEN = {.ink = WHITE, .is_bold = true};
static const Pen DIM_PEN = {.ink = DIM_TEXT};
static const Pen THREAT_PEN = {.ink = 0xff8a80ffu};

/* Dark letters on a colour. */
static Pen highlight(Color paper)
{
    return (Pen){.ink = INK, .paper = paper, .is_bold = true, .stands_out = true};
}

static void draw_border(Canvas *canvas, int left, int cell, Border border)
{
    int column = left + column_of(cell) * CELL_COLUMNS;
    int row = BOARD_TOP + row_of(cell) * CELL_ROWS;
    canvas_fill(canvas, column, row, CELL_COLUMNS + 1, 1, border.across, border.pen);
    canvas_fill(canvas, column, row + CELL_ROWS, CELL_COLUMNS + 1, 1, border.across, border.pen);
    canvas_fill(canvas, column, row + 1, 1, TILE_ROWS, border.down, border.pen);
    canvas_fill(canvas, column + CELL_COLUMNS, row + 1, 1, TILE_ROWS, border.down, border.pen);
}

/* Poison and locks show only while they are against the mover. */
static void draw_tile(const Duel *duel, Canvas *canvas, int left, int cell)
{
    int kind = duel->board.grid.kinds[cell];
    int column = left + 1 + column_of(cell) * CELL_COLUMNS;
    int row = BOARD_TOP + 1 + row_of(cell) * CELL_ROWS;
    if (kind != KIND_BLANK) {
        Pen pen = {.ink = INK, .paper = TILES[kind].paper, .is_bold = canvas->has_color};
        for (int i = 0; i < TILE_ROWS; i++)
            canvas_text(canvas, column, row + i, TILES[kind].rows[i], pen);
    }
    if (includes_cell(duel->board.poisoned[duel->mover], cell))
        canvas_text(canvas, column, row, "!", highlight(LEAF));
    if (includes_cell(duel->board.locked[duel->mover], cell))
        draw_border(canvas, left, cell, LOCKED);
}

/* Neighbours share a gutter, so the border that matters most is drawn last. */
static void draw_board(const DuelView *view, const Scene *scene, Canvas *canvas, int left)
{
    const Duel *duel = scene->state;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (includes_cell(DUEL_CELLS, cell))
            draw_tile(duel, canvas, left, cell);
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (duel->phase == DUEL_MARKED && includes_cell(duel->marked, cell))
            draw_border(canvas, left, cell, MARKED);
    if (!duel_takes_moves(scene))
        return;
    int cursor = view->aimed != NO_CELL ? view->aimed : view->cursor;
    draw_border(canvas, left, cursor, CURSOR);
    if (view->picked != NO_CELL)
        draw_border(canvas, left, view->picked, PICKED);
}

void duel_draw_board_cells(const DuelView *view, const Scene *scene, Canvas *canvas)
{
    draw_board(view, scene, canvas, BOARD_LEFT);
}

/* A bar of health, and under it health, shield and mana in figures. */
static void draw_numbers(const Fighter *fighter, Language language, Canvas *canvas, int left)
{
    enum { BAR_WIDTH = PANEL_COLUMNS - 1 };
    /* Rounded up, so that only a fighter who is down has an empty bar. */
    int lit = (fighter->health * BAR_WIDTH + fighter->most_health - 1) / fighter->most_health;
    canvas_fill(canvas, left, BAR_ROW, BAR_WIDTH, 1, '-', DIM_PEN);
    canvas_fill(canvas, left, BAR_ROW, lit, 1, '#', (Pen){.ink = TOMATO, .paper = TOMATO});
    Label health =
        text_format(SAY(language, "체력 %d/%d", "Health %d/%d"), fighter->health, fighter->most_health);
    Label shield = text_format(SAY(language, "방패 %d", "Shield %d"), fighter->shield);
    Label mana = text_format(SAY(language, "마나 %d", "Mana %d"), fighter->mana);
    canvas_text(canvas, left, HEALTH_ROW, health.text, (Pen){.ink = PINK});
    canvas_text(canvas, left, SHIELD_ROW, shield.text, (Pen){.ink = SKY});
    canvas_text(canvas, left, MANA_ROW, mana.text, (Pen){.ink = MANA_PURPLE});
}

/* "[1] Strike 7": its key, its name and its cost. */
static void draw_skill(const Scene *scene, Canvas *canvas, int seat, int slot, int left)
{
    const Duel *duel = scene->state;
    int skill = duel->fighters[seat].skills[slot];
    const char *key = "*";
    if (scene->legend && duel_is_person(duel, seat))
        key = scene->legend->keys[BUTTON_SKILL + slot];
    Label words =
        text_format("[%s] %s %d", key, SKILL_LOOKS[skill].name[scene->ui->language], SKILL_COSTS[skill]);
    Pen pen = DIM_PEN;
    if (duel_can_cast(duel, seat, slot))
        pen = highlight(MINT);
    canvas_text(canvas, left, SKILL_ROW + LIST_SPACING * slot, words.text, pen);
}

static void draw_fighter(const Scene *scene, Canvas *canvas, int seat, int left)
{
    const Duel *duel = scene->state;
    const Fighter *fighter = &duel->fighters[seat];
    Language language = scene->ui->language;
    Pen name_pen = duel->mover == seat ? highlight(SUN) : BOLD_PEN;
    canvas_text(canvas, left, NAME_ROW, duel_fighter_look(duel, seat).name[language], name_pen);
    draw_numbers(fighter, language, canvas, left);
    if (duel->mode == DUEL_CAMPAIGN && seat == 0) {
        Label coins = text_format(SAY(language, "동전 %d", "Coins %d"), fighter->coins);
        canvas_text(canvas, left, COINS_ROW, coins.text, (Pen){.ink = SUN});
    } else if (duel->mode == DUEL_CAMPAIGN) {
        Label rank = text_format(SAY(language, "봇 %d/%d", "bot %d/%d"), duel->fight + 1, FIGHTS);
        canvas_text(canvas, left, RANK_ROW, rank.text, DIM_PEN);
    }
    for (int slot = 0; slot < fighter->skill_count; slot++)
        draw_skill(scene, canvas, seat, slot, left);
}

/* Practice lists the steps of a turn, and points at the one in hand. */
static void draw_steps(const Duel *duel, Language language, Canvas *canvas)
{
    const Pen lit = {.ink = SUN, .is_bold = true};
    int step_in_hand = max_int(STEP_SWAP, duel->phase - DUEL_SWAPPING);
    for (int step = 0; step < STEPS; step++) {
        const char *name = STEP_NAMES[step][language];
        int row = NAME_ROW + LIST_SPACING * step;
        if (step == step_in_hand)
            canvas_text(canvas, LEFT_PANEL, row, text_format("> %s", name).text, lit);
        else
            canvas_text(canvas, LEFT_PANEL, row, text_format("  %s", name).text, DIM_PEN);
    }
}

static Label help_for(const Duel *duel, const char *key, Language language)
{
    if (duel_awaits_step(duel))
        return text_format(SAY(language, "%s: 다음 단계", "%s: next stage"), key);
    return text_format(
        SAY(language, "%s: 집기, 방향키: 겨누기, 한 번 더: 바꾸기", "%s: pick, an arrow: aim, again: swap"),
        key);
}

void duel_draw_cells(void *self, const Scene *scene, Canvas *canvas, bool is_small)
{
    const DuelView *view = self;
    const Duel *duel = scene->state;
    Language language = scene->ui->language;
    bool shows_camp = duel->phase == DUEL_CAMP && scene->showing == SHOW_PLAYING;
    if (scene->paused || shows_camp) /* the cabinet lists the camp's widgets itself */
        return;
    if (is_small) {
        draw_board(view, scene, canvas, CANVAS_COLUMNS - BOARD_COLUMNS - 1);
        return;
    }
    int middle = BOARD_LEFT + BOARD_COLUMNS / 2;
    duel_draw_board_cells(view, scene, canvas);
    canvas_centred(canvas, middle, OUTLOOK_ROW, duel_outlook(view, scene).text, BOLD_PEN);
    canvas_centred(canvas, middle, THREAT_ROW, duel_threat(view, scene).text, THREAT_PEN);
    if (duel->mode == DUEL_PRACTICE) {
        draw_steps(duel, language, canvas);
    } else {
        draw_fighter(scene, canvas, 0, LEFT_PANEL);
        draw_fighter(scene, canvas, 1, RIGHT_PANEL);
    }
    if (scene->legend) {
        Label help = help_for(duel, scene->legend->keys[BUTTON_CONFIRM], language);
        canvas_centred(canvas, middle, HELP_ROW, help.text, DIM_PEN);
    }
}

static const Point NOWHERE = {-1, -1};

/* The middle of the window's button for the skill that is listed here. */
static Point point_at_skill(const Ui *ui, int column, int row)
{
    if (row < SKILL_ROW)
        return NOWHERE;
    int seat = column > BOARD_LEFT ? 1 : 0;
    int slot = (row - SKILL_ROW) / LIST_SPACING;
    const Widget *button = ui_find(ui, text_format("skill-%d-%d", seat, slot).text);
    if (!button)
        return NOWHERE;
    return rect_centre(button->rect);
}

/* A click in a terminal is passed on as a click on the same thing in the window's layout. */
Point duel_point_at_cell(const Scene *scene, int column, int row)
{
    const Duel *duel = scene->state;
    if (duel->phase == DUEL_CAMP)
        return NOWHERE;
    int across = column - BOARD_LEFT;
    int down = row - BOARD_TOP;
    if (across < 0 || across >= BOARD_COLUMNS || down < 0 || down >= BOARD_ROWS)
        return point_at_skill(scene->ui, column, row);
    int cell = cell_at(down / CELL_ROWS, across / CELL_COLUMNS);
    return rect_centre(duel_cell_rect(duel_layout(scene).board, cell));
}
