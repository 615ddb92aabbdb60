/* chart.h: a bot's map of the ground inside a wall, on which it finds a safe way to the nearest goal. */
#pragma once

#include "base/space.h"

enum { CHART_SIDE = 96, CHART_CELLS = CHART_SIDE * CHART_SIDE };

/* It starts as zeros, but for its radius. Lengths are metres. */
typedef struct {
    float radius;                /* about the origin: as far as the hole's centre can go */
    uint8_t danger[CHART_CELLS]; /* 0 is safe; it rises toward the middle of what must be avoided */
    bool is_goal[CHART_CELLS];

    /* Room for the search. */
    bool is_reached[CHART_CELLS];
    int16_t came_from[CHART_CELLS], queue[CHART_CELLS];
} Chart;

void chart_add_danger(Chart *chart, Vec3 centre, float radius);
void chart_add_goal(Chart *chart, Vec3 centre, float radius);

/* The first straight part of a way. */
typedef struct {
    Vec3 end;
    bool is_last;
    bool leads_to_goal; /* if none is in reach, it leads to the nearest safe place */
} Leg;

/* A chart can be asked only once. */
Leg chart_first_leg(Chart *chart, Vec3 from);
