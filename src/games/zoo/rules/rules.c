/* How a board moves: swaps, falls, levels and the clock. */
#include "games/zoo/rules/rules.h"

#include "base/numbers.h"
#include "games/zoo/rules/quest.h"

enum {
    FIRST_SPARKLE_LEVEL = 2,
    FIRST_WILD_LEVEL = 3,
    NEW_TILE_ODDS = 180, /* of this many new tiles, */
    WILD_ODDS = 5,       /* so many are wild (1 in 36) */
    SPARKLE_ODDS = 4,    /* and so many sparkle (1 in 45) */
};

int zoo_quota(int level)
{
    return clamp_int(level, 3, 12);
}

/* 32 seconds, less 1.1 for each level, and at least 12. */
int zoo_full_bar(int level)
{
    int tenths = max_int(320 - 11 * (level - 1), 120);
    return tenths * TICKS_PER_SECOND / 10 * BAR_DRAIN;
}

int zoo_sparkle_face(const Zoo *zoo)
{
    int hundredths_of_a_second = zoo->phase_ticks * 100 / TICKS_PER_SECOND;
    return hundredths_of_a_second / 13 % FACES;
}

int zoo_find_sparkle(const Zoo *zoo)
{
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (zoo->tiles[cell].kind == TILE_SPARKLE && zoo->tiles[cell].motion != MOTION_GONE)
            return cell;
    return -1;
}

bool zoo_level_is_done(const Zoo *zoo)
{
    if (zoo->has_failed)
        return true;
    if (zoo->mode == ZOO_VERSUS || zoo->goal > 0)
        return false;
    for (int face = 0; face < FACES; face++)
        if (zoo->quotas[face] > 0)
            return false;
    return true;
}

static bool takes_part(Tile tile)
{
    return tile.motion == MOTION_RESTING && tile.kind != TILE_SPARKLE;
}

Grid zoo_resting_grid(const Zoo *zoo)
{
    Grid grid = {.side = GRID_SIDE};
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        Tile tile = zoo->tiles[cell];
        grid.kinds[cell] = !takes_part(tile)        ? KIND_BLANK
                           : tile.kind == TILE_WILD ? KIND_WILD
                                                    : (uint8_t)tile.kind;
    }
    return grid;
}

/* Once the quotas are met the clock has stopped, so swapping on would be points for nothing. */
static bool takes_moves(const Zoo *zoo)
{
    return zoo->phase == PHASE_PLAYING && !zoo_level_is_done(zoo);
}

bool zoo_can_swap(const Zoo *zoo, int a, int b)
{
    return takes_moves(zoo) && are_neighbours(&(Grid){.side = GRID_SIDE}, a, b) && takes_part(zoo->tiles[a])
           && takes_part(zoo->tiles[b]);
}

bool zoo_can_look(const Zoo *zoo)
{
    return takes_moves(zoo) && zoo->binoculars > 0 && zoo->looking_ticks == 0;
}

static void enter_phase(Zoo *zoo, Phase phase)
{
    zoo->phase = phase;
    zoo->phase_ticks = 0;
    zoo->looking_ticks = 0;
}

static void deal(Zoo *zoo)
{
    Grid grid = deal_grid(GRID_SIDE, FACES, &zoo->rng);
    for (int cell = 0; cell < GRID_CELLS; cell++)
        zoo->tiles[cell] = (Tile){.kind = grid.kinds[cell], .motion = MOTION_RESTING};
}

void zoo_set_out_level(Zoo *zoo, int level)
{
    zoo->level = level;
    zoo->bar = zoo_full_bar(level);
    for (int face = 0; face < FACES; face++)
        zoo->quotas[face] = zoo->mode == ZOO_TOKOTON  ? TOKOTON_QUOTA
                            : zoo->mode == ZOO_VERSUS ? 0
                                                      : zoo_quota(level);
    if (zoo->mode == ZOO_QUEST)
        quest_set_task(zoo);
    deal(zoo);
    enter_phase(zoo, PHASE_WAITING);
}

static void trade_places(Zoo *zoo, int a, int b, Motion motion)
{
    int kind_of_a = zoo->tiles[a].kind;
    zoo->tiles[a] = (Tile){zoo->tiles[b].kind, motion, SWAP_TICKS, .partner = b};
    zoo->tiles[b] = (Tile){kind_of_a, motion, SWAP_TICKS, .partner = a};
}

/* Either seat's Start starts both boards. */
static void act(Zoo *zoo, Action action, Events *events)
{
    if (action.seat != zoo->seat && action.kind != ZOO_START)
        return;
    if (action.kind == ZOO_START && zoo->phase == PHASE_WAITING) {
        enter_phase(zoo, PHASE_PLAYING);
        add_event(events, (Event){.kind = ZOO_STARTED});
    } else if (action.kind == ZOO_SWAP && zoo_can_swap(zoo, action.a, action.b)) {
        trade_places(zoo, action.a, action.b, MOTION_SWAPPING);
        add_event(events, (Event){.kind = ZOO_SWAPPED, .a = action.a, .b = action.b});
    } else if (action.kind == ZOO_PRESS_SPARKLE && takes_moves(zoo)) {
        zoo_press_sparkle(zoo, action.a, events);
    } else if (action.kind == ZOO_BINOCULARS && zoo_can_look(zoo)) {
        zoo->binoculars--;
        zoo->looking_ticks = BINOCULARS_TICKS;
        add_event(events, (Event){.kind = ZOO_LOOKED});
    }
}

/* What came to an end during one tick. */
typedef struct {
    bool any;
    Cells landed;
    Swap swaps[GRID_CELLS];
    int swap_count;
} Arrivals;

static void move_tile(Tile *tile, int cell, Arrivals *arrivals)
{
    if (tile->motion == MOTION_RESTING || tile->motion == MOTION_GONE)
        return;
    if (tile->motion == MOTION_FALLING ? (tile->lift -= FALL_SPEED) > 0 : --tile->ticks_left > 0)
        return;
    arrivals->any = true;
    if (tile->motion == MOTION_FALLING)
        arrivals->landed |= just(cell);
    if (tile->motion == MOTION_SWAPPING && cell < tile->partner)
        arrivals->swaps[arrivals->swap_count++] = (Swap){cell, tile->partner};
    *tile = tile->motion == MOTION_POPPING ? (Tile){0} : (Tile){.kind = tile->kind, .motion = MOTION_RESTING};
}

static int new_tile_kind(Zoo *zoo)
{
    int roll = rng_below(&zoo->rng, NEW_TILE_ODDS);
    if (roll < WILD_ODDS && zoo->level >= FIRST_WILD_LEVEL)
        return TILE_WILD;
    if (roll >= NEW_TILE_ODDS - SPARKLE_ODDS && zoo->level >= FIRST_SPARKLE_LEVEL
        && zoo_find_sparkle(zoo) < 0)
        return TILE_SPARKLE;
    return rng_below(&zoo->rng, FACES);
}

/* A tile that is swapping or popping stays where it is, and holds up those above it meanwhile. */
static void let_column_fall(Zoo *zoo, int column)
{
    int floor_row = GRID_SIDE - 1; /* the lowest cell that is free to fall into */
    int top = 0;                   /* how far the highest tile reaches above the board */
    for (int row = GRID_SIDE - 1; row >= 0; row--) {
        Tile *tile = &zoo->tiles[cell_at(row, column)];
        if (tile->motion == MOTION_GONE)
            continue;
        top = max_int(top, tile->lift - row * CELL_HEIGHT);
        if (row < floor_row && (tile->motion == MOTION_RESTING || tile->motion == MOTION_FALLING)) {
            int lift = tile->lift + (floor_row - row) * CELL_HEIGHT;
            zoo->tiles[cell_at(floor_row--, column)] = (Tile){tile->kind, MOTION_FALLING, .lift = lift};
            *tile = (Tile){0};
        } else {
            floor_row = row - 1;
        }
    }
    for (int row = floor_row; row >= 0; row--) {
        int lift = top + (floor_row + 1) * CELL_HEIGHT;
        zoo->tiles[cell_at(row, column)] = (Tile){new_tile_kind(zoo), MOTION_FALLING, .lift = lift};
    }
}

static bool board_rests(const Zoo *zoo)
{
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (zoo->tiles[cell].motion != MOTION_RESTING)
            return false;
    return true;
}

static void clear_level(Zoo *zoo, Events *events)
{
    int full = zoo_full_bar(zoo->level);
    int points = 500 * zoo->level + (1000 * zoo->bar + full / 2) / full;
    if (zoo->mode == ZOO_QUEST)
        points = POINTS_PER_STAR * (zoo->stars[zoo->level - 1] = quest_stars(zoo));
    add_event(events, (Event){.kind = ZOO_CLEARED, .a = points});
    zoo_add_points(zoo, points, events);
    enter_phase(zoo, PHASE_CELEBRATING);
}

static void come_to_rest(Zoo *zoo, Events *events)
{
    Grid grid = zoo_resting_grid(zoo);
    Swap swaps[MOST_SWAPS];
    zoo->chain = 0;
    zoo->follows_sparkle = false;
    if (zoo_level_is_done(zoo)) {
        clear_level(zoo, events);
    } else if (zoo_find_sparkle(zoo) < 0 && find_legal_swaps(&grid, swaps) == 0) {
        deal(zoo);
        for (int cell = 0; cell < GRID_CELLS; cell++)
            zoo->tiles[cell] = (Tile){zoo->tiles[cell].kind, MOTION_FALLING, .lift = GRID_SIDE * CELL_HEIGHT};
        add_event(events, (Event){.kind = ZOO_DEALT_AGAIN});
    }
}

static void move_board(Zoo *zoo, Events *events)
{
    Arrivals arrivals;
    arrivals.any = false;
    arrivals.landed = 0;
    arrivals.swap_count = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        move_tile(&zoo->tiles[cell], cell, &arrivals);
    if (!arrivals.any)
        return; /* nothing new can have lined up */
    if (arrivals.landed)
        add_event(events, (Event){.kind = ZOO_LANDED, .set = arrivals.landed});
    zoo_catch_lines(zoo, events);
    for (int i = 0; i < arrivals.swap_count; i++) {
        Swap swap = arrivals.swaps[i];
        if (zoo->tiles[swap.first].motion == MOTION_RESTING
            && zoo->tiles[swap.second].motion == MOTION_RESTING) {
            trade_places(zoo, swap.first, swap.second, MOTION_RETURNING);
            add_event(events, (Event){.kind = ZOO_SPRANG_BACK, .a = swap.first, .b = swap.second});
        }
    }
    for (int column = 0; column < GRID_SIDE; column++)
        let_column_fall(zoo, column);
    if (board_rests(zoo))
        come_to_rest(zoo, events);
}

/* Whatever was on its way is put down, so that the end card can show the swaps that were left. */
void zoo_end(Zoo *zoo, bool won)
{
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        Tile *tile = &zoo->tiles[cell];
        if (tile->motion == MOTION_SWAPPING)
            trade_places(zoo, cell, tile->partner, MOTION_RETURNING);
        if (tile->motion != MOTION_GONE && tile->motion != MOTION_POPPING)
            *tile = (Tile){.kind = tile->kind, .motion = MOTION_RESTING};
    }
    enter_phase(zoo, won ? PHASE_WON : PHASE_LOST);
}

static void end_game(Zoo *zoo, bool won, Events *events)
{
    zoo_end(zoo, won);
    add_event(events, (Event){.kind = ZOO_ENDED});
}

/* An empty bar costs only the task in quest. In versus it is for modes.c to say who has lost. */
static void run_clock(Zoo *zoo, Events *events)
{
    zoo->looking_ticks = max_int(0, zoo->looking_ticks - 1);
    if (!takes_moves(zoo))
        return;
    zoo->bar = max_int(0, zoo->bar - BAR_DRAIN);
    zoo->clock++;
    if (zoo->mode == ZOO_VERSUS) {
        if (zoo->clock % VERSUS_LEVEL_TICKS == 0 && zoo->level < LAST_LEVEL)
            zoo_speed_up(zoo, events);
    } else if (zoo->mode == ZOO_QUEST) {
        zoo->has_failed = zoo->bar == 0 || zoo->clock == TASK_TICKS;
        if (zoo->has_failed && board_rests(zoo))
            clear_level(zoo, events);
    } else if (zoo->bar == 0 || (zoo->mode == ZOO_TIME_ATTACK && zoo->clock == TIME_ATTACK_TICKS)) {
        end_game(zoo, zoo->bar > 0, events);
    }
}

static void end_celebration(Zoo *zoo, Events *events)
{
    bool is_quest = zoo->mode == ZOO_QUEST;
    if (zoo->level == (is_quest ? TASKS : LAST_LEVEL)) {
        end_game(zoo, !is_quest || quest_passes(zoo) >= TASKS_TO_WIN, events);
        return;
    }
    add_event(events, (Event){.kind = ZOO_NEXT_LEVEL});
    zoo_set_out_level(zoo, zoo->level + 1);
}

/* The board moves before the actions are taken, so a swap lasts its full time, and a sparkle is
 * pressed before it changes face: the player gets the one that was on the screen. */
void zoo_tick_board(Zoo *zoo, const Actions *actions, Events *events)
{
    if (zoo->phase == PHASE_PLAYING)
        move_board(zoo, events);
    for (int i = 0; i < actions->count; i++)
        act(zoo, actions->list[i], events);
    if (zoo->phase == PHASE_PLAYING || zoo->phase == PHASE_CELEBRATING)
        zoo->phase_ticks++;
    run_clock(zoo, events);
    if (zoo->phase == PHASE_CELEBRATING && zoo->phase_ticks >= CELEBRATION_TICKS)
        end_celebration(zoo, events);
}
