/* naming.h: what the pages of a kept program and a kept stage share: its name, and deleting it. */
#pragma once

#include "cabinet/screen.h"

/* The name is selected, ready to be typed over. */
void start_naming(Field *field, const Label *name);
/* A page with the field, its Rename button, and letters for a pad. `height` is the page's without those
 * letters. Cut any further rows off what it returns, and then call ui_end_scroll. */
Rect begin_naming_page(Cabinet *cabinet, Field *field, const char *title, Color color, float height);
/* False, with a notice, if what has been typed is no name. */
bool read_typed_name(Cabinet *cabinet, const Field *field, Label *name);
void stop_naming(Cabinet *cabinet, Field *field);

/* Without what would lead to another folder, hide the file, or be refused by Windows. */
Label file_name_from(Label name, const char *suffix);

/* `question` is its name, for tests. */
void ask_to_delete(Cabinet *cabinet, const char *question, const char *title, const Label *name,
                   void (*on_yes)(Cabinet *cabinet));
/* Either way it says what came of it. */
bool delete_kept_file(Cabinet *cabinet, FileName file_name, const Label *name);
