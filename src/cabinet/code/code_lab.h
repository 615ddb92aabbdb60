/* code_lab.h: an editor for a Donghyun-lang program, which sets a game up. It is a panel that another screen
 * draws, and knows nothing of the game that is being played beside it. */
#pragma once

#include "cabinet/screen.h"

struct CodeLab *code_lab_create(void);
/* For a game that takes no code it stays closed, and then the rest does nothing. */
void code_lab_open(Cabinet *cabinet, const Game *game);
void code_lab_close(Cabinet *cabinet);
/* Its Start button has the screen submit. */
void draw_code_lab(Cabinet *cabinet, Rect rect);

/* Shows a program on the page for files. It asks first if the last one was changed there. */
void code_lab_open_file(Cabinet *cabinet, Span program);
void code_lab_save(Cabinet *cabinet);
/* Takes up what another copy of the arcade has written on this page. */
void code_lab_catch_up(Cabinet *cabinet);
/* Once a frame: notices changes, and saves them when the typing has stopped. */
void code_lab_look_at_text(Cabinet *cabinet);

void code_lab_start(Cabinet *cabinet);
/* Runs a little more of the program, if it is running. True when it has just finished, and changed `setup`.
 */
bool code_lab_run_a_slice(Cabinet *cabinet, Setup *setup);
/* It has a program to run or a text to save, and so needs frames. */
bool code_lab_is_busy(const Cabinet *cabinet);
