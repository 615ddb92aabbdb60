/* oraksil-lab bake hole: finds a hull for each model, and writes it down briefly but exactly. */
#include "lab/bake.h"

#include "base/exact.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "games/hole/rules/solids.h"
#include "media/models.h"
#include "media/text.h"

#include <stdio.h>
#include <string.h>

/* ---- Measuring ---- */

enum { BEARINGS = 12, MOST_DECIMALS = 20 };

/* A hull is the model's furthest point in each of BEARINGS directions, at each of these slopes. A point is
 * dropped if it is close to an earlier one, since fewer corners collide faster. So bottom and top come first
 * and keep finer detail: things stand on those. */
static const struct {
    float slope;   /* upward, for each 1 sideways */
    float closest; /* a share of the model's size from corner to corner */
} SWEEPS[] = {
    {.slope = -400, .closest = 0.03f}, {.slope = 400, .closest = 0.03f}, {.slope = 0, .closest = 0.06f},
    {.slope = -1, .closest = 0.06f},   {.slope = 1, .closest = 0.06f},
};

_Static_assert(BEARINGS *COUNT_OF(SWEEPS) <= MOST_SOLID_POINTS,
               "a solid must hold every point that is found");

static Vec3 furthest_point(const Model *model, Vec3 direction)
{
    Vec3 furthest = {0};
    float most = -INFINITY;
    for (size_t i = 0; i < model->vertex_count; i++) {
        float distance = dot3(model->vertices[i].place, direction);
        if (distance > most && !model->vertices[i].is_loose) {
            most = distance;
            furthest = model->vertices[i].place;
        }
    }
    return furthest;
}

static bool has_point_near(const Solid *solid, Vec3 point, float distance)
{
    for (int i = 0; i < solid->point_count; i++)
        if (length3(sub3(point, solid->points[i])) <= distance)
            return true;
    return false;
}

static Solid measure(const Model *model)
{
    Solid solid = {
        .name = span_of(model->id),
        .paint_count = model->paint_count,
        .full_size = sub3(model->high, model->low),
        .is_ball = model->is_ball,
    };
    Vec3 found[MOST_SOLID_POINTS]; /* the dropped ones too */
    int found_count = 0;
    for (int sweep = 0; sweep < COUNT_OF(SWEEPS); sweep++) {
        for (int i = 0; i < BEARINGS; i++) {
            float degrees = 360 * ((float)i + 0.5f) / BEARINGS;
            Vec3 direction = {exact_cosine(degrees), SWEEPS[sweep].slope, exact_sine(degrees)};
            Vec3 point = furthest_point(model, direction);
            found[found_count++] = point;
            if (!has_point_near(&solid, point, SWEEPS[sweep].closest * length3(solid.full_size)))
                solid.points[solid.point_count++] = point;
        }
    }
    solid.bounds = bounds_of(found, found_count);
    return solid;
}

/* ---- Writing ---- */

/* With the fewest decimals that are read back as the same float. */
static void write_number(Buffer *text, float number)
{
    Label word = {"0"};
    float read_back = 0;
    for (int decimals = 0; decimals <= MOST_DECIMALS && read_back != number; decimals++) {
        word = text_format("%.*f", decimals, (double)number);
        parse_decimal(span_of(word.text), &read_back);
    }
    buffer_printf(text, " %s", word.text);
}

static void write_vector(Buffer *text, Vec3 vector)
{
    write_number(text, vector.x);
    write_number(text, vector.y);
    write_number(text, vector.z);
}

static bool are_equal(Vec3 a, Vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static bool is_circle(const Vec3 *points, int count, float radius)
{
    if (count != CIRCLE_POINTS)
        return false;
    for (int i = 0; i < count; i++)
        if (!are_equal(points[i], point_on_circle(points[0].y, radius, i)))
            return false;
    return true;
}

static bool second_half_is_opposite(const Vec3 *points, int count)
{
    if (count % 2 != 0)
        return false;
    for (int i = 0; i < count / 2; i++)
        if (!are_equal(points[count / 2 + i], opposite_point(points[i])))
            return false;
    return true;
}

static void write_points(Buffer *text, const char *word, const Vec3 *points, int count)
{
    buffer_printf(text, "%s", word);
    write_number(text, points[0].y);
    for (int i = 0; i < count; i++) {
        write_number(text, points[i].x);
        write_number(text, points[i].z);
    }
}

/* Points at one height, as the shortest kind of line that gives them exactly. */
static void write_layer(Buffer *text, const Vec3 *points, int count)
{
    float radius =
        roundf(100 * length2(points[0].x, points[0].z)) / 100; /* a guess: models use round numbers */
    if (is_circle(points, count, radius)) {
        buffer_printf(text, "circle");
        write_number(text, points[0].y);
        write_number(text, radius);
    } else if (second_half_is_opposite(points, count)) {
        write_points(text, "half", points, count / 2);
    } else {
        write_points(text, "points", points, count);
    }
    buffer_printf(text, "\n");
}

static void write_solid(Buffer *text, const Solid *solid)
{
    buffer_printf(text, "\nsolid %.*s %d", (int)solid->name.size, solid->name.data, solid->paint_count);
    write_vector(text, solid->full_size);
    buffer_printf(text, "\n");
    if (solid->is_ball)
        buffer_printf(text, "ball\n");

    Bounds of_points = bounds_of(solid->points, solid->point_count);
    if (!are_equal(of_points.low, solid->bounds.low) || !are_equal(of_points.high, solid->bounds.high)) {
        buffer_printf(text, "bounds");
        write_vector(text, solid->bounds.low);
        write_vector(text, solid->bounds.high);
        buffer_printf(text, "\n");
    }

    /* The points keep their order, since the physics numbers a hull's corners by it. */
    int first = 0;
    while (first < solid->point_count) {
        int end = first + 1;
        while (end < solid->point_count && solid->points[end].y == solid->points[first].y)
            end++;
        write_layer(text, &solid->points[first], end - first);
        first = end;
    }
}

void bake_solids(Buffer *text)
{
    buffer_printf(text, "solids %d\n", SOLIDS_FORMAT);
    buffer_printf(text,
                  "# Made by `oraksil-lab bake hole`. Replays depend on every digit: see docs/hole.md.\n");
    for (int i = 0; model_at(i); i++) {
        Solid solid = measure(model_at(i));
        write_solid(text, &solid);
    }
}

int bake_command(const Arguments *arguments)
{
    const char *game = arguments->words[1];
    if (strcmp(game, "hole") != 0) {
        Problem problem;
        fail(&problem, "bake: '%s'에는 구울 것이 없습니다 (있는 것: hole)",
             "there is nothing to bake for '%s' (there is for: hole)", utf8_excerpt(span_of(game), 24).text);
        return report_misuse(arguments, &problem);
    }
    Buffer text = {0};
    bake_solids(&text);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    return EXIT_OK;
}
