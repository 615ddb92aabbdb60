/* sheet.h: a screen's widgets set out for a terminal. Screens are written once, for a window; here their
 * widgets are only read, and those that stand side by side there become a line. */
#pragma once

#include "cabinet/text/text_edit.h"
#include "media/canvas.h"

typedef struct {
    const Widget *widget;
    Span text; /* its label, or one line of it */
    int line, column, width;
} SheetItem;

typedef struct {
    SheetItem *items; /* release with free() */
    size_t capacity;
    int count, line_count;
    int left, top, rows, first_line; /* where it is on the canvas, and how far it is scrolled */
    int head_lines;                  /* at the top, which stay there as the rest scroll */
} Sheet;

/* Sets out the widgets from `first` on, centred in `columns`. */
void sheet_lay_out(Sheet *sheet, const Canvas *canvas, const Ui *ui, int first, int columns);
/* A field shows `typed`. */
void sheet_draw(const Sheet *sheet, Canvas *canvas, const Ui *ui, const TextEdit *typed);
const SheetItem *sheet_item_at(const Sheet *sheet, int column, int row);
/* For a slider: what a press in that column sets it to. */
float sheet_value_at(const Sheet *sheet, const SheetItem *item, int column);
