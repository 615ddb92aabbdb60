/* models.h: the solid things of every .models file in assets/. Each is put together from parts:
 *
 *     color red f2483f            a name for a colour
 *     model car 자동차 Car         its name, and what it is called; _ stands for a space
 *     paints red sky              each copy gets one of these, on its parts coloured "paint"
 *     box red 0 5 0 40 20 30      a part: its form, its colour, its place (x y z), and then
 *
 *     box    width height depth [top width, top depth]    standing on its place
 *     round  radius y radius y ...                        an outline turned on a lathe, from the bottom up
 *     ball   radius [y radius, z radius]
 *     ring   radius thickness [height]                    lying flat
 *     prism  depth x y x y ...                            an outline seen from the front, all of it in
 *                                                         sight of its first corner
 * Any of these can follow a part:
 *
 *     tilt X Y Z (degrees, in that order)     sides N     repeat N DX DY DZ (up to twice)
 *     mx, mz (mirrored too)     around N (copies round the upright axis)
 *     loose (nothing collides with it)        flat (loose, and with no outline)
 *
 * Y is up, the ground is at 0, and the front faces +z. Numbers are whole, in any unit. */
#pragma once

#include "base/language.h"
#include "base/space.h"
#include "media/color.h"

enum { MOST_MODELS = 256, MOST_PAINTS = 8 };

/* Directions run from -127 to 127. */
typedef struct {
    Vec3 place;
    int8_t normal[3], is_loose;
    int8_t outward[3],
        unused; /* where its outline grows; the last is used only by coarse levels, see loft.h */
    uint8_t color[3], is_painted;
} ModelVertex;

typedef struct {
    int index;
    char id[24], name[LANGUAGE_COUNT][32];
    ModelVertex *vertices;
    uint16_t *triangles; /* three vertices each, anticlockwise from outside */
    size_t vertex_count, vertex_capacity, index_count, index_capacity;
    Vec3 low, high;
    bool is_ball; /* all that is not loose is one sphere */
    Color paints[MOST_PAINTS];
    int paint_count;
    struct ModelPart *parts; /* as they were described, to build it again more coarsely: see shaping.h */
    size_t part_count, part_capacity;
} Model;

/* All are built on first use, with the same bits everywhere. NULL past the last, or if there is none. */
const Model *model_at(int index);
const Model *model_named(const char *id, size_t size);
