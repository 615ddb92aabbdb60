#include "media/shaping.h"

#include "base/exact.h"
#include "base/memory.h"

enum {
    FEWEST_COARSE_SIDES = 4,
    FEWEST_SMOOTH_SIDES = 7, /* with fewer, a part is meant to show its corners */
};
/* The corners of a polygon of n sides stand out beyond its sides by this many radii, over n squared. */
static const float POLYGON_ERROR = 4.9f;
/* A flat ball is a stripe or a spot. It cuts its host at a slant, so its edge moves further than its skin. */
static const float SPOT_ERROR = 2;

/* Of the tolerance, for leaving out rings. A decal that sank by as much would vanish into its host. */
static const float RING_SHARE = 0.5f, DECAL_RING_SHARE = 0.15f;

static float lathed_radius(const ModelPart *part)
{
    float radius = 0;
    if (part->form == FORM_ROUND)
        for (int i = 0; i < part->size_count; i += 2)
            radius = max_float(radius, part->size[i]);
    if (part->form == FORM_BALL)
        for (int i = 0; i < part->size_count; i++)
            radius = max_float(radius, part->size[i] * (part->is_flat ? SPOT_ERROR : 1));
    if (part->form == FORM_RING)
        radius = part->size[0] + part->size[1];
    return radius;
}

/* Parts that have as many sides as each other go on doing so, or a can would poke through its label. The
 * number is even, so that each face has one opposite it. */
static int sides_within(const Model *model, const ModelPart *part, float tolerance)
{
    float own = lathed_radius(part), radius = own;
    for (size_t i = 0; i < model->part_count; i++) {
        float other = lathed_radius(&model->parts[i]);
        if (model->parts[i].sides == part->sides && other < 2.5f * own)
            radius = max_float(radius, other);
    }
    for (int sides = FEWEST_COARSE_SIDES; sides < part->sides; sides += 2)
        if (POLYGON_ERROR * radius < tolerance * (float)(sides * sides))
            return sides;
    return part->sides;
}

static float perimeter_of_polygon(int sides)
{
    return (float)sides * exact_sine(180 / (float)sides);
}

static Loft lathed_loft(const Model *model, const ModelPart *part, float tolerance)
{
    int sides = part->sides;
    if (tolerance > 0)
        sides = sides_within(model, part, tolerance);
    /* With fewer sides it would look thinner. */
    float widening = perimeter_of_polygon(part->sides) / perimeter_of_polygon(sides);
    Loft loft;
    if (part->form == FORM_BALL) {
        loft = loft_ball(part->size, part->size_count, sides);
    } else if (part->form == FORM_RING) {
        loft = loft_ring(part->size, part->size_count, sides);
    } else {
        loft = loft_round(part->size, part->size_count, sides);
    }
    if (tolerance > 0 && part->form != FORM_BALL)
        loft_drop_rings(&loft, tolerance * (part->is_flat ? DECAL_RING_SHARE : RING_SHARE));
    if (sides < part->sides) {
        loft.extra_outline = (int8_t)(200 * (widening - 1));
        float heightening = 1;
        if (part->form == FORM_BALL) {
            heightening = sqrtf(widening);
            widening *= heightening;
        }
        loft_stretch(&loft, (Vec3){widening, heightening, widening});
        loft.is_smooth_round = part->sides >= FEWEST_SMOOTH_SIDES;
        loft.is_smooth_upward = loft.is_smooth_round && part->form == FORM_BALL;
    }
    return loft;
}

static void move_loft(Loft *loft, const Mat3 *turn, Vec3 shift)
{
    for (int i = 0; i < loft->rings; i++)
        for (int j = 0; j < loft->sides; j++)
            loft->points[i][j] = add3(mat3_apply(turn, loft->points[i][j]), shift);
}

/* Adds it and its mirror images, at each of its places round the upright axis. */
static void add_copies(Model *model, const Loft *loft, const ModelPart *part)
{
    static const struct {
        bool flips_x, flips_z;
    } images[] = {{0}, {.flips_x = true}, {.flips_z = true}, {.flips_x = true, .flips_z = true}};
    for (int place = 0; place < part->around; place++) {
        Mat3 turn = mat3_of(turn_about(UPWARD, 360 * (float)place / (float)part->around));
        for (int i = 0; i < COUNT_OF(images); i++) {
            if ((images[i].flips_x && !part->mirrors_x) || (images[i].flips_z && !part->mirrors_z))
                continue;
            Loft copy = *loft;
            if (images[i].flips_x)
                loft_mirror(&copy, (Vec3){-1, 1, 1});
            if (images[i].flips_z)
                loft_mirror(&copy, (Vec3){1, 1, -1});
            move_loft(&copy, &turn, (Vec3){0});
            loft_add_to(&copy, model, part->look, !part->is_flat);
        }
    }
}

int shape_part(const Model *model, const ModelPart *part, float tolerance, Model *shaped)
{
    Loft loft;
    if (part->form == FORM_BOX)
        loft = loft_box(part->size, part->size_count, tolerance);
    else if (part->form == FORM_PRISM)
        loft = loft_prism(part->size, part->size_count);
    else
        loft = lathed_loft(model, part, tolerance);

    PartRepeat first = part->first_repeat, second = part->second_repeat;
    for (int i = 0; i < first.count; i++) {
        Vec3 row_start = along3(part->place, first.step, (float)i);
        for (int j = 0; j < second.count; j++) {
            Loft placed = loft;
            move_loft(&placed, &part->tilt, along3(row_start, second.step, (float)j));
            add_copies(shaped, &placed, part);
        }
    }
    return first.count * second.count * part->around * (part->mirrors_x ? 2 : 1) * (part->mirrors_z ? 2 : 1);
}
