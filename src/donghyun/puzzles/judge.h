/* judge.h: running a program on each of a puzzle's checks, a slice at a time, up to the first that it fails.
 *
 *     Judge *judge = judge_start(puzzle, source);
 *     while (judge_ruling(judge)->kind == RULING_PENDING)
 *         judge_work(judge, 100000);
 *
 * It forgives white space at either end of a line, empty lines before and after the output, the exit code,
 * input that is left unread, and a mistake that is never reached. */
#pragma once

#include "donghyun/puzzles/puzzles.h"

enum {
    CHECK_STEP_LIMIT = 1000000,
    CHECK_OUTPUT_LIMIT = 10000, /* bytes */
};

typedef enum {
    RULING_PENDING,
    RULING_PASSED,
    RULING_ERROR, /* a mistake in the program, or an error as it ran */
    RULING_TOO_MANY_STEPS,
    RULING_TOO_MUCH_OUTPUT,
    RULING_WRONG_OUTPUT,
} RulingKind;

typedef struct {
    RulingKind kind;
    int check;      /* the one that is running, or that failed; from 1 */
    int steps;      /* of all the checks that passed */
    Problem why;    /* it failed. This never quotes a hidden input, or what was printed for one */
    Problem error;  /* with RULING_ERROR, in the words of any other run */
    Buffer printed; /* for the example, if that was wrong */
} Ruling;

typedef struct Judge Judge;

/* It copies the source. */
Judge *judge_start(int puzzle, Span source);
/* For about `effort` operations, as donghyun_run, or to the end of one check. */
void judge_work(Judge *judge, int effort);
const Ruling *judge_ruling(const Judge *judge);
void judge_free(Judge *judge);

/* Its characters, leaving out comments, white space and the ~ between statements. */
int program_length(Span source);
