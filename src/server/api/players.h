/* players.h: who is asking. */
#pragma once

#include "server/api/api.h"

/* The id of the player whose token came with the request. 0 if it is nobody's. */
int64_t player_asking(Call call);
