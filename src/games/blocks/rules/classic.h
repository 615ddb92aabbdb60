/* classic.h: falling blocks, as the textbook console game plays them. docs/reading-a-game.md walks through
 * it. There is no drawing, keyboard or clock here, so the same keys always give the same game. */
#pragma once

#include "base/rng.h"

#include <stdbool.h>

enum {
    FIELD_WIDTH = 10, /* try changing these two */
    FIELD_HEIGHT = 20,
    FRAMES_PER_FALL = 20, /* a frame is 50 ms, so a piece falls a row a second */
    SHAPES = 7,
    CELLS_PER_PIECE = 4,
};

#define SHAPE_LETTERS "IOSZJLT"

/* x grows to the right, and y downward. */
typedef struct {
    int x, y;
} Spot;

typedef struct {
    int shape; /* its place in SHAPE_LETTERS */
    int state; /* how many times it has been turned: 0 to 3 */
    Spot pivot;
} ClassicPiece;

typedef enum { NO_KEY, LEFT_KEY, RIGHT_KEY, TURN_KEY, DOWN_KEY, DROP_KEY } ClassicKey;

typedef struct {
    bool bricks[FIELD_HEIGHT][FIELD_WIDTH];
    ClassicPiece piece;
    int fall_counter;
    int lines, pieces;
    bool over;
    Rng rng;
    const char *script; /* letters to deal before any random ones, for a recorded game; or NULL */
} Classic;

void classic_start(Classic *game, Rng rng, const char *script);
void classic_frame(Classic *game, ClassicKey key);
Spot classic_cell(ClassicPiece piece, int index);
bool classic_fits(const Classic *game, ClassicPiece piece);
