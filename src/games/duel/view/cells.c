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
    BOARD_MIDDLE = BOARD_LEFT + BOARD_COLUMNS / 2,
    BOARD_TOP = 1,
    OUTLOOK_ROW = 20,
    THREAT_ROW = 21, /* and the next, for what is long */
    HELP_ROW = CANVAS_ROWS - 1,

    /* A fighter's panel, on either side of the board. */
    PANEL_COLUMNS = 17,
    LEFT_PANEL = 1,
    RIGHT_PANEL = CANVAS_COLUMNS - PANEL_COLUMNS,
    NAME_ROW = 1,
    RANK_ROW = 2, /* or a hero's trait */
    BAR_ROW = 3,
    HEALTH_ROW = 4,
    SHIELD_ROW = 5,
    MANA_ROW = 6,
    COINS_ROW = 7,
    SKILL_ROW = 9,
    BADGE_ROW = 12,
    LAST_BADGE_ROW = OUTLOOK_ROW - 1,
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
static const Border FORESEEN = {.across = '+', .down = '+', .pen = {.ink = MINT}};
static const Border SHOWN = {.across = '*', .down = '*', .pen = {.ink = MINT, .is_bold = true}};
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
static void draw_tile(const DuelView *view, const Duel *duel, Canvas *canvas, int left, int cell)
{
    int source = duel_cell_after_aim(view, cell);
    int kind = duel->board.grid.kinds[source];
    int column = left + 1 + column_of(cell) * CELL_COLUMNS;
    int row = BOARD_TOP + 1 + row_of(cell) * CELL_ROWS;
    if (kind != KIND_BLANK) {
        Pen pen = {.ink = INK, .paper = TILES[kind].paper, .is_bold = canvas->has_color};
        for (int i = 0; i < TILE_ROWS; i++)
            canvas_text(canvas, column, row + i, TILES[kind].rows[i], pen);
    }
    if (includes_cell(duel->board.poisoned[duel->mover], source))
        canvas_text(canvas, column, row, "!", highlight(LEAF));
    if (includes_cell(duel->board.locked[duel->mover], cell))
        draw_border(canvas, left, cell, LOCKED);
}

static void draw_borders(Canvas *canvas, int left, Cells cells, Border border)
{
    while (cells)
        draw_border(canvas, left, take_cell(&cells), border);
}

/* In place of the coach's hand: arrows in the gutter that the tile is to cross. */
static void draw_arrows(Canvas *canvas, int left, Swap move)
{
    static const char ARROWS[] = {
        [DIRECTION_UP] = '^', [DIRECTION_DOWN] = 'v', [DIRECTION_LEFT] = '<', [DIRECTION_RIGHT] = '>'};
    char arrow = ARROWS[duel_direction_of(move)];
    int later = max_int(move.first, move.second); /* the gutter is above it, or to its left */
    int column = left + column_of(later) * CELL_COLUMNS;
    int row = BOARD_TOP + row_of(later) * CELL_ROWS;
    if (row_of(move.first) == row_of(move.second))
        canvas_fill(canvas, column, row + 1, 1, TILE_ROWS, arrow, highlight(MINT));
    else
        canvas_fill(canvas, column + 1, row, CELL_COLUMNS - 1, 1, arrow, highlight(MINT));
}

/* Neighbours share a gutter, so the border that matters most is drawn last. */
static void draw_board(const DuelView *view, const Scene *scene, Canvas *canvas, int left)
{
    const Duel *duel = scene->state;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (includes_cell(DUEL_CELLS, cell))
            draw_tile(view, duel, canvas, left, cell);
    if (duel->phase == DUEL_MARKED)
        draw_borders(canvas, left, duel->marked, MARKED);
    draw_borders(canvas, left, duel_foreseen_cells(view, scene), FORESEEN);
    if (!duel_takes_moves(scene))
        return;
    const Teaching *teaching = &view->teaching;
    bool shows_move = teaching_shows_move(teaching) && view->aimed == NO_CELL;
    if (shows_move)
        draw_borders(canvas, left, teaching->line | only_cell(teaching->move.first), SHOWN);
    draw_border(canvas, left, view->cursor, CURSOR);
    if (view->picked != NO_CELL)
        draw_border(canvas, left, duel_cell_after_aim(view, view->picked), PICKED);
    if (shows_move)
        draw_arrows(canvas, left, teaching->move);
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
    if (duel_skill_is_ready(duel, seat, slot))
        pen = highlight(MINT);
    canvas_text(canvas, left, SKILL_ROW + slot, words.text, pen);
}

/* A trait is under the name, and the rest are under the skills. */
static int row_of_badge(const Badge *badges, int index)
{
    bool has_trait = !badges[0].is_upgrade && badges[0].which >= RELICS;
    if (!has_trait)
        return BADGE_ROW + index;
    return index == 0 ? RANK_ROW : BADGE_ROW + index - 1;
}

/* One is lit while it acts, or while the swap in hand would set it off. The last row counts those that have
 * none: the key for explanations reaches them. */
static void draw_badges(const DuelView *view, const Scene *scene, Canvas *canvas, int seat, int left)
{
    const Duel *duel = scene->state;
    Language language = scene->ui->language;
    Relics foreseen = seat == duel->mover ? duel_foresee(view, scene).relics : 0;
    Badge badges[MOST_BADGES];
    int count = duel_list_badges(duel, seat, badges);
    for (int i = 0; i < count; i++) {
        Badge badge = badges[i];
        int row = row_of_badge(badges, i);
        if (row == LAST_BADGE_ROW && i < count - 1) {
            canvas_text(canvas, left, row,
                        text_format(SAY(language, "그 밖에 %d개", "and %d more"), count - i).text, DIM_PEN);
            return;
        }
        Pen pen = {.ink = badge.is_upgrade ? LEAF : SUN};
        if (!badge.is_upgrade
            && (duel_relic_is_acting(view, seat, (Relic)badge.which)
                || includes_relic(foreseen, (Relic)badge.which)))
            pen = highlight(SUN);
        canvas_text(canvas, left, row, duel_badge_name(duel, badge, language).text, pen);
    }
}

static void draw_fighter(const DuelView *view, const Scene *scene, Canvas *canvas, int seat, int left)
{
    const Duel *duel = scene->state;
    const Fighter *fighter = &duel->fighters[seat];
    Language language = scene->ui->language;
    Pen name_pen = duel->mover == seat ? highlight(SUN) : BOLD_PEN;
    canvas_text(canvas, left, NAME_ROW, duel_fighter_name(scene, seat), name_pen);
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
    draw_badges(view, scene, canvas, seat, left);
}

static Label help_for(const DuelView *view, const Duel *duel, const char *key, Language language)
{
    if (duel_shows_step(view, duel))
        return text_format(SAY(language, "%s: 다음 단계", "%s: next stage"), key);
    return text_format(
        SAY(language, "%s: 집기, 방향키: 겨누기, 한 번 더: 바꾸기", "%s: pick, an arrow: aim, again: swap"),
        key);
}

/* The keys for a swap are in the middle, and those for help at the two ends. */
static void draw_help(const DuelView *view, const Scene *scene, Canvas *canvas)
{
    Language language = scene->ui->language;
    const Legend *legend = scene->legend;
    Label help = help_for(view, scene->state, legend->keys[BUTTON_CONFIRM], language);
    Label explain = text_format(SAY(language, "[%s] 설명", "[%s] Explain"), legend->keys[BUTTON_EXPLAIN]);
    Label skip = text_format(SAY(language, "[%s] 건너뛰기", "[%s] Skip"), legend->keys[BUTTON_BACK]);
    Label show = text_format(SAY(language, "[%s] 보여 줘요", "[%s] Show me"), legend->keys[BUTTON_SHOW_ME]);
    canvas_centred(canvas, BOARD_MIDDLE, HELP_ROW, help.text, DIM_PEN);
    canvas_text(canvas, LEFT_PANEL, HELP_ROW, explain.text, DIM_PEN);
    if (duel_coach_speaks(view, scene))
        canvas_text(canvas, RIGHT_PANEL, HELP_ROW, skip.text, highlight(MINT));
    else if (duel_can_teach(scene))
        canvas_text(canvas, RIGHT_PANEL, HELP_ROW, show.text, DIM_PEN);
}

/* From `row` down to the help. */
static void draw_lines(Canvas *canvas, int row, const char *text, Pen pen)
{
    for (Span rest = span_of(text); rest.size && row < HELP_ROW; row++) {
        Span line = canvas_take_line(canvas, &rest, CANVAS_COLUMNS - 2);
        canvas_span(canvas, max_int(1, BOARD_MIDDLE - canvas_width(canvas, line) / 2), row, line, pen);
    }
}

bool duel_draw_tip_cells(const DuelView *view, Canvas *canvas)
{
    const TipOffer *shown = tips_shown(&view->tips);
    if (!shown)
        return false;
    canvas_fill(canvas, 0, OUTLOOK_ROW, CANVAS_COLUMNS, HELP_ROW - OUTLOOK_ROW, ' ', (Pen){0});
    canvas_centred(canvas, BOARD_MIDDLE, OUTLOOK_ROW, text_format(" %s ", shown->tip.title.text).text,
                   highlight(SUN));
    draw_lines(canvas, THREAT_ROW, shown->tip.words.text, BOLD_PEN);
    return true;
}

/* Under the outlook is the most pressing of the coach's line, a footnote and the threat. */
static void draw_news(const DuelView *view, const Scene *scene, Canvas *canvas)
{
    Label footnote = duel_footnote(view, scene);
    canvas_centred(canvas, BOARD_MIDDLE, OUTLOOK_ROW, duel_outlook(view, scene).text, BOLD_PEN);
    if (duel_coach_speaks(view, scene))
        draw_lines(canvas, THREAT_ROW, duel_coach_line(view, scene).text, highlight(MINT));
    else if (footnote.text[0] != '\0')
        draw_lines(canvas, THREAT_ROW, footnote.text, (Pen){.ink = SAND});
    else
        draw_lines(canvas, THREAT_ROW, duel_threat(view, scene).text, THREAT_PEN);
}

void duel_draw_cells(void *self, const Scene *scene, Canvas *canvas, bool is_small)
{
    DuelView *view = self;
    const Duel *duel = scene->state;
    view->is_in_terminal = true;
    bool shows_camp = duel->phase == DUEL_CAMP && scene->showing == SHOW_PLAYING;
    if (scene->paused || shows_camp) /* the cabinet lists the camp's widgets itself */
        return;
    if (is_small) {
        draw_board(view, scene, canvas, CANVAS_COLUMNS - BOARD_COLUMNS - 1);
        return;
    }
    duel_draw_board_cells(view, scene, canvas);
    if (duel->mode == DUEL_PUZZLES) {
        puzzle_draw_cells(view, scene, canvas);
        return;
    }
    if (!duel_draw_tip_cells(view, canvas))
        draw_news(view, scene, canvas);
    if (duel->mode == DUEL_PRACTICE) {
        duel_draw_lesson_cells(view, scene, canvas);
    } else {
        draw_fighter(view, scene, canvas, 0, LEFT_PANEL);
        draw_fighter(view, scene, canvas, 1, RIGHT_PANEL);
    }
    if (scene->legend)
        draw_help(view, scene, canvas);
}

/* ---- Clicks ---- */

static const Point NOWHERE = {-1, -1};

/* The id of the window's widget for what a panel lists in this row. It may be empty. */
static Label id_in_panel(const Scene *scene, int seat, int row)
{
    switch (row) {
    case NAME_ROW: return text_format("about-fighter-%d", seat);
    case BAR_ROW:
    case HEALTH_ROW: return duel_gauge_id(seat, TILE_HEART);
    case SHIELD_ROW: return duel_gauge_id(seat, TILE_SHIELD);
    case MANA_ROW: return duel_gauge_id(seat, TILE_MANA);
    case COINS_ROW: return duel_gauge_id(seat, TILE_COIN);
    }
    if (row >= SKILL_ROW && row < SKILL_ROW + SKILL_SLOTS) {
        Label button = text_format("skill-%d-%d", seat, row - SKILL_ROW);
        return ui_find(scene->ui, button.text) ? button : text_format("about-%s", button.text);
    }
    Badge badges[MOST_BADGES];
    int count = duel_list_badges(scene->state, seat, badges);
    for (int i = 0; i < count && row <= LAST_BADGE_ROW; i++)
        if (row_of_badge(badges, i) == row)
            return duel_badge_id(badges[i]);
    return (Label){0};
}

/* The middle of the window's widget for what is listed here. */
static Point point_beside_board(const Scene *scene, int column, int row)
{
    Label id = {0};
    if (row == HELP_ROW && column >= RIGHT_PANEL)
        id = text_format("%s", ui_find(scene->ui, "coach-skip") ? "coach-skip" : "show-me");
    else if (column < BOARD_LEFT || column >= RIGHT_PANEL)
        id = id_in_panel(scene, column < BOARD_LEFT ? 0 : 1, row);
    const Widget *widget = ui_find(scene->ui, id.text);
    if (!widget)
        return NOWHERE;
    return rect_centre(widget->rect);
}

/* A click in a terminal is passed on as a click on the same thing in the window's layout. */
Point duel_point_at_cell(const Scene *scene, int column, int row)
{
    const Duel *duel = scene->state;
    if (duel->phase == DUEL_CAMP)
        return NOWHERE;
    int across = column - BOARD_LEFT;
    int down = row - BOARD_TOP;
    bool is_off_board = across < 0 || across >= BOARD_COLUMNS || down < 0 || down >= BOARD_ROWS;
    if (is_off_board && duel->mode == DUEL_PUZZLES)
        return puzzle_point_at_tool(scene, column, row);
    if (is_off_board)
        return point_beside_board(scene, column, row);
    int cell = cell_at(down / CELL_ROWS, across / CELL_COLUMNS);
    return rect_centre(duel_cell_rect(duel_layout(scene).board, cell));
}
