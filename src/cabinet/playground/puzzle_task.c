/* The desk's panel for a puzzle: the judge's ruling, the task with its example and hint, and the bests. */
#include "cabinet/playground/puzzle_state.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "cabinet/parts/parts.h"

enum {
    HEADING_HEIGHT = 26,
    CAPTION_HEIGHT = 18,
    WELL_PADDING = 6,
    BAR_HEIGHT = 14,
    BEST_HEIGHT = 56,
    HINT_WIDTH = 92,      /* of its button, beside a ruling's heading */
    MOST_SHOWN_LINES = 6, /* of what a program printed */
    MOST_SHOWN_CHARACTERS = 24,
};

static const TextStyle WORDS = {.size = 16, .align = ALIGN_LEFT};
static const TextStyle SMALL_PRINT = {.size = 13, .color = FADED_INK, .align = ALIGN_LEFT};
static const TextStyle SAMPLE = {.size = 15, .align = ALIGN_LEFT, .face = FACE_CODE};
static const Burst CONFETTI = {
    .shape = PARTICLE_CONFETTI, .count = 60, .size = 8, .speed = 520, .gravity = 380, .life = 1.1f};

/* What was pressed. Each puts another program on the desk, so it waits until the panel is drawn. */
typedef struct {
    int next_puzzle;
    const PuzzleResult *best;
} Wish;

/* ---- An input or an output, in a box ---- */

typedef struct {
    const char *id, *caption;
    Span text;
} Sample;

/* Its first few lines, with whatever cannot be seen spelled out. */
static void shorten_sample(Span text, Language language, Buffer *shown)
{
    text = utf8_trim(text);
    if (text.size == 0)
        buffer_printf(shown, "%s", SAY(language, "(없음)", "(none)"));
    for (int line = 0; line < MOST_SHOWN_LINES && text.size; line++) {
        Excerpt excerpt = utf8_excerpt(span_cut(&text, '\n'), MOST_SHOWN_CHARACTERS);
        buffer_printf(shown, "%s%s", line > 0 ? "\n" : "", excerpt.text);
    }
    if (text.size)
        buffer_printf(shown, "\n…");
}

static void draw_sample(Ui *ui, Sample sample, Rect *column)
{
    Buffer shown = {0};
    shorten_sample(sample.text, ui->language, &shown);
    float height = paragraph_height(buffer_text(&shown), column->width - 2 * WELL_PADDING, SAMPLE);
    ui_text(ui, sample.caption, cut_top(column, CAPTION_HEIGHT, 0), SMALL_PRINT);
    Rect well = cut_top(column, height + 2 * WELL_PADDING, GRID_GAP);
    draw_well(&ui->draw, well, SAND);
    draw_paragraph(&ui->draw, buffer_text(&shown), rect_inset(well, WELL_PADDING, WELL_PADDING), SAMPLE);
    ui_describe(ui, sample.id, buffer_text(&shown), well);
    buffer_free(&shown);
}

static void draw_side_by_side(Ui *ui, Sample left, Sample right, Rect *page)
{
    PageColumns columns = begin_columns(*page, 0);
    draw_sample(ui, left, left_column(&columns));
    draw_sample(ui, right, right_column(&columns));
    end_columns(&columns, page);
}

/* ---- The hint ---- */

static void add_named_paragraph(Ui *ui, Rect *page, const char *id, const char *text)
{
    Rect rect = cut_top(page, paragraph_height(text, page->width, WORDS), GRID_GAP);
    draw_paragraph(&ui->draw, text, rect, WORDS);
    ui_describe(ui, id, text, rect);
}

/* Only ever down the page, and not so far that `top` is lost. */
static void scroll_into_view(Scroll *scroll, float top, float bottom)
{
    float distance = min_float(bottom - rect_bottom(scroll->window), top - scroll->window.y);
    scroll->offset += max_float(0, distance);
}

/* Its button goes in `place`, and its words are cut off `page`. */
static void draw_hint(Ui *ui, Puzzling *puzzling, int puzzle, Rect place, Rect *page)
{
    Button button = {.label = SAY(ui->language, "힌트", "Hint"),
                     .icon = ICON_HELP,
                     .is_switch = true,
                     .on = puzzling->shows_hint};
    bool is_pressed = ui_button(ui, "puzzle-hint", place, button);
    if (is_pressed)
        puzzling->shows_hint = !puzzling->shows_hint;
    if (!puzzling->shows_hint)
        return;
    float top = page->y;
    Section section = begin_section(ui, page, SUN);
    add_named_paragraph(ui, &section.rest, "hint-text", code_puzzle(puzzle)->hint[ui->language]);
    end_section(ui, section, page);
    if (is_pressed)
        scroll_into_view(ui->scroll, top, page->y);
}

/* ---- The ruling ---- */

static bool has_passed(const Puzzling *puzzling)
{
    return puzzling->judge && judge_ruling(puzzling->judge)->kind == RULING_PASSED;
}

static bool has_failed(const Puzzling *puzzling)
{
    return puzzling->judge && judge_ruling(puzzling->judge)->kind > RULING_PASSED;
}

static void draw_progress(Ui *ui, int puzzle, const Ruling *ruling, Rect *page)
{
    const char *heading = SAY(ui->language, "채점 중…", "Judging…");
    announce(ui, heading); /* which also makes a ruling news when it is the same as the last */
    Section section = begin_section(ui, page, SKY);
    add_section_heading(ui, &section, ICON_CLOCK, heading, SKY);
    Rect bar = cut_top(&section.rest, BAR_HEIGHT, GRID_GAP);
    draw_box(&ui->draw, bar, BAR_HEIGHT / 2.0f, (Paint){.fill = WHITE, .line = INK, .line_width = 2});
    bar.width *= (float)ruling->check / (float)count_puzzle_checks(puzzle);
    draw_box(&ui->draw, bar, BAR_HEIGHT / 2.0f, (Paint){.fill = SKY, .line = INK, .line_width = 2});
    end_section(ui, section, page);
}

static const char *remark_on_pass(const Puzzling *puzzling, Language language)
{
    if (puzzling->is_from_link)
        return SAY(language, "\n링크로 받은 답이라 내 기록에는 넣지 않았어요.",
                   "\nIt came by a link, so it is not among your bests.");
    if (!puzzling->is_kept)
        return SAY(language, "\n기록은 저장하지 못했어요.", "\nThis result could not be saved.");
    if (puzzling->has_beaten[BY_LENGTH] && puzzling->has_beaten[BY_STEPS])
        return SAY(language, "\n둘 다 새 기록이에요!", "\nBoth are new bests!");
    if (puzzling->has_beaten[BY_LENGTH])
        return SAY(language, "\n지금까지 가장 짧아요!", "\nYour shortest yet!");
    if (puzzling->has_beaten[BY_STEPS])
        return SAY(language, "\n지금까지 가장 빨라요!", "\nYour quickest yet!");
    return "";
}

static void describe_pass(const Puzzling *puzzling, Language language, Buffer *words)
{
    buffer_printf(words, "%s, %s%s",
                  puzzle_measure_text(BY_LENGTH, puzzling->measured[BY_LENGTH], language).text,
                  puzzle_measure_text(BY_STEPS, puzzling->measured[BY_STEPS], language).text,
                  remark_on_pass(puzzling, language));
}

static void draw_wrong_example(Ui *ui, int puzzle, const Ruling *ruling, Rect *page)
{
    PuzzleCheck example = make_puzzle_check(puzzle, EXAMPLE_CHECK);
    Sample expected = {"expected", SAY(ui->language, "예시의 정답", "The example's answer"),
                       buffer_span(&example.answer)};
    Sample printed = {"printed", SAY(ui->language, "내 출력", "You printed"), buffer_span(&ruling->printed)};
    draw_side_by_side(ui, expected, printed, page);
    puzzle_check_free(&example);
}

/* In a box, as the machine's own words, which are more formal than the card's. */
static void draw_error(Ui *ui, const char *error, Rect *page)
{
    float height = paragraph_height(error, page->width - 2 * WELL_PADDING, WORDS);
    Rect well = cut_top(page, height + 2 * WELL_PADDING, GRID_GAP);
    draw_well(&ui->draw, well, SAND);
    draw_paragraph(&ui->draw, error, rect_inset(well, WELL_PADDING, WELL_PADDING), WORDS);
    ui_describe(ui, "error", error, well);
}

/* A phone shows only the top of the card, so the hint's button stands beside the heading. */
static void draw_failure(Ui *ui, Puzzling *puzzling, int puzzle, const char *heading, Section *section)
{
    const Ruling *ruling = judge_ruling(puzzling->judge);
    Section beside_button = *section;
    beside_button.rest = cut_top(&section->rest, TOUCH_SIZE, WELL_PADDING);
    Rect button = cut_right(&beside_button.rest, HINT_WIDTH, GRID_GAP);
    beside_button.rest.y += WELL_PADDING;
    add_section_heading(ui, &beside_button, ICON_CROSS, heading, TOMATO);
    add_named_paragraph(ui, &section->rest, "failed", ruling->why.text[ui->language]);
    if (ruling->kind == RULING_ERROR)
        draw_error(ui, ruling->error.text[ui->language], &section->rest);
    if (ruling->kind == RULING_WRONG_OUTPUT && ruling->check == EXAMPLE_CHECK)
        draw_wrong_example(ui, puzzle, ruling, &section->rest);
    draw_hint(ui, puzzling, puzzle, button, &section->rest);
}

static void draw_ruling(Cabinet *cabinet, Puzzling *puzzling, Rect *page)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    const Ruling *ruling = judge_ruling(puzzling->judge);
    bool is_pass = has_passed(puzzling);
    const char *heading = SAY(language, "아직 아니에요", "Not yet");
    Buffer words = {0};
    if (is_pass) {
        heading = SAY(language, "정답이에요!", "Solved!");
        describe_pass(puzzling, language, &words);
    } else {
        buffer_set(&words, span_of(ruling->why.text[language]));
        if (ruling->kind == RULING_ERROR)
            buffer_printf(&words, "\n%s", ruling->error.text[language]);
    }

    Color color = is_pass ? MINT : TOMATO;
    Section section = begin_section(ui, page, color);
    if (is_pass) {
        add_section_heading(ui, &section, ICON_TROPHY, heading, color);
        add_named_paragraph(ui, &section.rest, "passed", buffer_text(&words));
    } else {
        draw_failure(ui, puzzling, cabinet->playground->puzzle, heading, &section);
    }
    if (puzzling->judged_revision != cabinet->playground->code.edit.revision)
        add_paragraph(ui, &section.rest,
                      SAY(language, "프로그램을 고치기 전의 결과예요.", "You have edited the program since."),
                      SMALL_PRINT);
    end_section(ui, section, page);

    buffer_replace(&words, 0, 0, span_of(text_format("%s\n", heading).text));
    announce(ui, buffer_text(&words));
    buffer_free(&words);
}

/* ---- The task ---- */

static void draw_task(Ui *ui, int puzzle, Rect *page)
{
    Language language = ui->language;
    Label heading = text_format("%d. %s", puzzle, code_puzzle(puzzle)->name[language]);
    ui_text(ui, heading.text, cut_top(page, HEADING_HEIGHT, 2), (TextStyle){.size = 20, .align = ALIGN_LEFT});
    add_named_paragraph(ui, page, "puzzle-task", code_puzzle(puzzle)->task[language]);

    PuzzleCheck example = make_puzzle_check(puzzle, EXAMPLE_CHECK);
    Sample input = {"example-input", SAY(language, "예시 입력", "Example input"),
                    buffer_span(&example.input)};
    Sample output = {"example-output", SAY(language, "예시 출력", "Example output"),
                     buffer_span(&example.answer)};
    draw_side_by_side(ui, input, output, page);
    puzzle_check_free(&example);
}

/* ---- The bests ---- */

static const char *measure_name(PuzzleMeasure measure, Language language)
{
    if (measure == BY_LENGTH)
        return SAY(language, "가장 짧은 풀이", "Shortest");
    return SAY(language, "가장 빠른 풀이", "Quickest");
}

/* Once there is a best, this is a button that opens its program. */
static void draw_best(Ui *ui, const PuzzleBests *bests, int puzzle, PuzzleMeasure measure, Rect *page,
                      Wish *wish)
{
    Language language = ui->language;
    const PuzzleResult *best = puzzle_best(bests, puzzle, measure);
    Label amount = puzzle_measure_text(measure, best->measured[measure], language);
    Label label = text_format("%s: %s%s", measure_name(measure, language), amount.text,
                              has_made_par(bests, puzzle, measure) ? " ★" : "");
    Button button = {.label = label.text,
                     .note = SAY(language, "누르면 복사본이 열려요", "Opens a copy of that program"),
                     .color = GOLD_PAPER,
                     .text_size = 17};
    const char *id = measure == BY_LENGTH ? "best-length" : "best-steps";
    if (ui_button(ui, id, cut_top(page, BEST_HEIGHT, GRID_GAP), button))
        wish->best = best;
}

static void draw_par_and_rules(Ui *ui, int puzzle, Span program, Rect *page)
{
    Language language = ui->language;
    Label par =
        text_format(SAY(language, "★ 목표: %s, %s\n지금 프로그램: %s", "★ Par: %s, %s\nYour program: %s"),
                    puzzle_measure_text(BY_LENGTH, puzzle_par(puzzle, BY_LENGTH), language).text,
                    puzzle_measure_text(BY_STEPS, puzzle_par(puzzle, BY_STEPS), language).text,
                    puzzle_measure_text(BY_LENGTH, program_length(program), language).text);
    add_named_paragraph(ui, page, "puzzle-par", par.text);

    Buffer rules = {0};
    if (count_puzzle_checks(puzzle) > 1)
        buffer_printf(
            &rules,
            SAY(language, "예시와 숨은 입력 %d개로 검사하고, 걸음은 모두 더해요. ",
                "It is checked on the example and %d hidden inputs, and their steps are added up. "),
            count_puzzle_checks(puzzle) - 1);
    buffer_printf(
        &rules,
        SAY(language,
            "검사 하나에 %s걸음, 출력 %s바이트까지예요. 줄 앞뒤의 빈칸과 출력 앞뒤의 빈 줄은 "
            "괜찮아요. 주석, 빈칸, 줄 바꿈, ~는 글자 수에 들지 않아요.",
            "A check may take %s steps and print %s bytes. Spaces round a line, and empty lines "
            "round the output, do not matter. Comments, spaces, line breaks and ~ are not letters."),
        text_number(CHECK_STEP_LIMIT).text, text_number(CHECK_OUTPUT_LIMIT).text);
    add_paragraph(ui, page, buffer_text(&rules), SMALL_PRINT);
    buffer_free(&rules);
}

static void open_best(Cabinet *cabinet, const PuzzleResult *best)
{
    Language language = cabinet->ui.language;
    Buffer program = {0};
    const CodePuzzle *puzzle = code_puzzle(best->puzzle);
    Label name = text_format("%d. %s (%s)", best->puzzle, puzzle->name[language],
                             puzzle_measure_text(BY_LENGTH, best->measured[BY_LENGTH], language).text);
    KeptProgram copy = {
        .name = clean_kept_name(span_of(name.text)), .puzzle = best->puzzle, .origin = ANSWER_COPIED};
    if (load_puzzle_program(cabinet->host.store, best, &program))
        show_answer_from_elsewhere(
            cabinet, copy, (ProgramText){.code = buffer_span(&program), .input = span_of(puzzle->example)});
    else /* another copy of the arcade has beaten it, as the panel will now show */
        forget_puzzle_bests(cabinet);
    buffer_free(&program);
}

/* ---- The whole panel ---- */

static void draw_next_button(Ui *ui, const PuzzleBests *bests, int puzzle, Rect *page, Wish *wish)
{
    int next = puzzle < CODE_PUZZLE_COUNT ? puzzle + 1 : first_unsolved_puzzle(bests);
    Button button = {.label = SAY(ui->language, "다음 퍼즐", "Next puzzle"), .icon = ICON_NEXT, .color = SUN};
    if (next == 0)
        add_paragraph(ui, page, SAY(ui->language, "퍼즐을 모두 풀었어요!", "You have solved every puzzle!"),
                      (TextStyle){.size = 20, .color = GOOD_NEWS_GREEN});
    else if (ui_button(ui, "next-puzzle", cut_top(page, TOUCH_SIZE, GRID_GAP), button))
        wish->next_puzzle = next;
}

/* The ruling is at the top, and the player may have scrolled away from there. */
static void greet_ruling(Ui *ui, Puzzling *puzzling, Rect page)
{
    puzzling->is_ruling_new = false;
    Point top = {rect_centre(page).x, page.y + ui->scroll->offset + TOUCH_SIZE};
    ui->scroll->offset = 0;
    if (has_passed(puzzling) && !ui->calm) {
        particles_burst(&puzzling->confetti, ui->seconds, top, CONFETTI);
        puzzling->confetti_until = ui->seconds + CONFETTI.life;
    }
}

void draw_puzzle_task(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    int puzzle = cabinet->playground->puzzle;
    if (puzzle == 0)
        return;
    Puzzling *puzzling = current_puzzling(cabinet);
    const PuzzleBests *bests = &puzzling->bests;
    bool is_solved = puzzle_best(bests, puzzle, BY_LENGTH) != NULL;
    Wish wish = {0};

    if (puzzling->is_ruling_new)
        greet_ruling(ui, puzzling, *page);
    if (is_judging(cabinet))
        draw_progress(ui, puzzle, judge_ruling(puzzling->judge), page);
    else if (puzzling->judge)
        draw_ruling(cabinet, puzzling, page);
    if (has_passed(puzzling))
        draw_next_button(ui, bests, puzzle, page, &wish);
    draw_task(ui, puzzle, page);
    if (!has_failed(puzzling)) /* else it is with the ruling */
        draw_hint(ui, puzzling, puzzle, cut_top(page, TOUCH_SIZE, GRID_GAP), page);
    if (is_solved && !has_passed(puzzling))
        draw_next_button(ui, bests, puzzle, page, &wish);
    if (is_solved) {
        draw_best(ui, bests, puzzle, BY_LENGTH, page, &wish);
        draw_best(ui, bests, puzzle, BY_STEPS, page, &wish);
    }
    draw_par_and_rules(ui, puzzle, buffer_span(&cabinet->playground->code.edit.text), page);
    if (ui->seconds < puzzling->confetti_until) {
        particles_draw(&puzzling->confetti, &ui->draw, ui->seconds);
        redraw_after(cabinet, 0);
    }

    if (wish.next_puzzle)
        turn_to_puzzle(cabinet, wish.next_puzzle);
    else if (wish.best)
        open_best(cabinet, wish.best);
}
