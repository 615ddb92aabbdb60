/* routes.h: the API, which is all that lies under /api/. */
#pragma once

#include "server/database/database.h"
#include "server/http/exchange.h"

/* It may wait for the database, so only a worker calls it. */
void answer_request(Exchange *exchange, Database *database);
