#include "runs/account.h"

#include "base/archive.h"
#include "base/numbers.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const FileFormat ACCOUNT_FORMAT = {.mark = "ORKSLonl",
                                   .name = {"온라인 계정", "online account"},
                                   .version = 3,
                                   .size_limit = 4 << 20,
                                   .dated_from = 2};
const char TOKEN_LETTERS[] = "0123456789abcdef";
const char CODE_LETTERS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-";

enum { FIRST_VERSION_WITH_OUTBOX = 3, HEXADECIMAL = 16 };

ServerId server_id(const char *address)
{
    return hash_bytes(span_of(address));
}

static FileName name_for_server(ServerId server)
{
    FileName file_name;
    snprintf(file_name.text, sizeof file_name.text, "online-%016" PRIx64 ".dat", server);
    return file_name;
}

ServerId server_of_account_file(FileName file_name)
{
    return strtoull(file_name.text + strlen("online-"), NULL, HEXADECIMAL);
}

static void archive_buffer(Archive *archive, Buffer *buffer)
{
    Span bytes = span_of(buffer_text(buffer));
    archive_span(archive, &bytes);
    if (archive_is_loading(archive))
        buffer_set(buffer, bytes);
}

static void archive_account(Account *account, Archive *archive)
{
    archive_buffer(archive, &account->name);
    archive_buffer(archive, &account->token);
    if (archive->version < FIRST_VERSION_WITH_OUTBOX) {
        archive_buffer(archive, &account->sent);
        account->lists_sent = true;
        account->is_older_than_outbox = true;
        return;
    }
    int parting = (int)account->parting;
    archive_int64(archive, &account->id, 0, LARGEST_EXACT_INTEGER);
    archive_buffer(archive, &account->tag);
    archive_buffer(archive, &account->code);
    archive_bool(archive, &account->is_older_than_outbox);
    archive_int(archive, &parting, 0, PARTINGS - 1);
    account->parting = (Parting)parting;
}

static bool has_only(const Buffer *text, const char *letters)
{
    return strspn(buffer_text(text), letters) == text->size;
}

bool account_read(Account *account, Unwrapped file)
{
    Archive archive = archive_of(file);
    account_free(account);
    archive_account(account, &archive);
    /* The token goes into a header, and the file may have come from a stranger's backup. */
    if (archive_finished(&archive) && has_only(&account->token, TOKEN_LETTERS)
        && has_only(&account->tag, CODE_LETTERS) && has_only(&account->code, CODE_LETTERS))
        return true;
    account_free(account);
    return false;
}

/* A file that does not open is set aside. */
static bool load_file(Account *account, Store *store, FileName file_name)
{
    Buffer file = {0};
    Unwrapped unwrapped;
    Problem problem;
    account_free(account);
    if (!store->read(store, file_name.text, &file))
        return false;
    bool is_read = unwrap_file(&ACCOUNT_FORMAT, buffer_span(&file), &unwrapped, &problem);
    if (is_read && !account_read(account, unwrapped))
        is_read = fail_as_malformed(&problem);
    if (!is_read)
        store_reject(store, file_name.text, problem);
    buffer_free(&file);
    return account->token.size > 0;
}

static bool save_file(Account *account, Store *store, FileName file_name)
{
    Buffer contents = {0};
    Archive archive = archive_saving(&contents);
    archive.version = ACCOUNT_FORMAT.version;
    archive_account(account, &archive);
    bool is_saved = store_save(store, file_name.text, &ACCOUNT_FORMAT, buffer_span(&contents));
    buffer_free(&contents);
    return is_saved;
}

bool account_load(Account *account, Store *store, ServerId server)
{
    return load_file(account, store, name_for_server(server));
}

bool account_save(Account *account, Store *store, ServerId server)
{
    return save_file(account, store, name_for_server(server));
}

void account_free(Account *account)
{
    buffer_free(&account->name);
    buffer_free(&account->token);
    buffer_free(&account->tag);
    buffer_free(&account->code);
    buffer_free(&account->sent);
    *account = (Account){0};
}

/* ---- Owners -------------------------------------------------------------------------------------------- */

Owner owner_of(const Account *account, ServerId server)
{
    Owner owner = {.server = server};
    if (account->token.size == 0)
        return owner;
    owner.token_hash = hash_bytes(buffer_span(&account->token));
    owner.id = account->id;
    copy_tidy_name(span_of(buffer_text(&account->name)), owner.name);
    return owner;
}

bool is_nobody(const Owner *owner)
{
    return owner->token_hash == 0;
}

/* A player who signs in again has another token. The id alone will not do then: a server that has been given
 * a new database hands the same ids to other people. */
bool is_same_owner(const Owner *a, const Owner *b)
{
    if (is_nobody(a) || is_nobody(b) || a->server != b->server)
        return false;
    return a->token_hash == b->token_hash || (a->id != 0 && a->id == b->id && strcmp(a->name, b->name) == 0);
}

void archive_owner(Archive *archive, Owner *owner)
{
    Span name = span_of(owner->name);
    archive_bits(archive, &owner->server);
    archive_bits(archive, &owner->token_hash);
    archive_int64(archive, &owner->id, 0, LARGEST_EXACT_INTEGER);
    archive_span(archive, &name);
    if (archive_is_loading(archive) && name.size > 0)
        copy_tidy_name(name, owner->name);
}

/* ---- Former accounts ----------------------------------------------------------------------------------- */

static Label former_prefix(ServerId server)
{
    return text_format("former-%016" PRIx64 "-", server);
}

static FileName name_for_former(const Owner *owner)
{
    FileName file_name;
    snprintf(file_name.text, sizeof file_name.text, "%.30s%016" PRIx64 ".dat",
             former_prefix(owner->server).text, owner->token_hash);
    return file_name;
}

bool former_account_keep(const Account *account, Store *store, ServerId server, Parting parting)
{
    /* Not the code: with that, the next person at this computer could sign in. */
    Account former = {.name = account->name, .token = account->token, .id = account->id, .parting = parting};
    Owner owner = owner_of(account, server);
    return save_file(&former, store, name_for_former(&owner));
}

bool former_account_load(Account *account, Store *store, const Owner *owner)
{
    return load_file(account, store, name_for_former(owner));
}

void former_account_forget(Store *store, const Owner *owner)
{
    store->remove(store, name_for_former(owner).text);
}

bool take_former_account(Span *file_names, Store *store, ServerId server, Account *account)
{
    Label prefix = former_prefix(server);
    for (FileName file_name; take_file_name(file_names, &file_name);)
        if (span_starts_with(span_of(file_name.text), prefix.text) && load_file(account, store, file_name))
            return true;
    return false;
}

bool account_part(Account *account, Store *store, ServerId server, Parting parting)
{
    if (!former_account_keep(account, store, server, parting))
        return false;
    store->remove(store, name_for_server(server).text);
    account_free(account);
    return true;
}

/* ---- Senders ------------------------------------------------------------------------------------------- */

static Label sender_prefix(ServerId server)
{
    return text_format("sender-%016" PRIx64 "-", server);
}

FileName sender_file_name(ServerId server, const char *name)
{
    FileName file_name;
    snprintf(file_name.text, sizeof file_name.text, "%.30s%016" PRIx64 ".dat", sender_prefix(server).text,
             hash_bytes(span_of(name)));
    return file_name;
}

bool take_sender_account(Span *file_names, Store *store, ServerId server, Account *account,
                         FileName *file_name)
{
    Label prefix = sender_prefix(server);
    while (take_file_name(file_names, file_name))
        if (span_starts_with(span_of(file_name->text), prefix.text) && load_file(account, store, *file_name))
            return true;
    return false;
}

bool sender_account_keep(const Account *account, Store *store, FileName file_name)
{
    Account kept = {.name = account->name, .token = account->token, .tag = account->tag, .id = account->id};
    return save_file(&kept, store, file_name);
}
