#include "base/language.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Language language_from_tag(const char *tag)
{
    bool korean = tag && strncmp(tag, "ko", 2) == 0 && strchr("-_.", tag[2]);
    return korean ? KOREAN : ENGLISH;
}

static void put_in_front(Problem *problem, const Phrase formats, va_list values)
{
    Problem cause = *problem;
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        char *text = problem->text[language];
        va_list own_values;
        va_copy(own_values, values);
        vsnprintf(text, sizeof cause.text[0], formats[language], own_values);
        va_end(own_values);
        size_t used = strlen(text);
        snprintf(text + used, sizeof cause.text[0] - used, "%s", cause.text[language]);
        text[utf8_valid_size(span_of(text))] = '\0'; /* a long message may be cut inside a character */
    }
}

bool fail(Problem *problem, const char *korean, const char *english, ...)
{
    *problem = (Problem){0};
    va_list values;
    va_start(values, english);
    put_in_front(problem, (Phrase){korean, english}, values);
    va_end(values);
    return false;
}

bool fail_at(Problem *problem, const char *korean, const char *english, ...)
{
    va_list values;
    va_start(values, english);
    put_in_front(problem, (Phrase){korean, english}, values);
    va_end(values);
    return false;
}

bool fail_further(Problem *problem, const char *korean, const char *english)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        char *words = problem->text[language];
        strncat(words, SAY(language, korean, english), sizeof problem->text[language] - strlen(words) - 1);
        words[utf8_valid_size(span_of(words))] = '\0';
    }
    return false;
}
