/* kept.h: what is the same for all that a player makes and names, such as a program or a stage.
 *
 * Its file's name ends with a hash of what is in it. Saving writes a new file, and then removes only the one
 * that this copy of the arcade had read. So no file is ever written over, and two copies that edit one thing
 * end up with a file each, even if neither has heard of the other. */
#pragma once

#include "media/text.h"
#include "runs/store.h"

enum { KEPT_NAME_LIMIT = 40 }; /* characters */

/* PREFIXHASH.dat */
FileName kept_file_name(const char *prefix, Span file);
/* `file_name` is the last file's, or empty, and becomes the new one's. If it fails, nothing has changed. */
bool keep_in_new_file(Store *store, const char *prefix, Span file, FileName *file_name);
/* For a file that did not open. One that is undamaged is left for a newer Oraksil. */
void reject_if_damaged(Store *store, const FileFormat *format, FileName file_name, Span file, Problem why);
bool store_has(Store *store, FileName file_name);
/* As take_file_name, passing over those that begin otherwise. */
bool take_file_name_with(const char *prefix, Span *file_names, FileName *file_name);

/* Anyone's text, made fit to be a name: on one line, and within the limit. It may come out empty. */
Label clean_kept_name(Span text);
/* "Name" from "Name (2)", and short enough to take any other number. */
Label stem_of_name(const Label *name);
