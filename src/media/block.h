/* block.h: a box in a diorama. It needs no model and costs a few triangles, so there can be tens of
 * thousands. Its outline, its bevel and its finish are painted on by assets/shaders/block.frag. */
#pragma once

#include "media/draw.h"

/* Patterns are measured in metres, and fitted to each face. "Sides" face along the block's own x and z. */
typedef enum {
    FINISH_PLAIN,
    FINISH_WINDOWS, /* framed panes on its sides */
    FINISH_GLASS,   /* each side is one pane */
    FINISH_TILES,   /* ribs of roof tiles, which run along its own z */
    FINISH_PIPS,    /* a domino, standing along its own y */
    FINISH_TIMBER,  /* grain, along its longest way */
    FINISH_MASONRY, /* courses of stones or bricks */
    FINISH_LATTICE, /* paper behind a grid of laths, on its sides */
} BlockFinish;

/* As assets/shaders/block.vert reads it. */
typedef struct DioramaBlock {
    Vec3 centre;
    Vec3 half; /* of its width, height and depth */
    Quat rotation;
    Color color;     /* its alpha is not used */
    uint8_t finish;  /* a BlockFinish */
    uint8_t variety; /* any number: it picks a domino's pips, and the shades of panes and stones */
    uint8_t veil;    /* 255 greys it out, as beyond the wall */
    uint8_t flash;   /* 255 turns it white */
} Block;

/* They stand in the latest diorama. All that are given are drawn, so leave out those that are far out of
 * view. Giving the nearer ones first saves the graphics card some work. */
void draw_blocks(DrawList *list, const Block *blocks, size_t count);

static inline void draw_block(DrawList *list, Block block)
{
    draw_blocks(list, &block, 1);
}
