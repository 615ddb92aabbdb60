/* Two pupils on one seed may well make the same moves, but never to the same beat: nobody can repeat a run of
 * waits to a sixtieth of a second. Padding a replay only adds inputs, and delaying it changes only a few
 * waits. So the inputs of the shorter replay are looked for in the longer, and each wait that is the same in
 * both is evidence of a copy, while each that differs speaks against it.
 *
 * Where the evidence is too slight to tell, as with three moves, both plays count. */
#include "server/verifier/likeness.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>

/* Two points of evidence mean that two people are half as likely to have done it by chance. */
enum {
    EVIDENCE_OF_A_COPY = 40,     /* one chance in a million */
    EVIDENCE_ON_SAME_TICKS = 20, /* is enough if not one input has moved */
    COST_OF_ANOTHER_WAIT = 4,
    MOST_INPUTS_COMPARED = 2000, /* the first of the shorter replay's; these two bound the work */
    MOST_PLACES_TRIED = 32,      /* for one input, when the beat has been lost */
    LONG_PLAY = 20,              /* scoring moves that two people would not all choose alike */
};

/* A long wait is harder to hit twice than a short one. */
static int evidence_of_wait(int ticks)
{
    static const struct {
        int ticks, points;
    } steps[] = {
        {.ticks = 64, .points = 8}, {.ticks = 32, .points = 6}, {.ticks = 16, .points = 4},
        {.ticks = 8, .points = 2},  {.ticks = 1, .points = 1},
    };
    for (int i = 0; i < COUNT_OF(steps); i++)
        if (ticks >= steps[i].ticks)
            return steps[i].points;
    return 0;
}

/* Below zero if `a` sorts first, and zero if they are the same. */
static int compare_actions(Action a, Action b)
{
    if (a.kind != b.kind)
        return a.kind - b.kind;
    if (a.a != b.a)
        return a.a - b.a;
    if (a.b != b.b)
        return a.b - b.b;
    return a.seat - b.seat;
}

static bool is_same_action(Action a, Action b)
{
    return compare_actions(a, b) == 0;
}

/* What the wait before an input is worth. A key that is held repeats at the keyboard's pace, which is the
 * same for a whole class, so that is worth nothing. */
static int evidence_of_input(const Replay *replay, size_t i)
{
    enum { SLOWEST_KEY_REPEAT = 7 /* ticks */ };
    const Input *inputs = replay->inputs;
    if (i == 0)
        return evidence_of_wait(inputs[0].tick);
    int wait = inputs[i].tick - inputs[i - 1].tick;
    if (wait <= SLOWEST_KEY_REPEAT && is_same_action(inputs[i].action, inputs[i - 1].action))
        return 0;
    return evidence_of_wait(wait);
}

/* ---- The longer replay's inputs, sorted by action and then by tick, so that any is quick to find --------
 */

typedef struct {
    Input *inputs;
    size_t count;
} Index;

static int compare_inputs(const void *one, const void *other)
{
    const Input *a = one;
    const Input *b = other;
    if (is_same_action(a->action, b->action))
        return a->tick - b->tick;
    return compare_actions(a->action, b->action);
}

static Index index_of(const Replay *replay)
{
    Index index = {.inputs = allocate(replay->input_count, sizeof(Input)), .count = replay->input_count};
    for (size_t i = 0; i < index.count; i++)
        index.inputs[i] = replay->inputs[i];
    qsort(index.inputs, index.count, sizeof(Input), compare_inputs);
    return index;
}

enum { NEVER = -1 };

/* The first tick from `tick` on that has this action, or NEVER. */
static int next_tick_of(Index index, Action action, int tick)
{
    Input wanted = {.tick = tick, .action = action};
    size_t low = 0;
    size_t high = index.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (compare_inputs(&index.inputs[middle], &wanted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == index.count || !is_same_action(index.inputs[low].action, action))
        return NEVER;
    return index.inputs[low].tick;
}

static bool has_input(Index index, Input input, int delay)
{
    int tick = input.tick + delay;
    return tick >= 0 && next_tick_of(index, input.action, tick) == tick;
}

/* ---- Comparing ----------------------------------------------------------------------------------------- */

static size_t compared_count(const Replay *shorter)
{
    return (size_t)min_int((int)shorter->input_count, MOST_INPUTS_COMPARED);
}

static bool is_on_same_ticks(const Replay *shorter, Index longer)
{
    int evidence = 0;
    for (size_t i = 0; i < compared_count(shorter); i++) {
        if (!has_input(longer, shorter->inputs[i], 0))
            return false;
        evidence += evidence_of_input(shorter, i);
    }
    return evidence >= EVIDENCE_ON_SAME_TICKS;
}

/* Are the inputs of this one's tick and of the next there too, with this delay? */
static bool beat_goes_on(const Replay *shorter, size_t i, Index longer, int delay)
{
    const Input *inputs = shorter->inputs;
    for (size_t next = i + 1; next < shorter->input_count; next++) {
        if (!has_input(longer, inputs[next], delay))
            return false;
        if (inputs[next].tick > inputs[i].tick)
            return true;
    }
    return true;
}

typedef struct {
    int tick; /* or NEVER */
    int places_passed;
} Sighting;

/* Where an input that is off the beat went to, from `earliest` on. Padding may hold the same action, so a
 * place from which the beat goes on is taken before the nearest. */
static Sighting find_again(const Replay *shorter, size_t i, Index longer, int earliest)
{
    Input input = shorter->inputs[i];
    int nearest = next_tick_of(longer, input.action, earliest);
    int tick = nearest;
    for (int passed = 0; passed < MOST_PLACES_TRIED && tick != NEVER; passed++) {
        if (beat_goes_on(shorter, i, longer, tick - input.tick))
            return (Sighting){.tick = tick, .places_passed = passed};
        tick = next_tick_of(longer, input.action, tick + 1);
    }
    return (Sighting){.tick = nearest};
}

/* Look in twice as many places, and a match is twice as likely to be luck. */
static int cost_of_searching(int places_passed)
{
    int cost = 0;
    for (int places = places_passed; places > 0; places /= 2)
        cost += 2;
    return cost;
}

static bool is_on_same_beat(const Replay *shorter, Index longer)
{
    int evidence = 0;
    int delay = 0;
    int reached = 0; /* the tick, in the longer replay, of the last input that was found */
    for (size_t i = 0; i < compared_count(shorter); i++) {
        Input input = shorter->inputs[i];
        if (has_input(longer, input, delay)) {
            evidence += evidence_of_input(shorter, i);
            reached = input.tick + delay;
            continue;
        }
        if (i > 0) /* a late start says nothing either way */
            evidence -= COST_OF_ANOTHER_WAIT;
        Sighting sighting = find_again(shorter, i, longer, reached);
        evidence -= cost_of_searching(sighting.places_passed);
        if (sighting.tick != NEVER) {
            delay = sighting.tick - input.tick;
            reached = sighting.tick;
        }
    }
    return evidence >= EVIDENCE_OF_A_COPY;
}

/* Hammering one key, or two in turn, is no choice of moves. */
static int count_choices(const Replay *replay)
{
    const Input *inputs = replay->inputs;
    int choices = 0;
    for (size_t i = 2; i < replay->input_count; i++)
        if (!is_same_action(inputs[i].action, inputs[i - 1].action)
            && !is_same_action(inputs[i].action, inputs[i - 2].action))
            choices++;
    return choices;
}

static bool has_all_moves_in_order(const Replay *longer, const Replay *shorter)
{
    size_t found = 0;
    for (size_t i = 0; i < longer->input_count && found < shorter->input_count; i++)
        if (is_same_action(longer->inputs[i].action, shorter->inputs[found].action))
            found++;
    return found == shorter->input_count;
}

/* A race is all about pace, and a fixed stage or a maze with one way out has a route that everyone learns.
 * But where a seed deals the game and points rank it, a long run of the same moves is a copy at any pace. */
static bool is_same_long_play(const Replay *shorter, const Replay *longer, int step_count)
{
    const Mode *mode = &shorter->game->modes[shorter->setup.mode];
    if (mode->ranking != RANK_BY_SCORE || mode->ranks_only_wins || shorter->game->rules->ignores_seed)
        return false;
    return step_count >= LONG_PLAY && count_choices(shorter) >= LONG_PLAY
           && has_all_moves_in_order(longer, shorter);
}

bool are_one_play(const Replay *one, const Replay *other, int step_count)
{
    const Replay *shorter = one;
    const Replay *longer = other;
    if (one->input_count > other->input_count) {
        shorter = other;
        longer = one;
    }
    if (shorter->input_count == 0)
        return false;
    Index index = index_of(longer);
    bool keeps_time = is_on_same_ticks(shorter, index) || is_on_same_beat(shorter, index);
    free(index.inputs);
    return keeps_time || is_same_long_play(shorter, longer, step_count);
}
