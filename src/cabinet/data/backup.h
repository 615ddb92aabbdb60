/* backup.h: all of a player's things in one file, to keep or to carry to another device. */
#pragma once

#include "cabinet/data/store.h"

extern const FileFormat BACKUP_FORMAT;

bool backup_export(Store *store, Buffer *file, Problem *problem);
/* Records are merged. Settings, saved games and programs are replaced, and the old ones set aside. */
bool backup_import(Store *store, Span file, Problem *problem);
