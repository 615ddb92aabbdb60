/* lessons.h: all that Dash teaches. In the words, an arrow or "Jump" stands for the player's own button. */
#pragma once

#include "games/dash/rules/course.h"

typedef struct {
    const char *letters; /* of the things that call for it, as in a stage file */
    Phrase words;
    const char *figure; /* its picture: a pose of the hero, */
    FoeKind foe;        /* or a foe, or else the first of the letters */
    int beyond;         /* tiles: its sign stands this far past the thing, and not before it */
    int recalled_from;  /* tiles: in any stage, it is told again to a hero who has stopped this near */
} Lesson;

extern const Lesson DASH_LESSONS[];
extern const int DASH_LESSON_COUNT;
extern const Phrase BOSS_TIPS[ZONES];
