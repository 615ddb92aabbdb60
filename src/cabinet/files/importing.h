/* importing.h: a backup that is being imported, for this folder only. */
#pragma once

#include "cabinet/files/files.h"
#include "runs/import.h"

typedef struct Importing {
    Import plan; /* which the player may change before it is carried out */
} Importing;

bool import_backup(Cabinet *cabinet, Span file, Problem *problem);
