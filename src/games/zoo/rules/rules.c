/* One board's tick: the player's actions, the clock, and the end of a level. */
#include "games/zoo/rules/rules.h"

#include "base/numbers.h"
#include "games/zoo/rules/quest.h"

enum {
    BONUS_PER_LEVEL = 500, /* points for clearing a level, times its number */
    FULL_BAR_BONUS = 1000, /* and the share of these that is left of the bar */
};

static void enter_phase(Zoo *zoo, Phase phase)
{
    zoo->phase = phase;
    zoo->phase_ticks = 0;
    zoo->looking_ticks = 0;
}

/* In quest the task then sets its own. */
static int starting_quota(const Zoo *zoo)
{
    if (zoo->mode == ZOO_TOKOTON)
        return TOKOTON_QUOTA;
    if (zoo->mode == ZOO_VERSUS)
        return 0;
    return zoo_quota(zoo->level);
}

static void set_bar_and_quotas(Zoo *zoo)
{
    zoo->bar = zoo_full_bar(zoo->level);
    for (int face = 0; face < FACES; face++)
        zoo->quotas[face] = starting_quota(zoo);
}

/* A new board with a full bar, which waits for Start. */
void zoo_set_out_level(Zoo *zoo, int level)
{
    zoo->level = level;
    set_bar_and_quotas(zoo);
    if (zoo->mode == ZOO_QUEST)
        quest_set_task(zoo);
    zoo_deal(zoo);
    enter_phase(zoo, PHASE_WAITING);
}

void zoo_end(Zoo *zoo, bool won)
{
    zoo_stop_tiles(zoo);
    enter_phase(zoo, won ? PHASE_WON : PHASE_LOST);
}

static void end_game(Zoo *zoo, bool won, Events *events)
{
    zoo_end(zoo, won);
    add_event(events, (Event){.kind = ZOO_ENDED});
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
        zoo_begin_swap(zoo, action.a, action.b);
        if (zoo->mode == ZOO_ZEN)
            zoo->swaps++;
        add_event(events, (Event){.kind = ZOO_SWAPPED, .a = action.a, .b = action.b});
    } else if (action.kind == ZOO_PRESS_SPARKLE && zoo_takes_moves(zoo)) {
        zoo_press_sparkle(zoo, action.a, events);
    } else if (action.kind == ZOO_BINOCULARS && zoo_can_look(zoo)) {
        if (zoo->mode != ZOO_ZEN)
            zoo->binoculars--;
        zoo->looking_ticks = BINOCULARS_TICKS;
        add_event(events, (Event){.kind = ZOO_LOOKED});
    } else if (action.kind == ZOO_FINISH && zoo->mode == ZOO_ZEN && !zoo_is_over(zoo)) {
        end_game(zoo, true, events);
    }
}

static int level_bonus(const Zoo *zoo)
{
    int for_level = BONUS_PER_LEVEL * zoo_paid_level(zoo);
    if (zoo->mode == ZOO_ZEN)
        return for_level;
    int full = zoo_full_bar(zoo->level);
    int for_time = (FULL_BAR_BONUS * zoo->bar + full / 2) / full; /* adding half rounds to the nearest */
    return for_level + for_time;
}

/* In quest a task that was failed ends here too, with no stars. */
static void finish_level(Zoo *zoo, Events *events)
{
    int points = level_bonus(zoo);
    if (zoo->mode == ZOO_QUEST) {
        int stars = quest_stars(zoo);
        zoo->stars[zoo->level - 1] = stars;
        points = POINTS_PER_STAR * stars;
    }
    add_event(events, (Event){.kind = ZOO_CLEARED, .a = points});
    zoo_add_points(zoo, points, events);
    enter_phase(zoo, PHASE_CELEBRATING);
}

/* A sparkle can always be pressed, so a board that has one is never stuck. */
static bool is_stuck(const Zoo *zoo)
{
    Grid grid = zoo_resting_grid(zoo);
    return zoo_find_sparkle(zoo) == NO_CELL && !has_legal_swap(&grid);
}

/* A level ends only here, so that a cascade is always played out and paid for. */
static void come_to_rest(Zoo *zoo, Events *events)
{
    zoo->chain = 0;
    zoo->follows_sparkle = false;
    if (zoo_level_is_done(zoo)) {
        finish_level(zoo, events);
    } else if (is_stuck(zoo)) {
        zoo_deal_from_above(zoo);
        add_event(events, (Event){.kind = ZOO_DEALT_AGAIN});
    }
}

/* An empty bar costs only the task in quest. In versus it is for modes.c to say who has lost. */
static void run_clock(Zoo *zoo, Events *events)
{
    zoo->looking_ticks = max_int(0, zoo->looking_ticks - 1);
    if (zoo->mode == ZOO_ZEN || !zoo_takes_moves(zoo))
        return;
    zoo->bar = max_int(0, zoo->bar - BAR_DRAIN);
    zoo->clock++;
    if (zoo->mode == ZOO_VERSUS) {
        if (zoo->clock % VERSUS_LEVEL_TICKS == 0 && zoo->level < LAST_LEVEL)
            zoo_speed_up(zoo, events);
    } else if (zoo->mode == ZOO_QUEST) {
        zoo->has_failed = zoo->bar == 0 || zoo->clock == TASK_TICKS;
        if (zoo->has_failed && zoo_board_rests(zoo)) /* or else it ends when the board comes to rest */
            finish_level(zoo, events);
    } else if (zoo->bar == 0) {
        end_game(zoo, false, events);
    } else if (zoo->mode == ZOO_TIME_ATTACK && zoo->clock == TIME_ATTACK_TICKS) {
        end_game(zoo, true, events);
    }
}

/* With no clock to stop, there is no need of Start: the next board just falls in. */
static void go_on_in_zen(Zoo *zoo, Events *events)
{
    zoo->level = min_int(zoo->level + 1, LAST_ZEN_LEVEL);
    set_bar_and_quotas(zoo);
    zoo_deal_from_above(zoo);
    enter_phase(zoo, PHASE_PLAYING);
    add_event(events, (Event){.kind = ZOO_SPED_UP, .a = zoo->level});
}

/* A quest is played to its last task, however many were missed. */
static void end_celebration(Zoo *zoo, Events *events)
{
    if (zoo->mode == ZOO_ZEN) {
        go_on_in_zen(zoo, events);
    } else if (zoo->mode == ZOO_QUEST && zoo->level == TASKS) {
        end_game(zoo, quest_passes(zoo) >= TASKS_TO_WIN, events);
    } else if (zoo->level == LAST_LEVEL) {
        end_game(zoo, true, events);
    } else {
        add_event(events, (Event){.kind = ZOO_NEXT_LEVEL});
        zoo_set_out_level(zoo, zoo->level + 1);
    }
}

/* A zen board that is left alone does not change at all, so the cabinet need not play or record it. */
static bool counts_its_ticks(const Zoo *zoo)
{
    if (zoo->phase == PHASE_PLAYING)
        return zoo->mode != ZOO_ZEN;
    return zoo->phase == PHASE_CELEBRATING;
}

/* The board moves before the actions are taken, so a swap lasts its full time, and a sparkle is
 * pressed before it changes face: the player gets the one that was on the screen. */
void zoo_tick_board(Zoo *zoo, const Actions *actions, Events *events)
{
    if (zoo->phase == PHASE_PLAYING) {
        bool came_to_rest = zoo_move_tiles(zoo, events);
        if (came_to_rest)
            come_to_rest(zoo, events);
    }
    for (int i = 0; i < actions->count; i++)
        act(zoo, actions->list[i], events);
    if (counts_its_ticks(zoo))
        zoo->phase_ticks++;
    run_clock(zoo, events);
    if (zoo->phase == PHASE_CELEBRATING && zoo->phase_ticks >= CELEBRATION_TICKS)
        end_celebration(zoo, events);
}
