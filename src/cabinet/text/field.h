/* field.h: a place on the screen to type in. In the window the cabinet draws it, and SDL brings the
 * letters. A browser lays its own <textarea> over it, for the sake of phones and screen readers. */
#pragma once

#include "cabinet/text/text_edit.h"
#include "donghyun/words.h"
#include "media/widgets.h"

#define FIELD_PAPER 0x2a2040ffu
enum { FIELD_FONT_HEIGHT = 16, FIELD_LINE_HEIGHT = 23, FIELD_BORDER = 3, FIELD_PADDING = 8 };

typedef struct {
    TextEdit edit;
    bool has_lines;    /* Enter starts a new line; else it is all one, and Enter submits it */
    bool is_code;      /* its words are coloured */
    bool keeps_keys;   /* a game's line for commands: letters come to it wherever the keys are */
    bool has_capitals; /* on the keypad for a name */
    const char *label;

    Rect rect, caret; /* where they were last drawn */
    float line_height;
    Point scroll;
    int scroll_orders;     /* goes up whenever the cabinet scrolls it, so that a browser can follow */
    size_t followed_caret; /* the view moves when the caret has */
    int followed_revision;
    bool selecting; /* the pointer is down */
} Field;

extern const Color INK_COLORS[];

/* Says where it is, before anything else is asked of it. `scale` is the cabinet's. */
void field_place(Field *field, Rect rect, float line_height, float scale);
void field_draw(Field *field, Ui *ui, bool focused);
/* For a field that has no keys just now, but that buttons can type in. */
void field_draw_resting_caret(const Field *field, DrawList *list);
/* Tints a stretch of the text, and underlines it if that colour is not 0. Draw the text afterwards. */
void field_mark(const Field *field, DrawList *list, size_t from, size_t to, Color tint, Color underline);
/* Where a line, counted from 1, would be if the field showed it. */
Rect field_row(const Field *field, int line);
/* The line at that height, whether or not the text has so many. */
int field_line_at(const Field *field, float y);

/* `presses` is 2 for a double click; `extending` is Shift. */
void field_point(Field *field, Pointer pointer, int presses, bool extending);
void field_wheel(Field *field, Point distance);
/* For a new text: it is shown from its start, wherever the caret is. */
void field_start_at_top(Field *field);
void field_show_line(Field *field, int line);
/* Scrolls both ways, to that byte of the text. */
void field_show_place(Field *field, size_t at);
/* A browser has scrolled its textarea, which keeps its own caret in view. */
void field_take_scroll(Field *field, Point scroll);
