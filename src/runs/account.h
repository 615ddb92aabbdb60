/* account.h: who the player is on one server. */
#pragma once

#include "runs/store.h"

/* Start one as {0}. There is no account while the token is empty. */
typedef struct {
    Buffer name, token;
    Buffer sent; /* the records that the server has, a line each */
} Account;

extern const FileFormat ACCOUNT_FORMAT;
extern const char TOKEN_LETTERS[];

/* From the contents of a file. */
bool account_read(Account *account, Span contents);
void account_load(Account *account, Store *store, const char *server);
void account_save(Account *account, Store *store, const char *server);
void account_forget(Account *account, Store *store, const char *server);
void account_free(Account *account);
