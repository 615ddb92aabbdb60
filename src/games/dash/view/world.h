/* world.h: the world map, and the prizes that it shows. */
#pragma once

#include "games/dash/view/view.h"
#include "games/world.h"

/* world.c */
extern const StageWorld DASH_WORLD;
extern const Color LAND_COLORS[ZONES];
/* The disc that stands for a stage, and the hero `share` of the way from one such to another. */
void dash_draw_stop(DrawList *list, Point at, int stage, bool is_open);
void dash_draw_walker(Ui *ui, Point from, Point to, float share);

/* medals.c. A medal's prize is the bit of its own number, and the others come after those. */
enum { GOLDEN_BONE_PRIZE = 1 << MEDALS, CLEARED_PRIZE = 1 << (MEDALS + 1) };
unsigned dash_prizes_won(const void *state);
/* Or NO_MEDAL. */
int dash_best_medal(unsigned prizes);
/* "Gold within 0:29", for the next that is better than `medal`. Empty after gold. */
Label dash_next_medal_words(int stage, int rules_version, int medal, Language language);
/* "0:31.2" */
Label dash_clock_words(int ticks);
/* Each is `size` high. What has not been won is drawn as its empty place. */
void dash_draw_medal(DrawList *list, Point at, float size, int medal);
void dash_draw_golden_bone(DrawList *list, Point at, float size, bool is_found);
