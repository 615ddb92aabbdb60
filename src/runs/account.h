/* account.h: who the player is on one server, and who was before. */
#pragma once

#include "runs/store.h"
#include "runs/wire.h"

/* Stands for a server's address in the names of files, so that a token never goes to another. 0 is none. */
typedef uint64_t ServerId;

/* Whose a game or a result is. It holds no secret. Start as {0}, which is nobody. */
typedef struct {
    ServerId server;
    uint64_t token_hash; /* 0 for nobody */
    int64_t id;          /* 0 if it was not known */
    char name[NAME_BYTES];
} Owner;

/* Why an account is no longer this device's. The numbers are stored. */
typedef enum {
    PARTING_NONE,
    PARTING_SIGNED_OUT, /* its token is to be revoked, once its results have gone */
    PARTING_REPLACED,   /* by an import, or by another tab's */
    PARTING_REMOVED,    /* the server no longer knows it */
    PARTING_DELETED,    /* by the player, here */
    PARTING_SPARE,      /* two tabs joined at once, so this one is to be deleted */
    PARTINGS,
} Parting;

/* Start one as {0}. There is no account while the token is empty. */
typedef struct {
    Buffer name, token;
    Buffer tag, code; /* empty until they are known */
    int64_t id;       /* 0 until it is known */
    Parting parting;

    /* Before there was an outbox, every record on the device was the account's. */
    bool is_older_than_outbox;
    bool lists_sent; /* its file is still of that age, and has `sent` */
    Buffer sent;     /* the records that the server has, a line each */
} Account;

extern const FileFormat ACCOUNT_FORMAT;
extern const char TOKEN_LETTERS[];
/* Of a tag or a sign-in code. */
extern const char CODE_LETTERS[];

ServerId server_id(const char *address);
/* From the name of an account's file. */
ServerId server_of_account_file(FileName file_name);

bool account_read(Account *account, Unwrapped file);
/* False, with the account left empty, if there is none. */
bool account_load(Account *account, Store *store, ServerId server);
bool account_save(Account *account, Store *store, ServerId server);
void account_free(Account *account);

/* Nobody, if the account is empty. */
Owner owner_of(const Account *account, ServerId server);
bool is_nobody(const Owner *owner);
/* False if either is nobody. */
bool is_same_owner(const Owner *a, const Owner *b);
void archive_owner(Archive *archive, Owner *owner);

/* ---- Former accounts: each is kept in a file of its own until nothing more can be sent in its name ---- */

bool former_account_keep(const Account *account, Store *store, ServerId server, Parting parting);
bool former_account_load(Account *account, Store *store, const Owner *owner);
void former_account_forget(Store *store, const Owner *owner);
/* The next one of that server in a list that the store's `list` made. False at its end. */
bool take_former_account(Span *file_names, Store *store, ServerId server, Account *account);
/* Makes the account a former one, and empties it. If that cannot be stored, nothing changes. */
bool account_part(Account *account, Store *store, ServerId server, Parting parting);

/* ---- Senders: players that `oraksil-lab send --name` made. The arcade never signs in as one ---- */

/* `name` is the one that they were made with. */
FileName sender_file_name(ServerId server, const char *name);
/* The next one of that server in a list that the store's `list` made. False at its end. */
bool take_sender_account(Span *file_names, Store *store, ServerId server, Account *account,
                         FileName *file_name);
bool sender_account_keep(const Account *account, Store *store, FileName file_name);
