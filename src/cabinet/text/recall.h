/* recall.h: the lines that have been sent from a field, which can be called back into it. */
#pragma once

#include "cabinet/text/text_edit.h"

enum { MOST_REMEMBERED_LINES = 100 };

/* Start one as {0}. */
typedef struct {
    Buffer lines[MOST_REMEMBERED_LINES]; /* the newest first */
    int count;
    int steps_back; /* 0 while the field has a line of its own */
    /* What the field held when it was left at each step back, until a line is sent. */
    Buffer drafts[MOST_REMEMBERED_LINES + 1];
    int draft_count;
} SentLines;

/* An empty line, and one that repeats the last, are not kept. */
void remember_line(SentLines *history, Span line);
/* These two put another line in the field. False if there is none that way. */
bool recall_earlier_line(SentLines *history, TextEdit *edit);
bool recall_later_line(SentLines *history, TextEdit *edit);
void forget_lines(SentLines *history);
