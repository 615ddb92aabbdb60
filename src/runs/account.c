#include "runs/account.h"

#include "base/archive.h"
#include "base/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const FileFormat ACCOUNT_FORMAT = {.mark = "ORKSLonl",
                                   .name = {"온라인 계정", "online account"},
                                   .version = 2,
                                   .size_limit = 4 << 20,
                                   .dated_from = 2};
const char TOKEN_LETTERS[] = "0123456789abcdef";

/* One for each server, so that a token never goes to another. */
static FileName name_for_server(const char *server)
{
    FileName file_name;
    snprintf(file_name.text, sizeof file_name.text, "online-%016" PRIx64 ".dat", hash_bytes(span_of(server)));
    return file_name;
}

static void archive_account(Account *account, Archive *archive)
{
    Buffer *parts[] = {&account->name, &account->token, &account->sent};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        Span bytes = span_of(buffer_text(parts[i]));
        archive_span(archive, &bytes);
        if (archive_is_loading(archive))
            buffer_set(parts[i], bytes);
    }
}

bool account_read(Account *account, Span contents)
{
    Archive archive = archive_loading(contents);
    archive_account(account, &archive);
    /* The token goes into a header, and the file may have come from a stranger's backup. */
    if (archive_finished(&archive)
        && strspn(buffer_text(&account->token), TOKEN_LETTERS) == account->token.size)
        return true;
    account_free(account);
    return false;
}

void account_load(Account *account, Store *store, const char *server)
{
    Buffer contents = {0};
    if (store_load(store, name_for_server(server).text, &ACCOUNT_FORMAT, &contents)
        && !account_read(account, buffer_span(&contents))) {
        Problem problem;
        fail_as_malformed(&problem);
        store_reject(store, name_for_server(server).text, problem);
    }
    buffer_free(&contents);
}

void account_save(Account *account, Store *store, const char *server)
{
    Buffer contents = {0};
    Archive archive = archive_saving(&contents);
    archive_account(account, &archive);
    store_save(store, name_for_server(server).text, &ACCOUNT_FORMAT, buffer_span(&contents));
    buffer_free(&contents);
}

void account_forget(Account *account, Store *store, const char *server)
{
    account_free(account);
    store->remove(store, name_for_server(server).text);
}

void account_free(Account *account)
{
    buffer_free(&account->name);
    buffer_free(&account->token);
    buffer_free(&account->sent);
}
