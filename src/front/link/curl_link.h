/* curl_link.h: how the window and the terminal reach a server's scores. */
#pragma once

#include "cabinet/cabinet.h"

/* Does nothing if `server` is NULL. */
void link_to_server(Cabinet *cabinet, const char *server);
