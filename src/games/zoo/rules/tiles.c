/* How tiles move: they are dealt, swap, pop and fall, each in its own time. */
#include "games/zoo/rules/rules.h"

#include "base/numbers.h"

enum {
    NEW_TILE_ODDS = 180, /* of this many new tiles, */
    WILD_ODDS = 5,       /* so many are wild (1 in 36) */
    SPARKLE_ODDS = 4,    /* and so many sparkle (1 in 45) */
};

static const Tile GAP = {.motion = MOTION_GONE};

static Tile resting_tile(int kind)
{
    return (Tile){.kind = kind, .motion = MOTION_RESTING};
}

static Tile falling_tile(int kind, int lift)
{
    return (Tile){.kind = kind, .motion = MOTION_FALLING, .lift = lift};
}

void zoo_deal(Zoo *zoo)
{
    Grid grid = deal_grid(GRID_SIDE, FACES, &zoo->rng);
    for (int cell = 0; cell < GRID_CELLS; cell++)
        zoo->tiles[cell] = resting_tile(grid.kinds[cell]);
}

void zoo_deal_from_above(Zoo *zoo)
{
    zoo_deal(zoo);
    for (int cell = 0; cell < GRID_CELLS; cell++)
        zoo->tiles[cell] = falling_tile(zoo->tiles[cell].kind, GRID_SIDE * CELL_HEIGHT);
}

/* The two change cells at once. Their motion only says how long they take to look it. */
static void trade_places(Zoo *zoo, int a, int b, Motion motion)
{
    int kind_of_a = zoo->tiles[a].kind;
    int kind_of_b = zoo->tiles[b].kind;
    zoo->tiles[a] = (Tile){.kind = kind_of_b, .motion = motion, .ticks_left = SWAP_TICKS, .partner = b};
    zoo->tiles[b] = (Tile){.kind = kind_of_a, .motion = motion, .ticks_left = SWAP_TICKS, .partner = a};
}

void zoo_begin_swap(Zoo *zoo, int a, int b)
{
    trade_places(zoo, a, b, MOTION_SWAPPING);
}

/* True if this tick ends the tile's motion. */
static bool advance_tile(Tile *tile)
{
    if (tile->motion == MOTION_RESTING || tile->motion == MOTION_GONE)
        return false;
    if (tile->motion == MOTION_FALLING) {
        tile->lift -= FALL_SPEED;
        return tile->lift <= 0;
    }
    tile->ticks_left--;
    return tile->ticks_left <= 0;
}

/* What came to an end during one tick. */
typedef struct {
    Cells landed;
    Swap swaps[GRID_CELLS];
    int swap_count;
} Arrivals;

/* The tiles in `cells` have reached the end of their motion: each rests, or leaves a gap if it popped. */
static Arrivals finish_motions(Zoo *zoo, Cells cells)
{
    Arrivals arrivals = {0};
    while (cells) {
        int cell = take_cell(&cells);
        Tile *tile = &zoo->tiles[cell];
        if (tile->motion == MOTION_FALLING)
            arrivals.landed |= only_cell(cell);
        if (tile->motion == MOTION_SWAPPING && cell < tile->partner) /* once for the pair */
            arrivals.swaps[arrivals.swap_count++] = (Swap){cell, tile->partner};
        if (tile->motion == MOTION_POPPING)
            *tile = GAP;
        else
            *tile = resting_tile(tile->kind);
    }
    return arrivals;
}

/* Lines have been caught by now, so two tiles that both still rest lined up nothing. */
static void spring_back_if_useless(Zoo *zoo, Swap swap, Events *events)
{
    if (zoo->tiles[swap.first].motion != MOTION_RESTING || zoo->tiles[swap.second].motion != MOTION_RESTING)
        return;
    trade_places(zoo, swap.first, swap.second, MOTION_RETURNING);
    add_event(events, (Event){.kind = ZOO_SPRANG_BACK, .a = swap.first, .b = swap.second});
}

/* One roll decides on both special tiles: its lowest numbers are wild, and its highest sparkle. */
static int new_tile_kind(Zoo *zoo)
{
    int roll = rng_below(&zoo->rng, NEW_TILE_ODDS);
    if (roll < WILD_ODDS && zoo->level >= FIRST_WILD_LEVEL)
        return TILE_WILD;
    bool rolled_sparkle = roll >= NEW_TILE_ODDS - SPARKLE_ODDS;
    if (rolled_sparkle && zoo->level >= FIRST_SPARKLE_LEVEL && zoo_find_sparkle(zoo) == NO_CELL)
        return TILE_SPARKLE;
    return rng_below(&zoo->rng, FACES);
}

/* A tile that is swapping or popping stays where it is, and holds up those above it meanwhile. */
static void let_column_fall(Zoo *zoo, int column)
{
    int free_row = GRID_SIDE - 1; /* the lowest row that is free to fall into */
    int overhang = 0;             /* how far the highest tile reaches above the board */
    for (int row = GRID_SIDE - 1; row >= 0; row--) {
        Tile *tile = &zoo->tiles[cell_at(row, column)];
        if (tile->motion == MOTION_GONE)
            continue;
        overhang = max_int(overhang, tile->lift - row * CELL_HEIGHT);
        bool can_fall = tile->motion == MOTION_RESTING || tile->motion == MOTION_FALLING;
        if (can_fall && row < free_row) {
            int lift = tile->lift + (free_row - row) * CELL_HEIGHT;
            zoo->tiles[cell_at(free_row, column)] = falling_tile(tile->kind, lift);
            *tile = GAP;
            free_row--;
        } else {
            free_row = row - 1;
        }
    }

    /* New tiles fill the rows that are left, stacked above any that are still on their way in. */
    int new_tiles = free_row + 1;
    for (int row = free_row; row >= 0; row--) {
        int kind = new_tile_kind(zoo);
        zoo->tiles[cell_at(row, column)] = falling_tile(kind, overhang + new_tiles * CELL_HEIGHT);
    }
}

/* Most ticks only count down. The search for lines waits for a tick in which some tile arrives. */
bool zoo_move_tiles(Zoo *zoo, Events *events)
{
    Cells finished = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (advance_tile(&zoo->tiles[cell]))
            finished |= only_cell(cell);
    if (!finished)
        return false; /* nothing new can have lined up */

    Arrivals arrivals = finish_motions(zoo, finished);
    if (arrivals.landed)
        add_event(events, (Event){.kind = ZOO_LANDED, .set = arrivals.landed});
    zoo_catch_lines(zoo, events);
    for (int i = 0; i < arrivals.swap_count; i++)
        spring_back_if_useless(zoo, arrivals.swaps[i], events);
    for (int column = 0; column < GRID_SIDE; column++)
        let_column_fall(zoo, column);
    return zoo_board_rests(zoo);
}

/* A swap that had not finished is undone, so that the end card can show the swaps that were left. */
void zoo_stop_tiles(Zoo *zoo)
{
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        Tile *tile = &zoo->tiles[cell];
        if (tile->motion == MOTION_SWAPPING)
            trade_places(zoo, cell, tile->partner, MOTION_RETURNING);
        if (tile->motion != MOTION_GONE && tile->motion != MOTION_POPPING)
            *tile = resting_tile(tile->kind);
    }
}
