/* redirects.h: when a server says that it is somewhere else. curl is not asked to follow: it would turn a
 * POST into a GET, and go wherever it was sent. */
#pragma once

#include "base/buffer.h"

/* `base` is the server's address. Either way, `new_base` is where it says that it is. */
bool may_follow_redirect(const char *base, const char *redirect, Buffer *new_base);
