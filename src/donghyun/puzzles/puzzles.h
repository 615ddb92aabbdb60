/* puzzles.h: the playground's puzzles, and the checks that an answer to each must pass (docs/playground.md).
 *
 * A best by steps is a total over a puzzle's checks. So once a puzzle is released, its number, its inputs and
 * its answers never change. Its words may. */
#pragma once

#include "base/buffer.h"
#include "base/language.h"
#include "base/rng.h"

enum {
    CODE_PUZZLE_COUNT = 20,
    CHECKS_OF_A_PUZZLE = 20, /* that has input: its example, its edge cases, and seeded ones for the rest */
    MOST_EDGE_CASES = 6,
    MOST_INPUT_NUMBERS = 20, /* numbers in one check */
};

/* What a player is told of a hidden input that their program got wrong. */
typedef enum {
    INPUT_ORDINARY,
    INPUT_SMALLEST,
    INPUT_LARGEST,
    INPUT_WITH_ZERO,
    INPUT_NEGATIVE,
    INPUT_EQUAL,
    INPUT_FIRST_SMALLER,
    INPUT_FIRST_LARGER,
    INPUT_PRIME,
    INPUT_SQUARE,
} InputKind;

typedef struct {
    const char *input;
    InputKind kind;
} EdgeCase;

typedef struct {
    Phrase name;
    Phrase topic; /* what it teaches */
    Phrase task, hint;
    const char *example; /* its input, which is empty if the puzzle has none */
    EdgeCase edge_cases[MOST_EDGE_CASES];
    struct {
        int count, lowest, highest;
    } seeded;
    void (*deal)(Rng *rng, Buffer *input); /* in place of `seeded`, where even chances would not do */
    void (*answer)(const int64_t *input, Buffer *output);
    struct {
        int length, steps;
    } par; /* of the solution in tests/cases/puzzles */
} CodePuzzle;

/* From 1. */
const CodePuzzle *code_puzzle(int number);

/* ---- checks.c ---- */

typedef struct {
    Buffer input, answer;
    InputKind kind;
} PuzzleCheck;

enum { EXAMPLE_CHECK = 1 }; /* those after it are hidden */

int count_puzzle_checks(int puzzle);
/* From 1. It is the same for everyone. */
PuzzleCheck make_puzzle_check(int puzzle, int number);
void puzzle_check_free(PuzzleCheck *check);
