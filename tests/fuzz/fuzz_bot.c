/* What an outside bot prints, arriving in pieces of any size; and the same bytes as an arena's list of bots.
 */
#include "fuzz.h"

#include "base/utf8.h"
#include "lab/bots/arena/arena.h"

#include <string.h>

static void require_harmless(const char *text)
{
    Span span = span_of(text);
    require(utf8_valid_size(span) == span.size);
    for (size_t at = 0; at < span.size;)
        require(!steers_text(utf8_next(span, &at)));
}

static void read_as_answer(Span input, size_t piece_size)
{
    static BotMoves moves;
    static const char *const names[] = {"wait", "swap 3 4 right", "swap 3 4", "left", "right"};
    moves.count = 0;
    for (int i = 0; i < COUNT_OF(names); i++)
        add_bot_move(&moves, names[i], (Action){0}, 1);

    BotAnswer answer = {0};
    BotFault fault = {0};
    AnswerVerdict verdict = ANSWER_UNFINISHED;
    int chosen = -1;
    while (verdict == ANSWER_UNFINISHED && input.size > 0) {
        require(answer.size <= LONGEST_ANSWER);
        size_t size = input.size < piece_size ? input.size : piece_size;
        memcpy(answer.bytes + answer.size, input.data, size);
        answer.size += size;
        input = span_after(input, size);
        verdict = answer_judge(&answer, &moves, &chosen, &fault);
    }
    if (verdict == ANSWER_GOOD)
        require(span_equals(utf8_trim((Span){answer.bytes, answer.size}), span_of(names[chosen])));
    if (verdict == ANSWER_UNFINISHED)
        answer_quote_unfinished(&answer, &fault.cause);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        require_harmless(fault.cause.text[language]);
        require(verdict != ANSWER_BAD || fault.cause.text[language][0]);
    }
}

static void read_as_entrants(Span input)
{
    static Entrants entrants;
    read_entrant_lines(input, &entrants, &(Problem){0}, &(int){0});
    for (int i = 0; i < entrants.count; i++) {
        require_harmless(entrants.list[i].name.text);
        require(entrants.list[i].command.size > 0);
    }
    entrants_free(&entrants);
}

void fuzz(Span input)
{
    size_t piece_size = 1 + 4 * (size_t)take_choice(&input, 256);
    read_as_answer(input, piece_size);
    read_as_entrants(input);
}
