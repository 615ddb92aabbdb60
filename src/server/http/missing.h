/* missing.h: the answer for an address that leads to no file. */
#pragma once

#include "server/http/exchange.h"

/* A small page for a browser, and JSON for a program. */
void answer_missing_file(Exchange *exchange);
