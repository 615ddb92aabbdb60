/* What the host does besides events: settings, players, scores, starting afresh, and the key. */
#include "server/api/api.h"

#include "base/json.h"
#include "base/numbers.h"
#include "server/api/exports.h"
#include "server/api/host_key.h"
#include "server/api/host_lists.h"
#include "server/api/players.h"
#include "server/database/players.h"
#include "server/database/scores.h"
#include "server/database/settings.h"

#include <stdlib.h>

/* ---- The server as a whole ----------------------------------------------------------------------------- */

static void show_overview(Call call)
{
    enum { PLAYERS, SCORES };
    JsonWriter json = {.out = &call.exchange->answer};
    json_open_object(&json, NULL);
    json_put_truth(&json, "closes_sign_ups", setting_is_on(call.database, SETTING_CLOSES_SIGN_UPS));
    json_put_truth(&json, "hides_bots", setting_is_on(call.database, SETTING_HIDES_BOTS));
    json_put_truth(&json, "key_is_fixed", host_key_is_fixed());
    database_query(call.database, "SELECT (SELECT COUNT(*) FROM players), (SELECT COUNT(*) FROM scores)",
                   NULL);
    json_put_number(&json, "players", database_number(call.database, 0, PLAYERS));
    json_put_number(&json, "scores", database_number(call.database, 0, SCORES));
    json_close_object(&json);
}

typedef struct {
    bool is_given, is_on;
} Switch;

static bool read_switch(const Json *json, const char *name, Switch *choice, Problem *problem)
{
    *choice = (Switch){.is_given = json_has(json, name)};
    return !choice->is_given || json_truth(json, name, &choice->is_on, problem);
}

static bool read_switches(Span body, Switch *closes_sign_ups, Switch *hides_bots, Problem *problem)
{
    Json *json = json_parse(body, problem);
    bool is_read = json && read_switch(json, "closes_sign_ups", closes_sign_ups, problem)
                   && read_switch(json, "hides_bots", hides_bots, problem);
    free(json);
    if (is_read && !closes_sign_ups->is_given && !hides_bots->is_given)
        return fail(problem, "\"closes_sign_ups\"나 \"hides_bots\"가 필요합니다",
                    "\"closes_sign_ups\" or \"hides_bots\" is needed");
    return is_read;
}

static void change_settings(Call call)
{
    Switch closes_sign_ups = {0};
    Switch hides_bots = {0};
    Problem problem;
    if (!read_switches(buffer_span(&call.exchange->body), &closes_sign_ups, &hides_bots, &problem)) {
        refuse(call.exchange, STATUS_BAD_REQUEST, "%s", problem.text[ENGLISH]);
        return;
    }
    if (closes_sign_ups.is_given)
        setting_switch(call.database, SETTING_CLOSES_SIGN_UPS, closes_sign_ups.is_on);
    if (hides_bots.is_given)
        scores_hide_bots(call.database, hides_bots.is_on);
    show_overview(call);
}

static void start_afresh(Call call)
{
    Problem ignored;
    Json *json = json_parse(buffer_span(&call.exchange->body), &ignored);
    bool is_confirmed = json && json_is_true(json, "confirm");
    free(json);
    if (!is_confirmed) {
        refuse(call.exchange, STATUS_BAD_REQUEST,
               "this removes every player, score and event, so it needs {\"confirm\": true}");
        return;
    }
    scores_remove_everything(call.database);
    show_overview(call);
}

static void replace_key(Call call)
{
    Label key;
    if (host_key_is_fixed())
        refuse_because(call.exchange, STATUS_CONFLICT, "key-is-fixed",
                       "the key is set by " HOST_KEY_VARIABLE ": change that, and start the server again");
    else if (host_key_replace(call.database, &key))
        answer_with_text(call, "key", key.text);
}

/* ---- One player, or one score -------------------------------------------------------------------------- */

static void refuse_for_no_player(Call call)
{
    refuse_because(call.exchange, STATUS_NOT_FOUND, "no-such-player", "there is no such player");
}

static void rename_player(Call call)
{
    int64_t player = id_in_path(call);
    Label name;
    if (!read_player_name(call, &name))
        return;
    database_begin(call.database);
    bool is_renamed = players_rename(call.database, player, name.text, true);
    database_commit(call.database);
    if (!is_renamed) {
        refuse_for_no_player(call);
        return;
    }
    JsonWriter json = {.out = &call.exchange->answer};
    json_open_object(&json, NULL);
    json_put_number(&json, "id", player);
    json_put_text(&json, "name", name.text);
    json_put_text(&json, "tag", player_tag(player).text);
    json_close_object(&json);
}

static void give_new_code(Call call)
{
    Label code;
    database_begin(call.database);
    bool is_made = players_new_code(call.database, id_in_path(call), &code);
    database_commit(call.database);
    if (is_made)
        answer_with_text(call, "code", code.text);
    else
        refuse_for_no_player(call);
}

static void remove_player(Call call)
{
    if (scores_remove_player(call.database, id_in_path(call)))
        answer_with_number(call, "deleted", id_in_path(call));
    else
        refuse_for_no_player(call);
}

static void remove_score(Call call)
{
    if (scores_remove(call.database, id_in_path(call)))
        answer_with_number(call, "deleted", id_in_path(call));
    else
        refuse_because(call.exchange, STATUS_NOT_FOUND, "no-such-score", "there is no such score");
}

const Route HOST_ROUTES[] = {
    {.method = "GET", .path = "/api/v1/host", .access = FOR_HOST, .answer = show_overview},
    {.method = "POST", .path = "/api/v1/host/settings", .access = FOR_HOST, .answer = change_settings},
    {.method = "POST", .path = "/api/v1/host/start-afresh", .access = FOR_HOST, .answer = start_afresh},
    {.method = "POST", .path = "/api/v1/host/key", .access = FOR_HOST, .answer = replace_key},
    {.method = "GET", .path = "/api/v1/host/players", .access = FOR_HOST, .answer = list_players},
    {.method = "POST", .path = "/api/v1/host/players/*/name", .access = FOR_HOST, .answer = rename_player},
    {.method = "POST", .path = "/api/v1/host/players/*/code", .access = FOR_HOST, .answer = give_new_code},
    {.method = "DELETE", .path = "/api/v1/host/players/*", .access = FOR_HOST, .answer = remove_player},
    {.method = "GET", .path = "/api/v1/host/scores", .access = FOR_HOST, .answer = list_scores},
    {.method = "GET", .path = "/api/v1/host/scores.csv", .access = FOR_HOST, .answer = export_scores},
    {.method = "DELETE", .path = "/api/v1/host/scores/*", .access = FOR_HOST, .answer = remove_score},
    {0},
};
