/* Building a Course from a sketch, and finding all of its mistakes on the way. */
#include "games/dash/rules/sketch.h"

#include "base/numbers.h"

#include <string.h>

static const char FOE_LETTERS[] = {
    [BEETLE] = 'b',          [HEDGEHOG] = 'h', [BAT] = 'v',     [CRAB] = 'c',   [CANNON] = 'g',
    [LAUNCHER] = 'r',        [URCHIN] = 'f',   [CLOUD] = 'k',   [PUFFER] = 'p', [JELLYFISH] = 'j',
    [SWORDFISH] = 's',       [PENGUIN] = 'e',  [SNOWMAN] = 'm', [ICICLE] = 'i', [FIRST_BOSS] = BOSS_LETTER,
    [FIRST_BOSS + 1] = '\0',
};

typedef enum { SORT_STRAY, SORT_PLAIN, SORT_SLOPE, SORT_ITEM, SORT_FOE, SORT_LINK, SORT_MARK, SORTS } Sort;

/* TileKind says what each of these stands for. */
static const char *const LETTERS_OF_SORT[SORTS] = {
    [SORT_STRAY] = "",        [SORT_PLAIN] = " #=H^S;\"[]!?-:~{}nuOIT",
    [SORT_SLOPE] = "/\\()<>", [SORT_ITEM] = "o*$B&%",
    [SORT_FOE] = FOE_LETTERS, [SORT_LINK] = "123456789XYZxyz",
    [SORT_MARK] = "PFGM",
};
static const char RISING_LETTERS[] = "/(<";
static const char SOLID_LETTERS[] = "#IB&[]/\\()";

typedef struct {
    const Sketch *sketch;
    Course *course;
    Mistakes *mistakes;
    bool has_link_end[LINKS][LINK_ENDS];
    bool has_start, has_goal;
} Builder;

static bool is_among(const char *letters, uint32_t letter)
{
    bool is_ascii = letter > 0 && letter < 0x80;
    return is_ascii && strchr(letters, (int)letter);
}

bool is_map_letter(uint32_t letter)
{
    for (Sort sort = 0; sort < SORTS; sort++)
        if (is_among(LETTERS_OF_SORT[sort], letter))
            return true;
    return false;
}

bool is_solid_letter(int letter)
{
    return is_among(SOLID_LETTERS, (uint32_t)letter);
}

FoeKind foe_of_letter(int letter, Zone zone)
{
    if (letter == BOSS_LETTER)
        return (FoeKind)(FIRST_BOSS + (int)zone);
    return (FoeKind)(strchr(FOE_LETTERS, letter) - FOE_LETTERS);
}

/* A thing's spot is the middle of its tile's floor. */
static Spot spot_of(int column, int row)
{
    return (Spot){column * TILE + TILE / 2, (row + 1) * TILE};
}

/* A tile keeps the first mistake that is found on it. */
static void note(Builder *builder, MistakeKind kind, Spot spot)
{
    Mistakes *mistakes = builder->mistakes;
    MapCell cell = {spot.x / TILE, spot.y / TILE - 1};
    if (mistakes->at[cell.row][cell.column])
        return;
    if (mistakes->count == 0)
        mistakes->first = cell;
    mistakes->at[cell.row][cell.column] = (uint8_t)kind;
    mistakes->count++;
}

/* ---- A tile at a time ---- */

static MistakeKind add_foe(Builder *builder, CourseTile *tile, Spot spot)
{
    Course *course = builder->course;
    int letter = tile->kind;
    tile->kind = AIR;
    if (letter == BOSS_LETTER)
        builder->has_goal = true;
    if (course->foe_count >= MOST_FOES)
        return MISTAKE_MANY_FOES;
    if (letter == BOSS_LETTER) {
        if (course_has_boss(course))
            return MISTAKE_MANY_BOSSES;
        course->boss = course->foe_count;
    }
    course->foes[course->foe_count].kind = foe_of_letter(letter, course->zone);
    course->foes[course->foe_count].home = spot;
    course->foe_count++;
    return NO_MISTAKE;
}

static MistakeKind add_link(Builder *builder, int letter, Spot spot)
{
    int link = link_of(letter);
    bool *has_end = builder->has_link_end[link];
    bool is_second_door = is_door(letter) && has_end[LINK_ENTRY];
    int end = is_second_door || is_teleporter_exit(letter) ? LINK_EXIT : LINK_ENTRY;
    if (has_end[end])
        return MISTAKE_THIRD_END;
    has_end[end] = true;
    builder->course->links[link][end] = spot;
    return NO_MISTAKE;
}

static MistakeKind add_item(Course *course, CourseTile *tile)
{
    if (course->item_count >= MOST_ITEMS)
        return MISTAKE_MANY_ITEMS;
    tile->item = (uint16_t)course->item_count;
    course->item_count++;
    return NO_MISTAKE;
}

static MistakeKind add_mark(Builder *builder, CourseTile *tile, Spot spot)
{
    Course *course = builder->course;
    if (tile->kind == START) {
        if (builder->has_start)
            return MISTAKE_MANY_STARTS;
        builder->has_start = true;
        course->flags[0] = spot;
    } else if (tile->kind == FLAG) {
        if (course->flag_count >= MOST_FLAGS)
            return MISTAKE_MANY_FLAGS;
        tile->item = (uint16_t)course->flag_count;
        course->flags[course->flag_count++] = spot;
    } else if (tile->kind == LIFT) {
        if (course->lift_count >= MOST_LIFTS)
            return MISTAKE_MANY_LIFTS;
        course->lifts[course->lift_count++].from = (Spot){spot.x, spot.y - TILE}; /* the top of its tile */
    } else {
        builder->has_goal = true;
    }
    return NO_MISTAKE;
}

/* Slope tiles side by side share one tile's height between them. The first of them measures them all. */
static void measure_slope(Builder *builder, int first, int row)
{
    const uint8_t *letters = &builder->sketch->letters[row][first];
    CourseTile *tiles = &builder->course->tiles[row][first];
    int length = 1;
    while (first + length < builder->sketch->columns && letters[length] == letters[0])
        length++;
    int run = min_int(length, LONGEST_SLOPE);
    bool rises = is_among(RISING_LETTERS, letters[0]);
    for (int part = 0; part < length; part++) {
        tiles[part].run = (int8_t)(rises ? run : -run);
        tiles[part].part = (uint8_t)(part % run);
    }
    if (length > LONGEST_SLOPE)
        note(builder, MISTAKE_LONG_SLOPE, spot_of(first + LONGEST_SLOPE, row));
}

static void add_tile(Builder *builder, Sort sort, int column, int row)
{
    CourseTile *tile = &builder->course->tiles[row][column];
    Spot spot = spot_of(column, row);
    MistakeKind mistake = NO_MISTAKE;
    switch (sort) {
    case SORT_SLOPE:
        if (!tile->run)
            measure_slope(builder, column, row);
        break;
    case SORT_ITEM: mistake = add_item(builder->course, tile); break;
    case SORT_FOE: mistake = add_foe(builder, tile, spot); break;
    case SORT_LINK: mistake = add_link(builder, tile->kind, spot); break;
    case SORT_MARK: mistake = add_mark(builder, tile, spot); break;
    default: tile->kind = AIR; mistake = MISTAKE_STRAY_LETTER;
    }
    if (mistake)
        note(builder, mistake, spot);
}

/* The maker builds the course afresh after each dab of paint, so letters are sorted by a table. */
static void add_tiles(Builder *builder)
{
    const Sketch *sketch = builder->sketch;
    uint8_t sorts[UINT8_MAX + 1] = {SORT_STRAY};
    for (Sort sort = 0; sort < SORTS; sort++)
        for (const char *letter = LETTERS_OF_SORT[sort]; *letter; letter++)
            sorts[(uint8_t)*letter] = (uint8_t)sort;
    for (int row = 0; row < sketch->rows; row++) {
        for (int column = 0; column < sketch->columns; column++) {
            uint8_t letter = sketch->letters[row][column];
            builder->course->tiles[row][column].kind = letter;
            if (sorts[letter] != SORT_PLAIN)
                add_tile(builder, sorts[letter], column, row);
        }
    }
}

/* ---- The map as a whole ---- */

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
static void check_headroom(Builder *builder, Spot spot)
{
    CourseTile above = course_tile_at(builder->course, spot.x, spot.y - TILE - 1);
    if (is_solid_letter(above.kind))
        note(builder, MISTAKE_NO_HEADROOM, spot);
}

static void check_link(Builder *builder, int link)
{
    const bool *has_end = builder->has_link_end[link];
    for (int end = 0; end < LINK_ENDS; end++) {
        if (!has_end[end])
            continue;
        if (!has_end[LINK_ENTRY] || !has_end[LINK_EXIT])
            note(builder, MISTAKE_LONE_END, builder->course->links[link][end]);
        check_headroom(builder, builder->course->links[link][end]);
    }
}

/* What is missing has no place of its own, so it is put at the end of the stage where it is usually found. */
static void check_start_and_goal(Builder *builder)
{
    const Course *course = builder->course;
    int row = course->rows / 2;
    if (builder->has_start)
        row = course->flags[0].y / TILE - 1;
    else
        note(builder, MISTAKE_NO_START, spot_of(0, row));
    if (!builder->has_goal)
        note(builder, MISTAKE_NO_GOAL, spot_of(max_int(0, course->columns - 1), row));
}

void course_build(const Sketch *sketch, Course *course, Mistakes *mistakes)
{
    Builder builder = {.sketch = sketch, .course = course, .mistakes = mistakes};
    memset(mistakes, 0, sizeof *mistakes);
    memset(course, 0, sizeof *course);
    course->zone = sketch->zone;
    course->columns = sketch->columns;
    course->rows = sketch->rows;
    course->flag_count = 1; /* the first is kept for the start */
    course->boss = NO_BOSS;

    add_tiles(&builder);
    check_start_and_goal(&builder);
    for (int link = 0; link < LINKS; link++)
        check_link(&builder, link);
    for (int i = builder.has_start ? 0 : 1; i < course->flag_count; i++)
        check_headroom(&builder, course->flags[i]);
    for (int i = 0; i < course->lift_count; i++)
        course->lifts[i].to = end_of_track(course, course->lifts[i].from);
    course_soak(course);
}

/* ---- In words ---- */

static const struct {
    Phrase things;
    int most;
} LIMITS[MISTAKE_KINDS] = {
    [MISTAKE_MANY_STARTS] = {.things = {"출발점이", "starts"}, .most = 1},
    [MISTAKE_MANY_BOSSES] = {.things = {"보스가", "bosses"}, .most = 1},
    [MISTAKE_MANY_FOES] = {.things = {"적이", "enemies"}, .most = MOST_FOES},
    [MISTAKE_MANY_ITEMS] = {.things = {"줍거나 부술 것이", "things to take or break"}, .most = MOST_ITEMS},
    [MISTAKE_MANY_FLAGS] = {.things = {"깃발이", "flags"}, .most = MOST_FLAGS - 1}, /* one is the start */
    [MISTAKE_MANY_LIFTS] = {.things = {"움직이는 발판이", "moving platforms"}, .most = MOST_LIFTS},
};

bool fail_with_mistake(Problem *problem, MistakeKind kind, int letter)
{
    switch (kind) {
    case MISTAKE_STRAY_LETTER:
        return fail(problem, "지도에 쓸 수 없는 글자입니다: '%c'", "'%c' means nothing on a map", letter);
    case MISTAKE_NO_START:
    case MISTAKE_NO_GOAL:
        return fail(problem, "지도에는 출발점 P와, 도착점 G나 보스 K가 있어야 합니다",
                    "a map needs a start, P, and a goal, G, or a boss, K");
    case MISTAKE_LONE_END:
        return fail(problem, "이 문이나 순간 이동의 짝이 없습니다",
                    "this door or teleporter has no other end");
    case MISTAKE_THIRD_END:
        return fail(problem, "'%c'의 짝은 이미 다 있습니다", "'%c' already has both of its ends", letter);
    case MISTAKE_NO_HEADROOM:
        return fail(problem, "이 칸의 바로 위는 비어 있어야 합니다", "the tile above this one must be clear");
    case MISTAKE_LONG_SLOPE:
        return fail(problem, "한 줄의 비탈은 %d칸까지입니다",
                    "a slope can be at most %d tiles long in one row", LONGEST_SLOPE);
    default: /* both formats are given both names; %.0s prints none of the one in the other language */
        return fail(problem, "%s%.0s 너무 많습니다 (한도 %d)", "there are too many %.0s%s (the limit is %d)",
                    LIMITS[kind].things[KOREAN], LIMITS[kind].things[ENGLISH], LIMITS[kind].most);
    }
}
