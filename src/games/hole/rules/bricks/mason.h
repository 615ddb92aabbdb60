/* mason.h: laying a course of pieces in one of a few forms. docs/hole-city.md describes each.
 * Lengths are metres, and angles are degrees. */
#pragma once

#include "games/hole/rules/bricks/kit.h"

enum { MOST_IN_PATTERN = 12, MOST_ROWS = 2 };

/* A place on the ground, and a turn about the upright. */
typedef struct {
    float x, z, turn;
} Pose;

/* A piece of a design. */
typedef struct {
    const Kind *kind;
    const Material *material;
    Pose pose;
    float level; /* of its underside */
} Laid;

typedef struct {
    Laid *list;
    size_t count, capacity;
} LaidList;

typedef enum { FORM_PUT, FORM_WALL, FORM_WALLS, FORM_EAVES, FORM_FLOOR, FORM_ROOF, FORM_RING, FORMS } Form;

typedef struct {
    int count;
    float step_x, step_z;
} Row;

typedef struct {
    Form form;
    const Material *pattern[MOST_IN_PATTERN]; /* NULL leaves a piece out */
    int pattern_length;
    float width, depth; /* outside */
    bool is_curled;     /* a roof's corners turn up */
    int count;          /* of a ring's pieces, or 0 for as many as fit */

    /* Where it goes, and then its copies. */
    Pose pose;
    Row rows[MOST_ROWS];
    bool mirrors_x, mirrors_z;
    int around;
} Course;

typedef struct {
    Kit *kit;
    LaidList *laid;
    Vec3 piece;       /* the length, height and depth of the pieces in hand */
    Pose pose;        /* where the mason stands. Courses are measured from here */
    float level;      /* of the next course */
    int course_count; /* each course is shifted against the last, so that no joint is over another */
    bool has_failed;  /* a piece could not be made */
} Mason;

/* `inner` is measured from `outer`. */
Pose pose_within(Pose outer, Pose inner);
/* Afterwards the mason's level is the top of it. */
void lay_course(Mason *mason, const Course *course);
