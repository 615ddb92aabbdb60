/* land.h: the ground that a diorama stands on, and the light that falls on it. All zeros is the town by day.
 */
#pragma once

/* Each is drawn by one of assets/shaders/land_*.glsl. */
typedef enum { LAND_TOWN, LAND_CITY, LAND_MARKET, LAND_PATTERNS } LandPattern;

typedef struct {
    LandPattern pattern;
} Land;
