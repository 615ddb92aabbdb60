#include "cabinet/text/recall.h"

#include "base/utf8.h"

#include <string.h>

void remember_line(SentLines *history, Span line)
{
    history->steps_back = 0;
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

static void show_line(const SentLines *history, TextEdit *edit)
{
    const Buffer *line =
        history->steps_back == 0 ? &history->draft : &history->lines[history->steps_back - 1];
    edit_replace_all(edit, buffer_span(line));
    edit_move(edit, MOVE_END, false);
}

bool recall_earlier_line(SentLines *history, TextEdit *edit)
{
    if (history->steps_back == history->count)
        return false;
    if (history->steps_back == 0)
        buffer_set(&history->draft, buffer_span(&edit->text));
    history->steps_back++;
    show_line(history, edit);
    return true;
}

bool recall_later_line(SentLines *history, TextEdit *edit)
{
    if (history->steps_back == 0)
        return false;
    history->steps_back--;
    show_line(history, edit);
    return true;
}

void forget_lines(SentLines *history)
{
    for (int i = 0; i < history->count; i++)
        buffer_free(&history->lines[i]);
    buffer_free(&history->draft);
    *history = (SentLines){0};
}
