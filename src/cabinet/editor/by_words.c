#include "cabinet/editor/by_words.h"

#include "base/utf8.h"
#include "donghyun/words.h"

/* Words can be told apart only from the start of their line. One that the caret is inside is cut off there.
 */
static Word word_before_caret(const TextEdit *edit)
{
    Span text = buffer_span(&edit->text);
    Span before = span_between(text, line_start_at(text, edit->caret), edit->caret);
    Word word = {.kind = WORD_BREAK, .size = edit->caret > 0 ? 1 : 0}; /* a line feed, or nothing */
    while (before.size > 0) {
        word = read_word(before);
        before = span_after(before, word.size);
    }
    return word;
}

void move_by_word(TextEdit *edit, bool goes_right)
{
    Span after = span_after(buffer_span(&edit->text), edit->caret);
    size_t to = edit->caret;
    if (!goes_right)
        to -= word_before_caret(edit).size;
    else if (after.size > 0)
        to += read_word(after).size;
    edit_select(edit, to, to);
}

void move_to_next_line_end(TextEdit *edit, bool goes_down)
{
    edit_move(edit, goes_down ? MOVE_DOWN : MOVE_UP, false);
    edit_move(edit, MOVE_LINE_END, false);
}

void erase_word(TextEdit *edit)
{
    if (edit->caret == edit->anchor)
        edit_select(edit, edit->caret - word_before_caret(edit).size, edit->caret);
    edit_insert(edit, span_of(""));
}

/* Puts a syllable in, `back` bytes before the caret, which stays after the word. */
static void insert_behind_caret(TextEdit *edit, size_t back, const char *syllable)
{
    edit_select(edit, edit->caret - back, edit->caret - back);
    edit_insert(edit, span_of(syllable));
    edit_select(edit, edit->caret + back, edit->caret + back);
}

void stretch_number(TextEdit *edit)
{
    if (edit->caret == edit->anchor && word_before_caret(edit).kind == WORD_NUMBER)
        insert_behind_caret(edit, span_of("옹").size, "오");
    else
        edit_insert(edit, span_of("오"));
}

void stretch_variable(TextEdit *edit)
{
    Word word = word_before_caret(edit);
    if (edit->caret == edit->anchor && (word.kind == WORD_VARIABLE || word.kind == WORD_STORE))
        insert_behind_caret(edit, word.size, "동");
    else
        edit_insert(edit, span_of("동"));
}

size_t end_of_program_body(Span text)
{
    Span trimmed = utf8_trim(text);
    size_t last_line = line_start_at(text, (size_t)(trimmed.data - text.data) + trimmed.size);
    return last_line > 0 ? last_line - 1 : text.size;
}
