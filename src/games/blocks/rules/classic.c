#include "games/blocks/rules/classic.h"

#include <string.h>

/* Where a piece's four cells are, measured from its pivot, for each shape and state. */
/* clang-format off */
static const Spot OFFSETS[SHAPES][4][CELLS_PER_PIECE] = {
    /* I */ {{{-1, 0}, {0, 0}, {1, 0}, {2, 0}},    {{0, -2}, {0, -1}, {0, 0}, {0, 1}},
             {{-1, 0}, {0, 0}, {1, 0}, {2, 0}},    {{0, -2}, {0, -1}, {0, 0}, {0, 1}}},
    /* O */ {{{0, 0}, {1, 0}, {0, 1}, {1, 1}},     {{0, 0}, {1, 0}, {0, 1}, {1, 1}},
             {{0, 0}, {1, 0}, {0, 1}, {1, 1}},     {{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
    /* S */ {{{0, -1}, {1, -1}, {-1, 0}, {0, 0}},  {{-1, -1}, {-1, 0}, {0, 0}, {0, 1}},
             {{0, -1}, {1, -1}, {-1, 0}, {0, 0}},  {{-1, -1}, {-1, 0}, {0, 0}, {0, 1}}},
    /* Z */ {{{-1, -1}, {0, -1}, {0, 0}, {1, 0}},  {{0, -1}, {-1, 0}, {0, 0}, {-1, 1}},
             {{-1, -1}, {0, -1}, {0, 0}, {1, 0}},  {{0, -1}, {-1, 0}, {0, 0}, {-1, 1}}},
    /* J */ {{{-1, -1}, {-1, 0}, {0, 0}, {1, 0}},  {{0, -1}, {0, 0}, {-1, 1}, {0, 1}},
             {{-1, 0}, {0, 0}, {1, 0}, {1, 1}},    {{0, -1}, {1, -1}, {0, 0}, {0, 1}}},
    /* L */ {{{1, -1}, {-1, 0}, {0, 0}, {1, 0}},   {{-1, -1}, {0, -1}, {0, 0}, {0, 1}},
             {{-1, 0}, {0, 0}, {1, 0}, {-1, 1}},   {{0, -1}, {0, 0}, {0, 1}, {1, 1}}},
    /* T */ {{{-1, 0}, {0, 0}, {1, 0}, {0, 1}},    {{0, -1}, {0, 0}, {1, 0}, {0, 1}},
             {{0, -1}, {-1, 0}, {0, 0}, {1, 0}},   {{0, -1}, {-1, 0}, {0, 0}, {0, 1}}},
};
/* clang-format on */

Spot classic_cell(ClassicPiece piece, int index)
{
    Spot offset = OFFSETS[piece.shape][piece.state][index];
    return (Spot){piece.pivot.x + offset.x, piece.pivot.y + offset.y};
}

bool classic_fits(const Classic *game, ClassicPiece piece)
{
    for (int i = 0; i < CELLS_PER_PIECE; i++) {
        Spot cell = classic_cell(piece, i);
        bool is_inside = cell.x >= 0 && cell.x < FIELD_WIDTH && cell.y >= 0 && cell.y < FIELD_HEIGHT;
        if (!is_inside || game->bricks[cell.y][cell.x])
            return false;
    }
    return true;
}

/* Every move is tried on a copy of the piece, and kept only if it fits. */
static bool try_move(Classic *game, int right, int down, int turns)
{
    ClassicPiece moved = game->piece;
    moved.pivot.x += right;
    moved.pivot.y += down;
    moved.state = (moved.state + turns) % 4;
    if (!classic_fits(game, moved))
        return false;
    game->piece = moved;
    return true;
}

static int next_shape(Classic *game)
{
    if (game->script && *game->script)
        return (int)strcspn(SHAPE_LETTERS, (char[]){*game->script++, '\0'});
    return rng_below(&game->rng, SHAPES);
}

static void bring_next_piece(Classic *game)
{
    game->piece = (ClassicPiece){.shape = next_shape(game), .pivot = {FIELD_WIDTH / 2 - 1, 2}};
    game->over = !classic_fits(game, game->piece);
}

static bool row_is_full(const Classic *game, int y)
{
    for (int x = 0; x < FIELD_WIDTH; x++)
        if (!game->bricks[y][x])
            return false;
    return true;
}

/* Each row above it moves down one, and an empty row enters at the top. */
static void remove_row(Classic *game, int removed)
{
    for (int y = removed; y >= 0; y--)
        for (int x = 0; x < FIELD_WIDTH; x++)
            game->bricks[y][x] = y > 0 && game->bricks[y - 1][x];
    game->lines++;
}

static void lock_piece(Classic *game)
{
    for (int i = 0; i < CELLS_PER_PIECE; i++) {
        Spot cell = classic_cell(game->piece, i);
        game->bricks[cell.y][cell.x] = true;
    }
    for (int y = 0; y < FIELD_HEIGHT; y++)
        if (row_is_full(game, y))
            remove_row(game, y);
    game->pieces++;
    bring_next_piece(game);
    game->fall_counter = 1; /* not 0: the rest of this frame is the new piece's first */
}

/* True if the piece went down, and false if it locked instead. */
static bool step_down(Classic *game)
{
    if (try_move(game, 0, 1, 0))
        return true;
    lock_piece(game);
    return false;
}

void classic_start(Classic *game, Rng rng, const char *script)
{
    *game = (Classic){.rng = rng, .script = script};
    bring_next_piece(game);
}

/* Gravity first, and then the key. */
void classic_frame(Classic *game, ClassicKey key)
{
    if (!game->over && ++game->fall_counter == FRAMES_PER_FALL) {
        game->fall_counter = 0;
        step_down(game);
    }
    if (game->over)
        return;
    switch (key) {
    case NO_KEY: break;
    case LEFT_KEY: try_move(game, -1, 0, 0); break;
    case RIGHT_KEY: try_move(game, 1, 0, 0); break;
    case TURN_KEY: try_move(game, 0, 0, 1); break;
    case DOWN_KEY: step_down(game); break;
    case DROP_KEY:
        while (step_down(game))
            continue;
        break;
    }
}
