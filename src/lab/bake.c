/* oraksil-lab bake: finds a hull for each model, and writes it down briefly but exactly. */
#include "lab/bake.h"

#include "base/exact.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "games/hole/rules/solids.h"
#include "media/models.h"
#include "media/text.h"

#include <stdio.h>
#include <string.h>

/* ---- Sets ---- */

enum { MOST_BEARINGS = 12, MOST_DECIMALS = 20 };

typedef struct {
    const char *word; /* on the command line; NULL if its solids are not baked */
    const char *file; /* of its models. The town has all those that no other set does */
    int bearings;
    float coarseness; /* multiplies each sweep's `closest` */
    bool is_rounded;  /* to whole numbers, which makes a far shorter file */
} Recipe;

static const Recipe RECIPES[SOLID_SETS] = {
    [SET_TOWN] = {.word = "hole", .bearings = MOST_BEARINGS, .coarseness = 1},
    [SET_MARKET] = {.word = "market",
                    .file = "hole/market.models",
                    .bearings = 8,
                    .coarseness = 2.5f,
                    .is_rounded = true},
    [SET_CITY] = {.file = "hole/masonry.models"},
};

static bool file_has_model(const char *file, const Model *model)
{
    Span text = asset_named(ASSETS, file), line;
    while (take_asset_line(&text, &line))
        if (word_is(take_word(&line), "model") && word_is(take_word(&line), model->id))
            return true;
    return false;
}

SolidSet set_of_model(const Model *model)
{
    for (SolidSet set = 0; set < SOLID_SETS; set++)
        if (RECIPES[set].file && file_has_model(RECIPES[set].file, model))
            return set;
    return SET_TOWN;
}

/* SOLID_SETS if there is none. */
static SolidSet set_called(const char *word)
{
    for (SolidSet set = 0; set < SOLID_SETS; set++)
        if (RECIPES[set].word && strcmp(word, RECIPES[set].word) == 0)
            return set;
    return SOLID_SETS;
}

/* ---- Measuring ---- */

/* A hull is the model's furthest point in each of its recipe's bearings, at each of these slopes. A point is
 * dropped if it is close to an earlier one, since fewer corners collide faster. So bottom and top come first
 * and keep finer detail: things stand on those. */
static const struct {
    float slope;   /* upward, for each 1 sideways */
    float closest; /* a share of the model's size from corner to corner */
} SWEEPS[] = {
    {.slope = -400, .closest = 0.03f}, {.slope = 400, .closest = 0.03f}, {.slope = 0, .closest = 0.06f},
    {.slope = -1, .closest = 0.06f},   {.slope = 1, .closest = 0.06f},
};

_Static_assert(MOST_BEARINGS *COUNT_OF(SWEEPS) <= MOST_SOLID_POINTS,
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

static Vec3 rounded(Vec3 point)
{
    return (Vec3){roundf(point.x), roundf(point.y), roundf(point.z)};
}

static Solid measure(const Model *model, const Recipe *recipe)
{
    Solid solid = {
        .name = span_of(model->id),
        .paint_count = model->paint_count,
        .full_size = sub3(model->high, model->low),
        .is_ball = model->is_ball,
    };
    if (recipe->is_rounded)
        solid.full_size = rounded(solid.full_size);
    Vec3 found[MOST_SOLID_POINTS]; /* the dropped ones too */
    int found_count = 0;
    for (int sweep = 0; sweep < COUNT_OF(SWEEPS); sweep++) {
        float closest = recipe->coarseness * SWEEPS[sweep].closest * length3(solid.full_size);
        for (int i = 0; i < recipe->bearings; i++) {
            float degrees = 360 * ((float)i + 0.5f) / (float)recipe->bearings;
            Vec3 direction = {exact_cosine(degrees), SWEEPS[sweep].slope, exact_sine(degrees)};
            Vec3 point = furthest_point(model, direction);
            if (recipe->is_rounded)
                point = rounded(point);
            found[found_count++] = point;
            if (!has_point_near(&solid, point, closest))
                solid.points[solid.point_count++] = point;
        }
    }
    solid.bounds = bounds_of(found, found_count);
    if (recipe->is_rounded) /* this needs no line in the file */
        solid.bounds = bounds_of(solid.points, solid.point_count);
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

void bake_solids(Buffer *text, SolidSet set)
{
    const Recipe *recipe = &RECIPES[set];
    buffer_printf(text, "solids %d\n", SOLIDS_FORMAT);
    buffer_printf(text, "# Made by `oraksil-lab bake %s`. Replays depend on every digit: see docs/hole.md.\n",
                  recipe->word);
    for (int i = 0; model_at(i); i++) {
        if (set_of_model(model_at(i)) != set)
            continue;
        Solid solid = measure(model_at(i), recipe);
        write_solid(text, &solid);
    }
}

int bake_command(const Arguments *arguments)
{
    const char *word = arguments->words[1];
    SolidSet set = set_called(word);
    if (set == SOLID_SETS) {
        Problem problem;
        fail(&problem, "bake: '%s'에는 구울 것이 없습니다 (있는 것: hole, market)",
             "there is nothing to bake for '%s' (there is for: hole, market)",
             utf8_excerpt(span_of(word), 24).text);
        return report_misuse(arguments, &problem);
    }
    Buffer text = {0};
    bake_solids(&text, set);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    return EXIT_OK;
}
