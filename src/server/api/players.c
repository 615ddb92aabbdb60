/* Players: taking a name, being known by a token, and leaving. */
#include "server/api/players.h"

#include "base/json.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "runs/account.h"
#include "runs/wire.h"
#include "server/database/scores.h"
#include "server/secrets.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { TOKEN_LENGTH = 64 };

int64_t player_asking(Call call)
{
    Label hash = hash_of_secret(call.exchange->token);
    database_query(call.database, "SELECT id FROM players WHERE token_hash = $1", VALUES(TEXT(hash.text)));
    return database_only_number(call.database);
}

/* From {"name": "..."}. */
static bool read_name(Span body, Buffer *name, Problem *problem)
{
    Json *json = json_parse(utf8_trim(body), problem);
    if (!json)
        return false;
    Buffer given = {0};
    bool is_read = json_text(json, "name", &given, problem) && tidy_name(buffer_span(&given), name, problem);
    buffer_free(&given);
    free(json);
    return is_read;
}

static void welcome(Call call, const char *name)
{
    Label token;
    if (!make_secret(TOKEN_LETTERS, TOKEN_LENGTH, &token)) {
        refuse(call.exchange, STATUS_UNAVAILABLE, "there is no randomness to make a token from");
        return;
    }
    Label hash = hash_of_secret(token.text);
    database_query(call.database,
                   "INSERT INTO players (name, token_hash, created_at) VALUES ($1, $2, $3) RETURNING id",
                   VALUES(TEXT(name), TEXT(hash.text), NUMBER(time(NULL))));
    int64_t id = database_only_number(call.database);

    Buffer *answer = &call.exchange->answer;
    call.exchange->status = STATUS_CREATED;
    buffer_printf(answer, "{\"id\":%" PRId64 ",\"token\":\"%s\",\"name\":", id, token.text);
    buffer_add_json(answer, name);
    buffer_printf(answer, "}");
}

static void add_player(Call call)
{
    Buffer name = {0};
    Problem problem;
    if (read_name(buffer_span(&call.exchange->body), &name, &problem))
        welcome(call, buffer_text(&name));
    else
        refuse(call.exchange, STATUS_BAD_REQUEST, "%s", problem.text[ENGLISH]);
    buffer_free(&name);
}

static void remove_player(Call call)
{
    int64_t player = call.player;
    bool is_own = player == id_in_path(call) || span_equals(call.parts[0], span_of("me"));
    if (!is_own) {
        refuse(call.exchange, STATUS_FORBIDDEN, "a token can delete only its own player");
        return;
    }
    if (scores_remove_player(call.database, player))
        buffer_printf(&call.exchange->answer, "{\"deleted\":%" PRId64 "}", player);
}

const Route PLAYER_ROUTES[] = {
    {.method = "POST", .path = "/api/v1/players", .access = FOR_ANYONE, .answer = add_player},
    {.method = "DELETE", .path = "/api/v1/players/*", .access = FOR_PLAYERS, .answer = remove_player},
    {0},
};
