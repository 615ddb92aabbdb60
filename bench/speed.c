/* oraksil-bench: how fast the rules and Donghyun-lang run. Prints a line of JSON a round; bench/run.mjs
 * makes the table. */
#include "base/memory.h"
#include "front/native/requests.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

enum { SEEDS = 20, ROUNDS = 5 };

static const char *const REPLAYED_GAMES[] = {"zoo", "blocks", "duel", "castle"};

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Game time over wall time, with the bot playing whole games. */
static double times_real_time(const Game *game)
{
    Run run = {0};
    Actions actions;
    double began = seconds_now(), ticks = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        run_start(&run, game, usual_setup(game, 0, seed));
        for (Seats seats = seats_for(&run, game->players[PLAYER_BOT]); !run_standing(&run).over;) {
            actions.count = 0;
            seats_play(&seats, &run, &actions);
            run_tick(&run, &actions);
        }
        ticks += run.tick;
    }
    run_free(&run);
    return ticks / TICKS_PER_SECOND / (seconds_now() - began);
}

/* The same, playing recorded games again with no bot. */
static double replay_times_real_time(const Game *game, int mode)
{
    Run run = {0};
    Actions actions;
    double seconds = 0, ticks = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        Playback playback = {0};
        Setup setup = usual_setup(game, mode, seed);
        if (game->modes[mode].is_one_level_a_game)
            setup.level = game->modes[mode].last_level + 1 - seed;
        else if (setup.level == game->modes[mode].shared_level)
            setup.level++;
        run_start(&run, game, setup);
        replay_begin(&playback.replay, &run, true);
        for (Seats seats = seats_for(&run, game->players[PLAYER_BOT]); !run_standing(&run).over;) {
            actions.count = 0;
            seats_play(&seats, &run, &actions);
            replay_record_tick(&playback.replay, &run, &actions);
        }
        replay_conclude(&playback.replay, &run);
        double began = seconds_now();
        ticks += playback_verify(&playback, &run, &(Problem){0}) ? run.tick : 0;
        seconds += seconds_now() - began;
        playback_free(&playback);
    }
    run_free(&run);
    return ticks / TICKS_PER_SECOND / seconds;
}

static double slowest_mode(const char *id)
{
    const Game *game = game_named(id);
    double slowest = INFINITY;
    for (int mode = 0; mode < game->mode_count; mode++)
        slowest = fmin(slowest, replay_times_real_time(game, mode));
    return slowest;
}

/* Compiling is included. */
static double statements_per_second(Span source)
{
    double began = seconds_now();
    Machine *machine = donghyun_start(source, 0, NULL, NULL);
    while (donghyun_run(machine, 100000) == RUNNING)
        ;
    double steps = (double)donghyun_report(machine)->steps;
    donghyun_free(machine);
    return steps / (seconds_now() - began);
}

static int measure(const Arguments *arguments)
{
    Buffer source = {0};
    int status = read_program_file(arguments, arguments->words[0], &source);
    for (int round = 0; round < ROUNDS && status == EXIT_OK; round++) {
        printf("{\"zoo_with_bot\":%.0f", times_real_time(game_named("zoo")));
        for (int i = 0; i < COUNT_OF(REPLAYED_GAMES); i++)
            printf(",\"%s\":%.0f", REPLAYED_GAMES[i], slowest_mode(REPLAYED_GAMES[i]));
        printf(",\"dash\":%.0f", replay_times_real_time(game_named("dash"), 0));
        printf(",\"donghyun\":%.0f}\n", statements_per_second(buffer_span(&source)));
    }
    buffer_free(&source);
    return status;
}

int main(int argc, char **argv)
{
    (void)argc;
    static const Command commands[] = {{NULL, 1, 1, 0, measure}};
    return run_command_line("oraksil-bench", argv, commands,
                            (Phrase){"oraksil-bench FILE.dh\n", "oraksil-bench FILE.dh\n"});
}
