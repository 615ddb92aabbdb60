/* A breadth-first search over a grid, which never steps into more danger than it is in. */
#include "games/hole/bots/chart.h"

#include "base/memory.h"

static const float DANGER_A_METRE = 40;

static float cell_width(const Chart *chart)
{
    return 2 * chart->radius
           / (CHART_SIDE - 3); /* a border stays outside, so every cell inside has neighbours */
}

static int column_at(const Chart *chart, float x)
{
    return (int)clamp_float(x / cell_width(chart) + CHART_SIDE / 2.0f, 1, CHART_SIDE - 2);
}

static int cell_at(const Chart *chart, Vec3 place)
{
    return column_at(chart, place.z) * CHART_SIDE + column_at(chart, place.x);
}

static Vec3 middle_of(const Chart *chart, int cell)
{
    int row = cell / CHART_SIDE, column = cell % CHART_SIDE;
    Vec3 cells = {(float)column + 0.5f - CHART_SIDE / 2.0f, 0, (float)row + 0.5f - CHART_SIDE / 2.0f};
    return scale3(cells, cell_width(chart));
}

static void mark_disc(Chart *chart, Vec3 centre, float radius, bool is_goal)
{
    int left = column_at(chart, centre.x - radius), right = column_at(chart, centre.x + radius);
    int top = column_at(chart, centre.z - radius), bottom = column_at(chart, centre.z + radius);
    for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            int cell = row * CHART_SIDE + column;
            Vec3 middle = middle_of(chart, cell);
            float depth = radius - length2(middle.x - centre.x, middle.z - centre.z);
            if (depth <= 0)
                continue;
            if (is_goal)
                chart->is_goal[cell] = true;
            else
                chart->danger[cell] =
                    (uint8_t)clamp_int(1 + (int)(depth * DANGER_A_METRE), chart->danger[cell], UINT8_MAX);
        }
    }
}

void chart_add_danger(Chart *chart, Vec3 centre, float radius)
{
    mark_disc(chart, centre, radius, false);
}

void chart_add_goal(Chart *chart, Vec3 centre, float radius)
{
    mark_disc(chart, centre, radius, true);
}

/* Returns the nearest safe goal; or else the nearest of the safest cells. */
static int search(Chart *chart, int start)
{
    static const int steps[] = {
        1, -1, CHART_SIDE, -CHART_SIDE, CHART_SIDE + 1, CHART_SIDE - 1, 1 - CHART_SIDE, -1 - CHART_SIDE};
    int safest = start, queued = 0;
    chart->queue[queued++] = (int16_t)start;
    chart->is_reached[start] = true;
    for (int taken = 0; taken < queued; taken++) {
        int cell = chart->queue[taken];
        if (chart->is_goal[cell] && chart->danger[cell] == 0)
            return cell;
        if (chart->danger[cell] < chart->danger[safest])
            safest = cell;
        for (int i = 0; i < COUNT_OF(steps); i++) {
            int next = cell + steps[i];
            if (chart->is_reached[next] || chart->danger[next] > chart->danger[cell]
                || length3(middle_of(chart, next)) > chart->radius)
                continue;
            chart->is_reached[next] = true;
            chart->came_from[next] = (int16_t)cell;
            chart->queue[queued++] = (int16_t)next;
        }
    }
    return safest;
}

static bool is_clear_between(const Chart *chart, Vec3 from, Vec3 to)
{
    int danger = chart->danger[cell_at(chart, from)];
    int count = 1 + (int)(length3(sub3(to, from)) / cell_width(chart));
    for (int i = 1; i <= count; i++) {
        int here = chart->danger[cell_at(chart, along3(from, sub3(to, from), (float)i / (float)count))];
        if (here > danger)
            return false;
        danger = here;
    }
    return true;
}

Leg chart_first_leg(Chart *chart, Vec3 from)
{
    int start = cell_at(chart, from);
    int end = search(chart, start);
    int stop = end;
    while (stop != start && chart->came_from[stop] != start
           && !is_clear_between(chart, from, middle_of(chart, stop)))
        stop = chart->came_from[stop];
    return (Leg){.end = middle_of(chart, stop), .is_last = stop == end, .leads_to_goal = chart->is_goal[end]};
}
