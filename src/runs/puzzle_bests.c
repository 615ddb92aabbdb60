#include "runs/puzzle_bests.h"

#include "donghyun/puzzles/judge.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

const FileFormat PUZZLE_RESULT_FORMAT = {
    .mark = "ORKSLpuz", .name = {"퍼즐 기록", "puzzle result"}, .version = 1, .size_limit = 8 << 20};

static void archive_result(Archive *archive, PuzzleResult *result, Span *program)
{
    archive_int(archive, &result->puzzle, 1, CODE_PUZZLE_COUNT);
    archive_int(archive, &result->measured[BY_LENGTH], 1, INT_MAX);
    archive_int(archive, &result->measured[BY_STEPS], 1, INT_MAX);
    archive_span(archive, program);
}

static void name_result(PuzzleResult *result, Span file)
{
    snprintf(result->file_name.text, sizeof result->file_name.text,
             PUZZLE_RESULT_PREFIX "%02d-%016" PRIx64 ".dat", result->puzzle, hash_bytes(file));
}

bool read_puzzle_result(Span file, PuzzleResult *result, Span *program, Problem *problem)
{
    Unwrapped unwrapped;
    *result = (PuzzleResult){0};
    if (!unwrap_file(&PUZZLE_RESULT_FORMAT, file, &unwrapped, problem))
        return false;
    Archive archive = archive_of(unwrapped);
    archive_result(&archive, result, program);
    if (!archive_finished(&archive))
        return fail_as_malformed(problem);
    name_result(result, file);
    return true;
}

/* A tie goes to the other measure. */
static bool beats(const PuzzleResult *result, const PuzzleResult *best, PuzzleMeasure measure)
{
    PuzzleMeasure other = measure == BY_LENGTH ? BY_STEPS : BY_LENGTH;
    if (best->puzzle == 0)
        return true;
    if (result->measured[measure] != best->measured[measure])
        return result->measured[measure] < best->measured[measure];
    return result->measured[other] < best->measured[other];
}

/* An undamaged file that cannot be read comes from a newer Oraksil, and is left for that one. */
static bool load_result(Store *store, FileName file_name, PuzzleResult *result, Buffer *program)
{
    Buffer file = {0};
    Problem problem;
    Span text = {0};
    bool is_there = span_starts_with(span_of(file_name.text), PUZZLE_RESULT_PREFIX)
                    && store->read(store, file_name.text, &file);
    bool is_read = is_there && read_puzzle_result(buffer_span(&file), result, &text, &problem);
    if (is_there && !is_read && !envelope_is_intact(&PUZZLE_RESULT_FORMAT, buffer_span(&file)))
        store_reject(store, file_name.text, problem);
    if (is_read && program)
        buffer_set(program, text);
    result->file_name = file_name;
    buffer_free(&file);
    return is_read;
}

void puzzle_bests_load(PuzzleBests *bests, Store *store)
{
    Buffer file_names = {0};
    FileName file_name;
    memset(bests, 0, sizeof *bests);
    store->list(store, &file_names);
    for (Span rest = buffer_span(&file_names); take_file_name(&rest, &file_name);) {
        PuzzleResult result;
        if (!load_result(store, file_name, &result, NULL))
            continue;
        PuzzleResult *best = bests->bests[result.puzzle - 1];
        for (PuzzleMeasure measure = BY_LENGTH; measure < MEASURE_COUNT; measure++)
            if (beats(&result, &best[measure], measure))
                best[measure] = result;
    }
    buffer_free(&file_names);
}

const PuzzleResult *puzzle_best(const PuzzleBests *bests, int puzzle, PuzzleMeasure measure)
{
    const PuzzleResult *best = &bests->bests[puzzle - 1][measure];
    return best->puzzle ? best : NULL;
}

int count_solved_puzzles(const PuzzleBests *bests)
{
    int count = 0;
    for (int puzzle = 1; puzzle <= CODE_PUZZLE_COUNT; puzzle++)
        if (puzzle_best(bests, puzzle, BY_LENGTH))
            count++;
    return count;
}

/* One that only equals a best stays. Else two copies of the arcade could each remove the other's. */
static void drop_beaten_results(const PuzzleResult *best, Store *store)
{
    Buffer file_names = {0};
    FileName file_name;
    store->list(store, &file_names);
    for (Span rest = buffer_span(&file_names); take_file_name(&rest, &file_name);) {
        PuzzleResult result;
        if (load_result(store, file_name, &result, NULL) && result.puzzle == best->puzzle
            && beats(&best[BY_LENGTH], &result, BY_LENGTH) && beats(&best[BY_STEPS], &result, BY_STEPS))
            store->remove(store, file_name.text);
    }
    buffer_free(&file_names);
}

static bool write_result(Store *store, PuzzleResult result, Span program)
{
    Buffer contents = {0}, file = {0};
    Archive archive = archive_saving(&contents);
    archive_result(&archive, &result, &program);
    envelope_seal(&PUZZLE_RESULT_FORMAT, buffer_span(&contents), &file);
    name_result(&result, buffer_span(&file));
    bool is_written = store_write(store, result.file_name.text, buffer_span(&file));
    buffer_free(&contents);
    buffer_free(&file);
    return is_written;
}

bool puzzle_bests_add(PuzzleBests *bests, Store *store, int puzzle, Span program, int steps)
{
    PuzzleResult result = {.puzzle = puzzle,
                           .measured = {[BY_LENGTH] = program_length(program), [BY_STEPS] = steps}};
    const PuzzleResult *best = bests->bests[puzzle - 1];
    puzzle_bests_load(bests, store);
    if (!beats(&result, &best[BY_LENGTH], BY_LENGTH) && !beats(&result, &best[BY_STEPS], BY_STEPS))
        return true;
    if (!write_result(store, result, program))
        return false;
    puzzle_bests_load(bests, store);
    drop_beaten_results(best, store);
    return true;
}

bool load_puzzle_program(Store *store, const PuzzleResult *result, Buffer *program)
{
    return load_result(store, result->file_name, &(PuzzleResult){0}, program);
}
