/* Reading a stage file into a Course. The file may be a player's own, so each mistake is named and placed. */
#include "games/dash/rules/course.h"

#include "base/numbers.h"
#include "base/utf8.h"

#include <string.h>

enum { LONGEST_STAGE_NAME = 20, LONGEST_QUOTE = 24 }; /* characters */
enum { BOSS_LETTER = 'K', AIR_DOT = '.' };

static const char FOE_LETTERS[] = {
    [BEETLE] = 'b',          [HEDGEHOG] = 'h', [BAT] = 'v',     [CRAB] = 'c',   [CANNON] = 'g',
    [LAUNCHER] = 'r',        [URCHIN] = 'f',   [CLOUD] = 'k',   [PUFFER] = 'p', [JELLYFISH] = 'j',
    [SWORDFISH] = 's',       [PENGUIN] = 'e',  [SNOWMAN] = 'm', [ICICLE] = 'i', [FIRST_BOSS] = BOSS_LETTER,
    [FIRST_BOSS + 1] = '\0',
};
/* TileKind says what each of these stands for. */
static const char ITEM_LETTERS[] = "o*$B&%";
static const char SLOPE_LETTERS[] = "/\\()<>";
static const char RISING_LETTERS[] = "/(<";
static const char PLAIN_LETTERS[] = " .#=H^S;\"[]!?G-:~{}nuOIT";
static const char SOLID_LETTERS[] = "#IB&[]/\\()";

static const char *const ZONE_WORDS[ZONES] = {
    [ZONE_MEADOW] = "meadow", [ZONE_CAVE] = "cave", [ZONE_FACTORY] = "factory",
    [ZONE_SKY] = "sky",       [ZONE_SEA] = "sea",   [ZONE_SNOW] = "snow"};

typedef struct {
    Course *course;
    Problem *problem;
    int line, column;   /* from 1: where it is reading, and so where a fault is */
    int first_map_line; /* 0 until the line that says "map" */
    bool has_link_end[LINKS][LINK_ENDS];
    bool has_start, has_goal;
} Reader;

static bool is_among(const char *letters, uint32_t letter)
{
    bool is_ascii = letter > 0 && letter < 0x80;
    return is_ascii && strchr(letters, (int)letter);
}

/* ---- The lines above the map ---- */

static bool read_zone(Reader *reader, Span value)
{
    for (Zone zone = 0; zone < ZONES; zone++) {
        if (span_equals(value, span_of(ZONE_WORDS[zone]))) {
            reader->course->zone = zone;
            return true;
        }
    }
    return fail(reader->problem, "zone은 meadow, cave, factory, sky 가운데 하나입니다 ('%s')",
                "the zone must be meadow, cave, factory or sky, not '%s'",
                utf8_excerpt(value, LONGEST_QUOTE).text);
}

/* A long name is cut short, but never in the middle of a character. */
static void read_name(Course *course, Span value)
{
    Excerpt name = utf8_excerpt(value, LONGEST_STAGE_NAME);
    size_t size = utf8_valid_size((Span){name.text, sizeof course->name - 1});
    memcpy(course->name, name.text, size);
}

static bool read_heading(Reader *reader, Span line)
{
    Span rest = line;
    Span word = utf8_take_word(&rest);
    Span value = utf8_trim(rest);
    if (!word.size || word.data[0] == ';')
        return true;
    if (span_equals(word, span_of("name"))) {
        read_name(reader->course, value);
        return true;
    }
    if (span_equals(word, span_of("zone"))) {
        Span before_value = span_between(line, 0, line.size - utf8_trim_start(rest).size);
        reader->column = 1 + utf8_count(before_value);
        return read_zone(reader, value);
    }
    return fail(reader->problem, "name, zone, map 가운데 하나가 와야 합니다 ('%s')",
                "expected name, zone or map, not '%s'", utf8_excerpt(word, LONGEST_QUOTE).text);
}

/* ---- The map, a tile at a time ---- */

/* Both formats are given both names of the things; %.0s prints none of the one in the other language. */
static bool fail_too_many(Reader *reader, const Phrase things, int limit)
{
    return fail(reader->problem, "%s%.0s 너무 많습니다 (한도 %d)",
                "there are too many %.0s%s (the limit is %d)", things[KOREAN], things[ENGLISH], limit);
}

static bool add_foe(Reader *reader, int letter, Spot spot)
{
    Course *course = reader->course;
    FoeKind kind = (FoeKind)(strchr(FOE_LETTERS, letter) - FOE_LETTERS);
    if (course->foe_count >= MOST_FOES)
        return fail_too_many(reader, (Phrase){"적이", "enemies"}, MOST_FOES);
    if (letter == BOSS_LETTER) {
        if (course_has_boss(course))
            return fail_too_many(reader, (Phrase){"보스가", "bosses"}, 1);
        course->boss = course->foe_count;
        kind = (FoeKind)(FIRST_BOSS + (int)course->zone);
    }
    course->foes[course->foe_count].kind = kind;
    course->foes[course->foe_count].home = spot;
    course->foe_count++;
    return true;
}

static bool add_link(Reader *reader, int letter, Spot spot)
{
    int link = link_of(letter);
    bool *has_end = reader->has_link_end[link];
    bool is_second_door = is_door(letter) && has_end[LINK_ENTRY];
    int end = is_second_door || is_teleporter_exit(letter) ? LINK_EXIT : LINK_ENTRY;
    if (has_end[end])
        return fail(reader->problem, "'%c'의 짝은 이미 다 있습니다", "'%c' already has both of its ends",
                    letter);
    has_end[end] = true;
    reader->course->links[link][end] = spot;
    return true;
}

static bool add_item(Reader *reader, CourseTile *tile)
{
    Course *course = reader->course;
    if (course->item_count >= MOST_ITEMS)
        return fail_too_many(reader, (Phrase){"줍거나 부술 것이", "things to take or break"}, MOST_ITEMS);
    tile->item = (uint16_t)course->item_count;
    course->item_count++;
    return true;
}

static bool add_start(Reader *reader, Spot spot)
{
    if (reader->has_start)
        return fail_too_many(reader, (Phrase){"출발점이", "starts"}, 1);
    reader->has_start = true;
    reader->course->flags[0] = spot;
    return true;
}

static bool add_flag(Reader *reader, Spot spot, CourseTile *tile)
{
    Course *course = reader->course;
    if (course->flag_count >= MOST_FLAGS) /* the start takes one place in the list */
        return fail_too_many(reader, (Phrase){"깃발이", "flags"}, MOST_FLAGS - 1);
    tile->item = (uint16_t)course->flag_count;
    course->flags[course->flag_count++] = spot;
    return true;
}

static bool add_lift(Reader *reader, Spot spot)
{
    Course *course = reader->course;
    if (course->lift_count >= MOST_LIFTS)
        return fail_too_many(reader, (Phrase){"움직이는 발판이", "moving platforms"}, MOST_LIFTS);
    course->lifts[course->lift_count++].from = (Spot){spot.x, spot.y - TILE}; /* the top of its tile */
    return true;
}

static bool add_tile(Reader *reader, Span character, int column, int row)
{
    CourseTile *tile = &reader->course->tiles[row][column];
    Spot spot = {column * TILE + TILE / 2, (row + 1) * TILE};
    size_t at = 0;
    uint32_t letter = utf8_next(character, &at);
    if (letter == GOAL || letter == BOSS_LETTER)
        reader->has_goal = true;
    if (is_among(FOE_LETTERS, letter)) {
        tile->kind = AIR;
        return add_foe(reader, (int)letter, spot);
    }

    tile->kind = letter == AIR_DOT ? AIR : (uint8_t)letter;
    if (is_among(PLAIN_LETTERS, letter) || is_among(SLOPE_LETTERS, letter))
        return true;
    if (is_among(ITEM_LETTERS, letter))
        return add_item(reader, tile);
    if (link_of((int)letter) != NO_LINK)
        return add_link(reader, (int)letter, spot);
    switch (letter) {
    case START: return add_start(reader, spot);
    case FLAG: return add_flag(reader, spot, tile);
    case LIFT: return add_lift(reader, spot);
    default:
        return fail(reader->problem, "지도에 쓸 수 없는 글자입니다: '%s'", "'%s' means nothing on a map",
                    utf8_excerpt(character, 1).text);
    }
}

static bool read_row(Reader *reader, Span line)
{
    Course *course = reader->course;
    int row = reader->line - reader->first_map_line;
    while (line.size && is_among(" \t\r", (unsigned char)line.data[line.size - 1]))
        line.size--;
    size_t at = 0;
    for (int column = 0; at < line.size; column++) {
        size_t from = at;
        utf8_next(line, &at);
        if (row >= MOST_MAP_ROWS || column >= MOST_MAP_COLUMNS)
            return fail(reader->problem, "지도가 너무 큽니다 (한도 가로 %d, 세로 %d)",
                        "the map is too large (the limit is %d columns by %d rows)", MOST_MAP_COLUMNS,
                        MOST_MAP_ROWS);
        if (!add_tile(reader, span_between(line, from, at), column, row))
            return false;
        course->rows = row + 1;
        course->columns = max_int(course->columns, column + 1);
        reader->column++;
    }
    return true;
}

/* ---- The map as a whole ---- */

/* Makes the tile that a thing stands in the place of the fault. */
static void point_at(Reader *reader, Spot spot)
{
    reader->line = reader->first_map_line + spot.y / TILE - 1;
    reader->column = spot.x / TILE + 1;
}

/* Slope tiles side by side share one tile's height between them. */
static bool measure_slopes(Reader *reader, int row)
{
    CourseTile *tiles = reader->course->tiles[row];
    int columns = reader->course->columns;
    int first = 0;
    while (first < columns) {
        uint8_t kind = tiles[first].kind;
        int length = 1;
        while (first + length < columns && tiles[first + length].kind == kind)
            length++;
        if (is_among(SLOPE_LETTERS, kind)) {
            if (length > LONGEST_SLOPE) {
                point_at(reader, (Spot){(first + LONGEST_SLOPE) * TILE, (row + 1) * TILE});
                return fail(reader->problem, "한 줄의 비탈은 %d칸까지입니다",
                            "a slope can be at most %d tiles long in one row", LONGEST_SLOPE);
            }
            for (int part = 0; part < length; part++) {
                tiles[first + part].run = (int8_t)(is_among(RISING_LETTERS, kind) ? length : -length);
                tiles[first + part].part = (uint8_t)part;
            }
        }
        first += length;
    }
    return true;
}

/* A platform runs along its track: to the right, or else upward. */
static Spot end_of_track(const Course *course, Spot from)
{
    Spot end = from;
    while (course_tile_at(course, end.x + TILE, end.y).kind == TRACK_ACROSS)
        end.x += TILE;
    if (end.x != from.x)
        return end;
    while (course_tile_at(course, end.x, end.y - TILE).kind == TRACK_UP)
        end.y -= TILE;
    return end;
}

/* Wherever the hero can appear, there must be room to stand. */
static bool check_headroom(Reader *reader, Spot spot)
{
    CourseTile above = course_tile_at(reader->course, spot.x, spot.y - TILE - 1);
    if (!is_among(SOLID_LETTERS, above.kind))
        return true;
    point_at(reader, spot);
    return fail(reader->problem, "이 칸의 바로 위는 비어 있어야 합니다",
                "the tile above this one must be clear");
}

static bool check_link(Reader *reader, int link)
{
    const bool *has_end = reader->has_link_end[link];
    const Spot *ends = reader->course->links[link];
    if (has_end[LINK_ENTRY] && has_end[LINK_EXIT])
        return check_headroom(reader, ends[LINK_ENTRY]) && check_headroom(reader, ends[LINK_EXIT]);
    if (!has_end[LINK_ENTRY] && !has_end[LINK_EXIT])
        return true;
    int lone_end = has_end[LINK_ENTRY] ? LINK_ENTRY : LINK_EXIT;
    point_at(reader, ends[lone_end]);
    return fail(reader->problem, "이 문이나 순간 이동의 짝이 없습니다",
                "this door or teleporter has no other end");
}

static bool finish_map(Reader *reader)
{
    Course *course = reader->course;
    reader->line = reader->first_map_line - 1;
    reader->column = 1;
    if (!reader->has_start || !reader->has_goal)
        return fail(reader->problem, "지도에는 출발점 P와, 도착점 G나 보스 K가 있어야 합니다",
                    "a map needs a start, P, and a goal, G, or a boss, K");
    for (int link = 0; link < LINKS; link++)
        if (!check_link(reader, link))
            return false;
    for (int i = 0; i < course->flag_count; i++)
        if (!check_headroom(reader, course->flags[i]))
            return false;
    for (int row = 0; row < course->rows; row++)
        if (!measure_slopes(reader, row))
            return false;
    for (int i = 0; i < course->lift_count; i++)
        course->lifts[i].to = end_of_track(course, course->lifts[i].from);
    course_soak(course);
    return true;
}

/* ---- The file ---- */

static bool read_line(Reader *reader, Span line)
{
    if (reader->first_map_line)
        return read_row(reader, line);
    if (!span_equals(utf8_trim(line), span_of("map")))
        return read_heading(reader, line);
    reader->first_map_line = reader->line + 1;
    return true;
}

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

static bool read_file(Reader *reader, Span text)
{
    if (text.size > COURSE_SIZE_LIMIT)
        return fail_too_large(reader, text);
    char line_end = span_find(text, "\n") < text.size ? '\n' : '\r'; /* some editors write only \r */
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
        if (!read_line(reader, line))
            return false;
    }
    if (!reader->first_map_line)
        return fail(reader->problem, "'map' 줄이 없습니다", "there is no line that says 'map'");
    return finish_map(reader);
}

bool course_read(Span text, Course *course, Problem *problem)
{
    Reader reader = {.course = course, .problem = problem, .line = 1, .column = 1};
    memset(course, 0, sizeof *course);
    course->flag_count = 1; /* the first is kept for the start */
    course->boss = NO_BOSS;
    if (read_file(&reader, text))
        return true;
    return fail_at(problem, "%d:%d: ", "%d:%d: ", reader.line, reader.column);
}
