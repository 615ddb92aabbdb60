#include "cabinet/playground/inserting.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "donghyun/words.h"
#include "donghyun/writing.h"

enum { LARGEST_SPELLED_OUT = 40 }; /* a larger number is too long as one term */

void insertion_free(Insertion *insertion)
{
    buffer_free(&insertion->at_caret);
    buffer_free(&insertion->statements);
    insertion->variable = 0;
}

/* There are no brackets, so a product keeps its value only at the very start of an expression. */
static bool expression_starts_at_caret(const TextEdit *program)
{
    Span text = buffer_span(&program->text);
    size_t from = (size_t)(edit_selection(program).data - text.data);
    Span before = span_between(text, line_start_at(text, from), from);
    Span after = span_after(text, from + edit_selection(program).size);
    WordKind last = WORD_BREAK;
    while (before.size > 0) {
        Word word = read_word(before);
        if (word.kind != WORD_SPACE)
            last = word.kind;
        before = span_after(before, word.size);
    }
    bool follows_value = is_atom(last) || last == WORD_DIVIDE || last == WORD_REMAINDER;
    return !follows_value && (after.size == 0 || !is_atom(read_word(after).kind));
}

static int unused_variable(Span text)
{
    int highest = 0;
    while (text.size > 0) {
        Word word = read_word(text);
        if (word.kind == WORD_VARIABLE || word.kind == WORD_STORE)
            highest = max_int(highest, word.number);
        text = span_after(text, word.size);
    }
    return highest + 1;
}

void plan_number(const TextEdit *program, int64_t number, Insertion *insertion)
{
    insertion_free(insertion);
    if (expression_starts_at_caret(program) && write_number(number, &insertion->at_caret))
        return;
    if (number >= -LARGEST_SPELLED_OUT && number <= LARGEST_SPELLED_OUT) {
        write_term(number, &insertion->at_caret);
        return;
    }
    insertion->variable = unused_variable(buffer_span(&program->text));
    write_storing(number, insertion->variable, &insertion->statements);
    write_variable(insertion->variable, &insertion->at_caret);
}

void plan_printing(Span text, Insertion *insertion)
{
    insertion_free(insertion);
    write_printing(text, &insertion->statements);
}

int inserted_statement_count(const Insertion *insertion)
{
    int count = 0;
    for (size_t i = 0; i < insertion->statements.size; i++)
        if (insertion->statements.data[i] == '\n')
            count++;
    return count;
}

/* They go just before the statement that needs the number. */
static void insert_storing(TextEdit *program, Span statements)
{
    size_t caret = program->caret, start = caret;
    while (start > 0 && program->text.data[start - 1] != '\n' && program->text.data[start - 1] != '~')
        start--;
    edit_select(program, start, start);
    edit_insert(program, statements);
    edit_select(program, caret + statements.size, caret + statements.size);
}

/* They go after the caret's line, or on it if it is empty, but never outside the opening and the closing. */
static void insert_printing(TextEdit *program, Span statements)
{
    const char *opening = KEYWORDS[WORD_OPENING].spelling, *closing = KEYWORDS[WORD_CLOSING].spelling;
    if (utf8_trim(buffer_span(&program->text)).size == 0)
        edit_replace_all(program, span_of("나는 동현이냐?\n동현이구나\n"));
    Span text = buffer_span(&program->text);
    size_t caret = program->caret, opened_at = span_find(text, opening);
    if (opened_at < text.size && caret < opened_at)
        caret = opened_at;

    size_t at = line_end_at(text, caret);
    Span so_far = utf8_trim(span_between(text, 0, at));
    size_t last_letter = (size_t)(so_far.data - text.data) + so_far.size;
    size_t last_line = line_start_at(text, last_letter);
    Buffer lines = {0};
    if (span_starts_with(utf8_trim_start(span_after(text, last_line)), closing)) {
        at = last_line;
        buffer_add(&lines, statements);
    } else {
        if (line_start_at(text, at) < at)
            buffer_add_byte(&lines, '\n');
        buffer_add(&lines,
                   span_between(statements, 0, statements.size - 1)); /* a line feed is there already */
    }
    edit_select(program, at, at);
    edit_insert(program, buffer_span(&lines));
    buffer_free(&lines);
}

void carry_out_insertion(TextEdit *program, const Insertion *insertion)
{
    if (insertion->at_caret.size == 0) {
        insert_printing(program, buffer_span(&insertion->statements));
        return;
    }
    edit_insert(program, buffer_span(&insertion->at_caret));
    if (insertion->variable)
        insert_storing(program, buffer_span(&insertion->statements));
}
