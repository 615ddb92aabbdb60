#include "runs/target.h"

#include "base/numbers.h"

#include <string.h>

enum { LONGEST_TEXT = 16, HUNDREDTHS_PER_MINUTE = 6000, MOST_MINUTES = 100000 };

Target target_of(const Mode *mode, Standing standing)
{
    if (mode->ranking == RANK_BY_SCORE || !standing.won)
        return (Target){.value = standing.score};
    return (Target){.is_time = true, .value = (int64_t)standing.clock * 100 / TICKS_PER_SECOND};
}

bool mode_puts_wins_first(const Mode *mode)
{
    return mode->ranking != RANK_BY_SCORE || mode->ranks_only_wins || mode->needs_a_win;
}

Label target_text(Target target)
{
    if (!target.is_time)
        return text_number(target.value);
    return text_format("%s.%02d", text_clock((int)(target.value / 100)).text, (int)(target.value % 100));
}

Label target_in_words(Target target, Language language)
{
    Label number = target_text(target);
    if (target.is_time)
        return number;
    return text_format(SAY(language, "%s점", "%s points"), number.text);
}

/* Commas are left out. */
static bool read_digits(Span text, int64_t highest, int64_t *value)
{
    char digits[LONGEST_TEXT];
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] != ',')
            digits[count++] = text.data[i];
    return parse_integer(digits, count, value) && *value >= 0 && *value <= highest;
}

bool target_read(const char *text, Target *target)
{
    Span rest = span_of(text);
    int64_t minutes = 0, seconds = 0, hundredths = 0;
    *target = (Target){.is_time = strchr(text, ':') != NULL};
    if (rest.size > LONGEST_TEXT)
        return false;
    if (!target->is_time)
        return read_digits(rest, LARGEST_EXACT_INTEGER, &target->value);
    if (!read_digits(span_cut(&rest, ':'), MOST_MINUTES, &minutes)
        || !read_digits(span_cut(&rest, '.'), 59, &seconds)
        || (rest.size && !read_digits(rest, 99, &hundredths)))
        return false;
    if (rest.size == 1) /* tenths */
        hundredths *= 10;
    target->value = minutes * HUNDREDTHS_PER_MINUTE + seconds * 100 + hundredths;
    return true;
}

int target_compare(const Mode *mode, Target ours, Target theirs)
{
    if (ours.is_time != theirs.is_time) /* a win beats any score */
        return ours.is_time ? 1 : -1;
    if (ours.value == theirs.value)
        return 0;
    bool is_less_better = ours.is_time && mode->ranking == RANK_BY_TIME;
    if (is_less_better)
        return ours.value < theirs.value ? 1 : -1;
    return ours.value > theirs.value ? 1 : -1;
}
