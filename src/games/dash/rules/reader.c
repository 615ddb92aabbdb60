/* Reading a stage file. The file may be a player's own, so each mistake is named and placed. */
#include "games/dash/rules/sketch.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_STAGE_NAME = 20, LONGEST_QUOTE = 24 }; /* characters */

const char *const ZONE_WORDS[ZONES] = {
    [ZONE_MEADOW] = "meadow", [ZONE_CAVE] = "cave", [ZONE_FACTORY] = "factory",
    [ZONE_SKY] = "sky",       [ZONE_SEA] = "sea",   [ZONE_SNOW] = "snow"};

typedef struct {
    Sketch *sketch;
    StageHeading *heading;
    Problem *problem;
    bool keeps_strays; /* a character that means nothing is left for the maker to show, and is no fault */
    bool has_version;
    int line, column; /* from 1: where it is reading, and so where a fault is */
} Reader;

/* ---- The lines above the map ---- */

/* Capitals make no difference. `known` has none. */
static bool is_word(Span word, const char *known)
{
    if (word.size != strlen(known))
        return false;
    for (size_t i = 0; i < word.size; i++) {
        bool is_capital = word.data[i] >= 'A' && word.data[i] <= 'Z';
        if (word.data[i] + (is_capital ? 'a' - 'A' : 0) != known[i])
            return false;
    }
    return true;
}

static bool fail_first_line(Reader *reader)
{
    return fail(reader->problem, "첫 줄은 'oraksil-stage 1'이어야 합니다",
                "the first line must be 'oraksil-stage 1'");
}

/* Version 2 has more zones and letters. Its number only tells an older arcade so; both are read alike. */
static bool read_version(Reader *reader, Span word, Span value)
{
    int64_t version;
    bool is_number = parse_integer(value.data, value.size, &version);
    if (!is_word(word, "oraksil-stage") || !is_number || version < 1)
        return fail_first_line(reader);
    if (version > NEWEST_STAGE_FILE)
        return fail(reader->problem, "모르는 버전입니다. 더 새로운 오락실이 필요할 수 있습니다",
                    "its version is not 1 or 2; it may need a newer Oraksil");
    reader->has_version = true;
    return true;
}

static bool read_zone(Reader *reader, Span value)
{
    for (Zone zone = 0; zone < ZONES; zone++) {
        if (is_word(value, ZONE_WORDS[zone])) {
            reader->sketch->zone = zone;
            return true;
        }
    }
    return fail(reader->problem, "zone은 meadow, cave, factory, sky, sea, snow 가운데 하나입니다 ('%s')",
                "the zone must be meadow, cave, factory, sky, sea or snow, not '%s'",
                utf8_excerpt(value, LONGEST_QUOTE).text);
}

static bool read_heading(Reader *reader, Span line)
{
    StageHeading *heading = reader->heading;
    Span rest = line;
    Span word = utf8_take_word(&rest);
    Span value = utf8_trim(rest);
    if (!word.size)
        return true;
    if (word.data[0] == ';') {
        if (heading->comments) {
            buffer_add(heading->comments, utf8_trim(line));
            buffer_add_byte(heading->comments, '\n');
        }
        return true;
    }
    if (!reader->has_version)
        return read_version(reader, word, value);
    if (is_word(word, "name")) {
        heading->name = value;
        return true;
    }
    if (is_word(word, "zone")) {
        Span before_value = span_between(line, 0, line.size - utf8_trim_start(rest).size);
        reader->column = 1 + utf8_count(before_value);
        return read_zone(reader, value);
    }
    if (is_word(utf8_trim(line), "map")) {
        heading->first_map_line = reader->line + 1;
        return true;
    }
    return fail(reader->problem, "name, zone, map 가운데 하나가 와야 합니다 ('%s')",
                "expected name, zone or map, not '%s'", utf8_excerpt(word, LONGEST_QUOTE).text);
}

/* ---- The map ---- */

/* What cannot be seen in an editor is described, and not only quoted. */
static bool fail_stray(Problem *problem, Span character, uint32_t letter)
{
    Excerpt quote = utf8_excerpt(character, 1);
    if (letter == '\t')
        return fail(problem, "탭(Tab 키로 넣은 빈칸)은 너비를 알 수 없습니다. 스페이스로 바꾸세요",
                    "this is a tab, the gap that the Tab key makes, and it has no fixed width; "
                    "put spaces in its place");
    if (span_starts_with(span_of(quote.text), "U+"))
        return fail(problem, "보이지 않거나 깨진 글자입니다 (%s). 지우거나 스페이스로 바꾸세요",
                    "this is an invisible or broken character (%s); delete it, or put a space in its place",
                    quote.text);
    return fail(problem, "지도에 쓸 수 없는 글자입니다: '%s'", "'%s' means nothing on a map", quote.text);
}

static Span without_trailing_blanks(Span line)
{
    while (line.size) {
        char last = line.data[line.size - 1];
        if (last != ' ' && last != '\t' && last != '\r')
            break;
        line.size--;
    }
    return line;
}

static bool read_row(Reader *reader, Span line)
{
    Sketch *sketch = reader->sketch;
    int row = reader->line - reader->heading->first_map_line;
    int column = 0;
    line = without_trailing_blanks(line);
    for (size_t at = 0; at < line.size; column++) {
        size_t from = at;
        uint32_t letter = utf8_next(line, &at);
        reader->column = column + 1;
        if (row >= MOST_MAP_ROWS || column >= MOST_MAP_COLUMNS)
            return fail(reader->problem, "지도가 너무 큽니다 (한도 가로 %d, 세로 %d)",
                        "the map is too large (the limit is %d columns by %d rows)", MOST_MAP_COLUMNS,
                        MOST_MAP_ROWS);
        if (letter == AIR || letter == AIR_DOT)
            continue;
        if (!reader->keeps_strays && !is_map_letter(letter))
            return fail_stray(reader->problem, span_between(line, from, at), letter);
        bool is_printable = letter > ' ' && letter <= '~';
        sketch->letters[row][column] = is_printable ? (uint8_t)letter : STRAY_LETTER;
    }
    if (column > 0)
        sketch->rows = row + 1;
    sketch->columns = max_int(sketch->columns, column);
    return true;
}

/* ---- The file ---- */

/* The place of this fault is the first byte that is over the limit. */
static bool fail_too_large(Reader *reader, Span text)
{
    for (size_t at = 0; at < COURSE_SIZE_LIMIT; at++) {
        if (text.data[at] == '\n') {
            reader->line++;
            reader->column = 1;
        } else {
            reader->column++;
        }
    }
    return fail(reader->problem, "스테이지가 너무 큽니다 (한도 %d KiB)",
                "the stage is too large (the limit is %d KiB)", COURSE_SIZE_LIMIT / 1024);
}

static bool read_lines(Reader *reader, Span text)
{
    if (text.size > COURSE_SIZE_LIMIT)
        return fail_too_large(reader, text);
    char line_end = span_find(text, "\n") < text.size ? '\n' : '\r'; /* some editors write only \r */
    for (int number = 1; text.size; number++) {
        Span line = span_cut(&text, line_end);
        reader->line = number;
        reader->column = 1;
        bool is_good = reader->heading->first_map_line ? read_row(reader, line) : read_heading(reader, line);
        if (!is_good)
            return false;
    }
    if (!reader->has_version)
        return fail_first_line(reader);
    if (!reader->heading->first_map_line)
        return fail(reader->problem, "'map' 줄이 없습니다", "there is no line that says 'map'");
    return true;
}

void sketch_clear(Sketch *sketch)
{
    memset(sketch, 0, sizeof *sketch);
    memset(sketch->letters, AIR, sizeof sketch->letters);
}

static bool fail_in_place(Problem *problem, int line, int column)
{
    return fail_at(problem, "%d:%d: ", "%d:%d: ", line, column);
}

static bool read_file(Reader reader, Span text)
{
    reader.line = 1;
    reader.column = 1;
    sketch_clear(reader.sketch);
    if (read_lines(&reader, text))
        return true;
    return fail_in_place(reader.problem, reader.line, reader.column);
}

bool sketch_read(Span text, Sketch *sketch, StageHeading *heading, Problem *problem)
{
    return read_file((Reader){.sketch = sketch, .heading = heading, .problem = problem, .keeps_strays = true},
                     text);
}

/* A long name is cut short, but never in the middle of a character. */
static void name_course(Course *course, Span value)
{
    Excerpt name = utf8_excerpt(value, LONGEST_STAGE_NAME);
    size_t size = utf8_valid_size((Span){name.text, sizeof course->name - 1});
    memcpy(course->name, name.text, size);
}

static bool fail_with_first(Problem *problem, const Mistakes *mistakes, const Sketch *sketch, int first_line)
{
    MapCell cell = mistakes->first;
    MistakeKind kind = mistakes->at[cell.row][cell.column];
    fail_with_mistake(problem, kind, sketch->letters[cell.row][cell.column]);
    if (kind == MISTAKE_NO_START || kind == MISTAKE_NO_GOAL) /* it is the fault of the whole map */
        return fail_in_place(problem, first_line - 1, 1);
    return fail_in_place(problem, first_line + cell.row, cell.column + 1);
}

/* A sketch and its mistakes are large, so they do not go on the stack. */
bool course_read(Span text, Course *course, Problem *problem)
{
    Sketch *sketch = allocate(1, sizeof *sketch);
    Mistakes *mistakes = allocate(1, sizeof *mistakes);
    StageHeading heading = {0};
    bool is_good = read_file((Reader){.sketch = sketch, .heading = &heading, .problem = problem}, text);
    if (is_good) {
        course_build(sketch, course, mistakes);
        name_course(course, heading.name);
        if (mistakes->count > 0)
            is_good = fail_with_first(problem, mistakes, sketch, heading.first_map_line);
    }
    free(mistakes);
    free(sketch);
    return is_good;
}
