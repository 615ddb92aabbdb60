/* key_prompt.h: what the keys' page asks of the card that waits for a key, for this folder only. */
#pragma once

#include "cabinet/settings/settings.h"

/* The keys go back to the widget called `id` afterwards. */
void wait_for_key(Cabinet *cabinet, KeySlot slot, const char *id);
void stop_waiting_for_key(Cabinet *cabinet);
void draw_key_prompt(Cabinet *cabinet);
