/* Changing a text and moving through it, with each change kept so that it can be undone. */
#include "cabinet/text/text_edit.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_CHANGES = 500, /* that can be undone */
    LONGEST_TYPED = 8,  /* bytes: two characters. More at once has been pasted */
};

size_t line_start_at(Span text, size_t at)
{
    while (at > 0 && text.data[at - 1] != '\n')
        at--;
    return at;
}

size_t line_end_at(Span text, size_t at)
{
    Span rest = span_after(text, at);
    return at + span_cut(&rest, '\n').size;
}

/* A character may take several bytes. A place inside one is moved back to its start. */
static size_t between_characters(Span text, size_t at)
{
    if (at >= text.size)
        return text.size;
    return utf8_previous(text, at + 1);
}

void edit_select(TextEdit *edit, size_t anchor, size_t caret)
{
    if (anchor != edit->anchor || caret != edit->caret)
        edit->typing = false;
    edit->anchor = between_characters(buffer_span(&edit->text), anchor);
    edit->caret = between_characters(buffer_span(&edit->text), caret);
}

static size_t selection_start(const TextEdit *edit)
{
    return edit->caret < edit->anchor ? edit->caret : edit->anchor;
}

static size_t selection_end(const TextEdit *edit)
{
    return edit->caret > edit->anchor ? edit->caret : edit->anchor;
}

Span edit_selection(const TextEdit *edit)
{
    return span_between(buffer_span(&edit->text), selection_start(edit), selection_end(edit));
}

static void drop_changes(TextEdit *edit, size_t from, size_t to)
{
    if (from == to)
        return;
    for (size_t i = from; i < to; i++) {
        buffer_free(&edit->changes[i].removed);
        buffer_free(&edit->changes[i].inserted);
    }
    memmove(edit->changes + from, edit->changes + to, (edit->change_count - to) * sizeof(Change));
    edit->change_count -= to - from;
}

/* Typing on, and an input method redoing its last syllable, both grow the last change, so that one
 * undo takes back a whole word. */
static bool join_last_change(TextEdit *edit, size_t from, size_t to, Span text)
{
    if (!edit->typing || edit->done == 0)
        return false;
    Change *last = &edit->changes[edit->done - 1];
    if (from < last->at || to != last->at + last->inserted.size)
        return false;
    buffer_replace(&last->inserted, from - last->at, last->inserted.size, text);
    return true;
}

static void add_change(TextEdit *edit, size_t from, size_t to, Span text)
{
    if (edit->change_count == MOST_CHANGES)
        drop_changes(edit, 0, 1);
    Change change = {.at = from};
    buffer_set(&change.removed, span_between(buffer_span(&edit->text), from, to));
    buffer_set(&change.inserted, text);
    edit->changes = grow(edit->changes, &edit->change_capacity, edit->change_count + 1, sizeof change);
    edit->changes[edit->change_count++] = change;
}

/* After a new change, what had been undone cannot be redone. */
static void remember(TextEdit *edit, size_t from, size_t to, Span text)
{
    bool is_typing = text.size > 0 && text.size <= LONGEST_TYPED && text.data[0] != '\n';
    bool has_joined = false;
    drop_changes(edit, edit->done, edit->change_count);
    if (is_typing)
        has_joined = join_last_change(edit, from, to, text);
    if (!has_joined)
        add_change(edit, from, to, text);
    edit->done = edit->change_count;
    edit->typing = is_typing && text.data[0] != ' ';
}

static void put(TextEdit *edit, size_t from, size_t to, Span text)
{
    buffer_replace(&edit->text, from, to, text);
    edit->caret = from + text.size;
    edit->anchor = edit->caret;
    edit->revision++;
}

static void change_text(TextEdit *edit, size_t from, size_t to, Span text)
{
    Buffer clean = {0};
    for (size_t at = 0; at < text.size && clean.size <= edit->limit;) {
        size_t start = at;
        uint32_t character = utf8_next(text, &at);
        bool is_broken_byte = character == REPLACEMENT_CHARACTER && at == start + 1;
        if (character != '\r' && character != 0 && !is_broken_byte)
            utf8_add(&clean, character);
    }
    if (edit->text.size - (to - from) + clean.size > edit->limit) {
        edit->refused = true;
        edit->revision++; /* a browser's field has to be put back */
    } else if (from < to || clean.size) {
        remember(edit, from, to, buffer_span(&clean));
        put(edit, from, to, buffer_span(&clean));
    }
    buffer_free(&clean);
}

void edit_insert(TextEdit *edit, Span text)
{
    change_text(edit, selection_start(edit), selection_end(edit), text);
}

void edit_replace_all(TextEdit *edit, Span text)
{
    Span old = buffer_span(&edit->text);
    size_t shorter = old.size < text.size ? old.size : text.size;
    /* How many bytes are the same at the start, and how many at the end, in whole characters. */
    size_t head = 0, tail = 0;
    while (head < shorter && old.data[head] == text.data[head])
        head++;
    head = between_characters(old, head);
    while (head + tail < shorter && old.data[old.size - 1 - tail] == text.data[text.size - 1 - tail])
        tail++;
    while (between_characters(old, old.size - tail) != old.size - tail)
        tail--;
    change_text(edit, head, old.size - tail, span_between(text, head, text.size - tail));
}

/* The place in the line starting at `line` that has as many characters before it as `at` has in its own. */
static size_t same_column(Span text, size_t at, size_t line)
{
    size_t end = line_end_at(text, line);
    int column = utf8_count(span_between(text, line_start_at(text, at), at));
    for (int i = 0; i < column && line < end; i++)
        utf8_next(text, &line);
    return line;
}

static bool is_gap(char byte)
{
    return byte == ' ' || byte == '\n' || byte == '\t';
}

static size_t start_of_word_before(Span text, size_t at)
{
    while (at > 0 && is_gap(text.data[at - 1]))
        at--;
    while (at > 0 && !is_gap(text.data[at - 1]))
        at--;
    return at;
}

static size_t end_of_word_after(Span text, size_t at)
{
    while (at < text.size && is_gap(text.data[at]))
        at++;
    while (at < text.size && !is_gap(text.data[at]))
        at++;
    return at;
}

static size_t destination(Span text, size_t at, Move move)
{
    size_t start = line_start_at(text, at);
    size_t end = line_end_at(text, at);
    switch (move) {
    case MOVE_LEFT: return utf8_previous(text, at);
    case MOVE_RIGHT:
        if (at < text.size)
            utf8_next(text, &at);
        return at;
    case MOVE_WORD_LEFT: return start_of_word_before(text, at);
    case MOVE_WORD_RIGHT: return end_of_word_after(text, at);
    case MOVE_UP:
        if (start == 0)
            return 0;
        return same_column(text, at, line_start_at(text, start - 1));
    case MOVE_DOWN:
        if (end == text.size)
            return end;
        return same_column(text, at, end + 1);
    case MOVE_LINE_START: return start;
    case MOVE_LINE_END: return end;
    case MOVE_START: return 0;
    default: return text.size;
    }
}

void edit_move(TextEdit *edit, Move move, bool selecting)
{
    size_t to = destination(buffer_span(&edit->text), edit->caret, move);
    bool ends_selection = !selecting && edit->caret != edit->anchor; /* then an arrow goes to its edge */
    if (ends_selection && move == MOVE_LEFT)
        to = selection_start(edit);
    if (ends_selection && move == MOVE_RIGHT)
        to = selection_end(edit);
    edit_select(edit, selecting ? edit->anchor : to, to);
}

void edit_erase(TextEdit *edit, Move move)
{
    if (edit->caret == edit->anchor)
        edit_move(edit, move, true);
    edit_insert(edit, span_of(""));
}

void edit_as_in_a_shell(TextEdit *edit, int letter)
{
    switch (letter) {
    case 'a': edit_move(edit, MOVE_LINE_START, false); break;
    case 'e': edit_move(edit, MOVE_LINE_END, false); break;
    case 'b': edit_move(edit, MOVE_LEFT, false); break;
    case 'f': edit_move(edit, MOVE_RIGHT, false); break;
    case 'w': edit_erase(edit, MOVE_WORD_LEFT); break;
    case 'u': edit_erase(edit, MOVE_LINE_START); break;
    case 'k': edit_erase(edit, MOVE_LINE_END); break;
    case 'd': edit_erase(edit, MOVE_RIGHT); break;
    default: break;
    }
}

void edit_undo(TextEdit *edit)
{
    edit->typing = false;
    if (edit->done == 0)
        return;
    edit->done--;
    const Change *change = &edit->changes[edit->done];
    put(edit, change->at, change->at + change->inserted.size, buffer_span(&change->removed));
}

void edit_redo(TextEdit *edit)
{
    if (edit->done == edit->change_count)
        return;
    const Change *change = &edit->changes[edit->done];
    edit->done++;
    put(edit, change->at, change->at + change->removed.size, buffer_span(&change->inserted));
}

void edit_forget_changes(TextEdit *edit)
{
    drop_changes(edit, 0, edit->change_count);
    edit->done = 0;
}

void edit_free(TextEdit *edit)
{
    edit_forget_changes(edit);
    free(edit->changes);
    buffer_free(&edit->text);
    buffer_free(&edit->composing);
    *edit = (TextEdit){0};
}
