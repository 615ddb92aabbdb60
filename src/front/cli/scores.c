/* oraksil scores: the best of today, this week and all time, for each board that has been played. */
#include "cabinet/data/records.h"
#include "front/cli/commands.h"
#include "front/native/folder_store.h"
#include "front/native/requests.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

static void print_as_json(const Records *records, Board board, int64_t now)
{
    static const char *const keys[PERIOD_COUNT] = {"today", "week", "all"};
    printf("{\"game\":\"%s\",\"mode\":\"%s\",\"first_level\":%d", board.game->id,
           board.game->modes[board.mode].id, board.first_level);
    for (Period period = 0; period < PERIOD_COUNT; period++) {
        const Record *best[RECORDS_KEPT];
        printf(",\"%s\":[", keys[period]);
        for (int i = 0, count = records_best(records, board, period, now, best); i < count; i++) {
            Buffer key = {0};
            buffer_add_json(&key, best[i]->key.text);
            printf("%s{\"score\":%" PRId64 ",\"level\":%d,\"won\":%s,\"clock\":%d,\"played_at\":%" PRId64
                   ",\"replay\":%s}",
                   i ? "," : "", best[i]->standing.score, best[i]->standing.level,
                   json_bool(best[i]->standing.won), best[i]->standing.clock, best[i]->played_at,
                   buffer_text(&key));
            buffer_free(&key);
        }
        printf("]");
    }
    printf("}");
}

static void print_as_text(const Records *records, Board board, int64_t now, Language language)
{
    printf("%s\n", board_name(board, language).text);
    for (Period period = 0; period < PERIOD_COUNT; period++) {
        const Record *best = record_to_beat(records, board, period, now);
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
        Board board = records.list[i].board;
        if ((wanted.game && board.game != wanted.game)
            || (i > 0 && same_board(board, records.list[i - 1].board)))
            continue;
        printf("%s", shown++ == 0 ? "" : as_json ? "," : "\n");
        if (as_json)
            print_as_json(&records, board, time(NULL));
        else
            print_as_text(&records, board, time(NULL), arguments->language);
    }
    printf("%s", as_json ? "]\n"
                 : shown ? ""
                         : SAY(arguments->language, "아직 기록이 없습니다.\n", "No records yet.\n"));
    records_free(&records);
    return EXIT_OK;
}
