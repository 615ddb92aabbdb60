/* Boiling many touches down to the four of a manifold. */
#include "physics/contact.h"

/* How much width a touch must add to the patch to be chosen over one that is a unit deeper. */
static const float FIRST_DEPTH_WORTH = 30, DEPTH_WORTH = 5;

/* The best of those that add more than `least_width`, or -1. */
static int best_touch(const Touch *touches, const float *widths, int count, float least_width,
                      float depth_worth)
{
    int best = -1;
    float most = -INFINITY;
    for (int i = 0; i < count; i++) {
        float worth = widths[i] > least_width ? widths[i] - depth_worth * touches[i].gap : -INFINITY;
        best = worth > most ? i : best;
        most = max_float(worth, most);
    }
    return best;
}

static void measure_from(Vec3 from, Vec3 normal, const Touch *touches, int count, float *widths)
{
    for (int i = 0; i < count; i++)
        widths[i] = length3(cross3(sub3(touches[i].at, from), normal));
}

/* A deep one, the one furthest from it, and the furthest to either side. Of level touches the first must
 * be a true corner, or the four stand off centre and a tower leans: so it too is found from afar. */
int choose_four(const Touch *touches, int count, Vec3 normal, Touch chosen[MANIFOLD_POINTS])
{
    float widths[MOST_TOUCHES];
    measure_from(touches[0].at, normal, touches, count, widths);
    chosen[0] = touches[max_int(0, best_touch(touches, widths, count, -1, FIRST_DEPTH_WORTH))];
    measure_from(chosen[0].at, normal, touches, count, widths);
    float span = 0;
    for (int i = 0; i < count; i++)
        span = max_float(span, widths[i]);
    int second = best_touch(touches, widths, count, 0.02f * span, DEPTH_WORTH), kept = 2;
    if (second < 0)
        return 1;
    chosen[1] = touches[second];
    Vec3 aside = unit3(cross3(normal, sub3(chosen[1].at, chosen[0].at)));
    for (int side = 0; side < 2; side++, aside = negate3(aside)) {
        for (int i = 0; i < count; i++)
            widths[i] = dot3(aside, sub3(touches[i].at, chosen[0].at));
        int best = best_touch(touches, widths, count, 0.01f * span, DEPTH_WORTH);
        if (best >= 0)
            chosen[kept++] = touches[best];
    }
    return kept;
}

/* Each old impulse goes to the nearest new point, so that a stack never loses its support. */
static void hand_on_impulses(const Manifold *old, Manifold *new, const Touch *touches, int count)
{
    for (int i = 0; i < (int)old->point_count; i++) {
        int nearest = 0;
        float least = INFINITY;
        for (int j = 0; j < count; j++) {
            float square = square3(sub3(touches[j].at, (Vec3){old->x[i], old->y[i], old->z[i]}));
            nearest = square < least ? j : nearest;
            least = min_float(square, least);
        }
        new->impulses[nearest] += old->impulses[i];
    }
    new->friction_impulse = old->friction_impulse;
    new->twist_impulse = old->twist_impulse;
}

/* A point counts for less the further it is from bearing any weight. */
static void find_centre(Manifold *manifold, const Touch *touches, int count)
{
    float weights[MANIFOLD_POINTS], total = 0, least = INFINITY;
    for (int i = 0; i < count; i++)
        least = min_float(least, touches[i].gap);
    for (int i = 0; i < count; i++) {
        float above = touches[i].gap - least;
        weights[i] = 1 / (1 + 4e4f * above * above); /* half at 5 mm */
        total += weights[i];
        manifold->centre = along3(manifold->centre, touches[i].at, weights[i]);
    }
    manifold->centre = scale3(manifold->centre, 1 / total);
    for (int i = 0; i < count; i++)
        manifold->twist_radius += weights[i] * length3(sub3(touches[i].at, manifold->centre));
    manifold->twist_radius /= total;
}

void renew_manifold(Manifold *manifold, Vec3 normal, const Touch *touches, int count)
{
    Touch chosen[MANIFOLD_POINTS];
    if (count > MANIFOLD_POINTS) {
        count = choose_four(touches, count, normal, chosen);
        touches = chosen;
    }
    Manifold new = {normal, (float)count};
    for (int i = 0; i < count; i++) {
        new.x[i] = touches[i].at.x;
        new.y[i] = touches[i].at.y;
        new.z[i] = touches[i].at.z;
        new.gaps[i] = touches[i].gap;
    }
    if (dot3(manifold->normal, normal) > 0.7f)
        hand_on_impulses(manifold, &new, touches, count);
    find_centre(&new, touches, count);
    *manifold = new;
}

void guard_centre(Manifold *manifold, const Shape *shape, float centre_gap)
{
    int count = (int)manifold->point_count, place = min_int(count, MANIFOLD_POINTS - 1);
    float unevenness = 0;
    for (int i = 1; i < count; i++)
        unevenness = max_float(unevenness, fabsf(manifold->gaps[i] - manifold->gaps[0]));
    if (shape->skin > 0 || (count == MANIFOLD_POINTS && unevenness < 0.1f * shape->radius))
        return; /* it lands squarely */
    manifold->x[place] = manifold->y[place] = manifold->z[place] = 0;
    manifold->gaps[place] = centre_gap - shape->inner_radius;
    manifold->point_count = (float)(place + 1);
}
