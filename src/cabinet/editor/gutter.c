/* The strip beside the text: statements' numbers, breakpoints, and an arrow for each jump. */
#include "cabinet/editor/editor.h"

#include "base/memory.h"
#include "base/numbers.h"

enum {
    NUMBER_SIZE = 13,
    NUMBER_PADDING = 7, /* on each side */
    LEAST_NUMBERS_WIDTH = 32,
    BADGE_HEIGHT = 19,
    LANES = 3, /* side by side, so that arrows seldom lie on one another */
    LANE_WIDTH = 5,
    ARROW_WIDTH = 7,
    MOST_ARROWS = 100, /* in view: more could not be told apart */
};

static const Color NUMBER_COLOR = 0xa99cc4ffu;
static const Color MISTAKEN_NUMBER_COLOR = 0xff7a70ffu;
static const Color JUMP_COLORS[] = {0x7fd0ffffu, 0xffa568ffu, 0x8ee6a8ffu, 0xff8fb8ffu, 0xc9b8ffffu};

static Label numbers_of(StatementRange range)
{
    if (range.end - range.first == 1)
        return text_format("%d", range.first);
    return text_format("%d-%d", range.first, range.end - 1);
}

static float lanes_width(const Editor *editor)
{
    return editor->explains ? LANES * LANE_WIDTH + ARROW_WIDTH : 0;
}

/* Wide enough for any line, so that it stays the same as the text scrolls. */
float gutter_width(const Editor *editor)
{
    int count = editor->listing.count;
    StatementRange widest = {count, count + 1};
    if (count > 0) {
        int lines =
            statement_numbered(editor, count)->place.line - statement_numbered(editor, 1)->place.line + 1;
        if (count > lines)
            widest.end++;
    }
    float numbers = text_width(span_of(numbers_of(widest).text), FACE_CODE, NUMBER_SIZE) + 2 * NUMBER_PADDING;
    return max_float(LEAST_NUMBERS_WIDTH, numbers) + lanes_width(editor);
}

static void draw_numbers(DrawList *list, const Editor *editor, StatementRange range, Rect place)
{
    int failed = editor->fault_color == TOMATO ? editor->fault.statement : 0;
    bool is_mistaken = failed >= range.first && failed < range.end, stops = false;
    for (int number = range.first; number < range.end; number++)
        is_mistaken = is_mistaken || (editor->explains && statement_numbered(editor, number)->has_mistake);
    for (int i = 0; i < editor->breakpoint_count; i++)
        stops = stops || (editor->breakpoints[i] >= range.first && editor->breakpoints[i] < range.end);
    bool is_next = editor->next_statement >= range.first && editor->next_statement < range.end;

    Rect badge = rect_centred(place, place.width - 4, BADGE_HEIGHT);
    Color color = is_mistaken ? MISTAKEN_NUMBER_COLOR : NUMBER_COLOR;
    if (stops) { /* round, where the next statement's is square */
        draw_box(list, badge, BADGE_HEIGHT / 2.0f,
                 (Paint){.fill = TOMATO, .line = is_next ? SUN : 0, .line_width = 2});
        color = WHITE;
    } else if (is_next) {
        draw_box(list, badge, 3, (Paint){.fill = SUN});
        color = INK;
    }
    TextStyle style = {.size = NUMBER_SIZE, .color = color, .align = ALIGN_RIGHT, .face = FACE_CODE};
    draw_text(list, numbers_of(range).text, rect_inset(place, NUMBER_PADDING - 1, 0), style);
}

/* Kept near the gutter, since a line may be far out of view. */
static float middle_of_line(const Editor *editor, int line)
{
    float y = rect_centre(field_row(editor->field, line)).y;
    return clamp_float(y, editor->gutter.y - ARROW_WIDTH, rect_bottom(editor->gutter) + ARROW_WIDTH);
}

/* It leaves a little above the middle of its row and arrives a little below, so that both can be seen. */
static void draw_arrow(DrawList *list, const Editor *editor, const Statement *jump, int index,
                       bool stands_out)
{
    const float aside = 2;
    float from = middle_of_line(editor, jump->place.line) - aside;
    float to = middle_of_line(editor, statement_numbered(editor, jump->jumps_to)->place.line) + aside;
    float right = rect_right(editor->gutter);
    float lane = right - ARROW_WIDTH - LANE_WIDTH * ((float)(index % LANES) + 0.5f);
    float width = stands_out ? 3 : 1.5f;
    Paint paint = {.fill = JUMP_COLORS[index % COUNT_OF(JUMP_COLORS)]};
    draw_circle(list, (Point){right - 3, from}, width + 1, paint);
    draw_line(list, (Point){right - 3, from}, (Point){lane, from}, width, paint);
    draw_line(list, (Point){lane, from}, (Point){lane, to}, width, paint);
    draw_line(list, (Point){lane, to}, (Point){right - 5, to}, width, paint);
    paint.angle = PI / 2;
    draw_star(list, (Point){right - 5, to}, width + 3.5f, 3, 0.5f, paint);
}

static void draw_jumps(DrawList *list, const Editor *editor, int first_line, int last_line)
{
    int chosen = editor->next_statement ? editor->next_statement : statement_at_caret(editor);
    int jump_count = 0, arrow_count = 0;
    for (int number = 1; number <= editor->listing.count && arrow_count < MOST_ARROWS; number++) {
        const Statement *jump = statement_numbered(editor, number);
        if (jump->jumps_to <= NO_JUMP)
            continue;
        int from = jump->place.line, to = statement_numbered(editor, jump->jumps_to)->place.line;
        if (max_int(from, to) >= first_line && min_int(from, to) <= last_line) {
            draw_arrow(list, editor, jump, jump_count, number == chosen);
            arrow_count++;
        }
        jump_count++;
    }
}

void draw_gutter(DrawList *list, const Editor *editor)
{
    Rect gutter = editor->gutter;
    Lens lens = draw_clip(list, gutter);
    int first_line = field_line_at(editor->field, gutter.y);
    int last_line = field_line_at(editor->field, rect_bottom(gutter));
    for (int line = first_line; line <= last_line; line++) {
        StatementRange range = statements_on_line(editor, line);
        Rect row = field_row(editor->field, line);
        if (range.first < range.end)
            draw_numbers(list, editor, range,
                         (Rect){gutter.x, row.y, gutter.width - lanes_width(editor), row.height});
    }
    if (editor->explains)
        draw_jumps(list, editor, first_line, last_line);
    draw_restore(list, lens);
}
