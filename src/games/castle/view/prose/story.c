/* Keeping the story: for each language, one block of lines, of which the oldest make room for the newest. */
#include "games/castle/view/prose/story.h"

#include "base/hangul.h"

#include <string.h>

/* Whatever is added from here on is the new answer. */
void story_begin_answer(Story *story)
{
    memcpy(story->answer, story->size, sizeof story->answer);
    story->answers++;
    story->rows_back = 0;
}

static void make_room(Story *story, Language language, size_t needed)
{
    Span kept = story_all(story, language);
    while (kept.size && kept.size + needed > STORY_SIZE)
        span_cut(&kept, '\n');
    size_t dropped = story->size[language] - kept.size;
    memmove(story->text[language], story->text[language] + dropped, kept.size);
    story->size[language] = kept.size;
    if (story->answer[language] > dropped)
        story->answer[language] -= dropped;
    else
        story->answer[language] = 0;
}

/* A line is stored as its tone, its text and a line end. */
void story_add(Teller teller, Tone tone, Span line)
{
    Story *story = teller.story;
    size_t needed = 1 + line.size + 1;
    make_room(story, teller.language, needed);
    char *end = story->text[teller.language] + story->size[teller.language];
    end[0] = (char)tone;
    memcpy(end + 1, line.data, line.size);
    end[needed - 1] = '\n';
    story->size[teller.language] += needed;
}

void tell_phrase(Teller teller, Tone tone, const Phrase words)
{
    story_add(teller, tone, span_of(words[teller.language]));
}

/* add_sentence chooses each Korean particle to suit the word before it. */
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

StoryLine story_take_line(Span *lines)
{
    Span line = span_cut(lines, '\n');
    return (StoryLine){.tone = (Tone)line.data[0], .text = span_after(line, 1)};
}

void story_copy_answer(const Story *story, Language language, Buffer *text)
{
    Span lines = story_answer(story, language);
    while (lines.size) {
        StoryLine line = story_take_line(&lines);
        if (line.tone != TONE_ECHO)
            buffer_printf(text, "%.*s\n", (int)line.text.size, line.text.data);
    }
}
