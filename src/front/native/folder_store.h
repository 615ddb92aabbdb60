/* folder_store.h: the player's things as files in $ORAKSIL_HOME, else $XDG_DATA_HOME/oraksil,
 * else ~/.local/share/oraksil. The folder is made when there is first something to keep. */
#pragma once

#include "runs/store.h"

Store *folder_store(void);
/* For a file that is not the store's own. Its folders are made. */
void path_in_data_folder(const char *name, Buffer *path);
