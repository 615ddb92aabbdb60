/* curl_link.h: how the window and the terminal reach a server's scores. */
#pragma once

#include "cabinet/cabinet.h"
#include "runs/account.h"

/* Does nothing, and returns 0, if `server` is NULL. */
ServerId link_to_server(Cabinet *cabinet, const char *server);
/* Before the program ends: lets the results that wait go out, for as long as the server answers, and at most
 * that long. */
void link_wait_for_verdicts(double seconds);
/* On standard error: how many results still wait, and whatever else the player has yet to hear of the server.
 */
void link_tell_what_is_left(void);
/* Both of those, waiting only a moment. */
void link_take_leave(void);
