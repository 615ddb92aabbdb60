/* oraksil scores: the best of today, this week and all time, for each board that has been played. */
#include "front/cli/commands.h"
#include "front/native/folder_store.h"
#include "front/native/requests.h"
#include "runs/records.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

static void print_as_json(const Records *records, Leaderboard leaderboard, int64_t now)
{
    static const char *const file_names[PERIOD_COUNT] = {"today", "week", "all"};
    printf("{\"game\":\"%s\",\"mode\":\"%s\",\"first_level\":%d", leaderboard.game->id,
           leaderboard.game->modes[leaderboard.mode].id, leaderboard.first_level);
    for (Period period = 0; period < PERIOD_COUNT; period++) {
        const Record *best[RECORDS_KEPT];
        printf(",\"%s\":[", file_names[period]);
        for (int i = 0, count = records_best(records, leaderboard, period, now, best); i < count; i++) {
            Buffer file_name = {0};
            buffer_add_json(&file_name, best[i]->file_name.text);
            printf("%s{\"score\":%" PRId64 ",\"level\":%d,\"won\":%s,\"clock\":%d,\"played_at\":%" PRId64
                   ",\"replay\":%s}",
                   i ? "," : "", best[i]->standing.score, best[i]->standing.level,
                   json_bool(best[i]->standing.won), best[i]->standing.clock, best[i]->played_at,
                   buffer_text(&file_name));
            buffer_free(&file_name);
        }
        printf("]");
    }
    printf("}");
}

static void print_as_text(const Records *records, Leaderboard leaderboard, int64_t now, Language language)
{
    printf("%s\n", leaderboard_name(leaderboard, language).text);
    for (Period period = 0; period < PERIOD_COUNT; period++) {
        const Record *best = record_to_beat(records, leaderboard, period, now);
        printf("  %12s  %s\n", best ? record_result(best).text : "-", PERIOD_NAMES[period][language]);
    }
}

int scores_command(const Arguments *arguments)
{
    Launch wanted;
    int status = read_game_request(arguments, arguments->words[1], &wanted, NULL), shown = 0;
    if (status != EXIT_OK)
        return status;
    Store *store = folder_store();
    Records records = {0};
    bool as_json = arguments->flags[FLAG_JSON];
    records_load(&records, store);
    if (store->troubled)
        report_failure(arguments, &store->trouble);
    printf("%s", as_json ? "[" : "");
    for (size_t i = 0; i < records.count; i++) {
        Leaderboard leaderboard = records.list[i].leaderboard;
        if ((wanted.game && leaderboard.game != wanted.game)
            || (i > 0 && same_leaderboard(leaderboard, records.list[i - 1].leaderboard)))
            continue;
        printf("%s", shown++ == 0 ? "" : as_json ? "," : "\n");
        if (as_json)
            print_as_json(&records, leaderboard, time(NULL));
        else
            print_as_text(&records, leaderboard, time(NULL), arguments->language);
    }
    printf("%s", as_json ? "]\n"
                 : shown ? ""
                         : SAY(arguments->language, "아직 기록이 없습니다.\n", "No records yet.\n"));
    records_free(&records);
    return EXIT_OK;
}
