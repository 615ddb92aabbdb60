/* judging.h: a server's database and its verifier with no sockets or threads, and plays to send to it. */
#pragma once

#include "base/memory.h"
#include "runs/playback.h"
#include "server/database/players.h"
#include "server/database/schema.h"
#include "server/verifier/judge.h"
#include "unit.h"

#include <time.h>

static Database database;

/* For cmocka_unit_test_setup_teardown. */
static inline int open_database(void **unused)
{
    database = (Database){.address = ":memory:"};
    assert_true(schema_migrate(&database));
    return 0;
}

static inline int close_database(void **unused)
{
    assert_string_equal(database.has_failed ? database.problem.text[ENGLISH] : "", "");
    database_close(&database);
    return 0;
}

#define database_test(test) cmocka_unit_test_setup_teardown(test, open_database, close_database)

static inline int64_t number_from(const char *sql)
{
    assert_true(database_query(&database, sql, NULL));
    return database_only_number(&database);
}

static inline int64_t new_player(void)
{
    Label token;
    return players_add(&database, "pupil", &token);
}

/* ---- Plays --------------------------------------------------------------------------------------------- */

static inline Setup setup_of(const char *game, const char *mode, int64_t seed)
{
    return usual_setup(game_named(game), mode_named(game_named(game), mode), seed);
}

static inline Replay played_by(PlayerKind kind, const char *game, Setup setup, int most_ticks)
{
    Replay replay = {0};
    Run run = {0};
    run_start(&run, game_named(game), setup);
    replay_begin(&replay, &run, false);
    Seats seats = seats_for(&run, run.game->players[kind]);
    while (run.tick < most_ticks && !run_standing(&run).over) {
        Actions actions = {0};
        seats_play(&seats, &run, &actions);
        replay_record_tick(&replay, &run, &actions);
    }
    replay_conclude(&replay, &run);
    run_free(&run);
    return replay;
}

static inline void add_input(Replay *replay, int tick, Action action)
{
    replay->inputs = grow(replay->inputs, &replay->input_capacity, replay->input_count + 1, sizeof(Input));
    replay->inputs[replay->input_count++] = (Input){.tick = tick, .action = action};
}

/* The same setup and length, with no inputs yet. */
static inline Replay blank_like(const Replay *replay)
{
    return (Replay){.game = replay->game, .setup = replay->setup, .ticks = replay->ticks};
}

/* Makes a replay true again after its inputs have been changed. */
static inline void make_true(Replay *replay)
{
    Playback playback = {.replay = *replay};
    Run run = {0};
    playback_rewind(&playback, &run);
    while (!playback_is_over(&playback, &run))
        playback_step(&playback, &run);
    replay_cut(replay, run.tick);
    replay_conclude(replay, &run);
    run_free(&run);
}

/* Every input from the one numbered `first` on comes so much later. */
static inline Replay delayed(const Replay *original, size_t first, int ticks)
{
    Replay copy = blank_like(original);
    copy.ticks += ticks;
    for (size_t i = 0; i < original->input_count; i++)
        add_input(&copy, original->inputs[i].tick + (i >= first ? ticks : 0), original->inputs[i].action);
    make_true(&copy);
    return copy;
}

/* With an input that no game knows after each of its own. */
static inline Replay padded(const Replay *original)
{
    Replay copy = blank_like(original);
    for (size_t i = 0; i < original->input_count; i++) {
        add_input(&copy, original->inputs[i].tick, original->inputs[i].action);
        add_input(&copy, original->inputs[i].tick, (Action){.kind = 63, .a = (int)i});
    }
    make_true(&copy);
    return copy;
}

/* ---- Sending ------------------------------------------------------------------------------------------- */

static inline int64_t queue_file(int64_t player, Span file)
{
    return queue_add(&database, &(Sending){.player = player, .key = "", .ago = AGO_UNKNOWN, .file = file});
}

static inline int64_t queue_replay(int64_t player, Replay *replay)
{
    Buffer file = {0};
    replay_encode(replay, &file);
    int64_t id = queue_file(player, buffer_span(&file));
    buffer_free(&file);
    return id;
}

static inline Progress judge_one(Lane lane)
{
    static const atomic_bool never = false;
    return judge_next(&database, lane, &never);
}

static inline void judge_all(void)
{
    for (Lane lane = 0; lane < LANE_COUNT; lane++)
        while (judge_one(lane) != NOTHING_WAITS)
            continue;
}

/* "pending", "verified", or the cause of its rejection. */
static inline Label fate_of(int64_t replay)
{
    database_query(&database,
                   "SELECT CASE status WHEN 'rejected' THEN cause ELSE status END FROM replays WHERE id = $1",
                   VALUES(NUMBER(replay)));
    return text_format("%s", database_text(&database, 0, 0));
}

/* A new player sends it, and it is judged. */
static inline Label fate_when_sent(Replay *replay)
{
    int64_t id = queue_replay(new_player(), replay);
    judge_all();
    return fate_of(id);
}

/* The same, for a replay that is then freed. */
static inline Label fate_of_new(Replay replay)
{
    Label fate = fate_when_sent(&replay);
    replay_free(&replay);
    return fate;
}
