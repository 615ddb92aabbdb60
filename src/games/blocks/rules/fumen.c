/* A fumen is a row of numbers, written in digits of base 64 with the lowest digit first. They make up one
 * page or more, and a page is a field, an action and perhaps a comment. */
#include "games/blocks/rules/fumen.h"

#include "base/numbers.h"
#include "base/percent.h"
#include "base/utf8.h"

#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

enum {
    BASE = 64,
    LINE_LENGTH = 47, /* a question mark follows each so many characters, so that the text can wrap */
};

/* A field is read from its top left, and ends with a spare row under the floor. It is written as runs of
 * cells that all differ by the same amount from those of the page before. */
enum {
    FIELD_CELLS = (FUMEN_ROWS + 1) * WELL_WIDTH,
    RUN_DIGITS = 2,
    NO_CHANGE = 8, /* added to each difference, so that none is negative */
    /* After this run comes one digit: how many more pages have no field of their own. */
    UNCHANGED_FIELD = NO_CHANGE * FIELD_CELLS + FIELD_CELLS - 1,
};

/* An action packs a piece (8 values), its turn (4), its place and some flags into one number. */
enum {
    ACTION_DIGITS = 3,
    PIECE_VALUES = 8,
    FLAGS_UNIT = PIECE_VALUES * 4 * FIELD_CELLS,
    HAS_USUAL_COLORS = 4,
    HAS_COMMENT = 8,
};

/* A comment is its length, and then groups of four characters, each from the space onward. */
enum { LENGTH_DIGITS = 2, GROUP_DIGITS = 5, GROUP_SIZE = 4, CHARACTER_VALUES = 96 };

/* Our shape for each of a fumen's colours. */
enum { COLORS = 9 };
static const int SHAPE_OF_COLOR[COLORS] = {
    NO_SHAPE, SHAPE_I, SHAPE_L, SHAPE_O, SHAPE_Z, SHAPE_T, SHAPE_J, SHAPE_S, SHAPE_GARBAGE,
};

static int row_of_cell(int cell)
{
    return FUMEN_ROWS - 1 - cell / WELL_WIDTH;
}

/* ---- Reading ---- */

typedef struct {
    Span rest;
    Problem *problem;
    bool has_failed; /* after that, every number is 0 */
} Reader;

static void fail_as_garbled(Reader *reader)
{
    if (!reader->has_failed)
        fail(reader->problem, "fumen의 중간이 빠졌거나 바뀌었습니다. 다시 복사해 보세요",
             "a part of this fumen is missing or altered; copy it again");
    reader->has_failed = true;
}

static bool has_more(Reader *reader)
{
    reader->rest = utf8_trim_start(reader->rest);
    while (span_starts_with(reader->rest, "?"))
        reader->rest = utf8_trim_start(span_after(reader->rest, 1));
    return reader->rest.size > 0 && !reader->has_failed;
}

static int take_digit(Reader *reader)
{
    if (reader->has_failed)
        return 0;
    if (!has_more(reader)) {
        fail(reader->problem, "fumen이 중간에 끊겼습니다. 끝까지 복사해 주세요",
             "this fumen is cut short; copy all of it");
        reader->has_failed = true;
        return 0;
    }
    const char *digit = memchr(DIGITS, reader->rest.data[0], BASE);
    if (!digit) {
        size_t end = 0;
        utf8_next(reader->rest, &end);
        fail(reader->problem, "fumen에 있을 수 없는 글자입니다: '%s'", "'%s' cannot be in a fumen",
             utf8_excerpt(span_between(reader->rest, 0, end), 1).text);
        reader->has_failed = true;
        return 0;
    }
    reader->rest = span_after(reader->rest, 1);
    return (int)(digit - DIGITS);
}

static int take_number(Reader *reader, int digits)
{
    int number = 0, unit = 1;
    for (int i = 0; i < digits; i++) {
        number += unit * take_digit(reader);
        unit *= BASE;
    }
    return number;
}

static void paint_cell(Reader *reader, Well *well, int cell, int color)
{
    int x = cell % WELL_WIDTH, y = row_of_cell(cell);
    if (color < 0 || color >= COLORS) {
        fail_as_garbled(reader);
    } else if (y >= 0 && SHAPE_OF_COLOR[color] != NO_SHAPE) {
        well->rows[y] |= (uint16_t)(1 << x);
        well->shapes[y][x] = (uint8_t)SHAPE_OF_COLOR[color];
    }
}

/* With no well, the field is only passed over. Returns how many of the pages after it have none. */
static int read_field(Reader *reader, Well *well)
{
    int cell = 0;
    while (cell < FIELD_CELLS && !reader->has_failed) {
        int run = take_number(reader, RUN_DIGITS);
        if (run == UNCHANGED_FIELD && cell == 0)
            return take_digit(reader);
        int end = cell + run % FIELD_CELLS + 1;
        if (end > FIELD_CELLS)
            fail_as_garbled(reader);
        for (; cell < end && well && !reader->has_failed; cell++)
            paint_cell(reader, well, cell, run / FIELD_CELLS - NO_CHANGE);
        cell = end;
    }
    return 0;
}

static void read_comment(Reader *reader, Buffer *comment)
{
    Buffer escaped = {0};
    int length = take_number(reader, LENGTH_DIGITS);
    int group = 0;
    for (int i = 0; i < length && !reader->has_failed; i++) {
        if (i % GROUP_SIZE == 0)
            group = take_number(reader, GROUP_DIGITS);
        buffer_add_byte(&escaped, (unsigned)(' ' + group % CHARACTER_VALUES));
        group /= CHARACTER_VALUES;
    }
    add_percent_decoded(comment, buffer_span(&escaped), '+');
    buffer_free(&escaped);
}

static void add_piece(Position *position, int shape)
{
    if (shape != NO_SHAPE && position->piece_count < MOST_POSITION_PIECES)
        position->pieces[position->piece_count++] = shape;
}

/* NO_SHAPE for a sign, or a space. */
static int shape_of_letter(char letter)
{
    for (int shape = 0; shape < SHAPES; shape++)
        if (letter == SHAPE_LETTERS[shape] || letter == SHAPE_LETTERS[shape] - 'A' + 'a')
            return shape;
    return NO_SHAPE;
}

/* "#Q=[T](I)OSZ" says that T is held, I is in play, and the rest follow. A semicolon ends it. */
static bool read_quiz(Span comment, Position *position)
{
    if (!span_starts_with(comment, "#Q="))
        return false;
    Span pieces = span_cut(&comment, ';');
    Span held = span_cut(&pieces, ']');
    for (size_t i = 0; i < held.size; i++)
        if (shape_of_letter(held.data[i]) != NO_SHAPE)
            position->held = shape_of_letter(held.data[i]);
    for (size_t i = 0; i < pieces.size; i++)
        add_piece(position, shape_of_letter(pieces.data[i]));
    return true;
}

/* The position is the first page. If that does not list the pieces, they are those that the pages place. */
static void read_pages(Reader *reader, Position *position)
{
    bool is_first = true, has_quiz = false;
    int pages_without_field = 0;
    while (is_first || has_more(reader)) {
        if (pages_without_field > 0)
            pages_without_field--;
        else
            pages_without_field = read_field(reader, is_first ? &position->well : NULL);
        int action = take_number(reader, ACTION_DIGITS);
        Buffer comment = {0};
        if (action / FLAGS_UNIT & HAS_COMMENT)
            read_comment(reader, &comment);
        if (is_first)
            has_quiz = read_quiz(buffer_span(&comment), position);
        if (!has_quiz)
            add_piece(position, SHAPE_OF_COLOR[action % PIECE_VALUES]);
        buffer_free(&comment);
        is_first = false;
    }
}

/* In a link it is followed by other words, or in a chat by a closing bracket or quotation mark. */
static Span up_to_its_end(Span text)
{
    size_t end = 0;
    while (end < text.size && !(text.data[end] && strchr("&#)]>\"'`", text.data[end])))
        end++;
    return span_between(text, 0, end);
}

static bool read_decoded(Span text, Position *position, Problem *problem)
{
    size_t start = span_find(text, "115@");
    if (start == text.size && span_find(text, "110@") < text.size)
        return fail(problem, "예전 형식(v110)의 fumen입니다. v115로 다시 내보내 주세요",
                    "this is an older fumen (v110); export it again as v115");
    if (start == text.size)
        return fail(problem, "fumen이 아닙니다. fumen은 v115@로 시작합니다",
                    "this is not a fumen, which starts with v115@");
    Reader reader = {.rest = up_to_its_end(span_after(text, start + strlen("115@"))), .problem = problem};
    read_pages(&reader, position);
    well_clear_rows(&position->well);
    return !reader.has_failed;
}

bool fumen_read(Span text, Position *position, Problem *problem)
{
    *position = (Position){.held = NO_SHAPE};
    if (text.size > LONGEST_FUMEN)
        return fail(problem, "fumen은 %d KiB까지입니다", "a fumen can be at most %d KiB long",
                    LONGEST_FUMEN >> 10);
    Buffer decoded = {0};
    add_percent_decoded(&decoded, text, '+');
    bool is_read = read_decoded(buffer_span(&decoded), position, problem);
    buffer_free(&decoded);
    return is_read;
}

bool fumen_check(Span text, Problem *problem)
{
    Position position;
    return fumen_read(text, &position, problem);
}

/* ---- Writing ---- */

static void add_number(Buffer *text, int number, int digits)
{
    for (int i = 0; i < digits; i++) {
        buffer_add_byte(text, (unsigned)DIGITS[number % BASE]);
        number /= BASE;
    }
}

static int color_of_cell(const Well *well, int cell)
{
    int x = cell % WELL_WIDTH, y = row_of_cell(cell);
    if (y < 0 || !well_is_filled(well, x, y))
        return 0;
    int color = COLORS - 1;
    while (color > 1 && SHAPE_OF_COLOR[color] != well->shapes[y][x])
        color--;
    return color;
}

static void add_field(Buffer *text, const Well *well)
{
    int cell = 0;
    while (cell < FIELD_CELLS) {
        int color = color_of_cell(well, cell), length = 1;
        while (cell + length < FIELD_CELLS && color_of_cell(well, cell + length) == color)
            length++;
        int run = (color + NO_CHANGE) * FIELD_CELLS + length - 1;
        add_number(text, run, RUN_DIGITS);
        if (run == UNCHANGED_FIELD)
            add_number(text, 0, 1);
        cell += length;
    }
}

/* With its signs escaped, as a comment must have them. */
static void write_quiz(const Position *position, Buffer *quiz)
{
    buffer_add(quiz, span_of("%23Q%3D%5B"));
    if (position->held != NO_SHAPE)
        buffer_add_byte(quiz, (unsigned)SHAPE_LETTERS[position->held]);
    buffer_add(quiz, span_of("%5D%28"));
    if (position->piece_count > 0)
        buffer_add_byte(quiz, (unsigned)SHAPE_LETTERS[position->pieces[0]]);
    buffer_add(quiz, span_of("%29"));
    for (int i = 1; i < position->piece_count; i++)
        buffer_add_byte(quiz, (unsigned)SHAPE_LETTERS[position->pieces[i]]);
}

static void add_comment(Buffer *text, Span comment)
{
    int length = (int)comment.size;
    add_number(text, length, LENGTH_DIGITS);
    for (int start = 0; start < length; start += GROUP_SIZE) {
        int group = 0;
        for (int i = min_int(start + GROUP_SIZE, length) - 1; i >= start; i--)
            group = group * CHARACTER_VALUES + comment.data[i] - ' ';
        add_number(text, group, GROUP_DIGITS);
    }
}

void fumen_write(const Position *position, Buffer *text)
{
    Buffer page = {0}, quiz = {0};
    bool has_quiz = position->piece_count > 0 || position->held != NO_SHAPE;
    buffer_add(&page, span_of("v115@"));
    add_field(&page, &position->well);
    add_number(&page, (HAS_USUAL_COLORS + (has_quiz ? HAS_COMMENT : 0)) * FLAGS_UNIT, ACTION_DIGITS);
    if (has_quiz) {
        write_quiz(position, &quiz);
        add_comment(&page, buffer_span(&quiz));
    }
    for (size_t i = 0; i < page.size; i++) {
        if (i > 0 && i % LINE_LENGTH == 0)
            buffer_add_byte(text, '?');
        buffer_add_byte(text, (unsigned char)page.data[i]);
    }
    buffer_free(&page);
    buffer_free(&quiz);
}
