/* The player's account on a server, and the requests for it. Nothing is sent until a name has been taken;
 * from then on every record is, whenever the server can be reached. */
#include "cabinet/online/online.h"
#include "cabinet/parts/parts.h"
#include "cabinet/records/records.h"
#include "cabinet/screen.h"

#include "base/json.h"
#include "base/numbers.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const float FIRST_WAIT_SECONDS = 1, LAST_WAIT_SECONDS = 4;

static void save_account(Cabinet *cabinet)
{
    account_save(&cabinet->online->account, cabinet->host.store, cabinet->online->link.server);
}

static void forget_account(Cabinet *cabinet)
{
    account_forget(&cabinet->online->account, cabinet->host.store, cabinet->online->link.server);
}

void online_load_account(Cabinet *cabinet)
{
    if (cabinet->online->link.server)
        account_load(&cabinet->online->account, cabinet->host.store, cabinet->online->link.server);
}

void cabinet_set_link(Cabinet *cabinet, Link link)
{
    cabinet->online->link = link;
    cabinet->online->field.edit.limit = NAME_BYTES - 1;
    online_load_account(cabinet);
    online_ask(cabinet, ASK_TO_SEND);
    refresh(cabinet);
}

void online_ask(Cabinet *cabinet, Ask ask)
{
    cabinet->online->wants[ask] = cabinet->online->link.server;
}

static bool find_unsent(Cabinet *cabinet, Buffer *file)
{
    Online *online = cabinet->online;
    Store *store = cabinet->host.store;
    for (size_t i = 0; i < cabinet->records.count && online->account.token.size; i++) {
        online->sending = cabinet->records.list[i].file_name;
        if (!strstr(buffer_text(&online->account.sent), online->sending.text)
            && store->read(store, online->sending.text, file))
            return true;
    }
    return false;
}

static Label leaderboard_path(const Online *online)
{
    Leaderboard leaderboard = online->leaderboard;
    const Mode *mode = &leaderboard.game->modes[leaderboard.mode];
    Label seed = online->period == DAILY
                     ? text_format("&seed=%" PRId64, online->daily_seeds[game_index(leaderboard.game)])
                     : (Label){0};
    return text_format("api/v1/scores/%s/%s?period=%s&level=%d&page=%d&limit=%d%s", leaderboard.game->id,
                       mode->id, PERIOD_WORDS[online->period == DAILY ? PERIOD_TODAY : online->period],
                       leaderboard.first_level, online->page + 1, LEADERBOARD_ROWS, seed.text);
}

static void send_request(Cabinet *cabinet, Ask ask)
{
    Online *online = cabinet->online;
    Buffer body = {0};
    Label path = text_format("api/v1/%s", ask == ASK_TO_JOIN     ? "players"
                                          : ask == ASK_TO_DELETE ? "players/me"
                                          : ask == ASK_FOR_DAILY ? "daily"
                                                                 : "replays");
    bool posts = ask == ASK_TO_JOIN || ask == ASK_TO_SEND;
    if (ask == ASK_TO_JOIN) {
        buffer_printf(&body, "{\"name\":");
        buffer_add_json(&body, buffer_text(&online->account.name));
        buffer_printf(&body, "}");
    } else if (ask == ASK_FOR_REPLAY) {
        path = text_format("api/v1/replays/%" PRId64 "/file", online->wanted_replay);
    } else if (ask == ASK_FOR_LEADERBOARD) {
        path = leaderboard_path(online);
    }
    online->wants[ask] = false;
    if (ask != ASK_TO_SEND || find_unsent(cabinet, &body)) {
        online->asking = ask;
        online->link.request(
            posts                  ? "POST"
            : ask == ASK_TO_DELETE ? "DELETE"
                                   : "GET",
            path.text, ask == ASK_TO_SEND || ask == ASK_TO_DELETE ? buffer_text(&online->account.token) : "",
            buffer_span(&body));
    }
    buffer_free(&body);
}

void online_work(Cabinet *cabinet)
{
    Online *online = cabinet->online;
    if (online->asking && online->link.poll)
        online->link.poll();
    if (online->refresh_at > 0 && cabinet->ui.seconds > online->refresh_at) {
        online->refresh_wait *= 2;
        online->refresh_at =
            online->refresh_wait > LAST_WAIT_SECONDS ? 0 : cabinet->ui.seconds + online->refresh_wait;
        online_ask(cabinet, ASK_FOR_LEADERBOARD);
    }
    for (Ask ask = ASK_TO_JOIN; ask < ASKS && !online->asking; ask++)
        if (online->wants[ask])
            send_request(cabinet, ask);
}

bool online_is_busy(const Cabinet *cabinet)
{
    return cabinet->online->asking || cabinet->online->refresh_at > 0
           || memchr(cabinet->online->wants, true, ASKS);
}

static void read_row(Span text, LeaderboardRow *row)
{
    Problem problem;
    Buffer given = {0}, name = {0};
    Json *json = json_parse(text, &problem);
    if (json && json_text(json, "name", &given, &problem)
        && tidy_name(buffer_span(&given), &name, &problem)) {
        *row = (LeaderboardRow){
            .replay = json_number(json, "replay"),
            .standing = {.won = json_is_true(json, "won"), .score = json_number(json, "score")},
            json_is_true(json, "bot")};
        json_integer(json, "rank", 1, INT32_MAX, &row->rank, &problem);
        json_integer(json, "clock", 0, INT32_MAX, &row->standing.clock, &problem);
        snprintf(row->name, sizeof row->name, "%s", name.data);
    }
    free(json);
    buffer_free(&given);
    buffer_free(&name);
}

static void take_account(Cabinet *cabinet, const Json *json)
{
    Span token;
    if (!json_letters(json, "token", TOKEN_LETTERS, &token, &(Problem){0}))
        return;
    buffer_set(&cabinet->online->account.token, token);
    save_account(cabinet);
    online_ask(cabinet, ASK_TO_SEND);
}

static void take_answer(Cabinet *cabinet, Ask ask, const Json *json)
{
    Online *online = cabinet->online;
    Json *seeds = json_parse(json_member(json, "seeds"), &(Problem){0});
    if (ask == ASK_TO_JOIN) {
        take_account(cabinet, json);
    } else if (ask == ASK_TO_DELETE) {
        forget_account(cabinet);
        online_ask(cabinet, ASK_FOR_LEADERBOARD);
    } else if (ask == ASK_FOR_DAILY && seeds) {
        for (int i = 0; i < game_count(); i++)
            online->daily_seeds[i] = json_number(seeds, game_at(i)->id);
        online->has_daily = true;
    } else if (ask == ASK_FOR_LEADERBOARD
               && !online->wants[ASK_FOR_LEADERBOARD]) { /* else it is for a table that has been left */
        for (online->row_count = 0;
             online->row_count < LEADERBOARD_ROWS && json_element(json, "scores", online->row_count).size;
             online->row_count++)
            read_row(json_element(json, "scores", online->row_count), &online->rows[online->row_count]);
        online->has_more = json_is_true(json, "more");
        online->has_leaderboard = true;
    }
    free(seeds);
}

/* Records that have since dropped out of the tables are dropped from the list. */
static void note_sent(Cabinet *cabinet)
{
    Online *online = cabinet->online;
    Buffer sent = {0};
    for (size_t i = 0; i < cabinet->records.count; i++) {
        const char *key = cabinet->records.list[i].file_name.text;
        if (strstr(buffer_text(&online->account.sent), key) || strcmp(key, online->sending.text) == 0)
            buffer_printf(&sent, "%s\n", key);
    }
    buffer_free(&online->account.sent);
    online->account.sent = sent;
    online->refresh_wait = FIRST_WAIT_SECONDS;
    online->refresh_at = online->leaderboard.game ? cabinet->ui.seconds + FIRST_WAIT_SECONDS : 0;
    save_account(cabinet);
    online_ask(cabinet, ASK_TO_SEND);
}

static void complain_of(Cabinet *cabinet, int status, const Json *json)
{
    Problem problem;
    Buffer cause = {0};
    if (json)
        json_text(json, "error", &cause, &problem);
    if (status)
        fail(&problem, "서버가 거절했어요 (%d): %s", "The server refused (%d): %s", status,
             utf8_excerpt(span_of(buffer_text(&cause)), 100).text);
    else
        fail(&problem, "서버에 닿지 않아요. 기록은 나중에 보낼게요",
             "The server cannot be reached. Your records will be sent later");
    cabinet_complain(cabinet, &problem);
    buffer_free(&cause);
}

void cabinet_take_answer(Cabinet *cabinet, int status, Span body)
{
    Online *online = cabinet->online;
    Ask ask = online->asking;
    Problem problem;
    Json *json = ask == ASK_FOR_REPLAY && status == 200 ? NULL : json_parse(body, &problem);
    online->asking = ASK_NOTHING;
    online->is_unreachable = status == 0 || status >= 500;
    if (status == 401)
        forget_account(cabinet);
    if (ask == ASK_TO_SEND && (status == 202 || status == 413))
        note_sent(cabinet);
    else if (status / 100 == 2 && json)
        take_answer(cabinet, ask, json);
    else if (status == 200 && ask == ASK_FOR_REPLAY && top_screen(cabinet) == &LEADERBOARDS_SCREEN
             && !watch_replay(cabinet, body, &problem))
        cabinet_complain(cabinet, &problem);
    if (status / 100 != 2 && (ask != ASK_TO_SEND || top_screen(cabinet) == &LEADERBOARDS_SCREEN))
        complain_of(cabinet, status, json);
    free(json);
    refresh(cabinet);
}

void online_free(Online *online)
{
    account_free(&online->account);
    edit_free(&online->field.edit);
}
