/* lattice.h: finds the boxes that overlap a box, among many thousands of about one size.
 *
 * Space is cut into cubes, and a box is listed in each that it reaches. The lattice wraps round, so it
 * covers the whole world. Unlike grid.h it is cut by height too, which a tower needs. */
#pragma once

#include "physics/grid.h"
#include "physics/shape.h"

/* A box in whole numbers. The fourth number of each corner is spare. */
typedef struct {
    QuadMask low, high;
} WholeBox;

/* A box's bounds, with two numbers in the spare places. */
typedef union {
    WholeBox bounds;
    struct {
        int low[3], next; /* in its cell, or 0 */
        int high[3], id;
    };
} Listing;

typedef struct {
    int side;          /* in cells, along the ground: a power of two */
    int *cells;        /* the first listing of each, or 0 */
    Listing *listings; /* from 1 up */
    size_t count, capacity;
    int first_spare; /* of the listings that have been taken out, or 0 */
} Lattice;

WholeBox whole_box(Box box);

Lattice lattice_create(int side);
void lattice_clear(Lattice *lattice);
void lattice_put(Lattice *lattice, int id, WholeBox bounds);
/* With the bounds that it was put in with. */
void lattice_remove(Lattice *lattice, int id, WholeBox bounds);
/* Each once, in an order that depends on the order in which they were put. */
void lattice_find(const Lattice *lattice, WholeBox bounds, BodyList *found);
size_t lattice_memory(const Lattice *lattice);
void lattice_free(Lattice *lattice);
