/* What Duel teaches, and when. coaching.c has the words and the pictures. */
#include "games/duel/view/view.h"

enum {
    LEAST_TICKS = 150, /* a line stays for long enough to read, even if another is due */
    MOST_TICKS = 330,
    SWAPS_BEFORE_HOLD = 3, /* by then the player is at ease with swapping */
};

bool duel_can_teach(const Scene *scene)
{
    const Duel *duel = scene->state;
    bool has_lesson = duel_is_fight(duel) || duel->mode == DUEL_PRACTICE;
    return has_lesson && scene->showing == SHOW_PLAYING && !scene->setup->is_online;
}

void teaching_begin(Teaching *teaching)
{
    *teaching = (Teaching){.has_greeted = true, .is_on = true};
}

void teaching_skip(Teaching *teaching)
{
    *teaching = (Teaching){.has_greeted = true};
}

/* A game that is resumed after its first move is not a newcomer's any more. */
void teaching_greet(Teaching *teaching, const Scene *scene)
{
    const Duel *duel = scene->state;
    bool is_fresh = duel->fight == 0 && duel->turns == 0;
    if (!teaching->has_greeted && scene->is_newcomer && is_fresh && duel_can_teach(scene))
        teaching_begin(teaching);
    teaching->has_greeted = true;
}

bool teaching_shows_move(const Teaching *teaching)
{
    return teaching->topic != TOPIC_NONE && teaching->move.first != NO_CELL;
}

int duel_ready_slot(const Duel *duel)
{
    for (int slot = 0; slot < SKILL_SLOTS; slot++)
        if (duel_skill_is_ready(duel, duel->mover, slot))
            return slot;
    return -1;
}

/* ---- Choosing a swap to show ---- */

/* The plainest teaches best: just three, no poison, and attack tiles, whose work is easiest to see. */
static int plainness(const Duel *duel, Swap swap, Cells matched)
{
    Grid swapped = with_swap(duel->board.grid, swap.first, swap.second);
    int merit = 100 - 4 * count_cells(matched);
    if (matched & duel->board.poisoned[duel->mover])
        merit -= 20;
    if (swapped.kinds[take_cell(&matched)] == TILE_ATTACK)
        merit += 2;
    if (row_of(swap.first) == 0 || row_of(swap.second) == 0)
        merit -= 3; /* the keys that are drawn over it would have no room */
    return merit;
}

/* False if there is none to show. */
static bool choose_move(Teaching *teaching, const Duel *duel, bool must_go_again)
{
    Swap swaps[MOST_SWAPS];
    int count = board_swaps(&duel->board, duel->mover, swaps);
    int best_merit = 0;
    for (int i = 0; i < count; i++) {
        Swap swap = swaps[i];
        DuelBoard after = duel->board;
        board_swap(&after, swap);
        Cells matched = lined_up_cells(&after.grid);
        if (!matched || (must_go_again && !board_has_long_match(&after)))
            continue; /* with no line, only a relic allows it */
        int merit = plainness(duel, swap, matched);
        if (merit <= best_merit)
            continue;
        if (!includes_cell(matched, swap.second)) /* carry the tile that makes the line */
            swap = (Swap){swap.second, swap.first};
        best_merit = merit;
        teaching->move = swap;
        teaching->line = matched & ~cells_of_swap(swap);
    }
    return best_merit > 0;
}

/* ---- Choosing what to say ---- */

static void open_topic(Teaching *teaching, int topic)
{
    teaching->topic = topic;
    teaching->age = 0;
    teaching->is_due[topic] = false;
    teaching->is_told[topic] = true;
}

/* These are about the turn in hand, so they come before the lines that wait. */
static int topic_of_turn(Teaching *teaching, const Duel *duel)
{
    if (!teaching->is_told[TOPIC_MOVE] && choose_move(teaching, duel, false))
        return TOPIC_MOVE;
    if (!duel_is_fight(duel))
        return TOPIC_NONE;
    if (!teaching->is_told[TOPIC_SKILL] && duel_ready_slot(duel) >= 0)
        return TOPIC_SKILL;
    if (!teaching->is_told[TOPIC_GO_AGAIN] && choose_move(teaching, duel, true))
        return TOPIC_GO_AGAIN;
    return TOPIC_NONE;
}

static int first_due_topic(const Teaching *teaching)
{
    for (int topic = TOPIC_MOVE; topic < TOPICS; topic++)
        if (teaching->is_due[topic] && !teaching->is_told[topic])
            return topic;
    return TOPIC_NONE;
}

static bool asks_for_a_move(const Teaching *teaching)
{
    return teaching_shows_move(teaching) || teaching->topic == TOPIC_SKILL;
}

/* A swap that springs back is no answer, so what was asked for stays on show. */
static void note_event(Teaching *teaching, const Duel *duel, Event event)
{
    bool begins_move = event.kind == DUEL_ENTERED && (event.a == DUEL_SWAPPING || event.a == DUEL_CASTING);
    if (begins_move && asks_for_a_move(teaching))
        teaching->topic = TOPIC_NONE;
    if (!duel_is_fight(duel) || !teaching->is_told[TOPIC_MOVE])
        return;
    if (begins_move && duel_is_person(duel, event.seat))
        teaching->swaps_made++;
    if (teaching->swaps_made >= SWAPS_BEFORE_HOLD)
        teaching->is_due[TOPIC_HOLD] = true;
    if (event.kind == DUEL_GOES_AGAIN)
        teaching->is_due[TOPIC_GO_AGAIN] = true;
    if (event.kind == DUEL_GAINED && event.set && !teaching->is_told[TOPIC_TILE + event.a]) {
        teaching->is_due[TOPIC_TILE + event.a] = true;
        teaching->matchers[event.a] = event.seat;
    }
}

void teaching_follow(Teaching *teaching, const Scene *scene, const Events *events)
{
    const Duel *duel = scene->state;
    if (!teaching->is_on)
        return;
    for (int i = 0; i < events->count; i++)
        note_event(teaching, duel, events->list[i]);
    teaching->age++;
    if (duel->phase == DUEL_CAMP || duel->phase >= DUEL_DECIDED) {
        teaching->topic = TOPIC_NONE;
        return;
    }
    bool is_busy =
        teaching->topic != TOPIC_NONE && (asks_for_a_move(teaching) || teaching->age < LEAST_TICKS);
    if (is_busy)
        return;

    teaching->move.first = NO_CELL;
    int next = TOPIC_NONE;
    if (duel_takes_moves(scene))
        next = topic_of_turn(teaching, duel);
    if (next == TOPIC_NONE)
        next = first_due_topic(teaching);
    if (next != TOPIC_NONE) {
        open_topic(teaching, next);
        play_sound(scene->speaker, "duel-coach", 0);
    } else if (teaching->age >= MOST_TICKS) {
        teaching->topic = TOPIC_NONE;
    }
}
