/* files.h: all that is not the API: the web folder, and the files under /thin/made/. */
#pragma once

#include "server/http/exchange.h"

/* Its cache has no lock, so only one thread may ever call this. */
void answer_with_file(Exchange *exchange);
