/* response.h: sending the answer that has been made. */
#pragma once

#include "server/http/request.h"

/* Hands it to libmicrohttpd, which leaves the body out for HEAD and for 304. */
enum MHD_Result send_answer(Request *request);
