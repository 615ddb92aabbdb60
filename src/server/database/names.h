/* names.h: what players are called on a leaderboard: a name, which many may share, and a tag, which none do.
 */
#pragma once

#include "base/buffer.h"
#include "base/language.h"
#include "media/text.h"

#include <stdint.h>

/* Trims a name, and composes it (NFC), so that two that look alike are stored alike. False if it is too long,
 * is not UTF-8, or would show nothing. */
bool tidy_player_name(Span given, Buffer *name, Problem *problem);

/* "K7QM". It is worked out from the id alone, and grows longer past 614,655 players. */
Label player_tag(int64_t id);
/* The id that has this tag, in any case and with or without its #. 0 if it is no tag. */
int64_t player_with_tag(const char *tag);
