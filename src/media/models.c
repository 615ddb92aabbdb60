/* Reading .models files. */
#include "media/models.h"

#include "base/assets.h"
#include "base/exact.h"
#include "base/memory.h"
#include "media/loft.h"

#include <string.h>

enum { MOST_COLORS = 64, MOST_NUMBERS = 3 + 2 * MOST_SIDES + 1, USUAL_SIDES = 12 };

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

/* How a part is placed and copied. */
typedef struct {
    Mat3 tilt;
    int sides, around;
    float repeats[2][4]; /* how many, and the step */
    bool mirrors_x, mirrors_z, is_flat, is_loose;
} Manner;

static int take_numbers(Span *line, float *numbers, int most)
{
    int count = 0;
    while (count < most && line->size && line->data[0] <= '9')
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

static Manner read_manner(const Reading *reading, Span line)
{
    Manner manner = {mat3_of(NO_TURN), USUAL_SIDES, 1, {{1}, {1}}};
    while (line.size) {
        float numbers[4] = {0};
        Span word = take_word(&line);
        take_numbers(&line, numbers, 4);
        if (word_is(word, "tilt")) {
            Quat turn = quat_times(turn_about(UPWARD, numbers[1]), turn_about((Vec3){1, 0, 0}, numbers[0]));
            manner.tilt = mat3_of(quat_times(turn_about((Vec3){0, 0, 1}, numbers[2]), turn));
        } else if (word_is(word, "repeat")) {
            memcpy(manner.repeats[manner.repeats[0][0] > 1], numbers, sizeof numbers);
        } else if (word_is(word, "sides")) {
            manner.sides = clamp_int((int)numbers[0], 3, MOST_SIDES);
        } else if (word_is(word, "around")) {
            manner.around = (int)numbers[0];
        } else {
            bool *flag = word_is(word, "mx")   ? &manner.mirrors_x
                         : word_is(word, "mz") ? &manner.mirrors_z
                                               : NULL;
            flag = word_is(word, "flat") ? &manner.is_flat : word_is(word, "loose") ? &manner.is_loose : flag;
            if (!flag)
                asset_mistake(reading->asset, word, "no such word");
            *flag = true;
        }
    }
    return manner;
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

static void add_copies(Model *model, const Loft *loft, const Manner *manner, ModelVertex look)
{
    for (int copy = 0; copy < 4 * manner->around; copy++) {
        bool flips_x = copy & 1, flips_z = copy & 2;
        if (flips_x > manner->mirrors_x || flips_z > manner->mirrors_z)
            continue;
        int place = copy / 4;
        Loft turned = *loft;
        Mat3 turn = mat3_of(turn_about(UPWARD, 360 * (float)place / (float)manner->around));
        if (flips_x)
            loft_mirror(&turned, (Vec3){-1, 1, 1});
        if (flips_z)
            loft_mirror(&turned, (Vec3){1, 1, -1});
        move_loft(&turned, &turn, (Vec3){0});
        loft_add_to(&turned, model, look, !manner->is_flat);
    }
}

static void read_part(const Reading *reading, Model *model, Span form, Span line)
{
    Span color_name = take_word(&line);
    bool is_painted = word_is(color_name, "paint");
    Color color = is_painted ? WHITE : color_named(reading, color_name);
    float numbers[MOST_NUMBERS] = {0};
    int count = take_numbers(&line, numbers, MOST_NUMBERS) - 3;
    Manner manner = read_manner(reading, line);
    Loft loft = loft_for(reading, form, numbers + 3, count, manner.sides);
    ModelVertex look = {.is_loose = (int8_t)(manner.is_loose || manner.is_flat),
                        .color = {(uint8_t)(color >> 24), (uint8_t)(color >> 16), (uint8_t)(color >> 8)},
                        .is_painted = is_painted ? 255 : 0};
    if (!look.is_loose)
        model->is_ball = !model->vertex_count && word_is(form, "ball") && count == 1;
    const float *first = manner.repeats[0], *second = manner.repeats[1];
    for (int i = 0; i < (int)first[0]; i++) {
        for (int j = 0; j < (int)second[0]; j++) {
            Loft placed = loft;
            Vec3 place = along3((Vec3){numbers[0], numbers[1], numbers[2]},
                                (Vec3){first[1], first[2], first[3]}, (float)i);
            move_loft(&placed, &manner.tilt,
                      along3(place, (Vec3){second[1], second[2], second[3]}, (float)j));
            add_copies(model, &placed, &manner, look);
        }
    }
}

static void read_line(Reading *reading, Span line)
{
    Span word = take_word(&line);
    Model *model = &models[max_int(0, model_count - 1)];
    if (word_is(word, "color") && reading->color_count < MOST_COLORS) {
        reading->colors[reading->color_count].name = take_word(&line);
        reading->colors[reading->color_count++].color = (Color)word_number(line, 16) << 8 | 0xff;
    } else if (word_is(word, "model") && model_count < MOST_MODELS) {
        model = &models[model_count];
        model->index = model_count++;
        take_name(&line, model->id, sizeof model->id);
        for (int language = 0; language < LANGUAGE_COUNT; language++)
            take_name(&line, model->name[language], sizeof model->name[0]);
    } else if (word_is(word, "paints")) {
        while (line.size && model->paint_count < MOST_PAINTS)
            model->paints[model->paint_count++] = color_named(reading, take_word(&line));
    } else {
        read_part(reading, model, word, line);
    }
}

static void read_all(void)
{
    Reading reading = {0}; /* colours carry over from file to file */
    Span line;
    for (reading.asset = ASSETS; reading.asset->name; reading.asset++)
        for (Span text = reading.asset->bytes;
             asset_has_suffix(reading.asset, ".models") && take_asset_line(&text, &line);)
            read_line(&reading, line);
    for (Model *model = models; model < models + model_count; model++) {
        model->low = model->high = model->vertices[0].place;
        for (size_t i = 0; i < model->vertex_count; i++) {
            model->low = min3(model->low, model->vertices[i].place);
            model->high = max3(model->high, model->vertices[i].place);
        }
    }
}

const Model *model_at(int index)
{
    if (!model_count)
        read_all();
    return index < model_count ? &models[index] : NULL;
}

const Model *model_named(const char *id, size_t size)
{
    int index = 0;
    while (model_at(index) && !word_is((Span){id, size}, models[index].id))
        index++;
    return model_at(index);
}
