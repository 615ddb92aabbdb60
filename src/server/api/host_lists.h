/* host_lists.h: the host's two lists, newest first, a page at a time. */
#pragma once

#include "server/api/api.h"

void list_players(Call call);
void list_scores(Call call);
