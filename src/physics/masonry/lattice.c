#define LANES 4
#include "physics/masonry/lattice.h"

#include "base/memory.h"
#include "physics/wide.h"

#include <stdlib.h>

enum {
    UNITS_IN_A_METRE = 256,
    CELL_BITS = 9, /* a cell is 2 to this power units wide */
    LAYERS = 16,   /* of cells, from the ground up */
};

static QuadMask in_units(Vec3 point)
{
    Quad units = (Quad){point.x, point.y, point.z} * (float)UNITS_IN_A_METRE;
    return __builtin_convertvector(units, QuadMask);
}

WholeBox whole_box(Box box)
{
    return (WholeBox){in_units(box.low) - 1, in_units(box.high) + 1};
}

static size_t cell_count(const Lattice *lattice)
{
    return (size_t)lattice->side * (size_t)lattice->side * LAYERS;
}

static int *cell_at(const Lattice *lattice, int x, int y, int z)
{
    int wrap = lattice->side - 1;
    return &lattice->cells[((z & wrap) * lattice->side + (x & wrap)) * LAYERS + (y & (LAYERS - 1))];
}

Lattice lattice_create(int side)
{
    Lattice lattice = {.side = side, .count = 1};
    lattice.cells = allocate(cell_count(&lattice), sizeof(int));
    return lattice;
}

void lattice_clear(Lattice *lattice)
{
    if (lattice->count > 1)
        memset(lattice->cells, 0, cell_count(lattice) * sizeof(int));
    lattice->count = 1;
    lattice->first_spare = 0;
}

static int new_listing(Lattice *lattice)
{
    int spare = lattice->first_spare;
    if (spare) {
        lattice->first_spare = lattice->listings[spare].next;
        return spare;
    }
    if (lattice->count >= lattice->capacity)
        lattice->listings = grow(lattice->listings, &lattice->capacity, lattice->count + 1, sizeof(Listing));
    return (int)lattice->count++;
}

void lattice_put(Lattice *lattice, int id, WholeBox bounds)
{
    QuadMask first = bounds.low >> CELL_BITS, last = bounds.high >> CELL_BITS;
    for (int z = first[2]; z <= last[2]; z++) {
        for (int x = first[0]; x <= last[0]; x++) {
            for (int y = first[1]; y <= last[1]; y++) {
                int *cell = cell_at(lattice, x, y, z), index = new_listing(lattice);
                Listing *listing = &lattice->listings[index];
                listing->bounds = bounds;
                listing->id = id;
                listing->next = *cell;
                *cell = index;
            }
        }
    }
}

static void remove_from_cell(Lattice *lattice, int *link, int id)
{
    while (lattice->listings[*link].id != id)
        link = &lattice->listings[*link].next;
    int index = *link;
    *link = lattice->listings[index].next;
    lattice->listings[index].next = lattice->first_spare;
    lattice->first_spare = index;
}

void lattice_remove(Lattice *lattice, int id, WholeBox bounds)
{
    QuadMask first = bounds.low >> CELL_BITS, last = bounds.high >> CELL_BITS;
    for (int z = first[2]; z <= last[2]; z++)
        for (int x = first[0]; x <= last[0]; x++)
            for (int y = first[1]; y <= last[1]; y++)
                remove_from_cell(lattice, cell_at(lattice, x, y, z), id);
}

/* Two boxes may share several cells. They are found only in the one where their overlap begins. */
void lattice_find(const Lattice *lattice, WholeBox bounds, BodyList *found)
{
    if (found->capacity < lattice->count)
        found->ids = grow(found->ids, &found->capacity, lattice->count, sizeof(int));
    const Listing *listings = lattice->listings;
    int *end = found->ids;
    QuadMask first = bounds.low >> CELL_BITS, last = bounds.high >> CELL_BITS;
    bounds.low[3] = INT32_MIN;
    bounds.high[3] = INT32_MAX;
    for (int z = first[2]; z <= last[2]; z++) {
        for (int x = first[0]; x <= last[0]; x++) {
            for (int y = first[1]; y <= last[1]; y++) {
                QuadMask corner = (QuadMask){x, y, z, 0} * (1 << CELL_BITS);
                QuadMask began_before = (bounds.low < corner) & (QuadMask){-1, -1, -1, 0};
                for (int index = *cell_at(lattice, x, y, z); index; index = listings[index].next) {
                    WholeBox other = listings[index].bounds;
                    QuadMask misses = (other.low > bounds.high) | (other.high < bounds.low)
                                      | (began_before & (other.low < corner));
                    *end = listings[index].id; /* written even if it misses, which spares a branch */
                    end += any(misses) ? 0 : 1;
                }
            }
        }
    }
    found->count = (size_t)(end - found->ids);
}

size_t lattice_memory(const Lattice *lattice)
{
    return cell_count(lattice) * sizeof(int) + lattice->capacity * sizeof(Listing);
}

void lattice_free(Lattice *lattice)
{
    free(lattice->cells);
    free(lattice->listings);
}
