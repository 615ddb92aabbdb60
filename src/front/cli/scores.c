/* oraksil scores: the best of today, this week and all time, for each board that has been played. */
#include "front/cli/commands.h"
#include "front/native/folder_store.h"
#include "front/native/requests.h"
#include "runs/records.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

static void print_record_as_json(const Record *record)
{
    Buffer file_name = {0};
    buffer_add_json(&file_name, record->file_name.text);
    printf("{\"score\":%" PRId64 ",\"level\":%d,\"won\":%s,\"clock\":%d,\"played_at\":%" PRId64
           ",\"replay\":%s}",
           record->standing.score, record->standing.level, json_bool(record->standing.won),
           record->standing.clock, record->played_at, buffer_text(&file_name));
    buffer_free(&file_name);
}

static void print_as_json(const Records *records, Leaderboard leaderboard, int64_t now)
{
    static const char *const period_fields[PERIOD_COUNT] = {"today", "week", "all"};
    printf("{\"game\":\"%s\",\"mode\":\"%s\",\"first_level\":%d,\"rules\":%d", leaderboard.game->id,
           leaderboard.game->modes[leaderboard.mode].id, leaderboard.first_level, leaderboard.rules_version);
    for (Period period = 0; period < PERIOD_COUNT; period++) {
        const Record *best[RECORDS_KEPT];
        int count = records_best(records, leaderboard, period, now, best);
        printf(",\"%s\":[", period_fields[period]);
        for (int i = 0; i < count; i++) {
            if (i > 0)
                printf(",");
            print_record_as_json(best[i]);
        }
        printf("]");
    }
    printf("}");
}

static void print_as_text(const Records *records, Leaderboard leaderboard, int64_t now, Language language)
{
    printf("%s", leaderboard_name(leaderboard, language).text);
    if (leaderboard_is_old(leaderboard))
        printf(SAY(language, ", 이전 규칙 (버전 %d)", ", earlier rules (version %d)"),
               leaderboard.rules_version);
    printf("\n");
    for (Period period = 0; period < PERIOD_COUNT; period++) {
        const Record *best = record_to_beat(records, leaderboard, period, now);
        printf("  %12s  %s\n", best ? record_result(best).text : "-", PERIOD_NAMES[period][language]);
    }
}

/* Of one game, or of all if `only` is NULL. Returns how many it has printed. */
static int print_leaderboards(const Records *records, const Game *only, bool as_json, Language language)
{
    int printed = 0;
    for (size_t i = 0; i < records->count; i++) {
        Leaderboard leaderboard = records->list[i].leaderboard;
        bool is_done = i > 0 && same_leaderboard(leaderboard, records->list[i - 1].leaderboard);
        if (is_done || (only && leaderboard.game != only))
            continue;
        if (printed > 0)
            printf("%s", as_json ? "," : "\n");
        if (as_json)
            print_as_json(records, leaderboard, time(NULL));
        else
            print_as_text(records, leaderboard, time(NULL), language);
        printed++;
    }
    return printed;
}

int scores_command(const Arguments *arguments)
{
    Launch wanted;
    int status = read_game_request(arguments, arguments->words[1], &wanted, NULL);
    if (status != EXIT_OK)
        return status;
    Store *store = folder_store();
    Records records = {0};
    records_load(&records, store);
    if (store->troubled)
        report_failure(arguments, &store->trouble);
    if (arguments->flags[FLAG_JSON]) {
        printf("[");
        print_leaderboards(&records, wanted.game, true, arguments->language);
        printf("]\n");
    } else if (print_leaderboards(&records, wanted.game, false, arguments->language) == 0) {
        puts(SAY(arguments->language, "아직 기록이 없습니다.", "No records yet."));
    }
    records_free(&records);
    return EXIT_OK;
}
