/* routes.h: the API, which is all that lies under /api/. */
#pragma once

#include "server/database/database.h"
#include "server/http/exchange.h"

/* False if answer_request will not touch the database for it. */
bool request_needs_database(const Exchange *exchange);
/* It may wait for the database, so only a worker calls it. */
void answer_request(Exchange *exchange, Database *database);
