/* field.h: a place on the screen to type in. In the window the cabinet draws it, and SDL brings the
 * letters. A browser lays its own <textarea> over it, for the sake of phones and screen readers. */
#pragma once

#include "cabinet/text/text_edit.h"
#include "donghyun/words.h"
#include "media/widgets.h"

#define FIELD_PAPER 0x2a2040ffu
enum { FIELD_FONT_HEIGHT = 16, FIELD_LINE_HEIGHT = 23, FIELD_BORDER = 3 };

typedef struct {
    TextEdit edit;
    bool is_code;    /* many lines, numbered and coloured; else one plain line */
    bool keeps_keys; /* a game's line for commands: letters come to it wherever the keys are */
    const char *label;
    size_t fault_from, fault_to; /* marked as an error, if fault_line is not 0 */
    int fault_line;

    Rect rect, caret; /* where they were last drawn */
    Point scroll;
    size_t followed_caret; /* the view moves when the caret has */
    int followed_revision;
    bool selecting; /* the pointer is down */
} Field;

extern const Color INK_COLORS[];

void field_draw(Field *field, Ui *ui, bool focused);
/* `presses` is 2 for a double click; `extending` is Shift. */
void field_point(Field *field, Pointer pointer, int presses, bool extending);
void field_wheel(Field *field, Point distance);
