/* Where the signs go. No stage file has one in it: each lesson gets a sign in the first act that has its
 * thing, on the ground a little before that. So they follow the stages as those change. */
#include "games/dash/view/signs.h"

#include "base/memory.h"
#include "games/dash/view/lessons.h"

#include <string.h>

/* Tiles. */
enum {
    SIGN_LEAD = 6,     /* before its thing */
    FOE_SIGN_LEAD = 8, /* before a foe, which does not wait */
    SIGN_SPACING = 10, /* from another, which is a second's run */
    HEIGHT_COST = 3,   /* a tile above or below the thing is as bad as so many to its side */
    CROWDING_COST = 20,
    LEDGE_COST = 20, /* a newcomer keeps to the low road */
};

typedef struct {
    int column, row;
} Place;

/* A stage may double back, so "first" and "before" go by the number of steps from the start. */
typedef struct {
    const Course *course;
    uint16_t steps[MOST_MAP_ROWS][MOST_MAP_COLUMNS]; /* 1 at the start, and 0 where nobody gets */
    Place queue[MOST_MAP_ROWS * MOST_MAP_COLUMNS];
    int queued;
} Survey;

static Place place_of(Spot foot)
{
    return (Place){foot.x / TILE, (foot.y - 1) / TILE};
}

static bool is_wall(int kind)
{
    return kind == ROCK || kind == ICE;
}

static void reach(Survey *survey, Place place, int steps)
{
    const Course *course = survey->course;
    if (place.column < 0 || place.column >= course->columns || place.row < 0 || place.row >= course->rows
        || survey->steps[place.row][place.column])
        return;
    survey->steps[place.row][place.column] = (uint16_t)steps;
    if (!is_wall(course->tiles[place.row][place.column].kind))
        survey->queue[survey->queued++] = place;
}

/* As water would spread from the start, with no gravity: round walls, and through doors and teleporters. */
static void count_steps(Survey *survey)
{
    const Course *course = survey->course;
    reach(survey, place_of(course->flags[0]), 1);
    for (int i = 0; i < survey->queued; i++) {
        Place here = survey->queue[i];
        int steps = survey->steps[here.row][here.column] + 1;
        int link = link_of(course->tiles[here.row][here.column].kind);
        reach(survey, (Place){here.column - 1, here.row}, steps);
        reach(survey, (Place){here.column + 1, here.row}, steps);
        reach(survey, (Place){here.column, here.row - 1}, steps);
        reach(survey, (Place){here.column, here.row + 1}, steps);
        for (int end = 0; end < LINK_ENDS && link != NO_LINK; end++)
            reach(survey, place_of(course->links[link][end]), steps);
    }
}

static Span map_of(int stage, int rules_version)
{
    Span text = dash_stage_text(stage, rules_version);
    return span_after(text, span_find(text, "\nmap\n") + strlen("\nmap\n"));
}

/* Returns the steps to the first of those letters, or 0 if there is none. */
static int find_first(const Survey *survey, Span map, const char *letters, Place *first)
{
    int least = 0;
    for (int row = 0; map.size; row++) {
        Span line = span_cut(&map, '\n');
        for (int column = 0; column < (int)line.size; column++) {
            int steps = survey->steps[row][column];
            if (steps && (!least || steps < least) && strchr(letters, line.data[column])) {
                least = steps;
                *first = (Place){column, row};
            }
        }
    }
    return least;
}

static bool has_room_for_sign(const Course *course, Place place)
{
    int floor = course_tile(course, place.column, place.row + 1).kind;
    bool is_behind_start = place.column <= place_of(course->flags[0]).column;
    if ((!is_wall(floor) && floor != LEDGE) || is_behind_start)
        return false;
    for (int up = 0; up < 2; up++) {
        int kind = course_tile(course, place.column, place.row - up).kind;
        if (kind != AIR && kind != BONE && !is_water(kind))
            return false;
    }
    return true;
}

static int cost_of(const Signposts *signs, const Course *course, Place place, Place thing)
{
    int cost = abs(place.column - thing.column) + HEIGHT_COST * abs(place.row - thing.row);
    if (course_tile(course, place.column, place.row + 1).kind == LEDGE)
        cost += LEDGE_COST;
    for (int i = 0; i < signs->count; i++) {
        Place other = place_of(signs->list[i].foot);
        if (abs(other.column - place.column) + abs(other.row - place.row) < SIGN_SPACING)
            cost += CROWDING_COST;
    }
    return cost;
}

/* On the nearest ground that is far enough before the thing. */
static void put_up_sign(Signposts *signs, const Survey *survey, Span map, int index)
{
    const Lesson *lesson = &DASH_LESSONS[index];
    Place thing = {0};
    int thing_steps = find_first(survey, map, lesson->letters, &thing);
    int least_lead = lesson->foe ? FOE_SIGN_LEAD : SIGN_LEAD;
    int least_cost = INT32_MAX;
    if (lesson->beyond)
        least_lead = lesson->beyond;
    for (int i = 0; i < survey->queued && thing_steps; i++) {
        Place place = survey->queue[i];
        int lead = thing_steps - survey->steps[place.row][place.column];
        if (lesson->beyond)
            lead = -lead;
        if (lead <= 0 || abs(place.column - thing.column) < least_lead
            || !has_room_for_sign(survey->course, place))
            continue;
        int cost = cost_of(signs, survey->course, place, thing);
        if (cost >= least_cost)
            continue;
        least_cost = cost;
        signs->list[signs->count] =
            (Signpost){.foot = {place.column * TILE + TILE / 2, (place.row + 1) * TILE},
                       .thing = middle_of_tile(thing.column, thing.row),
                       .lesson = index};
    }
    if (least_cost < INT32_MAX)
        signs->count++;
}

static bool has_any(const bool *is_met, const char *letters)
{
    while (*letters && !is_met[(uint8_t)*letters])
        letters++;
    return *letters != '\0';
}

static void note_letters(const Dash *dash, int stage, bool *is_met)
{
    Span map = map_of(stage, dash->rules_version);
    for (size_t i = 0; i < map.size && !dash_stage_ends_zone(stage); i++) /* a boss has a tip instead */
        is_met[(uint8_t)map.data[i]] = true;
}

void dash_put_up_signs(Signposts *signs, const Dash *dash)
{
    bool is_met_earlier[UINT8_MAX + 1] = {0}, is_met_here[UINT8_MAX + 1] = {0};
    Survey *survey = allocate(1, sizeof *survey);
    survey->course = &dash->course;
    count_steps(survey);
    for (int stage = 1; stage < dash->stage; stage++)
        note_letters(dash, stage, is_met_earlier);
    note_letters(dash, dash->stage, is_met_here);
    *signs = (Signposts){.stage = dash->stage};
    for (int i = 0; i < DASH_LESSON_COUNT && signs->count < MOST_SIGNS; i++)
        if (has_any(is_met_here, DASH_LESSONS[i].letters)
            && !has_any(is_met_earlier, DASH_LESSONS[i].letters))
            put_up_sign(signs, survey, map_of(dash->stage, dash->rules_version), i);
    free(survey);
}
