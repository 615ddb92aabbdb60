/* Reading a .solids file. */
#include "games/hole/rules/solids.h"

#include "base/exact.h"
#include "physics/physics.h"

enum { FEWEST_HULL_POINTS = 4 };

/* Not strtof, which follows the locale. Here the digits and the power of ten are whole numbers that a double
 * holds, and a division is rounded in the same way everywhere. */
bool parse_decimal(Span word, float *number)
{
    bool is_negative = span_starts_with(word, "-");
    if (is_negative)
        word = span_after(word, 1);
    double digits = 0, divisor = 1;
    bool is_past_point = false;
    for (size_t i = 0; i < word.size; i++) {
        char letter = word.data[i];
        if (letter == '.' && !is_past_point) {
            is_past_point = true;
            continue;
        }
        if (letter < '0' || letter > '9')
            return false;
        digits = 10 * digits + (letter - '0');
        if (is_past_point)
            divisor *= 10;
    }
    *number = (float)(digits / divisor);
    if (is_negative)
        *number = -*number;
    return word.size > 0;
}

Vec3 point_on_circle(float y, float radius, int index)
{
    float degrees = 360 * ((float)index + 0.5f) / CIRCLE_POINTS;
    return (Vec3){radius * exact_cosine(degrees), y, radius * exact_sine(degrees)};
}

Vec3 opposite_point(Vec3 point)
{
    return (Vec3){0 - point.x, point.y, 0 - point.z}; /* not -x, which would make a negative zero of 0 */
}

Bounds bounds_of(const Vec3 *points, int count)
{
    Bounds bounds = {.low = points[0], .high = points[0]};
    for (int i = 1; i < count; i++) {
        bounds.low = min3(bounds.low, points[i]);
        bounds.high = max3(bounds.high, points[i]);
    }
    return bounds;
}

const Solid *solid_named(const Solids *solids, Span name)
{
    for (int i = 0; i < solids->count; i++)
        if (span_equals(solids->list[i].name, name))
            return &solids->list[i];
    return NULL;
}

static float take_decimal(const Asset *file, Span *line)
{
    Span word = take_word(line);
    float number = 0;
    if (!parse_decimal(word, &number))
        asset_mistake(file, word, "a number is wanted");
    return number;
}

static Vec3 take_vector(const Asset *file, Span *line)
{
    Vec3 vector;
    vector.x = take_decimal(file, line);
    vector.y = take_decimal(file, line);
    vector.z = take_decimal(file, line);
    return vector;
}

static void add_point(const Asset *file, Solid *solid, Vec3 point)
{
    if (solid->point_count == MOST_SOLID_POINTS)
        asset_mistake(file, solid->name, "it has too many points");
    solid->points[solid->point_count++] = point;
}

/* A height, and then the x and z of each point at that height. */
static void read_points(const Asset *file, Solid *solid, Span line)
{
    Vec3 point = {.y = take_decimal(file, &line)};
    while (line.size > 0) {
        point.x = take_decimal(file, &line);
        point.z = take_decimal(file, &line);
        add_point(file, solid, point);
    }
}

/* The same, and then the point opposite each of those. */
static void read_half(const Asset *file, Solid *solid, Span line)
{
    int first = solid->point_count;
    read_points(file, solid, line);
    int end = solid->point_count;
    for (int i = first; i < end; i++)
        add_point(file, solid, opposite_point(solid->points[i]));
}

static void read_circle(const Asset *file, Solid *solid, Span line)
{
    float y = take_decimal(file, &line);
    float radius = take_decimal(file, &line);
    for (int i = 0; i < CIRCLE_POINTS; i++)
        add_point(file, solid, point_on_circle(y, radius, i));
}

static void read_shape_line(const Asset *file, Solid *solid, Span word, Span line)
{
    if (word_is(word, "points")) {
        read_points(file, solid, line);
    } else if (word_is(word, "half")) {
        read_half(file, solid, line);
    } else if (word_is(word, "circle")) {
        read_circle(file, solid, line);
    } else if (word_is(word, "ball")) {
        solid->is_ball = true;
    } else if (word_is(word, "bounds")) {
        solid->bounds.low = take_vector(file, &line);
        solid->bounds.high = take_vector(file, &line);
    } else {
        asset_mistake(file, word, "no such word");
    }
}

static void begin_solid(Solids *solids, Span line)
{
    Span name = take_word(&line);
    if (solids->count == MOST_SOLIDS)
        asset_mistake(&solids->file, name, "there are too many solids");
    if (solid_named(solids, name))
        asset_mistake(&solids->file, name, "there is a solid of that name already");
    Solid *solid = &solids->list[solids->count];
    solid->index = solids->count;
    solid->name = name;
    solid->paint_count = word_number(take_word(&line), 10);
    solid->full_size = take_vector(&solids->file, &line);
    solids->count++;
}

/* Works out what the file leaves unsaid. */
static void finish_solid(const Asset *file, Solid *solid)
{
    if (solid->point_count < FEWEST_HULL_POINTS)
        asset_mistake(file, solid->name, "it needs at least four points");
    bool has_bounds = solid->bounds.high.y > solid->bounds.low.y;
    if (!has_bounds)
        solid->bounds = bounds_of(solid->points, solid->point_count);
    if (solid->is_ball)
        solid->centre = scale3(add3(solid->bounds.low, solid->bounds.high), 0.5f);
    else
        solid->centre = hull_centre(solid->points, solid->point_count);
}

void read_solids(Solids *solids, Asset file)
{
    Span text = file.bytes, line = file.bytes;
    solids->file = file;
    take_asset_line(&text, &line);
    Span mark = take_word(&line);
    if (!word_is(mark, "solids") || word_number(line, 10) != SOLIDS_FORMAT)
        asset_mistake(&file, mark, "it must begin with 'solids 1'");

    while (take_asset_line(&text, &line)) {
        Span word = take_word(&line);
        if (word_is(word, "solid"))
            begin_solid(solids, line);
        else if (solids->count > 0)
            read_shape_line(&file, &solids->list[solids->count - 1], word, line);
        else
            asset_mistake(&file, word, "a 'solid' line must come first");
    }
    for (int i = 0; i < solids->count; i++)
        finish_solid(&file, &solids->list[i]);
}
