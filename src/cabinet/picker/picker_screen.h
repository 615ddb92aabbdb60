/* picker_screen.h: the picker's state and its screen, for this folder only. */
#pragma once

#include "cabinet/picker/picker.h"

enum { SUFFIX_SIZE = 16 };

typedef struct FilePicker {
    FileTaker *take_file;
    char asked_suffix[SUFFIX_SIZE]; /* of the file that was last asked for, until one comes */
    Buffer folder;                  /* it opens where it was left */

    /* While the screen is open. */
    char suffix[SUFFIX_SIZE]; /* of the files that are listed */
    Buffer entries;           /* of the folder, a line each */
    Field name;
    bool saving;
    Buffer to_save, path;
} FilePicker;

void pick_file_to_open(Cabinet *cabinet, const char *suffix);
/* The name has a suffix. */
void pick_place_to_save(Cabinet *cabinet, const char *name, Span bytes);
