/* The inputs that a puzzle is judged on, each with its answer. */
#include "donghyun/puzzles/puzzles.h"

#include "base/numbers.h"
#include "base/utf8.h"

int count_puzzle_checks(int puzzle)
{
    bool has_input = code_puzzle(puzzle)->example[0] != '\0';
    return has_input ? CHECKS_OF_A_PUZZLE : 1;
}

static void deal_input(const CodePuzzle *puzzle, Rng *rng, Buffer *input)
{
    if (puzzle->deal) {
        puzzle->deal(rng, input);
        return;
    }
    int choices = puzzle->seeded.highest - puzzle->seeded.lowest + 1;
    for (int i = 0; i < puzzle->seeded.count; i++)
        buffer_printf(input, "%d ", puzzle->seeded.lowest + rng_below(rng, choices));
}

static void work_out_answer(const CodePuzzle *puzzle, PuzzleCheck *check)
{
    int64_t numbers[MOST_INPUT_NUMBERS] = {0};
    Span rest = buffer_span(&check->input);
    for (int i = 0; i < MOST_INPUT_NUMBERS; i++) {
        Span word = utf8_take_word(&rest);
        if (word.size)
            parse_integer(word.data, word.size, &numbers[i]);
    }
    puzzle->answer(numbers, &check->answer);
}

PuzzleCheck make_puzzle_check(int puzzle_number, int number)
{
    const CodePuzzle *puzzle = code_puzzle(puzzle_number);
    PuzzleCheck check = {.kind = INPUT_ORDINARY};
    int edge = number - EXAMPLE_CHECK - 1;
    if (number == EXAMPLE_CHECK) {
        buffer_set(&check.input, span_of(puzzle->example));
    } else if (edge < MOST_EDGE_CASES && puzzle->edge_cases[edge].input) {
        buffer_set(&check.input, span_of(puzzle->edge_cases[edge].input));
        check.kind = puzzle->edge_cases[edge].kind;
    } else {
        Rng rng = rng_start((uint64_t)puzzle_number, (unsigned)number);
        deal_input(puzzle, &rng, &check.input);
    }
    work_out_answer(puzzle, &check);
    return check;
}

void puzzle_check_free(PuzzleCheck *check)
{
    buffer_free(&check->input);
    buffer_free(&check->answer);
}
