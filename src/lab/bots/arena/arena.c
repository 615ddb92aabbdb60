/* oraksil-lab arena: who plays whom, and on which seeds. */
#include "lab/bots/arena/arena.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "lab/bots/bots.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    USUAL_SEED_COUNT = 5,
    MOST_SEEDS = 10000,
    MOST_FAILURES_IN_A_ROW = 3, /* then it forfeits the rest, so that a class need not wait for it again */
    PROGRESS_MILLISECONDS = 10000,
};

/* ---- One game ------------------------------------------------------------------------------------------ */

int game_total(const Arena *arena)
{
    int count = arena->entrants.count;
    if (arena->is_against_each_other && arena->mode->seats == 2)
        return arena->seeds * count * (count - 1);
    return arena->seeds * count;
}

static void tell_of_progress(Arena *arena)
{
    if (milliseconds_now() < arena->next_notice)
        return;
    fprintf(stderr, SAY(arena->arguments->language, "%s: %d/%d경기 끝남\n", "%s: played %d of %d games\n"),
            arena->arguments->program, arena->games_played, game_total(arena));
    arena->next_notice = milliseconds_now() + PROGRESS_MILLISECONDS;
}

/* It is told at once, so that it stands under whatever the bot itself said as it died. */
static void note_failure(const Arena *arena, Entrant *entrant, BotFault fault, int64_t seed)
{
    Language language = arena->arguments->language;
    fail_at(&fault.cause, "시드 %" PRId64 ", ", "seed %" PRId64 ", ", seed);
    if (entrant->tally.failures == 0)
        entrant->first_failure = fault.cause;
    else
        fault.advice = (Problem){0}; /* once is enough */
    report_bot_fault(arena->arguments, entrant->name.text, fault);
    entrant->failures_in_a_row++;
    if (entrant->failures_in_a_row == MOST_FAILURES_IN_A_ROW)
        fprintf(stderr,
                SAY(language, "%s: %s: %d번 연달아 실패해서 남은 경기는 기권합니다\n",
                    "%s: %s: after %d failures in a row, it forfeits any games that are left\n"),
                arena->arguments->program, entrant->name.text, MOST_FAILURES_IN_A_ROW);
}

static void count_game(Arena *arena, const Pairing *pairing, const Match *match, Replay *replay)
{
    for (int seat = 0; seat < pairing->count; seat++) {
        Entrant *entrant = &arena->entrants.list[pairing->entrants[seat]];
        const SeatResult *result = &match->results[seat];
        if (result->has_failed && !match->contestants[seat].forfeits)
            note_failure(arena, entrant, result->fault, pairing->seed);
        else if (!result->has_failed && result->answer_count > 0)
            entrant->failures_in_a_row = 0;
        tally_game(arena, match, replay, seat, &entrant->tally);
    }
    keep_replay(arena, pairing, match, replay);
    arena->games_played++;
    tell_of_progress(arena);
}

static void play_game(Arena *arena, const Pairing *pairing)
{
    if (was_interrupted())
        return;
    Match match = {.arguments = arena->arguments,
                   .contestant_count = pairing->count,
                   .limits = arena->limits,
                   .outlasts_failures = arena->is_against_each_other};
    for (int seat = 0; seat < pairing->count; seat++) {
        const Entrant *entrant = &arena->entrants.list[pairing->entrants[seat]];
        match.contestants[seat] =
            (Contestant){.command = entrant->command.data,
                         .kind = entrant->kind,
                         .name = entrant->name.text,
                         .forfeits = entrant->failures_in_a_row >= MOST_FAILURES_IN_A_ROW};
    }
    Setup setup = arena->launch.setup;
    setup.seed = pairing->seed;
    Run run = {0};
    Replay replay = {0};
    run_start(&run, arena->launch.game, setup);
    match_play(&match, &run, &replay);
    if (match.ending != MATCH_INTERRUPTED)
        count_game(arena, pairing, &match, &replay);
    run_free(&run);
    replay_free(&replay);
}

/* ---- All the games of one seed ------------------------------------------------------------------------- */

static void play_each_alone(Arena *arena, int64_t seed)
{
    for (int i = 0; i < arena->entrants.count; i++)
        play_game(arena, &(Pairing){.seed = seed, .entrants = {i}, .count = 1});
}

/* Each pair meets twice, with the seats swapped. Every bot meets the next on the list, then the next but one,
 * and so on, so that all have played about as often whenever the arena is interrupted. */
static void play_each_pair(Arena *arena, int64_t seed)
{
    int count = arena->entrants.count;
    for (int gap = 1; gap < count; gap++)
        for (int first = 0; first < count; first++)
            play_game(arena,
                      &(Pairing){.seed = seed, .entrants = {first, (first + gap) % count}, .count = 2});
}

/* With many seats, every way to fill them would be too many. The bots stand in a ring, shuffled for each
 * seed, and the seats move round it by one for each game. So each has each seat once. */
static void play_round_a_ring(Arena *arena, int64_t seed)
{
    int count = arena->entrants.count, ring[MOST_ENTRANTS] = {0};
    Rng rng = rng_start((uint64_t)seed, STREAM_BOT);
    for (int i = 1; i < count; i++) {
        int other = rng_below(&rng, i + 1);
        ring[i] = ring[other];
        ring[other] = i;
    }
    for (int first = 0; first < count; first++) {
        Pairing pairing = {.seed = seed, .count = min_int(count, arena->mode->seats)};
        for (int seat = 0; seat < pairing.count; seat++)
            pairing.entrants[seat] = ring[(first + seat) % count];
        play_game(arena, &pairing);
    }
}

/* Returns false if it was interrupted. */
static bool play_next_seed(Arena *arena)
{
    int64_t seed = arena->launch.setup.seed + arena->whole_seeds;
    if (!arena->is_against_each_other)
        play_each_alone(arena, seed);
    else if (arena->mode->seats == 2)
        play_each_pair(arena, seed);
    else
        play_round_a_ring(arena, seed);
    return arena->games_played == (arena->whole_seeds + 1) * (game_total(arena) / arena->seeds);
}

/* Only whole seeds give every bot the same games. So one that is interrupted is left out, unless it is the
 * first. */
static void play_seeds(Arena *arena)
{
    Entrants *entrants = &arena->entrants;
    while (arena->whole_seeds < arena->seeds && play_next_seed(arena)) {
        arena->whole_seeds++;
        for (int i = 0; i < entrants->count; i++)
            entrants->list[i].after_whole_seeds = entrants->list[i].tally;
    }
    if (arena->whole_seeds > 0)
        for (int i = 0; i < entrants->count; i++)
            entrants->list[i].tally = entrants->list[i].after_whole_seeds;
}

/* ---- The command --------------------------------------------------------------------------------------- */

static bool read_seeds(Arena *arena, Problem *problem)
{
    const char *given = arena->arguments->flags[FLAG_SEEDS];
    int64_t seeds = USUAL_SEED_COUNT;
    if (given && !read_number("--seeds", given, 1, MOST_SEEDS, &seeds, problem))
        return false;
    arena->seeds = (int)seeds;
    if (arena->launch.setup.seed + seeds - 1 > LARGEST_EXACT_INTEGER)
        return fail(problem, "--seed가 너무 커서 시드 %d개를 쓸 수 없습니다",
                    "--seed is too large for %d seeds to follow from it", arena->seeds);
    return true;
}

/* A --level that names one of the game's own rivals sets each bot against that rival instead. */
static bool read_format(Arena *arena, Problem *problem)
{
    const Launch *launch = &arena->launch;
    const Mode *mode = arena->mode;
    bool has_chosen_rival =
        mode->shared_level && launch->has_level && launch->setup.level != mode->shared_level;
    arena->is_against_each_other = mode->seats > 1 && arena->entrants.count > 1 && !has_chosen_rival;
    for (int i = 0; i < arena->entrants.count; i++)
        if (arena->entrants.list[i].command.size > 0 && !game_takes_outside_bots(launch->game, problem))
            return false;
    return !arena->is_against_each_other || share_the_game(&arena->launch, problem);
}

static int hold_arena(Arena *arena, Buffer *program)
{
    const Arguments *arguments = arena->arguments;
    int status = read_game_request(arguments, arguments->words[1], &arena->launch, program);
    if (status == EXIT_OK)
        status = read_entrants(arguments, &arena->entrants);
    if (status != EXIT_OK)
        return status;
    arena->mode = &arena->launch.game->modes[arena->launch.setup.mode];
    Problem problem;
    if (!read_match_limits(arguments, &arena->limits, &problem) || !read_seeds(arena, &problem)
        || !read_format(arena, &problem))
        return report_misuse(arguments, &problem);
    if (arena->is_against_each_other && arena->limits.has_usual_ticks)
        arena->limits.ticks = USUAL_RIVALS_TICKS;
    if (!open_replay_folder(arena, &problem))
        return report_failure(arguments, &problem);

    arena->next_notice = milliseconds_now() + PROGRESS_MILLISECONDS;
    catch_interruptions();
    play_seeds(arena);
    print_standings(arena);
    close_replay_folder(arena);
    stop_catching_interruptions();
    for (int i = 0; i < arena->entrants.count; i++)
        if (arena->entrants.list[i].tally.failures > 0)
            return EXIT_FAILED;
    return arena->has_lost_a_file ? EXIT_FAILED : EXIT_OK;
}

int arena_command(const Arguments *arguments)
{
    Arena *arena = allocate(1, sizeof(Arena));
    Buffer program = {0};
    arena->arguments = arguments;
    int status = hold_arena(arena, &program);
    entrants_free(&arena->entrants);
    buffer_free(&arena->index);
    buffer_free(&program);
    free(arena);
    return status;
}
