/* text_edit.h: text with a caret, a selection and undo. It draws nothing and knows no keys. */
#pragma once

#include "base/buffer.h"

typedef struct {
    size_t at;
    Buffer removed, inserted;
} Change;

/* Start one as {.limit = ...}. Places are byte offsets, always between characters. */
typedef struct {
    Buffer text;
    size_t caret, anchor; /* what lies between them is selected */
    size_t limit;         /* bytes; an edit that would pass it is refused */
    Buffer composing;     /* what an input method has not yet committed; it is shown at the caret */
    int revision;         /* goes up with every change of the text */
    bool refused;         /* set when an edit was too large; the owner clears it */

    Change *changes; /* the first `done` can be undone, and the rest redone */
    size_t change_count, change_capacity, done;
    bool typing; /* the next character may join the last change */
} TextEdit;

typedef enum {
    MOVE_LEFT,
    MOVE_RIGHT,
    MOVE_WORD_LEFT,
    MOVE_WORD_RIGHT,
    MOVE_UP,
    MOVE_DOWN,
    MOVE_LINE_START,
    MOVE_LINE_END,
    MOVE_START,
    MOVE_END,
} Move;

/* Puts text in place of the selection. CRs, zero bytes and broken UTF-8 are left out. */
void edit_insert(TextEdit *edit, Span text);
/* Makes the whole text this, as one change of just the part that differs. */
void edit_replace_all(TextEdit *edit, Span text);
/* Erases the selection, or if there is none, as far as that move would go. */
void edit_erase(TextEdit *edit, Move move);
void edit_move(TextEdit *edit, Move move, bool selecting);
void edit_select(TextEdit *edit, size_t anchor, size_t caret);
Span edit_selection(const TextEdit *edit);
/* Ctrl with a small letter, as in a shell: A and E go to the ends, B and F by a character, and W, U, K and D
 * erase. */
void edit_as_in_a_shell(TextEdit *edit, int letter);
void edit_undo(TextEdit *edit);
void edit_redo(TextEdit *edit);
void edit_forget_changes(TextEdit *edit);
void edit_free(TextEdit *edit);

size_t line_start_at(Span text, size_t at);
size_t line_end_at(Span text, size_t at);
