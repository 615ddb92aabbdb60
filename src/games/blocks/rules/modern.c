/* The life of a piece under the modern rules: it is dealt, moved and locked. side_tick is at the end. */
#include "games/blocks/rules/modern.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <string.h>

enum {
    ROWS_PER_LEVEL = 10,
    SOFT_DROP_SPEED = 20, /* times the level's */
    SOFT_DROP_POINTS = 1, /* a row */
    HARD_DROP_POINTS = 2,
    GAP_MOVES_IN_TEN = 3, /* rows of garbage: the rest have their gap where the last one did */
};

/* From level 1: (0.8 - 0.007 (level - 1)) to the power of (level - 1), in seconds. */
static const int MICROSECONDS_PER_ROW[] = {1000000, 793000, 617796, 472729, 355197, 262004, 189677,
                                           134735,  93882,  64152,  42976,  28218,  18153,  11439,
                                           7059,    4264,   2520,   1457,   824,    455};

int microseconds_per_row(int level)
{
    int speed_level = min_int(level, COUNT_OF(MICROSECONDS_PER_ROW));
    return MICROSECONDS_PER_ROW[speed_level - 1];
}

int side_level(const Side *side)
{
    return max_int(side->first_level, 1 + side->lines / ROWS_PER_LEVEL);
}

static void tell(const Side *side, Events *events, BlocksEvent kind, int a)
{
    add_event(events, (Event){.seat = side->seat, .kind = (int)kind, .a = a});
}

/* ---- Dealing ---- */

/* One of each shape, in a shuffled order (the "inside-out" Fisher-Yates shuffle). */
static void add_bag(Side *side)
{
    int *bag = &side->queue[side->queued];
    for (int shape = 0; shape < SHAPES; shape++) {
        int place = rng_below(&side->deal_rng, shape + 1);
        bag[shape] = bag[place];
        bag[place] = shape;
    }
    side->queued += SHAPES;
}

static int take_next_shape(Side *side)
{
    int shape = side->queue[0];
    side->queued--;
    memmove(&side->queue[0], &side->queue[1], (size_t)side->queued * sizeof side->queue[0]);
    if (side->queued < PREVIEWS)
        add_bag(side);
    return shape;
}

void side_start(Side *side, int seat, int64_t seed, int level, Handling handling)
{
    *side = (Side){.seat = seat, .first_level = level, .handling = handling, .held = NO_SHAPE, .wait = 1};
    side->deal_rng = rng_start((uint64_t)seed, STREAM_RULES); /* both sides get the same pieces */
    uint64_t garbage_seed = rng_next(&side->deal_rng);
    side->garbage_rng = rng_start(garbage_seed, (unsigned)seat);
    add_bag(side);
}

Piece piece_spawned(const Well *well, int shape)
{
    Piece piece = piece_at_spawn(shape);
    piece_move(well, &piece, 0, -1);
    return piece;
}

/* A piece gets all its time and all its resets when it appears, and again at each new depth. */
static void restart_lock_timer(Side *side)
{
    side->lock_ticks = 0;
    side->resets_used = 0;
    side->has_rested = false;
}

static void spawn(Side *side, int shape)
{
    side->piece = piece_at_spawn(shape);
    if (piece_fits(&side->well, side->piece))
        side->piece = piece_spawned(&side->well, shape);
    else
        side->ending = BLOCKED_OUT;
    side->fall_progress = 0;
    side->last_kick = NO_KICK;
    side->lowest_row = piece_lowest_row(side->piece);
    restart_lock_timer(side);
}

static void spawn_next(Side *side)
{
    int shape = take_next_shape(side);
    spawn(side, shape);
}

static void hold(Side *side, Events *events)
{
    if (side->has_held)
        return;
    int incoming = side->held;
    side->held = side->piece.shape;
    side->has_held = true;
    if (incoming == NO_SHAPE)
        spawn_next(side);
    else
        spawn(side, incoming);
    tell(side, events, BLOCKS_HELD, 0);
}

/* ---- Moving ---- */

/* After any move. */
static void note_depth(Side *side)
{
    int row = piece_lowest_row(side->piece);
    if (row < side->lowest_row) {
        side->lowest_row = row;
        restart_lock_timer(side);
    }
}

/* After a shift or a turn, which buys a resting piece more time. */
static void use_reset(Side *side)
{
    if (side->has_rested && side->resets_used < MOST_RESETS) {
        side->resets_used++;
        side->lock_ticks = 0;
    }
    note_depth(side);
}

static void turn(Side *side, int way, Events *events)
{
    int kick = piece_turn(&side->well, &side->piece, way);
    if (kick == NO_KICK)
        return;
    side->last_kick = kick;
    use_reset(side);
    tell(side, events, BLOCKS_TURNED, kick);
}

/* A slide to the wall is one shift. */
static void shift(Side *side, int direction, int most_cells, Events *events)
{
    int cells = 0;
    while (cells < most_cells && piece_move(&side->well, &side->piece, direction, 0))
        cells++;
    if (cells == 0)
        return;
    side->last_kick = NO_KICK;
    use_reset(side);
    tell(side, events, BLOCKS_SHIFTED, direction);
}

/* Returns how many rows it did fall. */
static int fall(Side *side, int most_rows)
{
    int rows = 0;
    while (rows < most_rows && piece_move(&side->well, &side->piece, 0, -1))
        rows++;
    if (rows > 0) {
        side->last_kick = NO_KICK;
        note_depth(side);
    }
    return rows;
}

/* ---- Locking ---- */

static void take_garbage(Side *side, Events *events)
{
    int rows = min_int(side->garbage, MOST_GARBAGE_AT_ONCE);
    if (rows == 0)
        return;
    int gap = rng_below(&side->garbage_rng, WELL_WIDTH);
    for (int row = 0; row < rows; row++) {
        if (row > 0) {
            int roll = rng_below(&side->garbage_rng, 10);
            if (roll < GAP_MOVES_IN_TEN)
                gap = rng_below(&side->garbage_rng, WELL_WIDTH);
        }
        bool had_room = well_add_garbage(&side->well, gap);
        if (!had_room)
            side->ending = TOPPED_OUT;
    }
    side->garbage -= rows;
    tell(side, events, BLOCKS_ROSE, rows);
}

/* Fills in what a clear owes to those before it, and remembers it for the next. */
static void follow_streaks(Side *side, Clear *clear)
{
    if (clear->rows == 0) { /* which ends a combo, but not a back-to-back */
        side->clears_in_a_row = 0;
        return;
    }
    clear->combo = side->clears_in_a_row;
    clear->is_back_to_back = side->was_difficult && clear_is_difficult(*clear);
    side->clears_in_a_row++;
    side->was_difficult = clear_is_difficult(*clear);
}

static void reward(Side *side, Clear clear, Events *events)
{
    int level_before = side_level(side);
    side->score += clear_points(clear, level_before);
    side->lines += clear.rows;
    if (side_level(side) > level_before)
        tell(side, events, BLOCKS_LEVEL_UP, side_level(side));

    /* An attack first cancels the rows that are on their way in. */
    int attack = clear_attack(clear);
    int cancelled = min_int(attack, side->garbage);
    side->garbage -= cancelled;
    side->outgoing += attack - cancelled;
}

/* Sets the piece into the well, and removes and scores the rows that it fills. */
static void settle(Side *side, Events *events)
{
    Clear clear = {.spin = spin_of(&side->well, side->piece, side->last_kick)};
    well_lock(&side->well, side->piece);
    uint64_t removed = well_clear_rows(&side->well);
    clear.rows = count_bits(removed);
    clear.is_perfect = clear.rows > 0 && well_height(&side->well) == 0;
    if (clear.rows == TRIPLE && clear.spin == MINI_SPIN)
        clear.spin = FULL_SPIN; /* the table has no mini of three */
    follow_streaks(side, &clear);

    side->locked = side->piece;
    side->clear = clear;
    add_event(events, (Event){.seat = side->seat, .kind = BLOCKS_LOCKED, .set = removed});
    reward(side, clear, events);
}

static void lock(Side *side, Events *events)
{
    settle(side, events);
    side->pieces++;
    side->has_held = false;
    bool has_cleared = side->clear.rows > 0;
    if (piece_lowest_row(side->piece) >= SEEN_ROWS)
        side->ending = LOCKED_OUT;
    else if (!has_cleared)
        take_garbage(side, events);

    side->wait = side->handling.spawn_wait;
    if (has_cleared)
        side->wait += side->handling.clear_wait;
    if (side->wait == 0 && !side_is_out(side))
        spawn_next(side);
}

/* ---- A tick ---- */

void side_follow_keys(Side *side, const Actions *actions)
{
    Presses ignored;
    follow_keys(&side->keys, side->seat, actions, &ignored);
}

/* 0 for a key that does not turn. */
static int turn_of_key(PlayKey key)
{
    if (key == PLAY_TURN)
        return CLOCKWISE;
    if (key == PLAY_TURN_BACK)
        return ANTICLOCKWISE;
    return 0;
}

/* Of the turns that are pressed between pieces, the last is kept for the next piece. */
static void keep_early_turn(Side *side, const Presses *presses)
{
    for (int i = 0; i < presses->count; i++) {
        int way = turn_of_key(presses->keys[i]);
        if (way != 0)
            side->early_turn = way;
    }
}

static void make_turns(Side *side, const Presses *presses, Events *events)
{
    if (side->early_turn != 0)
        turn(side, side->early_turn, events);
    side->early_turn = 0;
    for (int i = 0; i < presses->count; i++) {
        int way = turn_of_key(presses->keys[i]);
        if (way != 0)
            turn(side, way, events);
    }
}

/* One for each press, and then any that is due from a held arrow. */
static void make_shifts(Side *side, const Presses *presses, Events *events)
{
    for (int i = 0; i < presses->count; i++)
        if (is_shift_key((int)presses->keys[i]))
            shift(side, direction_of_key(presses->keys[i]), 1, events);

    int ticks_repeating = side->keys.direction_ticks - side->handling.das;
    if (side->keys.direction == 0 || ticks_repeating < 0)
        return;
    if (side->handling.arr == 0)
        shift(side, side->keys.direction, WELL_WIDTH, events);
    else if (ticks_repeating % side->handling.arr == 0)
        shift(side, side->keys.direction, 1, events);
}

static void hard_drop(Side *side, Events *events)
{
    int rows = fall(side, WELL_HEIGHT);
    side->score += HARD_DROP_POINTS * (int64_t)rows;
    tell(side, events, BLOCKS_DROPPED, rows);
    lock(side, events);
}

/* Time is counted in sixtieths of a microsecond, in which both a tick and a row's time are whole numbers. */
static void feel_gravity(Side *side, bool is_soft)
{
    int per_row = TICKS_PER_SECOND * microseconds_per_row(side_level(side));
    int speed = is_soft ? SOFT_DROP_SPEED : 1;
    side->fall_progress += speed * MICROSECONDS_PER_SECOND;
    int rows = fall(side, side->fall_progress / per_row);
    side->fall_progress %= per_row;
    if (is_soft)
        side->score += SOFT_DROP_POINTS * (int64_t)rows;
}

static void run_lock_timer(Side *side, Events *events)
{
    Piece copy = side->piece;
    bool can_fall = piece_move(&side->well, &copy, 0, -1);
    if (can_fall)
        return;
    side->fall_progress = 0;
    side->has_rested = true;
    side->lock_ticks++;
    if (side->lock_ticks >= LOCK_TICKS || side->resets_used == MOST_RESETS) {
        side->guard_ticks = DROP_GUARD_TICKS;
        lock(side, events);
    }
}

/* Hold, turn, shift, hard drop, fall, lock timer. */
void side_tick(Side *side, const Actions *actions, Events *events)
{
    Presses presses;
    follow_keys(&side->keys, side->seat, actions, &presses);
    if (side->guard_ticks > 0)
        side->guard_ticks--;
    if (was_pressed(&presses, PLAY_HOLD))
        side->early_hold = true;

    if (side->wait > 0) {
        side->wait--;
        if (side->wait > 0) {
            keep_early_turn(side, &presses);
            return;
        }
        spawn_next(side);
    }
    if (side->early_hold && !side_is_out(side))
        hold(side, events);
    side->early_hold = false;
    if (side_is_out(side))
        return;

    make_turns(side, &presses, events);
    make_shifts(side, &presses, events);
    if (was_pressed(&presses, PLAY_HARD) && side->guard_ticks == 0) {
        hard_drop(side, events);
        return;
    }
    /* A tap that began and ended within this tick counts too. */
    bool is_soft = key_is_down(&side->keys, PLAY_SOFT) || was_pressed(&presses, PLAY_SOFT);
    feel_gravity(side, is_soft);
    run_lock_timer(side, events);
}
