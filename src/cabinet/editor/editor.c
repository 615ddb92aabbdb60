/* Drawing the editor. A browser lays its textarea over the text alone, so all that is here shows through. */
#include "cabinet/editor/editor.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "cabinet/parts/parts.h"

enum {
    LEAST_WIDTH_FOR_COLUMN = 620, /* in a narrower editor a meaning stands under its line */
    LINE_HEIGHT_BESIDE_MEANING = 26,
    LINE_HEIGHT_OVER_MEANING = 37,
    MEANING_DROP = 16, /* from the middle of a line to the middle of the meaning under it */
    MEANING_SIZE = 15,
    SMALL_MEANING_SIZE = 13,
    MEANING_PADDING = 10,
    LONGEST_MEANINGS = 200, /* bytes, for one line */
    MOST_MARKS_IN_LINE = 20,
};

static const float LEAST_COLUMN_SHARE = 0.28f, MOST_COLUMN_SHARE = 0.45f;
static const Color MEANING_COLOR = 0xc3b5e3ffu;
static const Color MISTAKE_COLOR = 0xff9a90ffu;
static const Color COLUMN_PAPER = 0x352a50ffu;

/* Those of a line's statements, with their numbers if there are several. True if one is a mistake. */
static bool write_meanings(const Editor *editor, StatementRange range, Language language, Buffer *words)
{
    bool has_mistake = false;
    for (int number = range.first; number < range.end && words->size < LONGEST_MEANINGS; number++) {
        Problem problem;
        Place place;
        if (range.end - range.first > 1)
            buffer_printf(words, "%s%d: ", number > range.first ? "   " : "", number);
        if (find_mistake(&editor->listing, number, &problem, &place)) {
            buffer_add(words, span_of(problem.text[language]));
            has_mistake = true;
        } else {
            explain_statement(&editor->listing, number, language, words);
        }
    }
    return has_mistake;
}

/* `column` has no width if meanings go under their lines. */
static void draw_meaning(Ui *ui, const Editor *editor, int line, Rect column)
{
    const Field *field = editor->field;
    Rect row = field_row(field, line);
    Rect place = {column.x + MEANING_PADDING, row.y, column.width - 2 * MEANING_PADDING, row.height};
    TextStyle style = {.size = MEANING_SIZE, .color = MEANING_COLOR, .align = ALIGN_LEFT};
    if (column.width == 0) {
        place = (Rect){field->rect.x + FIELD_PADDING, row.y + MEANING_DROP, row.width, row.height};
        style.size = SMALL_MEANING_SIZE;
    }
    Buffer words = {0};
    if (write_meanings(editor, statements_on_line(editor, line), ui->language, &words))
        style.color = MISTAKE_COLOR;
    draw_text(&ui->draw, text_elided(buffer_text(&words), place.width, SMALLEST_TEXT_SIZE).text, place,
              style);
    buffer_free(&words);
}

static void mark_mistakes(DrawList *list, const Editor *editor, int line)
{
    StatementRange range = statements_on_line(editor, line);
    int marks = 0;
    for (int number = range.first; number < range.end && marks < MOST_MARKS_IN_LINE; number++) {
        Problem problem;
        Place place;
        if (!find_mistake(&editor->listing, number, &problem, &place))
            continue;
        field_mark(editor->field, list, place.from, place.to, color_faded(TOMATO, 0.25f), TOMATO);
        marks++;
    }
}

static void tint_line(DrawList *list, const Editor *editor, int line, Rect column, Color tint)
{
    Rect row = field_row(editor->field, line);
    Rect band = {editor->frame.x, row.y, editor->frame.width, row.height};
    if (column.width == 0)
        band.y += MEANING_DROP / 2.0f - 1;
    draw_box(list, band, 0, (Paint){.fill = tint});
}

static void draw_explanations(Ui *ui, const Editor *editor, Rect column)
{
    const Field *field = editor->field;
    DrawList *list = &ui->draw;
    if (column.width > 0)
        draw_box(list, column, FIELD_CORNER_RADIUS - FIELD_BORDER, (Paint){.fill = COLUMN_PAPER});
    int at_caret = statement_at_caret(editor);
    if (editor->next_statement) {
        Place next = statement_numbered(editor, editor->next_statement)->place;
        tint_line(list, editor, next.line, column, color_faded(SUN, 0.16f));
        field_mark(field, list, next.from, next.to, color_faded(SUN, 0.16f), 0);
    } else if (at_caret) {
        tint_line(list, editor, statement_numbered(editor, at_caret)->place.line, column,
                  color_faded(WHITE, 0.07f));
    }
    int last_line = field_line_at(field, rect_bottom(editor->frame));
    for (int line = field_line_at(field, editor->frame.y - MEANING_DROP); line <= last_line; line++) {
        mark_mistakes(list, editor, line);
        draw_meaning(ui, editor, line, column);
    }
}

static void draw_fault(Ui *ui, const Editor *editor)
{
    Place fault = editor->fault;
    field_mark(editor->field, &ui->draw, fault.from, fault.to, color_faded(editor->fault_color, 0.4f),
               editor->fault_color);
    Span marked = span_between(buffer_span(&editor->text), fault.from, fault.to);
    ui_describe(ui, "marked", utf8_excerpt(marked, 40).text, editor->frame);
}

/* The meanings give way to long statements. */
static float column_width(const Editor *editor, float room)
{
    float spare = room - editor->widest_statement - 3 * FIELD_PADDING;
    return clamp_float(spare, room * LEAST_COLUMN_SHARE, room * MOST_COLUMN_SHARE);
}

bool draw_editor(Cabinet *cabinet, Editor *editor, Rect rect, const char *resting_id)
{
    Ui *ui = &cabinet->ui;
    editor_look_at_text(editor);
    ui_focus_ring(ui, resting_id ? resting_id : "field", rect, FIELD_CORNER_RADIUS);
    draw_field_box(ui, rect, cabinet->typing && !resting_id);

    Rect inside = rect_inset(rect, FIELD_BORDER, FIELD_BORDER), rest = inside;
    Rect column = {0};
    float line_height = FIELD_LINE_HEIGHT;
    editor->frame = rect;
    editor->gutter = cut_left(&rest, gutter_width(editor), 0);
    if (editor->explains && rect.width >= LEAST_WIDTH_FOR_COLUMN) {
        column = cut_right(&rest, column_width(editor, rest.width), 0);
        line_height = LINE_HEIGHT_BESIDE_MEANING;
    } else if (editor->explains) {
        line_height = LINE_HEIGHT_OVER_MEANING;
    }
    field_place(editor->field, rect_inset(rest, -FIELD_BORDER, -FIELD_BORDER), line_height, cabinet->scale);

    Lens lens = draw_as_scenery(&ui->draw); /* it scrolls, so letters may lie across its edges */
    draw_clip(&ui->draw, inside);
    if (editor->explains)
        draw_explanations(ui, editor, column);
    if (editor->fault_color)
        draw_fault(ui, editor);
    if (!cabinet->typing)
        field_draw_resting_caret(editor->field, &ui->draw);
    draw_gutter(&ui->draw, editor);
    draw_restore(&ui->draw, lens);

    if (resting_id)
        return draw_resting_field_contents(cabinet, editor->field, resting_id);
    draw_field_contents(cabinet, editor->field);
    return false;
}
