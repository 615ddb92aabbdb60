/* tty.h: taking a terminal over, and always giving it back as it was. */
#pragma once

#include "base/buffer.h"
#include "base/language.h"

typedef enum { NO_COLORS, COLORS_256, TRUE_COLOR } ColorDepth;

typedef struct {
    bool quits, was_resized, was_stopped;
} TtyNews;

/* False if standard input and output are not a terminal that can place its cursor. */
bool tty_open(Problem *problem);
void tty_close(void);
ColorDepth tty_color_depth(void);
void tty_size(int *width, int *height);
/* What signals have said since the last call. */
TtyNews tty_take_news(void);
/* As Ctrl-Z does. It returns once the program is in the foreground again. */
void tty_suspend(void);

/* Waits so long for input, or with a negative time until there is some, or a signal. */
void tty_read(Buffer *input, int milliseconds);
void tty_write(Span bytes);
void tty_add_move(Buffer *out, int column, int row);
void tty_add_clear(Buffer *out);
