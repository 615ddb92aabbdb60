/* `oraksil-lab solve duel`: proves Duel's puzzles, and prints a line of JSON for each. */
#include "lab/lab.h"

#include "games/duel/rules/puzzle.h"

#include <stdio.h>

/* Each swap is [row, column, row, column], counted from 1 at the top left, as the game's hints count. */
static void print_path(const SwapPath *path)
{
    printf("[");
    for (int i = 0; i < path->count; i++) {
        Swap swap = path->list[i];
        printf("%s[%d,%d,%d,%d]", i > 0 ? "," : "", row_of(swap.first) + 1, column_of(swap.first) + 1,
               row_of(swap.second) + 1, column_of(swap.second) + 1);
    }
    printf("]");
}

static bool prove(int number, Problem *problem)
{
    Puzzle puzzle = puzzle_numbered(number);
    PuzzleProof proof = puzzle_prove(&puzzle);
    if (proof.solutions == 0)
        return fail(problem, "%d번 퍼즐은 %d번 바꿔서는 풀 수 없습니다",
                    "puzzle %d cannot be cleared in %d swaps", number, puzzle.swaps);
    if (proof.fewest_swaps < puzzle.swaps)
        return fail(problem, "%d번 퍼즐은 %d번만 바꿔도 풀립니다",
                    "puzzle %d can be cleared in only %d swaps", number, proof.fewest_swaps);
    printf(
        "{\"puzzle\":%d,\"tiles\":%d,\"swaps\":%d,\"positions\":%d,\"solutions\":%d,\"odds\":%.1f,\"solution\":",
        number, count_cells(puzzle_tiles(&puzzle.board)), puzzle.swaps, proof.positions, proof.solutions,
        1 / proof.chance);
    print_path(&proof.first);
    printf("}\n");
    return true;
}

int prove_command(const Arguments *arguments)
{
    const char *level = arguments->flags[FLAG_LEVEL];
    int64_t first = 1;
    int64_t last = PUZZLES;
    Problem problem;
    if (arguments->flags[FLAG_MAP]) {
        fail(&problem, "--map은 dash에만 쓸 수 있습니다", "--map is for dash only");
        return report_misuse(arguments, &problem);
    }
    if (arguments->flags[FLAG_RULES] || arguments->flags[FLAG_RECORD]) {
        fail(&problem, "solve의 --rules와 --record는 dash에만 쓸 수 있습니다",
             "solve takes --rules and --record for dash only");
        return report_misuse(arguments, &problem);
    }
    if (level) {
        if (!read_number("--level", level, 1, PUZZLES, &first, &problem))
            return report_misuse(arguments, &problem);
        last = first;
    }
    for (int number = (int)first; number <= last; number++)
        if (!prove(number, &problem))
            return report_failure(arguments, &problem);
    return EXIT_OK;
}
