/* schema.h: the database's tables. */
#pragma once

#include "server/database/database.h"

/* Brings them up to date. False, with the database's problem, if they are newer than this program. */
bool schema_migrate(Database *database);
