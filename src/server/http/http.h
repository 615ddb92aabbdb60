/* http.h: the thread that speaks HTTP. libmicrohttpd reads and writes the protocol itself. */
#pragma once

#include "server/server.h"

#include <sys/socket.h>

/* It takes over the listening socket. That may be -1, if all connections will come by http_adopt. */
bool http_open(const Config *config, int listener, int most_connections);
/* Takes over a socket that is connected already. */
void http_adopt(int socket, const struct sockaddr *from, socklen_t from_size);

/* Does all that can be done at once, after waiting this long at most for there to be something. */
void http_take_turn(int longest_wait_ms);
/* Takes turns until http_stop. */
void http_run(void);
/* Any thread may call these two. Waking ends a turn's wait. */
void http_wake(void);
void http_stop(void);

/* After workers_stop. It sends the last answers, and closes every connection. */
void http_close(void);
