/* Reading .models files. */
#include "media/models.h"

#include "base/assets.h"
#include "base/exact.h"
#include "base/memory.h"
#include "media/shaping.h"

enum { MOST_COLORS = 64, USUAL_SIDES = 12, FEWEST_SIDES = 3 };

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

/* The words after a part's numbers say how it is turned and copied. */
static void read_options(const Reading *reading, Span line, ModelPart *part)
{
    while (line.size > 0) {
        float numbers[4] = {0};
        Span word = take_word(&line);
        take_numbers(&line, numbers, COUNT_OF(numbers));
        if (word_is(word, "tilt")) {
            part->tilt = tilt_by((Vec3){numbers[0], numbers[1], numbers[2]});
        } else if (word_is(word, "repeat")) {
            PartRepeat repeat = {.count = (int)numbers[0], .step = {numbers[1], numbers[2], numbers[3]}};
            if (part->first_repeat.count > 1)
                part->second_repeat = repeat;
            else
                part->first_repeat = repeat;
        } else if (word_is(word, "sides")) {
            part->sides = clamp_int((int)numbers[0], FEWEST_SIDES, MOST_SIDES);
        } else if (word_is(word, "around")) {
            part->around = (int)numbers[0];
        } else if (word_is(word, "mx")) {
            part->mirrors_x = true;
        } else if (word_is(word, "mz")) {
            part->mirrors_z = true;
        } else if (word_is(word, "flat")) {
            part->is_flat = true;
            part->look.is_loose = true;
        } else if (word_is(word, "loose")) {
            part->look.is_loose = true;
        } else {
            asset_mistake(reading->asset, word, "no such word");
        }
    }
}

static PartForm form_named(const Reading *reading, Span name, int size_count)
{
    static const struct {
        const char *name;
        int fewest_numbers;
    } forms[] = {
        [FORM_BOX] = {"box", 3},   [FORM_ROUND] = {"round", 4}, [FORM_BALL] = {"ball", 1},
        [FORM_RING] = {"ring", 2}, [FORM_PRISM] = {"prism", 7},
    };
    for (int form = 0; form < COUNT_OF(forms); form++)
        if (word_is(name, forms[form].name) && size_count >= forms[form].fewest_numbers)
            return (PartForm)form;
    asset_mistake(reading->asset, name, "no such form, or too few numbers for it");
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
    ModelPart part = {
        .look = look_of_color(reading, take_word(&line)),
        .tilt = mat3_of(NO_TURN),
        .sides = USUAL_SIDES,
        .around = 1,
        .first_repeat = {.count = 1},
        .second_repeat = {.count = 1},
    };
    float place[3] = {0};
    take_numbers(&line, place, COUNT_OF(place));
    part.place = (Vec3){place[0], place[1], place[2]};
    part.size_count = take_numbers(&line, part.size, COUNT_OF(part.size));
    read_options(reading, line, &part);
    part.form = form_named(reading, form, part.size_count);
    if (!part.look.is_loose) /* a sphere that comes first makes it a ball, and any other part undoes that */
        model->is_ball = model->vertex_count == 0 && part.form == FORM_BALL && part.size_count == 1;
    shape_part(model, &part, 0, model);
    model->parts = grow(model->parts, &model->part_capacity, model->part_count + 1, sizeof part);
    model->parts[model->part_count++] = part;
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
