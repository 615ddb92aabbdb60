#include "runs/unlocks.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/world.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const FileFormat UNLOCK_FORMAT = {
    .mark = "ORKSLpro", .name = {"진행", "progress"}, .version = 1, .size_limit = 1 << 20};

/* By name, as in a replay, so that adding a game or a mode renumbers nothing. A prize's id stands in
 * the mode's place. */
typedef struct {
    char game[32], mode[32];
    int level;
} NamedUnlock;

static void archive_unlock(NamedUnlock *unlock, Archive *archive)
{
    archive_name(archive, unlock->game, sizeof unlock->game);
    archive_name(archive, unlock->mode, sizeof unlock->mode);
    archive_int(archive, &unlock->level, 1, INT32_MAX);
}

int unlocks_farthest(const Unlocks *unlocks, const Game *game, int mode)
{
    int farthest = 1, last_level = game->modes[mode].last_level;
    if (!game->modes[mode].keeps_progress)
        return last_level;
    for (size_t i = 0; i < unlocks->count; i++)
        if (unlocks->list[i].game == game && unlocks->list[i].mode == mode && !unlocks->list[i].prize)
            farthest = max_int(farthest, unlocks->list[i].level);
    return min_int(farthest, last_level);
}

unsigned unlocks_prizes(const Unlocks *unlocks, const Game *game, int level)
{
    unsigned prizes = 0;
    for (size_t i = 0; i < unlocks->count; i++)
        if (unlocks->list[i].game == game && unlocks->list[i].level == level)
            prizes |= unlocks->list[i].prize;
    return prizes;
}

static bool is_news(const Unlocks *unlocks, Unlock unlock)
{
    if (unlock.prize)
        return !(unlocks_prizes(unlocks, unlock.game, unlock.level) & unlock.prize);
    int level = min_int(unlock.level, unlock.game->modes[unlock.mode].last_level);
    return level > unlocks_farthest(unlocks, unlock.game, unlock.mode);
}

/* False if it is no news. */
static bool note(Unlocks *unlocks, Unlock unlock)
{
    if (!is_news(unlocks, unlock))
        return false;
    unlocks->list = grow(unlocks->list, &unlocks->capacity, unlocks->count + 1, sizeof unlock);
    unlocks->list[unlocks->count++] = unlock;
    return true;
}

/* 0 if there is none of that name. */
static unsigned prize_named(const Game *game, const char *id)
{
    for (int i = 0; game->world && i < game->world->prize_count; i++)
        if (strcmp(game->world->prize_ids[i], id) == 0)
            return 1u << i;
    return 0;
}

static const char *mode_or_prize_id(Unlock unlock)
{
    for (int i = 0; unlock.prize >> i; i++)
        if (unlock.prize == 1u << i)
            return unlock.game->world->prize_ids[i];
    return unlock.game->modes[unlock.mode].id;
}

static void load_unlock(Unlocks *unlocks, Store *store, FileName file_name)
{
    Buffer contents = {0};
    NamedUnlock named = {0};
    if (!store_load(store, file_name.text, &UNLOCK_FORMAT, &contents))
        return;
    Archive archive = archive_loading(buffer_span(&contents));
    archive_unlock(&named, &archive);
    const Game *game = game_named(named.game);
    if (archive_finished(&archive) && game) {
        Unlock unlock = {.game = game,
                         .mode = mode_named(game, named.mode),
                         .level = named.level,
                         .prize = prize_named(game, named.mode)};
        if (unlock.mode >= 0 || unlock.prize)
            note(unlocks, unlock);
    }
    buffer_free(&contents);
}

void unlocks_load(Unlocks *unlocks, Store *store)
{
    Buffer file_names = {0};
    FileName file_name;
    store->list(store, &file_names);
    for (Span rest = buffer_span(&file_names); take_file_name(&rest, &file_name);)
        if (span_starts_with(span_of(file_name.text), "progress-"))
            load_unlock(unlocks, store, file_name);
    buffer_free(&file_names);
}

void unlocks_add(Unlocks *unlocks, Store *store, Unlock unlock)
{
    if (!note(unlocks, unlock))
        return;
    NamedUnlock named = {.level = unlock.level};
    Buffer contents = {0};
    Archive archive = archive_saving(&contents);
    snprintf(named.game, sizeof named.game, "%s", unlock.game->id);
    snprintf(named.mode, sizeof named.mode, "%s", mode_or_prize_id(unlock));
    archive_unlock(&named, &archive);
    store_save(store, text_format("progress-%s-%s-%d.dat", named.game, named.mode, named.level).text,
               &UNLOCK_FORMAT, buffer_span(&contents));
    buffer_free(&contents);
}

void unlocks_take_from_settings(Unlocks *unlocks, Store *store, const Settings *settings)
{
    for (int index = 0; index < game_count(); index++) {
        const Game *game = game_at(index);
        for (int mode = 0; mode < game->mode_count; mode++) {
            Label name = text_format("%s.%s.farthest", game->id, game->modes[mode].id);
            int level = setting_value(settings, (Setting){.name = name.text,
                                                          .lowest = 1,
                                                          .highest = game->modes[mode].last_level,
                                                          .usual = 1});
            unlocks_add(unlocks, store, (Unlock){game, mode, level});
        }
    }
}

void unlocks_free(Unlocks *unlocks)
{
    free(unlocks->list);
    *unlocks = (Unlocks){0};
}
