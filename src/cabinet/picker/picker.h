/* picker.h: asking the player for a file, and handing one to them. It uses the platform's own dialog where
 * there is one, and else a screen of the cabinet's. */
#pragma once

#include "cabinet/screen.h"

/* A file that is made to be sent to a friend. web/files.js gives these to a phone's share sheet. */
#define RACE_FILE_SUFFIX ".race.txt"

/* What becomes of a file that has been picked to open. */
typedef void FileTaker(Cabinet *cabinet, const char *path, Span bytes);

struct FilePicker *picker_create(FileTaker *take_file);
void picker_destroy(struct FilePicker *picker);

/* There may be several suffixes, with commas between. */
void ask_for_file(Cabinet *cabinet, const char *suffix);
/* A file has come: was one with this suffix asked for? After this, none was. */
bool take_request_for(Cabinet *cabinet, const char *suffix);
void offer_file(Cabinet *cabinet, const char *name, Span bytes);

const char *last_part_of_path(const char *path);
/* In capitals or not. */
bool name_has_suffix(Span name, const char *suffix);

extern const Phrase FORGETFUL_BROWSER, UNSURE_DOWNLOAD; /* see Quirks */
