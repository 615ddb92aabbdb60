/* sketch.h: a stage as a grid of its file's letters, half-way between its text and a Course. Unlike a course,
 * it may have mistakes. reader.c reads one, builder.c builds its course, and the maker edits it. */
#pragma once

#include "games/dash/rules/course.h"

enum {
    BOSS_LETTER = 'K',
    AIR_DOT = '.',      /* air that is not trimmed off the end of a line */
    STRAY_LETTER = '@', /* stands in for a character that means nothing and is not plain ASCII */
    NEWEST_STAGE_FILE = 2,
};

typedef struct {
    int columns, rows;
    Zone zone;
    uint8_t letters[MOST_MAP_ROWS][MOST_MAP_COLUMNS]; /* AIR wherever there is nothing, beyond the size too */
} Sketch;

/* What a text has besides its sketch. */
typedef struct {
    Span name;
    Buffer *comments;   /* if it is given, each comment is added to it as a line */
    int first_map_line; /* from 1 */
} StageHeading;

typedef enum {
    NO_MISTAKE,
    MISTAKE_STRAY_LETTER,
    MISTAKE_NO_START,
    MISTAKE_NO_GOAL,
    MISTAKE_LONE_END,
    MISTAKE_THIRD_END,
    MISTAKE_NO_HEADROOM,
    MISTAKE_LONG_SLOPE,
    MISTAKE_MANY_STARTS,
    MISTAKE_MANY_BOSSES,
    MISTAKE_MANY_FOES,
    MISTAKE_MANY_ITEMS,
    MISTAKE_MANY_FLAGS,
    MISTAKE_MANY_LIFTS,
    MISTAKE_KINDS,
} MistakeKind;

typedef struct {
    int column, row;
} MapCell;

typedef struct {
    uint8_t at[MOST_MAP_ROWS][MOST_MAP_COLUMNS]; /* a MistakeKind for each tile */
    int count;
    MapCell first; /* that was found */
} Mistakes;

/* reader.c */
extern const char *const ZONE_WORDS[ZONES];
void sketch_clear(Sketch *sketch);
/* It fails only if the text is no stage at all. The problem then begins with LINE:COLUMN. */
bool sketch_read(Span text, Sketch *sketch, StageHeading *heading, Problem *problem);

/* builder.c */
bool is_map_letter(uint32_t letter);
/* No one can stand in it. */
bool is_solid_letter(int letter);
/* The letter must be a foe's. */
FoeKind foe_of_letter(int letter, Zone zone);
/* The course leaves out whatever is over a limit, so it can always be drawn. It has no name. */
void course_build(const Sketch *sketch, Course *course, Mistakes *mistakes);
/* Fills in the problem, and returns false. `letter` is the one at fault. */
bool fail_with_mistake(Problem *problem, MistakeKind kind, int letter);
