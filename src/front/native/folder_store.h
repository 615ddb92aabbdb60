/* folder_store.h: the player's things as files in $ORAKSIL_HOME, else $XDG_DATA_HOME/oraksil,
 * else ~/.local/share/oraksil. The folder is made when there is first something to keep. */
#pragma once

#include "cabinet/data/store.h"

Store *folder_store(void);
