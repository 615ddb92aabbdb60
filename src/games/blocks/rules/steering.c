/* From keys to moves. Every press joins a line, and the line moves whenever there is a piece. So presses act
 * in the order made, and those made between pieces wait their turn. Version 1's way is at the end. */
#include "games/blocks/rules/modern.h"

#include <string.h>

/* True for a fresh press of one of this side's keys. */
static bool follow_action(Side *side, Action action)
{
    bool is_a_key = action.kind == BLOCKS_PRESS || action.kind == BLOCKS_RELEASE;
    if (!is_a_key || action.seat != side->seat || action.a < 0 || action.a >= side_key_count(side))
        return false;
    return follow_key(&side->keys, (PlayKey)action.a, action.kind == BLOCKS_PRESS);
}

void side_follow_keys(Side *side, const Actions *actions)
{
    age_keys(&side->keys);
    for (int i = 0; i < actions->count; i++)
        follow_action(side, actions->list[i]);
}

static void count_tick(Side *side)
{
    age_keys(&side->keys);
    if (side->guard_ticks > 0)
        side->guard_ticks--;
}

/* ---- Keys that are held ---- */

static bool arrow_is_repeating(const Side *side)
{
    return side->keys.direction != 0 && side->keys.direction_ticks >= side->handling.das;
}

static void repeat_arrow(Side *side, Events *events)
{
    if (!arrow_is_repeating(side))
        return;
    int ticks_repeating = side->keys.direction_ticks - side->handling.das;
    if (side->handling.arr == 0)
        side_shift(side, side->keys.direction, WELL_WIDTH, events);
    else if (ticks_repeating % side->handling.arr == 0)
        side_shift(side, side->keys.direction, 1, events);
}

/* An ARR of 0 and an instant soft drop take no time, so they act between any two presses. Each can make room
 * for the other. */
static void obey_instant_keys(Side *side, Events *events)
{
    bool slides = side->handling.arr == 0 && arrow_is_repeating(side);
    bool sinks = side->handling.soft_drop == INSTANT_SOFT_DROP && key_is_down(&side->keys, PLAY_SOFT);
    do {
        if (slides)
            side_shift(side, side->keys.direction, WELL_WIDTH, events);
    } while (sinks && side_soft_drop(side, WELL_HEIGHT));
}

/* ---- Presses ---- */

static PlayKey key_of_move(int move)
{
    return move < PLAY_KEYS ? (PlayKey)move : PLAY_HARD;
}

static void make_move(Side *side, int move, Events *events)
{
    if (move == DROP_AT_LEFT || move == DROP_AT_RIGHT)
        side_shift(side, move == DROP_AT_LEFT ? -1 : 1, WELL_WIDTH, events);
    tally_press(&side->tally, key_of_move(move));
    switch (key_of_move(move)) {
    case PLAY_LEFT: side_shift(side, -1, 1, events); break;
    case PLAY_RIGHT: side_shift(side, 1, 1, events); break;
    case PLAY_TURN: side_turn(side, CLOCKWISE, events); break;
    case PLAY_TURN_BACK: side_turn(side, ANTICLOCKWISE, events); break;
    case PLAY_HALF_TURN: side_turn(side, HALF_TURN, events); break;
    case PLAY_HOLD: side_hold(side, events); break;
    case PLAY_HARD: side_hard_drop(side, events); break;
    default: /* soft drop: the shortest tap is worth a row */
        side_soft_drop(side, side->handling.soft_drop == INSTANT_SOFT_DROP ? WELL_HEIGHT : 1);
        side->fall_progress = 0;
        break;
    }
}

static void join_line(Side *side, int move)
{
    if (side->moves_waiting < MOST_WAITING_MOVES)
        side->waiting_moves[side->moves_waiting++] = move;
}

static int leave_line(Side *side)
{
    int move = side->waiting_moves[0];
    side->moves_waiting--;
    memmove(&side->waiting_moves[0], &side->waiting_moves[1],
            (size_t)side->moves_waiting * sizeof side->waiting_moves[0]);
    return move;
}

/* A hard drop that is the first press just after a piece has locked by itself was meant for that piece. */
static void guard_next_piece(Side *side)
{
    if (side->guard_ticks == 0 || side->moves_waiting == 0)
        return;
    side->guard_ticks = 0;
    if (key_of_move(side->waiting_moves[0]) == PLAY_HARD)
        leave_line(side);
}

/* What takes no time happens before the next press, as it would if a tick came between them. */
static void follow_move(Side *side, Events *events)
{
    while (side_has_piece(side)) {
        int pieces_before = side->pieces;
        if (side->moves_waiting == 0) /* presses that wait were made earlier, and so go first */
            obey_instant_keys(side, events);
        side_feel_floor(side, events);
        if (side->pieces == pieces_before)
            return;
    }
}

static void move_line(Side *side, Events *events)
{
    guard_next_piece(side);
    while (side->moves_waiting > 0 && side_has_piece(side)) {
        make_move(side, leave_line(side), events);
        follow_move(side, events);
        guard_next_piece(side);
    }
}

/* Whoever drops while an arrow repeats wants the wall, if the piece has had no time in which to get there. */
static int move_for(const Side *side, PlayKey key)
{
    bool takes_no_time = side->handling.arr == 0 || !side_has_piece(side);
    if (key == PLAY_HARD && arrow_is_repeating(side) && takes_no_time)
        return side->keys.direction < 0 ? DROP_AT_LEFT : DROP_AT_RIGHT;
    return (int)key;
}

void side_begin_tick(Side *side, Events *events)
{
    count_tick(side);
    if (side->wait == 0 || side_is_out(side))
        return;
    side_wait(side, events);
    if (side_has_piece(side)) /* it may have appeared on the stack */
        side_feel_floor(side, events);
    move_line(side, events);
}

void side_act(Side *side, Action action, Events *events)
{
    bool is_press = follow_action(side, action);
    if (!is_press || side_is_out(side) || side_is_at_goal(side))
        return;
    join_line(side, move_for(side, (PlayKey)action.a));
    move_line(side, events);
}

void side_end_tick(Side *side, Events *events)
{
    if (!side_has_piece(side))
        return;
    repeat_arrow(side, events);
    obey_instant_keys(side, events);
    side_feel_gravity(side, key_is_down(&side->keys, PLAY_SOFT), events);
}

/* ---- Version 1: hold, turn, shift, hard drop and fall, whatever the order of the presses ---- */

/* A tick's fresh ones. */
typedef struct {
    PlayKey keys[MOST_ACTIONS];
    int count;
} Presses;

static bool was_pressed(const Presses *presses, PlayKey key)
{
    for (int i = 0; i < presses->count; i++)
        if (presses->keys[i] == key)
            return true;
    return false;
}

/* Of the turns that are pressed between pieces, the last is kept for the next piece. */
static void keep_early_turn(Side *side, const Presses *presses)
{
    for (int i = 0; i < presses->count; i++) {
        if (presses->keys[i] == PLAY_TURN)
            side->early_turn = CLOCKWISE;
        else if (presses->keys[i] == PLAY_TURN_BACK)
            side->early_turn = ANTICLOCKWISE;
    }
}

static void make_turns_and_shifts(Side *side, const Presses *presses, Events *events)
{
    if (side->early_turn != 0) {
        tally_press(&side->tally, PLAY_TURN);
        side_turn(side, side->early_turn, events);
    }
    side->early_turn = 0;
    for (int i = 0; i < presses->count; i++)
        if (presses->keys[i] == PLAY_TURN || presses->keys[i] == PLAY_TURN_BACK)
            make_move(side, (int)presses->keys[i], events);
    for (int i = 0; i < presses->count; i++)
        if (is_shift_key((int)presses->keys[i]))
            make_move(side, (int)presses->keys[i], events);
    repeat_arrow(side, events);
}

static void tick_in_fixed_order(Side *side, const Actions *actions, Events *events)
{
    Presses presses;
    presses.count = 0;
    count_tick(side);
    for (int i = 0; i < actions->count; i++)
        if (follow_action(side, actions->list[i]))
            presses.keys[presses.count++] = (PlayKey)actions->list[i].a;
    if (was_pressed(&presses, PLAY_HOLD))
        side->early_hold = true;

    side_wait(side, events);
    if (side->wait > 0) {
        keep_early_turn(side, &presses);
        return;
    }
    if (side->early_hold && !side_is_out(side))
        make_move(side, PLAY_HOLD, events);
    side->early_hold = false;
    if (side_is_out(side))
        return;

    make_turns_and_shifts(side, &presses, events);
    if (was_pressed(&presses, PLAY_HARD) && side->guard_ticks == 0) {
        make_move(side, PLAY_HARD, events);
        return;
    }
    bool was_tapped = was_pressed(&presses, PLAY_SOFT); /* which counts, even if it has been let go */
    if (was_tapped)
        tally_press(&side->tally, PLAY_SOFT);
    side_feel_gravity(side, was_tapped || key_is_down(&side->keys, PLAY_SOFT), events);
}

/* ---- Either ---- */

void side_tick(Side *side, const Actions *actions, Events *events)
{
    if (!side->terms.keeps_order) {
        tick_in_fixed_order(side, actions, events);
        return;
    }
    side_begin_tick(side, events);
    for (int i = 0; i < actions->count; i++)
        side_act(side, actions->list[i], events);
    side_end_tick(side, events);
}
