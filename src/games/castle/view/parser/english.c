#include "games/castle/view/parser/english.h"

#include "base/memory.h"
#include "base/numbers.h"

bool is_key_letter(uint32_t letter)
{
    return is_latin(letter) || (letter >= 0x3131 && letter <= 0x3163);
}

int end_of_suffix(const uint32_t *line, int at, const char *text)
{
    for (; *text; text++, at++)
        if (line[at] != (uint32_t)*text)
            return NO_MATCH;
    bool goes_on = is_key_letter(line[at]) || (line[at] == '\'' && is_latin(line[at + 1]));
    return goes_on ? NO_MATCH : at;
}

static int end_with_suffix(const uint32_t *line, int at, uint32_t last, const char *suffix)
{
    bool is_kept = line[at] == last;
    int end = is_kept ? end_of_suffix(line, at + 1, suffix) : NO_MATCH;
    if (suffix[0] != 'e' && suffix[0] != 'i')
        return end;
    if (last == 'e') /* taking */
        end = max_int(end, end_of_suffix(line, at, suffix));
    if (is_kept && line[at + 1] == last) /* stabbed */
        end = max_int(end, end_of_suffix(line, at + 2, suffix));
    if (last == 'y' && line[at] == 'i') /* hurries */
        end = max_int(end, end_of_suffix(line, at + 1, suffix));
    return end;
}

int end_of_inflected(const uint32_t *line, int at, uint32_t last, bool is_verb)
{
    static const char *const suffixes[] = {"s", "es", "'s", "ed", "ing"};
    enum { FOR_NOUNS = 3 };
    int count = is_verb ? COUNT_OF(suffixes) : FOR_NOUNS;
    int end = NO_MATCH;
    for (int i = 0; i < count; i++)
        end = max_int(end, end_with_suffix(line, at, last, suffixes[i]));
    return end;
}
