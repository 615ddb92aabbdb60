/* Players: joining, changing a name, signing in and out on a device, and leaving for good. */
#include "server/api/players.h"

#include "base/json.h"
#include "base/utf8.h"
#include "server/database/players.h"
#include "server/database/scores.h"
#include "server/database/settings.h"

#include <stdlib.h>

int64_t player_asking(Call call)
{
    if (!call.exchange->token[0])
        return 0;
    return players_with_token(call.database, call.exchange->token);
}

/* From a body such as {"name": "..."}. */
static bool read_member(Call call, const char *member, Buffer *text, Problem *problem)
{
    Span body = buffer_span(&call.exchange->body);
    if (utf8_valid_size(body) < body.size)
        return fail(problem, "UTF-8이 아니에요 (%s)", "the %s must be sent as UTF-8", member);
    Json *json = json_parse(utf8_trim(body), problem);
    bool is_read = json && json_text(json, member, text, problem);
    free(json);
    return is_read;
}

bool read_player_name(Call call, Label *name)
{
    Buffer given = {0};
    Buffer tidy = {0};
    Problem problem;
    bool is_read =
        read_member(call, "name", &given, &problem) && tidy_player_name(buffer_span(&given), &tidy, &problem);
    *name = text_format("%s", buffer_text(&tidy));
    buffer_free(&given);
    buffer_free(&tidy);
    if (!is_read)
        refuse_because(call.exchange, STATUS_BAD_REQUEST, "bad-name", problem.text[ENGLISH]);
    return is_read;
}

static void put_player(JsonWriter *json, Database *database, int64_t player)
{
    json_put_number(json, "id", player);
    json_put_text(json, "name", players_name(database, player).text);
    json_put_text(json, "tag", player_tag(player).text);
}

static void welcome(Call call, int64_t player, const char *token, const char *code)
{
    JsonWriter json = {.out = &call.exchange->answer};
    call.exchange->status = STATUS_CREATED;
    json_open_object(&json, NULL);
    put_player(&json, call.database, player);
    json_put_text(&json, "token", token);
    json_put_text(&json, "code", code);
    json_close_object(&json);
}

static void add_player(Call call)
{
    Label name;
    if (!read_player_name(call, &name))
        return;
    database_begin(call.database);
    if (setting_is_on(call.database, SETTING_CLOSES_SIGN_UPS)) {
        refuse_because(call.exchange, STATUS_FORBIDDEN, "sign-ups-closed", "the host has closed sign-ups");
    } else {
        Label token;
        Label code;
        int64_t player = players_add(call.database, name.text, &token);
        players_new_code(call.database, player, &code);
        welcome(call, player, token.text, code.text);
    }
    database_commit(call.database);
}

static void show_me(Call call)
{
    JsonWriter json = {.out = &call.exchange->answer};
    json_open_object(&json, NULL);
    put_player(&json, call.database, call.player);
    json_close_object(&json);
}

static void rename_me(Call call)
{
    Label name;
    if (!read_player_name(call, &name))
        return;
    database_begin(call.database);
    bool is_renamed = players_rename(call.database, call.player, name.text, false);
    database_commit(call.database);
    if (is_renamed)
        show_me(call);
    else
        refuse_because(call.exchange, STATUS_FORBIDDEN, "name-locked",
                       "the host set this name, and only the host can change it");
}

static void refuse_as_gone(Call call)
{
    refuse_because(call.exchange, STATUS_UNAUTHORIZED, "signed-out", "this player has just been removed");
}

static void replace_my_code(Call call)
{
    Label code;
    if (!players_new_code(call.database, call.player, &code)) {
        refuse_as_gone(call);
        return;
    }
    answer_with_text(call, "code", code.text);
}

/* It is one transaction, so that a player who is being removed leaves no token behind. */
static void sign_in_with(Call call, Span typed)
{
    Label code;
    database_begin(call.database);
    int64_t player = players_with_code(call.database, typed, &code);
    if (player) {
        Label token = players_new_token(call.database, player);
        welcome(call, player, token.text, code.text);
    } else {
        refuse_because(call.exchange, STATUS_NOT_FOUND, "no-such-code", "no player has this sign-in code");
    }
    database_commit(call.database);
}

static void sign_in(Call call)
{
    Buffer typed = {0};
    Problem problem;
    if (read_member(call, "code", &typed, &problem))
        sign_in_with(call, buffer_span(&typed));
    else
        refuse(call.exchange, STATUS_BAD_REQUEST, "%s", problem.text[ENGLISH]);
    buffer_free(&typed);
}

static void sign_out(Call call)
{
    players_forget_token(call.database, call.exchange->token);
    answer_with_number(call, "signed_out", call.player);
}

static void delete_me(Call call)
{
    bool is_own = call.player == id_in_path(call) || span_equals(call.parts[0], span_of("me"));
    if (!is_own)
        refuse(call.exchange, STATUS_FORBIDDEN, "a token can delete only its own player");
    else if (scores_forget_player(call.database, call.player))
        answer_with_number(call, "deleted", call.player);
    else
        refuse_as_gone(call);
}

const Route PLAYER_ROUTES[] = {
    {.method = "POST", .path = "/api/v1/players", .access = FOR_ANYONE, .answer = add_player},
    {.method = "GET", .path = "/api/v1/players/me", .access = FOR_PLAYERS, .answer = show_me},
    {.method = "POST", .path = "/api/v1/players/me/name", .access = FOR_PLAYERS, .answer = rename_me},
    {.method = "POST", .path = "/api/v1/players/me/code", .access = FOR_PLAYERS, .answer = replace_my_code},
    {.method = "DELETE", .path = "/api/v1/players/*", .access = FOR_PLAYERS, .answer = delete_me},
    {.method = "POST", .path = "/api/v1/tokens", .access = FOR_ANYONE, .answer = sign_in},
    {.method = "DELETE", .path = "/api/v1/tokens/mine", .access = FOR_PLAYERS, .answer = sign_out},
    {0},
};
