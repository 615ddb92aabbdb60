#include "games/castle/view/story.h"

#include "base/hangul.h"

#include <string.h>

void story_begin_answer(Story *story)
{
    memcpy(story->answer, story->size, sizeof story->answer);
    story->answers++;
}

/* The oldest lines make room. */
void story_add(Teller teller, Tone tone, Span line)
{
    char *text = teller.story->text[teller.language];
    size_t *size = &teller.story->size[teller.language], *answer = &teller.story->answer[teller.language];
    Span kept = {text, *size};
    while (kept.size && kept.size + line.size + 2 > STORY_SIZE)
        span_cut(&kept, '\n');
    size_t dropped = *size - kept.size;
    memmove(text, text + dropped, kept.size);
    *answer -= dropped < *answer ? dropped : *answer;
    text[kept.size] = (char)tone;
    memcpy(text + kept.size + 1, line.data, line.size);
    *size = kept.size + line.size + 2;
    text[*size - 1] = '\n';
}

void tell(Teller teller, Tone tone, const char *korean, const char *english, ...)
{
    Buffer line = {0};
    va_list values;
    va_start(values, english);
    add_sentence(&line, SAY(teller.language, korean, english), values);
    va_end(values);
    story_add(teller, tone, span_of(buffer_text(&line)));
    buffer_free(&line);
}

Span story_all(const Story *story, Language language)
{
    return (Span){story->text[language], story->size[language]};
}

Span story_answer(const Story *story, Language language)
{
    return span_after(story_all(story, language), story->answer[language]);
}

bool story_take_line(Span *rest, Tone *tone, Span *line)
{
    if (!rest->size)
        return false;
    *tone = (Tone)rest->data[0];
    *line = span_after(span_cut(rest, '\n'), 1);
    return true;
}
