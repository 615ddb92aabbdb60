#include "games/dash/rules/course.h"

#include "base/numbers.h"
#include "base/utf8.h"

#include <string.h>

static const char FOE_LETTERS[] = "bhvcgrfkK", ITEM_LETTERS[] = "o*$B&%", SLOPE_LETTERS[] = "/\\()<>";
static const char PLAIN_LETTERS[] = " #=H^S;\"[]!?G-:MPF";

typedef struct {
    Course *course;
    Problem *problem;
    int line, column; /* from 1: where a fault is */
    int first_map_line, link_counts[LINKS][2];
    bool has_start, has_goal;
} Reader;

CourseTile course_tile(const Course *course, int column, int row)
{
    if (column < 0 || column >= course->columns || row < 0)
        return (CourseTile){ROCK};
    return row < course->rows && course->tiles[row][column].kind ? course->tiles[row][column]
                                                                 : (CourseTile){AIR};
}

CourseTile course_tile_at(const Course *course, int x, int y)
{
    return course_tile(course, x < 0 ? -1 : x / TILE, y < 0 ? -1 : y / TILE);
}

bool course_has(const Course *course, int kind)
{
    for (int i = 0; i < course->rows * course->columns; i++)
        if (course->tiles[i / course->columns][i % course->columns].kind == kind)
            return true;
    return false;
}

int link_of(int kind)
{
    return is_door(kind)                ? kind - '1'
           : is_teleporter(kind)        ? 9 + kind - 'X'
           : kind >= 'x' && kind <= 'z' ? 9 + kind - 'x'
                                        : -1;
}

static bool is_among(const char *letters, uint32_t letter)
{
    return letter && letter < 0x80 && strchr(letters, (int)letter);
}

static bool read_heading(Reader *reader, Span line)
{
    static const char *const zones[ZONES] = {"meadow", "cave", "factory", "sky"};
    Span rest = line, word = utf8_take_word(&rest), value = utf8_trim(rest);
    Course *course = reader->course;
    if (!word.size || word.data[0] == ';')
        return true;
    reader->column = 1 + utf8_count(span_between(line, 0, line.size - utf8_trim_start(rest).size));
    if (span_equals(word, span_of("name"))) {
        Excerpt name = utf8_excerpt(value, 20);
        memcpy(course->name, name.text, utf8_valid_size((Span){name.text, sizeof course->name - 1}));
        return true;
    }
    if (span_equals(word, span_of("zone"))) {
        for (course->zone = 0; course->zone < ZONES; course->zone++)
            if (span_equals(value, span_of(zones[course->zone])))
                return true;
        return fail(reader->problem, "zone은 meadow, cave, factory, sky 가운데 하나입니다 ('%s')",
                    "the zone must be meadow, cave, factory or sky, not '%s'", utf8_excerpt(value, 24).text);
    }
    reader->column = 1;
    return fail(reader->problem, "name, zone, map 가운데 하나가 와야 합니다 ('%s')",
                "expected name, zone or map, not '%s'", utf8_excerpt(word, 24).text);
}

static bool has_room(Reader *reader, int count, int limit, const Phrase things)
{
    return count < limit
           || fail(reader->problem, "%s%.0s 너무 많습니다 (한도 %d)",
                   "there are too many %.0s%s (the limit is %d)", things[KOREAN], things[ENGLISH], limit);
}

static bool add_foe(Reader *reader, int letter, Spot spot)
{
    Course *course = reader->course;
    int kind = (int)(strchr(FOE_LETTERS, letter) - FOE_LETTERS);
    if (!has_room(reader, course->foe_count, MOST_FOES, (Phrase){"적이", "enemies"})
        || (kind == FIRST_BOSS && !has_room(reader, course->boss >= 0, 1, (Phrase){"보스가", "bosses"})))
        return false;
    course->boss = kind == FIRST_BOSS ? course->foe_count : course->boss;
    course->foes[course->foe_count].kind = (FoeKind)(kind == FIRST_BOSS ? kind + (int)course->zone : kind);
    course->foes[course->foe_count++].home = spot;
    return true;
}

static bool add_link(Reader *reader, int letter, Spot spot)
{
    int link = link_of(letter), *counts = reader->link_counts[link],
        end = is_door(letter) ? counts[0] : letter >= 'x';
    if (counts[end]++)
        return fail(reader->problem, "'%c'의 짝은 이미 다 있습니다", "'%c' already has both of its ends",
                    letter);
    reader->course->links[link][end] = spot;
    return true;
}

static bool add_tile(Reader *reader, Span character, Spot spot, CourseTile *tile)
{
    Course *course = reader->course;
    uint32_t letter = utf8_next(character, &(size_t){0});
    tile->kind = (uint8_t)(letter == '.' || is_among(FOE_LETTERS, letter) ? AIR : letter);
    reader->has_goal |= letter == GOAL || letter == 'K';
    if (is_among(FOE_LETTERS, letter))
        return add_foe(reader, (int)letter, spot);
    if (link_of((int)letter) >= 0)
        return add_link(reader, (int)letter, spot);
    if (is_among(ITEM_LETTERS, letter)) {
        tile->item = (uint16_t)course->item_count;
        return has_room(reader, course->item_count++, MOST_ITEMS,
                        (Phrase){"줍거나 부술 것이", "things to take or break"});
    }
    if (letter == START) {
        course->flags[0] = spot;
        if (!has_room(reader, reader->has_start, 1, (Phrase){"출발점이", "starts"}))
            return false;
        reader->has_start = true;
    } else if (letter == FLAG) {
        if (!has_room(reader, course->flag_count - 1, MOST_FLAGS - 1, (Phrase){"깃발이", "flags"}))
            return false;
        tile->item = (uint16_t)course->flag_count;
        course->flags[course->flag_count++] = spot;
    } else if (letter == LIFT) {
        if (!has_room(reader, course->lift_count, MOST_LIFTS,
                      (Phrase){"움직이는 발판이", "moving platforms"}))
            return false;
        course->lifts[course->lift_count++].from = (Spot){spot.x, spot.y - TILE};
    }
    return letter == '.' || is_among(PLAIN_LETTERS, letter) || is_among(SLOPE_LETTERS, letter)
           || fail(reader->problem, "지도에 쓸 수 없는 글자입니다: '%s'", "'%s' means nothing on a map",
                   utf8_excerpt(character, 1).text);
}

static bool read_row(Reader *reader, Span line)
{
    Course *course = reader->course;
    int row = reader->line - reader->first_map_line;
    while (line.size && is_among(" \t\r", (unsigned char)line.data[line.size - 1]))
        line.size--;
    for (size_t at = 0, next = 0; at < line.size; at = next, reader->column++) {
        int column = reader->column - 1;
        utf8_next(line, &next);
        if (row >= MOST_ROWS || column >= MOST_COLUMNS)
            return fail(reader->problem, "지도가 너무 큽니다 (한도 가로 %d, 세로 %d)",
                        "the map is too large (the limit is %d columns by %d rows)", MOST_COLUMNS, MOST_ROWS);
        if (!add_tile(reader, span_between(line, at, next),
                      (Spot){column * TILE + TILE / 2, (row + 1) * TILE}, &course->tiles[row][column]))
            return false;
        course->rows = row + 1;
        course->columns = max_int(course->columns, column + 1);
    }
    return true;
}

static bool point_at(Reader *reader, Spot spot)
{
    reader->line = reader->first_map_line + spot.y / TILE - 1;
    reader->column = spot.x / TILE + 1;
    return false;
}

/* Slope tiles side by side share one tile's height between them. */
static bool measure_slopes(Reader *reader, int row)
{
    CourseTile *tiles = reader->course->tiles[row];
    for (int first = 0, end; first < reader->course->columns; first = end) {
        for (end = first + 1; end < reader->course->columns && tiles[end].kind == tiles[first].kind;)
            end++;
        if (!is_among(SLOPE_LETTERS, tiles[first].kind))
            continue;
        if (end - first > LONGEST_SLOPE) {
            fail(reader->problem, "한 줄의 비탈은 %d칸까지입니다",
                 "a slope can be at most %d tiles long in one row", LONGEST_SLOPE);
            return point_at(reader, (Spot){(first + LONGEST_SLOPE) * TILE, (row + 1) * TILE});
        }
        for (int i = first; i < end; i++) {
            tiles[i].run = (int8_t)(is_among("/(<", tiles[i].kind) ? end - first : first - end);
            tiles[i].part = (uint8_t)(i - first);
        }
    }
    return true;
}

/* A platform runs along its track: to the right, or else upward. */
static void follow_tracks(Course *course)
{
    for (int i = 0; i < course->lift_count; i++) {
        Spot end = course->lifts[i].from;
        while (course_tile_at(course, end.x + TILE, end.y).kind == TRACK_ACROSS)
            end.x += TILE;
        while (end.x == course->lifts[i].from.x
               && course_tile_at(course, end.x, end.y - TILE).kind == TRACK_UP)
            end.y -= TILE;
        course->lifts[i].to = end;
    }
}

/* Wherever the hero can appear, there must be room to stand. */
static bool has_headroom(Reader *reader, Spot spot)
{
    if (!is_among("#B&[]/\\()", course_tile_at(reader->course, spot.x, spot.y - TILE - 1).kind))
        return true;
    fail(reader->problem, "이 칸의 바로 위는 비어 있어야 합니다", "the tile above this one must be clear");
    return point_at(reader, spot);
}

static bool check_whole(Reader *reader)
{
    Course *course = reader->course;
    reader->line = reader->first_map_line - 1;
    reader->column = 1;
    if (!reader->has_start || !reader->has_goal)
        return fail(reader->problem, "지도에는 출발점 P와, 도착점 G나 보스 K가 있어야 합니다",
                    "a map needs a start, P, and a goal, G, or a boss, K");
    for (int i = 0; i < 2 * LINKS; i++) {
        const int *counts = reader->link_counts[i / 2];
        if (counts[i % 2] && !counts[!(i % 2)]) {
            fail(reader->problem, "이 문이나 순간 이동의 짝이 없습니다",
                 "this door or teleporter has no other end");
            return point_at(reader, course->links[i / 2][i % 2]);
        }
        if (counts[i % 2] && !has_headroom(reader, course->links[i / 2][i % 2]))
            return false;
    }
    for (int i = 0; i < course->flag_count; i++)
        if (!has_headroom(reader, course->flags[i]))
            return false;
    for (int row = 0; row < course->rows; row++)
        if (!measure_slopes(reader, row))
            return false;
    follow_tracks(course);
    return true;
}

static bool read_lines(Reader *reader, Span text)
{
    char line_end = span_find(text, "\n") < text.size ? '\n' : '\r';
    Span first = utf8_trim(span_cut(&text, line_end));
    if (!span_starts_with(first, "oraksil-stage "))
        return fail(reader->problem, "첫 줄은 'oraksil-stage 1'이어야 합니다",
                    "the first line must be 'oraksil-stage 1'");
    if (!span_equals(first, span_of("oraksil-stage 1")))
        return fail(reader->problem, "모르는 버전입니다. 더 새로운 오락실이 필요할 수 있습니다",
                    "its version is not 1; it may need a newer Oraksil");
    while (text.size) {
        Span line = span_cut(&text, line_end);
        reader->line++;
        reader->column = 1;
        if (!reader->first_map_line && span_equals(utf8_trim(line), span_of("map")))
            reader->first_map_line = reader->line + 1;
        else if (!(reader->first_map_line ? read_row : read_heading)(reader, line))
            return false;
    }
    return reader->first_map_line
               ? check_whole(reader)
               : fail(reader->problem, "'map' 줄이 없습니다", "there is no line that says 'map'");
}

bool course_read(Span text, Course *course, Problem *problem)
{
    Reader reader = {course, problem, .line = 1, .column = 1};
    memset(course, 0, sizeof *course);
    course->flag_count = 1;
    course->boss = -1;
    if (text.size > COURSE_SIZE_LIMIT) {
        for (size_t at = 0; at < COURSE_SIZE_LIMIT; at++) {
            reader.line += text.data[at] == '\n';
            reader.column = text.data[at] == '\n' ? 1 : reader.column + 1;
        }
        fail(problem, "스테이지가 너무 큽니다 (한도 %d KiB)", "the stage is too large (the limit is %d KiB)",
             COURSE_SIZE_LIMIT >> 10);
    } else if (read_lines(&reader, text)) {
        return true;
    }
    return fail_at(problem, "%d:%d: ", "%d:%d: ", reader.line, reader.column);
}
