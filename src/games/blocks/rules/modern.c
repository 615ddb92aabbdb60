#include "games/blocks/rules/modern.h"

#include "base/numbers.h"

#include <string.h>

enum { SOFT_DROP_FACTOR = 20, MILLION = 1000000, ROWS_PER_LEVEL = 10, HOLE_MOVES_IN_TEN = 3 };

int microseconds_per_row(int level)
{
    static const int speeds[20] = {1000000, 793000, 617796, 472729, 355197, 262004, 189677,
                                   134735,  93882,  64152,  42976,  28218,  18153,  11439,
                                   7059,    4264,   2520,   1457,   824,    455};
    return speeds[min_int(level, 20) - 1];
}

int side_level(const Side *side)
{
    return max_int(side->first_level, 1 + side->lines / ROWS_PER_LEVEL);
}

static void tell(const Side *side, Events *events, BlocksEvent kind, int a)
{
    add_event(events, (Event){side->seat, (int)kind, a});
}

/* One of each shape, in a shuffled order. */
static void add_bag(Side *side)
{
    int *bag = &side->queue[side->queued];
    for (int shape = 0; shape < SHAPES; shape++) {
        int place = rng_below(&side->deal, shape + 1);
        bag[shape] = bag[place];
        bag[place] = shape;
    }
    side->queued += SHAPES;
}

static int take_next_shape(Side *side)
{
    int shape = side->queue[0];
    memmove(side->queue, side->queue + 1, (size_t)--side->queued * sizeof shape);
    if (side->queued < PREVIEWS)
        add_bag(side);
    return shape;
}

void side_start(Side *side, int seat, int64_t seed, int level, Handling handling)
{
    *side = (Side){seat, level, handling, .held = NO_SHAPE, .wait = 1};
    side->deal = rng_start((uint64_t)seed, STREAM_RULES); /* both sides get the same pieces */
    side->garbage_dice = rng_start(rng_next(&side->deal), (unsigned)seat);
    add_bag(side);
}

Piece piece_spawned(const Well *well, int shape)
{
    Piece piece = piece_at_spawn(shape);
    piece_move(well, &piece, 0, -1);
    return piece;
}

static void spawn(Side *side, int shape)
{
    if (!piece_fits(&side->well, piece_at_spawn(shape)))
        side->ending = BLOCKED_OUT;
    side->piece = side->ending ? piece_at_spawn(shape) : piece_spawned(&side->well, shape);
    side->progress = side->last_kick = side->lock_ticks = side->resets_used = 0;
    side->lowest_row = piece_lowest_row(side->piece);
    side->has_rested = false;
}

static void hold(Side *side, Events *events)
{
    if (side->has_held)
        return;
    int incoming = side->held == NO_SHAPE ? take_next_shape(side) : side->held;
    side->held = side->piece.shape;
    side->has_held = true;
    spawn(side, incoming);
    tell(side, events, BLOCKS_HELD, 0);
}

/* After any move. A new depth gives all the resets back. */
static void note_depth(Side *side)
{
    int lowest = piece_lowest_row(side->piece);
    if (lowest >= side->lowest_row)
        return;
    side->lowest_row = lowest;
    side->lock_ticks = side->resets_used = 0;
    side->has_rested = false;
}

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
    if (!kick)
        return;
    side->last_kick = kick;
    use_reset(side);
    tell(side, events, BLOCKS_TURNED, kick);
}

/* A slide to the wall is one shift. */
static void shift(Side *side, int way, int most_cells, Events *events)
{
    int cells = 0;
    while (cells < most_cells && piece_move(&side->well, &side->piece, way, 0))
        cells++;
    if (!cells)
        return;
    side->last_kick = 0;
    use_reset(side);
    tell(side, events, BLOCKS_SHIFTED, way);
}

/* Returns how many rows it did fall. */
static int fall(Side *side, int most_rows)
{
    int rows = 0;
    while (rows < most_rows && piece_move(&side->well, &side->piece, 0, -1))
        rows++;
    if (rows) {
        side->last_kick = 0;
        note_depth(side);
    }
    return rows;
}

static void take_garbage(Side *side, Events *events)
{
    int rows = min_int(side->garbage, MOST_GARBAGE_AT_ONCE), hole = 0;
    for (int row = 0; row < rows; row++) {
        if (row == 0 || rng_below(&side->garbage_dice, 10) < HOLE_MOVES_IN_TEN)
            hole = rng_below(&side->garbage_dice, WELL_WIDTH);
        if (!well_add_garbage(&side->well, hole))
            side->ending = TOPPED_OUT;
    }
    side->garbage -= rows;
    if (rows)
        tell(side, events, BLOCKS_ROSE, rows);
}

static void score_clear(Side *side, Clear *clear, Events *events)
{
    int level = side_level(side);
    if (clear->rows) {
        clear->combo = side->run++;
        clear->is_perfect = well_height(&side->well) == 0;
        clear->is_back_to_back = side->was_difficult && clear_is_difficult(*clear);
        side->was_difficult = clear_is_difficult(*clear);
    } else {
        side->run = 0;
    }
    side->score += clear_points(*clear, level);
    side->lines += clear->rows;
    int attack = clear_attack(*clear), cancelled = min_int(attack, side->garbage);
    side->garbage -= cancelled;
    side->outgoing += attack - cancelled;
    if (side_level(side) > level)
        tell(side, events, BLOCKS_LEVEL_UP, side_level(side));
}

static void lock(Side *side, Events *events)
{
    side->locked = side->piece;
    side->clear = (Clear){.spin = spin_of(&side->well, side->piece, side->last_kick)};
    well_lock(&side->well, side->piece);
    uint64_t removed = well_clear_rows(&side->well);
    side->clear.rows = __builtin_popcountll(removed);
    if (side->clear.rows == 3 && side->clear.spin == MINI_SPIN)
        side->clear.spin = FULL_SPIN; /* the table has no mini of three */
    add_event(events, (Event){side->seat, BLOCKS_LOCKED, .set = removed});
    score_clear(side, &side->clear, events);
    side->pieces++;
    side->has_held = false;
    if (piece_lowest_row(side->piece) >= SEEN_ROWS)
        side->ending = LOCKED_OUT;
    else if (!removed)
        take_garbage(side, events);
    side->wait = side->handling.spawn_wait + (removed ? side->handling.clear_wait : 0);
    if (side->wait == 0 && !side->ending)
        spawn(side, take_next_shape(side));
}

/* A tick's fresh presses, in order. A key that is already down cannot be pressed. */
typedef struct {
    PlayKey keys[MOST_ACTIONS];
    int count, bits;
} Presses;

static bool is_down(const Side *side, PlayKey key)
{
    return side->keys_down >> key & 1;
}

static void follow_way(Side *side, PlayKey key, bool down)
{
    int way = key == PLAY_LEFT ? -1 : 1;
    if (!down && side->way != way)
        return;
    side->way = down ? way : is_down(side, key == PLAY_LEFT ? PLAY_RIGHT : PLAY_LEFT) ? -way : 0;
    side->way_ticks = 0;
}

static void read_keys(Side *side, const Actions *actions, Presses *presses)
{
    presses->count = presses->bits = 0;
    side->way_ticks = side->way ? side->way_ticks + 1 : 0;
    for (const Action *action = actions->list; action < actions->list + actions->count; action++) {
        bool down = action->kind == BLOCKS_PRESS;
        PlayKey key = (PlayKey)action->a;
        if (action->seat != side->seat || (!down && action->kind != BLOCKS_RELEASE) || action->a < 0
            || action->a >= PLAY_KEYS || down == is_down(side, key))
            continue;
        side->keys_down ^= 1 << key;
        if (key <= PLAY_RIGHT)
            follow_way(side, key, down);
        if (down) {
            presses->keys[presses->count++] = key;
            presses->bits |= 1 << key;
        }
    }
}

void side_follow_keys(Side *side, const Actions *actions)
{
    Presses presses;
    read_keys(side, actions, &presses);
}

static int turn_of(PlayKey key)
{
    return (key == PLAY_TURN) - (key == PLAY_TURN_BACK);
}

static void turn_and_shift(Side *side, const Presses *presses, Events *events)
{
    if (side->early_turn)
        turn(side, side->early_turn, events);
    side->early_turn = 0;
    for (int i = 0; i < presses->count; i++)
        if (turn_of(presses->keys[i]))
            turn(side, turn_of(presses->keys[i]), events);
    for (int i = 0; i < presses->count; i++)
        if (presses->keys[i] <= PLAY_RIGHT)
            shift(side, presses->keys[i] == PLAY_LEFT ? -1 : 1, 1, events);
    int charged = side->way_ticks - side->handling.das, arr = side->handling.arr;
    if (side->way && charged >= 0 && (arr == 0 || charged % arr == 0))
        shift(side, side->way, arr ? 1 : WELL_WIDTH, events);
}

static void feel_gravity(Side *side, bool is_soft, Events *events)
{
    int per_row = TICKS_PER_SECOND * microseconds_per_row(side_level(side));
    side->progress += MILLION * (is_soft ? SOFT_DROP_FACTOR : 1);
    int rows = fall(side, side->progress / per_row);
    side->progress %= per_row;
    side->score += is_soft ? rows : 0;
    Piece lower = side->piece;
    if (piece_move(&side->well, &lower, 0, -1))
        return;
    side->progress = 0;
    side->has_rested = true;
    if (++side->lock_ticks >= LOCK_TICKS || side->resets_used == MOST_RESETS) {
        side->guard_ticks = DROP_GUARD_TICKS;
        lock(side, events);
    }
}

/* Hold, turn, shift, hard drop, fall, lock timer. */
void side_tick(Side *side, const Actions *actions, Events *events)
{
    Presses presses;
    read_keys(side, actions, &presses);
    side->guard_ticks = max_int(0, side->guard_ticks - 1);
    side->early_hold |= presses.bits >> PLAY_HOLD & 1;
    bool had_no_piece = side->wait > 0;
    if (had_no_piece && --side->wait > 0) {
        for (int i = 0; i < presses.count; i++)
            side->early_turn = turn_of(presses.keys[i]) ? turn_of(presses.keys[i]) : side->early_turn;
        return;
    }
    if (had_no_piece)
        spawn(side, take_next_shape(side));
    if (side->early_hold && !side->ending)
        hold(side, events);
    side->early_hold = false;
    if (side->ending)
        return;
    turn_and_shift(side, &presses, events);
    if (presses.bits >> PLAY_HARD & 1 && !side->guard_ticks) {
        int rows = fall(side, WELL_HEIGHT);
        side->score += 2 * (int64_t)rows;
        tell(side, events, BLOCKS_DROPPED, rows);
        lock(side, events);
    } else {
        feel_gravity(side, is_down(side, PLAY_SOFT) || presses.bits >> PLAY_SOFT & 1, events);
    }
}
