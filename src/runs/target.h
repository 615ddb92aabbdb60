/* target.h: a friend's result, to be beaten. */
#pragma once

#include "games/game.h"

typedef struct {
    bool is_time;  /* only a game that was won has a time */
    int64_t value; /* points, or hundredths of a second */
} Target;

/* A result as the mode ranks it. */
Target target_of(const Mode *mode, Standing standing);
/* True if a game that was won stands above any that was not. */
bool mode_puts_wins_first(const Mode *mode);
/* "1,001" or "1:23.45", as a link carries it. */
Label target_text(Target target);
/* "1,001 points" or "1:23.45", for where nothing else shows what the number is. */
Label target_in_words(Target target, Language language);
bool target_read(const char *text, Target *target);
/* Above 0 if `ours` is the better, below 0 if `theirs` is. */
int target_compare(const Mode *mode, Target ours, Target theirs);
