/* A replay as bytes, and back (docs/formats.md).
 *
 * Reading takes two steps. The first knows only the format, so what a file may hold never depends on what its
 * game can do today. The second asks whether this build's game can play it. */
#include "runs/replay.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "runs/store.h"
#include "runs/wire.h"

#include <stdio.h>
#include <stdlib.h>

const FileFormat REPLAY_FORMAT = {
    .mark = "ORKSLrep", .name = {"리플레이", "replay"}, .version = 2, .size_limit = 16 << 20};

enum {
    FIRST_VERSION_WITH_ENTRANTS = 2,
    NAME_SIZE = 32,
    LAST_ACTION_KIND = 63,
    LARGEST_ARGUMENT = 1 << 19, /* of an action */
    SMALLEST_INPUT_SIZE = 5,    /* bytes: one for the wait, and four for the action */
};

/* What a file says that a Replay has no field for. The game and the mode are stored by name, so that adding
 * one never renumbers old files. */
typedef struct {
    char game[NAME_SIZE], mode[NAME_SIZE];
    int option_count;
    bool has_stage_field;
} Heading;

void archive_action(Archive *archive, Action *action, int seats)
{
    archive_int(archive, &action->seat, 0, seats - 1);
    archive_int(archive, &action->kind, 0, LAST_ACTION_KIND);
    archive_int(archive, &action->a, -LARGEST_ARGUMENT, LARGEST_ARGUMENT);
    archive_int(archive, &action->b, -LARGEST_ARGUMENT, LARGEST_ARGUMENT);
}

static void archive_names(Replay *replay, Heading *heading, Archive *archive)
{
    archive_name(archive, heading->game, sizeof heading->game);
    archive_name(archive, heading->mode, sizeof heading->mode);
    archive_int(archive, &replay->setup.rules_version, 1, INT32_MAX);
}

static void archive_setup(Setup *setup, Heading *heading, Archive *archive)
{
    archive_int64(archive, &setup->seed, 0, LARGEST_EXACT_INTEGER);
    archive_int(archive, &setup->level, 1, INT32_MAX);
    archive_int(archive, &heading->option_count, 0, MOST_OPTIONS);
    for (int i = 0; i < heading->option_count; i++)
        archive_int(archive, &setup->options[i], INT32_MIN, INT32_MAX);
    if (heading->has_stage_field)
        archive_span(archive, &setup->map);
}

static void archive_claim(Replay *replay, Archive *archive)
{
    archive_bool(archive, &replay->by_bot);
    archive_int64(archive, &replay->played_at, 0, END_OF_TIME);
    archive_int(archive, &replay->ticks, 0, INT32_MAX);
    archive_bool(archive, &replay->standing.over);
    archive_bool(archive, &replay->standing.won);
    archive_int64(archive, &replay->standing.score, -LARGEST_EXACT_INTEGER, LARGEST_EXACT_INTEGER);
    archive_int(archive, &replay->standing.level, 0, INT32_MAX);
    archive_int(archive, &replay->standing.clock, 0, INT32_MAX);
    archive_bits(archive, &replay->hash);
}

/* The count is believed only if the file is long enough for it, so a small file cannot ask for much memory.
 */
static void make_room_for_inputs(Replay *replay, int count, Archive *archive)
{
    archive_require(archive, (size_t)count * SMALLEST_INPUT_SIZE <= archive->in.size);
    free(replay->inputs);
    replay->input_count = archive->failed ? 0 : (size_t)count;
    replay->input_capacity = replay->input_count;
    replay->inputs = allocate(replay->input_count, sizeof(Input));
}

/* Each input stores the ticks since the one before, which is a smaller number than its own tick. */
static void archive_inputs(Replay *replay, Archive *archive)
{
    int count = (int)replay->input_count;
    archive_int(archive, &count, 0, MOST_INPUTS);
    if (archive_is_loading(archive))
        make_room_for_inputs(replay, count, archive);

    int tick = 0, in_this_tick = 0;
    for (size_t i = 0; i < replay->input_count && !archive->failed; i++) {
        Input *input = &replay->inputs[i];
        int wait = input->tick - tick;
        archive_int(archive, &wait, 0, replay->ticks - 1 - tick);
        archive_action(archive, &input->action, MOST_SEATS);
        tick += wait;
        input->tick = tick;
        if (wait > 0)
            in_this_tick = 0;
        in_this_tick++;
        archive_require(archive, in_this_tick <= MOST_ACTIONS);
    }
}

static void archive_entrants(Replay *replay, Archive *archive)
{
    archive_require(archive, replay->by_bot);
    archive_int(archive, &replay->entrant_count, 2, MOST_SEATS);
    for (int seat = 0; seat < replay->entrant_count && !archive->failed; seat++) {
        Span name = span_of(replay->entrant_names[seat]);
        archive_span(archive, &name);
        archive_require(archive, name.size < NAME_BYTES);
        if (archive_is_loading(archive) && !archive->failed)
            copy_tidy_name(name, replay->entrant_names[seat]); /* the file may be a stranger's */
    }
}

/* All that follows the names. */
static void archive_body(Replay *replay, Heading *heading, Archive *archive)
{
    archive_setup(&replay->setup, heading, archive);
    archive_claim(replay, archive);
    archive_inputs(replay, archive);
    if (archive->version >= FIRST_VERSION_WITH_ENTRANTS)
        archive_entrants(replay, archive);
}

/* This and the next keep a replay of earlier rules as it always was, so that an earlier arcade can read it.
 */
static int options_to_store(const Replay *replay)
{
    int count = replay->game->option_count;
    while (count > 0 && replay->game->options[count - 1].first_rules_version > replay->setup.rules_version)
        count--;
    return count;
}

static bool stores_a_stage(const Replay *replay)
{
    const Game *game = replay->game;
    return game->positions ? replay->setup.mode == game->positions->mode : game->check_map != NULL;
}

void replay_encode(Replay *replay, Buffer *file)
{
    const Game *game = replay->game;
    Heading heading = {.option_count = options_to_store(replay), .has_stage_field = stores_a_stage(replay)};
    snprintf(heading.game, sizeof heading.game, "%s", game->id);
    snprintf(heading.mode, sizeof heading.mode, "%s", game->modes[replay->setup.mode].id);

    FileFormat format = REPLAY_FORMAT;
    if (replay->entrant_count == 0)
        format.version = 1; /* which every arcade and server reads */

    Buffer contents = {0};
    Archive archive = archive_saving(&contents);
    archive.version = format.version;
    archive_names(replay, &heading, &archive);
    archive_body(replay, &heading, &archive);
    envelope_seal(&format, buffer_span(&contents), file);
    buffer_free(&contents);
}

static bool find_game(Replay *replay, const Heading *heading, Problem *problem)
{
    replay->game = game_named(heading->game);
    replay->setup.mode = replay->game ? mode_named(replay->game, heading->mode) : -1;
    if (!replay->game || replay->setup.mode < 0)
        return fail(problem, "이 오락실에 없는 게임입니다 (%s, %s). 더 새로운 버전이 필요할 수 있습니다",
                    "unknown game or mode (%s, %s); it may need a newer Oraksil", heading->game,
                    heading->mode);
    int newest = newest_rules_version(replay->game, replay->setup.mode);
    if (replay->setup.rules_version > newest)
        return fail(problem, "더 새로운 규칙(버전 %d)입니다. 이 오락실은 버전 %d까지 압니다",
                    "it was played by newer rules (version %d); this Oraksil knows up to version %d",
                    replay->setup.rules_version, newest);
    return true;
}

/* The archive arrives by value, so that the caller can start again from the same place. */
static bool read_body(Replay *replay, Heading *heading, bool has_stage_field, Archive archive)
{
    heading->has_stage_field = has_stage_field;
    replay->setup.map = (Span){0};
    archive_body(replay, heading, &archive);
    return archive_finished(&archive);
}

/* A file has a field for a stage if its game took stages when it was written, and does not say so. The game
 * may have gained that ability since, so both layouts are read: first the one that it would write today. */
static bool read_either_layout(Replay *replay, Heading *heading, Archive archive)
{
    bool takes_stages = stores_a_stage(replay);
    if (read_body(replay, heading, takes_stages, archive))
        return true;
    return read_body(replay, heading, !takes_stages, archive);
}

static bool fail_as_beyond_game(const char *what, int value, Problem *problem)
{
    return fail(problem,
                "이 오락실의 게임에는 있을 수 없는 값입니다 (%s %d). 더 새로운 버전이 필요할 수 있습니다",
                "it holds a value that cannot be in this Oraksil's game (%s %d); it may need a newer one",
                what, value);
}

/* Options that the game gained after the file was written get their usual values. */
static bool fit_options(Replay *replay, int stored_count, Problem *problem)
{
    const Game *game = replay->game;
    if (stored_count > game->option_count)
        return fail_as_beyond_game("options", stored_count, problem);
    for (int i = 0; i < game->option_count; i++) {
        const Option *option = &game->options[i];
        int *value = &replay->setup.options[i];
        if (i >= stored_count)
            *value = option->usual;
        if (*value < option->lowest || *value > option->highest)
            return fail_as_beyond_game(option->id, *value, problem);
    }
    return true;
}

static bool fit_stage(Replay *replay, Problem *problem)
{
    if (replay->setup.map.size == 0)
        return true;
    if (!replay->game->check_map)
        return fail_as_beyond_game("map", (int)replay->setup.map.size, problem);
    replay->setup.map = buffer_keep(&replay->map, replay->setup.map); /* it pointed into the file */
    if (!replay->game->check_map(replay->setup.map, problem))
        return fail_at(problem,
                       "안에 든 스테이지가 잘못되었습니다: ", "the stage that it carries is wrong: ");
    return true;
}

/* Rules trust their setup and the seat of each action, so all that is checked here. */
static bool fit_to_game(Replay *replay, const Heading *heading, Problem *problem)
{
    const Mode *mode = &replay->game->modes[replay->setup.mode];
    if (replay->ticks > MOST_RUN_TICKS)
        return fail(problem, "리플레이가 너무 깁니다 (한도 24시간)",
                    "the replay is too long (the limit is 24 hours)");
    if (replay->setup.level > mode->last_level)
        return fail_as_beyond_game("level", replay->setup.level, problem);
    if (replay->entrant_count > mode->seats)
        return fail_as_beyond_game("seats", replay->entrant_count, problem);
    for (size_t i = 0; i < replay->input_count; i++)
        if (replay->inputs[i].action.seat >= mode->seats)
            return fail_as_beyond_game("seat", replay->inputs[i].action.seat, problem);
    return fit_options(replay, heading->option_count, problem) && fit_stage(replay, problem);
}

static bool read_replay(Replay *replay, Archive archive, Problem *problem)
{
    Heading heading = {0};
    archive_names(replay, &heading, &archive);
    if (archive.failed)
        return fail_as_malformed(problem);
    if (!find_game(replay, &heading, problem))
        return false;
    if (!read_either_layout(replay, &heading, archive))
        return fail_as_malformed(problem);
    return fit_to_game(replay, &heading, problem);
}

bool replay_decode(Span file, Replay *replay, Problem *problem)
{
    Unwrapped unwrapped;
    replay_free(replay);
    if (!unwrap_file(&REPLAY_FORMAT, file, &unwrapped, problem))
        return false;
    if (read_replay(replay, archive_of(unwrapped), problem))
        return true;
    replay_free(replay);
    return false;
}
