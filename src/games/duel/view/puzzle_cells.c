/* A puzzle in a terminal: its figures to the left of the board, its tools to the right, and the news below.
 */
#include "games/duel/view/view.h"

#include "games/duel/rules/puzzle_play.h"

/* Columns and rows of the terminal. */
enum {
    LEFT_PANEL = 1,
    RIGHT_PANEL = 63,
    NAME_ROW = 2,
    FIGURES_ROW = 4,
    COUNTS_ROW = 9,
    TOOLS_ROW = 4,
    TOOL_SPACING = 2,
    NEWS_ROW = 20,
    HELP_ROW = CANVAS_ROWS - 1,
};

static const Pen BOLD_PEN = {.ink = WHITE, .is_bold = true};
static const Pen DIM_PEN = {.ink = DIM_TEXT};
static const Pen LIT_PEN = {.ink = INK, .paper = SUN, .is_bold = true, .stands_out = true};

static void draw_figures(const Duel *duel, Language language, Canvas *canvas)
{
    int tiles = count_cells(puzzle_tiles(&duel->board));
    Label swaps_left = text_format(SAY(language, "남은 횟수 %d", "Swaps left %d"), puzzle_swaps_left(duel));
    Label tiles_left = text_format(SAY(language, "남은 타일 %d", "Tiles left %d"), tiles);
    Label worth = text_format(SAY(language, "점수 %d", "Points %d"), puzzle_worth(duel));
    canvas_text(canvas, LEFT_PANEL, NAME_ROW, PUZZLE_NAMES[duel->puzzle.number - 1][language], BOLD_PEN);
    canvas_text(canvas, LEFT_PANEL, FIGURES_ROW, swaps_left.text, (Pen){.ink = SUN, .is_bold = true});
    canvas_text(canvas, LEFT_PANEL, FIGURES_ROW + 1, tiles_left.text, (Pen){0});
    canvas_text(canvas, LEFT_PANEL, FIGURES_ROW + 2, worth.text, (Pen){0});

    int row = COUNTS_ROW;
    for (DuelTile kind = 0; kind < TILE_KINDS; kind++) {
        int left = count_cells(board_cells_of(&duel->board, kind));
        Label count = text_format("%s %d", TILE_LOOKS[kind].name[language], left);
        if (left > 0)
            canvas_text(canvas, LEFT_PANEL, row++, count.text,
                        (Pen){.ink = color_lighter(TILE_LOOKS[kind].color, 0.3f)});
    }
}

/* "[U] Undo -2" */
static void draw_tools(const DuelView *view, const Scene *scene, Canvas *canvas)
{
    for (PuzzleTool tool = 0; tool < PUZZLE_TOOLS; tool++) {
        const char *name = puzzle_tool_name(view, tool, scene->ui->language);
        Label words = text_format("[%s] %s %s", scene->legend->keys[BUTTON_TOOL + tool], name,
                                  puzzle_tool_price(scene, tool).text);
        Pen pen = puzzle_offers(view, scene, tool) ? BOLD_PEN : DIM_PEN;
        if (tool == TOOL_UNDO && puzzle_dead_end(scene->state) != DEAD_END_NONE)
            pen = LIT_PEN;
        canvas_text(canvas, RIGHT_PANEL, TOOLS_ROW + TOOL_SPACING * (int)tool, words.text, pen);
    }
}

/* With no hand to act a move out, a terminal spells out the keys for it. */
static Label help_for(const DuelView *view, const Scene *scene)
{
    Language language = scene->ui->language;
    const char *pick = scene->legend->keys[BUTTON_CONFIRM];
    Swap swap = view->puzzle.advice.next;
    bool is_on_shown_tile = puzzle_hint_shown(view, scene) == HINT_SWAP && view->puzzle.advice.to_undo == 0
                            && view->cursor == swap.first;
    if (is_on_shown_tile)
        return text_format(
            SAY(language, "집을 때는 %s, 바꿀 때는 %s 두 번", "Press %s to pick it up, then %s twice"), pick,
            scene->legend->keys[duel_direction_of(swap)]);
    return text_format(
        SAY(language, "%s: 집기, 방향키: 겨누기, 한 번 더: 바꾸기", "%s: pick, an arrow: aim, again: swap"),
        pick);
}

void puzzle_draw_cells(const void *self, const Scene *scene, Canvas *canvas)
{
    const DuelView *view = self;
    draw_figures(scene->state, scene->ui->language, canvas);
    if (!duel_draw_tip_cells(view, canvas))
        canvas_centred(canvas, CANVAS_COLUMNS / 2, NEWS_ROW, puzzle_outlook(view, scene).text, BOLD_PEN);
    if (!scene->legend || scene->showing != SHOW_PLAYING)
        return;
    draw_tools(view, scene, canvas);
    canvas_centred(canvas, CANVAS_COLUMNS / 2, HELP_ROW, help_for(view, scene).text, DIM_PEN);
}

Point puzzle_point_at_tool(const Scene *scene, int column, int row)
{
    for (PuzzleTool tool = 0; tool < PUZZLE_TOOLS; tool++) {
        const Widget *button = ui_find(scene->ui, PUZZLE_TOOL_LOOKS[tool].id);
        if (button && column >= RIGHT_PANEL && row == TOOLS_ROW + TOOL_SPACING * (int)tool)
            return rect_centre(button->rect);
    }
    return (Point){-1, -1};
}
