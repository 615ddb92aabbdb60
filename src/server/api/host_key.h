/* host_key.h: the key by which the host is known. Only its hash is kept.
 *
 * It is made at the first start, and its hash is in the database, so a new one counts at once on every
 * server. Or it is fixed by ORAKSIL_HOST_KEY: that is stored nowhere, and no other key then opens this
 * server. */
#pragma once

#include "media/text.h"
#include "server/database/database.h"

#define HOST_KEY_VARIABLE "ORAKSIL_HOST_KEY"

enum { LONGEST_HOST_KEY = 200, SHORTEST_SAFE_HOST_KEY = 12 };

/* What the variable holds, less the space and the quotes that a paste or an env file leaves around it. It is
 * empty if the variable is NULL, or is nothing but those. False if no browser could send it. */
bool host_key_tidy(const char *variable, Label *key, Problem *problem);
/* Call it before there is a second thread. */
void host_key_fix(const char *key);
bool host_key_is_fixed(void);

bool host_key_fits(Database *database, const char *given);
/* False if there is one already, or on a failure. */
bool host_key_make_first(Database *database, Label *key);
/* False on a failure, and the old one then stands. */
bool host_key_replace(Database *database, Label *key);
