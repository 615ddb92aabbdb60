#include "cabinet/text/recall.h"

#include "base/numbers.h"
#include "base/utf8.h"

#include <string.h>

void remember_line(SentLines *history, Span line)
{
    history->steps_back = 0;
    history->draft_count = 0;
    line = utf8_trim(line);
    if (line.size == 0 || span_equals(line, buffer_span(&history->lines[0])))
        return;
    if (history->count == MOST_REMEMBERED_LINES)
        buffer_free(&history->lines[--history->count]);
    memmove(&history->lines[1], &history->lines[0], (size_t)history->count * sizeof(Buffer));
    history->count++;
    history->lines[0] = (Buffer){0};
    buffer_set(&history->lines[0], line);
}

/* What has been changed in a line is still there on coming back to it. */
static void step_to(SentLines *history, TextEdit *edit, int steps_back)
{
    buffer_set(&history->drafts[history->steps_back], buffer_span(&edit->text));
    history->draft_count = max_int(history->draft_count, history->steps_back + 1);
    history->steps_back = steps_back;
    if (steps_back < history->draft_count)
        edit_replace_all(edit, buffer_span(&history->drafts[steps_back]));
    else
        edit_replace_all(edit, buffer_span(&history->lines[steps_back - 1]));
    edit_move(edit, MOVE_END, false);
}

bool recall_earlier_line(SentLines *history, TextEdit *edit)
{
    if (history->steps_back == history->count)
        return false;
    step_to(history, edit, history->steps_back + 1);
    return true;
}

bool recall_later_line(SentLines *history, TextEdit *edit)
{
    if (history->steps_back == 0)
        return false;
    step_to(history, edit, history->steps_back - 1);
    return true;
}

void forget_lines(SentLines *history)
{
    for (int i = 0; i < history->count; i++)
        buffer_free(&history->lines[i]);
    for (int i = 0; i <= history->count; i++)
        buffer_free(&history->drafts[i]);
    *history = (SentLines){0};
}
