#include "runs/replay.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "runs/store.h"

#include <stdio.h>
#include <stdlib.h>

const FileFormat REPLAY_FORMAT = {"ORKSLrep", {"리플레이", "replay"}, .version = 1, .size_limit = 16 << 20};

enum { NAME_SIZE = 32, LARGEST_ARGUMENT = 1 << 19, SMALLEST_INPUT_SIZE = 5 };
enum { SLIGHT_TICKS = 3 * TICKS_PER_SECOND };

void replay_begin(Replay *replay, const Run *run, bool by_bot)
{
    replay_free(replay);
    *replay = (Replay){.game = run->game, .setup = run->setup, .by_bot = by_bot};
    replay->setup.map = buffer_keep(&replay->map, run->setup.map);
}

void replay_record_tick(Replay *replay, Run *run, const Actions *actions)
{
    for (int i = 0; i < actions->count; i++) {
        replay->inputs =
            grow(replay->inputs, &replay->input_capacity, replay->input_count + 1, sizeof(Input));
        replay->inputs[replay->input_count++] = (Input){run->tick, actions->list[i]};
    }
    run_tick(run, actions);
    replay->ticks = run->tick;
}

bool replay_is_full(const Replay *replay)
{
    return replay->ticks >= MOST_RUN_TICKS || replay->input_count + MOST_ACTIONS > MOST_INPUTS;
}

/* Time before the first move does not count. */
bool replay_is_slight(const Replay *replay, int from_tick)
{
    for (size_t i = 0; i < replay->input_count; i++)
        if (replay->inputs[i].tick >= from_tick)
            return replay->ticks - replay->inputs[i].tick < SLIGHT_TICKS;
    return true;
}

void replay_cut(Replay *replay, int tick)
{
    while (replay->input_count && replay->inputs[replay->input_count - 1].tick >= tick)
        replay->input_count--;
    replay->ticks = tick;
}

void replay_conclude(Replay *replay, const Run *run)
{
    replay->standing = run_standing(run);
    replay->hash = run_hash(run);
}

void replay_free(Replay *replay)
{
    free(replay->inputs);
    buffer_free(&replay->map);
    *replay = (Replay){0};
}

/* The game and mode are stored by name, so that adding one never renumbers old files. */
static bool archive_game(Replay *replay, Archive *archive, Problem *problem)
{
    char game[NAME_SIZE] = "", mode[NAME_SIZE] = "";
    if (!archive_is_loading(archive)) {
        snprintf(game, sizeof game, "%s", replay->game->id);
        snprintf(mode, sizeof mode, "%s", replay->game->modes[replay->setup.mode].id);
    }
    archive_name(archive, game, sizeof game);
    archive_name(archive, mode, sizeof mode);
    archive_int(archive, &replay->setup.rules_version, 1, INT32_MAX);
    if (!archive_is_loading(archive))
        return true;
    if (archive->failed)
        return fail_as_malformed(problem);
    replay->game = game_named(game);
    replay->setup.mode = replay->game ? mode_named(replay->game, mode) : -1;
    if (!replay->game || replay->setup.mode < 0)
        return fail(problem, "이 오락실에 없는 게임입니다 (%s, %s). 더 새로운 버전이 필요할 수 있습니다",
                    "unknown game or mode (%s, %s); it may need a newer Oraksil", game, mode);
    if (replay->setup.rules_version > newest_rules_version(replay->game, replay->setup.mode))
        return fail(problem, "더 새로운 규칙(버전 %d)입니다. 이 오락실은 버전 %d까지 압니다",
                    "it was played by newer rules (version %d); this Oraksil knows up to version %d",
                    replay->setup.rules_version, newest_rules_version(replay->game, replay->setup.mode));
    return true;
}

/* Options that a game gained after the file was written keep their usual values. */
static void archive_setup(const Game *game, Setup *setup, Archive *archive)
{
    int count = game->option_count;
    archive_int64(archive, &setup->seed, 0, LARGEST_EXACT_INTEGER);
    archive_int(archive, &setup->level, 1, game->modes[setup->mode].last_level);
    archive_int(archive, &count, 0, game->option_count);
    for (int i = 0; i < game->option_count; i++) {
        if (i < count)
            archive_int(archive, &setup->options[i], game->options[i].lowest, game->options[i].highest);
        else
            setup->options[i] = game->options[i].usual;
    }
}

void archive_action(Archive *archive, Action *action, int seats)
{
    archive_int(archive, &action->seat, 0, seats - 1);
    archive_int(archive, &action->kind, 0, 63);
    archive_int(archive, &action->a, -LARGEST_ARGUMENT, LARGEST_ARGUMENT);
    archive_int(archive, &action->b, -LARGEST_ARGUMENT, LARGEST_ARGUMENT);
}

static void archive_inputs(Replay *replay, Archive *archive)
{
    int count = (int)replay->input_count, tick = 0, in_this_tick = 0;
    archive_int(archive, &count, 0, MOST_INPUTS);
    if (archive_is_loading(archive)) {
        archive_require(archive, (size_t)count * SMALLEST_INPUT_SIZE <= archive->in.size);
        replay->input_capacity = replay->input_count = archive->failed ? 0 : (size_t)count;
        replay->inputs = allocate(replay->input_count, sizeof(Input));
    }
    for (size_t i = 0; i < replay->input_count && !archive->failed; i++) {
        Input *input = &replay->inputs[i];
        int wait = input->tick - tick;
        archive_int(archive, &wait, 0, replay->ticks - 1 - tick);
        archive_action(archive, &input->action, replay->game->modes[replay->setup.mode].seats);
        input->tick = tick += wait;
        in_this_tick = wait ? 1 : in_this_tick + 1;
        archive_require(archive, in_this_tick <= MOST_ACTIONS);
    }
}

static bool archive_map(Replay *replay, Archive *archive, Problem *problem)
{
    Span map = replay->setup.map;
    archive_span(archive, &map);
    if (!archive_is_loading(archive) || !map.size)
        return true;
    replay->setup.map = buffer_keep(&replay->map, map);
    return replay->game->check_map(map, problem)
           || fail_at(problem, "안에 든 스테이지가 잘못되었습니다: ", "the stage that it carries is wrong: ");
}

static bool archive_replay(Replay *replay, Archive *archive, Problem *problem)
{
    if (!archive_game(replay, archive, problem))
        return false;
    archive_setup(replay->game, &replay->setup, archive);
    if (replay->game->check_map && !archive_map(replay, archive, problem))
        return false;
    archive_bool(archive, &replay->by_bot);
    archive_int64(archive, &replay->played_at, 0, END_OF_TIME);
    archive_int(archive, &replay->ticks, 0, INT32_MAX);
    if (replay->ticks > MOST_RUN_TICKS)
        return fail(problem, "리플레이가 너무 깁니다 (한도 24시간)",
                    "the replay is too long (the limit is 24 hours)");
    archive_bool(archive, &replay->standing.over);
    archive_bool(archive, &replay->standing.won);
    archive_int64(archive, &replay->standing.score, -LARGEST_EXACT_INTEGER, LARGEST_EXACT_INTEGER);
    archive_int(archive, &replay->standing.level, 0, INT32_MAX);
    archive_int(archive, &replay->standing.clock, 0, INT32_MAX);
    archive_bits(archive, &replay->hash);
    archive_inputs(replay, archive);
    return archive_finished(archive) || fail_as_malformed(problem);
}

void replay_encode(Replay *replay, Buffer *file)
{
    Buffer contents = {0};
    Archive archive = archive_saving(&contents);
    archive_replay(replay, &archive, &(Problem){0});
    envelope_seal(&REPLAY_FORMAT, buffer_span(&contents), file);
    buffer_free(&contents);
}

bool replay_decode(Span file, Replay *replay, Problem *problem)
{
    Span contents;
    replay_free(replay);
    if (!envelope_open(&REPLAY_FORMAT, file, &contents, problem))
        return false;
    Archive archive = archive_loading(contents);
    if (archive_replay(replay, &archive, problem))
        return true;
    replay_free(replay);
    return false;
}
