/* Reads, makes and checks the host's key. */
#include "server/api/host_key.h"

#include "base/utf8.h"
#include "server/database/settings.h"
#include "server/secrets.h"

#include <openssl/crypto.h>
#include <string.h>

/* It may have to be typed on a phone, so no two of these look alike. Twenty of them hold 99 bits. */
#define KEY_LETTERS "abcdefghjkmnpqrstuvwxyz23456789"
enum { KEY_LENGTH = 20 };

static Label fixed_hash; /* empty unless the key is fixed */

static Span without_quotes(Span text)
{
    if (text.size < 2)
        return text;
    char first = text.data[0];
    if ((first == '"' || first == '\'') && text.data[text.size - 1] == first)
        return span_between(text, 1, text.size - 1);
    return text;
}

bool host_key_tidy(const char *variable, Label *key, Problem *problem)
{
    *key = (Label){""};
    if (!variable)
        return true;
    Span text = utf8_trim(without_quotes(utf8_trim(span_of(variable))));
    for (size_t i = 0; i < text.size; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        if (byte < ' ' || byte > '~')
            return fail(problem,
                        HOST_KEY_VARIABLE
                        "에는 영문자, 숫자, 기호만 쓸 수 있어요. 다른 글자는 브라우저가 보내지 못해요",
                        HOST_KEY_VARIABLE " can hold only English letters, digits and punctuation:"
                                          " a browser cannot send others");
    }
    if (text.size > LONGEST_HOST_KEY)
        return fail(problem, HOST_KEY_VARIABLE "가 너무 길어요 (한도 %d자)",
                    HOST_KEY_VARIABLE " is too long (the limit is %d characters)", LONGEST_HOST_KEY);
    *key = text_format("%.*s", (int)text.size, text.data);
    return true;
}

void host_key_fix(const char *key)
{
    fixed_hash = hash_of_secret(key);
}

bool host_key_is_fixed(void)
{
    return fixed_hash.text[0] != '\0';
}

bool host_key_fits(Database *database, const char *given)
{
    if (!given[0])
        return false;
    Label wanted = fixed_hash;
    if (!host_key_is_fixed())
        wanted = setting_read(database, SETTING_HOST_KEY_HASH);
    Label hash = hash_of_secret(given);
    size_t size = strlen(hash.text);
    /* Unlike strcmp, this takes as long however much of it is right. */
    return strlen(wanted.text) == size && CRYPTO_memcmp(hash.text, wanted.text, size) == 0;
}

bool host_key_replace(Database *database, Label *key)
{
    if (!make_secret(KEY_LETTERS, KEY_LENGTH, key)) {
        database->has_failed = true;
        return fail(&database->problem, "열쇠를 만들 난수를 얻지 못했어요",
                    "there is no randomness to make a key from");
    }
    setting_write(database, SETTING_HOST_KEY_HASH, hash_of_secret(key->text).text);
    return !database->has_failed;
}

/* It is a transaction, since two servers may start together, and only one of them may print a key. */
bool host_key_make_first(Database *database, Label *key)
{
    database_begin(database);
    bool has_one = setting_read(database, SETTING_HOST_KEY_HASH).text[0] != '\0';
    bool is_made = !has_one && host_key_replace(database, key);
    bool is_committed = database_commit(database);
    return is_made && is_committed;
}
