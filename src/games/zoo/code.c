/* Reading a level and a number of binoculars from what a program printed. */
#include "games/zoo/code.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "games/zoo/rules/rules.h"

enum { PRINTED_LEVEL, PRINTED_BINOCULARS, PRINTED_NUMBERS };
enum { LONGEST_QUOTE = 24 /* of a word, in a message */ };

/* `place` is how many words came before this one. */
static bool read_number(Span word, int place, int64_t numbers[PRINTED_NUMBERS], Problem *problem)
{
    Excerpt quoted = utf8_excerpt(word, LONGEST_QUOTE);
    if (place == PRINTED_NUMBERS)
        return fail(problem, "정수는 둘(단계, 쌍안경)만 출력해야 하는데 세 번째가 있습니다: '%s'",
                    "print just two integers (level, binoculars), but there is a third word: '%s'",
                    quoted.text);
    int64_t number = 0;
    if (!parse_integer(word.data, word.size, &number))
        return fail(problem, "출력이 정수가 아닙니다: '%s'", "the output '%s' is not an integer",
                    quoted.text);
    if (place == PRINTED_LEVEL && (number < 1 || number > LAST_LEVEL))
        return fail(problem, "시작 단계는 1부터 20까지입니다. 출력: %s",
                    "the starting level must be from 1 to 20, not %s", quoted.text);
    if (place == PRINTED_BINOCULARS && (number < 0 || number > MOST_BINOCULARS))
        return fail(problem, "쌍안경은 0부터 9까지입니다. 출력: %s", "binoculars must be from 0 to 9, not %s",
                    quoted.text);
    numbers[place] = number;
    return true;
}

bool zoo_read_printed_setup(Span output, Setup *setup, Problem *problem, size_t *fault)
{
    int64_t numbers[PRINTED_NUMBERS] = {[PRINTED_LEVEL] = 1, [PRINTED_BINOCULARS] = USUAL_BINOCULARS};
    int count = 0;
    Span rest = output;
    Span word = utf8_take_word(&rest);
    while (word.size > 0) {
        *fault = (size_t)(word.data - output.data); /* if anything goes wrong now, this word is to blame */
        if (!read_number(word, count, numbers, problem))
            return false;
        count++;
        word = utf8_take_word(&rest);
    }
    if (count == 1)
        return fail(problem, "정수가 하나뿐입니다. 단계 다음에 쌍안경 수도 출력하세요",
                    "only one integer was printed; print the binoculars after the level");
    setup->level = (int)numbers[PRINTED_LEVEL];
    setup->options[OPTION_BINOCULARS] = (int)numbers[PRINTED_BINOCULARS];
    return true;
}
