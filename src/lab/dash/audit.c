/* `oraksil-lab audit dash`: looks for places that trap the hero, and for flags that can be missed.
 * exploring.h says how the stage is explored, and what that leaves out. */
#include "lab/dash/dash_lab.h"

#include "base/memory.h"
#include "games/dash/view/cast.h"
#include "games/dash/view/view.h"
#include "lab/dash/exploring.h"

#include <stdio.h>

enum {
    FELLOW_TILES = 30, /* flags within this of each other, across and down, stand at one point of the stage */
    SAME_FAULT_TILES = 8, /* places within this of one that has been told of are the same fault */
};

typedef struct {
    const Arguments *arguments;
    const Dash *dash;
    Survey survey;
    size_t *first_into; /* for each place, where the passages into it begin, once they are sorted */
    int faults;
    bool may_be_mistaken; /* some fault rests on finding no way, rather than on finding one */
    Buffer lines;         /* that tell of them */
} Audit;

/* Passages that are not to be taken. */
typedef struct {
    unsigned flags;
    bool false_rock;
} Closure;

/* ---- What leads where ---- */

static int by_end(const void *first, const void *second)
{
    const Passage *a = first;
    const Passage *b = second;
    return a->to != b->to ? a->to - b->to : a->from - b->from;
}

static void index_passages(Audit *audit)
{
    Survey *survey = &audit->survey;
    if (survey->passage_count)
        qsort(survey->passages, survey->passage_count, sizeof(Passage), by_end);
    audit->first_into = allocate(survey->place_count + 1, sizeof(size_t));
    for (size_t i = 0; i < survey->passage_count; i++)
        audit->first_into[survey->passages[i].to + 1]++;
    for (size_t place = 0; place < survey->place_count; place++)
        audit->first_into[place + 1] += audit->first_into[place];
}

enum { NOWHERE = -1 };

/* For each place, the next on a shortest way to the goal, or to a death too if that will do; or NOWHERE. It
 * searches backward from those. The caller frees it. */
static int *find_ways(const Audit *audit, bool death_will_do, Closure closed)
{
    const Survey *survey = &audit->survey;
    int *next = allocate(survey->place_count, sizeof *next);
    int *queue = allocate(survey->place_count, sizeof *queue);
    size_t queued = 0;
    for (size_t place = 0; place < survey->place_count; place++) {
        bool is_end = place == PLACE_GOAL || (place == PLACE_DEATH && death_will_do);
        next[place] = is_end ? (int)place : NOWHERE;
        if (is_end)
            queue[queued++] = (int)place;
    }
    for (size_t done = 0; done < queued; done++) {
        int place = queue[done];
        for (size_t i = audit->first_into[place]; i < audit->first_into[place + 1]; i++) {
            Passage passage = survey->passages[i];
            bool is_closed =
                (passage.flags & closed.flags) || (passage.crosses_false_rock && closed.false_rock);
            if (is_closed || next[passage.from] != NOWHERE)
                continue;
            next[passage.from] = place;
            queue[queued++] = passage.from;
        }
    }
    free(queue);
    return next;
}

/* ---- Faults ---- */

static int tiles_between(Spot a, Spot b)
{
    return max_int(abs(a.x - b.x), abs(a.y - b.y)) / TILE;
}

/* Of the tile that feet there stand in. */
static Label name_of_spot(const Audit *audit, Spot spot)
{
    return text_format(SAY(audit->arguments->language, "%d행 %d열", "row %d, column %d"),
                       (spot.y - 1) / TILE + 1, spot.x / TILE + 1);
}

static void tell(Audit *audit, Spot spot, const char *fault)
{
    buffer_printf(&audit->lines, "%s: %s\n", name_of_spot(audit, spot).text, fault);
    audit->faults++;
}

/* Tells of the marked places, but of only one in each neighbourhood. */
static void tell_of_places(Audit *audit, bool *is_marked, const char *fault)
{
    const Survey *survey = &audit->survey;
    for (size_t place = PLACE_START; place < survey->place_count; place++) {
        if (!is_marked[place])
            continue;
        Spot spot = survey->places[place].spot;
        tell(audit, spot, fault);
        for (size_t other = place; other < survey->place_count; other++)
            if (tiles_between(spot, survey->places[other].spot) <= SAME_FAULT_TILES)
                is_marked[other] = false;
    }
}

static bool sees_way_out(const Course *course, Spot spot)
{
    enum { FARTHEST = 16 }; /* tiles: more than the view shows it from */
    Hero hero = {.x = spot.x, .y = spot.y};
    for (int row = spot.y / TILE - FARTHEST; row <= spot.y / TILE + FARTHEST; row++)
        for (int column = spot.x / TILE - FARTHEST; column <= spot.x / TILE + FARTHEST; column++)
            if (course_tile(course, column, row).kind == FALSE_ROCK
                && (dash_false_rock_shows(&hero, column, row)
                    || dash_false_rock_leads_out(course, &hero, column, row)))
                return true;
    return false;
}

/* Marks where the hero comes to a stop who is swept along, and goes on holding one button. */
static void mark_where_swept(const Survey *survey, int button, bool *is_marked)
{
    int *after = allocate(survey->place_count, sizeof *after); /* PLACE_GOAL if the button leads nowhere */
    bool *is_followed = allocate(survey->place_count, sizeof(bool));
    for (size_t i = 0; i < survey->passage_count; i++)
        if (survey->passages[i].buttons == button && survey->passages[i].to >= PLACE_START)
            after[survey->passages[i].from] = survey->passages[i].to;
    for (int first = PLACE_START; first < (int)survey->place_count; first++) {
        if (!survey->places[first].is_swept)
            continue;
        for (int place = first; place != PLACE_GOAL && !is_followed[place]; place = after[place]) {
            is_followed[place] = true;
            if (after[place] == PLACE_GOAL)
                is_marked[place] = true;
        }
    }
    free(is_followed);
    free(after);
}

/* A hidden room is one whose only way out is through false rock. */
static void look_for_traps(Audit *audit)
{
    const Survey *survey = &audit->survey;
    Language language = audit->arguments->language;
    int *ways_out = find_ways(audit, true, (Closure){0});
    int *plain_ways_out = find_ways(audit, true, (Closure){.false_rock = true});
    bool *is_dead_end = allocate(survey->place_count, sizeof(bool));
    bool *looks_sealed = allocate(survey->place_count, sizeof(bool));
    bool *is_swept_in = allocate(survey->place_count, sizeof(bool));
    mark_where_swept(survey, HOLD_RIGHT, is_swept_in);
    mark_where_swept(survey, HOLD_LEFT, is_swept_in);
    for (size_t place = PLACE_START; place < survey->place_count; place++) {
        Whereabouts here = survey->places[place];
        bool is_hidden = here.is_restful && ways_out[place] != NOWHERE && plain_ways_out[place] == NOWHERE;
        is_dead_end[place] = here.is_restful && ways_out[place] == NOWHERE;
        looks_sealed[place] = is_hidden && !sees_way_out(&audit->dash->course, here.spot);
        is_swept_in[place] = is_swept_in[place] && is_hidden;
    }
    tell_of_places(audit, is_dead_end,
                   SAY(language, "막다른 곳입니다. 여기서는 골문에 갈 수도, 쓰러질 수도 없습니다",
                       "a dead end: neither the goal nor a death can be reached from here"));
    tell_of_places(audit, looks_sealed,
                   SAY(language,
                       "갇힌 것처럼 보입니다. 나가는 길은 가짜 바위뿐인데, 여기서는 드러나지 않습니다",
                       "it looks sealed: the only way out is false rock, which does not show from here"));
    audit->may_be_mistaken = audit->faults > 0;
    tell_of_places(audit, is_swept_in,
                   SAY(language,
                       "바람이나 물살에 밀려 모르는 새 들어오는 방인데, 나가는 길은 가짜 바위뿐입니다",
                       "wind or a current sweeps the hero into this room, whose only way out is false rock"));
    free(is_swept_in);
    free(looks_sealed);
    free(is_dead_end);
    free(plain_ways_out);
    free(ways_out);
}

static unsigned flag_and_fellows(const Course *course, int flag)
{
    unsigned flags = 0;
    for (int other = 1; other < course->flag_count; other++)
        if (tiles_between(course->flags[flag], course->flags[other]) <= FELLOW_TILES)
            flags |= 1u << other;
    return flags;
}

/* Right above or below a flag is the most telling place, so being to one side counts for more. */
static int remoteness(Spot from, Spot flag)
{
    enum { SIDEWAYS_WEIGHT = 8 };
    return SIDEWAYS_WEIGHT * abs(from.x - flag.x) + abs(from.y - flag.y);
}

/* Where the way from the start comes closest to a spot. */
static Spot closest_on_way(const Survey *survey, const int *next, Spot spot)
{
    Spot closest = survey->places[PLACE_START].spot;
    for (int place = PLACE_START; place != PLACE_GOAL; place = next[place]) {
        Spot here = survey->places[place].spot;
        if (remoteness(here, spot) < remoteness(closest, spot))
            closest = here;
    }
    return closest;
}

static void look_at_flag(Audit *audit, int flag)
{
    const Course *course = &audit->dash->course;
    int *next = find_ways(audit, false, (Closure){.flags = flag_and_fellows(course, flag)});
    if (next[PLACE_START] != NOWHERE) {
        Label by = name_of_spot(audit, closest_on_way(&audit->survey, next, course->flags[flag]));
        Label fault = text_format(
            SAY(audit->arguments->language, "%s로 지나가면 이 깃발도, 가까운 다른 깃발도 놓칩니다",
                "this flag can be passed, by %s, and neither it nor one near it counts"),
            by.text);
        tell(audit, course->flags[flag], fault.text);
    }
    free(next);
}

/* Without a way to the goal, what it says of flags would mean nothing. */
static void look_at_flags(Audit *audit)
{
    int *next = find_ways(audit, false, (Closure){0});
    bool reaches_goal = next[PLACE_START] != NOWHERE;
    free(next);
    audit->may_be_mistaken = audit->may_be_mistaken || !reaches_goal;
    if (!reaches_goal)
        tell(audit, audit->dash->course.flags[0],
             SAY(audit->arguments->language,
                 "적을 밟지 않고는 골문까지 가는 길을 찾지 못해, 깃발은 살피지 못했습니다",
                 "it found no way from here to the goal that needs no foe, so the flags were not checked"));
    for (int flag = 1; flag < audit->dash->course.flag_count && reaches_goal; flag++)
        look_at_flag(audit, flag);
}

static void forget(Audit *audit)
{
    free(audit->first_into);
    survey_free(&audit->survey);
    buffer_free(&audit->lines);
    *audit = (Audit){.arguments = audit->arguments, .dash = audit->dash};
}

static bool look_for_faults(Audit *audit, Care care)
{
    forget(audit);
    if (!survey_stage(audit->dash, care, &audit->survey))
        return false;
    index_passages(audit);
    look_for_traps(audit);
    look_at_flags(audit);
    return true;
}

static int audit_stage(Audit *audit)
{
    const Arguments *arguments = audit->arguments;
    bool fits = look_for_faults(audit, SURVEY_QUICK);
    if (fits && audit->may_be_mistaken)
        fits = look_for_faults(audit, SURVEY_THOROUGH);
    if (!fits) {
        Problem problem;
        fail(&problem, "살펴볼 곳이 %d군데를 넘습니다", "there are more than %d places to look at",
             MOST_PLACES);
        return report_failure(arguments, &problem);
    }
    fputs(buffer_text(&audit->lines), stdout);
    fflush(stdout);
    fprintf(
        stderr,
        SAY(arguments->language,
            "%s: 문제 %d개. 위치와 속도 %zu가지를 적 없이 살폈습니다. 아주 정확한 점프는 놓칠 수 있습니다\n",
            "%s: faults: %d, among %zu places and speeds. Foes are left out, and a very exact jump may be missed\n"),
        arguments->program, audit->faults, audit->survey.place_count - PLACE_START);
    return audit->faults ? EXIT_FAILED : EXIT_OK;
}

int audit_command(const Arguments *arguments)
{
    Run stage = {0};
    int status = open_stage(arguments, &stage);
    Audit audit = {.arguments = arguments, .dash = stage.state};
    if (status == EXIT_OK)
        status = audit_stage(&audit);
    forget(&audit);
    run_free(&stage);
    return status;
}
