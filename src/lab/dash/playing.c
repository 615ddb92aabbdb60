/* Dash for `sim` and `shot`. It cannot be lost, so a player that is stuck would play on for a day of the
 * game's time. Such a player is stopped; and on a stage that has no stored route, the bot is given the
 * solver's. */
#include "lab/dash/dash_lab.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdio.h>
#include <stdlib.h>

enum { STUCK_MINUTES = 3, STUCK_TICKS = STUCK_MINUTES * 60 * TICKS_PER_SECOND };

/* Start one as zeros. */
typedef struct {
    uint8_t stage_of_visit[MOST_MAP_ROWS][MOST_MAP_COLUMNS]; /* the last in which the hero was on each tile */
    int ticks_since_new_tile;
} Footprints;

/* Call it once a tick. */
static bool is_stuck(Footprints *footprints, const Dash *dash)
{
    int row = clamp_int(dash->race.hero.y / TILE, 0, MOST_MAP_ROWS - 1);
    uint8_t *visit = &footprints->stage_of_visit[row][dash->race.hero.x / TILE];
    footprints->ticks_since_new_tile++;
    if (*visit != dash->stage)
        footprints->ticks_since_new_tile = 0;
    *visit = (uint8_t)dash->stage;
    return footprints->ticks_since_new_tile > STUCK_TICKS;
}

/* Plays until the game is won, the ticks are up, or, if it `gives_up`, the player is stuck. */
static void play_seat(PlayerKind player, int64_t ticks, bool gives_up, Run *run, Replay *replay)
{
    Footprints *footprints = allocate(1, sizeof *footprints);
    Seats seats = seats_for(run, run->game->players[player]);
    while (run->tick < ticks && !run_standing(run).over && !replay_is_full(replay)) {
        if (gives_up && is_stuck(footprints, run->state))
            break;
        Actions actions;
        actions.count = 0;
        seats_play(&seats, run, &actions);
        replay_record_tick(replay, run, &actions);
    }
    free(footprints);
}

/* With no route it heads right and jumps at walls, which is enough for a simple stage. */
static bool bot_wins_unaided(const Run *stage)
{
    Run run = {0};
    Replay replay = {0};
    run_start(&run, stage->game, stage->setup);
    replay_begin(&replay, &run, true);
    play_seat(PLAYER_BOT, MOST_RUN_TICKS, true, &run, &replay);
    bool wins = run_standing(&run).won;
    replay_free(&replay);
    run_free(&run);
    return wins;
}

/* False if the solver finds none, and then nothing has been played. */
static bool play_solved_route(const Arguments *arguments, int64_t ticks, Run *run, Replay *replay)
{
    Buffer route = {0};
    Problem problem;
    bool is_found = find_some_route(run->state, &route, &(Spot){0}, &problem);
    if (!is_found) { /* the one place that is told is where this game ends, not where the search did */
        fail(&problem, "길을 찾지 못해 봇은 오른쪽으로만 갑니다. 어디까지 갈 수 있는지는 solve가 알려 줍니다",
             "no route was found, so the bot just heads right; solve says how far a search gets");
        report_failure(arguments, &problem);
    }
    RoutePlayer player = {.rest = buffer_span(&route)};
    Actions actions;
    while (is_found && run->tick < ticks && route_next_actions(&player, run->state, &actions))
        replay_record_tick(replay, run, &actions);
    buffer_free(&route);
    return is_found;
}

static void tell_of_being_stuck(const Arguments *arguments, const Dash *dash)
{
    fprintf(
        stderr,
        SAY(arguments->language,
            "%s: 게임 시간으로 %d분 동안 새로운 곳에 가지 못해 %d행 %d열에서 멈췄습니다. --ticks를 주면 계속합니다\n",
            "%s: stopped after %d minutes of the game's time with no new ground, at row %d, column %d. "
            "With --ticks it plays on\n"),
        arguments->program, STUCK_MINUTES, dash->race.hero.y / TILE, dash->race.hero.x / TILE + 1);
}

void play_dash(const Arguments *arguments, PlayerKind player, int64_t ticks, Run *run, Replay *replay)
{
    const Dash *dash = run->state;
    bool needs_route = player == PLAYER_BOT && dash->is_custom && ticks > 0 && !bot_wins_unaided(run);
    if (needs_route && play_solved_route(arguments, ticks, run, replay))
        return;
    play_seat(player, ticks, !arguments->flags[FLAG_TICKS], run, replay);
    if (!dash->has_won && run->tick < ticks && !replay_is_full(replay))
        tell_of_being_stuck(arguments, dash);
}
