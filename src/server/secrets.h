/* secrets.h: tokens, keys and codes, which must not be guessed. */
#pragma once

#include "media/text.h"

/* `length` of these letters, by the system's own chance. False if it has none to give. */
bool make_secret(const char *letters, int length, Label *secret);
/* Only this is stored, so a copy of the database lets nobody in. What make_secret gives is random, unlike a
 * password, so it needs no salt or stretching. */
Label hash_of_secret(const char *secret);
