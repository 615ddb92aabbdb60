#include "cabinet/data/records.h"

#include "base/memory.h"
#include "cabinet/data/target.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

const char *const PERIOD_WORDS[PERIOD_COUNT] = {"day", "week", "all"};
const Phrase PERIOD_NAMES[PERIOD_COUNT] = {{"오늘", "Today"}, {"이번 주", "This week"}, {"역대", "All time"}};

enum { SECONDS_PER_DAY = 24 * 60 * 60, LATER_WEEKS = 3 };

Board board_of(const Game *game, const Setup *setup)
{
    return (Board){game, setup->mode, setup->level};
}

bool same_board(Board a, Board b)
{
    return a.game == b.game && a.mode == b.mode && a.first_level == b.first_level;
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

bool is_unfinished(Board board, Standing standing)
{
    return board.game->modes[board.mode].needs_a_win && !standing.won;
}

static int compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

/* Of two equal results the earlier stands higher: a record has to be beaten. */
static int compare_records(const void *first, const void *second)
{
    const Record *a = first, *b = second;
    int order = strcmp(a->board.game->id, b->board.game->id);
    order = order ? order : compare(a->board.mode, b->board.mode);
    order = order ? order : compare(a->board.first_level, b->board.first_level);
    order =
        order ? order : compare(is_unfinished(a->board, a->standing), is_unfinished(b->board, b->standing));
    Ranking ranking = a->board.game->modes[a->board.mode].ranking;
    if (!order && ranking != RANK_BY_SCORE) {
        order = compare(b->standing.won, a->standing.won);
        if (!order && a->standing.won)
            order = compare(a->standing.clock, b->standing.clock) * (ranking == RANK_BY_TIME ? 1 : -1);
    }
    order = order ? order : compare(b->standing.score, a->standing.score);
    order = order ? order : compare(a->played_at, b->played_at);
    return order ? order : strcmp(a->key.text, b->key.text);
}

/* An undamaged file that cannot be read comes from a newer Oraksil, and is left for that one. */
static void load_record(Records *records, Store *store, Key key)
{
    Buffer file = {0};
    Replay replay = {0};
    Problem problem;
    if (!store->read(store, key.text, &file))
        return;
    if (replay_decode(buffer_span(&file), &replay, &problem)) {
        records->list = grow(records->list, &records->capacity, records->count + 1, sizeof(Record));
        records->list[records->count++] =
            (Record){key, board_of(replay.game, &replay.setup), replay.standing, replay.played_at};
    } else if (!envelope_is_intact(&REPLAY_FORMAT, buffer_span(&file))) {
        store_reject(store, key.text, problem);
    }
    replay_free(&replay);
    buffer_free(&file);
}

void records_load(Records *records, Store *store)
{
    Buffer keys = {0};
    Key key;
    records->count = 0;
    store->list(store, &keys);
    for (Span rest = buffer_span(&keys); take_key(&rest, &key);)
        if (span_starts_with(span_of(key.text), "record-"))
            load_record(records, store, key);
    if (records->count)
        qsort(records->list, records->count, sizeof(Record), compare_records);
    buffer_free(&keys);
}

int records_best(const Records *records, Board board, Period period, int64_t now,
                 const Record *best[RECORDS_KEPT])
{
    int count = 0;
    for (size_t i = 0; i < records->count && count < RECORDS_KEPT; i++)
        if (same_board(records->list[i].board, board)
            && is_in_period(records->list[i].played_at, period, now))
            best[count++] = &records->list[i];
    return count;
}

const Record *record_to_beat(const Records *records, Board board, Period period, int64_t now)
{
    const Record *best[RECORDS_KEPT];
    if (!records_best(records, board, period, now, best) || is_unfinished(board, best[0]->standing))
        return NULL;
    return best[0];
}

static bool is_in_table(const Records *records, const Record *record, Period period, int64_t now)
{
    const Record *best[RECORDS_KEPT];
    for (int i = 0, count = records_best(records, record->board, period, now, best); i < count; i++)
        if (best[i] == record)
            return true;
    return false;
}

/* In how many different weeks after this record's others were set. The newest is left out. */
static int count_later_weeks(const Records *records, const Record *record, Key newest)
{
    int count = 0;
    for (int64_t week = local_day(record->played_at) / 7; count < LATER_WEEKS; count++) {
        int64_t next = INT64_MAX;
        for (const Record *other = records->list; other < records->list + records->count; other++) {
            int64_t its_week = local_day(other->played_at) / 7;
            if (its_week > week && its_week < next && strcmp(other->key.text, newest.text) != 0)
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
static bool is_worth_keeping(const Records *records, const Record *record, Key newest, int64_t now)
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

Key records_add(Records *records, Store *store, Replay *replay)
{
    Buffer file = {0};
    Key key;
    replay_encode(replay, &file);
    snprintf(key.text, sizeof key.text, "record-%s-%s-%016" PRIx64 ".replay", replay->game->id,
             replay->game->modes[replay->setup.mode].id, hash_bytes(buffer_span(&file)));
    store_write(store, key.text, buffer_span(&file));
    buffer_free(&file);

    records_load(records, store);
    for (size_t i = 0; i < records->count; i++)
        if (same_board(records->list[i].board, board_of(replay->game, &replay->setup))
            && !is_worth_keeping(records, &records->list[i], key, replay->played_at))
            store->remove(store, records->list[i].key.text);
    records_load(records, store);
    return key;
}

void records_free(Records *records)
{
    free(records->list);
    *records = (Records){0};
}

Label record_result(const Record *record)
{
    return target_text(target_of(&record->board.game->modes[record->board.mode], record->standing));
}

Label board_name(Board board, Language language)
{
    const Mode *mode = &board.game->modes[board.mode];
    if (mode->level_names)
        return text_format("%s, %s, %s", board.game->name[language], mode->name[language],
                           mode->level_names[board.first_level - 1][language]);
    if (mode->last_level == 1)
        return text_format("%s, %s", board.game->name[language], mode->name[language]);
    return text_format(SAY(language, "%s, %s, %d단계부터", "%s, %s, from level %d"),
                       board.game->name[language], board.game->modes[board.mode].name[language],
                       board.first_level);
}

Label standing_words(Board board, Standing standing, Language language)
{
    const char *format = board.game->level_format[language];
    if (board.game->tell_standing)
        return board.game->tell_standing(board.mode, standing, language);
    return text_format(format ? format : SAY(language, "%d단계", "Level %d"), standing.level);
}

Label date_text(int64_t moment)
{
    struct tm day = {0};
    localtime_r(&(time_t){(time_t)moment}, &day);
    return text_format("%d-%02d-%02d %02d:%02d", day.tm_year + 1900, day.tm_mon + 1, day.tm_mday, day.tm_hour,
                       day.tm_min);
}
