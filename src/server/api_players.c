/* Players: taking a name, being known by a token, and leaving. */
#include "server/api.h"

#include "base/json.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "runs/wire.h"
#include "server/scores.h"

#include <inttypes.h>
#include <openssl/rand.h>
#include <openssl/sha.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static Label in_hex(const unsigned char bytes[SHA256_DIGEST_LENGTH])
{
    Label hex;
    for (size_t i = 0; i < SHA256_DIGEST_LENGTH; i++)
        snprintf(hex.text + 2 * i, sizeof "ff", "%02x", bytes[i]);
    return hex;
}

/* Only this is stored, so a copy of the database lets nobody in. A token is random, unlike a password, so it
 * needs no salt or stretching. */
static Label hash_of(const char *token)
{
    unsigned char digest[SHA256_DIGEST_LENGTH];
    SHA256((const unsigned char *)token, strlen(token), digest);
    return in_hex(digest);
}

int64_t player_asking(Call call)
{
    Label hash = hash_of(call.exchange->token);
    database_query(call.database, "SELECT id FROM players WHERE token_hash = $1", VALUES(TEXT(hash.text)));
    if (call.database->row_count == 0)
        refuse(call.exchange, STATUS_UNAUTHORIZED,
               "this needs a player's token, as Authorization: Bearer TOKEN");
    return database_only_number(call.database);
}

int64_t id_in_path(Call call)
{
    int64_t id;
    if (!parse_integer(call.parts[0].data, call.parts[0].size, &id))
        return 0;
    return id;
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
    unsigned char secret[SHA256_DIGEST_LENGTH];
    if (RAND_bytes(secret, sizeof secret) != 1) {
        refuse(call.exchange, STATUS_UNAVAILABLE, "there is no randomness to make a token from");
        return;
    }
    Label token = in_hex(secret);
    Label hash = hash_of(token.text);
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

void add_player(Call call)
{
    Buffer name = {0};
    Problem problem;
    if (read_name(buffer_span(&call.exchange->body), &name, &problem))
        welcome(call, buffer_text(&name));
    else
        refuse(call.exchange, STATUS_BAD_REQUEST, "%s", problem.text[ENGLISH]);
    buffer_free(&name);
}

void remove_player(Call call)
{
    int64_t player = player_asking(call);
    if (!player)
        return;
    bool is_own = player == id_in_path(call) || span_equals(call.parts[0], span_of("me"));
    if (!is_own) {
        refuse(call.exchange, STATUS_FORBIDDEN, "a token can delete only its own player");
        return;
    }
    if (scores_remove_player(call.database, player))
        buffer_printf(&call.exchange->answer, "{\"deleted\":%" PRId64 "}", player);
}
