/* exploring.h: every place in a stage that the hero can reach, and the moves that lead from one to another.
 *
 * The moves are played in the real rules, but there are far too many states to visit. So it keeps one state
 * for each tile and rough speed, and the stage is made simpler:
 *   - There are no foes. Where one could fire a missile, iron walls are open. A boss's home counts as the
 * goal.
 *   - Spikes and water count as ways to die, but stop nobody: the hero has a star and never runs out of
 * breath. It may therefore miss a place that takes a bounce off a foe, or a very exact jump. */
#pragma once

#include "games/dash/rules/rules.h"

/* Where every move ends that reaches the goal, or could kill. They are the first two places. */
enum { PLACE_GOAL, PLACE_DEATH, PLACE_START };

typedef struct {
    Spot spot;       /* of the hero's feet */
    bool is_restful; /* the hero stands, swims or climbs there, rather than flying through */
    bool is_swept;   /* wind or a current has hold of the hero */
} Whereabouts;

typedef struct {
    int from, to;
    uint16_t flags;  /* a bit for each that counted on the way */
    uint8_t buttons; /* that were held */
    bool crosses_false_rock;
} Passage;

typedef struct {
    Whereabouts *places;
    size_t place_count, place_capacity;
    Passage *passages;
    size_t passage_count, passage_capacity;
} Survey;

enum { MOST_PLACES = 1 << 20 };

/* A quick survey ends each move at the first other place, and goes on from the state that it keeps for that
 * one. That can lose a way that a steady hand would find. A thorough one holds each move for longer as well.
 */
typedef enum { SURVEY_QUICK, SURVEY_THOROUGH } Care;

/* `dash` is at the start of its race. False if the stage has more than MOST_PLACES. */
bool survey_stage(const Dash *dash, Care care, Survey *survey);
void survey_free(Survey *survey);
