/* settings.h: what the host has chosen, kept in the database so that every server agrees. */
#pragma once

#include "media/text.h"
#include "server/database/database.h"

#define SETTING_CLOSES_SIGN_UPS "closes-sign-ups"
#define SETTING_HIDES_BOTS "hides-bots"
#define SETTING_HOST_KEY_HASH "host-key-hash"

/* It is empty if it was never written. */
Label setting_read(Database *database, const char *name);
void setting_write(Database *database, const char *name, const char *value);

/* For a setting that is on or off. It starts off. */
bool setting_is_on(Database *database, const char *name);
void setting_switch(Database *database, const char *name, bool on);
