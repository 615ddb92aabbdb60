/* The tables `players`, `tokens` and `sign_in_codes`. Removing a player is in scores.c. */
#include "server/database/players.h"

#include "base/utf8.h"
#include "runs/account.h"
#include "server/events/entries.h"
#include "server/secrets.h"

#include <ctype.h>
#include <time.h>

enum { TOKEN_LENGTH = 64, SIGN_IN_LENGTH = 10, HALF_A_CODE = SIGN_IN_LENGTH / 2 };

/* Without 0, O, 1, I and L, which are misread. Ten of these make 8 × 10^14 codes. */
static const char SIGN_IN_LETTERS[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

/* Without one, nothing may be stored. */
static Label secret_or_failure(Database *database, const char *letters, int length)
{
    Label secret;
    if (!make_secret(letters, length, &secret))
        database_fail(database, "the system has no randomness to make a secret from");
    return secret;
}

static void store_token(Database *database, int64_t player, const char *token)
{
    Label hash = hash_of_secret(token);
    database_query(database, "INSERT INTO tokens (hash, player) VALUES ($1, $2)",
                   VALUES(TEXT(hash.text), NUMBER(player)));
}

/* Nothing reads `token_hash` any more, but SQLite cannot drop a column that is UNIQUE. */
int64_t players_add(Database *database, const char *name, Label *token)
{
    *token = secret_or_failure(database, TOKEN_LETTERS, TOKEN_LENGTH);
    Label hash = hash_of_secret(token->text);
    database_query(database,
                   "INSERT INTO players (name, token_hash, created_at) VALUES ($1, $2, $3) RETURNING id",
                   VALUES(TEXT(name), TEXT(hash.text), NUMBER(time(NULL))));
    int64_t player = database_only_number(database);
    store_token(database, player, token->text);
    return player;
}

Label players_name(Database *database, int64_t player)
{
    database_query(database, "SELECT name FROM players WHERE id = $1", VALUES(NUMBER(player)));
    return text_format("%s", database_text(database, 0, 0));
}

bool players_rename(Database *database, int64_t player, const char *name, bool locks)
{
    database_query(database,
                   "UPDATE players SET name = $2, name_is_locked = $3"
                   " WHERE id = $1 AND (name_is_locked = 0 OR name_is_locked = $3) RETURNING id",
                   VALUES(NUMBER(player), TEXT(name), TRUTH(locks)));
    bool is_renamed = database->row_count > 0;
    events_note_change(database, player);
    return is_renamed;
}

Label players_new_token(Database *database, int64_t player)
{
    Label token = secret_or_failure(database, TOKEN_LETTERS, TOKEN_LENGTH);
    store_token(database, player, token.text);
    return token;
}

int64_t players_with_token(Database *database, const char *token)
{
    Label hash = hash_of_secret(token);
    database_query(database, "SELECT player FROM tokens WHERE hash = $1", VALUES(TEXT(hash.text)));
    return database_only_number(database);
}

void players_forget_token(Database *database, const char *token)
{
    Label hash = hash_of_secret(token);
    database_query(database, "DELETE FROM tokens WHERE hash = $1", VALUES(TEXT(hash.text)));
}

static Label with_dash(const char letters[SIGN_IN_LENGTH])
{
    return text_format("%.*s-%.*s", HALF_A_CODE, letters, HALF_A_CODE, letters + HALF_A_CODE);
}

bool players_new_code(Database *database, int64_t player, Label *code)
{
    Label letters = secret_or_failure(database, SIGN_IN_LETTERS, SIGN_IN_LENGTH);
    *code = with_dash(letters.text);
    Label hash = hash_of_secret(code->text);
    database_query(database,
                   "INSERT INTO sign_in_codes (player, hash) SELECT id, $2 FROM players WHERE id = $1"
                   " ON CONFLICT (player) DO UPDATE SET hash = excluded.hash RETURNING player",
                   VALUES(NUMBER(player), TEXT(hash.text)));
    return database->row_count > 0;
}

/* A phone may put a longer dash in place of the one that was typed. */
static bool is_dash(uint32_t character)
{
    enum { HYPHEN = 0x2010, HORIZONTAL_BAR = 0x2015 };
    return character == '-' || (character >= HYPHEN && character <= HORIZONTAL_BAR);
}

int64_t players_with_code(Database *database, Span typed, Label *code)
{
    enum { LAST_ASCII = 0x7F };
    char letters[SIGN_IN_LENGTH] = {0};
    int count = 0;
    for (size_t at = 0; at < typed.size;) {
        uint32_t character = utf8_next(typed, &at);
        if (is_dash(character) || is_white_space(character))
            continue;
        if (count == SIGN_IN_LENGTH || character > LAST_ASCII)
            return 0;
        letters[count++] = (char)toupper((int)character);
    }
    *code = with_dash(letters);
    Label hash = hash_of_secret(code->text);
    database_query(database, "SELECT player FROM sign_in_codes WHERE hash = $1", VALUES(TEXT(hash.text)));
    return database_only_number(database);
}
