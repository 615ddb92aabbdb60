/* scenery.h: all that is only there to be looked at. The drawings are in assets/dash/scenery.figures.
 *   backdrop.c  the sky, and the land far behind the stage
 *   terrain.c   the ground, and the back walls of what caves.c finds
 *   props.c     what stands on the ground, hangs from it and lies in it, and the foreground
 * Nothing is random: a place's numbers always give the same luck, so a player's own stage is furnished as
 * well as ours, and a change to one part of it leaves the rest alone. Only what matters in play is outlined
 * in ink. */
#pragma once

#include "games/dash/view/view.h"
#include "media/figures.h"
#include "media/motion.h"

/* How a zone looks at one time of day. */
typedef struct {
    Color sky, horizon;
    const char *light; /* a figure: the sun or the moon; or NULL */
    bool has_stars;
} Daylight;

/* All that it takes to draw a piece of scenery. */
typedef struct {
    DrawList *list;
    const Course *course; /* NULL on a poster, which has only a backdrop */
    const TileSet *caves;
    const ZoneLook *look;
    Daylight daylight;
    Rect seen;
    float seconds;
    bool is_sparing; /* for the thin page, and posters */
} Scenery;

/* From 0 to 1. Each `question` has an answer of its own, which is always the same at one place. */
static inline float luck_at(int column, int row, int question)
{
    return scatter(column * 7919 + row * 104729 + question * 611953);
}

static inline bool is_earth(CourseTile tile)
{
    return tile.kind == ROCK || tile.kind == ICE || tile.kind == FALSE_ROCK || is_belt(tile.kind);
}

static inline bool is_ramp(CourseTile tile)
{
    return tile.run && !is_stairs(tile.kind);
}

/* zones.c */
Scenery dash_scenery(const DashView *view, const Scene *scene, Rect seen);
Daylight dash_usual_daylight(Zone zone);

/* backdrop.c */
/* Draws one of the zone's list of that name, such as "small". A luck of 1 or more draws nothing. */
void dash_draw_one_of(const Scenery *scenery, const char *zone, const char *list, float luck, Stance stance);
/* The horizon is placed for a stage whose lowest ground is at `ground_y`. */
void dash_draw_distance(const Scenery *scenery, float ground_y);

/* terrain.c */
void dash_for_each_tile(const Scenery *scenery, void (*draw)(const Scenery *scenery, int column, int row));
bool dash_is_ground(const Course *course, int column, int row);
/* It is rock with rock on every side, and `depth` tiles of that above it. */
bool dash_is_deep(const Course *course, int column, int row, int depth);
/* The ground with its props. */
void dash_draw_land(const Scenery *scenery);

/* props.c */
void dash_draw_props(const Scenery *scenery);
void dash_draw_buried(const Scenery *scenery, int column, int row);
void dash_draw_foreground(const Scenery *scenery);
