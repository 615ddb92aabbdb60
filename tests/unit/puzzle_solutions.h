/* puzzle_solutions.h: programs for the tests of the playground's puzzles. */
#pragma once

#include "unit.h"

#include "front/native/files.h"
#include "media/text.h"

#include <glob.h>

#define PROGRAM(statements) "나는 동현이냐?\n" statements "\n동현이구나\n"

/* From tests/cases/puzzles. It is good until the next call. */
static inline const char *solution_to(int puzzle)
{
    static Buffer source;
    glob_t found;
    Label pattern = text_format("%s/../cases/puzzles/%02d-*.dh", GOLDEN_FOLDER, puzzle);
    assert_int_equal(glob(pattern.text, 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    buffer_clear(&source);
    assert_true(read_file(found.gl_pathv[0], 1 << 20, &source, &(Problem){0}));
    globfree(&found);
    return buffer_text(&source);
}
