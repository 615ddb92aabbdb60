/* link_state.h: what the two pages of links keep, sharing.c for sending one and receiving.c for pasting. */
#pragma once

#include "cabinet/stages/state.h"

typedef struct StageLinks {
    KeptStage stage; /* that is being sent: a copy, of which only the game, name and text are used */
    Target time;     /* of the run that clears it; {0} if there is none */
    Target answered; /* the friend's time, if this is an answer to it; or {0} */
    Buffer fragment; /* empty if there is none */

    Field field;     /* to paste in */
    Problem refusal; /* why there is no link, or why the last one did not open; or empty */
} StageLinks;
