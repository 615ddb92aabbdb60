/* The player's account on a server, and the requests for it. Nothing is sent until a name has been taken;
 * from then on every record is, whenever the server can be reached. */
#include "cabinet/online/online.h"
#include "cabinet/parts/parts.h"
#include "cabinet/screen.h"

#include "base/json.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Each wait for a refresh is twice the one before. */
static const float FIRST_WAIT_SECONDS = 1;
static const float LAST_WAIT_SECONDS = 4;

static const char NO_TOKEN[] = "";
static const Span NO_BODY = {.data = "", .size = 0};

void online_load_account(Cabinet *cabinet)
{
    Online *online = cabinet->online;
    if (online->link.server)
        account_load(&online->account, cabinet->host.store, online->link.server);
}

void online_save_account(Cabinet *cabinet)
{
    account_save(&cabinet->online->account, cabinet->host.store, cabinet->online->link.server);
}

void online_forget_account(Cabinet *cabinet)
{
    account_forget(&cabinet->online->account, cabinet->host.store, cabinet->online->link.server);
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
    if (cabinet->online->link.server)
        cabinet->online->wants[ask] = true;
}

bool online_has_sent(const Online *online, const Record *record)
{
    return strstr(buffer_text(&online->account.sent), record->file_name.text) != NULL;
}

bool online_daily_seed(const Online *online, const Game *game, int *seed)
{
    Problem ignored;
    Json *seeds = json_parse(buffer_span(&online->daily_seeds), &ignored);
    if (!seeds)
        return false;
    bool is_given = json_integer(seeds, game->id, 0, INT32_MAX, seed, &ignored);
    free(seeds);
    return is_given;
}

/* ---- The requests (docs/server.md) --------------------------------------------------------------------- */

static void request_to_join(Online *online)
{
    Buffer body = {0};
    buffer_printf(&body, "{\"name\":");
    buffer_add_json(&body, buffer_text(&online->account.name));
    buffer_printf(&body, "}");
    online->link.request("POST", "api/v1/players", NO_TOKEN, buffer_span(&body));
    buffer_free(&body);
}

static void request_to_delete(Online *online)
{
    online->link.request("DELETE", "api/v1/players/me", buffer_text(&online->account.token), NO_BODY);
}

static void request_replay(Online *online)
{
    Label path = text_format("api/v1/replays/%" PRId64 "/file", online->wanted_replay);
    online->link.request("GET", path.text, NO_TOKEN, NO_BODY);
}

static Label scores_path(Leaderboard leaderboard)
{
    const Game *game = leaderboard.game;
    return text_format("api/v1/scores/%s/%s", game->id, game->modes[leaderboard.mode].id);
}

static Label period_query(const Online *online)
{
    if (online->period != DAILY)
        return text_format("period=%s", PERIOD_WORDS[online->period]);
    int seed = 0;
    online_daily_seed(online, online->leaderboard.game, &seed);
    return text_format("period=%s&seed=%d", PERIOD_WORDS[PERIOD_TODAY], seed);
}

/* It names its rules even when they are the newest here, since the server may have newer ones. */
static void request_leaderboard(Online *online)
{
    Leaderboard leaderboard = online->leaderboard;
    Label path = text_format("%s?%s&rules=%d&level=%d&page=%d&limit=%d", scores_path(leaderboard).text,
                             period_query(online).text, leaderboard.rules_version, leaderboard.first_level,
                             online->page + 1, LEADERBOARD_ROWS);
    online->link.request("GET", path.text, NO_TOKEN, NO_BODY);
}

/* Any page of a mode's scores says which rules are the server's newest. */
static void request_rules(Online *online)
{
    Label path = text_format("%s?limit=1", scores_path(online->checking).text);
    online->link.request("GET", path.text, NO_TOKEN, NO_BODY);
}

/* NULL if the server has not been asked about this mode. */
static const ServerRules *server_rules_for(const Online *online, Leaderboard leaderboard)
{
    for (size_t i = 0; i < online->server_rules_count; i++) {
        const ServerRules *rules = &online->server_rules[i];
        if (rules->game == leaderboard.game && rules->mode == leaderboard.mode)
            return rules;
    }
    return NULL;
}

/* A record is sent only once, and a server rejects one whose rules it does not know. So such a record is held
 * back, for the day when the server is upgraded. False if there is nothing to send just now. */
static bool read_next_to_send(Cabinet *cabinet, Buffer *file)
{
    Online *online = cabinet->online;
    Store *store = cabinet->host.store;
    for (size_t i = 0; i < cabinet->records.count; i++) {
        const Record *record = &cabinet->records.list[i];
        if (online_has_sent(online, record))
            continue;
        const ServerRules *rules = server_rules_for(online, record->leaderboard);
        if (!rules) {
            online->checking = record->leaderboard;
            online_ask(cabinet, ASK_FOR_RULES);
            return false;
        }
        if (record->leaderboard.rules_version > rules->newest_version)
            continue;
        online->sending = record->file_name;
        if (store->read(store, record->file_name.text, file))
            return true;
    }
    return false;
}

static void request_to_send(Cabinet *cabinet)
{
    Online *online = cabinet->online;
    Buffer file = {0};
    bool has_joined = online->account.token.size > 0;
    if (has_joined && read_next_to_send(cabinet, &file))
        online->link.request("POST", "api/v1/replays", buffer_text(&online->account.token),
                             buffer_span(&file));
    else
        online->asking = ASK_NOTHING;
    buffer_free(&file);
}

static void send_request(Cabinet *cabinet, Ask ask)
{
    Online *online = cabinet->online;
    online->wants[ask] = false;
    online->asking = ask;
    switch (ask) {
    case ASK_TO_JOIN: request_to_join(online); break;
    case ASK_TO_DELETE: request_to_delete(online); break;
    case ASK_FOR_REPLAY: request_replay(online); break;
    case ASK_FOR_DAILY: online->link.request("GET", "api/v1/daily", NO_TOKEN, NO_BODY); break;
    case ASK_FOR_LEADERBOARD: request_leaderboard(online); break;
    case ASK_TO_SEND: request_to_send(cabinet); break;
    case ASK_FOR_RULES: request_rules(online); break;
    case ASK_NOTHING:
    case ASKS: break;
    }
}

/* ---- Each frame ---------------------------------------------------------------------------------------- */

void online_refresh_soon(Cabinet *cabinet)
{
    Online *online = cabinet->online;
    if (!online->leaderboard.game) /* none has been looked at */
        return;
    online->refresh_wait = FIRST_WAIT_SECONDS;
    online->refresh_at = cabinet->ui.seconds + FIRST_WAIT_SECONDS;
}

static void refresh_if_due(Cabinet *cabinet)
{
    Online *online = cabinet->online;
    if (online->refresh_at == 0 || cabinet->ui.seconds <= online->refresh_at)
        return;
    online_ask(cabinet, ASK_FOR_LEADERBOARD);
    online->refresh_wait *= 2;
    if (online->refresh_wait > LAST_WAIT_SECONDS)
        online->refresh_at = 0;
    else
        online->refresh_at = cabinet->ui.seconds + online->refresh_wait;
}

void online_work(Cabinet *cabinet)
{
    Online *online = cabinet->online;
    if (online->asking != ASK_NOTHING && online->link.poll)
        online->link.poll();
    refresh_if_due(cabinet);
    for (Ask ask = ASK_TO_JOIN; ask < ASKS && online->asking == ASK_NOTHING; ask++)
        if (online->wants[ask])
            send_request(cabinet, ask);
}

bool online_is_busy(const Cabinet *cabinet)
{
    const Online *online = cabinet->online;
    for (Ask ask = ASK_TO_JOIN; ask < ASKS; ask++)
        if (online->wants[ask])
            return true;
    return online->asking != ASK_NOTHING || online->refresh_at > 0;
}

void online_free(Online *online)
{
    account_free(&online->account);
    edit_free(&online->field.edit);
    buffer_free(&online->daily_seeds);
    free(online->server_rules);
}
