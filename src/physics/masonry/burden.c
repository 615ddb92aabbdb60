/* Giving blocks that have just woken their loads at once.
 *
 * A contact is a spring, and bears nothing until it is pressed. Left to that, a tower would drop on waking,
 * and bounce. So its weight is handed down from the top, and each bed is given just so much mortar that it
 * bears its share as it lies. */
#include "physics/masonry/masonry.h"

#include "base/memory.h"

static const float STEEPEST_BED = 0.7f; /* the least that a bed's normal rises */
static const float CLOSED_GAP = 0.004f; /* metres */

/* A bed is sorted by one number: how far below TOP_LEVEL it is, and then its own number. */
enum { LEVELS_IN_A_METRE = 32, TOP_LEVEL = 2047, NUMBER_BITS = 20 };

static int upper_of(const Contact *contact)
{
    return contact->normal.y > 0 ? contact->b : contact->a;
}

static bool is_bed_of_new_mover(const World *world, const Contact *contact, const Patch *patch,
                                int first_slot)
{
    return fabsf(contact->normal.y) > STEEPEST_BED && slot_of(world, upper_of(contact)) >= first_slot
           && least_gap(patch) < CLOSED_GAP;
}

static void load_bed(Contact *contact, Patch *patch, float load)
{
    float stiffnesses[MANIFOLD_POINTS], total = 0, wanting = load, least = least_gap(patch);
    for (int i = 0; i < MANIFOLD_POINTS; i++) {
        Vec3 arm = {patch->x[i], patch->y[i], patch->z[i]};
        float give = patch->gives[0].moving + patch->gives[1].moving
                     + patch->gives[0].turning * square3(cross3(add3(arm, patch->between), contact->normal))
                     + patch->gives[1].turning * square3(cross3(arm, contact->normal));
        stiffnesses[i] =
            patch->gaps[i] < least + CLOSED_GAP ? SPRING_STIFFNESS * SPRING_STIFFNESS / SUBSTEP / give : 0;
        total += stiffnesses[i];
        wanting += stiffnesses[i] * patch->gaps[i];
    }
    contact->mortar = clamp_float(wanting / total, 0, MOST_MORTAR);
    for (int i = 0; i < MANIFOLD_POINTS; i++)
        contact->impulses[i] = stiffnesses[i] * clamp_float(contact->mortar - patch->gaps[i], 0, MOST_MORTAR);
}

void hand_down_burdens(World *world)
{
    Masonry *masonry = world->masonry;
    /* Those that have just woken come last, and have not yet moved. */
    size_t first_slot = world->moving.count + 1, count = world->moving.count + 1;
    while (first_slot > 1
           && square3(world->bodies[world->moving.ids[first_slot - 2]].state.motion.velocity) == 0)
        first_slot--;
    if (first_slot == count)
        return;
    masonry->burdens = grow(masonry->burdens, &masonry->burden_capacity, count, sizeof(Burden));
    Burden *burdens = memset(masonry->burdens, 0, count * sizeof(Burden));

    BodyList *beds = &world->found;
    beds->count = 0;
    for (size_t i = 0; i < masonry->contacts.count && i < 1 << NUMBER_BITS; i++) {
        const Contact *contact = &masonry->contacts.list[i];
        if (!is_bed_of_new_mover(world, contact, &masonry->patches[i], (int)first_slot))
            continue;
        float height = world->bodies[upper_of(contact)].state.motion.position.y;
        int depth = TOP_LEVEL - (int)clamp_float(height * LEVELS_IN_A_METRE, 0, TOP_LEVEL);
        list_add(beds, depth << NUMBER_BITS | (int)i);
        burdens[slot_of(world, upper_of(contact))].beds++;
    }
    list_sort(beds);
    for (size_t i = 0; i < beds->count; i++) {
        int number = beds->ids[i] & ((1 << NUMBER_BITS) - 1);
        Contact *contact = &masonry->contacts.list[number];
        int upper = upper_of(contact), lower = upper == contact->b ? contact->a : contact->b;
        Burden burden = burdens[slot_of(world, upper)];
        float share = (burden.mass + world->bodies[upper].shape->volume) / burden.beds;
        burdens[slot_of(world, lower)].mass += share;
        load_bed(contact, &masonry->patches[number], share * world->nature.gravity * SUBSTEP);
    }
}
