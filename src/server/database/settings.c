#include "server/database/settings.h"

#include <string.h>

Label setting_read(Database *database, const char *name)
{
    database_query(database, "SELECT value FROM settings WHERE name = $1", VALUES(TEXT(name)));
    return text_format("%s", buffer_text(database_cell(database, 0, 0)));
}

void setting_write(Database *database, const char *name, const char *value)
{
    database_query(database,
                   "INSERT INTO settings (name, value) VALUES ($1, $2)"
                   " ON CONFLICT (name) DO UPDATE SET value = excluded.value",
                   VALUES(TEXT(name), TEXT(value)));
}

bool setting_is_on(Database *database, const char *name)
{
    return strcmp(setting_read(database, name).text, "on") == 0;
}

void setting_switch(Database *database, const char *name, bool on)
{
    setting_write(database, name, on ? "on" : "off");
}
