/* What a game of stages carries from one run to the next: how far the player has got, and the prizes. */
#include "cabinet/play/progress.h"

#include "base/numbers.h"
#include "cabinet/play/state.h"

enum { REREAD_TICKS = 1000 }; /* of an old record, in each tick of the cabinet: under a millisecond */

/* Where one press on the machine starts. Unlike the farthest level it can go back, so it is only a setting.
 * The setting points into `name`. */
static Setting place_setting(const Game *game, int mode, Label *name)
{
    *name = text_format("%s.%s.level", game->id, game->modes[mode].id);
    return (Setting){.name = name->text, .lowest = 1, .highest = game->modes[mode].last_level, .usual = 1};
}

int farthest_level(const Cabinet *cabinet, const Game *game, int mode)
{
    return unlocks_farthest(&cabinet->unlocks, game, mode);
}

int level_to_go_on_from(const Cabinet *cabinet, const Game *game, int mode)
{
    Label name;
    return setting_value(&cabinet->settings, place_setting(game, mode, &name));
}

/* One that is given up opens the next too, so that nobody is stuck; unless a link led to it while it was
 * closed, or it is played for stars. */
static void open_next_level(Cabinet *cabinet, const Run *run)
{
    Standing standing = run_standing(run);
    int mode = run->setup.mode;
    int level = run->setup.level;
    bool may_be_skipped =
        !run->game->modes[mode].count_stars && level <= farthest_level(cabinet, run->game, mode);
    if (standing.won || (standing.over && may_be_skipped))
        unlocks_add(&cabinet->unlocks, cabinet->host.store,
                    (Unlock){.game = run->game, .mode = mode, .level = level + 1});
}

static void note_prizes(Cabinet *cabinet, const Run *run)
{
    unsigned prizes = run->game->world->prizes_won(run->state);
    for (unsigned prize = 1; prize <= prizes; prize *= 2)
        if (prizes & prize)
            unlocks_add(&cabinet->unlocks, cabinet->host.store,
                        (Unlock){.game = run->game, .level = run_standing(run).level, .prize = prize});
}

/* Whoever is past the last level starts from the beginning next time. */
static void reach_level(Cabinet *cabinet, const Game *game, int mode, int level)
{
    int last_level = game->modes[mode].last_level;
    unlocks_add(&cabinet->unlocks, cabinet->host.store,
                (Unlock){.game = game, .mode = mode, .level = min_int(level, last_level)});
    Label name;
    int place = level > last_level ? 1 : level;
    if (place != level_to_go_on_from(cabinet, game, mode))
        choose_setting(cabinet, place_setting(game, mode, &name), place);
}

void note_progress(Cabinet *cabinet, const Run *run)
{
    int mode = run->setup.mode;
    if (run->setup.map.size)
        return;
    if (run->game->world)
        note_prizes(cabinet, run);
    if (!run->game->modes[mode].keeps_progress)
        return;
    if (run->game->modes[mode].is_one_level_a_game) {
        open_next_level(cabinet, run);
        return;
    }
    /* A level is reached by clearing the one before, and not by a flag or a link that starts on it. Under
     * earlier rules a game may be won before what is now its last level. */
    Standing standing = run_standing(run);
    const StageWorld *world = run->game->world;
    bool is_cleared = standing.won || (world && world->prizes_won(run->state));
    /* On a map, the hero also goes back to an open level that the player takes up again. */
    bool is_taken_up = world && !standing.waiting && cabinet->play->occasion.origin == ORIGIN_OWN
                       && standing.level <= farthest_level(cabinet, run->game, mode);
    if (is_cleared)
        reach_level(cabinet, run->game, mode, standing.level + 1);
    else if (standing.level != run->setup.level || is_taken_up)
        reach_level(cabinet, run->game, mode, standing.level);
}

/* ---- What a world map shows ---- */

static void note_record(Cabinet *cabinet, const Record *record, Journey *journey)
{
    Leaderboard leaderboard = record->leaderboard;
    const Mode *mode = &leaderboard.game->modes[leaderboard.mode];
    int next_level = min_int(record->standing.level + 1, mode->last_level);
    WorldStop *stop = &journey->stops[leaderboard.first_level - 1];
    /* A game that was won before there were more levels opens the first of them. */
    if (next_level > farthest_level(cabinet, leaderboard.game, leaderboard.mode))
        reach_level(cabinet, leaderboard.game, leaderboard.mode, next_level);
    /* The first is the best, under the newest rules that have any. */
    if (mode->ranking == RANK_BY_TIME && !stop->best_clock) {
        stop->best_clock = record->standing.clock;
        stop->best_is_old = leaderboard_is_old(leaderboard);
    }
}

int look_up_journey(Cabinet *cabinet, const Game *game, Journey *journey)
{
    for (size_t i = 0; i < cabinet->records.count; i++) {
        const Record *record = &cabinet->records.list[i];
        if (record->leaderboard.game == game && record->standing.won)
            note_record(cabinet, record, journey);
    }
    for (int level = 1; level <= game->modes[0].last_level; level++) {
        journey->stops[level - 1].is_open = level <= farthest_level(cabinet, game, 0);
        journey->stops[level - 1].prizes = unlocks_prizes(&cabinet->unlocks, game, level);
    }
    return level_to_go_on_from(cabinet, game, 0);
}

/* ---- Prizes in old records ---- */

/* Gives the one at that place among them, or NULL; and a number that changes whenever the set does. */
static const Record *find_old_record(const Records *records, const Game *game, int place, int *mark)
{
    const Record *found = NULL;
    uint64_t sum = 0;
    for (size_t i = 0; i < records->count; i++) {
        const Record *record = &records->list[i];
        if (record->leaderboard.game != game || !leaderboard_is_old(record->leaderboard))
            continue;
        sum += hash_bytes(span_of(record->file_name.text));
        if (place == 0)
            found = record;
        place--;
    }
    *mark = (int)(sum % INT32_MAX);
    return found;
}

void rereading_free(Rereading *rereading)
{
    playback_free(&rereading->playback);
    run_free(&rereading->run);
    *rereading = (Rereading){0};
}

/* One that another copy of the arcade has just removed is passed by. */
static void open_record(Store *store, const Record *record, Rereading *rereading)
{
    Buffer file = {0};
    if (store->read(store, record->file_name.text, &file)
        && replay_decode(buffer_span(&file), &rereading->playback.replay, &(Problem){0}))
        playback_rewind(&rereading->playback, &rereading->run);
    rereading->opened++;
    buffer_free(&file);
}

void reread_old_records(Cabinet *cabinet, const Game *game, Rereading *rereading)
{
    Label name = text_format("%s.reread", game->id);
    Setting done = {.name = name.text, .highest = INT32_MAX};
    Run *run = &rereading->run;
    int mark;
    const Record *next = find_old_record(&cabinet->records, game, rereading->opened, &mark);
    if (mark == setting_value(&cabinet->settings, done))
        return;
    if (mark != rereading->mark) { /* an import or another tab has brought more */
        rereading_free(rereading);
        rereading->mark = mark;
    } else if (run->game && !playback_is_over(&rereading->playback, run)) {
        for (int i = 0; i < REREAD_TICKS && !playback_is_over(&rereading->playback, run); i++) {
            playback_step(&rereading->playback, run);
            if (run->events.count) /* no level is cleared without an event */
                note_prizes(cabinet, run);
        }
    } else if (next) {
        open_record(cabinet->host.store, next, rereading);
    } else {
        choose_setting(cabinet, done, mark);
    }
}
