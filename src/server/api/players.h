/* players.h: who is asking, and the name that a request gives. */
#pragma once

#include "media/text.h"
#include "server/api/api.h"

/* The id of the player whose token came with the request. 0 if it is nobody's. */
int64_t player_asking(Call call);

/* From a body {"name": "..."}, tidied. False, with the refusal made, if it will not do. */
bool read_player_name(Call call, Label *name);
