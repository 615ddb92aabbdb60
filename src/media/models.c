/* Reading .models files. */
#include "media/models.h"

#include "base/assets.h"
#include "base/exact.h"
#include "base/memory.h"
#include "media/loft.h"

enum { MOST_COLORS = 64, USUAL_SIDES = 12, FEWEST_SIDES = 3 };
/* A part's numbers are its place and then its size. A prism has most: a depth, and two a corner. */
enum { PLACE_NUMBERS = 3, MOST_NUMBERS = PLACE_NUMBERS + 1 + 2 * MOST_SIDES };

static Model models[MOST_MODELS];
static int model_count;

typedef struct {
    const Asset *asset;
    struct {
        Span name;
        Color color;
    } colors[MOST_COLORS];
    int color_count;
} Reading;

typedef struct {
    int count;
    Vec3 step;
} Repeat;

/* What the words after a part's numbers say: how it is turned and copied. */
typedef struct {
    Mat3 tilt;
    int sides, around;
    Repeat first_repeat, second_repeat;
    bool mirrors_x, mirrors_z, is_flat, is_loose;
} PartOptions;

/* Up to the next word, and returns how many. Digits and the minus sign come before every letter in ASCII. */
static int take_numbers(Span *line, float *numbers, int most)
{
    int count = 0;
    while (count < most && line->size > 0 && line->data[0] <= '9')
        numbers[count++] = (float)word_number(take_word(line), 10);
    return count;
}

static Color color_named(const Reading *reading, Span name)
{
    for (int i = 0; i < reading->color_count; i++)
        if (span_equals(reading->colors[i].name, name))
            return reading->colors[i].color;
    asset_mistake(reading->asset, name, "no such colour");
}

/* About x, then y, then z. */
static Mat3 tilt_by(Vec3 degrees)
{
    Quat turn = quat_times(turn_about(UPWARD, degrees.y), turn_about((Vec3){1, 0, 0}, degrees.x));
    return mat3_of(quat_times(turn_about((Vec3){0, 0, 1}, degrees.z), turn));
}

static PartOptions read_options(const Reading *reading, Span line)
{
    PartOptions options = {
        .tilt = mat3_of(NO_TURN),
        .sides = USUAL_SIDES,
        .around = 1,
        .first_repeat = {.count = 1},
        .second_repeat = {.count = 1},
    };
    while (line.size > 0) {
        float numbers[4] = {0};
        Span word = take_word(&line);
        take_numbers(&line, numbers, COUNT_OF(numbers));
        if (word_is(word, "tilt")) {
            options.tilt = tilt_by((Vec3){numbers[0], numbers[1], numbers[2]});
        } else if (word_is(word, "repeat")) {
            Repeat repeat = {.count = (int)numbers[0], .step = {numbers[1], numbers[2], numbers[3]}};
            if (options.first_repeat.count > 1)
                options.second_repeat = repeat;
            else
                options.first_repeat = repeat;
        } else if (word_is(word, "sides")) {
            options.sides = clamp_int((int)numbers[0], FEWEST_SIDES, MOST_SIDES);
        } else if (word_is(word, "around")) {
            options.around = (int)numbers[0];
        } else if (word_is(word, "mx")) {
            options.mirrors_x = true;
        } else if (word_is(word, "mz")) {
            options.mirrors_z = true;
        } else if (word_is(word, "flat")) {
            options.is_flat = true;
        } else if (word_is(word, "loose")) {
            options.is_loose = true;
        } else {
            asset_mistake(reading->asset, word, "no such word");
        }
    }
    return options;
}

static Loft loft_for(const Reading *reading, Span form, const float *size, int count, int sides)
{
    if (word_is(form, "box") && count >= 3)
        return loft_box(size, count);
    if (word_is(form, "round") && count >= 4)
        return loft_round(size, count, sides);
    if (word_is(form, "ball") && count >= 1)
        return loft_ball(size, count, sides);
    if (word_is(form, "ring") && count >= 2)
        return loft_ring(size, count, sides);
    if (word_is(form, "prism") && count >= 7)
        return loft_prism(size, count);
    asset_mistake(reading->asset, form, "no such form, or too few numbers for it");
}

static void move_loft(Loft *loft, const Mat3 *turn, Vec3 shift)
{
    for (int i = 0; i < loft->rings; i++)
        for (int j = 0; j < loft->sides; j++)
            loft->points[i][j] = add3(mat3_apply(turn, loft->points[i][j]), shift);
}

/* Adds it and its mirror images, at each of its places round the upright axis. */
static void add_copies(Model *model, const Loft *loft, const PartOptions *options, ModelVertex look)
{
    static const struct {
        bool flips_x, flips_z;
    } images[] = {{0}, {.flips_x = true}, {.flips_z = true}, {.flips_x = true, .flips_z = true}};
    for (int place = 0; place < options->around; place++) {
        Mat3 turn = mat3_of(turn_about(UPWARD, 360 * (float)place / (float)options->around));
        for (int i = 0; i < COUNT_OF(images); i++) {
            if ((images[i].flips_x && !options->mirrors_x) || (images[i].flips_z && !options->mirrors_z))
                continue;
            Loft copy = *loft;
            if (images[i].flips_x)
                loft_mirror(&copy, (Vec3){-1, 1, 1});
            if (images[i].flips_z)
                loft_mirror(&copy, (Vec3){1, 1, -1});
            move_loft(&copy, &turn, (Vec3){0});
            loft_add_to(&copy, model, look, !options->is_flat);
        }
    }
}

static void add_repeats(Model *model, const Loft *loft, Vec3 place, const PartOptions *options,
                        ModelVertex look)
{
    Repeat first = options->first_repeat, second = options->second_repeat;
    for (int i = 0; i < first.count; i++) {
        Vec3 row_start = along3(place, first.step, (float)i);
        for (int j = 0; j < second.count; j++) {
            Loft placed = *loft;
            move_loft(&placed, &options->tilt, along3(row_start, second.step, (float)j));
            add_copies(model, &placed, options, look);
        }
    }
}

/* A vertex with only its colour filled in. */
static ModelVertex look_of_color(const Reading *reading, Span name)
{
    bool is_painted = word_is(name, "paint");
    Color color = WHITE; /* which the shader tints with each copy's paint */
    if (!is_painted)
        color = color_named(reading, name);
    return (ModelVertex){
        .color = {(uint8_t)(color >> 24), (uint8_t)(color >> 16),
                  (uint8_t)(color >> 8)}, /* red, green, blue */
        .is_painted = is_painted ? UINT8_MAX : 0,
    };
}

static void read_part(const Reading *reading, Model *model, Span form, Span line)
{
    ModelVertex look = look_of_color(reading, take_word(&line));
    float numbers[MOST_NUMBERS] = {0};
    int size_count = take_numbers(&line, numbers, MOST_NUMBERS) - PLACE_NUMBERS;
    PartOptions options = read_options(reading, line);
    Loft loft = loft_for(reading, form, &numbers[PLACE_NUMBERS], size_count, options.sides);
    if (options.is_loose || options.is_flat)
        look.is_loose = true;
    else /* a sphere that comes first makes it a ball, and any other part that collides undoes that */
        model->is_ball = model->vertex_count == 0 && word_is(form, "ball") && size_count == 1;
    add_repeats(model, &loft, (Vec3){numbers[0], numbers[1], numbers[2]}, &options, look);
}

static void read_color(Reading *reading, Span line)
{
    Span name = take_word(&line);
    Color red_green_blue = (Color)word_number(line, 16);
    reading->colors[reading->color_count].name = name;
    reading->colors[reading->color_count].color = red_green_blue << 8 | 0xff; /* and fully opaque */
    reading->color_count++;
}

static void begin_model(Span line)
{
    Model *model = &models[model_count];
    model->index = model_count;
    take_name(&line, model->id, sizeof model->id);
    for (int language = 0; language < LANGUAGE_COUNT; language++)
        take_name(&line, model->name[language], sizeof model->name[language]);
    model_count++;
}

static void read_line(Reading *reading, Span line)
{
    Span word = take_word(&line);
    Model *newest = &models[max_int(0, model_count - 1)];
    if (word_is(word, "color") && reading->color_count < MOST_COLORS) {
        read_color(reading, line);
    } else if (word_is(word, "model") && model_count < MOST_MODELS) {
        begin_model(line);
    } else if (word_is(word, "paints")) {
        while (line.size > 0 && newest->paint_count < MOST_PAINTS)
            newest->paints[newest->paint_count++] = color_named(reading, take_word(&line));
    } else {
        read_part(reading, newest, word, line);
    }
}

static void measure_bounds(Model *model)
{
    model->low = model->vertices[0].place;
    model->high = model->vertices[0].place;
    for (size_t i = 0; i < model->vertex_count; i++) {
        model->low = min3(model->low, model->vertices[i].place);
        model->high = max3(model->high, model->vertices[i].place);
    }
}

static void read_all(void)
{
    Reading reading = {0}; /* colours carry over from file to file */
    for (const Asset *asset = ASSETS; asset->name; asset++) {
        if (!asset_has_suffix(asset, ".models"))
            continue;
        reading.asset = asset;
        Span text = asset->bytes, line;
        while (take_asset_line(&text, &line))
            read_line(&reading, line);
    }
    for (int i = 0; i < model_count; i++)
        measure_bounds(&models[i]);
}

const Model *model_at(int index)
{
    if (model_count == 0)
        read_all();
    return index < model_count ? &models[index] : NULL;
}

const Model *model_named(const char *id, size_t size)
{
    Span wanted = {.data = id, .size = size};
    for (int index = 0; model_at(index); index++)
        if (word_is(wanted, models[index].id))
            return &models[index];
    return NULL;
}
