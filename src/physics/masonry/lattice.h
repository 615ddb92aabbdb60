/* lattice.h: finds the boxes that overlap a box, among many thousands of about one size.
 *
 * Space is cut into cubes, and a box is listed in each that it reaches. The lattice wraps round, so it
 * covers the whole world. Unlike grid.h it is cut by height too, which a tower needs. */
#pragma once

#include "physics/grid.h"

enum { PAGE_BOXES = 8 };

/* One coordinate of each box on a page. They wrap round too, and only their differences are used. */
typedef uint16_t PageRow __attribute__((vector_size(2 * PAGE_BOXES), aligned(2)));

/* A cell's boxes are kept on pages, and a whole page is tested at once. Only the first may have room. */
typedef struct {
    PageRow low[3], high[3];
    int ids[PAGE_BOXES];
    int count;
    int next; /* in its cell, or 0 */
} LatticePage;

typedef struct {
    int side;           /* in cells, along the ground: a power of two */
    int *cells;         /* the first page of each, or 0 */
    LatticePage *pages; /* from 1 up */
    size_t count, capacity;
    int first_spare; /* of the pages that have been emptied, or 0 */
} Lattice;

/* A box in whole numbers. */
typedef struct {
    int low[3], high[3];
} WholeBox;

WholeBox whole_box(Box box);

Lattice lattice_create(int side);
void lattice_clear(Lattice *lattice);
void lattice_put(Lattice *lattice, int id, const WholeBox *box);
/* With the box that it was put in with. */
void lattice_remove(Lattice *lattice, int id, const WholeBox *box);
/* Each once, in an order that depends on what was put and removed before. It may also find a box that
 * is hundreds of metres away. */
void lattice_find(const Lattice *lattice, const WholeBox *box, BodyList *found);
size_t lattice_memory(const Lattice *lattice);
void lattice_free(Lattice *lattice);
