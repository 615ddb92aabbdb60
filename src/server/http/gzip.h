/* gzip.h: making answers smaller, for clients that can undo it. */
#pragma once

#include "server/http/exchange.h"

/* For bytes that will be sent many times. */
void gzip_well(Span plain, Buffer *gzipped);
/* For an answer that is sent once. It is left alone where that would not pay. */
void gzip_answer(Exchange *exchange);
