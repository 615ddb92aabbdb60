/* exports.h: the host's spreadsheets. Each takes ?lang=ko, and is otherwise in English. */
#pragma once

#include "server/api/api.h"
#include "server/events/event.h"

/* A row for each entrant, in the order of the standings. */
void export_results(Call call, const HostedEvent *event);
/* A row for each score on the server, newest first. */
void export_scores(Call call);
