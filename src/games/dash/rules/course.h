/* course.h: a stage as it was read from its text (docs/dash.md). Nothing in it changes during play. */
#pragma once

#include "base/buffer.h"
#include "base/language.h"

#include <stdint.h>

enum {
    PIXEL = 256, /* lengths are in subpixels, with y downward */
    TILE = 16 * PIXEL,
    MOST_MAP_COLUMNS = 512,
    MOST_MAP_ROWS = 64,
    MOST_ITEMS = 1024, /* tiles that can be taken, broken or crumbled */
    MOST_FOES = 40,
    MOST_LIFTS = 16,
    MOST_FLAGS = 16,
    LONGEST_SLOPE = 4,             /* tiles */
    DOOR_LINKS = 9,                /* a link joins two places: doors 1 to 9, */
    LINKS = DOOR_LINKS + 3,        /* and teleporters X, Y and Z */
    COURSE_SIZE_LIMIT = 64 * 1024, /* bytes */
};

typedef enum { ZONE_MEADOW, ZONE_CAVE, ZONE_FACTORY, ZONE_SKY, ZONE_SEA, ZONE_SNOW, ZONES } Zone;

/* A tile is the character that stands for it. */
typedef enum {
    AIR = ' ',
    ROCK = '#',
    LEDGE = '=',
    SLOPE_UP = '/',
    SLOPE_DOWN = '\\',
    SLIDE_UP = '(',
    SLIDE_DOWN = ')',
    STAIRS_UP = '<',
    STAIRS_DOWN = '>',
    LADDER = 'H',
    SPIKES = '^',
    SPRING = 'S',
    CRACKED = 'B',
    IRON = '&',
    FALSE_ROCK = ';',
    WIND = '"',
    CRUMBLING = '%',
    BELT_LEFT = '[',
    BELT_RIGHT = ']',
    BLINK_FIRST = '!',
    BLINK_SECOND = '?',
    BONE = 'o',
    GOLDEN_BONE = '*',
    STAR = '$',
    START = 'P',
    FLAG = 'F',
    GOAL = 'G',
    LIFT = 'M',
    TRACK_ACROSS = '-',
    TRACK_UP = ':',
    WATER = '~',
    CURRENT_LEFT = '{',
    CURRENT_RIGHT = '}',
    CURRENT_UP = 'n',
    CURRENT_DOWN = 'u',
    BUBBLES = 'O', /* air to breathe, under water */
    ICE = 'I',
    BOUNCER = 'T', /* a trampoline */
} TileKind;

typedef enum {
    BEETLE,
    HEDGEHOG,
    BAT,
    CRAB,
    CANNON,
    LAUNCHER,
    URCHIN,
    CLOUD,
    PUFFER,
    JELLYFISH,
    SWORDFISH,
    PENGUIN,
    SNOWMAN,
    ICICLE,
    BEETLE_KING, /* the bosses, in the order of their zones */
    BAT_QUEEN,
    TIN_GENERAL,
    STORM_KING,
    CAPTAIN_OCTOPUS,
    YETI,
    FOE_KINDS,
    FIRST_BOSS = BEETLE_KING,
} FoeKind;

enum { NO_BOSS = -1, NO_LINK = -1 };
/* A link's two ends. A door leads both ways, and a teleporter only from its entry. */
enum { LINK_ENTRY, LINK_EXIT, LINK_ENDS };

typedef struct {
    uint8_t kind;  /* a TileKind */
    int8_t run;    /* of a slope: the tiles that it takes to rise by one, negative if it falls to the right */
    uint8_t part;  /* which of those this is, from the left */
    uint8_t water; /* WATER or a current, if it is one or stands in one; else 0 */
    uint16_t item; /* its number among the items, or the flags */
} CourseTile;

typedef struct {
    int x, y;
} Spot;

typedef struct {
    Zone zone;
    char name[64];
    int columns, rows;
    int item_count;
    bool has_water; /* course_soak sets it */
    CourseTile tiles[MOST_MAP_ROWS][MOST_MAP_COLUMNS];
    Spot flags[MOST_FLAGS]; /* the first is the start. A thing's spot is the middle of its tile's floor */
    int flag_count;
    Spot links[LINKS][LINK_ENDS];
    struct {
        FoeKind kind;
        Spot home;
    } foes[MOST_FOES];
    int foe_count;
    int boss; /* among the foes, or NO_BOSS */
    struct {
        Spot from, to;
    } lifts[MOST_LIFTS]; /* moving platforms */
    int lift_count;
} Course;

/* reader.c. On failure the problem begins with LINE:COLUMN. */
bool course_read(Span text, Course *course, Problem *problem);

/* soaking.c. Sets each tile's `water`: a bone, a foe or a slope that stands in water is in it too. */
void course_soak(Course *course);

/* Beyond the sides and the top is rock, and below the bottom is air. It is inline because soaking a course
 * asks for each tile several times, and the maker does that after every dab of paint. */
static inline CourseTile course_tile(const Course *course, int column, int row)
{
    static const CourseTile rock = {.kind = ROCK}, air = {.kind = AIR};
    const CourseTile *tile = &air;
    if (column < 0 || column >= course->columns || row < 0)
        tile = &rock;
    else if (row < course->rows)
        tile = &course->tiles[row][column];
    return *tile;
}

/* The tile that a point lies in. It is inline because handing back six bytes would take half of a tick. */
static inline CourseTile course_tile_at(const Course *course, int x, int y)
{
    /* Division rounds toward zero, which would put a point just outside the map into its first tile. */
    int column = x < 0 ? -1 : x / TILE;
    int row = y < 0 ? -1 : y / TILE;
    return course_tile(course, column, row);
}

bool course_has(const Course *course, int kind);
/* The link that a tile is an end of, or NO_LINK. */
int link_of(int kind);

static inline bool is_door(int kind)
{
    return kind >= '1' && kind <= '9';
}

static inline bool is_teleporter(int kind)
{
    return kind >= 'X' && kind <= 'Z';
}

static inline bool is_teleporter_exit(int kind)
{
    return kind >= 'x' && kind <= 'z';
}

static inline bool is_stairs(int kind)
{
    return kind == STAIRS_UP || kind == STAIRS_DOWN;
}

static inline bool is_slide(int kind)
{
    return kind == SLIDE_UP || kind == SLIDE_DOWN;
}

static inline bool is_belt(int kind)
{
    return kind == BELT_LEFT || kind == BELT_RIGHT;
}

static inline bool is_current(int kind)
{
    return kind == CURRENT_LEFT || kind == CURRENT_RIGHT || kind == CURRENT_UP || kind == CURRENT_DOWN;
}

static inline bool is_water(int kind)
{
    return kind == WATER || is_current(kind);
}

static inline bool is_breakable(int kind)
{
    return kind == CRACKED || kind == IRON;
}

static inline bool course_has_boss(const Course *course)
{
    return course->boss != NO_BOSS;
}

static inline Spot middle_of_tile(int column, int row)
{
    return (Spot){column * TILE + TILE / 2, row * TILE + TILE / 2};
}
