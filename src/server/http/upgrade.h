/* upgrade.h: the handshake that turns a connection into a WebSocket, which then belongs to live play.
 * Any other offer to upgrade, such as to HTTP/2, is simply answered in HTTP/1.1. */
#pragma once

#include "server/http/request.h"

bool asks_for_websocket(const Request *request);
enum MHD_Result upgrade_to_websocket(Request *request);
