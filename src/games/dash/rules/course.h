/* course.h: a stage as it was read from its text (docs/dash.md). Nothing in it changes during play. */
#pragma once

#include "base/buffer.h"
#include "base/language.h"

#include <stdint.h>

enum {
    PIXEL = 256, /* lengths are in subpixels, with y downward */
    TILE = 16 * PIXEL,
    MOST_COLUMNS = 512,
    MOST_ROWS = 64,
    MOST_ITEMS = 1024, /* tiles that can be taken, broken or crumbled */
    MOST_FOES = 40,
    MOST_LIFTS = 16,
    MOST_FLAGS = 16,
    LONGEST_SLOPE = 4,
    LINKS = 12, /* doors 1 to 9, and teleporters X, Y and Z */
    COURSE_SIZE_LIMIT = 64 << 10,
};

typedef enum { ZONE_MEADOW, ZONE_CAVE, ZONE_FACTORY, ZONE_SKY, ZONES } Zone;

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
    FIRST_BOSS,
    FOE_KINDS = FIRST_BOSS + ZONES
} FoeKind;

typedef struct {
    uint8_t kind;
    int8_t run;    /* of a slope: the tiles that it takes to rise by one, negative if it falls to the right */
    uint8_t part;  /* which of those this is, from the left */
    uint16_t item; /* its number among the items, or the flags */
} CourseTile;

typedef struct {
    int x, y;
} Spot;

typedef struct {
    Zone zone;
    char name[64];
    int columns, rows, item_count;
    CourseTile tiles[MOST_ROWS][MOST_COLUMNS];
    Spot flags[MOST_FLAGS]; /* the first is the start. A thing's spot is the middle of its tile's floor */
    int flag_count;
    Spot links[LINKS][2];
    struct {
        FoeKind kind;
        Spot home;
    } foes[MOST_FOES];
    int foe_count, boss; /* boss: among the foes, or -1 */
    struct {
        Spot from, to;
    } lifts[MOST_LIFTS];
    int lift_count;
} Course;

/* On failure the problem begins with LINE:COLUMN. */
bool course_read(Span text, Course *course, Problem *problem);
/* Beyond the sides and the top is rock, and below the bottom is air. */
CourseTile course_tile(const Course *course, int column, int row);
CourseTile course_tile_at(const Course *course, int x, int y);
bool course_has(const Course *course, int kind);
/* Among the links, or -1. */
int link_of(int kind);

static inline bool is_door(int kind)
{
    return kind >= '1' && kind <= '9';
}

static inline bool is_teleporter(int kind)
{
    return kind >= 'X' && kind <= 'Z';
}
