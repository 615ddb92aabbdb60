/* Boiling many touches down to the four of a manifold. */
#include "physics/contact.h"

static int furthest_from(const Touch *touches, int count, Vec3 from, float depth_worth)
{
    int furthest = 0;
    float most = -INFINITY;
    for (int i = 0; i < count; i++) {
        float worth = length3(sub3(touches[i].at, from)) - depth_worth * touches[i].gap;
        furthest = worth > most ? i : furthest;
        most = max_float(worth, most);
    }
    return furthest;
}

/* A deep one, the one furthest from it, and the furthest to either side. Of level touches the first must
 * be a true corner, or the four stand off centre and a tower leans: so it is itself found from across. */
static int choose_four(const Touch *touches, int count, Vec3 normal, Touch chosen[MANIFOLD_POINTS])
{
    const float depth_worth = 30; /* depth decides once the patch tilts by more than about two degrees */
    int across = furthest_from(touches, count, touches[0].at, 0);
    int first = furthest_from(touches, count, touches[across].at, depth_worth);
    int second = furthest_from(touches, count, touches[first].at, 0), left = 0, right = 0;
    float furthest = square3(sub3(touches[second].at, touches[first].at)), leftmost = 0, rightmost = 0;
    Vec3 aside = cross3(normal, sub3(touches[second].at, touches[first].at));
    for (int i = 0; i < count; i++) {
        float side = dot3(aside, sub3(touches[i].at, touches[first].at));
        left = side > leftmost * 1.001f ? i : left;
        right = side < rightmost * 1.001f ? i : right;
        leftmost = max_float(side, leftmost);
        rightmost = min_float(side, rightmost);
    }
    int kept = 0;
    chosen[kept++] = touches[first];
    chosen[kept++] = touches[second];
    if (leftmost > 0.01f * furthest)
        chosen[kept++] = touches[left];
    if (rightmost < -0.01f * furthest)
        chosen[kept++] = touches[right];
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
