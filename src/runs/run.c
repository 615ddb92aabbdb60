#include "runs/run.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdlib.h>

void run_start(Run *run, const Game *game, Setup setup)
{
    Buffer map = {0}; /* copied first, since it may be this run's own */
    setup.map = buffer_keep(&map, setup.map);
    run_free(run);
    run->map = map;
    run->game = game;
    run->setup = setup;
    run->state = allocate(1, game->rules->state_size);
    game->rules->start(run->state, &run->setup);
}

void run_tick(Run *run, const Actions *actions)
{
    run->events.count = 0;
    run->game->rules->tick(run->state, actions, &run->events);
    run->tick++;
}

void run_free(Run *run)
{
    if (run->game && run->game->rules->release)
        run->game->rules->release(run->state);
    free(run->state);
    buffer_free(&run->map);
    *run = (Run){0};
}

Standing run_standing(const Run *run)
{
    return run->game->rules->standing(run->state);
}

void run_snapshot(const Run *run, Buffer *snapshot)
{
    Archive archive = archive_saving(snapshot);
    archive.version = run->setup.rules_version;
    buffer_clear(snapshot);
    run->game->rules->archive(run->state, &archive);
}

static bool load_state(Run *run, Span snapshot, int tick)
{
    Archive archive = archive_loading(snapshot);
    archive.version = run->setup.rules_version;
    run->game->rules->archive(run->state, &archive);
    run->tick = tick;
    run->events.count = 0;
    if (!archive_finished(&archive))
        run_start(run, run->game, run->setup);
    return archive_finished(&archive);
}

bool run_resume(Run *run, const Game *game, Setup setup, Span snapshot, int tick)
{
    run_start(run, game, setup);
    return load_state(run, snapshot, tick);
}

bool run_restore(Run *run, Span snapshot, int tick)
{
    return run_resume(run, run->game, run->setup, snapshot, tick);
}

bool run_reload(Run *run, Span snapshot, int tick)
{
    const Rules *rules = run->game->rules;
    if (rules->prepare_to_reload && rules->prepare_to_reload(run->state))
        return load_state(run, snapshot, tick);
    return run_restore(run, snapshot, tick);
}

uint64_t run_hash(const Run *run)
{
    Buffer snapshot = {0};
    run_snapshot(run, &snapshot);
    uint64_t hash = hash_bytes(buffer_span(&snapshot));
    buffer_free(&snapshot);
    return hash;
}

static void report_position(const Run *run, Buffer *json)
{
    const Positions *positions = run->game->positions;
    if (!positions || run->setup.mode != positions->mode)
        return;
    Buffer text = {0};
    positions->write(run->state, &text);
    buffer_printf(json, ",\"position\":");
    buffer_add_json(json, buffer_text(&text));
    buffer_free(&text);
}

void run_report(const Run *run, bool inspect, Buffer *json)
{
    Standing standing = run_standing(run);
    buffer_printf(json,
                  "{\"game\":\"%s\",\"mode\":\"%s\",\"seed\":%" PRId64 ",\"ticks\":%d,\"over\":%s,\"won\":%s,"
                  "\"score\":%" PRId64 ",\"level\":%d,\"hash\":\"%016" PRIx64 "\"",
                  run->game->id, run->game->modes[run->setup.mode].id, run->setup.seed, run->tick,
                  json_bool(standing.over), json_bool(standing.won), standing.score, standing.level,
                  run_hash(run));
    run->game->rules->report(run->state, json);
    report_position(run, json);
    if (inspect)
        run->game->rules->inspect(run->state, json);
    buffer_printf(json, "}");
}

Seats seats_for(const Run *run, Player *first)
{
    Seats seats = {0};
    const Mode *mode = &run->game->modes[run->setup.mode];
    bool is_all_people = !first && run->setup.level == mode->shared_level;
    for (int seat = 0; seat < mode->seats; seat++) {
        if (seat == 0)
            seats.players[seat] = first;
        else if (!is_all_people)
            seats.players[seat] = run->game->players[PLAYER_BOT];
        seats.minds[seat] = mind_for_seat(&run->setup, seat);
    }
    return seats;
}

void seats_play(Seats *seats, const Run *run, Actions *actions)
{
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (seats->players[seat])
            seats->players[seat](&seats->minds[seat], run->state, actions);
}
