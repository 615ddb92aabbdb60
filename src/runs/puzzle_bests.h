/* puzzle_bests.h: the shortest program that has solved each of the playground's puzzles, and the quickest.
 *
 * Each result is a file of its own, named by its contents and never changed. So two copies of the arcade, or
 * an import, can only add to what is there, and nothing has to be merged. */
#pragma once

#include "donghyun/puzzles/puzzles.h"
#include "runs/store.h"

#define PUZZLE_RESULT_PREFIX "puzzle-"

extern const FileFormat PUZZLE_RESULT_FORMAT;

typedef enum { BY_LENGTH, BY_STEPS, MEASURE_COUNT } PuzzleMeasure;

typedef struct {
    int puzzle; /* from 1; or 0 for no result */
    int measured[MEASURE_COUNT];
    FileName file_name;
} PuzzleResult;

typedef struct {
    PuzzleResult bests[CODE_PUZZLE_COUNT][MEASURE_COUNT];
} PuzzleBests;

/* Reads a whole file, and works out the name that it belongs under. `program` points into it. */
bool read_puzzle_result(Span file, PuzzleResult *result, Span *program, Problem *problem);

void puzzle_bests_load(PuzzleBests *bests, Store *store);
/* NULL until the puzzle is solved. */
const PuzzleResult *puzzle_best(const PuzzleBests *bests, int puzzle, PuzzleMeasure measure);
int count_solved_puzzles(const PuzzleBests *bests);
/* For a program that has passed. It is kept if it beats a best, and the results that are then beaten both
 * ways go. False if it could not be written. */
bool puzzle_bests_add(PuzzleBests *bests, Store *store, int puzzle, Span program, int steps);
/* False if the file has gone, as it does when another copy of the arcade beats it. */
bool load_puzzle_program(Store *store, const PuzzleResult *result, Buffer *program);
