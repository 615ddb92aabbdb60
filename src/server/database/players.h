/* players.h: players in the database, with a token for each device, and a code by which to sign in on
 * another. Tokens and codes are stored only as hashes. A failure is left in the database, for
 * database_settle.
 *
 * None of these begins a transaction of its own. */
#pragma once

#include "server/database/database.h"
#include "server/database/names.h"

/* Adds a player with a name that is already tidy, and a first token. Returns the id. */
int64_t players_add(Database *database, const char *name, Label *token);
/* It is empty if there is no such player. */
Label players_name(Database *database, int64_t player);
/* The name must be tidy. The host `locks` it, and it is then the host's alone to change. False if there is no
 * such player, or if the name is locked and this is not the host. */
bool players_rename(Database *database, int64_t player, const char *name, bool locks);

Label players_new_token(Database *database, int64_t player);
/* 0 if it is nobody's. */
int64_t players_with_token(Database *database, const char *token);
void players_forget_token(Database *database, const char *token);

/* "ABCDE-FGHJK", in place of the code before. False if there is no such player. */
bool players_new_code(Database *database, int64_t player, Label *code);
/* Takes it in any case, with or without dashes and spaces, and leaves it in `code` as it is usually written.
 * 0 if it is nobody's. */
int64_t players_with_code(Database *database, Span typed, Label *code);
