/* The list of puzzles: a tile for each, which shows whether it is solved, and how well. */
#include "cabinet/playground/puzzle_state.h"

#include "cabinet/parts/parts.h"

enum {
    PAGE_WIDTH = 900,
    WIDE_PAGE_HEIGHT = 490, /* for four rows of five */
    TALLY_HEIGHT = 28,
    LEAST_TILE_WIDTH = 150,
    TILE_HEIGHT = 86,
    TILE_PADDING = 6,
    BADGE_RADIUS = 15,
    BEST_HEIGHT = 17,
    TOPIC_HEIGHT = 24,
    MARK_RADIUS = 9,
};

#define SOLVED_GREEN 0xa8f0d0ffu
#define TOPIC_BROWN 0x74461effu

static Label tile_id(int puzzle)
{
    return text_format("puzzle-%d", puzzle);
}

/* With a star if it is as good as the par. */
static Label best_text(const PuzzleBests *bests, int puzzle, PuzzleMeasure measure, Language language)
{
    Label amount =
        puzzle_measure_text(measure, puzzle_best(bests, puzzle, measure)->measured[measure], language);
    return text_format("%s%s", amount.text, has_made_par(bests, puzzle, measure) ? " ★" : "");
}

static Label tile_label(const PuzzleBests *bests, int puzzle, Language language)
{
    const char *name = code_puzzle(puzzle)->name[language];
    if (!puzzle_best(bests, puzzle, BY_LENGTH))
        return text_format("%d. %s, %s", puzzle, name, code_puzzle(puzzle)->topic[language]);
    return text_format(SAY(language, "%d. %s, 풀었음, %s, %s", "%d. %s, solved, %s, %s"), puzzle, name,
                       best_text(bests, puzzle, BY_LENGTH, language).text,
                       best_text(bests, puzzle, BY_STEPS, language).text);
}

static bool draw_tile(Ui *ui, const PuzzleBests *bests, int puzzle, Rect rect)
{
    bool is_solved = puzzle_best(bests, puzzle, BY_LENGTH) != NULL;
    Label label = tile_label(bests, puzzle, ui->language);
    Button button = {.label = label.text, .color = is_solved ? SOLVED_GREEN : SUN};
    Rect face;
    bool pressed = ui_blank_button(ui, tile_id(puzzle).text, rect, button, &face);

    face = rect_inset(face, TILE_PADDING, TILE_PADDING);
    Rect badge = cut_left(&face, 2 * BADGE_RADIUS, TILE_PADDING);
    draw_circle(&ui->draw, rect_centre(badge), BADGE_RADIUS,
                (Paint){.fill = PLAYGROUND_COLOR, .line = INK, .line_width = 2});
    draw_text(&ui->draw, text_format("%d", puzzle).text, badge, (TextStyle){.size = 17, .color = WHITE});
    if (is_solved) {
        Point mark = {rect_centre(badge).x, rect_centre(badge).y + BADGE_RADIUS + MARK_RADIUS / 2.0f};
        Rect lines = cut_bottom(&face, MEASURE_COUNT * BEST_HEIGHT, 0);
        draw_circle(&ui->draw, mark, MARK_RADIUS,
                    (Paint){.fill = GOOD_NEWS_GREEN, .line = INK, .line_width = 2});
        draw_icon(&ui->draw, ICON_CHECK, mark, 10, WHITE);
        for (PuzzleMeasure measure = BY_LENGTH; measure < MEASURE_COUNT; measure++)
            draw_text(&ui->draw, best_text(bests, puzzle, measure, ui->language).text,
                      cut_top(&lines, BEST_HEIGHT, 0), (TextStyle){.size = 13, .align = ALIGN_LEFT});
    } else {
        draw_text(&ui->draw, code_puzzle(puzzle)->topic[ui->language], cut_bottom(&face, TOPIC_HEIGHT, 0),
                  (TextStyle){.size = 13, .color = TOPIC_BROWN, .align = ALIGN_LEFT});
    }
    draw_paragraph(&ui->draw, code_puzzle(puzzle)->name[ui->language], face,
                   (TextStyle){.size = 17, .align = ALIGN_LEFT});
    return pressed;
}

static void draw_tally(Ui *ui, int solved, Rect rect)
{
    Label tally = text_format(SAY(ui->language, "%d / %d 해결", "%d / %d solved"), solved, CODE_PUZZLE_COUNT);
    if (solved == CODE_PUZZLE_COUNT)
        tally = text_format(SAY(ui->language, "%d개를 모두 풀었어요!", "You have solved all %d!"), solved);
    draw_text(&ui->draw, tally.text, rect, (TextStyle){.size = 19});
    ui_describe(ui, "puzzles-solved", tally.text, rect);
}

static void draw_puzzle_list(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Puzzling *puzzling = current_puzzling(cabinet);
    const PuzzleBests *bests = &puzzling->bests;
    float height = cabinet->safe.width >= PAGE_WIDTH ? WIDE_PAGE_HEIGHT : cabinet->safe.height;
    Rect window =
        draw_short_page(cabinet, SAY(ui->language, "퍼즐", "Puzzles"), PLAYGROUND_COLOR, PAGE_WIDTH, height);
    draw_tally(ui, count_solved_puzzles(bests), cut_top(&window, TALLY_HEIGHT, 0));

    Rect page = begin_page_scroll(cabinet, window);
    Grid grid = cut_grid(&page, CODE_PUZZLE_COUNT, LEAST_TILE_WIDTH, TILE_HEIGHT);
    int chosen = 0;
    for (int puzzle = 1; puzzle <= CODE_PUZZLE_COUNT; puzzle++)
        if (draw_tile(ui, bests, puzzle, grid_cell(grid, puzzle - 1)))
            chosen = puzzle;
    ui_end_scroll(ui, page);
    int first_unsolved = first_unsolved_puzzle(bests);
    if (puzzling->is_list_new && first_unsolved)
        ui_focus(ui, tile_id(first_unsolved).text);
    puzzling->is_list_new = false;
    if (chosen)
        turn_to_puzzle(cabinet, chosen);
}

static const Screen PUZZLE_LIST_SCREEN = {.name = "puzzles", .draw = draw_puzzle_list};

void open_puzzle_list(Cabinet *cabinet)
{
    forget_puzzle_bests(cabinet);
    cabinet->playground->puzzling->is_list_new = true;
    open_screen(cabinet, &PUZZLE_LIST_SCREEN);
}
