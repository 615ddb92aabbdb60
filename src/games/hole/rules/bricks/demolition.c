#include "games/hole/rules/bricks/demolition.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { WORD_BITS = 64 };

/* How far from where it was laid a piece must get. A tower that only leans has not fallen. */
static const float LEAST_FALL = 0.5f;      /* metres */
static const float FALL_PER_HEIGHT = 0.5f; /* of the height at which it was laid */

enum { WEIGHT_PER_METRE = 2 };

static int weight_of(const Piece *piece)
{
    return 1 + (int)(WEIGHT_PER_METRE * piece->laid_at.y);
}

static int count_words(const Demolition *demolition)
{
    return (demolition->piece_count + WORD_BITS - 1) / WORD_BITS;
}

void demolition_start(Demolition *demolition, const City *city, const Town *town)
{
    demolition->piece_count = town->count;
    demolition->pieces = allocate((size_t)town->count, sizeof(Piece));
    demolition->fallen = allocate((size_t)count_words(demolition), sizeof(uint64_t));
    for (int id = 0; id < town->count; id++) {
        Vec3 place = physics_body(town->world, id)->motion.position;
        demolition->pieces[id] = (Piece){.laid_at = place, .building = NO_BUILDING};
    }
    for (int index = 0; index < city->building_count; index++) {
        const Building *building = &city->buildings[index];
        for (int i = 0; i < building->piece_count; i++) {
            Piece *piece = &demolition->pieces[building->first_piece + i];
            piece->building = index;
            demolition->weights[index] += weight_of(piece);
        }
    }
}

void demolition_free(Demolition *demolition)
{
    free(demolition->pieces);
    free(demolition->fallen);
}

static uint64_t bit_of(int id)
{
    return (uint64_t)1 << (id % WORD_BITS);
}

static bool has_fallen(const Demolition *demolition, int id)
{
    return (demolition->fallen[id / WORD_BITS] & bit_of(id)) != 0;
}

static void count_as_fallen(Demolition *demolition, int id)
{
    const Piece *piece = &demolition->pieces[id];
    if (piece->building != NO_BUILDING)
        demolition->fallen_weights[piece->building] += weight_of(piece);
}

static bool is_out_of_place(const BodyState *body, const Piece *piece)
{
    float far = max_float(LEAST_FALL, FALL_PER_HEIGHT * piece->laid_at.y);
    return square3(sub3(body->motion.position, piece->laid_at)) > far * far;
}

/* No piece can be missed: it is among the moving for many steps on its way down a hole. */
void demolition_watch(Demolition *demolition, const World *world)
{
    const BodyList *moving = physics_moving(world);
    for (size_t i = 0; i < moving->count; i++) {
        int id = moving->ids[i];
        if (has_fallen(demolition, id))
            continue;
        if (is_out_of_place(physics_body(world, id), &demolition->pieces[id])) {
            demolition->fallen[id / WORD_BITS] |= bit_of(id);
            count_as_fallen(demolition, id);
        }
    }
}

float demolition_progress(const Demolition *demolition, int building)
{
    int needed = max_int(1, demolition->weights[building] * DOWN_PER_CENT / 100);
    return min_float(1, (float)demolition->fallen_weights[building] / (float)needed);
}

void demolition_archive(Demolition *demolition, Archive *archive)
{
    for (int i = 0; i < count_words(demolition); i++)
        archive_bits(archive, &demolition->fallen[i]);
    if (!archive_is_loading(archive))
        return;
    memset(demolition->fallen_weights, 0, sizeof demolition->fallen_weights);
    for (int id = 0; id < demolition->piece_count; id++)
        if (has_fallen(demolition, id))
            count_as_fallen(demolition, id);
}
