/* kit.h: what the city is built with: materials, their colours, and a kind for each size of piece. */
#pragma once

#include "games/hole/rules/kinds.h"

enum { MOST_MATERIALS = 64, MOST_COATS = 256, MOST_PIECE_KINDS = 512 };

/* The first solids of city.solids. These are plain boxes of any size; each later solid has one shape. */
typedef enum {
    BLOCK_BRICK,
    BLOCK_STONE,
    BLOCK_BEAM,
    BLOCK_PANE,
    BLOCK_WINDOW,
    BLOCK_LATTICE,
    BLOCK_TILE,
    BLOCK_DOMINO,
    BLOCK_SORTS
} BlockSort;

/* A solid, and the colours that it comes in. A building takes the same one of each material's colours, so
 * colours that are listed in the same place go together. */
typedef struct {
    Span name;
    const Solid *solid;
    int first_coat, coat_count;
} Material;

typedef struct {
    Solids solids;
    Material materials[MOST_MATERIALS];
    uint32_t coats[MOST_COATS]; /* colours, as 0xrrggbb, by Thing.paint. They decide nothing */
    Kind kinds[MOST_PIECE_KINDS];
    int material_count, coat_count, kind_count;
} Kit;

static inline bool is_block(const Solid *solid)
{
    return solid->index < BLOCK_SORTS;
}

/* NULL if there is none. */
const Material *material_named(const Kit *kit, Span name);
/* A block has that size, to the centimetre. Any other solid keeps its shape, and is `size.x` wide.
 * NULL if the kit is full, or the size is too small to make. */
const Kind *kind_of_size(Kit *kit, const Solid *solid, Vec3 size);
void kit_free(Kit *kit);
