/* online.h: the cabinet's dealings with a server.
 *
 *   errands.h   asking it anything
 *   account.h   who is signed in
 *   outbox.h    sending results, and hearing the verdicts
 *   online.c    puts those three together
 *
 * The screens are built on them: leaderboards.h, event.h and room.h. */
#pragma once

#include "cabinet/screen.h"
#include "runs/account.h"

typedef struct Online {
    Link link;       /* with no server if there is none */
    Field field;     /* for whichever of this folder's screens is on top */
    Account account; /* read it through signed_in */

    /* Each of these is its own file's business. */
    struct Errands *errands;
    struct AccountDesk *desk;
    struct Sender *sender;
} Online;

Online *online_create(void);
void online_destroy(Online *online);
bool has_server(const Cabinet *cabinet);
/* Takes up whatever another copy of the arcade, or an import, has stored. */
void online_catch_up(Cabinet *cabinet);
void online_work(Cabinet *cabinet);
