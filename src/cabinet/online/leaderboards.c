/* Asking the server for a page of a leaderboard, for the daily seeds, and for a replay to watch. */
#include "cabinet/online/leaderboards.h"

#include "base/memory.h"
#include "cabinet/online/outbox.h"
#include "cabinet/records/records.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

LeaderboardsPage *leaderboards_page_create(void)
{
    return allocate(1, sizeof(LeaderboardsPage));
}

void leaderboards_page_destroy(LeaderboardsPage *shown)
{
    buffer_free(&shown->daily_seeds);
    free(shown);
}

bool online_daily_seed(const LeaderboardsPage *shown, const Game *game, int *seed)
{
    Problem ignored;
    Json *seeds = json_parse(buffer_span(&shown->daily_seeds), &ignored);
    if (!seeds)
        return false;
    bool is_given = json_integer(seeds, game->id, 0, INT32_MAX, seed, &ignored);
    free(seeds);
    return is_given;
}

static void take_daily_seeds(Cabinet *cabinet, const Answer *answer)
{
    if (answer->is_success)
        buffer_set(&cabinet->leaderboards->daily_seeds, json_member(answer->json, "seeds"));
}

void ask_for_daily_seeds(Cabinet *cabinet)
{
    errand_send(cabinet, (Errand){.path = "api/v1/daily", .on_answer = take_daily_seeds});
}

static bool read_name(const Json *entry, char name[NAME_BYTES])
{
    Problem ignored;
    Buffer given = {0};
    Buffer tidied = {0};
    bool is_read =
        json_text(entry, "name", &given, &ignored) && tidy_name(buffer_span(&given), &tidied, &ignored);
    snprintf(name, NAME_BYTES, "%s", buffer_text(&tidied));
    buffer_free(&given);
    buffer_free(&tidied);
    return is_read;
}

static bool read_row(Span text, LeaderboardRow *row)
{
    Problem ignored;
    Json *entry = json_parse(text, &ignored);
    if (!entry)
        return false;
    *row = (LeaderboardRow){
        .replay = json_number(entry, "replay"),
        .standing = {.won = json_is_true(entry, "won"), .score = json_number(entry, "score")},
        .by_bot = json_is_true(entry, "bot"),
    };
    json_integer(entry, "rank", 1, INT32_MAX, &row->rank, &ignored);
    json_integer(entry, "clock", 0, INT32_MAX, &row->standing.clock, &ignored);
    bool has_name = read_name(entry, row->name);
    free(entry);
    return has_name;
}

static void take_leaderboard(Cabinet *cabinet, const Answer *answer)
{
    LeaderboardsPage *shown = cabinet->leaderboards;
    /* 404 is for a game or a mode that the server lacks, and 400 for a version of the rules or a level. */
    bool lacks_it =
        (answer->status == HTTP_NOT_FOUND || answer->status == HTTP_BAD_REQUEST) && answer->error.text[0];
    if (!answer->is_success && !lacks_it) {
        Problem problem = failure_in_words(answer);
        cabinet_complain(cabinet, &problem);
        return;
    }
    shown->row_count = 0;
    shown->has_more = false;
    /* A server of the first release sends its one leaderboard, whichever rules it is asked for. */
    if (lacks_it || rules_version_in(answer, "rules") != shown->leaderboard.rules_version) {
        shown->status = LEADERBOARD_NOT_ON_SERVER;
        return;
    }
    shown->status = LEADERBOARD_LOADED;
    shown->has_more = json_is_true(answer->json, "more");
    for (int i = 0; i < LEADERBOARD_ROWS; i++) {
        LeaderboardRow row;
        if (read_row(json_element(answer->json, "scores", i), &row))
            shown->rows[shown->row_count++] = row;
    }
}

static Label period_query(const LeaderboardsPage *shown)
{
    if (shown->period != DAILY)
        return text_format("period=%s", PERIOD_WORDS[shown->period]);
    int seed = 0;
    online_daily_seed(shown, shown->leaderboard.game, &seed);
    return text_format("period=%s&seed=%d", PERIOD_WORDS[PERIOD_TODAY], seed);
}

/* It names its rules even when they are the newest here, since the server may have newer ones. */
void ask_for_leaderboard(Cabinet *cabinet)
{
    LeaderboardsPage *shown = cabinet->leaderboards;
    Leaderboard leaderboard = shown->leaderboard;
    const Game *game = leaderboard.game;
    Label path =
        text_format("api/v1/scores/%s/%s?%s&rules=%d&level=%d&page=%d&limit=%d", game->id,
                    game->modes[leaderboard.mode].id, period_query(shown).text, leaderboard.rules_version,
                    leaderboard.first_level, shown->page + 1, LEADERBOARD_ROWS);
    shown->verdicts_heard = outbox_verdicts_heard(cabinet);
    errand_send(cabinet, (Errand){.path = path.text, .on_answer = take_leaderboard});
}

static void take_replay(Cabinet *cabinet, const Answer *answer)
{
    Problem problem = failure_in_words(answer);
    if (top_screen(cabinet) != &LEADERBOARDS_SCREEN) /* the player did not wait for it */
        return;
    if (!answer->is_success || !watch_replay(cabinet, answer->body, &problem))
        cabinet_complain(cabinet, &problem);
}

void ask_for_replay(Cabinet *cabinet, int64_t id)
{
    Label path = text_format("api/v1/replays/%" PRId64 "/file", id);
    errand_send(cabinet, (Errand){.path = path.text, .on_answer = take_replay});
}

void cabinet_watch_online(Cabinet *cabinet, int64_t id, bool is_for_show)
{
    (void)is_for_show;
    open_leaderboards(cabinet);
    ask_for_replay(cabinet, id);
}
