/* line_cells.h: a line that is being typed, in a terminal. */
#pragma once

#include "cabinet/text/text_edit.h"
#include "media/canvas.h"

/* Shows as much round the caret as fits in `columns`. Returns the column after it. */
int draw_line_cells(Canvas *canvas, int column, int row, int columns, const TextEdit *edit, Pen pen);
