#include "runs/records.h"

#include "base/memory.h"
#include "runs/target.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

const char *const PERIOD_WORDS[PERIOD_COUNT] = {"day", "week", "all"};
const Phrase PERIOD_NAMES[PERIOD_COUNT] = {{"오늘", "Today"}, {"이번 주", "This week"}, {"역대", "All time"}};

enum { SECONDS_PER_DAY = 24 * 60 * 60, LATER_WEEKS = 3 };

Leaderboard leaderboard_of(const Game *game, const Setup *setup)
{
    return (Leaderboard){game, setup->mode, setup->level, setup->rules_version};
}

Leaderboard newest_leaderboard(const Game *game, int mode, int first_level)
{
    return (Leaderboard){game, mode, first_level, newest_rules_version(game, mode)};
}

bool leaderboard_is_old(Leaderboard leaderboard)
{
    return leaderboard.rules_version < newest_rules_version(leaderboard.game, leaderboard.mode);
}

bool same_leaderboard(Leaderboard a, Leaderboard b)
{
    return a.game == b.game && a.mode == b.mode && a.first_level == b.first_level
           && a.rules_version == b.rules_version;
}

/* Counted from a Monday, so that dividing by 7 numbers the weeks. 1 January 1970 was a Thursday. */
int64_t local_day(int64_t moment)
{
    struct tm local = {0};
    localtime_r(&(time_t){(time_t)moment}, &local);
    return (moment + local.tm_gmtoff) / SECONDS_PER_DAY + 3;
}

bool is_in_period(int64_t moment, Period period, int64_t now)
{
    int days = period == PERIOD_WEEK ? 7 : 1;
    return period == PERIOD_EVER || local_day(moment) / days == local_day(now) / days;
}

bool is_unfinished(Leaderboard leaderboard, Standing standing)
{
    return leaderboard.game->modes[leaderboard.mode].needs_a_win && !standing.won;
}

static int compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

/* Of two equal results the earlier stands higher: a record has to be beaten. */
static int compare_records(const void *first, const void *second)
{
    const Record *a = first, *b = second;
    int order = strcmp(a->leaderboard.game->id, b->leaderboard.game->id);
    order = order ? order : compare(a->leaderboard.mode, b->leaderboard.mode);
    order = order ? order : compare(a->leaderboard.first_level, b->leaderboard.first_level);
    order = order ? order : compare(b->leaderboard.rules_version, a->leaderboard.rules_version);
    order = order ? order
                  : compare(is_unfinished(a->leaderboard, a->standing),
                            is_unfinished(b->leaderboard, b->standing));
    Ranking ranking = a->leaderboard.game->modes[a->leaderboard.mode].ranking;
    if (!order && ranking != RANK_BY_SCORE) {
        order = compare(b->standing.won, a->standing.won);
        if (!order && a->standing.won)
            order = compare(a->standing.clock, b->standing.clock) * (ranking == RANK_BY_TIME ? 1 : -1);
    }
    order = order ? order : compare(b->standing.score, a->standing.score);
    order = order ? order : compare(a->played_at, b->played_at);
    return order ? order : strcmp(a->file_name.text, b->file_name.text);
}

/* An undamaged file that cannot be read comes from a newer Oraksil, and is left for that one. */
static void load_record(Records *records, Store *store, FileName file_name)
{
    Buffer file = {0};
    Replay replay = {0};
    Problem problem;
    if (!store->read(store, file_name.text, &file))
        return;
    if (replay_decode(buffer_span(&file), &replay, &problem)) {
        records->list = grow(records->list, &records->capacity, records->count + 1, sizeof(Record));
        records->list[records->count++] = (Record){file_name, leaderboard_of(replay.game, &replay.setup),
                                                   replay.standing, replay.played_at};
    } else if (!envelope_is_intact(&REPLAY_FORMAT, buffer_span(&file))) {
        store_reject(store, file_name.text, problem);
    }
    replay_free(&replay);
    buffer_free(&file);
}

void records_load(Records *records, Store *store)
{
    Buffer file_names = {0};
    FileName file_name;
    records->count = 0;
    store->list(store, &file_names);
    for (Span rest = buffer_span(&file_names); take_file_name(&rest, &file_name);)
        if (span_starts_with(span_of(file_name.text), "record-"))
            load_record(records, store, file_name);
    if (records->count)
        qsort(records->list, records->count, sizeof(Record), compare_records);
    buffer_free(&file_names);
}

int records_best(const Records *records, Leaderboard leaderboard, Period period, int64_t now,
                 const Record *best[RECORDS_KEPT])
{
    int count = 0;
    for (size_t i = 0; i < records->count && count < RECORDS_KEPT; i++)
        if (same_leaderboard(records->list[i].leaderboard, leaderboard)
            && is_in_period(records->list[i].played_at, period, now))
            best[count++] = &records->list[i];
    return count;
}

const Record *record_to_beat(const Records *records, Leaderboard leaderboard, Period period, int64_t now)
{
    const Record *best[RECORDS_KEPT];
    if (!records_best(records, leaderboard, period, now, best)
        || is_unfinished(leaderboard, best[0]->standing))
        return NULL;
    return best[0];
}

static bool is_in_table(const Records *records, const Record *record, Period period, int64_t now)
{
    const Record *best[RECORDS_KEPT];
    for (int i = 0, count = records_best(records, record->leaderboard, period, now, best); i < count; i++)
        if (best[i] == record)
            return true;
    return false;
}

/* In how many different weeks after this record's others were set. The newest is left out. */
static int count_later_weeks(const Records *records, const Record *record, FileName newest)
{
    int count = 0;
    for (int64_t week = local_day(record->played_at) / 7; count < LATER_WEEKS; count++) {
        int64_t next = INT64_MAX;
        for (const Record *other = records->list; other < records->list + records->count; other++) {
            int64_t its_week = local_day(other->played_at) / 7;
            if (its_week > week && its_week < next && strcmp(other->file_name.text, newest.text) != 0)
                next = its_week;
        }
        if (next == INT64_MAX)
            break;
        week = next;
    }
    return count;
}

/* The clock may be wrong, so it can spare a record but never condemn one. That takes five better ones on the
 * same day, or weeks of play since. */
static bool is_worth_keeping(const Records *records, const Record *record, FileName newest, int64_t now)
{
    for (Period period = 0; period < PERIOD_COUNT; period++)
        if (is_in_table(records, record, period, now))
            return true;
    return is_in_table(records, record, PERIOD_TODAY, record->played_at)
           && count_later_weeks(records, record, newest) < LATER_WEEKS;
}

bool replay_sets_record(const Replay *replay)
{
    return setup_is_ranked(replay->game, &replay->setup)
           && (replay->standing.won || !replay->game->modes[replay->setup.mode].ranks_only_wins);
}

FileName records_add(Records *records, Store *store, Replay *replay)
{
    Buffer file = {0};
    FileName file_name;
    replay_encode(replay, &file);
    snprintf(file_name.text, sizeof file_name.text, "record-%s-%s-%016" PRIx64 ".replay", replay->game->id,
             replay->game->modes[replay->setup.mode].id, hash_bytes(buffer_span(&file)));
    store_write(store, file_name.text, buffer_span(&file));
    buffer_free(&file);

    records_load(records, store);
    for (size_t i = 0; i < records->count; i++)
        if (same_leaderboard(records->list[i].leaderboard, leaderboard_of(replay->game, &replay->setup))
            && !is_worth_keeping(records, &records->list[i], file_name, replay->played_at))
            store->remove(store, records->list[i].file_name.text);
    records_load(records, store);
    return file_name;
}

void records_free(Records *records)
{
    free(records->list);
    *records = (Records){0};
}

Label record_result(const Record *record)
{
    return target_text(
        target_of(&record->leaderboard.game->modes[record->leaderboard.mode], record->standing));
}

Label leaderboard_name(Leaderboard leaderboard, Language language)
{
    const Mode *mode = &leaderboard.game->modes[leaderboard.mode];
    if (mode->level_names)
        return text_format("%s, %s, %s", leaderboard.game->name[language], mode->name[language],
                           mode->level_names[leaderboard.first_level - 1][language]);
    if (mode->last_level == 1)
        return text_format("%s, %s", leaderboard.game->name[language], mode->name[language]);
    return text_format(SAY(language, "%s, %s, %d단계부터", "%s, %s, from level %d"),
                       leaderboard.game->name[language],
                       leaderboard.game->modes[leaderboard.mode].name[language], leaderboard.first_level);
}

Label standing_words(Leaderboard leaderboard, Standing standing, Language language)
{
    const char *format = leaderboard.game->level_format[language];
    if (leaderboard.game->tell_standing)
        return leaderboard.game->tell_standing(leaderboard.mode, standing, language);
    return text_format(format ? format : SAY(language, "%d단계", "Level %d"), standing.level);
}

Label date_text(int64_t moment)
{
    struct tm day = {0};
    localtime_r(&(time_t){(time_t)moment}, &day);
    return text_format("%d-%02d-%02d %02d:%02d", day.tm_year + 1900, day.tm_mon + 1, day.tm_mday, day.tm_hour,
                       day.tm_min);
}
