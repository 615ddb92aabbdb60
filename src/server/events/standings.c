/* Places, points and ranks. */
#include "server/events/standings.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* As qsort wants it: negative if the first comes first. */
static int higher_first(int64_t a, int64_t b)
{
    if (a == b)
        return 0;
    return a > b ? -1 : 1;
}

static int better_first(const Attempt *a, const Attempt *b)
{
    if (a->falls_short != b->falls_short)
        return a->falls_short ? 1 : -1;
    return higher_first(a->merit, b->merit);
}

Entrant *standings_add(Standings *standings, int64_t player, const char *name)
{
    standings->entrants =
        grow(standings->entrants, &standings->capacity, standings->count + 1, sizeof(Entrant));
    Entrant *entrant = &standings->entrants[standings->count++];
    *entrant = (Entrant){.player = player};
    snprintf(entrant->name, sizeof entrant->name, "%s", name);
    return entrant;
}

void offer_attempt(RoundResult *result, Attempt attempt)
{
    int order = better_first(&attempt, &result->best);
    if (!result->best.replay || order < 0 || (order == 0 && attempt.replay < result->best.replay))
        result->best = attempt;
}

static int count_those_with_a_result(const Standings *standings, int round_count)
{
    int count = 0;
    for (size_t i = 0; i < standings->count; i++) {
        for (int round = 0; round < round_count; round++) {
            if (standings->entrants[i].rounds[round].best.replay) {
                count++;
                break;
            }
        }
    }
    return count;
}

/* qsort gives the addresses of two items, and here the items are pointers. */
static int compare_results(const void *first, const void *second)
{
    const RoundResult *a = *(RoundResult *const *)first;
    const RoundResult *b = *(RoundResult *const *)second;
    return better_first(&a->best, &b->best);
}

static void place_round(Standings *standings, int round, int points_for_first)
{
    RoundResult **results = (RoundResult **)allocate(standings->count, sizeof(RoundResult *));
    size_t count = 0;
    for (size_t i = 0; i < standings->count; i++) {
        RoundResult *result = &standings->entrants[i].rounds[round];
        if (result->best.replay)
            results[count++] = result;
    }
    qsort((void *)results, count, sizeof(RoundResult *), compare_results);

    for (size_t i = 0; i < count; i++) {
        results[i]->place = (int)i + 1;
        if (i > 0 && better_first(&results[i - 1]->best, &results[i]->best) == 0)
            results[i]->place = results[i - 1]->place;
        results[i]->points = points_for_first - (results[i]->place - 1);
    }
    free((void *)results);
}

static int compare_entrants(const void *first, const void *second)
{
    const Entrant *a = first;
    const Entrant *b = second;
    if (a->points != b->points)
        return higher_first(a->points, b->points);
    return -higher_first(a->player, b->player);
}

void standings_rank(Standings *standings, int round_count)
{
    if (standings->count == 0)
        return;
    int points_for_first = count_those_with_a_result(standings, round_count);
    for (int round = 0; round < round_count; round++)
        place_round(standings, round, points_for_first);

    Entrant *entrants = standings->entrants;
    for (size_t i = 0; i < standings->count; i++) {
        entrants[i].points = 0;
        for (int round = 0; round < round_count; round++)
            entrants[i].points += entrants[i].rounds[round].points;
    }
    qsort(entrants, standings->count, sizeof(Entrant), compare_entrants);
    for (size_t i = 0; i < standings->count; i++) {
        entrants[i].rank = (int)i + 1;
        if (i > 0 && entrants[i].points == entrants[i - 1].points)
            entrants[i].rank = entrants[i - 1].rank;
    }
}

const Entrant *standings_find(const Standings *standings, int64_t player)
{
    for (size_t i = 0; i < standings->count; i++)
        if (standings->entrants[i].player == player)
            return &standings->entrants[i];
    return NULL;
}

void standings_copy(Standings *to, const Standings *from)
{
    to->count = from->count;
    if (from->count == 0)
        return;
    to->entrants = grow(to->entrants, &to->capacity, from->count, sizeof(Entrant));
    memcpy(to->entrants, from->entrants, from->count * sizeof(Entrant));
}

void standings_free(Standings *standings)
{
    free(standings->entrants);
    *standings = (Standings){0};
}
