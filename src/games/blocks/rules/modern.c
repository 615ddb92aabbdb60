/* The life of a piece under the modern rules: it appears, moves and locks. */
#include "games/blocks/rules/modern.h"

#include "base/memory.h"
#include "base/numbers.h"

enum {
    ROWS_PER_LEVEL = 10,
    SOFT_DROP_POINTS = 1, /* a row */
    HARD_DROP_POINTS = 2,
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
    if (side->terms.is_steady)
        return side->first_level;
    return max_int(side->first_level, 1 + side->lines / ROWS_PER_LEVEL);
}

void side_start(Side *side, int seat, int64_t seed, int level, Handling handling, Terms terms)
{
    *side = (Side){.seat = seat,
                   .first_level = level,
                   .handling = handling,
                   .terms = terms,
                   .held = NO_SHAPE,
                   .wait = 1};
    side->deal_rng = rng_start((uint64_t)seed, STREAM_RULES); /* both sides get the same pieces */
    uint64_t garbage_seed = rng_next(&side->deal_rng);
    side->garbage_rng = rng_start(garbage_seed, (unsigned)seat);
    side_fill_queue(side);
    if (terms.digs)
        side_refill_dig(side);
}

/* ---- Appearing ---- */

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

static void top_out(Side *side, SideEnding ending, Events *events)
{
    if (!side->terms.is_swept) {
        side->ending = ending;
        return;
    }
    side_tell(side, events, BLOCKS_SWEPT, well_height(&side->well));
    side->well = (Well){0};
    side->sweeps++;
    side->clears_in_a_row = 0;
    side->was_difficult = false;
}

void side_spawn(Side *side, int shape, Events *events)
{
    side->piece = piece_at_spawn(shape);
    if (!piece_fits(&side->well, side->piece))
        top_out(side, BLOCKED_OUT, events);
    if (!side_is_out(side))
        side->piece = piece_spawned(&side->well, shape);
    side->tally.steering = (Steering){0};
    side->fall_progress = 0;
    side->last_kick = NO_KICK;
    side->lowest_row = piece_lowest_row(side->piece);
    restart_lock_timer(side);
}

static void spawn_next(Side *side, Events *events)
{
    int shape = side_take_next_shape(side);
    side_spawn(side, shape, events);
}

void side_wait(Side *side, Events *events)
{
    if (side->wait == 0)
        return;
    side->wait--;
    if (side->wait == 0)
        spawn_next(side, events);
}

void side_hold(Side *side, Events *events)
{
    if (side->has_held)
        return;
    int incoming = side->held;
    side->held = side->piece.shape;
    side->has_held = true;
    if (incoming == NO_SHAPE)
        spawn_next(side, events);
    else
        side_spawn(side, incoming, events);
    side_tell(side, events, BLOCKS_HELD, 0);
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
    if (side->has_rested)
        side->tally.steering.has_crawled = true;
    if (side->has_rested && side->resets_used < MOST_RESETS) {
        side->resets_used++;
        side->lock_ticks = 0;
    }
    note_depth(side);
}

void side_turn(Side *side, int way, Events *events)
{
    int kick = piece_turn(&side->well, &side->piece, way);
    if (kick == NO_KICK)
        return;
    side->last_kick = kick;
    use_reset(side);
    add_event(events, (Event){.seat = side->seat, .kind = BLOCKS_TURNED, .a = kick, .b = way});
}

/* A slide to the wall is one shift. */
bool side_shift(Side *side, int direction, int most_cells, Events *events)
{
    int cells = 0;
    while (cells < most_cells && piece_move(&side->well, &side->piece, direction, 0))
        cells++;
    if (cells == 0)
        return false;
    side->last_kick = NO_KICK;
    use_reset(side);
    side_tell(side, events, BLOCKS_SHIFTED, direction);
    return true;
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

bool side_soft_drop(Side *side, int most_rows)
{
    int rows = fall(side, most_rows);
    side->score += SOFT_DROP_POINTS * (int64_t)rows;
    return rows > 0;
}

/* ---- Locking ---- */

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
        side_tell(side, events, BLOCKS_LEVEL_UP, side_level(side));

    /* An attack first cancels the rows that are on their way in. */
    int attack = clear_attack(clear);
    side->tally.attack += attack;
    int cancelled = min_int(attack, side->garbage);
    side->garbage -= cancelled;
    side->outgoing += attack - cancelled;
}

/* Sets the piece into the well, and removes and scores the rows that it fills. */
static void settle(Side *side, Events *events)
{
    Clear clear = {.spin = spin_of(&side->well, side->piece, side->last_kick)};
    int faults = tally_piece(&side->tally, &side->well, side->piece, clear.spin);
    if (faults > 0)
        side_tell(side, events, BLOCKS_FAULTED, faults);
    well_lock(&side->well, side->piece);
    uint64_t removed = well_clear_rows(&side->well);
    side_count_dug_rows(side, removed);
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
        top_out(side, LOCKED_OUT, events);
    else if (!has_cleared)
        side_take_garbage(side, events);

    side->wait = side->handling.spawn_wait;
    if (has_cleared)
        side->wait += side->handling.clear_wait;
    if (side_is_at_goal(side))
        side->wait = max_int(side->wait, 1); /* the game ends with this tick, so no piece comes */
    if (side_has_piece(side))
        spawn_next(side, events);
}

void side_hard_drop(Side *side, Events *events)
{
    int rows = fall(side, WELL_HEIGHT);
    side->score += HARD_DROP_POINTS * (int64_t)rows;
    side_tell(side, events, BLOCKS_DROPPED, rows);
    lock(side, events);
}

/* ---- Gravity ---- */

/* Time is counted in sixtieths of a microsecond, in which both a tick and a row's time are whole numbers. */
static void fall_for_a_tick(Side *side, bool is_soft)
{
    int per_row = TICKS_PER_SECOND * microseconds_per_row(side_level(side));
    int speed = is_soft ? side->handling.soft_drop : 1;
    side->fall_progress += speed * MICROSECONDS_PER_SECOND;
    int rows = side->fall_progress / per_row;
    side->fall_progress %= per_row;
    if (is_soft)
        side_soft_drop(side, rows);
    else
        fall(side, rows);
}

static void run_lock_timer(Side *side, int ticks, Events *events)
{
    Piece copy = side->piece;
    bool can_fall = piece_move(&side->well, &copy, 0, -1);
    if (can_fall || side->floats)
        return;
    side->fall_progress = 0;
    side->has_rested = true;
    side->lock_ticks += ticks;
    if (side->lock_ticks >= LOCK_TICKS || side->resets_used == MOST_RESETS) {
        side->guard_ticks = DROP_GUARD_TICKS;
        lock(side, events);
    }
}

void side_feel_gravity(Side *side, bool is_soft, Events *events)
{
    if (is_soft || !side->floats)
        fall_for_a_tick(side, is_soft);
    run_lock_timer(side, 1, events);
}

void side_feel_floor(Side *side, Events *events)
{
    run_lock_timer(side, 0, events);
}
