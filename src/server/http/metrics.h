/* metrics.h: the two pages for whoever runs the server. */
#pragma once

#include "server/http/exchange.h"

/* Answers /healthz and /metrics, and returns false for any other path. They need nothing that could wait, so
 * they are answered however busy the workers are. */
bool answer_at_once(Exchange *exchange);
