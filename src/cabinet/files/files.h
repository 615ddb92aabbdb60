/* files.h: a file that the player has picked, or dropped on the window. */
#pragma once

#include "cabinet/screen.h"

/* files.c: opens a program, a stage, a replay or a backup on the screen for it, or says what is wrong. */
void take_file(Cabinet *cabinet, const char *path, Span bytes);

/* import_screen.c */
extern const Screen IMPORT_SCREEN;
struct Importing *importing_create(void);
