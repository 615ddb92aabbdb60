/* The contents of a puzzle's result. Its program is judged again, and is kept if it passes. */
#include "fuzz.h"

#include "donghyun/puzzles/judge.h"
#include "runs/puzzle_bests.h"

enum { MOST_SLICES = 40, SLICE_EFFORT = 1000 };

static void judge_again(PuzzleBests *bests, int puzzle, Span program)
{
    Judge *judge = judge_start(puzzle, program);
    for (int i = 0; i < MOST_SLICES; i++)
        judge_work(judge, SLICE_EFFORT);
    const Ruling *ruling = judge_ruling(judge);
    if (ruling->kind == RULING_PASSED) {
        require(puzzle_bests_add(bests, &fuzz_memory.store, puzzle, program, ruling->steps));
        require(puzzle_best(bests, puzzle, BY_STEPS)->measured[BY_STEPS] <= ruling->steps);
        require(puzzle_best(bests, puzzle, BY_LENGTH)->measured[BY_LENGTH] <= program_length(program));
    }
    judge_free(judge);
}

void fuzz(Span input)
{
    static PuzzleBests bests;
    Buffer program = {0};
    store_save(&fuzz_memory.store, "puzzle-01-fuzzed.dat", &PUZZLE_RESULT_FORMAT, input);
    puzzle_bests_load(&bests, &fuzz_memory.store);
    for (int puzzle = 1; puzzle <= CODE_PUZZLE_COUNT; puzzle++) {
        const PuzzleResult *best = puzzle_best(&bests, puzzle, BY_LENGTH);
        if (!best)
            continue;
        require(load_puzzle_program(&fuzz_memory.store, best, &program));
        judge_again(&bests, puzzle, buffer_span(&program));
    }
    buffer_free(&program);
}
